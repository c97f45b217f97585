"""Yazıyla gelen sayılar: birimler, binlik ve ondalık işaretleri."""

import re
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from ..destek.bicim import sirala
from ..destek.ileti import Hata
from .hucre import BASTAKI_SIFIR, EKSIK, anahtar, ayri_degerler, okunuslar, yazi
from .istek import EN_COK_ONERI
from .izgara import BAS
from .tarih import TARIHE_DONMUS, tarihe_benziyor

# Windows-1254'te ₺ yoktur; Excel onun yerine soru işareti yazar.
_BIRIM = r"(?i:[%₺$€£?]|tl|try|usd|eur|kg|km|cm|lt|kwh|m[23²³])"
BIRIM = re.compile(rf"(?:^|(?<=^-)){_BIRIM} ?| ?{_BIRIM}$")
AYNI_BIRIM = {"₺": "tl", "?": "tl", "try": "tl", "$": "usd", "€": "eur"}


@dataclass
class Sayilar:
    degerler: np.ndarray
    birim: str = ""
    yalin: bool = True  # yazıda, sayıya çevrilince kaybolan bir şey yok mu?
    soru: str = ""  # sütun iki türlü okunuyorsa, bunu soran ileti
    ondalik: str = ""  # sütunda nokta ya da virgül geçtiyse
    kesirler: np.ndarray = field(default_factory=lambda: np.empty(0))  # bin de olabilecekler

    @property
    def notu(self) -> str:
        if self.soru:
            return f'iki türlü okunabiliyordu; ondalık işareti "{self.ondalik}" sayıldı'
        return f'"{self.birim}" simgesi atıldı' if self.birim else ""


class SayiDegil(Hata):
    """Sayıların arasında yazılar var. Çare, böyle sütunların hepsi için bir kez söylenir."""

    def __init__(self, yer: str, ad: str, yazilar: list[str]) -> None:
        otekiler = f" (ötekiler: {sirala(yazilar[1:], 5)})" if yazilar[1:] else ""
        neden = f" {TARIHE_DONMUS}" if any(map(tarihe_benziyor, yazilar)) else ""
        super().__init__(f"{yer} sayı değil{otekiler}.{neden}")
        self.ad = ad
        self.yazilar = yazilar


def birim_anahtari(birim: str) -> str:
    return AYNI_BIRIM.get(anahtar(birim), anahtar(birim))


def birim_adi(birim: str) -> str:
    return f'"{birim}"' if birim else "yok"


def sayiya_benziyor(metin: str) -> bool:
    return not metin.isalpha() and bool(okunuslar(BIRIM.sub("", metin)))


def sayi_olabilir(metin: str) -> bool:
    """Excel'in tarihe çevirdiği bir sayı da olabilir."""
    return sayiya_benziyor(metin) or tarihe_benziyor(metin)


def ondalik_isaretleri(hucreler: pd.DataFrame) -> set[str]:
    """Yazıyla gelen sayı sütunlarının, "1,5" gibi tek türlü okunan hücrelerindeki işaretler."""
    isaretler: set[str] = set()
    for _, sutun in hucreler.head(BAS).select_dtypes(exclude="number").items():
        yazilar = {yazi(h) for h in set(sutun) if isinstance(h, str) and anahtar(h) not in EKSIK}
        sayilar = [okunuslar(BIRIM.sub("", metin)) for metin in yazilar]
        if 2 * sum(map(bool, sayilar)) > len(sayilar):
            isaretler.update(*(okunus for okunus in sayilar if len(okunus) == 1))
    return isaretler


class YaziliSutun:
    """Bir sütunun ayrı değerleri. Her yazılış, kaç hücrede geçerse geçsin bir kez çözülür."""

    def __init__(self, ad: str, hucreler: pd.Series, eksik: set[str]) -> None:
        self._ad = ad
        self._hucreler = hucreler
        eksik = EKSIK | eksik | {"none"}
        self._sira, ayri = ayri_degerler(hucreler)
        self._ayri = [h if isinstance(h, int | float) else str(h) for h in ayri]
        yazilar = {i: yazi(h) for i, h in enumerate(self._ayri) if isinstance(h, str)}
        self._yazilar = {i: metin for i, metin in yazilar.items() if anahtar(metin) not in eksik}

    def _yer(self, secim: np.ndarray) -> str:
        no = self._hucreler.index[secim.argmax()]
        return f'"{self._ad}" sütunu, {no}. satır: "{yazi(self._hucreler.iloc[secim.argmax()])}"'

    def _okunuslar(self) -> tuple[np.ndarray, np.ndarray]:
        """Her hücrenin noktalı ve virgüllü okunuşu; o işaretle okunamıyorsa sonsuz."""
        hazir = [np.nan if isinstance(hucre, str) else hucre for hucre in self._ayri]
        okunus = np.array([*hazir, np.nan], float)[:, None].repeat(2, axis=1)  # sonda boş hücre
        for i, metin in self._yazilar.items():
            sayilar = okunuslar(BIRIM.sub("", metin))
            okunus[i] = sayilar.get(".", np.inf), sayilar.get(",", np.inf)
        nokta, virgul = okunus[self._sira].T
        if (bozuk := np.isinf(nokta) & np.isinf(virgul)).any():
            yazilar = list(map(yazi, self._hucreler[bozuk].unique()[: EN_COK_ONERI + 1]))
            raise SayiDegil(self._yer(bozuk), self._ad, yazilar)
        return nokta, virgul

    def _birim(self, dolu: np.ndarray, bilinen: str) -> str:
        """Hücrelerin çoğunda yazan birim. Yüzde işareti hepsinde olmalı: 0,12 de %12 olabilir."""
        yazilar = (self._yazilar.get(i, "") for i in range(len(self._ayri)))
        yazilislar = ["".join(BIRIM.findall(metin)).strip() for metin in yazilar]
        anahtarlar = {yazilis: birim_anahtari(yazilis) for yazilis in set(yazilislar)}
        birimler = np.array([*map(anahtarlar.get, yazilislar), ""])[self._sira]
        if not (birimli := dolu & (birimler != "")).any():
            return ""
        birim = pd.Series(birimler[birimli]).mode()[0]
        if 2 * birimli.sum() < dolu.sum() and birim != birim_anahtari(bilinen):
            birim = ""
        yazilis = yazilislar[self._sira[(dolu & (birimler == birim)).argmax()]]
        if (aykiri := (dolu if birim == "%" else birimli) & (birimler != birim)).any():
            baskasi = yazilislar[self._sira[aykiri.argmax()]]
            raise Hata(
                f"{self._yer(aykiri)}. Bu hücrenin birimi {birim_adi(baskasi)}, ötekilerinki "
                f"{birim_adi(yazilis)}. Hepsini aynı birimle yazın."
            )
        return yazilis

    def _yarim_cevrilmis_olmamali(self) -> None:
        """İngilizce Excel, Türkçe 1.200'ü 1,2 yapar; 1.250.000'i ise yazı olarak bırakır."""
        noktalilar = [i for i, metin in self._yazilar.items() if "." in metin and "," not in metin]
        if noktalilar and any(h % 1 for h in self._ayri if type(h) is float):
            raise Hata(
                f"{self._yer(np.isin(self._sira, noktalilar))} yazı olarak kalmış; Excel öteki "
                "hücrelerdeki binlik noktasını ondalık sanmış olabilir. Hücreleri düzeltin. "
                'Değerler doğruysa ondalik="," de verebilirsiniz.'
            )

    def oku(self, ondalik: str | None, ipucu: set[str], eski_birim: str = "") -> Sayilar:
        """`ondalik` kullanıcının verdiği, `ipucu` başka yerde görülen ondalık işaretleridir."""
        nokta, virgul = self._okunuslar()
        dolu = ~np.isnan(nokta)
        birim = self._birim(dolu, eski_birim)
        isaret = "," if np.isinf(nokta).sum() > np.isinf(virgul).sum() else "."
        farkli = dolu & (nokta != virgul)
        kesin = np.isinf(nokta) | np.isinf(virgul)
        soru = ""
        if ondalik and kesin.sum() <= farkli.sum() / 2:  # yanındaki enlem sütunu noktalı kalabilir
            isaret = ondalik
        elif farkli.any() and not kesin.any():  # "1.234": bin mi, kesir mi?
            yazan, oteki = ".," if abs(nokta[farkli][0]) < abs(virgul[farkli][0]) else ",."
            soru = (
                f'{self._yer(farkli)} iki türlü okunabilir. "{yazan}" binlik ayırıcıysa '
                f'ondalik="{oteki}", ondalık işaretiyse ondalik="{yazan}" verin.'
            )
            if len(ipucu) != 1:
                raise Hata(soru)
            (isaret,) = ipucu
        degerler = nokta if isaret == "." else virgul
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
        kesirler = degerler[abs(degerler) < np.maximum(abs(nokta), abs(virgul))] if soru else []
        isaret = isaret if farkli.any() else ""
        return Sayilar(degerler, birim, yalin and kisa, soru, isaret, np.array(kesirler))
