"""Yeni satırların sütunlarını, eğitimde nasıl okundularsa öyle okumak. Burada tahmin yapılmaz."""

import numpy as np
import pandas as pd

from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.koken import SutunTarifi, Tarif
from .hucre import anahtar, eksik_sayilanlar, grupla
from .sayilar import Sayilar, YaziliSutun, birim_anahtari, hatalari_birlestir
from .sutun import Sutun, eksik_sayilari_sil


def eslestir(
    hucreler: pd.Series, bilinenler: list[str], eksik: list[str]
) -> tuple[np.ndarray, list[str]]:
    """Her hücrenin bilinenler arasındaki sırası (eksikse NaN, yeniyse -1) ve yeni değerler."""
    grup, yazilis, _ = grupla(hucreler)
    siralar = dict.fromkeys(eksik_sayilanlar((), set(eksik)), np.nan)
    siralar |= {anahtar(ad): i for i, ad in enumerate(bilinenler)}
    sira = np.array([*(siralar.get(a, -1) for a in yazilis), np.nan])[grup]
    return sira, [ad for a, ad in yazilis.items() if a not in siralar]


def _kategori(ad: str, hucreler: pd.Series, tarif: Tarif) -> Sutun:
    kategoriler = tarif["sutunlar"][ad]["kategoriler"]
    sira, yeniler = eslestir(hucreler, kategoriler, tarif["eksik"])
    sutun = Sutun(ad, sira, kategoriler)
    if yeniler:
        sutun.uyari = (
            f"sütununun {sayi(np.sum(sira < 0))} satırında, eğitimde görülmemiş değerler var: "
            f"{sirala(yeniler, 8)}. Bilinen kategorilerin hiçbirinden sayılmadılar."
        )
    return sutun


def _birim_notu(ad: str, yazilis: Sayilar, eski: SutunTarifi) -> str:
    """Bir dosyada yazan birim ötekinde yazmayabilir; ama %12, 12 de 0,12 de olabilir."""
    birimler = {birim_anahtari(eski["birim"]), birim_anahtari(yazilis.birim)}
    if len(birimler) == 1 or np.isnan(yazilis.degerler).all():
        return ""
    eskisi, yenisi = (f'"{birim}"' if birim else "yok" for birim in (eski["birim"], yazilis.birim))
    durum = f"birim eğitimde {eskisi}, burada {yenisi}"
    if "%" in birimler or "" not in birimler:
        raise Hata(f'"{ad}" sütununda {durum}. Değerleri eğitim dosyasındaki gibi yazın.')
    return f"{durum}; aynı birim sayıldı"


def _sayi(ad: str, hucreler: pd.Series, tarif: Tarif, dosyadan: bool) -> Sutun:
    eski = tarif["sutunlar"][ad]
    hazir = hucreler.dtype.kind in "iuf"
    if hazir:
        yazilis = Sayilar(hucreler.to_numpy(float, na_value=np.nan))
    else:
        yazilis = YaziliSutun(ad, hucreler.astype(object), set(tarif["eksik"]), eski["birim"]).oku(
            None
        )
    notu = _birim_notu(ad, yazilis, eski) if dosyadan or not hazir else ""
    return Sutun(ad, yazilis.degerler, notu=notu, yazilis=yazilis)


def _ikircikleri_gider(sutunlar: list[Sutun], tarif: Tarif, ondaliklar: set[str]) -> None:
    """Yeni dosya başka bir ondalık işareti kullanmıyorsa "6.103" eğitimdeki gibi okunur."""
    gorulenler = ondaliklar | {s.yazilis.ondalik for s in sutunlar if s.yazilis}
    yeni_isaretler = gorulenler - {"", *tarif["ondaliklar"]}
    for sutun in sutunlar:
        if sutun.yazilis and sutun.yazilis.ikircik:
            eskiler = set(tarif["sutunlar"][sutun.ad]["ondalik"] or tarif["ondaliklar"])
            isaretler = yeni_isaretler or eskiler
            if len(isaretler) != 1:
                raise Hata(
                    f"{sutun.yazilis.ikircik.yer} iki türlü okunabilir (binlik ya da ondalık); "
                    "eğitim dosyası da bunu belirlemiyor. Binlikleri ayırmadan yazın; sayı "
                    "ondalıklıysa sonuna bir 0 ekleyin."
                )
            sutun.ondaligi_sec(*isaretler)


def tarifle_oku(
    hucreler: dict[str, pd.Series], tarif: Tarif, ondaliklar: set[str], dosyadan: bool
) -> list[Sutun]:
    """`ondaliklar`, dosyanın kuşku bırakmayan sütunlarında görülen işaretlerdir."""
    sutunlar = []
    hatalar = []
    for ad, eski in tarif["sutunlar"].items():
        try:
            if eski["kategoriler"]:
                sutunlar.append(_kategori(ad, hucreler[ad], tarif))
            else:
                sutunlar.append(_sayi(ad, hucreler[ad], tarif, dosyadan))
        except Hata as hata:
            hatalar.append(hata)
    if hatalar:
        raise hatalari_birlestir(hatalar, None)
    _ikircikleri_gider(sutunlar, tarif, ondaliklar)
    for sutun in sutunlar:
        eksik_sayilari_sil(sutun, tarif["eksik"])
    return sutunlar
