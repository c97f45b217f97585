"""Dosyadan çıkan ham hücreler: boyut sınırları ve başlık satırının bulunması."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from ..bicim import sayi
from .hucre import anahtar

SINIRLAR = {"bayt": 200_000_000, "satır": 1_000_000, "sütun": 1_000, "hücre": 20_000_000}
BAS = 200  # başlık ve sayıların yazılışı ilk bu kadar satırda aranır
BOS = "Dosya boş. Tabloyu yeniden kaydedin ya da indirin."
VERI_YOK = "Başlığın altında etiketli satır yok. Verileri ekleyin ya da başka bir hedef seçin."
TABLO_DEGIL = "Dosya okunabilir bir tablo değil. Tabloyu CSV ya da parolasız xlsx olarak kaydedin."


@dataclass
class Izgara:
    adlar: list[str]
    hucreler: pd.DataFrame  # dizini dosyadaki satır numarası, sütunları 0, 1, ...
    alanlar: np.ndarray  # her satırda kaç alan yazılı
    ondaliklar: set[str] = field(default_factory=set)  # pandas'ın okuduğu sütunlardaki işaret
    sayfa: str = ""


def sinirla(birim: str, adet: int, ne: str = "Dosya") -> None:
    if adet > SINIRLAR[birim]:
        raise ValueError(
            f"{ne} çok büyük: {sayi(adet)} {birim} (sınır {sayi(SINIRLAR[birim])}). "
            "Satırların ya da sütunların bir bölümünü ayrı bir dosyaya kaydedin."
        )


def boyutu_sinirla(satir: int, sutun: int) -> None:
    for birim, adet in (("satır", satir), ("sütun", sutun), ("hücre", satir * sutun)):
        sinirla(birim, adet)


def basligi_bul(satirlar: list[Any], hedef: str) -> tuple[bool, int, int]:
    """(Hedefi içeriyor mu, kaç dolu hücresi var, yeri). Başlık, hedefi içeren en dolu satırdır."""
    en_iyi = (False, 0, 0)
    for i, satir in enumerate(satirlar):
        if en_iyi[0] and len(satir) <= en_iyi[1]:
            continue
        dolu = [h for h in satir if h is not None and str(h).strip()]
        if len(dolu) > en_iyi[1] or not en_iyi[0]:
            aday = (len(dolu) > 1 and anahtar(hedef) in map(anahtar, dolu), len(dolu), i)
            en_iyi = max(en_iyi, aday, key=lambda a: a[:2])
    return en_iyi
