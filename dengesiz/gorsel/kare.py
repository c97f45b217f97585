"""`kaydir`'ın sahnesi: önceden çizilmiş bir matplotlib şekli ve altında cümlesi."""

import os
from base64 import b64encode
from dataclasses import dataclass
from html import escape
from io import BytesIO

from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from .sahne import EN, KAYITLI, Sahne, kayit_sayfasi
from .sekil import Resim
from .telefon import telefon_kopyasi

PIKSEL = 1380  # şeklin uzun kenarı; tam ekranda da okunur
SAYFA_ICIN = "DENGESIZ_SAYFA"  # bu ortam değişkeni, yalnız ders.html'yi kuran çekirdekte vardır


@dataclass
class Kare(Sahne):
    png: bytes = b""
    telefon: Figure | None = None  # ders.html için; burada çizilmez

    @property
    def aciklama(self) -> str:
        return self.cumle

    def html(self) -> str:
        en, boy = Image.open(BytesIO(self.png)).size
        return self.cerceve(
            f'<img alt="{escape(self.cumle)}" width="{en}" height="{boy}" decoding="sync" '
            f'src="data:image/png;base64,{b64encode(self.png).decode()}"/>'
        )

    def cerceve(self, resim: str) -> str:
        return (
            f'<div class="dz-resim mathjax_ignore"><div class="dz-sahne dz-kare">{resim}'
            f'<div data-ad="cumle">{escape(self.cumle)}</div></div></div>'
        )

    def resim(self) -> Resim:
        goruntu = Image.open(BytesIO(self.png)).convert("RGB")
        ust = EN * goruntu.height / goruntu.width
        sekil, eksen = kayit_sayfasi(ust, self.cumle, self.baslik)
        eksen.imshow(goruntu, extent=(0, EN, ust, 0), aspect="auto", interpolation="nearest")
        return Resim(sekil, f"{self.cumle} {KAYITLI}")


def png_yap(sekil: Figure, dpi: float) -> bytes:
    """Şekilden taşan yazı kesilmez. Az renkli bir PNG küçüktür; kaydırıcı da hızlanır."""
    zemin = to_rgba(sekil.get_facecolor())
    if zemin[3] < 1:  # saydam şekil: açık renkli yazı siyah zemin ister
        acik_yazi = any(min(to_rgba(y.get_color())) > 0.7 for y in sekil.findobj(Text)[:1])
        zemin = to_rgba("black" if acik_yazi else "white")
    tam, kucuk = BytesIO(), BytesIO()
    sekil.savefig(tam, format="tiff", dpi=dpi, facecolor=zemin)
    if not all(sekil.bbox_inches.contains(*kose) for kose in sekil.get_tightbbox().corners()):
        tam = BytesIO()
        sekil.savefig(tam, format="tiff", dpi=dpi, facecolor=zemin, bbox_inches="tight")
    Image.open(tam).convert("RGB").quantize(64, Image.Quantize.MAXCOVERAGE).save(kucuk, "png")
    return kucuk.getvalue()


def kare_yap(sekil: Figure, cumle: str, durak: str) -> Kare:
    telefon = telefon_kopyasi(sekil) if SAYFA_ICIN in os.environ else None
    png = png_yap(sekil, PIKSEL / max(sekil.get_size_inches()))
    return Kare(durak, "", [], "", cumle, png=png, telefon=telefon)
