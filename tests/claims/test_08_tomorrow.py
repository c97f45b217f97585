"""What 08 asserts beyond its fold seed, its model and its thousand customers."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from claims import bank_in_time as bank
from claims.trials import LATE, SEEDS
from frames import recorded

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lesson():
    return SimpleNamespace(**recorded("08_yarin.ipynb").names)


@pytest.fixture(scope="module")
def draws():
    return bank.redrawn(bank.forward("logistic"), 400)


def typical(value, values):
    return np.percentile(values, 20) <= value <= np.percentile(values, 80)


def test_the_notebooks_risks_are_those_of_a_second_reckoning(lesson):
    assert list(lesson.risk) == pytest.approx(list(bank.forward("logistic")))
    shuffled = lesson.rastgele_bolmeyle(lesson.X)
    assert list(shuffled) == pytest.approx(list(bank.shuffled("logistic", 1)))


def test_the_seeds_on_screen_are_typical_ones(lesson):
    for way in (bank.pooled, bank.by_quarter):
        counts = [way(bank.shuffled("logistic", seed)) for seed in SEEDS]
        assert typical(counts[0], counts)
    counts = [bank.in_fifty(bank.shuffled("logistic", seed, bank.FOUR)) for seed in SEEDS]
    assert typical(counts[0], counts)
    counts = [bank.by_quarter(bank.simple_rule(seed)) for seed in range(100)]
    assert bank.by_quarter(lesson.basit_kural) == pytest.approx(np.mean(counts), abs=2)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_quota_takes_about_fifty_from_the_promise_and_the_time_split_hardly_any(seed):
    risk = bank.shuffled("logistic", seed)
    assert 40 < bank.pooled(risk) - bank.by_quarter(risk) < 60
    assert abs(bank.pooled(risk) - bank.pooled(bank.forward("logistic"))) <= 5
    assert 0.5 < (bank.QUARTER[risk.nlargest(bank.CALLS).index] > "2009Q2").mean() < 0.7


def test_the_quota_takes_more_than_the_time_split_with_boosting_too():
    past_only = bank.pooled(bank.forward("boosting"))
    for risk in (bank.shuffled("boosting", seed) for seed in SEEDS[:3]):
        assert bank.by_quarter(risk) + 15 < past_only < bank.pooled(risk)


def test_with_four_columns_the_future_doubles_one_quarters_count_and_with_all_it_does_not():
    def gaps(quarter, columns):
        counts = [bank.in_fifty(bank.shuffled("logistic", s, columns), quarter) for s in SEEDS]
        return np.array(counts) - bank.in_fifty(bank.forward("logistic", columns), quarter)

    assert set(gaps("2009Q2", bank.FOUR)) <= set(range(9, 14))
    assert abs(gaps("2009Q1", bank.FOUR).mean()) < 2
    assert abs(gaps("2009Q3", bank.FOUR).mean()) < 2
    assert abs(gaps("2009Q2", bank.HONEST).mean()) < 2


def test_what_the_future_teaches_there_is_to_call_those_who_said_yes():
    def said_yes(risk):
        return bank.SAID_YES[risk[bank.QUARTER == "2009Q2"].nlargest(50).index].sum()

    assert said_yes(bank.forward("logistic", bank.FOUR)) == 0
    assert all(25 <= said_yes(bank.shuffled("logistic", s, bank.FOUR)) <= 30 for s in SEEDS)


@pytest.mark.parametrize("model", bank.MODELS)
def test_in_use_the_list_beats_a_random_pick_by_much_less_than_it_promised(model):
    came, promised = bank.by_quarter(bank.forward(model)), bank.pooled(bank.shuffled(model, 1))
    assert 1.15 < came / bank.AT_RANDOM < 1.75
    assert 2.5 < promised / bank.AT_RANDOM < 3.2


def test_other_customers_would_move_the_count_by_about_fifteen_but_not_down_to_chance(draws):
    assert 12 < np.ptp(draws.came.quantile([0.025, 0.975])) / 2 < 19
    assert (draws.came > draws.at_random).mean() > 0.975


def test_the_model_and_the_simple_rule_are_level(draws):
    assert 0.2 < (draws.came > draws.rule).mean() < 0.8


@pytest.mark.parametrize("model", bank.MODELS)
def test_the_threshold_is_cheaper_than_the_quota_and_near_calling_those_who_said_yes(model):
    risk = bank.forward(model)
    quota = 5 * bank.Y[bank.IN_USE].sum() + bank.CALLS - 6 * bank.by_quarter(risk)
    assert 0.8 < bank.cost(risk > 1 / 6) / quota < 0.95
    assert bank.cost(risk > 1 / 6) == pytest.approx(bank.cost(bank.SAID_YES), rel=0.05)


@pytest.mark.parametrize("model", bank.MODELS)
def test_the_risks_fall_short_in_every_quarter(model):
    risk = bank.forward(model)
    assert all(risk.groupby(bank.QUARTER).sum() < bank.Y[risk.index].groupby(bank.QUARTER).sum())


def test_the_last_calls_columns_flatter_the_promise_and_add_nothing_in_use():
    both = bank.HONEST, (*bank.HONEST, *LATE[1:])
    honest, flattered = (bank.pooled(bank.shuffled("logistic", 1, columns)) for columns in both)
    assert flattered > 1.1 * honest
    honest, flattered = (bank.by_quarter(bank.forward("logistic", columns)) for columns in both)
    assert flattered == pytest.approx(honest, rel=0.1)


def test_shuffled_rows_of_one_person_flatter_and_group_folds_tell_what_strangers_give(lesson):
    names, results = lesson.bulunan.__globals__, []
    try:
        for seed in range(2, 10):
            names["musteriler"] = people = lesson.X.sample(1000, random_state=seed).index
            rows = people.repeat(8)
            strangers = lesson.X.drop(people)
            model = lesson.artirma.fit(lesson.X.loc[rows], lesson.y[rows])
            risk = pd.Series(model.predict_proba(strangers)[:, 1], strangers.index)
            truth = 100 * lesson.y[risk.nlargest(len(risk) // 10).index].mean()
            results.append((lesson.bulunan(8, False), lesson.bulunan(8, True), truth))
    finally:
        names["musteriler"] = lesson.musteriler
    shuffled, grouped, truth = np.transpose(results)
    assert all(shuffled > grouped + 20)
    assert 2 < shuffled.mean() / grouped.mean() < 2.7
    assert grouped.mean() == pytest.approx(truth.mean(), abs=5)


def test_a_hotels_days_from_booking_to_arrival_gain_more_than_another_model(shared):
    rows = pd.read_csv(shared / "data" / "resort.csv", parse_dates=["arrival"])
    quarter, y = rows.arrival.dt.to_period("Q"), rows.is_canceled

    def caught(name, *left_out):
        """In the top tenth of each of the last five quarters."""
        X, total = rows.drop(columns=["arrival", "settled", "is_canceled", *left_out]), 0
        for today in sorted(quarter.unique())[-5:]:
            past, now = quarter < today, X[quarter == today]
            risk = bank.model_for(name, X).fit(X[past], y[past]).predict_proba(now)[:, 1]
            total += y[pd.Series(risk, now.index).nlargest(len(now) // 10).index].sum()
        return total

    plain = caught("logistic", "lead_time")
    derived = caught("logistic")
    assert derived / plain == pytest.approx(1.06, abs=0.005)
    assert plain < caught("boosting", "lead_time") < derived
