"""The tree and the reader against scikit-learn and pandas."""

import contextlib
import io
from functools import partial

import numpy as np
import pandas as pd
from measure import in_a_new_process, peak, report, side_by_side
from sklearn.tree import DecisionTreeClassifier

import dengesiz as dz


def trees(_):
    for candidates, rounds in ((1400, 201), (14_000, 41), (140_000, 11)):
        train = dz.agirlikla(dz.bol(dz.aboneler(aday=candidates))[0], 3.5)
        arrays = train.X.to_numpy(float), train.y.to_numpy(), train.agirlik.to_numpy()
        models = dz.AgirlikliAgac(), DecisionTreeClassifier(max_depth=6, min_samples_leaf=2)
        fits = [partial(model.fit, *arrays) for model in models]
        note = f"peak {peak(fits[0]) / len(train):.0f} B/row"
        report(f"tree fit / scikit-learn, {len(train)} rows", *side_by_side(fits, rounds), note)


def tables():
    table = dz.aboneler(aday=112_000)
    numbers = table.X.assign(y=table.y.map({0: "Hayır", 1: "Evet"}))
    regions = numbers.filter(like="b_")
    mixed = numbers.drop(columns=list(regions)).assign(
        bolge=regions.idxmax(axis=1), ad=np.char.add("Abone, ", numbers.index.to_numpy(str))
    )
    return {"numbers": numbers, "quoted text": mixed}


def read(path):
    with contextlib.redirect_stderr(io.StringIO()):
        dz.oku(path, hedef="y")


def read_with_openpyxl(path):
    pd.read_excel(path, engine="openpyxl")


def reader(folder):
    for kind, frame in tables().items():
        for rows in (10_000, 100_000):
            frame.head(rows).to_csv(path := folder / "table.csv")
            calls = [partial(read, path), partial(pd.read_csv, path)]
            note = f"peak {peak(calls[0]) / rows:.0f} B/row"
            report(f"oku / read_csv, {kind}, {rows} rows", *side_by_side(calls, 21), note)


def workbooks(folder):
    frame = tables()["numbers"]
    for rows, rounds in ((10_000, 7), (100_000, 3)):
        frame.head(rows).to_excel(path := folder / "table.xlsx")
        calls = [partial(read, path), partial(read_with_openpyxl, path)]
        report(f"oku / read_excel, {rows} rows", *side_by_side(calls, rounds))
        grown = [after - before for _, before, after in map(in_a_new_process, calls)]
        report("  growth of the process", *grown, unit="MB")
