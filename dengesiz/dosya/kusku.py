"""Cevabı ele veren bir sütun, sonucu olduğundan iyi gösterir."""

import numpy as np

from ..destek.bicim import sirala
from ..destek.ileti import Hata
from .istek import Istek
from .sutun import Sutun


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
    saflik = np.where(hepsi > 1, azinlik / hepsi.clip(1), 0)  # tek satırlık grup hep saftır
    bir_bolumu = azinlik[saflik >= 0.98].max(initial=0) >= max(10, len(az) / 10)
    return bool(bir_bolumu or azinlik[saflik >= 0.9].sum() >= 0.9 * len(az))


def sizintiyi_denetle(sutunlar: list[Sutun], y: np.ndarray, istek: Istek) -> None:
    seyrek = y == (y.mean() <= 0.5)
    kalan = [s for s in sutunlar if not (s.neden or istek.guvenilir(s.ad))]
    sizanlar = [s.ad for s in kalan if _cevabi_ele_verir(s.degerler, bool(s.kategoriler), seyrek)]
    if sizanlar:
        raise Hata(
            f"{sirala(sizanlar)} etiketi tek başına ele veriyor. Bu bilgi sonuçla birlikte "
            f"öğreniliyorsa model yeni satırlarda işe yaramaz: {istek.oneri('haric', sizanlar)} "
            f"verin. Karar anında da biliniyorsa {istek.oneri('guvenilen', sizanlar)} verin."
        )
