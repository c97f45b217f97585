"""`dengesiz tablo`: karşılaştırmayı uçbirime ya da CSV olarak yazar."""

import sys

from ..abone import aboneler
from ..deney.arama import sec
from ..deney.karsilastirma import karsilastir
from ..deney.liste import listele
from ..deney.risk import risk_modeli
from ..destek.denetim import isin_kosullari
from ..destek.ileti import Hata
from ..kume import BOLME_TOHUMU, bol
from .komut import Ayristirici, uyar
from .veri import veri_secenekleri, veriyi_oku


def tablo(argumanlar: list[str]) -> None:
    a = Ayristirici("dengesiz tablo", "Yedi modelin sınama kümesindeki sonuçlarını yazar.")
    a.ekle("--tohum", type=int, default=BOLME_TOHUMU, metavar="N", help="veri bölmesinin tohumu")
    a.ekle("--katmanli", action="store_true", help="üç kümede de sınıf payları aynı olsun")
    a.ekle("--sirali", action="store_true", help="karıştırma: ilk satırlar eğitime gitsin")
    a.ekle("--csv", action="store_true", help="tabloyu CSV olarak yaz")
    a.ekle("--bedel", type=float, metavar="B", help="bu kaçırma bedeliyle kararı da yaz")
    a.ekle("--kapasite", type=int, metavar="K", help="kararda en çok kaç satır işaretlenebilir")
    veri_secenekleri(a)
    s = a.parse_args(argumanlar)
    if s.bedel is not None:
        isin_kosullari(s.bedel, s.kapasite)
    elif s.kapasite is not None:
        raise Hata("--kapasite ile birlikte kaçırma bedelini de verin: --bedel 5")
    kume = veriyi_oku(s) or aboneler()
    egitim, dogrulama, sinama = bol(kume, s.tohum, katmanli=s.katmanli, sirali=s.sirali)
    sonuc = karsilastir(egitim, sinama)
    print(sonuc.to_csv(lineterminator="\n") if s.csv else f"{sinama}\n\n{sonuc}\n", end="")
    if s.bedel is not None:
        karar = sec(egitim, dogrulama, kacirma_bedeli=s.bedel, kapasite=s.kapasite)
        liste = listele(risk_modeli(egitim, dogrulama), sinama, s.bedel, s.kapasite)
        print(
            f"\nDoğrulama kümesinde:\n{karar}",
            f"\nSınama kümesinde:\n{karar.sina(sinama)}",
            f"\nÖnerimiz risk listesidir. Sınama kümesinde:\n{liste}",
            sep="\n",
            file=sys.stderr if s.csv else sys.stdout,
        )
        if kume.grup is not None:
            uyar("Tablolar satırları, liste ise kişileri sayar; bedelleri karşılaştırılamaz.")
