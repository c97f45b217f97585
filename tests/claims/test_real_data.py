"""What 06 and 07 assert beyond their own split, on the bank's customers that no model saw."""

import contextlib
import io
from functools import cache
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from claims.trials import SEEDS, caught_in, gaps, nearly_always, usually
from conftest import cells
from imblearn import over_sampling, pipeline, under_sampling
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, precision_score, roc_auc_score
from sklearn.preprocessing import OneHotEncoder, StandardScaler

import dengesiz as dz
from dengesiz.dosya.ornek import BANKA

pytestmark = pytest.mark.slow
MISS = 5
CALLS = 100
FILES = [BANKA / f"banka_{part}.csv" for part in ("gecmis", "sonuc")]
BANK = pd.concat([pd.read_csv(f, sep=";", dtype={"musteri_no": str}) for f in FILES])
BANK = BANK.reset_index(drop=True)


@cache
def past_and_new(seed):
    """As the sample was cut, with another fifth of the customers as the new ones."""
    new = BANK.sample(frac=0.2, random_state=seed)
    return BANK.drop(new.index), new


def cost(risk, y, threshold=1 / (1 + MISS)):
    return MISS * np.sum(y & (risk <= threshold)) + np.sum(~y & (risk > threshold))


def mean_cost(risks, labels, **options):
    return np.mean([cost(*pair, **options) for pair in zip(risks, labels, strict=True)])


@pytest.fixture(scope="module")
def labels():
    return [past_and_new(seed)[1].y.to_numpy() == "yes" for seed in SEEDS]


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    """Each split as the two files that the notebooks start from."""
    folders = [tmp_path_factory.mktemp("bank") for _ in SEEDS]
    for seed, folder in zip(SEEDS, folders, strict=True):
        past, new = past_and_new(seed)
        past.to_csv(folder / "banka_gecmis.csv", sep=";", index=False)
        new.drop(columns=["y", "duration"]).to_csv(folder / "banka_yeni.csv", sep=";", index=False)
    return folders


def route_of_06(folder, late=("duration",)):
    rows = dz.oku(folder / "banka_gecmis.csv", hedef="y", haric=late)
    chosen = dz.risk_modeli(*dz.bol(rows, katmanli=True)[:2])
    return SimpleNamespace(chosen=chosen, final=dz.egit(rows, chosen))


def risks_of(model, new):
    return dz.listele(model, new, 1e6).satirlar.risk.sort_index().to_numpy()


@pytest.fixture(scope="module")
def models(folders):
    return [route_of_06(folder) for folder in folders]


@pytest.fixture(scope="module")
def listed(models, folders):
    return [risks_of(m.final, f / "banka_yeni.csv") for m, f in zip(models, folders, strict=True)]


@pytest.fixture(scope="module")
def recipe(folders):
    """The new customers' risks from 07's last cell, less its look at the past."""
    (source,) = [c.source for c in cells("07_is_hayatinda.ipynb") if "to_excel(" in c.source]
    source = source[: source.index("parcalar =")] + source[source.index('yeni["risk"] =') :]
    risks = []
    for folder in folders:
        with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()):
            exec(source, names := {})
        risks.append(names["yeni"].risk.to_numpy())
    return risks


def test_a_late_column_flatters_validation_and_spoils_the_list_when_zeroed(
    folders, models, listed, labels
):
    zeroed = []
    for seed, folder, honest in zip(SEEDS[:8], folders, models, strict=False):
        leaky = route_of_06(folder, late=())
        assert leaky.chosen.adaylar_.risk_hatasi.min() < honest.chosen.adaylar_.risk_hatasi.min()
        new = past_and_new(seed)[1].assign(duration=0).drop(columns="y").reset_index(drop=True)
        zeroed.append(risks_of(leaky.final, new))
    assert mean_cost(zeroed, labels[:8]) > 1.05 * mean_cost(listed[:8], labels[:8])


def test_training_on_the_whole_past_makes_a_cheaper_list(folders, models, listed, labels):
    before = [
        risks_of(m.chosen, f / "banka_yeni.csv") for m, f in zip(models, folders, strict=True)
    ]
    assert mean_cost(listed, labels) < mean_cost(before, labels)


def test_the_chosen_model_changes_with_the_split(models):
    assert len({model.chosen.adaylar_.secildi.idxmax() for model in models}) > 1


def test_the_list_beats_calling_nobody_and_everyone(listed, labels):
    for risk, y in zip(listed, labels, strict=True):
        assert cost(risk, y) < min(MISS * y.sum(), np.sum(~y))


def test_a_hundred_calls_find_about_three_times_what_a_lot_would(listed, labels):
    lifts = [
        caught_in(r, y, CALLS) / (CALLS * y.mean()) for r, y in zip(listed, labels, strict=True)
    ]
    assert 3 < np.mean(lifts) < 4


def test_the_sum_of_the_risks_foretells_the_count_to_within_about_ten(listed, labels):
    errors = [
        caught_in(risk, y, CALLS) - np.sort(risk)[-CALLS:].sum()
        for risk, y in zip(listed, labels, strict=True)
    ]
    assert abs(np.mean(errors)) < 3
    assert nearly_always(np.abs(errors) <= 11)


def test_the_recipe_is_level_with_the_risk_list_or_a_little_cheaper(recipe, listed, labels):
    ratio = mean_cost(recipe, labels) / mean_cost(listed, labels)
    assert 0.93 < ratio < 1.02


def test_the_recipes_risks_are_honest(recipe, labels):
    assert np.abs(gaps(np.concatenate(recipe), np.concatenate(labels))).max() < 0.03


def test_at_one_half_only_precision_rises_and_the_cost_with_it(recipe, labels):
    pairs = list(zip(recipe, labels, strict=True))
    assert nearly_always([cost(risk, y, 0.5) > cost(risk, y) for risk, y in pairs])
    assert nearly_always(
        [precision_score(y, r > 0.5) > precision_score(y, r > 1 / 6) for r, y in pairs]
    )
    assert nearly_always([f1_score(y, r > 0.5) < f1_score(y, r > 1 / 6) for r, y in pairs])


def test_rocs_area_stays_while_precision_collapses(recipe, labels):
    risk = np.concatenate(recipe)
    y = np.concatenate(labels)
    rare = ~y | (np.random.default_rng(0).random(len(y)) < 0.08)
    assert roc_auc_score(y[rare], risk[rare]) == pytest.approx(roc_auc_score(y, risk), abs=0.04)
    assert precision_score(y[rare], risk[rare] > 1 / 6) < precision_score(y, risk > 1 / 6) / 5


def logistic(*sampler, **options):
    X = BANK.drop(columns=["musteri_no", "duration", "y"])
    columns = make_column_transformer(
        (StandardScaler(), list(X.select_dtypes("number"))),
        remainder=OneHotEncoder(handle_unknown="ignore", sparse_output=False),
    )
    model = pipeline.make_pipeline(columns, *sampler, LogisticRegression(max_iter=1000, **options))
    risks = []
    for past, new in map(past_and_new, SEEDS):
        model.fit(past[X.columns], past.y == "yes")
        risks.append(model.predict_proba(new[X.columns])[:, 1])
    return risks


def test_rebalancing_logistic_regression_inflates_its_risks_and_finds_about_as_many(labels):
    def found(risks):
        return np.array([caught_in(r, y, CALLS) for r, y in zip(risks, labels, strict=True)])

    raw = found(logistic())
    for risks in (
        logistic(over_sampling.RandomOverSampler(random_state=0)),
        logistic(under_sampling.RandomUnderSampler(random_state=0)),
        logistic(over_sampling.SMOTE(random_state=0)),
        logistic(class_weight="balanced"),
    ):
        assert np.mean(found(risks) - raw) < 1
        assert not usually(found(risks) > raw)
        assert 3 < np.mean(risks) / np.mean(labels) < 4.2
