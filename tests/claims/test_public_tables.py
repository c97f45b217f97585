"""The central claim beyond our generator and one bank: twenty public tables, at equal visits.

Every figure is in points of precision, with one value a table.
"""

import pytest
from public_tables import TABLES, responses

pytestmark = pytest.mark.slow
MODELS = ["boosting", "logistic"]


@pytest.fixture(scope="module")
def table():
    return responses(seeds=[0])


def gain(table, model, way):
    return table[model, way] - table[model, "raw"]


def gap(table):
    return (table["boosting", "raw"] - table["logistic", "raw"]).abs()


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("way", ["weights", "oversampling", "SMOTE"])
def test_a_response_catches_about_as_many_as_the_raw_model(table, model, way):
    assert -1 < gain(table, model, way).mean() < 1
    assert 0 < gain(table, model, way).abs().mean() < gap(table).mean() / 2


@pytest.mark.parametrize(("model", "low", "high"), [("boosting", -15, -7), ("logistic", -5, -2)])
def test_undersampling_catches_fewer(table, model, low, high):
    loss = gain(table, model, "undersampling")
    assert low < loss.mean() < high
    assert (loss < 0).mean() >= 2 / 3


def test_the_two_models_differ_by_about_seven_points_and_neither_always_wins(table):
    assert len(table) == len(TABLES) == 20
    assert 6 < gap(table).mean() < 9
    lead = table["boosting", "raw"] - table["logistic", "raw"]
    assert min((lead > 0).sum(), (lead < 0).sum()) >= 6
