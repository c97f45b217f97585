"""The homework's job: its files, its table of columns and the hand-in."""

import hashlib
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from conftest import run_notebook
from homework import late_column, ranked

from dengesiz.alistirma import Gorev
from dengesiz.alistirma.gorev_verisi import uret
from dengesiz.destek.ileti import Hata

NUMBER = "020210011"


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("job"))
        gorev = Gorev(NUMBER)
        paths = [Path(name).resolve() for name in gorev.dosyalari_yaz()]
    past, new = map(pd.read_csv, paths)
    top = ranked(past, new, [late_column(gorev.sutunlar())]).head(100)
    return SimpleNamespace(gorev=gorev, paths=paths, past=past, new=new, top=top)


def test_the_files_are_the_same_on_every_machine(job):
    """A key made on one laptop must fit the files written on another."""
    digests = [hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in job.paths]
    assert digests == ["fdb2a04191992851", "d941e724000799ef"]


def test_the_table_describes_the_files_and_the_new_one_lacks_only_the_label(job):
    assert list(job.gorev.sutunlar().index) == list(job.past) == [*job.new, "supheli"]
    assert job.past.tarih.value_counts().tolist() == [1000] * 10
    assert len(job.new) == 1000 and job.new.tarih.min() > job.past.tarih.max()
    assert pd.concat([job.past, job.new]).abone_no.is_unique


def test_the_late_column_looks_the_same_in_the_new_file(job):
    name = late_column(job.gorev.sutunlar())
    recent, new = job.past[name].tail(3000), job.new[name]
    assert new.notna().all()
    assert [new.mean(), new.std()] == pytest.approx([recent.mean(), recent.std()], abs=1)


def test_neighbouring_numbers_share_nobody(job):
    ours = pd.concat([job.past, job.new])
    for number in ("020210012", "20210011"):
        assert ours.merge(uret(number)[0], on=list(job.new)[2:]).empty


def test_a_changed_file_is_kept_and_an_unchanged_one_is_not_written_twice(
    job, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    past, new = job.gorev.dosyalari_yaz()
    Path(past).write_text("mine", encoding="utf-8")
    again = job.gorev.dosyalari_yaz()
    assert again == [f"odev_{NUMBER}_gecmis_2.csv", new] == job.gorev.dosyalari_yaz()
    assert Path(past).read_text(encoding="utf-8") == "mine"
    assert Path(again[0]).read_bytes() == job.paths[0].read_bytes()


@pytest.mark.parametrize("length", [100, 30])
def test_the_outcome_counts_every_list_at_the_students_length(job, length):
    truth = uret(NUMBER)[0].tail(1000).set_index("abone_no")
    numbers = job.top.abone_no.head(length)
    assert job.gorev.teslim(numbers, 12.7)["yakalanan şüpheli"].to_dict() == {
        "tahmininiz": 13,
        "listeniz": truth.supheli[numbers].sum(),
        "rastgele seçim": round(length * truth.supheli.mean()),
        "ideal liste": truth.sort_values("puan").supheli.tail(length).sum(),
    }


@pytest.mark.parametrize(
    "form",
    [list, set, np.array, pd.Index, pd.DataFrame, lambda n: n.astype(str), lambda n: n * 1.0],
)
def test_a_list_in_any_usual_form(job, form):
    numbers = job.top.abone_no
    assert job.gorev.teslim(form(numbers), np.int64(40)).equals(job.gorev.teslim(numbers, 40))


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda job: job.top.index, r'yok: "\d{1,3}", .*satırların sırasını'),
        (lambda job: job.top.risk, r'yok: "0\.\d+", .*riskleri değil'),
        (lambda job: job.top.risk > 0.5, 'yok: "True"'),
        (lambda job: job.past.abone_no.tail(100), "Yeni dosyanızda şu aboneler yok"),
        (lambda job: [*job.top.abone_no[:5], 123, "Ali"], 'yok: "123", "Ali"'),
        (lambda job: [*job.top.abone_no[:5], None], 'yok: "nan"'),
        (lambda job: job.top.abone_no + 0.5, "aboneler yok"),
        (lambda job: job.top[["abone_no"]].to_numpy(), r'yok: "\[\d{7}\]"'),
        (lambda job: job.top.drop(columns="abone_no"), "abone_no değerlerini"),
        (lambda job: "liste.xlsx", 'yok: "liste.xlsx"'),
        (lambda job: job.top.abone_no[:3].repeat(2), r'yinelenenler var: "\d{7}"'),
        (lambda job: job.new.abone_no.head(101), "101 abone var; en az 1, en çok 100"),
        (lambda job: [], "0 abone var"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(job, capsys, slip, cause):
    with pytest.raises(Hata, match=cause):
        job.gorev.teslim(slip(job), 3)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("forecast", [0.44, np.float32(0.44), "%44", (44, 5), 101, -1, np.nan])
def test_a_bad_forecast_is_refused_with_its_cause(job, forecast):
    with pytest.raises(Hata, match=r"pay ya da yüzde değil, kişi sayısıdır.* 100 aboneden"):
        job.gorev.teslim(job.top, forecast)


def test_the_outcome_stays_shut_until_the_student_commits(job, capsys):
    assert job.gorev.teslim(job.top, ...) is None
    assert job.gorev.teslim(..., 40) is None
    assert Gorev("0000").teslim(job.top, 40) is None
    said = [line.split(": ")[1] for line in capsys.readouterr().out.splitlines()]
    assert said == ["TAHMIN.", "LISTE.", "OGRENCI_NO."]


@pytest.mark.parametrize(
    ("miss", "told"), [(0, False), (12, False), (-12, False), (25, True), (-25, True)]
)
def test_a_gap_too_large_for_luck_is_called_that(job, capsys, miss, told):
    caught = job.gorev.teslim(job.top, 40).iloc[:, 0]["listeniz"]
    capsys.readouterr()
    job.gorev.teslim(job.top, caught + miss)
    said = capsys.readouterr().out
    assert ("şansla açıklanamayacak" in said) == ("Sütunların tablosuna" in said) == told
    assert not [name for name in job.new if name in said]


def test_a_short_list_has_its_own_share_of_luck(job, capsys):
    truth = uret(NUMBER)[0].tail(1000)
    ordinary = truth.abone_no[truth.supheli == 0].head(10)
    for forecast, told in [(0, False), (3, False), (8, True)]:
        job.gorev.teslim(ordinary, forecast)
        assert ("şansla" in capsys.readouterr().out) == told


def test_the_key_holds_what_the_notebook_shows(job, command, tmp_path):
    (roster := tmp_path / "liste.txt").write_text(NUMBER, encoding="utf-8")
    command("odev", roster, "--cikti", tmp_path / "a.csv")
    row = pd.read_csv(tmp_path / "a.csv", sep=";", decimal=",").iloc[0, 2:]
    run = run_notebook(
        "odev.ipynb",
        ('"0000"', repr(NUMBER)),
        ("LISTE = ...", f"LISTE = {job.top.abone_no.tolist()}"),
        ("TAHMIN = ...", "TAHMIN = 40"),
    )
    seen = next(value for source, value in run.values if "teslim(" in source).iloc[:, 0]
    leaky = job.gorev.teslim(ranked(job.past, job.new, []).head(100), 40).iloc[:, 0]
    assert row.to_dict() == {
        "sızdıran sütun": late_column(job.gorev.sutunlar()),
        "sızıntısız çözüm: yakalanan": pytest.approx(seen["listeniz"], abs=1),
        "sızıntılı çözüm: yakalanan": pytest.approx(leaky["listeniz"], abs=1),
        "rastgele seçim: yakalanan": seen["rastgele seçim"],
        "ideal liste: yakalanan": seen["ideal liste"],
    }
