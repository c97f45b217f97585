"""Where 03 and the homework invite an edit, nothing below the edit goes stale."""

import re

import facts
import pytest
from conftest import cells, run_notebook

import dengesiz as dz

pytestmark = pytest.mark.slow
CONDITIONS = "kacirma_bedeli=5, kapasite_payi=0.15"
DECIDED = [
    ('"0000"', '"0231104017"'),
    ("aday=6000", "aday=1500"),
    ("MODEL = ...", 'MODEL = "lojistik regresyon"'),
    ("ESIK = ...", "ESIK = 1 / 11"),
    ('GEREKCE = ""', 'GEREKCE = "Risk hatası en düşük."'),
]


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
    ("edited", "named"),
    [
        ("kacirma_bedeli=10, kapasite_payi=0.3", "Kaçırma bedeli 10, kapasite payı %30"),
        ("kacirma_bedeli=2.5, kapasite_payi=0.025", "Kaçırma bedeli 2,5, kapasite payı %2,5"),
    ],
)
def test_each_result_of_the_homework_names_its_conditions(edited, named):
    run = run_notebook("odev.ipynb", (CONDITIONS, edited), *DECIDED)
    _, validation, tested = run.printed.split("Veri: üretilmiş aboneler")
    assert named in validation and named in tested
    assert "Kararınız: lojistik regresyon, eşik 0,0909" in tested


def test_the_homeworks_prose_holds_no_result_that_depends_on_the_number():
    assert "<!--=" not in prose("odev.ipynb").partition("## 1. ")[2]


@pytest.mark.parametrize("share", ["None", "15", "1"])
def test_a_capacity_that_is_no_share_is_refused_by_name(share):
    with pytest.raises(ValueError, match=f"kapasite_payi={share} olamaz"):
        run_notebook("odev.ipynb", ("kapasite_payi=0.15", f"kapasite_payi={share}"), *DECIDED)
