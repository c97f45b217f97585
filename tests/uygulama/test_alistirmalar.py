"""An exercise that was tried and left so does not reach a student."""

import ast
import re
import subprocess

import nbformat
import pytest
from conftest import NOTEBOOKS, ROOT, cells
from hand_outs import attempt, handed_out, refusal, tagged
from nbformat.v4 import new_code_cell, new_markdown_cell

OURS = [cell for name in NOTEBOOKS for cell in cells(name) if cell.cell_type == "code"]
TAGGED = [cell.source for cell in OURS if "alistirma" in cell.metadata.get("tags", [])]
EXERCISES = [source for source in TAGGED if ast.parse(source).body]  # one is only room to draw in
BLANK = re.compile(r"(?:=|return) (\.\.\.)")
CHECK = '\nalistirma.kontrol("gini", x)'
either_way = pytest.mark.parametrize("tags", [["alistirma"], []], ids=["tagged", "untagged"])


def code(sources, tags):
    return [tagged(new_code_cell(source), *tags) for source in sources]


def test_every_exercise_of_ours_is_tagged_and_nothing_else_is():
    assert [c.source for c in OURS if BLANK.search(c.source) or "kontrol(" in c.source] == EXERCISES
    assert len(EXERCISES) > 20
    assert not any("oldugu-gibi" in cell.metadata.get("tags", []) for cell in OURS)


@pytest.mark.parametrize("answer", ["0.2", "sum", "'ağaç'", "5  # ..."])
def test_any_one_blank_of_ours_that_is_filled_stops(command, tmp_path, answer):
    sources = [
        source[: blank.start(1)] + answer + source[blank.end(1) :]
        for source in EXERCISES
        for blank in BLANK.finditer(source)
    ]
    message = refusal(command, tmp_path, code(sources, ["alistirma"]))
    assert re.findall(r"(\d+)\. hücre boş", message) == [str(n + 1) for n in range(len(sources))]


@either_way
@pytest.mark.parametrize(
    "source",
    [
        f"x = 4{CHECK}",
        f"x = 4\nx = ...{CHECK}",
        f"x = ...\nx += 4{CHECK}",
        f"# x = 4\nx = ...{CHECK}",
        f"model = egit()\nx = ...{CHECK}",
        f"x = ...\nprint(sum(y) / len(y)){CHECK}",
        f"x = ...\ny = 2 * x{CHECK}",
        f"x = ..., 4{CHECK}",
        f"x = ...4{CHECK}",
        f"def x(y):\n    pay = sum(y)\n    return ...{CHECK}",
        f"def x(y):\n    return sum(y)\n    return ...{CHECK}",
        'x = ...\nalistirma.kontrol("gini", 4)',
        'MODEL = ...\nESIK = ...\nGEREKCE = "ucuz"\nodev.sina(MODEL, ESIK, GEREKCE)',
        "x = 4\nif x is not ...:\n    print(x == 4)",
    ],
)
def test_a_whole_or_a_part_answer_stops_until_it_is_allowed(command, tmp_path, source, tags):
    assert "1. hücre boş bir alıştırma değil" in refusal(command, tmp_path, code([source], tags))
    (cell,) = handed_out(command, tmp_path, code([source], [*tags, "oldugu-gibi"]))
    assert cell.source == source


@either_way
def test_blank_exercises_pass_and_are_tagged_for_the_page(command, tmp_path, tags):
    sources = [
        *EXERCISES,
        "# Yazın:\nbaska_ad = ...  # 2 basamak\nassert baska_ad == 4",
        "import math\nx, y = ..., ...\nif x is not ...:\n    print(x == 4)",
        f'def x(y):\n    """Payı verir."""\n    ...{CHECK}',
    ]
    copies = handed_out(command, tmp_path, code(sources, tags))
    assert [(c.source, c.metadata.tags) for c in copies] == [(s, ["alistirma"]) for s in sources]


def test_an_answer_that_left_no_trace_is_found_by_its_tag_or_its_solution(command, tmp_path):
    answer = new_code_cell("x = 4\nprint(x == 4)")
    solution = new_markdown_cell("<details><summary>Çözüm</summary>4</details>")
    assert "1. hücre" in refusal(command, tmp_path, [tagged(answer, "alistirma")])
    assert "1. hücre" in refusal(command, tmp_path, [answer, solution])


def test_a_solution_in_code_is_no_answered_exercise(command, tmp_path):
    assert handed_out(command, tmp_path, code([f"x = 4{CHECK}"], ["cozum"]))


@pytest.mark.released
@pytest.mark.parametrize("release", ["d0006fe", "23f99ed", "d5a5e73", "5155732", "86c860b"])
def test_an_earlier_releases_notebooks_are_handed_out(command, tmp_path, release):
    """Before 86c860b a balancing method was a "yanıt", so a few cells need the advised tag."""

    def git(*arguments):
        return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")

    for path in git("ls-tree", "--name-only", release, "notebooks/").split():
        old = nbformat.reads(git("show", f"{release}:{path}"), as_version=4).cells
        named = re.findall(r"(\d+)\. hücre", attempt(command, tmp_path, old, ["--cozumsuz"])[0].err)
        assert len(named) <= (0 if release == "86c860b" else 3)
        for number in named:
            old[int(number) - 1].metadata.tags = ["oldugu-gibi"]
        copies = handed_out(command, tmp_path, old, "--cozumsuz")
        assert not any("Çözüm</summary>" in cell.source for cell in copies)
