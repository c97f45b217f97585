"""Defterleri çalıştırır ve nbconvert ile tek bir sayfaya çevirir."""

import sys
from html import escape
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from nbconvert import HTMLExporter

from ...destek.ilerleme import ilerleme
from ...gorsel.duzenek import kaynak
from ..defterler import Defter
from .calistirici import calistir
from .hucreler import sayfa_hucreleri

BURASI = Path(__file__).resolve().parent


def _bolum(defter: Any, ad: str, adlar: list[str]) -> tuple[str, str]:
    """Bir defterin içindekiler satırı ve HTML'i."""
    sablon = str(BURASI / "hucre.html.j2")
    html, _ = HTMLExporter(template_file=sablon).from_notebook_node(defter)
    belge: Any = BeautifulSoup(html, "html.parser")
    for capa in belge.select("a.anchor-link"):
        capa.decompose()
    for bag in belge.select("a[href]"):
        if bag["href"] in adlar:
            bag["href"] = f"#{bag['href'].removesuffix('.ipynb')}"
    for tablo in belge.select("table"):  # telefonda her satır, sütun adlarını kendisi taşır
        basliklar = [hucre.get_text() for hucre in tablo.select("thead th")]
        for satir in tablo.select("tbody tr"):
            for hucre, baslik in zip(satir.select("th, td"), basliklar, strict=True):
                hucre["data-sutun"] = baslik
    kimlik, baglar = ad.removesuffix(".ipynb"), []
    for i, baslik in enumerate(belge.select("h1, h2")):
        baslik["id"] = f"{kimlik}-{i}" if i else kimlik
        baglar.append(f'<a href="#{baslik["id"]}">{escape(baslik.get_text())}</a>')
    return f"<li><b>{baglar[0]}</b><br>{' · '.join(baglar[1:])}</li>", f"<section>{belge}</section>"


def sayfayi_kur(defterler: dict[str, Defter]) -> str:
    icindekiler: list[str] = []
    bolumler: list[str] = []
    for ad in ilerleme(defterler, "Sayfa"):
        if not sys.stderr.isatty():  # çubuk yalnız bir uçbirimde görünür
            sira = f"{len(bolumler) + 1}/{len(defterler)}"
            print(f"Sayfa kuruluyor ({sira}): {ad}", file=sys.stderr, flush=True)
        defter = calistir(ad, defterler[ad])
        defter.cells = list(sayfa_hucreleri(defter.cells))
        satir, bolum = _bolum(defter, ad, list(defterler))
        icindekiler.append(satir)
        bolumler.append(bolum)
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
