"""The panels as a student meets them: started by `dengesiz`, in JupyterLab, in Chromium."""

import json
import re
from itertools import product

import pytest
from conftest import NOTEBOOKS, cells, run_notebook, shown
from lab import ACTIVE, PANEL_CALL, SMALLEST_TEXT, Tab, expect, field, free_port, serve, slider
from marks import blobs

import dengesiz as dz
from dengesiz.gorsel.duzenek import Panel
from dengesiz.gorsel.panel_islev import IslevPaneli
from dengesiz.gorsel.sahne import KAYITLI

pytestmark = pytest.mark.browser
COUNTS = ("yakalanan", "kacirilan", "yanlis_isaret")
WITH_PANELS = [n for n in NOTEBOOKS if any(PANEL_CALL.search(cell.source) for cell in cells(n))]
SESSION = "jupyterapp.shell.currentWidget.sessionContext"


def expect_counts(panel, result):
    for name in COUNTS:
        expect(field(panel, name)).to_have_text(str(getattr(result, name)))


def expect_drawn_for(panel, control):
    """The picture names the value that the slider's own read-out shows."""
    label, value = (control.locator(s).text_content() for s in (".widget-label", ".widget-readout"))
    before = {"kat": "×", "oran": "Seyreltme ", "kaçırma bedeli": "bedel = "}.get(
        label, label + ":? "
    )
    pattern = re.compile(rf"{before}{re.escape(value)}(?![\d,])", re.I)
    expect(panel.locator("[data-ad]").filter(has_text=pattern).first).to_be_visible()


def expect_saved_pictures(tab, indexes):
    for index in indexes:
        cell = tab.show(index)
        expect(cell.locator(".jp-OutputArea img")).to_be_visible()
        expect(cell.locator(".jupyter-widgets")).to_have_count(0)
        expect(cell).not_to_contain_text("model not found")


@pytest.mark.parametrize("name", WITH_PANELS)
def test_run_slide_save_and_reopen(visit, server, name):
    tab = visit(name)
    indexes = tab.panel_cells()
    assert indexes
    assert tab.printed() == ""
    tab.run_all()
    # tests/gorsel holds such twins against the package's public calls.
    values = [value for _, value in run_notebook(name).values if isinstance(value, Panel)]
    twins = [value for value in values if not isinstance(value, IslevPaneli)]
    for index, twin in zip(indexes, twins, strict=True):
        panel = tab.show(index).locator(".dz-panel")
        expect(field(panel, "yakalanan")).to_be_visible()
        expect(panel.get_by_role("alert")).to_have_count(0)
        height = panel.bounding_box()["height"]
        sliders = [control for control in twin.ayarlar.values() if control.description]
        for control, other in zip(panel.locator(".widget-slider").all(), sliders, strict=True):
            readouts = set()
            for move in ("End", "Home", "ArrowRight", 1.02, 0.6):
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
        assert panel.bounding_box()["height"] == pytest.approx(height, abs=1)
    assert tab.problems() == []

    for index, twin in zip(indexes, twins, strict=True):
        tab.wait_for_saved_picture(index, f"{twin!r} {KAYITLI}")
    tab.command("docmanager:save")
    saved = (server.folder / name).read_text(encoding="utf-8")
    assert "vnd.jupyter.widget" not in saved
    for index, twin in zip(indexes, twins, strict=True):
        picture = json.loads(saved)["cells"][index]["outputs"][-1]
        assert picture["metadata"]["image/png"]["alt"] == f"{twin!r} {KAYITLI}"
        assert picture["data"]["image/png"] != cells(name)[index].outputs[-1].data["image/png"]
    expect_saved_pictures(visit(name, fresh=False), indexes)


def test_a_click_on_the_bar_gives_the_keys_to_the_slider_and_its_number_cannot_be_typed(visit):
    tab = visit("05_karar.ipynb")
    tab.run_all()
    panel = tab.show(tab.panel_cells()[0]).locator(".dz-panel")
    control, keyboard = slider(panel, "kapasite"), tab.page.keyboard
    readout, bar = control.locator(".widget-readout"), control.locator(".noUi-base")
    bar.click(position={"x": bar.bounding_box()["width"] * 30 / 51, "y": 3})
    expect(readout).to_have_text("150")
    tab.page.wait_for_timeout(400)  # the handle ignores keys while it glides
    for key, value in (("ArrowLeft", "145"), ("ArrowUp", "150"), ("ArrowRight", "155")):
        keyboard.press(key)
        expect(field(panel, "baslik")).to_contain_text(f"kapasite {value}")
    assert tab.notebook("nb.widgets.filter(cell => cell.headingCollapsed).length") == 0
    readout.click()
    keyboard.type("80")
    expect(readout).to_have_text("155")
    expect(readout).to_have_attribute("contenteditable", "false")
    untouched = slider(panel, "kaçırma bedeli").locator(".noUi-handle")
    expect(untouched).to_have_css("background-color", "rgb(21, 128, 200)")


def working_board(tab):
    tab.run_all()
    slider(tab.panels, "ağırlık").locator(".noUi-handle").press("Home")
    expect(field(tab.panels, "yakalanan")).to_have_text("21")
    expect(tab.panels.get_by_role("alert")).to_have_count(0)


def expect_banner(tab):
    expect(tab.panels.get_by_role("alert")).to_contain_text(
        "Çekirdek yeniden başladı ya da kapandı"
    )


def new_kernel(tab):
    tab.page.evaluate(f"{SESSION}.changeKernel({{name: 'python3'}}).then(() => 0)")
    tab.page.wait_for_function(f"{SESSION}.kernelDisplayStatus === 'idle'")


def test_a_lost_kernel_is_told_in_the_panel_and_a_reconnection_is_not(visit, server):
    tab = visit("pano.ipynb")
    working_board(tab)
    tab.page.evaluate(f"{SESSION}.session.kernel.reconnect()")
    slider(tab.panels, "ağırlık").locator(".noUi-handle").press("ArrowRight")
    expect(field(tab.panels, "yakalanan")).to_have_text("27")
    expect(tab.panels.get_by_role("alert")).to_have_count(0)
    tab.page.evaluate(f"{SESSION}.restartKernel()")
    expect_banner(tab)
    for shut_down in (lambda: tab.command("notebook:shutdown-kernel"), server.stop_kernels):
        working_board(tab)
        shut_down()
        expect_banner(tab)
        new_kernel(tab)
        expect_banner(tab)


def test_a_restarted_server_is_told_in_the_panel(browser, tmp_path):
    port = free_port()
    with serve(tmp_path, "--IdentityProvider.token=ders", port=port) as server:
        tab = Tab(browser, server, "pano.ipynb")
        working_board(tab)
    expect_banner(tab)
    with serve(tmp_path, "--IdentityProvider.token=ders", port=port):
        for _ in range(30):  # the tab tries the old kernel again, and gives up
            tab.page.wait_for_timeout(500)
            assert tab.page.locator(".dz-kopuk").is_visible()
        tab.page.close()


def test_sliders_do_not_change_the_test_result(visit, model, test):
    tab = visit("05_karar.ipynb")
    tab.run_all()
    panel = tab.show(tab.panel_cells()[0]).locator(".dz-panel")
    slider(panel, "kaçırma bedeli").locator(".noUi-handle").press("ArrowRight")
    slider(panel, "kapasite").locator(".noUi-handle").press("End")
    expect(field(panel, "baslik")).to_have_text("Kaçırma bedeli 5 · kapasite sınırsız")
    expect(tab.run("liste = ")).to_contain_text(repr(dz.listele(model, test, 4, 80)))


def run_in_board(tab, source):
    tab.edit("gorsel.pano(*dz.bol(dz.aboneler()))", f"e, d, s = dz.bol(dz.aboneler())\n{source}")
    tab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")


def test_an_interrupted_panel_says_one_line(visit):
    tab = visit("pano.ipynb")
    forest = "from sklearn.ensemble import RandomForestClassifier as Orman"
    run_in_board(tab, f"{forest}\ngorsel.panel(e, s, 'agirlik', model=Orman(300))")
    expect(tab.page.get_by_text("Grafik:")).to_be_visible()
    tab.command("notebook:interrupt-kernel")
    expect(tab.page.locator(".jp-OutputArea [data-mime-type$=stderr]")).to_be_visible()
    [problem] = tab.problems()
    [line] = problem["traceback"]
    assert "urduruldu" in line


CUT = """panel => [...panel.querySelectorAll("button, .widget-label, .widget-readout")]
    .filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"""
OFF_SCREEN = """panel => [...panel.querySelectorAll("button, .widget-readout, svg, [data-ad]")]
    .filter(e => (b => b.bottom > innerHeight || b.right > innerWidth)(e.getBoundingClientRect()))
    .map(e => e.textContent)"""


def test_the_board_fits_small_screens_and_grows_on_large_ones(visit):
    tab = visit("pano.ipynb")
    tab.run_all()
    board, button = tab.panels.first, tab.page.get_by_role("button", name="Tam ekran")
    heights = []
    for width, height in ((1024, 768), (1024, 640), (1366, 625), (2560, 1440)):
        tab.page.set_viewport_size({"width": width, "height": height})
        for full in (False, True):
            tab.page.wait_for_function(f"!!document.fullscreenElement === {str(full).lower()}")
            tab.page.wait_for_timeout(300)
            assert board.evaluate(CUT) == []
            assert board.evaluate(SMALLEST_TEXT) >= 13.99
            if full:
                scene = board.locator(".dz-sahne").bounding_box()
                assert scene["y"] + scene["height"] <= height
                assert scene["x"] + scene["width"] <= width
                heights.append(button.bounding_box()["height"])
            button.click()
    assert heights[-1] > 2 * heights[0]


EVERY_PANEL = """display(
    gorsel.panel(e, s, "cogaltma"),
    gorsel.panel(e, s, "seyreltme"),
    gorsel.dengesizlik_paneli(),
    gorsel.karar_paneli(e, d, aralik={"agirlik": [2, 5]}),
    gorsel.risk_paneli(dz.egit(e), d, kapasite=80),
)"""


def test_every_panel_holds_on_a_projector(visit):
    tab = visit("pano.ipynb")
    run_in_board(tab, EVERY_PANEL)
    expect(tab.panels).to_have_count(5)
    assert blobs(tab.panels.first.locator("svg").first.screenshot()) == [33, 28, 32]
    tab.page.set_viewport_size({"width": 1024, "height": 640})
    for panel in tab.panels.all():
        sentence = field(panel, "cumle").bounding_box()
        assert sentence["y"] + sentence["height"] - panel.bounding_box()["y"] < 519  # the view
        assert all(t.bounding_box()["width"] > 100 for t in panel.locator(".noUi-base").all())
        button = panel.get_by_role("button", name="Tam ekran")
        button.click()
        tab.page.wait_for_function("document.fullscreenElement")
        for control, key in product(panel.locator(".widget-slider").all(), ("End", "Home")):
            control.locator(".noUi-handle").press(key)
            expect_drawn_for(panel, control)
            assert panel.evaluate(OFF_SCREEN) == []
            assert panel.evaluate(CUT) == []
            assert panel.evaluate(SMALLEST_TEXT) >= 16
        button.click()
        tab.page.wait_for_function("!document.fullscreenElement")


def test_the_board_on_a_small_screen_by_keyboard_alone(visit, train, validation, test):
    tab = visit("pano.ipynb")
    tab.page.keyboard.press("Control+Enter")
    panel = tab.panels.first
    expect_counts(panel, dz.Olcum(33, 28, 32, 159))
    box = panel.bounding_box()
    assert box["y"] + box["height"] < 700
    assert panel.evaluate(SMALLEST_TEXT) >= 15.99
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
    press("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "End")
    expect_counts(panel, dz.olc(dz.egit(dz.agirlikla(train, 10)), validation))
    expect(field(panel, "sabit")).to_contain_text("Çoğaltma ×2")
    press("Shift+Tab", "Shift+Tab", "Enter")
    expect_counts(panel, dz.olc(dz.egit(dz.agirlikla(train, 2)), test))
    expect(field(panel, "sabit")).to_have_count(0)


def test_fast_drags_a_second_run_and_rebound_names(visit, train, test):
    tab = visit("04_sinif_agirligi.ipynb")
    tab.edit("en_kucuk_agirlik = ...", "en_kucuk_agirlik = egitim = sinama = dogrulama = None")
    (first,) = tab.panel_cells()
    tab.run_all()
    panel = tab.show(first).locator(".dz-panel")
    for share in (0.9, 0.1, 0.7, 0.3):
        tab.drag(slider(panel, "ağırlık"), share, steps=60)
    weight = float(panel.locator(".widget-readout").text_content().replace(",", "."))
    assert 3.4 < weight < 4
    expect_drawn_for(panel, slider(panel, "ağırlık"))
    expect_counts(panel, dz.olc(dz.egit(dz.agirlikla(train, weight)), test))
    tab.run_all()
    panel = tab.show(first).locator(".dz-panel")
    slider(panel, "ağırlık").locator(".noUi-handle").press("Home")
    expect_counts(panel, dz.olc(dz.egit(train), test))
