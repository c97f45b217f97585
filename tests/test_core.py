"""Sets, responses, training and measuring: what they do and what they refuse."""

import numpy as np
import pandas as pd
import pytest
from imblearn.over_sampling import RandomOverSampler
from imblearn.pipeline import make_pipeline as sampling_pipeline
from sklearn.ensemble import RandomForestClassifier, VotingClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")
RESPONSES = [lambda s: dz.cogalt(s, 2), dz.seyrelt, lambda s: dz.agirlikla(s, 2)]


def toy(ones, zeros):
    return dz.Kume(pd.DataFrame({"a": range(ones + zeros)}), [1] * ones + [0] * zeros)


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


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: dz.egit(s, dz.AgirlikliAgac(-1)), "derinlik=-1"),
        (lambda s: dz.egit(s, dz.AgirlikliAgac(2.5)), "derinlik=2.5"),
        (lambda s: dz.egit(s, dz.AgirlikliAgac(en_az_satir=0)), "en_az_satir=0"),
        (lambda s: dz.Kume([[1], [2], [3]], [0, 1, 2]), "3 ayrı etiket"),
        (lambda s: dz.AgirlikliAgac().fit([[1], [2], [3]], list("abc")), '"a", "b", "c"'),
        (lambda s: dz.Kume([[1], [2]], ["e", "h"]), "sınıfa 1"),
        (lambda s: dz.Kume([[1], [2]], [1, np.nan]), "eksik"),
        (lambda s: dz.Kume(s.X, s.y[:5]), "756 satır"),
        (lambda s: dz.Kume(s.X, s.y.sort_index()), "farklı sırada"),
        (lambda s: dz.egit(s).predict(s.X.drop(columns="hane")), 'eksik: "hane"'),
        (lambda s: dz.egit(s).predict(s.X.iloc[:, ::-1]), "aynı sırayla"),
        (lambda s: dz.egit(s).predict(np.ones((2, 3))), "3 sütun"),
        (lambda s: dz.egit(dz.Kume(s.X.assign(il="Van"), s.y)), '"il"'),
        (lambda s: dz.egit(dz.Kume(s.X.assign(a=np.inf), s.y)), "sonsuz"),
        (lambda s: dz.AgirlikliAgac().fit(s.X, s.y, s.y), "içinde 0 var"),
        (lambda s: dz.olc(dz.AgirlikliAgac(), s), "eğitilmedi"),
        (lambda s: dz.olc(s, s), "Model yerine Kume"),
        (lambda s: dz.egit(s.X), "DataFrame geldi"),
        (lambda s: dz.egit(s, LogisticRegression), "parantez"),
        (lambda s: dz.egit(s, LinearRegression()), "sınıflandırıcı"),
        (lambda s: dz.bol(s, 1.5), "tohum=1.5"),
        (lambda s: dz.bol(dz.bol(s)[2]), "yeniden bölünmez"),
        (lambda s: dz.seyrelt(s, cogunluk_orani=0.001), "oranı büyütün"),
        (lambda s: dz.Kume(s.X, s.y, "ab"), "iki ad"),
        (lambda s: dz.egit(dz.Kume(s.X.assign(il="Van"), s.y), LogisticRegression()), '"il"'),
        (lambda s: dz.tablola([s]), "adlarıyla"),
        (lambda s: dz.katkilar(s.X), "dz.karsilastir"),
        (lambda s: dz.yayilim_ozeti(s.X, "dogruluk"), "dz.bolme_yayilimi"),
        (lambda s: dz.aboneler(aday=1), "aday=1"),
    ],
)
def test_bad_values(train, call, message):
    with pytest.raises(ValueError, match=message):
        call(train)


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


def test_baseline_follows_the_training_set(train, test):
    assert dz.olc(dz.taban(dz.cogalt(train, 4)), test).isaretli == 252
    assert dz.olc(dz.taban(dz.agirlikla(train, 9)), test).isaretli == 0


def test_weights_reach_the_last_step_of_a_clone(train):
    model = make_pipeline(StandardScaler(), make_pipeline(LogisticRegression()))
    weighted = dz.agirlikla(train, 4)
    scaled = StandardScaler().fit_transform(train.X)
    direct = LogisticRegression().fit(scaled, train.y, weighted.agirlik)
    np.testing.assert_allclose(dz.egit(weighted, model)[-1][-1].coef_, direct.coef_)
    assert not hasattr(model[-1][-1], "coef_")


def test_weights_pass_through_a_search_and_a_vote(train, test):
    tree = dz.AgirlikliAgac()
    search = GridSearchCV(tree, {"derinlik": [6]}, cv=2)
    for model in (search, VotingClassifier([("a", tree)])):
        assert dz.olc(dz.egit(dz.agirlikla(train, 2), model), test).yakalanan == 33


def test_an_unseeded_model_gives_one_table(train, test):
    forest = RandomForestClassifier(3)
    assert dz.karsilastir(train, test, forest).equals(dz.karsilastir(train, test, forest))
    assert forest.random_state is None


def test_never_a_silently_unweighted_fit(train, test):
    sampler = sampling_pipeline(RandomOverSampler(), dz.AgirlikliAgac())
    for model in (KNeighborsClassifier(), make_pipeline(KNeighborsClassifier()), sampler):
        assert dz.olc(dz.egit(train, model), test).yakalanan > 0
        with pytest.raises(ValueError, match="ağırlı"):
            dz.karsilastir(train, test, model=model)


def test_a_model_that_takes_no_missing_values():
    gaps = dz.Kume(pd.DataFrame({"a": [1, np.nan, 3, 4]}), [0, 0, 1, 1])
    model = make_pipeline(StandardScaler(), LogisticRegression())
    for call in (lambda: dz.egit(gaps, model), lambda: dz.olc(dz.egit(toy(3, 3), model), gaps)):
        with pytest.raises(ValueError, match=r"1 eksik değer.*SimpleImputer"):
            call()


def test_leakage_is_counted(table, train):
    leaky, _, measured = dz.bol(dz.cogalt(table, 3))
    seen = measured.X.index.isin(leaky.X.index).sum()
    with pytest.warns(UserWarning, match=f"363 satırın {seen} tanesi"):
        dz.olc(dz.egit(leaky), measured)
    with pytest.warns(UserWarning, match=f"{seen} tanesi"):
        dz.karsilastir(leaky, measured)
    with pytest.warns(UserWarning, match="1.260 satırın 336 tanesi"):
        dz.olc(dz.egit(dz.seyrelt(train)), dz.aboneler())


def test_equal_values_and_labels_are_no_leak(train):
    twins = dz.Kume(pd.DataFrame({"a": [1] * 20}, index=[0] * 20), [0, 1] * 10)
    first, _, last = dz.bol(twins)
    assert dz.olc(dz.egit(first), last).isaretli in (0, 4)
    assert dz.olc(dz.egit(train), dz.Kume(train.X, train.y)).yakalanan == 75
