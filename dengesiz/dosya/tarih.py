"""Tarihleri ve Excel'in tarihe çevirdiği ondalık sayıları tanımak."""

import re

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
TARIH_DEGILSE = f"sütunu tarih değilse {TARIHE_DONMUS}"


def tarihe_benziyor(metin: str) -> bool:
    return bool(GUN_VE_AY.fullmatch(metin) or TARIH.fullmatch(metin))


def tarih_adi_mi(ad: str) -> bool:
    return bool(re.search("tarih|date|gün|day|zaman|time", anahtar(ad)))


def ondaliktan_donmus(ad: str, ornek: list[str]) -> bool:
    """Tarihlerin arasında "3.May" gibi yılsız olanlar ya da küçük sayılar mı var?"""
    kucukler = [m for m in ornek if 0 < min(okunuslar(m).values(), default=0) < 1000]
    return not tarih_adi_mi(ad) and (len(kucukler) > 1 or any(map(GUN_VE_AY.fullmatch, ornek)))
