"""With another cost or capacity, no written or printed result stands without its conditions."""

import re

import facts
import pandas as pd
import pytest
from conftest import cells
from frames import recorded
from prose import COMMENT, faults

pytestmark = pytest.mark.slow
# The notebook, and the cost and the capacity that its prose is written for.
WRITTEN_FOR = [
    ("05_karar.ipynb", 4, 80),
    ("06_kendi_veriniz.ipynb", 5, 100),
    ("07_is_hayatinda.ipynb", 5, None),
    ("ek_saha.ipynb", 4, 80),
    ("ek_sans.ipynb", 4, 80),
]
EDITS = [
    (name, f"{setting} = {old}", f"{setting} = {new}", f"{words} {old}", f"{words} {printed}")
    for name, cost, capacity in WRITTEN_FOR
    for setting, words, old, new, printed in (
        ("KACIRMA_BEDELI", "kaçırma bedeli", cost, 10.5, "10,5"),
        ("KAPASITE", "kapasite", capacity, None, "sınırsız"),
    )
    if old
]


def shown(run):
    """What each cell prints and shows. A table of people is no result in words."""
    values = ["" if isinstance(value, pd.DataFrame) else repr(value) for _, value in run.values]
    texts = [f"{printed}{value}".lower() for printed, value in zip(run.prints, values, strict=True)]
    return [re.sub(r"bedel = (\S+) × kaçırılan", r"kaçırma bedeli \1", text) for text in texts]


@pytest.mark.parametrize(("name", "old", "new", "written", "printed"), EDITS)
def test_what_an_edit_changes_names_its_conditions(name, old, new, written, printed):
    before, after = recorded(name), recorded(name, (old, new))
    changed = [now for then, now in zip(shown(before), shown(after), strict=True) if then != now]
    assert changed
    assert [result for result in changed if printed not in result] == []

    stale = 0
    for cell in cells(name):
        for section in re.split(r"^#+ ", cell.source, flags=re.M):
            if cell.cell_type == "markdown" and is_stale(section, vars(facts) | after.names):
                stale += 1
                assert written in COMMENT.sub(r"\1", section).lower(), section
    assert stale


def is_stale(text, names):
    try:
        return any(" <- " in fault for fault in faults(text, names))
    except TypeError:  # a number that is now None
        return True
