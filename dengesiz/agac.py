"""Satır ağırlıklarını gözeten karar ağacı."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError

from . import denetim
from .bicim import sayi
from .bolme import ESIT, Satirlar, en_iyi_bolme, numarala


@dataclass(slots=True)
class Dugum:
    """Ağacın bir düğümü. Değeri eşiğin altındaki satırlar sola, ötekiler sağa gider."""

    satir: int
    azinlik: int
    pay: float  # azınlığın ağırlıklı payı
    oznitelik: int = -1
    esik: float = np.inf
    dallar: tuple["Dugum", ...] = ()  # (sol, sağ); yaprakta boş

    @property
    def oy(self) -> int:
        return int(self.pay > 0.5 + ESIT)

    def yapraklar(self) -> Iterator["Dugum"]:
        if not self.dallar:
            yield self
        for dal in self.dallar:
            yield from dal.yapraklar()

    def soru(self, adlar: list[str]) -> str:
        if self.esik == np.inf:
            return f"{adlar[self.oznitelik]} dolu"
        return f"{adlar[self.oznitelik]} < " + f"{self.esik:.15g}".replace(".", ",")


def _buyut(s: Satirlar, derinlik: int, en_az_satir: int) -> Dugum:
    cogunluk, azinlik = np.bincount(s.y, s.agirlik, 2).tolist()
    dugum = Dugum(len(s.y), int(np.count_nonzero(s.y)), azinlik / (cogunluk + azinlik))
    if derinlik and cogunluk and azinlik and (bolme := en_iyi_bolme(s, en_az_satir)):
        dugum.oznitelik, yer = bolme
        dugum.esik = float(s.deger[yer])
        sola = s.kod[:, dugum.oznitelik] < 2 * yer
        sol = _buyut(s.sec(sola), derinlik - 1, en_az_satir)
        dugum.dallar = (sol, _buyut(s.sec(~sola), derinlik - 1, en_az_satir))
    return dugum


def _indir(dugum: Dugum, X: np.ndarray, satirlar: np.ndarray, paylar: np.ndarray) -> None:
    """Satırları yapraklara indirir; her birine vardığı yaprağın payını yazar."""
    if not dugum.dallar:
        paylar[satirlar] = dugum.pay
    elif len(satirlar):
        sola = X[:, dugum.oznitelik][satirlar] < dugum.esik  # eksik değer hep sağa gider
        _indir(dugum.dallar[0], X, satirlar[sola], paylar)
        _indir(dugum.dallar[1], X, satirlar[~sola], paylar)


class AgirlikliAgac(ClassifierMixin, BaseEstimator):
    """En çok `derinlik` soru soran, her yaprakta en az `en_az_satir` satır bırakan ağaç."""

    def __init__(self, derinlik: int = 6, en_az_satir: int = 2) -> None:
        self.derinlik = derinlik
        self.en_az_satir = en_az_satir

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Ağacı büyütür. Her satır, bölme ölçütüne ve yaprağın oyuna ağırlığı kadar katılır."""
        derinlik = denetim.tam_sayi("derinlik", self.derinlik, 0)
        en_az_satir = denetim.tam_sayi("en_az_satir", self.en_az_satir, 1)
        if not len(sayilar := denetim.matris(X)):
            raise ValueError("X boş (0 satır): ağaca öğreneceği satırlar verin.")
        agirlik = denetim.satir_agirliklari(sample_weight, len(sayilar))
        self.classes_, etiket = denetim.etiketler(y, len(sayilar))
        self.n_features_in_ = sayilar.shape[1]
        self.__dict__.pop("feature_names_in_", None)
        if hasattr(X, "columns"):
            self.feature_names_in_ = np.asarray(X.columns, dtype=object)
        self.kok_ = _buyut(numarala(sayilar, etiket, agirlik), derinlik, en_az_satir)
        return self

    def _kok(self) -> Dugum:
        if not hasattr(self, "kok_"):
            raise NotFittedError("Ağaç henüz eğitilmedi: önce dz.egit ya da fit ile eğitin.")
        return self.kok_

    def _adlar(self) -> list[str]:
        adsiz = [f"x{j}" for j in range(self.n_features_in_)]
        return [str(ad) for ad in getattr(self, "feature_names_in_", adsiz)]

    def predict_proba(self, X: Any) -> np.ndarray:
        """Her satır için, vardığı yaprakta iki sınıfın ağırlıklı payları."""
        kok, sayilar = self._kok(), denetim.matris(X)
        if hasattr(X, "columns") and hasattr(self, "feature_names_in_"):
            denetim.ayni_sutunlar(list(self.feature_names_in_), list(X.columns))
        if sayilar.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X'te {sayilar.shape[1]} sütun var: eğitimdeki {self.n_features_in_} sütunu verin."
            )
        paylar = np.empty(len(sayilar))
        _indir(kok, sayilar, np.arange(len(sayilar)), paylar)
        return np.column_stack([1 - paylar, paylar])[:, : len(self.classes_)]

    def predict(self, X: Any) -> np.ndarray:
        """Yaprak, azınlığı yalnız payı yarıyı aşınca söyler."""
        azinlik = self.predict_proba(X)[:, -1] > 0.5 + ESIT
        return np.where(azinlik, self.classes_[-1:], self.classes_[:1])

    def yaprak_sayisi(self) -> int:
        return sum(1 for _ in self._kok().yapraklar())

    def kurallar(self, derinlik: int | None = None) -> str:
        """Ağacın sorularını girintili bir metin olarak verir; istenirse yalnız üst düzeyleri."""
        son = None if derinlik is None else denetim.tam_sayi("derinlik", derinlik, 0)

        def yaz(dugum: Dugum, kat: int, yanit: str) -> Iterator[str]:
            bas = "    " * kat + yanit
            if dugum.dallar and kat != son:
                yield f"{bas}{dugum.soru(self._adlar())} ?"
                yield from yaz(dugum.dallar[0], kat + 1, "evet: ")
                yield from yaz(dugum.dallar[1], kat + 1, "hayır: ")
            else:
                oy = "..." if dugum.dallar else f"oy {self.classes_[dugum.oy]}"
                yield f"{bas}{oy} ({sayi(dugum.satir)} satır, azınlık payı {sayi(dugum.pay, 2)})"

        return "\n".join(yaz(self._kok(), 0, ""))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        durum = f"{self.yaprak_sayisi()} yaprak" if hasattr(self, "kok_") else "eğitilmedi"
        return {"text/plain": f"Ağırlıklı ağaç: derinlik {self.derinlik}, {durum}"}

    _repr_html_ = None  # defterde scikit-learn'ün İngilizce şeması görünmesin

    def __sklearn_tags__(self) -> Any:
        ozellikler = super().__sklearn_tags__()
        ozellikler.input_tags.allow_nan = True
        ozellikler.classifier_tags.multi_class = False
        return ozellikler
