"""Hangi satır kimin? `grup=` verilmemişken aynı kişinin birden çok satırı olmamalı."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..destek.bicim import sayi
from ..destek.ileti import Hata
from ..destek.kisi import ADI, NUMARASI, kisi_adi_mi, kisiler_yineleniyor, kisiyi_gosterenler
from ..destek.koken import Tarif
from .hucre import EKSIK, anahtar, ayri_degerler, bul, sutunun_eksikleri, yazi
from .istek import Istek
from .kimlik import kisi_degil

EN_COK_SATIR = 50  # adı kişiyi göstermeyen bir kod bundan sık geçiyorsa kategoridir


def kisi_numaralari(ad: str, hucreler: pd.Series, eksik: Iterable[str]) -> pd.Series:
    """Her satırın kaçıncı kişiye ait olduğu. "aB1" ile "Ab1" iki kişidir; "Ali" ile "ALİ" bir."""
    sira, ayri = ayri_degerler(hucreler)
    eksikler = EKSIK | sutunun_eksikleri(ad, eksik)
    yazilis = anahtar if kisi_adi_mi(ad, ADI) else yazi
    kisiler = [None if anahtar(hucre) in eksikler else yazilis(hucre) for hucre in ayri]
    numaralar = pd.factorize(np.array([*kisiler, None]))[0][sira]
    return pd.Series(np.where(numaralar < 0, np.nan, numaralar))


def _yineleniyor(ad: str, kisiler: pd.Series, hic_yinelenmez: bool) -> bool:
    """Adaşlar ve ortak biletler olur: adı kişiyi göstermeyen numarada çoğu satır yinelenmeli."""
    if hic_yinelenmez:
        return not kisiler.is_unique
    cogu = kisiler.duplicated(keep=False).mean() > 1 / 2
    seyrek = len(kisiler) < EN_COK_SATIR * kisiler.nunique()
    return kisiler_yineleniyor(kisiler) and (kisi_adi_mi(ad) or (cogu and seyrek))


def yinelenenler(
    kimlikler: pd.DataFrame, guvenilen: list[str], eksik: Iterable[str], tekler: Iterable[str] = ()
) -> dict[str, pd.Series]:
    """Yinelenen sütunlar ve kişileri. `tekler`'de bir değerin iki kez geçmesi yeter."""
    adlar = [a for a in kimlikler if not (kisi_degil(a) or anahtar(a) in map(anahtar, guvenilen))]
    adaylar = [ad for ad in kisiyi_gosterenler(kimlikler[adlar]) if not kimlikler[ad].is_unique]
    kisiler = {ad: kisi_numaralari(ad, kimlikler[ad], eksik).dropna() for ad in adaylar}
    return {ad: k for ad, k in kisiler.items() if _yineleniyor(ad, k, ad in tekler)}


def yeni_yinelenenler(kimlikler: pd.DataFrame, tarif: Tarif, istek: Istek) -> dict[str, str]:
    """Yeni satırlarda, kişinin numarası da eğitimde yinelenmemiş bir numara da yinelenemez."""
    # Eski modellerin `kimlikler`'inde, eğitimde yinelenmiş olanlar da vardır.
    eskiler = set(map(anahtar, tarif["kimlikler"] if "guvenilen" in tarif else []))
    tekler = [ad for ad in kimlikler if kisi_adi_mi(ad, NUMARASI) or anahtar(ad) in eskiler]
    guvenilen = [*istek.guvenilen, *tarif.get("guvenilen", [])]
    return {
        ad: f'"{ad}" yineleniyor: {sayi(len(kisiler))} satırda {sayi(kisiler.nunique())} kişi var. '
        f'Herkes listeye bir kez girsin diye grup="{ad}" verin.'
        for ad, kisiler in yinelenenler(kimlikler, guvenilen, tarif["eksik"], tekler).items()
    }


def yeni_gruplar(tablo: pd.DataFrame, tarif: Tarif, istek: Istek) -> np.ndarray | None:
    ad = tarif.get("grup") if istek.grup is None else istek.grup
    if ad is None:
        return None
    if istek.grup is None and anahtar(ad) not in map(anahtar, tablo):
        if istek.guvenilir(ad):
            return None
        raise Hata(
            f'Eğitimde kişiyi gösteren "{ad}" sütunu yeni satırlarda yok; aynı kişi listeye birkaç '
            "kez girebilir. Sütunu ekleyin; her satır ayrı bir kişiyse "
            f"{istek.oneri('guvenilen', [ad])} verin."
        )
    hucreler = tablo.iloc[:, bul("sütun", ad, list(tablo))]
    return kisi_numaralari(ad, hucreler, tarif["eksik"]).to_numpy()
