"""Deciding by risk."""

import numpy as np
import pandas as pd
import pytest
from conftest import toy
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import RidgeClassifier
from sklearn.metrics import brier_score_loss
from sklearn.tree import DecisionTreeClassifier

import dengesiz as dz
from dengesiz import gorsel
from dengesiz.deney.risk import hazir_modeller

# On Colab's versions, scikit-learn passes SciPy an option that it has deprecated.
pytestmark = pytest.mark.filterwarnings("error", "ignore:.*L-BFGS-B:DeprecationWarning")


def test_the_model_nearest_the_validation_labels_is_returned(train, validation, test):
    models = {
        "deep": dz.AgirlikliAgac(12),
        "shallow": dz.AgirlikliAgac(2),
        "flat": DummyClassifier(),
    }
    model = dz.risk_modeli(train, validation, modeller=models)
    risks = [dz.egit(train, m).predict_proba(validation.X)[:, 1] for m in models.values()]
    scores = [brier_score_loss(validation.y, risk) for risk in risks]
    assert list(model.adaylar_.risk_hatasi) == pytest.approx(scores)
    assert list(model.adaylar_.secildi) == [False, True, False]
    assert dz.olc(model, test) == dz.olc(dz.egit(train, models["shallow"]), test)
    assert not hasattr(models["shallow"], "kok_")


def test_gaps_and_an_empty_column(table):
    X = table.X.mask(np.random.default_rng(0).random(table.X.shape) < 0.1).assign(bos=np.nan)
    train, validation, test = dz.bol(dz.Kume(X, table.y))
    visits = dz.listele(dz.risk_modeli(train, validation), test, 4, 20)
    assert visits.olcum.yakalanan >= 11


@pytest.mark.parametrize(
    ("cost", "capacity", "rows"),
    [(4, None, [1, 2, 4, 3]), (4, 2, [1, 2]), (4, 0, []), (1, 9, [1]), (9, 9, [1, 2, 4, 3, 0])],
)
def test_riskiest_first_above_the_bar(cost, capacity, rows):
    visits = dz.listele([0.2, 0.9, 0.5, 0.21, 0.4, 0.1], toy(2, 4), cost, capacity)
    assert list(visits.satirlar.index) == rows
    caught = len({0, 1} & set(rows))
    assert visits.olcum == dz.Olcum(caught, 2 - caught, len(rows) - caught, 4 - len(rows) + caught)
    assert visits.bedel == cost * (2 - caught) + len(rows) - caught
    assert "şansın payı büyüktür" in repr(visits)


def test_the_list_prints_what_it_rests_on(model, test):
    visits = dz.listele(model, test, kacirma_bedeli=4, kapasite=20)
    risk = pd.Series(model.predict_proba(test.X)[:, 1], test.X.index)
    assert visits.satirlar.risk.to_dict() == risk.nlargest(20).to_dict()
    for words in ("Kaçırma bedeli 4, kapasite 20", "Bedel 189", "şüpheli sayısı: 61"):
        assert words in repr(visits)


def test_rows_without_labels(model, test):
    visits = dz.listele(model, test.X, 4, 20)
    assert visits.satirlar.equals(dz.listele(model, test, 4, 20).satirlar)
    assert (visits.olcum, visits.bedel) == (None, None)
    assert "listede 20 satır" in repr(visits)


def test_a_feature_named_risk_is_kept():
    visits = dz.listele([0.9], pd.DataFrame({"risk": [7]}), 4)
    assert visits.satirlar.to_dict("list") == {"risk": [0.9], "risk (öznitelik)": [7]}


def test_inflated_risks_stop_the_list_unless_they_are_passed(train, test):
    for rows in (dz.cogalt(train, 2), dz.seyrelt(train), dz.agirlikla(train, 2)):
        with pytest.raises(ValueError, match="şişkindir"):
            dz.listele(dz.egit(rows), test, 4)
        with pytest.raises(ValueError, match="şişkindir"):
            gorsel.risk_paneli(dz.egit(rows), test)
        risks = dz.egit(rows).predict_proba(test.X)[:, 1]
        assert dz.listele(risks, test, 1).olcum == dz.olc(dz.egit(rows), test)
    with pytest.raises(ValueError, match="şişkindir"):
        dz.listele(dz.egit(train, DecisionTreeClassifier(class_weight="balanced")), test, 4)
    for rows in (dz.cogalt(train, 1), dz.seyrelt(train, 1, 3.5), dz.agirlikla(train, 1)):
        assert dz.listele(dz.egit(rows), test, 1).olcum.yakalanan == 21


def test_leaks_the_wrong_set_and_few_suspects_are_told(model, train, test):
    with pytest.warns(UserWarning, match="eğitimde de kullanıldı"):
        dz.listele(model, train, 4)
    with pytest.warns(UserWarning, match="Sınama kümesinde seçiyorsunuz"):
        dz.risk_modeli(train, test)
    with pytest.warns(UserWarning, match="yalnız 1 azınlık satırına"):
        dz.risk_modeli(toy(1, 40), toy(12, 40))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda m, s: dz.listele(m, s, 0), "kacirma_bedeli=0"),
        (lambda m, s: dz.listele(m, s, 4, 2.5), "kapasite=2.5"),
        (lambda m, s: dz.listele(m, s.X.drop(columns="hane"), 4), 'eksik: "hane"'),
        (lambda m, s: dz.listele(m, s.X.head(0), 4), "boş"),
        (lambda m, s: dz.listele(dz.egit(toy(3, 3), RidgeClassifier()), s, 4), "predict_proba yok"),
        (lambda m, s: dz.listele(dz.AgirlikliAgac(), s, 4), "eğitilmedi"),
        (lambda m, s: dz.listele([2.0] * 252, s, 4), "0 ile 1 arasında"),
        (lambda m, s: dz.listele(dz.gercek_risk(s).sort_index(), s, 4), "başka satırlara"),
        (lambda m, s: dz.risk_modeli(s, s, modeller=[m]), "adlarıyla"),
    ],
)
def test_bad_values(model, test, call, message):
    with pytest.raises(ValueError, match=message):
        call(model, test)


def test_the_advice_is_near_the_ceiling_on_fresh_people(table, fresh):
    """The benchmark repeats this over 40 splits."""
    models = [dz.risk_modeli(*dz.bol(table, seed)[:2]) for seed in range(1, 7)]
    for cost in (4, 10):
        mean = np.mean([dz.listele(model, fresh, cost).bedel for model in models])
        assert 1 < mean / dz.listele(dz.gercek_risk(fresh), fresh, cost).bedel < 1.08
        assert mean < fresh.cogunluk


@pytest.mark.parametrize("name", hazir_modeller())
def test_every_default_model_refuses_reordered_columns(train, validation, test, name):
    model = dz.risk_modeli(train, validation, {name: hazir_modeller()[name]})
    with pytest.raises(ValueError, match="aynı sırayla"):
        model.predict_proba(test.X.iloc[:, ::-1])
    np.testing.assert_allclose(model.predict_proba(test.X.to_numpy()), model.predict_proba(test.X))
