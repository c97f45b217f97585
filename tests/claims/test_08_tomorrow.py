"""What 08 asserts beyond its fold seed, its model and its thousand customers."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from claims import bank_in_time as bank
from claims.trials import LATE, SEEDS
from frames import recorded

from dengesiz.alistirma import SORULAR

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lesson():
    return SimpleNamespace(**recorded("08_yarin.ipynb").names)


def test_the_notebook_counts_as_a_second_reckoning_does(lesson):
    assert lesson.donemler.gelen.sum() == bank.by_quarter(bank.forward("logistic"))
    assert lesson.soz == bank.pooled(bank.shuffled("logistic", 1))


def test_the_promise_on_screen_is_a_typical_one_and_rests_on_the_good_period(lesson):
    lists = [lesson.karisik_liste(seed) for seed in SEEDS]
    promises = [lesson.y[people].sum() for people in lists]
    assert np.percentile(promises, 20) <= lesson.soz <= np.percentile(promises, 80)
    for people in lists:
        assert 0.5 < (lesson.banka.tarih[people] >= "2009-07-01").mean() < 0.7


@pytest.mark.parametrize("model", bank.MODELS)
def test_in_use_the_list_beats_the_lot_by_much_less_than_it_promised(model):
    came, promised = bank.by_quarter(bank.forward(model)), bank.pooled(bank.shuffled(model, 1))
    assert 1.15 < came / bank.LOT < 1.75
    assert 2.5 < promised / bank.LOT < 3.2


def test_other_customers_would_move_the_count_by_about_fifteen_but_not_down_to_the_lot():
    draws = bank.redrawn(bank.forward("logistic"))
    assert 12 < np.ptp(draws.came.quantile([0.025, 0.975])) / 2 < 19
    assert (draws.came > draws.lot).mean() > 0.975


@pytest.mark.parametrize("model", bank.MODELS)
def test_the_risks_fall_short_in_every_quarter(model):
    risk = bank.forward(model)
    assert all(risk.groupby(bank.QUARTER).sum() < bank.Y[risk.index].groupby(bank.QUARTER).sum())


def test_the_last_calls_columns_flatter_the_promise_and_add_nothing_in_use():
    late = tuple(LATE[1:])
    honest, flattered = (bank.pooled(bank.shuffled("logistic", 1, *kept)) for kept in ((), late))
    assert flattered > 1.1 * honest
    honest, flattered = (bank.by_quarter(bank.forward("logistic", *kept)) for kept in ((), late))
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


def test_the_exercises_verdict():
    exercise, lot = SORULAR["yarini_olc"], 50 * bank.Y[bank.QUARTER == "2009Q2"].mean()
    leaked = next(iter(exercise.yanilgilar.values()))()
    assert exercise.hesap() == pytest.approx(lot, abs=2)
    assert leaked > 2 * exercise.hesap()
