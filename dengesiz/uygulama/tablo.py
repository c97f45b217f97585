"""`dengesiz tablo`: karşılaştırmayı uçbirime ya da CSV olarak yazar."""

import argparse
import sys
from typing import Any

from .. import aboneler, bol, karsilastir, oku, sec
from ..karar import isin_gercekleri
from ..kume import BOLME_TOHUMU
from .komut import Ayristirici

OKUYUCU = {
    "hedef": ("SUTUN", "etiket sütunu"),
    "pozitif": ("ETIKET", "aranan sınıf (verilmezse seyrek olan)"),
    "haric": ("SUTUN", "dışarıda bırakılacak sütunlar"),
    "metin": ("SUTUN", "kategori sayılacak sütunlar"),
    "sayi": ("SUTUN", "sayı sayılacak sütunlar"),
    "eksik": ("DEGER", "eksik sayılacak başka değerler"),
    "ondalik": ("ISARET", "ondalık işareti: , ya da ."),
    "ayirici": ("ISARET", "sütun ayırıcı"),
    "kodlama": ("AD", "dosyanın kodlaması, örneğin cp1254"),
    "sayfa": ("AD", "çalışma kitabının sayfası"),
}


def _secenekler(argumanlar: list[str]) -> argparse.Namespace:
    a = Ayristirici("dengesiz tablo", "Yedi yordamın sınama kümesindeki sonuçlarını yazar.")
    a.ekle("dosya", nargs="?", metavar="DOSYA", help="CSV, TSV ya da xlsx (verilmezse aboneler)")
    a.ekle("--tohum", type=int, default=BOLME_TOHUMU, metavar="N", help="veri bölmesinin tohumu")
    a.ekle("--csv", action="store_true", help="tabloyu CSV olarak yaz")
    a.ekle("--bedel", type=float, metavar="B", help="bu kaçırma bedeliyle kararı da yaz")
    a.ekle("--kapasite", type=int, metavar="K", help="kararda en çok kaç satır işaretlenebilir")
    for ad, (tur, yardim) in OKUYUCU.items():
        liste: dict[str, Any] = (
            {"nargs": "+", "action": "extend"} if ad in ("haric", "metin", "sayi", "eksik") else {}
        )
        a.ekle(f"--{ad}", metavar=tur, help=yardim, **liste)
    return a.parse_args(argumanlar)


def tablo(argumanlar: list[str]) -> None:
    s = _secenekler(argumanlar)
    okuma = {ad: getattr(s, ad) for ad in OKUYUCU if getattr(s, ad) is not None}
    if s.dosya is None and okuma:
        raise ValueError(
            f"--{next(iter(okuma))} bir dosya ister: dengesiz tablo DOSYA --hedef SUTUN"
        )
    if s.dosya is not None and s.hedef is None:
        raise ValueError("Etiket sütununu da söyleyin: dengesiz tablo DOSYA --hedef SUTUN")
    if s.kapasite is not None and s.bedel is None:
        raise ValueError("--kapasite ile birlikte kaçırma bedelini de verin: --bedel 5")

    if s.bedel is not None:
        isin_gercekleri(s.bedel, s.kapasite)
    kume = aboneler() if s.dosya is None else oku(s.dosya, **okuma)
    egitim, dogrulama, sinama = bol(kume, s.tohum)
    sonuc = karsilastir(egitim, sinama)
    print(sonuc.to_csv(lineterminator="\n") if s.csv else f"{sinama}\n\n{sonuc}\n", end="")
    if s.bedel is not None:
        karar = sec(egitim, dogrulama, kacirma_bedeli=s.bedel, kapasite=s.kapasite)
        yazi = f"\nDoğrulama kümesinde:\n{karar}\n\nSınama kümesinde:\n{karar.sina(sinama)}"
        print(yazi, file=sys.stderr if s.csv else sys.stdout)
