"""CSV kayıtları: her biri kaçıncı satırda başlıyor ve kaç alanı var? pandas bunları söylemez."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from typing import Any

import numpy as np

from ..destek.ileti import Hata

TIRNAK = '{}. satırda açılan tırnak (") kapanmıyor ya da hücre çok uzun: düzeltin.'


def _okuyucu(veri: bytes, ayirici: str) -> Any:
    metin = TextIOWrapper(BytesIO(veri), "utf-8")
    return csv.reader(metin, delimiter=ayirici, skipinitialspace=True)


def kayitlar(veri: bytes, ayirici: str) -> Iterator[tuple[int, list[str]]]:
    """(Kaydın bittiği satırın numarası, alanları) çiftleri."""
    okuyucu = _okuyucu(veri, ayirici)
    with suppress(csv.Error):  # alan çok uzadı; kayıtların eksik kaldığını çağıran fark eder
        for alanlar in okuyucu:
            yield okuyucu.line_num, alanlar


def alanlari_say(govde: bytes, ayirici: str, en: int) -> tuple[np.ndarray, np.ndarray]:
    """Her kaydın bittiği satır ve alan sayısı."""
    iskelet = govde.translate(None, bytes(set(range(256)) - set(f'{ayirici}\n"'.encode())))
    satir = govde.count(b"\n")
    if iskelet.replace(b'""', b"") == (ayirici * (en - 1) + "\n").encode() * satir:
        return np.arange(1, satir + 1), np.full(satir, en)  # kusursuz dikdörtgen
    with suppress(csv.Error):
        if len(alanlar := np.fromiter(map(len, _okuyucu(govde, ayirici)), int)) == satir:
            return np.arange(1, satir + 1), alanlar  # her kayıt tek satır
    sayilar = [sayi for no, kayit in kayitlar(govde, ayirici) for sayi in (no, len(kayit))]
    return np.array(sayilar[::2], int), np.array(sayilar[1::2], int)


def tasan_kayitlar(veri: bytes, baslangiclar: np.ndarray, ayirici: str, en: int) -> np.ndarray:
    """Birkaç satıra yayılan kayıtların ilk satırları. Tam kayıtları yutan bir tırnak hatadır."""
    tasan = np.diff(baslangiclar) > 1
    ilkler, sonrakiler = baslangiclar[:-1][tasan], baslangiclar[1:][tasan]
    satirlar = veri.split(b"\n") if tasan.any() else []
    for ilk, sonraki in zip(ilkler, sonrakiler, strict=True):
        if all(s.count(ayirici.encode()) == en - 1 for s in satirlar[ilk - 1 : sonraki - 1]):
            raise Hata(TIRNAK.format(ilk))
    return ilkler
