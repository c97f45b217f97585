"""`gorsel.kaydir`: a plain function becomes a panel."""

import base64
import io
from itertools import count
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pytest
from conftest import shown
from matplotlib.figure import Figure
from PIL import Image

from dengesiz import gorsel
from dengesiz.gorsel.panel_islev import EN_COK_KARE
from dengesiz.gorsel.sahne import KAYITLI

DRAWN = 6 / 6.2  # of the width: a tenth of an inch is left blank on each side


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
    pixels = np.array(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)
    return (np.abs(pixels[50] - colour).sum(axis=1) < 30).mean()


def test_every_stop_shows_its_own_picture_and_sentence_live_and_saved():
    colours = {"blue": (0, 0, 255), "red": (255, 0, 0)}
    panel = gorsel.kaydir(bar, boy=[0.25, 0.5, 0.75], renk=colours)
    assert repr(panel) == "red 0.5"
    assert [label for label, _ in panel.ayarlar["boy"].options] == ["0,25", "0,5", "0,75"]
    for name, colour in colours.items():
        for length in (0.75, 0.25, 0.5):
            panel.ayarlar["renk"].value = name
            panel.ayarlar["boy"].value = length
            assert shown(panel)["cumle"] == image(panel).get("alt") == f"{name} {length}"
            live = base64.b64decode(image(panel).get("src").partition(",")[2])
            saved = panel.sahne.resim()
            assert share(live, colour) == pytest.approx(length * DRAWN, abs=0.01)
            assert share(saved.png(), colour) == pytest.approx(length * DRAWN, abs=0.01)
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


def test_labels_outside_a_figure_without_a_layout_are_not_cut():
    def draw(a):
        figure = Figure(figsize=(6, 1))
        figure.add_subplot().set_xlabel("\n\nad", backgroundcolor="red")
        return figure, ""

    pixels = np.array(Image.open(io.BytesIO(gorsel.kaydir(draw, a=[1]).sahne.png)).convert("RGB"))
    red = (pixels[..., 0] > 200) & (pixels[..., 1] < 50)
    assert red.any()
    assert not red[-1].any()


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
        (lambda a: bar()[0], {"a": [2]}, "a = 2 iken bir şekille bir cümle"),
        (lambda a: bar()[::-1], {"a": [2]}, "a = 2 iken bir şekille bir cümle"),
        (lambda a: (bar()[0].axes[0], ""), {"a": [2]}, "a = 2 iken bir şekille bir cümle"),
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
