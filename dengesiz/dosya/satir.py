"""Izgaranın hangi satırları veridir? Açıklamalar, toplamlar ve etiketsiz satırlar ayrılır."""

import numpy as np
import pandas as pd

from ..destek.ileti import Hata
from .hucre import EKSIK, anahtar, eksik_sayilanlar, grupla, okunuslar, yazi
from .izgara import Izgara
from .ozet import Ozetler

OZETLER = "{} not ya da toplam satırı atlandı (satır {})."
KUSKULULAR = (
    "{} satırın kişi mi, toplam ya da not mu olduğu anlaşılamadı (satır {}). Toplamları ve notları "
    "silin; kişilerin boş hücrelerini doldurun (bilinmeyen değere ? yazın)."
)
ETIKETSIZLER = (
    "Etiketi olmayan {} satır ayrıldı (satır {}). Onları listelemek için, modeli eğittikten sonra "
    "aynı dosyayı dz.listele'ye verin."
)


def _dolular(hucreler: pd.DataFrame, secim: np.ndarray) -> np.ndarray:
    """Seçilen satırlardan büsbütün boş olmayanlar."""
    dolu = secim.copy()
    if secim.any():
        dolu[secim] = [any(map(yazi, satir)) for satir in hucreler[secim].to_numpy()]
    return dolu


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


def _say(izgara: Izgara, secim: np.ndarray, ileti: str) -> list[str]:
    """Seçilen satırları sayan ve ilklerini numaralarıyla gösteren ileti; satır yoksa boş liste."""
    satirlar = izgara.hucreler.index[_dolular(izgara.hucreler, secim)]
    ilkler = ", ".join(map(str, satirlar[:10])) + (", ..." if len(satirlar) > 10 else "")
    return [ileti.format(len(satirlar), ilkler)] if len(satirlar) else []


def satirlari_sec(
    izgara: Izgara, etiketli: np.ndarray, gereken: np.ndarray, notlar: list[str]
) -> np.ndarray:
    """Notların ve toplamların dışındaki satırlar. `gereken` bir satır kuşkuyla atılmaz."""
    ozetler = Ozetler(izgara, etiketli)
    if ileti := _say(izgara, ozetler.kuskulu & gereken, KUSKULULAR):
        raise Hata(*ileti)
    atilan = ozetler.kesin | ozetler.kuskulu
    notlar += _say(izgara, atilan, OZETLER)
    return ~atilan


def yeni_satirlari_sec(izgara: Izgara, ikinci_baslik: bool, notlar: list[str]) -> np.ndarray:
    """Etiketine bakılamayan bir dosyanın veri satırları."""
    dolu_hucre = izgara.hucreler.notna().to_numpy().sum(axis=1)
    veri = (dolu_hucre > 1) | _dolular(izgara.hucreler, dolu_hucre == 1)
    if len(veri) and all(anahtar(hucre) in EKSIK for hucre in izgara.hucreler.iloc[0]):
        veri[0] = False  # başlığın altındaki çizgiler bir kişi değildir
    veri &= satirlari_sec(izgara, np.zeros_like(veri), veri, notlar)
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
    etiketli = np.isin(grup, en_siklar)
    veri = satirlari_sec(izgara, etiketli, etiketli, notlar)
    if len(en_siklar) == 2 and grup[0] >= 0 and adet[grup[0]] == 1:  # etiketi başka satırda yok
        _ikinci_basligi_atla(izgara, veri, notlar)
    _alanlari_denetle(izgara, veri, veri & (grup >= 0))
    notlar += _say(izgara, veri & (grup < 0), ETIKETSIZLER)
    sonlar = izgara.hucreler.index[veri & (grup >= 0)][-11:]
    if len(kopuk := np.flatnonzero(np.diff(sonlar) > 1)) == 1:
        notlar.append(
            f"{sonlar[kopuk[0] + 1]}. satır ve sonrası, aradaki boşluğa karşın veri sayıldı. "
            "Bunlar özet satırlarıysa dosyadan silin."
        )
    return np.where(veri, grup, -1), list(yazilis.values())
