"""Sıraya dizilmiş satırları eğitim, doğrulama ve sınama kümelerine paylaştırmak."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from .ileti import Hata, uyar


def paylastir(kume: Any, sira: Sequence[int], katmanli: bool, sirali: bool) -> list[np.ndarray]:
    """Sıranın ilk %60'ı eğitime, sonraki %20'si doğrulamaya, kalanı sınamaya gider.

    Paylaştırılan kişilerdir: grup yoksa her satır bir kişidir. Katmanlı bölmede, azınlık satırı
    olan kişiler ve olmayanlar ayrı ayrı paylaştırılır.
    """
    satirlar = np.asarray(sira)
    kisi = np.arange(len(kume)) if kume.grup is None else _kisiler(kume.grup, satirlar)
    satir_sayisi = np.bincount(kisi)
    katman = np.zeros(len(satir_sayisi), dtype=bool)
    if katmanli:
        katman[kisi[kume.y.to_numpy()[satirlar] == 1]] = True
    gidilen = np.empty(len(satir_sayisi), dtype=int)
    for secilen in (katman, ~katman):
        n = satir_sayisi[secilen].sum()
        ortalar = satir_sayisi[secilen].cumsum() - satir_sayisi[secilen] // 2
        gidilen[secilen] = np.searchsorted([n * 6 // 10, n * 8 // 10], ortalar)
    parcalar = [satirlar[gidilen[kisi] == k] for k in range(3)]
    if not all(map(len, parcalar)):
        raise Hata(
            "Kümelerden biri boş kaldı: satırlar ya da gruplar üçe bölünemeyecek kadar az. Daha "
            "çok satır verin ya da grup olarak daha çok değeri olan bir sütun seçin."
        )
    if sirali and np.count_nonzero(np.diff(kume.y)) == 1:
        uyar(
            "Satırlar zamana göre değil, etikete göre dizili: sıralı bölmede bazı kümelere tek "
            "sınıf düşer. Satırları tarihe göre dizin ya da karıştırarak bölün."
        )
    if sirali and (np.diff(gidilen[kisi]) < 0).any():
        uyar(
            "Bir grubun satırları bir arada tutulduğu için kümeler zamanda iç içe geçti: model, "
            "ölçüleceği satırların bazılarından daha yeni satırlarla eğitilecek."
        )
    return parcalar


def _kisiler(grup: np.ndarray, satirlar: np.ndarray) -> np.ndarray:
    """Sıradaki her satır için, sahibinin kaçıncı kişi olduğu.

    Kişinin yerini tablodaki ilk satırı belirler; çok satırı olanlar böylece öne yığılmaz.
    """
    _, ilk_satir, sahip = np.unique(grup, return_index=True, return_inverse=True)
    siradaki_yer = np.argsort(satirlar)[ilk_satir]
    return pd.factorize(siradaki_yer[sahip[satirlar]], sort=True)[0]
