"""Gradyan artırmanın, scikit-learn'ün her sürümünde aynı sayıları vermesi için dilimleme.

Model, sütunları kendisi de dilimler; ama sınırların yeri sürümden sürüme değişir. Öyle kalsa
Colab'deki öğrencinin ödevi, eğitmenin cevap anahtarını tutmazdı. Hazır dilimlere ise dokunmaz.
"""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

DILIM = 255  # HistGradientBoostingClassifier'ın max_bins değeri


def _sinirlar(sutun: np.ndarray) -> np.ndarray:
    dolu = np.sort(sutun[~np.isnan(sutun)])
    if len(ayri := np.unique(dolu)) <= DILIM:
        return (ayri[:-1] + ayri[1:]) / 2
    return np.unique(dolu[np.arange(1, DILIM) * len(dolu) // DILIM])


class Dilimleyici(TransformerMixin, BaseEstimator):
    """Değerleri dilim numaralarına çevirir. Eksik değer eksik kalır; büsbütün boş sütun atılır."""

    def fit(self, X: np.ndarray, y: Any = None) -> Self:
        dolular = np.flatnonzero(~np.isnan(X).all(axis=0))
        self.sinirlar_ = {j: _sinirlar(X[:, j]) for j in dolular}
        return self

    def transform(self, X: np.ndarray) -> np.ndarray:
        dilimler = np.empty((len(X), len(self.sinirlar_)), order="F")
        for yer, (j, sinirlar) in zip(dilimler.T, self.sinirlar_.items(), strict=True):
            yer[:] = np.where(np.isnan(X[:, j]), np.nan, sinirlar.searchsorted(X[:, j]))
        return dilimler
