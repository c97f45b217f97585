"""Run tarif.ipynb itself, with settings put in after its `parameters` cell, as papermill does.

This imports nothing that the notebook does not need, so it also runs where the package is absent.
"""

import contextlib
import io
import json
from pathlib import Path
from types import SimpleNamespace

import pandas as pd

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOK = ROOT / "notebooks" / "tarif.ipynb"
BANK = ROOT / "dengesiz" / "dosya" / "banka"
BANK_FILES = {"GECMIS": BANK / "banka_gecmis.csv", "YENI": BANK / "banka_yeni.csv"}


def code_cells():
    cells = json.loads(NOTEBOOK.read_bytes())["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


def run(folder, **settings):
    """The notebook's variables, with `printed`, and `stop`: a failed check's message, or None."""
    names, printed, stop = {}, io.StringIO(), None
    with contextlib.chdir(folder), contextlib.redirect_stdout(printed):
        try:
            for cell in code_cells():
                exec("".join(cell["source"]), names)
                if "parameters" in cell["metadata"].get("tags", []):
                    names.update(settings)
        except AssertionError as error:
            stop = str(error)
    if "plt" in names:
        names["axes"] = names["plt"].gca()
        names["plt"].close()
    return SimpleNamespace(**names, printed=printed.getvalue(), stop=stop)


def run_on(folder, past, new, **settings):
    """On two tables, saved as the bank's files are."""
    for name, table in (("past.csv", past), ("new.csv", new)):
        table.to_csv(folder / name, sep=";", index=False)
    return run(folder, **{"GECMIS": "past.csv", "YENI": "new.csv", **settings})


def dated_bank():
    return pd.read_csv(BANK / "banka_tarihli.csv", sep=";", dtype={"musteri_no": str})


def call_a_tenth(folder, past, new, dates):
    """What the recipe promises and what comes. Without `dates` it does not see the column."""
    new = new.reset_index(drop=True)
    done = run_on(
        folder,
        past if dates else past.drop(columns="tarih"),
        new.drop(columns=["y", "tarih"]),
        TARIH="tarih" if dates else None,
        KACIRMA_BEDELI=1000,
        KAPASITE=round(len(new) / 10),
    )
    assert done.stop is None, done.stop
    yes = new.y == "yes"
    return pd.Series(
        {
            "calls": len(done.liste),
            "forecast": done.beklenen,
            "forecast lot": done.kurayla,
            "caught": yes[done.liste.index].sum(),
            "lot": yes.mean() * len(done.liste),
        }
    )


def quarter_by_quarter(folder):
    """The bank uses the recipe at the start of each quarter, on all that it knows by then."""
    bank = dated_bank()
    quarter = pd.to_datetime(bank.tarih).dt.to_period("Q")
    return pd.DataFrame(
        call_a_tenth(folder, bank[quarter < today], bank[quarter == today], dates=True)
        for today in sorted(set(quarter))[1:]
    )
