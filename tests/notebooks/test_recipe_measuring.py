"""tarif.ipynb: how it measures, and what it forecasts."""

import re

import numpy as np
import pandas as pd
import pytest
from recipe_people import (
    DAYS,
    NEW,
    NO_BETTER,
    NO_GAIN,
    PAST,
    clean,
    monthly,
    people,
    run,
    sheet,
)
from scipy.stats import norm


def splits(done):
    return done.bol(done.eskiler, done.geri_gelenler)


def test_returning_people_stay_in_training_with_their_earlier_rows():
    past, new = monthly()
    lost_zeros = new.assign(**{"Abone No": new["Abone No"].str.lstrip("0")})
    done = run(past, lost_zeros.drop(columns="Kaçak"), TARIH="Gün")
    assert [len(train) for _, train, _ in splits(done)] == [500, 600, 700, 800, 900]
    assert all(train.tarih.max() < test.tarih.min() for _, train, test in splits(done))
    caught = (new["Kaçak"][done.liste.index] == "Evet").sum()
    assert done.aralik[0] <= caught <= done.aralik[1]
    assert done.beklenen > 3 * len(done.liste) * (past["Kaçak"] == "Evet").mean()


@pytest.mark.parametrize(("dates", "rows"), [(None, 1000), ("Gün", 500)])
def test_for_strangers_no_tested_person_is_in_training(dates, rows):
    past, _ = monthly()
    done = run(past, NEW.assign(Alan=range(100)), TARIH=dates, HARIC=["Gün"], KACIRMA_BEDELI=50)
    assert (len(done.olcum), done.olcum.index.is_unique) == (rows, True)
    assert all(set(train.kisi).isdisjoint(test.kisi) for _, train, test in splits(done))
    assert NO_BETTER in done.printed


def ranked(hits, risk=0.5):
    """A test of 100 people, whose first twenty have this risk and these many hits."""
    y = [*[1] * hits, *[0] * (100 - hits)]
    return pd.DataFrame({"kisi": range(100), "risk": [risk] * 20 + [0.05] * 80, "y": y})


def test_a_test_counts_each_person_once_by_the_outcome_of_their_riskiest_row():
    rows = pd.DataFrame({"kisi": [*range(10)] * 2, "risk": np.arange(20.0) / 20})
    rows["y"] = rows.index.isin([7, 8, 9, 10, 19])
    tests = clean().sina({0: clean().sirala(rows)}, pd.Series([0.5]), 2)
    assert tests.iloc[0, 1:5].tolist() == [5, 1.0, 4.25, 1]


def test_each_test_corrects_the_odds_of_the_lists_own_risks():
    tests = {no: ranked(hits) for no, hits in enumerate([10, 16, 4, 0])}
    table = clean().sina(tests, pd.Series([0.1, 0.3] * 50), 500)
    assert table["risk toplamı"].tolist() == [10] * 4
    # The list's odds are 1/4; the tests were off by 1, 4, 1/4 and 0.005 / 0.995.
    forecasts = [20, 50, 100 / 17, 100 / 797]
    assert table["yeni liste için"].tolist() == pytest.approx(forecasts)


def test_the_range_runs_from_the_lowest_forecast_to_the_highest_and_one_error_more():
    tests = pd.DataFrame({"yeni liste için": [30, 40, 50, 60, 70]})
    assert clean().tahmin_et(tests, 100) == (pytest.approx(50), (25, 75))


def test_a_very_rare_outcome_is_not_rounded_up():
    rows = pd.DataFrame({"risk": 0.001, "y": np.arange(2000) < 2})
    tests = clean().sina({0: rows}, pd.Series([0.001] * 5000), 5000)
    assert tests["yeni liste için"][0] == pytest.approx(5)


def test_each_dated_test_is_shown_with_its_forecast():
    done = run(PAST.assign(Gün=DAYS), TARIH="Gün")
    assert done.sinamalar["liste"].tolist() == [6] * 5
    line = next(line for line in done.printed.splitlines() if "30.06.2023 – 29.07.2023" in line)
    shown = [int(word) for word in line.split()[3:]]
    assert shown == pytest.approx(done.sinamalar.iloc[1, 1:].tolist(), abs=0.5)
    assert "on listeden dokuzunda" in done.printed
    assert "zamanla olan değişimi bilmez" in clean().printed


@pytest.mark.parametrize("dates", [None, "Gün"])
@pytest.mark.parametrize("part", [slice(0, 300), slice(200, None)], ids=["riskiest", "the rest"])
def test_the_forecast_follows_the_people_in_the_new_file(dates, part):
    """At the past's rate, the random pick and the cost would be off about threefold."""
    past = people(2000, 5).assign(Gün=pd.date_range("2020-01-01", periods=2000))
    new = people(1000, 6).sort_values("Tutar", ascending=False)[part]
    done = run(past, new.drop(columns="Kaçak"), TARIH=dates, HARIC=["Gün"], KAPASITE=100)
    right = pd.Series(norm.cdf(new.Tutar, 3000, 500))  # each person's true risk
    assert done.beklenen == pytest.approx(right.iloc[done.liste.index].sum(), abs=7)
    random, nobody = re.search(r"seçimle: (\d+).*aranmazsa (\d+)", done.printed, re.S).groups()
    assert int(random) == pytest.approx(right.mean() * len(done.liste), rel=0.3)
    assert int(nobody) == pytest.approx(5 * right.sum(), rel=0.3)


def test_a_range_from_fewer_tests_promises_less():
    done = run(PAST.assign(Yıl=[2021, 2022, 2023] * 100), TARIH="Yıl")
    assert "yalnız 2 sınamaya" in done.printed
    assert "on listeden" not in done.printed


def test_a_manager_is_told_the_count_the_rival_and_the_cost():
    done, tests = clean(), {no: ranked(10).assign(kisi=range(no, 500, 5)) for no in range(5)}
    candidates = pd.concat([ranked(0)] * 2).sort_values("risk", ascending=False)
    table = done.sina(tests, candidates.risk[:40], 200)
    verdict, forecast, _, cost, even, _ = done.ozetle(tests, table, candidates, 40, 15, (7, 19))
    assert verdict.endswith("rastgele seçimden iyi.")
    assert "Beklenen isabet: 15 (7 ile 19 arası). Rastgele seçimle: 4." in forecast
    assert "listeyle 50, kimse aranmazsa 100." in cost  # 25 in vain and 5 missed; 20 missed
    assert "gereken isabet: 7." in even
    assert NO_GAIN in done.ozetle(tests, table, candidates, 40, 6.6, (1, 9))[0]
    assert NO_GAIN not in done.ozetle(tests, table, candidates, 40, 6.7, (1, 9))[0]


def test_a_bad_verdict_comes_first_and_travels_with_the_file():
    done = run(KACIRMA_BEDELI=1e12, KAPASITE=None)
    result = done.printed.split("\n\n")[1].splitlines()
    assert NO_BETTER in result[0]
    assert "herkes listede" in done.printed
    assert [row[0].value for row in sheet(done.folder, "Tahmin")[:8]] == result[:8]


def test_an_empty_list_is_explained():
    done = run(KACIRMA_BEDELI=0.0001)
    assert (len(done.liste), done.beklenen, done.aralik) == (0, 0, (0, 0))
    assert "\n\nListe boş" in done.printed


def test_a_file_sorted_by_its_label_gains_nothing_from_equal_risks():
    past = PAST.sort_values("Kaçak")[["Kaçak", "Tarife"]]
    assert NO_BETTER in run(past, KIMLIK=None).printed


def test_the_pictures_show_the_forecast_and_the_risks_against_the_outcomes():
    caught, random, cut = clean().axes[0].lines
    assert cut.get_xdata()[0] == 20
    assert np.interp(20, *caught.get_data()) == pytest.approx(clean().beklenen)
    assert f"kimse aranmazsa {5 * random.get_ydata()[-1]:.0f}." in clean().printed
    risks, outcomes = clean().axes[1].lines[0].get_data()
    assert np.mean(risks) == pytest.approx(100 * clean().olcum.risk.mean())
    assert np.mean(outcomes) == pytest.approx(100 * (PAST["Kaçak"] == "Evet").mean())


def test_a_place_with_many_values_is_known_by_its_past_outcomes():
    rng = np.random.default_rng(0)
    past, new = (people(n, 1).assign(İlçe=rng.integers(0, 100, n)) for n in (3000, 500))
    past["Kaçak"] = np.where(
        rng.random(3000) < np.where(past["İlçe"] % 5, 0.1, 0.6), "Evet", "Hayır"
    )
    past, new = (table.assign(İlçe=table["İlçe"].map("İlçe {}".format)) for table in (past, new))
    done = run(past, new.drop(columns="Kaçak"), KIMLIK=None, HARIC=["Abone No"], KAPASITE=80)
    assert done.liste["İlçe"].str.endswith(("0", "5")).mean() > 0.95
    assert done.liste.neden.str.startswith("İlçe: İlçe ").all()


def test_the_code_of_a_value_never_holds_its_own_groups_outcomes():
    """Each name is one person's, and a person's rows all have one outcome."""
    person = np.repeat(np.arange(200), 5)
    X, y = pd.DataFrame({"ad": person.astype(str)}, person), pd.Series(person % 2)
    coder = clean().HedefKodlayici(target_type="continuous", smooth=10)
    assert abs(np.corrcoef(coder.fit_transform(X, y)[:, 0], y)[0, 1]) < 0.3
    assert np.corrcoef(coder.transform(X)[:, 0], y)[0, 1] > 0.99
