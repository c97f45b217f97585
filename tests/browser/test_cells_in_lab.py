"""Errors, progress, the upload button and the homework in JupyterLab."""

import re

import nbformat
import pandas as pd
import pytest
from conftest import ROOT
from hand_outs import appendix
from lab import expect

from dengesiz.uygulama.defterler import ogrenci_kopyasi

pytestmark = pytest.mark.browser


@pytest.fixture
def homework(visit, server):
    """Open the homework with the guide's appendix at its end."""

    def homework():
        notebook = nbformat.from_dict(ogrenci_kopyasi(ROOT / "notebooks" / "odev.ipynb"))
        notebook.cells += map(nbformat.v4.new_code_cell, appendix())
        nbformat.write(notebook, server.folder / "ekli.ipynb")
        return visit("ekli.ipynb", fresh=False)

    return homework


def test_a_cell_run_too_early_says_what_to_run(visit):
    cell = visit("02_cogaltma.ipynb").run("uc_kat = ")
    expect(cell).to_contain_text("NameError")
    expect(cell).to_contain_text('"dz" henüz tanımlı değil')


def test_a_slip_ends_in_one_turkish_line_in_view(homework):
    tab, code = homework(), "import dengesiz as dz"
    for slip, cure in [
        ("pay = %81", "%25 için 0.25"),
        ("ESIK = 0,05", "0,05 değil, 0.05"),
        ("OGRENCI_NO = 020190345", "tırnak içinde"),
        ("benim_tohumum = 0607", "0607 değil, 607"),
        ("bulunan_kat = ...4", "noktaları (...) silin"),
        ("ESIK = 1 / (1 + 0,25)", "hesabın içinde de noktayla"),
        ("pay = ...(252 - 47) / 252", "noktaları (...) silin"),
    ]:
        tab.edit(code, code := slip)
        line = tab.run(slip).locator(".jp-OutputArea-output").last
        expect(line).to_contain_text(cure)
        expect(line).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(
    "work", ["Yavas().fit(None, None)", 'gorsel.panel(e, d, "agirlik", model=Yavas())']
)
def test_an_interrupted_cell_says_so_in_one_line(homework, server, work):
    (mark := server.folder / "basladi").unlink(missing_ok=True)
    tab = homework()
    slow = """import time
e, d, _ = dz.bol(dz.aboneler())
class Yavas(dz.AgirlikliAgac):
    def fit(self, X, y, sample_weight=None):
        if X is None or (sample_weight is not None and max(sample_weight) > 5):
            open("basladi", "w").close()
            time.sleep(60)
        return super().fit(X, y, sample_weight)
"""
    tab.edit("gorsel.yukleyici()", slow + work)
    output = tab.show(tab.index("Yavas")).locator(".jp-OutputArea")
    tab.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
    while not mark.exists():
        assert tab.problems() == []
        tab.page.wait_for_timeout(100)
    tab.command("notebook:interrupt-kernel")
    expect(output).to_contain_text("Hücre durduruldu.")
    assert [len(problem["traceback"]) for problem in tab.problems()] == [1]


def test_messages_break_between_words(homework):
    tab = homework()
    words = '"124. satır yanlış, " * 60'
    code = f"print({words})\nraise dz.destek.ileti.Hata({words})"
    tab.edit("gorsel.yukleyici()", code)
    messages = tab.run(code).locator(".jp-OutputArea-output pre")
    expect(messages).to_have_count(2)
    lines_per_word = """pre => {
        const node = document.createTreeWalker(pre, NodeFilter.SHOW_TEXT).nextNode();
        return [...node.data.matchAll(/\\S+/g)].map(word => {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            return range.getClientRects().length;
        });
    }"""
    for message in messages.all():
        expect(message).to_contain_text("124. satır yanlış, " * 59)
        assert set(message.evaluate(lines_per_word)) == {1}


def test_a_failed_read_stands_alone_and_leaves_no_old_data(homework):
    tab = homework()
    tab.edit('DOSYA = ""', 'DOSYA = "banka_gecmis.csv"')
    tab.run_all()
    tab.edit("banka_gecmis.csv", "yok.csv")
    output = tab.run("dz.oku(").locator(".jp-OutputArea")
    expect(output).to_contain_text('Hata: "yok.csv" bulunamadı')
    assert len(output.inner_text().strip().splitlines()) == 1
    expect(tab.run("odev.sina(")).to_contain_text("Önce veri ve numara hücrelerini")


def test_an_answer_under_a_name_in_the_wrong_case_is_not_graded_as_another_value(visit):
    tab = visit("02_cogaltma.ipynb")
    tab.run("import dengesiz")
    tab.edit("satir_sayisi = ...", "Satir_sayisi = 1428")
    expect(tab.run("Satir_sayisi")).to_contain_text('"satir_sayisi" bekleniyor')
    tab.edit("Satir_sayisi", "satir_sayisi")
    verdict = tab.run("satir_sayisi = 1428").locator(".jp-OutputArea")
    expect(verdict).to_contain_text(re.compile(r"Doğru!.*\sDenetlenen cevap: 1428\s*$"))


def test_a_runaway_answer_is_stopped_and_an_error_gets_its_line(visit):
    tab = visit("02_cogaltma.ipynb")
    tab.run("import dengesiz")
    tab.edit("    return ...", "    for s in satirlar:\n        satirlar.append(s)")
    expect(tab.run("def kopyala")).to_contain_text("durduruldu: bir liste durmadan büyüyor")
    tab.edit("satirlar.append(s)", "s[9]")
    expect(tab.run("def kopyala")).to_contain_text("hücrenin 3. satırında: s[9]")


def test_progress_shows_during_the_first_item_and_leaves_nothing(visit):
    tab = visit("02_cogaltma.ipynb")
    tab.run("import dengesiz")
    slow = """import time
class Yavas(dz.AgirlikliAgac):
    def fit(self, X, y, sample_weight=None):
        time.sleep(3)
        return super().fit(X, y)
_ = dz.risk_modeli(egitim, dogrulama, {"a": Yavas(), "b": Yavas()})
"""
    tab.edit("uc_kat = ", slow + "uc_kat = ")
    output = tab.show(tab.index("Yavas")).locator(".jp-OutputArea")
    tab.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
    expect(output).to_contain_text("0/2 · geçen")
    # tqdm sets figure spaces
    expect(output).to_contain_text(re.compile(r"1/2\s·\sgeçen\s.*\s·\skalan\s\d"))
    expect(output).to_contain_text("Eğitim kümesi")
    expect(output).not_to_contain_text("geçen")


def test_uploads_to_the_limit_past_it_and_after(homework, server, tmp_path):
    tab = homework()
    cell = tab.run("yukleyici")
    for name, size in (("a.csv", 49_000_000), ("b.csv", 120_000_000), ("a.csv", 49_000_000)):
        (tmp_path / name).write_bytes(bytes(size))
        tab.upload(cell, tmp_path / name)
        if name == "a.csv":
            expect(cell.get_by_role("status")).to_have_text(re.compile("^Kaydedildi.*.a.csv.$"))
            assert (server.folder / name).stat().st_size == size
        else:
            expect(cell.get_by_role("status")).to_contain_text("b.csv yüklenmedi. En çok 50 MB")
            expect(cell).not_to_contain_text("Kaydedildi")
            assert not (server.folder / name).exists()


def use_file(tab, path, target, leave_out):
    tab.upload(cell := tab.run("yukleyici"), path)
    expect(cell.locator(".jp-OutputArea")).to_contain_text(path.name)
    tab.edit('DOSYA = ""', f"DOSYA = {path.name!r}")
    tab.edit('hedef="y"', f"hedef={target!r}")
    tab.edit('# haric=["sütun adı"]', f"haric={leave_out!r}")


@pytest.mark.parametrize(
    ("name", "target", "leave_out"),
    [
        ("bank.csv", "y", ["duration"]),
        ("ai4i2020.csv", "Machine failure", ["TWF", "HDF", "PWF", "OSF", "RNF"]),
    ],
    ids=["bank", "ai4i"],
)
def test_homework_on_public_data(homework, command, shared, tmp_path, name, target, leave_out):
    path, tab = shared / "data" / name, homework()
    use_file(tab, path, target, leave_out)
    tab.edit('"0000"', '"0231104017"')
    tab.run_all()
    assert "Sınama kümesi kapalı" in tab.printed()
    assert "Sınama kümesi:" not in tab.printed()
    tab.edit("MODEL = ...", 'MODEL = "gradyan artırma"')
    tab.edit("ESIK = ...", "ESIK = 1 / 6")
    tab.edit('GEREKCE = ""', 'GEREKCE = "Risk hatası en düşük."')
    tab.run_all()
    assert tab.problems() == []
    assert f"Veri: {name} · öğrenci no: 0231104017" in tab.printed()
    (numbers := tmp_path / "no.txt").write_text("0231104017", encoding="utf-8")
    key = tmp_path / "a.csv"
    command("odev", numbers, path, "--hedef", target, "--cikti", key, "--haric", *leave_out)
    row = pd.read_csv(key, sep=";").iloc[0].filter(like="gradyan artırma: sınamada")[:4]
    line = next(line for line in tab.printed().splitlines() if line.startswith("sizin kararınız"))
    cost, _, *counts, _ = line.split()[2:]
    assert [cost, *counts] == list(map(str, row))


def test_markup_in_a_file_shows_as_typed(homework, table, tmp_path):
    name, path = "<b>$x$", tmp_path / "işaretli.csv"
    frame = table.X.rename(columns={"hane": name}).assign(y=table.y.map({1: name, 0: "$a$"}))
    frame.mask(frame == 0.0).to_csv(path)  # gaps too: every cell must take them
    tab = homework()
    use_file(tab, path, "y", [])
    tab.run_all()
    assert tab.problems() == []
    tab.edit("gorsel.yukleyici()", "veri  # shown")
    output = tab.run("veri  # shown").locator(".jp-OutputArea")
    expect(output.locator("th", has_text=name)).to_be_visible()
    expect(output.locator("mjx-container, b")).to_have_count(0)
