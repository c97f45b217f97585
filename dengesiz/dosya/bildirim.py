"""Okuyucunun sütunlara ne yaptığını ve nelerden kuşkulandığını söyleyen notlar."""

import sys
from typing import Any

import numpy as np

from ..destek.bicim import sirala
from ..destek.ileti import defterde
from .sutun import Sutun


def bildir(*satirlar: str) -> None:
    """Defterin dışında standart hataya yazar; asıl çıktıya karışmaz."""
    print("\n- ".join(satirlar), file=sys.stdout if defterde() else sys.stderr)


def _cevabi_ele_verir(degerler: np.ndarray, kategorik: bool, seyrek: np.ndarray) -> bool:
    """Sütun sınıfları tek eşikle ayırıyor ya da bir değeri yalnız seyrek sınıfta mı görülüyor?"""
    bos = np.isnan(degerler)
    az = np.sort(degerler[seyrek])
    dolu = az[~np.isnan(az)]
    hata_payi = len(az) // 20
    if not kategorik and len(dolu) >= 0.95 * len(az):
        yanlar = (degerler >= dolu[hata_payi], degerler <= dolu[-1 - hata_payi])
        if min(np.count_nonzero(yan & ~seyrek) for yan in yanlar) <= hata_payi:
            return True
    # Grup: kategori, 0/1 değeri ya da yalnızca "dolu". 0. grup eksik değerlerdir.
    kesikli = kategorik or (
        ((dolu == 0) | (dolu == 1)).all() and np.nanmin(degerler) == 0 and np.nanmax(degerler) == 1
    )
    if not (kesikli or bos.any()):
        return False
    grup = np.where(bos, 0, degerler + 1 if kesikli else 1).astype(int)
    hepsi = np.bincount(grup)
    azinlik = np.bincount(grup[seyrek], minlength=len(hepsi))
    saf = azinlik[(azinlik >= 0.98 * hepsi) & (hepsi > 1)]  # tek satırlık grup hep saftır
    return bool(saf.max(initial=0) >= max(10, len(az) / 10) or saf.sum() >= 0.9 * len(az))


def _dokum(baslik: str, sutunlar: dict[str, Any]) -> list[str]:
    dokum = ", ".join(f'"{ad}" ({aciklama})' for ad, aciklama in sutunlar.items())
    return [f"{baslik}: {dokum}."] if sutunlar else []


def deger_notlari(sutunlar: list[Sutun]) -> list[str]:
    kalan = [s for s in sutunlar if not s.neden]
    eksik = {s.ad: adet for s in kalan if (adet := np.count_nonzero(np.isnan(s.degerler)))}
    notlar = _dokum(f"{sum(eksik.values())} eksik değer olduğu gibi bırakıldı", eksik)
    notlar += [f'"{s.ad}": {s.notu}.' for s in kalan if s.notu]
    return notlar + [f'Uyarı: "{s.ad}" {s.uyari}' for s in sutunlar if s.uyari]


def sutun_notlari(sutunlar: list[Sutun], y: np.ndarray) -> list[str]:
    kalan = [s for s in sutunlar if not s.neden]
    notlar = []
    if sayilar := [s.ad for s in kalan if not s.kategoriler]:
        notlar.append(f"Sayı olarak okunanlar: {sirala(sayilar, 40)}.")
    notlar += _dokum("Dışarıda bırakılan sütunlar", {s.ad: s.neden for s in sutunlar if s.neden})
    gostergeler = {s.ad: len(s.kategoriler) for s in kalan if s.kategoriler}
    notlar += _dokum("0/1 göstergelerine çevrilenler", gostergeler)
    notlar += deger_notlari(sutunlar)
    seyrek = y == (y.mean() <= 0.5)
    sizanlar = [s.ad for s in kalan if _cevabi_ele_verir(s.degerler, bool(s.kategoriler), seyrek)]
    if sizanlar:
        notlar.append(
            f"Uyarı: {sirala(sizanlar)} etiketi tek başına ele veriyor. Bu bilgi tahmin anında "
            "elinizde olmayacaksa haric= ile çıkarın."
        )
    return notlar
