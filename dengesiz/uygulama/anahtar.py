"""`dengesiz odev`: her öğrencinin odev.ipynb'sinde görünmesi gereken sayılar."""

from pathlib import Path
from typing import Any

import pandas as pd

from ..abone import aboneler
from ..alistirma.odev import ADAY, KACIRMA_BEDELI, KAPASITE_PAYI, SUPHELI_PAYI, Odev
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata
from ..destek.tablo import BASLIKLAR
from .defterler import yeni_dosya
from .komut import Ayristirici
from .numaralar import numaralari_oku
from .veri import veri_secenekleri, veriyi_oku

SAYILAR = ("bedel", "yakalanan", "kacirilan", "yanlis_isaret")


def _satir(no: str, odev: Odev) -> dict[str, Any]:
    dogrulama, sinama = odev.dogrulama_tablosu(), odev.sinama_tablosu()
    satir = {
        "öğrenci no": f"'{no}",  # kesme işareti olmasa Excel baştaki sıfırları silerdi
        "kapasite": odev.kapasite,
        "risk hatası en düşük model": dogrulama["risk_hatasi"].idxmin(),
    }
    for model in dogrulama.index:
        satir[f"{model}: risk hatası"] = round(dogrulama.loc[model, "risk_hatasi"], 4)
        satir[f"{model}: doğrulamada bedel"] = dogrulama.loc[model, "bedel"]
        for olcu in SAYILAR:
            satir[f"{model}: sınamada {BASLIKLAR.get(olcu, olcu)}"] = sinama.loc[model, olcu]
    for yol in sinama.index.drop(dogrulama.index):
        satir[f"{yol}: sınamada bedel"] = sinama.loc[yol, "bedel"]
    return satir


def odev(argumanlar: list[str]) -> None:
    a = Ayristirici("dengesiz odev", "Her öğrenci için ödevin sayılarını bir CSV satırına yazar.")
    a.ekle("numaralar", metavar="NUMARALAR", help="her satırında bir öğrenci numarası olan dosya")
    a.ekle("--cikti", default="odev_anahtari.csv", metavar="CSV", help="yazılacak dosya")
    a.ekle("--bedel", type=float, default=KACIRMA_BEDELI, metavar="B", help="kaçırma bedeli")
    yardim = "satırların en çok bu kadarı listelenir (0.15 gibi)"
    a.ekle("--kapasite-payi", type=float, default=KAPASITE_PAYI, metavar="P", help=yardim)
    veri_secenekleri(a)
    s = a.parse_intermixed_args(argumanlar)
    cikti = Path(s.cikti).expanduser()
    yazilamaz = f'"{cikti}" zaten var ya da oraya yazılamıyor. --cikti ile başka bir ad verin.'
    if cikti.exists() or not cikti.parent.is_dir():
        raise Hata(yazilamaz)
    numaralar = numaralari_oku(s.numaralar)
    veri = veriyi_oku(s) or aboneler(aday=ADAY, supheli_payi=SUPHELI_PAYI)
    kosullar = {"kacirma_bedeli": s.bedel, "kapasite_payi": s.kapasite_payi}
    satirlar = []
    for no in ilerleme(numaralar, "Öğrenciler"):
        satirlar.append(_satir(no, Odev(veri, no, **kosullar)))
    csv = pd.DataFrame(satirlar).to_csv(
        sep=";", decimal=",", float_format="%.10g", index=False, lineterminator="\r\n"
    )
    try:
        yazildi = yeni_dosya(cikti, csv, "utf-8-sig")
    except OSError:
        yazildi = False
    if not yazildi:
        raise Hata(yazilamaz)
    print(f"Veri: {veri.koken.ad}. {len(satirlar)} öğrencinin anahtarı yazıldı: {cikti}")
