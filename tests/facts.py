"""Names that a figure's comment may use, besides its own notebook's variables."""

from functools import cache
from itertools import pairwise

import dengesiz as dz

aboneler = dz.aboneler()
egitim, dogrulama, sinama = dz.bol(aboneler)
lesson = dz.karsilastir(egitim, sinama)
summary = dz.yayilim_ozeti


@cache
def weight(w):
    return dz.olc(dz.egit(dz.agirlikla(egitim, w)), sinama)


def depth(d):
    return dz.olc(dz.egit(egitim, dz.AgirlikliAgac(d)), sinama)


def steps():
    """The change in (caught, false flags) at each step of the weight slider."""
    path = [weight(tenths / 10) for tenths in range(10, 101)]
    return [
        (b.yakalanan - a.yakalanan, b.yanlis_isaret - a.yanlis_isaret) for a, b in pairwise(path)
    ]


def has_leaf(suspects, others):
    leaves = dz.egit(egitim).kok_.yapraklar()
    return (suspects, suspects + others) in [(leaf.azinlik, leaf.satir) for leaf in leaves]


def seeds_on_target(ratio, caught, false_flags):
    results = [dz.olc(dz.egit(dz.seyrelt(egitim, t, ratio)), dogrulama) for t in range(1, 41)]
    return sum(r.yakalanan >= caught and r.yanlis_isaret <= false_flags for r in results) / 40


def wins(measure, first, second):
    """In how many splits one procedure is ahead of another."""
    return (measure.xs(first, level="yordam") > measure.xs(second, level="yordam")).sum()


@cache
def choice(cost, capacity=None):
    return dz.sec(egitim, dogrulama, kacirma_bedeli=cost, kapasite=capacity)
