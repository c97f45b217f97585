"""Bir veri dosyası okuyan komutların ortak seçenekleri."""

import argparse
import sys
from typing import Any

from ..destek.ileti import Hata
from ..dosya.istek import Istek
from ..dosya.okuyucu import dosyayi_oku
from ..kume import Kume
from .komut import Ayristirici, seceneklerle

OKUYUCU = {
    "hedef": ("SUTUN", "etiket sütunu"),
    "pozitif": ("ETIKET", "bulmak istediğiniz sınıf (verilmezse seyrek olan)"),
    "haric": ("SUTUN", "dışarıda bırakılacak sütunlar"),
    "metin": ("SUTUN", "kategori sayılacak sütunlar"),
    "sayi": ("SUTUN", "sayı sayılacak sütunlar"),
    "eksik": ("DEGER", "eksik sayılacak başka değerler"),
    "ondalik": ("ISARET", "ondalık işareti: , ya da ."),
    "ayirici": ("ISARET", "sütun ayırıcı"),
    "kodlama": ("AD", "dosyanın kodlaması, örneğin cp1254"),
    "sayfa": ("AD", "çalışma kitabının sayfası"),
    "grup": ("SUTUN", "kişiyi gösteren sütun; bir kişinin satırları aynı kümede kalır"),
    "guvenilen": ("SUTUN", "kuşku duyulsa da olduğu gibi kullanılacak sütunlar"),
}
LISTELER = ("haric", "metin", "sayi", "eksik", "guvenilen")


def veri_secenekleri(a: Ayristirici) -> None:
    a.ekle("dosya", nargs="?", metavar="DOSYA", help="CSV, TSV ya da xlsx (verilmezse aboneler)")
    a.ekle("--basliksiz", action="store_true", help="başlık satırı yok; sütunlar 1, 2, ... olur")
    for ad, (tur, yardim) in OKUYUCU.items():
        liste: dict[str, Any] = {"nargs": "+", "action": "extend"} if ad in LISTELER else {}
        a.ekle(f"--{ad}", metavar=tur, help=yardim, **liste)


def veriyi_oku(s: argparse.Namespace) -> Kume | None:
    """Dosya verilmediyse None."""
    okuma = {ad: getattr(s, ad) for ad in OKUYUCU if getattr(s, ad) is not None}
    if s.dosya is None:
        if verilenler := [*okuma, "basliksiz"] if s.basliksiz else list(okuma):
            raise Hata(
                f"--{verilenler[0]} bir dosya ister. Dosyanın adını seçeneklerden önce yazın: "
                "DOSYA --hedef SUTUN"
            )
        return None
    if s.hedef is None:
        raise Hata("Etiket sütununu da söyleyin: DOSYA --hedef SUTUN")
    kume, bildirim = dosyayi_oku(s.dosya, Istek(**okuma, baslik=not s.basliksiz))
    print(seceneklerle(bildirim), file=sys.stderr)
    return kume
