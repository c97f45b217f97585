"""Dosyadan çıkan ham hücreler ve boyutlarının sınırları."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from ..destek.bicim import sayi
from ..destek.ileti import Hata
from ..destek.koken import Koken

SINIRLAR = {"bayt": 200_000_000, "satır": 1_000_000, "sütun": 1_000, "hücre": 20_000_000}
KUCULTUN = "Satırların ya da sütunların yalnız gereken bölümünü ayrı bir dosyaya kaydedin."
BAS = 200  # başlık ve sayıların yazılışı ilk bu kadar satırda aranır
BOS = "Dosya boş. Tabloyu yeniden kaydedin ya da indirin."
SATIR_YOK = "Tablo boş: başlığın altına satırları ekleyin."
TABLO_DEGIL = "Dosya okunabilir bir tablo değil. Tabloyu CSV ya da parolasız xlsx olarak kaydedin."


@dataclass
class Izgara:
    adlar: list[str]
    hucreler: pd.DataFrame  # dizini dosyadaki satır numarası, sütunları 0, 1, ...
    alanlar: np.ndarray  # her satırda kaç alan yazılı
    ondaliklar: set[str] = field(default_factory=set)  # pandas'ın okuduğu sütunlardaki işaret
    ayirici: str = ""
    kodlama: str = ""
    sayfa: str = ""
    sifirlar: Callable[[], dict[int, dict[int, str]]] = dict  # yalnız gerekince aranır
    ikinci_baslik: bool = False
    koken: Koken = field(default_factory=Koken)  # bir DataFrame'den gelen ızgarada adsızdır


def satir_numaralari(satirlar: Sequence[int]) -> str:
    return ", ".join(map(str, satirlar[:10])) + (", ..." if len(satirlar) > 10 else "")


def sinirla(birim: str, adet: int, ne: str = "Dosya", care: str = KUCULTUN) -> None:
    if adet > SINIRLAR[birim]:
        raise Hata(f"{ne} çok büyük: {sayi(adet)} {birim} (sınır {sayi(SINIRLAR[birim])}). {care}")


def boyutu_sinirla(satir: int, sutun: int, ne: str = "Dosya", care: str = KUCULTUN) -> None:
    for birim, adet in (("satır", satir), ("sütun", sutun), ("hücre", satir * sutun)):
        sinirla(birim, adet, ne, care)
