"""Bir çalışma kitabında, yalnız hücrenin biçiminde duran sıfırlar: 5003, 0005003 diye görünür.

python-calamine biçimleri vermez; openpyxl verir, ama on kat yavaştır.
"""

import re
from contextlib import suppress
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import ZipFile

from ..destek.denetim import sayi_mi

SUSLER = re.compile(r"\[.*?\]|_.|\\?[ ()-]")  # 0### ### ## ## de sıfırlı bir biçimdir
SIFIRLI = re.compile(r'(?:["\\](0+)"?)?#*(0[0#]*)?(;|$)')  # "0"# her sayının önüne 0 yazar


def _kaliplar(arsiv: ZipFile) -> dict[bytes, str]:
    """Sıfırlı hücre stillerinin numaraları ve `str.format` için karşılıkları."""
    stiller = fromstring(arsiv.read("xl/styles.xml"))
    kalip = {}
    for bicim in stiller.iterfind("{*}numFmts/*"):
        sifirli = SIFIRLI.match(SUSLER.sub("", bicim.get("formatCode", "")).replace('""', ""))
        onek, basamaklar, _ = sifirli.groups("") if sifirli else ("", "", "")
        if onek or len(basamaklar) > 1:
            kalip[bicim.get("numFmtId")] = f"{onek}{{:0{len(basamaklar)}}}"
    bicimler = (stil.get("numFmtId") for stil in stiller.iterfind("{*}cellXfs/*"))
    return {b"%d" % no: kalip[bicim] for no, bicim in enumerate(bicimler) if bicim in kalip}


def _sayfanin_xmli(arsiv: ZipFile, ad: str) -> bytes:
    sayfalar = fromstring(arsiv.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    (bag,) = (d for s in sayfalar if s.get("name") == ad for a, d in s.items() if "}id" in a)
    baglar = fromstring(arsiv.read("xl/_rels/workbook.xml.rels"))
    (yol,) = (b.attrib["Target"] for b in baglar if b.get("Id") == bag)
    return arsiv.read("xl/" + yol.removeprefix("/xl/"))


def sifirli_hucreler(veri: bytes, sayfa: str) -> dict[int, dict[int, str]]:
    """{sütunun yeri: {satırın numarası: kalıp}}. Stilleri okunamayan kitapta boştur."""
    sutunlar: dict[bytes, dict[int, str]] = {}
    with ZipFile(BytesIO(veri)) as arsiv, suppress(KeyError, ValueError, ParseError):
        if kaliplar := _kaliplar(arsiv):
            hucre = rb'c r="([A-Z]+)(\d+)"[^>]*? s="(%b)"' % b"|".join(kaliplar)
            for harfler, no, stil in re.findall(hucre, _sayfanin_xmli(arsiv, sayfa)):
                sutunlar.setdefault(harfler, {})[int(no)] = kaliplar[stil]
    return {sutun_no(harfler) - 1: satirlar for harfler, satirlar in sutunlar.items()}


def sutun_no(harfler: bytes) -> int:
    """A için 1, AA için 27."""
    return sum((harf - ord("A") + 1) * 26**i for i, harf in enumerate(harfler[::-1]))


def gorunen(hucre: Any, kalip: str) -> Any:
    """Tam sayı, sıfırlarıyla birlikte yazı olur; başka bir değer olduğu gibi kalır."""
    tam = sayi_mi(hucre) and hucre % 1 == 0
    return kalip.format(int(hucre)) if tam else hucre
