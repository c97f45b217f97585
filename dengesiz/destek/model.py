"""Herhangi bir scikit-learn sınıflandırıcısını bir `Kume` ile eğitmek ve ondan tahmin almak."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from sklearn import config_context
from sklearn.base import BaseEstimator, clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.frozen import FrozenEstimator

from .agirlik import agirlik_alir, agirlik_almaz
from .denetim import kume_olmali
from .girdi import ayni_sutunlar, matris, tarihleri_cevir
from .ileti import Hata
from .iz import iz_birak, tarifi
from .parcalar import gruplari_ister, gruplu_bolenler, tarihleri_kendi_isler

if TYPE_CHECKING:
    from ..kume import Kume

DOSYAYI_VERIN = (
    "Yeni bir dosyayı yeniden dz.oku ile okumayın, göstergelerini de kendiniz kurmayın: "
    'dz.listele(model, "yeni.csv", ...) onu eğitimdeki gibi okur, etiketliyse ölçer de.'
)
GRUPLAR_ULASMIYOR = (
    "Modelin çapraz doğrulaması (cv) grupları istiyor, ama ona grup ulaşmıyor. Gruplar yalnız, "
    "grup= ile kurulmuş bir kümeden, en dıştaki aramaya (GridSearchCV gibi) gider. Bir "
    "kalibrasyon için modeli eğitip FrozenEstimator içine alın ve doğrulama kümesinde kalibre edin."
)
YABANCI_ETIKET = "Model 0 ve 1 dışında etiketler üretiyor: onu dz.egit ile eğitin."


class Egitilmedi(Hata, NotFittedError):
    """Eğitilmemiş bir modelden tahmin istendi."""


class RiskYok(Hata):
    """Modelin verdiği riskler sayı değil (NaN)."""


class SatirYetmedi(Hata):
    """Model, istediği kadar komşu ya da çapraz doğrulama parçası bulamıyor."""


@contextmanager
def _hatayi_acikla(model: Any, X: pd.DataFrame) -> Iterator[None]:
    """scikit-learn'ün sık görülen hatalarını Türkçe söyler."""
    try:
        yield
    except NotFittedError:
        raise Egitilmedi("Model henüz eğitilmedi: dz.egit'in verdiği modeli kullanın.") from None
    except Hata:
        raise
    except (TypeError, ValueError) as hata:
        ileti = str(hata).replace("_", " ")
        if "sample weight" in ileti or "metadata routing" in ileti:
            raise agirlik_almaz(model) from None
        if re.search(r"n neighbors <=|n splits=\d+.* greater than|Requesting \d+-fold", ileti):
            raise SatirYetmedi(
                f"Satırlar ya da azınlık satırları bu {type(model).__name__} için çok az: komşu "
                "(n_neighbors, k_neighbors) ya da parça (cv) sayısını küçültün."
            ) from None
        if "could not convert" in ileti:
            matris(X)  # metin sütununu adıyla söyler
        if "NaN" not in ileti or not (eksik := X.isna().to_numpy().sum()):
            raise
        raise Hata(
            f"{type(model).__name__} eksik değer kabul etmiyor, kümede ise {eksik} eksik değer "
            "var. Modeli make_pipeline(SimpleImputer(), ...) içine alın ya da dersin ağacını "
            "kullanın."
        ) from None


def kopyala(model: Any) -> Any:
    """Modelin eğitilmemiş bir kopyası. Dondurulmuş bir modelin yalnız kabuğu kopyalanır."""
    if not (isinstance(model, BaseEstimator) and is_classifier(model)):
        raise Hata(
            f"model={model!r} olamaz: LogisticRegression() gibi, parantezleriyle yazılmış bir "
            "scikit-learn sınıflandırıcısı verin."
        )
    return FrozenEstimator(model.estimator) if isinstance(model, FrozenEstimator) else clone(model)


@contextmanager
def egitilirken(model: Any, kume: "Kume") -> Iterator[tuple[pd.DataFrame, dict[str, Any]]]:
    """`fit`'e gidecek satırları ve grupları verir; hatasını açıklar; sonunda iz bırakır."""
    X = kume.X if tarihleri_kendi_isler(model) else tarihleri_cevir(kume.X)
    ayarlar = {"groups": kume.grup} if kume.grup is not None and gruplari_ister(model) else {}
    gruplari_alan = model.cv if ayarlar else None
    if any(bolen is not gruplari_alan for bolen in gruplu_bolenler(model)):
        raise Hata(GRUPLAR_ULASMIYOR)
    with _hatayi_acikla(model, X), config_context(enable_metadata_routing=False):
        yield X, ayarlar
    secilen = getattr(model, "best_estimator_", None)  # arama, ağırlık almayan bir ayar bulabilir
    if secilen is not None and (kume.agirlik != 1).any() and not agirlik_alir(secilen):
        raise agirlik_almaz(model)
    if not isinstance(model, FrozenEstimator):  # o, bu kümeden bir şey öğrenmez
        iz_birak(model, kume)


def _tahmin_et(model: Any, yontem: str, X: pd.DataFrame) -> np.ndarray:
    if not hasattr(model, "predict"):
        raise Hata(f"Model yerine {type(model).__name__} geldi: dz.egit'in sonucunu verin.")
    if not hasattr(model, yontem):
        raise Hata(
            f"{type(model).__name__} risk vermiyor (predict_proba yok): LogisticRegression() gibi "
            "olasılık veren bir model seçin."
        )
    ayni_sutunlar(model, X, DOSYAYI_VERIN if tarifi(model) else "")
    if getattr(model, "egitim_izi_", {}).get("tarihler_sayi"):
        X = tarihleri_cevir(X)
    with _hatayi_acikla(model, X):
        return np.asarray(getattr(model, yontem)(X))


def isaretle(model: Any, kume: "Kume") -> np.ndarray:
    """Modelin işaretlediği satırlar için True."""
    kume_olmali(kume)
    tahmin = _tahmin_et(model, "predict", kume.X)
    if not ((tahmin == 0) | (tahmin == 1)).all():
        raise Hata(YABANCI_ETIKET)
    return tahmin == 1


def riskler(model: Any, X: pd.DataFrame) -> np.ndarray:
    """Her satırın azınlıktan olma olasılığı. Model yerine hazır riskler de verilebilir."""
    if isinstance(model, pd.Series | np.ndarray | list):
        if isinstance(model, pd.Series) and not model.index.equals(X.index):
            raise Hata("Riskler başka satırlara ait: aynı kümenin risklerini aynı sırayla verin.")
        risk = np.asarray(model)
        sayilar = risk.shape == (len(X),) and risk.dtype.kind in "iuf"
        if not (sayilar and ((risk >= 0) & (risk <= 1)).all()):
            raise Hata(f"Her satıra 0 ile 1 arasında bir risk verin: {len(X)} sayı gerekiyor.")
        return risk.astype(float)
    olasiliklar = _tahmin_et(model, "predict_proba", X)
    if olasiliklar.shape[1] == 1:
        raise Hata("Model tek bir sınıf görmüş: iki sınıftan da satırı olan bir kümeyle eğitin.")
    if list(getattr(model, "classes_", [0, 1])) != [0, 1]:
        raise Hata(YABANCI_ETIKET)
    if not np.isfinite(olasiliklar).all():
        raise RiskYok("Model bazı satırlara risk yerine NaN veriyor: başka bir model seçin.")
    return olasiliklar[:, 1]
