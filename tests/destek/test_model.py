"""Other people's models: weights arrive or the user is told, and nothing leaks in silence."""

import pickle

import numpy as np
import pandas as pd
import pytest
from conftest import toy
from imblearn.ensemble import BalancedRandomForestClassifier
from imblearn.over_sampling import SMOTE, RandomOverSampler
from imblearn.pipeline import make_pipeline as sampling_pipeline
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import BaggingClassifier, RandomForestClassifier, VotingClassifier
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import (
    GridSearchCV,
    GroupKFold,
    KFold,
    ShuffleSplit,
    StratifiedGroupKFold,
    TunedThresholdClassifierCV,
)
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from sklearn.tree import DecisionTreeClassifier

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")
UNWEIGHTED_ROWS = ["taban", "ham", "cogaltma_2", "cogaltma_3", "seyreltme"]


def piped(model):
    return Pipeline([("last", model)])


def test_weights_reach_the_last_step_of_a_clone(train):
    model = make_pipeline(StandardScaler(), make_pipeline(LogisticRegression()))
    weighted = dz.agirlikla(train, 4)
    scaled = StandardScaler().fit_transform(train.X)
    direct = LogisticRegression().fit(scaled, train.y, weighted.agirlik)
    np.testing.assert_allclose(dz.egit(weighted, model)[-1][-1].coef_, direct.coef_)
    assert not hasattr(model[-1][-1], "coef_")
    assert type(dz.egit(weighted, model)) is Pipeline


def test_weights_pass_through_a_search_and_a_vote(train, test):
    tree = dz.AgirlikliAgac()
    search = GridSearchCV(tree, {"derinlik": [6]}, cv=2)
    for model in (search, VotingClassifier([("a", tree)])):
        assert dz.olc(dz.egit(dz.agirlikla(train, 2), model), test).yakalanan == 33


def test_an_unseeded_model_gives_one_table(train, test):
    forest = RandomForestClassifier(3)
    assert dz.karsilastir(train, test, forest).equals(dz.karsilastir(train, test, forest))
    assert forest.random_state is None


def test_a_model_that_takes_no_missing_values():
    gaps = dz.Kume(pd.DataFrame({"a": [1, np.nan, 3, 4]}), [0, 0, 1, 1])
    model = make_pipeline(StandardScaler(), LogisticRegression())
    for call in (lambda: dz.egit(gaps, model), lambda: dz.olc(dz.egit(toy(3, 3), model), gaps)):
        with pytest.raises(ValueError, match=r"1 eksik değer.*SimpleImputer"):
            call()


@pytest.mark.parametrize(
    "wrap",
    [
        lambda model, p: GridSearchCV(model, {f"{p}derinlik": [0, 1, 3]}, cv=2),
        lambda model, p: CalibratedClassifierCV(model, cv=2),
        lambda model, p: VotingClassifier([("a", model)]),
    ],
    ids=["search", "calibration", "vote"],
)
def test_a_pipeline_inside_a_wrapper_changes_nothing(train, test, wrap):
    weighted, tree = dz.agirlikla(train, 3.5), dz.AgirlikliAgac(3)
    bare, wrapped = (dz.egit(weighted, m) for m in (wrap(tree, ""), wrap(piped(tree), "last__")))
    assert dz.olc(wrapped, test) == dz.olc(bare, test)
    assert dz.olc(wrapped, test) != dz.olc(dz.egit(train, wrap(tree, "")), test)
    if hasattr(bare, "cv_results_"):
        scores = [search.cv_results_["mean_test_score"] for search in (bare, wrapped)]
        np.testing.assert_allclose(*scores)


@pytest.mark.parametrize(
    "model",
    [
        KNeighborsClassifier(),
        piped(KNeighborsClassifier()),
        CalibratedClassifierCV(KNeighborsClassifier(), cv=2),
        GridSearchCV(piped(dz.AgirlikliAgac(1)), {"last": [KNeighborsClassifier()]}, cv=2),
        TunedThresholdClassifierCV(dz.AgirlikliAgac(2), cv=2),
    ],
    ids=["neighbours", "pipeline", "calibration", "in the grid", "tuned threshold"],
)
def test_rows_that_need_weights_are_left_out_with_a_notice(train, test, model):
    with pytest.warns(UserWarning, match="Sınıf ağırlığı bu modelle hesaplanamadı") as told:
        assert list(dz.karsilastir(train, test, model).index) == UNWEIGHTED_ROWS
    assert len(told) == 1
    with pytest.raises(ValueError, match="içine ulaşmıyor"):
        dz.egit(dz.agirlikla(train, 2), model)


def test_a_sampler_pipeline_gets_both_notices(train, test):
    with pytest.warns(UserWarning, match="ham değil|hesaplanamadı") as told:
        result = dz.karsilastir(
            train, test, sampling_pipeline(RandomOverSampler(), dz.AgirlikliAgac())
        )
    assert (list(result.index), len(told)) == (UNWEIGHTED_ROWS, 2)


def test_the_search_and_the_spread_skip_weights_and_say_so_once(table, train, validation):
    model, few = KNeighborsClassifier(), {"seyreltme": [], "cogaltma": [2], "esik": []}
    with pytest.warns(UserWarning, match="hesaplanamadı") as told:
        choice = dz.sec(train, validation, kacirma_bedeli=4, model=model, aralik=few)
        spread = dz.bolme_yayilimi(table, tekrar=2, model=model)
    assert (len(choice.adaylar), len(spread), len(told)) == (4, 10, 2)


@pytest.mark.parametrize("folds", [KFold(2, shuffle=True), ShuffleSplit(2)])
def test_copies_never_reach_shuffled_folds(train, test, folds):
    search = GridSearchCV(dz.AgirlikliAgac(), {"derinlik": [1, 2, 3, 4]}, cv=folds)
    with pytest.warns(UserWarning, match="Çoğaltma bu modelle hesaplanamadı.*sızıntısı") as told:
        first, second = (dz.karsilastir(train, test, search) for _ in range(2))
    assert first.equals(second)
    assert list(first.index) == ["taban", "ham", "seyreltme", "agirlik_2", "agirlik_dengeli"]
    assert len(told) == 2
    copies = dz.cogalt(train, 2)
    for call in (
        lambda: dz.egit(copies, search),
        lambda: dz.karsilastir(copies, test, search),
        lambda: dz.risk_modeli(copies, dz.aboneler(aday=300), {"arama": search}),
    ):
        with pytest.raises(ValueError, match="veri sızıntısı"):
            call()
    assert dz.egit(train, search).best_params_
    assert folds.random_state is None


def test_copies_never_reach_a_shuffled_hold_out(train):
    with pytest.raises(ValueError, match="veri sızıntısı"):
        dz.egit(dz.cogalt(train, 2), TunedThresholdClassifierCV(dz.AgirlikliAgac(2), cv=0.3))


def stump(class_weight=None):
    return DecisionTreeClassifier(max_depth=2, class_weight=class_weight)


@pytest.mark.parametrize(
    "model",
    [
        piped(stump("balanced")),
        GridSearchCV(stump(), {"class_weight": [None, "balanced"]}, scoring="recall", cv=2),
        BalancedRandomForestClassifier(3),
    ],
    ids=["set", "in the grid", "sampled inside"],
)
def test_a_model_that_is_already_weighted(train, test, model):
    with pytest.warns(UserWarning, match="ham değil"):
        dz.tohum_yayilimi(train, test, tekrar=1, model=model)
    with pytest.warns(UserWarning, match="üst üste biner"):
        dz.egit(dz.cogalt(train, 2), model)
    with pytest.raises(ValueError, match="şişkindir"):
        dz.listele(dz.egit(train, model), test, 4)


def test_weights_on_top_of_class_weight_are_told(train, test):
    model = piped(stump("balanced"))
    with pytest.warns(UserWarning, match="ham değil"):
        dz.karsilastir(train, test, model)
    with pytest.warns(UserWarning, match="üst üste biner"):
        dz.egit(dz.agirlikla(train, 2), model)


@pytest.mark.parametrize("model", [CalibratedClassifierCV(stump("balanced")), stump({0: 1, 1: 1})])
def test_honest_risks_get_no_warning(train, test, model):
    risk = dz.egit(train, model).predict_proba(test.X)[:, 1]
    assert risk.mean() == pytest.approx(train.y.mean(), abs=0.03)
    assert dz.listele(dz.egit(train, model), test, 4).olcum.yakalanan


def test_a_calibrator_behind_a_sampler_is_inflated_too(train, test):
    model = sampling_pipeline(RandomOverSampler(random_state=0), CalibratedClassifierCV(stump()))
    with pytest.raises(ValueError, match="şişkindir"):
        dz.listele(dz.egit(train, model), test, 4)


def test_a_frozen_model(table, train, test):
    frozen = FrozenEstimator(dz.egit(table, stump()))
    with pytest.raises(ValueError, match="yeniden eğitilmez"):
        dz.tohum_yayilimi(train, test, tekrar=1, model=frozen)
    with pytest.warns(UserWarning, match="eğitimde de kullanıldı"):
        dz.olc(dz.egit(train, frozen), test)


def test_default_folds_never_split_a_person():
    noise = np.random.default_rng(0).random((100, 3))
    people = np.tile(np.arange(100), 3)
    rows = dz.Kume(noise[people, :2], noise[people, 2] > 0.5, grup=people)

    def score(rows, cv):
        return dz.egit(rows, GridSearchCV(dz.AgirlikliAgac(14), {}, cv=cv)).best_score_

    for model in (GridSearchCV(stump(), {}, cv=3), piped(CalibratedClassifierCV(stump()))):
        with pytest.raises(ValueError, match="grupları bilmiyor"):
            dz.egit(rows, model)
    ready = list(GroupKFold().split(rows.X, groups=rows.grup))  # the message's two cures
    assert score(rows, GroupKFold()) == score(rows, ready) < 0.65
    with pytest.warns(UserWarning, match="grupları bilmiyor"):  # the user's own choice
        assert score(rows, KFold(3)) > 0.8
    assert score(dz.Kume(noise[:, :2], noise[:, 2] > 0.5, grup=range(100)), 3) < 0.65
    frozen = FrozenEstimator(dz.egit(rows, stump()))
    assert dz.egit(rows, CalibratedClassifierCV(frozen)).predict_proba(rows.X).any()


@pytest.mark.parametrize("folds", [GroupKFold(3), StratifiedGroupKFold(3)])
def test_folds_that_no_groups_reach(train, validation, folds):
    grouped = dz.Kume(train.X, train.y, grup=np.arange(len(train)) // 3)
    search, calibrator = (
        GridSearchCV(stump(), {}, cv=folds),
        CalibratedClassifierCV(stump(), cv=folds),
    )
    for rows, model in [
        (train, search),
        (grouped, calibrator),
        (grouped, piped(search)),
        (grouped, GridSearchCV(calibrator, {}, cv=GroupKFold(2))),
    ]:
        with pytest.raises(ValueError, match="ona grup ulaşmıyor"):
            dz.egit(rows, model)
    frozen = FrozenEstimator(dz.egit(grouped, search))
    assert dz.egit(validation, CalibratedClassifierCV(frozen)).predict_proba(train.X).any()


def test_too_few_rows_for_a_model():
    rows, held = toy(2, 40), toy(12, 12)
    with pytest.warns(UserWarning, match="atlandı") as told:
        result = dz.karsilastir(rows, held, KNeighborsClassifier())
    assert (list(result.index), len(told)) == (UNWEIGHTED_ROWS[:-1], 2)
    search = GridSearchCV(stump(), {}, cv=KFold(50))
    for model in (
        sampling_pipeline(SMOTE(), stump()),
        CalibratedClassifierCV(stump(), cv=3),
        search,
    ):
        with pytest.raises(ValueError, match="için çok az"):
            dz.egit(rows, model)


def test_a_missing_date_reaches_other_models_as_missing():
    days = pd.Series(pd.date_range("2020-01-01", periods=30)).mask(np.arange(30) % 3 == 0)
    with pytest.warns(UserWarning, match="tarih sütunu"):
        rows = dz.Kume(pd.DataFrame({"gün": days, "a": 1.5}), days.isna() | (days.dt.day > 20))
    tree = dz.egit(rows, DecisionTreeClassifier(max_depth=1))  # one cut: late or missing
    with pytest.warns(UserWarning, match="eğitimde de"):
        assert dz.olc(tree, rows).dogruluk == 1
    own = make_pipeline(FunctionTransformer(lambda X: X["gün"].dt.day.to_frame()), stump())
    assert dz.egit(rows, own).score(rows.X, rows.y) == 1


def test_a_saved_scikit_learn_model_does_not_need_this_package(train):
    assert b"dengesiz" not in pickle.dumps(dz.egit(dz.agirlikla(train, 2), piped(stump())))


def test_bagging_our_tree(train, test):
    result = dz.karsilastir(train, test, BaggingClassifier(dz.AgirlikliAgac(4), 5))
    assert result.yakalanan.agirlik_dengeli > result.yakalanan.ham > 0
