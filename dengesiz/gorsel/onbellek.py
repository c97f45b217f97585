"""Bir panelin verisi ve hesapladığı sonuçlar."""

from dataclasses import replace
from threading import Lock
from typing import Any

from sklearn.base import BaseEstimator, clone

from ..deney.yordam import Sonuc, Yordam, dene, olcmeye_hazirla
from ..kume import Kume

SINIR = 400  # en uzun yolun (91 ağırlık) birkaç katı


class Onbellek:
    """Son denenen modellerin sonuçlarını tutar; dolunca en eskisini unutur."""

    def __init__(self, egitim: Kume, kumeler: list[Kume], model: Any) -> None:
        self.egitim = egitim
        self.kumeler = [olcmeye_hazirla(egitim, kume) for kume in kumeler]
        self.model = clone(model) if isinstance(model, BaseEstimator) else model
        self._sonuclar: dict[Yordam, list[Sonuc]] = {}
        self._kilit = Lock()

    def __contains__(self, yordam: Yordam) -> bool:
        return yordam in self._sonuclar

    def al(self, yordam: Yordam, no: int = 0) -> Sonuc:
        """Modelin `no`. kümedeki sonucu."""
        if (sonuclar := self._sonuclar.get(yordam)) is None:
            denenen = dene(yordam, self.egitim, self.kumeler, self.model)
            sonuclar = [replace(sonuc, model=None) for sonuc in denenen]  # model büyük olabilir
            with self._kilit:
                self._sonuclar[yordam] = sonuclar
                if len(self._sonuclar) > SINIR:
                    del self._sonuclar[next(iter(self._sonuclar))]
        return sonuclar[no]
