"""Kullanıcının okuyucuya verdiği ayarlar."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from ..destek.denetim import evet_hayir
from ..destek.ileti import Hata
from .hucre import anahtar, bulunamadi, yazi
from .kodlama import TURKCE_KODLAMALAR

if TYPE_CHECKING:
    from .baslik import Baslik

EN_COK_ONERI = 20  # bir eksik=[…] önerisine bundan çok değer eklenmez


def _liste(deger: Any) -> list[Any]:
    if deger is None:
        return []
    return list(deger) if np.iterable(deger) and not isinstance(deger, str) else [deger]


@dataclass
class Istek:
    """Alanların anlamı `oku`'da yazılıdır. Yöntemler, dosyada nasıl bir tablo arandığını söyler."""

    hedef: str
    pozitif: Any = None
    haric: Any = ()
    metin: Any = ()
    sayi: Any = ()
    eksik: Any = ()
    ondalik: str | None = None
    ayirici: str | None = None
    kodlama: str | None = None
    sayfa: str | None = None
    baslik: bool = True
    grup: str | None = None

    def __post_init__(self) -> None:
        if self.ondalik not in (None, ".", ","):
            raise Hata(f'ondalik={self.ondalik!r} olamaz: "," ya da "." verin.')
        if self.ayirici in ("\\t", "sekme"):
            self.ayirici = "\t"
        ayirici = self.ayirici
        if ayirici is not None and (len(str(ayirici).encode()) != 1 or str(ayirici) in '"\r\n'):
            raise Hata(f'ayirici={ayirici!r} olamaz: ";" gibi tek karakter ya da "sekme" verin.')
        if not anahtar(self.hedef):
            raise Hata(f"hedef={self.hedef!r} olamaz: etiket sütununun adını yazın.")
        if self.grup is not None and anahtar(self.grup) == anahtar(self.hedef):
            raise Hata(f"grup={self.grup!r} olamaz: etiketi değil, kişiyi gösteren sütunu yazın.")
        evet_hayir("baslik", self.baslik)
        self.haric = _liste(self.haric)
        self.metin = _liste(self.metin)
        self.sayi = _liste(self.sayi)
        self.eksik = _liste(self.eksik)
        self.eksikler = set(map(anahtar, self.eksik))
        self.aranan = {anahtar(self.hedef)}  # başlıkta bulunması gereken sütunlar
        self.en_az_sutun = 2
        self.ayiricilar = self.ayirici or ",;\t|"
        self.yedek_kodlamalar = TURKCE_KODLAMALAR

    def basliksiz_adlar(self, en: int) -> list[str]:
        return [str(j) for j in range(1, en + 1)]

    def basligi_denetle(self, baslik: "Baslik") -> None:
        if self.baslik and baslik.veriye_benziyor(self.hedef):
            raise Hata(
                "İlk satır başlığa değil, veriye benziyor. Dosyanın başlığı yoksa baslik=False "
                "verin; sütunlar 1'den başlayarak numaralanır (sonuncusu için "
                f'hedef="{len(baslik.adlar)}").'
            )
        if not baslik.bulunan:
            raise bulunamadi("sütun", [self.hedef], baslik.adlar)

    def sayfayi_yegler(self, ad: str, etiketli: bool) -> bool:
        """Aranan sütunlar birkaç sayfada varsa bu sayfa, sorulmadan seçilebilir mi?"""
        return etiketli

    def yazi_kalir(self, ad: str, ornek: list[str]) -> bool:
        """Sütun, sayıya benzese de yazı olarak mı okunacak?"""
        return bool(ad) and anahtar(ad) in map(anahtar, [self.hedef, self.grup, *self.metin])

    def oneri(self, ayar: str, eklenecekler: list[str]) -> str:
        """Önceden verilenleri de içeren, yapıştırılmaya hazır bir ayar: eksik=["?", "Belki"]."""
        hepsi = dict.fromkeys([*map(yazi, getattr(self, ayar)), *eklenecekler])
        return f"{ayar}={json.dumps(list(hepsi), ensure_ascii=False)}"
