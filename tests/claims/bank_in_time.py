"""The bank's list and its rivals. Written apart from 08, for its claims and the benchmark."""

from functools import cache

import numpy as np
import pandas as pd
from claims.trials import LATE
from sklearn.compose import make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from dengesiz.dosya.ornek import BANKA

ROWS = pd.read_csv(BANKA / "banka_tarihli.csv", sep=";", parse_dates=["tarih"])
Y = ROWS.y == "yes"
QUARTER = ROWS.tarih.dt.to_period("Q")
IN_USE = QUARTER.min() < QUARTER
CALLS = round(IN_USE.sum() / 10)
AT_RANDOM = CALLS * Y[IN_USE].mean()
SAID_YES = ROWS.poutcome[IN_USE] == "success"
HONEST = tuple(ROWS.columns.drop(["y", "musteri_no", "tarih", *LATE]))
FOUR = ("age", "balance", "housing", "poutcome")
MODELS = {
    "logistic": LogisticRegression(max_iter=1000),
    "boosting": HistGradientBoostingClassifier(
        max_depth=4, learning_rate=0.05, early_stopping=False
    ),
}


def model_for(name, X):
    columns = make_column_transformer(
        (StandardScaler(), list(X.select_dtypes("number"))),
        remainder=OneHotEncoder(handle_unknown="ignore", sparse_output=False),
    )
    return make_pipeline(columns, MODELS[name])


@cache
def shuffled(name, seed, columns=HONEST):
    X, folds = ROWS[list(columns)], StratifiedKFold(5, shuffle=True, random_state=seed)
    risk = cross_val_predict(model_for(name, X), X, Y, cv=folds, method="predict_proba")
    return pd.Series(risk[:, 1])[IN_USE]


@cache
def forward(name, columns=HONEST):
    """Each quarter's risks, from a model that knows only the quarters before it."""
    X = ROWS[list(columns)]
    model = model_for(name, X)
    risk = pd.Series(np.nan, X.index)
    for today, rows in X[IN_USE].groupby(QUARTER):
        past = today > QUARTER
        risk[rows.index] = model.fit(X[past], Y[past]).predict_proba(rows)[:, 1]
    return risk[IN_USE]


def pooled(risk):
    return Y[risk.nlargest(CALLS).index].sum()


def by_quarter(risk):
    quarters = risk.groupby(QUARTER[risk.index].to_numpy())
    return sum(Y[part.nlargest(round(len(part) / 10)).index].sum() for _, part in quarters)


def in_fifty(risk, quarter="2009Q2"):
    return Y[risk[quarter == QUARTER].nlargest(50).index].sum()


def simple_rule(seed):
    """Those who said yes in the last campaign first, then at random."""
    return SAID_YES + np.random.default_rng(seed).random(len(SAID_YES))


def cost(called):
    """Of calling those marked True, where a miss costs five."""
    return (5 * (Y[IN_USE] & ~called) + (~Y[IN_USE] & called)).sum()


def redrawn(risk, draws=1000):
    """The list and its rivals, drawing each quarter's customers again with replacement."""
    rows, quarters = [], risk.groupby(QUARTER)
    for seed in range(draws):
        sample = quarters.sample(frac=1, replace=True, random_state=seed)
        rule = SAID_YES[sample.index] + np.random.default_rng(seed).random(len(sample))
        rows.append((by_quarter(sample), by_quarter(rule), CALLS * Y[sample.index].mean()))
    return pd.DataFrame(rows, columns=["came", "rule", "at_random"])
