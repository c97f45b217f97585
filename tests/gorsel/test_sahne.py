"""Where a panel's lines and bars end, and what its saved picture holds."""

import io

import numpy as np
import pytest
from conftest import shown
from facts import rarer
from marks import BLUE, DIAMOND, DISC, GREY, INK, ORANGE, SQUARE, blobs, dots, lines, marks
from PIL import Image

import dengesiz as dz
from dengesiz import gorsel
from dengesiz.gorsel import duzenek
from dengesiz.gorsel.panel_dengesizlik import PAYLAR


def shares(panel, points):
    """Points as shares of the third part's own axes, which are its first line."""
    (left, top), (_, bottom), (right, _) = lines(panel, 2, GREY)[0]
    return (np.array(points) - (left, bottom)) / (right - left, top - bottom)


def near(expected):
    return pytest.approx(np.array(expected), abs=0.001)


@pytest.fixture
def display(monkeypatch):
    """Show a panel as a notebook does; gives the list that holds its saved picture's data."""
    outputs = []

    class Handle:
        def __init__(self, data, **_):
            outputs[:] = [data]

        update = __init__

    def display(panel):
        panel._ipython_display_()
        return outputs

    monkeypatch.setattr(duzenek, "display", Handle)
    return display


def test_the_trade_off_chart(train, validation, test, display):
    def place(rows):
        result = dz.olc(dz.egit(rows), test)
        return result.yanlis_isaret / 191, result.yakalanan / 61

    board = gorsel.pano(train, validation, test)
    board.ata({"yanit": "cogaltma"})
    board.sabitle()
    board.ata({"kat": 5})
    display(board)
    path = [place(dz.cogalt(train, k)) for k in range(1, 11)]
    assert shares(board, lines(board, 2, GREY)[-1]) == near(path)
    for kind, copies in (((DIAMOND, INK), 1), ((SQUARE, INK), 2), ((DISC, BLUE), 5)):
        mark, _legend = marks(board, 2, *kind)
        assert shares(board, mark) == near(path[copies - 1])


def test_the_imbalance_chart():
    panel = gorsel.dengesizlik_paneli()
    panel.ayarlar["supheli_payi"].index = 4
    results = [rarer(share) for share in PAYLAR]
    for shape, colour, name in ((DIAMOND, INK, "baseline"), (DISC, BLUE, "caught")):
        [curve] = lines(panel, 2, colour)
        assert shares(panel, curve)[:, 1] == near([getattr(r, name) for r in results])
        assert marks(panel, 2, shape, colour)[0] == curve[4]


@pytest.mark.parametrize("capacity", [36, 80])
def test_the_cost_bars_and_the_end_of_the_list(model, validation, capacity):
    panel = gorsel.risk_paneli(model, validation, kapasite=capacity)
    bars = lines(panel, 2, BLUE) + lines(panel, 2, GREY)
    lengths = np.array([end[0] - start[0] for start, end in bars])
    costs = np.array([float(shown(panel)[f"bedel_{i}"]) for i in range(4)])
    assert lengths / lengths.max() == near(costs / costs.max())
    assert shown(panel)["aday_3"] == "herkesi işaretlemek (sığmıyor)"
    caught, missed, false, left, _ = dots(panel)
    *_, (step, top), _ = cut = lines(panel, 0, INK)[0]
    above = {
        (x, y) for x, y in caught | missed | false | left if y < (cut[0][1] if x < step else top)
    }
    assert above == caught | false


def test_a_class_too_large_for_dots_is_a_bar_cut_at_its_flagged_share():
    x = np.random.default_rng(0).random(8000)
    train, _, test = dz.bol(dz.Kume(x[:, None], (x > 0.7) & (np.arange(8000) % 4 == 0)))
    panel = gorsel.panel(train, test, "esik")
    panel.ayarlar["esik"].value = 0.1
    [(start, end)], [(_, edge)] = lines(panel, 0, ORANGE), lines(panel, 0, GREY)
    flagged = int(shown(panel)["yanlis_isaret"])
    assert flagged > 100
    assert (end[0] - start[0]) / (edge[0] - start[0]) == near(flagged / test.cogunluk)


def test_the_saved_picture_has_every_dot_and_follows_the_slider(train, test, display):
    def counted():
        png = outputs[0]["image/png"]
        height = Image.open(io.BytesIO(png)).height / 1.5
        return blobs(png, (0, 40 / height, 340 / 920, 350 / height))

    panel = gorsel.panel(train, test, "cogaltma")
    outputs = display(panel)
    assert counted() == [33, 28, 32]
    panel.ayarlar["kat"].value = 3
    panel._kayit_sayaci.join()
    assert counted() == [34, 27, 40]
