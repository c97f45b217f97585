"""Run the notebooks and save their outputs: `python tests/tools/refresh.py [NOTEBOOK ...]`."""

import sys
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from dengesiz import ornek_dosyalar
from dengesiz.uygulama.kayit import araclari_temizle

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks"


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as scratch:
        ornek_dosyalar(scratch)
        resources = {"metadata": {"path": scratch}}
        options = {"record_timing": False, "coalesce_streams": True}
        NotebookClient(notebook, resources=resources, **options).execute()
    araclari_temizle({"type": "notebook", "content": notebook})
    notebook.metadata.language_info = {"name": "python"}
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or sorted(NOTEBOOKS.glob("*.ipynb")):
        start = time.perf_counter()
        refresh(path)
        print(f"{path.name}: {time.perf_counter() - start:.1f} s")
