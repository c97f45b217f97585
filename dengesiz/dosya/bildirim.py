"""Okuyucunun sütunlara ne yaptığını söyleyen notlar."""

import sys
from typing import Any

import numpy as np

from ..destek.bicim import sirala
from ..destek.ileti import defterde
from .sutun import Sutun


def bildir(*satirlar: str) -> None:
    """Defterin dışında standart hataya yazar; asıl çıktıya karışmaz."""
    print("\n- ".join(satirlar), file=sys.stdout if defterde() else sys.stderr)


def _dokum(baslik: str, sutunlar: dict[str, Any]) -> list[str]:
    dokum = ", ".join(f'"{ad}" ({aciklama})' for ad, aciklama in sutunlar.items())
    return [f"{baslik}: {dokum}."] if sutunlar else []


def deger_notlari(sutunlar: list[Sutun]) -> list[str]:
    kalan = [s for s in sutunlar if not s.neden]
    eksik = {s.ad: adet for s in kalan if (adet := np.count_nonzero(np.isnan(s.degerler)))}
    notlar = _dokum(f"{sum(eksik.values())} eksik değer olduğu gibi bırakıldı", eksik)
    notlar += [f'"{s.ad}": {s.notu}.' for s in kalan if s.notu]
    return notlar + [f'Uyarı: "{s.ad}" {s.uyari}' for s in sutunlar if s.uyari]


def sutun_notlari(sutunlar: list[Sutun]) -> list[str]:
    kalan = [s for s in sutunlar if not s.neden]
    notlar = []
    if sayilar := [s.ad for s in kalan if not s.kategoriler]:
        notlar.append(f"Sayı olarak okunanlar: {sirala(sayilar, 40)}.")
    notlar += _dokum("Dışarıda bırakılan sütunlar", {s.ad: s.neden for s in sutunlar if s.neden})
    gostergeler = {s.ad: len(s.kategoriler) for s in kalan if s.kategoriler}
    notlar += _dokum("0/1 göstergelerine çevrilenler", gostergeler)
    return notlar + deger_notlari(sutunlar)
