"""Komut satırının Türkçesi: yardım, uyarılar ve hata iletileri."""

import argparse
import io
import re
import sys
import warnings
from typing import NoReturn

from ..destek.ileti import Hata
from ..dosya.hucre import anahtar

YALIN_HARFLER = str.maketrans("âçğöşü", "acgosu")
CEVIRILER = {
    r"unrecognized arguments: (.*)": r"Tanınmayan seçenek: \1.",
    r"argument (\S+): invalid int value: (.*)": r"\1 bir tam sayı olmalı, \2 değil.",
    r"argument (\S+): invalid float value: (.*)": r"\1 bir sayı olmalı (2.5 gibi), \2 değil.",
    r"argument (\S+): expected .*": r"\1 seçeneğinden sonra bir değer yazın.",
    r"the following arguments are required: (.*)": r"\1 eksik; seçeneklerden önce yazın.",
    r"argument (\S+): ignored explicit .*": r"\1 seçeneği değer almaz.",
}

# İletiler Python'un yazımını kullanır; komutta eksik=["a", "b"] yerine --eksik "a" "b" denir.
AYARLAR = (
    "hedef|pozitif|haric|metin|sayi|eksik|ondalik|ayirici|kodlama|sayfa|grup|guvenilen|kapasite"
)
SECENEKLER = {f"{ad}=": f"--{ad} " for ad in AYARLAR.split("|")} | {
    "baslik=False": "--basliksiz",
    "katmanli=True": "--katmanli",
    "sirali=True": "--sirali",
    "kacirma_bedeli=": "--bedel ",
    "kapasite_payi=": "--kapasite-payi ",
}
TIRNAKLI = r'"[^"\n]*"'  # kullanıcının yazısıdır; olduğu gibi kalır
AYAR = re.compile(rf"{TIRNAKLI}|\b({'|'.join(SECENEKLER)})(\[(?:{TIRNAKLI}|, )+\])?( ?)")


def _secenek(ayar: re.Match[str]) -> str:
    ad, liste, bosluk = ayar.groups("")
    if not ad:
        return ayar[0]
    secenek = SECENEKLER[ad] + " ".join(re.findall(TIRNAKLI, liste))
    return secenek.rstrip() + bosluk if bosluk else secenek


def seceneklerle(ileti: str) -> str:
    return AYAR.sub(_secenek, ileti)


def uyar(ileti: str) -> None:
    print(f"Uyarı: {ileti}", file=sys.stderr)


def yalin(baslik: str) -> str:
    """Bir başlığın yalnız harfleri: "**Öğrenci No:**" için "ogrencino"."""
    return re.sub(r"[\W_]", "", anahtar(baslik)).translate(YALIN_HARFLER)


class Ayristirici(argparse.ArgumentParser):
    def __init__(self, ad: str, aciklama: str) -> None:
        super().__init__(ad, description=aciklama, add_help=False, allow_abbrev=False)
        self.ekle = self.add_argument_group("seçenekler").add_argument
        self.ekle("-h", "--help", action="help", help="bu yardımı göster")

    def format_help(self) -> str:
        return super().format_help().replace("usage:", "yazım:", 1)

    def error(self, message: str) -> NoReturn:
        for ingilizce, turkce in CEVIRILER.items():
            message = re.sub(ingilizce, turkce, message)
        raise Hata(f"{message} Seçenekler için: {self.prog} --help")


def ucbirimi_hazirla() -> None:
    for akis in (sys.stdout, sys.stderr):
        if isinstance(akis, io.TextIOWrapper):
            akis.reconfigure(encoding="utf-8", errors="replace")
    soylenenler: set[str] = set()

    def uyari(message: Warning | str, *_: object, **__: object) -> str:
        if (ileti := str(message)) in soylenenler:  # her öğrenci için yinelenmesin
            return ""
        soylenenler.add(ileti)
        return f"Uyarı: {seceneklerle(ileti)}\n"

    warnings.formatwarning = uyari
