"""İlk sürümle (d0006fe) kaydedilmiş ağaçların açılması."""

from typing import Any

from .sayim import Soru


class EskiDugum:
    """O sürümde bir düğüm, sorusunu `oznitelik` ve `esik` adlı iki ayrı alanda tutar."""

    __slots__ = ()

    def __setstate__(self, durum: tuple[None, dict[str, Any]]) -> None:
        alanlar = dict(durum[1])
        if "soru" not in alanlar:
            soru = Soru(alanlar.pop("oznitelik"), alanlar.pop("esik"))
            alanlar["soru"] = soru if alanlar["dallar"] else None
        for ad, deger in alanlar.items():
            setattr(self, ad, deger)
