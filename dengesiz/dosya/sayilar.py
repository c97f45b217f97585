"""Yazıyla gelen sayılar: birimler, binlik ve ondalık işaretleri."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..destek.bicim import sirala
from ..destek.ileti import Hata
from .hucre import BASTAKI_SIFIR, EKSIK, anahtar, ayri_degerler, okunuslar, yazi
from .istek import EN_COK_ONERI, Istek
from .tarih import TARIHE_DONMUS, tarihe_benziyor

# Windows-1254'te ₺ yoktur; Excel onun yerine soru işareti yazar.
_BIRIM = r"(?i:[%₺$€£?]|tl|try|usd|eur|kg|km|cm|lt|kwh|m[23²³])"
BIRIM = re.compile(rf"(?:^|(?<=^-)){_BIRIM} ?| ?{_BIRIM}$")
ALAN_VE_HACIM = re.compile(r"m[23²³]$", re.IGNORECASE)
AYNI_BIRIM = {"₺": "tl", "?": "tl", "try": "tl", "$": "usd", "€": "eur"}


class Ikircik(NamedTuple):
    """Binlik mi ondalık mı olduğu kendi yazılışından anlaşılmayan bir sütun."""

    yer: str  # iki türlü okunan ilk hücre
    isaret: str  # o hücrede yazan: nokta ya da virgül
    okunuslar: dict[str, np.ndarray]  # her ondalık işareti için değerler
    isaretli: np.ndarray  # hangi hücreler iki türlü okunuyor?
    hepsi_isaretli: bool  # "1.289" ile "850" yan yana değil mi?

    @property
    def oteki(self) -> str:
        """`isaret` binlik ayırıcıysa ondalık işareti budur."""
        return "," if self.isaret == "." else "."


@dataclass
class Sayilar:
    degerler: np.ndarray
    birim: str = ""
    yalin: bool = True  # yazıda, sayıya çevrilince kaybolan bir şey yok mu?
    ondalik: str = ""  # sütunun kendi yazılışından kesinleşen işaret
    ikircik: Ikircik | None = None


class SayiDegil(Hata):
    """Sayıların arasında yazılar var. Çare, böyle sütunların hepsi için bir kez söylenir."""

    def __init__(self, yer: str, ad: str, yazilar: list[str]) -> None:
        otekiler = f" (ötekiler: {sirala(yazilar[1:], 5)})" if yazilar[1:] else ""
        super().__init__(f"{yer} sayı değil{otekiler}.")
        self.ad = ad
        self.yazilar = yazilar


def hatalari_birlestir(hatalar: list[Hata], istek: Istek | None) -> Hata:
    """Bütün sütunların hatalarını tek iletide söyler. Yeni bir dosyaya bu ayarlar verilmez."""
    bozuklar = [hata for hata in hatalar if isinstance(hata, SayiDegil)]
    satirlar = [str(hata) for hata in hatalar if hata not in bozuklar] + list(map(str, bozuklar))
    if bozuklar and istek:
        adlar = [hata.ad for hata in bozuklar]
        yazilar = [f"{hata.ad}={metin}" for hata in bozuklar for metin in hata.yazilar]
        careler = [f"kategoriyse {istek.oneri('metin', adlar)}"]
        if len(set(yazilar)) <= EN_COK_ONERI:
            careler.append(f"bu değerler eksik demekse {istek.oneri('eksik', yazilar)}")
        careler.append(f"sütun gereksizse {istek.oneri('haric', adlar)}")
        satirlar.append(f"Sütun bir {', '.join(careler)} verin. Yazım yanlışıysa dosyada düzeltin.")
    elif bozuklar:
        satirlar.append("Eğitimde burada sayılar vardı. Değeri düzeltin ya da hücreyi boş bırakın.")
    return Hata("\n".join(satirlar))


def birim_anahtari(birim: str) -> str:
    return AYNI_BIRIM.get(anahtar(birim), anahtar(birim))


def sayiya_benziyor(metin: str) -> bool:
    return not metin.isalpha() and bool(okunuslar(BIRIM.sub("", metin)))


class YaziliSutun:
    """Bir sütunun ayrı değerleri. Her yazılış, kaç hücrede geçerse geçsin bir kez çözülür."""

    def __init__(self, ad: str, hucreler: pd.Series, eksik: set[str], birim: str = "") -> None:
        """`birim`, sütunun eğitimden bilinen birimidir; birkaç hücrede yazması yeter."""
        self._ad = ad
        self._hucreler = hucreler
        self._bilinen_birim = birim_anahtari(birim)
        eksik = EKSIK | eksik | {"none"}
        self._sira, ayri = ayri_degerler(hucreler)
        self._ayri = [h if isinstance(h, int | float) else str(h) for h in ayri]
        yazilar = {i: yazi(h) for i, h in enumerate(self._ayri) if isinstance(h, str)}
        self._yazilar = {i: metin for i, metin in yazilar.items() if anahtar(metin) not in eksik}

    def _yer(self, secim: np.ndarray) -> str:
        no = self._hucreler.index[secim.argmax()]
        return f'"{self._ad}" sütunu, {no}. satır: "{yazi(self._hucreler.iloc[secim.argmax()])}"'

    def _birim(self) -> str:
        """Hücrelerin çoğunda yazan birim. Yüzde işareti hepsinde olmalı: 0,12 de %12 olabilir."""
        adetler = np.bincount(self._sira + 1)[1:]
        yazilislar: dict[str, str] = {}
        birimler: dict[int, str] = {}
        siklik: Counter[str] = Counter()
        for i, metin in self._yazilar.items():
            if (birim := "".join(BIRIM.findall(metin)).strip()) and sayiya_benziyor(metin):
                birimler[i] = birim_anahtari(birim)
                siklik[birimler[i]] += adetler[i]
                yazilislar.setdefault(birimler[i], birim)
        if len(siklik) > 1:
            (cok, _), (az, _) = siklik.most_common(2)
            aykiri = np.isin(self._sira, [i for i in birimler if birimler[i] == az])
            raise Hata(
                f'{self._yer(aykiri)}. Bu hücrenin birimi "{yazilislar[az]}", ötekilerinki '
                f'"{yazilislar[cok]}". Hepsini aynı birime çevirin.'
            )
        if not siklik:
            return ""
        sayilar = (i for i, hucre in enumerate(self._ayri) if not isinstance(hucre, str))
        yalinlar = {*sayilar, *(i for i, metin in self._yazilar.items() if okunuslar(metin))}
        yalin = sum(adetler[i] for i in yalinlar)
        birim = next(iter(yazilislar.values()))
        azinda = yalin > siklik.total() and self._bilinen_birim not in siklik
        if azinda or (yalin and birim == "%"):
            azlar = np.isin(self._sira, list(birimler if yalin > siklik.total() else yalinlar))
            raise Hata(
                f'{self._yer(azlar)}. "{birim}" {siklik.total()} hücrede yazıyor, {yalin} hücrede '
                "yazmıyor; aynı birimde olmayabilirler. Birimi hepsine yazın ya da hepsinden silin."
            )
        return birim

    def _okunuslar(self, birim: str) -> tuple[np.ndarray, np.ndarray]:
        """Her hücrenin noktalı ve virgüllü okunuşu; o işaretle okunamıyorsa sonsuz."""
        hazir = [np.nan if isinstance(hucre, str) else hucre for hucre in self._ayri]
        okunus = np.array([*hazir, np.nan], float)[:, None].repeat(2, axis=1)  # sonda boş hücre
        for i, metin in self._yazilar.items():
            sayilar = okunuslar(BIRIM.sub("", metin) if birim else metin)
            okunus[i] = sayilar.get(".", np.inf), sayilar.get(",", np.inf)
        nokta, virgul = okunus[self._sira].T
        if (bozuk := np.isinf(nokta) & np.isinf(virgul)).any():
            yazilar = list(map(yazi, self._hucreler[bozuk].unique()[: EN_COK_ONERI + 1]))
            if tarihe_benziyor(yazilar[0]):
                raise Hata(f"{self._yer(bozuk)} sayı değil. {TARIHE_DONMUS}")
            raise SayiDegil(self._yer(bozuk), self._ad, yazilar)
        return nokta, virgul

    def _yarim_cevrilmis_olmamali(self) -> None:
        """İngilizce Excel, Türkçe 1.200'ü 1,2 yapar; 1.250.000'i ise yazı olarak bırakır."""
        noktalilar = [i for i, metin in self._yazilar.items() if "." in metin and "," not in metin]
        if noktalilar and any(h % 1 for h in self._ayri if type(h) is float):
            raise Hata(
                f"{self._yer(np.isin(self._sira, noktalilar))} yazı olarak kalmış; Excel öteki "
                "hücrelerdeki binlik noktasını ondalık sanmış olabilir. Hücreleri düzeltin. "
                'Değerler doğruysa ondalik="," de verebilirsiniz.'
            )

    def oku(self, ondalik: str | None) -> Sayilar:
        birim = self._birim()
        nokta, virgul = self._okunuslar(birim)
        isaret = "," if np.isinf(nokta).sum() > np.isinf(virgul).sum() else "."
        farkli = (nokta != virgul) & ~np.isnan(nokta)
        kesin = np.isinf(nokta) | np.isinf(virgul)
        if ondalik and kesin.sum() <= farkli.sum() / 2:  # yanındaki enlem sütunu noktalı kalabilir
            isaret = ondalik
        degerler, oteki = (nokta, virgul) if isaret == "." else (virgul, nokta)
        if np.isinf(degerler).any():
            raise Hata(
                f'{self._yer(np.isinf(degerler))}, ondalık işareti "{isaret}" iken okunamıyor. '
                "Sütundaki sayıları aynı biçimde yazın"
                + (" ya da ondalik= değerini düzeltin." if ondalik else ".")
            )
        if ondalik is None and isaret == ",":
            self._yarim_cevrilmis_olmamali()
        yalin = not birim and not any(map(BASTAKI_SIFIR.match, self._yazilar.values()))
        kisa = not (abs(degerler) >= 1e15).any()  # bir float, 15 basamağı eksiksiz tutar
        sayilar = Sayilar(degerler, birim, yalin and kisa)
        if np.isinf(oteki).any():
            sayilar.ondalik = isaret
        elif ondalik is None and farkli.any():
            yazan = "." if abs(nokta[farkli][0]) < abs(virgul[farkli][0]) else ","
            hepsi = bool((farkli | np.isnan(nokta)).all())
            ikisi = {".": nokta, ",": virgul}
            sayilar.ikircik = Ikircik(self._yer(farkli), yazan, ikisi, farkli, hepsi)
        return sayilar
