"""Bir satırın kişi olmadığını düşündüren kanıtlar. Kararı `ozet` verir."""

import re
from collections import Counter
from enum import Enum, auto
from itertools import compress, takewhile

import numpy as np
import pandas as pd

from ..destek.kisi import kisi_sutunu
from .hucre import BASTAKI_SIFIR, EKSIK, anahtar, yazi
from .izgara import BAS, Izgara
from .sayilar import sayiya_benziyor
from .toplam import tutar_tablosu, tutuyor

ORNEK = 20  # bir sütunun ne tuttuğuna bu kadar hücreye bakılarak karar verilir
EN_COK_ADSIZ = 1000  # daha çoğu ara toplam değil, eksik değerdir
KOK = "toplam|total|ortalama|average|medyan"
SOZCUK = re.compile(rf"(?i)^(genel ?)?({KOK})\b|({KOK})(s?[ıi])?\W*$|^(sum|mean|min|max|maks):?$")
OZET_ADI = re.compile(  # kimsenin adı olamayanlar
    r"((genel|ara)?toplam|(grand|sub)total|.*ortalama(si)?|average|medyan|std\.?(sapma)?"
    r"|en(az|çok|küçük|büyük)):?"
)


class Kanit(Enum):
    SOZCUK = auto()  # "Mesken Toplamı", "Ortalama" ya da "Max" diyor; "Total Gıda" da der
    HESAP = auto()  # bütün tutarları, başka satırların toplamı ya da ortalaması
    IRI_TOPLAM = auto()  # bir tutarı, birçok satırın ya da bir grubun toplamı
    ADSIZ = auto()  # kimseyi adlandırmıyor
    YABANCI = auto()  # sayıların ya da kodların sütununda bir sözle, ya da "Not:" gibi başlıyor
    SEYREK = auto()  # tablonun altında duruyor; etiketi yok, az hücresi dolu ve pek sayısı yok
    AYRI = auto()  # üstündeki satır atlanıyor ya da (tablonun sonunda) boş

    @classmethod
    def olanlar(cls, **kanitlar: object) -> set["Kanit"]:
        return {cls[ad] for ad, var in kanitlar.items() if var}


def _soz(metin: str) -> bool:
    """Bir sayı ya da kod olamaz mı? "mesken" ve "Sayfa 1" sözdür; "12 TL" ve "A-1023" değildir."""
    sozcuk = any(len(parca) > 2 and not re.search(r"\d", parca) for parca in metin.split())
    return sozcuk and anahtar(metin) not in EKSIK and not sayiya_benziyor(metin)


class Tablo:
    """Sütunların ne tuttuğu ilk satırlardan öğrenilir; her satır bununla karşılaştırılır."""

    def __init__(self, izgara: Izgara, etiketli: np.ndarray) -> None:
        self._hucreler = izgara.hucreler
        self._etiketli = etiketli
        self._kisa = izgara.alanlar < len(list(filter(None, izgara.adlar)))
        self.dolu = izgara.hucreler.notna().to_numpy()
        self._satirlar = np.flatnonzero(self.dolu.any(axis=1))  # boş olmayanlar
        self._bas = self._al(self._satirlar[:BAS])
        self._olagan_doluluk = np.median(pd.notna(self._bas).sum(axis=1))
        self._sutunlari_tani(izgara.adlar)
        self._sozcukler = self._sozcukleri_bul()
        self._alttakiler = self._alttakileri_bul()
        self._adsizlar = self._adsizlari_bul()
        sonlar = self._satirlar[-10:]
        aralar = np.diff(izgara.hucreler.index[sonlar] if izgara.sayfa else sonlar) > 1
        self.kopuklar = sonlar[1:][aralar & ~aralar.all()]  # son satırlardan, üstü boş olanlar
        self._uclar = self._satirlar.take([0, -1 - len(self._alttakiler)], mode="wrap").tolist()

    def _al(self, yerler: np.ndarray | list[int]) -> np.ndarray:
        return self._hucreler.take(yerler).to_numpy(object)

    def _sutunlari_tani(self, adlar: list[str]) -> None:
        self._rakamlilar: list[int] = []  # sayılar ya da kodlar
        self.tutarlar: list[int] = []  # toplanabilenler
        self._yazilar: list[int] = []  # kişiyi adlandıran ya da betimleyenler
        self._kimlikler: list[int] = []  # kişiyi adlandıranlar
        for j, ad in enumerate(adlar):
            dolular = self._bas[pd.notna(self._bas[:, j]), j]
            if not (ornek := list(map(yazi, dolular[:ORNEK]))):
                continue
            numara = kisi_sutunu(ad, pd.Series(dolular)) or all(map(BASTAKI_SIFIR.match, ornek))
            if 2 * sum(bool(re.search(r"\d", h)) and not _soz(h) for h in ornek) >= len(ornek):
                self._rakamlilar.append(j)
            if 2 * sum(map(sayiya_benziyor, ornek)) >= len(ornek) and not numara:
                self.tutarlar.append(j)
            elif 2 * len(dolular) > len(self._bas):
                self._yazilar.append(j)
                if numara or 2 * len(set(ornek)) > len(ornek):
                    self._kimlikler.append(j)
        self._adlandiranlar = self._kimlikler or self._yazilar or [0]

    def _sozcukleri_bul(self) -> dict[int, tuple[int, str]]:
        """İçinde "toplam" ya da "ortalama" geçen satırlar; yazının sütunu ve kendisi."""
        satirlar: dict[int, tuple[int, str]] = {}
        for j, sutun in ((j, s) for j, s in self._hucreler.items() if s.dtype.kind == "O"):
            degerler = sutun.cat.categories if sutun.dtype == "category" else sutun
            if re.search(KOK, " ".join(map(str, degerler.tolist())).lower()):
                yazilar = enumerate(map(str, sutun))
                satirlar |= {i: (j, yazi(h)) for i, h in yazilar if SOZCUK.search(h.strip())}
        return satirlar

    def _alttakileri_bul(self) -> set[int]:
        """Alttan yukarı, sıradan ilk satıra dek."""
        sira_disi = {Kanit.SOZCUK, Kanit.SEYREK, Kanit.YABANCI}
        sonlar = self._satirlar[::-1][:BAS].tolist()
        return set(takewhile(lambda i: self._oku(i, self._al([i])[0], set()) & sira_disi, sonlar))

    def _adsizlari_bul(self) -> set[int]:
        """Kimliği ya da ilk hücresi boş satırlar; ilk satırlarda, sayı yerine söz olanlar da."""
        adsiz = (~self.dolu[:, 0] | ~self.dolu[:, self._adlandiranlar].any(axis=1))[self._satirlar]
        for j in {0, *self._kimlikler} & set(self._rakamlilar):
            adsiz[:BAS] |= [_soz(yazi(hucre)) for hucre in self._bas[:, j]]
        return set(self._satirlar[adsiz][:EN_COK_ADSIZ].tolist())

    def goze_batan_var(self) -> bool:
        """Sıra dışı bir satır var mı, ya da uçtaki bir satırın tutarı ötekilerden çok mu büyük?"""
        ornek = self._hucreler.take([*self._uclar, *self._satirlar[1:ORNEK]])
        tutarlar = abs(tutar_tablosu(ornek[self.tutarlar]))
        iri = (tutarlar[:2] > tutarlar.sum(axis=0) / 4).any()
        return bool(iri or self._sozcukler or self._alttakiler or self._adsizlar)

    def _kategoriler(self, tutarlar: np.ndarray) -> set[str]:
        """Toplam olmayan, eksiksiz birkaç satırda geçen yazı ("Total Loss") bir kategoridir."""
        yerler = sorted(self._sozcukler)
        kendisi = tutarlar[yerler]
        ustundekiler = np.diff(tutarlar.cumsum(axis=0)[yerler], axis=0, prepend=0) - kendisi
        toplam = tutuyor(kendisi, ustundekiler).any(axis=1)
        eksiksiz = self.dolu[yerler].sum(axis=1) >= self._olagan_doluluk
        adetler = Counter(self._sozcukler[i] for i in compress(yerler, eksiksiz & ~toplam))
        return {s for (j, s), adet in adetler.items() if adet > 2 and j not in self._kimlikler}

    def adaylar(self, gruplar: set[int], tutarlar: np.ndarray) -> dict[int, set[Kanit]]:
        """Kişi olmayabilecek satırlar, sırayla; hücrelerinden görülen kanıtlarla."""
        kategoriler = self._kategoriler(tutarlar)
        sozcukluler = (i for i, (_, sozcuk) in self._sozcukler.items() if sozcuk not in kategoriler)
        yerler = sorted({*gruplar, *sozcukluler, *self._uclar, *self._adsizlar, *self._alttakiler})
        return {
            i: self._oku(i, satir, kategoriler, altta=i in self._alttakiler)
            for i, satir in zip(yerler, self._al(yerler), strict=True)
        }

    def _oku(
        self, i: int, satir: np.ndarray, kategoriler: set[str], altta: bool = True
    ) -> set[Kanit]:
        """Satırın, yalnız kendi hücrelerinden görülen kanıtları."""
        dolu = {j: metin for j, metin in enumerate(map(yazi, satir)) if metin}
        j, ilk = next(iter(dolu.items()), (0, ""))
        sayilar = {k for k, hucre in dolu.items() if sayiya_benziyor(hucre)}
        yazilar = {k: h for k, h in dolu.items() if k not in sayilar and h not in kategoriler}
        ozet_adlari = {k for k, hucre in yazilar.items() if OZET_ADI.fullmatch(anahtar(hucre))}
        sozcukler = ozet_adlari | {k for k, hucre in yazilar.items() if SOZCUK.search(hucre)}
        yabanci = j in self._rakamlilar and _soz(ilk)
        bosluklu = not dolu.keys() >= set(self._yazilar)
        adlar = dolu.keys() - (sozcukler if bosluklu else ozet_adlari)
        if yabanci and j in self._kimlikler:
            adlar = adlar - {j} if sayilar else set()
        yinelenen = j in yazilar and not yabanci and sum(self._bas[:, j].astype(str) == ilk) > 1
        sayili = len(dolu) > 1 and not self._kisa[i] and (j in sayilar or len(sayilar) > 1)
        az = len(dolu) <= self._olagan_doluluk / 2 or self._kisa[i]
        seyrek = altta and az and not (self._etiketli[i] or sayili or yinelenen)
        return Kanit.olanlar(
            SOZCUK=sozcukler,
            ADSIZ=adlar.isdisjoint(self._adlandiranlar),
            YABANCI=yabanci or (seyrek and re.search(":( |$)", ilk)),
            SEYREK=seyrek,
        )
