"""The checks that run a student's scikit-learn: sound ways pass, and each slip gets its hint."""

import contextlib
import re
import time
from itertools import pairwise

import matplotlib.pyplot as plt
import numpy as np
import pytest
from conftest import cells, run_sources, solution

from dengesiz.alistirma import kontrol

MEASURE, REPAIR, TOMORROW = "pipeline_olc", "riskleri_onar", "yarinin_riskleri"
# A word from each of the cells that a student builds on.
SETUP = ("import pandas", "read_csv", "make_column_transformer", "train_test_split")
NOTEBOOK = {MEASURE: "07_is_hayatinda", REPAIR: "07_is_hayatinda", TOMORROW: "08_yarin"}
LOGISTIC = "linear_model.LogisticRegression(max_iter=1000)"
BOOSTING = "ensemble.HistGradientBoostingClassifier(max_depth=4, learning_rate=0.05)"
FOREST = "ensemble.RandomForestClassifier(40, min_samples_leaf=3, random_state=0)"
DENSE = ('"ignore"', '"ignore", sparse_output=False')
FOLDS = 'model_selection.cross_val_predict(model, X, y, cv=5, method="predict_proba")'
SCORE = "metrics.brier_score_loss(y, cikti[:, 1])"
NEGATIVE = 'model_selection.cross_val_score(model, X, y, scoring="neg_brier_score").mean()'
WRAPPED = "CalibratedClassifierCV(model).fit(X, y)"
DRAWING = re.compile(r"^for ad, cizilen.*", re.S | re.M)
FIT = "model.fit(X[belli], y[belli])"
KNOWN = "tarih <= bugun - pd.Timedelta(days=30)"
RISKS = "model.predict_proba(X[tarih >= bugun])[:, 1]"


def own_model(last_step):
    return FIT, f"model = pipeline.make_pipeline(hazirlik, {last_step})\n    {FIT}"


SOUND = [
    (MEASURE, (LOGISTIC, BOOSTING), DENSE),
    (MEASURE, (LOGISTIC, FOREST)),
    (MEASURE, (SCORE, f"-{NEGATIVE}")),
    (MEASURE, (SCORE, "round(((cikti[:, 1] - y) ** 2).mean(), 3)")),
    (MEASURE, ("cv=5", "cv=model_selection.KFold(3, shuffle=True, random_state=7)")),
    (MEASURE, ("SimpleImputer()", 'SimpleImputer(strategy="median", add_indicator=True)')),
    (MEASURE, ('list(X.select_dtypes("number"))', "sayilar")),
    (REPAIR, ("CV(model)", 'CV(model, method="isotonic", cv=3)')),
    (REPAIR, ("CV(model)", "CV(model, ensemble=False)")),
    (REPAIR, ("CV(model)", "CV(agirlikli)")),
    (TOMORROW, ("<=", "<")),
    (TOMORROW, (KNOWN, "(bugun - tarih).dt.days > 30")),
    (TOMORROW, (KNOWN, "tarih < bugun - pd.DateOffset(months=1)")),
    (TOMORROW, own_model(BOOSTING)),
    (TOMORROW, own_model(FOREST)),
    (TOMORROW, (RISKS, f"pd.DataFrame({RISKS})")),
    (TOMORROW, (RISKS, f"list({RISKS})")),
    (TOMORROW, (RISKS, "pd.Series(model.predict_proba(X)[:, 1])[tarih >= bugun]")),
]
SLIPS = [
    (MEASURE, "ikinci sütunudur", ("[:, 1]", "[:, 0]")),
    (MEASURE, "predict karar verir", (', method="predict_proba"', ""), ("[:, 1]", "")),
    (MEASURE, "predict karar verir", ("cikti[:, 1]", "cikti[:, 1] > 0.5")),
    (MEASURE, "eğitildiği satırlarda", (FOLDS, "model.fit(X, y).predict_proba(X)")),
    (
        MEASURE,
        "eğitildiği satırlarda",
        (FOLDS, "model.fit(X, y).predict_proba(X)"),
        (LOGISTIC, BOOSTING),
        DENSE,
    ),
    (MEASURE, "eğitilmemiş", (FOLDS, "model.predict_proba(X)")),
    (MEASURE, "SimpleImputer", ("SimpleImputer(), ", "")),
    (MEASURE, "handle_unknown", ('handle_unknown="ignore"', "")),
    (MEASURE, "dense", (LOGISTIC, BOOSTING)),
    (MEASURE, "convert string", ("make_pipeline(sutunlar, ", "make_pipeline(")),
    (MEASURE, "işaretini", (SCORE, NEGATIVE)),
    (MEASURE, "Tek bir sayı", (SCORE, "model")),
    (MEASURE, "Tek bir sayı", (SCORE, "cikti[:, 1]")),
    (MEASURE, "nan ise", (SCORE, "float('nan')")),
    (MEASURE, "inconsistent", ("cikti[:, 1]", "[0.1] * len(gecmis)")),
    (MEASURE, "hep aynı", (SCORE, "0.09")),
    (MEASURE, "Başka bir ölçü", ("brier_score_loss", "roc_auc_score")),
    (MEASURE, "bütün sütunlarıyla", ("cikti[:, 1]", "[y.mean()] * len(y)")),
    (REPAIR, "hâlâ şişkin", (WRAPPED, "model.fit(X, y)")),
    (REPAIR, "hâlâ şişkin", (WRAPPED, f"{WRAPPED} and model.fit(X, y)")),
    (REPAIR, "eğitilmemiş", (WRAPPED, "CalibratedClassifierCV(model)")),
    (REPAIR, "eğitilmemiş", (WRAPPED, "model")),
    (REPAIR, "modeli döndürün", (WRAPPED, f"{WRAPPED}.predict_proba(X)[:, 1]")),
    (REPAIR, "işleve verilen", (WRAPPED, WRAPPED.replace("X, y", "X_egitim, y_egitim"))),
    (REPAIR, "TypeError", (WRAPPED, "CalibratedClassifierCV")),
    (REPAIR, "feature names", (WRAPPED, "CalibratedClassifierCV(dengeli).fit(X[sayilar], y)")),
    (TOMORROW, "ikinci sütunudur", ("[:, 1]", "[:, 0]")),
    (TOMORROW, "predict karar verir", ("predict_proba", "predict"), ("[:, 1]", "")),
    (TOMORROW, "eğitimde görmüş", (FIT, "model.fit(X, y)")),
    (TOMORROW, "eğitimde görmüş", (KNOWN, "tarih >= bugun")),
    (TOMORROW, "eğitimde görmüş", (KNOWN, "tarih <= bugun")),
    (TOMORROW, "eğitimde görmüş", (KNOWN, f"({KNOWN}) | (tarih >= bugun)")),
    (TOMORROW, "belli olmayan", (KNOWN, "tarih < bugun")),
    (TOMORROW, "belli olmayan", (KNOWN, "tarih < bugun"), own_model(BOOSTING)),
    (TOMORROW, "dengelemeden", own_model(LOGISTIC.replace("(", '(class_weight="balanced", '))),
    (TOMORROW, "eğitilmemiş", own_model(LOGISTIC), (FIT, "")),
    (TOMORROW, "her satırı için", ("[:, 1]", "")),
    (TOMORROW, "her satırı için", (">= bugun", "> bugun")),
    (TOMORROW, "her satırı için", (RISKS, "8")),
    (TOMORROW, "her satırı için", (RISKS, "model")),
    (TOMORROW, "her satırı için", (RISKS, f"{RISKS}, X")),
    (TOMORROW, "her satırı için", (RISKS, f"{RISKS} * np.nan")),
    (TOMORROW, "her satırı için", (RISKS, "tarih[tarih >= bugun]")),
    (TOMORROW, "sırasını", (RISKS, f"sorted({RISKS})")),
]


def folded(name):
    pairs = pairwise(cells(f"{NOTEBOOK[name]}.ipynb"))
    return next(below.source for cell, below in pairs if f'kontrol("{name}"' in cell.source)


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    """Each exercise's variables as the student finds them."""
    found = {}
    with contextlib.chdir(tmp_path_factory.mktemp("bank")), plt.rc_context():
        for name, notebook in NOTEBOOK.items():
            code = [c.source for c in cells(f"{notebook}.ipynb") if c.cell_type == "code"]
            setup = [source for source in code if any(word in source for word in SETUP)]
            found[name] = run_sources(setup).names
    return found


@pytest.fixture
def check(lessons):
    def check(name, *edits):
        source = DRAWING.sub("", solution(folded(name)))
        for old, new in edits:
            assert old in source, old
            source = source.replace(old, new)
        exec(source, names := dict(lessons[name]))
        return kontrol(name, names[re.search(r"def (\w+)", source)[1]])

    return check


@pytest.mark.parametrize("name", NOTEBOOK)
def test_the_folded_solution_passes(check, name):
    assert "<summary>İpucu</summary>" in folded(name)
    assert check(name).dogru is True


@pytest.mark.slow
@pytest.mark.parametrize("way", SOUND, ids=str)
def test_another_sound_way_passes(check, way):
    feedback = check(*way)
    assert feedback.dogru is True, feedback


@pytest.mark.slow
@pytest.mark.parametrize("slip", SLIPS, ids=str)
def test_a_slip_gets_its_own_hint(check, slip):
    name, hint, *edits = slip
    feedback = check(name, *edits)
    assert (feedback.dogru, hint in feedback.ileti) == (False, True), feedback


@pytest.mark.parametrize("name", NOTEBOOK)
def test_no_return_and_no_function(name):
    assert "return" in kontrol(name, lambda *_: None).ileti
    assert kontrol(name, lambda *_: ...).dogru is None
    assert "parantezsiz" in kontrol(name, 8).ileti


def test_a_slow_fit_is_not_stopped(check, lessons, monkeypatch):
    monkeypatch.setattr("dengesiz.alistirma.gozetim.SURE", 0.01)
    monkeypatch.setitem(lessons[TOMORROW], "time", time)
    assert check(TOMORROW, (FIT, f"time.sleep(0.1)\n    {FIT}"))


def test_the_folded_drawing_shows_a_curve_under_the_diagonal_and_one_on_it(lessons):
    figure = plt.figure()
    exec(solution(folded(REPAIR)), dict(lessons[REPAIR]))
    plt.close(figure)
    gaps = {line.get_label(): np.subtract(*line.get_data()) for line in figure.axes[0].lines}
    assert gaps["ağırlıklı"].min() > 0.2
    assert abs(gaps["onarılmış"]).max() < 0.08


@pytest.mark.parametrize(
    ("typed", "right"), [(0.075, True), (0.07, True), (0.08, False), (80 / 990, False)]
)
def test_the_precision_without_the_caught_in_its_divisor_is_refused(typed, right):
    feedback = kontrol("seyrek_kesinlik", typed)
    assert (feedback.dogru, "Paydaya" in feedback.ileti) == (right, not right)


def test_a_stored_notebooks_count_is_still_checked():
    assert [count for count in range(51) if kontrol("yarini_olc", count)] == [8]
