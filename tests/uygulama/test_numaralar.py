"""Class lists as instructors have them."""

import pytest

from dengesiz.uygulama.numaralar import numaralari_oku

NUMBERS = [f"0{20_001 + i}" for i in range(120)]


@pytest.mark.parametrize(
    "line",
    [
        "{no}",
        "{i},{no},Ali",
        "{no},85",
        "{i};{no};Ali",
        "{no};Ali;2024",
        "{i} {no} Ali Veli",
        '"Ak, Ece"\t{no}',
    ],
)
def test_the_numbers_among_other_fields(tmp_path, capsys, line):
    text = "\n".join(line.format(i=i, no=no) for i, no in enumerate(NUMBERS, 1))
    (tmp_path / "liste").write_text(text, encoding="utf-8")
    assert numaralari_oku(tmp_path / "liste") == NUMBERS
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "lines",
    [["MAT101 Öğrenci Listesi", *NUMBERS], ["100;Veli;", *(f"1;Ali;{no}" for no in NUMBERS)]],
)
def test_a_title_or_a_row_number_is_no_student(tmp_path, capsys, lines):
    (tmp_path / "liste").write_text("\n".join(lines), encoding="utf-8")
    assert numaralari_oku(tmp_path / "liste") == NUMBERS
    assert capsys.readouterr().err.startswith("Uyarı: 1. satır atlandı")
