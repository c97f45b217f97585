"""No number in the prose can drift.

`33<!--= expression -->` is a result: the expression must round to the number before it.
After anything but a number, the expression is a claim and must be true.
`80<!--=-->` is a number that is no result. A large or precise number must carry one of these.
"""

import re
from itertools import pairwise

import facts
import numpy as np
import pytest
from conftest import NOTEBOOKS, ROOT, cells, run_notebook

NUMBER = r"\d+(?:[.,]\d+)*"
COMMENT = re.compile(rf"({NUMBER})?<!--= (.+?) -->")
NOT_RESULTS = re.compile(
    r"```.*?```|`[^`]*`|\]\([^)]*\)|doi:\S+"  # code and links
    rf"|{NUMBER}\**<!--=.*?-->|<!--.*?-->"  # marked
    r"|\d+ dakika|\d+ dk|\b(?:19|20)\d\d\b|Python 3\.\d+"  # minutes, years, versions
    rf"|{NUMBER}×",  # speed ratios: see the last test
    re.S,
)
LONG = ("06_kendi_veriniz.ipynb", "07_is_hayatinda.ipynb", "ek_saha.ipynb", "ek_sans.ipynb")
PAGES = {"README.md": ".", "docs/egitmen_kilavuzu.md": ","}


def faults(text, names, point=","):
    def value(number):
        return float(number.replace("." if point == "," else ",", "").replace(",", "."))

    for number, expression in COMMENT.findall(text):
        result = eval(expression, names)
        if number and not isinstance(result, bool | np.bool_):
            right = round(float(result), len(number.partition(point)[2])) == value(number)
        else:
            right = result is True or result is np.True_
        if not right:
            yield f"{number} <- {expression} is {result}"
    for number in re.findall(rf"(?<![\w.]){NUMBER}", NOT_RESULTS.sub(" ", text)):
        if value(number) > 10 or len(number.partition(point)[2]) > 1:
            yield f"{number} is not marked"


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=pytest.mark.slow) if n in LONG else n for n in NOTEBOOKS]
)
def test_notebook_prose(name):
    text = "\n\n".join(cell.source for cell in cells(name) if cell.cell_type == "markdown")
    assert list(faults(text, vars(facts) | run_notebook(name).names)) == []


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
