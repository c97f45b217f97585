"""What the README and the instructor's guide assert that notebooks 01 to 05 do not."""

import pytest
from claims.trials import (
    CHOSEN,
    LOGISTIC,
    balance,
    ceiling,
    fresh,
    trial,
)

import dengesiz as dz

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
    """Suspects found for each one that visits by lot would find."""
    lift = [trial(model=CHOSEN).caught_at(n) / (n * fresh().y.mean()) for n in (10, 80)]
    assert all(lift[0] > lift[1])
    assert all(lift[0] > 2.5)
