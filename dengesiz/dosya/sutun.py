"""Bir sütundan özniteliğe: sayı mı, kategori mi, yoksa dışarıda mı kalmalı?"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np
import pandas as pd

from ..destek.ileti import Hata
from ..destek.koken import SutunTarifi
from . import kimlik, tarih
from .hucre import EKSIK, anahtar, ayri_degerler, eksik_sayilanlar, grupla, okunuslar, yazi
from .istek import Istek
from .izgara import BAS, boyutu_sinirla
from .kimlik import Neden
from .sayilar import ALAN_VE_HACIM, Sayilar, YaziliSutun, sayiya_benziyor

ORNEK = 100  # sütunun türüne bu kadar ayrı değere bakılarak karar verilir


@dataclass
class Sutun:
    """`neden` doluysa sütun dışarıda kalır; `kategoriler` doluysa `degerler` onların sırasıdır."""

    ad: str
    degerler: np.ndarray = field(default_factory=lambda: np.empty(0))
    kategoriler: list[str] = field(default_factory=list)
    neden: Neden | None = None
    notu: str = ""
    uyari: str = ""
    yazilis: Sayilar | None = None  # yazıdan çevrilen sayı sütunlarında

    def adlar(self) -> list[str]:
        return [f"{self.ad}={kategori}" for kategori in self.kategoriler] or [self.ad]

    def tarif(self, hazir_ondalik: str) -> SutunTarifi:
        """`hazir_ondalik`, pandas'ın sayı olarak okuduğu sütunlardaki işarettir."""
        kesirli = not self.kategoriler and (self.degerler[:BAS] % 1 > 0).any()
        yazilis = self.yazilis or Sayilar(self.degerler, ondalik=hazir_ondalik if kesirli else "")
        return {"kategoriler": self.kategoriler, "birim": yazilis.birim, "ondalik": yazilis.ondalik}

    def yaz(self, yer: np.ndarray) -> None:
        """Sütunu ya da göstergelerini, her satırı bir öznitelik olan `yer`'e yazar."""
        if self.kategoriler:
            yer[:] = self.degerler == np.arange(len(yer))[:, None]
            yer[:, np.flatnonzero(np.isnan(self.degerler))] = np.nan
        else:
            yer[:] = self.degerler


def kategori(ad: str, hucreler: pd.Series, eksik: set[str], zorla: bool = False) -> Sutun:
    sinir = np.inf if zorla else min(kimlik.EN_COK_KATEGORI, max(5, hucreler.count() / 2))
    cok = Sutun(ad, neden=Neden.SERBEST_METIN)
    if hucreler.dtype != "category" and hucreler.head(2000).nunique() > 5 * sinir:
        return cok  # bütün sütuna bakmaya gerek yok
    grup, yazilis, birlesti = grupla(hucreler)
    eksik = eksik_sayilanlar(yazilis, eksik)
    dolu = np.array([*(a not in eksik for a in yazilis), False])
    if dolu.sum() > sinir or (not zorla and kimlik.yazili_kimlik(ad, dolu.sum(), len(grup))):
        return cok
    sira = np.where(dolu, dolu.cumsum() - 1, np.nan)[grup]
    notu = "yalnız yazılışı farklı değerler birleştirildi" if birlesti else ""
    return Sutun(ad, sira, [y for a, y in yazilis.items() if a not in eksik], notu=notu)


def _ornek(hucreler: pd.Series, eksik: set[str]) -> list[tuple[str, float]]:
    """Sütunun ilk ayrı değerleri ve kaçar kez sayılacakları."""
    bas = hucreler.head(10 * ORNEK)
    sira, ayri = ayri_degerler(bas if bas.nunique() > ORNEK else hucreler)
    adetler = np.bincount(sira + 1)[1:] if len(ayri) <= ORNEK else np.ones(len(ayri))
    ciftler = zip(ayri, adetler, strict=True)
    return list(islice(((yazi(h), n) for h, n in ciftler if anahtar(h) not in eksik), ORNEK))


def _yazili(ad: str, hucreler: pd.Series, sayi_olsun: bool, istek: Istek) -> Sutun:
    """İçinde yazı olan sütun, değerlerinin çoğu neye benziyorsa odur."""
    ornek = _ornek(hucreler, EKSIK | istek.eksikler)
    yazilar = [metin for metin, _ in ornek]

    def cogu(kosul: Callable[[str], object]) -> bool:
        return 2 * sum(n for metin, n in ornek if kosul(metin)) > sum(n for _, n in ornek)

    sayi_mi = sayi_olsun or cogu(sayiya_benziyor)
    if donmus := tarih.tarihe_donmus_ondalik(yazilar):
        uyari = f'sütununda "{donmus}" gibi değerler var: {tarih.TARIHE_DONMUS}'
        if sayi_mi:
            raise Hata(f'"{ad}" {uyari} Sütun gereksizse {istek.oneri("haric", [ad])} verin.')
        if all(map(tarih.AY_VE_YIL.fullmatch, yazilar)):  # gerçekten ay adları da olabilir
            return replace(kategori(ad, hucreler, istek.eksikler), uyari=uyari)
        if cogu(lambda m: okunuslar(m) or tarih.tarihe_benziyor(m)):
            uyari += f" Kategoriyse {istek.oneri('metin', [ad])} verin."
            return Sutun(ad, neden=Neden.TARIH, uyari=uyari)
    if not sayi_olsun and cogu(tarih.TARIH.fullmatch):
        return Sutun(ad, neden=Neden.TARIH)
    if not sayi_mi:
        return kategori(ad, hucreler, istek.eksikler)
    if not sayi_olsun and kimlik.karisik_kod(yazilar, hucreler):
        return Sutun(ad, neden=Neden.KIMLIK)
    try:
        sayilar = YaziliSutun(ad, hucreler, istek.eksikler).oku(istek.ondalik)
    except Hata as hata:
        if sayi_olsun or not cogu(ALAN_VE_HACIM.search):
            raise
        sutun = kategori(ad, hucreler, istek.eksikler)  # "50 m2", "200+ m2" gibi boylar
        return replace(sutun, uyari=f"yazı sayıldı, çünkü {hata}")
    notu = f'"{sayilar.birim}" simgesi atıldı' if sayilar.birim else ""
    return Sutun(ad, sayilar.degerler, notu=notu, yazilis=sayilar)


def eksik_sayilari_sil(sutun: Sutun, eksik: Iterable[str]) -> None:
    """eksik=[-999] gibi sayılar."""
    sayilar = [deger for e in eksik for deger in list(okunuslar(e).values())[:1]]
    if sayilar and not sutun.kategoriler:
        sutun.degerler = np.where(np.isin(sutun.degerler, sayilar), np.nan, sutun.degerler)


def cozumle(ad: str, hucreler: pd.Series, tur: str, istek: Istek) -> Sutun:
    """`tur`, verilen ayardır: "metin", "sayi", "haric", "grup" ya da (bize bırakıyorsa) ""."""
    if tur in ("haric", "grup"):
        return Sutun(ad, neden=Neden.HARIC if tur == "haric" else Neden.GRUP)
    if tur == "metin":
        sutun = kategori(ad, hucreler, istek.eksikler, zorla=True)
    elif hucreler.dtype.kind in "iuf" and not np.isinf(hucreler).any():
        sutun = Sutun(ad, hucreler.to_numpy(float))
    else:
        sutun = _yazili(ad, hucreler, tur == "sayi", istek)
    if sutun.neden:
        return sutun
    eksik_sayilari_sil(sutun, istek.eksikler)
    if np.isnan(sutun.degerler).all():
        sutun.neden = Neden.BOS
    elif not tur and np.ptp(sutun.degerler) == 0:
        sutun.neden = Neden.SABIT
    elif not (tur or sutun.kategoriler):
        sutun.neden = kimlik.sayili_kimlik_ya_da_tarih(ad, sutun.degerler)
    return sutun


def ikircikleri_gider(sutunlar: list[Sutun], ondaliklar: set[str]) -> None:
    """İki türlü okunan ("1.234") sütunu, dosyanın öteki sütunları ne diyorsa öyle okur."""
    yerler = []
    for sutun in sutunlar:
        if sutun.neden or not (sutun.yazilis and sutun.yazilis.ikircik):
            continue
        yer, virgullu = sutun.yazilis.ikircik
        if len(ondaliklar) != 1:
            yerler.append(yer)
            continue
        (isaret,) = ondaliklar
        sutun.yazilis.ondalik = isaret
        sutun.notu = f'iki türlü okunabiliyordu; ondalık işareti "{isaret}" sayıldı'
        if isaret == ",":
            sutun.degerler = np.where(np.isnan(sutun.degerler), np.nan, virgullu)
    if yerler:
        raise Hata(
            f"{'; '.join(yerler)} iki türlü okunabilir (binlik ya da ondalık). Dosyanın ondalık "
            'işaretini söyleyin: ondalik="," ya da ondalik="."'
        )


def oznitelik_tablosu(sutunlar: list[Sutun], satirlar: pd.Index, care: str = "") -> pd.DataFrame:
    adlar = [ad for sutun in sutunlar for ad in sutun.adlar()]
    boyutu_sinirla(len(satirlar), len(adlar), "Göstergelerle birlikte tablo", care)
    X = np.empty((len(adlar), len(satirlar)))
    sinirlar = np.cumsum([len(sutun.adlar()) for sutun in sutunlar])
    for sutun, yer in zip(sutunlar, np.split(X, sinirlar[:-1]), strict=True):
        sutun.yaz(yer)
    return pd.DataFrame(X.T, satirlar, adlar, copy=False)
