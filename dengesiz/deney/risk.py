"""Herkesin riskini dürüstçe tahmin eden bir model seçmek."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ..agac import AgirlikliAgac
from ..destek import uyari
from ..destek.bicim import sirala
from ..destek.dilim import Dilimleyici, Sayilastirici
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata, uyar
from ..destek.model import RiskYok, riskler
from ..destek.parcalar import tohumla
from ..destek.tablo import Tablo
from ..kume import Kume
from ..olcu import egit
from .yordam import olcmeye_hazirla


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
    dogrulama = olcmeye_hazirla(egitim, dogrulama)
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
