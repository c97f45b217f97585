"""Abone puanındaki görünmeyen terimlerin dağılımı."""

import math
from typing import Any

import numpy as np
from scipy.optimize import brentq


def asma_olasiligi(fark: Any, kayma: float, gurultu: float) -> np.ndarray:
    """kayma × u + gurultu × (a + b + c − 1,5) toplamının `fark`'ı aşma olasılığı.

    u, a, b ve c, 0 ile 1 arasında düzgün dağılır. Böyle bir toplamın dağılımı, dört boyutlu bir
    kutunun köşeleri üzerinden içerme-dışarma ile tam olarak hesaplanır.
    """
    t = np.clip(np.asarray(fark, dtype=float) + 1.5 * gurultu, 0, kayma + 3 * gurultu)
    hacim = sum(
        (-1) ** (j + k) * math.comb(3, k) * np.maximum(t - j * kayma - k * gurultu, 0) ** 4
        for j in range(2)
        for k in range(4)
    )
    return np.clip(1 - hacim / (24 * kayma * gurultu**3), 0, 1).round(12)


def payi_veren_sinir(pay: float, puanlar: Any, kayma: float, gurultu: float) -> float:
    """Abonelerin ortalama riskini `pay` yapan sınır."""

    def fazla(sinir: float) -> float:
        return asma_olasiligi(sinir - puanlar, kayma, gurultu).mean() - pay

    return round(brentq(fazla, -20, 20), 6)  # son basamaklar makineden makineye oynamasın
