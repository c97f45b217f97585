"""CSV ve TSV: kodlamayı, ayırıcıyı ve başlığı bulur; ayrıştırmayı csv ile pandas'a bırakır."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from ..bicim import sirala
from .hucre import EKSIK, anahtar, bulunamadi, okunuslar, yazi
from .izgara import BAS, BOS, TABLO_DEGIL, VERI_YOK, Izgara, basligi_bul, boyutu_sinirla, sinirla

TURKCE = re.compile("[çğıöşüÇĞİÖŞÜé€“”’–]")  # doğru kodlamada bunlar çok çıkar
YALIN_SAYILAR = re.compile(r"(-?\d++([.,]\d++)?+([eE][+-]?\d++)?+\n)++", re.ASCII)
TIRNAK = '{}. satırda açılan tırnak (") kapanmıyor ya da hücre çok uzun: düzeltin.'
Kayit = tuple[int, list[str]]


def _coz(veri: bytes, kodlama: str | None, notlar: list[str]) -> bytes:
    """Metni UTF-8'e ve tek tür satır sonuna çevirir."""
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
        raise ValueError(
            f'kodlama="{kodlama}" tanınmıyor: "utf-8" ya da "cp1254" deneyin.'
        ) from None
    except UnicodeDecodeError as hata:
        parca = veri[: hata.start + 100_000]
        adaylar = [kodlama] if kodlama else ["cp1254", "cp857", "mac_turkish", "utf-8"]
        kodlama = max(adaylar, key=lambda k: len(TURKCE.findall(parca.decode(k, "replace"))))
        metin = veri.decode(kodlama, "replace")
    if len(re.findall(r"[\x01-\x08\x0e-\x1a\x1c-\x1f]", metin[:4000])) > len(metin[:4000]) / 100:
        raise ValueError(TABLO_DEGIL)
    if "\r" in metin:
        metin = metin.replace("\r\n", "\n").replace("\r", "\n")
    if kodlama and "\ufffd" in metin:
        satir = metin.count("\n", 0, metin.index("\ufffd")) + 1
        raise ValueError(
            f'{satir}. satır {kodlama} kodlamasına uymuyor. Dosyayı "CSV UTF-8" olarak kaydedin '
            'ya da kodlama="cp1254" gibi doğru kodlamayı verin.'
        )
    if kodlama:
        notlar.append(f"Kodlama: {kodlama}.")
    return metin.lstrip("\ufeff").replace("\0", "").encode()


def _okuyucu(veri: bytes, ayirici: str) -> Any:
    metin = TextIOWrapper(BytesIO(veri), "utf-8")
    return csv.reader(metin, delimiter=ayirici, skipinitialspace=True)


def _kayitlar(veri: bytes, ayirici: str) -> Iterator[Kayit]:
    """(Kaydın bittiği satırın numarası, alanları) çiftleri."""
    okuyucu = _okuyucu(veri, ayirici)
    with suppress(csv.Error):  # alan çok uzadı; kayıtların eksik kaldığını çağıran fark eder
        for alanlar in okuyucu:
            yield okuyucu.line_num, alanlar


def _basi_oku(veri: bytes, hedef: str, ayirici: str | None) -> tuple[str, list[Kayit], int]:
    """Ayırıcıyı, ilk kayıtları ve başlığın onlar arasındaki yerini verir."""
    denenenler = []
    for aday in ayirici or ",;\t|":
        if aday.encode() in veri[:200_000]:
            bas = list(islice(_kayitlar(veri, aday), BAS))
            sinirla("sütun", max((len(alanlar) for _, alanlar in bas), default=0))
            bulundu, dolu, yer = basligi_bul([alanlar for _, alanlar in bas], hedef)
            duzgun = len({len(alanlar) for _, alanlar in bas[yer:] if alanlar}) == 1
            denenenler += [((bulundu, duzgun, dolu), aday, bas, yer)] * (dolu > 1)
    if not denenenler:
        raise ValueError('Sütunlara ayrılmış bir tablo yok. Ayırıcıyı verin: ayirici=" " gibi.')
    (bulundu, _, _), ayirici, bas, yer = max(denenenler, key=lambda denenen: denenen[0])
    if not bulundu:
        raise bulunamadi("sütun", hedef, map(yazi, bas[yer][1]))
    return ayirici, bas, yer


def _alanlari_say(govde: bytes, ayirici: str, en: int) -> tuple[np.ndarray, np.ndarray]:
    """Her kaydın bittiği satır ve alan sayısı; pandas ikisini de söylemez."""
    iskelet = govde.translate(None, bytes(set(range(256)) - set(f'{ayirici}\n"'.encode())))
    satir = govde.count(b"\n")
    if iskelet.replace(b'""', b"") == (ayirici * (en - 1) + "\n").encode() * satir:
        return np.arange(1, satir + 1), np.full(satir, en)  # kusursuz dikdörtgen
    with suppress(csv.Error):
        if len(alanlar := np.fromiter(map(len, _okuyucu(govde, ayirici)), int)) == satir:
            return np.arange(1, satir + 1), alanlar  # her kayıt tek satır
    kayitlar = [sayi for no, kayit in _kayitlar(govde, ayirici) for sayi in (no, len(kayit))]
    return np.array(kayitlar[::2], int), np.array(kayitlar[1::2], int)


def _yalin_sayi(ornek: list[str]) -> str | None:
    """Sütunun başı yalın sayılarsa kesinleşen ondalık işareti (tam sayılarda ""); yoksa None."""
    if not YALIN_SAYILAR.fullmatch(hepsi := "\n".join([*filter(None, ornek), ""])):
        return None
    isaretler = [isaret for isaret in ".," if isaret in hepsi]
    kesin = len(isaretler) == 1 and any(len(okunuslar(hucre)) == 1 for hucre in ornek)
    return isaretler[0] if kesin else None if isaretler else ""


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


def metin_izgarasi(
    veri: bytes,
    hedef: str,
    yazilar: set[str],
    ayirici: str | None,
    kodlama: str | None,
    ondalik: str | None,
    notlar: list[str],
) -> Izgara:
    """`yazilar`, sayıya benzese de yazı kalacak sütunların anahtarlarıdır."""
    if not (veri := _coz(veri, kodlama, notlar)).strip():
        raise ValueError(BOS)
    ayirici, bas, yer = _basi_oku(veri, hedef, ayirici)
    baslik_satiri, adlar = bas[yer]
    notlar.append(f"Ayırıcı: {'sekme' if ayirici == chr(9) else sirala(ayirici)}.")
    notlar += [f"Başlık {baslik_satiri}. satırda; üstündekiler atlandı."] * bool(yer)
    govde = b"".join(veri.split(b"\n", baslik_satiri)[baslik_satiri:]).rstrip(b"\n") + b"\n"
    if not govde.strip():
        raise ValueError(VERI_YOK)
    boyutu_sinirla(satir := govde.count(b"\n"), len(adlar))
    sonlar, alanlar = _alanlari_say(govde, ayirici, len(adlar))
    boyutu_sinirla(len(sonlar), en := int(alanlar.max(initial=len(adlar))))
    satirlar = np.append(0, sonlar) + baslik_satiri + 1  # kayıtların başladığı satırlar
    if len(uzun := satirlar[:-1][np.diff(satirlar) > 1]):
        ham = veri.split(b"\n")
        for no, sonraki in zip(uzun, satirlar[1:][np.diff(satirlar) > 1], strict=True):
            if all(s.count(ayirici.encode()) == len(adlar) - 1 for s in ham[no - 1 : sonraki - 1]):
                raise ValueError(TIRNAK.format(no))  # yutulan satırların her biri tam bir kayıt
        notlar.append(
            f"{len(uzun)} kayıt tırnak içinde alt satıra taşıyor (ilki {uzun[0]}. satır)."
        )

    # Yazılışı kuşku bırakmayan sayı sütunlarını pandas okur; ötekiler yazı olarak gelir.
    ornek = [kayit for _, kayit in bas[yer + 1 :] if len(kayit) >= len(adlar)]
    sutunlar = [[kayit[j] for kayit in ornek] for j in range(len(adlar))]
    isaretler = [
        None if anahtar(ad) in yazilar else _yalin_sayi(s)
        for ad, s in zip(adlar, sutunlar, strict=True)
    ]
    ondalik = ondalik or ("," if "," in isaretler and ayirici != "," else ".")
    turler = [
        None if isaret in ("", ondalik) else _yazi_turu(set(s))
        for isaret, s in zip(isaretler, sutunlar, strict=True)
    ] + ["object"] * (en - len(adlar))
    hucreler, bitti = None, satir in sonlar[-1:]
    with suppress(pd.errors.ParserError):
        hucreler = _ayristir(govde, ayirici, ondalik, turler)
    if hucreler is None or not bitti or len(hucreler) != len(sonlar):
        raise ValueError(TIRNAK.format(satirlar[-2 if bitti else -1]))
    # Tam sayılarla başlayıp ondalıklı çıkan sütundaki "1.000" bin de olabilir: yazısına bakılır.
    if kuskulu := {j for j, i in enumerate(isaretler) if i == "" and hucreler[j].dtype.kind == "f"}:
        turler = ["object" if j in kuskulu else tur for j, tur in enumerate(turler)]
        hucreler = _ayristir(govde, ayirici, ondalik, turler)
    hucreler.index = satirlar[:-1]
    return Izgara(adlar, hucreler, alanlar, {ondalik}.intersection(isaretler))
