"""Ağacın tek kararı: bir düğümün satırları hangi soruyla ikiye ayrılmalı?"""

from typing import NamedTuple

import numpy as np
import pandas as pd

ESIT = 1e-12  # bundan küçük farklar yuvarlama hatasıdır, eşit sayılır
ONLUK = np.arange(10)
# Dokuz aday eşiğin solunda (YANLAR[0]) ve sağında (YANLAR[1]) kalan dilimler için 1.
YANLAR = np.array([ONLUK[:, None] < ONLUK[1:], ONLUK[:, None] >= ONLUK[1:]], dtype=float)


class Satirlar(NamedTuple):
    """Bir düğüme düşen satırlar. Değerler bir kez sıralanıp numaralanır; sonrası saymaktır."""

    y: np.ndarray
    agirlik: np.ndarray
    kod: np.ndarray  # her hücre için 2 × (değerinin `deger`'deki yeri) + satırın etiketi
    deger: np.ndarray  # bütün özniteliklerin sıralı ayrı değerleri, uç uca
    sinir: np.ndarray  # j. özniteliğin değerleri sinir[j] ile sinir[j + 1] arasındadır

    def sec(self, secilen: np.ndarray) -> "Satirlar":
        yer = secilen.nonzero()[0]
        y, agirlik, kod = self.y[yer], self.agirlik[yer], self.kod.take(yer, axis=0)
        if len(self.deger) > 10_000 + 4 * kod.size:  # değerlerin çoğu artık bu dalda yok
            return numarala(self.deger[kod // 2], y, agirlik)
        return Satirlar(y, agirlik, kod, self.deger, self.sinir)


def numarala(X: np.ndarray, y: np.ndarray, agirlik: np.ndarray) -> Satirlar:
    X = np.where(np.isnan(X), np.inf, X)  # eksik değer her değerden büyük sayılır
    siralar, degerler = zip(*(pd.factorize(sutun, sort=True) for sutun in X.T), strict=True)
    sinir = np.cumsum([0, *map(len, degerler)])
    kod = 2 * (np.column_stack(siralar) + sinir[:-1]) + y[:, None]
    return Satirlar(y, agirlik, kod, np.concatenate(degerler), sinir)


def _adaylar(s: Satirlar) -> tuple[np.ndarray, np.ndarray]:
    """Her özniteliği on dilime ayırır. Aday eşikleri ve iki yanlarındaki toplamları verir."""
    kod, boy = s.kod.ravel(), 2 * len(s.deger)
    adet = np.bincount(kod, minlength=boy)
    toplam = np.empty((3, len(s.deger)))  # değer başına: satır, çoğunluk ve azınlık ağırlığı
    toplam[0] = adet = adet[::2] + adet[1::2]
    toplam[1:] = np.bincount(kod, s.agirlik.repeat(s.kod.shape[1]), boy).reshape(-1, 2).T
    olanlar = (adet > 0).nonzero()[0]
    ilk = olanlar.searchsorted(s.sinir)[:, None]
    baslar = olanlar[ilk[:-1] + ONLUK * (ilk[1:] - ilk[:-1]) // 10].ravel()
    dilimler = np.add.reduceat(toplam, baslar, axis=1)
    dilimler[:, (baslar[:-1] == baslar[1:]).nonzero()[0]] = 0  # değer azsa bazı dilimler boştur
    return baslar.reshape(-1, 10)[:, 1:], (dilimler.reshape(3, 1, -1, 10) @ YANLAR).reshape(
        3, 2, -1
    )


def en_iyi_bolme(s: Satirlar, en_az_satir: int) -> tuple[int, int] | None:
    """Safsızlığı en çok azaltan bölme: (öznitelik, eşiğin `deger`'deki yeri). Yoksa None."""
    esikler, yanlar = _adaylar(s)
    satir, azinlik, agirlik = yanlar[0], yanlar[2], yanlar[1] + yanlar[2]  # her biri [sol, sağ]
    toplam = agirlik.item(0, 0) + agirlik.item(1, 0)
    dugum_p = (azinlik.item(0, 0) + azinlik.item(1, 0)) / toplam
    p = azinlik / (agirlik + 1e-300)  # boş yanda 0 / 0 olmasın
    safsizlik = 2 * azinlik * (1 - p)  # ağırlık × 2p(1 − p)
    kazanc = 2 * dugum_p * (1 - dugum_p) - (safsizlik[0] + safsizlik[1]) / toplam
    kazanc[np.minimum(satir[0], satir[1]) < en_az_satir] = 0  # ağırlık değil, satır sayılır

    if (en_iyi := kazanc[kazanc.argmax()]) <= 1e-9:
        return None
    # Eşit kazançlarda hafif yanı en hafif olan, sonra ilk öznitelik, sonra küçük eşik kazanır.
    esitler = (kazanc >= en_iyi - ESIT).nonzero()[0]
    if len(esitler) > 1:
        hafif = np.minimum(agirlik[0], agirlik[1])[esitler]
        esitler = esitler[hafif <= hafif.min() + ESIT * toplam]
    oznitelik, j = divmod(int(esitler[0]), 9)
    return oznitelik, int(esikler[oznitelik, j])
