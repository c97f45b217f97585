"""What the README and the instructor's guide assert that notebooks 01 to 05 do not."""

import numpy as np
import pytest
from claims.trials import (
    CHOSEN,
    GROUP,
    LOGISTIC,
    SEEDS,
    balance,
    ceiling,
    fresh,
    nearly_always,
    splits,
    subscribers,
    trial,
    usually,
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


def test_on_the_bank_data_no_response_helps_logistic_regression_at_equal_visits():
    raw = trial(model=LOGISTIC, bank=True)
    for response in THREE:
        for visits in (20, 40, 80):
            lead = trial(*response, model=LOGISTIC, bank=True).caught_at(visits)
            assert lead.mean() < 1.02 * raw.caught_at(visits).mean()


def test_on_the_bank_data_the_computed_threshold_beats_one_half():
    raw = trial(model=LOGISTIC, bank=True)
    assert nearly_always(raw.cost(5) < raw.cost(5, threshold=0.5))


def test_on_the_bank_data_lowering_the_bar_twice_is_worse_than_calling_nobody():
    twice = trial(balance, model=LOGISTIC, bank=True)
    assert all(twice.cost(5) > 5 * twice.suspects)


def test_a_small_team_gains_most_from_the_model():
    """Suspects found for each one that visits by lot would find."""
    lift = [trial(model=CHOSEN).caught_at(n) / (n * fresh().y.mean()) for n in (10, 80)]
    assert all(lift[0] > lift[1])
    assert all(lift[0] > 2.5)


def test_most_of_the_best_seeds_lead_is_lost_on_fresh_people():
    seen_leads, real_leads = [], []
    for train, held, people in splits()[:12]:
        fits = [dz.egit(dz.seyrelt(train, seed)) for seed in range(1, 11)]
        seen = np.array([dz.olc(fit, held).bedel(4) for fit in fits])
        real = np.array([dz.olc(fit, people).bedel(4) for fit in fits]) * GROUP / len(people)
        seen_leads.append(seen.mean() - seen.min())
        real_leads.append(real.mean() - real[seen.argmin()])
    assert usually(np.array(real_leads) < seen_leads)
    assert np.mean(real_leads) < np.mean(seen_leads) / 2


def test_students_who_decide_alike_differ_mostly_by_the_luck_of_their_test_set():
    sets = [dz.bol(subscribers(), seed) for seed in SEEDS]
    fits = [(dz.egit(train, hazir_modeller()[LOGISTIC]), test) for train, _, test in sets]
    reported = [dz.listele(fit, test, 5).bedel for fit, test in fits]
    assert np.std(reported) > 4 * trial(model=LOGISTIC).cost(5).std()
