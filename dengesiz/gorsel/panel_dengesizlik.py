"""Dengesizliğin kendisini oynatan panel: aynı aboneler, giderek seyrekleşen şüpheliler."""

from dataclasses import dataclass

import numpy as np

from ..abone import aboneler
from ..destek.bicim import sayi
from ..destek.ilerleme import ilerleme
from ..destek.model import isaretle
from ..kume import Kume, bol
from ..olcu import Olcum, egit, olc, say, taban
from .duzenek import Panel, kaydirici
from .parcalar import GRAFIK_ENI, noktalar, sayilar
from .sahne import Sahne
from .sekil import GRI, MAVI
from .tuval import YAZI_RENGI, Tuval

PAYLAR = (0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01)
YENI_TOHUM, YENI_ADAY = 777_000_000, 1100  # 252 abonede, yüzde birlik payla iki üç şüpheli kalırdı
SOL, SAG, UST, ALT = 52, 306, 62, 280


def _yuzde(pay: float) -> str:
    return f"%{sayi(100 * pay, 0)}"


@dataclass
class Durak:
    kume: Kume
    isaret: np.ndarray
    ham: Olcum
    taban: Olcum

    @property
    def yakalanan_payi(self) -> float:
        return self.ham.yakalanan / self.kume.azinlik


def _dene(pay: float) -> Durak:
    egitim, _, _ = bol(aboneler(supheli_payi=pay))
    yeni = aboneler(YENI_TOHUM, YENI_ADAY, supheli_payi=pay)
    isaret = isaretle(egit(egitim), yeni)
    return Durak(yeni, isaret, say(yeni, isaret), olc(taban(egitim), yeni))


def _grafik(duraklar: list[Durak], simdi: int) -> Tuval:
    t, xler = Tuval(GRAFIK_ENI), np.linspace(SOL, SAG, len(duraklar))
    t.cizgi([(SOL, UST), (SOL, ALT), (SAG, ALT)])
    t.cizgi([(xler[simdi], UST), (xler[simdi], ALT)], GRI, 0.5)
    for y, ad, tur, paylar in (
        (18, "tabanın doğruluğu", ("D", YAZI_RENGI), [d.taban.dogruluk for d in duraklar]),
        (40, "ham ağacın yakaladığı pay", ("o", MAVI), [d.yakalanan_payi for d in duraklar]),
    ):
        yol = [(x, ALT - (ALT - UST) * pay) for x, pay in zip(xler, paylar, strict=True)]
        t.cizgi(yol, tur[1], 2)
        t.im([yol[simdi], (14, y - 6)], tur, 16)
        t.yaz(30, y, f"{ad}: {_yuzde(paylar[simdi])}", renk=tur[1], kalin=True)
    t.yaz(SOL - 8, UST + 8, "%100", hiza="right")
    t.yaz(SOL - 8, ALT + 5, "0", hiza="right")
    for i in (0, 3, 5, 7):
        t.yaz(xler[i], ALT + 22, _yuzde(PAYLAR[i]), hiza="center")
    t.yaz(SAG + 14, ALT + 44, "şüpheliler seyrekleşiyor →", hiza="right")
    return t


class DengesizlikPaneli(Panel):
    def __init__(self) -> None:
        self._duraklar = []
        for pay in ilerleme(PAYLAR, "Paylar"):
            self._duraklar.append(_dene(pay))
        super().__init__({"supheli_payi": kaydirici("şüpheli payı", PAYLAR, PAYLAR[0], _yuzde)})

    def ciz(self) -> Sahne:
        no = self.ayarlar["supheli_payi"].index
        d = self._duraklar[no]
        return Sahne(
            f"Ham ağaç · şüpheli payı {_yuzde(PAYLAR[no])}",
            f"ağacın görmediği {sayi(len(d.kume))} yeni abone",
            [
                noktalar(d.kume, d.isaret, d.isaret, ""),
                sayilar(d.ham, d.taban),
                _grafik(self._duraklar, no),
            ],
            f"{d.ham}.",
            f"Taban çizgisinin doğruluğu {_yuzde(d.taban.dogruluk)}. Ham ağacın yakaladığı "
            f"şüpheli: {d.ham.yakalanan} / {d.kume.azinlik} ({_yuzde(d.yakalanan_payi)}).",
        )


def dengesizlik_paneli() -> DengesizlikPaneli:
    """Şüphelilerin payını yarıdan yüzde bire indiren kaydırıcıyı açar."""
    return DengesizlikPaneli()
