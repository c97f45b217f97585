"""Ziyaret listesinin paneli. Riskler bir kez hesaplanır; kaydırıcılar yalnız kesimi oynatır."""

import math
from typing import Any

import numpy as np

from ..abone import gercek_risk
from ..deney.liste import azinligin_adi, degenler, ilkleri_isaretle, risk_sirasi
from ..destek import denetim, uyari
from ..destek.bicim import sayi
from ..destek.model import riskler
from ..kume import Kume
from ..olcu import Olcum, say
from .bilesenler import NOKTA_ENI, Cubuk, bedel_cubuklari, dizil, sayilar
from .duzenek import durdurulabilir
from .kosullar import Kosullar, KosulPaneli
from .sahne import Sahne
from .tuval import BIRAKILAN, KACIRILAN, YAKALANAN, YANLIS, YAZI_RENGI, Tuval

SOL, UST = 44, 30
EN_COK_SUTUN = 24


def _sira(risk: np.ndarray, supheli: np.ndarray, kesim: int) -> Tuval:
    """Satırlar bir yazı gibi dizilir. Hepsi sığmıyorsa kesimin çevresi gösterilir."""
    t = Tuval(NOKTA_ENI + 10)
    sutun = min(EN_COK_SUTUN, max(10, math.ceil(math.sqrt(1.2 * len(risk)))))
    adim = (NOKTA_ENI - SOL) / sutun
    sigan = int(270 / adim) * sutun
    bas = 0 if len(risk) <= sigan or kesim < 0.9 * sigan else (kesim - sigan // 2) // sutun * sutun
    sira = np.arange(bas, min(bas + sigan, len(risk)))
    noktalar = dizil(len(sira), sutun, adim, SOL, UST)
    for secim, tur in (
        (supheli[sira] & (sira < kesim), YAKALANAN),
        (supheli[sira] & (sira >= kesim), KACIRILAN),
        (~supheli[sira] & (sira < kesim), YANLIS),
        (~supheli[sira] & (sira >= kesim), BIRAKILAN),
    ):
        t.im(noktalar[secim].tolist(), tur, adim * 0.7)
    for i in range(0, len(sira), sutun * math.ceil(24 / adim)):
        t.yaz(2, noktalar[i, 1] + 5, sayi(risk[sira[i]], 2))
    satir, yer = np.divmod(kesim - bas, sutun)
    x, y = SOL + yer * adim, UST + satir * adim
    basamak = [(SOL, y + adim), (x, y + adim)] if yer else []
    t.cizgi([*basamak, (x, y), (NOKTA_ENI, y)], YAZI_RENGI, 3)
    t.yaz(2, 18, "risk", kalin=True)
    gorunen = f"{sayi(bas + 1)}–{sayi(sira[-1] + 1)}. sıralar"
    t.yaz(SOL, 18, f"{gorunen if len(sira) < len(risk) else 'herkes'}, en riskliden başlayarak →")
    t.anahtar(0, 324, BIRAKILAN, "doğru bırakılan")
    t.cizgi([(146, 319), (168, 319)], YAZI_RENGI, 3)
    t.yaz(174, 324, "listenin sonu")
    return t


class RiskPaneli(KosulPaneli):
    def __init__(self, model: Any, kume: Kume, kosullar: Kosullar) -> None:
        self._risk = riskler(model, kume.X)
        self._sira = risk_sirasi(self._risk)
        self._tavan = None if kume.koken.sinir is None else gercek_risk(kume).to_numpy()
        super().__init__(kume, kosullar, kume.cogunluk / max(1, kume.azinlik))

    def _olc(self, risk: np.ndarray, sira: np.ndarray) -> Olcum:
        degen = degenler(risk, self.kacirma_bedeli)
        return say(self.kume, ilkleri_isaretle(sira, degen, self.kapasite))

    def _cumle(self, gidilen: int) -> str:
        degen = degenler(self._risk, self.kacirma_bedeli)
        asanlar = f"riski {sayi(1 / (1 + self.kacirma_bedeli))} eşiğini aşan {sayi(degen)} satır"
        if gidilen < degen:
            return f"Listeyi kapasite kesiyor: {asanlar} var, listede {sayi(gidilen)}."
        return f"Listeyi eşik kesiyor: {asanlar} var."

    def ciz(self) -> Sahne:
        kume = self.kume
        bedel = self.kacirma_bedeli
        olcum = self._olc(self._risk, self._sira)
        kimse = Olcum(0, kume.azinlik, 0, kume.cogunluk)
        herkes = Olcum(kume.azinlik, 0, kume.cogunluk, 0)
        cubuklar = [Cubuk("bu liste", olcum.bedel(bedel))]
        if self._tavan is not None:
            tavan = self._olc(self._tavan, risk_sirasi(self._tavan))
            cubuklar.append(Cubuk("tavan", tavan.bedel(bedel)))
        cubuklar.append(Cubuk("kimseyi işaretlememek", kimse.bedel(bedel)))
        cubuklar.append(Cubuk("herkesi işaretlemek", herkes.bedel(bedel), self.kapasite is None))
        dayanak = f"Sonucun dayandığı {azinligin_adi(kume)} sayısı: {sayi(kume.azinlik)}."
        return Sahne(
            f"Kaçırma bedeli {sayi(bedel)} · kapasite {self.ayarlar['kapasite'].label}",
            f"{kume.rol}: {sayi(len(kume))} satır",
            [
                _sira(self._risk[self._sira], kume.y.to_numpy()[self._sira] == 1, olcum.isaretli),
                sayilar(olcum, kimse if kume.azinlik <= kume.cogunluk else herkes),
                bedel_cubuklari(cubuklar, bedel, f"ziyaret sayısı: {sayi(olcum.isaretli)}"),
            ],
            f"{olcum}.",
            self._cumle(olcum.isaretli),
            {"not": " ".join(uyari.az_azinlik_notlari(kume.azinlik)) or dayanak},
            f"Bedel: {', '.join(f'{cubuk.ad} {sayi(cubuk.bedel)}' for cubuk in cubuklar)}.",
        )


@durdurulabilir()
def risk_paneli(
    model: Any, kume: Kume, *, kacirma_bedeli: float = 4, kapasite: int | None = None
) -> RiskPaneli:
    """`dz.listele`'nin kaydırıcılı hâli. Kaydırıcılar verdiğiniz koşullardan başlar."""
    kosullar = denetim.isin_kosullari(kacirma_bedeli, kapasite)
    denetim.kume_olmali(kume)
    uyari.olcumu_bildir(model, kume)
    uyari.siskin_riski_bildir(model)
    return RiskPaneli(model, kume, kosullar)
