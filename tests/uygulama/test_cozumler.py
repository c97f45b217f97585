"""What must not reach a student: folded solutions, and exercises that were tried and left so."""

import nbformat
import pytest
from conftest import NOTEBOOKS, cells
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook


@pytest.fixture
def hand_out(command, tmp_path):
    """The cells that `--cozumsuz` hands out, and its warnings."""

    def hand_out(*given):
        nbformat.write(new_notebook(cells=list(given)), tmp_path / "ek_agac.ipynb")
        done = command("dagit", tmp_path / "k", "--kaynak", tmp_path, "--cozumsuz")
        assert done.status == 0
        copy = nbformat.read(tmp_path / "k" / "ek_agac.ipynb", as_version=4)
        return copy.cells, done.err.splitlines()

    return hand_out


HINT = "a<b & c\n\n<details>\n<summary><b>İpucu:</b></summary>\n\n> x<y\n\n</details>\n\n"


@pytest.mark.parametrize(
    "fold",
    [
        "<details>\n  <summary>Çözüm</summary>gizli</details>",
        "<details><summary><b>Çözüm</b></summary>gizli</details>",
        "<details><summary>**Çözüm:**</summary>gizli</details>",
        "<details><summary>\n&Ccedil;&ouml;z&uuml;mü göster\n</summary>gizli</details>",
        '<DETAILS open class="a"><SUMMARY style="b">ÖRNEK&nbsp;CEVAP 2</SUMMARY>gizli</DETAILS>',
        "<details><summary>İpucu ve cozum</summary>gizli</details>",
        "<details><summary>Çözüm</summary>\n\n```\nif a<b: gizli\n```\n\n</details>",
        "<details><summary>Çözüm</summary><details><summary>?</summary>a</details>gizli</details>",
    ],
)
def test_a_solution_goes_however_it_is_written_and_the_rest_is_untouched(hand_out, fold):
    (cell,), warnings = hand_out(new_markdown_cell(f"{HINT}{fold}Son"), new_markdown_cell(fold))
    assert (cell.source, warnings) == (f"{HINT}Son", [])


def test_a_solution_inside_a_hint_or_left_open(hand_out):
    hint, solution = "<details><summary>İpucu</summary>", "<details><summary>Çözüm</summary>gizli"
    (cell,), _ = hand_out(new_markdown_cell(f"{hint}{solution}</details></details>{solution}"))
    assert cell.source == f"{hint}</details>"


def test_a_solutions_pasted_picture_goes_with_it(hand_out):
    text = "![](attachment:a%20b.png)<details><summary>Çözüm</summary>![](attachment:c.png)"
    pictures = {name: {"image/png": "AAAA"} for name in ("a b.png", "c.png")}
    (cell,), _ = hand_out(new_markdown_cell(text, attachments=pictures))
    assert list(cell.attachments) == ["a b.png"]


def test_a_fold_of_another_name_stays_and_is_named(hand_out):
    (cell,), (warning,) = hand_out(new_markdown_cell("<details><summary>Yanıt</summary>5"))
    assert cell.source.endswith("5")
    assert 'ek_agac.ipynb: "Yanıt" başlıklı bölüm kaldı' in warning


def exercises():
    code = [c.source for name in NOTEBOOKS for c in cells(name) if c.cell_type == "code"]
    return [source for source in code if "kontrol(" in source or "odev.sina(" in source]


@pytest.mark.parametrize(
    ("old", "new"),
    [("...", "0.2"), ("...", "sum"), ("...", "5  # ..."), ("...", "5\n    return ...")],
)
def test_every_exercise_is_named_once_its_first_blank_is_filled(hand_out, old, new):
    sources = [s.replace(f" {old}", f" {new}", 1) for s in exercises()]
    _, warnings = hand_out(*map(new_code_cell, sources))
    assert len(warnings) == len(sources) > 25
    for place, (source, warning) in enumerate(zip(sources, warnings, strict=True), 1):
        assert (
            f'"{source.splitlines()[0][:60]}" diye başlayan {place}. hücre cevaplanmış' in warning
        )


def test_other_names_and_comments_are_no_answer(hand_out):
    source = '# Yazın:\nbaska_ad = ...  # 2 basamak\nalistirma.kontrol("gini", baska_ad)'
    assert hand_out(new_code_cell(source))[1] == []


def test_an_instructors_own_exercise(hand_out):
    sources = [f"x = {answer}\nif x is not ...:\n    print(x == 4)" for answer in ("...", "4")]
    _, (warning,) = hand_out(*map(new_code_cell, sources))
    assert '"x = 4" diye başlayan 2. hücre' in warning
