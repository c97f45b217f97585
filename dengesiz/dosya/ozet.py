"""Kişi olmayan satırlar: tablonun altındaki notlar ve, nerede olursa olsun, toplamlar."""

import re
from collections import Counter
from itertools import compress

import numpy as np
import pandas as pd

from ..destek.kisi import kisi_adi_mi
from .hucre import BASTAKI_SIFIR, EKSIK, anahtar, ayri_degerler, okunuslar, yazi
from .izgara import BAS, Izgara
from .sayilar import BIRIM, sayiya_benziyor

ORNEK = 20  # bir sütunun ne tuttuğuna bu kadar hücreye bakılarak karar verilir
EN_COK_ADSIZ = 1000  # daha çoğu ara toplam değil, eksik değerdir
YUVARLAMA = 0.001  # bir toplam, satırlarının toplamından bu oranda sapabilir
TOPLAM = re.compile(r"((genel|ara)?toplam|(grand|sub)total):?")
OZET = re.compile(
    rf"{TOPLAM.pattern}|(total|sum|ortalama|average|mean|medyan|std\.?(sapma)?"
    r"|min|ma(x|ks)|en(az|çok|küçük|büyük)):?"
)
TOPLAMLI = re.compile(r"^(?:genel ?)?(?:toplam|total)\b|(?:toplam[ıi]?|total)\W*$", re.IGNORECASE)


def _sayilar(hucreler: pd.Series) -> np.ndarray:
    """Sütunun sayıları, en çok hücreyi okuyan ondalık işaretiyle; öteki hücreler 0."""
    if hucreler.dtype.kind in "iuf":
        sayilar = hucreler.to_numpy(float, na_value=np.nan)
        return np.where(np.isfinite(sayilar), sayilar, 0)
    sira, ayri = ayri_degerler(hucreler)
    okunus = [okunuslar(BIRIM.sub("", yazi(hucre))) for hucre in ayri]
    iki_turlu = (np.array([*(o.get(isaret, 0) for o in okunus), 0.0]) for isaret in ".,")
    return max(iki_turlu, key=lambda s: (np.count_nonzero(s), abs(s).sum()))[sira]


def _toplam_diyenler(hucreler: pd.DataFrame) -> dict[int, str]:
    """İçinde "Mesken Toplamı" ya da "Total Gıda" gibi bir yazı olan satırlar ve o yazılar."""
    satirlar: dict[int, str] = {}
    for sutun in (sutun for _, sutun in hucreler.items() if sutun.dtype.kind == "O"):
        degerler = sutun.cat.categories if sutun.dtype == "category" else sutun
        if re.search("toplam|total", " ".join(map(str, degerler.tolist())).lower()):
            satirlar |= {i: h for i, h in enumerate(map(str, sutun)) if TOPLAMLI.search(h.strip())}
    return satirlar


class Ozetler:
    """`kesin` olanlar kişi değildir; `kuskulu` olanların ne olduğu dosyadan anlaşılmaz."""

    def __init__(self, izgara: Izgara, etiketli: np.ndarray) -> None:
        self._hucreler = izgara.hucreler
        self.kesin = np.zeros(len(etiketli), bool)
        self.kuskulu = np.zeros(len(etiketli), bool)
        bas = izgara.hucreler.iloc[:BAS, : len(izgara.adlar)].to_numpy(object)
        if not len(bas := bas[pd.notna(bas).any(axis=1)]):
            return
        self._sutunlari_tani(bas, izgara.adlar)
        kisa = izgara.alanlar < len(list(filter(None, izgara.adlar)))
        self._olagan_doluluk = np.median(pd.notna(bas).sum(axis=1))
        son = self._notlari_bul(etiketli, kisa)
        son = np.flatnonzero(self.kuskulu).max(initial=son - 1) + 1  # kuşkulusu toplam çıkabilir
        if son > 1:
            self._toplamlari_bul(izgara.hucreler.iloc[:son])

    def _sutunlari_tani(self, bas: np.ndarray, adlar: list[str]) -> None:
        self._sayililar: list[int] = []
        self._tutarlar: list[int] = []  # toplanabilenler
        self._yazilar: list[int] = []  # kişiyi adlandıran ya da betimleyenler
        kimlikler = []
        for j, ad in enumerate(adlar):
            dolular = bas[pd.notna(bas[:, j]), j]
            if not (ornek := list(map(yazi, dolular[:ORNEK]))):
                continue
            numara = kisi_adi_mi(ad) or all(map(BASTAKI_SIFIR.match, ornek))
            if sayili := 2 * sum(map(sayiya_benziyor, ornek)) >= len(ornek):
                self._sayililar.append(j)
            if sayili and not numara:
                self._tutarlar.append(j)
            elif 2 * len(dolular) > len(bas):
                self._yazilar.append(j)
                if numara or 2 * len(set(ornek)) > len(ornek):
                    kimlikler.append(j)
        self._kimlikler = kimlikler or self._yazilar or [0]

    def _notlari_bul(self, etiketli: np.ndarray, kisa: np.ndarray) -> int:
        """Alttan yukarı, ilk kişiye dek çıkar; tablonun bittiği yeri verir."""
        for i in reversed(range(len(etiketli))[-BAS:]):
            dolu = {j: yazi(h) for j, h in self._hucreler.iloc[i].dropna().items() if yazi(h)}
            if not dolu:
                continue
            j, ilk = next(iter(dolu.items()))
            sayilar = [k for k, hucre in dolu.items() if sayiya_benziyor(hucre)]
            yabanci = (j in self._sayililar and j not in sayilar) or ilk.endswith(":")
            seyrek = not etiketli[i] and (len(dolu) <= self._olagan_doluluk / 2 or kisa[i])
            ozet = OZET.fullmatch(anahtar(ilk))
            if yabanci:
                self.kesin[i] = seyrek or bool(ozet or TOPLAMLI.search(ilk))
            elif (seyrek or ozet) and (self._hucreler[j] == ilk).sum() > 1:
                return i + 1  # sütununda yinelenen bir değer, not değil kategoridir
            elif ozet and not dolu.keys() & set(self._yazilar) - {j}:
                self.kesin[i] = True
            else:
                self.kesin[i] = seyrek and len(dolu) == 1 and not sayilar
            kisi = len(dolu) > 1 and not kisa[i] and (j in sayilar or len(sayilar) > 1)
            imza = yabanci and not (etiketli[i] or sayilar or anahtar(ilk) in EKSIK)
            if not self.kesin[i] and (kisi or not (seyrek or imza)):
                return i + 1
            self.kuskulu[i] = not self.kesin[i]
        return max(0, len(etiketli) - BAS)

    def _tutar_tablosu(self, hucreler: pd.DataFrame) -> np.ndarray:
        sutunlar = [_sayilar(hucreler[j]) for j in self._tutarlar]
        return np.reshape(sutunlar, (len(sutunlar), len(hucreler))).T

    def _adaylar(self, hucreler: pd.DataFrame) -> list[int]:
        """Kimliği ya da ilk hücresi boş satırlar; tutarları çok büyükse ilk ve son satır da."""
        bos = {j: hucreler[j].isna().to_numpy() for j in {0, *self._kimlikler}}
        adsiz = bos[0] | np.all([bos[j] for j in self._kimlikler], axis=0)
        uclar = [0, len(hucreler) - 1]
        ornek = abs(self._tutar_tablosu(hucreler.take([*uclar, *range(1, uclar[1])[:ORNEK]])))
        buyuk = (ornek[:2] > ornek.sum(axis=0) / 3).any(axis=1)
        return [*np.flatnonzero(adsiz)[:EN_COK_ADSIZ].tolist(), *compress(uclar, buyuk)]

    def _kategorileri_ele(self, sozcukler: dict[int, str], tutarlar: np.ndarray) -> dict[int, str]:
        """Toplam olmayan, eksiksiz birkaç satırda geçen yazı ("Total Loss") bir kategoridir."""
        yerler = sorted(sozcukler)
        kendisi = tutarlar[yerler]
        ustundekiler = np.diff(tutarlar.cumsum(axis=0)[yerler], axis=0, prepend=0) - kendisi
        toplam = (abs(ustundekiler - kendisi) < abs(kendisi) * YUVARLAMA).any(axis=1)
        eksiksiz = self._hucreler.take(yerler).count(axis=1).to_numpy() >= self._olagan_doluluk
        kisiler = Counter(sozcukler[i] for i in compress(yerler, eksiksiz & ~toplam))
        return {i: sozcuk for i, sozcuk in sozcukler.items() if kisiler[sozcuk] < 3}

    def _toplamlari_bul(self, hucreler: pd.DataFrame) -> None:
        """Üç kanıtın ikisi yeter; biri, kimliği olmayan bir satırı kuşkulu yapar.

        Satır "toplam" der; bütün tutarları, üstündeki satırların (en üstteyse altındakilerin)
        toplamıdır; böyle bir tutarı, olağan bir değerin kat kat üstündedir.
        """
        if sozcukler := _toplam_diyenler(hucreler):
            sozcukler = self._kategorileri_ele(sozcukler, self._tutar_tablosu(hucreler))
        if not (adaylar := sorted({*sozcukler, *self._adaylar(hucreler)})):
            return
        kimlik_sayilari = hucreler[self._kimlikler].take(adaylar).count(axis=1)
        bosluklar = hucreler[self._yazilar or [0]].take(adaylar).isna().any(axis=1)
        tutarlar = self._tutar_tablosu(hucreler)
        olagan = pd.DataFrame(abs(tutarlar[:BAS])).replace(0, np.nan).median().to_numpy()
        birikim = tutarlar.cumsum(axis=0)
        onceki = atilan = np.zeros(len(self._tutarlar))  # son toplama dek birikenler; toplamlar
        for i, kimlik_sayisi, bosluk in zip(adaylar, kimlik_sayilari, bosluklar, strict=True):
            dolu = tutarlar[i] != 0
            otekiler = birikim[i or -1] - tutarlar[i]
            farklar = abs(otekiler - np.array([onceki, atilan]) - tutarlar[i])
            tutan = dolu & (farklar.min(axis=0) <= abs(tutarlar[i]) * YUVARLAMA)
            buyuk = 4 * tutan.sum() >= dolu.sum() and (abs(tutarlar[i]) > 5 * olagan)[tutan].any()
            hepsi = tutan[dolu].all() and abs(tutarlar[i]).sum() > 20  # 1 + 2 = 3 rastlantıdır
            kanit = sum([i in sozcukler, hepsi, buyuk])
            adsiz = kimlik_sayisi <= (i in sozcukler)
            yalniz_toplam = i in sozcukler and TOPLAM.fullmatch(anahtar(sozcukler[i]))
            toplamin_altinda = i > 0 and self.kesin[i - 1] and dolu.any()
            if kanit >= 2:
                self.kesin[i], self.kuskulu[i] = True, False
            elif buyuk or (adsiz and (yalniz_toplam or (bosluk and (kanit or toplamin_altinda)))):
                self.kuskulu[i] = not self.kesin[i]
            else:
                continue
            onceki = birikim[i]
            atilan = atilan + tutarlar[i]
