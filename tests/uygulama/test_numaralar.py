"""Class lists as instructors have them."""

import shlex

import openpyxl
import pandas as pd
import pytest

from dengesiz.uygulama.numaralar import ogrencileri_oku

NUMBERS = [f"0{20_001 + i}" for i in range(250)]
THREE = ["020210011", "020210024", "020210037"]


@pytest.fixture
def roster(tmp_path):
    def roster(head, line, column=None, numbers=NUMBERS):
        rows = (line.format(i=i, no=no, tc=10**10 + i) for i, no in enumerate(numbers, 1))
        (tmp_path / "liste").write_text("\n".join([*head, *rows]), encoding="utf-8")
        return ogrencileri_oku(tmp_path / "liste", column)

    return roster


@pytest.mark.parametrize("numbers", [NUMBERS, THREE, THREE[:1]], ids=len)
@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("{no}", ""),
        ("'{no}", ""),
        ("{i},{no},Ali", "Ali"),
        ("{no},85", ""),
        ("{i};{no};Ali", "Ali"),
        ("{i} {no} Ali Veli", "Ali Veli"),
        ("Ali Can Veli {no}", "Ali Can Veli"),
        ('"Ak, Ece"\t{no}', "Ak, Ece"),
        ("{no};ali@example.org", ""),
        ("{no};Ali;Fizik", ""),
    ],
)
def test_a_plain_list(roster, capsys, line, name, numbers):
    assert roster([], line, numbers=numbers) == dict.fromkeys(numbers, name)
    out, err = capsys.readouterr()
    assert (f"{len(numbers)} öğrenci (ilki {numbers[0]})" in out, err) == (True, "")


@pytest.mark.parametrize(
    ("head", "line", "name"),
    [
        ("T.C. Kimlik No;ÖĞRENCİ NO;Adı;Soyadı;Baba Adı", "{tc};{no};Ali;Ak;Veli", "Ali Ak"),
        ("ogr_no,Hesap", "{no},{tc}", ""),
        ("No;Okul Numarası;Ad Soyad", "10{i};{no};Ali Ak", "Ali Ak"),
        ("Öğrenci Kimlik No;Ad;Kayıt Yılı", "{no};Ali;202{i}", "Ali"),
        ("Full name,No,Year", "Ali,{no},2024", "Ali"),
        ("Öğrenci No", "{i} {no} Ali", None),
    ],
)
def test_the_header_decides(roster, head, line, name):
    if name is None:  # it stands over the row numbers
        with pytest.raises(ValueError, match="--sutun 2"):
            roster([head], line)
    else:
        assert roster([head], line) == dict.fromkeys(NUMBERS, name)


@pytest.mark.parametrize(
    "head",
    [
        "Adı ve Soyadı",
        "ADI-SOYADI",
        "Soyadı, Adı",
        "Öğrencinin Adı ve Soyadı",
        "Öğr. Adı Soyadı",
        "İsim / Soy İsim",
        "Öğrenci İsmi",
        "Student Name",
        "Name and Surname",
    ],
)
def test_a_heading_made_of_words_for_a_name(roster, capsys, head):
    heads = f"Öğrenci No;Ders Adı;{head};Baba Adı;Kullanıcı adı"
    assert roster([heads], "{no};Fizik;Ali Ak;Veli;aak") == dict.fromkeys(NUMBERS, "Ali Ak")
    assert "boş kalacak" not in capsys.readouterr().out


def test_names_that_stay_blank_are_announced(roster, capsys):
    assert roster(["Öğrenci No;Katılan"], "{no};Ali Ak") == dict.fromkeys(NUMBERS, "")
    assert '"Ad Soyad" yapın' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("head", "line"),
    [
        ([], "{no};{tc}"),
        (["Kod;Hesap"], "{no};{tc}"),
        (["Sıra;T.C. Kimlik No"], "{i};{tc}"),
        (["Öğrenci No;Hesap"], ";{tc}"),
    ],
)
def test_in_doubt_it_asks(roster, head, line):
    with pytest.raises(ValueError, match=r"(?s)hangi sütunda.*--sutun 2: .*10000000250"):
        roster(head, line)


@pytest.mark.parametrize("numbers", [NUMBERS, THREE], ids=len)
@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("Kimlik numarası,Ad,Gruplar", "{no},Ali,Grup{i}"),  # Moodle
        ("Kullanıcı adı,Ad,Kayıt Yılı", "{no},Ali,202{i}"),
        ("No,Ad,Cep Telefonu", "{no},Ali,0{tc}"),
        ("Öğrenci Kimlik No,Ad,Numara", "{no},Ali,10{i}"),
    ],
)
def test_a_heading_rules_no_column_out(roster, head, line, numbers):
    with pytest.raises(ValueError, match=r"(?s)hangi sütunda.*--sutun 1: .*--sutun 3: "):
        roster([head], line, numbers=numbers)
    assert list(roster([head], line, "1", numbers)) == numbers


@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("Tanımlayıcı,Tam adı,E-posta adresi,Durum", "Katılımcı{no},Ali,a@example.org,Gönderildi"),
        ("Tanımlayıcı,Tam adı,Durum", "Katılımcı {no},Ali,Gönderildi"),
        ("Identifier,Full name,Status", "Participant {no},Ali,Submitted"),
        ("Kennung,Status", "Teilnehmer{no},Abgegeben"),
        ("Kennung,Status", "Teilnehmer {no},Abgegeben"),
        ("Tanımlayıcı", "Katılımcı{no}"),
        ("Ad,Oda", "Ali,{no}"),
        ("T.C. Kimlik No", "{tc}"),
    ],
)
def test_the_only_candidate_is_not_taken_under_another_heading(roster, head, line):
    with pytest.raises(ValueError, match="hangi sütunda"):
        roster([head], line)


def test_moodles_worksheet_gets_a_question_and_no_key(shared, command, tmp_path):
    path, key = shared / "inputs" / "doubt" / "moodle_worksheet.csv", tmp_path / "a.csv"
    asked = command("odev", path, "--cikti", key)
    assert (asked.status, key.exists()) == (2, False)
    assert "--sutun 1: Tanımlayıcı (Katılımcı48825)" in asked.err


@pytest.mark.parametrize("first", ["", "020001"])
def test_groups_do_not_win_where_the_numbers_were_not_filled_in(roster, first):
    lines = ["Kod,Ad,Gruplar", f"{first},Ali,Grup1", *[",Ece,Grup1", ",Can,Grup2"] * 3]
    with pytest.raises(ValueError, match="hangi sütunda"):
        roster(lines, "", numbers=[])


@pytest.mark.parametrize("column", ["2", "kod (yeni)"])
def test_a_column_by_place_or_name(roster, capsys, column):
    assert list(roster(["Hesap;Kod (yeni)"], "{tc};{no}", column)) == NUMBERS
    with pytest.raises(ValueError, match="adında bir sütun yok"):
        roster(["Hesap;Kod (yeni)"], "{tc};{no}", "3")


@pytest.mark.parametrize("line", ["{no}", "{no};Ali", "{no} Ali Veli"])
@pytest.mark.parametrize("title", ["MAT101 Öğrenci Listesi", "2026-2027", "BİL401"])
def test_a_title_is_no_student(roster, capsys, title, line):
    assert list(roster([title], line)) == NUMBERS
    assert capsys.readouterr().err.startswith("Uyarı: 1. satır atlandı")


@pytest.mark.parametrize("line", ["2,02E+10", "10{i};2,02E+10", "{i},2.02E+10,Ali"])
def test_numbers_that_excel_shortened(roster, line):
    with pytest.raises(ValueError, match=r"Excel|hangi sütunda") as refusal:
        roster([], line)
    assert "E+10" in str(refusal.value)


def test_a_workbook(tmp_path):
    table = pd.DataFrame(
        {"TC": [10**10, 10**10 + 1], "Öğrenci No": ["007", 2021], "Ad": ["A", "B"]}
    )
    table.to_excel(tmp_path / "a.xlsx", index=False, startrow=2)
    assert ogrencileri_oku(tmp_path / "a.xlsx") == {"007": "A", "2021": "B"}


def workbook(path, sheets):
    """The numbers are stored as numbers, and only their format shows the zero."""
    book = openpyxl.Workbook()
    book.active.append(["Bu sayfada yalnız 1 not var"])
    for name, numbers in sheets.items():
        sheet = book.create_sheet(name)
        for row in (["Öğrenci No", "Ad"], *([int(number), name] for number in numbers)):
            sheet.append(row)
            sheet.cell(sheet.max_row, 1).number_format = "000000000"
    book.save(path)
    return path


def test_zeros_that_only_the_format_shows_on_a_later_sheet(tmp_path):
    assert list(ogrencileri_oku(workbook(tmp_path / "a.xlsx", {"A": THREE}))) == THREE


def test_two_sections_are_asked_about_and_the_advice_gives_both(command, tmp_path):
    path = workbook(tmp_path / "a.xlsx", {"Şube A": THREE[:1], "Şube B": THREE[1:2]})
    arguments = ["odev", path, "--cikti", tmp_path / "a.csv"]
    asked = command(*arguments)
    assert (asked.status, (tmp_path / "a.csv").exists()) == (2, False)
    assert command(*arguments, *shlex.split(asked.err.split("ekleyin:")[1])).status == 0
    key = pd.read_csv(tmp_path / "a.csv", sep=";")
    assert list(key["öğrenci no"] + key["ad"]) == ["'020210011Şube A", "'020210024Şube B"]
    assert list(ogrencileri_oku(path, subeler=["şube b"])) == THREE[1:2]


@pytest.mark.parametrize("text", ["", "Ad\nAli", "1\n2"])
def test_a_list_without_numbers(roster, text):
    with pytest.raises(ValueError, match=r"numarası yok|hangi sütunda"):
        roster([text], "", numbers=[])


def test_the_shared_lists(shared, capsys):
    folder = shared / "inputs" / "rosters"
    for name in ("two_numbers", "quoted_names", "titles", "as_formulas"):
        assert list(ogrencileri_oku(folder / f"{name}.csv")) == THREE
    assert capsys.readouterr().out.count('"Öğrenci No" sütunu, 3 öğrenci') == 3
    with pytest.raises(ValueError, match=r"(?s)020210037.*10000000002"):
        ogrencileri_oku(folder / "no_header.csv")
    assert list(ogrencileri_oku(folder / "no_header.csv", "1")) == THREE
    with pytest.raises(ValueError, match="Excel numarayı"):
        ogrencileri_oku(folder / "mangled.csv")
    for name in ("identity_heading.csv", "formatted_zeros.xlsx"):
        assert list(ogrencileri_oku(folder / name)) == THREE
    sections = list(pd.read_excel(folder / "two_sections.xlsx", None, engine="openpyxl"))
    with pytest.raises(ValueError, match=".*".join(sections)):
        ogrencileri_oku(folder / "two_sections.xlsx")
    assert list(ogrencileri_oku(folder / "two_sections.xlsx", subeler=sections)) == THREE
