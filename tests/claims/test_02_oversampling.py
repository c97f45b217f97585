"""What 02 asserts beyond its own split."""

import numpy as np
import pytest
from claims.trials import SEEDS, fresh, nearly_always, splits, subscribers, trial, usually
from imblearn.over_sampling import RandomOverSampler

import dengesiz as dz

pytestmark = pytest.mark.slow


def share_caught(model, people):
    return model.predict(people.X)[people.y == 1].mean()


@pytest.fixture(scope="module")
def leaky():
    """Copy, then split. By depth: the share caught in the test set, and among fresh people."""
    copied = [dz.bol(dz.cogalt(subscribers(), 3), seed) for seed in SEEDS]

    def measure(depth):
        fits = [(dz.egit(train, dz.AgirlikliAgac(depth)), test) for train, _, test in copied]
        return np.array([(share_caught(m, test), share_caught(m, fresh())) for m, test in fits]).T

    return {depth: measure(depth) for depth in (6, 14)}


def test_copies_catch_more_and_flag_more_wrongly():
    for times in (2, 3):
        assert all(trial(dz.cogalt, times).caught > trial().caught)
        assert all(trial(dz.cogalt, times).false_flags > trial().false_flags)


def test_our_copies_grow_the_same_tree_each_time_and_random_copies_do_not():
    def flags(X, y):
        return dz.AgirlikliAgac().fit(X, y).predict(fresh().X)

    for train, *_ in splits():
        ours = [dz.cogalt(train, 3) for _ in range(2)]
        theirs = [RandomOverSampler(random_state=s).fit_resample(train.X, train.y) for s in (1, 2)]
        assert np.array_equal(*(flags(rows.X, rows.y) for rows in ours))
        assert np.mean(flags(*theirs[0]) != flags(*theirs[1])) > 0.05


def test_copies_lower_accuracy_and_three_take_it_below_the_baseline():
    assert usually(trial(dz.cogalt, 2).accuracy < trial().accuracy)
    assert nearly_always(trial(dz.cogalt, 3).accuracy < trial().baseline_accuracy)


def test_each_further_suspect_usually_costs_more_wrong_addresses():
    """Usually from one stop of the slider to the next, and always over longer strides."""

    def price(stops):
        path = [trial(), *(trial(dz.cogalt, times) for times in stops)]
        caught = np.diff([step.caught.mean() for step in path])
        return np.diff([step.false_flags.mean() for step in path]) / caught

    assert usually(np.diff(price(range(2, 11))) > 0)
    assert all(np.diff(price((2, 3, 5, 10))) > 0)


def test_on_fresh_people_the_gain_slows_more_gently_than_from_twelve_to_one():
    first = trial(dz.cogalt, 2).caught - trial().caught
    second = trial(dz.cogalt, 3).caught - trial(dz.cogalt, 2).caught
    assert first.mean() / 4 < second.mean() < first.mean()


def test_copying_before_splitting_overstates_what_the_same_tree_catches(leaky):
    for reported, real in leaky.values():
        assert nearly_always(reported > real)


def test_a_deep_tree_gains_more_from_the_leak(leaky):
    shallow, deep = (reported - real for reported, real in leaky.values())
    assert nearly_always(deep > shallow)


def test_the_leak_picks_the_deep_tree_which_catches_fewer(leaky):
    assert usually(leaky[14][0] > leaky[6][0])
    assert all(trial(dz.cogalt, 3, model=14).caught < trial(dz.cogalt, 3).caught)


def test_the_deep_tree_is_the_wrong_one_at_equal_visits_too():
    assert all(trial(dz.cogalt, 3, model=14).caught_at(80) < trial(dz.cogalt, 3).caught_at(80))


def test_copying_everyone_does_not_lower_the_bar():
    def copy_everyone(train):
        return train.dengele(np.repeat(np.arange(len(train)), 3))

    copied, raw = trial(copy_everyone), trial()
    assert copied.caught.mean() == pytest.approx(raw.caught.mean(), abs=1)
    assert copied.false_flags.mean() == pytest.approx(raw.false_flags.mean(), abs=1)
