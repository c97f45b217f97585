"""İlk sürümle (d0006fe) kaydedilmiş ağaçların açılması."""

from typing import Any

import numpy as np
import pandas as pd

from .sayim import Soru


class EskiSoru(Soru):
    """O sürümün ağacı bununla tanınır. Yeniden kaydedilen modeller onu bu dosyada arar."""


def eski_tarihler(X: Any, sayilar: np.ndarray) -> np.ndarray:
    """O sürüm, eksik bir tarihi en eski tarih sayardı."""
    tarih = np.array([tur.kind in "mM" for tur in pd.DataFrame(X).dtypes])
    return np.where(tarih & np.isnan(sayilar), np.iinfo(np.int64).min, sayilar)


class EskiDugum:
    """O sürümde bir düğüm, sorusunu `oznitelik` ve `esik` adlı iki ayrı alanda tutar."""

    __slots__ = ()

    def __setstate__(self, durum: tuple[None, dict[str, Any]]) -> None:
        alanlar = dict(durum[1])
        if "soru" not in alanlar:
            soru = EskiSoru(alanlar.pop("oznitelik"), alanlar.pop("esik"))
            alanlar["soru"] = soru if alanlar["dallar"] else None
        for ad, deger in alanlar.items():
            setattr(self, ad, deger)
