"""tarif.ipynb's list and forecast, against what then happens to people that it never saw."""

import numpy as np
import pandas as pd
import public_tables
import pytest
import recipe

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    return public_tables.recipe_runs([0, 1], tmp_path_factory.mktemp("tables"))


def test_on_public_tables_it_catches_about_as_many_as_fixed_boosting(runs):
    assert 0.98 <= public_tables.against_boosting(runs) <= 1.1
    assert 0.25 < runs.regression.mean() < 0.75


def test_on_public_tables_the_forecast_is_within_sampling_error(runs):
    miss = runs.forecast - runs.caught
    assert (miss.abs() < 2 * runs.error).mean() >= 0.9
    assert abs(miss.sum()) < 2 * np.sqrt((runs.error**2).sum())


def test_the_banks_dates_bring_the_promise_down_to_what_use_gives(tmp_path):
    bank = recipe.dated_bank()
    shuffled, dated = (recipe.call_a_tenth(tmp_path, bank, bank, dates) for dates in (False, True))
    used = recipe.quarter_by_quarter(tmp_path).sum()
    delivered = used["caught"] / used["lot"]
    error = np.sqrt(used["caught"]) / used["lot"]
    assert 1.2 < delivered < 1.7
    assert shuffled["forecast"] / shuffled["forecast lot"] > 2 * delivered
    for promise in (dated, used):
        assert abs(promise["forecast"] / promise["forecast lot"] - delivered) < 2.5 * error
    # The share of yes climbs, so both counts come out low, as the notebook warns.
    assert 0.4 < used["forecast"] / used["caught"] < 0.8
    assert 0.4 < used["forecast lot"] / used["lot"] < 0.8


@pytest.mark.parametrize("dates", [None, "day"])
def test_labels_drawn_by_lot_for_repeated_people_promise_what_a_lot_gives(tmp_path, dates):
    promised, warned = [], []
    for seed in range(10):
        rng = np.random.default_rng(seed)
        people = pd.DataFrame(rng.normal(size=(200, 3)), columns=list("abc"))
        people = people.assign(musteri_no=people.index, y=rng.choice(["yes", *["no"] * 3], 200))
        days = pd.date_range("2024-01-01", periods=10, freq="MS")
        past = pd.concat(people.assign(day=day) for day in days)
        new = pd.DataFrame(rng.normal(size=(200, 3)), columns=list("abc"))
        new["musteri_no"] = 1000 + new.index
        done = recipe.run_on(tmp_path, past, new, TARIH=dates, HARIC=["day"], KAPASITE=40)
        promised.append(done.beklenen / done.kurayla)
        warned.append("kuradan iyi görünmüyor" in done.printed)
    assert 0.75 < np.mean(promised) < 1.25
    assert sum(warned) >= 9
