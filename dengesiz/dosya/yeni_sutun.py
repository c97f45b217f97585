"""Yeni satırları çevirmek: her sütun eğitimdeki gibi okunur, türüne yeniden karar verilmez."""

import numpy as np
import pandas as pd

from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.koken import SutunTarifi, Tarif
from .hucre import anahtar, eslestir, sutunun_eksikleri
from .izgara import Izgara
from .olagan import olcege_uyar
from .sayilar import Sayilar, YaziliSutun, birim_adi, birim_anahtari, ondalik_isaretleri
from .sutun import Sutun, eksik_sayilari_sil, hepsini_oku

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
    durum = f"birim eğitimde {birim_adi(eski['birim'])}, burada {birim_adi(yazilis.birim)}"
    if "%" in birimler or "" not in birimler:
        raise Hata(f'"{ad}" sütununda {durum}. Değerleri eğitim dosyasındaki gibi yazın.')
    return f"{durum}; aynı birim sayıldı"


def sutunlari_cevir(
    tablo: pd.DataFrame, izgara: Izgara, tarif: Tarif, ondalik: str | None
) -> dict[str, Sutun]:
    """Modelin sütunları, yeni tablodaki adlarıyla."""
    isaretler = izgara.ondaliklar | ondalik_isaretleri(tablo)
    yeni_adi = {anahtar(ad): ad for ad in tablo}

    def cevir(ad: str) -> Sutun:
        hucreler = tablo[yeni_adi[anahtar(ad)]]
        eski = tarif["sutunlar"][ad]
        eksik = sutunun_eksikleri(ad, tarif["eksik"])
        if eski["kategoriler"]:
            return _kategori(ad, hucreler, tarif)
        if hazir := hucreler.dtype.kind in "iuf":
            yazilis = Sayilar(hucreler.to_numpy(float, na_value=np.nan))
        else:
            if anahtar(hucreler.iloc[hucreler.notna().argmax()]) in MANTIK:
                hucreler = hucreler.map(lambda hucre: MANTIK.get(anahtar(hucre), hucre))
            ipucu = isaretler or set(eski["ondalik"] or tarif["ondaliklar"])
            yazili = YaziliSutun(ad, hucreler.astype(object), eksik)
            yazilis = yazili.oku(ondalik, ipucu, eski["birim"])
        sutun = Sutun(ad, yazilis.degerler, notu=yazilis.notu, yazilis=yazilis)
        eksik_sayilari_sil(sutun, eksik)
        if yazilis.soru and not olcege_uyar(sutun, yazilis.kesirler, eski):
            raise Hata(yazilis.soru)
        if izgara.koken.ad or not hazir:
            sutun.notu = _birim_notu(ad, yazilis, eski) or sutun.notu
        return sutun

    return {yeni_adi[anahtar(s.ad)]: s for s in hepsini_oku(cevir, tarif["sutunlar"], None)}
