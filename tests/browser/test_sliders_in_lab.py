"""The notebooks' own figures as sliders, in JupyterLab, in Chromium."""

import json

import pytest
from conftest import NOTEBOOKS, cells
from frames import recorded
from lab import expect, field, slider

from dengesiz.gorsel.sahne import KAYITLI

pytestmark = pytest.mark.browser
CALL = "gorsel.kaydir("
WITH_SLIDERS = [name for name in NOTEBOOKS if any(CALL in cell.source for cell in cells(name))]
FITS = """panel => [...panel.querySelectorAll("button, .dz-kare > *")]
    .map(e => e.getBoundingClientRect())
    .every(box => box.bottom <= innerHeight && box.right <= innerWidth)"""


@pytest.mark.parametrize("name", WITH_SLIDERS)
def test_run_slide_enlarge_and_save(visit, server, name):
    tab = visit(name)
    tab.run_all()
    assert tab.problems() == []
    indexes = [i for i, cell in enumerate(tab.cells()) if CALL in cell["source"]]
    for index, (label, frames) in zip(indexes, recorded(name).sliders.items(), strict=True):
        cell = tab.show(index)
        panel = cell.locator(".dz-panel")
        handle = slider(panel, label.replace("_", " ")).locator(".noUi-handle")
        pictures, heights = set(), set()
        for place, (_, sentence) in enumerate(frames.values()):
            handle.press("ArrowRight" if place else "Home")
            expect(field(panel, "cumle")).to_have_text(sentence)
            expect(panel.get_by_alt_text(sentence, exact=True)).to_be_visible()
            pictures.add(panel.locator(".dz-kare img").get_attribute("src"))
            heights.add(round(panel.bounding_box()["height"]))
        assert (len(pictures), len(heights)) == (len(frames), 1)
        expect(cell.locator(".jp-OutputArea img:visible")).to_have_count(1)  # no stray figure
        panel.get_by_role("button", name="Tam ekran").click()
        tab.page.wait_for_function("document.fullscreenElement")
        assert panel.evaluate(FITS)
        panel.get_by_role("button", name="Tam ekran").click()
        tab.page.wait_for_function("!document.fullscreenElement")
        tab.wait_for_saved_picture(index, f"{sentence} {KAYITLI}")
    tab.command("docmanager:save")
    saved = (server.folder / name).read_text(encoding="utf-8")
    assert "vnd.jupyter.widget" not in saved
    assert all(json.loads(saved)["cells"][i]["outputs"][-1]["data"]["image/png"] for i in indexes)


def test_a_drag_released_over_another_slider_keeps_the_keys(visit):
    tab = visit("pano.ipynb")
    tab.run_all()
    dragged, other = (slider(tab.panels, name) for name in ("ağırlık", "kat"))
    before = other.locator(".widget-readout").text_content()
    dragged.locator(".noUi-handle").hover()
    tab.page.mouse.down()
    box = other.locator(".noUi-base").bounding_box()
    tab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=10)
    tab.page.mouse.up()
    tab.page.wait_for_timeout(400)
    for key in ("Home", "ArrowRight"):
        tab.page.keyboard.press(key)
    expect(field(tab.panels, "baslik")).to_contain_text("Ağırlık 1,1")
    expect(other.locator(".widget-readout")).to_have_text(before)
