"""Çalıştırılmış bir defterin hücrelerini sayfada okunacak hâle getirmek."""

import re
from collections.abc import Iterator
from typing import Any

from nbformat.v4 import new_markdown_cell, new_raw_cell

from ...destek.gorunum import GORUNUM

SORU = re.compile(r"\*\*Tahmin edin:|Devam etmeden")
BOLUM = re.compile(r"^(?=#+ |\*\*Tahmin edin:)", re.MULTILINE)
CEVAP = re.compile(r"<details><summary>Cevap</summary>(.*?)</details>", re.DOTALL)
KATLA = '<details class="cevap"><summary>Tahmin ettim, göster</summary>'
PYTHON_ISTER = "Bu alıştırmanın denetimi Python ister; burada kâğıt üstünde çözebilirsiniz."
BASLANGIC_DEGERLERI = "Bu sayfada sonuç, kaydırıcıların başlangıç değerleri içindir."


def _html(html: str) -> Any:
    return new_raw_cell(html, metadata={"raw_mimetype": "text/html"})


def _parcala(hucreler: list[Any]) -> Iterator[Any]:
    """Yazıları başlıklarından ve sorularından böler; yalnız defterde anlamı olanı çıkarır."""
    for hucre in hucreler:
        if "yalniz-defter" in hucre.metadata.get("tags", []):
            continue
        if hucre.cell_type == "markdown":
            yazi = CEVAP.sub(r"\1", hucre.source)  # sayfa, cevabı çıktısıyla birlikte katlar
            parcalar = [yazi] if "```" in yazi else BOLUM.split(yazi)
            yield from (new_markdown_cell(parca) for parca in parcalar if parca.strip())
            continue
        hucre.outputs = [c for c in hucre.outputs if set(c.get("data", "yazı")) - {GORUNUM}]
        if "alistirma.kontrol(" in hucre.source:
            hucre.outputs = []
            yield from (hucre, _html(f'<p class="not">{PYTHON_ISTER}</p>'))
        elif ".kapasite" in hucre.source:
            yield from (hucre, _html(f'<p class="not">{BASLANGIC_DEGERLERI}</p>'))
        else:
            yield hucre


def sayfa_hucreleri(hucreler: list[Any]) -> Iterator[Any]:
    """Bir sorunun cevabı, sonraki başlığa ya da soruya dek katlanır."""
    katli = False
    for hucre in _parcala(hucreler):
        yazi = hucre.source if hucre.cell_type == "markdown" else ""
        if katli and (yazi.startswith("#") or SORU.search(yazi)):
            yield _html("</details>")
            katli = False
        yield hucre
        if SORU.search(yazi):
            yield _html(KATLA)
            katli = True
    if katli:
        yield _html("</details>")
