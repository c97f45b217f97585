"""Ödevin eki: üç hazır modelden birini ve eşiği seçmek. Cevap anahtarı da bunu kullanır."""

import hashlib
import re
from typing import Any

import numpy as np

from ..deney.karsilastirma import bedelli_tablo
from ..deney.liste import Liste, listele
from ..deney.risk import hazir_modeller, modelleri_egit, risk_hatasi
from ..deney.siralama import Siralama
from ..deney.yayilim import bolmeler
from ..deney.yordam import olcmeye_hazirla
from ..destek import denetim
from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.tablo import Tablo
from ..destek.uyari import az_azinligi_bildir
from ..kume import Kume, bol
from ..olcu import Olcum
from .defter import calisan_hucreler, eksik_ad
from .turler import sayiyi_oku

ORNEK_NO = "0000"  # defterde hazır yazan numara
NUMARA = re.compile(r"(?=.*\d)[^\W_][\w-]{2,29}")
KACIRMA_BEDELI = 5
KAPASITE_PAYI = 0.15
GIRDI_HUCRESI = re.compile(r"^\s*(DOSYA|OGRENCI_NO)\s*=", re.MULTILINE)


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
        self._veri = veri
        self._no = numarayi_oku(ogrenci_no)
        self._tohum = int.from_bytes(hashlib.sha256(self._no.encode()).digest()[:4])
        self.kacirma_bedeli = denetim.olagan_sayi("kacirma_bedeli", kacirma_bedeli)
        self._kapasite_payi = denetim.pay("kapasite_payi", kapasite_payi)
        self._egitim, self.dogrulama, self._sinama = bol(veri, self._tohum, katmanli=True)
        olcmeye_hazirla(self._egitim, self.dogrulama)
        az_azinligi_bildir(self.dogrulama.azinlik)
        self.kapasite = self._kapasite(self.dogrulama)
        self.sinama_kapasitesi = self._kapasite(self._sinama)
        self._modeller = modelleri_egit(self._egitim, hazir_modeller())
        self._karar: tuple[str, float] | None = None
        self._hucre_sayisi = len(calisan_hucreler())

    def _kapasite(self, kume: Kume) -> int:
        return int(round(len(_kisiler(kume).risk) * self._kapasite_payi, 6))

    def _listeler(self, modeller: dict[str, Any], kume: Kume) -> dict[str, Liste]:
        kosullar = self.kacirma_bedeli, self._kapasite(kume)
        return {ad: listele(model, kume, *kosullar) for ad, model in modeller.items()}

    def _sinama_listeleri(self) -> dict[str, Liste]:
        listeler = self._listeler(self._modeller, self._sinama)
        if self._karar is None:
            return listeler
        ad, esik = self._karar  # bu eşiği veren kaçırma bedeliyle listelenir
        sizinki = listele(self.model(ad), self._sinama, 1 / esik - 1, self.sinama_kapasitesi)
        return {"sizin kararınız": sizinki} | listeler

    def _eskidi(self) -> bool:
        """Veri ya da numara hücresi sonradan çalıştıysa, hata verdiyse bile, bu bölme eskidir."""
        return any(map(GIRDI_HUCRESI.search, calisan_hucreler()[self._hucre_sayisi :]))

    def _kunye(self) -> str:
        return f"Veri: {self._veri.koken.ad or 'kendi tablonuz'} · öğrenci no: {self._no}"

    def _kosullar(self) -> str:
        pay = sayi(100 * self._kapasite_payi)
        return f"Kaçırma bedeli {sayi(self.kacirma_bedeli)}, kapasite payı %{pay}"

    def __repr__(self) -> str:
        kosullar = f"{self._kosullar()}, kapasite {sayi(self.kapasite)}."
        satirlar = [self._kunye(), repr(self._egitim), repr(self.dogrulama), kosullar]
        if self._veri.grup is not None:
            satirlar.append("Listeler ve kapasite, satırları değil kişileri sayar.")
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
        olcumler = _olcumler(self._listeler(self._modeller, self.dogrulama))
        tablo = bedelli_tablo(olcumler, self.kacirma_bedeli)
        hatalar = [risk_hatasi(model, self.dogrulama) for model in self._modeller.values()]
        tablo.insert(0, "risk_hatasi", hatalar)
        return tablo.rename_axis("model")

    def sinama_tablosu(self) -> Tablo:
        """Aynı listeler ve iki yalın rakip, sınama kümesinde; karar verildiyse en üstte o durur."""
        herkes = _kisiler(self._sinama)
        olcumler = _olcumler(self._sinama_listeleri())
        olcumler["kimseyi işaretlememek"] = herkes.olc(0)
        olcumler["herkesi işaretlemek"] = herkes.olc(len(herkes.risk))
        return bedelli_tablo(olcumler, self.kacirma_bedeli).rename_axis("liste")

    def kesenler(self) -> dict[str, str]:
        """Sınamadaki her listeyi ne kesti? Eşiği aşanların hepsi sığdıysa eşik, yoksa kapasite."""
        return {
            ad: "kapasite" if liste.degen > self.sinama_kapasitesi else "eşik"
            for ad, liste in self._sinama_listeleri().items()
        }

    def sina(self, model: Any, esik: Any, gerekce: Any) -> Tablo | None:
        """Sınama kümesini yalnız numara, model, eşik ve gerekçe yazıldıysa açar."""
        self._karar = None
        if self._eskidi():
            print(
                "Sınama kümesi kapalı. Önce veri ve numara hücrelerini sırayla, hatasız çalıştırın."
            )
            return None
        if neden := engel("sina", self._no, MODEL=model, ESIK=esik, GEREKCE=gerekce):
            print(f"Sınama kümesi kapalı. {neden}")
            return None
        self.model(model)
        self._karar = model, denetim.pay("ESIK", sayiyi_oku(esik)[0])
        print(f"{self._kunye()}\n{self._sinama!r}\n{self._kosullar()}.")
        kapasite = sayi(self.sinama_kapasitesi)
        print(f"Kararınız: {model}, eşik {sayi(self._karar[1])}, kapasite {kapasite}.")
        kesenler = (f"{ad}: {kesen}" for ad, kesen in self.kesenler().items())
        print(f"Listeyi ne kesti? {' · '.join(kesenler)}")
        return self.sinama_tablosu()

    def sans(self, tekrar: int = 10) -> Tablo | None:
        """Üç modelin, numaradan türeyen başka bölmelerdeki sınama bedelleri; karardan önce None."""
        if self._karar is None or self._eskidi():
            print("Bu adım, kararınızı yazınca açılır.")
            return None
        bedeller = []
        for _, egitim, _, sinama in bolmeler(self._veri, tekrar, self._tohum + 1):
            listeler = self._listeler(modelleri_egit(egitim, hazir_modeller()), sinama)
            bedeller.append({ad: liste.bedel for ad, liste in listeler.items()})
        tablo = Tablo(bedeller)
        secilen = self._karar[0]
        print(f"{self._kunye()}\n{self._kosullar()}. Modeliniz: {secilen}.")
        for ad in tablo.columns.drop(secilen):
            adet = (tablo[secilen] < tablo[ad]).sum()
            print(f"Modelinizin, {ad} modelinden ucuz çıktığı bölme sayısı: {adet} / {len(tablo)}")
        return tablo


def _kisiler(kume: Kume) -> Siralama:
    """Kümedeki herkes, listelerde sayıldığı gibi: birkaç satırı olan da bir kez."""
    return Siralama.kumeden(np.zeros(len(kume)), kume)


def _olcumler(listeler: dict[str, Liste]) -> dict[str, Olcum]:
    return {ad: liste.olcum for ad, liste in listeler.items() if liste.olcum is not None}


def numarayi_oku(ogrenci_no: str) -> str:
    if not NUMARA.fullmatch(no := str(ogrenci_no).strip().upper()):
        raise Hata(f'"{ogrenci_no}" bir öğrenci numarasına benzemiyor: "0123456" gibi yazın.')
    return no


def engel(islev: str, ogrenci_no: str, **cevaplar: Any) -> str:
    """Sonuç açılamıyorsa nedeni: adı yanlış ya da henüz hiç yazılmamış cevaplar."""
    adlar = ["OGRENCI_NO"] if ogrenci_no == ORNEK_NO else []
    adlar += [ad for ad, cevap in cevaplar.items() if _bos(cevap)]
    return eksik_ad(islev) or (f"Önce şunları yazın: {', '.join(adlar)}." if adlar else "")


def _bos(deger: object) -> bool:
    return deger is ... or deger is None or (isinstance(deger, str) and not deger.strip(" .\n"))
