"""Şekil çizen herhangi bir işlevi kaydırıcılı bir panele çevirir."""

import inspect
from collections.abc import Callable, Iterable
from itertools import islice, product
from math import prod
from numbers import Real
from textwrap import shorten
from typing import Any

from IPython.utils.capture import capture_output
from matplotlib.figure import Figure

from ..destek.bicim import sayi
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata, uyar
from .duzenek import Panel, kaydirici
from .kare import Kare, kare_yap

EN_COK_KARE = 200
EN_UZUN_YAZI = 40  # harf; daha uzun yazılan bir dizi ya da tablo, sırasıyla anılır
ORNEK = "gorsel.kaydir(ciz, esik=[0.1, 0.2, 0.5])"


def _yaz(durak: Any) -> str:
    return sayi(durak) if isinstance(durak, Real) and not isinstance(durak, bool) else str(durak)


def _cagir(islev: Callable[..., Any], ayar: dict[str, Any]) -> Any:
    """İşlev hiçbir şey gösteremez; açtığı şekiller de kapatılır ki panelin altına dizilmesinler."""
    from matplotlib import pyplot

    oncekiler = set(pyplot.get_fignums())
    temiz = pyplot.figure() if oncekiler else None  # plt.plot, açık kalan bir şekle çizmesin
    goster = pyplot.show
    try:
        pyplot.show = lambda *_, **__: None
        with capture_output(stdout=False, stderr=False):
            sonuc = islev(**ayar)
        dagildi = temiz and temiz.axes and isinstance(sonuc, tuple) and temiz not in sonuc
        return None if dagildi else sonuc  # bir şekle çizip başkasını döndürmüş
    finally:
        pyplot.show = goster
        for numara in set(pyplot.get_fignums()) - oncekiler:
            pyplot.close(numara)


def _ciz(islev: Callable[..., Any], ayar: dict[str, Any]) -> tuple[Figure, Kare]:
    durak = ", ".join(f"{ad} = {shorten(_yaz(deger), 100)}" for ad, deger in ayar.items())
    try:
        match _cagir(islev, ayar):
            case (Figure() as sekil, str() as cumle) if _oge_sayisi(sekil) > 1:  # 1: zemin
                return sekil, kare_yap(sekil, cumle, durak)
    except Exception as hata:
        raise Hata(
            f"İşleviniz {durak} iken hata verdi ({type(hata).__name__}: {hata}). Hatanın "
            "yerini görmek için işlevi bu değerle kendiniz çağırın."
        ) from hata
    raise Hata(
        f"İşleviniz {durak} iken çizilmiş bir şekille bir cümle döndürmedi. İşleve "
        'sekil, eksen = plt.subplots() ile başlayın; return sekil, "Ne görünüyor?" ile bitirin.'
    )


def _oge_sayisi(sekil: Figure) -> int:
    return sum(len(parca.get_children()) for parca in (sekil, *sekil.axes))


def _kareler(islev: Callable[..., Any], ayarlar: list[dict[str, Any]]) -> list[Kare]:
    """Hep aynı şekle çizen işlev ilk durakta bir kez daha denenir: eski çizgiler kalmamalıdır."""
    from matplotlib import pyplot

    kareler: list[Kare] = []
    for ayar in ilerleme(ayarlar, "Resim"):
        sekil, kare = _ciz(islev, ayar)
        if not kareler:
            ilk_sekil, ilk_sayi = sekil, _oge_sayisi(sekil)
        kareler.append(kare)
    birikiyor = len(kareler) > 1 and sekil is ilk_sekil
    birikiyor = birikiyor and _oge_sayisi(_ciz(islev, ayarlar[0])[0]) > ilk_sayi
    pyplot.close(sekil)
    if birikiyor:
        raise Hata(
            "İşleviniz hep aynı şekle çiziyor; önceki resimlerin çizgileri de kalıyor. "
            "sekil, eksen = plt.subplots() satırını işlevin içine alın."
        )
    return kareler


def _kaydirici(ad: str, duraklar: list[Any], varsayilan: str | None) -> Any:
    """Kaydırıcı, değerleri == ile ayırır. Böyle ayrılamayan durakların yerini yazıları tutar."""
    yazilar = [_yaz(durak) for durak in duraklar]
    if varsayilan not in (None, *yazilar):
        uyar(f"{ad} = {varsayilan} duraklar arasında yok; panel ilk durakta açılıyor.")
    ilk = yazilar.index(varsayilan) if varsayilan in yazilar else 0
    nesneler = [_yaz(durak) for durak in duraklar if not isinstance(durak, str)]
    if any(len(yazi) > EN_UZUN_YAZI or "..." in yazi for yazi in nesneler):
        yazilar = [f"{sira}. değer" for sira in range(1, len(duraklar) + 1)]
    if len(set(yazilar)) < len(yazilar):
        raise Hata(f"{ad} için verdiğiniz iki durak aynı yazılıyor; birini çıkarın.")
    ayrilanlar = {durak for durak in duraklar if isinstance(durak, Real | str) and durak == durak}
    degerler = duraklar if len(ayrilanlar) == len(duraklar) else yazilar
    return kaydirici(ad.replace("_", " "), degerler, degerler[ilk], _yaz)


class IslevPaneli(Panel):
    def __init__(self, islev: Callable[..., Any], duraklar: dict[str, list[Any]]) -> None:
        parametreler = inspect.signature(islev).parameters.values()
        varsayilan = {p.name: _yaz(p.default) for p in parametreler if p.default is not p.empty}
        ayarlar = {ad: _kaydirici(ad, duraklar[ad], varsayilan.get(ad)) for ad in duraklar}
        yerler = product(*(range(len(degerler)) for degerler in duraklar.values()))
        birlesimler = [dict(zip(duraklar, d, strict=True)) for d in product(*duraklar.values())]
        self._kareler = dict(zip(yerler, _kareler(islev, birlesimler), strict=True))
        super().__init__(ayarlar)

    def ciz(self) -> Kare:
        return self._kareler[tuple(ayar.index for ayar in self.ayarlar.values())]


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
