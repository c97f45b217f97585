"""Ödevin hesapları. odev.ipynb de eğitmenin cevap anahtarı da bunları kullanır."""

import hashlib
import re
from typing import Any

from ..deney.karsilastirma import bedelli_tablo
from ..deney.risk import hazir_modeller, listele, modelleri_egit, risk_hatasi
from ..deney.yayilim import bolmeler
from ..deney.yordam import olculebilir
from ..destek import denetim
from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.tablo import Tablo
from ..destek.uyari import az_azinligi_bildir
from ..kume import Kume, bol
from ..olcu import Olcum
from .sayili import sayiyi_oku

ORNEK_NO = "0000"  # defterde hazır yazan numara
NUMARA = re.compile(r"(?=.*\d)[^\W_][\w-]{2,29}")
SUPHELI_PAYI, ADAY = 0.08, 6000  # dosya verilmezse kullanılan aboneler
KACIRMA_BEDELI, KAPASITE_PAYI = 5, 0.15


class Odev:
    """Bir öğrencinin veri bölmesi, üç modeli ve kararı. Çıktıları veriyi ve numarayı söyler."""

    def __init__(
        self,
        veri: Kume,
        ogrenci_no: str,
        *,
        kacirma_bedeli: float = KACIRMA_BEDELI,
        kapasite_payi: float = KAPASITE_PAYI,
    ) -> None:
        self._veri, self._no = veri, str(ogrenci_no).strip().upper()
        if not NUMARA.fullmatch(self._no):
            raise Hata(f'"{ogrenci_no}" bir öğrenci numarasına benzemiyor: "0123456" gibi yazın.')
        self._tohum = int.from_bytes(hashlib.sha256(self._no.encode()).digest()[:4])
        self.kacirma_bedeli = denetim.olagan_sayi("kacirma_bedeli", kacirma_bedeli)
        self._kapasite_payi = denetim.pay("kapasite_payi", kapasite_payi)
        self._egitim, self.dogrulama, self._sinama = bol(veri, self._tohum, katmanli=True)
        olculebilir(self._egitim, self.dogrulama)
        az_azinligi_bildir(self.dogrulama.azinlik)
        self.kapasite = self._kapasite(self.dogrulama)
        self._modeller = modelleri_egit(self._egitim, hazir_modeller())
        self._karar: tuple[str, float] | None = None

    def _kapasite(self, kume: Kume) -> int:
        return int(round(len(kume) * self._kapasite_payi, 6))

    def _olc(self, model: Any, kume: Kume, kacirma_bedeli: float) -> Olcum:
        olcum = listele(model, kume, kacirma_bedeli, self._kapasite(kume)).olcum
        assert olcum is not None
        return olcum

    def _kuralla(self, modeller: dict[str, Any], kume: Kume) -> dict[str, Olcum]:
        return {ad: self._olc(model, kume, self.kacirma_bedeli) for ad, model in modeller.items()}

    def _kunye(self) -> str:
        return f"Veri: {self._veri.koken.ad or 'kendi tablonuz'} · öğrenci no: {self._no}"

    def __repr__(self) -> str:
        kosullar = f"Kaçırma bedeli {sayi(self.kacirma_bedeli)}, kapasite {sayi(self.kapasite)}."
        satirlar = [self._kunye(), repr(self._egitim), repr(self.dogrulama), kosullar]
        if self._no == ORNEK_NO:
            satirlar.append("Bu, örnek numara: OGRENCI_NO'ya kendi numaranızı yazın.")
        return "\n".join(satirlar)

    def model(self, ad: str) -> Any:
        """Eğitim kümesiyle eğitilmiş üç modelden biri."""
        if ad not in list(self._modeller):
            raise Hata(f"{ad!r} adında bir model yok. Birini yazın: {sirala(self._modeller)}.")
        return self._modeller[ad]

    def dogrulama_tablosu(self) -> Tablo:
        """Üç modelin risk hatası ve 1 / (1 + kaçırma bedeli) eşiğiyle kurulan listesi."""
        tablo = bedelli_tablo(self._kuralla(self._modeller, self.dogrulama), self.kacirma_bedeli)
        hatalar = [risk_hatasi(model, self.dogrulama) for model in self._modeller.values()]
        tablo.insert(0, "risk_hatasi", hatalar)
        return tablo.rename_axis("model")

    def sinama_tablosu(self) -> Tablo:
        """Aynı listeler ve iki yalın rakip, sınama kümesinde; karar verildiyse en üstte o durur."""
        kume, olcumler = self._sinama, {}
        if self._karar:
            ad, esik = self._karar  # bu eşiği veren kaçırma bedeliyle listelenir
            olcumler["sizin kararınız"] = self._olc(self.model(ad), kume, 1 / esik - 1)
        olcumler |= self._kuralla(self._modeller, kume)
        olcumler["kimseyi işaretlememek"] = Olcum(0, kume.azinlik, 0, kume.cogunluk)
        olcumler["herkesi işaretlemek"] = Olcum(kume.azinlik, 0, kume.cogunluk, 0)
        return bedelli_tablo(olcumler, self.kacirma_bedeli).rename_axis("yol")

    def sina(self, model: Any, esik: Any, gerekce: Any) -> Tablo | None:
        """Sınama kümesini yalnız numara, model, eşik ve gerekçe yazıldıysa açar."""
        self._karar = None
        yazilanlar = {"MODEL": model, "ESIK": esik, "GEREKCE": gerekce}
        eksikler = [ad for ad, deger in yazilanlar.items() if _bos(deger)]
        if self._no == ORNEK_NO:
            eksikler.insert(0, "OGRENCI_NO")
        if eksikler:
            print(f"Sınama kümesi kapalı. Önce şunları yazın: {', '.join(eksikler)}.")
            return None
        self.model(model)
        self._karar = model, denetim.pay("ESIK", sayiyi_oku(esik)[0])
        print(f"{self._kunye()}\n{self._sinama!r}")
        kapasite = sayi(self._kapasite(self._sinama))
        print(f"Kararınız: {model}, eşik {sayi(self._karar[1])}, kapasite {kapasite}.")
        return self.sinama_tablosu()

    def sans(self, tekrar: int = 10) -> Tablo | None:
        """Üç modelin, numaradan türeyen başka bölmelerdeki sınama bedelleri; karardan önce None."""
        if self._karar is None:
            print("Bu adım, kararınızı yazınca açılır.")
            return None
        bedeller = []
        for _, egitim, _, sinama in bolmeler(self._veri, tekrar, self._tohum + 1):
            olcumler = self._kuralla(modelleri_egit(egitim, hazir_modeller()), sinama)
            bedeller.append({ad: o.bedel(self.kacirma_bedeli) for ad, o in olcumler.items()})
        tablo, secilen = Tablo(bedeller), self._karar[0]
        print(self._kunye())
        for ad in tablo.columns.drop(secilen):
            adet = (tablo[secilen] < tablo[ad]).sum()
            print(f"Modelinizin, {ad} modelinden ucuz çıktığı bölme sayısı: {adet} / {len(tablo)}")
        return tablo


def _bos(deger: Any) -> bool:
    return deger is ... or deger is None or (isinstance(deger, str) and not deger.strip(" .\n"))
