"""Baytlardan metne. Kodlamayı chardet bulur."""

from ..destek.ileti import Hata
from .izgara import TABLO_DEGIL

UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
TURKCE_KODLAMALAR = ["cp1254", "cp857", "mac-turkish"]


def _bul(veri: bytes) -> str | None:
    import chardet  # Colab'de kurulu olmayabilir; yalnız dosya okuyanlara gerekir

    return chardet.detect(
        veri,
        max_bytes=len(veri) + 1,  # ilk Türkçe harf dosyanın sonunda da olabilir
        include_encodings=UNICODE + TURKCE_KODLAMALAR,
        no_match_encoding="cp1254",
        compat_names=False,
    )["encoding"]


def coz(veri: bytes, kodlama: str | None, egitimdeki: str | None, notlar: list[str]) -> bytes:
    """Metni UTF-8'e ve tek tür satır sonuna çevirir. Unicode, eğitimdeki kodlamadan önce gelir."""
    if not kodlama:
        bulunan = _bul(veri)
        kodlama = bulunan if bulunan in UNICODE else egitimdeki or bulunan
    if not kodlama:
        raise Hata(TABLO_DEGIL)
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
    if kodlama not in ("ascii", "utf-8", "utf-8-sig"):
        notlar.append(f"Kodlama: {kodlama}.")
    return metin.lstrip("\ufeff").replace("\0", "").encode()
