"""Bir sütundan özniteliğe: sayı mı, kategori mi, yoksa dışarıda mı kalmalı?"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np
import pandas as pd

from ..destek.ileti import Hata
from . import kimlik, tarih
from .hucre import (
    EKSIK,
    anahtar,
    ayri_degerler,
    eksik_sayilanlar,
    grupla,
    okunuslar,
    sutunun_eksikleri,
    yazi,
)
from .istek import Istek
from .izgara import boyutu_sinirla
from .kimlik import Neden
from .sayilar import ALAN_VE_HACIM, Ikircik, Sayilar, YaziliSutun, sayiya_benziyor

ORNEK = 100  # sütunun türüne bu kadar ayrı değere bakılarak karar verilir
EN_COK_GOSTERGE = 200
GOSTERGE_HUCRESI = 5_000_000  # çok değerli bir sütun, tabloda en çok bu kadar yer tutar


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

    def yaz(self, yer: np.ndarray) -> None:
        """Sütunu ya da göstergelerini, her satırı bir öznitelik olan `yer`'e yazar."""
        if self.kategoriler:
            yer[:] = self.degerler == np.arange(len(yer))[:, None]
            yer[:, np.flatnonzero(np.isnan(self.degerler))] = np.nan
        else:
            yer[:] = self.degerler


def kategori(ad: str, hucreler: pd.Series, eksik: set[str], zorla: bool = False) -> Sutun:
    adet = hucreler.count()
    sinir = np.inf if zorla else max(5, min(kimlik.EN_COK_KATEGORI, adet / 2), adet / kimlik.SIK)
    cok = Sutun(ad, neden=Neden.SERBEST_METIN)
    if hucreler.dtype != "category" and hucreler.head(max(2000, adet // 3)).nunique() > 5 * sinir:
        return cok  # bütün sütuna bakmaya gerek yok
    grup, yazilis, birlesti = grupla(hucreler)
    eksik = eksik_sayilanlar(yazilis, eksik)
    dolu = np.array([*(a not in eksik for a in yazilis), False])
    if dolu.sum() > sinir or (not zorla and kimlik.yazili_kimlik(ad, dolu.sum(), len(grup))):
        return cok
    sira = np.where(dolu, dolu.cumsum() - 1, np.nan)[grup]
    notu = "yalnız yazılışı farklı değerler birleştirildi" if birlesti else ""
    sutun = Sutun(ad, sira, [y for a, y in yazilis.items() if a not in eksik], notu=notu)
    return sutun if zorla or dolu.sum() <= kimlik.EN_COK_KATEGORI else _en_siklar(sutun)


def _en_siklar(sutun: Sutun) -> Sutun:
    """Tabloya sığmayan seyrek değerlerin (-1) bütün göstergeleri 0 olur."""
    yer = min(EN_COK_GOSTERGE, GOSTERGE_HUCRESI // len(sutun.degerler))
    if len(sutun.kategoriler) <= yer:
        return sutun
    siklar = pd.Series(sutun.degerler).value_counts().index[:yer].sort_values()
    sira = np.where(np.isnan(sutun.degerler), np.nan, siklar.get_indexer(sutun.degerler))
    notu = f"{len(sutun.kategoriler)} değerden en sık geçen {yer} tanesi gösterge oldu"
    return Sutun(sutun.ad, sira, [sutun.kategoriler[int(i)] for i in siklar], notu=notu)


def _ornek(hucreler: pd.Series, eksik: set[str]) -> list[tuple[str, float]]:
    """Sütunun ilk ayrı değerleri ve kaçar kez sayılacakları."""
    bas = hucreler.head(10 * ORNEK)
    sira, ayri = ayri_degerler(bas if bas.nunique() > ORNEK else hucreler)
    adetler = np.bincount(sira + 1)[1:] if len(ayri) <= ORNEK else np.ones(len(ayri))
    ciftler = zip(ayri, adetler, strict=True)
    return list(islice(((yazi(h), n) for h, n in ciftler if anahtar(h) not in eksik), ORNEK))


def _yazili(ad: str, hucreler: pd.Series, sayi_olsun: bool, eksik: set[str], istek: Istek) -> Sutun:
    """İçinde yazı olan sütun, değerlerinin çoğu neye benziyorsa odur."""
    ornek = _ornek(hucreler, EKSIK | eksik)
    yazilar = [metin for metin, _ in ornek]

    def cogu(kosul: Callable[[str], object]) -> bool:
        return 2 * sum(n for metin, n in ornek if kosul(metin)) > sum(n for _, n in ornek)

    sayi_mi = sayi_olsun or cogu(sayiya_benziyor)
    if donmus := tarih.tarihe_donmus_ondalik(yazilar):
        uyari = f'sütununda "{donmus}" gibi değerler var: {tarih.TARIHE_DONMUS}'
        if all(map(tarih.AY_VE_YIL.fullmatch, yazilar)):  # gerçekten ay adları da olabilir
            return replace(kategori(ad, hucreler, eksik), uyari=uyari)
        if not sayi_mi and tarih.tarih_adi_mi(ad):
            return Sutun(ad, neden=Neden.TARIH)
        if sayi_mi or cogu(lambda m: okunuslar(m) or tarih.tarihe_benziyor(m)):
            raise Hata(
                f'"{ad}" {uyari} Kategoriyse {istek.oneri("metin", [ad])}, gereksizse '
                f"{istek.oneri('haric', [ad])} verin."
            )
    if not sayi_olsun and cogu(tarih.TARIH.fullmatch):
        return Sutun(ad, neden=Neden.TARIH)
    if not sayi_mi:
        return kategori(ad, hucreler, eksik)
    if not sayi_olsun and kimlik.karisik_kod(yazilar, hucreler):
        return Sutun(ad, neden=Neden.KIMLIK)
    try:
        sayilar = YaziliSutun(ad, hucreler, eksik).oku(istek.ondalik)
    except Hata as hata:
        if sayi_olsun or not cogu(ALAN_VE_HACIM.search):
            raise
        sutun = kategori(ad, hucreler, eksik)  # "50 m2", "200+ m2" gibi boylar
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
    eksik = sutunun_eksikleri(ad, istek.eksikler)
    if tur == "metin":
        sutun = kategori(ad, hucreler, eksik, zorla=True)
    elif hucreler.dtype.kind in "iuf" and not np.isinf(hucreler).any():
        sutun = Sutun(ad, hucreler.to_numpy(float))
    else:
        sutun = _yazili(ad, hucreler, tur == "sayi", eksik, istek)
    if sutun.neden:
        return sutun
    eksik_sayilari_sil(sutun, eksik)
    if np.isnan(sutun.degerler).all():
        sutun.neden = Neden.BOS
    elif not tur and np.ptp(sutun.degerler) == 0:
        sutun.neden = Neden.SABIT
    elif not (tur or sutun.kategoriler):
        sutun.neden = kimlik.sayili_kimlik_ya_da_tarih(ad, sutun.degerler)
        if sutun.neden is Neden.KIMLIK and hucreler.count() >= kimlik.SIK * hucreler.nunique():
            return kategori(ad, hucreler, eksik)  # ilçe kodu gibi
    return sutun


def dosyanin_isareti(ikircik: Ikircik, ondaliklar: set[str], ayirici: str) -> str:
    """Öteki sütunların gösterdiği ondalık işareti; bu kanıt yanıltabilecekse boş yazı.

    Türkçe bir dosyada da enlem noktayla yazılır: nokta, yalnız virgülle ayrılmış dosyada kanıttır.
    """
    if ondaliklar != {","} and (ondaliklar, ayirici) != ({"."}, ","):
        return ""
    (isaret,) = ondaliklar
    return isaret if isaret == ikircik.oteki or ikircik.hepsi_isaretli else ""


def ikircikleri_gider(sutunlar: list[Sutun], isareti: Callable[[str, Ikircik], str]) -> None:
    """İki türlü okunan ("1.234") sütunları `isareti` ne diyorsa öyle okur; susuyorsa sorar."""
    sorular = []
    for sutun in sutunlar:
        if sutun.neden or not (sutun.yazilis and (ikircik := sutun.yazilis.ikircik)):
            continue
        if not (isaret := isareti(sutun.ad, ikircik)):
            sorular.append(
                f'{ikircik.yer} iki türlü okunabilir. "{ikircik.isaret}" binlik ayırıcıysa '
                f'ondalik="{ikircik.oteki}", ondalık işaretiyse ondalik="{ikircik.isaret}" verin.'
            )
            continue
        sutun.yazilis.ondalik = isaret
        sutun.notu = f'iki türlü okunabiliyordu; ondalık işareti "{isaret}" sayıldı'
        sutun.degerler = np.where(np.isnan(sutun.degerler), np.nan, ikircik.okunuslar[isaret])
    if sorular:
        raise Hata("\n".join(sorular[:5]))


def oznitelik_tablosu(sutunlar: list[Sutun], satirlar: pd.Index, care: str = "") -> pd.DataFrame:
    adlar = [ad for sutun in sutunlar for ad in sutun.adlar()]
    boyutu_sinirla(len(satirlar), len(adlar), "Göstergelerle birlikte tablo", care)
    X = np.empty((len(adlar), len(satirlar)))
    sinirlar = np.cumsum([len(sutun.adlar()) for sutun in sutunlar])
    for sutun, yer in zip(sutunlar, np.split(X, sinirlar[:-1]), strict=True):
        sutun.yaz(yer)
    return pd.DataFrame(X.T, satirlar, adlar, copy=False)
