"""Charts refuse what they cannot draw, say what they show, and draw what they say."""

import numpy as np
import pandas as pd
import pytest
from conftest import toy
from marks import BLUE, PINK
from matplotlib.colors import to_hex

import dengesiz as dz
from dengesiz import gorsel
from dengesiz.destek.koken import Rol


@pytest.mark.parametrize(
    "chart",
    [
        "siniflari",
        "agaci",
        "yapraklari",
        "katkilari",
        "tohumlari",
        "yayilimi",
        "rakamlari",
        "bedelleri",
    ],
)
def test_a_chart_says_what_it_wants(chart, train):
    with pytest.raises(ValueError, match="verin"):
        getattr(gorsel, f"{chart}_ciz")(train)


def test_caught_at_equal_visits():
    risks = {"iyi": [0.9, 0.8, 0.1, 0.1], "kötü": [0.1, 0.5, 0.9, 0.2]}
    picture = gorsel.ziyaretleri_ciz(risks, toy(2, 2), ziyaret=20, her=40)
    assert picture.aciklama.endswith("iyi: 20; kötü: 10; rastgele seçim: 10.")


def test_the_order_of_the_rows_favours_no_model():
    for rows in (toy(2, 2), toy(2, 2).al([3, 2, 1, 0], Rol.BUTUN)):
        picture = gorsel.ziyaretleri_ciz({"düz": [0.3] * 4}, rows, ziyaret=2)
        assert picture.aciklama.endswith("düz: 1; rastgele seçim: 1.")


def test_a_visit_is_to_a_person_as_in_the_list():
    rows = dz.Kume([[0]] * 6, [1, 1, 0, 1, 0, 0], grup=list("aaabcd"))
    risk = [0.8, 0.7, 0.9, 0.6, 0.5, 0.4]
    picture = gorsel.ziyaretleri_ciz({"a": risk}, rows, ziyaret=2)
    assert picture.aciklama == "4 kişide 2 ziyaretle yakalanan. a: 2; rastgele seçim: 1."
    assert dz.listele(risk, rows, 4, 2).olcum.yakalanan == 2


def test_the_curve_meets_the_list_wherever_the_cut_is_in_no_tie(train, validation):
    risk = dz.egit(train).predict_proba(validation.X)[:, 1]
    curve = gorsel.ziyaretleri_ciz({"a": risk}, validation, ziyaret=80).sekil.axes[0].lines[1]
    cuts = {int((risk >= least).sum()) for least in risk[risk > 0]}
    assert len(cuts) > 10
    for visits in cuts:
        listed = dz.listele(risk, validation, 1000, visits)
        assert curve.get_ydata()[visits] == pytest.approx(listed.olcum.yakalanan)


def test_reported_against_observed_keeps_equal_risks_together():
    picture = gorsel.riskleri_ciz({"a": [0.9] * 6 + [0.2] * 6}, toy(3, 9))
    assert picture.sekil.axes[0].lines[1].get_xydata().round().tolist() == [[20, 0], [90, 50]]


def drawn(axes):
    """A chart's lines by their names in the legend."""
    return {line.get_label().strip(): line.get_xydata() for line in axes.lines}


def texts(artists):
    return [artist.get_text() for artist in artists]


def test_the_visit_curves_and_where_each_model_stops():
    risks = {"iyi": [0.9, 0.4, 0.2, 0.1], "kötü": [0.1, 0.6, 0.9, 0.7]}
    [axes] = gorsel.ziyaretleri_ciz(risks, toy(2, 2), ziyaret=20, her=40).sekil.axes
    curves = drawn(axes)
    assert curves["iyi: 20"].tolist() == [[0, 0], [10, 10], [20, 20], [30, 20], [40, 20]]
    assert curves["kötü: 0"][:, 1].tolist() == [0, 0, 0, 10, 20]
    assert curves["rastgele seçim: 10"][:, 1].tolist() == [0, 5, 10, 15, 20]
    assert [line.get_markevery() for line in axes.lines[:2]] == [[1], [3]]
    assert axes.lines[-1].get_xdata() == [20, 20]
    assert len(axes.get_legend().get_texts()) == 3


def test_class_bars(train, test):
    [axes] = gorsel.siniflari_ciz({"eğitim": train, "sınama": test}).sekil.axes
    bars = [(round(bar.get_center()[1]), bar.get_width()) for bar in axes.patches]
    assert bars == [(0, 168), (0, 588), (1, 61), (1, 191)]
    assert texts(axes.texts) == ["şüpheli: 168", "olağan: 588", "şüpheli: 61", "olağan: 191"]
    assert texts(axes.get_yticklabels()) == ["eğitim", "sınama"]
    assert axes.yaxis_inverted()  # the first set is on top


def test_the_tree_has_yes_on_the_left(train):
    [axes] = gorsel.agaci_ciz(dz.egit(train), 1).sekil.axes
    from_the_left = sorted(axes.texts, key=lambda text: text.get_position())
    assert texts(from_the_left) == [
        "511 satır\npay 0,13",
        "evet",
        "756 satır\npay 0,22\noynaklik < 11,69 ?",
        "hayır",
        "245 satır\npay 0,42",
    ]


def test_leaf_bars_give_every_training_row_its_risk(train):
    tree = dz.egit(train)
    [axes] = gorsel.yapraklari_ciz(tree).sekil.axes
    assert axes.lines[0].get_ydata() == [0.5, 0.5]
    bars = axes.patches
    widths = [round(bar.get_width()) for bar in bars]
    heights = np.repeat([bar.get_height() for bar in bars], widths)
    assert heights == pytest.approx(np.sort(tree.predict_proba(train.X)[:, 1]))
    assert [bar.get_x() for bar in bars] == [0, *np.cumsum(widths)[:-1]]
    for bar in bars:
        assert to_hex(bar.get_facecolor()) == (BLUE if bar.get_height() > 0.5 else PINK)


def test_kept_and_dropped_rows(train):
    thin = dz.seyrelt(train)
    kept = train.X.index.isin(thin.X.index)
    left, right = gorsel.atilanlari_ciz(train, thin).sekil.axes
    for axes, name, rows in (
        (left, "olağan: 168", kept & (train.y == 0)),
        (left, "şüpheli: 168", train.y == 1),
        (right, "olağan: 420", ~kept),
    ):
        assert np.array_equal(drawn(axes)[name], train.X[rows][["ort_tuketim", "oynaklik"]])
    assert (left.get_xlabel(), left.get_ylabel()) == ("ort_tuketim", "oynaklik")
    assert (left.get_title(), right.get_title()) == ("kalan: 336 satır", "atılan: 420 satır")


def test_digits():
    pixels = pd.DataFrame(np.arange(128).reshape(2, 64), index=[7, 3])
    for axes, number in zip(gorsel.rakamlari_ciz(pixels).sekil.axes, (7, 3), strict=True):
        assert axes.get_title() == str(number)
        assert axes.images[0].get_array().ravel().tolist() == pixels.loc[number].tolist()


def test_contribution_bars(train, test):
    accuracy, caught = gorsel.katkilari_ciz(dz.karsilastir(train, test)).sekil.axes
    assert [round(252 * bar.get_width()) for bar in accuracy.patches] == [-4, -11, -16, -4, -36]
    assert [bar.get_width() for bar in caught.patches] == [12, 13, 15, 12, 18]
    assert texts(caught.texts) == ["+12", "+13", "+15", "+12", "+18"]
    assert texts(accuracy.get_yticklabels())[2] == "seyreltme"
    assert (accuracy.get_title(), caught.get_title()) == ("doğruluk farkı", "yakalanan farkı")


def test_seed_dots(train, test):
    seeds = dz.tohum_yayilimi(train, test, tohum=99, tekrar=4)
    [axes] = gorsel.tohumlari_ciz(seeds).sekil.axes
    places = seeds[["dogruluk", "yakalanan"]]
    expected = places.loc[[*places.index[4:], "ders", "siz", "taban", "ham"]]
    assert np.array_equal(np.vstack([line.get_xydata() for line in axes.lines]), expected)
    for name in axes.texts:
        assert name.xy == tuple(places.loc[name.get_text()])


def test_spread_bars(table):
    spread = dz.bolme_yayilimi(table, tekrar=3)
    for paired in (True, False):
        figure = gorsel.yayilimi_ciz(spread, fark=paired).sekil
        for axes, measure in zip(figure.axes, ("dogruluk", "yakalanan"), strict=True):
            summary = dz.yayilim_ozeti(spread, measure, fark=paired)
            ends = [bar[:, 0] for bar in axes.collections[0].get_segments()]
            assert np.array_equal(ends, summary[["yuzde_5", "yuzde_95"]])
            medians, reference = (line.get_xdata() for line in axes.lines)
            assert np.array_equal(medians, summary.ortanca)
            assert reference[0] == (0 if paired else summary.ortanca["taban"])


def test_cost_dots_and_their_means():
    [axes] = gorsel.bedelleri_ciz(pd.DataFrame({"a": [1, 2, 9], "b": [4, 6, 11]})).sekil.axes
    splits_then_means = [list(line.get_xdata()) for line in axes.lines]
    assert splits_then_means == [[1, 4], [2, 6], [9, 11], [4, 4], [7, 7]]
    assert all(np.round(line.get_ydata()).tolist() == [0, 1] for line in axes.lines[:3])
    assert texts(axes.texts) == ["4", "7"]
    assert texts(axes.get_yticklabels()) == ["a", "b"]
