"""Listelenecek yeni satırlar: seçilir (yeni_tablo), çevrilir (yeni_sutun) ve burada sunulur."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..destek.bicim import sayi
from ..destek.ileti import Hata
from ..destek.kisi import ADI, NUMARASI, kisi_adi_mi, kisiler_yineleniyor, kisiyi_gosterenler
from ..destek.koken import Tarif
from ..kume import Kume
from .bildirim import bildir, deger_notlari
from .hucre import anahtar, bul
from .kimlik import kisi_numaralari
from .olagan import fark
from .sutun import Sutun, oznitelik_tablosu
from .xlsx import gorunen
from .yeni_sutun import sutunlari_cevir
from .yeni_tablo import YeniIstek, YeniTablo, tabloyu_sec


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
    if (
        kitaptan
        and hucreler.dtype == float
        and ((hucreler % 1 == 0) & (abs(hucreler) < 1e15)).all()
    ):
        return hucreler.astype("int64")  # bir sayfa, 10001'i de 10001.0 diye saklar
    return hucreler


def _gorunum(tablo: YeniTablo, okunan: dict[str, Sutun]) -> pd.DataFrame:
    """Listede görünecek sütunlar: adsız ve boş olanlar dışında hepsi."""
    izgara = tablo.izgara
    sifirlar = izgara.sifirlar()
    sutunlar = {
        ad: _gosterilecek(hucreler, okunan.get(ad), sifirlar.get(j, {}), bool(izgara.sayfa))
        for j, (ad, hucreler) in enumerate(tablo.hucreler.items())
        if izgara.adlar[j] or ad in okunan or hucreler.notna().any()
    }
    return pd.DataFrame(sutunlar, copy=False)


def _kisiler(tablo: pd.DataFrame, tarif: Tarif, istek: YeniIstek) -> np.ndarray | None:
    ad = tarif.get("grup") if istek.grup is None else istek.grup
    if ad is None:
        return None
    if istek.grup is None and anahtar(ad) not in map(anahtar, tablo):
        if istek.guvenilir(ad):
            return None
        raise Hata(
            f'Eğitimde kişiyi gösteren "{ad}" sütunu yeni satırlarda yok; aynı kişi listeye birkaç '
            "kez girebilir. Sütunu ekleyin; her satır ayrı bir kişiyse "
            f"{istek.oneri('guvenilen', [ad])} verin."
        )
    hucreler = tablo.iloc[:, bul("sütun", ad, list(tablo))]
    return kisi_numaralari(ad, hucreler, tarif["eksik"]).to_numpy()


def _yinelenenler(kimlikler: pd.DataFrame, tarif: Tarif, istek: YeniIstek) -> dict[str, str]:
    """Bir numaranın iki kez geçmesi yeter; bir adın iki kez geçmesi ise adaşlık olabilir."""
    tekler = set(map(anahtar, tarif.get("kimlikler", [])))
    guvenilen = set(map(anahtar, [*istek.guvenilen, *tarif.get("guvenilen", [])]))
    iletiler = {}
    for ad in kisiyi_gosterenler(kimlikler[[a for a in kimlikler if anahtar(a) not in guvenilen]]):
        if kimlikler[ad].is_unique:
            continue
        kisiler = kisi_numaralari(ad, kimlikler[ad], tarif["eksik"]).dropna()
        numara = kisi_adi_mi(ad, NUMARASI) or (anahtar(ad) in tekler and not kisi_adi_mi(ad, ADI))
        if not kisiler.is_unique if numara else kisiler_yineleniyor(kisiler):
            iletiler[ad] = (
                f'"{ad}" yineleniyor: {sayi(len(kisiler))} satırda {sayi(kisiler.nunique())} kişi '
                f'var. Herkes listeye bir kez girsin diye grup="{ad}" verin.'
            )
    return iletiler


def _kuskulari_denetle(kuskular: dict[str, str], istek: YeniIstek) -> None:
    if iletiler := {
        ad: ileti for ad, ileti in kuskular.items() if ileti and not istek.guvenilir(ad)
    }:
        oneri = istek.oneri("guvenilen", list(iletiler))
        raise Hata("\n".join([*iletiler.values(), f"Satırlar bu hâliyle doğruysa {oneri} verin."]))


def yeni_satirlar(kaynak: str | Path | pd.DataFrame, tarif: Tarif, **ayarlar: Any) -> YeniSatirlar:
    """Bir dosyayı ya da DataFrame'i, eğitim dosyasının tarifiyle okur."""
    istek = YeniIstek(tarif, **ayarlar)
    notlar: list[str] = []
    tablo = tabloyu_sec(kaynak, tarif, istek, notlar)
    okunan = sutunlari_cevir(tablo, tarif, istek.ondalik)
    X = oznitelik_tablosu(list(okunan.values()), tablo.hucreler.index)
    gorunum = _gorunum(tablo, okunan)
    eskiler = set(map(anahtar, tarif.get("kimlikler", [])))
    kimlikler = [
        a for a in gorunum if a not in okunan and (kisi_adi_mi(a) or anahtar(a) in eskiler)
    ]
    grup = _kisiler(gorunum, tarif, istek)
    kuskular = {s.ad: fark(s, tarif["sutunlar"][s.ad]) for s in okunan.values()}
    if grup is None:
        kuskular |= _yinelenenler(gorunum[kimlikler], tarif, istek)
    _kuskulari_denetle(kuskular, istek)
    notlar += deger_notlari(list(okunan.values()))
    if tablo.koken.ad or notlar:
        bildir(
            f"{tablo.koken.ad or 'Tablo'}: {sayi(len(X))} satır, eğitimdeki gibi okundu.", *notlar
        )
    etiketli = None
    if tablo.y is not None:
        etiketli = Kume(X.iloc[:, :0], tablo.y).kokenini_yaz(tablo.koken, X.index)
    return YeniSatirlar(X, gorunum, etiketli, grup, tuple(kimlikler))
