"""What the homework and the guide's marking scheme say of every student, tried on a class."""

import contextlib
import io
import re
import tempfile
from functools import cache

import numpy as np
import pandas as pd
import pytest
from conftest import ROOT
from homework import last_months, late_column, model, ranked
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

import dengesiz as dz
from dengesiz.alistirma import Gorev, Odev
from dengesiz.alistirma.gorev_verisi import OLCUMLER

pytestmark = pytest.mark.slow
CLASS = [f"0231104{i:03}" for i in range(40)]  # the generator was tuned on other numbers


def caught(months, first=0, last=100):
    return np.mean([month.supheli.iloc[first:last].sum() for month in months])


def student(number):
    job = Gorev(number)
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        past, new = map(pd.read_csv, job.dosyalari_yaz())

    def outcome(leave_out, last=None):
        return job.teslim(ranked(past, new, leave_out, last).head(100), 50).iloc[:, 0]

    def told(leave_out, forecast):
        with contextlib.redirect_stdout(io.StringIO()) as said:
            job.teslim(ranked(past, new, leave_out).head(100), forecast)
        return "şansla açıklanamayacak" in said.getvalue()

    late = [late_column(job.sutunlar())]
    months, sound = last_months(past, late), outcome(late)
    leaky_forecast = caught(last_months(past, []))
    weighted = last_months(past, late, LogisticRegression(class_weight="balanced"))
    folds = KFold(5, shuffle=True, random_state=0)
    risks = cross_val_predict(
        model(past, late), past, past.supheli, cv=folds, method="predict_proba"
    )
    boosting = HistGradientBoostingClassifier(max_depth=3, max_iter=40, early_stopping=False)
    return {
        "late": late[0],
        "sound": sound["listeniz"],
        "random": sound["rastgele seçim"],
        "ideal": sound["ideal liste"],
        "leaky": outcome([])["listeniz"],
        "cautious": outcome(OLCUMLER)["listeniz"],
        "sound_boosting": outcome(late, boosting)["listeniz"],
        "leaky_boosting": outcome([], boosting)["listeniz"],
        "forecast": caught(months),
        "leaky_forecast": leaky_forecast,
        "sound_told": told(late, caught(months)),
        "one_month_told": told(late, caught(months[-1:])),
        "leaky_told": told([], leaky_forecast),
        "shuffled_forecast": past.supheli.iloc[np.argsort(-risks[:, 1])[:1000]].mean() * 100,
        "risks": np.mean([month.risk.head(100).sum() for month in months]),
        "weighted": caught(weighted),
        "weighted_risks": np.mean([month.risk.head(100).sum() for month in weighted]),
        "second_hundred": caught(months, 100, 200),
    }


@cache
def students():
    return pd.DataFrame(map(student, CLASS))


@pytest.mark.parametrize("kind", ["", "_boosting"])
def test_a_sound_solution_clearly_beats_the_leaky_one_for_19_in_20(kind):
    assert (students()[f"sound{kind}"] >= students()[f"leaky{kind}"] + 10).mean() >= 0.95


def test_the_leak_promises_more_than_the_sound_model_for_everyone():
    assert (students().leaky_forecast > students().forecast + 10).all()


def test_every_leaky_student_and_no_sound_one_is_told_that_the_gap_is_not_luck():
    assert students().leaky_told.all()
    assert not students().sound_told.any()
    assert students().one_month_told.mean() <= 0.05


def test_each_measurement_is_the_late_one_for_somebody():
    assert set(students().late) == set(OLCUMLER)
    assert students().late.value_counts(normalize=True).max() < 0.4


def test_the_guides_typical_counts():
    guide = (ROOT / "docs" / "egitmen_kilavuzu.md").read_text(encoding="utf-8")
    table = guide.partition("| çözüm | tahmin | yakalanan |")[2].partition("\n\n")[0]
    names = "forecast sound shuffled_forecast sound leaky_forecast leaky cautious ideal random"
    written = list(map(int, re.findall(r"\d+", table)))
    assert written == pytest.approx(students()[names.split()].mean().tolist(), abs=0.7)


def test_a_forecast_in_time_order_is_off_by_luck_alone():
    misses = students().forecast - students().sound
    assert abs(misses.mean()) < 2.5 * misses.sem()
    assert 4 < misses.std() < 7
    assert 0.85 <= (misses.abs() <= 10).mean() < 1


def test_the_ideal_list_can_be_beaten_in_one_month_but_not_on_average():
    assert (students().sound > students().ideal).any()
    assert students().sound.mean() < students().ideal.mean()


def test_weights_leave_the_catch_and_inflate_risks_that_were_already_too_high():
    assert (students().weighted - students().forecast).abs().max() < 3
    assert (students().weighted_risks > students().risks + 15).all()
    assert (students().risks > students().forecast + 5).all()


def test_whether_a_second_hundred_visits_pay_differs_between_students():
    assert 0.2 < (students().second_hundred > 100 / 6).mean() < 0.8


def test_in_the_appendix_a_far_too_low_threshold_gives_the_keys_row_where_capacity_cuts():
    appendix = Odev(dz.aboneler(), CLASS[0])
    name = "lojistik regresyon"
    assert appendix.kesenler()[name] == "kapasite"
    table = appendix.sina(name, 0.01, "neden")
    assert table.loc["sizin kararınız"].equals(table.loc[name])
