"""Dengesiz sınıflar dersi.

dengesiz [ac] [KLASOR] [JupyterLab seçenekleri]
    Defterleri KLASOR'e kopyalar (verilmezse ./dengesiz-defterleri) ve JupyterLab'i açar.
    Klasörün adı tablo, dagit ya da odev ise "ac" gerekir: dengesiz ac odev

dengesiz tablo [DOSYA --hedef SUTUN] [--tohum N] [--csv]
    Karşılaştırma tablosunu yazar.

dengesiz dagit KLASOR [--kaynak KLASOR] [--cozumsuz] [--colab ADRES]
    Dersin Python istemeyen sayfasını (ders.html) ve öğrencilerin defterlerini yazar.

dengesiz odev NUMARALAR [DOSYA --hedef SUTUN] [--sutun AD] [--sube SAYFA]
    Listedeki her öğrenci için ödevin cevap anahtarını CSV olarak yazar.

dengesiz --version
    Sürümü yazar.

Hiçbiri var olan bir dosyanın üstüne yazmaz. Bütün seçenekler için: dengesiz tablo --help gibi.
"""

import sys

from .. import __version__
from .ac import ac
from .anahtar import odev
from .dagit import dagit
from .komut import seceneklerle, ucbirimi_hazirla
from .tablo_komutu import tablo

KOMUTLAR = {"tablo": tablo, "dagit": dagit, "odev": odev}
YARDIM = {"-h", "--help"}
SURUM = f"dengesiz {__version__}"


def _calistir(argumanlar: list[str]) -> None:
    if argumanlar and argumanlar[0] in KOMUTLAR:
        KOMUTLAR[argumanlar[0]](argumanlar[1:])
    elif YARDIM & set(argumanlar):
        print(f"{SURUM}: {__doc__}")
    elif "--version" in argumanlar:
        print(SURUM)
    else:
        kalan = argumanlar[1:] if argumanlar[:1] == ["ac"] else argumanlar
        if kalan and not kalan[0].startswith("-"):
            ac(kalan[0], kalan[1:])
        else:
            ac(None, kalan)


def main() -> int:
    ucbirimi_hazirla()
    try:
        _calistir(sys.argv[1:])
    except ValueError as hata:
        defterden = sys.argv[1:2] == ["dagit"]  # bir hücrenin hatası Python yazımıyla kalmalı
        print("Hata:", hata if defterden else seceneklerle(str(hata)), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nDurduruldu. Yarım dosya kalmadı; komutu yeniden verebilirsiniz.", file=sys.stderr)
        return 130
    return 0
