"""Şekil çizen herhangi bir işlevi kaydırıcılı bir panele çevirir."""

import inspect
import sys
from collections.abc import Callable, Iterable
from itertools import islice, product
from math import prod
from numbers import Real
from typing import Any

from matplotlib.figure import Figure

from ..destek.bicim import sayi
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata, uyar
from .duzenek import Panel, durdurulabilir, kaydirici
from .kare import Kare, kare_yap

EN_COK_KARE = 200
ORNEK = "gorsel.kaydir(ciz, esik=[0.1, 0.2, 0.5])"


def _yaz(durak: Any) -> str:
    return sayi(durak) if isinstance(durak, Real) and not isinstance(durak, bool) else str(durak)


def _acik_sekiller() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return set(pyplot.get_fignums() if pyplot else ())


def _ciz(islev: Callable[..., Any], ayar: dict[str, Any]) -> Kare:
    """İşlevin açtığı şekiller kapatılır; yoksa defter hepsini panelin altına dizerdi."""
    durak = ", ".join(f"{ad} = {_yaz(deger)}" for ad, deger in ayar.items())
    oncekiler = _acik_sekiller()
    try:
        match islev(**ayar):
            case (Figure() as sekil, str() as cumle):
                return kare_yap(sekil, cumle, durak)
    except Exception as hata:
        raise Hata(
            f"İşleviniz {durak} iken hata verdi ({type(hata).__name__}: {hata}). Hatanın yerini "
            "görmek için işlevi bu değerle kendiniz çağırın."
        ) from hata
    finally:
        for numara in _acik_sekiller() - oncekiler:
            sys.modules["matplotlib.pyplot"].close(numara)
    raise Hata(
        f"İşleviniz {durak} iken bir şekille bir cümle döndürmedi. Son satırı şöyle olmalı: "
        'return sekil, "Resimde ne görünüyor?"'
    )


class IslevPaneli(Panel):
    def __init__(self, islev: Callable[..., Any], duraklar: dict[str, list[Any]]) -> None:
        parametreler = inspect.signature(islev).parameters.values()
        varsayilan = {p.name: _yaz(p.default) for p in parametreler if p.default is not p.empty}
        ayarlar = {}
        for ad, degerler in duraklar.items():
            # Kaydırıcı için None, "seçim yok" demektir; işleve yine None gider.
            yazilar = {_yaz(deger): "None" if deger is None else deger for deger in degerler}
            if len(yazilar) < len(degerler):
                raise Hata(f"{ad} için verdiğiniz iki durak aynı yazılıyor; birini çıkarın.")
            if ad in varsayilan and varsayilan[ad] not in yazilar:
                uyar(f"{ad} = {varsayilan[ad]} duraklar arasında yok; panel ilk durakta açılıyor.")
            ilk = yazilar.get(varsayilan.get(ad, ""), yazilar[_yaz(degerler[0])])
            ayarlar[ad] = kaydirici(ad.replace("_", " "), yazilar.values(), ilk, _yaz)
        self._kareler = {}
        for yerler in ilerleme(list(product(*(range(len(d)) for d in duraklar.values()))), "Resim"):
            ayar = {ad: duraklar[ad][yer] for ad, yer in zip(duraklar, yerler, strict=True)}
            self._kareler[yerler] = _ciz(islev, ayar)
        super().__init__(ayarlar)

    def ciz(self) -> Kare:
        return self._kareler[tuple(ayar.index for ayar in self.ayarlar.values())]


@durdurulabilir()
def kaydir(islev: Callable[..., Any], /, **duraklar: Iterable[Any]) -> IslevPaneli:
    """Her ada bir kaydırıcı açar. `islev`, bir matplotlib şekli ve onu anlatan cümleyi döndürür.

    Bütün resimler şimdi çizilir; sonraki hücreler paneli değiştiremez.
    """
    if not (callable(islev) and duraklar):
        raise Hata(f"İşlevi parantezsiz yazın ve duraklarını adıyla verin: {ORNEK}")
    listeler = {}
    for ad, degerler in duraklar.items():
        sayilabilir = isinstance(degerler, Iterable) and not isinstance(degerler, str)
        listeler[ad] = list(islice(degerler, EN_COK_KARE + 1)) if sayilabilir else []
        if not listeler[ad]:
            raise Hata(f"{ad} için durakları bir liste olarak verin: {ORNEK}")
    if prod(map(len, listeler.values())) > EN_COK_KARE:
        raise Hata(
            f"En çok {EN_COK_KARE} resim çizilebilir; durakların her birleşimi bir resimdir. "
            "Daha az durak verin: bir kaydırıcıya on kadarı yeter."
        )
    return IslevPaneli(islev, listeler)
