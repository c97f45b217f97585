"""06 takes a student's two files by a change in one cell; 07 needs nothing of ours."""

import os
import subprocess
import sys

import pandas as pd
import pytest
from conftest import cells, run_notebook

import dengesiz as dz


def code(name):
    return [cell.source for cell in cells(name) if cell.cell_type == "code"]


def test_06_on_a_students_own_files(table, tmp_path):
    rows = table.X.assign(Durum=table.y.map({0: "Olağan", 1: "Şüpheli"}), Ceza=table.y)
    rows = rows.mask(rows == 0.0).reset_index().assign(no=lambda frame: "0" + frame.no.astype(str))
    rows[:1000].to_csv(tmp_path / "geçmiş.csv", sep=";", decimal=",", index=False)
    rows[1000:].drop(columns=["Durum", "Ceza"]).to_excel(tmp_path / "yeni.xlsx", index=False)
    edits = [
        ('GECMIS = "banka_gecmis.csv"', f"GECMIS = {str(tmp_path / 'geçmiş.csv')!r}"),
        ('YENI = "banka_yeni.csv"', f"YENI = {str(tmp_path / 'yeni.xlsx')!r}"),
        ('SONUC = "banka_sonuc.csv"', 'SONUC = ""'),
        ("KAPASITE = 100", "KAPASITE = 30"),
        ("YENI_SAYISI = 904", "YENI_SAYISI = 260"),
        ('hedef="y",  #', 'hedef="Durum",  #'),
        ('haric=["duration"]', 'haric=["Ceza"]'),
    ]
    sources = code("06_kendi_veriniz.ipynb")
    assert len({source for source in sources for old, _ in edits if old in source}) == 1
    run = run_notebook("06_kendi_veriniz.ipynb", *edits)
    listed = rows.set_index("no").Durum[run.names["liste"].satirlar.no]
    assert len(listed) == 30
    assert (listed == "Şüpheli").mean() > 0.5
    assert "Kaydedildi: aranacaklar.xlsx" in run.printed


def test_07_uses_the_package_only_for_the_sample_and_the_checks():
    fetch, *others = code("07_is_hayatinda.ipynb")
    assert fetch.split() == ["import", "dengesiz", "as", "dz", "dz.ornek_dosyalar()"]
    teaching = [source for source in others if "alistirma.kontrol(" not in source]
    assert [source for source in teaching if "dengesiz" in source or "dz." in source] == []
    assert len(others) - len(teaching) >= 3


@pytest.mark.parametrize("part", ["recipe", pytest.param("lesson", marks=pytest.mark.slow)])
def test_07_runs_with_the_package_blocked(tmp_path, part):
    sources = [s for s in code("07_is_hayatinda.ipynb")[1:] if "alistirma.kontrol(" not in s]
    assert len([line for line in sources[-1].splitlines() if line and "import" not in line]) <= 22
    dz.ornek_dosyalar(tmp_path)
    blocked = "import sys; sys.modules['dengesiz'] = None"
    script = "\n".join([blocked, *(sources[-1:] if part == "recipe" else sources)])
    environment = os.environ | {"MPLBACKEND": "agg", "PYTHONUTF8": "1"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    (saved,) = tmp_path.glob("liste_*.xlsx")
    calls = pd.read_excel(saved, engine="openpyxl", dtype={"musteri_no": str})
    outcomes = pd.read_csv(tmp_path / "banka_sonuc.csv", sep=";", dtype={"musteri_no": str})
    assert len(calls) == 100
    assert calls.risk.is_monotonic_decreasing
    assert (calls.merge(outcomes).y == "yes").sum() >= 35
