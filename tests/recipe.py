"""Run tarif.ipynb itself, with settings put in after its `parameters` cell, as papermill does.

This needs the standard library alone, so it also runs where the package is absent.
"""

import contextlib
import io
import json
from pathlib import Path
from types import SimpleNamespace

NOTEBOOK = Path(__file__).resolve().parents[1] / "notebooks" / "tarif.ipynb"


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
