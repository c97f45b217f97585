"""The spreads over seeds and over splits."""

import pytest
from conftest import toy

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")


def test_seed_spread(train, test):
    spread = dz.tohum_yayilimi(train, test, tohum=77, tekrar=3)
    assert list(spread.index) == ["taban", "ham", "ders", "siz", 1, 2, 3]
    for row, seed in (("ders", 20282218), ("siz", 77), (2, 2)):
        expected = dz.olc(dz.egit(dz.seyrelt(train, seed)), test)
        assert spread.loc[row, "dogruluk"] == expected.dogruluk


def test_split_spread_pairs_each_split_with_its_own_raw_tree(table):
    spread = dz.bolme_yayilimi(table, tekrar=3)
    caught = [dz.karsilastir(*dz.bol(table, seed)[::2]).yakalanan for seed in (1, 2, 3)]
    gains = sorted(c["seyreltme"] - c["ham"] for c in caught)
    row = dz.yayilim_ozeti(spread, "yakalanan").loc["seyreltme"]
    assert (row.ortanca, row.artti) == (gains[1], sum(gain > 0 for gain in gains))
    assert row.yuzde_5 == pytest.approx(gains[0] + 0.1 * (gains[1] - gains[0]))


def test_splits_without_a_minority_are_counted_out():
    rows = toy(2, 18)
    sets = [dz.bol(rows, seed) for seed in range(1, 21)]
    trained = [test for train, _, test in sets if train.azinlik]
    counted = sum(test.azinlik > 0 for test in trained)
    assert 0 < counted < len(trained) < 20
    with pytest.warns(UserWarning, match="bölmeler sayılmadı|özetlerde sayılmazlar") as told:
        spread = dz.bolme_yayilimi(rows, tekrar=20)
    assert (len(spread), len(told)) == (7 * len(trained), 2)
    tallies = dz.yayilim_ozeti(spread, "yakalanan")[["artti", "azaldi", "ayni"]]
    assert set(tallies.sum(axis=1)) == {counted}
