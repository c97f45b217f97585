"""No number in the prose can drift; prose.py says how numbers are marked."""

import re
from itertools import pairwise

import facts
import pytest
from conftest import NOTEBOOKS, ROOT, cells
from frames import recorded
from prose import faults

LONG = (
    "06_kendi_veriniz.ipynb",
    "07_is_hayatinda.ipynb",
    "08_yarin.ipynb",
    "ek_saha.ipynb",
    "ek_sans.ipynb",
)
PAGES = {"README.md": ".", "docs/egitmen_kilavuzu.md": ","}


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=pytest.mark.slow) if n in LONG else n for n in NOTEBOOKS]
)
def test_notebook_prose(name):
    text = "\n\n".join(cell.source for cell in cells(name) if cell.cell_type == "markdown")
    assert list(faults(text, vars(facts) | recorded(name).names)) == []


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_the_text_after_a_guess_is_folded(name):
    texts = [cell.source for cell in cells(name) if cell.cell_type == "markdown"]
    answers = [after for text, after in pairwise(texts) if "**Tahmin edin:**" in text]
    assert [answer for answer in answers if not answer.startswith("<details>")] == []


@pytest.mark.parametrize("page", PAGES)
def test_pages(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    assert list(faults(text, dict(vars(facts)), PAGES[page])) == []


def test_the_check_can_fail():
    assert not list(faults("1.260<!--= 1260 --> ve 0,76<!--= 0.7579 -->.<!--= 1 < 2 -->", {}))
    wrong = "34<!--= 33 --> ve 0,75<!--= 0.7579 -->; öyle.<!--= 1 > 2 --> 61 ve 0,68."
    assert len(list(faults(wrong, {}))) == 5


def test_the_readme_repeats_only_measured_ratios():
    readme, figures = (
        (ROOT / p).read_text(encoding="utf-8") for p in ("README.md", "docs/figures.md")
    )
    ratios = set(re.findall(r"\d+\.\d+×", readme))
    assert ratios
    assert ratios <= set(re.findall(r"\d+\.\d+×", figures))
