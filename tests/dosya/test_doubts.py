"""What would give a wrong list stops, its cure works, and a sound file goes through."""

import ast
import io
import re

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from tables import book, turkish

import dengesiz as dz
from dengesiz.destek.iz import tarifi

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*L-BFGS-B:DeprecationWarning")


def people(count, seed=0):
    rng = np.random.default_rng(seed)
    amount = rng.integers(300, 5000, count)
    return pd.DataFrame(
        {
            "Abone No": 10_000 + np.arange(count),
            "Tutar": amount,
            "Oran": rng.integers(1, 40, count),
            "Tarife": rng.choice(["mesken", "ticari", "tarım"], count),
            "Borçlu": rng.random(count) < 0.4,
            "y": (rng.random(count) < amount / 10_000).astype(int),
        }
    )


PAST = people(400)
NEW = people(60, seed=1).drop(columns="y")


def csv(table, separator=";"):
    return table.to_csv(sep=separator, index=False)


def dotted(table):
    return table.assign(Tutar=[turkish(x)[:-3] for x in table.Tutar])


def cure(error, option):
    return {option: ast.literal_eval(re.search(rf'{option}=(\[.*?\]|".*?")', str(error.value))[1])}


@pytest.fixture
def trained(read):
    def trained(table=PAST, old=False, **options):
        rows = read(csv(table), "y", **options)
        model = dz.egit(rows, make_pipeline(StandardScaler(), LogisticRegression()))
        for column in tarifi(model)["sutunlar"].values() if old else ():
            for key in column.keys() - {"kategoriler", "birim", "ondalik"}:
                del column[key]  # as the first releases stored it
        return model

    return trained


@pytest.fixture
def risks(tmp_path):
    def risks(model, content, **options):
        if not isinstance(content, pd.DataFrame):
            path = tmp_path / "yeni"
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            content = path
        return list(dz.listele(model, content, 1e6, **options).satirlar.risk.sort_index())

    return risks


@pytest.mark.parametrize("separator", ";,\t")
def test_a_latitude_does_not_settle_thousands(read, separator):
    content = csv(dotted(PAST).assign(Enlem=(37 + PAST.Oran / 7).round(4)), separator)
    with pytest.raises(ValueError, match=r'"Tutar" sütunu.*iki türlü') as error:
        read(content, "y")
    X = read(content, "y", **cure(error, "ondalik")).X
    assert list(X.Tutar) == list(PAST.Tutar)
    assert X.Enlem.between(37, 43).all()


def test_three_decimals_on_every_cell_of_an_english_file_are_decimals(read, trained, risks):
    table = PAST.assign(pH=[f"{6 + x / 3001:.3f}" for x in PAST.Tutar], Enlem=PAST.Oran + 0.5)
    rows = read(csv(table, ","), "y")
    assert rows.X.pH.between(6, 8).all()
    with pytest.raises(ValueError, match=r'"pH" sütunu.*iki türlü'):
        read(csv(table, ";"), "y")
    model = trained(table, ondalik=".")
    assert risks(model, csv(table.head(1).drop(columns="y"))) == pytest.approx(
        model.predict_proba(rows.X)[:1, 1]
    )


@pytest.mark.parametrize("cell", ["2 284,841", "2 284.841", "2'284.841"])
def test_a_number_has_one_kind_of_thousands_mark(trained, risks, cell):
    model = trained(PAST.assign(Tutar=PAST.Tutar + 0.5))
    new = NEW.head(1)
    assert risks(model, csv(new.assign(Tutar=cell))) == risks(model, new.assign(Tutar=2284.841))


def test_one_typo_does_not_overrule_the_given_mark(read):
    table = dotted(PAST)
    table.loc[7, "Tutar"] = "1.92"
    with pytest.raises(ValueError, match=r'9\. satır: "1.92"'):
        read(csv(table), "y", ondalik=",")


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("cents", [0, 0.25])
@pytest.mark.parametrize("new", [NEW, NEW[NEW.Tutar > 999], NEW[NEW.Tutar > 999].head(1)])
def test_a_past_with_points_does_not_make_new_thousands_fractions(trained, risks, old, cents, new):
    model = trained(PAST.assign(Tutar=PAST.Tutar + cents), old)
    with pytest.raises(ValueError, match="iki türlü") as error:
        risks(model, csv(dotted(new)))
    assert risks(model, csv(dotted(new)), **cure(error, "ondalik")) == risks(model, csv(new))


def test_a_past_with_commas_does_not_make_a_new_fraction_thousands(trained, risks):
    model = trained(PAST.assign(Oran=[f"{x},25" for x in PAST.Oran]))
    assert risks(model, csv(dotted(NEW))) == risks(model, csv(NEW))
    with pytest.raises(ValueError, match=r'"Oran".*iki türlü'):
        risks(model, csv(NEW.head(1).assign(Oran="12.125")))


@pytest.mark.parametrize("separator", ";,")
@pytest.mark.parametrize("cells", [["60", "62.213", "68.804"], ["60", "55", "71", "62.213", "64"]])
def test_a_few_new_fractions_beside_whole_numbers(trained, risks, separator, cells):
    model = trained(PAST.assign(Oran=50 + PAST.Oran / 2))
    new = NEW.head(len(cells)).assign(Oran=cells)
    assert risks(model, csv(new, separator)) == risks(model, new.astype({"Oran": float}))


@pytest.mark.parametrize("cell", ["1.289", "2.000"])
@pytest.mark.parametrize("past", [PAST.Tutar / 5, 20 + 2000.5 * (PAST.index % 25 == 0)])
def test_a_thousand_among_small_new_numbers_is_no_fraction(trained, risks, past, cell):
    model = trained(PAST.assign(Tutar=past))
    with pytest.raises(ValueError, match=f'"{cell}" iki türlü'):
        risks(model, csv(NEW.head(5).assign(Tutar=["150", "85", cell, "320", "99"])))


def test_a_long_columns_scale_is_remembered(trained, risks):
    model = trained(people(12_000).sort_values("Oran"))
    assert len(risks(model, NEW)) == 60
    with pytest.raises(ValueError, match="başka bir ölçekte"):
        risks(model, NEW.assign(Oran=NEW.Oran / 100))


UNLIKE = {
    "empty": (NEW.assign(Tutar="#YOK"), "Tutar", "60 satırın 60 tanesinde boş"),
    "empty text": (NEW.assign(Tarife=None), "Tarife", "60 tanesinde boş"),
    "half empty": (NEW.assign(Oran=NEW.Oran.head(30)), "Oran", "30 tanesinde boş"),
    "other words": (NEW.assign(Tarife=NEW.Tarife.str[:3]), "Tarife", "tanımadığı"),
    "one word renamed": (NEW.replace("mesken", "konut"), "Tarife", '"konut"'),
    "shares": (NEW.assign(Oran=NEW.Oran / 100), "Oran", "başka bir ölçekte"),
    "kuruş": (NEW.assign(Tutar=NEW.Tutar * 100), "Tutar", "başka bir ölçekte"),
    "misread": (pd.read_csv(io.StringIO(csv(dotted(NEW))), sep=";"), "Tutar", "ölçekte"),
    "partly misread": (
        NEW.assign(Tutar=NEW.Tutar.mask(NEW.Tutar > 4000, NEW.Tutar / 1000)),
        "Tutar",
        "ölçekte",
    ),
}


@pytest.mark.parametrize("fault", UNLIKE)
def test_a_feature_unlike_the_pasts_stops(trained, risks, fault):
    table, column, message = UNLIKE[fault]
    model = trained()
    for content in (table, book(V=[list(table), *table.to_numpy(object, na_value="").tolist()])):
        with pytest.raises(ValueError, match=f'"{column}".*{message}') as error:
            risks(model, content)
        assert cure(error, "guvenilen") == {"guvenilen": [column]}


def test_vouching_lists_the_rows_and_is_not_inherited(read, risks):
    tree = dz.egit(read(csv(PAST), "y", guvenilen=["Tutar"]), dz.AgirlikliAgac(1))
    for table, column, _ in UNLIKE.values():
        assert len(risks(tree, table, guvenilen=[column])) == 60
    with pytest.raises(ValueError, match="boş"):
        risks(tree, UNLIKE["empty"][0])


def test_an_older_model_stops_for_a_wholly_strange_column_only(trained, risks):
    model = trained(old=True)
    assert risks(model, csv(NEW)) == risks(trained(), csv(NEW))
    for fault in ("empty", "other words"):
        with pytest.raises(ValueError, match=UNLIKE[fault][2]):
            risks(model, UNLIKE[fault][0])


def test_chance_and_ordinary_drift_stop_nothing(read, risks):
    rng = np.random.default_rng(2)
    table = people(1000).assign(
        Bakiye=rng.lognormal(6, 2.5, 1000).round(2),
        Seyrek=np.where(rng.random(1000) < 0.2, rng.integers(1, 9, 1000), np.nan),
        Köy=[f"köy {i}" for i in rng.zipf(2, 1000)],
    )
    tree = dz.egit(read(csv(table[:400]), "y"), dz.AgirlikliAgac(0))
    new = table[400:].drop(columns="y")
    for size in (1, 2, 3, 5, 10, 600):
        for start in range(0, min(600, 10 * size), size):
            assert len(risks(tree, new[start : start + size])) == size
    assert len(risks(tree, new.assign(Tutar=new.Tutar * 3, Bakiye=new.Bakiye * 2))) == 600


@pytest.mark.parametrize("past", [PAST, PAST.astype({"Borçlu": int})], ids=["words", "numbers"])
def test_excels_true_and_false(trained, risks, past):
    model = trained(past)
    words = NEW.assign(Borçlu=np.where(NEW.Borçlu, "DOĞRU", "YANLIŞ"))
    assert risks(model, csv(words)) == risks(model, NEW) == risks(model, csv(NEW))


@pytest.mark.parametrize("name", ["Abone No", "Ad Soyad", "Tesisat No"])
@pytest.mark.parametrize("left_out", [False, True])
def test_repeated_people_stop_and_both_cures_work(read, risks, name, left_out):
    table = pd.concat([PAST[:150]] * 3).rename(columns={"Abone No": name})
    table["Fatura No"] = range(450)
    options = {"haric": [name]} if left_out else {}
    with pytest.raises(ValueError, match=f'"{name}" değerleri yineleniyor') as error:
        read(csv(table), "y", **options)
    assert len(set(read(csv(table), "y", **options, **cure(error, "grup")).grup)) == 150
    rows = read(csv(table), "y", **options, **cure(error, "guvenilen"))
    tree = dz.egit(rows, dz.AgirlikliAgac(0))
    assert len(risks(tree, table.drop(columns="y"), **cure(error, "guvenilen"))) == 450


@pytest.mark.parametrize(
    "column",
    [
        {"Ad Soyad": [f"Ali {i % 150}" for i in range(400)]},
        {"Posta Kodu": [34_000 + i % 150 for i in range(400)]},
        {"Bilet No": [f"PC {1000 + i % 330}" for i in range(400)]},
        {"Abone No": [f"{'aA'[i % 2]}{i // 2}" for i in range(400)]},
        {"Abone No": [f"A{i}" if i % 4 else "?-"[i % 8 > 0] for i in range(400)]},
    ],
    ids=["namesakes", "places", "shared tickets", "letter case", "unknown people"],
)
def test_what_is_no_repeated_person(trained, risks, column):
    table = PAST.assign(**column)
    assert len(risks(trained(table), csv(table.drop(columns="y")))) == 400


IDENTIFIERS = {
    "Abone No": PAST["Abone No"],
    "İlan No": [f"{1000 + 79 * i:07}" for i in range(400)],
    "Kayıt": range(400),
    "Seri": [f"D-{100 + i}" for i in range(400)],
    "Ürün Kodu": range(5000, 9000, 10),
}


@pytest.mark.parametrize("name", IDENTIFIERS)
@pytest.mark.parametrize("copies", [1, 60, 400])
def test_records_that_stand_twice_stop_and_the_cures_work(read, name, copies):
    table = PAST.drop(columns="Abone No").assign(**{name: IDENTIFIERS[name]})
    content = csv(pd.concat([table, table[:copies]]))
    for options in ({}, {"haric": [name]}):
        with pytest.raises(ValueError, match=rf'^{copies} satır.*\(satır 402.*"{name}"') as error:
            read(content, "y", **options)
    assert len(set(read(content, "y", **cure(error, "grup")).grup)) == 400
    assert len(read(content, "y", **cure(error, "guvenilen"))) == 400 + copies


def test_a_group_does_not_cover_copies_that_name_nobody(read):
    table = PAST.assign(Aile=[f"A{i // 2}" if i else "" for i in range(400)])
    assert len(read(csv(pd.concat([table, table[1:9]])), "y", grup="Aile")) == 408
    with pytest.raises(ValueError, match=r"^1 satır.*\(satır 402\)"):
        read(csv(pd.concat([table, table[:9]])), "y", grup="Aile")


@pytest.mark.parametrize(
    "column",
    [
        {},
        {"Ölçüm": np.random.default_rng(0).normal(size=400)},
        {"Posta Kodu": [34_000 + i % 150 for i in range(400)]},
        {"İlan No": [None if i < 60 else 1000 + 7 * i for i in range(400)]},
    ],
    ids=["nothing", "a measurement", "places", "no number"],
)
def test_equal_rows_without_an_identifier_are_ordinary(read, column):
    table = PAST.drop(columns="Abone No").assign(**column)
    assert len(read(csv(pd.concat([table, table[:60]])), "y")) == 460


MEASUREMENTS = {
    "a count": PAST.Oran,
    "a count that seldom repeats": PAST.Tutar,
    "a share": PAST.Oran / 40,
    "a share with commas": [f"0,{x:02}" for x in PAST.Oran],
    "money": [f"{x} TL" for x in PAST.Oran],
}


@pytest.mark.parametrize("name", ["Personel", "Müşteri", "email", "Hesap", "TC", "telefon"])
@pytest.mark.parametrize("kind", MEASUREMENTS)
def test_a_name_alone_makes_no_measurement_a_person(read, risks, name, kind):
    table = PAST.drop(columns="Abone No").assign(**{name: MEASUREMENTS[kind]})
    rows = read(csv(table), "y")
    assert rows.X[name].equals(read(csv(table).replace(name, "a"), "y").X.a)
    assert len(dz.Kume(rows.X, rows.y)) == len(read(csv(table), "y", haric=name)) == 400
    assert len(risks(dz.egit(rows, dz.AgirlikliAgac(0)), csv(table.drop(columns="y")))) == 400


@pytest.mark.parametrize(
    ("name", "spell"),
    [("Müşteri", "10{:03}"), ("Müşteri", "{:03}"), ("Müşteri", "M{}"), ("id", "{}")],
)
def test_a_persons_number_under_a_bare_name_still_stops(read, name, spell):
    table = PAST.drop(columns="Abone No").assign(
        **{name: [spell.format(i % 80) for i in PAST.index]}
    )
    with pytest.raises(ValueError, match=f'grup="{name}"'):
        read(csv(table), "y")


@pytest.mark.parametrize("numbers", [PAST.index % 80, PAST.Oran.sort_values().to_numpy()])
def test_people_who_are_numbered_from_one_still_stop(read, numbers):
    table = PAST.drop(columns=["Abone No", "Tarife"]).assign(subject=numbers)
    for call in (lambda: read(csv(table), "y"), lambda: dz.Kume(table.drop(columns="y"), PAST.y)):
        with pytest.raises(ValueError, match='grup="subject"'):
            call()


@pytest.mark.parametrize("left_out", [[], ["Tarife", "Borçlu"]], ids=["text", "numbers"])
def test_a_grouped_sets_features_alone_are_no_list_of_people(read, left_out):
    table = PAST.assign(**{"Abone No": 10_000 + PAST.index % 80})
    train, _, test = dz.bol(read(csv(table), "y", grup="Abone No", haric=left_out))
    model = dz.egit(train, dz.AgirlikliAgac(1))
    with pytest.raises(ValueError, match='"Abone No" sütunu yeni satırlarda yok') as error:
        dz.listele(model, test.X, 1e6)
    assert len(dz.listele(model, test.X, 1e6, **cure(error, "guvenilen")).satirlar) == 80
    named = dz.listele(model, test.X.assign(**{"Abone No": test.grup}), 1e6).satirlar
    assert len(named) == named["Abone No"].nunique() == len(dz.listele(model, test, 1e6).satirlar)


@pytest.mark.parametrize("ready_risks", [False, True])
def test_nor_are_they_for_a_model_that_read_no_file(ready_risks):
    X = PAST[["Oran"]]
    train, _, test = dz.bol(dz.Kume(X, PAST.y, grup=X.index % 80))
    model = [0.5] * len(test) if ready_risks else dz.egit(train, dz.AgirlikliAgac(1))
    with pytest.raises(ValueError, match="Kümenin kendisini verin"):
        dz.listele(model, test.X, 1e6)
    assert len(dz.listele(model, test, 1e6).satirlar) == len(set(test.grup)) < len(test)
    one_row_each = dz.Kume(test.X, test.y, grup=range(len(test)))
    assert len(dz.listele(model, one_row_each.X, 1e6).satirlar) == len(test)


@pytest.mark.parametrize(("count", "values"), [(6000, 250), (60_000, 150)])
def test_features_whose_rare_values_have_no_indicator_are_listed(read, count, values):
    table = people(count).assign(İlçe=[f"ilçe {i % values}" for i in range(count)])
    rows = read(csv(table), "y")
    test = dz.bol(rows)[2]
    model = dz.egit(test, dz.AgirlikliAgac(0))
    assert (test.X.filter(like="İlçe").sum(axis=1) == 0).any()
    assert len(dz.listele(model, test.X, 1e6).satirlar) == len(test)
    with pytest.raises(ValueError, match='"İlçe" göstergelerinin hepsi 0'):
        dz.listele(model, test.X.assign(**dict.fromkeys(test.X.filter(like="İlçe"), 0)), 1e6)


def test_an_older_models_place_codes_may_repeat(trained, risks):
    table = PAST.drop(columns="Abone No").assign(posta_kodu=34_000 + PAST.index % 330)
    model = trained(table, old=True)
    tarifi(model)["kimlikler"] = ["posta_kodu"]
    assert len(risks(model, csv(table.drop(columns="y")))) == 400


def test_identifiers_that_differ_in_case_are_two_people(read, risks):
    table = PAST.assign(**{"Abone No": [f"{'aA'[i % 2]}{i // 4} " for i in range(400)]})
    rows = read(csv(table), "y", grup="Abone No")
    assert len(set(rows.grup)) == 200
    assert len(risks(dz.egit(rows, dz.AgirlikliAgac(0)), csv(table.drop(columns="y")))) == 200


def test_a_giveaway_in_words_with_a_few_mistakes(read):
    report = np.where(PAST.y.astype(bool) ^ (PAST.index % 60 == 0), "var", "yok")
    with pytest.raises(ValueError, match='"Tutanak" etiketi tek başına'):
        read(csv(PAST.assign(Tutanak=report)), "y")


def test_the_advice_for_a_stray_label_touches_only_the_label(read):
    content = csv(PAST.assign(y=PAST.y.mask(PAST.index == 30, 2)))
    with pytest.raises(ValueError, match=r'32\. satırdaki "2"') as error:
        read(content, "y")
    rows = read(content, "y", **cure(error, "eksik"))
    assert list(rows.X.Oran) == list(PAST.Oran.drop(30))
    assert 2 in set(rows.X.Oran)


def test_a_missing_value_can_be_one_columns(read, risks, capsys):
    rows = read(csv(PAST.assign(Hane=PAST.Oran % 4)), "y", eksik=["hane=2"])
    assert rows.X.isna().sum()[lambda n: n > 0].to_dict() == {"Hane": (PAST.Oran % 4 == 2).sum()}
    risks(dz.egit(rows), NEW.head(1).assign(Hane=2, Oran=2))
    assert '1 eksik değer olduğu gibi bırakıldı: "Hane" (1)' in capsys.readouterr().err


@pytest.mark.parametrize(("name", "spell"), [("İlçe", "ilçe {}"), ("Posta Kodu", "{:05}")])
@pytest.mark.parametrize(("values", "indicators"), [(150, 150), (250, 200)])
def test_values_that_repeat_often_are_categories(read, risks, name, spell, values, indicators):
    place = np.arange(6000) % values
    table = people(6000).assign(**{name: [spell.format(1000 + 7 * i) for i in place]})
    rows = read(csv(table), "y")
    assert rows.X.filter(like=name).shape[1] == indicators
    assert rows.X.filter(like=name).to_numpy().sum() == 6000 * indicators / values
    assert len(risks(dz.egit(rows, dz.AgirlikliAgac(0)), csv(table[:500].drop(columns="y")))) == 500


def test_shared_doubts(shared, risks):
    inputs = shared / "inputs"
    for name, message in {
        "doubt/thousands_beside_latitude": 'ondalik=","',
        "recipe/past_giveaway": '"Tutanak" etiketi',
        "recipe/past_repeated": 'grup="Abone No"',
    }.items():
        with pytest.raises(ValueError, match=message):
            dz.oku(inputs / f"{name}.csv", "Kaçak")
    with pytest.raises(ValueError, match=r"^60 satır, önceki bir satırın aynısı"):
        dz.oku(inputs / "doubt/doubled_rows.csv", "y")
    counts = dz.oku(inputs / "doubt/counts_named_like_people.csv", "y")
    assert list(counts.X) == ["Personel", "email", "Tutar"]
    assert len(dz.oku(inputs / "doubt/namesakes.csv", "Kaçak")) == 200
    assert dz.oku(inputs / "doubt/label_two.csv", "Kaçak", eksik=["Kaçak=2"]).X.Hane.notna().all()
    model = dz.egit(dz.oku(inputs / "recipe/past.csv", "Kaçak"))
    for name, message in {
        "doubt/empty_feature": '"Tutar" sütunu 60 satırın',
        "doubt/other_words": '"Tarife" sütununun 60 satırında',
        "recipe/new_repeated": 'grup="Abone No"',
        "recipe/new_thousands": '"Tutar".*ondalik=","',
    }.items():
        with pytest.raises(ValueError, match=message):
            dz.listele(model, inputs / f"{name}.csv", 4)
