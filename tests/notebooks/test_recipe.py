"""tarif.ipynb: its shape, its list and reasons, and the saved workbook."""

import ast
import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
import recipe
from recipe_people import (
    NEW,
    PAST,
    SETTINGS,
    clean,
    people,
    run,
    same_list,
    sheet,
)

# The notebook


def test_one_cell_holds_the_settings():
    first, *others = (ast.parse("".join(cell["source"])) for cell in recipe.code_cells())
    assert recipe.code_cells()[0]["metadata"]["tags"] == ["parameters"]
    settings = {statement.targets[0].id for statement in first.body}
    rest = {"GECMIS", "YENI", "OKUMA", "KACIRMA_BEDELI", "SON_TARIH", "GUVENILEN"}
    assert settings == {*SETTINGS, *rest}
    names = [node for cell in others for node in ast.walk(cell) if isinstance(node, ast.Name)]
    assert settings.isdisjoint(name.id for name in names if isinstance(name.ctx, ast.Store))


def test_only_the_last_cell_needs_a_setting_or_a_file(tmp_path):
    done = recipe.run(tmp_path, recipe.code_cells()[1:-1])
    assert (done.printed, list(tmp_path.iterdir())) == ("", [])


def test_the_last_cell_alone_follows_changed_settings(tmp_path):
    kernel = recipe.run_on(tmp_path, PAST, NEW, **SETTINGS).kernel
    others = people(80, 3).drop(columns="Kaçak")
    others.to_csv(tmp_path / "şubat.csv", index=False)
    kernel["YENI"] = "şubat.csv"
    same_list(recipe.run(tmp_path, recipe.code_cells()[-1:], kernel), run(new=others))
    assert {row[2].value for row in sheet(tmp_path, number=2)[1:]} <= set(others["Abone No"])


def test_nothing_follows_the_result():
    assert json.loads(recipe.NOTEBOOK.read_bytes())["cells"][-1] == recipe.code_cells()[-1]


def test_each_test_is_announced_before_the_result():
    progress = clean().printed.partition("\n\n")[0].splitlines()
    assert [line.partition(": ")[2] for line in progress[1:]] == ["1/5 2/5 3/5 4/5 5/5"] * 2


def test_a_stop_leaves_no_result_of_the_run_before(tmp_path):
    kernel = recipe.run_on(tmp_path, PAST, NEW, **SETTINGS).kernel
    kernel["YENI"] = "yok.csv"
    done = recipe.run(tmp_path, recipe.code_cells()[-1:], kernel)
    assert "yok.csv bulunamadı" in done.stop
    assert (done.liste, done.beklenen, done.aralik) == (None, None, None)


def test_it_saves_the_banks_list_without_the_package(tmp_path):
    absent = ["dengesiz", "IPython", "imblearn", "python_calamine"]
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({absent})); import recipe;"
        "done = recipe.run(sys.argv[1], **recipe.BANK_FILES); print(done.printed, done.stop)"
    )
    command = [sys.executable, "-X", "utf8", "-c", code, tmp_path]
    done = subprocess.run(command, cwd=recipe.ROOT / "tests", capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert str(recipe.BANK) not in done.stdout
    listed = (
        recipe.dated_bank().set_index("musteri_no").loc[[r[2].value for r in sheet(tmp_path)[1:]]]
    )
    assert (len(listed), (listed.y == "yes").sum()) == (34, 7)


def test_the_examples_files_are_the_dated_bank_cut_in_time():
    bank = recipe.dated_bank()
    past, new = (
        pd.read_csv(path, sep=";", dtype={"musteri_no": str}) for path in recipe.BANK_FILES.values()
    )
    later = bank[bank.tarih.str.startswith("2009-05")].drop(columns=["tarih", "y", *recipe.LATE])
    assert past.equals(bank[bank.tarih < "2009-05"].reset_index(drop=True))
    assert new.equals(later.reset_index(drop=True))


# The list


def test_capacity_cuts_the_list():
    done = clean()
    assert list(done.liste) == ["risk", "neden", *NEW]
    assert list(done.liste.risk) == sorted(done.adaylar.risk, reverse=True)[:20]
    assert list(done.liste["Abone No"]) == list(NEW["Abone No"][done.liste.index])
    above = (done.adaylar.risk > 1 / 6).sum()
    assert f"Listeyi kapasite kesti: riski eşiği (%16,7) geçen {above} kişi var." in done.printed


@pytest.mark.parametrize(("miss", "capacity"), [(1, 90), (5, None)])
def test_the_threshold_cuts_the_list(miss, capacity):
    done = run(KACIRMA_BEDELI=miss, KAPASITE=capacity)
    assert 0 < len(done.liste) == (done.adaylar.risk > 1 / (1 + miss)).sum() < 90
    assert "Listeyi eşik kesti" in done.printed


def test_people_whose_outcome_is_known_are_not_listed():
    new = people(100, 2)
    done = run(new=new.assign(Kaçak=new["Kaçak"].where(new.index % 2 == 0)))
    assert list(done.liste["Abone No"]) == list(run(new=NEW[1::2]).liste["Abone No"])
    assert "listeye alınmayan satır: 50." in done.printed


def test_a_new_file_with_every_outcome_is_a_trial_and_is_counted():
    done = run(new=people(100, 2))
    same_list(done, clean())
    caught = (done.liste["Kaçak"] == "Evet").sum()
    assert f"bu bir deneme. Gerçekleşen isabet: {caught}." in done.printed


def test_the_files_own_risk_and_reason_are_kept():
    done = run(new=NEW.assign(risk="yüksek", neden="ihbar"))
    same_list(done, clean())
    assert done.liste.iloc[0][["risk (dosyadaki)", "neden (dosyadaki)"]].tolist() == [
        "yüksek",
        "ihbar",
    ]


def test_a_person_is_listed_once_by_their_riskiest_row():
    same_list(run(new=pd.concat([NEW.assign(Tutar=NEW.Tutar - 300), NEW, NEW])), clean())


def test_boosting_is_chosen_where_it_is_clearly_better():
    corner = np.where((PAST["Yaş"] > 50) == (PAST.Tarife == "mesken"), "Evet", "Hayır")
    done = run(PAST.assign(Kaçak=corner))
    assert (done.secilen, clean().secilen) == ("gradyan artırma", "lojistik regresyon")
    assert done.modeller(done.X)["gradyan artırma"][-1].early_stopping is False


# The reasons


@pytest.mark.parametrize("model", ["lojistik regresyon", "gradyan artırma"])
def test_a_reason_begins_with_the_column_that_raises_the_risk_most(model):
    """Either a large amount or a broken seal makes a suspect; nothing else matters."""
    past, new = (
        people(n, n).assign(Mühür=["KIRIK", *["Sağlam"] * 9] * (n // 10)) for n in (900, 200)
    )
    past["Kaçak"] = past["Kaçak"].mask((past["Mühür"] == "KIRIK") & (past.index % 70 > 0), "Evet")
    done = run(past, new.drop(columns="Kaçak"))
    fitted = done.egit(done.modeller(done.X)[model], done.X, done.eskiler)
    rows = done.X.loc[done.yeniler.index]
    reasons = pd.Series(done.nedenler(fitted, done.X.loc[done.eskiler.index], rows))
    sealed = reasons[(new["Mühür"] == "KIRIK") & (new.Tutar < 1800)]
    large = reasons[(new["Mühür"] == "Sağlam") & (new.Tutar > 3100)]
    assert min(len(sealed), len(large)) >= 5
    assert sealed.str.startswith("Mühür: KIRIK (olağan: Sağlam)").all()
    usual = past.Tutar.sort_values().iloc[449]
    for line, reason in large.items():
        assert reason.startswith(
            f"Tutar: {new.Tutar[line]:g} (olağan: {usual:g})".replace(".", ",")
        )
    assert reasons.str.count("olağan:").max() == 2


def test_a_person_whom_no_column_lifts_is_given_no_false_reason():
    done = run(HARIC=["Yaş", "Tarife"], KACIRMA_BEDELI=1e12, KAPASITE=None)
    lifted = done.liste.Tutar > PAST.Tutar.sort_values().iloc[149]
    assert done.liste.neden[lifted].str.startswith("Tutar: ").all()
    assert set(done.liste.neden[~lifted]) == {"Riski tek başına yükselten bir sütun yok."}


# Saving


def test_users_text_stays_text():
    extra = {"=Not\x0b": "=1+1", "Hata": "#REF!", "Telefon": "05321234567", "Zil": "a\x07b\ufffe"}
    serials = [[str(10**17 + no % 100) for no in table.index] for table in (PAST, NEW)]
    names = {"Tutar": "=Tutar\ufffe"}
    past, new = PAST.assign(Seri=serials[0]), NEW.assign(Seri=serials[1], **extra)
    done = run(past.rename(columns=names), new.rename(columns=names))
    header, *rows = sheet(done.folder)
    assert [row[0].value for row in rows] == pytest.approx(list(done.liste.risk))
    assert rows[0][1].value.startswith("=Tutar : ")
    assert [row[2].value for row in rows] == list(NEW["Abone No"][done.liste.index])
    assert [row[4].value for row in rows] == list(NEW.Tutar[done.liste.index])
    assert [row[6].value for row in rows] == [serials[1][no] for no in done.liste.index]
    assert [cell.value for cell in rows[0][7:]] == ["=1+1", "#REF!", "05321234567", "a b "]
    assert {cell.data_type for cell in [*header, rows[0][1], *rows[0][5:]]} == {"s"}


def test_every_setting_is_on_the_second_sheet():
    done = run(OKUMA={"dayfirst": True}, HARIC=["Yaş"])
    lines = [row[0].value for row in sheet(done.folder, "Tahmin")]
    settings = ast.parse("".join(recipe.code_cells()[0]["source"])).body
    for name in (setting.targets[0].id for setting in settings):
        assert f"{name} = {done.kernel[name]!r}" in lines


def test_an_earlier_list_is_not_overwritten(tmp_path):
    (tmp_path / "liste_1.xlsx").write_bytes(b"mine")
    assert "Kaydedildi: liste_2.xlsx" in recipe.run_on(tmp_path, PAST, NEW, **SETTINGS).printed
    assert (tmp_path / "liste_1.xlsx").read_bytes() == b"mine"
    assert len(sheet(tmp_path, number=2)) == 21


@pytest.mark.parametrize(
    ("step", "error"),
    [
        ("os.mkdir", PermissionError(13, "Permission denied")),
        ("openpyxl.Workbook.save", OSError(28, "No space left on device")),
    ],
)
def test_a_read_only_folder_or_a_full_disk_stops_and_leaves_nothing(tmp_path, step, error):
    with patch(step, side_effect=error):
        stop = recipe.run_on(tmp_path, PAST, NEW, **SETTINGS).stop
    assert "başka bir klasöre" in stop
    assert error.strerror in stop
    assert sorted(path.name for path in tmp_path.iterdir()) == ["new.csv", "past.csv"]


def test_a_sheet_that_a_full_disk_cut_short_is_not_kept():
    """With lxml, openpyxl does not notice that its temporary file is incomplete."""

    def write_half(archive, path, name):
        archive.writestr(name, Path(path).read_bytes()[:500])

    with patch("zipfile.ZipFile.write", write_half):
        done = run()
    assert "Diskte yer açın" in done.stop
    assert list(done.folder.glob("*.xlsx")) == []
