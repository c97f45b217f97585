"""`dengesiz dagit --kaynak` on one notebook that is only copied, so that no kernel starts."""

from pathlib import Path
from tempfile import mkdtemp

import nbformat
from nbformat.v4 import new_notebook


def tagged(cell, *tags):
    return nbformat.from_dict(cell | {"metadata": {"tags": list(tags)}})


def _run(command, tmp_path, cells, options):
    source = Path(mkdtemp(dir=tmp_path))
    nbformat.write(new_notebook(cells=list(cells)), source / "ek_agac.ipynb")
    return command("dagit", source / "k", "--kaynak", source, *options), source / "k"


def handed_out(command, tmp_path, cells, *options):
    done, out = _run(command, tmp_path, cells, options)
    assert (done.status, done.err) == (0, "")
    return nbformat.read(out / "ek_agac.ipynb", as_version=4).cells


def refusal(command, tmp_path, cells, *options):
    done, out = _run(command, tmp_path, cells, options)
    assert (done.status, out.exists()) == (2, False)
    return done.err
