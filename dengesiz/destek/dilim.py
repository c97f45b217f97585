"""Hazır risk modellerinin ilk adımları. Kaydedilmiş modeller onları bu dosyada arar.

Gradyan artırma, sütunları kendisi de dilimler; ama sınırların yeri scikit-learn'ün sürümüyle
değişir ve Colab'deki öğrencinin ödevi cevap anahtarını tutmazdı. Hazır dilimlere ise dokunmaz.
"""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

from .girdi import ayni_sutunlar, matris, sutunlari_hatirla

DILIM = 255  # HistGradientBoostingClassifier'ın max_bins değeri


class Sayilastirici(TransformerMixin, BaseEstimator):
    """Tabloyu sayı dizisine çevirir. Sütun adları kaybolmadan önce sıralarını denetler."""

    def fit(self, X: Any, y: Any = None) -> Self:
        self.n_features_in_ = np.shape(X)[1]
        sutunlari_hatirla(self, X)
        return self

    def transform(self, X: Any) -> np.ndarray:
        ayni_sutunlar(self, X)
        return matris(X)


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
