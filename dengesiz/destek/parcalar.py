"""İç içe geçmiş bir scikit-learn modelinin parçaları.

Kaydedilmiş modeller `AgirlikliPipeline`'ı bu dosyada arar.
"""

from collections.abc import Iterator
from typing import Any, Self

from sklearn.base import BaseEstimator, clone
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import ColumnTransformer
from sklearn.frozen import FrozenEstimator
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import FunctionTransformer


class AgirlikliPipeline(Pipeline):
    """`sample_weight`'i son adımına ileten Pipeline; onu saran her model de bunu görür."""

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None, **ayarlar: Any) -> Self:
        if sample_weight is not None:
            ayarlar[f"{self.steps[-1][0]}__sample_weight"] = sample_weight
        return super().fit(X, y, **ayarlar)


def icindekiler(deger: Any) -> Iterator[Any]:
    """Bir modelin ayarlarındaki ya da bir listedeki nesneler; alt modellerin içine girmez."""
    if isinstance(deger, BaseEstimator):
        deger = deger.get_params(deep=False)
    if isinstance(deger, dict):
        deger = list(deger.values())
    for oge in deger if isinstance(deger, list | tuple) else ():
        if isinstance(oge, list | tuple | dict):
            yield from icindekiler(oge)
        else:
            yield oge


def parcalar(model: Any, donuklar: bool = True) -> Iterator[Any]:
    """Modelin kendisi ve her derinlikteki adımları, alt modelleri, çapraz doğrulama bölücüleri.

    `donuklar=False`, FrozenEstimator'ları atlar: `clone` onları kopyalamaz, kullanıcınındırlar.
    """
    if donuklar or not isinstance(model, FrozenEstimator):
        yield model
        for parca in icindekiler(model):
            yield from parcalar(parca, donuklar)


def tohumla(model: Any) -> Any:
    """Tohumsuz bir parçanın rastgeleliği, modeller arasında fark varmış gibi görünürdü."""
    model = clone(model, safe=False)
    for parca in parcalar(model, donuklar=False):
        if getattr(parca, "random_state", 0) is None:
            parca.random_state = 0
    return model


def ornekleyicisi_var(model: Any) -> bool:
    return any(hasattr(parca, "fit_resample") for parca in parcalar(model))


def _sinif_agirliklari(parca: Any) -> Iterator[Any]:
    """Parçanın kendi `class_weight`'i ve, bir aramaysa, deneyeceği değerler."""
    yield getattr(parca, "class_weight", None)
    izgaralar = getattr(parca, "param_grid", getattr(parca, "param_distributions", []))
    for izgara in [izgaralar] if isinstance(izgaralar, dict) else izgaralar:
        for ad, degerler in izgara.items():
            if ad.endswith("class_weight"):
                yield from degerler


def kendi_dengeliyor(model: Any) -> bool:
    """Model, sınıf ağırlığıyla ya da satırları örnekleyerek sınıfları zaten dengeliyor mu?"""
    agirliklar = (a for parca in parcalar(model) for a in _sinif_agirliklari(parca) if a)
    if any(not isinstance(a, dict) or a.get(0, 1) != a.get(1, 1) for a in agirliklar):
        return True
    return ornekleyicisi_var(model) or any(hasattr(p, "sampling_strategy") for p in parcalar(model))


def kalibre(model: Any) -> bool:
    """Modelin son sözünü, satırları olduğu gibi gören bir kalibrasyon mu söylüyor?"""
    if isinstance(model, FrozenEstimator):
        return kalibre(model.estimator)
    if isinstance(model, Pipeline):
        return kalibre(model[-1]) and not ornekleyicisi_var(model.steps[:-1])
    return isinstance(model, CalibratedClassifierCV)


def tarihleri_kendi_isler(model: Any) -> bool:
    """Sütunları adıyla işleyen bir adım ya da kullanıcının kendi sınıfı, tarihi tarih bekler."""
    return any(
        isinstance(p, ColumnTransformer | FunctionTransformer)
        or (hasattr(p, "fit") and not type(p).__module__.startswith(("sklearn.", "imblearn.")))
        for p in parcalar(model)
    )


def gruplari_ister(model: Any) -> bool:
    """Model, `cv=GroupKFold()` gibi grupları gözeten bir çapraz doğrulamayla mı arıyor?"""
    return "Search" in type(model).__name__ and "Group" in type(getattr(model, "cv", 0)).__name__


def gruplu_bolenler(model: Any) -> list[Any]:
    """Eğitilecek parçaların içindeki, scikit-learn'ün GroupKFold gibi bölücüleri."""
    hazirlar = (p for p in parcalar(model, donuklar=False) if "sklearn" in type(p).__module__)
    return [parca for parca in hazirlar if "Group" in type(parca).__name__]


def grupsuz_bolenler(model: Any) -> list[Any]:
    """Öğrenirken satırları gruplara bakmadan bölen parçaların `cv` ayarları."""
    return [
        parca.cv
        for parca in parcalar(model, donuklar=False)
        if hasattr(parca, "cv")
        and not isinstance(parca.cv, list | str)  # hazır bölmeler ya da "prefit"
        and not isinstance(getattr(parca, "estimator", None), FrozenEstimator)
        and "Group" not in type(parca.cv).__name__
    ]


def karistirarak_boluyor(model: Any) -> bool:
    """Modelin içinde, satırları karıştıran bir çapraz doğrulama var mı?"""
    bolenler = [p for p in parcalar(model) if hasattr(p, "get_n_splits")]
    if any(hasattr(p, "random_state") and getattr(p, "shuffle", True) for p in bolenler):
        return True
    return any(isinstance(getattr(p, "cv", None), float) for p in parcalar(model))  # cv=0.3
