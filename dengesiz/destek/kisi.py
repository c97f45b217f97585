"""Aynı kişinin birden çok satırı var mı? Sütunların adından ve değerlerinden sezilir."""

import re
from typing import Any

import numpy as np
import pandas as pd

from .ileti import uyar

_KISI = (
    "abone|musteri|hasta|ogrenci|uye|kullanici|personel|hesap|police"
    "|customer|cust|client|patient|subject|user|member|student|employee|account|policy"
)
_NUMARA = "id|no|nr|nbr|num|number|numara|numarasi|kod|kodu|code|adi|name"
KISI_ADI = re.compile(
    rf"(id)?({_KISI})({_NUMARA})?|(kisi|person|tc|kimlik|tckimlik)({_NUMARA})"
    "|id|no|tc|tckn|kimlik|adsoyad|adisoyadi|(cep)?telefonu?|phone|email|eposta"
)
NOKTASIZ = str.maketrans("çğıİöşüÇĞÖŞÜ", "cgiiosucgosu")
YINELENENLER = (
    "değerleri yineleniyor. Aynı kişinin birden çok satırı varsa satırları eğitime de sınamaya da "
    'düşer ve sonuç olduğundan iyi görünür: grup="{}" verin.'
)


def kisi_adi_mi(ad: Any) -> bool:
    """Sütunun adı bir kişiyi mi gösteriyor? "Abone No" ve "patient_id" evet; "Kat No" hayır."""
    return bool(KISI_ADI.fullmatch(re.sub(r"[\W_]", "", str(ad).translate(NOKTASIZ).lower())))


def kisiler_yineleniyor(ad: Any, hucreler: pd.Series, kimlige_benziyor: bool = False) -> bool:
    """Sütun bir kişiyi gösteriyor ve değerlerinin birçoğu birden çok satırda mı geçiyor?"""
    adindan_belli = kisi_adi_mi(ad)
    if not (adindan_belli or kimlige_benziyor):
        return False
    sira, _ = pd.factorize(hucreler.to_numpy())
    adetler = np.bincount(sira + 1)[1:]
    yeterli = len(adetler) >= (10 if adindan_belli else len(hucreler) / 20)
    return yeterli and int(np.sum(adetler > 1)) >= max(3, len(adetler) / 20)


def yinelenenleri_bildir(X: pd.DataFrame) -> None:
    for ad in filter(kisi_adi_mi, X.columns):
        if kisiler_yineleniyor(ad, X[ad]):
            uyar(f'"{ad}" {YINELENENLER.format(ad)}')
