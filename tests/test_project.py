"""The shape of the project: its two set-ups, its layers and its saved notebooks."""

import json
import subprocess
import sys
import tomllib

import pytest
import yaml
from conftest import NOTEBOOKS, ROOT, cells

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def test_conda_and_pip_ask_for_the_same_packages():
    conda = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    *packages, pip, this_package = conda["dependencies"]
    project = PYPROJECT["project"]
    wanted = ["python" + project["requires-python"], *project["dependencies"]]
    assert packages == wanted + PYPROJECT["dependency-groups"]["test"]
    assert (pip, this_package) == ("pip", {"pip": ["."]})
    assert conda["channels"] == ["conda-forge", "nodefaults"]


def test_the_wheel_lists_every_notebook():
    included = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert included == {f"notebooks/{n}": f"dengesiz/defterler/{n}" for n in NOTEBOOKS}


@pytest.mark.parametrize(
    ("modules", "absent"),
    [
        ("dengesiz", "matplotlib ipywidgets imblearn"),
        ("dengesiz.gorsel, dengesiz.alistirma", "matplotlib.pyplot imblearn"),
    ],
)
def test_layers(modules, absent):
    code = f"import sys, {modules}; print(set({absent.split()}) & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("set()\n", "")


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_saved_notebook_is_strictly_checked_and_shows_its_pictures(name):
    text = (ROOT / "notebooks" / name).read_text(encoding="utf-8")
    assert "vnd.jupyter.widget" not in text
    assert "widgets" not in json.loads(text)["metadata"]
    for cell in cells(name):
        if cell.cell_type == "code":
            assert cell.execution_count, "nbval does not compare a cell that was never run"
            assert "NBVAL" not in cell.source.upper()
            assert not cell.metadata.get("tags")
            if any(call in cell.source for call in ("panel", "pano(", "_ciz(")):
                assert cell.outputs[-1].metadata["image/png"]["alt"]
                assert cell.outputs[-1].data["image/png"]
