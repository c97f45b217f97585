"""matplotlib şekillerinin ortak görünüşü ve defterde gösterilmesi."""

from dataclasses import dataclass
from io import BytesIO
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from ..destek.bicim import sayi

# Renkler açık ve koyu zeminde okunur, renk körlüğünde de ayrılır.
MAVI, PEMBE, TURUNCU, GRI = "#1580c8", "#dd3c82", "#d97400", "#8c8c8c"
KOYU, ACIK, MOR = "#333333", "#c8c8c8", "#5b3f99"  # mor: azınlık, henüz hiçbir model yokken
YAZI: dict[str, Any] = {"size": 12, "parse_math": False}  # 12 punto 16 pikselden büyüktür
TELEFON_ENI, TELEFON_SATIRI = 4.1, 30  # inç; harf


@dataclass
class Resim:
    """Defterde görünen bir matplotlib şekli ve onu göremeyenler için açıklaması."""

    sekil: Figure
    aciklama: str

    def png(self) -> bytes:
        self.sekil.savefig(
            veri := BytesIO(), dpi=150, facecolor="white", metadata={"Software": None}
        )
        return veri.getvalue()

    def daralt(self) -> None:
        """Şekli, yazıları küçülmeden bir telefon ekranına sığdırır; grafikler alt alta gelir."""
        eksenler = self.sekil.axes
        self.sekil.set_size_inches(TELEFON_ENI, 1.1 * self.sekil.get_figheight() * len(eksenler))
        izgara = self.sekil.add_gridspec(len(eksenler), 1)
        yazilar = [*self.sekil.texts, *(y for k in self.sekil.legends for y in k.get_texts())]
        for i, eksen in enumerate(eksenler):
            eksen.set_subplotspec(izgara[i])
            eksen.tick_params(labelleft=True)
            yazilar += [eksen.xaxis.label, *eksen.texts]
        for yazi in yazilar:
            satirlar = yazi.get_text().splitlines()
            yazi.set_text("\n".join(fill(satir, TELEFON_SATIRI) for satir in satirlar))

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return self.cikti()

    def cikti(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Defter çıktısının verisi ve üst verisi."""
        ek = {"width": round(self.sekil.get_figwidth() * 100), "alt": self.aciklama}
        return {"image/png": self.png(), "text/plain": self.aciklama}, {"image/png": ek}


def yeni_sekil(boy: float, sutun: int = 1) -> tuple[Figure, Any]:
    sekil = Figure(figsize=(9, boy), layout="constrained")
    eksenler = sekil.subplots(1, sutun, sharey=True)
    for eksen in np.atleast_1d(eksenler):
        eksen.spines[["top", "right"]].set_visible(False)
        eksen.tick_params(labelsize=12)
        for yon in (eksen.xaxis, eksen.yaxis):
            yon.set_major_formatter(lambda deger, _: sayi(round(deger, 12)))
    return sekil, eksenler


def satir_adlari(eksen: Any, adlar: list[str]) -> None:
    eksen.set_yticks(range(len(adlar)), adlar, **YAZI)
    eksen.set_ylim(len(adlar) - 0.5, -0.5)


def eksen_adlari(eksen: Any, x: str, y: str) -> None:
    eksen.set_xlabel(x, **YAZI)
    eksen.set_ylabel(y, **YAZI)


def aciklama_kutusu(sahip: Any, yer: str = "outside upper center", baslik: str = "") -> None:
    kutu = sahip.legend(loc=yer, title=baslik, fontsize=12, title_fontsize=12, edgecolor="none")
    for yazi in kutu.get_texts():
        yazi.set_parse_math(False)
