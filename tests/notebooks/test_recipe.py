"""tarif.ipynb on a user's files, with only its settings changed."""

import ast
import subprocess
import sys

import numpy as np
import openpyxl
import pandas as pd
import pytest
import recipe
from openpyxl.utils.exceptions import IllegalCharacterError
from sklearn.compose import ColumnTransformer

SETTINGS = {"ETIKET": "Kaçak", "ARANAN": "Evet", "KIMLIK": "Abone No", "HARIC": [], "KAPASITE": 20}
NO_BETTER = "kuradan iyi görünmüyor"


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
    """The table with one cell changed."""
    changed = table.astype({column: object})
    changed.loc[7, column] = value
    return changed


@pytest.fixture
def run(tmp_path):
    def run(past=PAST, new=NEW, **settings):
        return recipe.run_on(tmp_path, past, new, **SETTINGS | settings)

    return run


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return recipe.run_on(tmp_path_factory.mktemp("clean"), PAST, NEW, **SETTINGS)


def read_list(path):
    return pd.read_excel(path, dtype=str, engine="openpyxl")


def same_list(done, clean):
    assert done.stop is None
    assert list(done.liste["Abone No"]) == list(clean.liste["Abone No"])
    assert list(done.liste.Tutar) == list(clean.liste.Tutar)
    assert list(done.liste.risk) == pytest.approx(list(clean.liste.risk))
    assert done.beklenen == pytest.approx(clean.beklenen)


# The notebook


def test_one_cell_holds_the_settings_and_no_other_sets_one():
    def assigned(cell):
        nodes = ast.walk(ast.parse("".join(cell["source"])))
        names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        return {name for name in names if name.isupper()} - {"X"}

    first, *others = recipe.code_cells()
    assert first["metadata"]["tags"] == ["parameters"]
    assert assigned(first) == {*SETTINGS, "GECMIS", "YENI", "OKUMA", "TARIH", "KACIRMA_BEDELI"}
    assert not any(map(assigned, others))


def test_it_saves_the_banks_list_without_the_package_or_matplotlib(tmp_path):
    absent = ["dengesiz", "matplotlib", "IPython", "imblearn", "python_calamine", "PIL"]
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({absent})); import recipe;"
        "done = recipe.run(sys.argv[1], **recipe.BANK_FILES); print(done.printed, done.stop)"
    )
    command = [sys.executable, "-X", "utf8", "-c", code, tmp_path]
    done = subprocess.run(command, cwd=recipe.ROOT / "tests", capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Resim atlandı" in done.stdout
    saved = read_list(tmp_path / "liste_1.xlsx")
    truth = pd.read_csv(recipe.BANK / "banka_sonuc.csv", sep=";", dtype={"musteri_no": str})
    assert (len(saved), set(saved.musteri_no.str.len())) == (100, {7})
    assert 25 <= (truth.set_index("musteri_no").y[saved.musteri_no] == "yes").sum() <= 42


# The list and the forecast


def test_capacity_cuts_the_list(clean):
    assert len(clean.degenler) > len(clean.liste) == 20
    assert list(clean.liste) == ["risk", *NEW]
    assert list(clean.liste.risk) == sorted(clean.adaylar.risk, reverse=True)[:20]
    caught = (people(100, 2)["Kaçak"][clean.liste.index] == "Evet").sum()
    assert clean.beklenen == pytest.approx(caught, abs=4)
    assert clean.kurayla == pytest.approx(20 * (PAST["Kaçak"] == "Evet").mean())
    assert "Dikkat" not in clean.printed


@pytest.mark.parametrize(("miss", "capacity"), [(1, 90), (5, None)])
def test_the_threshold_cuts_the_list(run, miss, capacity):
    done = run(KACIRMA_BEDELI=miss, KAPASITE=capacity)
    assert 0 < len(done.liste) == (done.adaylar.risk > 1 / (1 + miss)).sum() < 90


def test_the_forecast_is_made_at_the_lists_own_share(run, clean):
    everyone = run(KACIRMA_BEDELI=1e12, KAPASITE=None)
    assert everyone.beklenen == pytest.approx(everyone.kurayla)
    assert NO_BETTER in everyone.printed
    assert len(clean.ilkler) == 300 * 20 / 100


def test_an_empty_list_is_explained(run):
    done = run(KACIRMA_BEDELI=0.0001)
    assert (len(done.liste), done.beklenen) == (0, 0)
    assert "Liste boş" in done.printed
    assert "nan" not in done.printed.split()


def test_a_file_sorted_by_its_label_gains_nothing_from_equal_risks(run):
    past = PAST.sort_values("Kaçak")[["Abone No", "Kaçak"]].assign(Tarife="mesken")
    done = run(past, NEW.assign(Tarife="mesken"))
    assert 0.5 < done.beklenen / done.kurayla < 1.5
    assert NO_BETTER in done.printed


def test_the_model_with_the_smaller_error_is_chosen(run, clean):
    middle_aged = np.where(PAST["Yaş"].between(40, 55), "Evet", "Hayır")
    assert run(PAST.assign(Kaçak=middle_aged)).secilen == "gradyan artırma"
    assert clean.secilen == "lojistik regresyon"


def test_a_person_is_listed_once_by_their_riskiest_row(run, clean):
    same_list(run(new=pd.concat([NEW.assign(Tutar=500), NEW, NEW])), clean)


@pytest.mark.parametrize("dates", [None, "Gün"])
def test_a_person_is_measured_once_by_a_model_that_never_saw_them(run, monkeypatch, dates):
    past = pd.concat([PAST.assign(Gün=DAYS + pd.Timedelta(days=d)) for d in (0, 90, 200)])
    past = past.reset_index(drop=True)
    fits, fit = [], ColumnTransformer.fit_transform

    def spy(self, X, *others, **options):
        fits.append(past.loc[X.index])
        return fit(self, X, *others, **options)

    monkeypatch.setattr(ColumnTransformer, "fit_transform", spy)
    done = run(past, TARIH=dates, HARIC=["Gün"])
    assert done.olcum.kisi.is_unique
    *folds, last = fits
    assert len(last) == len(past)
    for trained, (_, measured) in zip(folds[::2], done.olcum.groupby("parca"), strict=True):
        assert set(trained["Abone No"]).isdisjoint(measured.kisi)
        in_order = trained["Gün"].max() < past["Gün"][measured.index].min()
        assert in_order == (dates is not None)


def test_the_picture_shows_the_forecast_at_the_cut(clean):
    caught, lot, cut = clean.axes.lines
    assert cut.get_xdata()[0] == 20
    assert np.interp(20, *caught.get_data()) == pytest.approx(clean.beklenen)
    assert np.interp(20, *lot.get_data()) == pytest.approx(clean.kurayla)


# Reading


@pytest.mark.parametrize("wanted", [1, "1"])
def test_a_number_as_the_label(run, clean, wanted):
    same_list(run(PAST.assign(Kaçak=(PAST["Kaçak"] == "Evet") * 1), ARANAN=wanted), clean)


def test_blank_labels_are_counted_and_left_out(run, clean):
    done = run(pd.concat([PAST, people(40, 3).assign(Kaçak=["", " "] * 20)]))
    same_list(done, clean)
    assert "dışarıda kalan: 40 satır" in done.printed


def test_an_empty_column_and_a_late_one_that_the_new_file_lacks(run, clean):
    same_list(run(PAST.assign(Not="", Ceza=PAST["Kaçak"]), HARIC=["Ceza"]), clean)


def test_gaps_in_numbers_and_texts_need_no_cure(run):
    done = run(
        cell(cell(PAST, "Yaş", ""), "Tarife", ""), cell(cell(NEW, "Tutar", ""), "Tarife", "")
    )
    assert (done.stop, len(done.liste)) == (None, 20)


def test_spaces_around_a_text_make_no_new_value(run, clean):
    same_list(run(new=NEW.assign(Tarife=" " + NEW.Tarife)), clean)


def test_without_an_identifier(run, clean):
    same_list(run(KIMLIK=None, HARIC=["Abone No"]), clean)


@pytest.mark.parametrize("new", ["new.csv", "new.XLSX"])
def test_a_workbook_beside_turkish_excels_csv(tmp_path, clean, new):
    with pd.ExcelWriter(tmp_path / "past.xlsx") as book:
        pd.DataFrame({"Açıklama": [1]}).to_excel(book, sheet_name="Kapak")
        PAST.to_excel(book, sheet_name="Veri", index=False)
    NEW.to_excel(tmp_path / "new.XLSX", sheet_name="Veri", index=False, engine="openpyxl")
    turkish = [f"{amount:_.2f}".replace(".", ",").replace("_", ".") for amount in NEW.Tutar]
    NEW.assign(Tutar=turkish).to_csv(tmp_path / "new.csv", sep=";", index=False, encoding="cp1254")
    reading = {"sep": ";", "decimal": ",", "thousands": ".", "encoding": "cp1254"}
    reading["sheet_name"] = "Veri"
    same_list(recipe.run(tmp_path, GECMIS="past.xlsx", YENI=new, OKUMA=reading, **SETTINGS), clean)


@pytest.mark.parametrize("form", ["%Y-%m-%d", "%d.%m.%Y", "%d.%m.%Y 00:00", "short", "workbook"])
def test_dates_are_read_with_the_day_first(run, tmp_path, form):
    short = [f"{day.day}.{day.month}.{day.year}" for day in DAYS]
    PAST.assign(Gün=DAYS).to_excel(tmp_path / "past.xlsx", index=False)
    done = run(
        PAST.assign(Gün=short if form == "short" else DAYS.dt.strftime(form)),
        GECMIS="past.xlsx" if form == "workbook" else "past.csv",
        TARIH="Gün",
    )
    assert list(done.tarih.dt.date) == list(DAYS.dt.date)


def dated(form):
    return {"past": PAST.assign(Gün=DAYS.dt.strftime(form)), "TARIH": "Gün"}


EARLY_NO = np.where(DAYS.rank() < 200, "Hayır", PAST["Kaçak"])
COMMAS = [str(amount).replace(".", ",") for amount in PAST.Tutar]
FAULTS = {
    "no file": ({"YENI": "yok.csv"}, "yok.csv bulunamadı"),
    "one file for both": ({"YENI": "past.csv"}, "GECMIS ile YENI aynı"),
    "wrong separator": ({"OKUMA": {}}, "OKUMA|Abone No;Yaş"),
    "misspelt late column": ({"HARIC": ["tutar"]}, "'tutar'|Tutar"),
    "every column left out": ({"HARIC": ["Yaş", "Tutar", "Tarife"]}, "HARIC"),
    "no cost": ({"KACIRMA_BEDELI": 0}, "KACIRMA_BEDELI"),
    "negative capacity": ({"KAPASITE": -5}, "KAPASITE"),
    "capacity 1.000": ({"KAPASITE": 1.000}, "KAPASITE"),
    "capacity as text": ({"KAPASITE": "100"}, "KAPASITE"),
    "label matches nothing": ({"ARANAN": "evet"}, "ARANAN|'Evet'|'Hayır'"),
    "third label": ({"past": cell(PAST, "Kaçak", "EVET")}, "Kaçak|'EVET': 1"),
    "no labels": ({"past": PAST.assign(Kaçak="")}, "Kaçak sütununda 'Evet' yok"),
    "too few": ({"past": PAST.head(25)}, "Kaçak|En az 10"),
    "too few people": ({"past": pd.concat([PAST.head(25)] * 9)}, "Kaçak|En az 10"),
    "own risk column": ({"new": NEW.assign(risk=1)}, "'risk'"),
    "no identifier": ({"new": NEW.drop(columns="Abone No")}, "Abone No yok"),
    "blank identifier": ({"new": cell(NEW, "Abone No", "")}, "new.csv: boş Abone No"),
    "lacks a column": ({"new": NEW.drop(columns="Yaş")}, "Yaş yok|HARIC"),
    "empty text": ({"new": NEW.assign(Tarife="")}, "Tarife boş"),
    "no new rows": ({"new": NEW.head(0)}, "Yeni dosyada Yaş boş"),
    "decimal comma": (
        {"past": PAST.assign(Tutar=COMMAS), "new": NEW.assign(Tutar=COMMAS[:100])},
        "Tutar metin okundu|'decimal': ','",
    ),
    "a space": ({"past": cell(PAST, "Tutar", " ")}, "Tutar bir dosyada sayı|[' ']"),
    "a typo in the new file": ({"new": cell(NEW, "Yaş", "4O")}, "Yaş bir dosyada sayı|4O"),
    "a typo in both": (
        {"past": cell(PAST, "Yaş", "?"), "new": cell(NEW, "Yaş", "?")},
        "Yaş metin okundu|['?']",
    ),
    "numbers for texts": ({"new": NEW.assign(Tarife=1)}, "Tarife bir dosyada sayı"),
    "dollars": (
        {
            "past": PAST.assign(Tutar=PAST.Tutar.map("${:,.0f}".format)),
            "new": NEW.assign(Tutar="$1"),
        },
        "Tutar sütununda|birimleri silin",
    ),
    "a date as a feature": (
        {"past": PAST.assign(Gün=DAYS), "new": NEW.assign(Gün=DAYS)},
        "Gün metin okundu|TARIH",
    ),
    "a serial": ({"past": PAST.assign(S=10**17 + 1), "new": NEW.assign(S=5)}, "S çok büyük|HARIC"),
    "another case": ({"new": NEW.assign(Tarife=NEW.Tarife.str.title())}, "Tarife|%100|Mesken"),
    "slashes": (dated("%d/%m/%Y"), "Gün okunamadı|31.12.2024"),
    "dashes": (dated("%d-%m-%Y"), "Gün okunamadı"),
    "two-digit years": (dated("%d.%m.%y"), "Gün okunamadı"),
    "month first": (dated("%m.%d.%Y"), "Gün okunamadı"),
    "no marks": (dated("%d%m%Y"), "Gün okunamadı"),
    "one date": (dated("2024-01-01"), "TARIH = None"),
    "a blank date": ({"past": cell(PAST.assign(Gün=DAYS), "Gün", ""), "TARIH": "Gün"}, "Gün oku"),
    "no early suspects": (
        {"past": PAST.assign(Gün=DAYS, Kaçak=EARLY_NO), "TARIH": "Gün"},
        "tek sınıf",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_before_anything_is_trained_or_saved(run, tmp_path, fault):
    changes, words = FAULTS[fault]
    done = run(**changes)
    assert [word for word in words.split("|") if word not in done.stop] == []
    assert not hasattr(done, "model")
    assert list(tmp_path.glob("*.xlsx")) == []


@pytest.mark.parametrize(
    ("new", "notice"),
    [
        (
            cell(NEW, "Tarife", "sanayi"),
            "Tarife: 1 yeni satırın (%1) değeri geçmişte yok: ['sanayi']",
        ),
        (cell(NEW, "Tutar", NEW.Tutar.sum()), "Tutar yeni dosyada çok farklı"),
        (NEW.assign(Tutar=NEW.Tutar / 100), "Tutar yeni dosyada çok farklı"),
    ],
    ids=["unseen value", "total row", "other unit"],
)
def test_a_doubt_gets_a_notice(run, new, notice):
    assert f"Dikkat! {notice}" in run(new=new).printed


@pytest.mark.parametrize(
    ("past", "new", "reading", "words"),
    [
        ("past_decimal_comma", "new_decimal_comma", {"decimal": ","}, None),
        ("past_empty_column", "new_empty_column", {}, None),
        ("past", "new_repeated", {}, None),
        ("past_decimal_comma", "new_decimal_comma", {}, "Tutar|decimal"),
        ("past_space_cell", "new", {}, "Tutar|' '"),
        ("past_blank_labels", "new", {}, "200 satır, 36 tanesi|dışarıda kalan: 200"),
        ("past", "new_other_case", {}, "Tarife|%100|Mesken"),
        ("past", "new_empty_text", {}, "Tarife boş"),
        ("past_repeated", "new", {}, NO_BETTER),
    ],
)
def test_the_shared_files(shared, tmp_path, past, new, reading, words):
    def run(past, new, reading):
        paths = [shared / "inputs" / "recipe" / f"{name}.csv" for name in (past, new)]
        reading = {"sep": ";", **reading}
        return recipe.run(tmp_path, GECMIS=paths[0], YENI=paths[1], OKUMA=reading, **SETTINGS)

    done = run(past, new, reading)
    if words is None:
        same_list(done, run("past", "new", {}))
    else:
        assert all(word in (done.stop or done.printed) for word in words.split("|"))


# Saving


def test_the_saved_list_keeps_zeros_and_formulas_as_text(run, tmp_path):
    done = run(new=NEW.assign(**{"=Not": "=1+1"}))
    header, *rows = openpyxl.load_workbook(tmp_path / "liste_1.xlsx").active.iter_rows()
    assert [row[1].value for row in rows] == list(done.liste["Abone No"])
    assert {row[1].value[:3] for row in rows} == {"002"}
    assert [row[0].value for row in rows] == pytest.approx(list(done.liste.risk))
    last = {(row[-1].value, row[-1].data_type) for row in [header, *rows]}
    assert last == {("=Not", "s"), ("=1+1", "s")}


def test_a_column_that_the_model_does_not_use_is_saved_as_the_file_held_it(run, tmp_path):
    extra = {"Telefon": "05321234567", "Seri": "123456789012345678"}
    run(new=NEW.assign(**extra))
    saved = read_list(tmp_path / "liste_1.xlsx")
    assert saved[list(extra)].iloc[0].to_dict() == extra


def test_an_earlier_list_is_not_overwritten(run, tmp_path):
    (tmp_path / "liste_1.xlsx").write_bytes(b"mine")
    assert "Kaydedildi: liste_2.xlsx" in run().printed
    assert (tmp_path / "liste_1.xlsx").read_bytes() == b"mine"
    assert len(read_list(tmp_path / "liste_2.xlsx")) == 20


def test_a_failed_save_leaves_nothing(run, tmp_path):
    with pytest.raises(IllegalCharacterError):
        run(new=NEW.assign(Not="\x07"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["new.csv", "past.csv"]
