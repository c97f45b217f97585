"""Satır ağırlıklarını gözeten karar ağacı: safsızlık, kazanç, en iyi soru, büyüme, oy.

Aynı ağacın yalın Python'la yazılmışı ek_agac.ipynb'dedir. Burada `sol` ve `sag`, bir düğümün
bütün aday sorularını birden taşır; her hesap, hepsi için tek seferde yapılır.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from .destek.agac_tabani import AgacTabani
from .destek.eski import EskiDugum
from .destek.sayim import Satirlar, Soru, Toplam

ESIT = 1e-12  # bundan küçük farklar yuvarlama hatasıdır, eşit sayılır


def safsizlik(toplam: Toplam) -> Any:
    """Herkes aynı sınıftansa 0, ağırlıklar yarı yarıyaysa 0,5."""
    p = toplam.azinlik_agirligi / toplam.agirlik
    return 2 * p * (1 - p)


def kazanc(hepsi: Toplam, sol: Toplam, sag: Toplam) -> Any:
    """Bir soru safsızlığı ne kadar düşürür? Her yan, ağırlığı kadar sayılır."""
    sonra = (sol.agirlik * safsizlik(sol) + sag.agirlik * safsizlik(sag)) / hepsi.agirlik
    return safsizlik(hepsi) - sonra


def en_iyi_soru(satirlar: Satirlar, en_az_satir: int) -> Soru | None:
    """Kazancı en büyük soru; hiçbiri kazandırmıyorsa None."""
    sorular, sol, sag = satirlar.aday_sorular()  # her öznitelikte en çok dokuz eşik
    kazanclar = kazanc(satirlar.toplam, sol, sag)
    kazanclar[np.minimum(sol.satir, sag.satir) < en_az_satir] = 0  # ağırlık değil, satır sayılır
    en_iyi = kazanclar[kazanclar.argmax()]
    if en_iyi <= 1e-9:
        return None
    # Eşit kazançlarda hafif yanı en hafif olan, sonra ilk öznitelik, sonra küçük eşik kazanır.
    esitler = np.flatnonzero(kazanclar >= en_iyi - ESIT)
    if len(esitler) > 1:
        hafif_yan = np.minimum(sol.agirlik, sag.agirlik)[esitler]
        esitler = esitler[hafif_yan <= min(hafif_yan) + ESIT * satirlar.toplam.agirlik]
    return sorular[esitler[0]]


def oy(pay: Any) -> Any:
    """Yaprak, azınlığı yalnız payı yarıyı aşınca söyler."""
    return pay > 0.5 + ESIT


@dataclass(slots=True)
class Dugum(EskiDugum):
    """Ağacın bir düğümü. Sorusuna "evet" diyen satırlar sola, ötekiler sağa gider."""

    satir: int
    azinlik: int
    pay: float  # azınlığın ağırlıklı payı
    soru: Soru | None = None
    dallar: tuple["Dugum", ...] = ()  # (sol, sağ); yaprakta boş

    @property
    def oy(self) -> int:
        return int(oy(self.pay))

    def yapraklar(self) -> Iterator["Dugum"]:
        if not self.dallar:
            yield self
        for dal in self.dallar:
            yield from dal.yapraklar()


def buyut(satirlar: Satirlar, derinlik: int, en_az_satir: int) -> Dugum:
    """En iyi soruyu sorar, sonra aynı işi iki yanda yineler."""
    toplam = satirlar.toplam
    dugum = Dugum(toplam.satir, satirlar.azinlik, toplam.azinlik_agirligi / toplam.agirlik)
    if derinlik > 0 and safsizlik(toplam) > 0:
        dugum.soru = en_iyi_soru(satirlar, en_az_satir)
    if dugum.soru:
        sol, sag = satirlar.ayir(dugum.soru)
        sol_dal = buyut(sol, derinlik - 1, en_az_satir)
        sag_dal = buyut(sag, derinlik - 1, en_az_satir)
        dugum.dallar = (sol_dal, sag_dal)
    return dugum


def yaprak_paylari(dugum: Dugum, X: np.ndarray, satirlar: np.ndarray) -> np.ndarray:
    """X'in verilen satırlarını yapraklara indirir; her birinin vardığı yaprağın payını verir."""
    paylar = np.full(len(satirlar), dugum.pay)
    if dugum.soru and len(satirlar):
        evet = X[satirlar, dugum.soru.oznitelik] < dugum.soru.esik  # eksik değer hep sağa gider
        paylar[evet] = yaprak_paylari(dugum.dallar[0], X, satirlar[evet])
        paylar[~evet] = yaprak_paylari(dugum.dallar[1], X, satirlar[~evet])
    return paylar


class AgirlikliAgac(AgacTabani):
    """En çok `derinlik` soru soran, her yaprakta en az `en_az_satir` satır bırakan ağaç."""

    def __init__(self, derinlik: int = 6, en_az_satir: int = 2) -> None:
        self.derinlik = derinlik
        self.en_az_satir = en_az_satir

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Ağacı büyütür. Her satır, bölme ölçütüne ve yaprağın oyuna ağırlığı kadar katılır."""
        satirlar = self.egitim_satirlari(X, y, sample_weight)
        self.kok_ = buyut(satirlar, self.derinlik, self.en_az_satir)
        return self

    def predict_proba(self, X: Any) -> np.ndarray:
        """Her satır için, vardığı yaprakta iki sınıfın ağırlıklı payları."""
        X = self.tahmin_satirlari(X)
        paylar = yaprak_paylari(self.kok_, X, np.arange(len(X)))
        return np.column_stack([1 - paylar, paylar])[:, : len(self.classes_)]

    def predict(self, X: Any) -> np.ndarray:
        """Her satır için, vardığı yaprağın oyu."""
        oylar = oy(self.predict_proba(X)[:, -1])
        return np.where(oylar, self.classes_[-1:], self.classes_[:1])
