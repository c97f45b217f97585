"""Bir şey ölçmeyen, yalnız satırı adlandıran sütunları tanımak."""

import re
from enum import StrEnum

import numpy as np
import pandas as pd

from ..destek.kisi import kisi_adi_mi, kisi_sutunu
from .hucre import anahtar
from .sayilar import sayi_olabilir

EN_COK_KATEGORI = 100  # bundan çok değeri olan sütun, ancak değerleri sık geçiyorsa kategoridir
SIK = 20  # değer başına ortalama satır
KIMLIK = {"id", "no", "nr", "numara", "numarasi", "kimlik", "tc", "tckn", "kod", "kodu", "index"}
KIMLIK |= {"telefon", "telefonu", "cep", "phone"}
SAYI_DA_OLABILIR = {"number", "nbr", "num"}  # policy_number bir kimliktir, cycle_number bir sayı
HARFLI_KOD = re.compile(r"[A-Z].*\d|\d+[-/]?[A-Z]\Z")


class Neden(StrEnum):
    """Bir sütun neden dışarıda kaldı?"""

    KIMLIK = "kimlik"
    SERBEST_METIN = "kimlik ya da serbest metin"
    TARIH = "tarih"
    BOS = "boş"
    SABIT = "hep aynı değer"
    HARIC = "siz istediniz"
    GRUP = "grup"


def sozcukleri(ad: str) -> list[str]:
    return list(map(anahtar, re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", ad.strip(" .#()"))))


def sayili_kimlik_ya_da_tarih(ad: str, degerler: np.ndarray, hucreler: pd.Series) -> Neden | None:
    dolu = degerler[~np.isnan(degerler)]
    if (dolu[:1000] % 1).any():
        return None
    if ad in ("adsız (1)", "Unnamed: 0"):  # pandas'ın ya da R'nin satır numaraları
        return Neden.KIMLIK
    sozcukler = sozcukleri(ad)
    if sozcukler[-1] in ("tarih", "tarihi", "date") and dolu.min() > 10_000:
        return Neden.TARIH
    ardisik = len(dolu) - 1 <= np.ptp(dolu) < 2 * len(dolu)
    uzun = dolu.min() >= 1e8 and len(f"{dolu.min():.0f}") == len(f"{dolu.max():.0f}")
    if len(dolu) >= 20 and (ardisik or uzun) and pd.Index(dolu).is_unique:
        return Neden.KIMLIK
    if kisi_adi_mi(ad) and not kisi_sutunu(ad, hucreler):
        return None
    if sozcukler[-1] in KIMLIK:
        sinir = min(EN_COK_KATEGORI, len(dolu) / 2)
    elif sozcukler[-1] in SAYI_DA_OLABILIR or "id" in sozcukler or kisi_adi_mi(ad):
        sinir = max(19, 0.9 * len(dolu[:5000]))
    else:
        return None
    return Neden.KIMLIK if len(set(dolu[:5000])) > sinir else None


def karisik_kod(ornek: list[str], hucreler: pd.Series) -> bool:
    """Çoğu yalnız rakam, en az onda biri "PC 17599" gibi olan, pek yinelenmeyen değerler."""
    kodlar = [metin for metin in ornek if HARFLI_KOD.match(metin) and not sayi_olabilir(metin)]
    rakamlar = [metin for metin in ornek if metin.isdecimal()]
    if len(kodlar) < max(3, len(ornek) / 10) or len(kodlar) + len(rakamlar) < 0.9 * len(ornek):
        return False
    return hucreler.nunique() > min(EN_COK_KATEGORI, hucreler.count() / 2)


def yazili_kimlik(ad: str, kategori: int, satir: int) -> bool:
    """Adı bir kişiyi gösteren ve her değeri ancak birkaç satırda geçen bir yazı sütunu."""
    return kisi_adi_mi(ad) and kategori >= max(20, satir / 10)
