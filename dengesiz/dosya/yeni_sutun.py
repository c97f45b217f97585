"""Yeni satırları çevirmek: her sütun eğitimdeki gibi okunur, türüne yeniden karar verilmez."""

from contextlib import suppress

import numpy as np
import pandas as pd

from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.koken import SutunTarifi, Tarif
from .hucre import eslestir
from .sayilar import Sayilar, YaziliSutun, birim_anahtari, hatalari_birlestir
from .sutun import Sutun, eksik_sayilari_sil, ikircikleri_gider
from .yeni_tablo import YeniTablo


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


def _sayi(ad: str, hucreler: pd.Series, tarif: Tarif, ondalik: str | None, dosyadan: bool) -> Sutun:
    eski = tarif["sutunlar"][ad]
    if hazir := hucreler.dtype.kind in "iuf":
        yazilis = Sayilar(hucreler.to_numpy(float, na_value=np.nan))
    else:
        yazili = YaziliSutun(ad, hucreler.astype(object), set(tarif["eksik"]), eski["birim"])
        yazilis = yazili.oku(ondalik)
    notu = _birim_notu(ad, yazilis, eski) if dosyadan or not hazir else ""
    return Sutun(ad, yazilis.degerler, notu=notu, yazilis=yazilis)


def _ikircikleri_gider(
    sutunlar: list[Sutun], otekiler: pd.DataFrame, gorulen: set[str], tarif: Tarif
) -> None:
    """Yeni dosya başka bir ondalık işareti göstermiyorsa "6.103" eğitimdeki gibi okunur."""
    gorulen = (gorulen | {s.yazilis.ondalik for s in sutunlar if s.yazilis}) - {""}
    bilinen = {*tarif["ondaliklar"], *(s["ondalik"] for s in tarif["sutunlar"].values())}
    ikircikliler = [s for s in sutunlar if s.yazilis and s.yazilis.ikircik]
    yandakiler: set[str] = set()  # modelin kullanmadığı sütunlar, eğitimle çelişirse sorulur
    for ad in otekiler if ikircikliler and not gorulen else ():
        with suppress(Hata):
            yandakiler.update(YaziliSutun(ad, otekiler[ad].head(1000), set()).oku(None).ondalik)
    for sutun in ikircikliler:
        eski = set(tarif["sutunlar"][sutun.ad]["ondalik"] or tarif["ondaliklar"])
        ikircikleri_gider([sutun], (eski if eski and gorulen <= bilinen else gorulen) | yandakiler)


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
    otekiler = tablo.hucreler.drop(columns=list(sutunlar))
    _ikircikleri_gider(list(sutunlar.values()), otekiler, tablo.izgara.ondaliklar, tarif)
    for sutun in sutunlar.values():
        eksik_sayilari_sil(sutun, tarif["eksik"])
    return sutunlar
