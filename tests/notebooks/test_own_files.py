"""06 takes a student's two files by a change in one cell; 07 and 08 model without us."""

import contextlib
import re

import pandas as pd
import pytest
from conftest import cells, run_notebook, run_sources

NAME = "06_kendi_veriniz.ipynb"


def code(name):
    return [cell.source for cell in cells(name) if cell.cell_type == "code"]


@pytest.fixture
def rows(table):
    rows = table.X.assign(Durum=table.y.map({0: "Olağan", 1: "Şüpheli"}), Ceza=table.y)
    return rows.mask(rows == 0.0).reset_index().assign(no=lambda frame: "0" + frame.no.astype(str))


@pytest.fixture
def edits(rows, tmp_path):
    rows[:1000].to_csv(tmp_path / "geçmiş.csv", sep=";", decimal=",", index=False)
    with pd.ExcelWriter(tmp_path / "yeni.xlsx") as book:
        for sheet, part in (("Geçen ay", rows[:100]), ("Bu ay", rows[1000:])):
            part.drop(columns=["Durum", "Ceza"]).to_excel(book, sheet_name=sheet, index=False)
    return {
        "GECMIS": ('GECMIS = "banka_gecmis.csv"', f"GECMIS = {str(tmp_path / 'geçmiş.csv')!r}"),
        "YENI": ('YENI = "banka_yeni.csv"', f"YENI = {str(tmp_path / 'yeni.xlsx')!r}"),
        "YENI_SAYFA": ("YENI_SAYFA = None", 'YENI_SAYFA = "Bu ay"'),
        "SONUC": ('SONUC = "banka_sonuc.csv"', 'SONUC = ""'),
        "KAPASITE": ("KAPASITE = 100", "KAPASITE = 30"),
        "YENI_SAYISI": ("YENI_SAYISI = 904", "YENI_SAYISI = 260"),
        "hedef": ('hedef="y",  #', 'hedef="Durum",  #'),
        "haric": ('haric=["duration", "day", "month", "contact", "campaign"]', 'haric=["Ceza"]'),
    }


def test_06_on_a_students_own_files(rows, edits):
    assert len({source for source in code(NAME) for old, _ in edits.values() if old in source}) == 1
    run = run_notebook(NAME, *edits.values())
    listed = rows[1000:].set_index("no").Durum[run.names["liste"].satirlar.no]
    assert len(listed) == 30
    assert (listed == "Şüpheli").mean() > 0.5
    assert "Kaydedildi: aranacaklar.xlsx" in run.printed
    assert "hâlâ" not in run.printed


@pytest.mark.parametrize("setting", ["YENI", "SONUC", "YENI_SAYISI", "hedef", "haric"])
def test_06_names_a_setting_left_over_from_the_bank(edits, setting):
    del edits[setting]
    try:
        told = run_notebook(NAME, *edits.values()).printed
    except (AssertionError, ValueError) as error:
        told = str(error)
    assert re.search({"hedef": '"y"', "haric": '"duration"'}.get(setting, f"{setting} hâlâ"), told)


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("GECMIS =", ('"banka_gecmis.csv"', '"yok.csv"')),
        ("risk_paneli", ("egitim, dogrulama)", "egitim, None)")),
        ("YENI, KACIRMA", ("YENI,", '"yok.csv",')),
    ],
)
def test_06_saves_no_list_from_before_a_step_that_failed(step, fault, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sources = code(NAME)
    names = run_sources(sources).names
    place = next(i for i, source in enumerate(sources) if step in source)
    with pytest.raises(ValueError):
        exec(sources[place].replace(*fault), names)
    for source in sources[place + 1 :]:
        with contextlib.suppress(ValueError, AssertionError, AttributeError):
            exec(source, names)
    assert names["liste"] is None
    assert [path.name for path in tmp_path.glob("*.xlsx")] == ["aranacaklar.xlsx"]


def test_06_says_that_each_result_below_the_settings_is_the_banks():
    text = "\n\n".join(cell.source for cell in cells(NAME) if cell.cell_type == "markdown")
    results = [p for p in text.partition("## İşin ayarları")[2].split("\n\n") if "<!--= " in p]
    assert len(results) >= 3
    assert [result for result in results if "Banka" not in result] == []


@pytest.mark.parametrize("name", ["07_is_hayatinda.ipynb", "08_yarin.ipynb"])
def test_the_package_gives_only_the_sample_the_sliders_and_the_checks(name):
    source = "\n".join(code(name))
    ours = [line for line in source.splitlines() if "dengesiz" in line]
    assert ours == ["from dengesiz import alistirma, gorsel, ornek_dosyalar"]
    assert set(re.findall(r"gorsel\.(\w+)", source)) <= {"kaydir", "sayi"}
