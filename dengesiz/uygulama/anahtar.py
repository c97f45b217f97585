"""`dengesiz odev`: her öğrencinin odev.ipynb'sinde görünmesi gereken sayılar."""

import re
import sys
from pathlib import Path
from typing import Any

import pandas as pd

from ..abone import aboneler
from ..alistirma.odev import ADAY, KACIRMA_BEDELI, KAPASITE_PAYI, NUMARA, SUPHELI_PAYI, Odev
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata
from ..destek.tablo import BASLIKLAR
from ..dosya.hucre import yazi
from ..dosya.kodlama import coz
from ..dosya.okuyucu import baytlar
from .defterler import yeni_dosya
from .komut import Ayristirici
from .veri import veri_secenekleri, veriyi_oku

# Rakamların arasındaki virgül ve boşluk ayırıcı değildir: "2,02E+10" bozuk bir numaradır.
AYIRICI = re.compile(r"[;\t]|[, ](?!\d)|(?<!\d)[, ]")
SAYILAR = ("bedel", "yakalanan", "kacirilan", "yanlis_isaret")


def _numaralar(yol: str) -> list[str]:
    """Her satırdaki öğrenci numarası; yanında ad gibi başka alanlar olabilir."""
    if (veri := baytlar(yol)).startswith(b"PK\x03\x04"):
        raise Hata("Numara listesi bir Excel dosyası olamaz: CSV olarak kaydedin.")
    ilk_satirlar: dict[str, int] = {}
    for no, satir in enumerate(coz(veri, None, []).decode().split("\n"), 1):
        alanlar = [yazi(alan).strip("\"'").upper() for alan in AYIRICI.split(satir)]
        adaylar = list(filter(NUMARA.fullmatch, alanlar))
        if len(adaylar) == 1 and adaylar[0] not in ilk_satirlar:
            ilk_satirlar[adaylar[0]] = no
        elif any(alanlar):
            neden = "tek bir öğrenci numarası içermiyor"
            if len(adaylar) == 1:
                neden = f"bu numara {ilk_satirlar[adaylar[0]]}. satırda da var"
            print(f'Uyarı: {no}. satır atlandı ("{yazi(satir):.60}"): {neden}.', file=sys.stderr)
    if not ilk_satirlar:
        raise Hata(f'"{yol}" içinde öğrenci numarası yok: her satıra bir numara yazın.')
    return list(ilk_satirlar)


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
    numaralar = _numaralar(s.numaralar)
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
