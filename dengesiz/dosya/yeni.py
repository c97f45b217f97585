"""Listelenecek yeni satırlar: bir dosya ya da DataFrame, eğitim dosyasının tarifiyle okunur."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.koken import Koken, Tarif
from .baslik import adlandir, basliksiz_adlar, sutunlari_denetle
from .bildirim import bildir, deger_notlari
from .hucre import anahtar, yazi
from .istek import Istek
from .izgara import SATIR_YOK
from .okuyucu import izgarayi_oku
from .satir import yeni_satirlari_sec
from .sutun import Sutun, oznitelik_tablosu
from .yeni_sutun import eslestir, tarifle_oku


@dataclass
class YeniSatirlar:
    X: pd.DataFrame
    y: np.ndarray | None  # etiketler biliniyorsa
    tablo: pd.DataFrame  # dosyanın kendi sütunları
    koken: Koken


def _dosyadan(
    yol: str | Path, istek: Istek, tarif: Tarif, notlar: list[str]
) -> tuple[pd.DataFrame, set[str], Koken]:
    izgara, koken = izgarayi_oku(yol, istek, notlar)
    hucreler = izgara.hucreler.iloc[:, : len(izgara.adlar)]
    tablo = hucreler.set_axis(adlandir(izgara.adlar, istek.aranan, notlar), axis=1)
    veri = yeni_satirlari_sec(izgara, tarif["ikinci_baslik"], notlar)
    bos_ve_adsiz = [
        ad
        for ad, eski_adi in zip(tablo, izgara.adlar, strict=True)
        if not eski_adi and anahtar(ad) not in istek.aranan and tablo[ad].isna().all()
    ]
    tablo = tablo if veri.all() else tablo[veri]
    if izgara.sayfa:  # bir sayfa, 10001'i de 10001.0 diye saklar
        sayilar = tablo.select_dtypes(float)
        tam = ((sayilar % 1 == 0) & (sayilar.abs() < 1e15)).all()
        tablo = tablo.astype(dict.fromkeys(tam.index[tam], "int64"))
    return tablo.drop(columns=bos_ve_adsiz).rename_axis("satır"), izgara.ondaliklar, koken


def _tablodan(tablo: pd.DataFrame, istek: Istek, tarif: Tarif, notlar: list[str]) -> pd.DataFrame:
    adlar = [yazi(ad) for ad in tablo.columns]
    if not tarif["baslik"] and tablo.columns.dtype.kind == "i":  # pandas sıfırdan numaralar
        adlar = basliksiz_adlar(len(adlar), istek)
    return tablo.set_axis(adlandir(adlar, istek.aranan, notlar), axis=1)


def _etiketler(hucreler: pd.Series, tarif: Tarif) -> np.ndarray:
    """0, 1 ya da (etiketi yoksa) NaN."""
    y, yeniler = eslestir(hucreler, tarif["etiketler"], tarif["eksik"])
    if yeniler:
        raise Hata(
            f'"{hucreler.name}" sütununda, eğitimde olmayan etiketler var: {sirala(yeniler, 8)} '
            f"(ilki {hucreler.index[y < 0][0]}. satırda). {sirala(tarif['etiketler'])} "
            "etiketlerinden birini yazın ya da hücreyi boş bırakın."
        )
    return y


def _gosterilecek(hucreler: pd.Series, sutun: Sutun | None) -> pd.Series:
    """Sayı olarak okunan öznitelik sayıdır; birimi ya da baştaki sıfırı varsa yazı kalır."""
    if sutun and sutun.yazilis and hucreler.dtype.kind == "O" and sutun.yazilis.yalin:
        return pd.Series(sutun.degerler, hucreler.index)
    return hucreler


def yeni_satirlar(
    kaynak: str | Path | pd.DataFrame, tarif: Tarif, sayfa: str | None
) -> YeniSatirlar:
    """Etiketli ve etiketsiz satırlar bir aradaysa yalnız etiketsizler yenidir."""
    istek = Istek.tariften(tarif, sayfa)
    notlar: list[str] = []
    if isinstance(kaynak, pd.DataFrame):
        tablo = _tablodan(kaynak, istek, tarif, notlar)
        ondaliklar: set[str] = set()
        koken = Koken()
    else:
        tablo, ondaliklar, koken = _dosyadan(kaynak, istek, tarif, notlar)
    sutunlari_denetle(list(tablo.columns), tarif)
    if tablo.empty:
        raise Hata(SATIR_YOK)
    adi = {anahtar(ad): ad for ad in tablo.columns}

    y = None
    if anahtar(tarif["hedef"]) in adi:
        y = _etiketler(tablo[adi[anahtar(tarif["hedef"])]], tarif)
        etiketsiz = np.isnan(y)
        if etiketsiz.any() and not etiketsiz.all():
            notlar.append(
                f"Sonucu belli olan {sayi(np.sum(~etiketsiz))} satır ayrıldı; liste, etiketi boş "
                "olanlardan kuruldu. Listeyi ölçmek için yalnız etiketli satırları verin."
            )
            tablo = tablo[etiketsiz]
        y = None if etiketsiz.any() else y

    hucreler = {ad: tablo[adi[anahtar(ad)]] for ad in tarif["sutunlar"]}
    sutunlar = tarifle_oku(hucreler, tarif, ondaliklar, dosyadan=bool(koken.ad))
    X = oznitelik_tablosu(sutunlar, tablo.index)
    notlar += deger_notlari(sutunlar)
    if koken.ad or notlar:
        bildir(f"{koken.ad or 'Tablo'}: {sayi(len(X))} satır, eğitimdeki gibi okundu.", *notlar)
    okunan = {adi[anahtar(sutun.ad)]: sutun for sutun in sutunlar}
    gosterilecekler = {ad: _gosterilecek(tablo[ad], okunan.get(ad)) for ad in tablo}
    return YeniSatirlar(X, y, pd.DataFrame(gosterilecekler, copy=False), koken)
