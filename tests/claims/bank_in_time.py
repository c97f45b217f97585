"""The bank's list, made in three ways. Written apart from 08, for its claims and the benchmark."""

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
LOT = CALLS * Y[IN_USE].mean()
MODELS = {
    "logistic": LogisticRegression(max_iter=1000),
    "boosting": HistGradientBoostingClassifier(max_depth=4, learning_rate=0.05),
}


def model_and_rows(name, kept):
    X = ROWS.drop(columns=["y", "musteri_no", "tarih", *set(LATE) - set(kept)])
    columns = make_column_transformer(
        (StandardScaler(), list(X.select_dtypes("number"))),
        remainder=OneHotEncoder(handle_unknown="ignore", sparse_output=False),
    )
    return make_pipeline(columns, MODELS[name]), X


@cache
def shuffled(name, seed, *kept):
    """Risks from shuffled folds; `kept` are late columns to leave in."""
    folds = StratifiedKFold(5, shuffle=True, random_state=seed)
    risk = cross_val_predict(*model_and_rows(name, kept), Y, cv=folds, method="predict_proba")
    return pd.Series(risk[:, 1])[IN_USE]


@cache
def forward(name, *kept):
    """Each quarter's risks, from a model that knows only the quarters before it."""
    model, X = model_and_rows(name, kept)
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


def redrawn(risk, draws=1000):
    """The list's and the lot's counts, drawing each quarter's customers again with replacement."""
    quarters = risk.groupby(QUARTER)
    samples = (quarters.sample(frac=1, replace=True, random_state=seed) for seed in range(draws))
    rows = [(by_quarter(sample), CALLS * Y[sample.index].mean()) for sample in samples]
    return pd.DataFrame(rows, columns=["came", "lot"])
