"""Listing a new file against reading it, and a workbook with a far cell against one without."""

import contextlib
import io
import pickle
from functools import partial

import numpy as np
import openpyxl
import pandas as pd
from bench_compute import read, tables
from measure import in_a_new_process, report, side_by_side

import dengesiz as dz
from dengesiz.deney.risk import hazir_modeller
from dengesiz.dosya.ornek import BANKA


def quietly(call, *arguments, **options):
    with contextlib.redirect_stderr(io.StringIO()):
        return call(*arguments, **options)


def growth(call):
    _, before, after = in_a_new_process(call)
    return after - before


def list_with(stored, path):
    quietly(dz.listele, pickle.loads(stored), path, 5, 1000)


def new_rows(folder):
    """Both calls get the same labelled file: the bank's rows, drawn again and renumbered."""
    left_out = ["duration", "job"]  # With job's indicators, 500,000 rows pass the limit on cells.
    bank = pd.read_csv(BANKA / "banka_gecmis.csv", sep=";").drop(columns=left_out)
    past = quietly(dz.oku, BANKA / "banka_gecmis.csv", hedef="y", haric=left_out)
    models = {name: pickle.dumps(dz.egit(past, model)) for name, model in hazir_modeller().items()}
    for rows in (50_000, 500_000):
        numbers = np.char.zfill(np.arange(rows).astype(str), 7)
        frame = bank.sample(rows, replace=True, random_state=0).assign(musteri_no=numbers)
        frame.to_csv(path := folder / "new.csv", sep=";", index=False)
        calls = [partial(read, path), *(partial(list_with, m, path) for m in models.values())]
        X = past.X.sample(rows, replace=True, random_state=0)
        predicting = [partial(pickle.loads(m).predict_proba, X) for m in models.values()]
        reading, *times = side_by_side(calls + predicting, 9)
        reading_memory, *memories = map(growth, calls)
        for i, (name, memory) in enumerate(zip(models, memories, strict=True)):
            report(f"listele / oku, {rows} rows, {name}", times[i], reading)
            report("  the model's predict_proba alone", times[len(models) + i], reading)
            report("  growth of the process", memory, reading_memory, unit="MB")


def far_cells(folder):
    tables()["numbers"].head(60).to_excel(plain := folder / "plain.xlsx")
    workbook = openpyxl.load_workbook(plain)
    workbook.active["CQ1048576"] = "not"
    workbook.save(stray := folder / "stray.xlsx")
    calls = [partial(read, stray), partial(read, plain)]
    report("oku with a cell at CQ1048576 / without", *side_by_side(calls, 7))
    report("  peak of the process", *(in_a_new_process(call)[2] for call in calls), unit="MB")
