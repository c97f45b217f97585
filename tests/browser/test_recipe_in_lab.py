"""tarif.ipynb in JupyterLab."""

import pytest
from lab import ACTIVE, expect

import dengesiz as dz

pytestmark = pytest.mark.browser

LINE_IS_ON_SCREEN = """(output, words) => {
    const walker = document.createTreeWalker(output, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode() && !walker.currentNode.data.includes(words));
    const start = walker.currentNode.data.indexOf(words);
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + words.length);
    const line = range.getBoundingClientRect();
    return output.contains(document.elementFromPoint(line.x + 2, line.y + 2));
}"""


def test_after_run_all_the_forecast_is_on_screen(visit, server):
    dz.ornek_dosyalar(server.folder)
    tab = visit("tarif.ipynb")
    tab.run_all()
    output = tab.page.locator(f"{ACTIVE} .jp-OutputArea-output", has_text="Beklenen isabet")
    expect(output).to_contain_text("Kaydedildi")
    assert output.evaluate(LINE_IS_ON_SCREEN, "Beklenen isabet")
    assert tab.problems() == []
