"""Dengesiz sınıflar dersi: `import dengesiz as dz`.

Okuma sırası: kume, yanit, agac, bolme, olcu; sonra deney ve karar.
Resimler `dengesiz.gorsel`, alıştırma denetimleri `dengesiz.alistirma` içindedir.
"""

from .abone import aboneler
from .agac import AgirlikliAgac
from .deney import bolme_yayilimi, karsilastir, katkilar, tablola, tohum_yayilimi, yayilim_ozeti
from .dosya import oku
from .karar import iyimserlik, sec
from .kume import Kume, bol
from .olcu import Olcum, egit, olc, taban
from .yanit import agirlikla, cogalt, seyrelt

__all__ = [
    "AgirlikliAgac",
    "Kume",
    "Olcum",
    "aboneler",
    "agirlikla",
    "bol",
    "bolme_yayilimi",
    "cogalt",
    "egit",
    "iyimserlik",
    "karsilastir",
    "katkilar",
    "oku",
    "olc",
    "sec",
    "seyrelt",
    "taban",
    "tablola",
    "tohum_yayilimi",
    "yayilim_ozeti",
]
