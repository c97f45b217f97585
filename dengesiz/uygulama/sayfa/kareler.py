"""Sayfa kurulurken çekirdekte çalışır: panelleri ve resimleri sayfanın HTML'ine çevirir."""

import base64
import gzip
import json
import math
import re
from copy import deepcopy
from html import escape
from itertools import product
from textwrap import fill

import ipywidgets as w
from IPython import get_ipython
from IPython.display import display

from ...gorsel.duzenek import Panel
from ...gorsel.sekil import Resim

OGE_SINIRI = re.compile(r"(?=<[a-z])")
EN_COK_KARE = 5000  # panonunkiler milyonları bulur
TELEFON_ENI = 4.1  # inç
TELEFON_SATIRI = 30  # harf
NOTLAR = (
    '<p class="oynamaz">Bu tarayıcıda kaydırıcılar çalışmıyor; resim tek bir ayarı gösteriyor.</p>'
    '<p class="not kagitta">Kâğıtta kaydırıcı yok: resim tek bir ayarı gösteriyor. '
    "Öteki ayarları denemek için bu sayfayı bir tarayıcıda açın.</p>"
)
SIGMADI = '<p class="not">Bu panelin kaydırıcıları yalnız defterde çalışır.</p>'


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


def _kaydirici(ayar: w.SelectionSlider) -> str:
    ad = ayar.description
    yazilar = escape(json.dumps([yazi for yazi, _ in ayar.options]))
    return (
        f'<div class="kaydirici"><span>{ad}: <b class="deger">{ayar.label}</b></span>'
        f'<button value="-1" aria-label="{ad}: bir adım geri">−</button>'
        f'<input type="range" min="0" max="{len(ayar.options) - 1}" value="{ayar.index}" '
        f'autocomplete="off" aria-label="{ad}" aria-valuetext="{ayar.label}" '
        f'data-yazilar="{yazilar}">'
        f'<button value="1" aria-label="{ad}: bir adım ileri">+</button></div>'
    )


def paneli_goster(panel: Panel) -> None:
    html = f'<div class="kare">{_tam_resim(panel)}</div>'
    if math.prod(len(ayar.options) for ayar in panel.ayarlar.values()) > EN_COK_KARE:
        html += SIGMADI
    else:
        ilk_ayarlar = {ad: ayar.value for ad, ayar in panel.ayarlar.items()}
        kaydiricilar = "".join(map(_kaydirici, panel.ayarlar.values()))
        html = (
            f'<div class="panel"><div class="kaydiricilar">{kaydiricilar}</div>{html}{NOTLAR}'
            f'<script type="text/plain">{_kareler(panel)}</script></div>'
        )
        panel.ata(ilk_ayarlar)
    display({"text/html": html}, raw=True)


def _dar(resim: Resim) -> Resim:
    """Yazıları küçülmeden bir telefona sığan kopya; yan yana iki grafik alt alta gelir."""
    sekil = deepcopy(resim.sekil)
    eksenler = sekil.axes
    if len(eksenler) > 2:
        return resim
    sekil.set_size_inches(TELEFON_ENI, 1.1 * sekil.get_figheight() * len(eksenler))
    izgara = sekil.add_gridspec(len(eksenler), 1)
    yazilar = [*sekil.texts, *(yazi for kutu in sekil.legends for yazi in kutu.get_texts())]
    for i, eksen in enumerate(eksenler):
        eksen.set_subplotspec(izgara[i])
        eksen.tick_params(labelleft=True)
        yazilar += [eksen.xaxis.label, *eksen.texts]
    for yazi in yazilar:
        yazi.set_text("\n".join(fill(s, TELEFON_SATIRI) for s in yazi.get_text().splitlines()))
    return Resim(sekil, resim.aciklama)


def resmi_goster(resim: Resim) -> None:
    dar, genis = (f"data:image/png;base64,{_base64(r.png())}" for r in (_dar(resim), resim))
    html = (
        f'<picture><source media="screen and (max-width: 820px)" srcset="{dar}">'
        f'<img alt="{escape(resim.aciklama)}" src="{genis}"></picture>'
    )
    display({"text/html": html}, raw=True)


def kur() -> None:
    bicimleyici = get_ipython().display_formatter.ipython_display_formatter
    bicimleyici.for_type(Panel, paneli_goster)
    bicimleyici.for_type(Resim, resmi_goster)
