"""The three responses: what they do and what they refuse."""

import numpy as np
import pandas as pd
import pytest
from conftest import toy
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")
RESPONSES = [lambda s: dz.cogalt(s, 2), dz.seyrelt, lambda s: dz.agirlikla(s, 2)]


@pytest.mark.parametrize("value", [0, -1, np.nan, np.inf, 1e300, 1e-300, "2", None, True])
def test_bad_weight_and_ratio(train, value):
    for call in (lambda: dz.agirlikla(train, value), lambda: dz.seyrelt(train, 1, value)):
        with pytest.raises(ValueError, match=r"olamaz: .* verin") as error:
            call()
        assert repr(value) in str(error.value)


@pytest.mark.parametrize("value", [0, -2, 2.5, np.nan, np.inf, 10**9, 10**400, "2"])
def test_bad_multiplier(train, value):
    with pytest.raises(ValueError, match=r"verin|deneyin") as error:
        dz.cogalt(train, value)
    assert f"kat={value!r}" in str(error.value)


@pytest.mark.parametrize("respond", RESPONSES)
def test_responses_refuse_the_wrong_set(respond, validation, test):
    sets = {"doğrulama": validation, "sınama": test, "boş": toy(0, 0), "tek sınıf": toy(0, 9)}
    for message, wrong in sets.items():
        with pytest.raises(ValueError, match=message):
            respond(wrong)


def test_nothing_changes_a_set():
    X, y = pd.DataFrame({"a": np.arange(9.0)}), np.array([1, 0, 0] * 3)
    rows = dz.Kume(X, y)
    X.iloc[0, 0], y[0] = 99, 0
    for part in (rows.X, rows.y, rows.agirlik):
        part.iloc[1] = 7
    for respond in RESPONSES:
        dz.egit(respond(rows), make_pipeline(StandardScaler(copy=False), LogisticRegression()))
    with pytest.raises(AttributeError):
        rows.X = X
    assert (list(rows.X.a), list(rows.y), set(rows.agirlik)) == (list(range(9)), [1, 0, 0] * 3, {1})


def test_copies_stand_in_place():
    assert list(dz.cogalt(dz.Kume([[5], [6], [7]], [0, 1, 0]), 2.0).X[0]) == [5, 6, 6, 7]


def test_undersampling_counts():
    assert dz.seyrelt(toy(100, 200), cogunluk_orani=0.29).cogunluk == 29
    assert dz.seyrelt(toy(10, 4), cogunluk_orani=3).cogunluk == 4


def test_responses_chain(train):
    chained = dz.agirlikla(dz.seyrelt(dz.cogalt(dz.agirlikla(train, 2), 5)), 1.5)
    assert (chained.azinlik, chained.cogunluk) == (840, 588)
    assert chained.agirlik.groupby(chained.y.to_numpy()).max().tolist() == [1, 3]
