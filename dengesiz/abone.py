"""Dersin verisi: bir su dağıtım şirketinin uydurulmuş aboneleri ve gerçek riskleri."""

import math
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import pandas as pd

from .destek import denetim
from .destek.koken import Koken
from .destek.olasilik import asma_olasiligi, payi_veren_sinir
from .kume import Kume
from .rastgele import akis, cek

TOHUM = 20260218
ADLAR = ("olağan", "şüpheli")
OZNITELIKLER = ("ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma")
BOLGELER = ("b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez")
BOLGE_PAYI = (0.28, 0.22, 0.18, 0.14, 0.18)
BOLGE_TUKETIMI = (21, 17, 26, 14, 23)
BOLGE_PUANI = (0.00, -0.10, 0.30, -0.05, 0.05)
KAYMA, GURULTU = 0.9, 1.30  # puanın, hiçbir özniteliğin göstermediği iki teriminin büyüklüğü
SINIR = 1.35  # puanı bunu aşan abone şüphelidir


def sapma(sayilar: Iterator[float]) -> float:
    """Çoğu kez sıfıra yakın düşen bir sayı."""
    return next(sayilar) + next(sayilar) + next(sayilar) - 1.5


def sayac_okumalari(sayilar: Iterator[float], olagan: float) -> list[float]:
    okumalar = []
    for donem in range(cek(sayilar, (0.05, 0.12, 0.21, 0.62))):
        okuma = 0.0
        if next(sayilar) >= 0.038:
            okuma = olagan * math.exp(sapma(sayilar) * 0.62) * (1 - donem * 0.05)
        okumalar.append(math.floor(okuma * 100 + 0.5) / 100)
        next(sayilar)  # bu sayı kullanılmaz, ama çekilmezse sonrakiler kayar
    return okumalar


def gorunen_puan(abone: Any) -> Any:
    """Puanın özniteliklerden okunan kısmı. Tek bir abone de bütün bir tablo da verilebilir."""
    return (
        0.052 * (abone["ort_tuketim"] - 20)
        + 0.85 * abone["sifir_okuma"]
        + 0.026 * abone["oynaklik"]
        + 0.24 * (abone["hane"] >= 5)
        - 0.20 * (abone["memnuniyet"] >= 4)
        + sum(puan * abone[bolge] for bolge, puan in zip(BOLGELER, BOLGE_PUANI, strict=True))
    )


def abone_uret(i: int, tohum: int, aday: int) -> dict[str, float] | None:
    """i. adayın öznitelikleri ve puanı; kaydı eksikse ya da hiç sayaç okuması yoksa None."""
    no, sayilar = 10001 + i, akis(tohum + i)
    bolge = cek(sayilar, BOLGE_PAYI)
    hane = 1 + cek(sayilar, (0.06, 0.24, 0.30, 0.24, 0.11, 0.05))
    memnuniyet = 1 + cek(sayilar, (0.08, 0.14, 0.27, 0.34, 0.17))
    okumalar = sayac_okumalari(akis(tohum + 7000 + no), BOLGE_TUKETIMI[bolge])
    if next(sayilar) < 0.046 or not okumalar:
        return None
    *_, toplam = accumulate(okumalar)  # sum(), Python sürümüne göre farklı yuvarlar
    abone = {
        "no": no,
        "ort_tuketim": toplam / len(okumalar),
        "oynaklik": max(okumalar) - min(okumalar),
        "hane": hane,
        "memnuniyet": memnuniyet,
        "donem": len(okumalar),
        "sifir_okuma": int(0 in okumalar),
    } | {ad: int(b == bolge) for b, ad in enumerate(BOLGELER)}
    kayma, gurultu = KAYMA * i / (aday - 1), GURULTU * sapma(akis(tohum + 51000 + no))
    abone["puan"] = gorunen_puan(abone) + kayma + gurultu
    return abone | {ad: round(abone[ad], 2) for ad in ("ort_tuketim", "oynaklik")}


def aboneler(tohum: int = TOHUM, aday: int = 1400, *, supheli_payi: float | None = None) -> Kume:
    """Aboneleri üretir; şüphelilerin (kaçak, hırsızlık ya da arıza) etiketi 1'dir.

    `supheli_payi=0.05`, aynı kişileri verir; sınırı, ortalama riskleri 0,05 olana dek kaydırır.
    Ardışık tohumlar aynı kişileri bir satır kaydırarak verir: kendi tohumunuzu buraya değil,
    `bol`'a verin. 17.001 adaydan sonra farklı kişilerin rastgele sayıları örtüşmeye başlar.
    """
    tohum, aday = denetim.uretilebilir(tohum, aday, supheli_payi)
    satirlar = [list(abone.values()) for i in range(aday) if (abone := abone_uret(i, tohum, aday))]
    X = pd.DataFrame(satirlar, columns=["no", *OZNITELIKLER, *BOLGELER, "puan"]).set_index("no")
    puan, sinir = X.pop("puan"), SINIR
    if supheli_payi is not None:
        sinir = payi_veren_sinir(supheli_payi, gorunen_puan(X), KAYMA, GURULTU)
    koken = Koken("üretilmiş aboneler", f"aboneler {tohum} {aday}", sinir)
    return Kume(X, puan > sinir, ADLAR, koken=koken)


def gercek_risk(kume: Kume) -> pd.Series:
    """Her abonenin şüpheli çıkma olasılığı: görünmeyen iki terim, sınıra kalan farkı kapatır mı?"""
    fark = denetim.uretecin_siniri(kume) - gorunen_puan(kume.X)
    return pd.Series(asma_olasiligi(fark, KAYMA, GURULTU), fark.index, name="risk")
