"""Izgaranın hangi satırları veridir? Açıklamalar, toplamlar ve etiketsiz satırlar ayrılır."""

import re
from typing import Any

import numpy as np
import pandas as pd

from ..destek.ileti import Hata
from .hucre import anahtar, eksik_sayilanlar, grupla, okunuslar, yazi
from .izgara import BAS, Izgara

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
        raise Hata(
            f"{izgara.hucreler.index[bozuk][0]}. satırda {izgara.alanlar[bozuk][0]} alan var, "
            f"başlıkta {en}. Eksik alanı tamamlayın; ayırıcı içeren değeri tırnak içine alın."
        )


def _ikinci_baslik_var(izgara: Izgara, grup: np.ndarray, en_siklar: list[int]) -> bool:
    """İlk satır sütunları mı açıklıyor? Etiketi başka satırda yoktur; içinde sayı da yoktur."""
    if len(grup) < 3 or grup[0] < 0 or len(en_siklar) < 2 or (grup == grup[0]).sum() > 1:
        return False
    ilk, ikinci = ([h for h in izgara.hucreler.iloc[i] if okunuslar(yazi(h))] for i in (0, 1))
    return bool(ikinci) and not ilk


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
    alttakiler = ~veri
    if _ikinci_baslik_var(izgara, grup, en_siklar):
        veri[0] = False
        notlar.append(f"{izgara.hucreler.index[0]}. satır ikinci bir başlık satırı; atlandı.")
    _alanlari_denetle(izgara, veri, veri & (grup >= 0))
    for secim, ileti in (
        (alttakiler, "Tablonun altındaki {} not ya da toplam satırı atlandı (satır {})."),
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
