"""CSV ve TSV'den ızgaraya: ayırıcıyı ve başlığı bulur, ayrıştırmayı pandas'a bırakır."""

import re
from contextlib import suppress
from io import BytesIO
from itertools import islice
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..destek.bicim import sirala
from ..destek.ileti import Hata
from .alanlar import TIRNAK, alanlari_say, kayitlar, tasan_kayitlar
from .baslik import Baslik, basligi_bul, basligi_denetle
from .hucre import BASTAKI_SIFIR, EKSIK, anahtar, okunuslar
from .istek import Istek
from .izgara import BAS, BOS, SATIR_YOK, VERI_YOK, Izgara, boyutu_sinirla, sinirla
from .kodlama import coz

YALIN_SAYILAR = re.compile(r"(-?\d++([.,]\d++)?+([eE][+-]?\d++)?+\n)++", re.ASCII)
ARFF = re.compile(rb"^[ \t]*@relation\s", re.IGNORECASE | re.MULTILINE)


def _arff_basligi_var(veri: bytes, istek: Istek) -> bool:
    """Tanımların altına sütun adları da yazılmışsa dosya sıradan bir CSV gibi okunur."""
    satir = re.search(r"(?i)@data\s+(.*)", veri.decode(errors="ignore"))
    adlar = re.split("[,;\t]", satir[1]) if satir and istek.baslik else []
    return not istek.aranan.isdisjoint(map(anahtar, adlar))


def _metin(veri: bytes, istek: Istek, notlar: list[str]) -> bytes:
    if not (veri := coz(veri, istek.kodlama, notlar)).strip():
        raise Hata(BOS)
    if ARFF.search(veri[:50_000]) and not _arff_basligi_var(veri[:50_000], istek):
        raise Hata(
            'Bu bir ARFF ya da KEEL dosyası. Bir metin düzenleyicide "@data" satırını ve '
            "üstündekileri silip CSV olarak kaydedin; sonra baslik=False ile okuyun."
        )
    return veri


class Okunus(NamedTuple):
    ayirici: str
    baslik: Baslik
    duzgun: bool  # ilk satırların hepsi başlık kadar alana mı ayrılıyor?
    ust: int  # verilerden önceki satırların sayısı


def _basi_oku(veri: bytes, istek: Istek) -> Okunus:
    denenenler = []
    for aday in istek.ayiricilar():
        if istek.en_az_sutun > 1 and aday.encode() not in veri[:200_000]:
            continue
        bas = list(islice(kayitlar(veri, aday), BAS))
        sinirla("sütun", max((len(alanlar) for _, alanlar in bas), default=0))
        baslik = basligi_bul([alanlar for _, alanlar in bas], istek)
        if baslik.dolu >= istek.en_az_sutun:
            duzgun = all(len(alanlar) in (0, len(baslik.adlar)) for alanlar in baslik.ornek)
            sonlar = [0, *(son for son, _ in bas)]
            ust = sonlar[baslik.yer + 1 if istek.baslik else baslik.yer]
            denenenler.append(Okunus(aday, baslik, duzgun, ust))
    if not denenenler:
        raise Hata('Sütunlara ayrılmış bir tablo yok. Ayırıcıyı verin: ayirici=" " gibi.')
    if not istek.baslik:  # "1,5;2,5" virgülle de düzgün bölünür; öteki ayırıcılar rastlantı olmaz
        denenenler = [d for d in denenenler if d.ayirici != "," and d.duzgun] or denenenler
    secilen = max(denenenler, key=lambda d: (d.baslik.bulunan, d.duzgun, d.baslik.dolu))
    basligi_denetle(secilen.baslik, istek)
    return secilen


def _yalin_sayi(ornek: list[str], sifirlar_kalsin: bool) -> str | None:
    """Sütunun başı yalın sayılarsa kesinleşen ondalık işareti (tam sayılarda ""); yoksa None."""
    if not YALIN_SAYILAR.fullmatch(hepsi := "\n".join([*filter(None, ornek), ""])):
        return None
    if sifirlar_kalsin and any(map(BASTAKI_SIFIR.match, ornek)):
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
    yazilar = istek.yazi_kalanlar(baslik.adlar)
    ornek = [kayit for kayit in baslik.ornek if len(kayit) >= len(baslik.adlar)]
    sutunlar = [[kayit[j] for kayit in ornek] for j in range(len(baslik.adlar))]
    isaretler = [
        None if anahtar(ad) in yazilar else _yalin_sayi(sutun, bool(istek.tarif))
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


def metin_satirlari(veri: bytes) -> dict[int, list[str]]:
    """Bütün kayıtlar, başladıkları satırın numarasıyla. Ayırıcı, en çok satırı bölendir."""
    veri = coz(veri, None, [])

    def bolunen(ayirici: str) -> int:
        return sum(len(alanlar) > 1 for _, alanlar in islice(kayitlar(veri, ayirici), BAS))

    satirlar = {}
    no = 1
    for son, alanlar in kayitlar(veri, max(";\t|,", key=bolunen)):
        satirlar[no] = alanlar
        no = son + 1
    return satirlar


def metin_izgarasi(veri: bytes, istek: Istek, notlar: list[str]) -> Izgara:
    veri = _metin(veri, istek, notlar)
    ayirici, baslik, _, ust = _basi_oku(veri, istek)
    if not istek.tarif:
        notlar.append(f"Ayırıcı: {'sekme' if ayirici == chr(9) else sirala(ayirici)}.")
    notlar += baslik.notlar(ust, istek)
    govde = b"".join(veri.split(b"\n", ust)[ust:]).rstrip(b"\n") + b"\n"
    if not govde.strip():
        raise Hata(SATIR_YOK if istek.tarif else VERI_YOK)
    boyutu_sinirla(satir := govde.count(b"\n"), len(baslik.adlar))
    sonlar, alanlar = alanlari_say(govde, ayirici, len(baslik.adlar))
    boyutu_sinirla(len(sonlar), en := int(alanlar.max(initial=len(baslik.adlar))))
    baslangiclar = np.append(0, sonlar) + ust + 1
    if len(uzun := tasan_kayitlar(veri, baslangiclar, ayirici, len(baslik.adlar))):
        notlar.append(
            f"{len(uzun)} kayıt tırnak içinde alt satıra taşıyor (ilki {uzun[0]}. satır)."
        )
    if satir not in sonlar[-1:]:
        raise Hata(TIRNAK.format(baslangiclar[-1]))
    with suppress(pd.errors.ParserError):
        hucreler, ondaliklar = _hucreler(govde, ayirici, baslik, en, istek)
        if len(hucreler) == len(sonlar):
            hucreler.index = baslangiclar[:-1]
            return Izgara(baslik.adlar, hucreler, alanlar, ondaliklar)
    raise Hata(TIRNAK.format(baslangiclar[-2]))
