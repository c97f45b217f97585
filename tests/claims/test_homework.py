"""What the homework and its rubric say of every student, tried on a class of twenty."""

from copy import copy
from functools import cache

import numpy as np
import pandas as pd
import pytest
from claims.trials import LOGISTIC, fresh, subscribers

import dengesiz as dz
from dengesiz.alistirma import Odev
from dengesiz.alistirma.odev import ADAY, KACIRMA_BEDELI, KAPASITE_PAYI, SUPHELI_PAYI
from dengesiz.deney.risk import hazir_modeller
from dengesiz.deney.yayilim import bolmeler

pytestmark = pytest.mark.slow


@cache
def students():
    rows = dz.aboneler(aday=ADAY, supheli_payi=SUPHELI_PAYI)
    return [Odev(rows, f"0202100{i:02}") for i in range(20)]


@cache
def choices():
    """Each student's best model on validation, by Brier score and by cost."""
    tables = [student.dogrulama_tablosu() for student in students()]
    return [(table.risk_hatasi.idxmin(), table.bedel.idxmin()) for table in tables]


def cost(model, people):
    return dz.listele(model, people, KACIRMA_BEDELI, int(KAPASITE_PAYI * len(people))).bedel


def test_suspects_are_rarer_than_in_the_lesson():
    assert all(s.dogrulama.y.mean() < subscribers().y.mean() / 2 for s in students())


def test_friends_get_different_figures():
    assert len({repr(student.dogrulama_tablosu()) for student in students()}) == len(students())


def test_brier_score_and_cost_often_pick_different_models():
    assert 0.15 <= np.mean([by_score != by_cost for by_score, by_cost in choices()]) <= 0.5


def test_either_way_of_choosing_does_about_as_well_on_fresh_people():
    """Among the students for whom the two ways disagree: the others could only add agreement."""
    pairs = [pair for pair in zip(students(), choices(), strict=True) if len(set(pair[1])) == 2]
    costs = [[cost(s.model(name), fresh(SUPHELI_PAYI)) for name in names] for s, names in pairs]
    by_score, by_cost = np.mean(costs, axis=0)
    assert by_cost == pytest.approx(by_score, rel=0.03)


def test_a_model_can_beat_the_ceiling_on_one_set_but_not_on_average():
    ceiling = cost(dz.gercek_risk(people := fresh(SUPHELI_PAYI)), people)
    assert np.mean([cost(student.model(LOGISTIC), people) for student in students()]) > ceiling
    sets = [(student.model(LOGISTIC), student.dogrulama) for student in students()]
    assert any(cost(model, rows) < cost(dz.gercek_risk(rows), rows) for model, rows in sets)


def test_where_capacity_cuts_a_far_too_low_threshold_gives_the_keys_row():
    cuts = [(student, *cut) for student in students() for cut in student.kesenler().items()]
    full = [(student, name) for student, name, cut in cuts if cut == "kapasite"]
    assert len(full) >= 5
    for student, name in full:
        table = copy(student).sina(name, 0.01, "neden")
        assert table.loc["sizin kararınız"].equals(table.loc[name])


def test_the_same_decision_scores_differently_by_luck_alone():
    on_test = pd.Series([student.sinama_tablosu().bedel[LOGISTIC] for student in students()])
    on_fresh = pd.Series([cost(s.model(LOGISTIC), fresh(SUPHELI_PAYI)) for s in students()])
    assert on_test.std() / on_test.mean() > 4 * on_fresh.std() / on_fresh.mean()


def test_splitting_again_does_not_show_the_tables_own_luck():
    """Tables from one world differ by more than their ten splits, each with its own fit, show."""

    def ten_splits(seed):
        rows, model = dz.aboneler(seed, ADAY, supheli_payi=SUPHELI_PAYI), hazir_modeller()[LOGISTIC]
        return [cost(dz.egit(train, model), test) for _, train, _, test in bolmeler(rows, 10)]

    costs = np.array([ten_splits(10**6 * i) for i in range(1, 21)])
    assert costs.mean(axis=1).std(ddof=1) > 1.5 * costs.std(axis=1, ddof=1).mean() / np.sqrt(10)
