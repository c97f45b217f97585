"""Bir sınıf listesinden öğrenci numaralarını okumak."""

import re
import sys
from collections import defaultdict

from ..alistirma.odev import NUMARA
from ..destek.ileti import Hata
from ..dosya.hucre import yazi
from ..dosya.kodlama import coz
from ..dosya.okuyucu import baytlar

VIRGUL = re.compile(r",(?!\d+E\+)")  # "2,02E+10", Excel'in bozduğu tek bir numaradır


def _alanlar(satir: str) -> list[str]:
    return re.split("[;\t]", satir) if re.search("[;\t]", satir) else VIRGUL.split(satir)


def _numara(alan: str) -> str:
    """Alandaki en uzun numara; "101 020001 Ali Veli" gibi yazılmış da olabilir."""
    sozcukler = (sozcuk.strip("\"'") for sozcuk in yazi(alan).upper().split())
    return max(filter(NUMARA.fullmatch, sozcukler), key=len, default="")


def _numara_sutunu(satirlar: list[list[str]]) -> int:
    """Sıra numarası, not ya da yıl da sayıdır; ama daha kısadır ya da yinelenir."""
    sutunlar = defaultdict(set)
    for satir in satirlar:
        for j, alan in enumerate(satir):
            sutunlar[j].add(_numara(alan))
    return max(sutunlar, key=lambda j: sum(map(len, sutunlar[j])))


def numaralari_oku(yol: str) -> list[str]:
    """Numarası okunamayan ya da yinelenen satırı bildirir ve atlar."""
    if (veri := baytlar(yol)).startswith(b"PK\x03\x04"):
        raise Hata("Numara listesi bir Excel dosyası olamaz: CSV olarak kaydedin.")
    satirlar = coz(veri, None, []).decode().split("\n")
    tablo = list(map(_alanlar, satirlar))
    j = _numara_sutunu(tablo)
    alanlar = [yazi(satir[j]) if j < len(satir) else "" for satir in tablo]
    yalin = 2 * sum(" " in alan for alan in alanlar) < sum(map(bool, alanlar))
    ilk_satirlar: dict[str, int] = {}
    for no, (satir, hucreler, alan) in enumerate(zip(satirlar, tablo, alanlar, strict=True), 1):
        numara = "" if yalin and " " in alan else _numara(alan)  # "MAT101 Listesi" bir başlıktır
        if numara and numara not in ilk_satirlar:
            ilk_satirlar[numara] = no
        elif any(map(yazi, hucreler)):
            neden = f"bu numara {ilk_satirlar[numara]}. satırda da var" if numara else "numara yok"
            print(f'Uyarı: {no}. satır atlandı ("{yazi(satir):.60}"): {neden}.', file=sys.stderr)
    if not ilk_satirlar:
        raise Hata(f'"{yol}" içinde öğrenci numarası yok: her satıra bir numara yazın.')
    return list(ilk_satirlar)
