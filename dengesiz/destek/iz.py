"""Eğitilmiş bir modelin, hangi satırlardan nasıl öğrendiğini hatırlaması.

İz düz bir sözlüktür: kaydedilen bir scikit-learn modeli bu paket olmadan da açılır.
"""

from typing import TYPE_CHECKING, Any

from .koken import Tarif
from .parcalar import kalibre, kendi_dengeliyor, parcalar, tarihleri_kendi_isler

if TYPE_CHECKING:
    from ..kume import Kume


def kumenin_izi(kume: "Kume") -> dict[str, Any]:
    return {"tablo": kume.koken.kimlik, "yerler": kume.yerler, "tarif": kume.koken.tarif}


def iz_birak(model: Any, kume: "Kume") -> None:
    model.egitim_izi_ = kumenin_izi(kume) | {
        "siskin": kume.dengelendi or riski_siskin(model),
        "tarihler_sayi": not tarihleri_kendi_isler(model),
        "sutunlar": list(getattr(model, "feature_names_in_", [])),
        "tanik": [getattr(model, "classes_", None), getattr(model, "classes_", None)],
    }


def _yeniden_egitildi(model: Any) -> bool:
    """Her `fit` yeni bir `classes_` dizisi kurar; iz, kendi eğitimindeki diziyi tanık tutar.

    Tanık iki kez yazılır: ikisi artık aynı nesne değilse (joblib ayırır) bir şey söylenemez.
    """
    ilk, ikinci = model.egitim_izi_.get("tanik", (None, None))
    return ilk is not None and ilk is ikinci and ilk is not getattr(model, "classes_", None)


def izler(model: Any) -> list[dict[str, Any]]:
    """Modelin ve içindeki dondurulmuş modellerin hâlâ geçerli olan izleri."""
    izliler = [parca for parca in parcalar(model) if getattr(parca, "egitim_izi_", None)]
    return [parca.egitim_izi_ for parca in izliler if not _yeniden_egitildi(parca)]


def tarifi(model: Any) -> Tarif | None:
    """Modelin dosyası nasıl okunmuştu? Aynı sütunlarla yeniden eğitilen model bunu unutmaz."""
    for parca in parcalar(model):
        iz = getattr(parca, "egitim_izi_", {})
        if iz.get("tarif") and iz["sutunlar"] == list(getattr(parca, "feature_names_in_", [])):
            return iz["tarif"]
    return None


def riski_siskin(model: Any) -> bool:
    """Kalibrasyon, içindeki modelin şişirdiği riskleri geri indirir."""
    kendi_izi = getattr(model, "egitim_izi_", {})
    if kendi_izi.get("siskin") and not _yeniden_egitildi(model):
        return True
    model = getattr(model, "best_estimator_", model)
    if kalibre(model):
        return False
    return kendi_dengeliyor(model) or any(iz["siskin"] for iz in izler(model))
