"""Alıştırma denetimleri: `alistirma.kontrol("gini", gini)`."""

from typing import Any

from ..bicim import sirala
from .sorular import SORULAR
from .turler import Geribildirim

__all__ = ["kontrol"]


def kontrol(ad: str, yanit: Any) -> Geribildirim:
    """Yanıtı hesaplayarak denetler. Yanlış ya da boş (`...`) bir yanıt defteri durdurmaz."""
    if ad not in SORULAR:
        raise ValueError(
            f'"{ad}" adında bir alıştırma yok. Şunlardan birini yazın: {sirala(SORULAR)}.'
        )
    if yanit is ... or yanit is None:
        return Geribildirim(None, "Üç noktanın yerine yanıtınızı yazıp hücreyi yeniden çalıştırın.")
    try:
        return SORULAR[ad].denetle(yanit)
    except ValueError as hata:
        return Geribildirim(False, str(hata))
