"""Aynı kişinin birden çok satırı var mı? Sütunların adından ve değerlerinden sezilir."""

import re
from typing import Any

import numpy as np
import pandas as pd

from .ileti import Hata

_KISI = (
    "abone|musteri|hasta|ogrenci|uye|kullanici|personel|hesap|police"
    "|customer|cust|client|patient|subject|user|member|student|employee|account|policy"
)
_NUMARA = "id|no|nr|nbr|num|number|numara|numarasi|kod|kodu|code"
NUMARASI = rf"id({_KISI})|({_KISI}|kisi|person|tc|kimlik|tckimlik)({_NUMARA})|tc|tckn|kimlik"
ADI = rf"({_KISI}|kisi|person)(adi|name)|adsoyad|adisoyadi|(cep)?telefonu?|phone|email|eposta"
HERHANGI = rf"{NUMARASI}|{ADI}|{_KISI}|id|no"
OLCUM_DE_OLUR = rf"{_KISI}|telefon|phone|email|eposta|tc|id|no"  # kaç personel; TC, kolesterol
NOKTASIZ = str.maketrans("çğıİöşüÇĞÖŞÜ", "cgiiosucgosu")
YINELENENLER = (
    '"{0}" değerleri yineleniyor. Aynı kişi hem eğitime hem sınamaya düşebilir, listeye de birkaç '
    'kez girebilir: grup="{0}" verin.'
)


def kisi_adi_mi(ad: Any, kalip: str = HERHANGI) -> bool:
    """Sütunun adı bir kişiyi mi gösteriyor? "Abone No" ve "patient_id" evet; "Kat No" hayır."""
    return bool(re.fullmatch(kalip, re.sub(r"[\W_]", "", str(ad).translate(NOKTASIZ).lower())))


def kisi_sutunu(ad: Any, hucreler: pd.Series) -> bool:
    """Ad tek başına yetmez: "Müşteri" altındaki 10001 ya da 007 bir kişidir; 12 ya da 0,5 değil."""
    if not kisi_adi_mi(ad, OLCUM_DE_OLUR):
        return kisi_adi_mi(ad)
    yazilar = hucreler.dropna().head(1000).astype(str).str.removesuffix(".0")
    sayilar = yazilar[yazilar.str.fullmatch(r"[-%₺$€]?[\d.,]+ ?([%₺$€]|TL)?")]
    if 2 * len(sayilar) <= len(yazilar) or sayilar.str.fullmatch(r"0\d+|\d{7,}").all():
        return True
    if not sayilar.str.isdecimal().all():
        return False
    ayni_boyda = sayilar.str.len().nunique() == 1 and sayilar.str.match(r"0\d|\d{4}").any()
    if ayni_boyda or kisi_adi_mi(ad, "id|no"):
        return True
    adetler = hucreler.value_counts()  # 1, 2, 3 diye giden kişiler: art arda ya da eşit sayıda
    dizili = adetler.nunique() == 1 or hucreler.ne(hucreler.shift()).sum() == len(adetler)
    return bool(dizili and np.ptp(sayilar.astype(float)) < sayilar.nunique())


def kisiyi_gosterenler(adaylar: pd.DataFrame) -> list[Any]:
    """Kişilerin kendi numarası varsa ötekilere bakılmaz: numaraları ayrı iki adaş, iki kişidir."""
    numaralar = [ad for ad in adaylar if kisi_adi_mi(ad, NUMARASI)]
    return [ad for ad in numaralar if adaylar[ad].count() > len(adaylar) / 2] or list(adaylar)


def kisiler_yineleniyor(kisiler: pd.Series) -> bool:
    """En az on kişi var ve en az yirmide birinin birden çok satırı mı var?"""
    adetler = np.bincount(pd.factorize(kisiler.to_numpy())[0] + 1)[1:]
    return len(adetler) >= 10 and int(np.sum(adetler > 1)) >= max(3, len(adetler) / 20)


def kisiler_yinelenmemeli(X: pd.DataFrame) -> None:
    for ad in kisiyi_gosterenler(X[[ad for ad in X if kisi_sutunu(ad, X[ad])]]):
        if kisiler_yineleniyor(X[ad]):
            raise Hata(f"{YINELENENLER.format(ad)} Sütun kişiyi göstermiyorsa adını değiştirin.")
