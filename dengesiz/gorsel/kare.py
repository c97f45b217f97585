"""`kaydir`'ın sahnesi: önceden çizilmiş bir matplotlib şekli ve altında cümlesi."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape
from io import BytesIO

from matplotlib.figure import Figure
from PIL import Image

from .sahne import EN, KAYITLI, Sahne, kayit_sayfasi
from .sekil import Resim

PIKSEL = 1380  # şeklin uzun kenarı; tam ekranda da okunur


@dataclass
class Kare(Sahne):
    png: bytes = b""

    @property
    def aciklama(self) -> str:
        return self.cumle

    def html(self) -> str:
        en, boy = Image.open(BytesIO(self.png)).size
        return (
            '<div class="dz-resim mathjax_ignore"><div class="dz-sahne dz-kare">'
            f'<img alt="{escape(self.cumle)}" width="{en}" height="{boy}" decoding="sync" '
            f'src="data:image/png;base64,{b64encode(self.png).decode()}"/>'
            f'<div data-ad="cumle">{escape(self.cumle)}</div></div></div>'
        )

    def resim(self) -> Resim:
        goruntu = Image.open(BytesIO(self.png)).convert("RGB")
        ust = EN * goruntu.height / goruntu.width
        sekil, eksen = kayit_sayfasi(ust, self.cumle, self.baslik)
        eksen.imshow(goruntu, extent=(0, EN, ust, 0), aspect="auto", interpolation="nearest")
        return Resim(sekil, f"{self.cumle} {KAYITLI}")


def kare_yap(sekil: Figure, cumle: str, durak: str) -> Kare:
    """Az renkli bir PNG küçüktür: kaydırıcı hızlanır, ders.html hafifler."""
    tam, kucuk = BytesIO(), BytesIO()
    dpi = PIKSEL / max(sekil.get_size_inches())
    kenarlar = None if sekil.get_layout_engine() else "tight"  # hiçbir yazı kesilmesin
    sekil.savefig(tam, format="tiff", dpi=dpi, facecolor="white", bbox_inches=kenarlar)
    Image.open(tam).convert("RGB").quantize(64, Image.Quantize.MAXCOVERAGE).save(kucuk, "png")
    return Kare(durak, "", [], "", cumle, png=kucuk.getvalue())
