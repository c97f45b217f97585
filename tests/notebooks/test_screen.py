"""What one notebook says of another, and what it leaves behind for an instructor's own cells."""

import re

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from conftest import NOTEBOOKS, cells, run_sources
from frames import recorded
from prose import COMMENT

from dengesiz import gorsel
from dengesiz.dosya.ornek import BANKA


def text(name):
    written = "\n".join(cell.source for cell in cells(name) if cell.cell_type == "markdown")
    return COMMENT.sub(r"\1", written)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_link_calls_a_notebook_by_its_title(name):
    for label, target in re.findall(r"\[([^]]+)\]\((\w+\.ipynb)\)", text(name)):
        assert label in text(target).splitlines()[0] or label == "önceki defterde"


@pytest.mark.slow
def test_the_intervals_for_which_05_points_to_the_appendix_are_printed_there():
    (paragraph,) = [line for line in text("05_karar.ipynb").splitlines() if "(hesabı [" in line]
    printed = re.findall(r"\d+–\d+", recorded("ek_sans.ipynb").printed)
    assert re.findall(r"\d+–\d+", paragraph) == printed != []


@pytest.mark.slow
@pytest.mark.parametrize("capacity", [50, 100, None])
def test_06_sets_its_list_against_a_random_pick_of_the_same_length(capacity):
    run = recorded("06_kendi_veriniz.ipynb", ("KAPASITE = 100", f"KAPASITE = {capacity}"))
    opened = pd.read_csv(BANKA / "banka_sonuc.csv", sep=";").y == "yes"
    expected = len(run.names["liste"].satirlar) * opened.mean()
    assert run.prints[-1].endswith(f"rastgele seçimde {expected:.0f}.\n")


@pytest.mark.slow
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_each_figure_asks_for_its_own_layout(name):
    run = recorded(name)
    assert run.restyled <= {"font.size", "backend"}
    figures = [figure for frames in run.sliders.values() for figure, _ in frames.values()]
    assert all(figure.get_constrained_layout() for figure in figures)


def test_an_instructors_colorbar_and_tight_layout_work_after_our_hidden_cell():
    def draw(n):
        figure, axes = plt.subplots()
        figure.colorbar(axes.imshow([[0, n]]))
        figure.tight_layout()
        return figure, f"En çok {n}."

    with plt.rc_context():
        run_sources(c.source for c in cells("05_karar.ipynb") if "Çizim kodu" in c.source)
        assert repr(gorsel.kaydir(draw, n=[1, 2])) == "En çok 1."
