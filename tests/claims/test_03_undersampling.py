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


def test_the_seed_that_catches_most_in_one_set_catches_a_smaller_share_elsewhere():
    seen, real = [], []
    for train, held, people in splits():
        fits = [dz.egit(dz.seyrelt(train, seed)) for seed in range(1, 11)]
        best = max(fits, key=lambda fit: dz.olc(fit, held).yakalanan)
        seen.append(dz.olc(best, held).yakalanan / held.azinlik)
        real.append(dz.olc(best, people).yakalanan / people.azinlik)
    assert usually(np.less(real, seen))
