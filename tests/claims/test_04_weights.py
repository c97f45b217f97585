"""What 04 asserts beyond its own split."""

import numpy as np
import pytest
from claims.trials import nearly_always, splits, trial, usually

import dengesiz as dz
from dengesiz.yanit import SEYRELTME_TOHUMU

pytestmark = pytest.mark.slow
FIVE = [
    (dz.cogalt, 2),
    (dz.cogalt, 3),
    (dz.seyrelt, SEYRELTME_TOHUMU),
    (dz.agirlikla, 2),
    (dz.agirlikla, 3.5),
]


def test_a_weight_changes_the_questions_and_not_only_the_votes():
    def questions(train):
        return [line for line in dz.egit(train).kurallar().splitlines() if "?" in line]

    for train, _, _ in splits():
        assert questions(dz.agirlikla(train, 2)) != questions(train)


def test_balanced_is_not_the_most_accurate():
    assert all(trial(dz.agirlikla, 3.5).accuracy < trial().accuracy)
    assert nearly_always(trial(dz.agirlikla, 3.5).accuracy < trial(dz.agirlikla, 2).accuracy)


def test_the_smallest_weight_catches_a_few_more_and_is_more_accurate_in_about_half():
    slight = trial(dz.agirlikla, 1.1)
    assert nearly_always(slight.caught > trial().caught)
    assert slight.caught.mean() < 1.25 * trial().caught.mean()
    assert 0.35 <= np.mean(slight.accuracy > trial().accuracy) <= 0.65


def test_a_step_of_weight_can_change_nothing_or_catch_fewer():
    steps = np.diff([trial(dz.agirlikla, weight).caught for weight in (1.8, 1.9, 2)], axis=0)
    assert (steps == 0).any()
    assert (steps < 0).any()


def test_two_copies_and_weight_two_disagree_on_a_few_people():
    differ = (trial(dz.cogalt, 2).flags != trial(dz.agirlikla, 2).flags).mean(axis=1)
    assert usually(differ > 0)
    assert differ.mean() < 0.015


def test_each_of_the_five_contributes_less_by_one_measure_and_more_by_the_other():
    for procedure in FIVE:
        assert usually(trial(*procedure).accuracy < trial().accuracy)
        assert all(trial(*procedure).caught > trial().caught)


def test_the_job_and_not_the_data_says_which_is_better():
    raw, weighted = trial(), trial(dz.agirlikla, 3.5)
    assert all(raw.cost(1, threshold=0.5) < weighted.cost(1, threshold=0.5))
    assert all(raw.cost(4, threshold=0.5) > weighted.cost(4, threshold=0.5))
