"""Dengesizliğin kendisini oynatan panel: aynı aboneler, giderek seyrekleşen şüpheliler."""

import numpy as np

from ..abone import aboneler
from ..deney.yordam import Sonuc, Yordam, dene
from ..destek.bicim import sayi
from ..destek.ilerleme import ilerleme
from ..kume import Kume, bol
from .bilesenler import GRAFIK_ENI, noktalar, sayilar
from .duzenek import Panel, kaydirici
from .sahne import Sahne
from .sekil import GRI, MAVI
from .tuval import YAZI_RENGI, Tuval

PAYLAR = (0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01)
YENI_TOHUM, YENI_ADAY = 777_000_000, 1100  # 252 abonede, yüzde birlik payla iki üç şüpheli kalırdı
SOL, SAG, UST, ALT = 52, 306, 62, 280


def _yuzde(pay: float) -> str:
    return f"%{sayi(100 * pay, 0)}"


def _dene(pay: float) -> tuple[Kume, Sonuc, Sonuc]:
    """Yeni aboneler; ham ağacın ve taban çizgisinin onlardaki sonucu."""
    egitim, _, _ = bol(aboneler(supheli_payi=pay))
    yeni = aboneler(YENI_TOHUM, YENI_ADAY, supheli_payi=pay)
    ham, taban = (dene(Yordam(yanit), egitim, [yeni], None)[0] for yanit in ("ham", "taban"))
    return yeni, ham, taban


def _grafik(dogruluklar: list[float], yakalananlar: list[float], simdi: int) -> Tuval:
    t = Tuval(GRAFIK_ENI)
    xler = np.linspace(SOL, SAG, len(PAYLAR))
    t.cizgi([(SOL, UST), (SOL, ALT), (SAG, ALT)])
    t.cizgi([(xler[simdi], UST), (xler[simdi], ALT)], GRI, 0.5)
    for y, ad, tur, paylar in (
        (18, "tabanın doğruluğu", ("D", YAZI_RENGI), dogruluklar),
        (40, "ham ağacın yakaladığı pay", ("o", MAVI), yakalananlar),
    ):
        yol = [(x, ALT - (ALT - UST) * pay) for x, pay in zip(xler, paylar, strict=True)]
        t.cizgi(yol, tur[1], 2)
        t.im([yol[simdi]], tur, 16)
        t.anahtar(8, y, tur, f"{ad}: {_yuzde(paylar[simdi])}", renk=tur[1], kalin=True)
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
        kume, ham, taban = self._duraklar[no]
        dogruluklar = [t.olcum.dogruluk for _, _, t in self._duraklar]
        yakalananlar = [h.olcum.yakalanan / k.azinlik for k, h, _ in self._duraklar]
        return Sahne(
            f"Ham ağaç · şüpheli payı {_yuzde(PAYLAR[no])}",
            f"ağacın görmediği {sayi(len(kume))} yeni abone",
            [
                noktalar(kume, ham.isaret, ham.isaret, ""),
                sayilar(ham.olcum, taban.olcum),
                _grafik(dogruluklar, yakalananlar, no),
            ],
            f"{ham.olcum}.",
            f"Taban çizgisinin doğruluğu {_yuzde(dogruluklar[no])}. Ham ağacın yakaladığı "
            f"şüpheli: {ham.olcum.yakalanan} / {kume.azinlik} ({_yuzde(yakalananlar[no])}).",
        )


def dengesizlik_paneli() -> DengesizlikPaneli:
    """Şüphelilerin payını yarıdan yüzde bire indiren kaydırıcıyı açar."""
    return DengesizlikPaneli()
