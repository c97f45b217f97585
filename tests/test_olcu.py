"""Training, the baseline and counting."""

import pandas as pd
import pytest

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")


def test_baseline_follows_the_training_set(train, test):
    assert dz.olc(dz.taban(dz.cogalt(train, 4)), test).isaretli == 252
    assert dz.olc(dz.taban(dz.agirlikla(train, 9)), test).isaretli == 0


def test_leakage_is_counted(table, train):
    leaky, _, measured = dz.bol(dz.cogalt(table, 3))
    seen = measured.X.index.isin(leaky.X.index).sum()
    with pytest.warns(UserWarning, match=f"363 satırın {seen} tanesi"):
        dz.olc(dz.egit(leaky), measured)
    with pytest.warns(UserWarning, match=f"{seen} tanesi"):
        dz.karsilastir(leaky, measured)
    with pytest.warns(UserWarning, match="1.260 satırın 336 tanesi"):
        dz.olc(dz.egit(dz.seyrelt(train)), dz.aboneler())


def test_equal_values_and_labels_are_no_leak(train):
    twins = dz.Kume(pd.DataFrame({"a": [1] * 20}, index=[0] * 20), [1] * 20)
    first, _, last = dz.bol(twins)
    assert dz.olc(dz.egit(first), last) == dz.Olcum(4, 0, 0, 0)
    assert dz.olc(dz.egit(train), dz.Kume(train.X, train.y)).yakalanan == 75


def test_cost():
    assert dz.Olcum(1, 3, 2, 9).bedel(0.1) == 2.3
