"""Dersin verisi: bir su dağıtım şirketinin uydurulmuş aboneleri."""

import math
from collections.abc import Iterator
from itertools import accumulate

import pandas as pd

from .denetim import tam_sayi
from .kume import Kume
from .rastgele import akis, cek

ADLAR = ("olağan", "şüpheli")
BOLGELER = ("kuzey", "guney", "dogu", "bati", "merkez")
PAY = (0.28, 0.22, 0.18, 0.14, 0.18)
TUKETIM = (21, 17, 26, 14, 23)
RISK = (0.00, -0.10, 0.30, -0.05, 0.05)
SUTUNLAR = ["no", "ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]


def _sapma(sayilar: Iterator[float]) -> float:
    """Çoğu kez sıfıra yakın düşen bir sayı."""
    return next(sayilar) + next(sayilar) + next(sayilar) - 1.5


def _okumalar(sayilar: Iterator[float], olagan: float) -> list[float]:
    okumalar = []
    for donem in range(cek(sayilar, (0.05, 0.12, 0.21, 0.62))):
        okuma = 0.0
        if next(sayilar) >= 0.038:
            okuma = olagan * math.exp(_sapma(sayilar) * 0.62) * (1 - donem * 0.05)
        okumalar.append(math.floor(okuma * 100 + 0.5) / 100)
        next(sayilar)  # bu sayı kullanılmaz, ama çekilmezse sonrakiler kayar
    return okumalar


def _abone(i: int, tohum: int, aday: int) -> list[float] | None:
    """i. adayın satırı; kaydı eksikse ya da hiç sayaç okuması yoksa None."""
    no, sayilar = 10001 + i, akis(tohum + i)
    bolge = cek(sayilar, PAY)
    hane = 1 + cek(sayilar, (0.06, 0.24, 0.30, 0.24, 0.11, 0.05))
    memnuniyet = 1 + cek(sayilar, (0.08, 0.14, 0.27, 0.34, 0.17))
    okumalar = _okumalar(akis(tohum + 7000 + no), TUKETIM[bolge])
    if next(sayilar) < 0.046 or not okumalar:
        return None
    *_, toplam = accumulate(okumalar)  # sum(), Python sürümüne göre farklı yuvarlar
    ortalama, oynaklik = toplam / len(okumalar), max(okumalar) - min(okumalar)
    sifir = int(0 in okumalar)
    puan = (
        0.052 * (ortalama - 20)
        + 0.85 * sifir
        + 0.026 * oynaklik
        + 0.24 * (hane >= 5)
        - 0.20 * (memnuniyet >= 4)
        + RISK[bolge]
        + 0.9 * i / (aday - 1)  # bu terimi ve sonrakini hiçbir öznitelik göstermez
        + 1.30 * _sapma(akis(tohum + 51000 + no))
    )
    olculer = [round(ortalama, 2), round(oynaklik, 2), hane, memnuniyet, len(okumalar), sifir]
    return [no, *olculer, *(int(b == bolge) for b in range(5)), int(puan > 1.35)]


def aboneler(tohum: int = 20260218, aday: int = 1400) -> Kume:
    """Aboneleri üretir; şüphelilerin (kaçak, hırsızlık ya da arıza) etiketi 1'dir.

    Ardışık tohumlar aynı kişileri bir satır kaydırarak verir: kendi tohumunuzu buraya değil,
    `bol`'a verin. 17.001 adaydan sonra farklı kişilerin rastgele sayıları örtüşmeye başlar.
    """
    tohum, aday = tam_sayi("tohum", tohum), tam_sayi("aday", aday, 2)
    if aday > 2_000_000:
        raise ValueError(f"aday={aday} belleği tüketir: en çok iki milyon aday isteyin.")
    satirlar = [satir for i in range(aday) if (satir := _abone(i, tohum, aday))]
    tablo = pd.DataFrame(satirlar, columns=[*SUTUNLAR, *(f"b_{b}" for b in BOLGELER), "supheli"])
    tablo = tablo.set_index("no")
    kume = Kume(tablo.drop(columns="supheli"), tablo["supheli"], adlar=ADLAR)
    kume._tablo = f"aboneler {tohum} {aday}"  # yeniden üretilen tablo aynı tablodur
    return kume
