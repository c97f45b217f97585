"""Bir defteri, sayfaya girecek çıktıları üretmesi için çalıştırmak."""

import json
import logging
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from ...destek.ileti import Hata
from ..defterler import Defter, hucrenin_adi

HAZIRLIK = f"from {__package__}.kareler import kur; kur()"


def _hucreyi_calistir(istemci: NotebookClient, ad: str, sira: int) -> None:
    hucre = istemci.nb.cells[sira]
    try:
        istemci.execute_cell(hucre, sira)
    except (CellExecutionError, DeadKernelError) as hata:
        neden = "Çekirdek kapandı."
        if isinstance(hata, CellExecutionError):
            neden = f"{hata.ename}: {hata.evalue}".removeprefix("Hata: ")
        raise Hata(
            f"{hucrenin_adi(ad, sira, hucre.source)} çalışmadı.\n{neden}\nDefteri düzeltip "
            "Kernel → Restart Kernel and Run All Cells ile deneyin; sonra bu komutu yeniden verin."
        ) from None


def calistir(ad: str, kopya: Defter, klasor: Path) -> nbformat.NotebookNode:
    """Hücreleri tek tek çalıştırır: nbclient'ın `execute`'u Ctrl+C'yi bir çökmeye çevirir."""
    defter = nbformat.v4.upgrade(nbformat.reads(json.dumps(kopya), as_version=4))
    defter.cells.insert(0, nbformat.v4.new_code_cell(HAZIRLIK))
    istemci = NotebookClient(
        defter,
        kernel_name="python3",
        extra_arguments=["--log-level=ERROR"],
        shutdown_kernel="immediate",
    )
    with istemci.setup_kernel(cwd=str(klasor)):
        try:
            for sira in range(len(defter.cells)):
                _hucreyi_calistir(istemci, ad, sira)
        except KeyboardInterrupt:
            logging.disable()  # yarıda kalan asyncio işleri, kapanırken döküm yazmasın
            raise
    del defter.cells[0]
    return defter
