"""Izgaranın hangi satırları veridir? Açıklamalar, toplamlar ve etiketsiz satırlar ayrılır."""

import re
from typing import Any

import numpy as np
import pandas as pd

from ..destek.ileti import Hata
from .hucre import EKSIK, anahtar, eksik_sayilanlar, grupla, okunuslar, yazi
from .izgara import BAS, Izgara

ALTTAKILER = "Tablonun altındaki {} not ya da toplam satırı atlandı (satır {})."
ETIKETSIZLER = (
    "Etiketi olmayan {} satır ayrıldı (satır {}). Onları listelemek için, modeli eğittikten sonra "
    "aynı dosyayı dz.listele'ye verin."
)
OZET = re.compile(
    r"(genel|ara|grand|sub)?(toplam|total).*"
    r"|(ortalama|average|mean|sum|medyan|min|ma(x|ks)|en(az|çok|küçük|büyük)|std\.?(sapma)?):?"
)


def _numaralar(satirlar: Any) -> str:
    ilkler = ", ".join(map(str, satirlar[:5]))
    return f"{ilkler}, ..." if len(satirlar) > 5 else ilkler


def _dolular(hucreler: pd.DataFrame, secim: np.ndarray) -> np.ndarray:
    """Seçilen satırlardan büsbütün boş olmayanlar."""
    dolu = secim.copy()
    if secim.any():
        dolu[secim] = [any(map(yazi, satir)) for satir in hucreler[secim].to_numpy()]
    return dolu


def _verinin_sonu(izgara: Izgara, etiketi_var: np.ndarray) -> int:
    """Tablonun altındaki toplam, not ve boş satırların başladığı yer."""
    en = len(list(filter(None, izgara.adlar)))
    son = len(etiketi_var)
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
    en = len(izgara.adlar)
    adli = max(j for j, ad in enumerate(izgara.adlar, 1) if yazi(ad))
    bozuk = _dolular(izgara.hucreler.iloc[:, en:], veri & (izgara.alanlar > en))
    bozuk |= etiketli & (izgara.alanlar < adli)
    if bozuk.any():
        raise Hata(
            f"{izgara.hucreler.index[bozuk][0]}. satırda {izgara.alanlar[bozuk][0]} alan var, "
            f"başlıkta {en}. Eksik alanı tamamlayın; ayırıcı içeren değeri tırnak içine alın."
        )


def _ikinci_basligi_atla(izgara: Izgara, veri: np.ndarray, notlar: list[str]) -> None:
    """Sütunları açıklayan bir satırda, altındakinin tersine, hiç sayı yoktur."""
    ilk, ikinci = ([h for h in izgara.hucreler.iloc[i] if okunuslar(yazi(h))] for i in (0, 1))
    if ikinci and not ilk:
        veri[0] = False
        izgara.ikinci_baslik = True
        notlar.append(f"{izgara.hucreler.index[0]}. satır ikinci bir başlık satırı; atlandı.")


def _ayrilanlari_bildir(izgara: Izgara, secim: np.ndarray, ileti: str) -> list[str]:
    satirlar = izgara.hucreler.index[_dolular(izgara.hucreler, secim)]
    return [ileti.format(len(satirlar), _numaralar(satirlar))] if len(satirlar) else []


def yeni_satirlari_sec(izgara: Izgara, ikinci_baslik: bool, notlar: list[str]) -> np.ndarray:
    """Etiketine bakılamayan bir dosyanın veri satırları."""
    dolu_hucre = izgara.hucreler.notna().to_numpy().sum(axis=1)
    tam = (dolu_hucre > 1) & (izgara.alanlar >= len(izgara.adlar))
    veri = np.arange(len(tam)) < _verinin_sonu(izgara, tam)
    notlar += _ayrilanlari_bildir(izgara, ~veri, ALTTAKILER)
    veri &= (dolu_hucre > 1) | _dolular(izgara.hucreler, dolu_hucre == 1)
    if len(veri) and all(anahtar(hucre) in EKSIK for hucre in izgara.hucreler.iloc[0]):
        veri[0] = False  # başlığın altındaki çizgiler bir kişi değildir
    if ikinci_baslik and len(veri) > 1:
        _ikinci_basligi_atla(izgara, veri, notlar)
    _alanlari_denetle(izgara, veri, veri)
    return veri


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
    notlar += _ayrilanlari_bildir(izgara, ~veri, ALTTAKILER)
    if len(en_siklar) == 2 and grup[0] >= 0 and adet[grup[0]] == 1:  # etiketi başka satırda yok
        _ikinci_basligi_atla(izgara, veri, notlar)
    _alanlari_denetle(izgara, veri, veri & (grup >= 0))
    notlar += _ayrilanlari_bildir(izgara, veri & (grup < 0), ETIKETSIZLER)
    sonlar = izgara.hucreler.index[veri & (grup >= 0)][-11:]
    if len(kopuk := np.flatnonzero(np.diff(sonlar) > 1)) == 1:
        notlar.append(
            f"{sonlar[kopuk[0] + 1]}. satır ve sonrası, aradaki boşluğa karşın veri sayıldı. "
            "Bunlar özet satırlarıysa dosyadan silin."
        )
    return np.where(veri, grup, -1), list(yazilis.values())
