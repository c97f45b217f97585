"""Bir defteri, sayfaya girecek çıktıları üretmesi için çalıştırmak."""

import json
import tempfile
from typing import Any

import nbformat
from nbclient import NotebookClient

from ..defterler import Defter

HAZIRLIK = f"from {__package__}.kareler import kur; kur()"


def calistir(ad: str, kopya: Defter) -> Any:
    defter = nbformat.reads(json.dumps(kopya), as_version=4)
    defter.cells.insert(0, nbformat.v4.new_code_cell(HAZIRLIK))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as klasor:
        yer, sessiz = {"metadata": {"path": klasor}}, ["--log-level=ERROR"]
        NotebookClient(
            defter, resources=yer, extra_arguments=sessiz, store_widget_state=False
        ).execute()
    defter.cells = defter.cells[1:]
    return defter
