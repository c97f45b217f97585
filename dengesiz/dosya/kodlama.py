"""Baytlardan metne.

Bu işlev olduğu gibi kalır ve büyümez. Onun okuduğunu tek çağrıyla okuyan bir kütüphane yok:
chardet, BOM'suz kısa UTF-16 dosyalarını; charset-normalizer bazı Windows-1254 tablolarını bozuyor.
"""

import re

from ..destek.ileti import Hata
from .izgara import TABLO_DEGIL

TURKCE = re.compile("[çğıöşüÇĞİÖŞÜé€“”’–]")  # doğru kodlamada bunlar çok çıkar
TURKCE_KODLAMALAR = ["cp1254", "cp857", "mac_turkish", "utf-8"]


def coz(veri: bytes, kodlama: str | None, yedekler: list[str], notlar: list[str]) -> bytes:
    """Metni UTF-8'e ve tek tür satır sonuna çevirir. `yedekler`, Unicode değilse denenir."""
    bas = veri[:4000]
    cift, tek = bas[::2].count(0), bas[1::2].count(0)  # UTF-16'da her iki bayttan biri çoğu kez 0
    if kodlama is None and bas.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        kodlama = "utf-32"
    elif kodlama is None and bas.startswith((b"\xff\xfe", b"\xfe\xff")):
        kodlama = "utf-16"
    elif kodlama is None and (cift > len(bas) / 3) != (tek > len(bas) / 3):
        kodlama = "utf-16-be" if cift > tek else "utf-16-le"
    try:
        metin = veri.decode(str(kodlama or "utf-8"))
    except LookupError:
        raise Hata(f'kodlama="{kodlama}" tanınmıyor: "utf-8" ya da "cp1254" deneyin.') from None
    except UnicodeDecodeError as hata:
        parca = veri[: hata.start + 100_000]
        adaylar = [kodlama] if kodlama else yedekler
        kodlama = max(adaylar, key=lambda k: len(TURKCE.findall(parca.decode(k, "replace"))))
        metin = veri.decode(kodlama, "replace")
    if len(re.findall(r"[\x01-\x08\x0e-\x1a\x1c-\x1f]", metin[:4000])) > len(metin[:4000]) / 100:
        raise Hata(TABLO_DEGIL)
    if "\r" in metin:
        metin = metin.replace("\r\n", "\n").replace("\r", "\n")
    if kodlama and "\ufffd" in metin:
        satir = metin.count("\n", 0, metin.index("\ufffd")) + 1
        raise Hata(
            f'{satir}. satır {kodlama} kodlamasına uymuyor. Dosyayı "CSV UTF-8" olarak kaydedin '
            'ya da kodlama="cp1254" gibi doğru kodlamayı verin.'
        )
    if kodlama:
        notlar.append(f"Kodlama: {kodlama}.")
    return metin.lstrip("\ufeff").replace("\0", "").encode()
