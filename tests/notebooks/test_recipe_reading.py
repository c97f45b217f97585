"""tarif.ipynb on files as people save them."""

import numpy as np
import pandas as pd
import pytest
import recipe
from recipe_people import (
    DAYS,
    NEW,
    NO_BETTER,
    PAST,
    SETTINGS,
    THOUSANDS,
    both,
    cell,
    clean,
    dated,
    people,
    run,
    same_list,
    sheet,
    turkish,
)


@pytest.mark.parametrize(
    ("encoding", "separator"),
    [("cp1254", ";"), ("utf-16", "\t"), ("utf-8-sig", ","), ("utf-8", "|")],
)
def test_a_file_as_excel_saves_it_needs_no_setting(tmp_path, encoding, separator):
    shouted = NEW.assign(Tarife=NEW.Tarife.str.replace("i", "İ").str.upper() + " ")
    shouted.columns = [" ABONE NO", "YAŞ", "tutar ", "TARİFE"]
    past = PAST.assign(Kaçak=PAST["Kaçak"].where(PAST.index % 2 == 0, PAST["Kaçak"].str.upper()))
    for name, table in (("past.csv", past), ("new.csv", shouted)):
        table[table.columns[2]] = turkish(table.iloc[:, 2])
        lines = table.to_csv(sep=separator, index=False).splitlines()
        text = "\r\n".join(["Kaçak denetimi, 2024", separator * 3, *lines[:9], "", *lines[9:]])
        (tmp_path / name).write_bytes(text.encode(encoding))
    done = recipe.run(tmp_path, GECMIS="past.csv", YENI="new.csv", **SETTINGS | {"ETIKET": "KAÇAK"})
    same_list(done, clean())


@pytest.mark.parametrize(
    ("labels", "wanted"), [((1, 0), "1"), ((1.0, 0.0), 1), ((True, False), 1), ((1, 0), True)]
)
def test_one_and_true_are_one_label(labels, wanted):
    past = PAST.assign(Kaçak=np.where(PAST["Kaçak"] == "Evet", *labels))
    same_list(run(past, ARANAN=wanted), clean())


def test_blank_labels_are_counted_and_left_out():
    done = run(pd.concat([PAST, people(40, 3).assign(Kaçak=["", " "] * 20)]))
    same_list(done, clean())
    assert "dışarıda kalan: 40." in done.printed


def test_an_empty_column_and_a_late_one_that_the_new_file_lacks():
    same_list(run(PAST.assign(Not="", Ceza=PAST["Kaçak"]), HARIC=["ceza"]), clean())


def test_gaps_and_an_unseen_value_need_no_cure():
    done = run(
        cell(cell(PAST, "Yaş", " "), "Tarife", ""), cell(cell(NEW, "Tutar", "NA"), "Tarife", "köy")
    )
    assert (done.X["Yaş"].isna().sum(), done.X.Tutar.isna().sum()) == (1, 1)
    assert done.X.Tarife["new.csv, satır 9"] == "köy"


def test_a_text_with_many_values_keeps_its_commonest():
    def country(table):
        return [f"ülke {no}" if no % 2 else "Türkiye" for no in table["Abone No"].astype(int)]

    done = run(PAST.assign(Ülke=country(PAST)), NEW.assign(Ülke=country(NEW)))
    names = done.model[0].get_feature_names_out()
    assert [name.partition("Ülke_")[2] for name in names[-2:]] == ["Türkiye", "infrequent_sklearn"]


def test_without_an_identifier():
    same_list(run(KIMLIK=None, HARIC=["Abone No"]), clean())


@pytest.mark.parametrize("count", [1, 3])
def test_a_new_file_of_a_few_people(count):
    done = run(new=NEW.loc[clean().liste.index[:count]])
    assert list(done.liste.risk) == pytest.approx(list(clean().liste.risk[:count]))


def test_a_workbooks_numbers_are_never_taken_for_thousands(tmp_path):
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
    assert set(done.X.Oran) == {1.234, 2.5}
    assert list(done.gecmis["Abone No"]) == list(PAST["Abone No"])
    assert list(done.X.Tutar[300:]) == list(NEW.Tutar)


@pytest.mark.parametrize("reading", [{"decimal": ","}, {"thousands": "."}])
def test_a_setting_settles_thousands(reading):
    assert list(run(new=THOUSANDS, OKUMA=reading).X.Tutar[300:]) == list(NEW.Tutar.round())


def test_a_space_between_thousands_leaves_the_comma_a_decimal_mark():
    cells = pd.Series(["1 234,567", "12 000,250", "1\xa0000"], dtype=object)
    assert clean().sayiya(cells).tolist() == [1234.567, 12000.25, 1000]


@pytest.mark.parametrize("mark", ["?", "-", "—", "#SAYI/0!", "#DIV/0!", "#DEĞER!", "None"])
def test_a_mark_for_a_missing_number(mark):
    numbers = clean().cevir(*(pd.Series(["1,5", mark], [n, n + 1], object) for n in (0, 2)))
    assert numbers.isna().tolist() == [False, True] * 2


@pytest.mark.parametrize(("labels", "wanted"), [("+-", "+"), (["Var", "None"], "Var")])
def test_a_minus_beside_a_plus_and_the_word_none_are_outcomes(labels, wanted):
    past = PAST.assign(Kaçak=np.where(PAST["Kaçak"] == "Evet", *labels))
    same_list(run(past, ARANAN=wanted), clean())


def test_a_dash_is_an_outcome_when_it_is_the_commonest_and_missing_otherwise():
    same_list(run(PAST.replace("Hayır", "-")), clean())
    assert "'tire (-)': 246" in run(cell(PAST.replace("Hayır", "-"), "Kaçak", "Arıza")).stop
    same_list(run(pd.concat([PAST, people(40, 3).assign(Kaçak=["-", "?"] * 20)])), clean())


def test_an_outcome_in_the_new_file_that_the_past_never_had():
    done = run(new=NEW.assign(Kaçak="Bekliyor"))
    same_list(done, clean())
    assert "deneme" not in done.printed
    assert "satır 3: 'Bekliyor'" in run(new=NEW.assign(Kaçak=["Evet", "Bekliyor"] * 50)).stop


@pytest.mark.parametrize("codes", [[*map(str, range(100, 139)), "117A"], ["47.11.01", "62.91.02"]])
def test_codes_that_look_like_numbers_or_dates_are_cured_as_the_stop_says(codes):
    files = both(Kod=(np.resize(codes, 300), np.resize(codes, 100)))
    assert "odsa GUVENILEN'e" in run(**files).stop
    assert set(run(**files, GUVENILEN=["Kod"]).X.Kod) == set(codes)


def test_a_list_of_outcomes_stands_against_all_the_rest():
    kinds = PAST["Kaçak"] + np.where(PAST.index % 3, "", " (kesin)")
    stop = run(PAST.assign(Kaçak=kinds)).stop
    assert all(f"'{kind}': {count}" in stop for kind, count in kinds.value_counts().items())
    assert "ARANAN = ['Evet']" in stop
    assert "belli olmayan satırlarda bu sütun boş olmalı" in stop
    same_list(run(PAST.assign(Kaçak=kinds), ARANAN=["evet", "Evet (kesin)"]), clean())


MOMENTS = DAYS + pd.to_timedelta(DAYS.index % 24 * 60 + 5, "min")


@pytest.mark.parametrize(
    "form",
    [
        "%Y-%m-%d",
        "%Y/%m/%d %H:%M:%S",
        "%Y-%m-%dT%H:%M:00+03:00",
        "%Y-%m-%d %H:%M:00.000 -0500",
        "%Y-%m-%dT%H:%M:00Z",
        "%d.%m.%Y %H:%M",
        "%d.%m.%Y %H.%M",
        "%d.%m.%y",
        "%d/%m/%Y",
        "%d-%m-%Y, %H:%M",
        "%m/%d/%y %I:%M %p",
        "%m/%d/%Y %I:%M:%S %p",
    ],
)
@pytest.mark.parametrize("zeros", [True, False])
def test_a_date_is_read_as_it_is_written(form, zeros):
    cells = MOMENTS.dt.strftime(form).astype(object)
    if not zeros:
        cells = cells.str.replace(r"(^|[/ ])0(?=\d[/:.-])", r"\1", regex=True)
    assert list(clean().tarihe(cells)) == list(MOMENTS if "%M" in form else DAYS)


@pytest.mark.parametrize("form", ["%Y%m", "%m.%Y", "%m/%Y", "%Y-%m"])
def test_a_month_is_a_date(form):
    months = clean().tarihe(DAYS.dt.strftime(form).astype(object))
    assert list(months) == list(DAYS.dt.to_period("M").dt.start_time)


def test_a_dotted_date_keeps_its_day_first_beside_american_ones():
    done = run(**dated("%m/%d/%Y"), SON_TARIH="05.10.2023")
    assert done.eskiler.tarih.max() == pd.Timestamp("2023-10-05")


def test_a_two_digit_year_of_birth_is_in_the_last_century():
    cells = pd.Series(["31/01/55", "02/03/05"], dtype=object)
    assert clean().tarihe(cells).dt.year.tolist() == [1955, 2005]


def test_a_workbooks_dates(tmp_path):
    PAST.assign(Gün=MOMENTS).to_excel(tmp_path / "past.xlsx", index=False)
    settings = SETTINGS | {"GECMIS": "past.xlsx", "TARIH": "Gün"}
    assert list(recipe.run_on(tmp_path, PAST, NEW, **settings).eskiler.tarih) == list(MOMENTS)


@pytest.mark.parametrize(("form", "day_first"), [("01/%m/%Y", True), ("%m/01/%y", False)])
def test_a_setting_settles_day_and_month(form, day_first):
    assert "dayfirst" in run(**dated(form)).stop
    done = run(**dated(form), OKUMA={"dayfirst": day_first})
    assert list(done.eskiler.tarih.dt.month) == list(DAYS.dt.month)


def test_the_past_settles_the_new_files_one_day():
    done = run(**dated("%m/%d/%Y"), new=NEW.assign(Gün="11/01/2023"))
    assert set(done.yeniler.tarih) == {pd.Timestamp("2023-11-01")}


@pytest.mark.parametrize("encoding", ["cp857", "mac-turkish"])
def test_another_encoding_is_asked_about_and_leaves_a_unicode_file_alone(tmp_path, encoding):
    PAST.to_csv(tmp_path / "past.csv", index=False, encoding=encoding)
    NEW.to_csv(tmp_path / "new.csv", index=False)
    files = {"GECMIS": "past.csv", "YENI": "new.csv", **SETTINGS}
    assert f"'{encoding}': 'Yaş'" in recipe.run(tmp_path, **files).stop
    same_list(recipe.run(tmp_path, **files, OKUMA={"encoding": encoding}), clean())


def test_two_files_of_one_name(tmp_path):
    for folder, table in (("eski", PAST), ("yeni", NEW)):
        (tmp_path / folder).mkdir()
        table.to_csv(tmp_path / folder / "a.csv", index=False)
    same_list(recipe.run(tmp_path, GECMIS="eski/a.csv", YENI="yeni/a.csv", **SETTINGS), clean())


# The shared files


def on_shared(shared, folder, past, new, **settings):
    paths = [next((shared / "inputs" / "recipe").glob(f"{name}.*")) for name in (past, new)]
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
        ("past", "new_thousands", "Tutar (new_thousands.csv, satır 2: '2.837'"),
        ("past_giveaway", "new_giveaway", "Tutanak: cevabı"),
        ("past_sorted", "new_sorted", "Sıra: cevabı"),
        ("past", "new_already_known", "120 satırı geçmişte de var"),
        ("past", "new_half_settled", "listeye alınmayan satır: 60."),
        ("past", "new_error_ids", "'#N/A'; ayrıca satır"),
        ("past_three_outcomes", "new", "'Arıza': 36"),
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
    assert {"NA", "0005051"} <= {row[2].value for row in sheet(tmp_path)}


def test_the_shared_monthly_people(shared, tmp_path):
    done = on_shared(shared, tmp_path, "past_monthly", "new_monthly", TARIH="Tarih", KAPASITE=30)
    outcome = pd.read_csv(shared / "inputs" / "recipe" / "new_monthly_outcome.csv", sep=";")
    caught = (outcome["Kaçak"][done.liste.index] == "Evet").sum()
    assert caught == pytest.approx(20, abs=2)
    assert done.beklenen == pytest.approx(caught, abs=5)


@pytest.mark.parametrize("form", ["slash", "offset"])
def test_the_shared_dates(shared, tmp_path, form):
    settings = {"TARIH": "Tarih", "SON_TARIH": "2024-11-30"}
    done = on_shared(shared, tmp_path, f"past_{form}_dates", "new", **settings)
    same_list(done, on_shared(shared, tmp_path, "past_iso_dates", "new", **settings))
    assert len(done.eskiler) == 366


@pytest.mark.parametrize(
    ("past", "new", "words"),
    [
        ("past_doubtful_dates", "new", "dayfirst"),
        ("past_iso_dates", "new_before_the_past", "geçmişin son gününden"),
    ],
)
def test_the_shared_faulty_dates(shared, tmp_path, past, new, words):
    assert words in on_shared(shared, tmp_path, past, new, TARIH="Tarih").stop


def test_the_shared_outcomes_and_marks(shared, tmp_path):
    done = on_shared(shared, tmp_path, "past_three_outcomes", "new", ARANAN=["Evet"])
    same_list(done, on_shared(shared, tmp_path, "past", "new"))
    assert on_shared(shared, tmp_path, "past_marks", "new").X.Tutar.isna().sum() == 4
