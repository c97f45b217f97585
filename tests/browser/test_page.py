"""ders.html, built by `dengesiz dagit` and opened from a file with the network off."""

import re
import subprocess
import sys
from io import BytesIO
from itertools import product

import pytest
from conftest import NOTEBOOKS, cells, run_notebook, shown
from lab import SMALLEST_TEXT, expect, field
from nbformat.v4 import new_code_cell, new_notebook
from PIL import Image

from dengesiz.gorsel.duzenek import Panel
from dengesiz.gorsel.panel_islev import IslevPaneli
from dengesiz.uygulama.sayfa.kurucu import sayfayi_kur

pytestmark = pytest.mark.browser
LESSON = [*(name for name in NOTEBOOKS if name[0] == "0"), "ek_saha.ipynb"]
OPEN_ALL = "document.querySelectorAll('details').forEach(d => d.open = true)"
DRAWN_SCALE = "e => Math.min(e.width / e.naturalWidth, e.height / e.naturalHeight)"


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dagit") / "ders sayfası"
    command = [sys.executable, "-X", "utf8", "-m", "dengesiz", "dagit", folder, "--cozumsuz"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert [line.split()[-1] for line in done.stderr.splitlines()] == LESSON
    return folder / "ders.html"


@pytest.fixture
def read_page(browser, built):
    faults = []

    def read_page(width=1366, script="", **options):
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url == built.as_uri() or faults.append(r.url))
        page.add_init_script(script)
        page.goto(built.as_uri())
        return page

    yield read_page
    for context in browser.contexts:
        context.close()
    assert faults == []


def test_size_links_and_what_is_left_out(built, read_page):
    assert built.stat().st_size <= 9_000_000
    page = read_page()
    inner = page.locator("a:not([href^='https://'])")
    for link in inner.evaluate_all("all => all.map(a => a.getAttribute('href'))"):
        assert page.locator(f"[id='{link[1:]}']").count() == 1
    sources = [cell.source for name in LESSON for cell in cells(name)]
    exercises = sum("alistirma.kontrol(" in source for source in sources)
    tags = [set(cell.metadata.get("tags", [])) for name in LESSON for cell in cells(name)]
    to_fill = sum("alistirma" in tag and "yalniz-defter" not in tag for tag in tags)
    expect(page.get_by_text("denetimi Python ister")).to_have_count(to_fill)
    expect(page.locator("summary", has_text="İpucu")).to_have_count(exercises + 1)  # the bug hunt
    page.evaluate(OPEN_ALL)
    page.add_style_tag(content=".highlight { display: none }")  # code may speak of cells
    absent = r"Çözüm|Örnek cevap|Enter|Cevap bekleniyor|Run All|[Hh]ücre|çalıştırın|\b[Oo]k tuş"
    assert re.findall(f".*(?:{absent}).*", page.locator("main").inner_text()) == []
    expect(page.locator(".tahmin summary", has_text="İpucu")).to_have_count(0)


def test_plumbing_is_folded_and_pictures_say_what_they_show(read_page):
    page = read_page()
    code = [c for name in LESSON for c in cells(name) if c.cell_type == "code"]
    code = [c for c in code if "yalniz-defter" not in c.metadata.get("tags", [])]
    plumbing = [c for c in code if "altyapi" in c.metadata.get("tags", []) or "kaydir(" in c.source]
    expect(page.locator(".altyapi:not([open])")).to_have_count(len(plumbing))
    expect(page.locator(".altyapi :is(img, .panel, .cikti)")).to_have_count(0)
    expect(page.locator("img:is([alt=''], [alt='Kodun çizdiği resim'])")).to_have_count(0)
    expect(page.get_by_text("(Python ister)").first).to_be_attached()


def test_the_first_link_skips_the_contents(read_page):
    page = read_page(390)
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("main")).to_be_focused()
    expect(page.locator("main h1").first).to_be_in_viewport()


@pytest.mark.parametrize("width", [1366, 390])
def test_tab_brings_a_sliders_picture_into_view(read_page, width):
    page = read_page(width)
    page.evaluate(OPEN_ALL)
    for panel in page.locator(".panel:has(.dz-kare)").all():
        panel.get_by_role("button").first.focus()
        page.keyboard.press("Shift+Tab")
        panel.evaluate("e => scrollBy(0, e.getBoundingClientRect().top - innerHeight + 100)")
        page.keyboard.press("Tab")
        expect(panel.get_by_role("button").first).to_be_focused()
        expect(panel).to_be_in_viewport(ratio=0.99, timeout=1000)


def test_a_guess_keeps_its_answer_until_asked(read_page):
    page = read_page()
    guesses = sum(cell.source.count("**Tahmin edin:**") for n in LESSON for cell in cells(n))
    expect(page.locator("details.tahmin")).to_have_count(guesses + 2)  # the bug hunt, the threshold
    expect(page.locator("strong:visible", has_text="Tahmin edin:")).to_have_count(guesses)
    answers = ("doğruluk 0,7579 · yakalanan 0", "önce çoğaltmış", "hiçbiri ham ağacı geçemiyor")
    for answer in answers:
        expect(page.get_by_text(answer)).to_be_hidden()
    page.get_by_text("Tahmin ettim, göster").first.click()
    expect(page.get_by_text(answers[0])).to_be_visible()


def test_every_slider_shows_the_packages_frames(read_page, monkeypatch):
    Image.new("RGB", (1, 1)).save(dot := BytesIO(), "png")  # only the twins' words are compared
    monkeypatch.setattr("dengesiz.gorsel.kare.png_yap", lambda *_: dot.getvalue())
    page = read_page()
    page.evaluate(OPEN_ALL)
    twins = [v for name in LESSON for _, v in run_notebook(name).values if isinstance(v, Panel)]
    assert sum(isinstance(twin, IslevPaneli) for twin in twins) >= 5
    for panel, twin in zip(page.locator(".panel").all(), twins, strict=True):
        twin.bekleyenler = list
        fields = ["baslik", "yakalanan", "yanlis_isaret", "dogruluk"]
        fields = ["cumle"] if isinstance(twin, IslevPaneli) else fields
        inputs, controls = panel.locator("input").all(), list(twin.ayarlar.values())
        expect(panel.locator(".deger")).to_have_text([c.options[c.index][0] for c in controls])
        expect(panel.get_by_role("img")).to_have_accessible_name(repr(twin))
        sizes = [len(control.options) for control in controls]
        for places in product(*((size - 1, 0, size // 3) for size in sizes)):
            for slider, control, place in zip(inputs, controls, places, strict=True):
                slider.fill(str(place))
                control.index = place
            expect(panel.get_by_role("img")).to_have_accessible_name(repr(twin))
            for name in fields:
                expect(field(panel, name)).to_have_text(shown(twin)[name])
        inputs[0].press("ArrowRight")
        controls[0].index += 1
        expect(panel.locator(".deger").first).to_have_text(controls[0].label)
        expect(panel.get_by_role("img")).to_have_accessible_name(repr(twin))


def test_a_phone(read_page):
    page = read_page(390, is_mobile=True, has_touch=True)
    page.evaluate(OPEN_ALL)
    assert page.locator("body").evaluate(SMALLEST_TEXT) >= 14
    wide = "all => all.filter(e => e.getBoundingClientRect().right > 390).map(e => e.outerHTML)"
    assert page.eval_on_selector_all("body *", wide) == []
    for picture in page.locator("main img:visible").all():  # 12-point text, drawn at 150 dpi
        assert picture.evaluate(DRAWN_SCALE) * 25 >= 14
    for panel in page.locator(".panel:has(.dz-kare)").all():  # slider, picture and sentence in view
        assert panel.bounding_box()["height"] <= 800
    panel = page.locator(".panel").first
    tops = [part.bounding_box()["y"] for part in panel.locator("svg").all()]
    assert tops[0] < tops[1] < tops[2]
    slider = panel.locator("input")
    slider.tap(position={"x": slider.bounding_box()["width"] - 3, "y": 22})
    expect(field(panel, "baslik")).to_have_text("Ham · derinlik 14")


def weight_panel(read_page):
    page = read_page(390, is_mobile=True, has_touch=True)
    page.evaluate(OPEN_ALL)
    panel = page.locator(".panel:has([aria-label='ağırlık'])").first
    panel.evaluate("e => e.scrollIntoView({block: 'center'})")
    return page, panel


def test_buttons_step_exactly_and_a_track_keeps_its_width(read_page):
    page, panel = weight_panel(read_page)
    for button, taps, weight in (("geri", 11, "1,0"), ("ileri", 1, "1,1"), ("ileri", 24, "3,5")):
        for _ in range(taps):
            panel.get_by_role("button", name=button).tap()
        expect(field(panel, "baslik")).to_have_text(f"Ağırlık {weight}")
    for control in page.locator(".kaydirici").all():
        track, widths = control.locator("input"), set()
        for place in ("0", track.get_attribute("max")):
            track.fill(place)
            expect(control.locator(".deger")).to_have_text(
                track.evaluate("e => JSON.parse(e.dataset.yazilar)[e.value]")
            )
            widths.add(track.bounding_box()["width"])
        assert len(widths) == 1
        assert control.locator("button").first.bounding_box()["height"] >= 44


def swipe(page, track, share, right, down):
    box, touch = track.bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + share * box["width"], box["y"] + box["height"] / 2
    for step in range(11):
        point = {"x": x + right * step / 10, "y": y + down * step / 10}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        page.wait_for_timeout(30)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(500)


def test_a_scroll_over_a_track_leaves_it_and_a_drag_moves_it(read_page):
    page, panel = weight_panel(read_page)
    track = panel.locator("input")
    for share in (0.8, 0.13):  # on the bare track, then on the handle
        before = page.evaluate("scrollY")
        swipe(page, track, share, right=12, down=120)
        assert page.evaluate("scrollY") < before - 50
        expect(track).to_have_value("10")
        expect(field(panel, "baslik")).to_have_text("Ağırlık 2,0")
    swipe(page, track, 0.13, right=250, down=5)
    expect(field(panel, "baslik")).to_have_text("Ağırlık 10,0")


@pytest.mark.parametrize(
    "browser_lacks",
    [{"script": "delete window.DecompressionStream"}, {"java_script_enabled": False}],
)
def test_sliders_that_cannot_work_say_so(read_page, browser_lacks):
    expect(read_page().locator(".oynamaz:visible")).to_have_count(0)
    page = read_page(**browser_lacks)
    expect(page.get_by_text("iOS 16.4")).to_be_visible()
    panel = page.locator(".panel:visible").first
    panel.hover()
    expect(panel.get_by_text("kaydırıcılar çalışmıyor")).to_be_visible()
    expect(page.locator("input:visible")).to_have_count(0)


def test_dark_and_print(read_page):
    page = read_page(color_scheme="dark")
    expect(page.locator(".dz-sahne").first).to_have_css("color", "rgb(255, 255, 255)")
    page.emulate_media(media="print", color_scheme="light")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator("input:visible, button:visible")).to_have_count(0)
    explanations = sum(cell.source.count(">Açıklama<") for n in LESSON for cell in cells(n))
    expect(page.locator("summary:visible")).to_have_text(["Açıklama"] * explanations)
    hidden = (
        "all => all.filter(e => !e.checkVisibility() && !e.closest('.yardim, .altyapi')).length"
    )
    assert page.eval_on_selector_all("main :is(p, li, pre, img, svg):not(.oynamaz)", hidden) == 0
    panels = page.locator(".panel").count()
    expect(page.locator("p:visible", has_text="Kâğıtta kaydırıcı yok")).to_have_count(panels)
    for panel in page.locator(".panel:has(.dz-kare)").all():
        paper = panel.locator("+ .kagitta")
        stops = int(panel.locator("input").get_attribute("max")) + 1
        expect(paper.locator("li:visible")).to_have_count(stops)
        assert paper.locator("img").get_attribute("src") != panel.locator("img").get_attribute(
            "src"
        )
    expect(page.locator("section").first).to_have_css("break-before", "auto")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(page.locator("details[open]")).to_have_count(0)


def test_an_instructors_own_panels_and_charts(browser, tmp_path):
    sources = [
        "import dengesiz as dz, pandas as pd, numpy as np\nfrom dengesiz import gorsel",
        "e, d, s = dz.bol(dz.aboneler())\ngorsel.pano(e, d, s)",
        "gorsel.panel(e, s, 'esik')",
        "gorsel.rakamlari_ciz(pd.DataFrame(np.eye(64)))",
        "resim = gorsel.siniflari_ciz({'eğitim': e})\ndisplay(resim, resim)",
        "gorsel.telefonda(e.X.hane.plot.hist().figure)",
        "e.X.hane.plot.hist();",
        "import matplotlib.pyplot as plt\ndef ciz(ad):\n    sekil, (a, b) = plt.subplots(1, 2)\n"
        "    sekil.colorbar(a.imshow(np.eye(2)))\n    b.twinx().set_title('$x^2$ ' * 6)\n"
        "    gorsel.telefonda(sekil)\n    return sekil, ad",
        "gorsel.kaydir(ciz, ad=['\"><i>', '<b>'])",
        "e.X.groupby(['hane', 'donem']).mean()",
    ]
    page = browser.new_page(viewport={"width": 390, "height": 800}, offline=True)
    notebook = new_notebook(cells=[*map(new_code_cell, sources)])
    page.set_content(sayfayi_kur({"ek.ipynb": notebook}, tmp_path))
    expect(page.get_by_text("kaydırıcıları Python ister")).to_have_count(1)  # the board
    ready_made, own = page.locator(".panel").all()
    expect(own.locator(".deger")).to_have_text('"><i>')
    for panel in (ready_made, own):
        panel.get_by_role("button", name="ileri").click()
    expect(field(ready_made, "baslik")).to_have_text("Karar eşiği 0,4")
    expect(field(own, "cumle")).to_have_text("<b>")
    digits, first, second, asked, plain, with_colorbar = page.locator("img:visible").all()
    expect(asked).to_have_js_property("naturalWidth", 615)  # drawn again for a phone
    for whole in (plain, with_colorbar):
        assert whole.evaluate("e => e.currentSrc == e.src && e.width > 350")
    assert digits.bounding_box()["height"] < 400
    assert first.get_attribute("src") == second.get_attribute("src")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.close()
