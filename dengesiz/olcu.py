"""Bir modeli eğitmek ve sonucunu saymak."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.dummy import DummyClassifier

from .agac import AgirlikliAgac
from .destek import denetim, uyari
from .destek.agirlik import agirlik_adi
from .destek.bicim import sayi
from .destek.model import egitilirken, isaretle, kopyala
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

    def __repr__(self) -> str:
        return (
            f"doğruluk {sayi(self.dogruluk, 4)} · yakalanan {sayi(self.yakalanan)} · "
            f"kaçırılan {sayi(self.kacirilan)} · yanlış işaret {sayi(self.yanlis_isaret)} · "
            f"işaretli {sayi(self.isaretli)}"
        )


def egit(kume: Kume, model: Any = None) -> Any:
    """Modelin bir kopyasını eğitip verir. Model verilmezse dersin ağacı kullanılır."""
    egitilmis = kopyasini_egit(kume, model)
    uyari.egitimi_bildir(kume, model)
    return egitilmis


def kopyasini_egit(kume: Kume, model: Any) -> Any:
    denetim.kume_olmali(kume)
    kopya = AgirlikliAgac() if model is None else kopyala(model)
    uyari.sizintiyi_reddet(kume, kopya)
    with egitilirken(kopya, kume) as (X, ayarlar):
        if (kume.agirlik != 1).any():
            ad = agirlik_adi(kopya)  # "sample_weight"; bir Pipeline'da "son_adim__sample_weight"
            ayarlar[ad] = kume.agirlik.to_numpy(copy=True)
        kopya.fit(X, kume.y, **ayarlar)
    return kopya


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
    return say(uyari.olculecek(model, kume), isaretli)
