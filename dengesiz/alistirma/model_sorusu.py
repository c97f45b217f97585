"""Cevabı bir model eğiten alıştırmalar: işlev birçok kez çağrılır, hataları Türkçeye çevrilir."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from ..destek.ileti import Hata
from .gozetim import calistir
from .turler import TAMAMLAYIN, Geribildirim

HATA_IPUCLARI = {
    "contains NaN": "Sayılarda eksik değer var: impute.SimpleImputer ile doldurun.",
    "unknown categories": (
        "Eğitimde görülmeyen bir metin değeri çıktı. Kodlayıcının handle_unknown ayarını verin: "
        'OneHotEncoder(handle_unknown="ignore") gibi.'
    ),
    "not fitted": (
        "Riskleri verecek model eğitilmemiş. fit, o modelin kendisinde çağrılmalı; "
        "içindeki modeli ya da bir kopyasını eğitmek yetmez."
    ),
}


class _Bos(Exception):
    """İşlev henüz bir şey döndürmüyor."""


@dataclass(frozen=True)
class ModelSorusu:
    dene: Callable[[Callable[..., Any]], None]  # ilk kusuru Hata ile bildirir
    aciklama: str

    def denetle(self, cevap: Any) -> Geribildirim:
        sira = count()

        def cagir(*girdi: Any) -> Any:
            np.random.seed(0)  # random_state verilmeyen modeller de her çağrıda aynı çıksın
            sonuc, _ = calistir(cevap, girdi, sure=60, sessiz=next(sira) > 0)
            if sonuc is None or sonuc is ...:
                raise _Bos
            return sonuc

        defterin_kurasi = np.random.get_state()
        try:
            with warnings.catch_warnings(action="ignore"):
                warnings.filterwarnings("error", "Scoring failed")  # yoksa sonuç yalnız nan olur
                self.dene(cagir)
        except _Bos:
            return Geribildirim(None, TAMAMLAYIN)
        except Hata as hata:
            ipuclari = (ipucu for iz, ipucu in HATA_IPUCLARI.items() if iz in str(hata))
            return Geribildirim(False, next(ipuclari, str(hata)))
        finally:
            np.random.set_state(defterin_kurasi)
        return Geribildirim(True, self.aciklama)
