"""Names that a figure's comment may use, besides its own notebook's variables."""

import re
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
from claims.trials import Trial, bootstrap, caught_in, fresh, gaps

import dengesiz as dz
from dengesiz.deney.risk import hazir_modeller
from dengesiz.dosya.ornek import BANKA  # noqa: F401 (the recipe's prose reads the sample)
from dengesiz.uygulama.ac import YUKLEME_MB

aboneler = dz.aboneler()
egitim, dogrulama, sinama = dz.bol(aboneler)
lesson = dz.karsilastir(egitim, sinama)
UPLOAD_MB = YUKLEME_MB
models = hazir_modeller()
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


def other_seeds(spread):
    return spread.drop(["taban", "ham", "ders", "siz"])


def risks(model, people=None):
    people = fresh() if people is None else people
    return model.to_numpy() if hasattr(model, "index") else model.predict_proba(people.X)[:, 1]


def caught_at(model, visits, people=None):
    """Suspects among the riskiest `visits` of each 252 fresh people; ties are picked at random."""
    people = fresh() if people is None else people
    scale = len(people) / 252
    return caught_in(risks(model, people), people.y, round(visits * scale)) / scale


def mean_risk(model):
    return 100 * risks(model).mean()


def worst_gap(model):
    return np.abs(gaps(risks(model), fresh().y)).max()


def fresh_cost(model):
    """Per 252 fresh people, of visiting all above 1 / (1 + 4)."""
    return Trial(np.array([risks(model)]), np.array([fresh().y == 1])).cost(4)[0]


@cache
def interval(model):
    return bootstrap(risks(model, sinama), sinama.y.to_numpy(), draws=10_000)


def rarer(share):
    train = dz.bol(dz.aboneler(supheli_payi=share))[0]
    new = dz.aboneler(777_000_000, 1100, supheli_payi=share)
    caught = dz.olc(dz.egit(train), new).yakalanan / new.azinlik
    return SimpleNamespace(baseline=dz.olc(dz.taban(train), new).dogruluk, caught=caught)


def said(frame, word):
    """The number after `word` in the sentence of a function made for `kaydir`."""
    return int(re.search(rf"{word} %?(\d+)", frame[1])[1])
