"""What 03 asserts beyond its own split."""

import numpy as np
import pytest
from claims.trials import fresh, nearly_always, run, splits, trial, usually

import dengesiz as dz
from dengesiz.yanit import SEYRELTME_TOHUMU

pytestmark = pytest.mark.slow


def by_seed(train, seeds, ratio=1):
    """One training set, thinned with each seed; measured on the fresh people."""
    sets = [(dz.seyrelt(train, seed, ratio), None, fresh()) for seed in seeds]
    return run(lambda thinned, _: dz.egit(thinned), sets)


def test_undersampling_catches_more_and_is_less_accurate_whatever_the_seed():
    for seed in (SEYRELTME_TOHUMU, 1, 2):
        assert all(trial(dz.seyrelt, seed).caught > trial().caught)
        assert all(trial(dz.seyrelt, seed).accuracy < trial().accuracy)


def test_the_hundred_seeds_agree_on_the_direction_and_not_on_the_size(train):
    seeds, raw = by_seed(train, range(1, 101)), by_seed(train, [1], ratio=3.5)  # drops nothing
    assert all(seeds.accuracy < raw.accuracy)
    gain = seeds.caught - raw.caught
    assert 0 < gain.min() < gain.max() / 2


def test_the_seed_alone_moves_the_size_of_the_gain():
    """On 15,467 people, so it is the trees that differ and not the luck of a test set."""
    moved = trial(dz.seyrelt, 1).caught - trial(dz.seyrelt, 2).caught
    assert np.abs(moved).mean() > 3


def test_what_the_dropped_rows_knew_is_lost():
    """Against a weight that gives the same balance and drops nothing, at the list's head."""
    thinned, weighted = trial(dz.seyrelt, SEYRELTME_TOHUMU), trial(dz.agirlikla, 3.5)
    assert nearly_always(thinned.caught_at(20) < weighted.caught_at(20))


def test_the_dropped_rows_hold_ordinary_people_who_look_like_suspects():
    for train, _, _ in splits():
        X = train.X[["ort_tuketim", "oynaklik"]]  # the picture's two axes
        dropped = X.drop(dz.seyrelt(train).X.index)
        assert (dropped > X[train.y == 1].median()).all(axis=1).any()
        assert (dz.gercek_risk(train)[dropped.index] > 0.5).any()


def test_the_ratio_that_hits_the_exercises_target_is_nothing_special(train):
    """With the slider's other seeds, it does neither better nor worse than its neighbours."""
    below, found, above = (by_seed(train, range(1, 41), ratio) for ratio in (2.7, 2.8, 2.9))
    costs = [way.cost(4, threshold=0.5) for way in (below, found, above)]
    assert not usually(costs[1] < np.minimum(costs[0], costs[2]))
    for neighbour in (below, above):
        assert found.caught.mean() == pytest.approx(neighbour.caught.mean(), abs=2)
        assert found.false_flags.mean() == pytest.approx(neighbour.false_flags.mean(), abs=2)
