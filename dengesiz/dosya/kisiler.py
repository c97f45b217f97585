"""Hangi satır kimin? `grup=` verilmemişken aynı kişinin birden çok satırı olmamalı."""

import re
from contextlib import suppress

import numpy as np
import pandas as pd

from ..destek import kisi
from ..destek.ileti import Hata
from ..destek.kisi import ADI, NUMARASI, kisi_adi_mi, kisi_sutunu
from .hucre import EKSIK, anahtar, ayri_degerler, sutunun_eksikleri, yazi
from .istek import Istek
from .izgara import satir_numaralari
from .kimlik import EN_COK_KATEGORI, KIMLIK, SIK, Neden, sozcukleri
from .sutun import Sutun, cozumle

EN_COK_SATIR = 50  # adı kişiyi göstermeyen bir kod bundan sık geçiyorsa kategoridir
KISI_DEGIL = {"posta", "il", "ilçe", "ilce", "mahalle", "şube", "sube", "mağaza", "ürün", "urun"}
KISI_DEGIL |= {"zip", "postal", "district", "store", "product", "sira", "index", "adsiz", "unnamed"}
KOD = re.compile(r"\S*\d\S*\d\S*\d\S*")


def kisi_olabilir(sutun: Sutun, hucreler: pd.Series) -> bool:
    """Çok değerli bir numara ya da "A1023" gibi bir kod mu? Şehir adı ya da "412 gr" değildir."""
    if sutun.neden is Neden.KIMLIK:
        return True
    yazili = bool(sutun.kategoriler) or sutun.neden is Neden.SERBEST_METIN
    kod = yazili and all(KOD.fullmatch(yazi(hucre)) for hucre in hucreler.head(20))
    numara = sozcukleri(sutun.ad)[-1] in KIMLIK and bool(yazili or sutun.neden)
    if not (kod or numara):
        return False
    return sutun.neden is Neden.SERBEST_METIN or hucreler.nunique() > EN_COK_KATEGORI


def _kisiler(hucreler: pd.Series, istek: Istek) -> pd.Series:
    """Her satırın kaçıncı kişiye ait olduğu. "aB1" ile "Ab1" iki kişidir; "Ali" ile "ALİ" bir."""
    sira, ayri = ayri_degerler(hucreler)
    eksikler = EKSIK | sutunun_eksikleri(hucreler.name, istek.eksikler)
    yazilis = anahtar if kisi_adi_mi(hucreler.name, ADI) else yazi
    kisiler = [None if anahtar(hucre) in eksikler else yazilis(hucre) for hucre in ayri]
    numaralar = pd.factorize(np.array([*kisiler, None]))[0][sira]
    return pd.Series(np.where(numaralar < 0, np.nan, numaralar))


def _yineleniyor(ad: str, kisiler: pd.Series) -> bool:
    """Ortak biletler olur: adı kişiyi göstermeyen bir numarada çoğu satır yinelenmeli."""
    cogu = kisiler.duplicated(keep=False).mean() > 1 / 2
    seyrek = len(kisiler) < EN_COK_SATIR * kisiler.nunique()
    return kisi.kisiler_yineleniyor(kisiler) and (kisi_adi_mi(ad) or (cogu and seyrek))


def _kaydi_adlandirir(hucreler: pd.Series, satir: int) -> bool:
    """Ayrı kayıtların onda dokuzunu ayıran bir kimlik mi? `haric=` bunu değiştirmez."""
    if hucreler.nunique() > max(0.9 * hucreler.count(), satir / SIK):
        with suppress(Hata):
            sutun = cozumle(hucreler.name, hucreler, Istek("etiket"), set())
            return kisi_sutunu(sutun.ad, hucreler) or kisi_olabilir(sutun, hucreler)
    return False


def kopyalari_denetle(tablo: pd.DataFrame, istek: Istek) -> None:
    """Kimliğiyle birlikte yinelenen satır, aynı kayıttır. Kimliksiz eş satırlar ise olağandır."""
    kopya = acikta = tablo.duplicated().to_numpy()
    if istek.grup is not None:
        acikta = kopya & pd.isna(gruplar(tablo, [], istek, yeni=False))
    for ad in tablo if acikta.any() else ():
        kimlik = not istek.guvenilir(ad) and _kaydi_adlandirir(tablo[ad][~kopya], len(tablo))
        if kimlik and len(satirlar := tablo.index[acikta & _kisiler(tablo[ad], istek).notna()]):
            raise Hata(
                f"{len(satirlar)} satır, önceki bir satırın aynısı (satır "
                f"{satir_numaralari(satirlar)}). {kisi.YINELENENLER.format(ad)} Kopyaları silmek "
                f"de olur. Her satır ayrı bir kayıtsa {istek.oneri('guvenilen', [ad])} verin."
            )


def gruplar(
    tablo: pd.DataFrame, kodlar: list[str], istek: Istek, *, yeni: bool
) -> np.ndarray | None:
    """Her satırın kişisi; `grup=` yoksa None. `yeni` satırlarda bir numara hiç yinelenemez."""
    for ad in tablo:
        if istek.tur(ad) == "grup":
            return _kisiler(tablo[ad], istek).to_numpy()
    if istek.grup is not None and not istek.guvenilir(istek.grup):
        raise Hata(
            f'Kişiyi gösteren "{istek.grup}" sütunu yeni satırlarda yok; aynı kişi listeye birkaç '
            "kez girebilir. Sütunu ekleyin ya da bir kümenin X'i yerine kendisini verin. Her satır "
            f"ayrı bir kişiyse {istek.oneri('guvenilen', [istek.grup])} verin."
        )
    kodlar = [ad for ad in kodlar if KISI_DEGIL.isdisjoint(sozcukleri(ad))]
    adlar = [ad for ad in tablo if ad in kodlar or kisi_sutunu(ad, tablo[ad])]
    for ad in kisi.kisiyi_gosterenler(tablo[adlar]):
        if istek.guvenilir(ad) or tablo[ad].is_unique:
            continue
        kisiler = _kisiler(tablo[ad], istek).dropna()
        numara = ad in kodlar or kisi_adi_mi(ad, NUMARASI)
        if (yeni and numara and not kisiler.is_unique) or _yineleniyor(ad, kisiler):
            care = f"Her satır ayrı bir kişiyse {istek.oneri('guvenilen', [ad])} verin."
            raise Hata(f"{kisi.YINELENENLER.format(ad)} {care}")
    return None
