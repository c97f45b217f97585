"""The checks that run a student's scikit-learn: sound ways pass, and each slip gets its hint."""

import contextlib
import re
import time

import matplotlib.pyplot as plt
import numpy as np
import pytest
from conftest import cells, run_sources, solution

from dengesiz.alistirma import kontrol

MEASURE, REPAIR, TOMORROW = "pipeline_olc", "riskleri_onar", "yarinin_riskleri"
# A word from each of the cells that a student builds on.
SETUP = ("import pandas", "read_csv", "make_column_transformer", "train_test_split")
IMPORTS = "from sklearn import base, calibration, frozen, naive_bayes, neighbors, tree, utils"
NOTEBOOK = {MEASURE: "07_is_hayatinda", REPAIR: "07_is_hayatinda", TOMORROW: "08_yarin"}
LOGISTIC = "linear_model.LogisticRegression(max_iter=1000)"
BOOSTING = "ensemble.HistGradientBoostingClassifier(max_depth=4, learning_rate=0.05)"
FOREST = "ensemble.RandomForestClassifier(40, min_samples_leaf=3, random_state=0)"
WEIGHTED = 'linear_model.LogisticRegression(class_weight="balanced")'
UNSEEDED = "np.random.default_rng().integers(10**9)"
ENCODER = 'preprocessing.OneHotEncoder(handle_unknown="ignore")'
ORDINAL = 'preprocessing.OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)'
RESAMPLED = "X, y = {}Sampler().fit_resample(X, y)"
ACCURACY = "model_selection.cross_val_score(model, X, y, cv=4).mean()"
FOLDS = 'model_selection.cross_val_predict(model, X, y, cv=5, method="predict_proba")'
SCORE = "metrics.brier_score_loss(y, cikti[:, 1])"
NEGATIVE = 'model_selection.cross_val_score(model, X, y, scoring="neg_brier_score").mean()'
BY_SCORER = [(FOLDS, "None"), (SCORE, f"-{NEGATIVE}")]
WRAPPED = "CalibratedClassifierCV(model).fit(X, y)"
DRAWING = re.compile(r"^for ad, cizilen.*", re.S | re.M)
FIT = "model.fit(X[belli], y[belli])"
KNOWN = "tarih <= bugun - pd.Timedelta(days=30)"
RISKS = "model.predict_proba(X[tarih >= bugun])[:, 1]"


def own_model(last_step):
    return FIT, f"model = pipeline.make_pipeline(hazirlik, {last_step})\n    {FIT}"


def first(line, before):
    return before, f"{line}\n    {before}"


# Models for the first exercise. Each is measured honestly, and again on its own training rows.
STYLES = {
    "the solution's": [],
    "numbers only": [(ENCODER, '"drop"')],
    "C=0.1": [("max_iter=1000", "C=0.1")],
    "numbers only, C=0.01": [(ENCODER, '"drop"'), ("max_iter=1000", "C=0.01")],
    "ordinal": [(ENCODER, ORDINAL)],
    "rare values merged": [('"ignore"', '"infrequent_if_exist", min_frequency=5')],
    "target-encoded inside": [(ENCODER, "preprocessing.TargetEncoder()")],
    "weighted": [("max_iter=1000", 'class_weight="balanced"')],
    "SMOTE inside": [(LOGISTIC, f"over_sampling.SMOTE(), {LOGISTIC}")],
    "undersampled inside": [(LOGISTIC, f"under_sampling.RandomUnderSampler(), {LOGISTIC}")],
    "boosting": [(LOGISTIC, BOOSTING)],
    "forest": [(LOGISTIC, FOREST)],
    "small tree": [(LOGISTIC, "tree.DecisionTreeClassifier(max_depth=2, min_samples_leaf=20)")],
    "neighbours": [(LOGISTIC, "neighbors.KNeighborsClassifier(7)")],
}
ON_TRAINING_ROWS = (FOLDS, "model.fit(X, y).predict_proba(X)")
SPLIT = "X1, X2, y1, y2 = model_selection.train_test_split(X, y, random_state=3)"
HELD_OUT = [first(SPLIT, "cikti ="), (FOLDS, "model.fit(X1, y1).predict_proba(X2)")]
HELD_OUT += [("loss(y,", "loss(y2,")]
DECISIONS = [(', method="predict_proba"', ""), ("[:, 1]", "")]
ENCODED_OUTSIDE = 'X = X.assign(job=y.groupby(X["job"]).transform("mean"))'
FROZEN = "CalibratedClassifierCV(frozen.FrozenEstimator(model.fit(X1, y1))).fit(X2, y2)"
WEIGHTS = 'utils.compute_sample_weight("balanced", y)'
SOUND = [
    *((MEASURE, *edits) for edits in STYLES.values()),
    (MEASURE, (LOGISTIC, "naive_bayes.GaussianNB()")),
    (MEASURE, *HELD_OUT),
    (MEASURE, *HELD_OUT, *STYLES["numbers only, C=0.01"]),
    (MEASURE, (SCORE, f"-{NEGATIVE}")),
    (MEASURE, (SCORE, "round(((cikti[:, 1] - y) ** 2).mean(), 2)")),
    (MEASURE, ("cv=5", "cv=model_selection.KFold(3, shuffle=True)")),
    (MEASURE, ("cv=5", "cv=model_selection.StratifiedKFold(10)")),
    (MEASURE, ("SimpleImputer()", 'SimpleImputer(strategy="median", add_indicator=True)')),
    (MEASURE, ('list(X.select_dtypes("number"))', "sayilar")),
    (MEASURE, first("X = pd.get_dummies(X, dtype=float)", "doldur =")),
    (REPAIR, ("CV(model)", 'CV(model, method="isotonic", cv=3)')),
    (REPAIR, ("CV(model)", "CV(model, ensemble=False)")),
    (REPAIR, ("CV(model)", "CV(agirlikli)")),
    (REPAIR, ("CV(model)", "CV(base.clone(model), cv=10)")),
    (REPAIR, ("CV(model)", "CV(model.fit(X, y), cv=model_selection.KFold(4, shuffle=True))")),
    (REPAIR, first(SPLIT, "return"), (WRAPPED, FROZEN)),
    (REPAIR, first(SPLIT, "return"), (".fit(X, y)", ".fit(X1, y1)")),
    (REPAIR, (WRAPPED, "pipeline.make_pipeline(CalibratedClassifierCV(model)).fit(X, y)")),
    (REPAIR, ("CV(model)", f"CV(pipeline.make_pipeline(hazirlik, {FOREST}))")),
    (REPAIR, (".fit(X, y)", ".fit(X, y.astype(int).to_numpy())")),
    (TOMORROW, ("<=", "<")),
    (TOMORROW, (KNOWN, "(bugun - tarih).dt.days > 30")),
    (TOMORROW, (KNOWN, "tarih < bugun - pd.DateOffset(months=1)")),
    (TOMORROW, (KNOWN, "(bugun - tarih).dt.days.between(30, 210)")),
    (TOMORROW, own_model(BOOSTING)),
    (TOMORROW, own_model("ensemble.RandomForestClassifier(30)")),
    (TOMORROW, own_model(FOREST.replace("random_state=0", f"random_state={UNSEEDED}"))),
    (TOMORROW, first("belli &= np.random.default_rng().random(len(X)) < 0.8", FIT)),
    (TOMORROW, own_model("tree.DecisionTreeClassifier(max_depth=1)")),
    (TOMORROW, own_model(f"calibration.CalibratedClassifierCV({WEIGHTED})")),
    (TOMORROW, first('X = X.select_dtypes("number")', FIT), (FIT, f"model = {LOGISTIC}; {FIT}")),
    (TOMORROW, first("X = X.assign(job=X.job.map(y[belli].groupby(X.job).mean()))", FIT)),
    (TOMORROW, (RISKS, f"pd.DataFrame({RISKS}.round(2))")),
    (TOMORROW, (RISKS, f"list({RISKS})")),
    (TOMORROW, (RISKS, "pd.Series(model.predict_proba(X)[:, 1])[tarih >= bugun]")),
]
SEEN, FUTURE, WAITING = "etiketlerini görmüş", "sonrasının etiketlerine", "belli olmayan"
SLIPS = [
    *((MEASURE, SEEN, ON_TRAINING_ROWS, *edits) for edits in STYLES.values()),
    (MEASURE, SEEN, *HELD_OUT, ("fit(X1, y1)", "fit(X, y)")),
    (MEASURE, SEEN, *HELD_OUT, ("fit(X1, y1)", "fit(X, y)"), *STYLES["numbers only"]),
    (MEASURE, SEEN, ON_TRAINING_ROWS, (SCORE, f"round({SCORE}, 2)"), *STYLES["numbers only"]),
    (MEASURE, SEEN, first(ENCODED_OUTSIDE, "doldur =")),
    (MEASURE, "dengelenmiş", first(RESAMPLED.format("over_sampling.RandomOver"), "doldur =")),
    (MEASURE, "dengelenmiş", first(RESAMPLED.format("under_sampling.RandomUnder"), "doldur =")),
    (
        MEASURE,
        "dengelenmiş",
        first(RESAMPLED.format("over_sampling.RandomOver"), "doldur ="),
        (LOGISTIC, FOREST),
    ),
    (MEASURE, "ikinci sütunudur", ("[:, 1]", "[:, 0]")),
    (MEASURE, "ikinci sütunudur", ("[:, 1]", "[:, 0]"), *STYLES["neighbours"]),
    (MEASURE, "predict karar verir", *DECISIONS),
    (MEASURE, "predict karar verir", (SCORE, f"round({SCORE}, 3)"), *DECISIONS),
    (MEASURE, "predict karar verir", (SCORE, f"1 - {ACCURACY}")),
    (MEASURE, "predict karar verir", ("cikti[:, 1]", "cikti[:, 1] > 0.2")),
    (MEASURE, "başka bir ölçü", ("brier_score_loss", "roc_auc_score")),
    (MEASURE, "başka bir ölçü", ("brier_score_loss", "log_loss")),
    (MEASURE, "başka bir ölçü", ("brier_score_loss", "mean_absolute_error")),
    (MEASURE, "eğitilmemiş", (FOLDS, "model.predict_proba(X)")),
    (MEASURE, "SimpleImputer", ("SimpleImputer(), ", "")),
    (MEASURE, "SimpleImputer", ("SimpleImputer(), ", ""), *BY_SCORER),
    (MEASURE, "handle_unknown", ('handle_unknown="ignore"', "")),
    (MEASURE, "handle_unknown", ('handle_unknown="ignore"', ""), *BY_SCORER),
    (MEASURE, "handle_unknown", (ENCODER, "preprocessing.OrdinalEncoder()")),
    (MEASURE, "convert string", ("make_pipeline(sutunlar, ", "make_pipeline(")),
    (MEASURE, "convert string", ("make_pipeline(sutunlar, ", "make_pipeline("), *BY_SCORER),
    (MEASURE, "işaretini", (SCORE, NEGATIVE)),
    (MEASURE, "Tek bir sayı", (SCORE, "model")),
    (MEASURE, "Tek bir sayı", (SCORE, "cikti[:, 1]")),
    (MEASURE, "Tek bir sayı", (SCORE, "float('nan')")),
    (MEASURE, "inconsistent", ("cikti[:, 1]", "[0.1] * len(gecmis)")),
    (MEASURE, "o X ile y'yi", (SCORE, "0.09")),
    (MEASURE, "bütün sütunlarıyla", ("cikti[:, 1]", "[y.mean()] * len(y)")),
    (REPAIR, "içindeki model değil", (WRAPPED, "model.fit(X, y)")),
    (REPAIR, "içindeki model değil", (WRAPPED, f"{WRAPPED} and model")),
    (REPAIR, "dengelemeden", (".fit(X, y)", f".fit(X, y, sample_weight={WEIGHTS})")),
    (REPAIR, "dengelemeden", first(RESAMPLED.format("under_sampling.RandomUnder"), "return")),
    (REPAIR, "kendisinde çağrılmalı", (WRAPPED, "CalibratedClassifierCV(model)")),
    (REPAIR, "kendisinde çağrılmalı", (WRAPPED, "CalibratedClassifierCV(model.fit(X, y))")),
    (REPAIR, "kendisini döndürün", (WRAPPED, f"{WRAPPED}.predict_proba(X)[:, 1]")),
    (REPAIR, "işleve verilen", (WRAPPED, WRAPPED.replace("X, y", "X_egitim, y_egitim"))),
    (REPAIR, "tümünü", (".fit(X, y)", ".fit(X[:80], y[:80])")),
    (REPAIR, "TypeError", (WRAPPED, "CalibratedClassifierCV")),
    (REPAIR, "feature names", (WRAPPED, "CalibratedClassifierCV(dengeli).fit(X[sayilar], y)")),
    (TOMORROW, "ikinci sütunudur", ("[:, 1]", "[:, 0]")),
    (TOMORROW, "predict karar verir", ("predict_proba", "predict"), ("[:, 1]", "")),
    (TOMORROW, FUTURE, (FIT, "model.fit(X, y)")),
    (TOMORROW, FUTURE, (KNOWN, "tarih >= bugun")),
    (TOMORROW, FUTURE, (KNOWN, "tarih <= bugun")),
    (TOMORROW, FUTURE, ("bugun - pd", "bugun + pd")),
    (TOMORROW, FUTURE, (KNOWN, "(tarih - bugun).dt.days.abs() >= 30")),
    (TOMORROW, FUTURE, (KNOWN, f"({KNOWN}) | (tarih > bugun + pd.Timedelta(days=365))")),
    (TOMORROW, FUTURE, ("<= bugun", "<= tarih.max()")),
    (TOMORROW, FUTURE, first(ENCODED_OUTSIDE, FIT)),
    (
        TOMORROW,
        FUTURE,
        first(ENCODED_OUTSIDE, FIT),
        own_model("ensemble.RandomForestClassifier(9)"),
    ),
    (TOMORROW, FUTURE, (RISKS, f"{RISKS} * y.mean() / (y.mean() + 0.01)")),
    (TOMORROW, WAITING, (KNOWN, "tarih < bugun")),
    (TOMORROW, WAITING, (KNOWN, "tarih < bugun"), own_model(BOOSTING)),
    (TOMORROW, WAITING, ("days=30", "days=28")),
    (TOMORROW, WAITING, (FIT, "model.fit(X[tarih < bugun], (y & belli)[tarih < bugun])")),
    (TOMORROW, "dengelemeden", own_model(WEIGHTED)),
    (TOMORROW, "eğitilmemiş", own_model(LOGISTIC), (FIT, "")),
    (TOMORROW, "her satırı için", ("[:, 1]", "")),
    (TOMORROW, "her satırı için", (">= bugun", "> bugun")),
    (TOMORROW, "her satırı için", (RISKS, "8")),
    (TOMORROW, "her satırı için", (RISKS, "model")),
    (TOMORROW, "her satırı için", (RISKS, f"{RISKS}, X")),
    (TOMORROW, "her satırı için", (RISKS, f"{RISKS} * np.nan")),
    (TOMORROW, "0 ile 1 arasında", (RISKS, f"100 * {RISKS}")),
    (TOMORROW, "her satırı için", (RISKS, "tarih[tarih >= bugun]")),
    (TOMORROW, "sırasını", (RISKS, f"sorted({RISKS})")),
]


def folded(name):
    sources = [cell.source for cell in cells(f"{NOTEBOOK[name]}.ipynb")]
    place = next(i for i, source in enumerate(sources) if f'kontrol("{name}"' in source)
    return next(source for source in sources[place:] if "<summary>Çözüm" in source)


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    """Each exercise's variables as the student finds them."""
    found = {}
    with contextlib.chdir(tmp_path_factory.mktemp("bank")), plt.rc_context():
        for name, notebook in NOTEBOOK.items():
            code = [c.source for c in cells(f"{notebook}.ipynb") if c.cell_type == "code"]
            setup = [source for source in code if any(word in source for word in SETUP)]
            found[name] = run_sources([*setup, IMPORTS]).names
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
def test_a_slip_gets_its_own_hint(check, slip, recwarn):
    name, hint, *edits = slip
    feedback = check(name, *edits)
    assert (feedback.dogru, hint in feedback.ileti) == (False, True), feedback
    assert len(feedback.ileti) < 500 and not recwarn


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


def test_a_check_prints_once_and_leaves_the_notebooks_random_numbers_alone(check, capsys):
    np.random.seed(5)
    assert check(TOMORROW, first("print('eğitiyorum')", FIT))
    assert capsys.readouterr().out == "eğitiyorum\n"
    assert np.random.random() == np.random.RandomState(5).random()
