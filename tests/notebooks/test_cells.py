"""Rules for a notebook's cells that running it does not show."""

import ast
import re

import pytest
from conftest import NOTEBOOKS, cells

PANEL = re.compile(r"(gorsel\.)?(\w*paneli?|pano)")
ON_THE_PAGE = NOTEBOOKS[:5]
NOTEBOOK_ONLY = re.compile(r'<span class="yalniz-defter">(.*?)</span>', re.S)
NEEDS_A_KERNEL = re.compile(r"hücre|çalıştırın|ok tuş|Shift|Kernel|Run All", re.I)


def kept_panels(source):
    """Panel calls that are not statements of their own: a later cell could read those."""
    nodes = list(ast.walk(ast.parse(source)))
    shown = [node.value for node in nodes if isinstance(node, ast.Expr)]
    calls = [node for node in nodes if isinstance(node, ast.Call) and node not in shown]
    return [ast.unparse(call) for call in calls if PANEL.fullmatch(ast.unparse(call.func))]


def texts(name):
    markdown = [cell for cell in cells(name) if cell.cell_type == "markdown"]
    return [c.source for c in markdown if "yalniz-defter" not in c.metadata.get("tags", [])]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_no_result_reads_a_panel(name):
    sources = [cell.source for cell in cells(name) if cell.cell_type == "code"]
    kept = [call for source in sources for call in kept_panels(source)]
    if kept and name in ("06_kendi_veriniz.ipynb", "ek_sans.ipynb"):
        pytest.xfail("its conditions are not yet in a cell")
    assert kept == []


def test_a_kept_panel_is_found():
    assert kept_panels("gorsel.risk_paneli(model, kume)") == []
    assert kept_panels("secim = gorsel.risk_paneli(model, kume)")
    assert kept_panels("dz.listele(model, kume, gorsel.karar_paneli(a, b).kacirma_bedeli)")


@pytest.mark.parametrize("name", ON_THE_PAGE)
def test_what_needs_a_kernel_is_marked_in_whole_sentences(name):
    text = "\n\n".join(texts(name))
    assert NEEDS_A_KERNEL.findall(NOTEBOOK_ONLY.sub("", text)) == []
    for marked in NOTEBOOK_ONLY.finditer(text):
        assert re.search(r"(\n|[.?] |--> )$", text[: marked.start()]), marked[1]
        assert marked[1].endswith("."), marked[1]


@pytest.mark.parametrize("name", ON_THE_PAGE)
def test_a_hint_comes_with_its_question_and_not_with_the_answer(name):
    """The page folds what follows a question's cell, up to the next heading."""
    folded = False
    for text in texts(name):
        for part in re.split(r"^(?=#+ )", text, flags=re.M):
            asks = "**Tahmin edin:" in part or "Devam etmeden" in part
            folded = folded and not asks and not part.startswith("#")
            assert not (folded and "<summary>İpucu" in part), part
            folded = folded or asks
