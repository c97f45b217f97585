"""Panel resminin çizildiği tuval. Canlıyken SVG, kaydedilen defter için PNG olur."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from io import BytesIO
from typing import Any

from matplotlib.figure import Figure

EN, BOY = 920, 420
# Renkler açık ve koyu zeminde okunur; renk körlüğünde de ayrılsınlar diye şekilleri farklıdır.
MAVI, PEMBE, TURUNCU, GRI, YAZI = "#1580c8", "#dd3c82", "#d97400", "#8c8c8c", "currentColor"
YAKALANAN, KACIRILAN, YANLIS, BIRAKILAN = ("o", MAVI), ("x", PEMBE), ("^", TURUNCU), (".", GRI)

Nokta = tuple[float, float]


@dataclass
class Resim:
    """Defterde görünen bir matplotlib şekli ve onu göremeyenler için açıklaması."""

    sekil: Figure
    aciklama: str

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self.sekil.savefig(
            png := BytesIO(), dpi=150, facecolor="white", metadata={"Software": None}
        )
        ek = {"width": round(self.sekil.get_figwidth() * 100), "alt": self.aciklama}
        return {"image/png": png.getvalue(), "text/plain": self.aciklama}, {"image/png": ek}


@dataclass
class Tuval:
    """Yazılar, çizgiler ve imler. Sol üst köşe (0, 0), birim pikseldir."""

    aciklama: str = ""
    yazilar: list[tuple[float, float, str, int, str, bool, str, str]] = field(default_factory=list)
    izler: list[tuple[list[Nokta], str, str, float]] = field(default_factory=list)

    def yaz(
        self,
        x: float,
        y: float,
        metin: str,
        boy: int = 16,
        renk: str = YAZI,
        kalin: bool = False,
        hiza: str = "left",
        ad: str = "",
    ) -> None:
        self.yazilar.append((x, y, metin, boy, renk, kalin, hiza, ad))

    def cizgi(self, noktalar: Iterable[Nokta], renk: str = GRI, kalinlik: float = 1) -> None:
        self.im(noktalar, ("-", renk), kalinlik)

    def im(self, noktalar: Iterable[Nokta], tur: tuple[str, str], cap: float = 12) -> None:
        """Tür, matplotlib'in im harfi (o . x ^ s D) ile bir renktir; s ve D'nin içi boştur."""
        if liste := list(noktalar):
            self.izler.append((liste, *tur, cap))

    def svg(self) -> str:
        parcalar = [_svg_iz(*iz) for iz in self.izler]
        for x, y, metin, boy, renk, kalin, hiza, ad in self.yazilar:
            capa = {"left": "start", "center": "middle", "right": "end"}[hiza]
            parcalar.append(
                f'<text x="{x:.0f}" y="{y:.0f}" font-size="{boy}" fill="{renk}"'
                + f' text-anchor="{capa}"'
                + ' font-weight="bold"' * kalin
                + f' data-ad="{ad}"' * bool(ad)
                + f">{escape(metin)}</text>"
            )
        return (
            f'<svg class="dz-resim mathjax_ignore" viewBox="0 0 {EN} {BOY}" role="img" '
            f'aria-label="{escape(self.aciklama)}">{"".join(parcalar)}</svg>'
        )

    def resim(self) -> Resim:
        sekil = Figure(figsize=(EN / 100, BOY / 100))
        eksen = sekil.add_axes((0, 0, 1, 1), xlim=(0, EN), ylim=(BOY, 0))
        eksen.set_axis_off()
        for noktalar, tur, renk, cap in self.izler:
            ic = "none" if tur in "sD" else renk.replace(YAZI, "black")
            kenar = {"x": cap / 6, "s": 1.1, "D": 1.1}.get(tur, 0)
            boy = cap * {"x": 0.55, "D": 0.51}.get(tur, 0.72)
            cizim: dict[str, Any] = {"lw": boy, "ms": boy, "mew": kenar, "mfc": ic}
            eksen.plot(
                *zip(*noktalar, strict=True),
                tur,
                c=renk.replace(YAZI, "black"),
                solid_capstyle="butt",
                **cizim,
            )
        for x, y, metin, boy, renk, kalin, hiza, _ in self.yazilar:
            yazi: dict[str, Any] = {
                "ha": hiza,
                "weight": 700 if kalin else 400,
                "parse_math": False,
            }
            # matplotlib'in yazı tipi tarayıcınınkinden geniştir; aynı yere sığsın diye küçülür.
            eksen.text(x, y, metin, size=boy * 0.62, c=renk.replace(YAZI, "black"), **yazi)
        return Resim(sekil, self.aciklama)


def _svg_iz(noktalar: list[Nokta], tur: str, renk: str, cap: float) -> str:
    """Aynı türdeki bütün imler tek bir <path> olur; tarayıcı az öğeyi çabuk çizer."""
    r = round(cap / 2, 1)
    k = r * 0.7
    sekil, kalinlik = {
        "-": ("", cap),
        "o": ("h0", cap),
        ".": ("h0", r),
        "x": (f"m{-k:g} {-k:g}l{2 * k:g} {2 * k:g}m0 {-2 * k:g}l{-2 * k:g} {2 * k:g}", r / 2),
        "^": (f"m0 {-r:g}l{r:g} {2 * r:g}h{-2 * r:g}z", 0),
        "s": (f"m{-r:g} {-r:g}h{2 * r:g}v{2 * r:g}h{-2 * r:g}z", 1.5),
        "D": (f"m0 {-r:g}l{r:g} {r:g}l{-r:g} {r:g}l{-r:g} {-r:g}z", 2),
    }[tur]
    yol = ("L" if tur == "-" else "M").join(f"{x:.1f} {y:.1f}{sekil}" for x, y in noktalar)
    return (
        f'<path d="M{yol}" fill="{renk if tur == "^" else "none"}" stroke="{renk}" '
        f'stroke-width="{kalinlik:g}" stroke-linejoin="round" '
        f'stroke-linecap="{"butt" if tur == "-" else "round"}"/>'
    )
