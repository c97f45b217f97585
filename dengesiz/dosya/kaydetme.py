"""Bir tabloyu, Türkçe Excel'de doğru açılacak biçimde kaydetmek. Hiçbir hücre formül olmaz."""

import csv
import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import pandas as pd

from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from ..destek.yazici import bos_ada_yaz
from .tarih import GUN_VE_AY

EN_UZUN_SAYI = 1e11  # Excel, daha uzun bir numarayı 1,2E+11 diye gösterir
YAZILAMAZ = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # XML'de yasak
BOZULABILIR = re.compile(rf"\s*[=+@-].|[\WE]*\d[\W\deE]*$|({GUN_VE_AY.pattern})$", re.DOTALL)
BOZULMAZ = re.compile(  # Türkçe Excel'in tek türlü okuduğu sayılar ve tarihler
    r"-?(?![1-9]\d?\d?,\d{3}$)(0|[1-9]\d{0,10})(,\d+)?|-?[1-9]\d?\d?(\.\d{3}){1,3},\d+"
    r"|(\d\d?\.\d\d?\.\d{4}|\d{4}-\d\d-\d\d)( \d\d:\d\d(:\d\d)?)?"
)


def _deger(hucre: Any) -> Any:
    """Sayı, yazı ya da None."""
    if pd.isna(hucre) is True:
        return None
    if not sayi_mi(hucre) or math.isinf(hucre):
        return str(hucre)
    return float(hucre) if hucre % 1 else int(hucre)


def _sutun(hucreler: Iterable[Any]) -> list[Any]:
    """Tam sayılardan biri çok uzunsa hepsi yazı olur."""
    degerler = list(map(_deger, hucreler))
    uzun = any(isinstance(d, int) and abs(d) >= EN_UZUN_SAYI for d in degerler)
    if uzun and float not in map(type, degerler):
        return [deger if deger is None else str(deger) for deger in degerler]
    return degerler


def _csv_sutunu(degerler: Sequence[Any]) -> list[Any]:
    """CSV'de tür yazmaz. Excel bir yazıyı bozacaksa sütunun bütün yazıları kesmeyle başlar."""
    yazilar = (deger for deger in degerler if isinstance(deger, str))
    kesme = "'" * any(BOZULABILIR.match(y) and not BOZULMAZ.fullmatch(y) for y in yazilar)
    return [
        kesme + d if isinstance(d, str) else "" if d is None else str(d).replace(".", ",")
        for d in degerler
    ]


def _csv(satirlar: list[Sequence[Any]]) -> bytes:
    yazici = csv.writer(metin := StringIO(), delimiter=";")
    yazici.writerow(_csv_sutunu([ad])[0] for ad in satirlar[0])
    yazici.writerows(zip(*map(_csv_sutunu, zip(*satirlar[1:], strict=True)), strict=True))
    return metin.getvalue().encode("utf-8-sig", "ignore")


def _xlsx(satirlar: list[Sequence[Any]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import WriteOnlyCell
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
        hucre = WriteOnlyCell(sayfa, YAZILAMAZ.sub("", deger))
        hucre.data_type = "s"  # openpyxl, "=" ile başlayanı formül sayardı
        return hucre

    try:  # sayfa önce geçici dosyaya yazılır; disk dolarsa lxml kendi hatasını verir ya da susar
        for satir in satirlar:
            sayfa.append(list(map(yaz, satir)))
        kitap.save(dosya := BytesIO())
        if not ZipFile(dosya).read(sayfa.path[1:]).endswith(b"</worksheet>"):
            raise EOFError("geçici dosya yarım kaldı")
    except Exception as hata:
        with suppress(Exception):
            sayfa.close()
        raise OSError(None, getattr(hata, "strerror", hata)) from hata
    return dosya.getvalue()


def kaydet(tablo: pd.DataFrame, yol: str | Path) -> Path:
    """İlk sütun tablonun dizinidir. O adda bir dosya varsa ada bir sayı eklenir."""
    yazicilar = {".xlsx": _xlsx, ".csv": _csv}
    dosya = Path(str(yol)).expanduser()
    if dosya.suffix.lower() not in yazicilar:
        raise Hata(f'"{yol}" olamaz: "liste.xlsx" gibi, .xlsx ya da .csv ile biten bir ad verin.')
    adlar = list(map(_deger, [tablo.index.name or "satır", *tablo.columns]))
    sutunlar = map(_sutun, zip(*tablo.itertuples(name=None), strict=True))
    try:
        icerik = yazicilar[dosya.suffix.lower()]([adlar, *zip(*sutunlar, strict=True)])
        return bos_ada_yaz(dosya, icerik, aynisi_yeter=False)
    except OSError as hata:
        raise Hata(
            f'"{yol}" yazılamadı ({hata.strerror}). Var olan ve yazabildiğiniz bir klasör seçin; '
            "disk doluysa yer açın."
        ) from None
