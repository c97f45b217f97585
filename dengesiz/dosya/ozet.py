"""Kişi olmayan satırlar: toplamlar, ortalamalar, notlar. Kanıttan karara giden tablo buradadır."""

from enum import IntEnum
from itertools import pairwise

import numpy as np

from .izgara import Izgara
from .kanit import Kanit, Tablo
from .toplam import Toplayici, grup_satirlari, tutar_tablosu

KUCUK_TABLO = 10_000  # daha büyüğünün tutarları, ancak göze batan bir satırı varsa okunur


class Karar(IntEnum):
    KISI = 0
    KUSKULU = 1
    ATLANIR = 2


# Bütün kanıtları satırda bulunan ilk kural karar verir.
KARARLAR = [
    ({Kanit.SOZCUK, Kanit.HESAP}, Karar.ATLANIR),
    ({Kanit.SOZCUK, Kanit.YABANCI}, Karar.ATLANIR),
    ({Kanit.ADSIZ, Kanit.HESAP, Kanit.IRI_TOPLAM}, Karar.ATLANIR),
    ({Kanit.SEYREK, Kanit.YABANCI}, Karar.ATLANIR),
    ({Kanit.SEYREK, Kanit.AYRI}, Karar.ATLANIR),
    ({Kanit.SEYREK}, Karar.KUSKULU),
    ({Kanit.IRI_TOPLAM}, Karar.KUSKULU),
]


def karar_ver(kanitlar: set[Kanit]) -> Karar:
    """Hiçbir kural uymuyorsa iki kanıt kuşku doğurur; tek kanıt bir kişide de bulunabilir."""
    kuralsiz = Karar.KUSKULU if len(kanitlar) > 1 else Karar.KISI
    return next((karar for gerekenler, karar in KARARLAR if gerekenler <= kanitlar), kuralsiz)


def kararlar(izgara: Izgara, etiketli: np.ndarray) -> np.ndarray:
    """Her satırın kararı. Tablonun uçları ile göze batan satırlar dışındakiler birer kişidir."""
    sonuc = np.full(len(etiketli), Karar.KISI)
    if not any(sutun.notna().any() for _, sutun in izgara.hucreler.items()):
        return sonuc
    tablo = Tablo(izgara, etiketli)
    if len(sonuc) > KUCUK_TABLO and not tablo.goze_batan_var():
        return sonuc
    tutarlar = tutar_tablosu(izgara.hucreler[tablo.tutarlar])
    toplayici = Toplayici(tutarlar, tablo.dolu[:, tablo.tutarlar])
    gruplar = {i for sutun in tutarlar.T for i in grup_satirlari(sutun)}
    gruplar |= {len(sonuc) - 1 - i for sutun in tutarlar.T for i in grup_satirlari(sutun[::-1])}
    adaylar = tablo.adaylar(gruplar, tutarlar)
    for i, sonraki in pairwise([*adaylar, len(sonuc)]):
        toplam, iri_toplam = toplayici.toplam_mi(i)
        kanitlar = adaylar[i] | Kanit.olanlar(
            HESAP=toplam or toplayici.ortalama_mi(i, sonraki),
            IRI_TOPLAM=iri_toplam or i in gruplar,
            AYRI=i in tablo.kopuklar or (i > 0 and sonuc[i - 1] == Karar.ATLANIR),
        )
        sonuc[i] = karar_ver(kanitlar)
        if sonuc[i] != Karar.KISI:
            toplayici.ayir(i)
    return sonuc
