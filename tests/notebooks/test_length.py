"""The course's length, and the rule behind each notebook's stated time."""

import re

import pytest
from conftest import NOTEBOOKS, ROOT, cells
from lab import PANEL_CALL

EXERCISE = re.compile(r"^\*\*(\d\. |Açıklayın|Siz karar verin)", re.M)
TIMED = [name for name in NOTEBOOKS if name != "pano.ipynb"]


def prose(name):
    text = "\n".join(cell.source for cell in cells(name) if cell.cell_type == "markdown")
    return re.sub(r"<!--.*?-->", "", text)


def code(name):
    return [cell for cell in cells(name) if cell.cell_type == "code"]


def minutes(name):
    """The rule that the instructor's guide states."""
    shown = [c.source for c in code(name) if not c.metadata.get("jupyter", {}).get("source_hidden")]
    lines = sum(bool(line.strip()) for source in shown for line in source.splitlines())
    panels = sum(bool(PANEL_CALL.search(source)) or "gorsel.kaydir(" in source for source in shown)
    exercises = len(EXERCISE.findall(prose(name)))
    exercises += len(re.findall(r"^\d\. ", prose(name).partition("Savunun")[2], re.M))  # odev's
    total = len(prose(name).split()) / 100 + len(shown) + lines / 2 + 3 * (panels + exercises)
    return 5 * round(total / 5)


@pytest.mark.parametrize("name", TIMED)
def test_the_stated_time_follows_the_rule_and_the_guide_repeats_it(name):
    assert f"**Süre:** tahminen {minutes(name)} dakika." in cells(name)[0].source
    guide = (ROOT / "docs" / "egitmen_kilavuzu.md").read_text(encoding="utf-8")
    assert re.search(rf"^\| `{name.removesuffix('.ipynb')}` \| {minutes(name)} dk ", guide, re.M)


def test_the_course_stays_short():
    assert sum(len(prose(name).split()) for name in NOTEBOOKS) < 11_000
    assert sum(len(cell.source.splitlines()) for cell in code("07_is_hayatinda.ipynb")) < 140
