"""A set's columns, and the four ways to split it."""

import re

import numpy as np
import pandas as pd
import pytest
from conftest import toy
from scipy.sparse import csr_array

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")


def test_text_that_reads_as_two_numbers_stops():
    X = pd.DataFrame({"tutar": ["900", "1.200"] * 2})
    with pytest.raises(ValueError, match=r'"tutar" sütunu yazı ve "1.200" iki türlü') as error:
        dz.Kume(X, [0, 1] * 2)
    cures = [eval(cure, {"X": X}) for cure in re.findall(r"X\[.*?\(float\)", str(error.value))]
    assert [dz.Kume(cure.to_frame(), [0, 1] * 2).X.tutar[1] for cure in cures] == [1200, 1.2]
    plain = dz.Kume(X.replace("1.200", "1.25"), [0, 1] * 2)
    assert dz.egit(plain).kurallar().startswith("tutar < 900 ?")


def test_a_date_is_told_and_a_missing_one_stays_missing():
    days = pd.to_datetime(["2026-01-01", "2026-01-02", None, None])
    with pytest.warns(UserWarning, match='"gun" bir tarih sütunu'):
        rows = dz.Kume(pd.DataFrame({"gun": days, "a": 1}), [0, 0, 1, 1])
    assert dz.egit(rows).kurallar().startswith("gun dolu ?")


@pytest.mark.parametrize("seed", range(5))
def test_stratified_sets_have_the_same_shares(seed):
    parts = dz.bol(toy(10, 190), seed, katmanli=True)
    assert [(part.azinlik, part.cogunluk) for part in parts] == [(6, 114), (2, 38), (2, 38)]
    assert sorted(np.concatenate([part.X.a for part in parts])) == list(range(200))
    assert list(parts[2].X.a) != list(dz.bol(toy(10, 190), seed + 1, katmanli=True)[2].X.a)


def test_an_ordered_split_trains_on_the_past():
    with pytest.raises(ValueError, match="etikete göre dizili"):
        dz.bol(toy(3, 7), sirali=True)
    parts = dz.bol(dz.Kume(pd.DataFrame({"a": range(10)}), [0, 1] * 5), sirali=True)
    assert [list(part.X.a) for part in parts] == [[0, 1, 2, 3, 4, 5], [6, 7], [8, 9]]


@pytest.mark.parametrize("stratified", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_no_person_is_in_two_sets(seed, stratified):
    rng = np.random.default_rng(seed)
    person = rng.permutation(np.repeat(np.arange(200), rng.integers(1, 6, 200)))
    rows = dz.Kume(pd.DataFrame({"kim": person, "a": person}), person < 30, grup="kim")
    parts = dz.bol(rows, seed, katmanli=stratified)
    assert list(rows.X) == ["a"]
    assert sum(part.X.a.nunique() for part in parts) == 200
    sizes = [len(part) / len(rows) for part in parts]
    assert sizes == pytest.approx([0.6, 0.2, 0.2], abs=0.02)
    if stratified:
        assert [part.y.mean() for part in parts] == pytest.approx([rows.y.mean()] * 3, abs=0.04)


def test_people_with_many_rows_do_not_pile_up_in_training():
    person = np.repeat(np.arange(400), [9, 1] * 200)
    test = dz.bol(dz.Kume(person[:, None], person < 40, grup=person))[2]
    assert len(test) / test.X[0].nunique() == pytest.approx(5, abs=1)


def test_rows_without_a_group_stand_alone():
    rows = dz.Kume(np.arange(10)[:, None], [0, 1] * 5, grup=[None] * 10)
    assert list(map(len, dz.bol(rows))) == [6, 2, 2]


def test_groups_that_break_the_order_are_told():
    rows = dz.Kume(np.arange(20)[:, None], [0, 1] * 10, grup=list(range(10)) * 2)
    with pytest.warns(UserWarning, match="zamanda iç içe"):
        dz.bol(rows, sirali=True)


def test_a_repeating_person_in_a_frame_stops():
    X, y = pd.DataFrame({"abone_no": np.arange(90) % 30, "kat_no": np.arange(90) % 30}), [0, 1] * 45
    with pytest.raises(ValueError, match='grup="abone_no" verin'):
        dz.Kume(X, y)
    assert len(dz.Kume(X.rename(columns={"abone_no": "daire"}), y)) == 90
    namesakes = X.assign(abone_no=range(90), ad_soyad=[f"Ali {i % 30}" for i in range(90)])
    assert len(dz.Kume(namesakes, y)) == 90
    assert list(dz.Kume(X, y, grup="abone_no").X) == ["kat_no"]


@pytest.mark.parametrize(
    ("X", "message"), [([[1, 2], [3]], "aynı uzunlukta değil"), (csr_array([[1], [2]]), "toarray")]
)
def test_what_is_no_table(X, message):
    with pytest.raises(ValueError, match=message):
        dz.Kume(X, [0, 1])
