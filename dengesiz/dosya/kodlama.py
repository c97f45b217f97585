"""Baytlardan metne. Unicode ve Windows-1254 okunur; chardet başka bir şey derse sorulur."""

import re

from ..destek.ileti import Hata
from .izgara import TABLO_DEGIL

UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
TURKCE_KODLAMALAR = ["cp1254", "cp857", "mac-turkish"]
TURKCE_SOZCUK = re.compile(rb"\w{0,20}[\x80-\xff][\w\x80-\xff]{0,20}")


def kodlamayi_bul(veri: bytes, egitimdeki: str | None = None) -> str:
    """Unicode olmayan yeni satırlar, eğitim dosyasının kodlamasındadır."""
    import chardet  # Colab'de kurulu olmayabilir; yalnız dosya okuyanlara gerekir

    bulunan = chardet.detect(
        veri,
        max_bytes=len(veri) + 1,  # ilk Türkçe harf dosyanın sonunda da olabilir
        include_encodings=UNICODE + TURKCE_KODLAMALAR,
        no_match_encoding="cp1254",
        compat_names=False,
    )["encoding"]
    if bulunan in UNICODE:
        return bulunan
    if egitimdeki or bulunan == "cp1254":
        return egitimdeki or "cp1254"
    if not (bulunan and (sozcuk := TURKCE_SOZCUK.search(veri))):
        raise Hata(f'{TABLO_DEGIL} Zaten CSV ise kodlama="utf-8" ya da kodlama="cp1254" verin.')
    secenekler = (
        f'"{sozcuk[0].decode(k, "replace")}" ise kodlama="{k}"' for k in TURKCE_KODLAMALAR
    )
    raise Hata(
        f"Dosyanın kodlaması belli değil. Şu sözcüğün doğrusu {', '.join(secenekler)} verin. "
        'Dosyayı "CSV UTF-8" olarak yeniden kaydetmek de olur.'
    )


def coz(veri: bytes, kodlama: str) -> bytes:
    """Metni UTF-8'e ve tek tür satır sonuna çevirir."""
    try:
        metin = veri.decode(str(kodlama))
    except LookupError:
        raise Hata(f'kodlama="{kodlama}" tanınmıyor: "utf-8" ya da "cp1254" deneyin.') from None
    except UnicodeDecodeError as hata:
        satir = veri.count(b"\n", 0, hata.start) + 1
        raise Hata(
            f'{satir}. satır {kodlama} kodlamasına uymuyor. Dosyayı "CSV UTF-8" olarak kaydedin '
            'ya da kodlama="cp1254" gibi doğru kodlamayı verin.'
        ) from None
    if "\r" in metin:
        metin = metin.replace("\r\n", "\n").replace("\r", "\n")
    return metin.lstrip("\ufeff").replace("\0", "").encode()
