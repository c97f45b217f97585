"""Charts refuse what they cannot draw, and say what they show."""

import pytest
from conftest import toy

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


def test_reported_against_observed_keeps_equal_risks_together():
    picture = gorsel.riskleri_ciz({"a": [0.9] * 6 + [0.2] * 6}, toy(3, 9))
    assert picture.sekil.axes[0].lines[1].get_xydata().round().tolist() == [[20, 0], [90, 50]]
