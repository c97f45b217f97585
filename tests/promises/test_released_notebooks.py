"""The students' notebooks of each release, taken from git, against today's package."""

import re
import subprocess

import nbformat
import pytest
from conftest import ROOT
from nbclient import NotebookClient

from dengesiz import ornek_dosyalar
from dengesiz.alistirma import defter

pytestmark = pytest.mark.released
FIRST = "01_taban_cizgisi 02_cogaltma 03_seyreltme 04_sinif_agirligi 05_karar 06_kendi_veriniz pano"
SECOND = f"{FIRST} ek_agac ek_sans odev"
THIRD = f"{SECOND} 07_is_hayatinda ek_saha"
FOURTH = f"{THIRD} 08_yarin tarif"
RELEASES = {
    "d0006fe": FIRST,
    "23f99ed": SECOND,
    "d5a5e73": THIRD,
    "5155732": FOURTH,
    "86c860b": FOURTH,
}
NOTEBOOKS = [(release, name) for release, names in RELEASES.items() for name in names.split()]
HAND_IN = re.compile(r"(?:alistirma|gorev|odev)\.(kontrol|teslim|sina|Gorev)\(.*?(\w+)\)")
# A tree's list that the capacity cuts inside a tie: these releases went by the rows' order.
TIED = {
    "05_karar": r"ham ağaç: 252 .*|ham ağaç: \d+ birim",
    "odev": r"^sığ ağaç .*|^Kaçırma bedeli 5 ·.*",
}


def stored(release, name):
    command = ["git", "show", f"{release}:notebooks/{name}.ipynb"]
    return nbformat.reads(subprocess.check_output(command, cwd=ROOT, encoding="utf-8"), 4)


def numbers(cell, but=None):
    texts = [o.get("text") or o["data"].get("text/plain", "") for o in cell.get("outputs", [])]
    text = "\n".join(texts)
    return re.findall(r"\d+(?:[.,]\d+)*", re.sub(but, "", text, flags=re.M) if but else text)


@pytest.mark.parametrize(("release", "name"), NOTEBOOKS)
def test_it_runs_unchanged_and_prints_the_same_numbers(release, name, tmp_path):
    """Words may be mended and numbers added; no released number may change or go."""
    released, today = stored(release, name), stored(release, name)
    if name == "tarif":  # the one that cannot fetch the sample itself
        ornek_dosyalar(tmp_path)
    NotebookClient(today, resources={"metadata": {"path": tmp_path}}).execute()
    for old, new in zip(released.cells, today.cells, strict=True):
        printed = iter(numbers(new))
        assert all(number in printed for number in numbers(old, TIED.get(name))), old.source


@pytest.mark.parametrize("release", RELEASES)
def test_every_exercise_cell_defines_what_it_hands_in(release, monkeypatch):
    """And is refused once that name is misspelled."""
    cells = [cell for name in RELEASES[release].split() for cell in stored(release, name).cells]
    calls = [(c.source, HAND_IN.search(c.source)) for c in cells if c.cell_type == "code"]
    exercises = [(source, call) for source, call in calls if call]
    assert len(exercises) >= 15
    history = []
    monkeypatch.setattr(defter, "calisan_hucreler", lambda: history)
    for source, call in exercises:
        history.append(source)
        assert defter.eksik_ad(call[1]) == "", source
        history.append(re.sub(rf"(?m)^(def )?{call[2]}\b", r"\g<0>x", source))
        assert f'"{call[2]}" bekleniyor' in defter.eksik_ad(call[1]), source
