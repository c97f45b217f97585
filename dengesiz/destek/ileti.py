"""Kullanıcıya söylenenlerin yolu: hatalar ve uyarılar."""

import sys
import warnings


class Hata(ValueError):
    """Nedenini ve çaresini söyleyen hata. Defterde, çağrı dökümü olmadan görünür."""

    def _render_traceback_(self) -> list[str]:
        return [f"Hata: {self}"]


def defterde() -> bool:
    """Kod bir Jupyter defterinde mi çalışıyor?"""
    return "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel")


def uyar(ileti: str) -> None:
    """Defterde sıradan bir çıktı, başka yerde bir Python uyarısı verir."""
    if defterde():
        print("Uyarı:", ileti)
    else:
        warnings.warn(ileti, stacklevel=4)
