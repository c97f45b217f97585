"""Bir bölümün dışarıya dayandığı yerler: bağlantılar, resimler ve formüller."""

import re
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup

from ..komut import uyar

DIS_ADRES = re.compile(r"[a-zA-Z]{2,}:|//")
FORMUL = re.compile(r"\$\$?[^$]+\$\$?|\\begin\{\w+\*?\}")


def capalari_ayir(belge: BeautifulSoup, kimlik: str) -> None:
    """Her defterde bir "Özet" vardır; sayfada her başlığın adresi ayrı olmalıdır."""
    yeniler: dict[str, str] = {}
    for i, baslik in enumerate(belge.select("h1, h2, h3, h4, h5, h6")):
        capa = f"{kimlik}-{i}" if i else kimlik
        yeniler.setdefault(f"#{unquote(str(baslik.get('id')))}", f"#{capa}")
        baslik["id"] = capa
    for bag in belge.select("a[href^='#']"):
        bag["href"] = yeniler.get(unquote(str(bag["href"])), bag["href"])


def baglari_cevir(belge: BeautifulSoup, ad: str, adlar: list[str]) -> None:
    """Sayfadaki bir deftere giden bağlantı o bölüme gider; başka defterin Python istediği yazar."""
    for bag in belge.select("a[href]"):
        adres = unquote(str(bag["href"]))
        yol, _, capa = adres.partition("#")
        if DIS_ADRES.match(adres):
            continue
        if Path(yol).name in adlar:
            bag["href"] = f"#{Path(yol).stem}"
        elif yol.endswith(".ipynb"):
            bag.append(" (Python ister)")
            bag.unwrap()
        elif yol:
            uyar(f'{ad}: "{adres}" bağlantısı için o dosyayı ders.html\'nin yanına koymalısınız.')
        elif not (belge.find(id=capa) or belge.find("a", attrs={"name": capa})):
            uyar(f'{ad}: "{adres}" bağlantısının gittiği başlık sayfada yok; adresi düzeltin.')


def eksikleri_bildir(belge: BeautifulSoup, ad: str) -> None:
    for resim in belge.select("img[src]:not([src^='data:'])"):
        uyar(
            f'{ad}: "{unquote(str(resim["src"]))}" resmi sayfanın içinde değil. Resmi kopyalayıp '
            "yazı hücresine yapıştırırsanız sayfaya da öğrencinin defterine de girer."
        )
    for yazi in belge.find_all(string=FORMUL):
        if not yazi.find_parent(["code", "pre", "script", "style"]):
            for formul in FORMUL.findall(yazi):
                uyar(f"{ad}: {formul} sayfada formül olarak dizilmez. Düz yazıyla yazın.")
