"""Eşit riskliler arasında, satırların veriliş sırasına bakmayan bir kura."""

import numpy as np
import pandas as pd
from pandas.util import hash_pandas_object


def _ozet(tablo: pd.DataFrame) -> np.ndarray:
    """Her satıra, yalnız içeriğine bağlı olan ve rastgele görünen bir sayı."""
    yazilar = {ad: str for ad, tur in tablo.dtypes.items() if tur == "object"}  # liste de olabilir
    return hash_pandas_object(tablo.astype(yazilar), index=False, categorize=False).to_numpy()


def _karistir(sira: np.ndarray, ozetler: np.ndarray) -> np.ndarray:
    """İçeriği aynı olan satırlar da ayrı sayılar çeker; yoksa hep yan yana düşerlerdi."""
    bilet = pd.DataFrame({"ozet": ozetler[sira]})
    bilet["kacinci"] = bilet.groupby("ozet", sort=False).cumcount()
    return sira[np.argsort(_ozet(bilet))]


def kura(X: pd.DataFrame, ayirt_eden: pd.DataFrame, tohum: int) -> np.ndarray:
    """Satırların kuradaki sırası.

    Sırayı öznitelikler belirler; böylece bir dosyanın etiketli ve etiketsiz hâli aynı listeyi
    verir. Öznitelikleri aynı olanları `ayirt_eden`, o da ayıramıyorsa dizin birbirinden ayırır.
    """
    oznitelik = _ozet(X.assign(kura_tohumu=tohum))
    kisi = oznitelik + _ozet(ayirt_eden)
    sira = np.arange(len(X))
    for ozetler in (kisi + _ozet(X.index.to_frame()), kisi, oznitelik):
        sira = _karistir(sira, ozetler)
    return sira
