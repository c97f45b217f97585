"""Hedef sütunun iki etiketinden hangisi aranan sınıftır?"""

from typing import Any

import numpy as np
import pandas as pd

from ..destek.bicim import sayi
from ..destek.ileti import Hata
from .hucre import anahtar, bul
from .izgara import VERI_YOK

EN_AZ_AZINLIK = 5  # beşte birlik her kümeye ortalama bir satır düşsün
OLUMLU = {"1", "evet", "e", "yes", "y", "true", "doğru", "var"}


def iki_sinif(ad: str, etiket: pd.Series, adlar: list[str], pozitif: Any) -> tuple[int, int]:
    """Tam iki etiket olduğunu denetler; 0 ve 1 olacak etiketlerin sırasını verir."""
    adet = np.bincount(etiket)
    siniflar = [int(g) for g in np.argsort(-adet, kind="stable") if adet[g]]  # çok olan önce
    dokum = ", ".join(f'"{adlar[g]}" ({sayi(adet[g])})' for g in siniflar[:8])
    if not siniflar:
        raise Hata(VERI_YOK)
    if len(siniflar) == 1:
        raise Hata(
            f'"{ad}" sütununda tek etiket var: {dokum}. İki sınıf gerekir; başka bir hedef seçin '
            "ya da boş hücreler öteki sınıfsa onları doldurun."
        )
    if len(siniflar) > 2:
        no = (~etiket.isin(siniflar[:2])).idxmax()
        ucuncu = adlar[etiket[no]]
        ustte = no == etiket.index[0] and adet[etiket[no]] == 1
        baslik = " Bu satır ikinci bir başlık satırıysa onu dosyadan silin." if ustte else ""
        raise Hata(
            f'"{ad}" sütununda {sayi(len(siniflar))} etiket var, iki olmalı: {dokum}. '
            f'{no}. satırdaki "{ucuncu}" değerini düzeltin, eksik=["{ucuncu}"] ile bu '
            f"satırları ayırın ya da başka bir hedef seçin.{baslik}"
        )
    cok, az = siniflar
    if adet[az] < EN_AZ_AZINLIK:
        raise Hata(
            f'"{ad}" sütununda azınlık, üç kümeye bölünemeyecek kadar küçük: {dokum}. Her sınıftan '
            f"en az {EN_AZ_AZINLIK} satır gerekir; daha çok satır ekleyin."
        )
    if pozitif is None and adet[az] == adet[cok]:
        pozitif = next((adlar[g] for g in siniflar if anahtar(adlar[g]) in OLUMLU), None)
        if pozitif is None:
            raise Hata(f'İki sınıf eşit: {dokum}. Aradığınızı söyleyin: pozitif="{adlar[az]}"')
    ters = pozitif is not None and bul("etiket", pozitif, [adlar[cok], adlar[az]]) == 0
    return (az, cok) if ters else (cok, az)
