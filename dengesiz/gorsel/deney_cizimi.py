"""Deney tablolarının resimleri."""

import numpy as np
import pandas as pd

from ..deney.karsilastirma import katkilar, tablosu_olmali
from ..deney.yayilim import azinligi_olan_bolmeler, yayilim_ozeti
from ..destek.bicim import sayi
from ..destek.ileti import Hata
from ..destek.tablo import BASLIKLAR
from .sekil import GRI, KOYU, MAVI, MOR, PUNTO, Resim, bitir, yeni_sekil


def _turkce(adlar: list[str] | pd.Index) -> list[str]:
    return [str(BASLIKLAR.get(ad, ad)) for ad in adlar]


def katkilari_ciz(tablo: pd.DataFrame) -> Resim:
    """`dz.karsilastir` tablosundaki dengeleme yöntemlerinin iki ölçüye göre katkısı."""
    farklar = katkilar(tablo)
    olculer = ["dogruluk_farki", "yakalanan_farki"]
    sekil, eksenler = yeni_sekil(3.4, "", _turkce(farklar.index), _turkce(olculer))
    for eksen, olcu, renk, basamak in zip(eksenler, olculer, (KOYU, MAVI), (4, 0), strict=True):
        cubuklar = eksen.barh(range(len(farklar)), farklar[olcu], color=renk)
        eksen.bar_label(cubuklar, [sayi(fark, basamak, True) for fark in farklar[olcu]], padding=4)
        eksen.axvline(0, c=GRI)
        eksen.use_sticky_edges = False
        eksen.margins(x=0.8)
        eksen.set_xticks([0], ["ham"])
    return bitir(sekil, f"Dengeleme yöntemlerinin ham modele göre katkıları:\n{farklar!r}")


def tohumlari_ciz(yayilim: pd.DataFrame) -> Resim:
    """`dz.tohum_yayilimi`'nın sonucu: her nokta bir tohum."""
    tablosu_olmali(yayilim, "tohum_yayilimi", "tohum", "taban", "ham")
    otekiler = yayilim.drop(["taban", "ham", "ders", "siz"], errors="ignore")
    dogruluk, yakalanan = otekiler["dogruluk"], otekiler["yakalanan"]
    sekil, [eksen] = yeni_sekil(4.8, "doğruluk", "yakalanan")
    eksen.plot(dogruluk, yakalanan, "o", c=GRI, alpha=0.6, label=f"{len(otekiler)} başka tohum")
    ozet = (
        f"{len(otekiler)} tohumda yakalanan en az {yakalanan.min()}, en çok {yakalanan.max()}; "
        f"ortanca doğruluk {sayi(dogruluk.median(), 4)}."
    )
    for satir, ad, im, boy, renk in (
        ("ders", "dersin tohumu", "*", 20, KOYU),
        ("siz", "sizin tohumunuz", "D", 12, MOR),
    ):
        if satir in yayilim.index:
            x, y = yayilim.loc[satir, ["dogruluk", "yakalanan"]]
            yazi = f"{ad}: doğruluk {sayi(x, 4)}, yakalanan {sayi(y)}"
            eksen.plot(x, y, im, c=renk, ms=boy, label=yazi)
            ozet += f" {yazi.capitalize()}."
    sekil.legend(loc="outside upper center", fontsize=PUNTO, edgecolor="none")
    for satir in ("taban", "ham"):
        yer = tuple(yayilim.loc[satir, ["dogruluk", "yakalanan"]])
        eksen.plot(*yer, "o", c=KOYU, mfc="white", ms=9, mew=2)
        eksen.annotate(satir, yer, (-9, 0), textcoords="offset points", ha="right", va="center")
    eksen.locator_params("y", integer=True)
    return bitir(sekil, ozet)


def yayilimi_ciz(yayilim: pd.DataFrame, *, fark: bool = True) -> Resim:
    """`dz.bolme_yayilimi`'nın ortadaki %90'ı: ham modelden farklar ya da ölçülerin kendisi."""
    olculer = ["dogruluk", "yakalanan"]
    ozetler = [yayilim_ozeti(yayilim, olcu, fark=fark) for olcu in olculer]
    basliklar = _turkce([f"{olcu}_farki" if fark else olcu for olcu in olculer])
    sekil, eksenler = yeni_sekil(3.9, "", _turkce(ozetler[0].index), basliklar)
    for eksen, ozet, renk in zip(eksenler, ozetler, (KOYU, MAVI), strict=True):
        eksen.hlines(range(len(ozet)), ozet["yuzde_5"], ozet["yuzde_95"], renk, lw=9, alpha=0.4)
        eksen.plot(ozet["ortanca"], range(len(ozet)), "o", c=renk, ms=10)
        eksen.axvline(0 if fark else ozet.loc["taban", "ortanca"], c=KOYU, ls="--")
        eksen.locator_params("x", nbins=3)
    yazilar = [f"{baslik}:\n{ozet!r}" for baslik, ozet in zip(basliklar, ozetler, strict=True)]
    alt = f"çubuk: {len(azinligi_olan_bolmeler(yayilim))} bölmenin ortadaki %90'ı · nokta: ortanca"
    sekil.supxlabel(f"{alt} · kesikli çizgi: {'ham' if fark else 'taban'}")
    return bitir(sekil, "\n".join([alt, *yazilar]))


def bedelleri_ciz(bedeller: pd.DataFrame) -> Resim:
    """Her sütunu bir model, her satırı bir bölme olan bedeller; çizgiler bölmeleri izler."""
    if not isinstance(bedeller, pd.DataFrame) or bedeller.select_dtypes("number").empty:
        raise Hata("Her sütununda bir modelin bedelleri olan bir DataFrame verin.")
    bedeller = bedeller.select_dtypes("number")
    adlar = _turkce(bedeller.columns)
    satirlar = [ad.replace(" ", "\n", 1) for ad in adlar]
    sekil, [eksen] = yeni_sekil(1 + 0.7 * len(adlar), "bedel", satirlar)
    ortalamalar = [sayi(ortalama, 0) for ortalama in bedeller.mean()]
    yerler = np.arange(len(adlar))[:, None] + np.linspace(0.05, 0.25, len(bedeller))
    eksen.plot(bedeller.to_numpy(float).T, yerler, "o-", c=GRI, alpha=0.6, lw=0.6)
    for i, ortalama in enumerate(bedeller.mean()):
        eksen.plot([ortalama] * 2, [i - 0.05, i + 0.35], c=KOYU, lw=3)
        eksen.text(ortalama, i - 0.12, ortalamalar[i], ha="center", weight="bold")
    sekil.supxlabel(f"nokta: {len(bedeller)} bölmeden biri · kalın çizgi: ortalama")
    ozet = "; ".join(f"{ad} {ortalama}" for ad, ortalama in zip(adlar, ortalamalar, strict=True))
    return bitir(sekil, f"{len(bedeller)} bölmede ortalama bedel: {ozet}.")
