"""Yeni satırları seçmek: tabloyu bulur; toplamları ve sonucu belli olanları ayırır."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.koken import Tarif
from .hucre import anahtar, bul, eslestir, yazi
from .istek import Baslik, Istek, adlandir
from .izgara import SATIR_YOK, Izgara
from .okuyucu import izgarayi_oku
from .satir import yeni_satirlari_sec

SAYI_OLMAZ = re.compile(r"0\d|-?\d{16}")  # baştaki sıfır ya da son basamaklar kaybolurdu


class YeniIstek(Istek):
    """Etiketi değil, modelin sütunlarını arar. Eğitimin ayarları, dosya susarsa geçerlidir."""

    def __init__(self, tarif: Tarif, **ayarlar: Any) -> None:
        super().__init__(tarif["hedef"], baslik=tarif["baslik"], eksik=tarif["eksik"], **ayarlar)
        self.grup = tarif.get("grup") if self.grup is None else self.grup
        self._tarif = tarif
        self._sayilar = {anahtar(ad) for ad, s in tarif["sutunlar"].items() if not s["kategoriler"]}
        self.aranan = set(map(anahtar, tarif["sutunlar"]))
        self.en_az_sutun = min(2, len(self.aranan)) if self.baslik else 2
        self.ayiricilar = self.ayirici or (tarif["ayirici"] or "") + self.ayiricilar
        self.egitimin_kodlamasi = tarif["kodlama"]

    def basliksiz_adlar(self, en: int) -> list[str]:
        """Etiket sütunu olmayabilir; ötekiler kaymaz."""
        etiketli = self._tarif["adlar"]
        etiketsiz = [ad for ad in etiketli if ad != self.hedef]
        return {len(etiketli): etiketli, len(etiketsiz): etiketsiz}.get(en, [""] * en)

    def basligi_denetle(self, baslik: Baslik) -> None:
        adlar = adlandir(baslik.adlar, self.aranan, [])
        bulunanlar = set(map(anahtar, adlar))
        eksikler = [ad for ad in self._tarif["sutunlar"] if anahtar(ad) not in bulunanlar]
        if eksikler and not self.baslik:
            raise Hata(
                f"Eğitim dosyası başlıksızdı ve {len(self._tarif['adlar'])} sütunluydu. Yeni "
                "satırlarda da aynı sütunlar aynı sırayla bulunmalı; yalnız etiket olmayabilir."
            )
        if eksikler:
            raise Hata(
                f"Modelin kullandığı şu sütunlar yeni satırlarda yok: {sirala(eksikler, 100)}. "
                f"Bulunanlar: {sirala(adlar)}. Eksikleri ekleyin; tahmin anında bilinmiyorlarsa "
                "dz.oku'da haric= ile çıkarıp modeli yeniden eğitin."
            )

    def sayfayi_yegler(self, ad: str, etiketli: bool) -> bool:
        """Eğitimde seçilen sayfa, etiketliyse geçmişin kendisi olabilir."""
        return not etiketli and anahtar(ad) == anahtar(self._tarif["sayfa"])

    def yazi_kalir(self, ad: str, ornek: list[str]) -> bool:
        return anahtar(ad) not in self._sayilar or any(map(SAYI_OLMAZ.match, ornek))


def yeni_izgara(tablo: str | Path | pd.DataFrame, istek: Istek, notlar: list[str]) -> Izgara:
    if not isinstance(tablo, pd.DataFrame):
        return izgarayi_oku(tablo, istek, notlar)
    adlar = [yazi(ad) for ad in tablo.columns]
    if not istek.baslik and tablo.columns.dtype.kind == "i":  # pandas sıfırdan numaralar
        adlar = istek.basliksiz_adlar(len(adlar))
    istek.basligi_denetle(Baslik(0, 0, 0, adlar, []))
    return Izgara(adlar, tablo.set_axis(range(len(adlar)), axis=1), np.full(len(tablo), len(adlar)))


def _etiketler(hucreler: pd.Series, tarif: Tarif) -> np.ndarray:
    """0, 1 ya da (etiketi yoksa) NaN."""
    y, yeniler = eslestir(hucreler, tarif["etiketler"], tarif["eksik"])
    if yeniler:
        raise Hata(
            f'"{hucreler.name}" sütununda, eğitimde olmayan etiketler var: {sirala(yeniler, 8)} '
            f"(ilki {hucreler.index[y < 0][0]}. satırda). {sirala(tarif['etiketler'])} "
            "etiketlerinden birini yazın ya da hücreyi boş bırakın."
        )
    return y


def satirlari_sec(
    izgara: Izgara, tarif: Tarif, istek: YeniIstek, notlar: list[str]
) -> tuple[pd.DataFrame, np.ndarray | None]:
    """Satırlar ve, biliniyorsa, etiketleri. Bazıları etiketliyse yalnız etiketsizler yenidir."""
    adlar = adlandir(izgara.adlar, istek.aranan, notlar)
    tablo = izgara.hucreler.iloc[:, : len(adlar)].set_axis(adlar, axis=1)
    veri = yeni_satirlari_sec(izgara, tarif["ikinci_baslik"], notlar)
    if not veri.any():
        raise Hata(SATIR_YOK)
    tablo = tablo if veri.all() else tablo[veri]
    if anahtar(istek.hedef) not in map(anahtar, adlar):
        return tablo, None
    y = _etiketler(tablo.iloc[:, bul("sütun", istek.hedef, adlar)], tarif)
    if not (etiketsiz := np.isnan(y)).any():
        return tablo, y
    if not etiketsiz.all():
        notlar.append(
            f"Sonucu belli olan {sayi(np.sum(~etiketsiz))} satır ayrıldı; liste, etiketi boş "
            "olanlardan kuruldu. Listeyi ölçmek için yalnız etiketli satırları verin."
        )
    return tablo[etiketsiz], None
