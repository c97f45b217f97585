"""The notebooks that `dengesiz dagit` writes. The page is tested in tests/browser."""

import subprocess

import nbformat
import pytest
from conftest import NOTEBOOKS


@pytest.fixture
def hand_out(command, tmp_path):
    def hand_out(*options):
        (tmp_path / "ders.html").write_text("mine", encoding="utf-8")
        assert "olduğu gibi bırakıldı" in command("dagit", tmp_path, *options).out
        assert (tmp_path / "ders.html").read_text(encoding="utf-8") == "mine"
        return [nbformat.read(tmp_path / name, as_version=4) for name in NOTEBOOKS]

    return hand_out


@pytest.mark.parametrize("options", [[], ["--cozumsuz"]])
def test_solutions_go_and_hints_stay(hand_out, options):
    text = "".join(cell.source for notebook in hand_out(*options) for cell in notebook.cells)
    assert text.count("<summary>İpucu") > 20
    assert text.count("<details>") == text.count("</details>")
    assert [word in text for word in ("Çözüm<", "Örnek cevap<", "```")] == [not options] * 3


@pytest.mark.parametrize(
    ("address", "requirement"),
    [
        ("https://example.org/a/ders", "git+https://example.org/a/ders"),
        ("git+https://example.org/a.git@v2", "git+https://example.org/a.git@v2"),
        ("https://example.org/it's.whl?x=1", "https://example.org/it's.whl?x=1"),
    ],
)
def test_the_colab_cell_installs_by_address_alone(hand_out, monkeypatch, address, requirement):
    calls = []
    monkeypatch.setattr(subprocess, "run", lambda arguments, check: calls.append(arguments[3:]))
    for notebook in hand_out("--colab", address):
        nbformat.validate(notebook)
        exec(notebook.cells[0].source, {})
    expected = ["install", "-q", "--no-deps", requirement, "python-calamine>=0.11"]
    assert calls == [expected] * len(NOTEBOOKS)
