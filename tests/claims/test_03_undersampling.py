"""What 03 asserts beyond its own split."""

import numpy as np
import pytest
from claims.trials import fresh, nearly_always, run, splits, trial, usually

import dengesiz as dz
from dengesiz.yanit import SEYRELTME_TOHUMU

pytestmark = pytest.mark.slow


def test_undersampling_catches_more_and_is_less_accurate_whatever_the_seed():
    for seed in (SEYRELTME_TOHUMU, 1, 2):
        assert all(trial(dz.seyrelt, seed).caught > trial().caught)
        assert all(trial(dz.seyrelt, seed).accuracy < trial().accuracy)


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
        dropped = dz.gercek_risk(train).drop(dz.seyrelt(train).X.index)
        assert (dropped > 0.5).any()


def test_the_ratio_that_hits_the_exercises_target_is_nothing_special(train):
    """With other seeds, it does as its neighbours do."""

    def cost(ratio):
        sets = [(dz.seyrelt(train, seed, ratio), None, fresh()) for seed in range(1, 21)]
        return run(lambda thinned, _: dz.egit(thinned), sets).cost(4, threshold=0.5)

    assert not usually(cost(2.8) < np.minimum(cost(2.7), cost(2.9)))
