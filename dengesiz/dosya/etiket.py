"""Hedef sütun: hangi satırlar veridir, hangi etiket aranan sınıftır?"""

import re
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd

from ..bicim import sayi
from .hucre import anahtar, bul, eksik_sayilanlar, yazi
from .izgara import BAS, VERI_YOK, Izgara

EN_AZ_AZINLIK = 5  # beşte birlik her kümeye ortalama bir satır düşsün
OLUMLU = {"1", "evet", "e", "yes", "y", "true", "doğru", "var"}
OZET = re.compile(
    r"(genel|ara|grand|sub)?(toplam|total).*"
    r"|(ortalama|average|mean|sum|medyan|min|ma(x|ks)|en(az|çok|küçük|büyük)|std\.?(sapma)?):?"
)


def ayri_degerler(sutun: pd.Series) -> tuple[np.ndarray, list[Any]]:
    """Her hücrenin, sütunun ayrı değerleri arasındaki yeri (boşsa -1) ve o değerler."""
    sira, ayri = pd.factorize(sutun.array if sutun.dtype == "category" else sutun.to_numpy())
    return sira, np.asarray(ayri).tolist()


def grupla(sutun: pd.Series) -> tuple[np.ndarray, dict[str, str], bool]:
    """Aynı anahtarlı hücreleri birleştirir.

    Her hücrenin grubunu (boşsa -1), grupların {anahtar: en sık yazılış} sözlüğünü ve farklı
    yazılışların birleşip birleşmediğini verir.
    """
    sira, ayri = ayri_degerler(sutun)
    anahtarlar, yazilar = list(map(anahtar, ayri)), list(map(yazi, ayri))
    siklik = np.bincount(sira + 1)[1:]
    yazilis = {anahtarlar[i]: yazilar[i] for i in np.argsort(-siklik, kind="stable")[::-1]}
    grup = {a: i for i, a in enumerate(sorted(yazilis, key=lambda a: normalize("NFD", a)))}
    gruplar = np.array([*(grup[a] for a in anahtarlar), -1])[sira]
    return gruplar, {a: yazilis[a] for a in grup}, len(set(yazilar)) > len(grup)


def _numaralar(satirlar: Any) -> str:
    return ", ".join(map(str, satirlar[:5])) + ", ..." * (len(satirlar) > 5)


def _dolular(hucreler: pd.DataFrame, secim: np.ndarray) -> np.ndarray:
    """Seçilen satırlardan büsbütün boş olmayanlar."""
    dolu = secim.copy()
    if secim.any():
        dolu[secim] = [any(map(yazi, satir)) for satir in hucreler[secim].to_numpy()]
    return dolu


def _verinin_sonu(izgara: Izgara, etiketi_var: np.ndarray) -> int:
    """Tablonun altındaki toplam, not ve boş satırların başladığı yer."""
    en, son = len(list(filter(None, izgara.adlar))), len(etiketi_var)
    while son > max(0, len(etiketi_var) - BAS):
        if dolu := [(j, h) for j, h in izgara.hucreler.iloc[son - 1].items() if yazi(h)]:
            j, ilk = dolu[0]  # "Ortalama", sütunda başka satırda da geçiyorsa bir kategoridir
            ozet = OZET.fullmatch(anahtar(ilk)) and (izgara.hucreler[j] == ilk).sum() == 1
            seyrek = len(dolu) <= en / 2 or izgara.alanlar[son - 1] < en
            if not (ozet or (seyrek and not etiketi_var[son - 1])):
                break
        son -= 1
    return son


def _alanlari_denetle(izgara: Izgara, veri: np.ndarray, etiketli: np.ndarray) -> None:
    """Bir alanı eksik ya da fazla olan satırda sütunlar kaymıştır."""
    en, adli = len(izgara.adlar), max(j for j, ad in enumerate(izgara.adlar, 1) if yazi(ad))
    bozuk = _dolular(izgara.hucreler.iloc[:, en:], veri & (izgara.alanlar > en))
    bozuk |= etiketli & (izgara.alanlar < adli)
    if bozuk.any():
        raise ValueError(
            f"{izgara.hucreler.index[bozuk][0]}. satırda {izgara.alanlar[bozuk][0]} alan var, "
            f"başlıkta {en}. Eksik alanı tamamlayın; ayırıcı içeren değeri tırnak içine alın."
        )


def etiketleri_oku(
    izgara: Izgara, j: int, eksik: set[str], notlar: list[str]
) -> tuple[np.ndarray, list[str]]:
    """Her satırın etiketinin sırası (veri satırı değilse -1) ve etiketlerin adları."""
    grup, yazilis, _ = grupla(izgara.hucreler[j])
    etiketsiz = eksik_sayilanlar(yazilis, set())
    if len(set(yazilis) - etiketsiz - eksik) >= 2:  # eksik=[0], 0/1 etiketlerini silmesin
        etiketsiz |= eksik
    grup[np.array([*(a in etiketsiz for a in yazilis), True])[grup]] = -1
    adet = np.bincount(grup + 1)[1:]
    en_siklar = [g for g in np.argsort(-adet)[:2] if adet[g] > 1]
    veri = np.arange(len(grup)) < _verinin_sonu(izgara, np.isin(grup, en_siklar))
    _alanlari_denetle(izgara, veri, veri & (grup >= 0))
    for secim, ileti in (
        (~veri, "Tablonun altındaki {} not ya da toplam satırı atlandı (satır {})."),
        (veri & (grup < 0), "Etiketi olmayan {} satır ayrıldı (satır {})."),
    ):
        if len(satirlar := izgara.hucreler.index[_dolular(izgara.hucreler, secim)]):
            notlar.append(ileti.format(len(satirlar), _numaralar(satirlar)))
    sonlar = izgara.hucreler.index[veri & (grup >= 0)][-11:]
    if len(kopuk := np.flatnonzero(np.diff(sonlar) > 1)) == 1:
        notlar.append(
            f"{sonlar[kopuk[0] + 1]}. satır ve sonrası, aradaki boşluğa karşın veri sayıldı. "
            "Bunlar özet satırlarıysa dosyadan silin."
        )
    return np.where(veri, grup, -1), list(yazilis.values())


def iki_sinif(ad: str, etiket: pd.Series, adlar: list[str], pozitif: Any) -> tuple[int, int]:
    """Tam iki etiket olduğunu denetler; 0 ve 1 olacak etiketlerin sırasını verir."""
    adet = np.bincount(etiket)
    siniflar = [int(g) for g in np.argsort(-adet, kind="stable") if adet[g]]  # çok olan önce
    dokum = ", ".join(f'"{adlar[g]}" ({sayi(adet[g])})' for g in siniflar[:8])
    if not siniflar:
        raise ValueError(VERI_YOK)
    if len(siniflar) == 1:
        raise ValueError(
            f'"{ad}" sütununda tek etiket var: {dokum}. İki sınıf gerekir; başka bir hedef seçin '
            "ya da boş hücreler öteki sınıfsa onları doldurun."
        )
    if len(siniflar) > 2:
        no = (~etiket.isin(siniflar[:2])).idxmax()
        ucuncu = adlar[etiket[no]]
        raise ValueError(
            f'"{ad}" sütununda {sayi(len(siniflar))} etiket var, iki olmalı: {dokum}. '
            f'{no}. satırdaki "{ucuncu}" değerini düzeltin, eksik=["{ucuncu}"] ile bu '
            "satırları ayırın ya da başka bir hedef seçin."
        )
    cok, az = siniflar
    if adet[az] < EN_AZ_AZINLIK:
        raise ValueError(
            f'"{ad}" sütununda azınlık, üç kümeye bölünemeyecek kadar küçük: {dokum}. Her sınıftan '
            f"en az {EN_AZ_AZINLIK} satır gerekir; daha çok satır ekleyin."
        )
    if pozitif is None and adet[az] == adet[cok]:
        pozitif = next((adlar[g] for g in siniflar if anahtar(adlar[g]) in OLUMLU), None)
        if pozitif is None:
            raise ValueError(
                f'İki sınıf eşit: {dokum}. Aradığınızı söyleyin: pozitif="{adlar[az]}"'
            )
    ters = pozitif is not None and bul("etiket", pozitif, [adlar[cok], adlar[az]]) == 0
    return (az, cok) if ters else (cok, az)


def yaniti_ele_verir(degerler: np.ndarray, kategorik: bool, seyrek: np.ndarray) -> bool:
    """Sütun sınıfları tek eşikle ayırıyor ya da bir değeri yalnız seyrek sınıfta mı görülüyor?"""
    az, bos = np.sort(degerler[seyrek]), np.isnan(degerler)
    dolu, hata_payi = az[~np.isnan(az)], len(az) // 20
    if not kategorik and len(dolu) >= 0.95 * len(az):
        yanlar = (degerler >= dolu[hata_payi], degerler <= dolu[-1 - hata_payi])
        if min(np.count_nonzero(yan & ~seyrek) for yan in yanlar) <= hata_payi:
            return True
    # Grup: kategori, 0/1 değeri ya da yalnızca "dolu". 0. grup eksik değerlerdir.
    kesikli = kategorik or (
        ((dolu == 0) | (dolu == 1)).all() and np.nanmin(degerler) == 0 and np.nanmax(degerler) == 1
    )
    if not (kesikli or bos.any()):
        return False
    grup = np.where(bos, 0, degerler + 1 if kesikli else 1).astype(int)
    hepsi = np.bincount(grup)
    azinlik = np.bincount(grup[seyrek], minlength=len(hepsi))
    saf = azinlik[azinlik >= 0.98 * hepsi]
    return bool(saf.max(initial=0) >= max(10, len(az) / 10) or saf.sum() >= 0.9 * len(az))
