"""Ağacın scikit-learn'e uyması ve kendini yazıyla anlatması için gerekenler."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin

from . import denetim, girdi
from .bicim import sayi
from .eski import EskiSoru, eski_tarihler
from .ileti import Hata
from .model import Egitilmedi
from .sayim import Satirlar

if TYPE_CHECKING:
    from ..agac import Dugum


class AgacTabani(ClassifierMixin, BaseEstimator):
    def egitim_satirlari(self, X: Any, y: Any, sample_weight: Any) -> Satirlar:
        """Ayarları ve girdileri denetler, sütunları ve sınıfları aklında tutar."""
        denetim.tam_sayi("derinlik", self.derinlik, 0)
        denetim.tam_sayi("en_az_satir", self.en_az_satir, 1)
        if not len(sayilar := girdi.matris(X)):
            raise Hata("X boş (0 satır): ağaca öğreneceği satırlar verin.")
        agirlik = girdi.satir_agirliklari(sample_weight, len(sayilar))
        self.classes_, etiket = girdi.etiketler(y, len(sayilar))
        self.n_features_in_ = sayilar.shape[1]
        girdi.sutunlari_hatirla(self, X)
        if not (sayilan := agirlik > 0).all():  # ağırlığı 0 olan satır yok sayılır
            return Satirlar.numarala(sayilar[sayilan], etiket[sayilan], agirlik[sayilan])
        return Satirlar.numarala(sayilar, etiket, agirlik)

    def tahmin_satirlari(self, X: Any) -> np.ndarray:
        """Ağacın eğitildiğini ve X'te eğitimdeki sütunların olduğunu denetler."""
        eski = isinstance(self.kok().soru, EskiSoru)
        sayilar = girdi.matris(X)
        girdi.ayni_sutunlar(self, X)
        if sayilar.shape[1] != self.n_features_in_:
            raise Hata(
                f"X'te {sayilar.shape[1]} sütun var: eğitimdeki {self.n_features_in_} sütunu verin."
            )
        return eski_tarihler(X, sayilar) if eski else sayilar

    def kok(self) -> "Dugum":
        """Ağacın ilk düğümü."""
        if not hasattr(self, "kok_"):
            raise Egitilmedi("Ağaç henüz eğitilmedi: önce dz.egit ya da fit ile eğitin.")
        return self.kok_

    def oznitelik_adlari(self) -> list[str]:
        adsiz = [f"x{j}" for j in range(self.n_features_in_)]
        return [str(ad) for ad in getattr(self, "feature_names_in_", adsiz)]

    def yaprak_sayisi(self) -> int:
        return sum(1 for _ in self.kok().yapraklar())

    def kurallar(self, derinlik: int | None = None) -> str:
        """Ağacın sorularını girintili bir metin olarak verir; istenirse yalnız üst düzeyleri."""
        son = None if derinlik is None else denetim.tam_sayi("derinlik", derinlik, 0)

        def yaz(dugum: "Dugum", kat: int, cevap: str) -> Iterator[str]:
            bas = "    " * kat + cevap
            if dugum.soru and kat != son:
                yield f"{bas}{dugum.soru.yaz(self.oznitelik_adlari())} ?"
                yield from yaz(dugum.dallar[0], kat + 1, "evet: ")
                yield from yaz(dugum.dallar[1], kat + 1, "hayır: ")
            else:
                oy = "..." if dugum.dallar else f"oy {self.classes_[dugum.oy]}"
                yield f"{bas}{oy} ({sayi(dugum.satir)} satır, azınlık payı {sayi(dugum.pay, 2)})"

        return "\n".join(yaz(self.kok(), 0, ""))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        durum = f"{self.yaprak_sayisi()} yaprak" if hasattr(self, "kok_") else "eğitilmedi"
        return {"text/plain": f"Ağırlıklı ağaç: derinlik {self.derinlik}, {durum}"}

    _repr_html_ = None  # defterde scikit-learn'ün İngilizce şeması görünmesin

    def __sklearn_tags__(self) -> Any:
        ozellikler = super().__sklearn_tags__()
        ozellikler.input_tags.allow_nan = True
        ozellikler.classifier_tags.multi_class = False
        return ozellikler
