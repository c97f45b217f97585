"""The frames that the page carries for a panel."""

import base64
import gzip
import json

from bs4 import BeautifulSoup
from conftest import toy

from dengesiz import gorsel
from dengesiz.uygulama.sayfa import kareler


def test_every_frame_is_where_the_player_looks_and_the_panel_is_left_as_it_was(monkeypatch):
    shown = {}
    monkeypatch.setattr(kareler, "display", lambda data, raw: shown.update(data))
    panel = gorsel.risk_paneli([0.9, 0.3, 0.15, 0.05], toy(2, 2), kacirma_bedeli=1, kapasite=2)
    kareler.paneli_goster(panel)
    assert (panel.kacirma_bedeli, panel.kapasite) == (1, 2)
    page = BeautifulSoup(shown["text/html"], "html.parser")
    assert [value.string for value in page.select(".deger")] == ["1", "2"]
    packed = json.loads(gzip.decompress(base64.b64decode(page.script.string)))
    costs, capacities = panel.ayarlar.values()
    assert len(packed["kareler"]) == len(costs.options) * len(capacities.options)
    for number, frame in enumerate(packed["kareler"]):
        capacities.index, costs.index = divmod(number, len(costs.options))
        assert "<".join(packed["ogeler"][piece] for piece in frame) == panel._resim.value
