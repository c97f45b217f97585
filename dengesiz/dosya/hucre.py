"""Hücreler: yazıları, eşleştirme anahtarları ve sayı olarak okunuşları."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd

from ..destek.bicim import sirala
from ..destek.ileti import Hata

GORUNMEZ = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\ufeff]")
EKSIK = {"", "na", "n/a", "nan", "null", "?", "-", "–", "—", "#n/a", "#yok", "#div/0!", "#sayi/0!"}
EKSIK |= {"#value!", "#değer!", "#ref!", "#başv!", "#num!", "#sayi!", "#name?", "#ad?", "#null!"}
EXCEL_MANTIK = {"doğru": "true", "yanliş": "false"}  # Türkçe Excel böyle yazar
BASTAKI_SIFIR = re.compile(r"0\d")
_SAYI = (
    r"[+-]?(?=\{o}?\d)([1-9]\d{{0,2}}([ '’\{b}])\d{{3}}(\2\d{{3}})*|\d*)(\{o}\d*)?([eE][+-]?\d+)?"
)
SAYI = {o: re.compile(_SAYI.format(o=o, b=b), re.ASCII) for o, b in (".,", ",.")}
_CEVIRI = {o: str.maketrans(o, ".", " '’" + b) for o, b in (".,", ",.")}


def yazi(hucre: Any) -> str:
    """Hücrenin, fazla boşluklardan ve görünmez karakterlerden arınmış yazısı."""
    if hucre is None or hucre is pd.NA or hucre != hucre:
        return ""
    if isinstance(hucre, float) and hucre.is_integer():
        hucre = int(hucre)
    if not ((metin := str(hucre)).isascii() and metin.isprintable()):
        metin = normalize("NFC", GORUNMEZ.sub("", metin))
    return " ".join(metin.split())


def anahtar(hucre: Any) -> str:
    """Boşluk, Unicode biçimi, büyük-küçük harf (İ ve ı da) ve sondaki nokta fark etmez."""
    if (metin := yazi(hucre)).isascii() and metin.isalnum():
        return metin.lower()
    metin = normalize("NFKC", metin).casefold()
    metin = metin.replace("i\u0307", "i").replace("ı", "i").replace(" ", "")
    metin = EXCEL_MANTIK.get(metin, metin)
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", metin).rstrip(".")


def sutunun_eksikleri(ad: str, eksik: Iterable[str]) -> set[str]:
    """eksik=["yok"] her sütunda, eksik=["Hane=0"] yalnız o sütunda geçerlidir."""
    return {anahtar(deger.removeprefix(anahtar(f"{ad}="))) for deger in eksik}


def eksik_sayilanlar(anahtarlar: Iterable[str], eksik: set[str]) -> set[str]:
    """Bir sütunda eksik demek olan değerler. "+" da varsa "-" bir değerdir."""
    return (EKSIK - {"-"} if "+" in anahtarlar else EKSIK) | eksik


def okunuslar(metin: str) -> dict[str, float]:
    """Her ondalık işareti için okunuş: "1.234" iki türlü, "1,5" tek türlü okunur; "a" okunmaz."""
    if not metin.isascii():
        metin = normalize("NFKC", metin).replace("−", "-")
    return {o: float(metin.translate(_CEVIRI[o])) for o in ".," if SAYI[o].fullmatch(metin)}


def bul(ne: str, aranan: Any, adlar: list[str]) -> int:
    """Adın listedeki yeri. Ad yoksa hata, en yakınını önerir."""
    anahtarlar = [anahtar(ad) for ad in adlar]
    if anahtar(aranan) in anahtarlar:
        return anahtarlar.index(anahtar(aranan))
    yakinlar = get_close_matches(anahtar(aranan), anahtarlar, 1, 0.5)
    oneri = f' En yakın ad: "{adlar[anahtarlar.index(yakinlar[0])]}".' if yakinlar else ""
    secenekler = sirala(filter(None, adlar))
    raise Hata(f'"{aranan}" adında bir {ne} yok.{oneri} Şunlardan birini yazın: {secenekler}.')


def ayri_degerler(sutun: pd.Series) -> tuple[np.ndarray, list[Any]]:
    """Her hücrenin, sütunun ayrı değerleri arasındaki yeri (boşsa -1) ve o değerler."""
    sira, ayri = pd.factorize(sutun.array if sutun.dtype == "category" else sutun.to_numpy())
    return sira, np.asarray(ayri).tolist()


def grupla(sutun: pd.Series) -> tuple[np.ndarray, dict[str, str], bool]:
    """Aynı anahtarlı hücreleri birleştirir.

    Her hücrenin grubunu (boşsa -1), grupların {anahtar: en sık yazılış} sözlüğünü ve farklı
    yazılışların birleşip birleşmediğini verir.
    """
    sira, ayri = ayri_degerler(sutun)
    anahtarlar = list(map(anahtar, ayri))
    yazilar = list(map(yazi, ayri))
    siklik = np.bincount(sira + 1)[1:]
    yazilis = {anahtarlar[i]: yazilar[i] for i in np.argsort(-siklik, kind="stable")[::-1]}
    grup = {a: i for i, a in enumerate(sorted(yazilis, key=partial(normalize, "NFD")))}
    gruplar = np.array([*(grup[a] for a in anahtarlar), -1])[sira]
    return gruplar, {a: yazilis[a] for a in grup}, len(set(yazilar)) > len(grup)


def eslestir(
    hucreler: pd.Series, bilinenler: list[str], eksik: Iterable[str]
) -> tuple[np.ndarray, list[str]]:
    """Her hücrenin bilinenler arasındaki sırası (eksikse NaN, yeniyse -1) ve yeni değerler."""
    grup, yazilis, _ = grupla(hucreler)
    siralar = dict.fromkeys(eksik_sayilanlar((), sutunun_eksikleri(hucreler.name, eksik)), np.nan)
    siralar |= {anahtar(ad): i for i, ad in enumerate(bilinenler)}
    for a in yazilis.keys() - siralar.keys():
        if a.isdecimal() and a.lstrip("0") in siralar:  # eğitimde sayı olarak okunmuş bir kod
            siralar[a] = siralar[a.lstrip("0")]
    sira = np.array([*(siralar.get(a, -1) for a in yazilis), np.nan])[grup]
    return sira, [ad for a, ad in yazilis.items() if a not in siralar]
