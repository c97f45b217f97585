"""Bir şeklin telefona sığan kopyası. Yalnız `telefonda` ile isteyen şekil yeniden dizilir."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from matplotlib.figure import Figure

ISTEKLER: WeakKeyDictionary[Figure, tuple[Sequence[int], Sequence[float]]] = WeakKeyDictionary()


def telefonda(sekil: Figure, satirlar: Sequence[int] = (), boylar: Sequence[float] = ()) -> None:
    """ders.html bir telefonda açılınca şeklin grafikleri alt alta dizilsin.

    `satirlar`, her satıra kaç grafik geleceğidir; `boylar`, satırların birbirine göre boyudur.
    """
    ISTEKLER[sekil] = satirlar, boylar
