"""Dengesiz sınıflar dersi: `import dengesiz as dz`.

Okuma sırası: rastgele, abone, kume, yanit, agac, olcu. Ders bu altı dosyadadır.
Resimler `dengesiz.gorsel`, alıştırma denetimleri `dengesiz.alistirma` içindedir.
"""

from .abone import aboneler, gercek_risk
from .agac import AgirlikliAgac
from .deney.arama import iyimserlik, sec
from .deney.karsilastirma import karsilastir, katkilar, tablola
from .deney.liste import listele
from .deney.risk import risk_modeli
from .deney.yayilim import bolme_yayilimi, tohum_yayilimi, yayilim_ozeti
from .dosya import oku, ornek_dosyalar
from .kume import Kume, bol
from .olcu import Olcum, egit, olc, taban
from .yanit import agirlikla, cogalt, seyrelt

__version__ = "0.6.0"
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
    "gercek_risk",
    "iyimserlik",
    "karsilastir",
    "katkilar",
    "listele",
    "oku",
    "olc",
    "ornek_dosyalar",
    "risk_modeli",
    "sec",
    "seyrelt",
    "taban",
    "tablola",
    "tohum_yayilimi",
    "yayilim_ozeti",
]
