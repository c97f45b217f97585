"""tarif.ipynb on a user's files, with only its settings changed."""

import ast
import subprocess
import sys
from unittest.mock import patch

import numpy as np
import openpyxl
import pandas as pd
import pytest
import recipe

SETTINGS = {
    "ETIKET": "Kaçak",
    "ARANAN": "Evet",
    "KIMLIK": "Abone No",
    "TARIH": None,
    "HARIC": [],
    "KAPASITE": 20,
}
NO_BETTER = "rastgele seçimden belirgin biçimde iyi çıkmadı"
NO_GAIN = "bedelini karşılamıyor"


def people(count, seed):
    rng = np.random.default_rng(seed)
    amount = rng.uniform(500, 3500, count).round(2)
    fraud = amount + rng.normal(0, 500, count) > 3000
    return pd.DataFrame(
        {
            "Abone No": [f"00{seed}{number:04}" for number in range(count)],
            "Yaş": rng.integers(18, 80, count),
            "Tutar": amount,
            "Tarife": rng.choice(["mesken", "ticari", "tarım"], count),
            "Kaçak": np.where(fraud, "Evet", "Hayır"),
        }
    )


PAST, NEW = people(300, 1), people(100, 2).drop(columns="Kaçak")
DAYS = pd.Series(pd.date_range("2023-01-01", periods=300, freq="D")).sample(frac=1, random_state=0)
DAYS = DAYS.reset_index(drop=True)


def cell(table, column, value):
    """The table with one cell changed, on line 9 of its file."""
    changed = table.astype({column: object})
    changed.loc[7, column] = value
    return changed


def same_list(done, clean):
    assert done.stop is None
    assert done.liste.iloc[:, 1].tolist() == clean.liste["Abone No"].tolist()
    assert done.liste.iloc[:, 3].tolist() == clean.liste.Tutar.tolist()
    assert list(done.liste.risk) == pytest.approx(list(clean.liste.risk))


@pytest.fixture
def run(tmp_path):
    def run(past=PAST, new=NEW, **settings):
        return recipe.run_on(tmp_path, past, new, **SETTINGS | settings)

    return run


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return recipe.run_on(tmp_path_factory.mktemp("clean"), PAST, NEW, **SETTINGS)


def sheet(folder, name="Liste", number=1):
    return list(openpyxl.load_workbook(folder / f"liste_{number}.xlsx")[name].iter_rows())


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


def test_the_last_cell_alone_follows_changed_settings(run, tmp_path):
    kernel, others = run().kernel, people(80, 3)
    others.to_csv(tmp_path / "şubat.csv", index=False)
    kernel["YENI"] = "şubat.csv"
    same_list(recipe.run(tmp_path, recipe.code_cells()[-1:], kernel), run(new=others))
    assert {row[1].value for row in sheet(tmp_path, number=2)[1:]} <= set(others["Abone No"])


def test_a_stop_leaves_no_result_of_the_run_before(run, tmp_path):
    kernel = run().kernel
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
        recipe.dated_bank().set_index("musteri_no").loc[[r[1].value for r in sheet(tmp_path)[1:]]]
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


def test_capacity_cuts_the_list(clean):
    assert list(clean.liste) == ["risk", *NEW]
    assert list(clean.liste.risk) == sorted(clean.risk, reverse=True)[:20]
    assert list(clean.liste["Abone No"]) == list(NEW["Abone No"][clean.liste.index])
    assert (clean.risk > 1 / 6).sum() > 20


@pytest.mark.parametrize(("miss", "capacity"), [(1, 90), (5, None)])
def test_the_threshold_cuts_the_list(run, miss, capacity):
    done = run(KACIRMA_BEDELI=miss, KAPASITE=capacity)
    assert 0 < len(done.liste) == (done.risk > 1 / (1 + miss)).sum() < 90


def test_a_person_is_listed_once_by_their_riskiest_row(run, clean):
    same_list(run(new=pd.concat([NEW.assign(Tutar=NEW.Tutar - 300), NEW, NEW])), clean)


def test_boosting_is_chosen_where_it_is_clearly_better(run, clean):
    corner = np.where((PAST["Yaş"] > 50) == (PAST.Tarife == "mesken"), "Evet", "Hayır")
    done = run(PAST.assign(Kaçak=corner))
    assert (done.secilen, clean.secilen) == ("gradyan artırma", "lojistik regresyon")
    assert done.modeller(done.X)["gradyan artırma"][-1].early_stopping is False


def test_a_derived_column_is_used_and_checked(tmp_path):
    def with_column(formula, past):
        cells = recipe.code_cells()
        for cell in cells:
            example = '# tablo["bakiye / yaş"] = sayiya(tablo["balance"]) / sayiya(tablo["age"])'
            cell["source"] = "".join(cell["source"]).replace(example, f'tablo["oran"] = {formula}')
        return recipe.run_on(tmp_path, past, NEW, cells=cells, **SETTINGS)

    done = with_column('sayiya(tablo["Tutar"]) / (sayiya(tablo["Yaş"]) - 18)', PAST)
    assert list(done.X_yeni.oran.dropna()) == list((NEW.Tutar / (NEW["Yaş"] - 18))[NEW["Yaş"] > 18])
    assert list(done.liste) == ["risk", *NEW]
    ratio = np.where(PAST.Tutar / PAST["Yaş"] > 60, "Evet", "Hayır")
    leak = with_column('sayiya(tablo["Tutar"]) / sayiya(tablo["Yaş"])', PAST.assign(Kaçak=ratio))
    assert recipe.named(leak.stop) == ["oran"]


# The measurement and the forecast


def monthly():
    """100 people, of whom a fifth are habitual, for ten months; and their next month."""
    rng = np.random.default_rng(0)
    persons = people(100, 4).drop(columns=["Tutar", "Kaçak"]).assign(Alan=rng.permutation(100))
    chance = np.where(rng.random(100) < 0.2, 0.7, 0.02)
    months = [
        persons.assign(Gün=day, Kaçak=np.where(rng.random(100) < chance, "Evet", "Hayır"))
        for day in pd.date_range("2024-01-01", periods=11, freq="MS")
    ]
    return pd.concat(months[:-1], ignore_index=True), months[-1]


def splits(done):
    return done.bol(done.kayit, done.kisiler(done.gecmis), done.kisiler(done.yeni))


def test_returning_people_stay_in_training_with_their_earlier_rows(run):
    past, new = monthly()
    lost_zeros = new.assign(**{"Abone No": new["Abone No"].str.lstrip("0")})
    done = run(past, lost_zeros.drop(columns="Kaçak"), TARIH="Gün")
    assert [len(train) for _, train, _ in splits(done)] == [500, 600, 700, 800, 900]
    assert all(train.tarih.max() < test.tarih.min() for _, train, test in splits(done))
    caught = (new["Kaçak"][done.liste.index] == "Evet").sum()
    assert done.aralik[0] <= caught <= done.aralik[1]
    assert done.beklenen > 3 * len(done.liste) * (past["Kaçak"] == "Evet").mean()


@pytest.mark.parametrize(("dates", "rows"), [(None, 1000), ("Gün", 500)])
def test_for_strangers_no_tested_person_is_in_training(run, dates, rows):
    past, _ = monthly()
    done = run(past, NEW.assign(Alan=range(100)), TARIH=dates, HARIC=["Gün"], KACIRMA_BEDELI=50)
    assert (len(done.olcum), done.olcum.index.is_unique) == (rows, True)
    assert all(set(train.kisi).isdisjoint(test.kisi) for _, train, test in splits(done))
    assert NO_BETTER in done.printed


def test_a_test_counts_each_person_once_by_the_outcome_of_their_riskiest_row(clean):
    rows = pd.DataFrame({"kisi": [*range(10)] * 2, "risk": np.arange(20.0), "sinama": 0})
    rows["y"] = rows.index.isin([7, 8, 9, 10, 19])
    assert clean.sina(rows, 0.5)[0].iloc[0, 1:].tolist() == [5, 1, 1.0]
    again = rows.assign(sinama=1)
    assert clean.sina(pd.concat([rows, again], ignore_index=True), 0.5)[1] == 5


def test_the_dated_range_runs_from_the_worst_test_to_the_best_and_one_error_more(run):
    done = run(PAST.assign(Gün=DAYS), TARIH="Gün")
    assert done.sinamalar["liste"].tolist() == [6] * 5
    assert "30.06.2023 – 29.07.2023" in done.printed
    assert "beş listeden dördünde" in done.printed
    tests = pd.DataFrame({"liste": 100, "isabet": [30, 40, 50, 60, 70]})
    assert done.tahmin_et(tests, 500, 100) == (pytest.approx(50), (25, 75))


def test_the_undated_range_is_sampling_error_and_says_so(clean):
    tests = pd.DataFrame({"liste": 80, "isabet": [40] * 5})
    assert clean.tahmin_et(tests, 400, 100) == (50, (43, 57))  # 1.28 * 5 * sqrt(1 + 100 / 400)
    assert "zamanla olan değişimi bilmez" in clean.printed
    caught = (people(100, 2)["Kaçak"][clean.liste.index] == "Evet").sum()
    assert clean.aralik[0] <= caught <= clean.aralik[1]


def test_a_range_from_fewer_tests_promises_less(run):
    done = run(PAST.assign(Yıl=[2021, 2022, 2023] * 100), TARIH="Yıl")
    assert "yalnız 2 sınamaya" in done.printed
    assert "beş listeden" not in done.printed


def test_a_manager_is_told_the_count_the_rival_and_the_cost(clean):
    tests = pd.DataFrame({"liste": 20, "isabet": [10] * 5, "rastgele seçim": 2.0})
    verdict, forecast, _, cost, even = clean.ozetle(tests, 100, 20, 200, 10, (7, 13))
    assert verdict.endswith("rastgele seçimden iyi.")
    assert "Beklenen isabet: 10 (7 ile 13 arası). Rastgele seçimle: 2." in forecast
    assert "listeyle 60, kimse aranmazsa 100." in cost  # 10 in vain and 10 missed; 20 missed
    assert "gereken isabet: 4." in even
    assert NO_GAIN in clean.ozetle(tests, 100, 20, 200, 3.3, (1, 6))[0]
    assert NO_GAIN not in clean.ozetle(tests, 100, 20, 200, 3.4, (1, 6))[0]


def test_a_bad_verdict_comes_first_and_travels_with_the_file(run, tmp_path):
    done = run(KACIRMA_BEDELI=1e12, KAPASITE=None)
    assert done.beklenen == pytest.approx(100 * (PAST["Kaçak"] == "Evet").mean())
    assert NO_BETTER in done.printed.splitlines()[0]
    assert [row[0].value for row in sheet(tmp_path, "Tahmin")[:4]] == done.printed.splitlines()[:4]


def test_an_empty_list_is_explained(run):
    done = run(KACIRMA_BEDELI=0.0001)
    assert (len(done.liste), done.beklenen, done.aralik) == (0, 0, (0, 0))
    assert done.printed.startswith("Liste boş")


def test_a_file_sorted_by_its_label_gains_nothing_from_equal_risks(run):
    past = PAST.sort_values("Kaçak")[["Kaçak", "Tarife"]]
    assert NO_BETTER in run(past, KIMLIK=None).printed


def test_the_pictures_show_the_forecast_and_the_risks_against_the_outcomes(clean):
    caught, random, cut = clean.axes[0].lines
    assert cut.get_xdata()[0] == 20
    assert np.interp(20, *caught.get_data()) == pytest.approx(clean.beklenen)
    assert random.get_ydata()[-1] == pytest.approx(100 * (PAST["Kaçak"] == "Evet").mean())
    risks, outcomes = clean.axes[1].lines[0].get_data()
    assert np.mean(risks) == pytest.approx(100 * clean.olcum.risk.mean())
    assert np.mean(outcomes) == pytest.approx(100 * (PAST["Kaçak"] == "Evet").mean())


# Reading


def turkish(amounts):
    return [f"{amount:_.2f}".replace(".", ",").replace("_", ".") for amount in amounts]


@pytest.mark.parametrize(
    ("encoding", "separator"),
    [("cp1254", ";"), ("utf-16", "\t"), ("utf-8-sig", ","), ("utf-8", "|")],
)
def test_a_file_as_excel_saves_it_needs_no_setting(tmp_path, clean, encoding, separator):
    shouted = NEW.assign(Tarife=NEW.Tarife.str.replace("i", "İ").str.upper() + " ")
    shouted.columns = [" ABONE NO", "YAŞ", "tutar ", "TARİFE"]
    past = PAST.assign(Kaçak=PAST["Kaçak"].where(PAST.index % 2 == 0, PAST["Kaçak"].str.upper()))
    for name, table in (("past.csv", past), ("new.csv", shouted)):
        table[table.columns[2]] = turkish(table.iloc[:, 2])
        lines = table.to_csv(sep=separator, index=False).splitlines()
        text = "\r\n".join(["Kaçak denetimi, 2024", separator * 3, *lines[:9], "", *lines[9:]])
        (tmp_path / name).write_bytes(text.encode(encoding))
    done = recipe.run(tmp_path, GECMIS="past.csv", YENI="new.csv", **SETTINGS | {"ETIKET": "KAÇAK"})
    same_list(done, clean)


@pytest.mark.parametrize(
    ("labels", "wanted"), [((1, 0), "1"), ((1.0, 0.0), 1), ((True, False), 1), ((1, 0), True)]
)
def test_one_and_true_are_one_label(run, clean, labels, wanted):
    past = PAST.assign(Kaçak=np.where(PAST["Kaçak"] == "Evet", *labels))
    same_list(run(past, ARANAN=wanted), clean)


def test_blank_labels_are_counted_and_left_out(run, clean):
    done = run(pd.concat([PAST, people(40, 3).assign(Kaçak=["", " "] * 20)]))
    same_list(done, clean)
    assert "dışarıda kalan: 40." in done.printed


def test_an_empty_column_and_a_late_one_that_the_new_file_lacks(run, clean):
    same_list(run(PAST.assign(Not="", Ceza=PAST["Kaçak"]), HARIC=["ceza"]), clean)


def test_gaps_and_an_unseen_value_need_no_cure(run):
    done = run(
        cell(cell(PAST, "Yaş", " "), "Tarife", ""), cell(cell(NEW, "Tutar", "NA"), "Tarife", "köy")
    )
    assert (done.X["Yaş"].isna().sum(), done.X_yeni.Tutar.isna().sum()) == (1, 1)
    assert done.X_yeni.Tarife.iloc[7] == "köy"


def test_a_text_with_many_values_keeps_its_commonest(run):
    def country(table):
        return [f"ülke {no}" if no % 2 else "Türkiye" for no in table["Abone No"].astype(int)]

    done = run(PAST.assign(Ülke=country(PAST)), NEW.assign(Ülke=country(NEW)))
    names = done.modeller(done.X)[done.secilen][0].fit(done.X).get_feature_names_out()
    assert [name.partition("Ülke_")[2] for name in names[-2:]] == ["türkiye", "infrequent_sklearn"]


def test_without_an_identifier(run, clean):
    same_list(run(KIMLIK=None, HARIC=["Abone No"]), clean)


@pytest.mark.parametrize("count", [1, 3])
def test_a_new_file_of_a_few_people(run, clean, count):
    done = run(new=NEW.loc[clean.liste.index[:count]])
    assert list(done.liste.risk) == pytest.approx(list(clean.liste.risk[:count]))


def test_a_workbooks_numbers_are_never_taken_for_thousands(tmp_path, clean):
    with pd.ExcelWriter(tmp_path / "past.xlsx") as book:
        pd.DataFrame({"Açıklama": [1]}).to_excel(book, sheet_name="Kapak")
        past = PAST.assign(Oran=[1.234, 2.5] * 150)
        past.to_excel(book, sheet_name="Veri", index=False, startrow=2)
    new = NEW.assign(Tutar=turkish(NEW.Tutar), Oran=["1,234", "2,5"] * 50)
    new.to_csv(tmp_path / "new.csv", sep=";", index=False, encoding="cp1254")
    files = {"GECMIS": "past.xlsx", "YENI": "new.csv", **SETTINGS}
    assert "sheet_name" in recipe.run(tmp_path, **files).stop
    assert "past.xlsx okunamadı" in recipe.run(tmp_path, **files, OKUMA={"sheet_name": "x"}).stop
    reading = {"sep": ";", "decimal": ",", "thousands": ".", "encoding": "cp1254"}
    done = recipe.run(tmp_path, **files, OKUMA=reading | {"sheet_name": "Veri"})
    assert set(done.X.Oran) == set(done.X_yeni.Oran) == {1.234, 2.5}
    assert list(done.gecmis["Abone No"]) == list(PAST["Abone No"])
    assert list(done.X_yeni.Tutar) == list(NEW.Tutar)


THOUSANDS = NEW.assign(Tutar=[f"{amount:,.0f}".replace(",", ".") for amount in NEW.Tutar])


@pytest.mark.parametrize("reading", [{"decimal": ","}, {"thousands": "."}])
def test_a_setting_settles_thousands(run, reading):
    assert list(run(new=THOUSANDS, OKUMA=reading).X_yeni.Tutar) == list(NEW.Tutar.round())


@pytest.mark.parametrize("form", ["%Y-%m-%d", "%d.%m.%Y %H:%M", "short", "workbook"])
def test_dates_are_read_with_the_day_first(run, tmp_path, form):
    short = [f"{day.day}.{day.month}.{day.year}" for day in DAYS]
    PAST.assign(Gün=DAYS).to_excel(tmp_path / "past.xlsx", index=False)
    done = run(
        PAST.assign(Gün=short if form == "short" else DAYS.dt.strftime(form)),
        GECMIS="past.xlsx" if form == "workbook" else "past.csv",
        TARIH="Gün",
    )
    assert list(done.kayit.tarih.dt.date) == list(DAYS.dt.date)


# Stops


def dated(form="%Y-%m-%d", **columns):
    return {"past": PAST.assign(Gün=DAYS.dt.strftime(form), **columns), "TARIH": "Gün"}


def both(**columns):
    """A column in both files: (the past's values, the new file's)."""
    past, new = ({name: pair[side] for name, pair in columns.items()} for side in (0, 1))
    return {"past": PAST.assign(**past), "new": NEW.assign(**new)}


def with_row(*values):
    return pd.concat([NEW.astype(object), pd.DataFrame([values], columns=NEW.columns)])


YES = PAST["Kaçak"] == "Evet"
SUMS = NEW["Yaş"].sum(), NEW.Tutar.sum().round(2)
ANONYMOUS = {"KIMLIK": None, "HARIC": ["Abone No"]}
RECENT = DAYS.rank() > 210
FAULTS = {
    "no file": ({"YENI": "yok.csv"}, "yok.csv bulunamadı"),
    "a folder": ({"YENI": "."}, "okunamadı"),
    "one file for both": ({"YENI": "past.csv"}, "GECMIS ile YENI"),
    "wrong separator": ({"OKUMA": {"sep": ","}}, "OKUMA|Abone No;Yaş"),
    "wrong encoding": ({"OKUMA": {"encoding": "ascii"}}, "okunamadı|OKUMA"),
    "unknown reading": ({"OKUMA": {"ayirici": ";"}}, "OKUMA|sep"),
    "misspelt columns": ({"HARIC": ["Tutra"], "ETIKET": "Kacak"}, "'Tutra', 'Kacak'|Tutar"),
    "every column left out": ({"HARIC": ["Yaş", "Tutar", "Tarife"]}, "HARIC"),
    "settings of the wrong form": (
        {"KACIRMA_BEDELI": (2, 5), "HARIC": "Yaş", "GUVENILEN": "Yaş", "KAPASITE": 1.000},
        "KACIRMA_BEDELI|HARIC|GUVENILEN|KAPASITE",
    ),
    "no cost, no capacity": ({"KACIRMA_BEDELI": 0, "KAPASITE": -5}, "KACIRMA_BEDELI|KAPASITE"),
    "last date without dates": ({"SON_TARIH": "2023-06-30"}, "SON_TARIH için TARIH"),
    "last date unreadable": (dated() | {"SON_TARIH": "haziran"}, "SON_TARIH|31.12.2024"),
    "last date unquoted": (dated() | {"SON_TARIH": 2023 - 6 - 30}, "SON_TARIH"),
    "label matches nothing": ({"ARANAN": "yes"}, "ARANAN|'evet': 53"),
    "third label": ({"past": cell(PAST, "Kaçak", "Belki")}, "Kaçak|'belki': 1"),
    "blank for no": ({"past": PAST.assign(Kaçak=np.where(YES, "Evet", ""))}, "iki etiket"),
    "no labels": ({"past": PAST.assign(Kaçak="")}, "Kaçak|Bulunan: {}"),
    "too few people": ({"past": pd.concat([PAST.head(25)] * 9)}, "Kaçak|en az 10"),
    "own risk column": ({"new": NEW.assign(risk=1)}, "'risk'"),
    "one heading twice": ({"new": NEW.assign(YAŞ=1)}, "yineleniyor|Yaş"),
    "no identifier": ({"new": NEW.drop(columns="Abone No")}, "new.csv|['Abone No']"),
    "blank identifier": ({"new": cell(NEW, "Abone No", "")}, "Abone No|new.csv, satır 9"),
    "mangled identifier": ({"new": cell(NEW, "Abone No", "2,02E+10")}, "Abone No|2,02E+10"),
    "no new rows": ({"new": NEW.head(0)}, "new.csv boş"),
    "three columns at once": (
        {"new": cell(NEW, "Yaş", "4O").drop(columns="Tutar").assign(Tarife="")},
        "Yaş (new.csv, satır 9: '4O'): sayı|Tutar: yeni dosyada yok|Tarife: yeni dosyada boş",
    ),
    "a typo in a trusted column": (
        {"past": cell(PAST, "Tutar", "12O4"), "GUVENILEN": ["Tutar"]},
        "Tutar|12O4",
    ),
    "dashes for most amounts": (
        both(Borç=(PAST.Tutar.where(PAST.index < 60, "-"), "-")),
        "Borç|'-'",
    ),
    "units": (both(Tutar=(PAST.Tutar.map("{} TL".format), "5 TL")), "Tutar|birimi silin"),
    "two decimal marks": ({"new": cell(NEW, "Tutar", "12,5")}, "Tutar|satır 9: '12,5'"),
    "thousands or decimals": ({"new": THOUSANDS}, "Tutar|binlik|OKUMA"),
    "thousands beside a latitude": ({"new": THOUSANDS.assign(Enlem=41.0082)}, "Tutar|binlik"),
    "a date as a feature": (both(Gün=(DAYS, DAYS)), "Gün|TARIH"),
    "a total": ({"new": with_row("Toplam", *SUMS, "")}, "toplam satırı|satır 102"),
    "an average": ({"new": with_row("GENEL ORTALAMA", 50, 2000, "")}, "toplam satırı|satır 102"),
    "a total in another column": ({"new": with_row("100", "", "", "TOPLAM")}, "Tarife|satır 102"),
    "a footnote": ({"new": with_row("Rapor: 31.12.2024", "", "", "")}, "satır 102|dipnot"),
    "a full subtotal": ({"new": cell(NEW, "Abone No", "ARA TOPLAMI")}, "toplam satırı|satır 9"),
    "a sum twice": (
        {"new": pd.concat([with_row("A", *SUMS, ""), with_row("B", *SUMS, "").tail(1)])},
        "Tutar|satır 102|Toplam satırını silin",
    ),
    "a sum of five people": (
        {"new": with_row("5", NEW["Yaş"].tail(5).sum(), "", "").tail(6)},
        "Yaş|satır 7|Toplam satırını silin",
    ),
    "a labelled sum in the past": (
        {"past": cell(PAST, "Tutar", PAST.Tutar.drop(7).sum().round(2))},
        "Tutar|past.csv, satır 9|Toplam satırını silin",
    ),
    "a date filled in afterwards": (
        both(Kesim=(DAYS.where(YES), "")),
        "Kesim|geç doluyorsa HARIC",
    ),
    "a dash for an identifier": ({"new": cell(NEW, "Abone No", "-")}, "Abone No|satır 9"),
    "NULL for an identifier": ({"new": cell(NEW, "Abone No", "NULL")}, "Abone No|satır 9"),
    "007 beside 7": ({"new": cell(NEW, "Abone No", "20001")}, "satır 9: '20001'|aynı kişi mi"),
    "known days in another form": (
        dated() | {"new": dated("%d.%m.%Y")["past"].head(50)},
        "50 satırı geçmişte de var",
    ),
    "no decimal mark": ({"new": THOUSANDS, "OKUMA": {"decimal": ";"}}, "Tutar|binlik|OKUMA"),
    "no thousands mark": ({"new": THOUSANDS, "OKUMA": {"thousands": None}}, "Tutar|binlik|OKUMA"),
    "more settings of the wrong form": (
        {"GECMIS": ["a"], "KIMLIK": ["a"], "KAPASITE": True, "KACIRMA_BEDELI": np.inf},
        "GECMIS|KIMLIK|KAPASITE|KACIRMA_BEDELI",
    ),
    "a bare sum": ({"new": with_row("", *SUMS, "")} | ANONYMOUS, "Tutar|satır 102|toplam"),
    "known people": ({"new": pd.concat([NEW, PAST.head(2)])}, "2 satırı geçmişte de var|TARIH"),
    "known rows": ({"new": PAST.head(50)} | ANONYMOUS, "50 satırı geçmişte de var"),
    "known days": (dated() | {"new": dated()["past"].head(50)}, "50 satırı geçmişte de var"),
    "doubtful slashes": (dated("01/%m/%Y"), "Gün|tarih okunamadı|31.12.2024"),
    "month first": (dated("%m/%d/%Y"), "Gün|tarih okunamadı"),
    "two-digit years": (dated("%d.%m.%y"), "Gün|tarih okunamadı"),
    "no marks": (dated("%d%m%Y"), "Gün|tarih okunamadı"),
    "one date": (dated("2024-01-01"), "TARIH = None"),
    "a blank date": ({"past": cell(dated()["past"], "Gün", ""), "TARIH": "Gün"}, "Gün|satır 9"),
    "no early suspects": (dated(Kaçak=PAST["Kaçak"].where(RECENT, "Hayır")), "tek sınıf"),
}
SORTED = PAST.sort_values("Kaçak").assign(Sıra=range(300))
NOTES = ["arandı", *[""] * 99]
SUSPECTS = {
    "Tutanak": both(Tutanak=(np.where(YES ^ (PAST.index < 3), "var", "yok"), ["var", "yok"] * 50)),
    "Ceza": both(Ceza=(PAST.Tutar.where(YES), NEW.Tutar)),
    "İtiraz": both(İtiraz=(np.where(YES & (YES.cumsum() <= 12), "var", "yok"), "yok")),
    "Sıra": {"past": SORTED, "new": NEW.assign(Sıra=range(100))},
    "No": {
        "past": PAST.assign(Yıl=PAST.index // 150)
        .sort_values(["Yıl", "Kaçak"])
        .assign(No=range(300))
        .drop(columns="Yıl"),
        "new": NEW.assign(No=range(100)),
    },
    "Not": both(Not=(PAST["Abone No"].radd("ekip ").where(YES & (PAST.index % 3 > 0)), NOTES)),
    "Süre": both(Süre=(range(300), [0] * 95 + [50, 100, 150, 200, 250])),
    "Tutar": {"new": NEW.assign(Tutar=NEW.Tutar / 100)},
    "Borç": both(Borç=(np.exp(PAST.Tutar / 300).round(), 10 * np.exp(NEW.Tutar / 300).round())),
    "Yaş": {"new": NEW.assign(Yaş=NEW["Yaş"].where(NEW.index < 9))},
    "Hane": both(Hane=([1, 2, 3] * 100, 2)),
    "Tarife": {"new": NEW.assign(Tarife=NEW.Tarife.str[:2])},
    "Oda": both(Oda=(["3+", *[1, 2] * 149, "3+"], [1, 2] * 50)),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_and_nothing_is_saved(run, tmp_path, fault):
    changes, words = FAULTS[fault]
    done = run(**changes)
    assert [word for word in words.split("|") if word not in done.stop] == []
    assert (done.liste, list(tmp_path.glob("*.xlsx"))) == (None, [])


@pytest.mark.parametrize("column", SUSPECTS)
def test_a_suspect_column_stops_the_run_until_it_is_vouched_for(run, column):
    stop = run(**SUSPECTS[column]).stop
    assert recipe.named(stop) == [column]
    assert "HARIC" in stop
    assert column in run(**SUSPECTS[column], GUVENILEN=[column.upper()]).X


@pytest.mark.parametrize(
    "changes",
    [
        {"new": with_row("Total Gıda", 50, 2000, "")},
        both(Marka=(["Total", "Opet", "Shell"] * 100, ["Opet", "Total"] * 50)),
        both(Düzey=(["iyi", "ortalama", "kötü"] * 100, ["iyi", "ORTALAMA"] * 50)),
        {"new": cell(NEW.assign(Not="yok"), "Not", "toplam borcunu ödedi")},
        {"past": PAST.assign(Çocuk=[0, 1, 2] * 100), "new": NEW.head(3).assign(Çocuk=[1, 1, 2])},
        {"OKUMA": dict.fromkeys(["sep", "decimal", "thousands", "encoding", "sheet_name"])},
        both(Sıra=(range(300), range(100))),
        both(Nadir=(PAST.index < 3, False)),
        both(Oda=(["1", "2", "3+"] * 100, ["1", "3+"] * 50)),
        {"new": NEW.assign(Tutar=NEW.Tutar * 1.5)},
        {"new": pd.concat([NEW, PAST.head(2)]), "GUVENILEN": ["Abone No"]},
    ],
)
def test_a_sound_file_does_not_stop(run, changes):
    assert run(**changes).stop is None


@pytest.mark.parametrize("line", ["0020007;35;mesken", "0020007;35;12;5;mesken", '0020007;"35'])
def test_a_shifted_row_stops(tmp_path, line):
    PAST.to_csv(tmp_path / "past.csv", sep=";", index=False)
    text = NEW.head(7).to_csv(sep=";", index=False) + line
    (tmp_path / "new.csv").write_text(text, encoding="utf-8", newline="")
    stop = recipe.run(tmp_path, GECMIS="past.csv", YENI="new.csv", **SETTINGS).stop
    assert stop.startswith("new.csv okunamadı" if '"' in line else "new.csv, satır 9")


@pytest.mark.parametrize("unfinished", ["Hayır", ""])
def test_unfinished_outcomes_stop_until_the_last_date_is_set(run, unfinished):
    changes = dated(Kaçak=PAST["Kaçak"].mask(RECENT, unfinished))
    assert 'SON_TARIH = "2023-07-29"' in run(**changes).stop
    done = run(**changes, SON_TARIH="29.07.2023")
    same_list(done, run(dated()["past"][~RECENT], TARIH="Gün"))
    assert "dışarıda kalan: 90." in done.printed
    assert run(**changes, GUVENILEN=["Kaçak"]).stop is None


# The shared files


def on_shared(shared, folder, past, new, **settings):
    paths = [shared / "inputs" / "recipe" / f"{name}.csv" for name in (past, new)]
    return recipe.run(folder, GECMIS=paths[0], YENI=paths[1], **SETTINGS | settings)


@pytest.mark.parametrize(
    ("past", "new", "words"),
    [
        ("past_decimal_comma", "new_decimal_comma", None),
        ("past_empty_column", "new_empty_column", None),
        ("past", "new_other_case", None),
        ("past", "new_repeated", None),
        ("past_excel", "new_excel", None),
        ("past_ones", "new", None),
        ("past_space_cell", "new", "20 tanesi listede"),
        ("past_blank_labels", "new", "dışarıda kalan: 200."),
        ("past_repeated", "new", NO_BETTER),
        ("past", "new_empty_text", "Tarife: yeni dosyada boş"),
        ("past", "new_total", "satır 122: 'Toplam'"),
        ("past", "new_thousands", "Tutar (new_thousands.csv, satır 2: '2.837')"),
        ("past_giveaway", "new_giveaway", "Tutanak: cevabı"),
        ("past_sorted", "new_sorted", "Sıra: cevabı"),
        ("past", "new_already_known", "120 satırı geçmişte de var"),
    ],
)
def test_the_shared_files(shared, tmp_path, past, new, words):
    done = on_shared(shared, tmp_path, past, new, ARANAN=1 if past == "past_ones" else "Evet")
    if words is None:
        same_list(done, on_shared(shared, tmp_path, "past", "new"))
    else:
        assert words in (done.stop or done.printed)


def test_the_shared_odd_text_is_saved(shared, tmp_path):
    on_shared(shared, tmp_path, "past", "new_odd_text")
    assert {"NA", "0005051"} <= {row[1].value for row in sheet(tmp_path)}


def test_the_shared_monthly_people(shared, tmp_path):
    done = on_shared(shared, tmp_path, "past_monthly", "new_monthly", TARIH="Tarih", KAPASITE=30)
    outcome = pd.read_csv(shared / "inputs" / "recipe" / "new_monthly_outcome.csv", sep=";")
    caught = (outcome["Kaçak"][done.liste.index] == "Evet").sum()
    assert caught == pytest.approx(20, abs=2)
    assert done.beklenen == pytest.approx(caught, abs=5)


# Saving


def test_users_text_stays_text(run, tmp_path):
    extra = {"=Not\x0b": "=1+1", "Hata": "#REF!", "Telefon": "05321234567", "Zil": "a\x07b"}
    serials = [[str(10**17 + no % 100) for no in table.index] for table in (PAST, NEW)]
    done = run(PAST.assign(Seri=serials[0]), NEW.assign(Seri=serials[1], **extra))
    header, *rows = sheet(tmp_path)
    assert [row[0].value for row in rows] == pytest.approx(list(done.liste.risk))
    assert [row[1].value for row in rows] == list(NEW["Abone No"][done.liste.index])
    assert [row[3].value for row in rows] == list(NEW.Tutar[done.liste.index])
    assert [row[5].value for row in rows] == [serials[1][no] for no in done.liste.index]
    assert [cell.value for cell in rows[0][6:]] == ["=1+1", "#REF!", "05321234567", "a b"]
    assert {cell.data_type for cell in [*header, *rows[0][4:]]} == {"s"}


def test_an_earlier_list_is_not_overwritten(run, tmp_path):
    (tmp_path / "liste_1.xlsx").write_bytes(b"mine")
    assert "Kaydedildi: liste_2.xlsx" in run().printed
    assert (tmp_path / "liste_1.xlsx").read_bytes() == b"mine"
    assert len(sheet(tmp_path, number=2)) == 21


@pytest.mark.parametrize(
    ("step", "error"),
    [
        ("os.mkdir", PermissionError(13, "Permission denied")),
        ("openpyxl.Workbook.save", OSError(28, "No space left on device")),
    ],
)
def test_a_read_only_folder_or_a_full_disk_stops_and_leaves_nothing(run, tmp_path, step, error):
    with patch(step, side_effect=error):
        stop = run().stop
    assert "başka bir klasöre" in stop
    assert error.strerror in stop
    assert sorted(path.name for path in tmp_path.iterdir()) == ["new.csv", "past.csv"]
