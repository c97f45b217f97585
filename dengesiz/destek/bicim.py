"""Sayıların ve ad listelerinin Türkçe yazımı."""

from collections.abc import Iterable
from numbers import Real
from typing import Any

from .ileti import Hata

TURKCE = str.maketrans(",.-", ".,−")


def sayi(deger: Any, basamak: int | None = None, isaretli: bool = False) -> str:
    """1260 için "1.260", 0.7579 için "0,7579". Basamak verilmezse en çok dört basamak yazılır.

    Dört basamağa sığmayacak kadar küçük bir değer sıfır değil, "1e−05" diye görünür.
    """
    try:
        dort_basamak = f"{deger:.4f}"
    except (TypeError, ValueError):
        raise Hata(f"{deger!r} bir sayı değil: 0.75 gibi, tırnaksız tek bir sayı verin.") from None
    arti = "+" if isaretli and deger > 0 else ""
    if basamak is None:
        if deger != 0 and float(dort_basamak) == 0:
            return arti + f"{deger:.2g}".translate(TURKCE)
        basamak = len(dort_basamak.rstrip("0").partition(".")[2])
    if not isinstance(basamak, Real) or basamak not in range(100):
        raise Hata(f"basamak={basamak!r} olamaz: 2 gibi, eksi olmayan bir tam sayı verin.")
    yazi = f"{deger:z,.{int(basamak)}f}".translate(TURKCE)
    return arti + yazi if yazi.strip("0,") else yazi


def sirala(adlar: Iterable[Any], en_cok: int = 20) -> str:
    """Adları tırnak içinde, virgülle sıralar; çok uzunsa keser."""
    yazilar = [f'"{ad}"' for ad in adlar]
    if len(yazilar) > en_cok:
        yazilar[en_cok:] = ["..."]
    return ", ".join(yazilar)
