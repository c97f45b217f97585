"""Ağacın hızlı sayımı: bütün aday soruların iki yanına düşen satırlar ve ağırlıklar.

Değerler bir kez sıralanıp numaralanır; sonrası yalnız saymaktır.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

ONLUK = np.arange(10)
# On dilimden hangileri, dokuz aday eşiğin solunda (YANLAR[0]) ve sağında (YANLAR[1]) kalır?
YANLAR = np.array([ONLUK[:, None] < ONLUK[1:], ONLUK[:, None] >= ONLUK[1:]], dtype=float)


@dataclass(slots=True)
class Toplam:
    """Bir grup satırın toplamları. Her alan bir sayı ya da aday soru başına bir sayıdır."""

    satir: Any
    agirlik: Any
    azinlik_agirligi: Any


@dataclass(slots=True)
class Soru:
    """Bu özniteliğin değeri eşikten küçük mü?"""

    oznitelik: int
    esik: float

    def yaz(self, adlar: list[str]) -> str:
        if self.esik == np.inf:
            return f"{adlar[self.oznitelik]} dolu"
        return f"{adlar[self.oznitelik]} < " + f"{self.esik:.15g}".replace(".", ",")


@dataclass(slots=True)
class Sorular:
    """Aday sorular, öznitelik başına dokuz tane. Bir `Soru` yalnız istenince kurulur."""

    yerler: np.ndarray  # her özniteliğin on diliminin, `deger`'de başladığı yerler
    deger: np.ndarray

    def __getitem__(self, no: int) -> Soru:
        oznitelik, dilim = divmod(int(no), 9)
        return Soru(oznitelik, self.deger.item(self.yerler[10 * oznitelik + dilim + 1]))


class Satirlar:
    """Bir düğüme düşen satırlar."""

    def __init__(
        self, y: np.ndarray, agirlik: np.ndarray, kod: np.ndarray, deger: np.ndarray, sinir: Any
    ) -> None:
        self._y = y
        self._agirlik = agirlik
        self._kod = kod  # her hücre için 2 × (değerinin `deger`'deki yeri) + satırın etiketi
        self._deger = deger  # bütün özniteliklerin sıralı ayrı değerleri, uç uca
        self._sinir = sinir  # j. özniteliğin değerleri sinir[j] ile sinir[j + 1] arasındadır
        cogunluk, azinlik = np.bincount(y, agirlik, 2).tolist()
        self.toplam = Toplam(len(y), cogunluk + azinlik, azinlik)
        self.azinlik = int(np.count_nonzero(y))

    @classmethod
    def numarala(cls, X: np.ndarray, y: np.ndarray, agirlik: np.ndarray) -> Self:
        X = np.where(np.isnan(X), np.inf, X)  # eksik değer her değerden büyük sayılır
        degerler = [np.unique(sutun) for sutun in X.T]
        siralar = list(map(np.searchsorted, degerler, X.T))
        sinir = np.cumsum([0, *map(len, degerler)])
        kod = 2 * (np.column_stack(siralar) + sinir[:-1]) + y[:, None]
        return cls(y, agirlik, kod, np.concatenate(degerler), sinir)

    def aday_sorular(self) -> tuple[Sorular, Toplam, Toplam]:
        """Her özniteliği on dilime ayırır; aday soruları ve iki yanın toplamlarını verir."""
        kod = self._kod.ravel()
        boy = 2 * len(self._deger)
        adet = np.bincount(kod, minlength=boy)
        agirlik = np.bincount(kod, self._agirlik.repeat(self._kod.shape[1]), boy)
        toplam = np.empty((3, len(self._deger)))  # değer başına: satır, çoğunluk, azınlık
        toplam[0] = adet = adet[::2] + adet[1::2]
        toplam[1:] = agirlik.reshape(-1, 2).T
        olanlar = (adet > 0).nonzero()[0]
        ilk = olanlar.searchsorted(self._sinir)[:, None]
        baslar = olanlar[ilk[:-1] + ONLUK * (ilk[1:] - ilk[:-1]) // 10].ravel()
        dilimler = np.add.reduceat(toplam, baslar, axis=1)
        dilimler[:, (baslar[:-1] == baslar[1:]).nonzero()[0]] = 0  # değer azsa bazıları boştur
        dilimler[1] += dilimler[2] + 1e-300  # iki sınıfın toplamı; boş yanda 0 / 0 olmasın
        yan = (dilimler.reshape(-1, 10) @ YANLAR).reshape(6, -1)
        return Sorular(baslar, self._deger), Toplam(*yan[:3]), Toplam(*yan[3:])

    def ayir(self, soru: Soru) -> tuple[Self, Self]:
        """Soruya evet ve hayır diyen satırlar."""
        evet = self._deger.take(self._kod[:, soru.oznitelik] >> 1) < soru.esik
        return self._sec(evet), self._sec(~evet)

    def _sec(self, secilen: np.ndarray) -> Self:
        yer = secilen.nonzero()[0]
        y = self._y[yer]
        agirlik = self._agirlik[yer]
        kod = self._kod.take(yer, axis=0)
        if len(self._deger) > 10_000 + 4 * kod.size:  # değerlerin çoğu artık bu dalda yok
            return self.numarala(self._deger[kod // 2], y, agirlik)
        return type(self)(y, agirlik, kod, self._deger, self._sinir)
