"""Dengesizliğe üç yanıt. Üçü de yalnız eğitim kümesine uygulanır ve yeni bir küme verir."""

import copy

import numpy as np

from .bicim import sayi
from .denetim import olagan_sayi, tam_sayi
from .kume import AYRILMIS, Kume, kume_olmali
from .rastgele import karistir

SEYRELTME_TOHUMU = 20282218
EN_COK_HUCRE = 50_000_000  # satır × sütun; yaklaşık 400 MB


def egitime_uygun(kume: Kume) -> None:
    """Kümenin ölçmeye ayrılmadığını ve iki sınıfı da içerdiğini denetler."""
    kume_olmali(kume)
    if kume._ad in AYRILMIS:
        raise ValueError(
            f"Bu bir {kume._ad}; sınıf oranları olduğu gibi kalmalı. Çoğaltmayı, "
            "seyreltmeyi ve ağırlığı yalnız eğitim kümesine uygulayın."
        )
    if not (kume.azinlik and kume.cogunluk):
        raise ValueError(
            f"Kümede tek sınıf var (bütün etiketler {kume._y[0]}): iki sınıftan da satırı "
            "olan bir küme verin."
        )


def cogalt(kume: Kume, kat: float) -> Kume:
    """Her azınlık satırını, olduğu yerde `kat` kez yazar. Yeni satır uydurmaz."""
    egitime_uygun(kume)
    kat = tam_sayi("kat", kat, 1)
    sigan = max(1, (EN_COK_HUCRE // (kume._X.shape[1] + 4) - kume.cogunluk) // kume.azinlik)
    if kat > sigan:
        raise ValueError(
            f"kat={kat} belleği tüketir: bu kümede en çok {sayi(sigan)} olabilir. "
            "Satır eklemeyen dz.agirlikla'yı deneyin."
        )
    return kume._al(np.repeat(np.arange(len(kume)), np.where(kume._y == 1, kat, 1)))


def seyrelt(kume: Kume, tohum: int = SEYRELTME_TOHUMU, cogunluk_orani: float = 1.0) -> Kume:
    """Azınlık satırı başına `cogunluk_orani` kadar çoğunluk satırı tutar; kalanını atar."""
    egitime_uygun(kume)
    tohum, oran = tam_sayi("tohum", tohum), olagan_sayi("cogunluk_orani", cogunluk_orani)
    tutulacak = int(round(kume.azinlik * oran, 6))  # 100 × 0.29 bilgisayarda 28.999... eder
    if tutulacak == 0:
        raise ValueError(f"cogunluk_orani={oran} hiç çoğunluk satırı bırakmıyor: oranı büyütün.")
    azinlik, cogunluk = (np.flatnonzero(kume._y == etiket).tolist() for etiket in (1, 0))
    return kume._al(karistir(azinlik + karistir(cogunluk, tohum)[:tutulacak], tohum + 1))


def agirlikla(kume: Kume, agirlik: float) -> Kume:
    """Azınlık satırlarının ağırlığını `agirlik` ile çarpar. Satırlara dokunmaz."""
    egitime_uygun(kume)
    yeni = copy.copy(kume)
    yeni._agirlik = kume._agirlik * np.where(kume._y == 1, olagan_sayi("agirlik", agirlik), 1)
    return yeni
