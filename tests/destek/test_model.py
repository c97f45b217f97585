"""Other people's models: weights arrive or the user is told, and nothing leaks in silence."""

import numpy as np
import pandas as pd
import pytest
from conftest import toy
from imblearn.over_sampling import RandomOverSampler
from imblearn.pipeline import make_pipeline as sampling_pipeline
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import BaggingClassifier, RandomForestClassifier, VotingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import (
    GridSearchCV,
    KFold,
    ShuffleSplit,
    TunedThresholdClassifierCV,
)
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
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
    with pytest.warns(UserWarning, match="Ağırlık yordamları hesaplanamadı") as told:
        assert list(dz.karsilastir(train, test, model).index) == UNWEIGHTED_ROWS
    assert len(told) == 1
    with pytest.raises(ValueError, match="içine ulaşmıyor"):
        dz.egit(dz.agirlikla(train, 2), model)


def test_a_sampler_pipeline_gets_both_notices(train, test):
    with pytest.warns(UserWarning, match="zaten ağırlıklı|hesaplanamadı") as told:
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
def test_shuffled_folds_warn_of_copies_and_give_one_table(train, test, folds):
    search = GridSearchCV(dz.AgirlikliAgac(), {"derinlik": [1, 2, 3, 4]}, cv=folds)
    with pytest.warns(UserWarning, match="veri sızıntısı"):
        assert dz.karsilastir(train, test, search).equals(dz.karsilastir(train, test, search))
    with pytest.warns(UserWarning, match="veri sızıntısı"):
        dz.egit(dz.cogalt(train, 2), search)
    assert dz.egit(train, search).best_params_
    assert folds.random_state is None


def test_a_model_that_is_already_weighted(train, test):
    model = piped(DecisionTreeClassifier(max_depth=2, class_weight="balanced"))
    with pytest.warns(UserWarning, match='"ham" model zaten ağırlıklı'):
        dz.karsilastir(train, test, model)
    with pytest.warns(UserWarning, match="üst üste biner"):
        dz.egit(dz.agirlikla(train, 2), model)


def test_bagging_our_tree(train, test):
    result = dz.karsilastir(train, test, BaggingClassifier(dz.AgirlikliAgac(4), 5))
    assert result.yakalanan.agirlik_dengeli > result.yakalanan.ham > 0
