"""The course stays as short as it is, and the guide plans with the notebooks' own times."""

import re

import pytest
from conftest import NOTEBOOKS, ROOT, cells


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if name != "pano.ipynb"])
def test_the_guide_repeats_the_stated_time(name):
    minutes = re.search(r"\*\*Süre:\*\* tahminen (\d+) dakika", cells(name)[0].source)[1]
    guide = (ROOT / "docs" / "egitmen_kilavuzu.md").read_text(encoding="utf-8")
    assert re.search(rf"^\| `{name.removesuffix('.ipynb')}` \| {minutes} dk ", guide, re.M)


def test_an_addition_is_paid_for_with_a_cut():
    texts = [c.source for name in NOTEBOOKS for c in cells(name) if c.cell_type == "markdown"]
    assert len(re.sub(r"<!--.*?-->", "", "\n".join(texts)).split()) <= 10_550
