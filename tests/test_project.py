"""The shape of the project: its two set-ups, its layers and its saved notebooks."""

import ast
import importlib.metadata
import json
import re
import subprocess
import sys
import tomllib

import pandas as pd
import pytest
import yaml
from conftest import NOTEBOOKS, ROOT, cells
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import dengesiz

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
TAGS = {"alistirma", "altyapi", "parameters", "yalniz-defter"}


def by_name(requirements):
    return {Requirement(text).name: text for text in requirements}


BOUNDS = by_name(PYPROJECT["project"]["dependencies"])
PINS = by_name(PYPROJECT["tool"]["uv"]["constraint-dependencies"])


def test_conda_and_uv_ask_for_the_same_packages_and_pins():
    conda = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    *packages, this_package = conda["dependencies"]
    python, *packages = packages
    *from_pypi, checkout = this_package["pip"]
    assert re.fullmatch(r"python=3\.\d+", python), "the only form that Binder recognises"
    wanted = [*(BOUNDS | PINS).values(), *PYPROJECT["dependency-groups"]["test"]]
    assert sorted(packages + from_pypi) == sorted(wanted)
    assert checkout == "."
    assert conda["channels"] == ["conda-forge", "nodefaults"]


@pytest.mark.parametrize("name", sorted({*PINS, "matplotlib", "numpy", "pandas", "scikit-learn"}))
def test_a_pin_allows_at_most_two_minor_versions_within_the_packages_bounds(name):
    major, low, high = re.fullmatch(r".+>=(\d+)\.(\d+)[.\d]*,<\1\.(\d+)", PINS[name]).groups()
    assert int(high) - int(low) in (1, 2)
    assert f"{major}.{low}.99" in Requirement(BOUNDS[name]).specifier


def test_the_changelog_starts_with_this_release():
    changelog = (ROOT / "docs" / "changelog.md").read_text(encoding="utf-8")
    assert re.search(r"^## (.*)", changelog, re.M)[1] == dengesiz.__version__


def test_the_wheel_lists_every_notebook():
    included = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert included == {f"notebooks/{n}": f"dengesiz/defterler/{n}" for n in NOTEBOOKS}


@pytest.mark.parametrize(
    ("modules", "absent"),
    [
        ("dengesiz", "matplotlib ipywidgets imblearn nbconvert"),
        ("dengesiz.gorsel, dengesiz.alistirma", "matplotlib.pyplot imblearn"),
    ],
)
def test_layers(modules, absent):
    code = f"import sys, {modules}; print(set({absent.split()}) & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("set()\n", "")


MODULES = {
    path.relative_to(ROOT / "dengesiz").with_suffix("").parts: ast.parse(path.read_bytes())
    for path in (ROOT / "dengesiz").rglob("*.py")
}


def test_every_library_that_the_package_imports_is_declared():
    nodes = [node for module in MODULES.values() for node in ast.walk(module)]
    paths = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    paths += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    libraries = {path.partition(".")[0] for path in paths} - sys.stdlib_module_names
    owners = importlib.metadata.packages_distributions()
    assert {canonicalize_name(owners[library][0]) for library in libraries} - set(BOUNDS) == set()


def test_the_top_of_the_package_holds_only_the_lesson():
    top = {module[0] for module in MODULES if len(module) == 1} - {"__init__", "__main__"}
    assert top == {"rastgele", "abone", "kume", "yanit", "agac", "olcu"}


@pytest.mark.parametrize("module", MODULES, ids="/".join)
def test_no_module_touches_anothers_private_names(module):
    def private(name):
        return name.startswith("_") and not name.endswith("__")

    nodes = list(ast.walk(MODULES[module]))
    attributes = [node for node in nodes if isinstance(node, ast.Attribute) and private(node.attr)]
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)} | {
        node.attr
        for node in attributes
        if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"
    }
    libraries = {"_replace", "_worksheet_path"}  # NamedTuple's and openpyxl's
    assert {node.attr for node in attributes} - own - libraries == set()
    imported = [a.name for node in nodes if isinstance(node, ast.ImportFrom) for a in node.names]
    assert list(filter(private, imported)) == []


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_saved_notebook_is_strictly_checked_and_shows_its_pictures(name):
    text = (ROOT / "notebooks" / name).read_text(encoding="utf-8")
    assert "vnd.jupyter.widget" not in text
    assert "widgets" not in json.loads(text)["metadata"]
    for cell in cells(name):
        if cell.cell_type == "code":
            assert cell.execution_count, "nbval does not compare a cell that was never run"
            assert "NBVAL" not in cell.source.upper()
            assert set(cell.metadata.get("tags", [])) <= TAGS
            if re.search(r"^(\w+ = )?gorsel\.\w*(paneli?|pano|_ciz|kaydir)\(", cell.source, re.M):
                assert cell.outputs[-1].metadata["image/png"]["alt"]
                assert cell.outputs[-1].data["image/png"]


def test_the_readmes_example_saves_a_list(tmp_path, monkeypatch):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", readme, re.S)[1], {})
    saved = pd.read_excel("aranacaklar.xlsx", engine="openpyxl", dtype={"musteri_no": str})
    assert (len(saved), set(saved.musteri_no.str.len())) == (100, {7})


def test_the_students_environment_has_pip_and_openpyxl():
    assert {"pip", "openpyxl"} <= set(BOUNDS)
    subprocess.run([sys.executable, "-m", "pip", "--version"], check=True, capture_output=True)
