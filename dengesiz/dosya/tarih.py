"""Tarihleri ve Excel'in tarihe çevirdiği ondalık sayıları tanımak."""

import re

import pandas as pd

from .hucre import anahtar, okunuslar

AY = r"(?i:oca|şub|mar|nis|may|haz|tem|ağu|eyl|eki|kas|ara|jan|feb|apr|ju[nl]|aug|sep|oct|nov|dec)"
TARIH = re.compile(
    rf"(\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d\d){{1,2}}|\d\d?[ -]{AY}\w*[ -]\d+"
    rf"|{AY}\w* \d\d?, \d+|\d{{4}}-[01]\d|[01]?\d/\d{{4}})([ T]\d.*)?|\d\d?:\d\d(:\d\d.*)?"
)
AY_VE_YIL = re.compile(rf"{AY}[.-]\d\d")  # Excel, 1.75'i Oca.75 yapar
GUN_VE_AY = re.compile(rf"\d\d?[.-]{AY}|{AY_VE_YIL.pattern}")  # 3.5'i de 3.May
TARIHE_DONMUS = (
    "Excel ondalık sayıları tarihe çevirmiş olabilir (3.5 yerine 3.May). Öyleyse sütunu özgün "
    "dosyadan, metin olarak yeniden alın."
)


def tarihe_benziyor(metin: str) -> bool:
    return bool(GUN_VE_AY.fullmatch(metin) or TARIH.fullmatch(metin))


def tarihe_donmus_ondalik(ornek: list[str]) -> str:
    """Excel'in tarihe çevirdiği bir ondalık sayıya benzeyen ilk değer; yoksa boş yazı."""
    if gun_ve_ay := next(filter(GUN_VE_AY.fullmatch, ornek), ""):
        return gun_ve_ay
    kucuk_sayilar = [m for m in ornek if 0 < min(okunuslar(m).values(), default=0) < 1000]
    return next(filter(TARIH.fullmatch, ornek), "") if len(kucuk_sayilar) > 1 else ""


def tarih_adi_mi(ad: str) -> bool:
    return bool(re.search("tarih|date|gün|day|zaman|time", anahtar(ad)))


def hepsi_donmus_olabilir(ad: str, hucreler: pd.Series) -> bool:
    """Excel, 3.5'i o yılın 3 Mayıs'ı yapar: böyle tarihler tek bir yılın ilk dokuz ayına düşer."""
    gunler = hucreler.dropna().head(1000).astype(str).str.extract(r"^(\d{4})-([01])\d-\d\d$")
    tek_yil = gunler[0].nunique() == 1 and not (gunler[1] == "1").any()
    return tek_yil and not tarih_adi_mi(ad)
