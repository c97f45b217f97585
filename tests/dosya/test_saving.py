"""`Liste.kaydet` and the sample files: right in Turkish Excel, and never over another file."""

import csv
import io
import subprocess
import sys
from dataclasses import replace

import openpyxl
import pandas as pd
import pytest

import dengesiz as dz
from dengesiz.destek.yazici import yeni_dosya
from dengesiz.dosya.ornek import BANKA

AT_RISK = ["=1+1", "+90 532", "-1+1", "@a", " =1", "0027611", "123456789012345678", "3.5", "1E5"]
AT_RISK += [
    "0.125",
    "1.250",
    "1,250",
    "1-2-3",
    "1/2/3",
    "-3.5",
    ".5",
    "(12)",
    "1e-5",
    "3-May",
    "1:2",
]
SAFE = ["Çağrı; Işık", 'a "b"\nc', "10001", "-5", "1.250,50", "0,125", "05.03.2026", "#N/A", "-"]
SAFE += ["12. Sokak", "2026-03-05 10:30:00"]


def visits(texts):
    rows = pd.DataFrame({"=ad": texts, "tutar": 1250.5, "no": 10**15, "boş": None, "hane": 3.0})
    listed = dz.listele([0.75] * len(texts), rows, 4)
    return replace(listed, satirlar=listed.satirlar.sort_index())


def test_a_workbook_holds_text_as_text_and_numbers_as_numbers(tmp_path):
    path = visits([*AT_RISK, *SAFE, "zil\x07"]).kaydet(tmp_path / "liste.xlsx")
    sheet = openpyxl.load_workbook(path).active
    header, *rows = sheet.values
    assert header == ("satır", "risk", "=ad", "tutar", "no", "boş", "hane")
    assert [row[2] for row in rows] == [*AT_RISK, *SAFE, "zil"]
    assert rows[0] == (0, 0.75, "=1+1", 1250.5, "1000000000000000", None, 3)
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}


@pytest.mark.parametrize("odd", ["\ufffe", "\uffff", "\x00", "\x0b", "\ud800"], ids=ascii)
def test_what_xml_cannot_hold_is_left_out_of_a_workbook(tmp_path, odd):
    listed = visits(["a"])
    rows = listed.satirlar.assign(tutar=pd.Series([f"Ali{odd} 😀"], dtype=object))
    rows.columns = pd.Index([*rows.columns[:-1], f"ha{odd}ne"], dtype=object)
    listed = replace(listed, satirlar=rows)
    header, row = openpyxl.load_workbook(listed.kaydet(tmp_path / "liste.xlsx")).active.values
    assert (header[-1], row[3]) == ("hane", "Ali 😀")
    assert "Ali" in listed.kaydet(tmp_path / "liste.csv").read_text(encoding="utf-8")


FULL_DISK = """
import resource, pandas as pd, dengesiz as dz, openpyxl
resource.setrlimit(resource.RLIMIT_FSIZE, (5800, 5800))
for rows, name in [(3000, "a.csv"), (3000, "a.xlsx"), (60, "a.xlsx")]:
    try:
        dz.listele([0.9] * rows, pd.DataFrame({"a": range(rows)}), 4).kaydet(name)
    except ValueError as error:
        print("yazılamadı" in str(error))
"""


def test_a_full_disk_gets_the_message_and_leaves_no_file(tmp_path):
    pytest.importorskip("resource", reason="a limit on files' size stands in for the disk")
    command = [sys.executable, "-B", "-c", FULL_DISK]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (done.stdout.split(), done.stderr) == (["True"] * 3, "")
    assert list(tmp_path.iterdir()) == []


def test_a_csv_is_turkish_and_guards_what_excel_would_run_or_spoil(tmp_path):
    content = visits(AT_RISK + SAFE).kaydet(tmp_path / "liste.CSV").read_bytes()
    assert content.startswith("\ufeffsatır;risk;'=ad;".encode())
    _, *rows = csv.reader(io.StringIO(content.decode(), newline=""), delimiter=";")
    assert [row[2] for row in rows] == [f"'{text}" for text in AT_RISK + SAFE]
    assert rows[0] == ["0", "0,75", "'=1+1", "1250,5", "'1000000000000000", "", "3"]


def saved_column(values, folder):
    path = visits(values).kaydet(folder / "liste.csv")
    return list(pd.read_csv(path, sep=";", dtype=str, keep_default_na=False).iloc[:, 2])


@pytest.mark.parametrize("text", AT_RISK)
def test_a_column_gets_one_treatment(tmp_path, text):
    assert saved_column(["1234", text, None], tmp_path) == ["'1234", f"'{text}", ""]


def test_what_excel_reads_rightly_is_left_alone(tmp_path):
    assert saved_column(SAFE, tmp_path) == SAFE
    assert saved_column([7, 10**17 + 1], tmp_path) == ["'7", "'100000000000000001"]
    assert saved_column([7.5, 2e11], tmp_path) == ["7,5", "200000000000"]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_existing_file_stays(tmp_path, suffix):
    (mine := tmp_path / f"liste.{suffix}").write_text("benim")
    empty = dz.listele([0.1], pd.DataFrame({"a": [1]}), 4)
    assert [empty.kaydet(str(mine)).stem for _ in range(2)] == ["liste_2", "liste_3"]
    assert mine.read_text() == "benim"


@pytest.mark.parametrize(("name", "message"), [("a.xls", ".csv ile"), ("yok/a.csv", "yazılamadı")])
def test_a_bad_name(tmp_path, name, message):
    with pytest.raises(ValueError, match=message):
        visits(["a"]).kaydet(tmp_path / name)


def test_a_failed_write_leaves_nothing(tmp_path):
    with pytest.raises(TypeError):
        yeni_dosya(tmp_path / "a", "not bytes")
    assert list(tmp_path.iterdir()) == []


def test_the_sample_is_copied_with_its_credit_and_spares_a_students_edit(tmp_path):
    (tmp_path / "banka_yeni.csv").write_text("benim")
    dz.ornek_dosyalar(tmp_path)
    assert len(list(tmp_path.iterdir())) == len(list(BANKA.iterdir()))
    assert (tmp_path / "banka_yeni.csv").read_text() == "benim"
    assert "CC BY 4.0" in (tmp_path / "banka_hakkinda.txt").read_text(encoding="utf-8")


def sample(name):
    return pd.read_csv(BANKA / f"banka_{name}.csv", sep=";", dtype={"musteri_no": str})


def test_the_samples_three_files_agree():
    past, outcomes = sample("gecmis"), sample("sonuc")
    assert sample("yeni").equals(outcomes.drop(columns=["duration", "y"]))
    assert pd.concat([past, outcomes]).musteri_no.nunique() == len(past) + len(outcomes) == 4521


def test_the_sample_is_the_public_file(shared):
    bank = pd.read_csv(shared / "data/bank.csv", sep=";")
    for name, part in {"sonuc": bank.index % 5 == 4, "gecmis": bank.index % 5 != 4}.items():
        assert sample(name).drop(columns="musteri_no").equals(bank[part].reset_index(drop=True))
