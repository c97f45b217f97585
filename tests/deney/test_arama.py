"""The search over settings."""

import numpy as np
import pytest
from conftest import toy
from sklearn.linear_model import RidgeClassifier
from sklearn.tree import DecisionTreeClassifier

import dengesiz as dz
from dengesiz import gorsel
from dengesiz.deney.arama import Karar, adaylari_dene
from dengesiz.deney.yordam import Sonuc, Yordam

pytestmark = pytest.mark.filterwarnings("error")
FEW = {"agirlik": [2], "cogaltma": [], "seyreltme": [], "esik": []}


@pytest.fixture(scope="module")
def search(train, validation):
    """`dz.sec` with its candidates fitted once."""
    candidates = adaylari_dene(train, validation, None, None)
    return lambda kacirma_bedeli, kapasite=None: Karar(candidates, kacirma_bedeli, kapasite)


@pytest.mark.parametrize(("cost", "capacity"), [(2.5, 50), (4, 77), (4, 76), (30, None)])
def test_the_winner_is_the_cheapest_that_fits(search, validation, cost, capacity):
    choice = search(cost, capacity)
    fits = choice.adaylar[choice.adaylar.isaretli <= (capacity or 252)]
    assert choice.bedel == (cost * fits.kacirilan + fits.yanlis_isaret).min()
    assert dz.olc(choice.model, validation) == choice.olcum
    assert choice.olcum.isaretli <= (capacity or 252)
    expected = {"ham", "kimseyi", "herkesi", "çoğaltma", "seyreltme", "ağırlık", "karar"}
    assert {name.split()[0] for name in choice.adaylar.index} == expected


def test_equal_costs_go_to_fewer_flags_and_then_to_the_earlier_candidate():
    def candidate(weight, caught, false_flags):
        counts = dz.Olcum(caught, 20 - caught, false_flags, 80 - false_flags)
        return Sonuc(Yordam("agirlik", weight), None, 0, None, counts)

    equals = [candidate(2, 12, 18), candidate(3, 10, 10), candidate(4, 10, 10)]
    assert {equal.olcum.bedel(4) for equal in equals} == {50}
    assert list(Karar(equals, 4, None).adaylar.index) == [
        "ağırlık 3,0",
        "ağırlık 4,0",
        "ağırlık 2,0",
    ]
    assert Karar(equals[::-1], 4, None).kazanan == "ağırlık 4,0"


@pytest.mark.parametrize(
    ("response", "settings", "mildest"),
    [
        ("agirlik", [1.02, 1.01], "ağırlık 1,01"),
        ("seyreltme", [4, 5], "seyreltme 5,0"),
        ("esik", [0.47, 0.48], "karar eşiği 0,48"),
    ],
)
def test_equal_candidates_stand_plainest_and_mildest_first(response, settings, mildest):
    ranges = FEW | {"agirlik": [], response: settings}
    names = list(dz.sec(toy(12, 24), toy(12, 24), kacirma_bedeli=4, aralik=ranges).adaylar.index)
    assert names[:2] == ["ham", mildest]


def test_edge_and_capacity_notes(search, train, validation):
    def notes(**options):
        choice = dz.sec(train, validation, **options) if "aralik" in options else search(**options)
        return " ".join(choice.uyarilar)

    assert "ucunda" in notes(kacirma_bedeli=10)
    assert "sığmıyor. Satırları riske göre" in notes(kacirma_bedeli=4, kapasite=26)
    assert notes(kacirma_bedeli=4, kapasite=80) == ""
    assert "ucunda" in notes(kacirma_bedeli=5, aralik=FEW | {"agirlik": [1.5, 3.1, 3.9]})


def test_the_test_set_is_read_afterwards_and_overshoot_is_told(train, validation, test):
    choice = dz.sec(train, validation, kacirma_bedeli=5, kapasite=133)
    with pytest.warns(UserWarning, match=r"135 satır işaretliyor; kapasite \(133\) aşıldı"):
        result = choice.sina(test)
    assert result.bedel["herkesi işaretlemek"] == 191
    assert not result.sigar[choice.kazanan]
    with pytest.warns(UserWarning, match="Doğrulama kümesinde sınıyorsunuz"):
        choice.sina(validation)
    with pytest.warns(UserWarning, match="Sınama kümesinde seçiyorsunuz"):
        dz.sec(train, test, kacirma_bedeli=4, aralik=FEW)


def test_choosing_on_the_test_set_never_looks_worse(table):
    gap = dz.iyimserlik(table, kacirma_bedeli=4, tekrar=3).diff(axis=1).dogrulamada_secilen
    assert gap.min() >= 0
    assert gap.max() > 0


def test_a_model_without_probabilities_has_no_threshold_candidates(train, validation):
    ranges = {"agirlik": [3], "seyreltme": []}
    choice = dz.sec(train, validation, kacirma_bedeli=4, model=RidgeClassifier(), aralik=ranges)
    assert isinstance(choice.model, RidgeClassifier)
    assert not choice.adaylar.index.str.contains("eşiği").any()


@pytest.mark.parametrize(
    "options",
    [
        {"kacirma_bedeli": 0},
        {"kapasite": -1},
        {"kapasite": 0.5},
        {"aralik": {"x": [1]}},
        {"aralik": [2]},
        {"aralik": {"esik": 30}},
    ],
)
def test_bad_facts(train, validation, options):
    with pytest.raises(ValueError, match=f"{next(iter(options))}.*olamaz"):
        dz.sec(train, validation, **{"kacirma_bedeli": 4} | options)


def test_the_rival_is_said_to_be_another_responses(train, validation):
    choice = dz.sec(train, validation, kacirma_bedeli=4, aralik=FEW | {"agirlik": [1.8, 1.9]})
    assert "Başka türden en yakın rakip (ham)" in repr(choice)


def test_a_threshold_winner_gives_risks(train, validation):
    ranges = FEW | {"agirlik": [], "esik": [0.3]}
    choice = dz.sec(train, validation, kacirma_bedeli=4, aralik=ranges)
    assert choice.kazanan == "karar eşiği 0,3"
    raw = dz.egit(train)
    np.testing.assert_array_equal(*(m.predict_proba(validation.X) for m in (choice.model, raw)))
    assert dz.listele(choice.model, validation, 4).olcum == dz.listele(raw, validation, 4).olcum


def test_a_threshold_on_a_balanced_model_is_still_inflated(train, validation):
    balanced = DecisionTreeClassifier(max_depth=2, class_weight="balanced")
    model, _ = Yordam("esik", 0.3).uygula(train, balanced)
    with pytest.raises(ValueError, match="şişkindir"):
        dz.listele(model, validation, 4)


def test_one_suspect_in_training_stops_nothing_and_is_told():
    train, validation = toy(1, 30), toy(2, 10)
    with pytest.warns(UserWarning, match="yalnız 1 azınlık satırına"):
        choice = dz.sec(train, validation, kacirma_bedeli=4)
        panel = gorsel.karar_paneli(train, validation)
    assert "yalnız 2 azınlık satırına" in choice.uyarilar[0]
    assert choice.uyarilar[0] in repr(panel)
    assert gorsel.panel(train, validation, "seyreltme").ayarlar["oran"].options[0][1] == 1
    with pytest.warns(UserWarning, match="azınlık satırına|sayılmadı"):
        assert len(dz.iyimserlik(toy(1, 30), kacirma_bedeli=4, tekrar=3)) > 0
