"""Üç dengeleme yöntemi. Üçü de yalnız eğitim kümesine uygulanır ve yeni bir küme verir."""

import math

import numpy as np

from .destek import denetim
from .destek.ileti import Hata
from .kume import Kume
from .rastgele import karistir

SEYRELTME_TOHUMU = 20282218


def cogalt(kume: Kume, kat: float) -> Kume:
    """Her azınlık satırını, olduğu yerde `kat` kez yazar. Yeni satır uydurmaz."""
    denetim.cogaltilabilir(kume, kat)
    kac_kez = np.where(kume.y == 1, int(kat), 1)
    return kume.dengele(np.repeat(np.arange(len(kume)), kac_kez))


def seyrelt(kume: Kume, tohum: int = SEYRELTME_TOHUMU, cogunluk_orani: float = 1.0) -> Kume:
    """Azınlık satırı başına `cogunluk_orani` kadar çoğunluk satırı tutar; kalanını atar."""
    denetim.egitime_uygun(kume)
    tohum = denetim.tam_sayi("tohum", tohum)
    oran = denetim.olagan_sayi("cogunluk_orani", cogunluk_orani)
    azinlik = np.flatnonzero(kume.y == 1).tolist()
    cogunluk = np.flatnonzero(kume.y == 0).tolist()
    tutulacak = math.floor(round(len(azinlik) * oran, 6))  # 100 × 0.29, 28.999... çıkmasın
    if tutulacak == 0:
        raise Hata(f"cogunluk_orani={oran} hiç çoğunluk satırı bırakmıyor: oranı büyütün.")
    tutulanlar = karistir(cogunluk, tohum)[:tutulacak]
    return kume.dengele(karistir(azinlik + tutulanlar, tohum + 1))


def agirlikla(kume: Kume, agirlik: float) -> Kume:
    """Azınlık satırlarının ağırlığını `agirlik` ile çarpar. Satırlara dokunmaz."""
    denetim.egitime_uygun(kume)
    return kume.dengele(np.arange(len(kume)), denetim.olagan_sayi("agirlik", agirlik))
