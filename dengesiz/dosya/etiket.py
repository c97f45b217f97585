"""Hedef sütunun iki etiketinden hangisi aranan sınıftır?"""

import numpy as np
import pandas as pd

from ..destek.bicim import sayi
from ..destek.ileti import Hata
from .hucre import anahtar, bul
from .istek import EN_COK_ONERI, Istek

EN_AZ_AZINLIK = 5  # beşte birlik her kümeye ortalama bir satır düşsün
OLUMLU = {"1", "evet", "e", "yes", "y", "true", "doğru", "var"}
VERI_YOK = (
    "Başlığın altında etiketli satır yok. Verileri ekleyin ya da başka bir hedef seçin. Etiketler "
    "formülse dosyayı Excel'de açıp yeniden kaydedin."
)


def iki_sinif(ad: str, etiket: pd.Series, adlar: list[str], istek: Istek) -> tuple[int, int]:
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
        ilkler = etiket[~etiket.isin(siniflar[:2])].drop_duplicates()
        yerler = ", ".join(
            f'{no}. satırdaki "{adlar[g]}"' for no, g in ilkler.head(EN_COK_ONERI).items()
        )
        care = "Başka bir hedef seçin ya da sütunu iki etikete indirin."
        if len(ilkler) <= EN_COK_ONERI:
            oneri = istek.oneri("eksik", [adlar[g] for g in ilkler])
            care = f"Bunları düzeltin, {oneri} ile bu satırları ayırın ya da başka bir hedef seçin."
        if ilkler.index[0] == etiket.index[0] and adet[ilkler.iloc[0]] == 1:
            care += " İlki, ikinci bir başlık satırıysa onu dosyadan silin."
        raise Hata(
            f'"{ad}" sütununda {sayi(len(siniflar))} etiket var, iki olmalı: {dokum}. '
            f"{yerler} fazla. {care}"
        )
    pozitif = istek.pozitif
    cok, az = siniflar
    if adet[az] < EN_AZ_AZINLIK:
        raise Hata(
            f'"{ad}" sütununda azınlık, üç kümeye bölünemeyecek kadar küçük: {dokum}. Her sınıftan '
            f"en az {EN_AZ_AZINLIK} satır gerekir; daha çok satır ekleyin."
        )
    if pozitif is None and adet[az] == adet[cok]:
        pozitif = next((adlar[g] for g in siniflar if anahtar(adlar[g]) in OLUMLU), None)
        if pozitif is None:
            raise Hata(
                f'İki sınıf eşit: {dokum}. Hangisini aradığınızı belirtin: pozitif="{adlar[az]}"'
            )
    ters = pozitif is not None and bul("etiket", pozitif, [adlar[cok], adlar[az]]) == 0
    return (az, cok) if ters else (cok, az)
