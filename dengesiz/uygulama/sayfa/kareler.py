"""Sayfa kurulurken çekirdekte çalışır: panelleri ve resimleri sayfanın HTML'ine çevirir.

Her şeklin iki boyu olur: geniş ekran ile kâğıt için, bir de telefon için.
"""

import base64
import gzip
import json
import math
import re
import sys
from base64 import b64encode
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from io import BytesIO
from itertools import product
from textwrap import fill

import ipywidgets as w
from IPython import get_ipython
from IPython.display import display
from matplotlib.figure import Figure
from PIL import Image

from ...gorsel import panel_islev
from ...gorsel.duzenek import Panel
from ...gorsel.kare import Kare, kare_yap
from ...gorsel.sahne import Sahne
from ...gorsel.sekil import Resim

TELEFON_ENI, TELEFON_BOYU = 4.1, 6.5  # inç; kaydırıcı ile cümle de ekrana sığar
TELEFON_SATIRI = 30  # harf
# Grafik sayısına göre satırların boyları. Daha kalabalık bir şekil yalnız küçültülür.
SATIRLAR = {1: [1], 2: [1, 1], 3: [1, 1, 1], 4: [3, 2, 2]}
OGE_SINIRI = re.compile(r"(?=<[a-z])")
EN_COK_KARE = 5000  # panonunkiler milyonları bulur
NOTLAR = (
    '<p class="oynamaz">Bu tarayıcıda kaydırıcılar çalışmıyor; resim tek bir ayarı gösteriyor.</p>'
    '<p class="not kagitta">Kâğıtta kaydırıcı yok: resim tek bir ayarı gösteriyor. '
    "Öteki ayarları denemek için bu sayfayı bir tarayıcıda açın.</p>"
)
SIGMADI = '<p class="not">Bu panelin kaydırıcıları Python ister: yalnız defterde çalışır.</p>'


def _nitelikler(kaynak: str, png: bytes) -> str:
    """Az renkli WebP, sayfayı küçük tutar. Boyu yazılı olan resim değişirken sayfa zıplamaz."""
    resim = Image.open(BytesIO(png)).convert("RGB")
    veri = BytesIO()
    resim.quantize(64, Image.Quantize.MAXCOVERAGE).save(veri, "webp", lossless=True)
    adres = f"data:image/webp;base64,{b64encode(veri.getvalue()).decode()}"
    return f'{kaynak}="{adres}" width="{resim.width}" height="{resim.height}"'


def dar_kaynak(genis: Figure) -> str:
    """Yazıları küçülmeden bir telefona sığan kopya; yan yana grafikler alt alta gelir."""
    sekil = deepcopy(genis)
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(sekil)  # yoksa defter kopyayı da gösterir
    eksenler = {eksen: yer for eksen in sekil.axes if (yer := eksen.get_subplotspec())}
    yerler = list(dict.fromkeys(eksenler.values()))  # twinx'in iki ekseni aynı yerdedir
    if len(yerler) not in SATIRLAR or sekil.subfigs:
        return ""
    satirlar = SATIRLAR[len(yerler)]
    boy = 1.1 * len(satirlar) * sekil.get_figheight() / yerler[0].get_gridspec().nrows
    sekil.set_size_inches(TELEFON_ENI, min(boy, max(TELEFON_BOYU, sekil.get_figheight())))
    sekil.set_layout_engine("constrained")
    izgara = sekil.add_gridspec(len(satirlar), 2, height_ratios=satirlar)
    yeni_yerler = [izgara[i, :] for i in range(len(satirlar))]
    if len(yerler) == 4:  # ortadaki ikisi yan yana kalır
        yeni_yerler[1:2] = [izgara[1, 0], izgara[1, 1]]
    yazilar = [*sekil.texts, *(yazi for kutu in sekil.legends for yazi in kutu.get_texts())]
    for eksen, yer in eksenler.items():
        eksen.set_subplotspec(yeni_yerler[yerler.index(yer)])
        eksen.tick_params(labelleft=eksen.yaxis.get_label_position() == "left")
        yazilar += [eksen.title, eksen.xaxis.label, *eksen.texts]
    for yazi in yazilar:
        if "$" not in yazi.get_text():  # bir formül bölünemez
            yazi.set_text("\n".join(fill(s, TELEFON_SATIRI) for s in yazi.get_text().splitlines()))
    nitelikler = _nitelikler("srcset", Resim(sekil, "").png())
    return f'<source media="screen and (max-width: 820px)" {nitelikler}>'


def iki_boyda(png: bytes, sekil: Figure, aciklama: str) -> str:
    genis = f'<img alt="{escape(aciklama)}" decoding="sync" {_nitelikler("src", png)}>'
    return f"<picture>{dar_kaynak(sekil)}{genis}</picture>"


def _tam_sahne(panel: Panel) -> Sahne:
    for hesap in panel.bekleyenler():
        hesap()
    return panel.ciz()


def _sahneler(panel: Panel) -> Iterator[Sahne]:
    """Bütün ayarların sahneleri; ilk kaydırıcı en hızlı değişir. Sonunda ayarlar geri alınır."""
    ilk_ayarlar = {ad: ayar.value for ad, ayar in reversed(panel.ayarlar.items())}
    for secenekler in product(*(panel.ayarlar[ad].options for ad in ilk_ayarlar)):
        panel.ata({ad: deger for ad, (_, deger) in zip(ilk_ayarlar, secenekler, strict=True)})
        yield _tam_sahne(panel)
    panel.ata(ilk_ayarlar)


def _kareler(panel: Panel) -> str:
    """Yinelenen öğe bir kez saklanır."""
    ogeler: dict[str, int] = {}
    kareler = []
    for sahne in _sahneler(panel):
        parcalar = OGE_SINIRI.split(sahne.html())
        kareler.append([ogeler.setdefault(parca, len(ogeler)) for parca in parcalar])
    veri = json.dumps({"ogeler": list(ogeler), "kareler": kareler}, separators=(",", ":"))
    return base64.b64encode(gzip.compress(veri.encode(), mtime=0)).decode()


def _kagitta(panel: Panel) -> str:
    """Kaydırıcının yerini, açılışa uzak olan ucun resmi ile bütün konumların cümleleri tutar."""
    sahneler = list(_sahneler(panel))
    uzak = sahneler[0] if 2 * sahneler.index(panel.ciz()) >= len(sahneler) else sahneler[-1]
    cumleler = "".join(f"<li>{escape(sahne.cumle)}</li>" for sahne in sahneler)
    return f'<div class="kagitta kare">{uzak.html()}<ul class="not">{cumleler}</ul></div>'


def _kaydirici(ayar: w.SelectionSlider) -> str:
    ad = escape(ayar.description)
    deger = escape(ayar.label)
    yazilar = escape(json.dumps([yazi for yazi, _ in ayar.options]))
    return (
        f'<div class="kaydirici"><span>{ad}: <b class="deger">{deger}</b></span>'
        f'<button value="-1" aria-label="{ad}: bir adım geri">−</button>'
        f'<input type="range" min="0" max="{len(ayar.options) - 1}" value="{ayar.index}" '
        f'autocomplete="off" aria-label="{ad}" aria-valuetext="{deger}" '
        f'data-yazilar="{yazilar}">'
        f'<button value="1" aria-label="{ad}: bir adım ileri">+</button></div>'
    )


def paneli_goster(panel: Panel) -> None:
    html = f'<div class="kare">{_tam_sahne(panel).html()}</div>'
    if math.prod(len(ayar.options) for ayar in panel.ayarlar.values()) > EN_COK_KARE:
        html += SIGMADI
    else:
        kaydiricilar = "".join(map(_kaydirici, panel.ayarlar.values()))
        html = (
            f'<div class="panel"><div class="kaydiricilar">{kaydiricilar}</div>{html}{NOTLAR}'
            f'<script type="text/plain">{_kareler(panel)}</script></div>'
        )
    if isinstance(panel, panel_islev.IslevPaneli):
        html += _kagitta(panel)
    display({"text/html": html}, raw=True)


@dataclass
class SayfaKaresi(Kare):
    iki_boy: str = ""

    def html(self) -> str:
        return re.sub("<img .*?>", lambda _: self.iki_boy, super().html(), count=1, flags=re.DOTALL)


def _kare_yap(sekil: Figure, cumle: str, durak: str) -> Kare:
    """`kaydir` şekli saklamaz; telefonun kopyası da bu yüzden şimdi çizilir."""
    png = kare_yap(sekil, cumle, durak).png
    return SayfaKaresi(durak, "", [], "", cumle, png=png, iki_boy=iki_boyda(png, sekil, cumle))


def resmi_goster(resim: Resim) -> None:
    display({"text/html": iki_boyda(resim.png(), resim.sekil, resim.aciklama)}, raw=True)


def kur() -> None:
    bicimleyici = get_ipython().display_formatter
    bicimleyici.ipython_display_formatter.for_type(Panel, paneli_goster)
    bicimleyici.ipython_display_formatter.for_type(Resim, resmi_goster)
    bicimleyici.mimebundle_formatter.for_type(Figure, lambda s: {"text/x-dar": dar_kaynak(s)})
    panel_islev.kare_yap = _kare_yap
