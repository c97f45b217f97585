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


# Bütün kanıtları satırda bulunan ilk kural karar verir. Hiçbiri uymuyorsa satır bir kişidir.
KARARLAR = [
    ({Kanit.SOZCUK, Kanit.TOPLAM}, Karar.ATLANIR),
    ({Kanit.SOZCUK, Kanit.IRI_TOPLAM}, Karar.ATLANIR),
    ({Kanit.TOPLAM, Kanit.IRI_TOPLAM}, Karar.ATLANIR),
    ({Kanit.ALTTA, Kanit.SOZCUK, Kanit.YABANCI}, Karar.ATLANIR),
    ({Kanit.ALTTA, Kanit.OZET_ADI, Kanit.ORTALAMA}, Karar.ATLANIR),
    ({Kanit.ALTTA, Kanit.OZET_ADI, Kanit.ADSIZ, Kanit.BOSLUKLU}, Karar.ATLANIR),
    ({Kanit.ALTTA, Kanit.SEYREK, Kanit.YABANCI}, Karar.ATLANIR),
    ({Kanit.ALTTA, Kanit.SEYREK, Kanit.IKI_NOKTA}, Karar.ATLANIR),
    ({Kanit.ALTTA, Kanit.SAYISIZ, Kanit.TEK, Kanit.KOPUK}, Karar.ATLANIR),
    ({Kanit.IRI_TOPLAM}, Karar.KUSKULU),
    ({Kanit.GRUP}, Karar.KUSKULU),
    ({Kanit.YABANCI, Kanit.ORTALAMA}, Karar.KUSKULU),
    ({Kanit.ADSIZ, Kanit.OZET_ADI}, Karar.KUSKULU),
    ({Kanit.ADSIZ, Kanit.YABANCI}, Karar.KUSKULU),
    ({Kanit.ADSIZ, Kanit.BOSLUKLU, Kanit.SOZCUK}, Karar.KUSKULU),
    ({Kanit.ADSIZ, Kanit.BOSLUKLU, Kanit.TOPLAM}, Karar.KUSKULU),
    ({Kanit.ADSIZ, Kanit.BOSLUKLU, Kanit.ORTALAMA}, Karar.KUSKULU),
    ({Kanit.ADSIZ, Kanit.BOSLUKLU, Kanit.KOPUK}, Karar.KUSKULU),
    ({Kanit.ADSIZ, Kanit.BOSLUKLU, Kanit.OZETIN_ALTINDA}, Karar.KUSKULU),
    ({Kanit.ALTTA, Kanit.SEYREK}, Karar.KUSKULU),
    ({Kanit.ALTTA, Kanit.YABANCI, Kanit.SAYISIZ}, Karar.KUSKULU),
]


def karar_ver(kanitlar: set[Kanit]) -> Karar:
    return next((karar for gerekenler, karar in KARARLAR if gerekenler <= kanitlar), Karar.KISI)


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
            TOPLAM=toplam,
            IRI_TOPLAM=iri_toplam,
            ORTALAMA=toplayici.ortalama_mi(i, sonraki),
            GRUP=i in gruplar,
            OZETIN_ALTINDA=i > 0 and sonuc[i - 1] == Karar.ATLANIR and tutarlar[i].any(),
        )
        sonuc[i] = karar_ver(kanitlar)
        if sonuc[i] != Karar.KISI:
            toplayici.ayir(i)
    return sonuc
