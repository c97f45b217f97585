"""xlsx: hedef sütunun bulunduğu sayfayı openpyxl ile okur."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import islice, takewhile
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd

from ..bicim import sirala
from .hucre import bul, bulunamadi, yazi
from .izgara import BAS, BOS, TABLO_DEGIL, Izgara, basligi_bul, boyutu_sinirla, sinirla


def _satirlar(sayfa: Any) -> Iterator[list[Any]]:
    """Sayılar sayı olarak, öteki hücreler yazı olarak gelir. Sondaki boş hücreler atılır."""
    sayfa.reset_dimensions()  # dosyanın bildirdiği boyut yanlış olabilir
    try:
        for hucreler in sayfa.iter_rows(values_only=True):
            satir = [h if h is None or type(h) in (int, float) else str(h) for h in hucreler]
            while satir and satir[-1] is None:
                satir.pop()
            yield satir
    except Exception:  # bozuk bir kitap openpyxl'de her tür hatayı doğurabilir
        raise ValueError(TABLO_DEGIL) from None


def _birlesikleri_doldur(sayfa: Any, satirlar: dict[int, list[Any]]) -> int:
    """Alt alta birleştirilmiş hücrenin değerini kapladığı satırlara yazar; sayılarını verir."""
    from openpyxl.utils import range_boundaries

    with sayfa._get_source() as xml:  # openpyxl, akıtarak okurken birleşikleri vermez
        alanlar = re.findall(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"', xml.read())
    adet = 0
    for sutun, ilk, _, son in (range_boundaries(alan.decode()) for alan in alanlar):
        if son > ilk and len(satirlar.get(ilk, [])) >= sutun:
            adet += 1
            for no in takewhile(satirlar.__contains__, range(ilk + 1, son + 1)):
                satirlar[no] += [None] * (sutun - len(satirlar[no]))
                satirlar[no][sutun - 1] = satirlar[ilk][sutun - 1]
    return adet


def _ac(veri: bytes) -> dict[str, Any]:
    from openpyxl import load_workbook

    try:
        acik_boy = sum(parca.file_size for parca in ZipFile(BytesIO(veri)).infolist())
    except BadZipFile:
        raise ValueError(TABLO_DEGIL) from None
    sinirla("bayt", acik_boy, "Çalışma kitabı açılınca")
    try:
        kitap = load_workbook(BytesIO(veri), read_only=True, data_only=True)
    except Exception:
        raise ValueError(TABLO_DEGIL) from None
    return {sayfa.title: sayfa for sayfa in kitap.worksheets}


def kitap_izgarasi(veri: bytes, hedef: str, sayfa: str | None, notlar: list[str]) -> Izgara:
    with warnings.catch_warnings(action="ignore"):  # openpyxl, kullanmadığımız biçimlerden yakınır
        sayfalar = _ac(veri)
        adlar = list(sayfalar)
        if sayfa is not None:
            adlar = [adlar[bul("sayfa", sayfa, adlar)]]
        baslar = {ad: list(islice(_satirlar(sayfalar[ad]), BAS)) for ad in adlar}
        sinirla("sütun", max((len(satir) for bas in baslar.values() for satir in bas), default=0))
        basliklar = {ad: basligi_bul(bas, hedef) for ad, bas in baslar.items()}
        if len(olanlar := [ad for ad in adlar if basliklar[ad][0]]) > 1:
            raise ValueError(
                f'"{hedef}" birkaç sayfada var ({sirala(olanlar)}). '
                f'Birini seçin: sayfa="{olanlar[0]}"'
            )
        if not any(dolu for _, dolu, _ in basliklar.values()):
            raise ValueError(BOS)
        sayfa = max(adlar, key=basliklar.__getitem__)
        yer = basliklar[sayfa][2]
        baslik = [yazi(hucre) for hucre in baslar[sayfa][yer]]
        if not olanlar:
            raise bulunamadi("sütun", hedef, baslik)
        satirlar, en = {}, len(baslik)
        for no, satir in islice(enumerate(_satirlar(sayfalar[sayfa]), 1), yer + 1, None):
            if satir:
                satirlar[no], en = satir, max(en, len(satir))
                boyutu_sinirla(len(satirlar), en)
    if adet := _birlesikleri_doldur(sayfalar[sayfa], satirlar):
        notlar.append(f"{adet} birleşik hücrenin değeri, kapladığı satırlara yazıldı.")
    notlar += [f'Sayfa: "{sayfa}".'] * (len(sayfalar) > 1)
    notlar += [f"Başlık {yer + 1}. satırda; üstündekiler atlandı."] * bool(yer)
    dolu = [satir + [None] * (en - len(satir)) for satir in satirlar.values()]
    hucreler = pd.DataFrame(dolu, list(satirlar), range(en), dtype=object)
    return Izgara(baslik + [""] * (en - len(baslik)), hucreler, np.full(len(dolu), en), sayfa=sayfa)
