"""Riske göre karar: en risklilere, değdiği ve kapasite yettiği kadar gitmek."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..abone import ADLAR
from ..agac import ESIT
from ..destek import denetim, uyari
from ..destek.bicim import sayi, sirala
from ..destek.girdi import cevrilenleri_bildir
from ..destek.ileti import Hata, uyar
from ..destek.iz import tarifi
from ..destek.koken import Tarif
from ..destek.model import DOSYAYI_VERIN, riskler
from ..destek.tablo import VeriTablosu
from ..dosya.izgara import SATIR_YOK
from ..dosya.kaydetme import kaydet
from ..dosya.yeni import YeniSatirlar, yeni_satirlar
from ..kume import Kume
from ..olcu import Olcum, say


def risk_sirasi(risk: np.ndarray) -> np.ndarray:
    """Satırlar, en riskliden başlayarak; eşit riskler kümedeki sırasıyla."""
    return np.argsort(-risk, kind="stable")


def degenler(risk: np.ndarray, kacirma_bedeli: float) -> int:
    """Kaç ziyarete değer? Ziyaret, risk × kaçırma bedeli > 1 − risk ise kazandırır."""
    return int(np.sum(risk > 1 / (1 + kacirma_bedeli) + ESIT))


def ilkleri_isaretle(sira: np.ndarray, adet: int, kapasite: int | None = None) -> np.ndarray:
    """Sıranın başındaki `adet` satırdan kapasiteye sığanlar için True."""
    isaretli = np.zeros(len(sira), dtype=bool)
    isaretli[sira[:adet][:kapasite]] = True
    return isaretli


def kisilere_indir(
    risk: np.ndarray, grup: np.ndarray, kume: Kume | None
) -> tuple[np.ndarray, Kume | None]:
    """Her kişinin en riskli satırının yeri ve, kişi başına bir satırla, etiketler.

    Satırlarından biri azınlıktan olan kişi azınlıktandır. Grubu NaN olan satır tek başınadır.
    """
    sira = risk_sirasi(risk)
    satirlar = np.sort(sira[~pd.Series(grup[sira]).duplicated() | np.isnan(grup[sira])])
    if kume is None:
        return satirlar, None
    y = kume.y.to_numpy() == 1
    y |= np.isin(grup, grup[y])
    return satirlar, Kume(pd.DataFrame(index=satirlar), y[satirlar], kume.adlar)


@dataclass(frozen=True, eq=False, repr=False)
class Liste:
    """`listele`'nin sonucu. Satırların etiketi bilinmiyorsa `olcum` ve `bedel` None olur."""

    satirlar: VeriTablosu
    olcum: Olcum | None
    kacirma_bedeli: float
    kapasite: int | None
    degen: int  # riski, ziyarete değecek kadar yüksek satırların sayısı
    kim: str  # azınlığın cümle içindeki adı
    birim: str = "satır"  # gruplu satırlarda "kişi"

    @property
    def bedel(self) -> float | None:
        return None if self.olcum is None else self.olcum.bedel(self.kacirma_bedeli)

    def kaydet(self, yol: str | Path) -> Path:
        """Satırları .xlsx ya da .csv olarak kaydeder; o adda dosya varsa ada bir sayı ekler."""
        return kaydet(self.satirlar, yol)

    def __repr__(self) -> str:
        kapasite = "sınırsız" if self.kapasite is None else sayi(self.kapasite)
        yazi = (
            f"Kaçırma bedeli {sayi(self.kacirma_bedeli)}, kapasite {kapasite}. Riski "
            f"{sayi(1 / (1 + self.kacirma_bedeli))} eşiğini aşan {sayi(self.degen)} {self.birim} "
            f"var; listede {sayi(len(self.satirlar))} {self.birim}."
        )
        if self.olcum is None:
            return yazi
        azinlik = self.olcum.yakalanan + self.olcum.kacirilan
        cogunluk = self.olcum.yanlis_isaret + self.olcum.dogru_birakilan
        sans = " Bu kadar az satırla şansın payı büyüktür." if azinlik < uyari.AZ_AZINLIK else ""
        return (
            f"{yazi}\n{self.olcum}\nBedel {sayi(self.bedel)} (kimseyi işaretlememek "
            f"{sayi(self.kacirma_bedeli * azinlik)}, herkesi işaretlemek {sayi(cogunluk)}). "
            f"Sonucun dayandığı {self.kim} sayısı: {sayi(azinlik)}.{sans}"
        )


def azinligin_adi(kume: Kume) -> str:
    return "şüpheli" if kume.adlar == ADLAR else "azınlık satırı"


def _gostergeleri_denetle(X: pd.DataFrame, tarif: Tarif) -> bool:
    """Tablo, dosyanın sütunları yerine göstergeleri mi taşıyor? Yanlış kurulmuşlarsa uyarır."""
    gostergeler = {
        ad: X.columns.intersection([f"{ad}={kategori}" for kategori in sutun["kategoriler"]])
        for ad, sutun in tarif["sutunlar"].items()
        if ad not in X.columns
    }
    varlar = {ad: adlar for ad, adlar in gostergeler.items() if len(adlar)}
    if boslar := [ad for ad, adlar in varlar.items() if (X[adlar] == 0).all(axis=1).any()]:
        uyar(f"Bazı satırlarda {sirala(boslar)} göstergelerinin hepsi 0. {DOSYAYI_VERIN}")
    return bool(varlar)


def _satirlar(model: Any, kaynak: Any, **ayarlar: str | None) -> YeniSatirlar:
    tarif = tarifi(model)
    hazir = isinstance(kaynak, pd.DataFrame) and (not tarif or _gostergeleri_denetle(kaynak, tarif))
    if isinstance(kaynak, pd.DataFrame | str | PathLike) and not hazir:
        if tarif:
            return yeni_satirlar(kaynak, tarif, **ayarlar)
        raise Hata(
            "Bu model bir dosyanın nasıl okunacağını bilmiyor. Onu, dz.oku'nun okuduğu satırlarla "
            "dz.risk_modeli ya da dz.egit ile eğitin ya da öznitelikleri DataFrame olarak verin."
        )
    if ayarlar["grup"] is not None:
        raise Hata("Bu satırlar zaten okunmuş: grup= ayarını dz.oku'ya ya da dz.Kume'ye verin.")
    if isinstance(kaynak, pd.DataFrame):
        if kaynak.empty:
            raise Hata(SATIR_YOK)
        cevrilenleri_bildir(kaynak)
        return YeniSatirlar(kaynak, kaynak)
    denetim.kume_olmali(kaynak)
    X = kaynak.X
    return YeniSatirlar(X, X, kaynak, kaynak.grup)


def _yinelenenleri_bildir(satirlar: pd.DataFrame, kimlikler: tuple[str, ...]) -> None:
    """En çok kişiyi ayıran kimlik sütununa bakılır: numaraları ayrı iki adaş, iki kişidir."""
    ad = max(kimlikler, key=lambda ad: satirlar[ad].nunique())
    if fazla := satirlar[ad].count() - satirlar[ad].nunique():
        uyar(
            f'Listede "{ad}" yineleniyor: {sayi(len(satirlar))} satır, '
            f'{sayi(len(satirlar) - fazla)} kişi. Herkes bir kez girsin diye grup="{ad}" verin.'
        )


def listele(
    model: Any,
    kume: Kume | pd.DataFrame | str | Path,
    kacirma_bedeli: float,
    kapasite: int | None = None,
    *,
    sayfa: str | None = None,
    grup: str | None = None,
    ondalik: str | None = None,
    ayirici: str | None = None,
    kodlama: str | None = None,
) -> Liste:
    """Riski 1 / (1 + kacirma_bedeli) değerini aşanlardan en riskli `kapasite` kadarını listeler.

    `kume` yerine yeni bir dosyanın yolu ya da bir DataFrame de verilebilir: model, `dz.oku`'nun
    okuduğu satırlarla eğitildiyse onlar da aynı biçimde okunur. Son beş ayar, `dz.oku`'daki
    anlamlarıyla bu yeni dosya içindir. Satırların grubu varsa her kişi bir kez, en riskli
    satırıyla listelenir ve sayılır. `model` yerine hazır riskler de verilebilir.
    """
    bedel, kapasite = denetim.isin_kosullari(kacirma_bedeli, kapasite)
    X, tablo, etiketli, kisiler, kimlikler = _satirlar(
        model, kume, sayfa=sayfa, grup=grup, ondalik=ondalik, ayirici=ayirici, kodlama=kodlama
    )
    if etiketli:
        uyari.olcumu_bildir(model, etiketli)
    risk = riskler(model, X)
    uyari.siskin_riski_bildir(model)
    if kisiler is not None:
        yerler, etiketli = kisilere_indir(risk, kisiler, etiketli)
        risk, tablo = risk[yerler], tablo.take(yerler)
    sira = risk_sirasi(risk)
    degen = degenler(risk, bedel)
    gidilecek = sira[:degen][:kapasite]
    satirlar = VeriTablosu(tablo.take(gidilecek).rename(columns={"risk": "risk (öznitelik)"}))
    satirlar.insert(0, "risk", risk[gidilecek])
    if kisiler is None and kimlikler:
        _yinelenenleri_bildir(satirlar, kimlikler)
    birim = "satır" if kisiler is None else "kişi"
    if not etiketli:
        return Liste(satirlar, None, bedel, kapasite, degen, "", birim)
    olcum = say(etiketli, ilkleri_isaretle(sira, degen, kapasite))
    return Liste(satirlar, olcum, bedel, kapasite, degen, azinligin_adi(etiketli), birim)
