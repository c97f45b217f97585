"""What 05 asserts beyond its own split."""

import numpy as np
import pytest
from claims.trials import (
    BOOSTING,
    CHOSEN,
    GROUP,
    LOGISTIC,
    SEEDS,
    SHALLOW,
    balance,
    bank_splits,
    bootstrap,
    ceiling,
    fresh,
    gaps,
    list_result,
    nearly_always,
    splits,
    subscribers,
    trial,
    usually,
)

import dengesiz as dz
from dengesiz.deney.risk import hazir_modeller
from dengesiz.yanit import SEYRELTME_TOHUMU

pytestmark = pytest.mark.slow
THREE = [(dz.cogalt, 3), (dz.seyrelt, SEYRELTME_TOHUMU), (dz.agirlikla, 3.5)]
RARE = 0.03


@pytest.fixture(scope="module")
def groups():
    """The rows of 61 fresh sets of 252."""
    rows = np.random.default_rng(0).permutation(len(fresh()))
    return rows[: len(rows) // GROUP * GROUP].reshape(-1, GROUP)


# The ceiling


def test_no_model_on_the_eleven_features_passes_the_ceiling():
    for model in (6, SHALLOW, LOGISTIC, CHOSEN):
        assert all(trial(model=model).caught_at(80) < ceiling().caught_at(80))
        assert all(trial(model=model).cost(4) > ceiling().cost(4))


def test_new_information_can_pass_it():
    """The generator's drift follows the subscriber's place in the table."""

    def with_place(people):
        return dz.Kume(people.X.assign(place=np.linspace(0, 1, len(people))), people.y)

    table, people = with_place(subscribers()), with_place(fresh())
    fits = [dz.egit(dz.bol(table, seed)[0], hazir_modeller()[LOGISTIC]) for seed in SEEDS]
    costs = [dz.listele(fit, people, 4).bedel * GROUP / len(people) for fit in fits]
    assert nearly_always(costs < ceiling().cost(4))


def test_on_252_people_a_list_can_beat_the_ceiling_by_luck(groups):
    risk, truth, y = trial(model=CHOSEN).risk[0], ceiling().risk[0], ceiling().y[0]
    wins = [list_result(risk[g], y[g])[1] < list_result(truth[g], y[g])[1] for g in groups]
    assert 0.1 < np.mean(wins) < 0.5


# Equal visits


def test_at_equal_visits_no_response_catches_more_on_these_subscribers():
    for response in THREE:
        for visits in (20, 40, 80, 120):
            assert np.mean(trial(*response).caught_at(visits) - trial().caught_at(visits)) < 0.5


def test_past_half_of_the_people_undersampling_leads_by_one_or_two():
    for visits in (160, 180, 200):
        lead = trial(*THREE[1]).caught_at(visits) - trial().caught_at(visits)
        assert usually(lead > 0)
        assert 1 < lead.mean() < 2.5


def test_a_weight_leaves_the_regressions_catch_and_inflates_its_risks():
    raw = trial(model=LOGISTIC)
    weighted = [trial(dz.agirlikla, weight, model=LOGISTIC) for weight in (1.5, 2, 3.5, 6, 10)]
    for fit in weighted:
        assert fit.caught_at(80) == pytest.approx(raw.caught_at(80), abs=1)
    assert (np.diff([fit.mean_risk for fit in (raw, *weighted)], axis=0) > 0).all()
    assert weighted[-1].mean_risk == pytest.approx(0.6, abs=0.06)


def agreement(model, weight, **data):
    """The share of people whom a weight, and the threshold 1 / (1 + weight), treat alike."""
    by_threshold = trial(model=model, **data).risk > 1 / (1 + weight)
    return (trial(dz.agirlikla, weight, model=model, **data).flags == by_threshold).mean(axis=1)


def test_for_the_regression_a_weight_is_near_enough_a_threshold():
    for weight in (2, 4, 10):
        assert all(agreement(LOGISTIC, weight) > 0.95)
    assert agreement(LOGISTIC, 4).mean() == pytest.approx(0.98, abs=0.01)
    assert all(agreement(LOGISTIC, 5, bank=True) > 0.95)


def test_for_the_lessons_tree_they_agree_on_about_four_people_in_five():
    assert agreement(6, 4).mean() == pytest.approx(0.8, abs=0.03)
    assert all(agreement(6, 4) < agreement(LOGISTIC, 4))


def test_with_rare_suspects_a_weight_does_help_the_tree():
    assert usually(trial(balance, share=RARE).caught_at(80) > trial(share=RARE).caught_at(80))


def test_that_is_because_the_raw_tree_gives_most_people_no_risk():
    raw, weighted = (np.mean(trial(r, share=RARE).risk == 0, axis=1) for r in (None, balance))
    assert all(raw > 0.75)
    assert nearly_always(weighted < raw)


def test_a_better_raw_model_finds_more_than_either():
    better = trial(model=LOGISTIC, share=RARE).caught_at(80)
    assert all(better > trial(share=RARE).caught_at(80))
    assert nearly_always(better > trial(balance, share=RARE).caught_at(80))
    assert usually(better > 0.85 * trial(share=RARE).suspects)


# Honest risks


def test_the_responses_inflate_the_risks():
    for response in THREE:
        assert all(trial(*response).mean_risk > 1.2 * fresh().y.mean())


def test_the_raw_tree_is_right_on_average_and_too_sure_at_both_ends():
    assert trial().mean_risk == pytest.approx(fresh().y.mean(), abs=0.06)
    for risk in trial().risk:
        assert fresh().y[risk < 0.05].mean() > risk[risk < 0.05].mean() + 0.03
        assert fresh().y[risk > 0.7].mean() < risk[risk > 0.7].mean() - 0.1


def test_the_chosen_model_is_more_honest_than_the_raw_tree():
    chosen, raw = (
        np.array([np.abs(gaps(risk, fresh().y)).max() for risk in trial(model=model).risk])
        for model in (CHOSEN, 6)
    )
    assert nearly_always(chosen < raw)
    assert np.median(chosen) < 0.07


# The choice and the list


def test_logistic_regression_is_chosen_because_the_generator_is_a_sum():
    assert usually(np.all(trial(model=CHOSEN).risk == trial(model=LOGISTIC).risk, axis=1))


def test_on_the_bank_data_another_model_can_win():
    tables = [dz.risk_modeli(train, held).adaylar_ for train, held, _ in bank_splits()[:10]]
    assert BOOSTING in {table.risk_hatasi.idxmin() for table in tables}


def test_with_honest_risks_the_computed_threshold_is_the_cheapest():
    for miss in (1, 4, 10):
        others = [ceiling().cost(miss, threshold) for threshold in np.arange(0.05, 1, 0.05)]
        assert ceiling().cost(miss) < 1.01 * min(others)


def test_the_computed_threshold_beats_one_half_with_the_chosen_model():
    chosen = trial(model=CHOSEN)
    assert all(chosen.cost(4) < chosen.cost(4, threshold=0.5))


def test_where_misses_differ_in_cost_a_threshold_for_each_person_is_cheaper():
    miss = np.where(np.random.default_rng(0).random(len(fresh())) < 0.1, 22, 2)  # 4 on average
    chosen = trial(model=CHOSEN)

    def cost(threshold):
        return np.where(chosen.risk > threshold, ~chosen.y, miss * chosen.y).sum(axis=1)

    assert all(cost(1 / (1 + miss)) < 0.9 * cost(1 / (1 + 4)))


def test_visits_below_the_threshold_lose_even_if_the_team_has_time():
    chosen = trial(model=CHOSEN)
    assert all(chosen.cost(1) < chosen.cost(1, threshold=0, capacity=80))


def test_the_head_of_the_list_pays_best():
    caught = [trial(model=CHOSEN).caught_at(visits) for visits in (0, 20, 40, 60, 80)]
    assert (np.diff(caught, n=2, axis=0) < 0).all()


def test_weights_and_the_computed_threshold_together_lower_the_bar_twice():
    assert all(trial(dz.agirlikla, 3.5, model=LOGISTIC).cost(4) > trial(model=LOGISTIC).cost(4))


def test_measuring_where_you_chose_counts_luck_as_skill():
    """Most of the lead of the best of ten undersampling seeds is lost on fresh people."""
    seen_leads, real_leads = [], []
    for train, held, people in splits()[:12]:
        fits = [dz.egit(dz.seyrelt(train, seed)) for seed in range(1, 11)]
        seen = np.array([dz.olc(fit, held).bedel(4) for fit in fits])
        real = np.array([dz.olc(fit, people).bedel(4) for fit in fits]) * GROUP / len(people)
        seen_leads.append(seen.mean() - seen.min())
        real_leads.append(real.mean() - real[seen.argmin()])
    assert usually(np.array(real_leads) < seen_leads)
    assert np.mean(real_leads) < np.mean(seen_leads) / 2


def test_the_reported_interval_covers_what_the_list_costs_in_the_long_run(model, groups):
    risk, y = model.predict_proba(fresh().X)[:, 1], fresh().y.to_numpy()
    caught, cost = np.mean([list_result(risk[g], y[g]) for g in groups], axis=0)
    intervals = [bootstrap(risk[g], y[g], draws=400) for g in groups]
    assert nearly_always([i.caught[0] <= caught <= i.caught[1] for i in intervals])
    assert nearly_always([i.cost[0] <= cost <= i.cost[1] for i in intervals])


def test_the_list_is_a_few_percent_dearer_than_the_ceiling():
    excess = trial(model=CHOSEN).cost(4, capacity=80) / ceiling().cost(4, capacity=80) - 1
    assert usually((excess > 0.01) & (excess < 0.05))
    assert all(excess < 0.1)


def test_the_raw_trees_list_is_dearer_than_the_chosen_models():
    assert all(trial().cost(4, capacity=80) > trial(model=CHOSEN).cost(4, capacity=80))
