"""`gorsel.kaydir`: a plain function becomes a panel."""

import base64
import io
from itertools import count
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from conftest import shown, toy
from matplotlib.figure import Figure
from nbclient import NotebookClient
from PIL import Image

from dengesiz import gorsel
from dengesiz.gorsel.panel_islev import EN_COK_KARE
from dengesiz.gorsel.sahne import KAYITLI


def bar(boy=0.5, renk="red"):
    figure = Figure(figsize=(6, 2))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, 1), ylim=(0, 1))
    axes.set_axis_off()
    axes.axvspan(0, boy, color=renk)
    return figure, f"{renk} {boy}"


def image(panel):
    return ElementTree.fromstring(panel._resim.value).find(".//img")


def share(png, colour):
    """How much of a line near the top of the picture has this colour."""
    return (np.abs(pixels(png)[50] - colour).sum(axis=1) < 30).mean()


def pixels(png):
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)


def frames(panel):
    (control,) = panel.ayarlar.values()
    for place in range(len(control.options)):
        control.index = place
        yield pixels(panel.sahne.png)


def colours(picture):
    """Which of pure red, green and blue the picture holds."""
    pure = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}
    return [name for name, rgb in pure.items() if (np.abs(picture - rgb).sum(axis=2) < 40).any()]


def test_every_stop_shows_its_own_picture_and_sentence_live_and_saved():
    paints = {"blue": (0, 0, 255), "red": (255, 0, 0)}
    panel = gorsel.kaydir(bar, boy=[0.25, 0.5, 0.75], renk=paints)
    assert repr(panel) == "red 0.5"
    assert [label for label, _ in panel.ayarlar["boy"].options] == ["0,25", "0,5", "0,75"]
    for name, colour in paints.items():
        for length in (0.75, 0.25, 0.5):
            panel.ayarlar["renk"].value = name
            panel.ayarlar["boy"].value = length
            assert shown(panel)["cumle"] == image(panel).get("alt") == f"{name} {length}"
            live = base64.b64decode(image(panel).get("src").partition(",")[2])
            saved = panel.sahne.resim()
            assert share(live, colour) == pytest.approx(length, abs=0.01)
            assert share(saved.png(), colour) == pytest.approx(length, abs=0.01)
            assert saved.aciklama == f"{name} {length} {KAYITLI}"


def test_frames_are_drawn_once_so_a_later_change_cannot_reach_them():
    calls, words = [], ["önce"]

    def draw(boy):
        calls.append(boy)
        return bar(boy)[0], f"{words[0]} {boy}"

    panel = gorsel.kaydir(draw, boy=(length for length in (0.1, 0.2)))
    words[0] = "sonra"
    panel.ayarlar["boy"].value = 0.2
    assert (calls, repr(panel)) == ([0.1, 0.2], "önce 0.2")


def test_a_default_is_found_among_computed_stops_and_a_missing_one_is_told():
    panel = gorsel.kaydir(lambda boy=0.3: bar(boy), boy=np.linspace(0.1, 0.5, 3))
    assert panel.ayarlar["boy"].label == "0,3"
    with pytest.warns(UserWarning, match="boy = 0,5 duraklar arasında yok"):
        assert repr(gorsel.kaydir(bar, boy=[0.1, 0.2])) == "red 0.1"


def test_a_slider_is_named_by_its_keyword_and_takes_any_values():
    def draw(kaçırma_bedeli):
        return bar()[0], repr(kaçırma_bedeli is None)

    panel = gorsel.kaydir(draw, kaçırma_bedeli=[None, True, "çok", 1500])
    assert repr(panel) == "True"
    (control,) = panel.ayarlar.values()
    assert control.description == "kaçırma bedeli"
    assert [label for label, _ in control.options] == ["None", "True", "çok", "1.500"]


def test_the_sentence_stays_text():
    sentence = '"><script>alert(1)</script> $\\oops$ & <b>'
    panel = gorsel.kaydir(lambda a: (bar()[0], sentence), a=["$\\oops$"])
    assert shown(panel)["cumle"] == image(panel).get("alt") == sentence
    assert panel.sahne.resim().png()


@pytest.mark.parametrize(
    "stops",
    [
        [False, 0],
        [1, True, "bir"],
        [float("nan"), 1],
        [np.array([1, 2]), np.array([3, 4])],
        np.eye(3),
        [[1, 2], (1, 2)],
    ],
)
def test_stops_that_equality_cannot_tell_apart_get_their_own_frames(stops):
    def draw(a):
        return bar(0.25 * (1 + [*map(repr, stops)].index(repr(a))))[0], repr(a)

    panel = gorsel.kaydir(draw, a=stops)
    for place, _ in enumerate(frames(panel)):
        assert repr(panel) == repr(stops[place])
        assert share(panel.sahne.png, (255, 0, 0)) == pytest.approx(0.25 * (1 + place), abs=0.01)


def test_long_arrays_are_named_by_their_place():
    stops = [np.zeros(2000), np.eye(2000)[1000]]  # NumPy prints the two alike
    panel = gorsel.kaydir(lambda a: (bar()[0], str(a.sum())), a=stops)
    panel.ayarlar["a"].label = "2. değer"
    assert repr(panel) == "1.0"


@pytest.mark.parametrize("layout", ["none", "tight_layout", "tight", "constrained"])
def test_a_legend_and_a_title_outside_the_figure_are_not_cut(layout):
    def draw(a):
        figure = Figure(figsize=(6, 2))
        figure.add_subplot().plot([], color="blue", linewidth=8, label="ad")
        figure.tight_layout() if layout == "tight_layout" else figure.set_layout_engine(layout)
        figure.legend(loc="center left", bbox_to_anchor=(1, 0.5))
        figure.suptitle("ad", y=1.2, backgroundcolor="red")
        return figure, ""

    (picture,) = frames(gorsel.kaydir(draw, a=[1]))
    assert colours(picture) == ["red", "blue"]
    assert picture[0].min() == picture[:, -1].min() > 240


@pytest.mark.parametrize("style", ["default", "dark_background"])
@pytest.mark.parametrize("see_through", [{}, {"facecolor": "none"}])
def test_text_stands_out_under_any_style(style, see_through):
    def draw(a):
        with plt.style.context(style):
            figure = plt.figure(figsize=(6, 2), **see_through)
            figure.text(0.1, 0.3, "Yazı", size=60)
        return figure, "Cümle"

    with plt.style.context(style):
        panel = gorsel.kaydir(draw, a=[1])
        saved = pixels(panel.sahne.resim().png())
        chart = pixels(gorsel.siniflari_ciz({"küme": toy(2, 5)}).png())
    for text in (pixels(panel.sahne.png), saved[-100:], chart[-40:]):
        assert np.ptp(text) > 200


STOPS = ["red", "lime", "blue"]
FUNCTIONS = {
    "show": "def f(c):\n    plt.axvspan(0, 1, color=c)\n    plt.show()\n    return plt.gcf(), c",
    "display": "def f(c):\n    s, e = plt.subplots()\n    e.axvspan(0, 1, color=c)\n"
    "    display(s)\n    plt.show()\n    return s, c",
    "left open": "def f(c):\n    plt.axvspan(len(c), len(c) + 1, color=c)\n"
    "    return plt.gcf(), c\nf('blue')",
    "cleared": "s, e = plt.subplots()\ndef f(c):\n    e.clear()\n    e.axvspan(0, 1, color=c)\n"
    "    return s, c",
}


def test_show_and_open_figures_in_a_real_kernel():
    sources = ["import base64, matplotlib.pyplot as plt\nfrom dengesiz import gorsel"]
    for function in FUNCTIONS.values():
        sources.append(
            f"{function}\npanel = gorsel.kaydir(f, c={STOPS})\n"
            f"for panel.ayarlar['c'].value in {STOPS}:\n"
            "    print(base64.b64encode(panel.sahne.png).decode())"
        )
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    NotebookClient(notebook, kernel_name="python3").execute()
    for name, cell in zip(FUNCTIONS, notebook.cells[1:], strict=True):
        printed = "".join(output.get("text", "") for output in cell.outputs).split()
        assert [colours(pixels(base64.b64decode(p))) for p in printed] == [[c] for c in STOPS], name
        pictures = sum("image/png" in output.get("data", {}) for output in cell.outputs)
        assert pictures == (name == "left open"), name  # the user's own, from before the panel


def test_drawing_through_pyplot_and_returning_an_outer_figure_is_refused():
    show, (outer, _) = plt.show, plt.subplots()
    with pytest.raises(ValueError, match=r"plt.subplots\(\) ile başlayın"):
        gorsel.kaydir(lambda a: (plt.axvline(a) and outer, ""), a=[1])
    assert plt.show is show
    plt.close(outer)


@pytest.mark.parametrize("make", [Figure, plt.figure])
def test_a_figure_that_keeps_earlier_stops_lines_is_refused(make):
    axes = (figure := make()).add_subplot()
    with pytest.raises(ValueError, match="hep aynı şekle çiziyor"):
        gorsel.kaydir(lambda a: (axes.axvline(a).figure, ""), a=[1, 2])
    assert not plt.fignum_exists(getattr(figure, "number", 0))


@pytest.mark.parametrize(
    "stops", [{"a": range(EN_COK_KARE + 1)}, {"a": count()}, {"a": range(15), "b": range(15)}]
)
def test_too_many_frames_are_refused_before_any_is_drawn(stops):
    with pytest.raises(ValueError, match=f"En çok {EN_COK_KARE} resim"):
        gorsel.kaydir(lambda **_: pytest.fail("drawn"), **stops)


@pytest.mark.parametrize(
    ("function", "stops", "message"),
    [
        (lambda a: (bar()[0], str(1 / (a - 0.5))), {"a": [1, 0.5]}, "a = 0,5 iken hata.*ZeroDiv"),
        (lambda a: bar()[0], {"a": [2]}, "a = 2 iken çizilmiş bir şekille bir cümle"),
        (lambda a: bar()[::-1], {"a": [2]}, "a = 2 iken çizilmiş bir şekille bir cümle"),
        (lambda a: (bar()[0].axes[0], ""), {"a": [2]}, "a = 2 iken çizilmiş bir şekille bir cümle"),
        (lambda a: (Figure(), ""), {"a": [2]}, "a = 2 iken çizilmiş bir şekille bir cümle"),
        (lambda a: None, {"a": [2]}, "return sekil"),
        (bar, {"en": [2]}, "en = 2 iken hata.*TypeError"),
        (bar(), {"boy": [1]}, "parantezsiz"),
        (bar, {}, "duraklarını adıyla"),
        (bar, {"boy": 0.5}, "boy için durakları bir liste"),
        (bar, {"boy": []}, "boy için durakları bir liste"),
        (bar, {"renk": "red"}, "renk için durakları bir liste"),
        (bar, {"boy": [0.5, 0.50001]}, "iki durak aynı"),
    ],
)
def test_a_fault_is_named(function, stops, message):
    with pytest.raises(ValueError, match=message):
        gorsel.kaydir(function, **stops)


def test_only_the_functions_own_figures_are_closed_even_when_it_fails():
    def draw(a):
        return plt.subplots()[0], str(1 / a)

    earlier = plt.figure()
    before = plt.get_fignums()
    gorsel.kaydir(draw, a=[1, 2])
    with pytest.raises(ValueError, match="a = 0"):
        gorsel.kaydir(draw, a=[1, 0])
    assert plt.get_fignums() == before
    plt.close(earlier)
