"""Bir modeli eğitmek ve sonucunu saymak."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn import config_context
from sklearn.base import BaseEstimator, clone, is_classifier
from sklearn.dummy import DummyClassifier
from sklearn.exceptions import NotFittedError
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import has_fit_parameter

from .agac import AgirlikliAgac
from .bicim import sayi, uyar
from .denetim import ayni_sutunlar, matris
from .kume import Kume, kume_olmali

OLCULER = ("dogruluk", "yakalanan", "kacirilan", "yanlis_isaret", "isaretli")


@dataclass(frozen=True)
class Olcum:
    """Bir modelin bir kümedeki sonucu. Her satır, ağırlığı ne olursa olsun bir kez sayılır."""

    yakalanan: int
    kacirilan: int
    yanlis_isaret: int
    dogru_birakilan: int

    @property
    def isaretli(self) -> int:
        return self.yakalanan + self.yanlis_isaret

    @property
    def dogruluk(self) -> float:
        dogru = self.yakalanan + self.dogru_birakilan
        return dogru / (dogru + self.kacirilan + self.yanlis_isaret)

    def __repr__(self) -> str:
        return (
            f"doğruluk {sayi(self.dogruluk, 4)} · yakalanan {sayi(self.yakalanan)} · "
            f"kaçırılan {sayi(self.kacirilan)} · yanlış işaret {sayi(self.yanlis_isaret)} · "
            f"işaretli {sayi(self.isaretli)}"
        )


def say(kume: Kume, isaret: np.ndarray) -> Olcum:
    """İşaretleri gerçek etiketlerle karşılaştırır."""
    birakilan, yanlis, kacan, yakalanan = np.bincount(2 * kume._y + isaret, minlength=4).tolist()
    return Olcum(yakalanan, kacan, yanlis, birakilan)


@contextmanager
def _hatayi_acikla(model: Any, kume: Kume) -> Iterator[None]:
    """scikit-learn'ün sık görülen hatalarını Türkçe söyler."""
    try:
        yield
    except NotFittedError:
        raise NotFittedError(
            "Model henüz eğitilmedi: dz.egit'in verdiği modeli kullanın."
        ) from None
    except ValueError as hata:
        if "could not convert" in str(hata):
            matris(kume._X)  # metin sütununu adıyla söyler
        if "NaN" not in str(hata) or not (eksik := kume._X.isna().to_numpy().sum()):
            raise
        raise ValueError(
            f"{type(model).__name__} eksik değer kabul etmiyor, kümede ise {eksik} eksik değer "
            "var. Modeli make_pipeline(SimpleImputer(), ...) içine alın ya da dersin ağacını "
            "kullanın."
        ) from None


def _agirlik_adi(model: Any) -> str:
    """Ağırlıkların `fit`'e hangi adla verileceği; bir Pipeline'da son adıma giderler."""
    if isinstance(model, Pipeline):
        if any(hasattr(adim, "fit_resample") for _, adim in model.steps):
            raise ValueError(
                "Pipeline'daki örnekleyici satırları değiştirir; ağırlıklar onlarla eşleşmez. "
                "Örnekleyiciyi çıkarın ya da ağırlıksız bir küme verin."
            )
        return f"{model.steps[-1][0]}__{_agirlik_adi(model.steps[-1][1])}"
    if hasattr(model, "refit") and hasattr(model, "estimator"):  # GridSearchCV, içindekine iletir
        return _agirlik_adi(model.estimator)
    uyeler = [uye for _, uye in getattr(model, "estimators", [("", model)])]  # VotingClassifier
    if not all(uye == "drop" or has_fit_parameter(uye, "sample_weight") for uye in uyeler):
        raise ValueError(
            f"{type(model).__name__} satır ağırlığı (sample_weight) almıyor. Ağırlık alan bir "
            "model seçin ya da bu modeli dz.cogalt veya dz.seyrelt ile deneyin. "
            'dz.sec, aralik={"agirlik": []} verirseniz ağırlıkları atlar.'
        )
    return "sample_weight"


def egit(kume: Kume, model: Any = None) -> Any:
    """Modelin bir kopyasını eğitip verir. Model verilmezse dersin ağacı kullanılır."""
    kume_olmali(kume)
    model = AgirlikliAgac() if model is None else model
    if not (isinstance(model, BaseEstimator) and is_classifier(model)):
        raise ValueError(
            f"model={model!r} olamaz: LogisticRegression() gibi, parantezleriyle yazılmış bir "
            "scikit-learn sınıflandırıcısı verin."
        )
    agirlik = {_agirlik_adi(model): kume._agirlik.copy()} if (kume._agirlik != 1).any() else {}
    with _hatayi_acikla(model, kume), config_context(enable_metadata_routing=False):
        model = clone(model).fit(kume.X, kume.y, **agirlik)
    model._egitim_satirlari = (kume._tablo, kume._yer)
    return model


def taban(kume: Kume) -> Any:
    """Taban çizgisi: herkese, eğitim kümesinde en çok satırı olan sınıfı söyleyen model."""
    kume_olmali(kume)
    return egit(
        kume, DummyClassifier(strategy="constant", constant=int(kume.azinlik > kume.cogunluk))
    )


def isaretle(model: Any, kume: Kume) -> np.ndarray:
    """Modelin işaretlediği satırlar için True."""
    kume_olmali(kume)
    if not hasattr(model, "predict"):
        raise ValueError(f"Model yerine {type(model).__name__} geldi: dz.egit'in sonucunu verin.")
    if hasattr(model, "feature_names_in_"):
        ayni_sutunlar(list(model.feature_names_in_), list(kume._X.columns))
    with _hatayi_acikla(model, kume):
        tahmin = np.asarray(model.predict(kume.X))
    if not ((tahmin == 0) | (tahmin == 1)).all():
        raise ValueError("Model 0 ve 1 dışında etiketler üretiyor: onu dz.egit ile eğitin.")
    return tahmin == 1


def sizintiyi_bildir(tablo: str, yerler: np.ndarray, kume: Kume) -> None:
    """Kümenin satırlarından eğitimde de kullanılmış olanlar varsa uyarır."""
    if tablo == kume._tablo and (ortak := int(np.isin(kume._yer, yerler).sum())):
        uyar(
            f"Ölçülen {sayi(len(kume))} satırın {sayi(ortak)} tanesi eğitimde de kullanıldı; sonuç "
            "olduğundan iyi görünebilir. Önce bölün, sonra modelin görmediği bir kümede ölçün."
        )


def olc(model: Any, kume: Kume) -> Olcum:
    """Modeli kümede ölçer. Ölçülen satırlar eğitimde de kullanıldıysa uyarır."""
    isaret = isaretle(model, kume)
    if hasattr(model, "_egitim_satirlari"):
        tablo, yerler = model._egitim_satirlari
        sizintiyi_bildir(tablo, yerler, kume)
    return say(kume, isaret)
