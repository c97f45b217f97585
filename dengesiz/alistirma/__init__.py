"""Alıştırma denetimleri: `alistirma.kontrol("gini", gini)`. Ödev: `Gorev` ve `Odev`."""

from typing import Any

from ..destek.bicim import sirala
from ..destek.ileti import Hata
from . import agac_sorulari, sorular
from .defter import yazimi_denetle
from .gorev import Gorev
from .odev import Odev
from .turler import Geribildirim

__all__ = ["Gorev", "Odev", "kontrol"]
SORULAR = sorular.SORULAR | agac_sorulari.SORULAR


def kontrol(ad: str, yanit: Any) -> Geribildirim:
    """Cevabı hesaplayarak denetler. Yanlış ya da boş (`...`) bir cevap defteri durdurmaz."""
    if not isinstance(ad, str) or ad not in SORULAR:
        raise Hata(f'"{ad}" adında bir alıştırma yok. Birini yazın: {sirala(SORULAR, 40)}.')
    try:
        yazimi_denetle("kontrol")
    except Hata as hata:
        return Geribildirim(None, str(hata))
    if yanit is ... or yanit is None:
        return Geribildirim(None, "Üç noktanın yerine cevabınızı yazıp hücreyi yeniden çalıştırın.")
    try:
        sonuc = SORULAR[ad].denetle(yanit)
    except Hata as hata:
        sonuc = Geribildirim(False, str(hata))
    if sonuc.dogru is None:
        return sonuc
    denetlenen = f"{yanit.__name__} işlevi" if hasattr(yanit, "__name__") else yanit
    return Geribildirim(sonuc.dogru, f"{sonuc.ileti}\nDenetlenen cevap: {denetlenen!s:.60}")
