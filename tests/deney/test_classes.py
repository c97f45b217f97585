"""A measured file is counted by the training file's classes, whichever is rarer in it."""

import pytest

import dengesiz as dz
from dengesiz import gorsel

pytestmark = pytest.mark.filterwarnings("error")
FEW = {"cogaltma": [], "seyreltme": [], "agirlik": [2], "esik": [0.3]}


def table(yes, no, words=("Evet", "Hayır")):
    rows = [(50 + i % 50, words[0]) for i in range(yes)] + [(i % 75, words[1]) for i in range(no)]
    return "Tutar,Kaçak\n" + "".join(f"{amount},{label}\n" for amount, label in rows)


@pytest.fixture
def past(read):
    return read(table(100, 225), "Kaçak")


@pytest.mark.parametrize(
    "call",
    [
        lambda past, rows: dz.olc(dz.egit(past), rows),
        lambda past, rows: dz.listele(dz.egit(past), rows, 4),
        lambda past, rows: dz.karsilastir(past, rows),
        lambda past, rows: dz.tohum_yayilimi(past, rows, tekrar=2),
        lambda past, rows: dz.risk_modeli(past, rows, {"ağaç": dz.AgirlikliAgac()}).adaylar_,
        lambda past, rows: dz.sec(past, rows, kacirma_bedeli=4, aralik=FEW),
        lambda past, rows: dz.sec(past, rows, kacirma_bedeli=4, aralik=FEW).sina(rows),
        lambda past, rows: gorsel.panel(past, rows, "cogaltma"),
        lambda past, rows: gorsel.risk_paneli(dz.egit(past), rows),
        lambda past, rows: gorsel.karar_paneli(past, rows, aralik=FEW),
        lambda past, rows: gorsel.riskleri_ciz({"a": dz.egit(past), "b": dz.taban(past)}, rows),
        lambda past, rows: gorsel.ziyaretleri_ciz({"a": dz.egit(past)}, rows, ziyaret=50),
    ],
)
def test_every_measure_counts_as_if_the_class_had_been_named(past, read, call):
    flipped, named = (read(table(150, 75), "Kaçak", pozitif=p) for p in (None, "Evet"))
    assert repr(call(past, flipped)) == repr(call(past, named))
    assert flipped.azinlik == 75


def test_the_counts_are_the_right_ones(past, read):
    assert dz.olc(dz.taban(past), read(table(150, 75), "Kaçak")) == dz.Olcum(0, 150, 0, 75)


def test_a_model_that_was_fitted_again_has_the_new_classes(past, read):
    flipped = read(table(150, 75), "Kaçak")
    model = dz.egit(past).fit(flipped.X, flipped.y)
    assert dz.olc(model, flipped).dogruluk == model.score(flipped.X, flipped.y)


def test_other_words_stop_until_the_user_pairs_them(past, read):
    rows = read(table(20, 75, ("Var", "Yok")), "Kaçak")
    with pytest.raises(ValueError, match=r'"Hayır", "Evet".*"Yok", "Var".*dz\.Kume'):
        dz.olc(dz.egit(past), rows)
    assert dz.olc(dz.taban(past), dz.Kume(rows.X, rows.y, grup=rows.grup)).kacirilan == 20
