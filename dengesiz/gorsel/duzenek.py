"""Bütün panellerin ortak düzeneği: bir ayar değişir, resim yeniden çizilir."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from pathlib import Path
from threading import Lock, RLock, Thread, Timer
from typing import Any

import ipywidgets as w
from IPython.display import DisplayHandle, display

from ..destek.bicim import sayi
from ..destek.gorunum import gorunum
from ..destek.ilerleme import bekleme, ilerleme
from .sahne import Sahne, hata_sahnesi

KAYIT_GECIKMESI = 0.4  # saniye; kaydedilecek resim, kaydırıcı bu kadar durunca çizilir
KOPUK = (
    "Çekirdek yeniden başladı ya da kapandı; bu panel artık çalışmıyor. "
    "Run → Run All Cells ile defteri yeniden çalıştırın (JupyterLab de kapandıysa önce onu açın)."
)


def kaynak(ad: str) -> str:
    return Path(__file__).with_name(ad).read_text(encoding="utf-8")


def donanim() -> w.HTML:
    """Panellerin biçemi ve betiği. w.HTML <script> çalıştırmaz; betiği boş bir resim başlatır."""
    return w.HTML(
        f"<style>{kaynak('sahne.css')}{kaynak('panel.css')}</style>"
        f'<img hidden alt="" src="data:," onerror="{escape(kaynak("panel.js"))}">'
        f'<div class="dz-kopuk" role="alert">{KOPUK}</div>'
    )


def kaydirici(ad: str, degerler: Iterable[Any], ilk: Any, yaz: Callable[[Any], str] = sayi) -> Any:
    """Değerini Türkçe yazan (2,5) ve adımları eşit olmak zorunda olmayan bir kaydırıcı."""
    secenekler = [(yaz(deger), deger) for deger in degerler]  # ilk konumda label boş kalırdı
    return w.SelectionSlider(options=secenekler, value=ilk, label=yaz(ilk), description=ad)


class Panel:
    """Ayarları bir resme bağlar. Alt sınıf `ciz`'i, gerekirse `bekleyenler`'i yazar."""

    def __init__(self, ayarlar: dict[str, w.ValueWidget]) -> None:
        self.ayarlar = ayarlar
        self._kilit = RLock()
        self._kayit_kilidi = Lock()
        self._susturuldu = self._tamamlaniyor = False
        self._kayit_yerleri: list[DisplayHandle] = []
        self._kayit_sayaci: Timer | None = None
        with bekleme("Panel hazırlanıyor"):
            self.sahne = self.ciz()
        self._resim = w.HTML(self.sahne.html())
        self._ortu = w.Box()
        satirlar = self.satirlar()
        satirlar[0].append(w.Button(description="Tam ekran").add_class("dz-tam-ekran"))  # panel.js
        self._kutu = w.VBox([donanim(), *map(w.HBox, satirlar), self._resim]).add_class("dz-panel")
        for ad, ayar in ayarlar.items():
            ayar.observe(partial(self._oynatildi, ad), "value")

    def ciz(self) -> Sahne:
        raise NotImplementedError

    def satirlar(self) -> list[list[w.Widget]]:
        return [list(self.ayarlar.values())]

    def bekleyenler(self) -> list[Callable[[], Any]]:
        """Resmin tamamlanması için gereken, ama noktaların beklemediği hesaplar."""
        return []

    def ata(self, degerler: dict[str, Any]) -> None:
        """Ayarları, resmi yeniden çizmeden değiştirir."""
        with self._kilit:
            self._susturuldu = True
            for ad, deger in degerler.items():
                self.ayarlar[ad].value = deger
            self._susturuldu = False

    def _oynatildi(self, ad: str, _: Any) -> None:
        if not self._susturuldu:
            self.degisti(ad)

    def degisti(self, ad: str) -> None:
        with self._kilit:
            self._goster(self.ciz)  # hesaplanamayan ayarın sahnesi parçasızdır; izi de aranmaz
            if self.sahne.parcalar and not self._tamamlaniyor and self.bekleyenler():
                self._tamamlaniyor = True
                Thread(target=self._tamamla, daemon=True).start()

    def _goster(self, ciz: Callable[[], Sahne]) -> None:
        # Ayarlar kilidin içinde okunur; böylece son gönderilen resim hep son değerin resmidir.
        with self._kilit:
            try:
                self.sahne = ciz()
            except Exception as hata:  # burada yakalanmayan hata öğrenciye hiç görünmez
                self.sahne = hata_sahnesi(hata)
            self._resim.value = self.sahne.html()
            if self._kayit_sayaci:
                self._kayit_sayaci.cancel()
            if self._kayit_yerleri:
                self._kayit_sayaci = Timer(KAYIT_GECIKMESI, self._kaydi_yenile)
                self._kayit_sayaci.start()

    def _tamamla(self) -> None:
        """Arka planda çalışır. Her adımda yeniden sorar ki eskimiş bir ayarla oyalanmasın."""
        try:
            while hesap := self._siradaki():
                hesap()
        except Exception as hata:
            self._tamamlaniyor = False
            self._goster(partial(hata_sahnesi, hata))

    def _siradaki(self) -> Callable[[], Any] | None:
        with self._kilit:
            if bekleyenler := self.bekleyenler():
                return bekleyenler[0]
            self._tamamlaniyor = False
            self._goster(self.ciz)
            return None

    def _kayit(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Çekirdek çalışırken boş bir kutunun arkasında kalan, defter kaydedilince görünen PNG."""
        veri, ek = self.sahne.resim().cikti()
        return gorunum(self._ortu) | veri, ek

    def _kaydi_yenile(self) -> None:
        with self._kayit_kilidi:
            veri, ek = self._kayit()
            for yer in self._kayit_yerleri:
                yer.update(veri, metadata=ek, raw=True)

    def _ipython_display_(self) -> None:
        display(gorunum(self._kutu), raw=True)
        for hesap in ilerleme(self.bekleyenler(), "Grafik"):
            hesap()
        self._goster(self.ciz)
        veri, ek = self._kayit()
        self._kayit_yerleri.append(display(veri, metadata=ek, raw=True, display_id=True))

    def __repr__(self) -> str:
        return self.sahne.aciklama
