"""The homework as a student solves it: from the two files and the table of columns alone."""

from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def late_column(columns):
    when = columns["ne zaman doldurulur?"]
    (name,) = when.index[when.str.contains("ziyaret raporu")]
    return name


def model(rows, leave_out, last=None):
    numbers = rows.columns.difference(["abone_no", "tarih", "bolge", "supheli", *leave_out])
    prepare = make_column_transformer(
        (StandardScaler(), list(numbers)), (OneHotEncoder(), ["bolge"])
    )
    return make_pipeline(prepare, last or LogisticRegression())


def ranked(past, new, leave_out, last=None):
    risks = model(past, leave_out, last).fit(past, past.supheli).predict_proba(new)[:, 1]
    return new.assign(risk=risks).sort_values("risk", ascending=False)


def last_months(past, leave_out, last=None):
    """Each of the last four months, ranked by a model of the months before it."""
    months = sorted(set(past.tarih))[-4:]
    return [ranked(past[past.tarih < m], past[past.tarih == m], leave_out, last) for m in months]
