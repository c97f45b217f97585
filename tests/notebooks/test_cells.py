"""Rules for a notebook's cells that running it does not show."""

import ast
import re

import pytest
from conftest import NOTEBOOKS, cells

PANEL = re.compile(r"(gorsel\.)?(\w*paneli?|pano|kaydir)")
ON_THE_PAGE = [*NOTEBOOKS[:8], "ek_saha.ipynb"]
NOTEBOOK_ONLY = re.compile(r'<span class="yalniz-defter">(.*?)</span>', re.S)
NEEDS_A_KERNEL = re.compile(r"hücre|çalıştırın|ok tuş|Shift \+|Kernel|Run All", re.I)


def is_panel(node):
    return isinstance(node, ast.Call) and PANEL.fullmatch(ast.unparse(node.func))


def read_panels(source):
    """Every use of a panel other than showing it or giving it a name."""
    nodes = list(ast.walk(ast.parse(source)))
    namings = [node for node in nodes if isinstance(node, ast.Assign) and is_panel(node.value)]
    names = {ast.unparse(target) for naming in namings for target in naming.targets}
    harmless = [node.value for node in nodes if isinstance(node, ast.Expr) or node in namings]
    loads = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]
    uses = [*filter(is_panel, nodes), *(load for load in loads if load.id in names)]
    return [ast.unparse(use) for use in uses if use not in harmless]


def texts(name):
    markdown = [cell for cell in cells(name) if cell.cell_type == "markdown"]
    return [c.source for c in markdown if "yalniz-defter" not in c.metadata.get("tags", [])]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_no_result_reads_a_panel(name):
    read = read_panels("\n".join(cell.source for cell in cells(name) if cell.cell_type == "code"))
    assert read == []


def test_a_panel_that_is_read_is_found():
    assert read_panels("gorsel.risk_paneli(model, kume)") == []
    assert read_panels("secim = gorsel.risk_paneli(model, kume)\nsecim") == []
    assert read_panels("secim = gorsel.risk_paneli(model, kume)\nprint(secim.kapasite)")
    assert read_panels("dz.listele(model, kume, gorsel.karar_paneli(a, b).kacirma_bedeli)")


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_no_result_turns_into_a_list_item_when_its_comment_is_removed(name):
    assert re.findall(r"^\d+<!--.*?-->\. ", "\n".join(texts(name)), re.M) == []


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
