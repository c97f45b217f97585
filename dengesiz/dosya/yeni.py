"""Listelenecek yeni satırlar: bir dosya ya da DataFrame, eğitim dosyasının tarifiyle okunur."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.kisi import kisi_adi_mi
from ..destek.koken import Koken, SutunTarifi, Tarif
from ..kume import Kume
from .bildirim import bildir, deger_notlari
from .hucre import anahtar, bul, eksik_sayilanlar, grupla, yazi
from .istek import Baslik, Istek, adlandir
from .izgara import SATIR_YOK, Izgara
from .okuyucu import izgarayi_oku
from .satir import yeni_satirlari_sec
from .sayilar import Sayilar, YaziliSutun, birim_anahtari, hatalari_birlestir
from .sutun import Sutun, eksik_sayilari_sil, ikircikleri_gider, kategori, oznitelik_tablosu
from .xlsx import gorunen

SAYI_OLMAZ = re.compile(r"0\d|-?\d{16}")  # baştaki sıfır ya da son basamaklar kaybolurdu


class YeniIstek(Istek):
    """Etiketi değil, modelin sütunlarını arar. Eğitimin ayarları, dosya susarsa geçerlidir."""

    def __init__(self, tarif: Tarif, **ayarlar: Any) -> None:
        super().__init__(tarif["hedef"], baslik=tarif["baslik"], **ayarlar)
        self._tarif = tarif
        self._sayilar = {anahtar(ad) for ad, s in tarif["sutunlar"].items() if not s["kategoriler"]}
        self.aranan = set(map(anahtar, tarif["sutunlar"]))
        self.en_az_sutun = min(2, len(self.aranan)) if self.baslik else 2
        self.ayiricilar = self.ayirici or (tarif["ayirici"] or "") + self.ayiricilar
        if tarif["kodlama"]:
            self.yedek_kodlamalar = [tarif["kodlama"]]

    def basliksiz_adlar(self, en: int) -> list[str]:
        """Etiket sütunu olmayabilir; ötekiler kaymaz."""
        etiketli = self._tarif["adlar"]
        etiketsiz = [ad for ad in etiketli if ad != self.hedef]
        return {len(etiketli): etiketli, len(etiketsiz): etiketsiz}.get(en, [""] * en)

    def basligi_denetle(self, baslik: Baslik) -> None:
        adlar = adlandir(baslik.adlar, self.aranan, [])
        bulunanlar = set(map(anahtar, adlar))
        eksikler = [ad for ad in self._tarif["sutunlar"] if anahtar(ad) not in bulunanlar]
        if eksikler and not self.baslik:
            raise Hata(
                f"Eğitim dosyası başlıksızdı ve {len(self._tarif['adlar'])} sütunluydu. Yeni "
                "satırlarda da aynı sütunlar aynı sırayla bulunmalı; yalnız etiket olmayabilir."
            )
        if eksikler:
            raise Hata(
                f"Modelin kullandığı şu sütunlar yeni satırlarda yok: {sirala(eksikler, 100)}. "
                f"Bulunanlar: {sirala(adlar)}. Eksikleri ekleyin; tahmin anında bilinmiyorlarsa "
                "dz.oku'da haric= ile çıkarıp modeli yeniden eğitin."
            )

    def sayfayi_yegler(self, ad: str, etiketli: bool) -> bool:
        """Eğitimde seçilen sayfa, etiketliyse geçmişin kendisi olabilir."""
        return not etiketli and anahtar(ad) == anahtar(self._tarif["sayfa"])

    def yazi_kalir(self, ad: str, ornek: list[str]) -> bool:
        return anahtar(ad) not in self._sayilar or any(map(SAYI_OLMAZ.match, ornek))


class YeniSatirlar(NamedTuple):
    X: pd.DataFrame
    tablo: pd.DataFrame  # listede görünecek sütunlar
    etiketli: Kume | None = None  # etiketler biliniyorsa
    grup: np.ndarray | None = None  # biliniyorsa, her satırın kişisi
    kimlikler: tuple[str, ...] = ()  # kişiyi gösteriyor olabilecek sütunlar


def _tablonun_izgarasi(tablo: pd.DataFrame, istek: Istek) -> Izgara:
    adlar = [yazi(ad) for ad in tablo.columns]
    if not istek.baslik and tablo.columns.dtype.kind == "i":  # pandas sıfırdan numaralar
        adlar = istek.basliksiz_adlar(len(adlar))
    istek.basligi_denetle(Baslik(0, 0, 0, adlar, []))
    return Izgara(adlar, tablo.set_axis(range(len(adlar)), axis=1), np.full(len(tablo), len(adlar)))


def _eslestir(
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
    sira, yeniler = _eslestir(hucreler, kategoriler, tarif["eksik"])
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


def _oznitelikler(
    tablo: pd.DataFrame, tarif: Tarif, ondalik: str | None, dosyadan: bool
) -> dict[str, Sutun]:
    """Modelin sütunları, yeni tablodaki adlarıyla. Hiçbirinin türüne yeniden karar verilmez."""
    adi = {anahtar(ad): ad for ad in tablo}
    sutunlar = {}
    hatalar = []
    for ad, eski in tarif["sutunlar"].items():
        hucreler = tablo[adi[anahtar(ad)]]
        try:
            if eski["kategoriler"]:
                sutunlar[hucreler.name] = _kategori(ad, hucreler, tarif)
            else:
                sutunlar[hucreler.name] = _sayi(ad, hucreler, tarif, ondalik, dosyadan)
        except Hata as hata:
            hatalar.append(hata)
    if hatalar:
        raise hatalari_birlestir(hatalar, None)
    return sutunlar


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


def _etiketler(hucreler: pd.Series, tarif: Tarif) -> np.ndarray:
    """0, 1 ya da (etiketi yoksa) NaN."""
    y, yeniler = _eslestir(hucreler, tarif["etiketler"], tarif["eksik"])
    if yeniler:
        raise Hata(
            f'"{hucreler.name}" sütununda, eğitimde olmayan etiketler var: {sirala(yeniler, 8)} '
            f"(ilki {hucreler.index[y < 0][0]}. satırda). {sirala(tarif['etiketler'])} "
            "etiketlerinden birini yazın ya da hücreyi boş bırakın."
        )
    return y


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


def _kisiler(
    tablo: pd.DataFrame, grup: str | None, tarif: Tarif, notlar: list[str]
) -> np.ndarray | None:
    ad = tarif.get("grup") if grup is None else grup
    if ad is None:
        return None
    if grup is None and anahtar(ad) not in map(anahtar, tablo):
        notlar.append(f'Uyarı: "{ad}" sütunu yok; her satır ayrı bir kişi sayıldı.')
        return None
    hucreler = tablo.iloc[:, bul("sütun", ad, list(tablo))]
    return kategori(ad, hucreler, set(tarif["eksik"]), zorla=True).degerler


def yeni_satirlar(kaynak: str | Path | pd.DataFrame, tarif: Tarif, **ayarlar: Any) -> YeniSatirlar:
    """Etiketli ve etiketsiz satırlar bir aradaysa yalnız etiketsizler yenidir."""
    istek = YeniIstek(tarif, **ayarlar)
    notlar: list[str] = []
    if isinstance(kaynak, pd.DataFrame):
        izgara, koken = _tablonun_izgarasi(kaynak, istek), Koken()
    else:
        izgara, koken = izgarayi_oku(kaynak, istek, notlar)
    adlar = adlandir(izgara.adlar, istek.aranan, notlar)
    tablo = izgara.hucreler.iloc[:, : len(adlar)].set_axis(adlar, axis=1)
    veri = yeni_satirlari_sec(izgara, tarif["ikinci_baslik"], notlar)
    if not veri.any():
        raise Hata(SATIR_YOK)
    tablo = tablo if veri.all() else tablo[veri]

    y = None
    if anahtar(istek.hedef) in map(anahtar, adlar):
        y = _etiketler(tablo.iloc[:, bul("sütun", istek.hedef, adlar)], tarif)
        etiketsiz = np.isnan(y)
        if etiketsiz.any() and not etiketsiz.all():
            notlar.append(
                f"Sonucu belli olan {sayi(np.sum(~etiketsiz))} satır ayrıldı; liste, etiketi boş "
                "olanlardan kuruldu. Listeyi ölçmek için yalnız etiketli satırları verin."
            )
            tablo = tablo[etiketsiz]
        y = None if etiketsiz.any() else y

    okunan = _oznitelikler(tablo, tarif, istek.ondalik, dosyadan=bool(koken.ad))
    sutunlar = list(okunan.values())
    _ikircikleri_gider(sutunlar, tablo.drop(columns=list(okunan)), izgara.ondaliklar, tarif)
    for sutun in sutunlar:
        eksik_sayilari_sil(sutun, tarif["eksik"])
    X = oznitelik_tablosu(sutunlar, tablo.index)
    notlar += deger_notlari(sutunlar)

    sifirlar = izgara.sifirlar()
    gosterilecekler = {
        ad: _gosterilecek(tablo[ad], okunan.get(ad), sifirlar.get(j, {}), bool(izgara.sayfa))
        for j, ad in enumerate(adlar)
        if izgara.adlar[j] or ad in okunan or tablo[ad].notna().any()
    }
    tablo = pd.DataFrame(gosterilecekler, copy=False)
    grup = _kisiler(tablo, istek.grup, tarif, notlar)
    if koken.ad or notlar:
        bildir(f"{koken.ad or 'Tablo'}: {sayi(len(X))} satır, eğitimdeki gibi okundu.", *notlar)
    etiketli = None if y is None else Kume(X.iloc[:, :0], y).kokenini_yaz(koken, X.index)
    eskiler = set(map(anahtar, tarif.get("kimlikler", [])))
    kimlikler = (a for a in tablo if a not in okunan and (kisi_adi_mi(a) or anahtar(a) in eskiler))
    return YeniSatirlar(X, tablo, etiketli, grup, tuple(kimlikler))
