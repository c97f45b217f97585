"""İşin iki koşulunun kaydırıcıları: kaçırma bedeli ve kapasite."""

import math
from collections.abc import Iterable

import numpy as np

from ..destek.bicim import sayi
from .duzenek import Panel, kaydirici

Kosullar = tuple[float, int | None]
BEDELLER = (*range(1, 21), *range(25, 100, 5), *range(100, 3001, 50))


def kapasite_duraklari(adet: int, azinlik: int) -> set[int]:
    """Azınlık sayısının birkaç katına dek sık, sonra giderek seyrek duraklar."""
    hedef = max(1, azinlik / 10)
    onluk = 10 ** math.floor(math.log10(hedef))
    adim = min((kat * onluk for kat in (1, 2, 5, 10)), key=lambda aday: abs(aday - hedef))
    uzaklar = np.geomspace(50 * adim, max(adet, 50 * adim), 15)
    duraklar = {*range(0, 50 * adim, adim), *(int(float(f"{durak:.2g}")) for durak in uzaklar)}
    return {durak for durak in duraklar if durak < adet}


class KosulPaneli(Panel):
    """`azinlik`'ı azınlıktan olan `adet` satırın ya da kişinin paneli.

    Bedelin aralığı sınıfların oranıyla büyür; `ek`, kapasiteye başka duraklar katar.
    """

    def __init__(
        self, adet: int, azinlik: int, kosullar: Kosullar, oran: float, ek: Iterable[int] = ()
    ) -> None:
        bedel, kapasite = kosullar
        self._adet = adet
        bedeller = sorted({bedel, *(b for b in BEDELLER if b <= max(30, 3 * oran))})
        kapasite = adet if kapasite is None else min(kapasite, adet)
        duraklar = sorted({*kapasite_duraklari(adet, azinlik), *ek, kapasite, adet})

        def yaz(durak: int) -> str:
            return "sınırsız" if durak == adet else sayi(durak)

        bedel_ayari = kaydirici("kaçırma bedeli", bedeller, bedel)
        kapasite_ayari = kaydirici("kapasite", duraklar, kapasite, yaz)
        super().__init__({"kacirma_bedeli": bedel_ayari, "kapasite": kapasite_ayari})

    @property
    def kacirma_bedeli(self) -> float:
        return self.ayarlar["kacirma_bedeli"].value

    @property
    def kapasite(self) -> int | None:
        kapasite = self.ayarlar["kapasite"].value
        return None if kapasite == self._adet else kapasite
