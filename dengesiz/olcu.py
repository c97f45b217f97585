"""Bir modeli eğitmek ve sonucunu saymak."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.dummy import DummyClassifier

from .agac import AgirlikliAgac
from .destek import denetim, uyari
from .destek.bicim import olcumu_yaz
from .destek.model import isaretle, ogret
from .kume import Kume


@dataclass(frozen=True)
class Olcum:
    """Bir modelin bir kümedeki sonucu. Her satır, ağırlığı ne olursa olsun bir kez sayılır."""

    yakalanan: int
    kacirilan: int
    yanlis_isaret: int
    dogru_birakilan: int

    @property
    def isaretli(self) -> int:
        return self.yakalanan + self.yanlis_isaret

    @property
    def dogruluk(self) -> float:
        dogru = self.yakalanan + self.dogru_birakilan
        return dogru / (dogru + self.kacirilan + self.yanlis_isaret)

    def bedel(self, kacirma_bedeli: float) -> float:
        """Boşa giden ziyaret 1 birim, kaçırılan şüpheli `kacirma_bedeli` birim tutar."""
        return round(kacirma_bedeli * self.kacirilan + self.yanlis_isaret, 9)

    __repr__ = olcumu_yaz


def egit(kume: Kume, model: Any = None) -> Any:
    """Modelin bir kopyasını eğitip verir. Model verilmezse dersin ağacı kullanılır."""
    egitilmis = ogret(kume, AgirlikliAgac() if model is None else model)
    uyari.egitimi_bildir(kume, model)
    return egitilmis


def taban(kume: Kume) -> Any:
    """Taban çizgisi: herkese, eğitim kümesinde en çok satırı olan sınıfı söyleyen model."""
    denetim.kume_olmali(kume)
    en_sik = int(kume.azinlik > kume.cogunluk)
    return egit(kume, DummyClassifier(strategy="constant", constant=en_sik))


def say(kume: Kume, isaretli: np.ndarray) -> Olcum:
    """İşaretleri gerçek etiketlerle karşılaştırır."""
    supheli = kume.y.to_numpy() == 1
    return Olcum(
        yakalanan=int(np.sum(supheli & isaretli)),
        kacirilan=int(np.sum(supheli & ~isaretli)),
        yanlis_isaret=int(np.sum(~supheli & isaretli)),
        dogru_birakilan=int(np.sum(~supheli & ~isaretli)),
    )


def olc(model: Any, kume: Kume) -> Olcum:
    """Modeli kümede ölçer. Ölçülen satırlar eğitimde de kullanıldıysa uyarır."""
    isaretli = isaretle(model, kume)
    uyari.sizintiyi_bildir(model, kume)
    return say(kume, isaretli)
