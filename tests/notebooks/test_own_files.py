"""06 leads from the bank's files to a saved list; 07 and 08 model without us."""

import re

import pandas as pd
import pytest
from conftest import cells, run_sources


def code(name):
    return [cell.source for cell in cells(name) if cell.cell_type == "code"]


def test_06_saves_the_people_whose_outcome_it_then_opens(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = run_sources(code("06_kendi_veriniz.ipynb")).names
    saved = pd.read_excel("aranacaklar.xlsx", engine="openpyxl", dtype={"musteri_no": str})
    answers = pd.read_csv("banka_sonuc.csv", sep=";", dtype=str).set_index("musteri_no").y
    assert saved.musteri_no.nunique() == 100
    assert saved.risk.is_monotonic_decreasing
    assert (answers[saved.musteri_no] == "yes").sum() == names["sonuc"].olcum.yakalanan


@pytest.mark.parametrize("name", ["07_is_hayatinda.ipynb", "08_yarin.ipynb"])
def test_the_package_gives_only_the_sample_the_sliders_and_the_checks(name):
    source = "\n".join(code(name))
    ours = [line for line in source.splitlines() if "dengesiz" in line]
    assert ours == ["from dengesiz import alistirma, gorsel, ornek_dosyalar"]
    assert set(re.findall(r"gorsel\.(\w+)", source)) <= {"kaydir", "sayi", "telefonda"}
