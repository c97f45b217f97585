"""Yordam: bir yanıt ve ayarı. Karşılaştırma, karar ve paneller hep yordamları dener."""

from typing import Any, NamedTuple

import numpy as np
from sklearn.base import BaseEstimator, clone
from sklearn.dummy import DummyClassifier

from .agac import AgirlikliAgac
from .bicim import sayi
from .bolme import ESIT
from .kume import Kume
from .olcu import Olcum, egit, isaretle, say, taban
from .yanit import SEYRELTME_TOHUMU, agirlikla, cogalt, seyrelt


class Esikli:
    """Eğitilmiş bir modeli, yarı yerine başka bir karar eşiğiyle okur."""

    def __init__(self, model: Any, esik: float) -> None:
        self.model, self.esik = model, esik
        self._egitim_satirlari = model._egitim_satirlari

    def predict(self, X: Any) -> np.ndarray:
        return (self.model.predict_proba(X)[:, 1] > self.esik + ESIT).astype(int)

    def __repr__(self) -> str:
        return f"Ham model, karar eşiği {sayi(self.esik)}"


def _tohumla(model: Any) -> Any:
    """Tohumsuz bir modelin kendi kurası, yordamlar arasında fark varmış gibi görünürdü."""
    ayarlar = model.get_params() if isinstance(model, BaseEstimator) else {}
    bos = [ad for ad, deger in ayarlar.items() if ad.endswith("random_state") and deger is None]
    return clone(model).set_params(**dict.fromkeys(bos, 0)) if bos else model


class Yordam(NamedTuple):
    yanit: str  # taban, kimse, herkes, ham, cogaltma, seyreltme, agirlik ya da esik
    deger: float = 1  # kat, oran, ağırlık ya da karar eşiği
    tohum: int = SEYRELTME_TOHUMU
    derinlik: int = 6  # yalnız dersin ağacı için

    @property
    def ad(self) -> str:
        return {
            "kimse": "kimseyi işaretlememek",
            "herkes": "herkesi işaretlemek",
            "cogaltma": f"çoğaltma ×{sayi(self.deger)}",
            "seyreltme": f"seyreltme {sayi(self.deger, None if self.deger % 1 else 1)}",
            "agirlik": f"ağırlık {sayi(self.deger, None if self.deger % 1 else 1)}",
            "esik": f"karar eşiği {sayi(self.deger)}",
        }.get(self.yanit, self.yanit)

    def uygula(self, egitim: Kume, model: Any = None) -> tuple[Any, int]:
        """Eğitilmiş modeli ve eğitimde kullanılan satır sayısını verir."""
        match self.yanit:
            case "taban":
                return taban(egitim), 0
            case "kimse" | "herkes":
                sabit = DummyClassifier(strategy="constant", constant=int(self.yanit == "herkes"))
                return egit(egitim, sabit), 0
            case "cogaltma":
                egitim = cogalt(egitim, self.deger)
            case "seyreltme":
                egitim = seyrelt(egitim, self.tohum, self.deger)
            case "agirlik":
                egitim = agirlikla(egitim, self.deger)
        if self.yanit == "esik" and model is not None and not hasattr(model, "predict_proba"):
            raise ValueError("Karar eşiği için olasılık veren (predict_proba) bir model seçin.")
        egitilmis = egit(egitim, AgirlikliAgac(self.derinlik) if model is None else _tohumla(model))
        return Esikli(egitilmis, self.deger) if self.yanit == "esik" else egitilmis, len(egitim)


class Sonuc(NamedTuple):
    """Bir yordamın bir kümedeki sonucu."""

    yordam: Yordam
    model: Any
    egitim_satiri: int
    isaret: np.ndarray
    olcum: Olcum


def dene(yordam: Yordam, egitim: Kume, kumeler: list[Kume], model: Any) -> list[Sonuc]:
    """Yordamı bir kez eğitir, kümelerin her birinde ölçer."""
    egitilmis, satir = yordam.uygula(egitim, model)
    isaretler = [(kume, isaretle(egitilmis, kume)) for kume in kumeler]
    return [Sonuc(yordam, egitilmis, satir, isaret, say(k, isaret)) for k, isaret in isaretler]


def _seyreklesen(ilk: float, son: float, adim: int, *duraklar: float) -> list[float]:
    """Büyüdükçe arası açılan, iki anlamlı basamaklı değerler."""
    degerler = (*np.geomspace(ilk, son, adim), *duraklar)
    return sorted({round(float(f"{deger:.2g}"), 1) for deger in degerler})


def araliklar(egitim: Kume) -> dict[str, list[float]]:
    """Her yanıtın denemeye değer ayarları, en hafifinden en sertine. İlki ham modeli verir."""
    oran = egitim.cogunluk / egitim.azinlik
    hepsi = max(10, -(-10 * egitim.cogunluk // egitim.azinlik))  # hiçbir satırı atmayan oran × 10
    agirliklar, oranlar = [i / 10 for i in range(10, 101)], [i / 10 for i in range(5, 51)]
    if oran > 5:  # azınlık seyrekleştikçe aralık da genişler
        agirliklar, oranlar = _seyreklesen(1, 3 * oran, 50, 2, oran), _seyreklesen(0.5, oran, 25, 1)
    return {
        "cogaltma": list(range(1, 11)),
        "seyreltme": [hepsi / 10, *(o for o in reversed(oranlar) if o < hepsi / 10)],
        "agirlik": agirliklar,
        "esik": [i / 100 for i in (*range(50, 0, -5), 3, 2, 1)],
    }
