"""CSV ve TSV'den ızgaraya: ayırıcıyı ve başlığı bulur, ayrıştırmayı pandas'a bırakır."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..destek.ileti import Hata
from .hucre import EKSIK, anahtar, okunuslar
from .istek import Baslik, Istek, basligi_bul
from .izgara import BAS, BOS, SATIR_YOK, Izgara, boyutu_sinirla, sinirla
from .kodlama import coz, kodlamayi_bul
from .yan import tek_tablo

TIRNAK = '{}. satırda açılan tırnak (") kapanmıyor ya da hücre çok uzun: düzeltin.'
YALIN_SAYILAR = re.compile(r"(-?\d++([.,]\d++)?+([eE][+-]?\d++)?+\n)++", re.ASCII)
ARFF = re.compile(rb"^[ \t]*@relation\s", re.IGNORECASE | re.MULTILINE)
ARFF_DOSYASI = (
    'Bu bir ARFF ya da KEEL dosyası. Bir metin düzenleyicide "@data" satırını ve üstündekileri '
    "silin, yerlerine sütunların adlarını yazıp CSV olarak kaydedin."
)


def _okuyucu(veri: bytes, ayirici: str) -> Any:
    metin = TextIOWrapper(BytesIO(veri), "utf-8")
    return csv.reader(metin, delimiter=ayirici, skipinitialspace=True)


def _kayitlar(veri: bytes, ayirici: str) -> Iterator[tuple[int, list[str]]]:
    """(Kaydın bittiği satırın numarası, alanları) çiftleri."""
    okuyucu = _okuyucu(veri, ayirici)
    with suppress(csv.Error):  # alan çok uzadı; kayıtların eksik kaldığını çağıran fark eder
        for alanlar in okuyucu:
            yield okuyucu.line_num, alanlar


def _alanlari_say(govde: bytes, ayirici: str, en: int) -> tuple[np.ndarray, np.ndarray]:
    """Her kaydın bittiği satır ve alan sayısı; pandas bunları söylemez."""
    iskelet = govde.translate(None, bytes(set(range(256)) - set(f'{ayirici}\n"'.encode())))
    satir = govde.count(b"\n")
    if iskelet.replace(b'""', b"") == (ayirici * (en - 1) + "\n").encode() * satir:
        return np.arange(1, satir + 1), np.full(satir, en)  # kusursuz dikdörtgen
    with suppress(csv.Error):
        if len(alanlar := np.fromiter(map(len, _okuyucu(govde, ayirici)), int)) == satir:
            return np.arange(1, satir + 1), alanlar  # her kayıt tek satır
    sayilar = [sayi for no, kayit in _kayitlar(govde, ayirici) for sayi in (no, len(kayit))]
    return np.array(sayilar[::2], int), np.array(sayilar[1::2], int)


def _tasan_kayitlar(veri: bytes, baslangiclar: np.ndarray, ayirici: str, en: int) -> np.ndarray:
    """Birkaç satıra yayılan kayıtların ilk satırları. Tam kayıtları yutan bir tırnak hatadır."""
    tasan = np.diff(baslangiclar) > 1
    ilkler, sonrakiler = baslangiclar[:-1][tasan], baslangiclar[1:][tasan]
    satirlar = veri.split(b"\n") if tasan.any() else []
    for ilk, sonraki in zip(ilkler, sonrakiler, strict=True):
        if all(satirlar[no - 1].count(ayirici.encode()) == en - 1 for no in (ilk, sonraki - 1)):
            raise Hata(TIRNAK.format(ilk))
    return ilkler


class Okunus(NamedTuple):
    ayirici: str
    baslik: Baslik
    duzgun: bool  # ilk satırların hepsi başlık kadar alana mı ayrılıyor?
    ust: int  # verilerden önceki satırların sayısı


def _basi_oku(veri: bytes, istek: Istek) -> Okunus:
    denenenler = []
    for aday in istek.ayiricilar:
        if istek.en_az_sutun > 1 and aday.encode() not in veri[:200_000]:
            continue
        bas = list(islice(_kayitlar(veri, aday), BAS))
        sinirla("sütun", max((len(alanlar) for _, alanlar in bas), default=0))
        baslik = basligi_bul([alanlar for _, alanlar in bas], istek)
        if baslik.dolu >= istek.en_az_sutun:
            duzgun = all(len(alanlar) in (0, len(baslik.adlar)) for alanlar in baslik.ornek)
            sonlar = [0, *(son for son, _ in bas)]
            ust = sonlar[baslik.yer + 1 if istek.baslik else baslik.yer]
            denenenler.append(Okunus(aday, baslik, duzgun, ust))
    baslikli = istek.baslik and any(d.baslik.bulunan == len(istek.aranan) for d in denenenler)
    if not baslikli and ARFF.search(veri[:50_000]):
        raise Hata(ARFF_DOSYASI)
    if not denenenler:
        raise Hata('Sütunlara ayrılmış bir tablo yok. Ayırıcıyı verin: ayirici=" " gibi.')
    if not istek.baslik:  # "1,5;2,5" virgülle de düzgün bölünür; öteki ayırıcılar rastlantı olmaz
        denenenler = [d for d in denenenler if d.ayirici != "," and d.duzgun] or denenenler
    secilen = max(denenenler, key=lambda d: (d.baslik.bulunan, d.duzgun, d.baslik.dolu))
    istek.basligi_denetle(secilen.baslik)
    return secilen


def _yalin_sayi(ornek: list[str]) -> str | None:
    """Sütunun başı yalın sayılarsa kesinleşen ondalık işareti (tam sayılarda ""); yoksa None."""
    if not YALIN_SAYILAR.fullmatch(hepsi := "\n".join([*filter(None, ornek), ""])):
        return None
    isaretler = [isaret for isaret in ".," if isaret in hepsi]
    if not isaretler:
        return ""
    kesin = len(isaretler) == 1 and any(len(okunuslar(hucre)) == 1 for hucre in ornek)
    return isaretler[0] if kesin else None


def _yazi_turu(ornek: set[str]) -> str:
    """Kategori türü daha hızlıdır; ama içinde hiç sözcük yoksa pandas onu da sayıya çevirir."""
    sozcuk = (h.isalpha() and anahtar(h) not in {*EKSIK, "inf"} for h in ornek)
    return "category" if len(ornek) < BAS / 4 and any(sozcuk) else "object"


def _ayristir(govde: bytes, ayirici: str, ondalik: str, turler: list[str | None]) -> pd.DataFrame:
    return pd.read_csv(
        BytesIO(govde),
        sep=ayirici,
        decimal=ondalik,
        names=range(len(turler)),
        dtype={j: tur for j, tur in enumerate(turler) if tur},
        keep_default_na=False,
        na_values=[""],
        skip_blank_lines=False,
        skipinitialspace=True,
        low_memory=False,
    )


def _hucreler(
    govde: bytes, ayirici: str, baslik: Baslik, en: int, istek: Istek
) -> tuple[pd.DataFrame, set[str]]:
    """Yazılışı kuşku bırakmayan sayı sütunlarını pandas okur; ötekiler yazı olarak gelir."""
    ornek = [kayit for kayit in baslik.ornek if len(kayit) >= len(baslik.adlar)]
    sutunlar = [[kayit[j] for kayit in ornek] for j in range(len(baslik.adlar))]
    isaretler = [
        None if istek.yazi_kalir(ad, sutun) else _yalin_sayi(sutun)
        for ad, sutun in zip(baslik.adlar, sutunlar, strict=True)
    ]
    ondalik = istek.ondalik or ("," if "," in isaretler and ayirici != "," else ".")
    turler = [
        None if isaret in ("", ondalik) else _yazi_turu(set(sutun))
        for isaret, sutun in zip(isaretler, sutunlar, strict=True)
    ] + ["object"] * (en - len(baslik.adlar))
    hucreler = _ayristir(govde, ayirici, ondalik, turler)
    # Tam sayılarla başlayıp ondalıklı çıkan sütundaki "1.000" bin de olabilir: yazısına bakılır.
    if kuskulu := {j for j, i in enumerate(isaretler) if i == "" and hucreler[j].dtype.kind == "f"}:
        turler = ["object" if j in kuskulu else tur for j, tur in enumerate(turler)]
        hucreler = _ayristir(govde, ayirici, ondalik, turler)
    return hucreler, {ondalik}.intersection(isaretler)


def metin_satirlari(veri: bytes, kodlama: str | None) -> dict[int, list[str]]:
    """Bütün kayıtlar, başladıkları satırın numarasıyla. Ayırıcı, en çok satırı bölendir."""
    veri = coz(veri, kodlamayi_bul(veri, kodlama))

    def bolunen(ayirici: str) -> int:
        return sum(len(alanlar) > 1 for _, alanlar in islice(_kayitlar(veri, ayirici), BAS))

    satirlar = {}
    no = 1
    for son, alanlar in _kayitlar(veri, max(";\t|,", key=bolunen)):
        satirlar[no] = alanlar
        no = son + 1
    return satirlar


def metin_izgarasi(veri: bytes, istek: Istek, notlar: list[str]) -> Izgara:
    kodlama = istek.kodlama or kodlamayi_bul(veri, istek.egitimin_kodlamasi)
    if kodlama not in ("ascii", "utf-8", "utf-8-sig"):
        notlar.append(f"Kodlama: {kodlama}.")
    if not (veri := coz(veri, kodlama)).strip():
        raise Hata(BOS)
    ayirici, baslik, _, ust = _basi_oku(veri, istek)
    notlar += baslik.notlar(ust, istek)
    govde = b"".join(veri.split(b"\n", ust)[ust:]).rstrip(b"\n") + b"\n"
    if not govde.strip():
        raise Hata(SATIR_YOK)
    boyutu_sinirla(satir := govde.count(b"\n"), len(baslik.adlar))
    sonlar, alanlar = _alanlari_say(govde, ayirici, len(baslik.adlar))
    boyutu_sinirla(len(sonlar), en := int(alanlar.max(initial=len(baslik.adlar))))
    baslangiclar = np.append(0, sonlar) + ust + 1
    if len(uzun := _tasan_kayitlar(veri, baslangiclar, ayirici, len(baslik.adlar))):
        notlar.append(
            f"{len(uzun)} kayıt tırnak içinde alt satıra taşıyor (ilki {uzun[0]}. satır)."
        )
    if satir not in sonlar[-1:]:
        raise Hata(TIRNAK.format(baslangiclar[-1]))
    with suppress(pd.errors.ParserError):
        hucreler, ondaliklar = _hucreler(govde, ayirici, baslik, en, istek)
        if len(hucreler) == len(sonlar):
            hucreler.index = baslangiclar[:-1]
            izgara = Izgara(baslik.adlar, hucreler, alanlar, ondaliklar, ayirici, kodlama)
            return tek_tablo(izgara, istek, notlar)
    raise Hata(TIRNAK.format(baslangiclar[-2]))
