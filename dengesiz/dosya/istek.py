"""Kullanıcının okuyucuya verdiği ayarlar."""

import json
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from ..destek.denetim import evet_hayir
from ..destek.ileti import Hata
from ..destek.koken import Tarif
from .hucre import anahtar, yazi

EN_COK_ONERI = 20  # bir eksik=[…] önerisine bundan çok değer eklenmez


def _liste(deger: Any) -> list[Any]:
    if deger is None:
        return []
    return list(deger) if np.iterable(deger) and not isinstance(deger, str) else [deger]


@dataclass
class Istek:
    """Alanların anlamı `oku`'da yazılıdır."""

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
    tarif: Tarif | None = None  # dosya yeni satırlarsa, eğitim dosyasının nasıl okunduğu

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
        self.aranan = set(map(anahtar, self.tarif["sutunlar"] if self.tarif else [self.hedef]))
        self.en_az_sutun = 1 if self.tarif and self.baslik else 2

    @classmethod
    def tariften(cls, tarif: Tarif, sayfa: str | None) -> Self:
        sayilar = [ad for ad, sutun in tarif["sutunlar"].items() if not sutun["kategoriler"]]
        return cls(
            tarif["hedef"],
            sayi=sayilar,
            kodlama=tarif["kodlama"],
            sayfa=sayfa,
            baslik=tarif["baslik"],
            tarif=tarif,
        )

    def ayiricilar(self) -> str:
        egitimdeki = self.tarif and self.tarif["ayirici"]
        return self.ayirici or f"{egitimdeki or ''},;\t|"

    def yazi_kalanlar(self, adlar: list[str]) -> set[str]:
        """Sayıya benzese de yazı olarak okunacak sütunların anahtarları."""
        if self.tarif:
            return set(map(anahtar, adlar)) - set(map(anahtar, self.sayi))
        return set(map(anahtar, [self.hedef, self.grup, *self.metin])) - {""}

    def oneri(self, ayar: str, eklenecekler: list[str]) -> str:
        """Önceden verilenleri de içeren, yapıştırılmaya hazır bir ayar: eksik=["?", "Belki"]."""
        hepsi = dict.fromkeys([*map(yazi, getattr(self, ayar)), *eklenecekler])
        return f"{ayar}={json.dumps(list(hepsi), ensure_ascii=False)}"
