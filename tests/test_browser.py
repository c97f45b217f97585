"""The lesson as a student meets it: started by `dengesiz`, in JupyterLab, in Chromium."""

import importlib.util
import json
import os
import re
import subprocess
import sys

import pytest
from conftest import NOTEBOOKS, run_notebook, shown
from lab import ACTIVE, CHROMIUM, Tab, chromium, field, serve, slider

import dengesiz as dz
from dengesiz.gorsel.kaydirici import Panel
from dengesiz.uygulama.ac import kopyala

pytestmark = pytest.mark.browser
COUNTS = ("yakalanan", "kacirilan", "yanlis_isaret")


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    if not (CHROMIUM and importlib.util.find_spec("playwright")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "needs Playwright and chromium on PATH"
        )
    with serve(tmp_path_factory.mktemp("lab")) as server, chromium() as browser:
        yield browser, server


@pytest.fixture
def visit(lab):
    """Open a notebook; with `fresh`, from an untouched copy."""
    browser, server = lab

    def close():
        for context in browser.contexts:
            context.close()
        server.stop_kernels()

    def visit(name, fresh=True):
        close()
        if fresh:
            (server.folder / name).unlink()
            kopyala(server.folder)
        return Tab(browser, server, name)

    yield visit
    close()


def panel_cells(tab):
    pattern = re.compile(r"gorsel\.(panel|pano|karar_paneli)\(")
    return [
        i
        for i, c in enumerate(tab.cells())
        if c["cell_type"] == "code" and pattern.search(c["source"])
    ]


def expect_counts(panel, result):
    for name in COUNTS:
        expect(field(panel, name)).to_have_text(str(getattr(result, name)))


def expect_drawn_for(panel, control):
    """The picture names the value that the slider's own read-out shows."""
    label, value = (control.locator(s).text_content() for s in (".widget-label", ".widget-readout"))
    before = {"kat": "×", "oran": "Seyreltme ", "kaçırma bedeli": "bedel = "}.get(
        label, label + ":? "
    )
    value = value.rstrip("0") if label == "karar eşiği" else value
    pattern = re.compile(rf"{before}{re.escape(value)}(?![\d,])", re.I)
    expect(panel.locator("text").filter(has_text=pattern)).to_have_count(1)


def expect_saved_pictures(tab, indexes):
    for index in indexes:
        cell = tab.show(index)
        expect(cell.locator(".jp-OutputArea img")).to_be_visible()
        expect(cell.locator(".jupyter-widgets")).to_have_count(0)
        expect(cell).not_to_contain_text("model not found")


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_run_slide_save_and_reopen(visit, lab, name):
    tab = visit(name)
    indexes = panel_cells(tab)
    assert indexes
    expect_saved_pictures(tab, indexes)
    tab.run_all()
    # test_panels.py holds these twins against the package's public calls.
    twins = [
        value for _, value in run_notebook.__wrapped__(name).values if isinstance(value, Panel)
    ]
    for index, twin in zip(indexes, twins, strict=True):
        panel = tab.show(index).locator(".dz-panel")
        expect(field(panel, "yakalanan")).to_be_visible()
        height = panel.bounding_box()["height"]
        sliders = [control for control in twin.ayarlar.values() if control.description]
        for control, other in zip(panel.locator(".widget-slider").all(), sliders, strict=True):
            readouts = set()
            for move in ("End", "Home", "ArrowRight", 1.02, 0.5):
                if isinstance(move, str):
                    control.locator(".noUi-handle").press(move)
                else:
                    tab.drag(control, move)
                expect_drawn_for(panel, control)
                other.label = control.locator(".widget-readout").text_content()
                readouts.add(other.label)
                for count in (*COUNTS, "dogruluk", "cumle"):
                    expect(field(panel, count)).to_have_text(shown(twin)[count])
            assert len(readouts) == 4
        assert panel.bounding_box()["height"] == height
    assert tab.problems() == []

    tab.command("docmanager:save")
    saved = (lab[1].folder / name).read_text(encoding="utf-8")
    assert "vnd.jupyter.widget" not in saved
    assert json.loads(saved)["metadata"]["language_info"]["version"], "the run was not saved"
    expect_saved_pictures(visit(name, fresh=False), indexes)


def test_the_board_on_a_small_screen_by_keyboard_alone(visit, train, validation, test):
    tab = visit("pano.ipynb")
    tab.page.keyboard.press("Control+Enter")
    panel = tab.panels.first
    expect_counts(panel, dz.Olcum(33, 28, 32, 159))
    box = panel.bounding_box()
    assert box["y"] + box["height"] < 700
    assert panel.locator("svg").bounding_box()["width"] >= 920, "16 px labels would shrink"
    scroller = tab.page.locator(f"{ACTIVE} .jp-WindowedPanel-outer")
    assert scroller.evaluate("e => e.scrollTop") == 0

    def press(*keys):
        for key in keys:
            tab.page.keyboard.press(key)

    panel.get_by_role("button", name="Ağırlık").focus()
    press("Tab", "Enter")
    expect(field(panel, "baslik")).to_contain_text("Çoğaltma ×2")
    press("Tab", "Tab", "Space")
    expect_counts(panel, dz.olc(dz.egit(dz.cogalt(train, 2)), validation))
    press("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "End")
    expect_counts(panel, dz.olc(dz.egit(dz.agirlikla(train, 10)), validation))
    expect(field(panel, "sabit")).to_contain_text("Çoğaltma ×2")
    press("Shift+Tab", "Enter")
    expect_counts(panel, dz.olc(dz.egit(dz.agirlikla(train, 2)), test))
    expect(field(panel, "sabit")).to_have_count(0)


def test_fast_drags_a_second_run_and_rebound_names(visit, train, test, validation):
    tab = visit("04_sinif_agirligi.ipynb")
    tab.edit("agirlik = ...", "agirlik = egitim = sinama = dogrulama = None")
    first, second = panel_cells(tab)
    tab.run_all()
    panel = tab.show(first).locator(".dz-panel")
    for share in (0.9, 0.1, 0.7, 0.3):
        tab.drag(slider(panel, "ağırlık"), share, steps=60)
    weight = float(panel.locator(".widget-readout").text_content().replace(",", "."))
    assert 3.4 < weight < 4
    expect_drawn_for(panel, slider(panel, "ağırlık"))
    expect_counts(panel, dz.olc(dz.egit(dz.agirlikla(train, weight)), test))
    expect_counts(tab.show(second), dz.olc(dz.egit(dz.agirlikla(train, 2)), validation))
    tab.run_all()
    panel = tab.show(first).locator(".dz-panel")
    slider(panel, "ağırlık").locator(".noUi-handle").press("Home")
    expect_counts(panel, dz.olc(dz.egit(train), test))


def do_homework(tab, path, target, leave_out):
    """Upload the file, fill in the cells and run all; give the text of every output."""
    upload = tab.index("yukleyici")
    for index in (tab.index("import dengesiz"), upload):
        cell = tab.show(index)
        tab.command("notebook:run-cell")
    with tab.page.expect_file_chooser() as chooser:
        cell.get_by_text("Dosya seç").click()
    chooser.value.set_files(path)
    expect(cell.locator(".jp-OutputArea")).to_contain_text(path.name)
    tab.edit('DOSYA = ""', f"DOSYA = {path.name!r}")
    tab.edit('HEDEF = "y"', f"HEDEF = {target!r}")
    tab.edit("HARIC = []", f"HARIC = {leave_out!r}")
    tab.edit("OGRENCI_NO = 12345", "OGRENCI_NO = 20231104017")
    tab.run_all()
    assert tab.problems() == []
    outputs = [output for cell in tab.cells() for output in cell.get("outputs", [])]
    return "\n".join(o.get("text") or o["data"].get("text/plain", "") for o in outputs)


@pytest.mark.parametrize(
    ("name", "target", "leave_out", "notice", "capacity"),
    [
        ("bank.csv", "y", ["duration"], '4.521 satır, 50 öznitelik. Aranan sınıf "yes" (521)', 135),
        (
            "ai4i2020.csv",
            "Machine failure",
            ["TWF", "HDF", "PWF", "OSF", "RNF"],
            '8 öznitelik. Aranan sınıf "1" (339)',
            300,
        ),
    ],
    ids=["bank", "ai4i"],
)
def test_homework_matches_the_instructors_command(
    visit, shared, name, target, leave_out, notice, capacity
):
    path = shared / "data" / name
    outputs = do_homework(visit("06_kendi_veriniz.ipynb"), path, target, leave_out)
    assert notice in outputs
    options = ["--hedef", target, "--haric", *leave_out, "--tohum", "20231104017", "--bedel", "5"]
    command = [sys.executable, "-X", "utf8", "-m", "dengesiz", "tablo", path, *options]
    printed = subprocess.check_output([*command, "--kapasite", str(capacity)], encoding="utf-8")
    blocks = printed.split("\n\n")[1:]
    assert len(blocks) == 3
    for block in blocks:
        assert block.split("kümesinde:\n")[-1].strip() in outputs


def test_markup_in_a_file_shows_as_typed(visit, table, tmp_path):
    name, path = "<b>$x$", tmp_path / "işaretli.csv"
    frame = table.X.rename(columns={"hane": name}).assign(y=table.y.map({1: name, 0: "$a$"}))
    frame.to_csv(path)
    tab = visit("06_kendi_veriniz.ipynb")
    do_homework(tab, path, "y", [])
    output = tab.show(tab.index("dz.oku(")).locator(".jp-OutputArea")
    expect(output.locator("th", has_text=name)).to_be_visible()
    expect(
        tab.show(panel_cells(tab)[0]).locator("text", has_text=f'"{name}" sınıfı: 47')
    ).to_be_visible()
    expect(tab.page.locator(".jp-OutputArea mjx-container, .jp-OutputArea b")).to_have_count(0)
