"""Run tarif.ipynb itself, with settings put in after its `parameters` cell, as papermill does.

This imports nothing that the notebook does not need, so it also runs where the package is absent.
"""

import contextlib
import io
import json
import re
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import matplotlib.pyplot as plt
import pandas as pd

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOK = ROOT / "notebooks" / "tarif.ipynb"
BANK = ROOT / "dengesiz" / "dosya" / "banka"
BANK_FILES = {"GECMIS": BANK / "banka_once.csv", "YENI": BANK / "banka_sonra.csv"}
LATE = ["duration", "day", "month", "contact", "campaign"]


def code_cells(notebook=NOTEBOOK):
    cells = json.loads(notebook.read_bytes())["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


def run(folder, cells=None, kernel=None, **settings):
    """The notebook's variables, with `printed`, `axes`, and `stop`: the stop's message, or None.

    `cells` are run in place of the notebook's; `kernel` is an earlier run's, to go on in.
    """
    names, printed, stop, axes = kernel or {}, io.StringIO(), None, []
    with (
        contextlib.chdir(folder),
        contextlib.redirect_stdout(printed),
        patch.object(plt, "show", lambda: axes.extend(plt.gcf().axes) or plt.close()),
    ):
        try:
            for cell in cells or code_cells():
                exec("".join(cell["source"]), names)
                if "parameters" in cell["metadata"].get("tags", []):
                    names.update(settings)
        except names.get("Dur", ()) as error:
            stop = str(error)
    return SimpleNamespace(**names, printed=printed.getvalue(), stop=stop, axes=axes, kernel=names)


def run_on(folder, past, new, **settings):
    """On two tables, saved as the bank's files are."""
    for name, table in (("past.csv", past), ("new.csv", new)):
        table.to_csv(folder / name, sep=";", index=False)
    return run(folder, **{"GECMIS": "past.csv", "YENI": "new.csv", **settings})


def dated_bank():
    return pd.read_csv(BANK / "banka_tarihli.csv", sep=";", dtype={"musteri_no": str})


def named(stop):
    """The columns that a stop names, each at the start of its line."""
    return [re.split(r":| \(", line)[0] for line in stop.splitlines()]


def run_curing(folder, past, new, **settings):
    """As `run_on`, doing what each stop says: SON_TARIH if it offers one, else GUVENILEN.

    Gives the last run, and the stops on the way or None.
    """
    stops = []
    while stop := (done := run_on(folder, past, new, **settings)).stop:
        assert stop not in stops, stop
        stops.append(stop)
        if offered := re.search(r'SON_TARIH = "(.+?)"', stop):
            settings["SON_TARIH"] = offered[1]
        else:
            assert all("GUVENILEN" in line for line in stop.splitlines()), stop
            settings["GUVENILEN"] = [*settings.get("GUVENILEN", []), *named(stop)]
    return done, "\n".join(stops) or None


def period_by_period(folder, table, period, first, settled=None, **settings):
    """Before each period from `first` on, the recipe lists a tenth of it from the earlier ones.

    An outcome whose `settled` period has not passed is blank.
    """
    label, rows = settings["ETIKET"], {}
    for today in sorted(set(period[period >= first])):
        past, new = table[period < today], table[period == today].reset_index(drop=True)
        if settled is not None:
            past = past.assign(**{label: past[label].where(settled < today)})
        cut = {"KACIRMA_BEDELI": 1e6, "KAPASITE": round(len(new) / 10)}
        done, stop = run_curing(folder, past, new.drop(columns=label), **settings, **cut)
        right = new[label] == settings["ARANAN"]
        caught, (low, high) = right[done.liste.index].sum(), done.aralik
        rows[today] = {
            "calls": len(done.liste),
            "forecast": done.beklenen,
            "low": low,
            "high": high,
            "caught": caught,
            "random": right.mean() * len(done.liste),
            "held": low <= caught <= high,
            "width": 100 * (high - low) / len(done.liste),
            "tests": len(done.sinamalar),
            "stop": stop,
        }
    return pd.DataFrame.from_dict(rows, orient="index")


def bank_by_quarter(folder):
    bank = dated_bank()
    quarter = pd.to_datetime(bank.tarih).dt.to_period("Q")
    return period_by_period(folder, bank, quarter, "2008Q3", ETIKET="y", ARANAN="yes")


def resort_by_month(folder, shared):
    resort = pd.read_csv(shared / "data" / "resort.csv")
    month, settled = (pd.to_datetime(resort[n]).dt.to_period("M") for n in ("arrival", "settled"))
    settings = {"ETIKET": "is_canceled", "ARANAN": 1, "KIMLIK": None, "TARIH": "arrival"}
    return period_by_period(
        folder, resort, month, "2015-08", settled, **settings, HARIC=["settled"]
    )


def fund_by_year(folder, shared):
    """From 2008: the past must hold two dates."""
    fund = pd.read_csv(shared / "data" / "property_fund.csv")
    settings = {"ETIKET": "several_claims", "ARANAN": 1, "KIMLIK": "PolicyNum", "TARIH": "Year"}
    return period_by_period(folder, fund, fund.Year, 2008, **settings, HARIC=[])
