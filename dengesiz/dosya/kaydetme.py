"""Bir tabloyu, Türkçe Excel'de doğru açılacak biçimde kaydetmek. Hiçbir hücre formül olmaz."""

import csv
import math
import re
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

import pandas as pd

from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from ..destek.yazici import bos_ada_yaz

EN_UZUN_SAYI = 1e11  # Excel, daha uzun bir numarayı 1,2E+11 diye gösterir
BOZULUR = re.compile(
    r"(?!-[\d.,]+$)\s*[=+@-]"  # formül diye çalışır
    r"|(0\d+|\d{12,}|\d+E\d+)$"  # sıfırları ya da son basamakları gider
    r"|(?!\d{1,3}\.\d{3}$)\d+[./-]\d+$",  # 3.5, 3 Mayıs olur
)


def _deger(hucre: Any) -> Any:
    """Sayı, yazı ya da None."""
    if pd.isna(hucre) is True:
        return None
    if not sayi_mi(hucre) or math.isinf(hucre):
        return str(hucre)
    if hucre % 1:
        return float(hucre)
    return int(hucre) if abs(hucre) < EN_UZUN_SAYI else str(int(hucre))


def _csv(satirlar: list[list[Any]]) -> bytes:
    """CSV'de hücrenin türü yazmaz; Excel'in bozacağı yazının başına bir kesme işareti konur."""

    def yaz(deger: Any) -> Any:
        if isinstance(deger, float):
            return repr(deger).replace(".", ",")
        return f"'{deger}" if isinstance(deger, str) and BOZULUR.match(deger) else deger

    metin = StringIO()
    csv.writer(metin, delimiter=";").writerows(map(yaz, satir) for satir in satirlar)
    return metin.getvalue().encode("utf-8-sig")


def _xlsx(satirlar: list[list[Any]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    kitap = Workbook(write_only=True)
    sayfa = kitap.create_sheet("Liste")
    sayfa.freeze_panes = "A2"
    for j, sutun in enumerate(zip(*satirlar[:100], strict=True), 1):
        en = max(len(deger) if isinstance(deger, str) else 8 for deger in sutun)
        sayfa.column_dimensions[get_column_letter(j)].width = min(en, 40) + 3

    def yaz(deger: Any) -> Any:
        if not isinstance(deger, str):
            return deger
        hucre = WriteOnlyCell(sayfa, ILLEGAL_CHARACTERS_RE.sub("", deger))
        hucre.data_type = "s"  # openpyxl, "=" ile başlayanı formül sayardı
        return hucre

    for satir in satirlar:
        sayfa.append(list(map(yaz, satir)))
    kitap.save(dosya := BytesIO())
    return dosya.getvalue()


def kaydet(tablo: pd.DataFrame, yol: str | Path) -> Path:
    """İlk sütun tablonun dizinidir. O adda bir dosya varsa ada bir sayı eklenir."""
    yazicilar = {".xlsx": _xlsx, ".csv": _csv}
    dosya = Path(str(yol)).expanduser()
    if dosya.suffix.lower() not in yazicilar:
        raise Hata(f'"{yol}" olamaz: "liste.xlsx" gibi, .xlsx ya da .csv ile biten bir ad verin.')
    satirlar = [[tablo.index.name or "satır", *tablo.columns], *tablo.itertuples(name=None)]
    icerik = yazicilar[dosya.suffix.lower()]([list(map(_deger, satir)) for satir in satirlar])
    try:
        return bos_ada_yaz(dosya, icerik, aynisi_yeter=False)
    except OSError as hata:
        raise Hata(
            f'"{yol}" yazılamadı ({hata.strerror}). Var olan ve yazabildiğiniz bir klasör seçin.'
        ) from None
