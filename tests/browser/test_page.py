"""ders.html, built by `dengesiz dagit` and opened from a file with the network off."""

import subprocess
import sys
from itertools import product

import pytest
from conftest import NOTEBOOKS, cells, run_notebook, shown
from lab import SMALLEST_TEXT, expect, field

from dengesiz.gorsel.duzenek import Panel

pytestmark = pytest.mark.browser
LESSON = NOTEBOOKS[:5]
OPEN_ALL = "document.querySelectorAll('details').forEach(d => d.open = true)"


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

    def read_page(width=1366, **options):
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url == built.as_uri() or faults.append(r.url))
        page.goto(built.as_uri())
        return page

    yield read_page
    for context in browser.contexts:
        context.close()
    assert faults == []


def test_size_links_and_what_is_left_out(built, read_page):
    assert built.stat().st_size <= 5_000_000
    page = read_page()
    for link in page.eval_on_selector_all("a", "all => all.map(a => a.getAttribute('href'))"):
        assert page.locator(f"[id='{link[1:]}']").count() == 1 or (built.parent / link).is_file()
    sources = [cell.source for name in LESSON for cell in cells(name)]
    exercises = sum("alistirma.kontrol(" in source for source in sources)
    expect(page.get_by_text("denetimi Python ister")).to_have_count(exercises)
    expect(page.locator("summary", has_text="İpucu")).to_have_count(exercises + 1)  # the bug hunt
    for absent in ("Çözüm", "Örnek cevap", "Shift + Enter", "Cevap bekleniyor", "Run All"):
        assert absent not in page.locator("body").text_content()


def test_a_guess_keeps_its_answer_until_asked(read_page):
    page = read_page()
    guesses = sum(cell.source.count("**Tahmin edin:**") for n in LESSON for cell in cells(n))
    expect(page.locator("details.cevap")).to_have_count(guesses + 2)  # the bug hunt, the threshold
    expect(page.locator("strong:visible", has_text="Tahmin edin:")).to_have_count(guesses)
    answers = ("doğruluk 0,7579 · yakalanan 0", "önce çoğaltmış", "hiçbiri ham ağacı geçemiyor")
    for answer in answers:
        expect(page.get_by_text(answer)).to_be_hidden()
    page.get_by_text("Tahmin ettim, göster").first.click()
    expect(page.get_by_text(answers[0])).to_be_visible()


def test_every_slider_shows_the_packages_frames(read_page):
    page = read_page()
    page.evaluate(OPEN_ALL)
    twins = [v for name in LESSON for _, v in run_notebook(name).values if isinstance(v, Panel)]
    for panel, twin in zip(page.locator(".panel").all(), twins, strict=True):
        twin.bekleyenler = list
        inputs, controls = panel.locator("input").all(), list(twin.ayarlar.values())
        expect(panel.locator(".deger")).to_have_text([c.options[c.index][0] for c in controls])
        expect(panel.get_by_role("img")).to_have_attribute("aria-label", repr(twin))
        sizes = [len(control.options) for control in controls]
        for places in product(*((size - 1, 0, size // 3) for size in sizes)):
            for slider, control, place in zip(inputs, controls, places, strict=True):
                slider.fill(str(place))
                control.index = place
            expect(panel.get_by_role("img")).to_have_attribute("aria-label", repr(twin))
            for name in ("baslik", "yakalanan", "yanlis_isaret", "dogruluk"):
                expect(field(panel, name)).to_have_text(shown(twin)[name])
        inputs[0].press("ArrowRight")
        controls[0].index += 1
        expect(panel.locator(".deger").first).to_have_text(controls[0].label)
        expect(panel.get_by_role("img")).to_have_attribute("aria-label", repr(twin))


def test_a_phone(read_page):
    page = read_page(390, is_mobile=True, has_touch=True)
    page.evaluate(OPEN_ALL)
    assert page.locator("body").evaluate(SMALLEST_TEXT) >= 14
    wide = "all => all.filter(e => e.getBoundingClientRect().right > 390).map(e => e.outerHTML)"
    assert page.eval_on_selector_all("body *", wide) == []
    for picture in page.locator("picture img").all():  # 12-point text, drawn at 150 dpi
        assert picture.evaluate("e => 25 * e.width / e.naturalWidth") >= 14
    panel = page.locator(".panel").first
    tops = [part.bounding_box()["y"] for part in panel.locator("svg").all()]
    assert tops[0] < tops[1] < tops[2]
    slider = panel.locator("input")
    slider.tap(position={"x": slider.bounding_box()["width"] - 3, "y": 22})
    expect(field(panel, "baslik")).to_have_text("Ham · derinlik 14")


def test_dark_and_print(read_page):
    page = read_page(color_scheme="dark")
    expect(page.locator(".dz-sahne").first).to_have_css("color", "rgb(255, 255, 255)")
    page.emulate_media(media="print", color_scheme="light")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator("input:visible, summary:visible")).to_have_count(0)
    expect(page.locator(".dz-resim:visible")).to_have_count(page.locator(".panel").count())
