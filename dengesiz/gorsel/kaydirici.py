"""Bütün panellerin ortak düzeneği: bir ayar değişir, resim yeniden çizilir."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from threading import RLock
from typing import Any

import ipywidgets as w
from IPython.display import display

from ..bicim import sayi
from ..ilerleme import gorunum, ilerleme
from .sahne import hata_sahnesi
from .tuval import BOY, EN, Tuval

STIL = f"""<style>
.dz-panel {{ --jp-widgets-font-size: 16px; overflow: visible; }}
.dz-panel .widget-html {{ margin: 0; }}
.dz-panel .widget-html-content {{ line-height: 0; min-width: 0; }}
.dz-panel .widget-toggle-buttons > div {{ display: flex; }}
.dz-panel .jupyter-button {{ font-size: 16px; width: auto; }}
.dz-panel .jupyter-button.mod-active {{ background: #0d6aa8; color: white; }}
.dz-panel :focus-visible {{ outline: 3px solid #d97400 !important; }}
.dz-resim {{ display: block; width: 100%; aspect-ratio: {EN} / {BOY};
  max-width: max({EN}px, calc((100vh - 340px) * {EN} / {BOY}));
  color: var(--jp-content-font-color0, CanvasText); font-family: Arial, Helvetica, sans-serif; }}
</style>"""


def kaydirici(ad: str, degerler: Iterable[Any], ilk: Any, yaz: Callable[[Any], str] = sayi) -> Any:
    """Değerini Türkçe yazan (2,5) ve adımları eşit olmak zorunda olmayan bir kaydırıcı."""
    return w.SelectionSlider(
        options=[(yaz(deger), deger) for deger in degerler],
        value=ilk,
        description=ad,
        style={"description_width": "initial"},
        layout={"width": "auto", "flex": "1 1 0"},
    )


class Panel:
    """Ayarları bir resme bağlar. Alt sınıf `_ciz`'i, gerekirse `_bekleyenler`'i yazar."""

    def __init__(self, ayarlar: dict[str, Any], satirlar: list[list[Any]]) -> None:
        self.ayarlar = ayarlar
        self._kilit, self._isci = RLock(), ThreadPoolExecutor(1)
        self._tuval = self._ciz()
        self._resim = w.HTML(self._tuval.svg())
        kutular = [w.HBox(satir, layout={"max_width": "1400px"}) for satir in satirlar]
        self._kutu = w.VBox([w.HTML(STIL), *kutular, self._resim]).add_class("dz-panel")
        for ad, ayar in ayarlar.items():
            ayar.observe(lambda _, ad=ad: self._degisti(ad), "value")

    def _ciz(self) -> Tuval:
        raise NotImplementedError

    def _bekleyenler(self) -> list[Callable[[], Any]]:
        """Resmin tamamlanması için gereken, ama noktaların beklemediği hesaplar."""
        return []

    def _degisti(self, ad: str) -> None:
        if self._goster(self._ciz) and self._bekleyenler():
            self._isci.submit(self._tamamla)

    def _goster(self, ciz: Callable[[], Tuval]) -> bool:
        # Ayarlar kilidin içinde okunur; böylece son gönderilen resim hep son değerin resmidir.
        with self._kilit:
            try:
                self._tuval, basarili = ciz(), True
            except Exception as hata:  # burada yakalanmayan hata öğrenciye hiç görünmez
                self._tuval, basarili = hata_sahnesi(hata), False
            self._resim.value = self._tuval.svg()
            return basarili

    def _tamamla(self) -> None:
        """Arka planda çalışır. Her adımda yeniden sorar ki eskimiş bir ayarla oyalanmasın."""
        try:
            while bekleyenler := self._bekleyenler():
                bekleyenler[0]()
        except Exception as hata:
            sahne = hata_sahnesi(hata)
            self._goster(lambda: sahne)
        else:
            self._goster(self._ciz)

    def _ipython_display_(self) -> None:
        # Önce canlı panel gider. Ardından gelen PNG, çekirdek çalışırken boş bir kutunun
        # arkasında kalır; defter kaydedilince kutular silinir ve geriye yalnız o kalır.
        display(gorunum(self._kutu), raw=True)
        for hesap in ilerleme(self._bekleyenler(), "Grafik"):
            hesap()
        self._goster(self._ciz)
        veri, ek = self._tuval.resim()._repr_mimebundle_()
        display(gorunum(w.Box()) | veri, metadata=ek, raw=True)

    def __repr__(self) -> str:
        return self._tuval.aciklama
