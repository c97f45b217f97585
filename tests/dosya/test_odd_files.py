"""Forms that public files have: no header, codes, units, Excel's dates, extra sheets and rows."""

import datetime

import pytest
from tables import DEBTS, HEADER, LABELS, book, changed, rows, text, turkish, with_column

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")
SAVES = pytest.mark.parametrize("save", [text, lambda table: book(V=table)], ids=["csv", "xlsx"])


@SAVES
@pytest.mark.parametrize("body", [rows()[1:], changed(2, 2, None)[1:], rows(labels=(0, 1))[1:]])
def test_no_header(read, save, body):
    assert list(read(save(body), "5", baslik=False).y) == LABELS
    assert list(read(save(body), 5, baslik=False).X.index) == list(range(1, 41))
    for target in ("5", body[0][4], body[1][4], "etiket"):
        with pytest.raises(ValueError, match=r"veriye benziyor.*baslik=False"):
            read(save(body), target)


def test_no_header_and_a_last_column_that_is_mostly_empty(read):
    body = [[y, debt if y else None] for debt, y in zip(DEBTS, LABELS, strict=True)]
    assert list(read(book(V=body), "1", baslik=False, guvenilen="2").X) == ["2"]


def test_no_header_with_decimal_commas(read):
    body = [
        [f"{debt:.2f}".replace(".", ",")] * 3 + [y] for debt, y in zip(DEBTS, LABELS, strict=True)
    ]
    assert list(read(text(body, ";"), "4", baslik=False).X["2"]) == DEBTS


@pytest.mark.parametrize(
    ("header", "target"), [("0,1,2", "2"), ("0,1,y", "y"), ("2019,2020,2021", "2021")]
)
def test_a_header_of_numbers_is_still_a_header(read, header, target):
    body = "".join(f"{i % 2},{i * i % 7},{y}\n" for i, y in enumerate(LABELS))
    assert list(read(f"{header}\n{body}", target).y) == LABELS


def test_arff_is_named(read):
    arff = "% yorum\n@RELATION a\n@attribute y {Evet, Hayır}\n@data\n" + text(rows()[1:])
    with pytest.raises(ValueError, match=r"ARFF ya da KEEL.*sütunların adlarını yazıp"):
        read(arff)
    assert list(read(arff.replace("@data\n", f"@data\n{','.join(HEADER)}\n")).y) == LABELS


def test_months_stay_categories_with_a_warning(read, capsys):
    assert read(text(with_column("Ay", ["Jan-10", "Feb-10"] * 20))).X["Ay=Feb-10"].sum() == 20
    assert "tarihe çevirmiş" in capsys.readouterr().err


@SAVES
@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("Bilet", [f"PC {i * 37}" if i % 4 == 0 else 10_007 * i for i in range(40)]),
        ("Bilet", [f"{i * 37}A" if i % 4 == 0 else 10_007 * i for i in range(40)]),
        ("policy_number", [100_003 + i * i * 509 for i in range(40)]),
    ],
)
def test_identifiers_are_left_out(read, capsys, save, name, values):
    assert read(save(with_column(name, values))).X.shape == (40, 5)
    assert f'"{name}" (kimlik)' in capsys.readouterr().err
    assert read(save(with_column(name, values)), metin=name).X.shape == (40, 45)
    assert "Uyarı" not in capsys.readouterr().err


@pytest.mark.parametrize(
    "spell",
    [
        lambda i, x: f"{turkish(x)} TL" if i % 6 else turkish(x),
        lambda i, x: f"₺{x}" if i % 2 else f"{x} tl",
        lambda i, x: f"{x} m2",
        lambda i, x: f"{x}m²",
    ],
)
def test_units(read, capsys, spell):
    assert list(read(text(with_column("Ek", [spell(*p) for p in enumerate(DEBTS)]))).X.Ek) == DEBTS
    assert "simgesi atıldı" in capsys.readouterr().err


def test_mixed_units_blame_the_odd_cell(read):
    with pytest.raises(ValueError, match=r'31\. satır.*"EUR", ötekilerinki "TL"'):
        read(text(changed(31, 2, "9 EUR", rows("{} TL".format))))
    with pytest.raises(ValueError, match=r'31\. satır.*birimi yok, ötekilerinki "%"'):
        read(text(changed(31, 2, "0.12", rows("%{}".format))))
    with pytest.raises(ValueError, match=r'31\. satır.*"kg", ötekilerinki yok'):
        read(text(changed(31, 2, "9 kg")))
    with pytest.raises(ValueError, match=r'31\. satır: "çok" sayı değil'):
        read(text(changed(31, 2, "çok", rows("%{}".format))))


def test_sizes_in_square_metres_are_asked_about(read):
    content = text(with_column("Boy", ["50 m2", "100 m2", "50 m2", "200+ m2"] * 10))
    with pytest.raises(ValueError, match=r'metin=\["Boy"\]'):
        read(content)
    assert read(content, metin=["Boy"]).X["Boy=200+ m2"].sum() == 10


def long_table(name, value):
    return text([[name, "a", "y"], *([value(i), i % 7, int(i % 9 == 0)] for i in range(600))])


@pytest.mark.parametrize(
    "name", ["customerid", "ID_Customer", "MÜŞTERİNO", "SK_ID_CURR", "acc_num"]
)
def test_identifiers_under_other_names(read, name):
    assert list(read(long_table(name, lambda i: 100_003 + i * i), "y").X) == ["a"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("cycle_number", lambda i: i % 200),
        ("Şube No", lambda i: f"Ş{i % 80}"),
        ("Kat No", lambda i: i % 20),
        ("Günlük Müşteri", lambda i: i % 150),
        ("Mach number", lambda i: i % 90 / 8),
    ],
)
def test_a_feature_with_a_name_like_an_identifiers_stays_without_a_warning(
    read, capsys, name, value
):
    assert read(long_table(name, value), "y").X.columns[0].startswith(name)
    assert "Uyarı" not in capsys.readouterr().err


def test_free_text_that_repeats_is_no_person_but_a_code_may_be(read, capsys):
    read(long_table("Ağırlık", lambda i: f"{100 + i % 200} gr"), "y")
    assert "grup=" not in capsys.readouterr().err
    with pytest.raises(ValueError, match='grup="Dosya"'):
        read(long_table("Dosya", lambda i: f"D-{100 + i % 200}"), "y")


@pytest.mark.parametrize(
    ("odd", "places", "message"),
    [("GBP {}", (5, 15, 25), '7. satır: "GBP 8025" sayı değil'), ("3.May", (250,), "çevirmiş")],
)
def test_a_few_odd_cells_among_numbers_are_named(read, odd, places, message):
    table = long_table("Fiyat", lambda i: (odd if i in places else "{}").format(8000 + i * i))
    with pytest.raises(ValueError, match=message):
        read(table, "y")


@pytest.mark.parametrize(("name", "told"), [("Oran", 1), ("Tarih", 0)])
def test_a_sheet_in_which_every_decimal_became_a_date(read, capsys, name, told):
    dates = [datetime.date(2026, 1 + i % 9, 1 + i % 5) for i in range(40)]
    read(book(V=with_column(name, dates)))
    assert capsys.readouterr().err.count("tarihe çevirmiş") == told


@pytest.mark.parametrize(
    ("save", "date"),
    [
        (text, lambda i: f"{1 + i % 4}.May"),
        (text, lambda i: f"{1 + i % 28}-Mar"),
        (text, lambda i: f"Oca.{50 + i}"),
        (lambda table: book(V=table), lambda i: datetime.date(2026, 5, 1 + i % 9)),
    ],
)
def test_decimals_that_excel_turned_into_dates(read, save, date):
    most = with_column("Oran", [date(i) if i % 4 else 2 + i for i in range(40)])
    with pytest.raises(ValueError, match=r'"Oran".*tarihe çevirmiş.*\n.*haric=\["Oran"\]'):
        read(save(most))
    assert read(save(most), haric=["Oran"]).X.shape == (40, 5)
    with pytest.raises(ValueError, match=r'"Oran".*tarihe çevirmiş'):
        read(save(with_column("Oran", [date(i) if i == 7 else 2 + i for i in range(40)])))


@SAVES
def test_a_second_header_row(read, capsys, save):
    table = [HEADER, ["numara", "oturduğu yer", "lira", "yıl", "aradıysa evet"], *rows()[1:]]
    assert list(read(save(table)).y) == LABELS
    assert "2. satır ikinci bir başlık satırı" in capsys.readouterr().err
    with pytest.raises(ValueError, match=r'2\. satırdaki "Belki"'):
        read(save(changed(2, 4, "Belki")))
    with pytest.raises(ValueError, match=r"3\. satırdaki.*ikinci bir başlık satırıysa"):
        read(save([*table[:2], ["q1", "q2", "q3", "q4", "q5"], *table[2:]]))


@pytest.mark.parametrize(
    "other", [[[name, "açıklaması"] for name in HEADER[::-1]], [list(range(1200))] * 3]
)
def test_another_sheet_does_not_get_in_the_way(read, other):
    assert list(read(book(Öteki=other, Veri=rows())).y) == LABELS


def test_formulas_without_values(read, capsys):
    read(book(V=with_column("Kat", ["=C2*2"] * 40)))
    assert '"Kat" sütunu boş. İçinde değeri kaydedilmemiş formüller' in capsys.readouterr().err


def test_too_many_indicators_name_the_cure(read):
    table = [["ad", "y"], *([f"k{i}", int(i < 9)] for i in range(1100))]
    with pytest.raises(ValueError, match=r"1\.100 sütun.*haric="):
        read(text(table), "y", metin="ad")


@pytest.mark.parametrize(
    ("name", "code"),
    [("abone_no", "A{}".format), ("patient_id", int), ("Müşteri", int), ("ogrenci", int)],
)
def test_repeated_people(read, capsys, name, code):
    table = [
        [name, "a", "y"],
        *([code(i % 60), i % 60 + 0.5, int(i % 5 == 0)] for i in range(180)),
    ]
    with pytest.raises(ValueError, match=f'grup="{name}" verin'):
        read(text(table), "y")
    people = read(text(table), "y", grup=name)
    assert "grup=" not in capsys.readouterr().err
    assert list(people.X) == ["a"]
    assert [part.X.a.nunique() for part in dz.bol(people)] == [36, 12, 12]


def test_a_repeating_code_is_no_person(read, capsys):
    read(text([["il_kodu", "y"], *([i % 30, int(i % 7 == 0)] for i in range(180))]), "y")
    assert "grup=" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "notice"),
    [
        ("mixed_code.csv", '"Bilet" (kimlik)'),
        ("policy_number.csv", '"policy_number" (kimlik)'),
        ("dictionary_sheet.xlsx", 'Sayfa: "Veri"'),
        ("description_row.csv", "2. satır ikinci bir başlık"),
        ("strict.xlsx", "60 satır"),
        ("empty_fill.xlsx", "60 satır"),
        ("unsaved_formulas.xlsx", '"Kat" sütunu boş'),
        ("units.csv", '"m2" simgesi atıldı'),
    ],
)
def test_shared_odd_files(shared, capsys, name, notice):
    result = dz.oku(shared / "inputs/odd" / name, hedef="Durum")
    sums = {"Yaş": 2777, "Tutar": 3223.2, "Fiyat": 303446, "Alan": 12984}
    found = result.X.loc[:, ~result.X.columns.str.startswith("Şehir=")].sum().to_dict()
    assert (len(result), result.azinlik, found["Yaş"]) == (60, 12, 2777)
    assert found == pytest.approx({column: sums[column] for column in found})
    assert notice in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("no_header.csv", "baslik=False"),
        ("no_header_gaps.csv", "baslik=False"),
        ("keel.dat", "KEEL"),
        ("decimals_as_dates.csv", '"Oran".*tarihe çevirmiş'),
        ("decimals_as_dates_few.csv", '"Oran".*tarihe çevirmiş'),
        ("decimals_as_dates.xlsx", '"Oran".*tarihe çevirmiş'),
        ("repeated_people.csv", 'grup="abone_no"'),
        ("capped_counts.csv", r'metin=\["Çocuk", "Kıdem"\].*eksik=\["Çocuk=3\+", "Kıdem=>4"\]'),
        ("two_odd_labels.csv", r'eksik=\["Durum=Belki", "Durum=E"\]'),
        ("two_currencies.csv", r'41\. satır.*"EUR".*"TL"'),
    ],
)
def test_shared_odd_faults(shared, name, message):
    with pytest.raises(ValueError, match=message):
        dz.oku(shared / "inputs/odd" / name, hedef="Durum")
