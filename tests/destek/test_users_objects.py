"""A user's own classes and frozen models stay as they are; a model's trace stays true."""

import copy
import io
import pickle

import joblib
import numpy as np
import pytest
from imblearn.pipeline import Pipeline as SamplingPipeline
from sklearn.calibration import CalibratedClassifierCV
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import (
    BaggingClassifier,
    ExtraTreesClassifier,
    StackingClassifier,
    VotingClassifier,
)
from sklearn.frozen import FrozenEstimator
from sklearn.model_selection import FixedThresholdClassifier, GridSearchCV
from sklearn.pipeline import Pipeline
from sklearn.tree import DecisionTreeClassifier

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings(
    "error", "ignore:Since FrozenEstimator does not appear", "ignore:.*L-BFGS-B:DeprecationWarning"
)


class Cautious(Pipeline):
    def predict(self, X):
        return (self.predict_proba(X)[:, 1] > 0.7).astype(int)


class Broken(DummyClassifier):
    def predict_proba(self, X):
        return np.full((len(X), 2), np.nan)


def steps():
    return [("last", DecisionTreeClassifier(max_depth=3))]


def flagged(rows, model, test):
    return dz.olc(dz.egit(rows, model), test).isaretli


@pytest.mark.parametrize("wrap", [lambda m: m, lambda m: GridSearchCV(m, {}, cv=2)])
def test_a_pipeline_subclass_keeps_its_behaviour_and_gets_the_weights(train, test, wrap):
    model = wrap(Cautious(steps()))
    raw, nearly, heavy = (flagged(dz.agirlikla(train, w), model, test) for w in (1, 1.001, 8))
    assert raw == nearly < flagged(train, Pipeline(steps()), test) < heavy


@pytest.mark.parametrize(
    "make",
    [
        lambda frozen: frozen,
        lambda frozen: FixedThresholdClassifier(frozen),
        lambda frozen: VotingClassifier([("a", frozen)]),
        lambda _: VotingClassifier([("a", Cautious(steps()))]),
        lambda _: BaggingClassifier(dz.AgirlikliAgac(2), 2, bootstrap=False),
        lambda _: GridSearchCV(BaggingClassifier(n_estimators=2), {"bootstrap": [False]}, cv=2),
    ],
    ids=["frozen", "threshold", "frozen vote", "subclass in a vote", "bagging", "in the grid"],
)
def test_weights_that_would_be_lost_are_refused(train, make):
    model = make(FrozenEstimator(dz.egit(train, Pipeline(steps()))))
    with pytest.raises(ValueError, match="içine ulaşmıyor"):
        dz.egit(dz.agirlikla(train, 2), model)


@pytest.mark.parametrize(
    "model",
    [
        ExtraTreesClassifier(5, max_depth=3, random_state=0),
        VotingClassifier([("a", SamplingPipeline(steps()))]),
        StackingClassifier([("a", Pipeline(steps()))], cv=2),
    ],
    ids=["trees without a bootstrap", "imblearn's pipeline", "stack"],
)
def test_weights_that_arrive(train, test, model):
    assert flagged(dz.agirlikla(train, 8), model, test) > 2 * flagged(train, model, test)


def test_a_frozen_model_is_never_altered(train, validation, test):
    own = Pipeline(steps()).fit(train.X, train.y)
    frozen = FrozenEstimator(own)
    before = pickle.dumps(frozen)
    calibrated = CalibratedClassifierCV(frozen)
    heavy = flagged(dz.agirlikla(train, 8), calibrated, test)
    assert heavy > flagged(train, calibrated, test)
    assert list(dz.risk_modeli(train, validation, {"hazır": frozen}).adaylar_.secildi) == [True]
    assert (type(own), own[-1].random_state) == (Pipeline, None)
    assert pickle.dumps(frozen) == before


def test_a_wrapped_frozen_model_keeps_its_warnings(train, validation, test):
    frozen = FrozenEstimator(dz.egit(dz.agirlikla(train, 4)))
    threshold = dz.egit(validation, FixedThresholdClassifier(frozen))
    calibrated = dz.egit(validation, CalibratedClassifierCV(frozen))
    for model in (threshold, calibrated):
        with pytest.warns(UserWarning, match="756 satırın 756 tanesi"):
            dz.olc(model, train)
    with pytest.raises(ValueError, match="şişkindir"):
        dz.listele(threshold, test, 4)
    assert dz.listele(calibrated, test, 4).olcum.yakalanan


def through_joblib(model):
    joblib.dump(model, stored := io.BytesIO())
    return joblib.load(io.BytesIO(stored.getvalue()))


@pytest.mark.parametrize("model", [None, Pipeline(steps()), DummyClassifier()])
@pytest.mark.parametrize(
    "keep", [lambda m: m, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_refitted_model_forgets_its_old_training(train, validation, model, keep):
    fitted = keep(dz.egit(dz.cogalt(train, 3), model))
    for saved in (fitted, through_joblib(fitted)):
        with pytest.raises(ValueError, match="şişkindir"):
            dz.listele(saved, train, 4)
        with pytest.warns(UserWarning, match="eğitimde de"):
            dz.olc(saved, train)
    fitted.fit(validation.X, validation.y)
    assert dz.listele(fitted, train, 9).olcum.yakalanan


def test_a_candidate_without_a_score_is_never_chosen(train, validation):
    with pytest.warns(UserWarning, match='elendi: "bozuk"'):
        model = dz.risk_modeli(train, validation, {"bozuk": Broken(), "ağaç": dz.AgirlikliAgac()})
    assert list(model.adaylar_.secildi) == [False, True]
    with pytest.raises(ValueError, match="hepsi risk yerine NaN"):
        dz.risk_modeli(train, validation, {"bozuk": Broken()})
    with pytest.raises(ValueError, match="risk yerine NaN"):
        dz.listele(dz.egit(train, Broken()), validation, 4)
