"""Satırları ve etiketleri birlikte taşıyan küme; eğitim, doğrulama ve sınama bölmesi."""

import copy
from typing import Any, Self

import numpy as np
import pandas as pd

from .destek import denetim, girdi
from .destek.koken import KumeTabani, Rol
from .destek.paylastirma import bolmeyi_denetle, siradaki_yerler
from .rastgele import karistir

BOLME_TOHUMU = 20350218


class Kume(KumeTabani):
    """Değişmeyen satırlar: öznitelikler `X`, 0/1 etiketler `y` ve satır başına `agirlik`.

    "Azınlık" hep 1 etiketli sınıftır. `adlar`, 0 ve 1 sınıflarının resimlerde görünen adlarıdır.
    `grup`, her satırın kime ait olduğudur: bir sütunun adı ya da satır başına bir değer.
    """

    def __init__(
        self, X: Any, y: Any, adlar: tuple[str, str] = ("çoğunluk", "azınlık"), *, grup: Any = None
    ) -> None:
        self._X, self._y, self.grup = girdi.kume_satirlari(X, y, grup)
        self._agirlik = np.ones(len(self._y))
        self.adlar = girdi.sinif_adlari(adlar)
        super().__init__(len(self._y))

    @property
    def X(self) -> pd.DataFrame:
        return self._X.copy()

    @property
    def y(self) -> pd.Series:
        return pd.Series(self._y, self._X.index, name="y", copy=True)

    @property
    def agirlik(self) -> pd.Series:
        return pd.Series(self._agirlik, self._X.index, name="agirlik", copy=True)

    @property
    def azinlik(self) -> int:
        return int(self._y.sum())

    @property
    def cogunluk(self) -> int:
        return len(self) - self.azinlik

    def __len__(self) -> int:
        return len(self._y)

    def al(self, satirlar: Any, rol: Rol) -> Self:
        """Verilen sıradaki satırlardan yeni bir küme kurar."""
        satirlar = np.asarray(satirlar)
        yeni = copy.copy(self)
        yeni.rol = rol
        yeni.yerler = self.yerler[satirlar]
        yeni._X = self._X.take(satirlar)
        yeni._y = self._y[satirlar]
        yeni._agirlik = self._agirlik[satirlar]
        yeni.grup = None if self.grup is None else self.grup[satirlar]
        return yeni

    def tersi(self) -> Self:
        """Aynı satırlar; 0 ve 1 sınıfları yer değiştirir."""
        yeni = self.al(np.arange(len(self)), self.rol)
        yeni._y = 1 - self._y
        yeni.adlar = (self.adlar[1], self.adlar[0])
        return yeni

    def dengele(self, satirlar: Any, agirlik: float = 1) -> Self:
        """Verilen satırları tutar, azınlığın ağırlığını çarpar. Dengelemenin ortak adımıdır."""
        yeni = self.al(satirlar, self.rol)
        yeni._agirlik *= np.where(yeni._y == 1, agirlik, 1)
        yeni.dengelendi = self.dengelendi or len(yeni) != len(self) or agirlik != 1
        return yeni


def bol(
    kume: Kume, tohum: int = BOLME_TOHUMU, *, katmanli: bool = False, sirali: bool = False
) -> tuple[Kume, Kume, Kume]:
    """Satırları karıştırıp eğitim (%60), doğrulama (%20) ve sınama (%20) kümelerine böler.

    `katmanli`: üç kümede de sınıf payları aynı olur. `sirali`: karıştırılmaz; ilk satırlar
    eğitime, sonuncular sınamaya gider. Kümenin `grup`'u varsa bir kişinin satırları ayrılmaz.
    """
    denetim.bolunebilir(kume, katmanli, sirali)
    tohum = denetim.tam_sayi("tohum", tohum)
    sira = np.arange(len(kume)) if sirali else np.array(karistir(range(len(kume)), tohum))
    yer, toplam = siradaki_yerler(kume, sira, katmanli)  # her satır, kaç satırın kaçıncısı?
    ilk_kesim = toplam * 60 // 100
    son_kesim = toplam * 80 // 100
    ilk = sira[yer <= ilk_kesim]
    orta = sira[(ilk_kesim < yer) & (yer <= son_kesim)]
    son = sira[son_kesim < yer]
    bolmeyi_denetle(kume, [ilk, orta, son], sirali)
    return kume.al(ilk, Rol.EGITIM), kume.al(orta, Rol.DOGRULAMA), kume.al(son, Rol.SINAMA)
