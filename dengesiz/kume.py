"""Satırları ve etiketleri birlikte taşıyan küme; eğitim, doğrulama ve sınama bölmesi."""

import copy
import uuid
from typing import Any

import numpy as np
import pandas as pd

from .bicim import duz_tablo, html_tablo, sayi, sirala
from .denetim import etiketler, tam_sayi
from .rastgele import karistir

BOLME_TOHUMU = 20350218
DOGRULAMA, SINAMA = AYRILMIS = ("doğrulama kümesi", "sınama kümesi")


class Kume:
    """Değişmeyen satırlar: öznitelikler `X`, 0/1 etiketler `y` ve satır başına `agirlik`.

    "Azınlık" hep 1 etiketli sınıftır. `adlar`, 0 ve 1 sınıflarının resimlerde görünen adlarıdır.
    """

    __slots__ = ("_X", "_ad", "_adlar", "_agirlik", "_tablo", "_y", "_yer")

    def __init__(self, X: Any, y: Any, adlar: tuple[str, str] = ("çoğunluk", "azınlık")) -> None:
        if np.ndim(X) != 2:
            raise ValueError(f"X'in biçimi {np.shape(X)}: satır ve sütunları olan bir tablo verin.")
        if np.shape(adlar) != (2,):
            raise ValueError(f'adlar={adlar!r} olamaz: ("sağlam", "arızalı") gibi iki ad verin.')
        self._X = pd.DataFrame(X).copy()
        siniflar, self._y = etiketler(y, len(self._X))
        if list(siniflar) != [0, 1]:
            raise ValueError(f"Etiketler {sirala(siniflar)}: aradığınız sınıfa 1, ötekine 0 verin.")
        dizinli = isinstance(X, pd.DataFrame) and isinstance(y, pd.Series)
        if dizinli and not y.index.equals(X.index) and set(y.index) == set(X.index):
            raise ValueError("X ile y'nin satırları farklı sırada: y yerine y.loc[X.index] verin.")
        self._agirlik = np.ones(len(self._y))
        self._ad, self._adlar = "bölünmemiş küme", (str(adlar[0]), str(adlar[1]))
        # Her satır hangi tablonun neresinden geldiğini hatırlar; sızıntı bununla anlaşılır.
        self._tablo, self._yer = uuid.uuid4().hex, np.arange(len(self._y))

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
        """Etiketi 1 olan satırların sayısı."""
        return int(self._y.sum())

    @property
    def cogunluk(self) -> int:
        """Etiketi 0 olan satırların sayısı."""
        return len(self) - self.azinlik

    def __len__(self) -> int:
        return len(self._y)

    def _al(self, satirlar: Any, ad: str | None = None) -> "Kume":
        """Verilen sıradaki satırlardan yeni bir küme kurar."""
        yeni, satirlar = copy.copy(self), np.asarray(satirlar)
        yeni._X, yeni._y = self._X.take(satirlar), self._y[satirlar]
        yeni._agirlik, yeni._yer = self._agirlik[satirlar], self._yer[satirlar]
        yeni._ad = ad or self._ad
        return yeni

    def __repr__(self) -> str:
        return (
            f"{self._ad.capitalize()}: {sayi(len(self))} satır, {self._X.shape[1]} öznitelik; "
            f"{self._adlar[1]} (1): {sayi(self.azinlik)}, "
            f"{self._adlar[0]} (0): {sayi(self.cogunluk)}"
        )

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        etiket = self.y.head().rename("etiket")
        agirlik = [self.agirlik.head().rename("ağırlık")] if (self._agirlik != 1).any() else []
        ilk = pd.concat([etiket, *agirlik, self._X.iloc[:5, :12]], axis=1)
        alt = f"{self!r}. Tabloda ilk {len(ilk)} satır"
        alt += " ve ilk 12 öznitelik var." if self._X.shape[1] > 12 else " var."
        return {"text/plain": duz_tablo(ilk, alt), "text/html": html_tablo(ilk, alt)}


def kume_olmali(kume: Kume) -> None:
    """Elimizdekinin boş olmayan bir küme olduğunu denetler."""
    if not isinstance(kume, Kume):
        raise ValueError(
            f"Bir Kume bekleniyordu, {type(kume).__name__} geldi. dz.bol'un verdiği üç kümeden "
            "birini ya da dz.Kume(X, y) verin."
        )
    if not len(kume):
        raise ValueError("Küme boş (0 satır): iki sınıftan da satırı olan bir küme verin.")


def bol(kume: Kume, tohum: int = BOLME_TOHUMU) -> tuple[Kume, Kume, Kume]:
    """Satırları karıştırıp eğitim (%60), doğrulama (%20) ve sınama (%20) kümelerine böler."""
    kume_olmali(kume)
    if kume._ad in AYRILMIS:
        raise ValueError(f"Bu bir {kume._ad}; yeniden bölünmez. Tablonun tamamını verin.")
    if (n := len(kume)) < 3:
        raise ValueError(f"{n} satır üç kümeye bölünemez: daha çok satırı olan bir küme verin.")
    sira = karistir(range(n), tam_sayi("tohum", tohum))
    egitim = kume._al(sira[: n * 6 // 10], "eğitim kümesi")
    dogrulama = kume._al(sira[n * 6 // 10 : n * 8 // 10], DOGRULAMA)
    return egitim, dogrulama, kume._al(sira[n * 8 // 10 :], SINAMA)
