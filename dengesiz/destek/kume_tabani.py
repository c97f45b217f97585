"""Bir kümenin, satırlarının nereden geldiğini hatırlaması ve defterde görünmesi."""

import copy
from typing import TYPE_CHECKING, Any, Self, cast

import numpy as np
import pandas as pd

from .bicim import sayi
from .koken import Koken, Rol
from .tablo import VeriTablosu

if TYPE_CHECKING:
    from ..kume import Kume


class KumeTabani:
    def __init__(self, satir: int) -> None:
        self.koken = Koken()  # satırlar hangi tablodan geliyor?
        self.yerler = np.arange(satir)  # ve o tablonun neresinden?
        self.rol = Rol.BUTUN
        self.dengelendi = False  # üç yanıttan biri sınıfların oranını değiştirdi mi?

    def kokenini_yaz(self, koken: Koken, numaralar: pd.Index) -> Self:
        """Satırlar, adı olan bir tablodan gelir ve abone ya da satır numaralarıyla tanınır."""
        self.koken = koken
        self.yerler = numaralar.to_numpy()
        return self

    def kokeniyle_kopyala(self, satirlar: np.ndarray, rol: Rol) -> Self:
        yeni = copy.copy(self)
        yeni.yerler = self.yerler[satirlar]
        yeni.rol = rol
        return yeni

    def __repr__(self) -> str:
        kume = cast("Kume", self)
        return (
            f"{kume.rol.capitalize()}: {sayi(len(kume))} satır, {kume.X.shape[1]} öznitelik; "
            f"{kume.adlar[1]} (1): {sayi(kume.azinlik)}, {kume.adlar[0]} (0): {sayi(kume.cogunluk)}"
        )

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        kume = cast("Kume", self)
        X = kume.X
        sutunlar = [kume.y.head().rename("etiket")]
        if (kume.agirlik != 1).any():
            sutunlar.append(kume.agirlik.head().rename("ağırlık"))
        ilk = VeriTablosu(pd.concat([*sutunlar, X.iloc[:5, :12]], axis=1))
        alt = f"{self!r}. Tabloda ilk {len(ilk)} satır"
        alt += " ve ilk 12 öznitelik var." if X.shape[1] > 12 else " var."
        return {"text/plain": ilk.duz_yazi(alt), "text/html": ilk.html_yazi(alt)}
