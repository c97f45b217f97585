"""Defterleri çalıştırır ve birbirine bağlanan bölümler olarak tek bir sayfada toplar."""

import sys
from html import escape
from pathlib import Path

from bs4 import BeautifulSoup

from ...destek.ilerleme import ilerleme
from ...gorsel.duzenek import kaynak
from ..defterler import Defter
from .baglar import baglari_cevir, capalari_ayir, eksikleri_bildir
from .calistirici import calistir
from .hucreler import sayfaya_cevir

BURASI = Path(__file__).resolve().parent


def _icindekiler(belge: BeautifulSoup, kimlik: str) -> str:
    """Bölümün içindekiler satırı. Başlığı olmayan defter, dosyasının adıyla anılır."""
    baslik = belge.h1.extract() if belge.h1 else belge.new_tag("h1", string=kimlik)
    belge.insert(0, baslik)
    capalari_ayir(belge, kimlik)
    ilk, *baglar = (
        f'<a href="#{escape(str(baslik["id"]))}">{escape(baslik.get_text())}</a>'
        for baslik in belge.select("h1, h2")
    )
    return f"<li><b>{ilk}</b><br>{' · '.join(baglar)}</li>"


def sayfayi_kur(defterler: dict[str, Defter], klasor: Path) -> str:
    """`klasor`, defterlerin okuduğu dosyaların yeridir."""
    icindekiler: list[str] = []
    bolumler: list[str] = []
    for ad in ilerleme(defterler, "Sayfa"):
        if not sys.stderr.isatty():  # çubuk yalnız bir uçbirimde görünür
            sira = f"{len(bolumler) + 1}/{len(defterler)}"
            print(f"Sayfa kuruluyor ({sira}): {ad}", file=sys.stderr, flush=True)
        belge = sayfaya_cevir(ad, calistir(ad, defterler[ad], klasor))
        icindekiler.append(_icindekiler(belge, Path(ad).stem))
        baglari_cevir(belge, ad, list(defterler))
        eksikleri_bildir(belge, ad)
        bolumler.append(f"<section>{belge}</section>")
    iskelet, bicem, betik = (
        (BURASI / ad).read_text(encoding="utf-8")
        for ad in ("iskelet.html", "sayfa.css", "oynatici.js")
    )
    return iskelet.format(
        bicem=kaynak("sahne.css") + bicem,
        betik=betik,
        icindekiler="".join(icindekiler),
        bolumler="".join(bolumler),
    )
