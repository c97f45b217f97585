"""Bir satırın tutarları, başka satırların toplamı ya da ortalaması mı? Kararı `ozet` verir."""

import numpy as np
import pandas as pd

from .hucre import ayri_degerler, okunuslar, yazi
from .izgara import BAS
from .sayilar import BIRIM

YUVARLAMA = 0.001  # bir toplam, satırlarının toplamından bu oranda sapabilir
KUCUK = 20  # bundan küçük bir toplam rastlantıyla da tutar: 1 + 2 = 3
EN_AZ_SATIR = 9  # daha kısa bir sütun, rastlantıyla da gruplara bölünür


def _sayilar(hucreler: pd.Series) -> np.ndarray:
    """Sütunun sayıları, en çok hücreyi okuyan ondalık işaretiyle; öteki hücreler 0."""
    if hucreler.dtype.kind in "iuf":
        sayilar = hucreler.to_numpy(float, na_value=np.nan)
        return np.where(np.isfinite(sayilar), sayilar, 0)
    sira, ayri = ayri_degerler(hucreler)
    okunus = [okunuslar(BIRIM.sub("", yazi(hucre))) for hucre in ayri]
    iki_turlu = (np.array([*(o.get(isaret, 0) for o in okunus), 0.0]) for isaret in ".,")
    return max(iki_turlu, key=lambda s: (np.count_nonzero(s), abs(s).sum()))[sira]


def tutar_tablosu(hucreler: pd.DataFrame) -> np.ndarray:
    return np.reshape([_sayilar(sutun) for _, sutun in hucreler.items()], hucreler.shape[::-1]).T


def tutuyor(tutar: np.ndarray, toplam: np.ndarray) -> np.ndarray:
    return abs(toplam - tutar) < abs(tutar) * YUVARLAMA


def grup_satirlari(sutun: np.ndarray) -> list[int]:
    """Sütun baştan sona "bir toplam, altında onun satırları" diye gidiyorsa o toplamların yeri."""
    birikim = sutun.cumsum()
    gruplar: list[int] = []
    i = atlanan = 0  # iç içe gruplarda dıştakilerin satırları atlanır
    while i < len(sutun) and atlanan < 3:
        son = birikim.searchsorted(birikim[i] + sutun[i] * (1 + YUVARLAMA), "right") - 1
        if son > i and tutuyor(sutun[i], birikim[son] - birikim[i]):
            gruplar.append(i)
            i, atlanan = int(son) + 1, 0
        else:
            i, atlanan = i + 1, atlanan + 1
    if not gruplar or sutun[i:].any() or np.median(sutun[gruplar]) <= KUCUK:
        return []
    return gruplar if np.count_nonzero(sutun) >= 3 * len(gruplar) + EN_AZ_SATIR else []


class Toplayici:
    """Satırlar sırayla sorulur; kişi çıkmayanlar, `ayir` ile sonraki toplamlardan düşülür."""

    def __init__(self, tutarlar: np.ndarray, dolular: np.ndarray) -> None:
        self._tutarlar = tutarlar
        self._dolular = dolular
        self._birikim = np.stack([tutarlar, dolular], axis=1)  # her satıra dek toplam ve adet
        self._birikim.cumsum(axis=0, out=self._birikim)
        self._onceki = self._ayrilan = np.zeros_like(self._birikim[0])
        self._olagan = pd.DataFrame(abs(tutarlar[:BAS])).replace(0, np.nan).median().to_numpy()

    def _satir(self, i: int) -> np.ndarray:
        return np.stack([self._tutarlar[i], self._dolular[i]])

    def ayir(self, i: int) -> None:
        self._onceki = self._birikim[i]
        self._ayrilan = self._ayrilan + self._satir(i)

    def _kumeler(self, i: int) -> list[np.ndarray]:
        """Son özetten beri gelenler, üstündeki bütün kişiler ve tablonun bütün kişileri."""
        ustu, hepsi = self._birikim[[i, -1]] - self._satir(i)
        return [ustu - self._onceki, ustu - self._ayrilan, hepsi - self._ayrilan]

    def toplam_mi(self, i: int) -> tuple[bool, bool]:
        """Bütün tutarları birer toplam mı? Dörtte biri toplam, biri de olağandan çok büyük mü?"""
        tutar = self._tutarlar[i]
        tutan = tutuyor(tutar, np.array(self._kumeler(i))[:, 0]).any(axis=0)
        hepsi = (tutan | (tutar == 0)).all() and abs(tutar).sum() > KUCUK
        iri = (tutan & (abs(tutar) > 5 * self._olagan)).any()
        return hepsi, iri and 4 * tutan.sum() >= np.count_nonzero(tutar)

    def ortalama_mi(self, i: int, sonraki: int) -> bool:
        """Bütün tutarları birer ortalama mı? `sonraki` satıra dek altındakilere de bakılır."""
        tutar = self._tutarlar[i]
        altindakiler = self._birikim[sonraki - 1] - self._birikim[i]
        toplamlar, adetler = np.stack([*self._kumeler(i), altindakiler], axis=1)
        ortalamalar = toplamlar / np.where(adetler > 2, adetler, np.nan)
        yuvarlaklar = [ortalamalar.round(basamak) for basamak in (0, 1, 2)]
        yakin = tutuyor(tutar, ortalamalar) | (yuvarlaklar == tutar).any(axis=0)
        if np.count_nonzero(tutar) < 2 or not yakin[:, tutar != 0].all(axis=1).any():
            return False
        # Sıradan bir kişi de ortalamaya denk gelebilir; ama onun değerleri başkalarında da vardır.
        essiz = (self._tutarlar == tutar).sum(axis=0) == 1
        return (essiz & ((tutar % 1 > 0) | (abs(tutar) > KUCUK))).any()
