"""Sayfa kurulurken çekirdekte çalışır: panelleri ve resimleri sayfanın HTML'ine çevirir.

İsteyen şeklin iki boyu olur: geniş ekran ile kâğıt için, bir de telefon için.
"""

import gzip
import json
import math
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from html import escape
from io import BytesIO
from itertools import product

import ipywidgets as w
from IPython import get_ipython
from IPython.display import display
from matplotlib.figure import Figure
from PIL import Image

from ...gorsel.duzenek import Panel
from ...gorsel.kare import Kare, png_yap
from ...gorsel.sahne import Sahne
from ...gorsel.sekil import Resim
from ...gorsel.telefon import telefon_kopyasi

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


def _dar_kaynak(telefon: Figure | None) -> str:
    nitelikler = telefon and _nitelikler("srcset", png_yap(telefon, 150))
    return f'<source media="screen and (max-width: 820px)" {nitelikler}>' if telefon else ""


@cache  # açılıştaki ve kâğıttaki kare yeniden çizilmesin
def _iki_boyda(png: bytes, telefon: Figure | None, aciklama: str) -> str:
    genis = f'<img alt="{escape(aciklama)}" decoding="sync" {_nitelikler("src", png)}>'
    return f"<picture>{_dar_kaynak(telefon)}{genis}</picture>"


def _html(sahne: Sahne) -> str:
    if isinstance(sahne, Kare):
        return sahne.cerceve(_iki_boyda(sahne.png, sahne.telefon, sahne.cumle))
    return sahne.html()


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
    """Her kare, etiket başlarından bölünür; yinelenen parça bir kez saklanır."""
    ogeler: dict[str, int] = {}
    kareler = []
    for sahne in _sahneler(panel):
        parcalar = _html(sahne).split("<")
        kareler.append([ogeler.setdefault(parca, len(ogeler)) for parca in parcalar])
    veri = json.dumps({"ogeler": list(ogeler), "kareler": kareler}, separators=(",", ":"))
    return b64encode(gzip.compress(veri.encode(), mtime=0)).decode()


def _kagitta(panel: Panel) -> str:
    """Kaydırıcının yerini, açılışa uzak olan ucun resmi ile bütün konumların cümleleri tutar."""
    sahneler = list(_sahneler(panel))
    uzak = sahneler[0] if 2 * sahneler.index(panel.ciz()) >= len(sahneler) else sahneler[-1]
    cumleler = "".join(f"<li>{escape(sahne.cumle)}</li>" for sahne in sahneler)
    return f'<div class="kagitta kare">{_html(uzak)}<ul class="not">{cumleler}</ul></div>'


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
    html = f'<div class="kare">{_html(_tam_sahne(panel))}</div>'
    if math.prod(len(ayar.options) for ayar in panel.ayarlar.values()) > EN_COK_KARE:
        html += SIGMADI
    else:
        kaydiricilar = "".join(map(_kaydirici, panel.ayarlar.values()))
        html = (
            f'<div class="panel"><div class="kaydiricilar">{kaydiricilar}</div>{html}{NOTLAR}'
            f'<script type="text/plain">{_kareler(panel)}</script></div>'
        )
    if isinstance(panel.sahne, Kare):
        html += _kagitta(panel)
    display({"text/html": html}, raw=True)


def resmi_goster(resim: Resim) -> None:
    html = _iki_boyda(resim.png(), telefon_kopyasi(resim.sekil), resim.aciklama)
    display({"text/html": html}, raw=True)


def _dar_cikti(sekil: Figure) -> dict[str, str]:
    return {"text/x-dar": _dar_kaynak(telefon_kopyasi(sekil))}


def kur() -> None:
    bicimleyici = get_ipython().display_formatter
    bicimleyici.ipython_display_formatter.for_type(Panel, paneli_goster)
    bicimleyici.ipython_display_formatter.for_type(Resim, resmi_goster)
    bicimleyici.mimebundle_formatter.for_type(Figure, _dar_cikti)
