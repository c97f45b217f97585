"""tarif.ipynb's list and forecast, against what then happens to people that it never saw."""

import numpy as np
import pandas as pd
import public_tables
import pytest
import recipe
import recipe_trials

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    return public_tables.recipe_runs([0, 1], tmp_path_factory.mktemp("tables"))


def test_on_public_tables_it_catches_about_as_many_as_fixed_boosting(runs):
    assert 0.98 <= runs.caught.sum() / runs.boosting.sum() <= 1.05
    assert 0.25 < runs.regression.mean() < 0.75


def test_on_public_tables_the_forecast_is_within_sampling_error(runs):
    miss = runs.forecast - runs.caught
    assert abs(miss.sum()) < 2 * np.sqrt((runs.error**2).sum())


def test_without_dates_the_range_nearly_always_holds_and_is_wide(runs):
    assert runs.held.mean() >= 0.95
    assert 35 < runs.width.median() < 55


def test_two_public_tables_stop_and_their_message_cures_it(runs):
    assert set(runs.table[runs.stop.notna()]) == {"segment0", "shuttle_2_vs_5"}


def test_in_time_the_banks_range_holds_about_nine_times_in_ten(tmp_path):
    quarters = recipe_trials.bank_by_quarter(tmp_path)
    assert quarters.stop.isna().all()
    assert 17 <= quarters.held.sum() <= 19
    for _, runs in quarters.groupby(level=0):
        assert 0.15 < runs.error.mean() / runs["rate alone"].mean() < 0.7
    first = quarters.loc["first"]
    assert 1.2 < first.caught.sum() / first.random.sum() < 1.7


def test_target_encoding_finds_returning_people_and_does_no_harm_to_strangers(tmp_path):
    gains = recipe_trials.encoding_gains(tmp_path, range(3))
    ratios = gains.encoded / gains.indicators
    assert 1.15 < ratios["returning"] < 1.6
    assert 0.95 < ratios["strangers"] < 1.1


@pytest.mark.parametrize("dates", [None, "day"])
def test_random_labels_for_repeated_people_promise_strangers_a_random_pick(tmp_path, dates):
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
        promised.append(done.beklenen / (len(done.liste) * (people.y == "yes").mean()))
        warned.append("rastgele seçimden belirgin biçimde iyi çıkmadı" in done.printed)
    assert 0.75 < np.mean(promised) < 1.25
    assert sum(warned) >= 9
