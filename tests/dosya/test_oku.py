"""`dz.oku` on one small table, saved in many ways and broken in many ways."""

import csv
import datetime
import io
import unicodedata
import zipfile

import numpy as np
import openpyxl
import pytest
from tables import DEBTS, HEADER, LABELS, book, changed, rows, text, turkish, with_column

import dengesiz as dz
from dengesiz.dosya import izgara

pytestmark = pytest.mark.filterwarnings("error")
ABOVE = [["Şikâyetçi listesi"], ["Hedef:", "Şikâyetçi"], []]
BELOW = [["Toplam", None, sum(DEBTS), None, 8], [], ["Kaynak: ilçe kayıtları"]]
FORMS = {
    "plain": text(),
    **{f"separator {d!r}": text(delimiter=d) for d in ";\t|"},
    **{e: text().encode(e) for e in ["utf-8-sig", "cp1254"]},
    **{e: text(delimiter="\t").encode(e) for e in ["utf-16", "utf-16-le", "utf-16-be", "utf-32"]},
    **{
        f"line end {e!r}": text().replace("\n", e)
        for e in ["\r\n", "\r", "\n\n", ",\n", "\n,,,,\n"]
    },
    "no last line end": text().strip(),
    "quoted": text(quoting=csv.QUOTE_ALL),
    "spaces": text().replace(",", " , "),
    "decomposed": unicodedata.normalize("NFD", text()),
    "capitals": text().replace("i", "İ").upper(),
    "some capitals": text().replace("Iğdır", "IĞDIR", 2).replace("Hayır", " HAYIR", 3),
    "separator hint": "sep=;\n" + text(delimiter=";"),
    "decimal comma": text(rows(lambda x: str(x).replace(".", ",")), ";"),
    "thousands points": text(rows(turkish), ";"),
    "thousands points in quotes": text(rows(turkish)),
    "thousands commas": text(rows("{:,.2f}".format)),
    "thousands spaces": text(rows(lambda x: turkish(x).replace(".", "\xa0")), ";"),
    "currency": text(rows(lambda x: f"₺{turkish(x)}"), ";"),
    "units in the cells": text(rows("{} kg".format)),
    "euros in Windows-1254": text(rows("{} €".format)).encode("cp1254"),
    "summary rows": text(
        [*rows(), [], ["TOPLAM TUTAR", "", 9, 9, 8], ["En büyük", "", 9, 9, "Evet"]]
    ),
    "row numbers": text([[i * i or "", *row] for i, row in enumerate(rows())]),
    "exponents": text(rows("{:e}".format)),
    "titles and notes": text([*ABOVE, *rows(), *BELOW]),
    "note with commas": text() + "\nNot: a, b\n",
    "empty first column": text([["", *row] for row in rows()]),
    "units": text([HEADER, ["", "", "TL", "yıl", ""], *rows()[1:]]),
    **{
        f"labels {pair}": text(rows(labels=pair))
        for pair in [("no", "yes"), (False, True), (0, 1), (0.0, 1.0), ("-", "+")]
    },
    "xlsx": book(Veri=rows()),
    "xlsx with notes": book(
        Not=[["Açıklama"]], Veri=[[None, *r] for r in [*ABOVE, *rows(), *BELOW]]
    ),
    "xlsx numbers as text": book(Veri=rows(turkish, (False, True))),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_rows(read, form):
    result = read(FORMS[form])
    assert list(result.y) == LABELS
    expected = [[i % 3 == 1, i % 3 == 2, i % 3 == 0, DEBTS[i], 20 + i % 9] for i in range(40)]
    np.testing.assert_allclose(result.X, expected)
    if form != "capitals":
        assert list(result.X) == ["İlçe=Iğdır", "İlçe=İzmit", "İlçe=Şişli", "Borç", "Yaş"]


FAULTS = {
    "unknown target": (text().replace("Şikâyetçi", "Şikayetci"), 'En yakın ad: "Şikayetci"'),
    "unknown target in xlsx": (book(V=changed(1, 4, "Şikayet")), 'En yakın ad: "Şikayet"'),
    "two targets": (text(with_column("ŞİKÂYETÇİ", LABELS)), "iki sütun"),
    "one label": (text(rows(labels=("Evet", "evet"))), "tek etiket"),
    "third label": (text(changed(9, 4, "Belki")), r'"Belki" \(1\)\. 9\. satır'),
    "third label on the last line": (text(changed(41, 4, "Belki")), r"41\. satır"),
    "few": (text(rows()[:21]), "en az 5 satır"),
    "typo": (text([*ABOVE, *changed(7, 2, "9O0.25")]), '"Borç" sütunu, 10. satır: "9O0.25"'),
    "typo in xlsx": (book(V=[[], *changed(7, 3, "2l")]), '"Yaş" sütunu, 8. satır: "2l"'),
    "typo after a wrapped cell": (text(changed(7, 2, "x", changed(3, 1, "a\nb"))), " 8. satır"),
    "infinity": (text(changed(5, 2, "inf")), '5. satır: "inf"'),
    "two readings": (text(rows(lambda x: turkish(x)[:-3]), ";"), "iki türlü.*ondalik="),
    "two styles": (text(changed(4, 2, "900,25"), ";"), '4. satır: "900,25"'),
    "one percent sign": (text(changed(4, 2, "%9")), '4. satır: "%9"'),
    "long row": (text().replace("503,", "503,x,"), "5. satırda 6 alan"),
    "short row": (
        text([r[::-1] for r in rows()]).replace(",Şişli,503", ",503"),
        "5. satırda 4 alan",
    ),
    "open quote": (text().replace("503,", '503,"'), "5. satırda açılan tırnak"),
    "two stray quotes": (
        text().replace("503,", '503,"').replace("520,", '520,"'),
        "5. satırda açılan tırnak",
    ),
    "half converted by Excel": (book(V=changed(4, 2, "1.250.000")), '4. satır: "1.250.000" yazı'),
    "empty": ("", "Dosya boş"),
    "empty workbook": (book(), "Dosya boş"),
    "header only": (text([HEADER]), "Tablo boş"),
    "header only in xlsx": (book(V=[HEADER]), "etiketli satır yok"),
    "no table": ("yalnız\nbir\nsütun\n", "ayirici="),
    "no features": (text([r[::4] for r in rows()]), "Hiç öznitelik"),
    "binary": (np.random.default_rng(0).bytes(3000), "tablo değil"),
    "old xls": (b"\xd0\xcf\x11\xe0" + bytes(600), "xlsx olarak"),
    "cut workbook": (book(V=rows())[:2000], "tablo değil"),
    "two sheets": (book(Ocak=rows(), Mart=rows()), 'sayfa="Ocak"'),
    "too wide": (text([[*row, *range(1000)] for row in rows()]), "1.005 sütun"),
    "too long": ("a,Şikâyetçi\n" + "1,0\n" * 1_000_001, "1.000.001 satır"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_every_fault_is_named(read, fault):
    content, message = FAULTS[fault]
    with pytest.raises(ValueError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"ondalik": "x"}, "ondalik='x' olamaz"),
        ({"ayirici": ";;"}, "ayirici=';;' olamaz"),
        ({"kodlama": "yok"}, 'kodlama="yok" tanınmıyor'),
        ({"haric": "Boç"}, '"Boç" adında bir sütun yok. En yakın ad: "Borç"'),
        ({"pozitif": "E"}, '"E" adında bir etiket yok'),
        ({"baslik": "yok"}, "baslik='yok' olamaz"),
        ({"guvenilen": "Boç"}, '"Boç" adında bir sütun yok'),
        ({"grup": "kim"}, '"kim" adında bir sütun yok'),
        ({"grup": "Şikâyetçi"}, "etiketi değil"),
    ],
)
def test_bad_options_are_named(read, option, message):
    with pytest.raises(ValueError, match=message):
        read(text(), **option)


def test_arguments_settle_each_ambiguity(read):
    two_readings = FAULTS["two readings"][0]
    assert read(two_readings, ondalik=",").X["Borç"].iloc[1] == 1112
    assert read(two_readings, ondalik=".").X["Borç"].iloc[1] == 1.112
    assert len(read(FAULTS["third label"][0], eksik="belki")) == 39
    assert read(text(), eksik=[20]).X["Yaş"].isna().sum() == 5
    assert len(read(book(Ocak=rows(), Mart=rows()[:31]), sayfa="MART")) == 30
    assert read(text(), pozitif="HAYIR").azinlik == 32
    assert read(text(rows(labels=(0, 1))), pozitif=0).azinlik == 32
    assert "Yaş=28" in read(text(), metin=["yaş"]).X
    assert list(read(text(), sayi="müşteri no", haric=["İLÇE", "borç"]).X) == ["Müşteri No", "Yaş"]
    assert len(read(text(delimiter=" "), ayirici=" ")) == 40
    assert "İlçe=Şişli" in read(text().encode("cp1026"), kodlama="cp1026").X


def test_thousands_far_below_the_first_rows_are_not_read_as_decimals(read):
    table = [["a", "y"], *([i % 900, i % 2 * (i < 99)] for i in range(400)), ["1.000", 0]]
    with pytest.raises(ValueError, match=r'402\. satır: "1.000" iki türlü'):
        read(text(table, ";"), "y")


def test_other_columns_settle_a_doubtful_one_and_say_so(read, capsys):
    table = [
        [*row, "2,5" if i % 2 else "3,25"] for i, row in enumerate(rows(lambda x: turkish(x)[:-3]))
    ]
    assert read(text(table, ";")).X["Borç"].iloc[1] == 1112
    assert '"Borç": iki türlü' in capsys.readouterr().err


def test_equal_classes(read):
    assert read("a,y\n" + "1,Evet\n2,Hayır\n" * 6, "y", guvenilen="a").y.iloc[0] == 1
    with pytest.raises(ValueError, match="pozitif="):
        read("a,y\n" + "1,kedi\n2,köpek\n" * 6, "y")


@pytest.mark.parametrize("save", [text, lambda table: book(V=table)])
def test_gaps_stay_and_unlabelled_rows_are_set_aside(read, capsys, save):
    table = rows()
    for line, column, value in [
        (3, 2, None),
        (4, 2, "#YOK"),
        (5, 1, "NA"),
        (6, 3, "?"),
        (8, 4, None),
    ]:
        changed(line, column, value, table)
    result = read(save(table))
    assert list(result.X.index) == [line for line in range(2, 42) if line != 8]
    assert result.X.isna().sum(axis=1)[lambda n: n > 0].to_dict() == {3: 1, 4: 1, 5: 3, 6: 1}
    notice = capsys.readouterr().err
    assert "4 eksik değer" in notice
    assert "Etiketi olmayan 1 satır ayrıldı (satır 8)" in notice


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ([f"{1 + i % 5:02}.03.2026" for i in range(40)], "tarih"),
        ([f"{1 + i % 5} Şubat 2026" for i in range(40)], "tarih"),
        ([datetime.datetime(2026, 3, 1 + i % 5) for i in range(40)], "tarih"),
        ([f"AB-{i}" for i in range(40)], "kimlik ya da serbest metin"),
        ([f"Sayaç, {i} kez arandı" for i in range(40)], "kimlik ya da serbest metin"),
        (range(40, 0, -1), "kimlik"),
        ([5_320_000_000 + 7919 * i for i in range(40)], "kimlik"),
        (["tamam"] * 40, "hep aynı değer"),
        ([None] * 40, "boş"),
    ],
)
def test_columns_that_are_left_out(read, capsys, values, reason):
    for content in (text(with_column("Ek", values)), book(V=with_column("Ek", values))):
        assert read(content).X.shape == (40, 5)
        assert f'"Ek" ({reason})' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("value", "leaks"),
    [
        (lambda i, y: y, True),
        (lambda i, y: i % 7 - 10 * y, True),
        (lambda i, y: "ceza" + "abc"[i % 3] if y else "yok", True),
        (lambda i, y: i % 3 + 0.5 if y else None, True),
        (lambda i, y: i % 7 + y, False),
    ],
)
def test_a_column_that_gives_the_answer_away(read, value, leaks):
    content = text(with_column("Ek", [value(i, y) for i, y in enumerate(LABELS)]))
    if leaks:
        with pytest.raises(ValueError, match=r'"Ek" etiketi.*haric=\["Ek"\].*guvenilen=\["Ek"\]'):
            read(content)
    assert read(content, haric=["Ek"]).X.shape == (40, 5)
    assert read(content, guvenilen=["ek"] if leaks else []).X.shape[1] > 5


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("no_of_visits", [i * i for i in range(40)], {"no_of_visits": 20540}),
        ("Kâr", ["-₺12,50", "₺2,25"] * 20, {"Kâr": -205}),
        ("Rh", ["+", "-"] * 20, {"Rh=+": 20, "Rh=-": 20}),
        ("Süre", ["5 ila 10", "10 ila 20"] * 20, {"Süre=10 ila 20": 20, "Süre=5 ila 10": 20}),
        ("Tanı", ["astım", "grip", "astım"] + [None] * 37, {"Tanı=astım": 2, "Tanı=grip": 1}),
    ],
)
def test_columns_that_are_kept(read, name, values, expected):
    assert read(text(with_column(name, values))).X.iloc[:, 5:].sum().to_dict() == expected


def test_a_few_numbers_among_many_dashes(read):
    table = [
        ["a", "y"],
        *([f"{i},5" if i % 50 == 1 else "-", int(i % 7 == 0)] for i in range(1000)),
    ]
    assert read(text(table, ";"), "y").X["a"].sum() == sum(range(1, 1000, 50)) + 10


def test_the_last_rows(read):
    graded = [["Ortalama" if i > 30 else "Düşük", *row[1:]] for i, row in enumerate(rows())]
    assert len(read(text(graded))) == 40
    assert len(read(text([*rows()[:-2], [], *rows()[-2:]]))) == 40


def test_zero_as_missing_spares_the_labels(read):
    result = read(text(changed(3, 2, 0, rows(labels=(0, 1)))), eksik=[0])
    assert (len(result), result.X.isna().sum().sum()) == (40, 1)


def test_merged_cells(read):
    workbook = openpyxl.load_workbook(io.BytesIO(book(V=rows())))
    workbook["V"].merge_cells("B2:B41")
    workbook["V"].merge_cells("D2:D4")
    workbook.save(out := io.BytesIO())
    assert list(read(out.getvalue(), metin="İlçe").X.sum()) == [40, sum(DEBTS), 947]


def test_a_repeated_name_is_numbered(read):
    assert list(read(text(with_column("YAŞ", DEBTS))).X)[-2:] == ["Yaş", "YAŞ (6)"]


def test_size_is_refused_before_reading(read, tmp_path, monkeypatch):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(200_000))
    monkeypatch.setitem(izgara.SINIRLAR, "bayt", 100_000)
    with pytest.raises(ValueError, match=r"açılınca çok büyük: 200\.000 bayt"):
        read(packed.getvalue())
    with pytest.raises(ValueError, match="Dosya çok büyük"):
        read(bytes(100_001))
    with pytest.raises(ValueError, match="açılamadı"):
        dz.oku(tmp_path, hedef="y")


def test_a_file_read_twice_is_one_table(read):
    with pytest.warns(UserWarning, match="40 satırın 24 tanesi"):
        dz.olc(dz.egit(dz.bol(read(text()))[0]), read(text()))


@pytest.mark.parametrize("name", ["clean", "turkish_excel", "title_rows", "letter_case"])
def test_shared_forms(shared, name):
    result = dz.oku(shared / "inputs" / f"{name}.csv", hedef="Şüpheli")
    assert (len(result), result.azinlik, result.X.shape[1]) == (120, 31, 8)
    assert result.X.iloc[:, 5].sum() == pytest.approx(120178.24)


def test_shared_faults(shared):
    gaps = dz.oku(shared / "inputs/gaps.csv", hedef="Şüpheli")
    assert (len(gaps), gaps.azinlik, gaps.X.isna().sum().sum()) == (118, 30, 4)
    for name, message in {
        "three_labels": r"Belki.*32\.",
        "typo_in_number": "Tüketim.*46.*12O4.50",
    }.items():
        with pytest.raises(ValueError, match=message):
            dz.oku(shared / "inputs" / f"{name}.csv", hedef="Şüpheli")
