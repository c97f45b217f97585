"""Çalıştırılmış bir defterin hücrelerini sayfada okunacak HTML'e çevirmek."""

import re
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import InvalidNotebook
from nbformat import NotebookNode

from ...destek.gorunum import GORUNUM
from ...destek.ileti import Hata
from ..cozumler import SORU, kat_turu
from ..defterler import ALISTIRMA, etiketler

# Defterlerin yazım kuralları; sayfa soruları, cevapları ve yardımları bunlardan tanır.
YALNIZ_DEFTER = "yalniz-defter"
ALTYAPI = "altyapi"
KAYDIR = "kaydir("
NUMARALI = re.compile(r"\d+\. ")
SINIFLAR: dict[str | None, str] = {"cevap": "cevap", "ipucu": "yardim", "cozum": "yardim"}


def _ciktilari_sec(hucre: NotebookNode) -> None:
    """İlerleme çubukları ve denetimlerin "Cevap bekleniyor" sonucu sayfaya girmez."""
    hucre.outputs = [c for c in hucre.outputs if "data" not in c or set(c.data) - {GORUNUM}]
    if ALISTIRMA in etiketler(hucre):
        hucre.metadata.denetimli = True
        hucre.outputs = [c for c in hucre.outputs if c.output_type != "execute_result"]


def _katla(belge: BeautifulSoup) -> None:
    """Bir sorunun cevabı ilk kodla başlar; sonraki başlığa, soruya ya da alıştırmaya dek katlanır.

    İpuçları, çözümler ve doldurulacak hücreler cevabın dışında kalır.
    """
    soruldu = False
    kat: Tag | None = None
    for oge in belge.find_all(recursive=False):
        siniflar = oge.get_attribute_list("class")
        kalinlar = [k.get_text() for k in oge.select("strong")] if oge.name == "p" else []
        soru = any(map(SORU.search, kalinlar))
        if soru or any(map(NUMARALI.match, kalinlar)) or re.fullmatch(r"h\d", oge.name):
            soruldu = soru
            kat = None
        elif "yardim" in siniflar or "alistirma" in siniflar:
            kat = None
        elif soruldu and not kat and ("kod" in siniflar or "cevap" in siniflar):
            kat = belge.new_tag("details", attrs={"class": "tahmin"})
            kat.append(belge.new_tag("summary", string="Tahmin ettim, göster"))
            oge.insert_before(kat)
        if kat:
            kat.append(oge)
            if "cevap" in siniflar:  # defterdeki kendi katı burada gereksizdir
                oge.select("summary")[0].decompose()
                oge.unwrap()


def _tablolari_uyarla(belge: BeautifulSoup) -> None:
    """Telefonda düz bir tablonun her satırı sütun adlarını kendisi taşır; ötekiler yana kayar."""
    for tablo in belge.select("table"):
        basliklar = [hucre.get_text() for hucre in tablo.select("thead th")]
        satirlar = [satir.select("th, td") for satir in tablo.select("tbody tr")]
        tablo.wrap(belge.new_tag("div", attrs={"class": "tablo"}))
        if all(len(satir) == len(basliklar) for satir in satirlar):
            tablo["class"] = "duz"
            for satir in satirlar:
                for hucre, baslik in zip(satir, basliklar, strict=True):
                    hucre["data-sutun"] = baslik


def sayfaya_cevir(ad: str, defter: NotebookNode) -> BeautifulSoup:
    defter.cells = [h for h in defter.cells if YALNIZ_DEFTER not in etiketler(h)]
    for hucre in defter.cells:
        if hucre.cell_type == "code":
            _ciktilari_sec(hucre)
            cizim = KAYDIR in hucre.source and ALISTIRMA not in etiketler(hucre)
            hucre.metadata.katli = cizim or ALTYAPI in etiketler(hucre)
    sablon = str(Path(__file__).resolve().with_name("hucre.html.j2"))
    try:
        html, _ = HTMLExporter(template_file=sablon).from_notebook_node(defter)
    except InvalidNotebook as hata:
        raise Hata(f"{ad}: yapıştırılmış bir resim kayıp ({hata}). Yeniden yapıştırın.") from None
    belge = BeautifulSoup(html, "html.parser")
    for oge in belge.select(f".{YALNIZ_DEFTER}, a.anchor-link"):
        oge.extract()
    for oge in belge.select(".yazi :is(p, li)"):
        if not oge.get_text(strip=True) and not oge.find():  # bütün yazısı defter içindi
            oge.extract()
    for kat in belge.select(".yazi details"):
        if kat.summary and (sinif := SINIFLAR.get(kat_turu(kat.summary.text))):
            kat["class"] = sinif
    for yazi in belge.select("div.yazi"):
        yazi.unwrap()
    _tablolari_uyarla(belge)
    _katla(belge)
    return belge
