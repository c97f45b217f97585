"""Risklerin resimleri: kişileri iyi sıralıyorlar mı, dürüstler mi?"""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

import numpy as np

from ..abone import gercek_risk
from ..agac import oy
from ..deney.liste import azinligin_adi
from ..deney.siralama import Siralama
from ..destek.bicim import sayi
from ..destek.denetim import kume_olmali, tam_sayi
from ..destek.ileti import Hata
from ..destek.model import riskler
from ..destek.uyari import olculecek
from ..kume import Kume
from .sekil import GRI, KOYU, MOR, Resim, bitir, yeni_sekil

# Mavi, pembe ve turuncu dört sonuca ayrılmıştır; modeller başka renkler ve simgeler alır.
BICIMLER = [(KOYU, "D"), (MOR, "s"), ("#00876c", "v"), ("#a6761d", "P"), ("#b03a2e", "*")]
GRUP = 6


def _olculecek(modeller: Mapping[str, Any], kume: Kume) -> Kume:
    if not (isinstance(modeller, Mapping) and modeller):
        raise Hata('Eğitilmiş modelleri adlarıyla verin: {"ham": dz.egit(egitim)}')
    kume_olmali(kume)
    for model in modeller.values():
        kume = olculecek(model, kume)
    return kume


def ziyaretleri_ciz(
    modeller: Mapping[str, Any], kume: Kume, *, ziyaret: int, her: int | None = None
) -> Resim:
    """Her modelin sırasıyla gidilse kaç ziyarette kaç kişi yakalanırdı?

    `ziyaret`'te bir çizgi çekilir. `her=252`, sayıları 252 kişi başına çevirir. Kümenin grubu
    varsa herkes, `dz.listele`'deki gibi, bir kez sayılır.
    """
    kume = _olculecek(modeller, kume)
    siralar = {ad: Siralama.kumeden(model, kume) for ad, model in modeller.items()}
    herkes = next(iter(siralar.values()))
    her = len(herkes.risk) if her is None else tam_sayi("her", her, 1)
    ziyaret = min(tam_sayi("ziyaret", ziyaret, 0), her)
    olcek = her / len(herkes.risk)
    x = olcek * np.arange(len(herkes.risk) + 1)
    ozet = []
    kim = azinligin_adi(kume, herkes.birim)
    sekil, [eksen] = yeni_sekil(5.8, f"ziyaret ({sayi(her)} kişide)", f"yakalanan {kim}")

    def ciz(ad: str, yakalanan: np.ndarray, **bicim: Any) -> None:
        ozet.append(f"{ad}: {sayi(np.interp(ziyaret, x, olcek * yakalanan), 0)}")
        eksen.plot(x, olcek * yakalanan, label=" " + ozet[-1], **bicim)

    def yakalananlar(sira: Siralama) -> np.ndarray:
        # Eşit riskler için, olabilecek bütün sıraların ortalaması çizilir.
        _, grup, adet = np.unique(-sira.risk, return_inverse=True, return_counts=True)
        return np.append(0, np.repeat(np.bincount(grup, sira.supheli) / adet, adet).cumsum())

    if kume.koken.sinir is not None:
        ideal = Siralama.kumeden(gercek_risk(kume), kume)
        ciz("ideal liste", yakalananlar(ideal), c=GRI, lw=4, alpha=0.6)
    for (ad, sira), (renk, im) in zip(siralar.items(), cycle(BICIMLER)):
        ciz(ad, yakalananlar(sira), c=renk, marker=im, ms=11, markevery=[int(oy(sira.risk).sum())])
    ciz("rastgele seçim", np.linspace(0, herkes.supheli.sum(), len(x)), c=GRI, ls=":")
    eksen.axvline(ziyaret, c=GRI, ls="--")
    eksen.set(xlim=(0, her), ylim=(0, None))
    aciklama = f"{sayi(her)} kişide {sayi(ziyaret)} ziyaretle yakalanan. {'; '.join(ozet)}."
    return bitir(sekil, aciklama, loc="lower right", title=f"{sayi(ziyaret)} ziyarette yakalanan")


def riskleri_ciz(modeller: Mapping[str, Any], kume: Kume) -> Resim:
    """Kişileri riske göre gruplara ayırır: model 100 kişide kaç bekliyor, kaç çıkıyor?"""
    kume = _olculecek(modeller, kume)
    egriler = {ad: riskler(model, kume.X) for ad, model in modeller.items()}
    y = kume.y.to_numpy()
    ozet = []
    sekil, [eksen] = yeni_sekil(5.4, "tahmini risk (%)", "gerçekleşen pay (%)")
    eksen.plot([0, 100], [0, 100], c=GRI, ls="--", label=f" dürüst risk: {sayi(100 * y.mean(), 0)}")
    for (ad, risk), (renk, im) in zip(egriler.items(), cycle(BICIMLER)):
        sinirlar = np.quantile(risk, np.arange(1, GRUP) / GRUP)  # eşit riskler ayrılmaz
        numaralar = np.digitize(risk, sinirlar, right=True)
        gruplar = [numaralar == numara for numara in np.unique(numaralar)]
        ozet.append(f"{ad}: {sayi(100 * risk.mean(), 0)}")
        denen, cikan = ([100 * dizi[grup].mean() for grup in gruplar] for dizi in (risk, y))
        eksen.plot(denen, cikan, c=renk, marker=im, ms=8, label=" " + ozet[-1])
    eksen.set(xlim=(0, 100), ylim=(0, 100))
    gercek = f"100 kişide çıkan {azinligin_adi(kume)}: {sayi(100 * y.mean(), 0)}"
    aciklama = f"{gercek}. Modellerin beklediği: {'; '.join(ozet)}."
    return bitir(sekil, aciklama, loc="upper left", title="bütün grupların ortalaması")
