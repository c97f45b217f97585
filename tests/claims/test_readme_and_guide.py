"""What the README, docs/api.md and the instructor's guide assert that the notebooks do not."""

from functools import cache

import numpy as np
import pytest
from claims.trials import (
    CHOSEN,
    GROUP,
    LOGISTIC,
    balance,
    ceiling,
    fresh,
    nearly_always,
    splits,
    trial,
)

import dengesiz as dz
from dengesiz.deney.risk import hazir_modeller

pytestmark = pytest.mark.slow
THREE = [(dz.cogalt, 3), (dz.seyrelt,), (balance,)]


def test_the_risk_list_costs_a_few_percent_more_than_knowing_the_truth():
    for miss, ratio in ((4, 1.04), (10, 1.06)):
        excess = trial(model=CHOSEN).cost(miss) / ceiling().cost(miss)
        assert excess.mean() == pytest.approx(ratio, abs=0.015)


def test_honest_risks_and_the_threshold_beat_balancing_the_tree():
    for response in THREE:
        assert all(trial(model=CHOSEN).cost(4) < trial(*response).cost(4, threshold=0.5))


def test_for_one_model_the_threshold_does_what_the_right_weight_does():
    """The gain above is the model's. The threshold's own is that it follows the cost."""
    raw, weighted = trial(model=LOGISTIC), trial(balance, model=LOGISTIC)
    assert raw.cost(4).mean() == pytest.approx(weighted.cost(4, threshold=0.5).mean(), rel=0.03)
    for miss in (1, 10):
        assert all(raw.cost(miss) < weighted.cost(miss, threshold=0.5))


def test_on_the_bank_data_lowering_the_bar_twice_is_worse_than_calling_nobody():
    twice = trial(balance, model=LOGISTIC, bank=True)
    assert all(twice.cost(5) > 5 * twice.suspects)


def test_a_small_team_gains_most_from_the_model():
    """Suspects found for each one that a random pick would find."""
    lift = [trial(model=CHOSEN).caught_at(n) / (n * fresh().y.mean()) for n in (10, 80)]
    assert all(lift[0] > lift[1])
    assert all(lift[0] > 2.5)


@cache
def searched(model):
    """What the winner of `sec` costs on fresh people; one value a split."""
    ranges = {"agirlik": range(2, 11), "seyreltme": [3, 2.5, 2, 1.5, 1]}
    costs = []
    for train, validation, people in splits():
        candidate = hazir_modeller().get(model)
        choice = dz.sec(train, validation, kacirma_bedeli=4, model=candidate, aralik=ranges)
        costs.append(dz.olc(choice.model, people).bedel(4) * GROUP / len(people))
    return np.array(costs)


def test_the_search_costs_more_than_the_risk_list_because_of_its_deep_tree():
    assert all(searched(6) > trial(model=CHOSEN).cost(4))
    assert nearly_always(searched(6) > searched(LOGISTIC))


def test_on_logistic_regression_the_search_and_the_risk_list_are_level():
    assert searched(LOGISTIC).mean() == pytest.approx(
        trial(model=LOGISTIC).cost(4).mean(), rel=0.04
    )
