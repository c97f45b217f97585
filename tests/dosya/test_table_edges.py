"""What a sheet hides, and what stands beside the table, never joins it unasked."""

import io

import openpyxl
import pytest
from sklearn.dummy import DummyClassifier
from tables import LABELS, book, changed, rewritten, rows, text

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")
SAVES = pytest.mark.parametrize("save", [text, lambda table: book(V=table)], ids=["csv", "xlsx"])


@pytest.fixture(params=["oku", "listele"])
def lines(request, read, tmp_path):
    """The lines that each route takes from a file."""
    model = dz.egit(read(text()), DummyClassifier())

    def listed(content):
        (path := tmp_path / "yeni").write_bytes(
            content.encode() if type(content) is str else content
        )
        return sorted(dz.listele(model, path, 1e6).satirlar.index)

    return listed if request.param == "listele" else lambda content: list(read(content).X.index)


def hiding(numbers, table=None, far=False, sheet="V"):
    workbook = openpyxl.load_workbook(io.BytesIO(book(Not=[["a"]] * 9, V=table or rows())))
    for number in numbers:
        workbook[sheet].row_dimensions[number].hidden = True
    if far:
        workbook["V"]["CQ1048576"] = "not"
    workbook.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize("far", [False, True], ids=["calamine", "openpyxl"])
@pytest.mark.parametrize("spelling", [rb'\1 hidden="1"', rb"hidden='true' \1"])
def test_hidden_rows_stop(lines, far, spelling):
    content = rewritten(hiding([3, 4, 41], far=far), rb'(r="\d+") hidden="1"', spelling)
    with pytest.raises(ValueError, match=r"3 satır gizli \(satır 3, 4, 41\).*filtreyi temizleyip"):
        lines(content)


def test_rows_hidden_outside_the_table_do_not(lines):
    assert len(lines(hiding([1, 60], [["Başlık"], *rows()]))) == 40
    assert len(lines(hiding([3], sheet="Not"))) == 40
    assert len(lines(rewritten(hiding([3]), b'hidden="1"', b'hidden="false"'))) == 40


def beside(left, right):
    height = max(len(left), len(right))
    left, right = ([*t, *[[None] * len(t[0])] * (height - len(t))] for t in (left, right))
    return [[*a, None, *b] for a, b in zip(left, right, strict=True)]


@SAVES
@pytest.mark.parametrize("height", [3, 40, 55])
def test_a_second_table_stops(lines, save, height):
    other = [["Ay", "Satış"], *([f"A{i % 3}", i * i % 17] for i in range(height))]
    with pytest.raises(ValueError, match=r"6\. sütun boş.*taşıyın.*boş sütunu silin"):
        lines(save(beside(rows(), other)))
    with pytest.raises(ValueError, match=r"3\. sütun boş"):
        lines(save(beside(other, rows())))


@SAVES
def test_cells_without_a_heading_beyond_an_empty_column_are_left_out(read, lines, capsys, save):
    content = save(beside(rows(), [[None, None], *([f"A{i % 3}", i % 7] for i in range(50))]))
    assert lines(content) == list(range(2, 42))
    assert "7. sütundaki başlıksız hücreler atlandı" in capsys.readouterr().err
    assert read(content).X.shape == (40, 5)


@SAVES
def test_an_empty_column_before_the_label_is_no_edge(read, lines, save):
    content = save([[*row[:4], None, row[4]] for row in rows()])
    assert lines(content) == list(range(2, 42))
    assert list(read(content).y) == LABELS


def test_an_empty_column_among_features_stops_oku_alone(read, tmp_path):
    content = text([[*row[:2], None, *row[2:]] for row in rows()])
    with pytest.raises(ValueError, match="tek tabloysa boş sütunu silin"):
        read(content)
    (path := tmp_path / "yeni").write_text(content, encoding="utf-8")
    assert len(dz.listele(dz.egit(read(text()), DummyClassifier()), path, 1e6).satirlar) == 40


def test_stray_quotes_swallow_no_rows_across_an_empty_line(lines):
    content = text().replace("503,", '503,"').replace("520,", '520,"').replace("510,", "\n510,")
    with pytest.raises(ValueError, match=r"5\. satırda açılan tırnak"):
        lines(content)
    assert len(lines(text(changed(5, 1, "Şişli,\nMerkez")))) == 40
