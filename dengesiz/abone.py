"""Dersin verisi: bir su dağıtım şirketinin uydurulmuş aboneleri ve gerçek riskleri."""

import math
from collections.abc import Iterator
from typing import Any

import pandas as pd

from .destek import denetim
from .destek.ileti import Hata
from .destek.koken import Koken
from .destek.olasilik import asma_olasiligi, payi_veren_sinir
from .kume import Kume
from .rastgele import akis, cek

TOHUM = 20260218
SAYAC_AKISI = 7000  # sayaç ve gürültü, tohuma bunlar eklenerek açılan ayrı akışlardan gelir
GURULTU_AKISI = 51000
ILK_NO = 10001
ADLAR = ("olağan", "şüpheli")
OZNITELIKLER = ("ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma")

BOLGELER = ("b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez")
BOLGE_PAYI = (0.28, 0.22, 0.18, 0.14, 0.18)
BOLGE_TUKETIMI = (21, 17, 26, 14, 23)
HANE_PAYI = (0.06, 0.24, 0.30, 0.24, 0.11, 0.05)  # 1, 2, ... 6 kişi
MEMNUNIYET_PAYI = (0.08, 0.14, 0.27, 0.34, 0.17)  # 1, 2, ... 5 puan
DONEM_PAYI = (0.05, 0.12, 0.21, 0.62)  # 0, 1, 2, 3 sayaç okuması
EKSIK_KAYIT_PAYI = 0.046
SIFIR_OKUMA_PAYI = 0.038
OKUMA_SAPMASI = 0.62
DONEMLIK_AZALMA = 0.05

ORTA_TUKETIM = 20
TUKETIM_PUANI = 0.052  # orta tüketimi aşan her birim için
SIFIR_OKUMA_PUANI = 0.85
OYNAKLIK_PUANI = 0.026
KALABALIK_HANE_PUANI = 0.24
MEMNUN_ABONE_PUANI = -0.20
BOLGE_PUANI = (0.00, -0.10, 0.30, -0.05, 0.05)
KAYMA = 0.9  # puanın, hiçbir özniteliğin göstermediği iki terimi: numarayla artan kayma
GURULTU = 1.30  # ve rastlantı
SINIR = 1.35  # puanı bunu aşan abone şüphelidir


def sapma(sayilar: Iterator[float]) -> float:
    """Çoğu kez sıfıra yakın düşen bir sayı."""
    return next(sayilar) + next(sayilar) + next(sayilar) - 1.5


def sayac_okumalari(sayilar: Iterator[float], olagan: float) -> list[float]:
    okumalar = []
    for donem in range(cek(sayilar, DONEM_PAYI)):
        okuma = 0.0
        if next(sayilar) >= SIFIR_OKUMA_PAYI:
            okuma = olagan * math.exp(sapma(sayilar) * OKUMA_SAPMASI)
            okuma *= 1 - donem * DONEMLIK_AZALMA
        okumalar.append(math.floor(okuma * 100 + 0.5) / 100)
        next(sayilar)  # bu sayı kullanılmaz, ama çekilmezse sonrakiler kayar
    return okumalar


def gorunen_puan(abone: dict[str, float] | pd.DataFrame) -> Any:
    """Puanın özniteliklerden okunan kısmı. Tek bir abone de bütün bir tablo da verilebilir."""
    puan = TUKETIM_PUANI * (abone["ort_tuketim"] - ORTA_TUKETIM)
    puan += SIFIR_OKUMA_PUANI * abone["sifir_okuma"]
    puan += OYNAKLIK_PUANI * abone["oynaklik"]
    puan += KALABALIK_HANE_PUANI * (abone["hane"] >= 5)
    puan += MEMNUN_ABONE_PUANI * (abone["memnuniyet"] >= 4)
    for bolge, bolge_puani in zip(BOLGELER, BOLGE_PUANI, strict=True):
        puan += bolge_puani * abone[bolge]
    return puan


def abone_uret(i: int, tohum: int, aday: int) -> dict[str, float] | None:
    """i. adayın öznitelikleri ve puanı; kaydı eksikse ya da hiç sayaç okuması yoksa None."""
    no = ILK_NO + i
    sayilar = akis(tohum + i)
    bolge = cek(sayilar, BOLGE_PAYI)
    hane = 1 + cek(sayilar, HANE_PAYI)
    memnuniyet = 1 + cek(sayilar, MEMNUNIYET_PAYI)
    okumalar = sayac_okumalari(akis(tohum + SAYAC_AKISI + no), BOLGE_TUKETIMI[bolge])
    if next(sayilar) < EKSIK_KAYIT_PAYI or not okumalar:
        return None

    toplam = 0.0
    for okuma in okumalar:  # sum(), Python sürümüne göre farklı yuvarlar
        toplam += okuma
    abone = {
        "no": no,
        "ort_tuketim": toplam / len(okumalar),
        "oynaklik": max(okumalar) - min(okumalar),
        "hane": hane,
        "memnuniyet": memnuniyet,
        "donem": len(okumalar),
        "sifir_okuma": int(0 in okumalar),
    }
    for ad in BOLGELER:
        abone[ad] = int(ad == BOLGELER[bolge])

    kayma = KAYMA * i / (aday - 1)
    gurultu = GURULTU * sapma(akis(tohum + GURULTU_AKISI + no))
    abone["puan"] = gorunen_puan(abone) + kayma + gurultu
    abone["ort_tuketim"] = round(abone["ort_tuketim"], 2)  # puan, yuvarlanmadan hesaplanır
    abone["oynaklik"] = round(abone["oynaklik"], 2)
    return abone


def aboneler(tohum: int = TOHUM, aday: int = 1400, *, supheli_payi: float | None = None) -> Kume:
    """Aboneleri üretir; şüphelilerin (kaçak, hırsızlık ya da arıza) etiketi 1'dir.

    `supheli_payi=0.05`, aynı kişileri verir; sınırı, ortalama riskleri 0,05 olana dek kaydırır.
    Ardışık tohumlar aynı kişileri bir satır kaydırarak verir: kendi tohumunuzu buraya değil,
    `bol`'a verin. 17.001 adaydan sonra farklı kişilerin rastgele sayıları örtüşmeye başlar.
    """
    tohum, aday = denetim.uretilebilir(tohum, aday, supheli_payi)
    satirlar = []
    for i in range(aday):
        abone = abone_uret(i, tohum, aday)
        if abone is not None:
            satirlar.append(list(abone.values()))
    X = pd.DataFrame(satirlar, columns=["no", *OZNITELIKLER, *BOLGELER, "puan"]).set_index("no")
    puan = X.pop("puan")
    sinir = SINIR
    if supheli_payi is not None:
        sinir = payi_veren_sinir(supheli_payi, gorunen_puan(X), KAYMA, GURULTU)
    koken = Koken("üretilmiş aboneler", f"aboneler {tohum} {aday}", sinir)
    return Kume(X, puan > sinir, ADLAR).kokenini_yaz(koken, X.index)


def gercek_risk(kume: Kume) -> pd.Series:
    """Her abonenin şüpheli çıkma olasılığı: görünmeyen iki terim, sınıra kalan farkı kapatır mı?"""
    denetim.kume_olmali(kume)
    if kume.koken.sinir is None:
        raise Hata(
            "Bu satırları dz.aboneler üretmedi; gerçek risklerini kimse bilemez. Riski "
            "dz.risk_modeli ile tahmin edin ya da dz.aboneler()'den gelen bir küme verin."
        )
    fark = kume.koken.sinir - gorunen_puan(kume.X)
    return pd.Series(asma_olasiligi(fark, KAYMA, GURULTU), fark.index, name="risk")
