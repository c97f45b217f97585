"""Where the capacity cuts through equal risks, a seeded draw decides, and the list says so."""

import numpy as np
import pandas as pd
import pytest
from conftest import shown

import dengesiz as dz
from dengesiz import gorsel

pytestmark = pytest.mark.filterwarnings("error")


def people(count=600, seed=0):
    """Three tariffs and nothing else, so that every model gives three risks."""
    chance = np.random.default_rng(seed)
    tariff = chance.integers(3, size=count)
    return pd.DataFrame(
        {
            "Abone No": [f"A{seed}-{i}" for i in range(count)],
            "Tarife": np.array(["mesken", "ticari", "tarım"])[tariff],
            "Kaçak": np.where(chance.random(count) < (tariff + 1) / 6, "Evet", "Hayır"),
        }
    )


def orders(rows):
    by_label = rows.sort_values("Kaçak")
    return [rows, by_label, by_label[::-1], rows.sample(frac=1, random_state=1)]


@pytest.fixture
def tariffs(read):
    return dz.egit(read(people(seed=1).to_csv(index=False), "Kaçak"))


def test_a_file_in_any_order_labelled_or_not_lists_the_same_people(tariffs, tmp_path):
    def listed(rows):
        rows.to_csv(tmp_path / "yeni.csv", index=False)
        return list(dz.listele(tariffs, tmp_path / "yeni.csv", 4, 80).satirlar["Abone No"])

    first = listed(people())
    assert len(set(first)) == 80
    for rows in orders(people()):
        assert listed(rows) == listed(rows.drop(columns="Kaçak")) == first


def test_rows_that_differ_only_by_label_measure_the_same_in_any_order(tariffs, read):
    tied = people().query("Tarife == 'tarım'")["Kaçak"] == "Evet"
    frames = orders(people().drop(columns="Abone No"))
    for form in (lambda rows: rows, lambda rows: read(rows.to_csv(index=False), "Kaçak")):
        (caught,) = {dz.listele(tariffs, form(rows), 4, 80).olcum.yakalanan for rows in frames}
        assert abs(caught - 80 * tied.mean()) < 10


def test_a_set_in_any_order_lists_the_same_index():
    X = pd.DataFrame({"a": np.arange(300) % 2}, index=np.arange(300) + 1000)
    y = pd.Series(np.arange(300) % 3 == 0, X.index)
    first, second = (
        dz.listele([0.5] * 300, dz.Kume(X.loc[index], y[index]), 4, 50).satirlar
        for index in (X.index, X.index[::-1])
    )
    assert list(first.index) == list(second.index)


@pytest.mark.parametrize("step", [0, 100], ids=["equal rows", "distinct rows"])
def test_the_draw_is_fair_to_labels_and_to_people_with_few_rows(step):
    caught, many = [], []
    person = np.repeat(np.arange(200), np.where(np.arange(200) < 100, 1, 8))
    for seed in range(30):
        X = pd.DataFrame({"a": seed + step * np.arange(len(person))}, index=person)
        visits = dz.listele([0.5] * len(X), dz.Kume(X, person % 2, grup=person), 4, 100)
        caught.append(visits.olcum.yakalanan)
        many.append((visits.satirlar.index >= 100).sum())
    for counts in (caught, many):  # a fair draw gives 50, with a deviation of 3.5
        assert abs(np.mean(counts) - 50) < 2
        assert 2 < np.std(counts) < 5


def test_cells_of_any_kind_can_be_drawn():
    index = pd.MultiIndex.from_product([[1, 2], ["a", "b"]])
    rows = pd.DataFrame({0: [[1], [2], [1, 2], None], "b": [1, "a", None, 2.5]}, index)
    first, second = (dz.listele([0.5] * 4, X, 4, 2).satirlar for X in (rows, rows[::-1]))
    assert len(first) == 2
    assert list(first.index) == list(second.index)


@pytest.mark.parametrize(("capacity", "drawn"), [(0, 0), (1, 0), (2, 1), (3, 2), (4, 0), (None, 0)])
def test_a_cut_inside_a_tie_is_said(capacity, drawn):
    risks = [0.9, 0.5, 0.5 + 1e-15, 0.5, 0.1, 0.1]
    rows = dz.Kume(pd.DataFrame({"a": range(6)}), [1, 0, 1, 0, 0, 0])
    visits = dz.listele(risks, rows, 4, capacity)
    panel = gorsel.risk_paneli(risks, rows, kapasite=capacity)
    for text in (repr(visits), shown(panel)["not"]):
        assert ("kurayla" in text) == bool(drawn)
        assert (f"riski eşit 3 satır var; {drawn} tanesi" in text) == bool(drawn)
    assert str(visits.olcum) in repr(panel)
