"""What 06 and 07 assert beyond their own split, on the bank's customers that no model saw."""

from functools import cache
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from claims.trials import LATE, SEEDS, caught_in, nearly_always, usually
from frames import recorded
from imblearn.over_sampling import SMOTE, RandomOverSampler
from sklearn.metrics import brier_score_loss, precision_score, recall_score, roc_auc_score

import dengesiz as dz
from dengesiz.dosya.ornek import BANKA

pytestmark = pytest.mark.slow
MISS = 5
CALLS = 100
FILES = [BANKA / f"banka_{part}.csv" for part in ("gecmis", "sonuc")]
BANK = pd.concat([pd.read_csv(f, sep=";", dtype={"musteri_no": str}) for f in FILES])
BANK = BANK.reset_index(drop=True)
OTHER_FOLDS = range(100, 130)  # none of them is on screen


def cost(risk, y, threshold=1 / (1 + MISS)):
    return MISS * np.sum(y & (risk <= threshold)) + np.sum(~y & (risk > threshold))


# 06


@pytest.fixture(scope="module")
def route(tmp_path_factory):
    """06's steps, with another fifth of the customers as the new ones; a row a split."""

    def split(seed, late):
        new = BANK.sample(frac=0.2, random_state=seed).sort_index()
        path = tmp_path_factory.mktemp("bank") / "past.csv"
        BANK.drop(new.index).to_csv(path, sep=";", index=False)
        rows = dz.oku(path, hedef="y", haric=late)
        train, validation, test = dz.bol(rows, katmanli=True)
        chosen = dz.risk_modeli(train, validation)
        final, unlabelled = dz.egit(rows, chosen), new.drop(columns="y")
        listed, early = (dz.listele(m, unlabelled, MISS, CALLS).satirlar for m in (final, chosen))
        y = new.y == "yes"
        return {
            "brier": chosen.adaylar_.risk_hatasi.min(),
            "test_lift": (o := dz.listele(chosen, test, MISS, 80).olcum).yakalanan
            / (o.isaretli * test.y.mean()),
            "caught": y[listed.index].sum(),
            "expected": listed.risk.sum(),
            "at_random": len(listed) * y.mean(),
            "cost": cost(y.index.isin(listed.index), y),
            "cost_without_refit": cost(y.index.isin(early.index), y),
        }

    return cache(lambda *late: pd.DataFrame(split(seed, late) for seed in SEEDS))


def test_each_half_of_the_leak_flatters_the_measured_result(route):
    assert all(route().brier < route("duration").brier)
    assert nearly_always(route("duration").brier < route(*LATE).brier)
    assert route("duration").caught.mean() > 1.1 * route(*LATE).caught.mean()


def test_training_on_the_whole_past_makes_a_cheaper_list(route):
    assert route(*LATE).cost.mean() < route(*LATE).cost_without_refit.mean()


def test_the_list_finds_near_three_times_what_a_random_pick_of_its_length_would(route):
    assert all(route(*LATE).test_lift > 2)
    assert 2.6 < route(*LATE).caught.sum() / route(*LATE).at_random.sum() < 3.3


def test_the_sum_of_the_risks_foretells_the_count_to_within_about_ten(route):
    errors = route(*LATE).caught - route(*LATE).expected
    assert abs(errors.mean()) < 3
    assert nearly_always(errors.abs() <= 11)
    assert errors.abs().max() > 5


# 07, with the notebook's own models and folds


@pytest.fixture(scope="module")
def lesson():
    return SimpleNamespace(**recorded("07_is_hayatinda.ipynb").names)


@pytest.fixture(scope="module")
def risks(lesson):
    trials = [lesson.dene(seed) for seed in OTHER_FOLDS]
    return lambda way: [trial[way] for trial in trials]


def test_the_two_models_are_level(lesson, risks):
    for seed, risk in zip(OTHER_FOLDS[:5], risks("ham"), strict=False):
        boosted = brier_score_loss(lesson.y, lesson.riskleri(lesson.artirma, tohum=seed))
        assert boosted == pytest.approx(brier_score_loss(lesson.y, risk), rel=0.02)


def test_the_brier_score_is_only_a_tenth_under_a_constants(lesson, risks):
    constant = brier_score_loss(lesson.y, lesson.sabit)
    assert all(0.89 < brier_score_loss(lesson.y, risk) / constant < 0.93 for risk in risks("ham"))


def test_smote_makes_half_married_customers_and_random_oversampling_depends_on_its_seed(lesson):
    columns = lesson.hazirlik.fit_transform(lesson.X)
    married = list(lesson.hazirlik.get_feature_names_out()).index("remainder__marital_married")
    made, _ = SMOTE(random_state=0).fit_resample(columns, lesson.y)
    assert any(abs(made[:, married] - 0.5) < 0.1)
    first, second = (RandomOverSampler(random_state=seed) for seed in (0, 1))
    assert not np.array_equal(*(s.fit_resample(columns, lesson.y)[0] for s in (first, second)))


def test_the_cheapest_stop_is_the_computed_threshold_or_next_to_it(lesson, risks):
    costs = pd.DataFrame({t: cost(r, lesson.y, t) for t in lesson.ESIKLER} for r in risks("ham"))
    assert usually(costs.idxmin(axis=1) == 1 / 6)
    assert all(costs.idxmin(axis=1).between(0.125, 0.25))
    assert all(costs[1 / 6] < costs[0.5])
    low, high = costs[1 / 6].quantile([0.1, 0.9])
    assert low < lesson.bedeller[1 / 6] < high  # the seed on screen is a typical one


def test_a_lower_threshold_raises_recall_and_lowers_precision(lesson, risks):
    for risk in risks("ham"):
        flags = [risk > threshold for threshold in (0.5, 0.25, 1 / 6, 0.1)]
        assert all(np.diff([recall_score(lesson.y, flag) for flag in flags]) > 0)
        assert all(np.diff([precision_score(lesson.y, flag) for flag in flags]) < 0)


def test_rocs_area_stays_while_precision_collapses(lesson, risks):
    """By thinning those who say yes, where the notebook multiplies the others."""
    y, changes = lesson.y, []
    for seed, risk in enumerate(risks("ham")):
        rare = ~y | (np.random.default_rng(seed).random(len(y)) < 0.08)
        changes.append(roc_auc_score(y[rare], risk[rare]) - roc_auc_score(y, risk))
        assert precision_score(y[rare], risk[rare] > 1 / 6) < precision_score(y, risk > 1 / 6) / 5
    assert abs(np.mean(changes)) < 0.03


@pytest.mark.parametrize(
    ("way", "least", "most"),
    [
        ("çoğaltma", -1.5, 1.5),
        ("ağırlık", -1.5, 1.5),
        ("SMOTE", -2.5, -0.5),
        ("seyreltme", -4.5, -1.5),
    ],
)
def test_rebalancing_finds_no_more_and_expects_four_times_too_many(lesson, risks, way, least, most):
    raw, found = (
        np.array([caught_in(risk.to_numpy(), lesson.y, 400) for risk in risks(name)])
        for name in ("ham", way)
    )
    assert least < np.mean(found - raw) < most
    assert least < np.mean(lesson.bulunan[way] - lesson.bulunan.ham) < most  # as on screen
    assert abs(found.mean() - raw.mean()) < np.ptp(raw)
    assert min(found - raw) < 0 < max(found - raw)
    assert np.mean(risks(way)) / lesson.y.mean() == pytest.approx(4, abs=0.3)
