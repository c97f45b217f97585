"""Kümelerin ve ağacın resimleri."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from ..agac import AgirlikliAgac, Dugum
from ..destek.bicim import sayi
from ..destek.denetim import kume_olmali, tam_sayi
from ..destek.ileti import Hata
from ..kume import Kume
from .sekil import (
    ACIK,
    GRI,
    KOYU,
    MAVI,
    MOR,
    PEMBE,
    YAZI,
    Resim,
    aciklama_kutusu,
    eksen_adlari,
    satir_adlari,
    yeni_sekil,
)


def _kok(agac: AgirlikliAgac) -> Dugum:
    if not isinstance(agac, AgirlikliAgac):
        raise Hata(f"{type(agac).__name__} çizilemez: dz.egit(egitim) ile eğitilen ağacı verin.")
    return agac.kok()


def siniflari_ciz(kumeler: Mapping[str, Kume]) -> Resim:
    """Kümelerin sınıf sayıları: `siniflari_ciz({"eğitim": egitim, "sınama": sinama})`."""
    if not (
        isinstance(kumeler, Mapping)
        and kumeler
        and all(isinstance(k, Kume) for k in kumeler.values())
    ):
        raise Hata('Kümeleri adlarıyla verin: gorsel.siniflari_ciz({"eğitim": egitim})')
    sekil, eksen = yeni_sekil(0.5 + 0.85 * len(kumeler))
    yazilar = []
    for i, kume in enumerate(kumeler.values()):
        for etiket, adet, renk in ((1, kume.azinlik, MOR), (0, kume.cogunluk, ACIK)):
            cubuk = eksen.barh(i + 0.2 - 0.4 * etiket, adet, 0.38, color=renk)
            yazilar.append(f"{kume.adlar[etiket]}: {sayi(adet)}")
            eksen.bar_label(cubuk, yazilar[-1:], padding=5, **YAZI)
    satir_adlari(eksen, list(kumeler))
    eksen.margins(x=0.3)
    eksen.set_xlabel("satır sayısı", **YAZI)
    ozet = (f"{ad} ({', '.join(yazilar[2 * i : 2 * i + 2])})" for i, ad in enumerate(kumeler))
    return Resim(sekil, f"Sınıf sayıları: {'; '.join(ozet)}.")


def agaci_ciz(agac: AgirlikliAgac, derinlik: int = 2) -> Resim:
    """Ağacın üst düzeyleri (en çok üç; daha derini için `agac.kurallar()`)."""
    if tam_sayi("derinlik", derinlik, 0) > 3:
        raise Hata(f"derinlik={derinlik} resme sığmaz: en çok 3 verin ya da kurallar()'a bakın.")
    sekil, eksen = yeni_sekil(1.4 * (derinlik + 1) + 0.3)
    sekil.set_figwidth(max(9, 1.6 * 2**derinlik))
    eksen.set(xlim=(0, 1), ylim=(derinlik + 0.4, -0.4))
    eksen.set_axis_off()
    sekil.supxlabel("pay: düğümde azınlığın payı", **YAZI)

    def ciz(dugum: Dugum, x: float, kat: int) -> None:
        yazi = f"{sayi(dugum.satir)} satır\npay {sayi(dugum.pay, 2)}"
        if dugum.soru is None:
            yazi += f"\noy: {dugum.oy}"
        elif kat < derinlik:
            yazi += f"\n{dugum.soru.yaz(agac.oznitelik_adlari())} ?"
            for dal, yon, cevap in zip(dugum.dallar, (-1, 1), ("evet", "hayır"), strict=True):
                dal_x = x + yon / 2 ** (kat + 2)
                eksen.plot([x, dal_x], [kat, kat + 1], c=GRI)
                zemin = {"fc": "white", "ec": "none", "pad": 1}
                eksen.text((x + dal_x) / 2, kat + 0.55, cevap, ha="center", bbox=zemin, **YAZI)
                ciz(dal, dal_x, kat + 1)
        kutu = {"boxstyle": "round", "fc": "#e4dcf5" if dugum.oy else "#f3f3f3", "ec": GRI}
        eksen.text(x, kat, yazi, ha="center", va="center", bbox=kutu, **YAZI)

    ciz(_kok(agac), 0.5, 0)
    return Resim(sekil, f"Ağacın üst düzeyleri:\n{agac.kurallar(derinlik)}")


def yapraklari_ciz(agac: AgirlikliAgac) -> Resim:
    """Yapraklar, azınlık payına göre sıralı. Bir çubuğun eni, yapraktaki satır sayısıdır."""
    yapraklar = sorted(_kok(agac).yapraklar(), key=lambda yaprak: yaprak.pay)
    enler = np.array([yaprak.satir for yaprak in yapraklar])
    sekil, eksen = yeni_sekil(3.8)
    renkler = [MAVI if yaprak.oy else PEMBE for yaprak in yapraklar]
    paylar = [yaprak.pay for yaprak in yapraklar]
    eksen.bar(
        enler.cumsum() - enler, paylar, enler, align="edge", color=renkler, ec="white", lw=0.5
    )
    eksen.axhline(0.5, c=KOYU, ls="--")
    alt, ust = (sum(y.azinlik for y in yapraklar if y.oy == oy) for oy in (0, 1))
    yazilar = (
        f"yarıyı aşan yapraklarda {ust} azınlık satırı: yakalanır",
        f"aşmayanlarda {alt} azınlık satırı: kaçırılır",
    )
    for y, hiza, yazi, renk in zip(
        (0.53, 0.47), ("bottom", "top"), yazilar, (MAVI, PEMBE), strict=True
    ):
        eksen.text(enler.sum() * 0.02, y, yazi, c=renk, va=hiza, in_layout=False, **YAZI)
    eksen.set(xlim=(0, enler.sum()), ylim=(0, 1))
    eksen_adlari(eksen, "eğitim satırları (her çubuk bir yaprak)", "yapraktaki azınlık payı")
    return Resim(sekil, f"{len(yapraklar)} yaprak. Eğitim kümesinde {'; '.join(yazilar)}.")


def atilanlari_ciz(once: Kume, sonra: Kume) -> Resim:
    """Seyreltmenin tuttuğu ve attığı satırlar, ilk iki özniteliğin düzleminde."""
    kume_olmali(once)
    kume_olmali(sonra)
    kalan, azinlik = np.isin(once.yerler, sonra.yerler), once.y.to_numpy() == 1
    if (sayilar := once.X.select_dtypes("number").dropna(axis=1, how="all")).empty:
        raise Hata("Çizilecek bir sayı sütunu yok: gorsel.siniflari_ciz'i kullanın.")
    x, y = sayilar.iloc[:, 0], sayilar.iloc[:, :2].iloc[:, -1]
    sekil, eksenler = yeni_sekil(3.8, 2)
    eksenler[1].sharex(eksenler[0])
    for eksen, ad, secim in zip(eksenler, ("kalan", "atılan"), (kalan, ~kalan), strict=True):
        for etiket, sinif, renk, im in ((0, ~azinlik, GRI, "."), (1, azinlik, MOR, "d")):
            yazi = f"{once.adlar[etiket]}: {sayi((secim & sinif).sum())}"
            eksen.plot(x[secim & sinif], y[secim & sinif], im, c=renk, ms=5, label=" " + yazi)
        aciklama_kutusu(eksen, "upper left")
        eksen.set_title(f"{ad}: {sayi(secim.sum())} satır", weight="bold", **YAZI)
        eksen.set_xlabel(str(x.name), **YAZI)
    eksenler[0].set_ylim(top=y.max() + 0.4 * (y.max() - y.min()) + 1e-9)  # açıklama kutusuna yer
    eksenler[0].set_ylabel(str(y.name), **YAZI)
    return Resim(
        sekil, f"Seyreltmeden sonra {kalan.sum()} satır kaldı, {(~kalan).sum()} satır atıldı."
    )


def rakamlari_ciz(satirlar: pd.DataFrame) -> Resim:
    """Her satırı 8 × 8 piksellik bir resim olarak çizer (en çok 30 satır)."""
    if not isinstance(satirlar, pd.DataFrame) or satirlar.shape[1] != 64:
        raise Hata("Bu resim için 64 piksel sütunu olan bir DataFrame verin: kume.X gibi.")
    ilk = satirlar.head(30)
    kat = max(1, -(-len(ilk) // 10))
    sekil = Figure(figsize=(9, 1.2 * kat), layout="constrained")
    for i, (no, pikseller) in enumerate(ilk.iterrows(), 1):
        eksen = sekil.add_subplot(kat, 10, i, xticks=[], yticks=[])
        eksen.imshow(pikseller.to_numpy(float).reshape(8, 8), cmap="gray_r")
        eksen.set_title(str(no), **YAZI)
    return Resim(sekil, f"{len(ilk)} el yazısı rakam; satırlar: {', '.join(map(str, ilk.index))}.")
