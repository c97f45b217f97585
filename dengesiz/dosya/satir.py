"""Izgaranın hangi satırları veridir, etiketleri nedir ve iki etiketten hangisi aranan sınıftır?"""

import numpy as np
import pandas as pd

from ..destek.bicim import sayi
from ..destek.ileti import Hata
from .hucre import EKSIK, anahtar, bul, eksik_sayilanlar, grupla, okunuslar, yazi
from .istek import EN_COK_ONERI, Istek
from .izgara import Izgara, satir_numaralari
from .ozet import Karar, kararlar

OZETLER = "{} not ya da toplam satırı atlandı (satır {})."
KUSKULULAR = (
    "{} satırın kişi mi, toplam ya da not mu olduğu anlaşılamadı (satır {}). Toplam, ortalama, "
    "grup başlığı ya da notsa silin. Kişiyse numarasını yazın ve boş hücrelerini doldurun "
    "(bilinmeyen değere ? yazın)."
)
ETIKETSIZLER = (
    "Etiketi olmayan {} satır ayrıldı (satır {}). Onları listelemek için, modeli eğittikten sonra "
    "aynı dosyayı dz.listele'ye verin."
)
EN_AZ_AZINLIK = 5  # beşte birlik her kümeye ortalama bir satır düşsün
OLUMLU = {"1", "evet", "e", "yes", "y", "true", "var"}
VERI_YOK = (
    "Başlığın altında etiketli satır yok. Verileri ekleyin ya da başka bir hedef seçin. Etiketler "
    "formülse dosyayı Excel'de açıp yeniden kaydedin."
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
    """Sütunları açıklayan bir satırda hiç sayı yoktur; altındaki bir sayının üstünde söz vardır."""
    ilk, ikinci = (list(map(yazi, izgara.hucreler.iloc[i])) for i in (0, 1))
    ustler = [ust for ust, alt in zip(ilk, ikinci, strict=True) if okunuslar(alt)]
    if set(map(anahtar, ustler)) - EKSIK and not any(map(okunuslar, ilk)):
        veri[0] = False
        izgara.ikinci_baslik = True
        notlar.append(f"{izgara.hucreler.index[0]}. satır ikinci bir başlık satırı; atlandı.")


def _say(izgara: Izgara, secim: np.ndarray, ileti: str) -> list[str]:
    """Seçilen satırları sayan ve ilklerini numaralarıyla gösteren ileti; satır yoksa boş liste."""
    satirlar = izgara.hucreler.index[_dolular(izgara.hucreler, secim)]
    return [ileti.format(len(satirlar), satir_numaralari(satirlar))] if len(satirlar) else []


def _ozetleri_atla(
    izgara: Izgara, veri: np.ndarray, etiketli: np.ndarray, gereken: np.ndarray, notlar: list[str]
) -> None:
    """Notları ve toplamları `veri`den çıkarır. `gereken` bir satır kuşkuyla atılmaz."""
    karar = np.where(veri, kararlar(izgara, etiketli), Karar.KISI)
    if ileti := _say(izgara, (karar == Karar.KUSKULU) & gereken, KUSKULULAR):
        raise Hata(*ileti)
    notlar += _say(izgara, karar != Karar.KISI, OZETLER)
    veri &= karar == Karar.KISI


def yeni_satirlari_sec(izgara: Izgara, ikinci_baslik: bool, notlar: list[str]) -> np.ndarray:
    """Etiketine bakılamayan bir dosyanın veri satırları."""
    dolu_hucre = izgara.hucreler.notna().to_numpy().sum(axis=1)
    veri = (dolu_hucre > 1) | _dolular(izgara.hucreler, dolu_hucre == 1)
    if len(veri) and all(anahtar(hucre) in EKSIK for hucre in izgara.hucreler.iloc[0]):
        veri[0] = False  # başlığın altındaki çizgiler bir kişi değildir
    if ikinci_baslik and len(veri) > 1:
        _ikinci_basligi_atla(izgara, veri, notlar)
    _ozetleri_atla(izgara, veri, np.zeros_like(veri), veri, notlar)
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
    veri = np.ones_like(etiketli)
    if len(en_siklar) == 2 and grup[0] >= 0 and adet[grup[0]] == 1:  # etiketi başka satırda yok
        _ikinci_basligi_atla(izgara, veri, notlar)
    _ozetleri_atla(izgara, veri, etiketli, etiketli, notlar)
    _alanlari_denetle(izgara, veri, veri & (grup >= 0))
    notlar += _say(izgara, veri & (grup < 0), ETIKETSIZLER)
    return np.where(veri, grup, -1), list(yazilis.values())


def iki_sinif(ad: str, etiket: pd.Series, adlar: list[str], istek: Istek) -> tuple[int, int]:
    """Tam iki etiket olduğunu denetler; 0 ve 1 olacak etiketlerin sırasını verir."""
    adet = np.bincount(etiket)
    siniflar = [int(g) for g in np.argsort(-adet, kind="stable") if adet[g]]  # çok olan önce
    dokum = ", ".join(f'"{adlar[g]}" ({sayi(adet[g])})' for g in siniflar[:8])
    if not siniflar:
        raise Hata(VERI_YOK)
    if len(siniflar) == 1:
        raise Hata(
            f'"{ad}" sütununda tek etiket var: {dokum}. İki sınıf gerekir; başka bir hedef seçin '
            "ya da boş hücreler öteki sınıfsa onları doldurun."
        )
    if len(siniflar) > 2:
        ilkler = etiket[~etiket.isin(siniflar[:2])].drop_duplicates()
        yerler = ", ".join(
            f'{no}. satırdaki "{adlar[g]}"' for no, g in ilkler.head(EN_COK_ONERI).items()
        )
        care = "Başka bir hedef seçin ya da sütunu iki etikete indirin."
        if len(ilkler) <= EN_COK_ONERI:
            oneri = istek.oneri("eksik", [f"{ad}={adlar[g]}" for g in ilkler])
            care = f"Bunları düzeltin, {oneri} ile bu satırları ayırın ya da başka bir hedef seçin."
        if ilkler.index[0] == etiket.index[0] and adet[ilkler.iloc[0]] == 1:
            care += " İlki, ikinci bir başlık satırıysa onu dosyadan silin."
        raise Hata(
            f'"{ad}" sütununda {sayi(len(siniflar))} etiket var, iki olmalı: {dokum}. '
            f"{yerler} fazla. {care}"
        )
    pozitif = istek.pozitif
    cok, az = siniflar
    if adet[az] < EN_AZ_AZINLIK:
        raise Hata(
            f'"{ad}" sütununda azınlık, üç kümeye bölünemeyecek kadar küçük: {dokum}. Her sınıftan '
            f"en az {EN_AZ_AZINLIK} satır gerekir; daha çok satır ekleyin."
        )
    if pozitif is None and adet[az] == adet[cok]:
        pozitif = next((adlar[g] for g in siniflar if anahtar(adlar[g]) in OLUMLU), None)
        if pozitif is None:
            raise Hata(
                f'İki sınıf eşit: {dokum}. Hangisini aradığınızı belirtin: pozitif="{adlar[az]}"'
            )
    ters = pozitif is not None and bul("etiket", pozitif, [adlar[cok], adlar[az]]) == 0
    return (az, cok) if ters else (cok, az)
