"""Run with a release's package on the path: pickles its models beside what they predict."""

import pickle
import sys
from pathlib import Path

import pandas as pd
from sklearn.calibration import CalibratedClassifierCV
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import dengesiz as dz

assert Path(dz.__file__).is_relative_to(Path.cwd()), "this must be the release's package"
train, validation, test = dz.bol(dz.aboneler())
weighted = dz.agirlikla(train, 3.5)
gaps = train.X.assign(hane=train.X.hane.mask(train.y == 1))
piped = make_pipeline(StandardScaler(), dz.AgirlikliAgac(3))
models = {
    "tree": dz.egit(train),
    "weighted tree": dz.egit(weighted),
    "one leaf": dz.egit(train, dz.AgirlikliAgac(0)),
    "tree that asks for gaps": dz.egit(dz.Kume(gaps, train.y)),
    "baseline": dz.taban(train),
    "pipeline": dz.egit(weighted, make_pipeline(StandardScaler(), LogisticRegression())),
    "search": dz.egit(weighted, GridSearchCV(piped, {"agirlikliagac__derinlik": [2, 3]}, cv=2)),
}
if hasattr(dz, "risk_modeli"):
    from dengesiz.deney.risk import hazir_modeller

    models["calibrated"] = dz.egit(weighted, CalibratedClassifierCV(piped, cv=2))
    for name, model in hazir_modeller().items():
        models[name] = dz.risk_modeli(train, validation, {name: model})


def dated(rows):
    """Half of the suspects lack a date, and the others' are early."""
    days = pd.to_timedelta(rows.X.index % 400 + 200 * (1 - rows.y), unit="D")
    days = days.where((rows.X.index % 2 == 0) | ((rows.y == 0) & (rows.X.index % 9 > 0)))
    return dz.Kume(rows.X.assign(gun=pd.Timestamp("2025-01-01") + days), rows.y)


models["tree with missing dates"] = dz.egit(dated(train))

stored = {}
for name, model in models.items():
    rows = dated(test) if "dates" in name else test
    stored[name] = {
        "pickle": pickle.dumps(model),
        "rows": (rows.X, rows.y),
        "risks": model.predict_proba(rows.X).tolist(),
        "counts": vars(dz.olc(model, rows)),
        "rules": model.kurallar() if isinstance(model, dz.AgirlikliAgac) else None,
        "scores": pd.DataFrame(getattr(model, "adaylar_", {})).to_dict(),
    }
Path(sys.argv[1]).write_bytes(pickle.dumps(stored))
