"""Alıştırma denetimleri: `alistirma.kontrol("gini", gini)`. Ödevin hesapları `odev`'dedir."""

from typing import Any

from ..destek.bicim import sirala
from ..destek.ileti import Hata
from . import agac_sorulari, is_sorulari, sorular
from .geribildirim import Geribildirim
from .odev import Odev

__all__ = ["Odev", "kontrol"]
SORULAR = sorular.SORULAR | agac_sorulari.SORULAR | is_sorulari.SORULAR


def kontrol(ad: str, yanit: Any) -> Geribildirim:
    """Cevabı hesaplayarak denetler. Yanlış ya da boş (`...`) bir cevap defteri durdurmaz."""
    if not isinstance(ad, str) or ad not in SORULAR:
        raise Hata(f'"{ad}" adında bir alıştırma yok. Birini yazın: {sirala(SORULAR, 40)}.')
    if yanit is ... or yanit is None:
        return Geribildirim(None, "Üç noktanın yerine cevabınızı yazıp hücreyi yeniden çalıştırın.")
    try:
        return SORULAR[ad].denetle(yanit)
    except Hata as hata:
        return Geribildirim(False, str(hata))
