"""Ödevdeki görevin aboneleri. Çözümü de içerir: önce kendiniz deneyin."""

from collections.abc import Iterator
from math import fsum
from random import Random
from statistics import fmean

import pandas as pd

from .. import abone
from ..rastgele import cek

AYLIK_ABONE = 1000
SINIRLAR = (0.8, 1.0, 1.2, 1.4, *[1.7] * 7)  # her ay için; sınır yükseldikçe şüpheliler seyrelir
SON_AYLARIN_PAYI = 0.08
OLCUM_PUANI = 0.4
ZIYARETIN_IZI = 1.1  # şüpheli çıkanlarda, ziyaretten sonra yazılan ölçüm bu kadar yükselir
OLCUMLER = {
    "gece_akisi": "gece geçen su",
    "basinc_kaybi": "hattaki basınç kaybı",
    "sayac_sapmasi": "sayacın ölçüm hatası",
    "boru_sesi": "borudaki sesin şiddeti",
    "zemin_nemi": "sayaç çukurundaki nem",
}
SONRADAN = "o ayın ziyaret raporu işlenince güncellenir; o güne dek eski değeri durur"
ONCEDEN = (
    "önceki ayın faturası kesilirken güncellenir; bir ay öyle durur",
    "ekip, geçen yılki genel bakımda ölçtü; sonra değişmedi",
    "önceki ayın son haftasında, uzaktan ölçülür",
    "listeden bir gün önce gelen şebeke raporundan alınır",
)
SUTUNLAR = {
    "abone_no": ("abonenin numarası", "abonelik açılırken"),
    "tarih": ("listenin hazırlandığı gün", "ayın ilk günü; ziyaretler ondan sonra başlar"),
    "bolge": ("oturduğu bölge", "abonelik açılırken"),
    "hane": ("evdeki kişi sayısı", "abonelik açılırken"),
    "memnuniyet": ("1 ile 5 arasında bir puan", "geçen yılın anketinde"),
    "ort_tuketim": ("sayaç okumalarının ortalaması", "önceki ayın sonunda"),
    "oynaklik": ("en büyük ve en küçük okumanın farkı", "önceki ayın sonunda"),
    "sifir_okuma": ("okumalardan biri sıfırsa 1", "önceki ayın sonunda"),
}


def _abone(sayilar: Iterator[float], sinir: float, sizan: str, gidildi: bool) -> dict[str, object]:
    """Dersin kuralı; yalnız, önceden bilinen ölçümler de puana katılır."""
    bolge = cek(sayilar, abone.BOLGE_PAYI)
    okumalar: list[float] = []
    while not okumalar:
        okumalar = abone.sayac_okumalari(sayilar, abone.BOLGE_TUKETIMI[bolge])
    satir = {
        "hane": 1 + cek(sayilar, abone.HANE_PAYI),
        "memnuniyet": 1 + cek(sayilar, abone.MEMNUNIYET_PAYI),
        "ort_tuketim": round(fmean(okumalar), 2),
        "oynaklik": round(max(okumalar) - min(okumalar), 2),
        "sifir_okuma": int(0 in okumalar),
    }
    olcumler = {ad: abone.sapma(sayilar) for ad in OLCUMLER}
    puan = abone.gorunen_puan(satir | {ad: i == bolge for i, ad in enumerate(abone.BOLGELER)})
    puan += OLCUM_PUANI * fsum(olcumler[ad] for ad in OLCUMLER if ad != sizan)
    supheli = puan + abone.GURULTU * abone.sapma(sayilar) > sinir
    eski_iz = next(sayilar) < SON_AYLARIN_PAYI  # eski değerin bugünle ilgisi yoktur
    olcumler[sizan] += ZIYARETIN_IZI * (supheli if gidildi else eski_iz)
    return {
        "bolge": abone.BOLGELER[bolge].removeprefix("b_"),
        **satir,
        **{ad: round(40 + 20 * deger, 1) for ad, deger in olcumler.items()},
        "supheli": int(supheli),
        "puan": puan,
    }


def uret(ogrenci_no: str) -> tuple[pd.DataFrame, str, dict[str, tuple[str, str]]]:
    """Bütün ayların aboneleri, ziyaretten sonra yazılan sütun ve sütunların açıklamaları."""
    # Python, random()'ın sayılarını sürümden sürüme korur. Dersin akışında ise yakın tohumlar
    # aynı kişileri verirdi.
    sayilar = iter(Random(int.from_bytes(ogrenci_no.encode())).random, -1.0)
    sizan, *otekiler = sorted(OLCUMLER, key=lambda _: next(sayilar))
    zamanlar = {sizan: SONRADAN} | dict(zip(otekiler, ONCEDEN, strict=True))
    ilk_no = 1_000_000 + int(8_000_000 * next(sayilar))
    aboneler = pd.DataFrame(
        {"tarih": f"2026-{ay:02}-01"} | _abone(sayilar, sinir, sizan, ay < len(SINIRLAR))
        for ay, sinir in enumerate(SINIRLAR, 1)
        for _ in range(AYLIK_ABONE)
    )
    aboneler.insert(0, "abone_no", ilk_no + aboneler.index)
    sutunlar = SUTUNLAR | {ad: (anlam, zamanlar[ad]) for ad, anlam in OLCUMLER.items()}
    return aboneler, sizan, sutunlar | {"supheli": ("şüpheli çıktıysa 1", "ziyarette")}
