"""What `--cozumsuz` must keep from a student."""

from unicodedata import normalize

import nbformat
import pytest
from conftest import ROOT, cells
from hand_outs import handed_out, refusal, tagged
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell


@pytest.fixture
def hand_out(command, tmp_path):
    return lambda *given: handed_out(command, tmp_path, given, "--cozumsuz")


HINT = "a<b & c\n\n<details>\n<summary><b>İpucu:</b></summary>\n\n> x<y\n\n</details>\n\n"


@pytest.mark.parametrize(
    "fold",
    [
        "<details>\n  <summary>Çözüm</summary>gizli</details>",
        "<details><summary><b>Çözüm</b></summary>gizli</details>",
        "<details><summary>**Çözüm:**</summary>gizli</details>",
        "<details><summary>\n&Ccedil;&ouml;z&uuml;mü göster\n</summary>gizli</details>",
        '<DETAILS open class="a"><SUMMARY style="b">ÖRNEK&nbsp;CEVAP 2</SUMMARY>gizli</DETAILS>',
        "<details><summary>Yanıt</summary>gizli</details>",
        "<details><summary>Doğru cevabı göster</summary>gizli</details>",
        "<details><summary>Model Answers</summary>gizli</details>",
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
        "<details><summary>Cevap</summary>5</details>",
        "<details><summary>Tıklayın</summary>5</details>",
        "Çözüm. Beş.",
        "Kaç eder? Doğru cevap: 5",
        new_code_cell("### BEGIN SOLUTION\nx = 5"),
        new_code_cell('"""\nÇözüm\n"""\nx = 5'),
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


@pytest.mark.parametrize("tag", ["altyapi", "cozum"])
def test_a_solutions_fold_that_spans_cells_stops(command, tmp_path, tag):
    opening = tagged(new_markdown_cell("<details><summary>Çözüm</summary>"), tag)
    spread = [opening, new_code_cell("x = 5"), new_markdown_cell("</details>")]
    assert '1. hücre içindeki "Çözüm"' in refusal(command, tmp_path, spread, "--cozumsuz")


NAMES = [
    "Doğru cevap",
    "Cevap anahtarı",
    "Alıştırmaların çözümleri",
    "Yanıtlar",
    "YANITI",
    "Sorunun cevabı",
    "ornek-cozum",
    normalize("NFD", "ÇÖZÜM"),
    "Solution",
    "model_answers",
]
PLACES = [
    "# {}",
    "Soru.\n\n#### Üçüncü bölüm için, kısaca: {} (eğitmene)",
    "###{}",
    "Bu bölümün sonunda {}?\n===",
    '<h4 style="color: red">İşte, bu da sizin için {}!</h4>',
    "**{}**",
    "- __Bu soru için beklenen {}.__ Beş.",
    "Kaç eder? <b>İşte bu sorudaki {}.</b> Beş.",
    "{}: 5",
    "{}\n\n5",
    "<!--\nUnutma, bu sorudaki {} beştir.\n-->",
]


@pytest.mark.parametrize("name", NAMES)
def test_any_name_in_any_place_stops(command, tmp_path, name):
    marked = [new_markdown_cell(place.format(name)) for place in PLACES]
    marked += [new_code_cell(f"# {name}\nx = 5"), new_code_cell(f"x = 5  # {name}")]
    message = refusal(command, tmp_path, marked, "--cozumsuz")
    assert [n for n in range(1, len(marked) + 1) if f" {n}. hücre içindeki" not in message] == []


@pytest.mark.parametrize("name", NAMES)
def test_any_name_as_a_tag_or_a_fold_is_removed(hand_out, name):
    fold = new_markdown_cell(f"Kaç?<details><summary>{name}</summary>5</details>")
    answer = tagged(new_code_cell('x = 5\nalistirma.kontrol("gini", x)'), name)
    assert [cell.source for cell in hand_out(fold, answer)] == ["Kaç?"]


def test_nbgraders_block_leaves_a_blank(hand_out):
    block = "    ### BEGIN SOLUTION\n    return 5\n    ### END SOLUTION\n"
    (cell,) = hand_out(new_code_cell(f"def f():\n{block}def g():\n{block}"))
    assert cell.source == "def f():\n    ...\ndef g():\n    ...\n"


@pytest.mark.parametrize("title", ["## Çözümler", "## Ek\n\nŞöyle.", "<h2>Ek</h2>", "**Çözüm**"])
@pytest.mark.parametrize("below", [new_code_cell("x = 5"), new_markdown_cell("### 1\n\n5")])
def test_what_stands_under_a_removed_heading_stops(command, tmp_path, hand_out, title, below):
    title, part = tagged(new_markdown_cell(title), "cozum"), tagged(new_code_cell("y = 4"), "cozum")
    for between in ([], [part], [new_code_cell("")], [tagged(new_markdown_cell("### a"), "cozum")]):
        message = refusal(command, tmp_path, [title, *between, below], "--cozumsuz")
        assert f"{len(between) + 2}. hücre, çıkarılan bir başlığın altında" in message
    ours = cells("05_karar.ipynb")[1]
    for end in (new_markdown_cell("## Sonraki konu"), tagged(below, "oldugu-gibi"), ours):
        assert len(hand_out(title, part, end, new_code_cell("z = 3"))) == 2


def test_a_tagged_solution_without_a_heading_ends_with_its_cell(hand_out):
    assert hand_out(tagged(new_markdown_cell("**Çözüm:** 5"), "cozum"), new_markdown_cell("Ya bu?"))


def test_the_answer_to_a_guess_stays_and_so_does_an_allowed_solution(hand_out):
    answer = new_markdown_cell("<details><summary>Cevap</summary>5</details>")
    worked = tagged(
        new_markdown_cell("<details><summary>Çözüm</summary>4</details>"), "oldugu-gibi"
    )
    given = [new_markdown_cell("**Tahmin edin:** Kaç?"), new_code_cell("x"), answer, worked]
    assert [cell.source for cell in hand_out(*given)] == [cell.source for cell in given]


def test_sentences_and_code_do_not_stop(hand_out):
    text = "## Yanı tersi\n\nÇözüm basit değil. Cevabı **kısa** yazın.\n\n* Bu bir yanıt mı?"
    code = '# high resolution\ncevap = "yanıt"'
    assert len(hand_out(new_markdown_cell(text), new_code_cell(code))) == 2


@pytest.mark.parametrize("options", [[], ["--cozumsuz"]])
def test_it_ends_by_naming_the_added_and_changed_cells_that_go_out(command, tmp_path, options):
    notebook = nbformat.read(ROOT / "notebooks" / "odev.ipynb", as_version=4)
    nbformat.write(notebook, tmp_path / "odev.ipynb")
    assert "hücre" not in command("dagit", tmp_path / "a", "--kaynak", tmp_path, *options).out
    notebook.cells[0].source += "\n\nSızdıran sütun borçtur."
    notebook.cells[1:1] = [
        tagged(new_code_cell("4"), "cozum"),
        new_code_cell(""),
        new_code_cell("5"),
    ]
    nbformat.write(notebook, tmp_path / "odev.ipynb")
    said = command("dagit", tmp_path / "b", "--kaynak", tmp_path, *options).out
    assert said.split("bakın:\n")[1].splitlines() == [
        'odev.ipynb: "# Ödev" diye başlayan 1. hücre',
        *([] if options else ['odev.ipynb: "4" diye başlayan 2. hücre']),
        'odev.ipynb: "5" diye başlayan 4. hücre',
    ]
