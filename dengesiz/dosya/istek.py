"""Kullanıcının okuyucuya verdiği ayarlar."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..destek.denetim import evet_hayir
from ..destek.ileti import Hata
from .hucre import anahtar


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
        self.haric, self.metin, self.sayi = map(_liste, (self.haric, self.metin, self.sayi))
        self.eksik = set(map(anahtar, _liste(self.eksik)))
