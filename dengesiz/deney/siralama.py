"""Satırları ya da kişileri riske göre sıralamak. Her liste, bu sıranın başıdır."""

from typing import Any, Self

import numpy as np
import pandas as pd

from ..agac import ESIT
from ..destek.bicim import sayi
from ..destek.kura import kura
from ..destek.model import riskler
from ..kume import Kume
from ..olcu import Olcum


class Siralama:
    """Satırlar, en riskliden başlayarak; eşit riskler kurayla.

    `grup` varsa herkesin yalnız en riskli satırı kalır; satırlarından biri azınlıktan olan kişi
    azınlıktandır. Grubu NaN olan satır tek başınadır. Kura, `X`'e ve `kimlik` sütunlarına bakar.
    """

    def __init__(
        self,
        risk: np.ndarray,
        X: pd.DataFrame,
        grup: np.ndarray | None,
        y: pd.Series | None,
        kimlik: pd.DataFrame | None = None,
    ) -> None:
        supheli = np.zeros(len(risk), bool) if y is None else y.to_numpy() == 1
        if grup is not None:
            supheli |= np.isin(grup, grup[supheli])
        ayirt_eden = pd.DataFrame({"y": supheli}) if kimlik is None else kimlik
        puan = risk.round(12)  # eşit iki risk, son basamaktaki bir yuvarlamayla ayrılmasın

        def sirala(yerler: np.ndarray, tohum: int) -> np.ndarray:
            esit = pd.Series(puan[yerler]).duplicated(keep=False).to_numpy()
            esitler = yerler[esit]
            cekilenler = esitler[kura(X.take(esitler), ayirt_eden.take(esitler), tohum)]
            yerler = np.append(yerler[~esit], cekilenler)
            return yerler[np.argsort(-puan[yerler], kind="stable")]

        yerler = sirala(np.arange(len(risk)), tohum=1)
        if grup is not None:  # kura yinelenir; yoksa satırı çok olanın şansı da çok olurdu
            ilkler = ~pd.Series(grup[yerler]).duplicated() | np.isnan(grup[yerler])
            yerler = sirala(yerler[ilkler], tohum=2)
        self.yerler = yerler
        self.risk = risk[yerler]
        self.supheli = supheli[yerler]
        self.birim = "satır" if grup is None else "kişi"

    @classmethod
    def kumeden(cls, model: Any, kume: Kume) -> Self:
        """`model` yerine hazır riskler de verilebilir."""
        X = kume.X
        return cls(riskler(model, X), X, kume.grup, kume.y)

    def degen(self, kacirma_bedeli: float) -> int:
        """Kaç ziyarete değer? Ziyaret, risk × kaçırma bedeli > 1 − risk ise kazandırır."""
        return int(np.sum(self.risk > 1 / (1 + kacirma_bedeli) + ESIT))

    def boy(self, kacirma_bedeli: float, kapasite: int | None) -> int:
        """Ziyarete değenlerden kaçı kapasiteye sığar?"""
        degen = self.degen(kacirma_bedeli)
        return degen if kapasite is None else min(degen, kapasite)

    def olc(self, boy: int) -> Olcum:
        """İlk `boy` kadarına gidilirse çıkan sonuç."""
        yakalanan = int(self.supheli[:boy].sum())
        kacirilan = int(self.supheli[boy:].sum())
        return Olcum(yakalanan, kacirilan, boy - yakalanan, len(self.risk) - boy - kacirilan)

    def esitlik(self, boy: int) -> str:
        """Liste eşit risklerin ortasında bitiyorsa bunu söyleyen cümle; bitmiyorsa boş."""
        esit = self.risk.round(12) == self.risk[max(0, boy - 1)].round(12)
        if not (esit[:boy].any() and esit[boy:].any()):
            return ""
        return (
            f"Kesimde riski eşit {sayi(esit.sum())} {self.birim} var; "
            f"{sayi(esit[:boy].sum())} tanesi listeye kurayla girdi."
        )
