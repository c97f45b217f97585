"""A stray cell far from the table never makes calamine allocate the space between."""

import datetime
import io
import re

import openpyxl
import pytest
from tables import LABELS, book, rewritten, rows, with_column

import dengesiz as dz
from dengesiz.dosya import xlsx


def with_cells(cells, **sheets):
    workbook = openpyxl.load_workbook(io.BytesIO(book(**sheets or {"V": rows()})))
    for title, address in cells:
        workbook[title][address] = "not"
    workbook.save(out := io.BytesIO())
    return out.getvalue()


@pytest.fixture
def allocated(monkeypatch):
    """The slots of each sheet that calamine held."""
    slots, rows_of = [], xlsx._hizli_satirlar

    def counted(sheet):
        slots.append(sheet.height * sheet.width)
        return rows_of(sheet)

    monkeypatch.setattr(xlsx, "_hizli_satirlar", counted)
    return slots


@pytest.mark.parametrize("address", ["F1048576", "CQ1048576", "XFD1048576", "XFD500"])
def test_a_far_cell_is_streamed_past_whatever_size_the_sheet_claims(read, allocated, address):
    content = rewritten(
        with_cells([("V", address)]), rb'dimension ref=".*?"', b'dimension ref="A1"'
    )
    assert list(read(content).y) == LABELS
    assert not any(allocated)


def test_only_the_sparse_sheets_are_streamed(read, allocated):
    content = with_cells([("A", "CQ1048576"), ("B", "CQ1048576")], A=[["x"]], V=rows(), B=[["x"]])
    assert list(read(content).y) == LABELS
    assert max(allocated) == 41 * 5


def test_both_readers_give_the_same_rows_and_notice(read, capsys):
    dates = [datetime.date(2026, 1 + i % 9, 1 + i % 5) for i in range(40)]
    table = [["Başlık"], [], *with_column("Oran", dates)]
    results = []
    for address in ("H300", "CQ1048576"):
        workbook = openpyxl.load_workbook(io.BytesIO(with_cells([("V", address)], V=table)))
        workbook["V"].merge_cells("D4:D6")
        workbook.save(out := io.BytesIO())
        results.append((read(out.getvalue()).X, re.sub(r"ilki \d+", "", capsys.readouterr().err)))
    (near, near_notice), (far, far_notice) = results
    assert near.equals(far)
    assert near_notice == far_notice
    assert all(
        words in far_notice for words in ("1 birleşik", "dışında kalan 1", "tarihe çevirmiş")
    )


def test_a_sparse_book_that_openpyxl_cannot_open_is_still_read(read, allocated):
    content = rewritten(with_cells([("V", "A300000")]), rb"<fill>.*?</fill>", b"<fill/>")
    assert list(read(content).y) == LABELS
    assert max(allocated) == 300_000 * 5


def test_a_far_cell_on_a_row_of_the_table_is_refused(read):
    with pytest.raises(ValueError, match=r'"V" sayfası çok büyük.*uzağında'):
        read(with_cells([("V", "XFD3")]))


@pytest.mark.parametrize("name", ["stray_cell", "stray_on_other_sheets"])
def test_shared_strays(shared, allocated, name):
    result = dz.oku(shared / f"inputs/odd/{name}.xlsx", hedef="Durum")
    sheet = openpyxl.load_workbook(shared / f"inputs/odd/{name}.xlsx").worksheets[0]
    assert list(result.X["Yaş"]) == [cell.value for (cell,) in sheet["A2:A61"]]
    assert result.azinlik == 12
    assert max(allocated, default=0) < 200
