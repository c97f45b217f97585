"""`dengesiz odev`: her öğrencinin odev.ipynb'sinde görünmesi gereken sayılar."""

from pathlib import Path

import pandas as pd

from ..alistirma.gorev import Gorev, gorevin_anahtari
from ..alistirma.odev import Odev
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata
from ..destek.tablo import BASLIKLAR
from ..destek.yazici import yeni_dosya
from .komut import Ayristirici
from .numaralar import ogrencileri_oku
from .veri import veri_secenekleri, veriyi_oku

SAYILAR = ("bedel", "yakalanan", "kacirilan", "yanlis_isaret")


def _satir(no: str, ad: str) -> dict[str, object]:
    return {
        "öğrenci no": f"'{no}",  # kesme işareti olmasa Excel baştaki sıfırları silerdi
        "ad": ad if not ad or ad[0].isalpha() else f"'{ad}",  # Excel formül sanmasın
        **gorevin_anahtari(Gorev(no)),
    }


def _ekin_sutunlari(odev: Odev) -> dict[str, object]:
    dogrulama = odev.dogrulama_tablosu()
    sinama = odev.sinama_tablosu()
    satir: dict[str, object] = {"kapasite": odev.kapasite}
    satir["risk hatası en düşük model"] = dogrulama["risk_hatasi"].idxmin()
    for model in dogrulama.index:
        satir[f"{model}: risk hatası"] = round(dogrulama.loc[model, "risk_hatasi"], 4)
        satir[f"{model}: doğrulamada bedel"] = dogrulama.loc[model, "bedel"]
        for olcu in SAYILAR:
            satir[f"{model}: sınamada {BASLIKLAR.get(olcu, olcu)}"] = sinama.loc[model, olcu]
    for rakip in sinama.index.drop(dogrulama.index):
        satir[f"{rakip}: sınamada bedel"] = sinama.loc[rakip, "bedel"]
    satir["sınamada kapasite"] = odev.sinama_kapasitesi
    satir["doğru eşik"] = round(1 / (1 + odev.kacirma_bedeli), 4)
    for model, kesen in odev.kesenler().items():
        satir[f"{model}: sınamada listeyi kesen"] = kesen
    return satir


def odev(argumanlar: list[str]) -> None:
    a = Ayristirici("dengesiz odev", "Her öğrenci için ödevin sayılarını bir CSV satırına yazar.")
    a.ekle("numaralar", metavar="NUMARALAR", help="sınıf listesi: düz metin, CSV ya da xlsx")
    a.ekle("--sutun", metavar="AD", help="listede numaraların sütunu: adı ya da sırası (1, 2, …)")
    a.ekle("--sube", action="append", default=[], metavar="SAYFA", help="listenin alınacak sayfası")
    a.ekle("--cikti", default="odev_anahtari.csv", metavar="CSV", help="yazılacak dosya")
    a.ekle("--bedel", type=float, metavar="B", help="ekte, kaçırma bedeli")
    yardim = "ekte, listeye girebileceklerin payı (0.15 gibi)"
    a.ekle("--kapasite-payi", type=float, metavar="P", help=yardim)
    veri_secenekleri(a)
    s = a.parse_intermixed_args(argumanlar)
    cikti = Path(s.cikti).expanduser()
    yazilamaz = f'"{cikti}" zaten var ya da oraya yazılamıyor. --cikti ile başka bir ad verin.'
    if cikti.exists() or not cikti.parent.is_dir():
        raise Hata(yazilamaz)
    verilenler = {"kacirma_bedeli": s.bedel, "kapasite_payi": s.kapasite_payi}
    kosullar = {ad: deger for ad, deger in verilenler.items() if deger is not None}
    ogrenciler = ogrencileri_oku(s.numaralar, s.sutun, s.sube, s.kodlama)
    s.kodlama = s.dosya and s.kodlama  # dosya verilmediyse yalnız sınıf listesi içindi
    if (veri := veriyi_oku(s)) is None and kosullar:
        raise Hata("--bedel ile --kapasite-payi ödevin eki içindir: DOSYA --hedef SUTUN da verin.")
    satirlar = []
    for no in ilerleme(ogrenciler, "Öğrenciler"):
        ek = {} if veri is None else _ekin_sutunlari(Odev(veri, no, **kosullar))
        satirlar.append(_satir(no, ogrenciler[no]) | ek)
    csv = pd.DataFrame(satirlar).to_csv(
        sep=";", decimal=",", float_format="%.10g", index=False, lineterminator="\r\n"
    )
    try:
        yazildi = yeni_dosya(cikti, csv.encode("utf-8-sig"))
    except OSError:
        yazildi = False
    if not yazildi:
        raise Hata(yazilamaz)
    print(f"{len(satirlar)} öğrencinin anahtarı yazıldı: {cikti}")
