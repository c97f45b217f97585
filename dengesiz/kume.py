"""Satırları ve etiketleri birlikte taşıyan küme; eğitim, doğrulama ve sınama bölmesi."""

import copy
from typing import Any, Self

import numpy as np
import pandas as pd

from .destek import denetim, girdi, kisi
from .destek.koken import Koken, Rol
from .destek.paylastirma import paylastir
from .destek.tablo import KumeGorunumu
from .rastgele import karistir

BOLME_TOHUMU = 20350218


class Kume(KumeGorunumu):
    """Değişmeyen satırlar: öznitelikler `X`, 0/1 etiketler `y` ve satır başına `agirlik`.

    "Azınlık" hep 1 etiketli sınıftır. `adlar`, 0 ve 1 sınıflarının resimlerde görünen adlarıdır.
    `grup`, her satırın kime ait olduğudur: bir sütunun adı ya da satır başına bir değer.
    """

    def __init__(
        self,
        X: Any,
        y: Any,
        adlar: tuple[str, str] = ("çoğunluk", "azınlık"),
        *,
        grup: Any = None,
        koken: Koken | None = None,
    ) -> None:
        self._X, self._y, self.grup = girdi.kume_satirlari(X, y, grup)
        self._agirlik = np.ones(len(self._y))
        self.adlar = girdi.sinif_adlari(adlar)
        self.koken = koken or Koken()  # satırlar hangi tablodan geliyor?
        self.yerler = self.koken.yerleri(self._X)  # ve o tablonun neresinden?
        self.rol = Rol.BUTUN
        self.dengelendi = False  # üç yanıttan biri sınıfların oranını değiştirdi mi?
        if grup is None and koken is None:  # dosyadan gelen satırlara okuyucu bakmıştır
            kisi.yinelenenleri_bildir(self._X)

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
        yeni, satirlar = copy.copy(self), np.asarray(satirlar)
        yeni._X, yeni._y = self._X.take(satirlar), self._y[satirlar]
        yeni._agirlik, yeni.yerler = self._agirlik[satirlar], self.yerler[satirlar]
        yeni.grup = None if self.grup is None else self.grup[satirlar]
        yeni.rol = rol
        return yeni

    def dengele(self, satirlar: Any, agirlik: float = 1) -> Self:
        """Verilen satırları tutar ve azınlığın ağırlığını çarpar. Üç yanıt da bunu kullanır."""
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
    tohum = denetim.bolunebilir(kume, tohum, katmanli, sirali)
    sira = range(len(kume)) if sirali else karistir(range(len(kume)), tohum)
    ilk, orta, son = paylastir(kume, sira, katmanli, sirali)
    return kume.al(ilk, Rol.EGITIM), kume.al(orta, Rol.DOGRULAMA), kume.al(son, Rol.SINAMA)
