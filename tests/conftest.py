import ast
import contextlib
import io
import warnings
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import nbformat
import pytest

import dengesiz as dz

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOKS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


def cells(name):
    return nbformat.read(ROOT / "notebooks" / name, as_version=4).cells


@cache
def run_notebook(name):
    """Run a notebook in this process; give its variables and each (source, last value)."""
    names, values = {}, []
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
        for cell in cells(name):
            if cell.cell_type == "code":
                module = ast.parse(cell.source)
                last = module.body.pop() if isinstance(module.body[-1], ast.Expr) else None
                exec(compile(module, name, "exec"), names)
                values.append((cell.source, last and eval(ast.unparse(last), names)))
    return SimpleNamespace(names=names, values=values)


def shown(panel):
    """The named texts of the SVG that a panel sends to the browser."""
    return {
        t.get("data-ad"): t.text for t in ElementTree.fromstring(panel._resim.value).iter("text")
    }


@pytest.fixture(scope="session")
def table():
    return dz.aboneler()


@pytest.fixture(scope="session")
def train(table):
    return dz.bol(table)[0]


@pytest.fixture(scope="session")
def validation(table):
    return dz.bol(table)[1]


@pytest.fixture(scope="session")
def test(table):
    return dz.bol(table)[2]


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "reference").is_dir():
        pytest.skip("the reference and public data folder ../shared is not present")
    return folder
