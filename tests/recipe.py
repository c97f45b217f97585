"""Run tarif.ipynb itself, with settings put in after its `parameters` cell, as papermill does.

This imports nothing that the notebook does not need, so it also runs where the package is absent.
"""

import contextlib
import io
import json
import re
import sys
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

    A finished run also gives the variables inside `tarif()`. `cells` are run in place of the
    notebook's; `kernel` is an earlier run's, to go on in.
    """
    names, printed, stop, axes, inside = kernel or {}, io.StringIO(), None, [], {}

    def show():
        inside.update(sys._getframe(2).f_locals)  # show <- ciz <- tarif
        axes.extend(plt.gcf().axes)
        plt.close()

    with (
        contextlib.chdir(folder),
        contextlib.redirect_stdout(printed),
        patch.object(plt, "show", show),
    ):
        try:
            for cell in cells or code_cells():
                exec("".join(cell["source"]), names)
                if "parameters" in cell["metadata"].get("tags", []):
                    names.update(settings)
        except names.get("Dur", ()) as error:
            stop = str(error)
    seen = {"printed": printed.getvalue(), "stop": stop, "axes": axes, "kernel": names}
    return SimpleNamespace(**names | inside | seen, folder=folder)


def deriving(*lines):
    """The notebook's cells, with these lines written into `turet`."""
    cells = code_cells()
    cell = next(cell for cell in cells if cell["source"][0].startswith("def turet("))
    cell["source"][-1:-1] = [f"    {line}\n" for line in lines]
    return cells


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
