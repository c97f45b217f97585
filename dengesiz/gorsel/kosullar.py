"""İşin iki koşulunun kaydırıcıları: kaçırma bedeli ve kapasite."""

import math
from collections.abc import Iterable

import numpy as np

from ..destek.bicim import sayi
from ..kume import Kume
from .duzenek import Panel, kaydirici

Kosullar = tuple[float, int | None]
BEDELLER = (*range(1, 21), *range(25, 100, 5), *range(100, 3001, 50))


def kapasite_duraklari(kume: Kume) -> set[int]:
    """Azınlık sayısının birkaç katına dek sık, sonra giderek seyrek duraklar."""
    hedef = max(1, kume.azinlik / 10)
    onluk = 10 ** math.floor(math.log10(hedef))
    adim = min((kat * onluk for kat in (1, 2, 5, 10)), key=lambda aday: abs(aday - hedef))
    uzaklar = np.geomspace(50 * adim, max(len(kume), 50 * adim), 15)
    duraklar = {*range(0, 50 * adim, adim), *(int(float(f"{durak:.2g}")) for durak in uzaklar)}
    return {durak for durak in duraklar if durak < len(kume)}


class KosulPaneli(Panel):
    """Bedelin aralığı sınıfların oranıyla büyür; `ek`, kapasiteye başka duraklar katar."""

    def __init__(self, kume: Kume, kosullar: Kosullar, oran: float, ek: Iterable[int] = ()) -> None:
        bedel, kapasite = kosullar
        self.kume = kume
        bedeller = sorted({bedel, *(b for b in BEDELLER if b <= max(30, 3 * oran))})
        kapasite = len(kume) if kapasite is None else min(kapasite, len(kume))
        duraklar = sorted({*kapasite_duraklari(kume), *ek, kapasite, len(kume)})

        def yaz(durak: int) -> str:
            return "sınırsız" if durak == len(kume) else sayi(durak)

        bedel_ayari = kaydirici("kaçırma bedeli", bedeller, bedel)
        kapasite_ayari = kaydirici("kapasite", duraklar, kapasite, yaz)
        super().__init__({"kacirma_bedeli": bedel_ayari, "kapasite": kapasite_ayari})

    @property
    def kacirma_bedeli(self) -> float:
        return self.ayarlar["kacirma_bedeli"].value

    @property
    def kapasite(self) -> int | None:
        kapasite = self.ayarlar["kapasite"].value
        return None if kapasite == len(self.kume) else kapasite
