"""How a claim is tried: train on each of many splits, and measure on people no model saw.

Every measure is an array with one value a split, so two arrays compare split by split.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from types import SimpleNamespace

import numpy as np
import pandas as pd

import dengesiz as dz
from dengesiz.deney.risk import hazir_modeller
from dengesiz.dosya.ornek import BANKA

SEEDS = range(1, 21)
GROUP = 252  # counts are per this many people, as in the notebooks
LOGISTIC, SHALLOW, BOOSTING = "lojistik regresyon", "sığ ağaç", "gradyan artırma"
CHOSEN = "risk_modeli"
LATE = ["duration", "day", "month", "contact", "campaign"]  # the bank knows these only afterwards


@cache
def subscribers(share=None):
    return dz.aboneler(supheli_payi=share)


@cache
def fresh(share=None):
    """In order of drift: shuffle before taking a part."""
    return dz.aboneler(tohum=777_000_000, aday=17_000, supheli_payi=share)


@cache
def splits(share=None):
    """(training, validation, fresh people) for each seed."""
    return [(*dz.bol(subscribers(share), seed)[:2], fresh(share)) for seed in SEEDS]


@cache
def bank_splits():
    """(training, validation, test) for each seed, without the late columns."""
    files = [pd.read_csv(BANKA / f"banka_{part}.csv", sep=";") for part in ("gecmis", "sonuc")]
    rows = pd.concat(files, ignore_index=True)
    features = pd.get_dummies(rows.drop(columns=["musteri_no", *LATE, "y"]), dtype=int)
    bank = dz.Kume(features, rows.y == "yes")
    return [dz.bol(bank, seed, katmanli=True) for seed in SEEDS]


def balance(train):
    return dz.agirlikla(train, train.cogunluk / train.azinlik)


def caught_in(risk, y, visits):
    """Suspects among the `visits` riskiest; equal risks are picked at random."""
    _, tie, sizes = np.unique(-risk, return_inverse=True, return_counts=True)
    return np.repeat(np.bincount(tie, y) / sizes, sizes)[:visits].sum()


def gaps(risk, y):
    """Reported less observed risk, in each sixth of the people from the safest up."""
    group = np.digitize(risk, np.quantile(risk, np.arange(1, 6) / 6), right=True)
    return pd.Series(risk - np.asarray(y)).groupby(group).mean().to_numpy()


def list_result(risk, y):
    """Caught and cost of 05's list: a miss costs 4, and there are 80 visits."""
    visits = min(80, np.sum(risk > 1 / 5))
    caught = y[np.argsort(-risk, kind="stable")[:visits]].sum()
    return caught, 4 * (y.sum() - caught) + visits - caught


def bootstrap(risk, y, draws):
    """95% intervals of `list_result`, making the list anew for each draw of the people."""
    samples = np.random.default_rng(0).integers(len(y), size=(draws, len(y)))
    results = [list_result(risk[rows], y[rows]) for rows in samples]
    caught, cost = np.percentile(results, [2.5, 97.5], axis=0).T
    return SimpleNamespace(caught=caught, cost=cost)


@dataclass
class Trial:
    """One way of working. `risk` and `y` have a row a split and a column an unseen person."""

    risk: np.ndarray
    y: np.ndarray

    def count(self, people):
        return GROUP * people.mean(axis=1)

    @cached_property
    def flags(self):
        return self.risk > 0.5 + 1e-12

    @property
    def suspects(self):
        return self.count(self.y)

    @property
    def flagged(self):
        return self.count(self.flags)

    @property
    def caught(self):
        return self.count(self.flags & self.y)

    @property
    def false_flags(self):
        return self.flagged - self.caught

    @property
    def accuracy(self):
        return (self.flags == self.y).mean(axis=1)

    @property
    def baseline_accuracy(self):
        return 1 - self.y.mean(axis=1)

    @property
    def mean_risk(self):
        return self.risk.mean(axis=1)

    def caught_at(self, visits):
        scale = self.y.shape[1] / GROUP
        pairs = zip(self.risk, self.y, strict=True)
        return np.array([caught_in(risk, y, round(visits * scale)) for risk, y in pairs]) / scale

    def cost(self, miss, threshold=None, capacity=GROUP):
        """Of visiting those above `threshold`, by default 1 / (1 + miss), riskiest first."""
        threshold = 1 / (1 + miss) if threshold is None else threshold
        scale = self.y.shape[1] / GROUP
        costs = []
        for risk, y in zip(self.risk, self.y, strict=True):
            visits = min(np.sum(risk > threshold + 1e-12), round(capacity * scale))
            caught = caught_in(risk, y, visits)
            costs.append(miss * (y.sum() - caught) + visits - caught)
        return np.array(costs) / scale


def run(fit, sets):
    """`fit(train, validation)` on each split, measured on the split's third set."""
    risks = [fit(train, held).predict_proba(unseen.X)[:, 1] for train, held, unseen in sets]
    return Trial(np.array(risks), np.array([unseen.y == 1 for *_, unseen in sets]))


@cache
def trial(response=None, *settings, model=6, share=None, bank=False):
    """`trial(dz.cogalt, 3)`. `model` is the lesson's tree's depth, a model's name or CHOSEN."""

    def fit(train, validation):
        train = response(train, *settings) if response else train
        if model == CHOSEN:
            return dz.risk_modeli(train, validation)
        return dz.egit(train, hazir_modeller().get(model) or dz.AgirlikliAgac(model))

    return run(fit, bank_splits() if bank else splits(share))


@cache
def ceiling(share=None):
    people = fresh(share)
    return Trial(np.array([dz.gercek_risk(people)]), np.array([people.y == 1]))


def nearly_always(holds):
    """In at least nine splits of ten."""
    return np.mean(holds) >= 0.9


def usually(holds):
    """In at least two splits of three."""
    return np.mean(holds) >= 2 / 3
