"""From cells to the page's HTML, for notebooks that an instructor has edited."""

from pathlib import Path

import nbformat
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from dengesiz.destek.gorunum import GORUNUM
from dengesiz.uygulama.sayfa import kurucu

QUESTION = "**Tahmin edin:** Kaç?"


def fold(summary, text):
    return f"<details><summary>{summary}</summary>\n\n{text}\n\n</details>"


def code(source, data=None, kind="display_data"):
    return new_code_cell(source, outputs=[new_output(kind, data)] if data else [])


@pytest.fixture
def page(monkeypatch):
    """The page of one notebook whose outputs are given; a string is a markdown cell."""
    monkeypatch.setattr(kurucu, "calistir", lambda _, notebook, __: nbformat.from_dict(notebook))

    def page(*cells):
        cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
        html = kurucu.sayfayi_kur({"02_ders 2.ipynb": new_notebook(cells=cells)}, Path())
        return BeautifulSoup(html, "html.parser")

    return page


def words(elements):
    return [" ".join(element.get_text(" ").split()) for element in elements]


@pytest.mark.parametrize("end", ["### Sonra", "**2. Yazın.** Bunu", "**Devam etmeden bulun.**"])
def test_an_answer_is_folded_up_to_the_next_heading_exercise_or_question(page, end):
    built = page(
        f"{QUESTION}\n\n- az\n- çok", code("bir"), f"{fold('Cevap', 'iki')}\n\nüç\n\n{end}"
    )
    assert words(built.select(".tahmin")) == ["Tahmin ettim, göster bir iki üç"]


def test_help_and_the_cell_to_fill_stay_outside_the_answer(page):
    exercise = code("alistirma.kontrol(x)", {"text/plain": "Cevap bekleniyor"}, "execute_result")
    exercise.metadata.tags = ["alistirma"]
    helps = f"{fold('İpucu', 'yakın')}\n\n{fold('<b>Çözüm:</b>', 'tam')}"
    built = page(QUESTION, exercise, helps, fold("Cevap", "beş"))
    assert words(built.select(".tahmin")) == ["Tahmin ettim, göster beş"]
    assert words(built.select("section > .yardim")) == ["İpucu yakın", "Çözüm: tam"]
    assert "bekleniyor" not in built.main.get_text()
    assert "Python ister" in built.select_one(".alistirma").get_text()


def test_an_answer_without_a_question_keeps_its_own_fold(page):
    assert words(page(fold("Cevap", "beş")).select("details")) == ["Cevap beş"]


def test_text_for_notebooks_is_dropped(page):
    span = '<span class="yalniz-defter">**Çalıştırın**.</span>'
    tagged = new_markdown_cell("Basın.", metadata={"tags": ["yalniz-defter"]})
    built = page(f"Okuyun. {span}\n\n{span}\n\n- bir\n- {span}", tagged)
    assert words(built.main.select("p, li")) == ["Okuyun.", "bir"]


def test_links(page, capsys):
    links = "[a](./02_ders%202.ipynb#x) [b](03_yok.ipynb) [c](https://example.org/d.ipynb)"
    built = page(f"{links} [d](#Son)\n\n## Son")
    targets = {link.get_text(): link["href"] for link in built.main.select("a")}
    assert targets == {"a": "#02_ders 2", "c": "https://example.org/d.ipynb", "d": "#02_ders 2-1"}
    assert words(built.main.select("p")) == ["a b (Python ister) c d"]
    assert "Uyarı" not in capsys.readouterr().err


def test_what_works_is_not_named(page, capsys):
    text = "# Üst\n\n### Küçük özet\n\n[a](#Küçük-özet) [b](#Üst) `$x$` 5 $ ![c](attachment:c.png)"
    built = page(new_markdown_cell(text, attachments={"c.png": {"image/png": "AAAA"}}))
    targets = [built.find(id=link["href"][1:]) for link in built.main.select("a")]
    assert words(targets) == ["Küçük özet", "Üst"]
    assert built.img.attrs == {"alt": "c", "src": "data:image/png;base64,AAAA"}
    assert "Uyarı" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (r"Eşik $\frac{1}{1+c}$ olur.", r"$\frac{1}{1+c}$"),
        ("$$\na_1 < b_1\n$$", "a_1 < b_1"),
        (r"\begin{align}a\end{align}", r"\begin{align}"),
        ("![a](şema.png)", '"şema.png" resmi'),
        ('<img src="https://example.org/a.png">', '"https://example.org/a.png" resmi'),
        ("[a](notlar/özet.pdf)", '"notlar/özet.pdf" bağlantısı'),
        ("[a](#Yok)", '"#Yok" bağlantısı'),
    ],
)
def test_what_cannot_work_is_named(page, capsys, text, named):
    page(text)
    _, warning = capsys.readouterr().err.split("Uyarı: 02_ders 2.ipynb: ")
    assert named in warning


def test_a_lost_pasted_picture_is_named(page):
    with pytest.raises(ValueError, match=r"02_ders 2.ipynb: .*c\.png"):
        page("![](attachment:c.png)")


def test_plumbing_is_folded_and_its_output_stays(page):
    tagged = code("import x", {"text/plain": "bir"})
    tagged.metadata.tags = ["altyapi"]
    built = page(tagged, code("gorsel.kaydir(f)", {"text/plain": "iki"}), code("fikir"))
    folded = ["".join(fold.pre.get_text().split()) for fold in built.select(".altyapi:not([open])")]
    assert folded == ["importx", "gorsel.kaydir(f)"]
    assert words(built.select(".kod > pre, .kod > .highlight")) == ["bir", "iki", "fikir"]


@pytest.mark.parametrize("kind", ["image/png", "image/jpeg", "image/svg+xml"])
def test_a_figure_keeps_its_own_alt_text(page, kind):
    cell = code("x", {kind: "AAAA"})
    cell.outputs[0].metadata = {kind: {"alt": 'Yük "<b>" %74'}}
    assert page(cell).img["alt"] == 'Yük "<b>" %74'


@pytest.mark.parametrize(
    ("cells", "entries"),
    [([], ["02_ders 2"]), (["## Alt"], ["02_ders 2", "Alt"]), (["# A < B", "# C"], ["A < B", "C"])],
)
def test_the_contents_with_any_number_of_titles(page, cells, entries):
    built = page(*cells)
    assert words(built.nav.select("a")) == entries
    assert words(built.find(id=link["href"][1:]) for link in built.nav.select("a")) == entries


def test_only_a_regular_table_is_stacked_on_a_phone(page):
    grouped = pd.DataFrame({"a": [1, 1], "b": [2, 3], "c": [4, 5]}).set_index(["a", "b"])
    built = page("| x | y |\n|---|---|\n| 1 | 2 |", code("t", {"text/html": grouped.to_html()}))
    assert [cell["data-sutun"] for cell in built.select(".duz td")] == ["x", "y"]
    assert len(built.select(".tablo table")) == 2


@pytest.mark.parametrize(
    ("data", "selector"),
    [
        ({"image/png": "AAAA"}, "img[src='data:image/png;base64,AAAA']"),
        ({"image/svg+xml": '<svg id="a"/>'}, "img[src^='data:image/svg+xml,%3Csvg']"),
        ({"text/markdown": "**kalın**"}, "strong"),
        ({"text/plain": "<b>düz</b>"}, "pre.cikti:-soup-contains('<b>düz</b>')"),
        ({GORUNUM: {}}, ".not:-soup-contains('yalnız defterde')"),
    ],
)
def test_outputs_of_other_libraries(page, data, selector):
    built = page(code("x", {"text/plain": "nesne"} | data))
    assert len(built.main.select(selector)) == 1
    assert "nesne" not in built.main.get_text()
