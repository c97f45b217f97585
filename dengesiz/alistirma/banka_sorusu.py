"""07 ile 08'in model kurduran alıştırmaları. Çözümleri de içerir: önce kendiniz deneyin.

Öğrencinin işlevi bankanın sütunlarıyla, ama uydurma etiketlerle çalıştırılır. Gerçek riski
bildiğimiz için dürüst bir sonucun ne olabileceğini de biliriz.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from ..dosya.ornek import BANKA
from .gozetim import calistir
from .model_sorusu import ModelSorusu

Cagri = Callable[..., Any]
BUGUN = pd.Timestamp("2009-05-01")
VERILMEYENLER = ["y", "musteri_no", "tarih", "duration", "day", "month", "contact", "campaign"]
TERS = "Risk, predict_proba'nın ilk değil, ikinci sütunudur: [:, 1]."
KARAR = "predict karar verir, predict_proba risk."
ZAYIF = "Riskler etiketlere uymuyor. Modeli, işleve verilen X'in bütün sütunlarıyla eğitin."
EZBER = (
    "Etiketler yazı turayken de skorunuz iyi çıkıyor: model, ölçtüğü satırların etiketlerini "
    "görmüş. Etikete bakan her adım, çapraz doğrulamanın içinde eğitilmeli."
)
DENGELI = "Skoru, dengelenmiş satırlarda ölçmüşsünüz. Dengelemeyi pipeline'ın içine alın."


def _gerek(kosul: Any, ipucu: str) -> None:
    if not kosul:
        raise Hata(ipucu)


def _musteriler() -> tuple[pd.DataFrame, pd.Series, pd.Series]:
    """Bankanın sütunları, uydurma etiketler ve bunların çekildiği gerçek risk."""
    X = pd.read_csv(BANKA / "banka_tarihli.csv", sep=";").drop(columns=VERILMEYENLER)
    X = X.sample(frac=1, random_state=0, ignore_index=True)
    risk = 1 / (1 + np.exp(9.5 - 0.16 * X["age"] - 2 * (X["housing"] == "no")))
    return X, risk > np.random.default_rng(0).random(len(X)), risk


def _ezberliyor(skor: Cagri, X: pd.DataFrame) -> bool:
    """Etiketler yazı turaysa dürüst bir skorun ortalaması, sabit riskin 0,25'inden iyi olamaz."""
    kura = np.random.default_rng(0)
    farklar = pd.Series(dtype=float)
    for sira in range(40):
        tablo = X.iloc[[0] * 120].reset_index(drop=True)
        for ad in [*X.select_dtypes("number"), "job"]:  # çok sütunun gürültüsü, ezberi örterdi
            tablo[ad] = kura.choice(X[ad].unique(), 120)
        farklar[sira] = skor(tablo, kura.permutation(120) < 60) - 0.25
        if sira >= 7 and not -4 * farklar.sem() <= farklar.mean() <= 2 * farklar.sem():
            break  # sonuç belli oldu
    return farklar.mean() + 2 * farklar.sem() < -0.001


def _dengeli_olcuyor(skor: Cagri, X: pd.DataFrame) -> bool:
    """Sınıfları yaş ayırır; ama bir sınıfın beşte biri ötekine benzer. O sınıf çoğunluksa dürüst
    skor üç katına çıkar. Ölçmeden önce sınıfları eşitleyenin skoru ise değişmez."""
    kura = np.random.default_rng(0)
    y, benzer = kura.permutation(len(X)) < len(X) / 10, kura.random(len(X)) < 0.2
    azinlikta = skor(X.assign(age=np.where(y & ~benzer, 65, 25)), y)
    cogunlukta = skor(X.assign(age=np.where(y | benzer, 65, 25)), y)
    return cogunlukta < 1.4 * azinlikta


def _pipeline_olc(cagir: Cagri) -> None:
    def skor(X: pd.DataFrame, y: Any) -> float:
        sonuc = cagir(X, pd.Series(y, name="y"))
        _gerek(sayi_mi(sonuc) and np.isfinite(sonuc), "Tek bir sayı döndürün: Brier skorunu.")
        _gerek(sonuc >= 0, "scikit-learn bu skoru eksi işaretle verir; işaretini çevirin.")
        return sonuc

    X = _musteriler()[0][:1000]
    eksikli = X.assign(balance=X["balance"].mask(X.index % 10 == 0))
    eksikli.loc[0, "job"] = "astronot"  # eğitimde görülmeyecek bir değer
    yasli = np.random.default_rng(0).permutation(1000) < 500  # etiketi yaş belirler
    yasla = skor(eksikli.assign(age=np.where(yasli, 65, 25)), yasli)
    # Yirmi müşteri yinelenir. Her birinin riski yarıysa risklerin skoru 0,25, kararlarınki 0,5'tir.
    yirmi = X.iloc[np.arange(2000) % 20].reset_index(drop=True)
    yariyla = skor(yirmi, np.random.default_rng(0).permutation(2000) < 1000)
    _gerek(yariyla < 0.4, f"Bu, risklerin Brier skoru değil: karar ya da başka bir ölçü. {KARAR}")
    _gerek(yariyla > 0.2, "Sonuç, verilen tablonun Brier skoru olamaz; o X ile y'yi kullanın.")
    _gerek(yasla < 0.35, TERS)
    _gerek(yasla < 0.245, ZAYIF)
    _gerek(not _ezberliyor(skor, X), EZBER)
    _gerek(not _dengeli_olcuyor(skor, yirmi), DENGELI)


def _riskleri_onar(cagir: Cagri) -> None:
    X, y, gercek = _musteriler()
    hazirlik = make_column_transformer(
        (StandardScaler(), ["age", "balance"]),
        (OneHotEncoder(handle_unknown="ignore"), ["housing", "poutcome"]),
    )
    agirlikli = make_pipeline(hazirlik, LogisticRegression(class_weight="balanced"))
    model = cagir(agirlikli.fit(X[:3000], y[:3000]), X[:3000], y[:3000])
    _gerek(hasattr(model, "predict_proba"), "Onarılmış modelin kendisini döndürün.")
    hata = calistir(model.predict_proba, (X[3000:],))[0][:, 1] - gercek[3000:]
    if isinstance(model, CalibratedClassifierCV):
        cozum = "saran modeli, verilen X ile y'yi dengelemeden eğitin."
    else:
        cozum = "döndürdüğünüz, CalibratedClassifierCV'nin kendisi olmalı; içindeki model değil."
    _gerek(hata.mean() < 0.04, f"Riskler hâlâ şişkin: {cozum}")
    _gerek(
        hata.abs().mean() < 0.06, "Riskler tutmuyor; işleve verilen X ile y'nin tümünü kullanın."
    )


def _yarinin_riskleri(cagir: Cagri) -> None:
    X, y, gercek = _musteriler()
    gun = pd.Series(np.resize(np.r_[-400:400, np.repeat(np.r_[-29:0], 5)], len(X)))
    yarin, bekleyen = gun >= 0, gun.between(-29, -1)
    y &= ~bekleyen

    def riskler(etiketler: pd.Series) -> np.ndarray:
        sonuc = cagir(X, etiketler, BUGUN + pd.to_timedelta(gun, "D"), BUGUN)
        tek = "Bugünün ve sonrasının her satırı için, 0 ile 1 arasında tek bir risk döndürün."
        _gerek(hasattr(sonuc, "__len__") and len(sonuc) == yarin.sum(), tek)
        risk = np.squeeze(np.asarray(sonuc))
        _gerek(risk.ndim == 1 and risk.dtype.kind in "bif" and (abs(risk - 0.5) < 0.51).all(), tek)
        return risk.astype(float)

    # Bugün bilinmeyen etiketleri tersine çevirmek, riskleri işlevin kendi şansı kadar oynatabilir.
    risk = riskler(y)
    sans = 3 * abs(riskler(y) - risk).mean() + 1e-9
    for bilinmeyen, ipucu in [
        (yarin, "Riskler, bugünün ya da sonrasının etiketlerine bağlı; onları hiç kullanmayın."),
        (bekleyen, "Sonucu belli olmayan satırları “hayır” saydınız; onları hiç kullanmayın."),
    ]:
        _gerek(abs(riskler(y ^ bilinmeyen) - risk).mean() <= sans, ipucu)
    _gerek(set(risk) - {0, 1}, f"Risk yerine karar döndürmüşsünüz: {KARAR}")
    hata, uyum = (risk - gercek[yarin]).mean(), np.corrcoef(risk, gercek[yarin])[0, 1]
    _gerek(abs(uyum) > 0.3, f"{ZAYIF} Satırların sırasını da bozmayın.")
    _gerek(uyum > 0, TERS)
    _gerek(hata > -0.04, "Riskler düşük; sonucu belli olmayan satırlar eğitime girmiş olabilir.")
    _gerek(hata < 0.04, "Riskler şişkin; modeli dengelemeden eğitin.")


BANKA_SORULARI = {
    "pipeline_olc": ModelSorusu(_pipeline_olc, "Skorunuz, modelin görmediği satırlardan geliyor."),
    "riskleri_onar": ModelSorusu(_riskleri_onar, "Riskler, yeni müşterilerde de dürüst."),
    "yarinin_riskleri": ModelSorusu(_yarinin_riskleri, "Model yalnız o gün bilinenleri görmüş."),
}
