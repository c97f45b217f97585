"""Resimler ve paneller: `from dengesiz import gorsel`. Dersi anlamak için okumanız gerekmez."""

from ..destek.bicim import sayi
from .cizim import agaci_ciz, atilanlari_ciz, rakamlari_ciz, siniflari_ciz, yapraklari_ciz
from .deney_cizimi import bedelleri_ciz, katkilari_ciz, tohumlari_ciz, yayilimi_ciz
from .panel_dengesizlik import dengesizlik_paneli
from .panel_islev import kaydir
from .panel_karar import karar_paneli, risk_paneli
from .panel_yanit import panel, pano
from .risk_cizimi import riskleri_ciz, ziyaretleri_ciz
from .telefon import telefonda
from .yukleme import yukleyici

__all__ = [
    "agaci_ciz",
    "atilanlari_ciz",
    "bedelleri_ciz",
    "dengesizlik_paneli",
    "karar_paneli",
    "katkilari_ciz",
    "kaydir",
    "panel",
    "pano",
    "rakamlari_ciz",
    "risk_paneli",
    "riskleri_ciz",
    "sayi",
    "siniflari_ciz",
    "telefonda",
    "tohumlari_ciz",
    "yapraklari_ciz",
    "yayilimi_ciz",
    "yukleyici",
    "ziyaretleri_ciz",
]
