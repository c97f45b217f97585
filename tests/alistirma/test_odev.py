"""The homework's appendix (`Odev`), and the instructor's key."""

import io

import nbformat
import pandas as pd
import pytest
from conftest import run_notebook
from homework import late_column

import dengesiz as dz
from dengesiz.alistirma import Odev
from dengesiz.destek.bicim import sayi

MODEL = "lojistik regresyon"
COMMITTED = [
    ("MODEL = ...", f"MODEL = {MODEL!r}"),
    ("ESIK = ...", "ESIK = 1 / 6"),
    ('GEREKCE = ""', 'GEREKCE = "Risk hatası en düşük."'),
]
FIGURES = ["risk hatası", "doğrulamada bedel"]
FIGURES += [f"sınamada {name}" for name in ("bedel", "yakalanan", "kaçırılan", "yanlış işaret")]
RELEASED_COLUMNS = [
    "öğrenci no",
    "kapasite",
    "risk hatası en düşük model",
    *(f"{model}: {name}" for model in ("sığ ağaç", MODEL, "gradyan artırma") for name in FIGURES),
    "kimseyi işaretlememek: sınamada bedel",
    "herkesi işaretlemek: sınamada bedel",
    "sınamada kapasite",
    "doğru eşik",
    *(f"{model}: sınamada listeyi kesen" for model in ("sığ ağaç", MODEL, "gradyan artırma")),
    "ad",
]


def value(run, code):
    return next(value for source, value in run.values if code in source)


@pytest.mark.parametrize("own_file", [False, True])
def test_the_key_holds_what_two_students_see(command, table, tmp_path, capsys, own_file):
    (numbers := tmp_path / "liste.txt").write_text("901;00123\n902;123\n", encoding="utf-8")
    options, edits = [], COMMITTED
    if own_file:
        table.X.assign(y=table.y).to_csv(path := tmp_path / "veri.csv")
        options = [path, "--hedef", "y", "--haric", "hane", "--bedel", 4, "--kapasite-payi", 0.3]
        edits = [
            *edits,
            ('DOSYA = ""', f"DOSYA = {str(path)!r}"),
            ('# haric=["sütun adı"]', 'haric=["hane"]'),
            ("kacirma_bedeli=5, kapasite_payi=0.15", "kacirma_bedeli=4, kapasite_payi=0.3"),
            ("ESIK = 1 / 6", "ESIK = 1 / 5"),
        ]
    assert (
        command("odev", numbers, *options, "--sutun", 2, "--cikti", tmp_path / "a.csv").status == 0
    )
    key = pd.read_csv(tmp_path / "a.csv", sep=";", decimal=",", index_col=0)
    lucks = []
    for number in ("00123", "123"):
        run = run_notebook("odev.ipynb", ('"0000"', repr(number)), *edits)
        row, seen = key.loc[f"'{number}"], value(run, "odev.sina(")
        name = "veri.csv" if own_file else "üretilmiş aboneler"
        assert run.printed.count(f"Veri: {name} · öğrenci no: {number}\n") == 2
        assert f"kapasite {row['kapasite']}." in run.printed
        assert (
            f"eşik {sayi(row['doğru eşik'])}, kapasite {row['sınamada kapasite']}." in run.printed
        )
        assert seen.loc["sizin kararınız"].equals(seen.loc[MODEL])
        validation = value(run, "dogrulama_tablosu")
        assert validation.risk_hatasi[row["risk hatası en düşük model"]] == min(
            validation.risk_hatasi
        )
        for model, figures in validation.iterrows():
            assert row[f"{model}: risk hatası"] == round(figures.risk_hatasi, 4)
            assert row[f"{model}: doğrulamada bedel"] == figures.bedel
            *tested, cut = row.filter(like=f"{model}: sınamada")
            assert f" · {model}: {cut}" in run.printed
            assert tested == list(
                seen.loc[model, ["bedel", "yakalanan", "kacirilan", "yanlis_isaret"]]
            )
        assert row["sızdıran sütun"] == late_column(run.names["gorev"].sutunlar())
        lucks.append(luck := run.names["odev"].sans(2))
        wins = sum(luck[MODEL] < luck["sığ ağaç"])
        assert (
            f"sığ ağaç modelinden ucuz çıktığı bölme sayısı: {wins} / 2" in capsys.readouterr().out
        )
    assert not key.iloc[0].equals(key.iloc[1])
    assert not lucks[0].equals(lucks[1])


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


def test_a_class_list_as_turkish_excel_saves_it(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("dengesiz.uygulama.anahtar.aboneler", lambda **_: dz.aboneler())
    lines = [
        "Numara;Öğrenci",
        "007;Çağrı Işık",
        "=1+1234",
        "2,02311E+10",
        "",
        "b1201;=1+1;10000000000",
        "007",
        "-2345",
    ]
    (tmp_path / "liste.csv").write_text("\r\n".join(lines), encoding="cp1254", newline="")
    done = command("odev", "liste.csv")
    assert [line.split()[1] for line in done.err.splitlines()] == ["3.", "4.", "7.", "8."]
    written = (tmp_path / "odev_anahtari.csv").read_bytes()
    assert written.startswith("\ufefföğrenci no;kapasite;".encode())
    assert b"10000000000" not in written
    key = pd.read_csv(io.BytesIO(written), sep=";", dtype=str)
    assert list(key["öğrenci no"]) == ["'007", "'B1201"]
    assert list(key["ad"]) == ["Çağrı Işık", "'=1+1"]
    assert list(key)[:29] == RELEASED_COLUMNS
    assert key[f"{MODEL}: risk hatası"].str.fullmatch(r"0,\d+").all()
    assert command("odev", "liste.csv").status == 2
    assert (tmp_path / "odev_anahtari.csv").read_bytes() == written
