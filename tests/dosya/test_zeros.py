"""Zeros that only a cell's format shows."""

import io

import openpyxl
import pytest
from sklearn.linear_model import LogisticRegression
from tables import book, rows

import dengesiz as dz
from dengesiz.dosya.okuyucu import ham_sayfalar


def formatted(content, sheet, cells, code):
    workbook = openpyxl.load_workbook(io.BytesIO(content))
    for (cell,) in workbook[sheet][cells]:
        cell.number_format = code
    workbook.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("0000000", "0005003"),
        ("[$-41F]000000;@", "005003"),
        (r"0##\ ##", "05003"),
        ('"0"#', "05003"),
        (r"\0###\ ###", "05003"),
        ("#00000", "05003"),
        ("000", "5003"),
        ("00000.00", "5003"),
        ("#,##0", "5003"),
    ],
)
def test_each_sheet_gives_the_digits_on_screen(tmp_path, code, shown):
    table = [["a", "b"], [7, 5003], [], [7, 2.5]]
    content = formatted(book(A=table, Boş=[], B=table), "B", "B1:B9", code)
    (path := tmp_path / "a.xlsx").write_bytes(content)
    plain = {1: ["a", "b"], 2: ["7", "5003"], 4: ["7", "2.5"]}
    assert ham_sayfalar(path) == {"A": plain, "B": plain | {2: ["7", shown]}}


def test_the_list_shows_them_and_the_model_reads_the_same_values(read, tmp_path):
    plain = book(V=[["Mart"], *rows()])
    past = read(plain, metin="Yaş")
    content = formatted(formatted(plain, "V", "A3:A42", "000000"), "V", "D3:D42", "000")
    (path := tmp_path / "yeni.xlsx").write_bytes(content)
    model = dz.egit(past, LogisticRegression(max_iter=1000))
    visits = dz.listele(model, path, 1e6)
    found = visits.satirlar.sort_index()
    assert (found["Müşteri No"][3], found["Yaş"][4]) == ("000500", "021")
    assert list(found.risk) == pytest.approx(model.predict_proba(past.X)[:, 1])
    assert "'000500" in visits.kaydet(tmp_path / "liste.csv").read_text(encoding="utf-8")
