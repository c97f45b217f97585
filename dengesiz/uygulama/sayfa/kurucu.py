"""Defterleri çalıştırır ve birbirine bağlanan bölümler olarak tek bir sayfada toplar."""

import json
import logging
import os
import sys
from html import escape
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from ...destek.ilerleme import ilerleme
from ...destek.ileti import Hata
from ...gorsel.duzenek import kaynak
from ...gorsel.kare import SAYFA_ICIN
from ..defterler import Defter, hucrenin_adi
from ..komut import uyar
from .baglar import baglari_cevir, capalari_ayir, eksikleri_bildir
from .hucreler import sayfaya_cevir

HAZIRLIK = f"from {__package__}.kareler import kur; kur()"
BURASI = Path(__file__).resolve().parent


def _hucreyi_calistir(istemci: NotebookClient, ad: str, sira: int) -> None:
    hucre = istemci.nb.cells[sira]
    try:
        istemci.execute_cell(hucre, sira)
    except (CellExecutionError, DeadKernelError) as hata:
        neden = "Çekirdek kapandı."
        if isinstance(hata, CellExecutionError):
            neden = f"{hata.ename}: {hata.evalue}".removeprefix("Hata: ")
        raise Hata(
            f"{hucrenin_adi(ad, hucre)} çalışmadı.\n{neden}\nDefteri düzeltip "
            "Kernel → Restart Kernel and Run All Cells ile deneyin; sonra bu komutu yeniden verin."
        ) from None
    for cikti in [c for c in hucre.get("outputs", []) if c.get("name") == "stderr"]:
        hucre.outputs.remove(cikti)  # uyarılar, eğitmenin bilgisayarındaki yolları da yazar
        uyar(f"{hucrenin_adi(ad, hucre)} şunu yazdı; sayfaya alınmadı:\n{cikti.text}")


def calistir(ad: str, kopya: Defter, klasor: Path) -> nbformat.NotebookNode:
    """Hücreleri tek tek çalıştırır: nbclient'ın `execute`'u Ctrl+C'yi bir çökmeye çevirir."""
    defter = nbformat.v4.upgrade(nbformat.reads(json.dumps(kopya), as_version=4))
    defter.cells.insert(0, nbformat.v4.new_code_cell(HAZIRLIK, metadata={"sira": 0}))
    istemci = NotebookClient(
        defter,
        kernel_name="python3",
        extra_arguments=["--log-level=ERROR"],
        shutdown_kernel="immediate",
    )
    with istemci.setup_kernel(cwd=str(klasor), env=os.environ | {SAYFA_ICIN: "1"}):
        try:
            for sira in range(len(defter.cells)):
                _hucreyi_calistir(istemci, ad, sira)
        except KeyboardInterrupt:
            logging.disable()  # yarıda kalan asyncio işleri, kapanırken döküm yazmasın
            raise
    del defter.cells[0]
    return defter


def _icindekiler(belge: BeautifulSoup, kimlik: str) -> str:
    """Bölümün içindekiler satırı. Başlığı olmayan defter, dosyasının adıyla anılır."""
    baslik = belge.h1.extract() if belge.h1 else belge.new_tag("h1", string=kimlik)
    belge.insert(0, baslik)
    capalari_ayir(belge, kimlik)
    ilk, *baglar = (
        f'<a href="#{escape(str(baslik["id"]))}">{escape(baslik.get_text())}</a>'
        for baslik in belge.select("h1, h2")
    )
    return f"<li><b>{ilk}</b><br>{' · '.join(baglar)}</li>"


def sayfayi_kur(defterler: dict[str, Defter], klasor: Path) -> str:
    """`klasor`, defterlerin okuduğu dosyaların yeridir."""
    icindekiler: list[str] = []
    bolumler: list[str] = []
    for ad in ilerleme(defterler, "Sayfa"):
        if not sys.stderr.isatty():  # çubuk yalnız bir uçbirimde görünür
            sira = f"{len(bolumler) + 1}/{len(defterler)}"
            print(f"Sayfa kuruluyor ({sira}): {ad}", file=sys.stderr, flush=True)
        belge = sayfaya_cevir(ad, calistir(ad, defterler[ad], klasor))
        icindekiler.append(_icindekiler(belge, Path(ad).stem))
        baglari_cevir(belge, ad, list(defterler))
        eksikleri_bildir(belge, ad)
        bolumler.append(f"<section>{belge}</section>")
    iskelet, bicem, betik = (
        (BURASI / ad).read_text(encoding="utf-8")
        for ad in ("iskelet.html", "sayfa.css", "oynatici.js")
    )
    return iskelet.format(
        bicem=kaynak("sahne.css") + bicem,
        betik=betik,
        icindekiler="".join(icindekiler),
        bolumler="".join(bolumler),
    )
