"""Tarayıcıdan seçilen dosyayı defterin yanına kaydeden düğme."""

import json
import os
from html import escape
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any

import ipywidgets as w
from IPython.display import display

from ..destek.gorunum import gorunum
from ..destek.yazici import bos_ada_yaz
from .duzenek import donanim

OLAGAN_SINIR = 10  # MB; ayarı değiştirilmemiş bir Jupyter sunucusu daha büyük bir iletiyi almaz


def _dosyalar(deger: Any) -> dict[str, bytes]:
    """Seçilen dosyalar: ipywidgets 7 bir sözlük, 8 bir demet verir."""
    if isinstance(deger, dict):
        return {ad: dosya["content"] for ad, dosya in deger.items()}
    return {dosya["name"]: bytes(dosya["content"]) for dosya in deger}


def yukleyici() -> None:
    """Bir yükleme düğmesi gösterir; yüklenen dosyanın hangi adla kaydedildiğini söyler."""
    sinir = int(os.environ.get("DENGESIZ_YUKLEME_MB", OLAGAN_SINIR))
    klasor = Path.cwd()
    care = f"En çok {sinir} MB yüklenebilir. Daha büyüğünü Jupyter'in dosya listesine sürükleyin."
    dugme = w.FileUpload(accept=".csv,.tsv,.txt,.xlsx,.data,.dat", description="Dosya seç")
    durum = w.HTML()
    sayac = count()

    def soyle(html: str) -> None:
        # Sınırı panel.js uygular ve bu yazıyı değiştirir; sayaç, aynı iletiyi de yeniletir.
        veriler = f'data-sinir="{sinir * 10**6}" data-care="{care}" data-no="{next(sayac)}"'
        durum.value = f'<span class="mathjax_ignore" role="status" {veriler}>{html}</span>'

    def yuklendi(_: Any) -> None:
        for ad, icerik in _dosyalar(dugme.value).items():
            try:
                yol = bos_ada_yaz(klasor / PureWindowsPath(ad).name, icerik)
                tirnakli = json.dumps(yol.name, ensure_ascii=False)
                soyle(f"Kaydedildi. Hücreye yapıştırın: <code>{escape(tirnakli)}</code>")
            except OSError as hata:
                soyle(f"Kaydedilemedi ({escape(str(hata))}). Dosyanın yolunu elle yazın.")

    soyle(care)
    dugme.observe(yuklendi, "value")
    kutu = w.VBox([donanim(), dugme, durum]).add_class("dz-yukleme")
    yazi = {"text/plain": "Yükleme düğmesi, bu hücreyi çalıştırınca görünür."}
    display(gorunum(kutu) | yazi, raw=True)
