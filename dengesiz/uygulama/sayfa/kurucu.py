"""Defterleri çalıştırır ve birbirine bağlanan bölümler olarak tek bir sayfada toplar."""

import sys
from html import escape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from ...destek.ilerleme import ilerleme
from ...gorsel.duzenek import kaynak
from ..defterler import Defter
from .calistirici import calistir
from .hucreler import sayfaya_cevir

BURASI = Path(__file__).resolve().parent


def _baglari_cevir(belge: BeautifulSoup, adlar: list[str]) -> None:
    """Sayfadaki bir deftere giden bağlantı o bölüme gider; başka deftere giden düz yazı olur."""
    for bag in belge.select("a[href]"):
        adres = urlsplit(str(bag["href"]))
        yol = Path(unquote(adres.path))
        if yol.suffix == ".ipynb" and not adres.netloc:
            if yol.name in adlar:
                bag["href"] = f"#{yol.stem}"
            else:
                bag.unwrap()


def _icindekiler(belge: BeautifulSoup, kimlik: str) -> str:
    """Bölümün içindekiler satırı. Başlığı olmayan defter, dosyasının adıyla anılır."""
    baslik = belge.h1.extract() if belge.h1 else belge.new_tag("h1", string=kimlik)
    baslik["id"] = kimlik
    belge.insert(0, baslik)
    baglar = []
    for i, alt in enumerate(belge.select("h1, h2")[1:], 1):
        capa = f"{kimlik}-{i}"  # her defterde bir "Özet" vardır
        for bag in belge.find_all("a", href=f"#{alt.get('id')}"):
            bag["href"] = f"#{capa}"
        alt["id"] = capa
        baglar.append(f'<a href="#{escape(capa)}">{escape(alt.get_text())}</a>')
    ilk = f'<a href="#{escape(kimlik)}">{escape(baslik.get_text())}</a>'
    return f"<li><b>{ilk}</b><br>{' · '.join(baglar)}</li>"


def sayfayi_kur(defterler: dict[str, Defter]) -> str:
    icindekiler: list[str] = []
    bolumler: list[str] = []
    for ad in ilerleme(defterler, "Sayfa"):
        if not sys.stderr.isatty():  # çubuk yalnız bir uçbirimde görünür
            sira = f"{len(bolumler) + 1}/{len(defterler)}"
            print(f"Sayfa kuruluyor ({sira}): {ad}", file=sys.stderr, flush=True)
        belge = sayfaya_cevir(calistir(ad, defterler[ad]))
        _baglari_cevir(belge, list(defterler))
        icindekiler.append(_icindekiler(belge, Path(ad).stem))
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
