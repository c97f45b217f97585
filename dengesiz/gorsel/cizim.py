"""Kaydırıcısız resimler."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from ..agac import AgirlikliAgac, Dugum
from ..bicim import BASLIKLAR, sayi
from ..denetim import tam_sayi
from ..deney import katkilar, tablosu_olmali, yayilim_ozeti
from ..kume import Kume
from .tuval import GRI, MAVI, PEMBE, Resim

KOYU, ACIK, MOR = "#333333", "#c8c8c8", "#5b3f99"  # mor: azınlık, henüz hiçbir model yokken
YAZI: dict[str, Any] = {"size": 12, "parse_math": False}  # 12 punto 16 pikselden büyüktür


def _sekil(boy: float, sutun: int = 1) -> tuple[Figure, Any]:
    sekil = Figure(figsize=(9, boy), layout="constrained")
    eksenler = sekil.subplots(1, sutun, sharey=True)
    for eksen in np.atleast_1d(eksenler):
        eksen.spines[["top", "right"]].set_visible(False)
        eksen.tick_params(labelsize=12)
        for yon in (eksen.xaxis, eksen.yaxis):
            yon.set_major_formatter(lambda deger, _: sayi(deger))
    return sekil, eksenler


def _satir_adlari(eksen: Any, adlar: list[str]) -> None:
    eksen.set_yticks(range(len(adlar)), adlar, **YAZI)
    eksen.set_ylim(len(adlar) - 0.5, -0.5)


def _kok(agac: AgirlikliAgac) -> Dugum:
    if not isinstance(agac, AgirlikliAgac):
        raise ValueError(
            f"{type(agac).__name__} çizilemez: dz.egit(egitim) ile eğitilen ağacı verin."
        )
    return agac._kok()


def siniflari_ciz(kumeler: Mapping[str, Kume]) -> Resim:
    """Kümelerin sınıf sayıları: `siniflari_ciz({"eğitim": egitim, "sınama": sinama})`."""
    if not (isinstance(kumeler, Mapping) and all(isinstance(k, Kume) for k in kumeler.values())):
        raise ValueError('Kümeleri adlarıyla verin: gorsel.siniflari_ciz({"eğitim": egitim})')
    sekil, eksen = _sekil(0.5 + 0.85 * len(kumeler))
    yazilar = []
    for i, kume in enumerate(kumeler.values()):
        for etiket, adet, renk in ((1, kume.azinlik, MOR), (0, kume.cogunluk, ACIK)):
            cubuk = eksen.barh(i + 0.2 - 0.4 * etiket, adet, 0.38, color=renk)
            yazilar.append(f"{kume._adlar[etiket]}: {sayi(adet)}")
            eksen.bar_label(cubuk, yazilar[-1:], padding=5, **YAZI)
    _satir_adlari(eksen, list(kumeler))
    eksen.margins(x=0.25)
    eksen.set_xlabel("satır sayısı", **YAZI)
    ozet = (f"{ad} ({', '.join(yazilar[2 * i : 2 * i + 2])})" for i, ad in enumerate(kumeler))
    return Resim(sekil, f"Sınıf sayıları: {'; '.join(ozet)}.")


def agaci_ciz(agac: AgirlikliAgac, derinlik: int = 2) -> Resim:
    """Ağacın üst düzeyleri (en çok üç; daha derini için `agac.kurallar()`)."""
    if tam_sayi("derinlik", derinlik, 0) > 3:
        raise ValueError(
            f"derinlik={derinlik} resme sığmaz: en çok 3 verin ya da kurallar()'a bakın."
        )
    sekil, eksen = _sekil(1.4 * (derinlik + 1))
    sekil.set_figwidth(max(9, 1.6 * 2**derinlik))
    eksen.set(xlim=(0, 1), ylim=(derinlik + 0.4, -0.4))
    eksen.set_axis_off()

    def ciz(dugum: Dugum, x: float, kat: int) -> None:
        yazi = f"{sayi(dugum.satir)} satır\nazınlık payı {sayi(dugum.pay, 2)}"
        if not dugum.dallar:
            yazi += f"\noy: {dugum.oy}"
        elif kat < derinlik:
            yazi += f"\n{dugum.soru(agac._adlar())} ?"
            for dal, yon, yanit in zip(dugum.dallar, (-1, 1), ("evet", "hayır"), strict=True):
                dal_x = x + yon / 2 ** (kat + 2)
                eksen.plot([x, dal_x], [kat, kat + 1], c=GRI)
                zemin = {"fc": "white", "ec": "none", "pad": 1}
                eksen.text((x + dal_x) / 2, kat + 0.55, yanit, ha="center", bbox=zemin, **YAZI)
                ciz(dal, dal_x, kat + 1)
        kutu = {"boxstyle": "round", "fc": "#e4dcf5" if dugum.oy else "#f3f3f3", "ec": GRI}
        eksen.text(x, kat, yazi, ha="center", va="center", bbox=kutu, **YAZI)

    ciz(_kok(agac), 0.5, 0)
    return Resim(sekil, f"Ağacın üst düzeyleri:\n{agac.kurallar(derinlik)}")


def yapraklari_ciz(agac: AgirlikliAgac) -> Resim:
    """Yapraklar, azınlık payına göre sıralı. Bir çubuğun eni, yapraktaki satır sayısıdır."""
    yapraklar = sorted(_kok(agac).yapraklar(), key=lambda yaprak: yaprak.pay)
    enler = np.array([yaprak.satir for yaprak in yapraklar])
    sekil, eksen = _sekil(3.8)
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
    for y, yazi, renk in zip((0.56, 0.39), yazilar, (MAVI, PEMBE), strict=True):
        eksen.text(enler.sum() * 0.02, y, yazi, c=renk, weight="bold", **YAZI)
    eksen.set(xlim=(0, enler.sum()), ylim=(0, 1))
    eksen.set_xlabel("eğitim satırları (her çubuk bir yaprak)", **YAZI)
    eksen.set_ylabel("yapraktaki azınlık payı", **YAZI)
    return Resim(sekil, f"{len(yapraklar)} yaprak. Eğitim kümesinde {'; '.join(yazilar)}.")


def atilanlari_ciz(once: Kume, sonra: Kume) -> Resim:
    """Seyreltmenin tuttuğu ve attığı satırlar, ilk iki özniteliğin düzleminde."""
    kalan, azinlik = np.isin(once._yer, sonra._yer), once._y == 1
    if (sayilar := once.X.select_dtypes("number").dropna(axis=1, how="all")).empty:
        raise ValueError("Çizilecek bir sayı sütunu yok: gorsel.siniflari_ciz'i kullanın.")
    x, y = sayilar.iloc[:, 0], sayilar.iloc[:, :2].iloc[:, -1]
    sekil, eksenler = _sekil(3.8, 2)
    eksenler[1].sharex(eksenler[0])
    for eksen, ad, secim in zip(eksenler, ("kalan", "atılan"), (kalan, ~kalan), strict=True):
        for etiket, sinif, renk, im in ((0, ~azinlik, GRI, "."), (1, azinlik, MOR, "d")):
            yazi = f"{once._adlar[etiket]}: {sayi((secim & sinif).sum())}"
            eksen.plot(x[secim & sinif], y[secim & sinif], im, c=renk, ms=5, label=" " + yazi)
        for yazi in eksen.legend(fontsize=12, loc="upper left").get_texts():
            yazi.set_parse_math(False)
        eksen.set_title(f"{ad}: {sayi(secim.sum())} satır", weight="bold", **YAZI)
        eksen.set_xlabel(str(x.name), **YAZI)
    eksenler[0].set_ylim(top=y.max() + 0.4 * (y.max() - y.min()) + 1e-9)  # açıklama kutusuna yer
    eksenler[0].set_ylabel(str(y.name), **YAZI)
    return Resim(
        sekil, f"Seyreltmeden sonra {kalan.sum()} satır kaldı, {(~kalan).sum()} satır atıldı."
    )


def katkilari_ciz(tablo: pd.DataFrame) -> Resim:
    """`dz.karsilastir` tablosundaki yanıtların iki ölçüye göre katkısı."""
    farklar = katkilar(tablo)
    sekil, eksenler = _sekil(3.4, 2)
    for eksen, olcu, renk, basamak in zip(
        eksenler, ("dogruluk_farki", "yakalanan_farki"), (KOYU, MAVI), (4, 0), strict=True
    ):
        cubuklar = eksen.barh(range(len(farklar)), farklar[olcu], color=renk)
        eksen.bar_label(
            cubuklar, [sayi(d, basamak, True) for d in farklar[olcu]], padding=4, **YAZI
        )
        eksen.axvline(0, c=GRI)
        eksen.use_sticky_edges = False
        eksen.margins(x=0.45)
        eksen.set_xticks([0], ["ham"])
        eksen.set_title(BASLIKLAR[olcu], weight="bold", **YAZI)
    _satir_adlari(eksenler[0], [BASLIKLAR.get(ad, ad) for ad in farklar.index])
    return Resim(sekil, f"Yanıtların ham modele göre katkıları:\n{farklar!r}")


def tohumlari_ciz(yayilim: pd.DataFrame) -> Resim:
    """`dz.tohum_yayilimi`'nın sonucu: her nokta bir tohum."""
    tablosu_olmali(yayilim, "tohum_yayilimi", "tohum", "taban", "ham")
    otekiler = yayilim.drop(["taban", "ham", "ders", "siz"], errors="ignore")
    dogruluk, yakalanan = otekiler["dogruluk"], otekiler["yakalanan"]
    sekil, eksen = _sekil(4.8)
    eksen.plot(dogruluk, yakalanan, "o", c=GRI, alpha=0.6, label=f"{len(otekiler)} başka tohum")
    ozet = (
        f"{len(otekiler)} tohumda yakalanan en az {yakalanan.min()}, en çok {yakalanan.max()}; "
        f"ortanca doğruluk {sayi(dogruluk.median(), 4)}."
    )
    for satir, ad, im, renk in (
        ("ders", "dersin tohumu", "*", KOYU),
        ("siz", "sizin tohumunuz", "D", MOR),
    ):
        if satir in yayilim.index:
            x, y = yayilim.loc[satir, ["dogruluk", "yakalanan"]]
            yazi = f"{ad}: doğruluk {sayi(x, 4)}, yakalanan {sayi(y)}"
            eksen.plot(x, y, im, c=renk, ms=20 if im == "*" else 12, label=yazi)
            ozet += f" {yazi.capitalize()}."
    sekil.legend(
        fontsize=12,
        loc="outside upper center",
        ncols=1,
        frameon=False,
        columnspacing=0.6,
        handletextpad=0.1,
    )
    for satir in ("taban", "ham"):
        yer = tuple(yayilim.loc[satir, ["dogruluk", "yakalanan"]])
        eksen.plot(*yer, "o", c=KOYU, mfc="white", ms=9, mew=2)
        eksen.annotate(
            satir, yer, (-9, 0), textcoords="offset points", ha="right", va="center", **YAZI
        )
    eksen.yaxis.get_major_locator().set_params(integer=True)
    eksen.set_xlabel("doğruluk", **YAZI)
    eksen.set_ylabel("yakalanan", **YAZI)
    return Resim(sekil, ozet)


def yayilimi_ciz(yayilim: pd.DataFrame, *, fark: bool = True) -> Resim:
    """`dz.bolme_yayilimi`'nın ortadaki %90'ı: ham modelden farklar ya da ölçülerin kendisi."""
    sekil, eksenler = _sekil(3.9, 2)
    yazilar = []
    for eksen, olcu, renk in zip(eksenler, ("dogruluk", "yakalanan"), (KOYU, MAVI), strict=True):
        ozet = yayilim_ozeti(yayilim, olcu, fark=fark)
        eksen.hlines(range(len(ozet)), ozet["yuzde_5"], ozet["yuzde_95"], renk, lw=9, alpha=0.4)
        eksen.plot(ozet["ortanca"], range(len(ozet)), "o", c=renk, ms=10)
        eksen.axvline(0 if fark else ozet.loc["taban", "ortanca"], c=KOYU, ls="--")
        baslik = BASLIKLAR.get(olcu + "_farki" * fark, olcu)
        eksen.set_title(baslik, weight="bold", **YAZI)
        eksen.locator_params("x", nbins=5)
        yazilar.append(f"{baslik}:\n{ozet!r}")
    _satir_adlari(eksenler[0], [BASLIKLAR.get(ad, ad) for ad in ozet.index])
    alt = f"çubuk: {len(yayilim.index.unique('bolme'))} bölmenin ortadaki %90'ı · nokta: ortanca"
    sekil.supxlabel(f"{alt} · kesikli çizgi: {'ham' if fark else 'taban'}", **YAZI)
    return Resim(sekil, "\n".join([alt, *yazilar]))


def rakamlari_ciz(satirlar: pd.DataFrame) -> Resim:
    """Her satırı 8 × 8 piksellik bir resim olarak çizer (en çok 30 satır)."""
    if not isinstance(satirlar, pd.DataFrame) or satirlar.shape[1] != 64:
        raise ValueError("Bu resim için 64 piksel sütunu olan bir DataFrame verin: kume.X gibi.")
    ilk = satirlar.head(30)
    kat = max(1, -(-len(ilk) // 10))
    sekil = Figure(figsize=(9, 1.2 * kat), layout="constrained")
    for i, (no, pikseller) in enumerate(ilk.iterrows(), 1):
        eksen = sekil.add_subplot(kat, 10, i, xticks=[], yticks=[])
        eksen.imshow(pikseller.to_numpy(float).reshape(8, 8), cmap="gray_r")
        eksen.set_title(str(no), **YAZI)
    return Resim(sekil, f"{len(ilk)} el yazısı rakam; satırlar: {', '.join(map(str, ilk.index))}.")
