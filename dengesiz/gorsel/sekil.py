"""matplotlib şekillerinin ortak görünüşü ve defterde gösterilmesi."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from ..destek.bicim import sayi
from .telefon import telefonda

# Renkler açık ve koyu zeminde okunur, renk körlüğünde de ayrılır.
MAVI, PEMBE, TURUNCU, GRI = "#1580c8", "#dd3c82", "#d97400", "#8c8c8c"
KOYU, ACIK, MOR = "#333333", "#c8c8c8", "#5b3f99"  # mor: azınlık, henüz hiçbir model yokken
PUNTO = 12  # 16 pikselden büyüktür


@dataclass
class Resim:
    """Defterde görünen bir matplotlib şekli ve onu göremeyenler için açıklaması."""

    sekil: Figure
    aciklama: str

    def png(self) -> bytes:
        veri = BytesIO()
        self.sekil.savefig(veri, dpi=150, metadata={"Software": None})
        return veri.getvalue()

    def cikti(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Defter çıktısının verisi ve üst verisi."""
        ek = {"width": round(self.sekil.get_figwidth() * 100), "alt": self.aciklama}
        return {"image/png": self.png(), "text/plain": self.aciklama}, {"image/png": ek}

    _repr_mimebundle_ = cikti


def yeni_sekil(
    boy: float, x: str = "", y: str | list[str] = "", basliklar: Sequence[str] = ("",)
) -> tuple[Figure, list[Axes]]:
    """Her başlığa bir grafik açar. `y`, düşey eksenin adı ya da satırlarının adlarıdır."""
    sekil = Figure(figsize=(9, boy), layout="constrained")
    sekil.subplots(1, len(basliklar), sharey=True)
    telefonda(sekil)
    for eksen, baslik in zip(sekil.axes, basliklar, strict=True):
        eksen.spines[["top", "right"]].set_visible(False)
        eksen.tick_params(labelsize=PUNTO)
        eksen.set_title(baslik, weight="bold")
        eksen.set_xlabel(x)
        for yon in (eksen.xaxis, eksen.yaxis):
            yon.set_major_formatter(lambda deger, _: sayi(round(deger, 12)))
    if isinstance(y, str):
        sekil.axes[0].set_ylabel(y)
    else:
        sekil.axes[0].set(yticks=range(len(y)), yticklabels=y, ylim=(len(y) - 0.5, -0.5))
    return sekil, sekil.axes


def bitir(sekil: Figure, aciklama: str, **kutu: Any) -> Resim:
    """Adı olan çizgileri bir kutuda açıklar. Hiçbir yazı formül diye yorumlanmaz."""
    for eksen in sekil.axes if kutu else []:
        eksen.legend(fontsize=PUNTO, edgecolor="none", **kutu)
    for yazi in sekil.findobj(Text):
        yazi.set(size=PUNTO, parse_math=False)
    return Resim(sekil, aciklama)
