"""Sayfa kurulurken çekirdekte çalışır: panelleri ve resimleri sayfanın HTML'ine çevirir."""

import base64
import gzip
import json
import re
from html import escape
from itertools import product

from IPython import get_ipython
from IPython.display import display

from ...gorsel.duzenek import Panel
from ...gorsel.sekil import Resim

OGE_SINIRI = re.compile(r"(?=<[a-z])")


def _base64(veri: bytes) -> str:
    return base64.b64encode(veri).decode()


def _kareler(panel: Panel) -> str:
    """Bütün ayarların resimleri; ilk kaydırıcı en hızlı değişir. Yinelenen öğe bir kez saklanır."""
    adlar = list(reversed(panel.ayarlar))
    ogeler: dict[str, int] = {}
    kareler = []
    for secenekler in product(*(panel.ayarlar[ad].options for ad in adlar)):
        panel.ata({ad: deger for ad, (_, deger) in zip(adlar, secenekler, strict=True)})
        parcalar = OGE_SINIRI.split(_tam_resim(panel))
        kareler.append([ogeler.setdefault(parca, len(ogeler)) for parca in parcalar])
    veri = json.dumps({"ogeler": list(ogeler), "kareler": kareler}, separators=(",", ":"))
    return _base64(gzip.compress(veri.encode(), mtime=0))


def _tam_resim(panel: Panel) -> str:
    for hesap in panel.bekleyenler():
        hesap()
    return panel.ciz().html()


def paneli_goster(panel: Panel) -> None:
    kaydiricilar = []
    for ayar in panel.ayarlar.values():
        yazilar = [yazi for yazi, _ in ayar.options]
        kaydiricilar.append(
            f'<label>{ayar.description}<input type="range" min="0" max="{len(ayar.options) - 1}" '
            f'value="{ayar.index}" autocomplete="off" aria-label="{ayar.description}" '
            f'aria-valuetext="{yazilar[ayar.index]}" data-yazilar="{escape(json.dumps(yazilar))}">'
            f'<span class="deger">{yazilar[ayar.index]}</span></label>'
        )
    ilk_ayarlar, ilk_resim = {ad: a.value for ad, a in panel.ayarlar.items()}, _tam_resim(panel)
    html = (
        f'<div class="panel"><div class="kaydiricilar">{"".join(kaydiricilar)}</div>'
        f'<div class="kare">{ilk_resim}</div>'
        f'<script type="text/plain">{_kareler(panel)}</script></div>'
    )
    panel.ata(ilk_ayarlar)  # sonraki hücreler paneli okuyabilir
    display({"text/html": html}, raw=True)


def resmi_goster(resim: Resim) -> None:
    genis = _base64(resim.png())
    resim.daralt()
    html = (
        f'<picture><source media="screen and (max-width: 820px)" '
        f'srcset="data:image/png;base64,{_base64(resim.png())}">'
        f'<img alt="{escape(resim.aciklama)}" src="data:image/png;base64,{genis}"></picture>'
    )
    display({"text/html": html}, raw=True)


def kur() -> None:
    bicimleyici = get_ipython().display_formatter.ipython_display_formatter
    bicimleyici.for_type(Panel, paneli_goster)
    bicimleyici.for_type(Resim, resmi_goster)
