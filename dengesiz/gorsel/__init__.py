"""Resimler ve paneller: `from dengesiz import gorsel`. Dersi anlamak için okumanız gerekmez."""

from ..bicim import sayi
from .cizim import (
    agaci_ciz,
    atilanlari_ciz,
    katkilari_ciz,
    rakamlari_ciz,
    siniflari_ciz,
    tohumlari_ciz,
    yapraklari_ciz,
    yayilimi_ciz,
)
from .paneller import karar_paneli, panel, pano
from .yukleme import yukleyici

__all__ = [
    "agaci_ciz",
    "atilanlari_ciz",
    "karar_paneli",
    "katkilari_ciz",
    "panel",
    "pano",
    "rakamlari_ciz",
    "sayi",
    "siniflari_ciz",
    "tohumlari_ciz",
    "yapraklari_ciz",
    "yayilimi_ciz",
    "yukleyici",
]
