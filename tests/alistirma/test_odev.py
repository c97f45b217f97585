"""The homework's appendix (`Odev`)."""

import nbformat
import pytest

import dengesiz as dz
from dengesiz.alistirma import Odev

MODEL = "lojistik regresyon"


@pytest.mark.parametrize(
    ("number", "decision", "missing"),
    [
        ("0000", (MODEL, 0.2, "neden"), "OGRENCI_NO"),
        ("123", (..., 0.2, "neden"), "MODEL"),
        ("123", (MODEL, ..., "neden"), "ESIK"),
        ("123", (MODEL, 0.2, " "), "GEREKCE"),
    ],
)
def test_the_test_set_stays_shut_until_the_student_commits(
    table, capsys, number, decision, missing
):
    homework = Odev(table, number)
    assert (homework.sina(*decision), homework.sans()) == (None, None)
    assert f"Önce şunları yazın: {missing}." in capsys.readouterr().out


def test_further_splits_differ_by_student_and_count_the_chosen_models_wins(table, capsys):
    costs = []
    for number in ("00123", "123"):
        homework = Odev(table, number)
        homework.sina(MODEL, 1 / 6, "neden")
        costs.append(luck := homework.sans(2))
        wins = sum(luck[MODEL] < luck["sığ ağaç"])
        assert f"ağaç modelinden ucuz çıktığı bölme sayısı: {wins} / 2" in capsys.readouterr().out
    assert not costs[0].equals(costs[1])


def test_the_students_own_cut_is_the_one_tested(table):
    result = Odev(table, "123", kapasite_payi=0.9).sina(MODEL, (0, 5), "neden")
    assert result.isaretli["sizin kararınız"] < result.isaretli[MODEL] / 2


def test_capacity_and_the_two_rivals_count_people_as_the_lists_do(table):
    twice = table.X.index.repeat(2)
    homework = Odev(dz.Kume(table.X.loc[twice], table.y.loc[twice], grup=twice), "123")
    result = homework.sinama_tablosu()
    assert (result.yakalanan + result.kacirilan).nunique() == 1
    assert result.isaretli["herkesi işaretlemek"] == pytest.approx(252, abs=1)
    assert (homework.kapasite, homework.sinama_kapasitesi) == (37, 37)
    assert "kişileri sayar" in repr(homework)


def test_a_list_that_just_fits_is_cut_by_the_threshold(table):
    wanted = Odev(table, "123", kapasite_payi=0.99).sinama_tablosu().isaretli[MODEL]
    for room, cut in ((wanted, "eşik"), (wanted - 1, "kapasite")):
        homework = Odev(table, "123", kapasite_payi=(room + 0.5) / 253)
        assert (homework.sinama_kapasitesi, homework.kesenler()[MODEL]) == (room, cut)


def test_the_test_set_stays_shut_after_the_data_or_number_cell_fails():
    nbclient = pytest.importorskip("nbclient")
    number = 'OGRENCI_NO = "123"\nodev = Odev(dz.aboneler(), OGRENCI_NO)'
    decide = f"odev.sina({MODEL!r}, 0.2, 'neden');"
    steps = ["import dengesiz as dz\nfrom dengesiz.alistirma import Odev"]
    steps += [number, "ESIK = 0,05", decide, "OGRENCI_NO = 020190345", "odev.sans(1);", decide]
    steps += [number, 'DOSYA = "yok.csv"\ndz.oku(DOSYA, "y")', decide, number, decide]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, steps)))
    nbclient.NotebookClient(notebook, allow_errors=True).execute()
    said = [cell.outputs[0].text[:13] for cell in notebook.cells if cell.source.startswith("odev.")]
    opened, shut = "Veri: üretilm", "Sınama kümesi"
    assert said == [opened, "Bu adım, kara", shut, shut, opened]


def test_bad_homework_values(table):
    with pytest.raises(ValueError, match="öğrenci numarasına benzemiyor"):
        Odev(table, "Ali")
    with pytest.raises(ValueError, match="adında bir model yok"):
        Odev(table, "123").sina("orman", 0.2, "neden")
    with pytest.raises(ValueError, match="ESIK=17"):
        Odev(table, "123").sina(MODEL, 17, "neden")
