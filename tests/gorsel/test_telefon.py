"""A figure's copy for a phone."""

import numpy as np
import pytest
from matplotlib.figure import Figure

from dengesiz import gorsel
from dengesiz.gorsel.telefon import telefon_kopyasi


def charts(count):
    figure = Figure(figsize=(9, 3))
    figure.subplots(1, count)
    return figure


def boxes(figure):
    figure.draw_without_rendering()
    return [axes.get_position() for axes in figure.axes]


@pytest.mark.parametrize(
    ("count", "rows", "expected"),
    [(3, [], [1, 1, 1]), (4, [1, 2, 1], [1, 2, 1]), (5, [2, 3], [2, 3]), (1, [], [1])],
)
def test_the_charts_stand_in_the_rows_that_were_asked_for(count, rows, expected):
    gorsel.telefonda(figure := charts(count), rows)
    placed = boxes(telefon_kopyasi(figure))
    tops = [round(box.y1, 3) for box in placed]
    assert tops == sorted(tops, reverse=True)
    assert [tops.count(top) for top in dict.fromkeys(tops)] == expected
    assert not any(a.overlaps(b) for a in placed for b in placed if a is not b)
    assert len({box.y1 for box in boxes(figure)}) == 1


def test_rows_take_their_heights_and_a_twin_stays_with_its_chart():
    (figure := charts(2)).axes[1].twinx()
    gorsel.telefonda(figure, boylar=[2, 1])
    first, second, twin = boxes(telefon_kopyasi(figure))
    assert first.height == pytest.approx(2 * second.height, rel=0.05)
    assert twin.bounds == second.bounds


@pytest.mark.parametrize("layout", ["none", "constrained"])
def test_a_figure_that_does_not_ask_or_has_a_colorbar_stays_whole(layout):
    (figure := charts(2)).set_layout_engine(layout)
    assert telefon_kopyasi(figure) is None
    gorsel.telefonda(figure)
    figure.colorbar(figure.axes[0].imshow(np.eye(2)))
    assert telefon_kopyasi(figure) is None


def test_named_bars_keep_their_names():
    (figure := charts(2)).axes[0].barh(["doğu", "batı"], [1, 2])
    figure.axes[1].bar(["az"], [1])
    gorsel.telefonda(figure)
    (copy := telefon_kopyasi(figure)).draw_without_rendering()
    assert [label.get_text() for label in copy.axes[0].get_yticklabels()] == ["doğu", "batı"]


def test_a_live_notebooks_frames_keep_no_figure():
    gorsel.telefonda(figure := charts(2))
    assert gorsel.kaydir(lambda a: (figure, ""), a=[1]).sahne.telefon is None


@pytest.mark.parametrize(
    "arguments", [[[1, 1]], [[3, 0]], [3], ["111"], [[1, 2], [1]], [[1, 2], [1, 0]], [[1.5, 1.5]]]
)
def test_an_arrangement_that_does_not_fit_is_refused(arguments):
    with pytest.raises(ValueError, match="her satırdaki grafik sayısını"):
        gorsel.telefonda(charts(3), *arguments)
