"""Yordam: bir dengeleme yöntemi ve ayarı. Karşılaştırma, arama ve paneller bunları dener."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from sklearn.dummy import DummyClassifier

from ..agac import ESIT, AgirlikliAgac
from ..destek import denetim, uyari
from ..destek.agirlik import AgirlikAlmaz
from ..destek.bicim import sayi
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata, uyar
from ..destek.model import SatirYetmedi, isaretle
from ..destek.parcalar import tohumla
from ..kume import Kume
from ..olcu import Olcum, egit, kopyasini_egit, say, taban
from ..yanit import SEYRELTME_TOHUMU, agirlikla, cogalt, seyrelt

SEYRELTILEMEDI = (
    'Model, seyreltmeden kalan satırlarla çalışmadı; "{}" ve böyle olan öteki ayarlar atlandı. '
    "Nedeni: {}"
)
ATLANABILENLER = {
    AgirlikAlmaz: ("agirlik", "Sınıf ağırlığı"),
    uyari.KopyalarSizar: ("cogaltma", "Çoğaltma"),
}


class Esikli:
    """Eğitilmiş bir modeli, yarı yerine başka bir karar eşiğiyle okur."""

    def __init__(self, model: Any, esik: float) -> None:
        self.model = model
        self.esik = esik
        self.classes_ = model.classes_
        if hasattr(model, "feature_names_in_"):
            self.feature_names_in_ = model.feature_names_in_
        self.egitim_izi_ = getattr(model, "egitim_izi_", {})

    def predict_proba(self, X: Any) -> np.ndarray:
        return self.model.predict_proba(X)

    def predict(self, X: Any) -> np.ndarray:
        return (self.predict_proba(X)[:, 1] > self.esik + ESIT).astype(int)

    def __repr__(self) -> str:
        return f"Ham model, karar eşiği {sayi(self.esik)}"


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
            raise Hata("Karar eşiği için olasılık veren (predict_proba) bir model seçin.")
        model = AgirlikliAgac(self.derinlik) if model is None else tohumla(model)
        egitilmis = kopyasini_egit(egitim, model)  # uyarıları Deneme, en başta bir kez verir
        return Esikli(egitilmis, self.deger) if self.yanit == "esik" else egitilmis, len(egitim)


@dataclass(frozen=True)
class Sonuc:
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


def olcmeye_hazirla(egitim: Kume, kume: Kume) -> Kume:
    """Bir kümede eğitip ötekinde ölçmeden önce ikisini de denetler; ölçülecek kümeyi verir."""
    denetim.egitime_uygun(egitim)
    denetim.kume_olmali(kume)
    kume = uyari.olculecek(egitim, kume)
    if not kume.azinlik:
        uyar("Ölçülen kümede hiç azınlık satırı yok; yakalanan hep 0 çıkar. Başka türlü bölün.")
    return kume


class Deneme:
    """Bir modelle birçok yordamı dener. Bu modelle hesaplanamayanları atlar ve söyler."""

    def __init__(self, kume: Kume, model: Any) -> None:
        denetim.kume_olmali(kume)
        uyari.deneyi_bildir(kume, model)
        self._model = model
        self._atlananlar: set[str] = set()
        self._atlama_soylendi = False

    def hepsi(
        self, yordamlar: Collection[Yordam], egitim: Kume, kumeler: list[Kume], cubuk: str = ""
    ) -> dict[Yordam, list[Sonuc]]:
        """`cubuk` verilirse o adla bir ilerleme çubuğu gösterir."""
        sonuclar = {}
        for yordam in ilerleme(yordamlar, cubuk) if cubuk else yordamlar:
            if yordam.yanit in self._atlananlar:
                continue
            try:
                sonuclar[yordam] = dene(yordam, egitim, kumeler, self._model)
            except (AgirlikAlmaz, uyari.KopyalarSizar) as hata:
                yanit, adi = ATLANABILENLER[type(hata)]
                if yordam.yanit != yanit:  # eğitim kümesinin kendisi ağırlıklı ya da çoğaltılmış
                    raise
                self._atlananlar.add(yanit)
                uyar(f"{adi} bu modelle hesaplanamadı ve atlandı. {hata}")
            except ValueError as hata:
                modelden = isinstance(hata, SatirYetmedi) or not isinstance(hata, Hata)
                if not (modelden and yordam.yanit == "seyreltme"):
                    raise
                if not self._atlama_soylendi:
                    uyar(SEYRELTILEMEDI.format(yordam.ad, hata))
                self._atlama_soylendi = True
        return sonuclar


def _seyreklesen(ilk: float, son: float, adim: int, *duraklar: float) -> list[float]:
    """Büyüdükçe arası açılan, iki anlamlı basamaklı değerler."""
    degerler = (*np.geomspace(ilk, son, adim), *duraklar)
    return sorted({round(float(f"{deger:.2g}"), 1) for deger in degerler})


def araliklar(egitim: Kume) -> dict[str, list[float]]:
    """Her yöntemin bu kümede olabilecek ayarları, en hafifinden en sertine. İlki hamı verir."""
    oran = egitim.cogunluk / egitim.azinlik
    hepsi = max(10, -(-10 * egitim.cogunluk // egitim.azinlik)) / 10  # hiçbir satırı atmayan oran
    agirliklar = [i / 10 for i in range(10, 101)]
    oranlar = [i / 10 for i in range(5, 51)]
    if oran > 5:  # azınlık seyrekleştikçe aralık da genişler
        agirliklar = _seyreklesen(1, min(3 * oran, 1e6), 50, 2, oran)
        oranlar = _seyreklesen(0.5, oran, 25, 1)
    return {
        "cogaltma": list(range(1, min(10, denetim.en_buyuk_kat(egitim)) + 1)),
        "seyreltme": [hepsi, *(o for o in reversed(oranlar) if 1 / egitim.azinlik <= o < hepsi)],
        "agirlik": agirliklar,
        "esik": [i / 100 for i in (*range(50, 0, -5), 3, 2, 1)],
    }
