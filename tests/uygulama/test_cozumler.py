"""What `--cozumsuz` must keep from a student."""

import pytest
from hand_outs import handed_out, refusal, tagged
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell


@pytest.fixture
def hand_out(command, tmp_path):
    return lambda *cells: handed_out(command, tmp_path, cells, "--cozumsuz")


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
    (cell,) = hand_out(new_markdown_cell(f"{HINT}{fold}Son"), new_markdown_cell(fold))
    assert cell.source == f"{HINT}Son"


def test_a_solution_inside_a_hint(hand_out):
    hint, solution = "<details><summary>İpucu</summary>", "<details><summary>Çözüm</summary>gizli"
    (cell,) = hand_out(new_markdown_cell(f"{hint}{solution}</details></details>"))
    assert cell.source == f"{hint}</details>"


def test_a_solutions_pasted_picture_goes_with_it(hand_out):
    text = (
        "![](attachment:a%20b.png)<details><summary>Çözüm</summary>![](attachment:c.png)</details>"
    )
    pictures = {name: {"image/png": "AAAA"} for name in ("a b.png", "c.png")}
    (cell,) = hand_out(new_markdown_cell(text, attachments=pictures))
    assert list(cell.attachments) == ["a b.png"]


@pytest.mark.parametrize(
    "opening",
    [
        "### Çözüm",
        "Soru.\n\n## 2. alıştırmanın çözümü\n\n5",
        "#### ÇÖZÜMLER",
        "Çözüm\n---",
        "<h3>Çözüm</h3>",
        "**Çözüm.** Beş.",
        "> *Örnek cevap 2:* beş",
        "1. Cevap: 5",
        "<!-- Çözüm: 5 -->",
        "<details><summary>İpucu</summary>\n\nÇözüm: 5\n\n</details>",
        "<details><summary>Yanıt</summary>5</details>",
        "<details><summary>Solution</summary>5</details>",
        "<details>5</details>",
        new_code_cell("# Çözüm\nx = 5"),
        new_raw_cell("ÇÖZÜM: 5"),
    ],
)
def test_what_may_be_a_solution_stops_until_it_is_tagged(command, tmp_path, hand_out, opening):
    opening = new_markdown_cell(opening) if isinstance(opening, str) else opening
    question, rest = new_markdown_cell("Kaç?"), new_code_cell("print(5)")
    message = refusal(command, tmp_path, [question, opening, rest], "--cozumsuz")
    assert "2. hücre içindeki" in message
    assert len(handed_out(command, tmp_path, [question, opening, rest])) == 3
    assert len(hand_out(question, tagged(opening, "oldugu-gibi"), rest)) == 3
    (left,) = hand_out(question, tagged(opening, "cozum"), tagged(rest, "cozum"))
    assert left.source == "Kaç?"


@pytest.mark.parametrize("tag", ["altyapi", "cozum", "oldugu-gibi"])
def test_a_solutions_fold_that_spans_cells_stops(command, tmp_path, tag):
    opening = tagged(new_markdown_cell("<details><summary>Çözüm</summary>"), tag)
    cells = [opening, new_code_cell("x = 5"), new_markdown_cell("</details>")]
    assert "1. hücre bir çözüm açıyor" in refusal(command, tmp_path, cells, "--cozumsuz")


def test_ordinary_words_do_not_stop(hand_out):
    text = "## Hata çözümlemesi\n\n## Üç yanıt\n\nÇözüm basit değil.\n\n**Cevabınız:**"
    assert len(hand_out(new_markdown_cell(text), new_code_cell("# Çözümü yazın\ncevap: int"))) == 2
