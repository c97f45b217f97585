"""Tablonun yanındakiler: boş bir sütunun ötesindeki notlar ya da ikinci bir tablo."""

from itertools import groupby

from ..destek.ileti import Hata
from .hucre import anahtar
from .istek import Istek
from .izgara import Izgara

IKINCI_TABLO = (
    "{}. sütun boş; iki yanındakiler ayrı tablolar olabilir. Öyleyse öteki tabloyu başka bir "
    "sayfaya ya da dosyaya taşıyın; hepsi tek tabloysa boş sütunu silin."
)


def tek_tablo(izgara: Izgara, istek: Istek, notlar: list[str]) -> Izgara:
    """Sağdaki başlıksız notları boşaltır. Tablonun olduğu bilinmeyen başka bir bölüm hatadır."""
    adlar = [anahtar(ad) for ad in izgara.adlar]
    dolu = [bool(ad) or izgara.hucreler[j].notna().any() for j, ad in enumerate(adlar)]
    bolumler = [list(js) for var, js in groupby(range(len(adlar)), dolu.__getitem__) if var]
    while len(bolumler) > 1 and not any(adlar[j] for j in bolumler[-1]):
        izgara.hucreler[(kenar := bolumler.pop())] = None
        notlar.append(f"Tablonun sağında, {kenar[0] + 1}. sütundaki başlıksız hücreler atlandı.")
    # Tek başına duran etiket sütunu, ayrı bir tablo olamaz.
    bolumler = [b for b in bolumler if [adlar[j] for j in b] != [anahtar(istek.hedef)]]
    if len(bolumler) > 1 and any(istek.aranan.isdisjoint(adlar[j] for j in b) for b in bolumler):
        raise Hata(IKINCI_TABLO.format(bolumler[0][-1] + 2))
    return izgara
