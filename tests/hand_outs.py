"""What an instructor hands out: one notebook that `dagit` only copies, and the guide's cells."""

import re
from pathlib import Path
from tempfile import mkdtemp

import nbformat
from conftest import ROOT
from nbformat.v4 import new_notebook


def appendix():
    """The code cells that the guide gives for the end of the homework."""
    guide = (ROOT / "docs" / "egitmen_kilavuzu.md").read_text(encoding="utf-8")
    section = guide.split("### Ödevin eki")[1].split("\n## ")[0]
    return re.findall(r"```python\n(.*?)\n```", section, re.S)


def tagged(cell, *tags):
    return nbformat.from_dict(cell | {"metadata": {"tags": list(tags)}})


def attempt(command, tmp_path, cells, options):
    source = Path(mkdtemp(dir=tmp_path))
    nbformat.write(new_notebook(cells=list(cells)), source / "ek_agac.ipynb")
    return command("dagit", source / "k", "--kaynak", source, *options), source / "k"


def handed_out(command, tmp_path, cells, *options):
    done, out = attempt(command, tmp_path, cells, options)
    assert (done.status, done.err) == (0, "")
    return nbformat.read(out / "ek_agac.ipynb", as_version=4).cells


def refusal(command, tmp_path, cells, *options):
    done, out = attempt(command, tmp_path, cells, options)
    assert (done.status, out.exists()) == (2, False)
    return done.err
