"""`listele` on a new file: it is read as the training file was, and never judged afresh."""

import io
import pickle
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from tables import book, changed, text, turkish

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*L-BFGS-B:DeprecationWarning")
EVERYONE = 1e6  # a cost at which every row is listed
HEADER = ["Abone No", "Tarife", "Tutar", "Hane", "Kaçak"]
TARIFFS = ["mesken", "ticari", "İrrigasyon"]


def people(count=60, money=lambda x: f"{turkish(x)} TL", columns=slice(None)):
    body = [
        [f"00{10_001 + i * i}", TARIFFS[i % 3], money(1001 + 37 * (i * 7 % 60)), 1 + i % 6, label]
        for i, label in enumerate((["Evet"] + ["Hayır"] * 3) * 15)
    ]
    return [row[columns] for row in [list(HEADER), *body[:count]]]


def new(count=9, **options):
    return people(count, columns=slice(4), **options)


def fitted(rows):
    return dz.egit(rows, make_pipeline(StandardScaler(), LogisticRegression()))


@pytest.fixture
def past(read):
    return read(text(people(), ";").encode("cp1254"), "Kaçak")


@pytest.fixture
def listed(past, tmp_path, capsys):
    """Lists a new file's content, or a frame, in the order of its lines."""

    def listed(content, model=None, **options):
        capsys.readouterr()
        if not isinstance(content, pd.DataFrame):
            path = tmp_path / "yeni"
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            content = path
        visits = dz.listele(model or fitted(past), content, EVERYONE, **options)
        return replace(visits, satirlar=visits.satirlar.sort_index())

    return listed


def risks(rows, count):
    return fitted(rows).predict_proba(rows.X)[:count, 1]


FORMS = {
    "as the past": text(new(), ";").encode("cp1254"),
    "one row": text(new(1), ";"),
    "two tariffs of three": text(new(2), ";"),
    "reversed, with points": text([row[::-1] for row in new(money="{:.2f}".format)]),
    "thousands that only the past settles": text(new(money=lambda x: turkish(x)[:-3]), ";"),
    "the unit on one cell": text(changed(2, 2, "₺1001", new(money=int)), ";"),
    "dashes under the header": text([HEADER[:4], ["", "", "-", "-"], *new()[1:]], ";"),
    "capitals": text(new(), ";").replace("i", "İ").upper(),
    "an empty label": text([[*row, "" if i else "Kaçak"] for i, row in enumerate(new())], ";"),
    "titles and totals": text([["Mart"], [], *new(), [], ["Toplam", "", 9, 9], ["Not: a"]], ";"),
    "blank lines and a last separator": text(new(), ";").replace("\n", ";\n\n"),
    "xlsx": book(Not=[[name] for name in HEADER], Veri=new(money=float)),
    "xlsx of one row": book(Veri=new(1)),
    "frame": pd.DataFrame(new(money=float)[1:], columns=HEADER[:4]).iloc[:, ::-1],
    "frame of text": pd.read_csv(io.StringIO(text(new())), dtype=str),
    "frame of other types": pd.DataFrame(new(money=int)[1:], columns=HEADER[:4])
    .convert_dtypes()
    .astype({"Tarife": "category"}),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_risks_and_keeps_the_zeros(past, listed, form):
    visits = listed(FORMS[form])
    rows = visits.satirlar
    assert len(rows) == {"one row": 1, "xlsx of one row": 1, "two tariffs of three": 2}.get(form, 9)
    np.testing.assert_allclose(rows.risk, risks(past, len(rows)))
    assert rows.columns[0] == "risk"
    assert rows.filter(regex="(?i)abone").iloc[0, 0] == "0010001"
    assert visits.olcum is None


def test_the_list_holds_the_files_own_columns_by_line(listed):
    table = [[*row, note] for row, note in zip(new(3), ["Not", "=1+1", "NA", "3.5"], strict=True)]
    rows = listed(text([["Mart"], *table], ";")).satirlar
    assert list(rows.index) == [3, 4, 5]
    assert rows.drop(columns="risk").to_dict("split")["data"] == table[1:]
    assert list(rows.columns) == ["risk", *table[0]]
    assert list(listed(text(new(2, money="{},5".format), ";")).satirlar.Tutar) == [1001.5, 1260.5]
    assert list(listed(text(changed(2, 3, "04", new(2)), ";")).satirlar.Hane) == ["04", "2"]


def test_unseen_values_are_counted_and_gaps_stay_gaps(past, listed, capsys):
    table = changed(2, 1, "sanayi", changed(3, 1, "SANAYİ", changed(4, 1, "?", new())))
    tree = dz.egit(past)
    seen = []
    tree.predict_proba = lambda X: seen.append(X) or np.full((len(X), 2), 0.5)
    listed(text(table, ";"), tree)
    tariffs = seen[0].filter(like="Tarife")
    assert (tariffs.loc[[2, 3]] == 0).all().all()
    assert tariffs.loc[4].isna().all()
    assert '2 satırında, modelin tanımadığı değerler var: "sanayi"' in capsys.readouterr().err


def test_the_pasts_arguments_hold(read, listed, capsys):
    table = changed(2, 3, -1, changed(3, 1, "yok", people()))
    rows = read(text(table, " "), "Kaçak", eksik=[-1, "yok"], metin="Hane", ayirici=" ")
    model = dz.egit(rows)
    visits = listed(text([row[:4] for row in table], " "), model)
    assert "2 eksik değer" in capsys.readouterr().err
    risk = pd.Series(model.predict_proba(rows.X)[:, 1], rows.X.index)
    assert visits.satirlar.risk.to_dict() == risk[risk > 0].to_dict()


def test_a_number_that_meant_missing_still_does(read, listed, capsys):
    model = dz.egit(read(text(changed(2, 3, -1, people()), ";"), "Kaçak", eksik=[-1]))
    for content in (text(changed(3, 3, -1, new()), ";"), FORMS["frame"].replace({"Hane": {6: -1}})):
        listed(content, model)
        assert 'olduğu gibi bırakıldı: "Hane" (1)' in capsys.readouterr().err


def test_the_pasts_encoding_holds(read, listed):
    rows = read(text(people(), ";").encode("cp1026"), "Kaçak", kodlama="cp1026")
    visits = listed(text(new(), ";").encode("cp1026"), fitted(rows))
    np.testing.assert_allclose(visits.satirlar.risk, risks(rows, 9))


def test_each_column_keeps_its_own_decimal_mark(read, listed):
    rows = read(text(changed(2, 3, "1.5", people()), ";"), "Kaçak")
    table = changed(2, 3, "1.500", new(1, money=lambda x: turkish(x)[:-3]))
    found = listed(text(table, ";"), fitted(rows)).satirlar
    assert (found.Tutar[2], found.Hane[2]) == (1001, 1.5)


def test_a_sheets_shares_are_not_taken_for_the_pasts_percentages(read, listed):
    model = fitted(read(text(people(money=lambda x: f"%{x // 100}")), "Kaçak"))
    with pytest.raises(ValueError, match='eğitimde "%", burada yok'):
        listed(book(V=new(money=lambda x: x // 100 / 100)), model)


def test_a_sheets_whole_numbers_are_whole(listed):
    found = listed(book(V=changed(2, 0, 10001, new(1)))).satirlar
    assert found["Abone No"].astype(str).tolist() == ["10001"]


def test_labels_measure_the_list_and_class_one_stays(listed):
    table = [HEADER, *([*row, "EVET" if i < 7 else "hayır"] for i, row in enumerate(new()[1:]))]
    for content in (text(table, ";"), pd.DataFrame(table[1:], columns=HEADER)):
        assert listed(content).olcum == dz.Olcum(7, 0, 2, 0)


def test_unlabelled_rows_under_the_labelled_ones(read, tmp_path, capsys):
    rows = read(text(people() + [[*row, ""] for row in new(3)[1:]], ";"), "Kaçak")
    assert "aynı dosyayı dz.listele'ye verin" in capsys.readouterr().err
    visits = dz.listele(fitted(rows), tmp_path / "veri", EVERYONE)
    np.testing.assert_allclose(visits.satirlar.risk.loc[[62, 63, 64]], risks(rows, 3))
    assert (len(visits.satirlar), visits.olcum) == (3, None)
    assert "Sonucu belli olan 60 satır ayrıldı" in capsys.readouterr().err


def test_listing_the_training_file_is_a_leak(past, tmp_path):
    with pytest.warns(UserWarning, match="60 satırın 60 tanesi"):
        dz.listele(fitted(past), tmp_path / "veri", 4)


@pytest.mark.parametrize("save", [text, lambda table: book(V=table), pd.DataFrame])
@pytest.mark.parametrize("label", [0, 4])
def test_headerless_with_the_label_or_without(read, listed, save, label):
    body = [row[:4] for row in people(money=float)[1:]]
    labelled = [[*r[:label], y[4], *r[label:]] for r, y in zip(body, people()[1:], strict=True)]
    rows = read(text(labelled), label + 1, baslik=False, haric=1 if label else 2)
    for table in (body[:1], body[:9], labelled[:9]):
        visits = listed(save(table), fitted(rows))
        np.testing.assert_allclose(visits.satirlar.risk, risks(rows, len(table)))
    assert visits.olcum.yakalanan == 3
    with pytest.raises(ValueError, match="başlıksızdı ve 5 sütunluydu"):
        listed(save([row[1:] for row in body]), fitted(rows))


def test_one_feature_in_a_file_of_one_column(read, listed):
    rows = read(text(people(), ";"), "Kaçak", haric=["Tarife", "Hane"])
    visits = listed("Tutar\n1001,00\n1260,00\n", fitted(rows))
    np.testing.assert_allclose(visits.satirlar.risk, risks(rows, 2))


def test_a_second_header_row_as_in_the_past(read, listed):
    words = ["numara", "türü", "lira", "kişi", "sonuç"]
    rows = read(text([HEADER, words, *people()[1:]], ";"), "Kaçak")
    visits = listed(text([HEADER[:4], words[:4], *new()[1:]], ";"), fitted(rows))
    np.testing.assert_allclose(visits.satirlar.risk, risks(rows, 9))


def test_sheets(read, listed):
    content = book(Ocak=new(2), Mart=new(3))
    with pytest.raises(ValueError, match='sayfa="Ocak"'):
        listed(content)
    assert len(listed(content, sayfa="mart").satirlar) == 3
    model = fitted(read(book(Ocak=people(), Mart=people()), "Kaçak", sayfa="Mart"))
    assert len(listed(content, model).satirlar) == 3


@pytest.mark.parametrize("sheet", [None, "Geçmiş"])
def test_the_pasts_sheet_is_neither_taken_nor_advised(read, listed, sheet):
    content = book(Geçmiş=people(), Yeni=new())
    model = fitted(read(content, "Kaçak", sayfa=sheet))
    with pytest.raises(ValueError, match=r'seçin: sayfa="Yeni" \(etiketsiz\), sayfa="Geçmiş"'):
        listed(content, model, sayfa=None)
    assert len(listed(content, model, sayfa="Yeni").satirlar) == 9


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8", "utf-16", "cp1254"])
def test_a_unicode_file_outranks_the_pasts_encoding(read, listed, encoding):
    rows = read(text(people(), ";").encode("cp1254"), "Kaçak", kodlama="cp1254")
    visits = listed(text(new(), ";").encode(encoding), fitted(rows))
    np.testing.assert_allclose(visits.satirlar.risk, risks(rows, 9))


def beside(table, name, values):
    return [[*row, value] for row, value in zip(table, [name, *values], strict=False)]


def test_every_cure_that_is_named_is_accepted(read, listed):
    rows = read(text(changed(61, 2, 2, people(money=int)), ";"), "Kaçak", kodlama="utf-8")
    doubtful = new(money=lambda x: turkish(x)[:-3])
    for content, option, value in [
        (text(doubtful, ";"), "ondalik", ","),
        (pd.DataFrame(doubtful[1:], columns=doubtful[0]), "ondalik", ","),
        (text(new(), ";").encode("cp1254"), "kodlama", "cp1254"),
        (text(new(money=int), " "), "ayirici", " "),
    ]:
        with pytest.raises(ValueError, match=f'{option}="{value}"'):
            listed(content, fitted(rows))
        visits = listed(content, fitted(rows), **{option: value})
        np.testing.assert_allclose(visits.satirlar.risk, risks(rows, 9))


@pytest.mark.parametrize("save", [text, lambda table: book(V=table)], ids=["csv", "xlsx"])
@pytest.mark.parametrize("last", [None, "7", "9" * 25])
def test_a_long_serial_keeps_its_digits(read, listed, tmp_path, save, last):
    serials = [str(835_826_563_074_051_814 + 7_919_000_001 * i) for i in range(60)]
    rows = read(text(beside(people(), "Seri", serials), ";"), "Kaçak", sayi="Seri")
    model = dz.egit(rows, dz.AgirlikliAgac(0))
    visits = listed(save(beside(new(), "Seri", [*serials[:8], last])), model)
    saved = pd.read_excel(visits.kaydet(tmp_path / "liste.xlsx"), dtype=str, engine="openpyxl")
    assert list(visits.satirlar.Seri[:8]) == list(saved.Seri[:8]) == serials[:8]


def thrice():
    """Three people, each with three rows; the last row names no one."""
    table = new(10, money=float)
    return [table[0], *([f"00{i % 3}" if i < 9 else None, *r[1:]] for i, r in enumerate(table[1:]))]


@pytest.mark.parametrize("given_to", ["oku", "listele"])
def test_a_person_is_listed_once_by_the_riskiest_row(read, listed, given_to):
    rows = read(text(people(), ";"), "Kaçak", grup="abone no" if given_to == "oku" else None)
    options = {"grup": "abone no"} if given_to == "listele" else {}
    risk = risks(rows, 10)
    expected = sorted([*risk[:9].reshape(3, 3).max(axis=0), risk[9]])
    for content in (text(thrice(), ";"), book(V=thrice())):
        visits = listed(content, fitted(rows), **options)
        np.testing.assert_allclose(sorted(visits.satirlar.risk), expected)
        assert "listede 4 kişi" in repr(visits)
        assert len(listed(content, fitted(rows), kapasite=3, **options).satirlar) == 3
    labelled = beside(thrice(), "Kaçak", ["Evet", "Evet", "Hayır", "Evet"] + ["Hayır"] * 6)
    assert listed(text(labelled, ";"), fitted(rows), **options).olcum == dz.Olcum(2, 0, 2, 0)


def test_a_grouped_set_is_listed_and_counted_by_person():
    rows = dz.Kume(pd.DataFrame({"a": range(5)}), [0, 0, 1, 0, 1], grup=list("aaabc"))
    visits = dz.listele([0.8, 0.9, 0.7, 0.6, 0.5], rows, 4, kapasite=2)
    assert (list(visits.satirlar.a), visits.olcum) == ([1, 3], dz.Olcum(1, 1, 1, 0))
    with pytest.raises(ValueError, match="zaten okunmuş"):
        dz.listele([0.5] * 5, rows, 4, grup="a")


def test_without_a_group_a_repeated_person_stops_the_list(read, listed):
    with pytest.raises(ValueError, match=r'yineleniyor.*grup="Abone No"'):
        listed(text(thrice(), ";"))
    assert len(listed(text(thrice(), ";"), guvenilen=["Abone No"]).satirlar) == 10
    numbered = text(people(), ";").replace("Abone", "Tesisat")
    with pytest.raises(ValueError, match='grup="Tesisat No"'):
        listed(text(thrice(), ";").replace("Abone", "Tesisat"), fitted(read(numbered, "Kaçak")))
    assert len(listed(text(beside(new(), "Ad Soyad", ["Ali Can"] * 9), ";")).satirlar) == 9


def test_the_groups_column_must_be_there(read, listed):
    grouped = fitted(read(text(people(), ";"), "Kaçak", grup="Abone No"))
    nameless = text([row[1:] for row in new()], ";")
    with pytest.raises(ValueError, match=r'yeni satırlarda yok.*guvenilen=\["Abone No"\]'):
        listed(nameless, grouped)
    assert len(listed(nameless, grouped, guvenilen=["Abone No"]).satirlar) == 9


FAULTS = {
    "lacks two columns": (text([row[:2] for row in new()]), 'yok: "Tutar", "Hane"'),
    "lacks one in a frame": (FORMS["frame"].drop(columns="Hane"), 'yok: "Hane"'),
    "no header": (text(new()[1:], ";"), 'yok: "Tarife", "Tutar", "Hane"'),
    "a column twice": (text([[*row, row[3]] for row in new()], ";"), '"Hane" adında iki sütun'),
    "typos": (
        text(changed(3, 2, "12O4", changed(5, 3, "iki", new())), ";"),
        r'(?s)3\. satır: "12O4".*5\. satır: "iki".*boş bırakın\.$',
    ),
    "a date for a number": (FORMS["frame"].assign(Hane=pd.Timestamp("2026-05-03")), "çevirmiş"),
    "another currency": (text(new(money="{} EUR".format)), 'eğitimde "TL", burada "EUR"'),
    "a percent sign": (text(changed(2, 3, "%4", new(1)), ";"), 'eğitimde yok, burada "%"'),
    "an unknown label": (text(changed(4, 4, "Belki", people(9)), ";"), r'"Belki" \(ilki 4\.'),
    "a shifted row": (text(new(), ";").replace("ticari;", "", 1), "3. satırda 3 alan"),
    "header only": (text(new(0)), "Tablo boş"),
    "header only in xlsx": (book(V=new(0)), "Tablo boş"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_every_fault_is_named(listed, fault):
    content, message = FAULTS[fault]
    with pytest.raises(ValueError, match=message):
        listed(content)


def test_the_memory_is_plain_data_and_outlives_saving_and_refitting(past, listed):
    stored = pickle.dumps(fitted(past))
    assert b"dengesiz" not in stored
    model = pickle.loads(stored).fit(past.X, past.y)
    np.testing.assert_allclose(listed(FORMS["xlsx"], model).satirlar.risk, risks(past, 9))
    with pytest.raises(ValueError, match="nasıl okunacağını bilmiyor"):
        listed(FORMS["xlsx"], model.fit(past.X[["Hane"]], past.y))


def test_other_routes_point_to_this_one(past, read):
    model = fitted(past)
    fewer = read(text(people(), ";").replace("İrrigasyon", "mesken"), "Kaçak")
    with pytest.raises(ValueError, match=r'eksik: "Tarife=İrrigasyon".*dz\.listele\(model, "yeni'):
        dz.olc(model, fewer)
    dummies = pd.get_dummies(FORMS["frame"]).reindex(columns=past.X.columns, fill_value=0)
    with pytest.raises(ValueError, match='"Tarife" göstergelerinin hepsi 0'):
        dz.listele(model, dummies, 4)
    assert list(dz.listele(model, past.X, 4).satirlar) == ["risk", *past.X]


@pytest.mark.parametrize("name", ["plain", "rearranged", "thousands", "mostly_yes", "unseen"])
def test_shared_new_files(shared, capsys, name):
    rows = dz.oku(shared / "inputs/new/past.csv", hedef="Kaçak")
    visits = dz.listele(fitted(rows), shared / f"inputs/new/{name}.csv", EVERYONE)
    found = visits.satirlar.sort_index()
    assert np.isclose(found.risk, risks(rows, 30)).sum() == (29 if name == "unseen" else 30)
    assert found["Abone No"].loc[2] == "0027611"
    assert ('"sanayi"' in capsys.readouterr().err) == (name == "unseen")
    assert (visits.olcum and visits.olcum.yakalanan) == (20 if name == "mostly_yes" else None)
    with pytest.raises(ValueError, match='yok: "Hane"'):
        dz.listele(fitted(rows), shared / "inputs/new/lacks_column.csv", 4)
