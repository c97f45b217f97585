"""Bir şey ölçmeyen sütunları tanımak: kimlikler ve tarihler."""

import re

import numpy as np
import pandas as pd

from .hucre import anahtar, okunuslar
from .sayilar import sayiya_benziyor

EN_COK_KATEGORI = 100
NUMARA = {"id", "no", "nr", "nbr", "number", "numara", "numarasi", "kimlik", "tc", "tckn"}
NUMARA |= {"telefon", "telefonu", "cep", "phone"}
KIMLIK = NUMARA | {"kod", "kodu", "index"}
KISI = {"abone", "müşteri", "hasta", "öğrenci", "customer", "patient", "subject", "user"}
AY = r"(?i:oca|şub|mar|nis|may|haz|tem|ağu|eyl|eki|kas|ara|jan|feb|apr|ju[nl]|aug|sep|oct|nov|dec)"
TARIH = re.compile(
    rf"(\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d\d){{1,2}}|\d\d?[ -]{AY}\w*[ -]\d+"
    rf"|{AY}\w* \d\d?, \d+|\d{{4}}-[01]\d|[01]?\d/\d{{4}})([ T]\d.*)?|\d\d?:\d\d(:\d\d.*)?"
)
GUN_VE_AY = re.compile(rf"\d\d?[.-]{AY}|{AY}[.-]\d\d")  # Excel, 3.5'i 3.May; 1.75'i Oca.75 yapar
HARFLI_KOD = re.compile(r"[^\W\d].*\d")


def _son_sozcuk(ad: str) -> str:
    return anahtar(re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", ad.strip(" .#()"))[-1])


def sayili_kimlik_ya_da_tarih(ad: str, degerler: np.ndarray) -> str:
    """Sayılardan oluşan sütun "kimlik" ya da "tarih" mi? Değilse boş yazı verir."""
    dolu = degerler[~np.isnan(degerler)]
    if (dolu[:1000] % 1).any():
        return ""
    if ad in ("adsız (1)", "Unnamed: 0"):  # pandas'ın ya da R'nin satır numaraları
        return "kimlik"
    if _son_sozcuk(ad) in ("tarih", "tarihi", "date") and dolu.min() > 10_000:
        return "tarih"
    ardisik = len(dolu) - 1 <= np.ptp(dolu) < 2 * len(dolu)
    uzun = dolu.min() >= 1e8 and len(f"{dolu.min():.0f}") == len(f"{dolu.max():.0f}")
    if len(dolu) >= 20 and (ardisik or uzun) and pd.Index(dolu).is_unique:
        return "kimlik"
    if _son_sozcuk(ad) in KIMLIK and len(set(dolu[:5000])) > min(EN_COK_KATEGORI, len(dolu) / 2):
        return "kimlik"
    return ""


def karisik_kod(ornek: list[str], hucreler: pd.Series) -> bool:
    """Çoğu yalnız rakam, bir bölümü "PC 17599" gibi olan, pek yinelenmeyen değerler."""
    kodlar = [metin for metin in ornek if HARFLI_KOD.match(metin) and not sayiya_benziyor(metin)]
    rakamlar = [metin for metin in ornek if metin.isdecimal()]
    if len(kodlar) < 3 or len(kodlar) + len(rakamlar) < 0.9 * len(ornek):
        return False
    return hucreler.nunique() > min(EN_COK_KATEGORI, hucreler.count() / 2)


def yazili_kimlik(ad: str, kategori: int, satir: int) -> bool:
    """Adı numara diyen ve her değeri ancak birkaç satırda geçen bir yazı sütunu."""
    return _son_sozcuk(ad) in NUMARA and kategori >= max(20, satir / 10)


def kisiler_yineleniyor(ad: str, hucreler: pd.Series, kimlik_sayildi: bool) -> bool:
    """Sütun bir kişi kimliğine benziyor ve değerlerinin birçoğu birden çok satırda mı geçiyor?"""
    adindan_belli = _son_sozcuk(ad) in NUMARA | KISI
    if not (adindan_belli or kimlik_sayildi):
        return False
    sira, _ = pd.factorize(hucreler.to_numpy())
    adetler = np.bincount(sira + 1)[1:]
    yeterli = len(adetler) >= (10 if adindan_belli else len(hucreler) / 20)
    return yeterli and int(np.sum(adetler > 1)) >= max(3, len(adetler) / 20)


def tarihe_donmus_ondalik(ornek: list[str]) -> str:
    """Excel'in tarihe çevirdiği bir ondalık sayıya benzeyen ilk değer; yoksa boş yazı."""
    if gun_ve_ay := next(filter(GUN_VE_AY.fullmatch, ornek), ""):
        return gun_ve_ay
    kucuk_sayilar = [m for m in ornek if 0 < min(okunuslar(m).values(), default=0) < 1000]
    return next(filter(TARIH.fullmatch, ornek), "") if len(kucuk_sayilar) > 1 else ""


def tarihe_benziyor(metin: str) -> bool:
    return bool(GUN_VE_AY.fullmatch(metin) or TARIH.fullmatch(metin))
