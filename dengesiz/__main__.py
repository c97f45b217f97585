"""Dengesiz sınıflar dersi.

dengesiz [ac] [KLASOR] [JupyterLab seçenekleri]
    Defterleri KLASOR'e kopyalar (verilmezse ./dengesiz-defterleri) ve JupyterLab'i açar.
    Var olan hiçbir dosyanın üstüne yazmaz.

dengesiz tablo [DOSYA --hedef SUTUN] [--tohum N] [--csv]
    Karşılaştırma tablosunu yazar. Bütün seçenekler için: dengesiz tablo --help
"""

import sys

from .uygulama.ac import ac
from .uygulama.komut import ucbirimi_hazirla
from .uygulama.tablo import tablo


def main() -> int:
    ucbirimi_hazirla()
    argumanlar = sys.argv[1:]
    komut = argumanlar.pop(0) if argumanlar[:1] in (["ac"], ["tablo"]) else "ac"
    try:
        if komut == "tablo":
            tablo(argumanlar)
        elif {"-h", "--help"} & set(argumanlar):
            print(__doc__)
        else:
            klasor_var = argumanlar and not argumanlar[0].startswith("-")
            ac(argumanlar.pop(0) if klasor_var else None, argumanlar)
    except ValueError as hata:
        print(f"Hata: {hata}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
