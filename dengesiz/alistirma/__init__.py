"""Alıştırma denetimleri: `alistirma.kontrol("gini", gini)`. Ödev: `Gorev` ve `Odev`."""

import re
from typing import Any

from ..destek.ileti import Hata
from . import agac_sorulari, sorular
from .defter import BEKLENEN_AD, baska_adla, calisan_hucreler, eksik_ad
from .gorev import Gorev
from .odev import Odev
from .turler import Geribildirim, Tahmin

__all__ = ["Gorev", "Odev", "kontrol"]
SORULAR = sorular.SORULAR | agac_sorulari.SORULAR
YOK = (
    'Bu sürümde "{}" adında bir alıştırma yok. Yeni defteri eğitmeninizden alın ya da bu dosyanın '
    "adını değiştirip dengesiz komutunu yeniden çalıştırın."
)
BOS = "Cevap bekleniyor. Üç noktanın yerine cevabınızı yazıp hücreyi yeniden çalıştırın."
KOSULDA_VIRGUL = re.compile(r"^[^#\n]*[<>]=? *\d+,\d+(?![\d,])", re.MULTILINE)


def kontrol(ad: str, yanit: Any) -> Geribildirim:
    """Cevabı hesaplayarak denetler. Yanlış ya da boş (`...`) bir cevap defteri durdurmaz."""
    if not isinstance(ad, str) or ad not in SORULAR:
        return Geribildirim(None, YOK.format(ad))
    soru = SORULAR[ad]
    if ileti := eksik_ad("kontrol"):
        return Geribildirim(None, ileti)
    if yanit is ... or yanit is None:
        return Geribildirim(None, BOS)
    if isinstance(soru, agac_sorulari.Adim) and callable(yanit) and baska_adla(soru.ad, yanit):
        neden = "Sonraki adımlar işlevinizi adıyla çağırır."
        return Geribildirim(None, f"{neden} {BEKLENEN_AD.format(soru.ad)}")
    try:
        if not isinstance(soru, Tahmin) and not callable(yanit):
            raise Hata("İşlevin sonucunu değil, parantezsiz adını verin.")
        sonuc = soru.denetle(yanit)
    except Hata as hata:
        sonuc = Geribildirim(False, str(hata))
    if sonuc.dogru is None:
        return sonuc
    satirlar = [sonuc.ileti]
    if not sonuc and KOSULDA_VIRGUL.search(calisan_hucreler()[-1]):
        satirlar.append("Ondalıklar noktayla yazılır: 0,5 değil, 0.5.")
    denetlenen = f"{yanit.__name__} işlevi" if hasattr(yanit, "__name__") else yanit
    satirlar.append(f"Denetlenen cevap: {denetlenen!s:.60}")
    return Geribildirim(sonuc.dogru, "\n".join(satirlar))
