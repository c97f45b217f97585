"""Bir matplotlib şeklinin sayfadaki iki boyu: geniş ekran ile kâğıt için, bir de telefon için."""

import sys
from base64 import b64encode
from copy import deepcopy
from html import escape
from io import BytesIO
from textwrap import fill

from matplotlib.figure import Figure
from PIL import Image

from ...gorsel.sekil import Resim

TELEFON_ENI, TELEFON_BOYU = 4.1, 6.5  # inç; kaydırıcı ile cümle de ekrana sığar
TELEFON_SATIRI = 30  # harf
# Grafik sayısına göre satırların boyları. Daha kalabalık bir şekil yalnız küçültülür.
SATIRLAR = {1: [1], 2: [1, 1], 3: [1, 1, 1], 4: [3, 2, 2]}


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
