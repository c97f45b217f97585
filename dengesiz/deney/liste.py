"""Riske göre karar: en risklilere, değdiği ve kapasite yettiği kadar gitmek."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from ..abone import ADLAR
from ..destek import denetim, uyari
from ..destek.bicim import sayi
from ..destek.girdi import KISILI, cevrilenleri_bildir
from ..destek.ileti import Hata
from ..destek.iz import tarifi
from ..destek.model import riskler
from ..destek.tablo import VeriTablosu
from ..dosya.izgara import SATIR_YOK
from ..dosya.kaydetme import kaydet
from ..dosya.yeni import YeniSatirlar, yeni_satirlar
from ..kume import Kume
from ..olcu import Olcum
from .siralama import Siralama


@dataclass(frozen=True, eq=False, repr=False)
class Liste:
    """`listele`'nin sonucu. Satırların etiketi bilinmiyorsa `olcum` ve `bedel` None olur."""

    satirlar: VeriTablosu
    olcum: Olcum | None
    kacirma_bedeli: float
    kapasite: int | None
    degen: int  # riski, ziyarete değecek kadar yüksek satırların sayısı
    kim: str  # azınlığın cümle içindeki adı
    birim: str  # "satır" ya da, gruplu satırlarda, "kişi"
    esitlik: str  # kapasite eşit risklerin arasından geçtiyse bunu söyleyen cümle

    @property
    def bedel(self) -> float | None:
        return None if self.olcum is None else self.olcum.bedel(self.kacirma_bedeli)

    def kaydet(self, yol: str | Path) -> Path:
        """Satırları .xlsx ya da .csv olarak kaydeder; o adda dosya varsa ada bir sayı ekler."""
        return kaydet(self.satirlar, yol)

    def __repr__(self) -> str:
        kapasite = "sınırsız" if self.kapasite is None else sayi(self.kapasite)
        yazi = (
            f"Kaçırma bedeli {sayi(self.kacirma_bedeli)}, kapasite {kapasite}. Riski "
            f"{sayi(1 / (1 + self.kacirma_bedeli))} eşiğini aşan {sayi(self.degen)} {self.birim} "
            f"var; listede {sayi(len(self.satirlar))} {self.birim}. {self.esitlik}"
        ).strip()
        if self.olcum is None:
            return yazi
        azinlik = self.olcum.yakalanan + self.olcum.kacirilan
        cogunluk = self.olcum.yanlis_isaret + self.olcum.dogru_birakilan
        az = "satırla" if self.birim == "satır" else "kişiyle"
        sans = f" Bu kadar az {az} şansın payı büyüktür." if azinlik < uyari.AZ_AZINLIK else ""
        return (
            f"{yazi}\n{self.olcum}\nBedel {sayi(self.bedel)} (kimseyi işaretlememek "
            f"{sayi(self.kacirma_bedeli * azinlik)}, herkesi işaretlemek {sayi(cogunluk)}). "
            f"Sonucun dayandığı {self.kim} sayısı: {sayi(azinlik)}.{sans}"
        )


def azinligin_adi(kume: Kume, birim: str = "satır") -> str:
    if kume.adlar == ADLAR:
        return "şüpheli"
    return "azınlık satırı" if birim == "satır" else "azınlıktan kişi"


def _satirlar(model: Any, kaynak: Any, **ayarlar: Any) -> YeniSatirlar:
    if isinstance(kaynak, pd.DataFrame) and kaynak.empty:
        raise Hata(SATIR_YOK)
    if isinstance(kaynak, pd.DataFrame | str | PathLike) and (tarif := tarifi(model)):
        return yeni_satirlar(kaynak, tarif, **ayarlar)
    if isinstance(kaynak, str | PathLike):
        raise Hata(
            "Bu model bir dosyanın nasıl okunacağını bilmiyor. Onu, dz.oku'nun okuduğu satırlarla "
            "dz.risk_modeli ya da dz.egit ile eğitin ya da öznitelikleri DataFrame olarak verin."
        )
    if ayarlar["grup"] is not None:
        raise Hata("Bu satırlar zaten okunmuş: grup= ayarını dz.oku'ya ya da dz.Kume'ye verin.")
    if isinstance(kaynak, pd.DataFrame):
        if KISILI in kaynak.attrs:
            raise Hata(
                "Bir kümenin X'i, hangi satırın kimin olduğunu bilmez; aynı kişi listeye birkaç "
                "kez girebilir. Kümenin kendisini verin: sinama.X değil, sinama."
            )
        cevrilenleri_bildir(kaynak)
        return YeniSatirlar(kaynak, kaynak)
    denetim.kume_olmali(kaynak)
    X = kaynak.X
    return YeniSatirlar(X, X, kaynak, kaynak.grup)


def listele(
    model: Any,
    kume: Kume | pd.DataFrame | str | Path,
    kacirma_bedeli: float,
    kapasite: int | None = None,
    *,
    sayfa: str | None = None,
    grup: str | None = None,
    ondalik: str | None = None,
    ayirici: str | None = None,
    kodlama: str | None = None,
    guvenilen: Iterable[str] = (),
) -> Liste:
    """Riski 1 / (1 + kacirma_bedeli) değerini aşanlardan en riskli `kapasite` kadarını listeler.

    `kume` yerine yeni bir dosyanın yolu ya da bir DataFrame de verilebilir: model, `dz.oku`'nun
    okuduğu satırlarla eğitildiyse onlar da aynı biçimde okunur. Son altı ayar, `dz.oku`'daki
    anlamlarıyla bu yeni dosya içindir. Satırların grubu varsa her kişi bir kez, en riskli
    satırıyla listelenir ve sayılır. `model` yerine hazır riskler de verilebilir.
    """
    bedel, kapasite = denetim.isin_kosullari(kacirma_bedeli, kapasite)
    X, tablo, etiketli, kisiler, kimlikler = _satirlar(
        model,
        kume,
        sayfa=sayfa,
        grup=grup,
        ondalik=ondalik,
        ayirici=ayirici,
        kodlama=kodlama,
        guvenilen=guvenilen,
    )
    risk = riskler(model, X)
    uyari.siskin_riski_reddet(model)
    y = uyari.olculecek(model, etiketli).y if etiketli else None
    kimlik = None if tablo is X else tablo[list(kimlikler or tablo)]
    sira = Siralama(risk, X, kisiler, y, kimlik)
    boy = sira.boy(bedel, kapasite)
    satirlar = VeriTablosu(
        tablo.take(sira.yerler[:boy]).rename(columns={"risk": "risk (öznitelik)"})
    )
    satirlar.insert(0, "risk", sira.risk[:boy])
    olcum = sira.olc(boy) if etiketli else None
    kim = azinligin_adi(etiketli, sira.birim) if etiketli else ""
    return Liste(
        satirlar, olcum, bedel, kapasite, sira.degen(bedel), kim, sira.birim, sira.esitlik(boy)
    )
