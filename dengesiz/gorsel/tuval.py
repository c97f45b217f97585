"""Panel resminin çizildiği tuval. Canlıyken SVG, kaydedilen defter için PNG olur."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from typing import Any

from matplotlib.axes import Axes

from .sekil import GRI, MAVI, PEMBE, TURUNCU

BOY = 330
YAZI_RENGI = "currentColor"
# Dört sonucun rengi de şekli de hep aynıdır.
YAKALANAN, KACIRILAN, YANLIS, BIRAKILAN = ("o", MAVI), ("x", PEMBE), ("^", TURUNCU), (".", GRI)

Nokta = tuple[float, float]


@dataclass(slots=True)
class Yazi:
    x: float
    y: float
    metin: str
    boy: int = 16
    renk: str = YAZI_RENGI
    kalin: bool = False
    hiza: str = "left"
    ad: str = ""  # sayfada bulunabilmesi için

    def svg(self) -> str:
        capa = {"left": "start", "center": "middle", "right": "end"}[self.hiza]
        ozellikler = f'font-size="{self.boy}" fill="{self.renk}" text-anchor="{capa}"'
        if self.kalin:
            ozellikler += ' font-weight="bold"'
        if self.ad:
            ozellikler += f' data-ad="{self.ad}"'
        return f'<text x="{self.x:.0f}" y="{self.y:.0f}" {ozellikler}>{escape(self.metin)}</text>'

    def ciz(self, eksen: Axes, sol: float = 0, ust: float = 0) -> None:
        eksen.text(
            sol + self.x,
            ust + self.y,
            self.metin,
            size=self.boy * 0.62,  # matplotlib'in yazı tipi tarayıcınınkinden geniştir
            c=self.renk.replace(YAZI_RENGI, "black"),
            ha=self.hiza,
            weight="bold" if self.kalin else "normal",
            parse_math=False,
        )


@dataclass(slots=True)
class Iz:
    """Bir çizgi ("-") ya da matplotlib'in im harflerinden biri (o . x ^ s D); s ve D boştur."""

    noktalar: list[Nokta]
    tur: str
    renk: str
    cap: float

    def svg(self) -> str:
        """Aynı türdeki bütün imler tek bir <path> olur; tarayıcı az öğeyi çabuk çizer."""
        r = round(self.cap / 2, 1)
        k = r * 0.7
        sekil, kalinlik = {
            "-": ("", self.cap),
            "o": ("h0", self.cap),
            ".": ("h0", r),
            "x": (f"m{-k:g} {-k:g}l{2 * k:g} {2 * k:g}m0 {-2 * k:g}l{-2 * k:g} {2 * k:g}", r / 2),
            "^": (f"m0 {-r:g}l{r:g} {2 * r:g}h{-2 * r:g}z", 0),
            "s": (f"m{-r:g} {-r:g}h{2 * r:g}v{2 * r:g}h{-2 * r:g}z", 1.5),
            "D": (f"m0 {-r:g}l{r:g} {r:g}l{-r:g} {r:g}l{-r:g} {-r:g}z", 2),
        }[self.tur]
        bag, uc = ("L", "butt") if self.tur == "-" else ("M", "round")
        yol = bag.join(f"{x:.1f} {y:.1f}{sekil}" for x, y in self.noktalar)
        return (
            f'<path d="M{yol}" fill="{self.renk if self.tur == "^" else "none"}" '
            f'stroke="{self.renk}" stroke-width="{kalinlik:g}" stroke-linejoin="round" '
            f'stroke-linecap="{uc}"/>'
        )

    def ciz(self, eksen: Axes, sol: float, ust: float) -> None:
        renk = self.renk.replace(YAZI_RENGI, "black")
        boy = self.cap * {"x": 0.55, "D": 0.51}.get(self.tur, 0.72)
        eksen.plot(
            [sol + x for x, _ in self.noktalar],
            [ust + y for _, y in self.noktalar],
            self.tur,
            c=renk,
            lw=boy,
            ms=boy,
            mew={"x": self.cap / 6, "s": 1.1, "D": 1.1}.get(self.tur, 0),
            mfc="none" if self.tur in "sD" else renk,
            solid_capstyle="butt",
        )


@dataclass
class Tuval:
    """Sahnenin bir parçası. Sol üst köşe (0, 0); birim, yazı 16 piksel iken bir pikseldir."""

    en: int
    ogeler: list[Iz | Yazi] = field(default_factory=list)

    def yaz(self, x: float, y: float, metin: str, **bicim: Any) -> None:
        self.ogeler.append(Yazi(x, y, metin, **bicim))

    def cizgi(self, noktalar: Iterable[Nokta], renk: str = GRI, kalinlik: float = 1) -> None:
        self.im(noktalar, ("-", renk), kalinlik)

    def im(self, noktalar: Iterable[Nokta], tur: tuple[str, str], cap: float = 12) -> None:
        if liste := list(noktalar):
            self.ogeler.append(Iz(liste, *tur, cap))

    def anahtar(self, x: float, y: float, tur: tuple[str, str], ad: str, **bicim: Any) -> None:
        """Bir simge ve yanında, ne anlama geldiği."""
        self.im([(x + 7, y - 5)], tur, 13)
        self.yaz(x + 19, y, ad, **bicim)

    def svg(self) -> str:
        boyut = f'viewBox="0 0 {self.en} {BOY}" style="width:{self.en / 16}em"'
        return f'<svg {boyut} aria-hidden="true">{"".join(o.svg() for o in self.ogeler)}</svg>'
