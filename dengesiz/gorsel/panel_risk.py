"""Ziyaret listesinin paneli. Riskler bir kez hesaplanır; kaydırıcılar yalnız kesimi oynatır."""

import math
from typing import Any

import numpy as np

from ..abone import gercek_risk
from ..deney.liste import Siralama, azinligin_adi
from ..destek import denetim, uyari
from ..destek.bicim import sayi
from ..destek.model import riskler
from ..kume import Kume
from ..olcu import Olcum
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
        self.kume = kume
        self._sira = Siralama(riskler(model, kume.X), kume.grup, kume)
        self._tavan = None
        if kume.koken.sinir is not None:
            self._tavan = Siralama(gercek_risk(kume).to_numpy(), kume.grup, kume)
        adet, azinlik = len(self._sira.risk), int(self._sira.supheli.sum())
        super().__init__(adet, azinlik, kosullar, (adet - azinlik) / max(1, azinlik))

    def _olc(self, sira: Siralama) -> Olcum:
        return sira.olc(sira.boy(self.kacirma_bedeli, self.kapasite))

    def _cumle(self, gidilen: int) -> str:
        degen = self._sira.degen(self.kacirma_bedeli)
        esik = sayi(1 / (1 + self.kacirma_bedeli))
        asanlar = f"riski {esik} eşiğini aşan {sayi(degen)} {self._sira.birim}"
        if gidilen < degen:
            return f"Listeyi kapasite kesiyor: {asanlar} var, listede {sayi(gidilen)}."
        return f"Listeyi eşik kesiyor: {asanlar} var."

    def ciz(self) -> Sahne:
        sira = self._sira
        bedel = self.kacirma_bedeli
        olcum = self._olc(sira)
        kimse, herkes = sira.olc(0), sira.olc(len(sira.risk))
        cubuklar = [Cubuk("bu liste", olcum.bedel(bedel))]
        if self._tavan:
            cubuklar.append(Cubuk("tavan", self._olc(self._tavan).bedel(bedel)))
        cubuklar.append(Cubuk("kimseyi işaretlememek", kimse.bedel(bedel)))
        cubuklar.append(Cubuk("herkesi işaretlemek", herkes.bedel(bedel), self.kapasite is None))
        azinlik = herkes.yakalanan
        kim = azinligin_adi(self.kume, sira.birim)
        dayanak = f"Sonucun dayandığı {kim} sayısı: {sayi(azinlik)}."
        return Sahne(
            f"Kaçırma bedeli {sayi(bedel)} · kapasite {self.ayarlar['kapasite'].label}",
            f"{self.kume.rol}: {sayi(len(sira.risk))} {sira.birim}",
            [
                _sira(sira.risk, sira.supheli, olcum.isaretli),
                sayilar(olcum, kimse if azinlik <= herkes.yanlis_isaret else herkes),
                bedel_cubuklari(cubuklar, bedel, f"ziyaret sayısı: {sayi(olcum.isaretli)}"),
            ],
            f"{olcum}.",
            self._cumle(olcum.isaretli),
            {"not": " ".join(uyari.az_azinlik_notlari(azinlik, sira.birim)) or dayanak},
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
