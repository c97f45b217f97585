"""Yeni satırları çevirmek: her sütun eğitimdeki gibi okunur, türüne yeniden karar verilmez."""

import numpy as np
import pandas as pd

from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.koken import SutunTarifi, Tarif
from .hucre import anahtar, eslestir, sutunun_eksikleri
from .sayilar import Ikircik, Sayilar, YaziliSutun, birim_anahtari, hatalari_birlestir
from .sutun import Sutun, dosyanin_isareti, eksik_sayilari_sil, ikircikleri_gider
from .yeni_tablo import YeniTablo

MANTIK = {"true": 1, "false": 0}


def _kategori(ad: str, hucreler: pd.Series, tarif: Tarif) -> Sutun:
    kategoriler = tarif["sutunlar"][ad]["kategoriler"]
    sira, yeniler = eslestir(hucreler, kategoriler, tarif["eksik"])
    sutun = Sutun(ad, sira, kategoriler)
    if yeniler:
        sutun.uyari = (
            f"sütununun {sayi(np.sum(sira < 0))} satırında, modelin tanımadığı değerler var: "
            f"{sirala(yeniler, 8)}. Bunlar bilinen kategorilerin hiçbirinden sayılmaz."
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


def _sayi(ad: str, hucreler: pd.Series, tarif: Tarif, ondalik: str | None, dosyadan: bool) -> Sutun:
    eski = tarif["sutunlar"][ad]
    if hazir := hucreler.dtype.kind in "iuf":
        yazilis = Sayilar(hucreler.to_numpy(float, na_value=np.nan))
    else:
        if anahtar(hucreler.iloc[hucreler.notna().argmax()]) in MANTIK:
            hucreler = hucreler.map(lambda hucre: MANTIK.get(anahtar(hucre), hucre))
        eksik = sutunun_eksikleri(ad, tarif["eksik"])
        yazili = YaziliSutun(ad, hucreler.astype(object), eksik, eski["birim"])
        yazilis = yazili.oku(ondalik)
    notu = _birim_notu(ad, yazilis, eski) if dosyadan or not hazir else ""
    return Sutun(ad, yazilis.degerler, notu=notu, yazilis=yazilis)


def _uyan_isaret(ikircik: Ikircik, eski: SutunTarifi) -> str:
    """İki okunuştan yalnız biri eğitimdeki değerlerin yakınına düşüyorsa onun ondalık işareti."""
    if not ("olagan" in eski and eski["olagan"]["olcek"]):
        return ""
    en_az, _, en_cok = eski["olagan"]["olcek"]
    kesirler = abs(ikircik.okunuslar[ikircik.isaret][ikircik.isaretli])
    kesir_uyar = kesirler.min() >= en_az / 10 and kesirler.max() <= en_cok * 10
    binlik_uyar = kesirler.min() * 1000 >= en_az / 10 and kesirler.max() * 1000 <= en_cok * 10
    if binlik_uyar and not kesir_uyar:
        return ikircik.oteki
    return ikircik.isaret if kesir_uyar and ikircik.hepsi_isaretli and not binlik_uyar else ""


def sutunlari_cevir(tablo: YeniTablo, tarif: Tarif, ondalik: str | None) -> dict[str, Sutun]:
    """Modelin sütunları, yeni tablodaki adlarıyla."""
    sutunlar = {}
    hatalar = []
    for ad, eski in tarif["sutunlar"].items():
        hucreler = tablo.sutun(ad)
        try:
            if eski["kategoriler"]:
                sutunlar[hucreler.name] = _kategori(ad, hucreler, tarif)
            else:
                sutunlar[hucreler.name] = _sayi(ad, hucreler, tarif, ondalik, bool(tablo.koken.ad))
        except Hata as hata:
            hatalar.append(hata)
    if hatalar:
        raise hatalari_birlestir(hatalar, None)
    gorulen = tablo.izgara.ondaliklar | {s.yazilis.ondalik for s in sutunlar.values() if s.yazilis}
    gorulen -= {""}

    def isareti(ad: str, ikircik: Ikircik) -> str:
        eski = tarif["sutunlar"][ad]
        ondaliklar = {*gorulen, *(eski["ondalik"] or tarif["ondaliklar"])}
        isaret = dosyanin_isareti(ikircik, ondaliklar, tablo.izgara.ayirici)
        kanitli = (
            isaret == ikircik.oteki or isaret in gorulen
        )  # kesir için eğitim tek başına yetmez
        return _uyan_isaret(ikircik, eski) or (isaret if kanitli else "")

    ikircikleri_gider(list(sutunlar.values()), isareti)
    for sutun in sutunlar.values():
        eksik_sayilari_sil(sutun, sutunun_eksikleri(sutun.ad, tarif["eksik"]))
    return sutunlar
