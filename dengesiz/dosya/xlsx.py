"""Bir çalışma kitabının sayfalarını birer birer açmak.

python-calamine hızlıdır, ama sayfanın iki köşesi arasındaki her yere bellek ayırır. Uzakta tek bir
hücresi kalmış seyrek bir sayfayı bu yüzden openpyxl akıtarak okur. Gizli satırlar ve yalnız
biçimde duran sıfırlar (5003, 0005003 diye görünür) ise sayfanın XML'inde aranır.
"""

import re
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, time
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from .izgara import TABLO_DEGIL, sinirla

UZAK_HUCRE = "Tablonun çok uzağında dolu bir hücre kalmışsa silin; kalmamışsa tabloyu küçültün."
ADRES = re.compile(rb""" r=["']([A-Z]{2,3}|\d+)""")  # satırlar ve Z'nin sağındaki sütunlar
BIRLESIK = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
GIZLI = re.compile(rb"""row(?= [^>]*hidden=["'][1t])[^>]*? r=["'](\d+)""")
SUSLER = re.compile(r"\[.*?\]|_.|\\?[ ()-]")  # 0### ### ## ## de sıfırlı bir biçimdir
SIFIRLI = re.compile(r'(?:["\\](0+)"?)?#*(0[0#]*)?(;|$)')  # "0"# her sayının önüne 0 yazar


class Sayfa(NamedTuple):
    ad: str
    satirlar: Callable[[], Iterator[list[Any]]]  # A1'den başlayarak; boş hücre ""
    birlesikler: list[tuple[int, int, int]]  # ilk satır, son satır, sütun; sıfırdan sayılır


def _seyrek(xml: bytes) -> bool:
    """Köşelerin arası, yazılı olanlara göre çok mu büyük? Sayfanın bildirdiği boyuta güvenilmez."""
    adresler = ADRES.findall(xml)
    boy = max(map(int, filter(bytes.isdigit, adresler)), default=0)
    en = max([26, *map(sutun_no, set(filter(bytes.isalpha, adresler)))])
    return boy * en > 1_000_000 + len(xml) / 2


def _hizli_satirlar(sayfa: Any) -> Iterator[list[Any]]:
    if sayfa.height:
        soldaki_boslar = [""] * sayfa.start[1]
        yield from (soldaki_boslar + satir for satir in sayfa.iter_rows())


def _hucre(deger: Any) -> Any:
    """openpyxl'in verdiği değer, calamine'in vereceği biçimde."""
    if isinstance(deger, datetime) and deger.time() == time():
        return deger.date()
    return "" if deger is None else deger


def _akan_satirlar(sayfa: Any) -> Iterator[list[Any]]:
    sayfa.reset_dimensions()
    try:
        for satir in sayfa.iter_rows(values_only=True):
            yield list(map(_hucre, satir)) if satir else []
    except Exception:  # bozuk bir kitap openpyxl'de her tür hatayı doğurabilir
        raise Hata(TABLO_DEGIL) from None


def _seyrek_sayfalar(veri: bytes, arsiv: ZipFile) -> dict[str, Sayfa]:
    """openpyxl'in açamadığı kitapta (Strict Open XML gibi) boş kalır; iş calamine'e düşer."""
    parcalar = [ad for ad in arsiv.namelist() if "sheet" in ad and _seyrek(arsiv.read(ad))]
    sayfalar = {}
    if parcalar:
        from openpyxl import load_workbook
        from openpyxl.utils import range_boundaries

        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            for sayfa in load_workbook(BytesIO(veri), read_only=True, data_only=True).worksheets:
                if sayfa._worksheet_path in parcalar:
                    alanlar = BIRLESIK.findall(arsiv.read(sayfa._worksheet_path))
                    koseler = [range_boundaries(alan.decode()) for alan in alanlar]
                    birlesikler = [(ilk - 1, son - 1, j - 1) for j, ilk, _, son in koseler]
                    satirlar = partial(_akan_satirlar, sayfa)
                    sayfalar[sayfa.title] = Sayfa(sayfa.title, satirlar, birlesikler)
    return sayfalar


class Kitap:
    def __init__(self, veri: bytes) -> None:
        from python_calamine import CalamineError, CalamineWorkbook

        try:
            arsiv = ZipFile(BytesIO(veri))
            acik_boy = sum(parca.file_size for parca in arsiv.infolist())
            sinirla("bayt", acik_boy, "Çalışma kitabı açılınca")
            if not any(ad.endswith("workbook.xml") for ad in arsiv.namelist()):
                raise Hata(TABLO_DEGIL)
            self._kitap = CalamineWorkbook.from_filelike(BytesIO(veri))
            self._seyrekler = _seyrek_sayfalar(veri, arsiv)
        except (BadZipFile, zlib.error, CalamineError):
            raise Hata(TABLO_DEGIL) from None
        self.adlar = self._kitap.sheet_names

    def sayfa(self, ad: str) -> Sayfa:
        from python_calamine import CalamineError

        if ad in self._seyrekler:
            return self._seyrekler[ad]
        try:
            sayfa = self._kitap.get_sheet_by_name(ad)
        except CalamineError as hata:
            buyuk = f'"{ad}" sayfası çok büyük. {UZAK_HUCRE}'
            raise Hata(buyuk if "limit" in str(hata) else TABLO_DEGIL) from None
        birlesikler = [(ilk, son, j) for (ilk, j), (son, _) in sayfa.merged_cell_ranges or []]
        return Sayfa(ad, partial(_hizli_satirlar, sayfa), birlesikler)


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


def gizli_satirlar(veri: bytes, sayfa: str) -> set[int]:
    """Süzgeçle, elle ya da grubu kapatılarak gizlenmiş satırların numaraları."""
    with ZipFile(BytesIO(veri)) as arsiv, suppress(KeyError, ValueError, ParseError):
        if b" hidden=" in (xml := _sayfanin_xmli(arsiv, sayfa)):
            return set(map(int, GIZLI.findall(xml)))
    return set()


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
