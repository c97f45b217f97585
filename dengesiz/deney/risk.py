"""Riske göre karar: herkesin riskini dürüstçe tahmin et, en risklilere değdiği kadar git."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ..abone import ADLAR
from ..agac import ESIT, AgirlikliAgac
from ..destek import denetim, uyari
from ..destek.bicim import sayi, sirala
from ..destek.dilim import Dilimleyici, Sayilastirici
from ..destek.girdi import cevrilenleri_bildir
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata, uyar
from ..destek.model import RiskYok, riskler
from ..destek.parcalar import tohumla
from ..destek.tablo import Tablo, VeriTablosu
from ..kume import Kume
from ..olcu import Olcum, egit, say
from .yordam import olculebilir


def hazir_modeller() -> dict[str, Any]:
    """Hiçbiri her veride kazanmaz; üçü de eksik değerlerle çalışır."""
    sayilar = Sayilastirici()
    doldur = SimpleImputer(keep_empty_features=True)
    lojistik = LogisticRegression(max_iter=1000)
    artirma = HistGradientBoostingClassifier(max_depth=4, learning_rate=0.05, early_stopping=False)
    return {
        "sığ ağaç": AgirlikliAgac(derinlik=4, en_az_satir=30),
        "lojistik regresyon": make_pipeline(sayilar, doldur, StandardScaler(), lojistik),
        "gradyan artırma": make_pipeline(sayilar, Dilimleyici(), artirma),
    }


def modelleri_egit(egitim: Kume, modeller: Mapping[str, Any]) -> dict[str, Any]:
    egitilmisler = {}
    for ad in ilerleme(modeller, "Modeller"):
        egitilmisler[ad] = egit(egitim, tohumla(modeller[ad]))
    return egitilmisler


def risk_hatasi(model: Any, kume: Kume) -> float:
    """Risklerin etiketlerden farkının karelerinin ortalaması (Brier skoru)."""
    try:
        return float(np.mean((riskler(model, kume.X) - kume.y.to_numpy()) ** 2))
    except RiskYok:
        return np.nan


def risk_modeli(egitim: Kume, dogrulama: Kume, modeller: Mapping[str, Any] | None = None) -> Any:
    """Birkaç modeli eğitir; riskleri doğrulamadaki etiketlere en yakın çıkanı verir.

    `modeller={"ad": model}` hazır üç adayın yerini alır. Puanlar sonucun `adaylar_`'ındadır.
    """
    modeller = hazir_modeller() if modeller is None else modeller
    if not (isinstance(modeller, Mapping) and modeller):
        raise Hata('Modelleri adlarıyla verin: modeller={"lojistik": LogisticRegression()}')
    olculebilir(egitim, dogrulama)
    uyari.secimi_bildir(dogrulama)
    uyari.az_azinligi_bildir(min(egitim.azinlik, dogrulama.azinlik))
    adaylar = modelleri_egit(egitim, modeller)
    hatalar = pd.Series([risk_hatasi(aday, dogrulama) for aday in adaylar.values()], list(adaylar))
    if hatalar.isna().all():
        raise Hata("Adayların hepsi risk yerine NaN veriyor: başka modeller deneyin.")
    if hatalar.isna().any():
        uyar(f"Risk yerine NaN veren adaylar elendi: {sirala(hatalar.index[hatalar.isna()])}.")
    secilen = hatalar.idxmin()
    model = adaylar[secilen]
    model.adaylar_ = Tablo({"risk_hatasi": hatalar, "secildi": [ad == secilen for ad in adaylar]})
    return model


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


@dataclass(frozen=True, eq=False, repr=False)
class Liste:
    """`listele`'nin sonucu. Satırların etiketi bilinmiyorsa `olcum` ve `bedel` None olur."""

    satirlar: Tablo
    olcum: Olcum | None
    kacirma_bedeli: float
    kapasite: int | None
    degen: int  # riski, ziyarete değecek kadar yüksek satırların sayısı
    kim: str  # azınlığın cümle içindeki adı

    @property
    def bedel(self) -> float | None:
        return None if self.olcum is None else self.olcum.bedel(self.kacirma_bedeli)

    def __repr__(self) -> str:
        kapasite = "sınırsız" if self.kapasite is None else sayi(self.kapasite)
        yazi = (
            f"Kaçırma bedeli {sayi(self.kacirma_bedeli)}, kapasite {kapasite}. Riski "
            f"{sayi(1 / (1 + self.kacirma_bedeli))} eşiğini aşan {sayi(self.degen)} satır var; "
            f"listede {sayi(len(self.satirlar))} satır."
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


def listele(
    model: Any, kume: Kume | pd.DataFrame, kacirma_bedeli: float, kapasite: int | None = None
) -> Liste:
    """Riski 1 / (1 + kacirma_bedeli) değerini aşanlardan en riskli `kapasite` kadarını listeler.

    `model` yerine hazır riskler, `kume` yerine etiketsiz bir DataFrame de verilebilir.
    """
    bedel, kapasite = denetim.isin_kosullari(kacirma_bedeli, kapasite)
    if not isinstance(kume, pd.DataFrame):
        denetim.kume_olmali(kume)
        uyari.sizintiyi_bildir(model, kume)
    elif kume.empty:
        raise Hata("Tablo boş: listelenecek satırları verin.")
    else:
        cevrilenleri_bildir(kume)
    X = kume.X if isinstance(kume, Kume) else kume
    risk = riskler(model, X)
    uyari.siskin_riski_bildir(model)
    sira, degen = risk_sirasi(risk), degenler(risk, bedel)
    gidilecek = sira[:degen][:kapasite]
    satirlar = VeriTablosu(X.take(gidilecek).rename(columns={"risk": "risk (öznitelik)"}))
    satirlar.insert(0, "risk", risk[gidilecek])
    if not isinstance(kume, Kume):
        return Liste(satirlar, None, bedel, kapasite, degen, "")
    olcum = say(kume, ilkleri_isaretle(sira, degen, kapasite))
    return Liste(satirlar, olcum, bedel, kapasite, degen, azinligin_adi(kume))
