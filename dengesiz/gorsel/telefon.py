"""Bir şeklin telefona sığan kopyası. Yalnız `telefonda` ile isteyen şekil yeniden dizilir."""

from collections.abc import Sequence
from copy import deepcopy
from math import lcm
from textwrap import fill
from weakref import WeakKeyDictionary

from matplotlib.axis import Axis
from matplotlib.figure import Figure

from ..destek.ileti import Hata

EN, EN_COK_BOY = 4.1, 6.5  # inç; kaydırıcı ile cümle de ekrana sığar
SATIR = 30  # harf
ISTEKLER: WeakKeyDictionary[Figure, tuple[Sequence[int], Sequence[float]]] = WeakKeyDictionary()


def telefonda(sekil: Figure, satirlar: Sequence[int] = (), boylar: Sequence[float] = ()) -> None:
    """ders.html bir telefonda açılınca şeklin grafikleri alt alta dizilsin.

    `satirlar`, her satıra kaç grafik geleceğidir; `boylar`, satırların birbirine göre boyudur.
    """
    try:
        grafik = len({eksen.get_subplotspec() for eksen in sekil.figure.axes})
        uygun = set(satirlar) <= set(range(1, grafik + 1)) and sum(satirlar) in (0, grafik)
        uygun &= len(boylar) in (0, len(satirlar) or grafik) and min(boylar, default=1) > 0
    except (AttributeError, TypeError):
        uygun = False
    if not uygun:
        raise Hata(
            "Şekli, her satırdaki grafik sayısını ve isterseniz her satırın boyunu verin. "
            "Üç grafikli bir şekil için: gorsel.telefonda(sekil, [1, 2], boylar=[3, 2])"
        )
    ISTEKLER[sekil.figure] = satirlar, boylar


def telefon_kopyasi(genis: Figure) -> Figure | None:
    """İstemeyen şekil de, renk çubuğu gibi ızgaraya uymayan bir parçası olan da bütün kalır."""
    from matplotlib import pyplot

    if genis not in ISTEKLER or genis.subfigs or not genis.axes:
        return None
    # Python 3.14, bir eksenin kategori listesini kopyalayamaz; iki şekil onu paylaşır.
    sekil = deepcopy(genis, {id(yon.units): yon.units for yon in genis.findobj(Axis)})
    pyplot.close(sekil)  # yoksa defter kopyayı da gösterir
    eksenler = {eksen: yer for eksen in sekil.axes if (yer := eksen.get_subplotspec())}
    yerler = list(dict.fromkeys(eksenler.values()))  # twinx'in iki ekseni aynı yerdedir
    satirlar, boylar = ISTEKLER[genis]
    satirlar = satirlar or [1] * len(yerler)
    dizilenler = [eksen for eksen in eksenler if eksen.get_label() != "<colorbar>"]
    if dizilenler != sekil.axes or sum(satirlar) != len(yerler):
        return None
    boy = 1.1 * len(satirlar) * sekil.get_figheight() / yerler[0].get_gridspec().nrows
    sekil.set_size_inches(EN, min(boy, max(EN_COK_BOY, sekil.get_figheight())))
    sekil.set_layout_engine("constrained")
    sutun = lcm(*satirlar)
    izgara = sekil.add_gridspec(len(satirlar), sutun, height_ratios=boylar or None)
    yeni_yerler = [
        izgara[satir, sol : sol + sutun // adet]
        for satir, adet in enumerate(satirlar)
        for sol in range(0, sutun, sutun // adet)
    ]
    yazilar = [*sekil.texts, *(yazi for kutu in sekil.legends for yazi in kutu.get_texts())]
    for eksen, yer in eksenler.items():
        eksen.set_subplotspec(yeni_yerler[yerler.index(yer)])
        eksen.tick_params(labelleft=eksen.yaxis.get_label_position() == "left")
        yazilar += [eksen.title, eksen.xaxis.label, *eksen.texts]
    for yazi in yazilar:
        if "$" not in yazi.get_text():  # bir formül bölünemez
            yazi.set_text("\n".join(fill(s, SATIR) for s in yazi.get_text().splitlines()))
    return sekil
