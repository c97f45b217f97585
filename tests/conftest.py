import ast
import contextlib
import importlib.util
import io
import os
import re
import tempfile
import warnings
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import nbformat
import pandas as pd
import pytest
from lab import CHROMIUM, Tab, chromium, serve
from threadpoolctl import threadpool_limits

import dengesiz as dz
from dengesiz.uygulama.defterler import kopyala
from dengesiz.uygulama.giris import main

# The workers and their kernels already fill the cores; spinning threads would slow them tenfold.
os.environ["OMP_NUM_THREADS"] = "1"
threadpool_limits(1)

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOKS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


def cells(name):
    return nbformat.read(ROOT / "notebooks" / name, as_version=4).cells


def solution(folded):
    return re.search(r"<summary>Çözüm</summary>\s*```python\n(.*?)```", folded, re.S)[1]


def run_sources(sources, name="cell"):
    """Run cells in this process; give the variables, each (source, last value) and the prints."""
    names, values, prints = {}, [], []
    for source in sources:
        with (
            warnings.catch_warnings(action="ignore"),
            contextlib.redirect_stdout(io.StringIO()) as out,
        ):
            module = ast.parse(source)
            shows = module.body and isinstance(module.body[-1], ast.Expr)
            last = module.body.pop() if shows else None
            exec(compile(module, name, "exec"), names)
            values.append((source, last and eval(ast.unparse(last), names)))
        prints.append(out.getvalue())
    return SimpleNamespace(names=names, values=values, prints=prints, printed="".join(prints))


def run_notebook(name, *edits):
    """Run a notebook after making each (old, new) replacement in its code."""
    sources = [cell.source for cell in cells(name) if cell.cell_type == "code"]
    for old, new in edits:
        assert any(old in source for source in sources), old
        sources = [source.replace(old, new) for source in sources]
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        dz.ornek_dosyalar()
        return run_sources(sources, name)


def shown(panel):
    """The named texts of the picture that a panel sends to the browser."""
    elements = ElementTree.fromstring(panel._resim.value).iterfind(".//*[@data-ad]")
    return {element.get("data-ad"): element.text or "" for element in elements}


def toy(ones, zeros):
    return dz.Kume(pd.DataFrame({"a": range(ones + zeros)}), [1] * ones + [0] * zeros)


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


@pytest.fixture(scope="session")
def fresh():
    return dz.aboneler(tohum=777_000_000, aday=17_000)


@pytest.fixture(scope="session")
def model(train, validation):
    return dz.risk_modeli(train, validation)


@pytest.fixture
def command(monkeypatch, capsys):
    """Run `dengesiz` in this process."""

    def command(*arguments):
        monkeypatch.setattr("sys.argv", ["dengesiz", *map(str, arguments)])
        monkeypatch.setattr(warnings, "formatwarning", warnings.formatwarning)  # main replaces it
        status = main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return command


@pytest.fixture
def read(tmp_path):
    def read(content, hedef="şikâyetçi", **options):
        path = tmp_path / "veri"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return dz.oku(path, hedef=hedef, **options)

    return read


@pytest.fixture(scope="session")
def browser():
    if not (CHROMIUM and importlib.util.find_spec("playwright")):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs Playwright and chromium on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Open a notebook in JupyterLab; with `fresh`, from an untouched copy."""

    def close():
        for context in browser.contexts:
            context.close()
        server.stop_kernels()

    def visit(name, fresh=True):
        close()
        if fresh:
            (server.folder / name).unlink()
            kopyala(server.folder)
        return Tab(browser, server, name)

    yield visit
    close()
