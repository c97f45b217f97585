"""Tarayıcıdan seçilen dosyayı defterin yanına kaydeden düğme."""

from html import escape
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any

import ipywidgets as w
from IPython.display import display

from ..ilerleme import gorunum


def kaydet(ad: str, icerik: bytes, klasor: Path) -> Path:
    """Dosyayı yazar. O adda başka bir dosya varsa üstüne yazmaz, ada bir sayı ekler."""
    yol = ilk = klasor / PureWindowsPath(ad).name
    sayilar = count(2)
    while yol.exists():
        if yol.is_file() and yol.read_bytes() == icerik:
            return yol
        yol = ilk.with_stem(f"{ilk.stem}_{next(sayilar)}")
    with yol.open("xb") as dosya:
        dosya.write(icerik)
    return yol


def yukleyici() -> None:
    """Bir yükleme düğmesi gösterir; yüklenen dosyanın hangi adla kaydedildiğini söyler."""
    dugme = w.FileUpload(accept=".csv,.tsv,.txt,.xlsx", description="Dosya seç")
    durum, klasor = (
        w.HTML("En çok 10 MB. Daha büyüğünü soldaki dosya listesine sürükleyin."),
        Path.cwd(),
    )

    def yuklendi(_: Any) -> None:
        for dosya in dugme.value:
            try:
                ad = kaydet(dosya["name"], bytes(dosya["content"]), klasor).name
                durum.value = f"Kaydedildi. Aşağıya yazın: <code>DOSYA = {escape(repr(ad))}</code>"
            except OSError as hata:
                durum.value = f"Kaydedilemedi ({escape(str(hata))}). Dosyanın yolunu elle yazın."

    dugme.observe(yuklendi, "value")
    yazi = {"text/plain": "Yükleme düğmesi, bu hücreyi çalıştırınca görünür."}
    display(gorunum(w.HBox([dugme, durum])) | yazi, raw=True)
