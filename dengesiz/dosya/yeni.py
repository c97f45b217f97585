"""Listelenecek yeni satırlar: seçilir (yeni_tablo), çevrilir (yeni_sutun) ve burada sunulur."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..destek.bicim import sayi
from ..destek.girdi import cevrilenleri_bildir
from ..destek.ileti import Hata
from ..destek.kisi import kisi_adi_mi
from ..destek.koken import Tarif
from ..destek.model import DOSYAYI_VERIN
from ..kume import Kume
from .bildirim import bildir, deger_notlari
from .hucre import anahtar
from .izgara import Izgara
from .kisiler import gruplar
from .olagan import fark, gostergeler_tutuyor
from .sutun import Sutun, oznitelik_tablosu
from .xlsx import gorunen
from .yeni_sutun import sutunlari_cevir
from .yeni_tablo import YeniIstek, satirlari_sec, yeni_izgara


class YeniSatirlar(NamedTuple):
    X: pd.DataFrame
    tablo: pd.DataFrame  # listede görünecek sütunlar
    etiketli: Kume | None = None  # etiketler biliniyorsa
    grup: np.ndarray | None = None  # biliniyorsa, her satırın kişisi
    kimlikler: tuple[str, ...] = ()  # kişiyi gösteriyor olabilecek sütunlar


def _gosterilecek(
    hucreler: pd.Series, sutun: Sutun | None, kaliplar: dict[int, str], kitaptan: bool
) -> pd.Series:
    """Sütun, dosyada göründüğü gibidir; yalnız hiçbir şeyi kaybolmayan öznitelik sayıya döner."""
    if kaliplar:
        yazilar = [gorunen(hucre, kaliplar.get(no, "{}")) for no, hucre in hucreler.items()]
        return pd.Series(yazilar, hucreler.index, object)
    if sutun and sutun.yazilis and hucreler.dtype.kind == "O" and sutun.yazilis.yalin:
        return pd.Series(sutun.degerler, hucreler.index)
    if kitaptan and hucreler.dtype == float and (abs(hucreler) < 1e15).all():
        tam = hucreler.astype("int64")  # bir sayfa, 10001'i de 10001.0 diye saklar
        return tam if (tam == hucreler).all() else hucreler
    return hucreler


def _gorunum(tablo: pd.DataFrame, izgara: Izgara, okunan: dict[str, Sutun]) -> pd.DataFrame:
    """Listede görünecek sütunlar: adsız ve boş olanlar dışında hepsi."""
    sifirlar = izgara.sifirlar()
    sutunlar = {
        ad: _gosterilecek(hucreler, okunan.get(ad), sifirlar.get(j, {}), bool(izgara.sayfa))
        for j, (ad, hucreler) in enumerate(tablo.items())
        if izgara.adlar[j] or ad in okunan or hucreler.notna().any()
    }
    return pd.DataFrame(sutunlar, copy=False)


def _denetle(sutunlar: list[Sutun], tarif: Tarif, istek: YeniIstek) -> None:
    """Eğitimdekine benzemeyen bütün sütunları tek iletide söyler."""
    kalan = [s for s in sutunlar if not istek.guvenilir(s.ad)]
    if iletiler := {s.ad: ileti for s in kalan if (ileti := fark(s, tarif["sutunlar"][s.ad]))}:
        oneri = istek.oneri("guvenilen", list(iletiler))
        raise Hata("\n".join([*iletiler.values(), f"Satırlar bu hâliyle doğruysa {oneri} verin."]))


def _gostergeli(tablo: pd.DataFrame, tarif: Tarif) -> bool:
    """Tablo, dosyanın sütunları yerine göstergeleri mi taşıyor? Yanlış kurulmuşlarsa durur."""
    gostergeli = False
    for ad, eski in tarif["sutunlar"].items():
        adlar = tablo.columns.intersection(Sutun(ad, kategoriler=eski["kategoriler"]).adlar())
        if len(adlar) and ad not in tablo:
            gostergeli = True
            if not gostergeler_tutuyor((tablo[adlar] == 0).all(axis=1).to_numpy(), eski):
                raise Hata(f'Bazı satırlarda "{ad}" göstergelerinin hepsi 0. {DOSYAYI_VERIN}')
    return gostergeli


def yeni_satirlar(kaynak: str | Path | pd.DataFrame, tarif: Tarif, **ayarlar: Any) -> YeniSatirlar:
    """Bir dosyayı ya da DataFrame'i, eğitim dosyasının tarifiyle okur."""
    istek = YeniIstek(tarif, **ayarlar)
    if isinstance(kaynak, pd.DataFrame) and _gostergeli(kaynak, tarif):
        grup = gruplar(kaynak, [], istek, yeni=True)
        X = kaynak if grup is None else kaynak[[ad for ad in kaynak if istek.tur(ad) != "grup"]]
        cevrilenleri_bildir(X)
        return YeniSatirlar(X, kaynak, grup=grup)
    notlar: list[str] = []
    izgara = yeni_izgara(kaynak, istek, notlar)
    tablo, y = satirlari_sec(izgara, tarif, istek, notlar)
    okunan = sutunlari_cevir(tablo, izgara, tarif, istek.ondalik)
    sutunlar = list(okunan.values())
    X = oznitelik_tablosu(sutunlar, tablo.index)
    gorunum = _gorunum(tablo, izgara, okunan)
    eskiler = set(map(anahtar, tarif.get("kimlikler", [])))
    kodlar = [ad for ad in gorunum if anahtar(ad) in eskiler]
    kimlikler = [ad for ad in gorunum if ad not in okunan and (kisi_adi_mi(ad) or ad in kodlar)]
    grup = gruplar(gorunum, kodlar, istek, yeni=True)
    _denetle(sutunlar, tarif, istek)
    notlar += deger_notlari(sutunlar)
    if izgara.koken.ad or notlar:
        kaynagin_adi = izgara.koken.ad or "Tablo"
        bildir(f"{kaynagin_adi}: {sayi(len(X))} satır, eğitimdeki gibi okundu.", *notlar)
    etiketli = None if y is None else Kume(X.iloc[:, :0], y).kokenini_yaz(izgara.koken, X.index)
    return YeniSatirlar(X, gorunum, etiketli, grup, tuple(kimlikler))
