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
from .sekil import ACIK, GRI, KOYU, MAVI, MOR, PEMBE, Resim, bitir, yeni_sekil


def _kok(agac: AgirlikliAgac) -> Dugum:
    if not isinstance(agac, AgirlikliAgac):
        raise Hata(f"{type(agac).__name__} çizilemez: dz.egit(egitim) ile eğitilen ağacı verin.")
    return agac.kok()


def siniflari_ciz(kumeler: Mapping[str, Kume]) -> Resim:
    """Kümelerin sınıf sayıları: `siniflari_ciz({"eğitim": egitim, "sınama": sinama})`."""
    verilenler = kumeler.values() if isinstance(kumeler, Mapping) else []
    if not verilenler or not all(isinstance(kume, Kume) for kume in verilenler):
        raise Hata('Kümeleri adlarıyla verin: gorsel.siniflari_ciz({"eğitim": egitim})')
    sekil, [eksen] = yeni_sekil(0.5 + 0.85 * len(kumeler), "satır sayısı", list(kumeler))
    ozet = []
    for i, (ad, kume) in enumerate(kumeler.items()):
        adetler = [kume.azinlik, kume.cogunluk]
        yazilar = [f"{kume.adlar[1]}: {sayi(adetler[0])}", f"{kume.adlar[0]}: {sayi(adetler[1])}"]
        cubuklar = eksen.barh([i - 0.2, i + 0.2], adetler, 0.38, color=[MOR, ACIK])
        eksen.bar_label(cubuklar, yazilar, padding=5)
        ozet.append(f"{ad} ({', '.join(yazilar)})")
    eksen.margins(x=0.3)
    return bitir(sekil, f"Sınıf sayıları: {'; '.join(ozet)}.")


def agaci_ciz(agac: AgirlikliAgac, derinlik: int = 2) -> Resim:
    """Ağacın üst düzeyleri (en çok üç; daha derini için `agac.kurallar()`)."""
    if tam_sayi("derinlik", derinlik, 0) > 3:
        raise Hata(f"derinlik={derinlik} resme sığmaz: en çok 3 verin ya da kurallar()'a bakın.")
    sekil, [eksen] = yeni_sekil(1.4 * (derinlik + 1) + 0.3)
    sekil.set_figwidth(max(9, 1.6 * 2**derinlik))
    eksen.set(xlim=(0, 1), ylim=(derinlik + 0.4, -0.4))
    eksen.set_axis_off()
    sekil.supxlabel("pay: düğümde azınlığın payı")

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
                eksen.text((x + dal_x) / 2, kat + 0.55, cevap, ha="center", bbox=zemin)
                ciz(dal, dal_x, kat + 1)
        kutu = {"boxstyle": "round", "fc": "#e4dcf5" if dugum.oy else "#f3f3f3", "ec": GRI}
        eksen.text(x, kat, yazi, ha="center", va="center", bbox=kutu)

    ciz(_kok(agac), 0.5, 0)
    return bitir(sekil, f"Ağacın üst düzeyleri:\n{agac.kurallar(derinlik)}")


def yapraklari_ciz(agac: AgirlikliAgac) -> Resim:
    """Yapraklar, azınlık payına göre sıralı. Bir çubuğun eni, yapraktaki satır sayısıdır."""
    yapraklar = sorted(_kok(agac).yapraklar(), key=lambda yaprak: yaprak.pay)
    enler = np.array([yaprak.satir for yaprak in yapraklar])
    renkler = [MAVI if yaprak.oy else PEMBE for yaprak in yapraklar]
    paylar = [yaprak.pay for yaprak in yapraklar]
    x = "eğitim satırları (her çubuk bir yaprak)"
    sekil, [eksen] = yeni_sekil(3.8, x, "yapraktaki azınlık payı")
    eksen.bar(enler.cumsum() - enler / 2, paylar, enler, color=renkler, ec="white", lw=0.5)
    eksen.axhline(0.5, c=KOYU, ls="--")
    kacirilan, yakalanan = (sum(y.azinlik for y in yapraklar if y.oy == oy) for oy in (0, 1))
    ust = f"yarıyı aşan yapraklarda {yakalanan} azınlık satırı: yakalanır"
    alt = f"aşmayanlarda {kacirilan} azınlık satırı: kaçırılır"
    eksen.text(enler.sum() * 0.02, 0.53, ust, c=MAVI, va="bottom", in_layout=False)
    eksen.text(enler.sum() * 0.02, 0.47, alt, c=PEMBE, va="top", in_layout=False)
    eksen.set(xlim=(0, enler.sum()), ylim=(0, 1))
    return bitir(sekil, f"{len(yapraklar)} yaprak. Eğitim kümesinde {ust}; {alt}.")


def atilanlari_ciz(once: Kume, sonra: Kume) -> Resim:
    """Seyreltmenin tuttuğu ve attığı satırlar, ilk iki özniteliğin düzleminde."""
    kume_olmali(once)
    kume_olmali(sonra)
    if (sayilar := once.X.select_dtypes("number").dropna(axis=1, how="all")).empty:
        raise Hata("Çizilecek bir sayı sütunu yok: gorsel.siniflari_ciz'i kullanın.")
    x, y = sayilar.iloc[:, 0], sayilar.iloc[:, :2].iloc[:, -1]
    kalan = np.isin(once.yerler, sonra.yerler)
    basliklar = [f"kalan: {sayi(kalan.sum())} satır", f"atılan: {sayi((~kalan).sum())} satır"]
    sekil, eksenler = yeni_sekil(3.8, str(x.name), str(y.name), basliklar)
    eksenler[1].sharex(eksenler[0])
    for eksen, secim in zip(eksenler, (kalan, ~kalan), strict=True):
        for etiket, renk, im in ((0, GRI, "."), (1, MOR, "d")):
            satirlar = secim & (once.y.to_numpy() == etiket)
            yazi = f" {once.adlar[etiket]}: {sayi(satirlar.sum())}"
            eksen.plot(x[satirlar], y[satirlar], im, c=renk, ms=5, label=yazi)
    eksenler[0].set_ylim(top=y.max() + 0.4 * (y.max() - y.min()) + 1e-9)  # açıklama kutusuna yer
    ozet = f"Seyreltmeden sonra {kalan.sum()} satır kaldı, {(~kalan).sum()} satır atıldı."
    return bitir(sekil, ozet, loc="upper left")


def rakamlari_ciz(satirlar: pd.DataFrame) -> Resim:
    """Her satırı 8 × 8 piksellik bir resim olarak çizer (en çok 30 satır)."""
    if not isinstance(satirlar, pd.DataFrame) or satirlar.shape[1] != 64:
        raise Hata("Bu resim için 64 piksel sütunu olan bir DataFrame verin: kume.X gibi.")
    ilk = satirlar.head(30)
    kat = max(1, -(-len(ilk) // 10))
    sekil = Figure(figsize=(9, 1.2 * kat), layout="constrained")
    for i, (no, pikseller) in enumerate(ilk.iterrows(), 1):
        eksen = sekil.add_subplot(kat, 10, i, xticks=[], yticks=[], title=str(no))
        eksen.imshow(pikseller.to_numpy(float).reshape(8, 8), cmap="gray_r")
    return bitir(sekil, f"{len(ilk)} el yazısı rakam; satırlar: {', '.join(map(str, ilk.index))}.")
