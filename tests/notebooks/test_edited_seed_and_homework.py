"""Where 03 and the homework invite an edit, nothing below the edit goes stale."""

import re

import facts
import pytest
from conftest import cells, run_notebook

import dengesiz as dz
from dengesiz.alistirma import Odev

pytestmark = pytest.mark.slow


def prose(name):
    return "\n\n".join(cell.source for cell in cells(name) if cell.cell_type == "markdown")


@pytest.mark.parametrize("seed", [607, -3])
def test_03_with_another_seed(seed, train, test):
    run = run_notebook("03_seyreltme.ipynb", ("benim_tohumum = 2027", f"benim_tohumum = {seed}"))
    picture = next(value for source, value in run.values if "tohumlari_ciz" in source)
    own = dz.olc(dz.egit(dz.seyrelt(train, seed)), test)
    assert f"Sizin tohumunuz: {seed}\n" in run.printed
    figures = f"doğruluk {dz.gorsel.sayi(own.dogruluk, 4)}, yakalanan {own.yakalanan}."
    assert f"Sizin tohumunuz: {figures}" in picture.aciklama
    results = re.findall(r"([\d,]+)<!--= (other_seeds.+?) -->", prose("03_seyreltme.ipynb"))
    assert len(results) >= 5
    for written, expression in results:
        value = eval(expression, vars(facts) | run.names)
        assert round(value, 2) == float(written.replace(",", "."))


@pytest.mark.parametrize(
    ("cost", "share", "named"),
    [
        (10, 0.3, "Kaçırma bedeli 10, kapasite payı %30"),
        (2.5, 0.025, "Kaçırma bedeli 2,5, kapasite payı %2,5"),
    ],
)
def test_each_result_of_the_appendix_names_its_conditions(table, capsys, cost, share, named):
    appendix = Odev(table, "0231104017", kacirma_bedeli=cost, kapasite_payi=share)
    appendix.sina("lojistik regresyon", 1 / 11, "Risk hatası en düşük.")
    tested = capsys.readouterr().out
    assert named in repr(appendix) and named in tested
    assert "Kararınız: lojistik regresyon, eşik 0,0909" in tested


def test_a_finished_homework_ends_on_its_outcome():
    listed = ("LISTE = ...", "LISTE = yeni.abone_no[:100]")
    run = run_notebook("odev.ipynb", ('"0000"', '"123"'), listed, ("TAHMIN = ...", "TAHMIN = 8"))
    assert "kapalı" not in run.printed
    assert run.values[-1][1].iloc[:, 0]["tahmininiz"] == 8


def test_the_homeworks_prose_holds_no_result_that_depends_on_the_number():
    assert "<!--=" not in prose("odev.ipynb").partition("## 1. ")[2]


@pytest.mark.parametrize("share", [None, 15, 1])
def test_a_capacity_that_is_no_share_is_refused_by_name(table, share):
    with pytest.raises(ValueError, match=f"kapasite_payi={share} olamaz"):
        Odev(table, "123", kapasite_payi=share)
