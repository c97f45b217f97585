"""Bir çalışma kitabında, yalnız hücrenin biçiminde duran sıfırlar: 5003, 0005003 diye görünür.

python-calamine biçimleri vermez; openpyxl verir, ama on kat yavaştır.
"""

import re
from contextlib import suppress
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import ZipFile

SIFIRLI = re.compile(r"0[0#]+(?=;|$)")
SUSLER = re.compile(r'\[.*?\]|_.|[\\" ()-]')  # 0### ### ## ## de sıfırlı bir biçimdir


def _basamaklar(arsiv: ZipFile) -> dict[bytes, int]:
    """Sıfırlı hücre stillerinin numaraları ve kaçar basamak gösterdikleri."""
    stiller = fromstring(arsiv.read("xl/styles.xml"))
    basamak = {
        bicim.get("numFmtId"): len(sifirli[0])
        for bicim in stiller.iterfind("{*}numFmts/*")
        if (sifirli := SIFIRLI.match(SUSLER.sub("", bicim.get("formatCode", ""))))
    }
    bicimler = (stil.get("numFmtId") for stil in stiller.iterfind("{*}cellXfs/*"))
    return {b"%d" % no: basamak[bicim] for no, bicim in enumerate(bicimler) if bicim in basamak}


def _sayfanin_xmli(arsiv: ZipFile, ad: str) -> bytes:
    sayfalar = fromstring(arsiv.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    (bag,) = (d for s in sayfalar if s.get("name") == ad for a, d in s.items() if "}id" in a)
    baglar = fromstring(arsiv.read("xl/_rels/workbook.xml.rels"))
    (yol,) = (b.attrib["Target"] for b in baglar if b.get("Id") == bag)
    return arsiv.read("xl/" + yol.removeprefix("/xl/"))


def sifirli_hucreler(veri: bytes, sayfa: str) -> dict[int, dict[int, int]]:
    """{sütunun yeri: {satırın numarası: basamak}}. Stilleri okunamayan kitapta boştur."""
    sutunlar: dict[bytes, dict[int, int]] = {}
    with ZipFile(BytesIO(veri)) as arsiv, suppress(KeyError, ValueError, ParseError):
        if basamak := _basamaklar(arsiv):
            kalip = rb'c r="([A-Z]+)(\d+)"[^>]*? s="(%b)"' % b"|".join(basamak)
            for harfler, no, stil in re.findall(kalip, _sayfanin_xmli(arsiv, sayfa)):
                sutunlar.setdefault(harfler, {})[int(no)] = basamak[stil]
    return {sutun_no(harfler) - 1: satirlar for harfler, satirlar in sutunlar.items()}


def sutun_no(harfler: bytes) -> int:
    """A için 1, AA için 27."""
    return sum((harf - ord("A") + 1) * 26**i for i, harf in enumerate(harfler[::-1]))


def gorunen(hucre: Any, basamak: int) -> Any:
    """Tam sayı, sıfırlarıyla birlikte yazı olur; başka bir değer olduğu gibi kalır."""
    tam = isinstance(hucre, int | float) and hucre % 1 == 0
    return f"{int(hucre):0{basamak}}" if tam else hucre
