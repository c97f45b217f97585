"""Satır ağırlıklarını bir modelin içine ulaştırmak; ulaşamayacaksa bunu söylemek."""

from inspect import getfullargspec
from typing import Any

from sklearn.base import BaseEstimator, is_classifier
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import BaggingClassifier
from sklearn.frozen import FrozenEstimator
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import has_fit_parameter

from .ileti import Hata
from .parcalar import AgirlikliPipeline, icindekiler, ornekleyicisi_var

YALIN_PIPELINE = ("sklearn.pipeline", "imblearn.pipeline", AgirlikliPipeline.__module__)


class AgirlikAlmaz(Hata):
    """Satır ağırlıkları modele ulaşamıyor. Deneyler bu yordamı atlar."""


def agirlik_almaz(model: Any) -> AgirlikAlmaz:
    return AgirlikAlmaz(
        f"Satır ağırlıkları (sample_weight) bu {type(model).__name__} modelinin içine ulaşmıyor: "
        "bir parçası ağırlık almıyor ya da satırları değiştiriyor. Ağırlık alan bir model seçin "
        "ya da bu modeli çoğaltma veya seyreltmeyle deneyin."
    )


def _siniflandirici(parca: Any) -> bool:
    return isinstance(parca, BaseEstimator) and is_classifier(parca)


def _ozel_pipeline(model: Any) -> bool:
    """Kullanıcının kendi Pipeline sınıfı; yerine bizimki konamaz."""
    return isinstance(model, Pipeline) and type(model).__module__ not in YALIN_PIPELINE


def agirlik_alir(model: Any) -> bool:
    """Tek kural: ağırlık, en dıştaki modelden içerde öğrenen her sınıflandırıcıya inebilmeli."""
    if isinstance(model, FrozenEstimator):
        return False
    if isinstance(model, Pipeline):  # örnekleyici satırları değiştirir; ağırlıklar eşleşmez
        return not ornekleyicisi_var(model) and agirlik_alir(model.steps[-1][1])
    alir = has_fit_parameter(model, "sample_weight")
    if isinstance(model, BaggingClassifier):  # ağırlığı yalnız satır çekerken kullanır
        return alir and model.bootstrap
    icler = list(filter(_siniflandirici, icindekiler(model)))
    ogrenenler = [parca for parca in icler if not isinstance(parca, FrozenEstimator)]
    if not ogrenenler:
        return alir and (not icler or isinstance(model, CalibratedClassifierCV))
    iletir = getfullargspec(getattr(model.fit, "__wrapped__", model.fit)).varkw is not None
    return (alir or iletir) and all(map(agirlik_alir, ogrenenler))


def _iletir_yap(deger: Any) -> Any:
    """Bir ayarın içinde, her derinlikte, sınıflandıran Pipeline'ların yerine bizimkini koyar."""
    if type(deger) in (list, tuple):
        return type(deger)(map(_iletir_yap, deger))
    if type(deger) is dict:
        return {ad: _iletir_yap(oge) for ad, oge in deger.items()}
    if isinstance(deger, FrozenEstimator) or not _siniflandirici(deger):
        return deger
    if _ozel_pipeline(deger):
        raise agirlik_almaz(deger)
    ayarlar = _iletir_yap(deger.get_params(deep=False))
    if isinstance(deger, Pipeline):
        return AgirlikliPipeline(**ayarlar)
    return deger.set_params(**ayarlar)


def agirlik_adi(kopya: Any) -> str:
    """Kopyayı ağırlığı iletmeye hazırlar ve `fit`'in onu hangi adla alacağını söyler."""
    if not agirlik_alir(kopya):
        raise agirlik_almaz(kopya)
    if isinstance(kopya, Pipeline):
        ad, son_adim = kopya.steps[-1]
        return f"{ad}__{agirlik_adi(son_adim)}"
    if hasattr(kopya, "refit") and _ozel_pipeline(getattr(kopya, "estimator", None)):
        return agirlik_adi(kopya.estimator)  # arama, bu adı olduğu gibi iletir
    _iletir_yap(kopya)
    return "sample_weight"
