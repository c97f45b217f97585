"""Bir sonucun, seyreltmenin tohumuyla ve veri bölmesiyle ne kadar oynadığını ölçmek."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from ..destek.bicim import sirala
from ..destek.denetim import egitime_uygun, tam_sayi
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata, uyar
from ..destek.tablo import Tablo
from ..destek.uyari import olculecek
from ..kume import Kume, bol
from .karsilastirma import OLCULER, tablosu_olmali, yedi_yordam, yordam_tablosu
from .yordam import Deneme, Yordam, olcmeye_hazirla


def tohum_yayilimi(
    egitim: Kume, kume: Kume, *, tohum: int | None = None, tekrar: int = 100, model: Any = None
) -> Tablo:
    """Seyreltmeyi 1, 2, ... tohumlarıyla yineler.

    İlk satırlar karşılaştırma içindir: "taban", "ham", "ders" ve `tohum` verildiyse "siz".
    """
    kume = olcmeye_hazirla(egitim, kume)
    yordamlar: dict[Any, Yordam] = {ad: Yordam(ad) for ad in ("taban", "ham")}
    yordamlar["ders"] = Yordam("seyreltme")
    if tohum is not None:
        yordamlar["siz"] = Yordam("seyreltme", tohum=tam_sayi("tohum", tohum))
    for t in range(1, tam_sayi("tekrar", tekrar, 1) + 1):
        yordamlar[t] = Yordam("seyreltme", tohum=t)
    sonuclar = Deneme(egitim, model).hepsi(yordamlar.values(), egitim, [kume], "Tohumlar")
    return yordam_tablosu(yordamlar, sonuclar).rename_axis("tohum")


def bolmeler(kume: Kume, tekrar: int, ilk: int = 1) -> Iterator[tuple[int, Kume, Kume, Kume]]:
    """Tabloyu ardışık tohumlarla böler. Eğitim kümesi tek sınıflı çıkan bölmeyi atlar."""
    egitime_uygun(kume)
    atlanan = 0
    for tohum in ilerleme(range(ilk, ilk + tam_sayi("tekrar", tekrar, 1)), "Bölmeler"):
        egitim, dogrulama, sinama = bol(kume, tohum)
        if tohum == ilk:
            olculecek(egitim, sinama)
        if egitim.azinlik and egitim.cogunluk:
            yield tohum, egitim, dogrulama, sinama
        else:
            atlanan += 1
    if atlanan == tekrar:
        raise Hata("Hiçbir bölmenin eğitim kümesine iki sınıf düşmedi: daha çok satır verin.")
    if atlanan:
        uyar(f"{atlanan} bölmede eğitim kümesine tek sınıf düştü; bu bölmeler sayılmadı.")


def azinligi_olan_bolmeler(yayilim: pd.DataFrame) -> pd.Index:
    return yayilim[yayilim["yakalanan"] + yayilim["kacirilan"] > 0].index.unique("bolme")


def bolme_yayilimi(kume: Kume, *, tekrar: int = 100, model: Any = None) -> Tablo:
    """`karsilastir`'ı birçok veri bölmesinde yineler; her (bölme, yordam) için bir satır verir."""
    deneme = Deneme(kume, model)
    tablolar = {}
    for tohum, egitim, _, sinama in bolmeler(kume, tekrar):
        yordamlar = yedi_yordam(egitim)
        sonuclar = deneme.hepsi(yordamlar.values(), egitim, [sinama])
        tablolar[tohum] = yordam_tablosu(yordamlar, sonuclar)
    yayilim = Tablo(pd.concat(tablolar, names=["bolme", "yordam"]))
    if bos := len(tablolar) - len(azinligi_olan_bolmeler(yayilim)):
        uyar(f"{bos} bölmenin sınama kümesinde hiç azınlık satırı yok; özetlerde sayılmazlar.")
    return yayilim


def yayilim_ozeti(yayilim: pd.DataFrame, olcu: str, *, fark: bool = True) -> Tablo:
    """Bir ölçünün, aynı bölmedeki ham modelden farkı: ortadaki %90'ı ve kaç bölmede arttığı.

    `fark=False` ölçünün kendisini özetler. Sınamasında azınlık olmayan bölmeler sayılmaz.
    """
    tablosu_olmali(yayilim, "bolme_yayilimi", "bolme")
    if olcu not in OLCULER:
        raise Hata(f"olcu={olcu!r} olamaz: {sirala(OLCULER)} adlarından birini verin.")
    degerler = yayilim[olcu].unstack("yordam", sort=False)
    degerler = degerler.loc[azinligi_olan_bolmeler(yayilim)]
    if fark:
        degerler = degerler.sub(degerler["ham"], axis=0).drop(columns="ham")
    ozet = degerler.quantile([0.05, 0.5, 0.95]).T.round(12)  # 1e−17 gibi artıklar sıfırdır
    ozet.columns = ["yuzde_5", "ortanca", "yuzde_95"]
    if fark:
        ozet["artti"] = (degerler > 0).sum()
        ozet["azaldi"] = (degerler < 0).sum()
        ozet["ayni"] = (degerler == 0).sum()
    return Tablo(ozet)
