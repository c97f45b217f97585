"""Bir sütundan özniteliğe: sayı mı, kategori mi, yoksa dışarıda mı kalmalı?"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

import numpy as np
import pandas as pd

from .etiket import ayri_degerler, grupla
from .hucre import EKSIK, anahtar, eksik_sayilanlar, okunuslar, yazi

EN_COK_KATEGORI = 100
ORNEK = 100  # sütunun türüne bu kadar ayrı değere bakılarak karar verilir
KIMLIK = {"id", "no", "nr", "numara", "numarasi", "kimlik", "tc", "tckn", "kod", "kodu", "index"}
KIMLIK |= {"telefon", "telefonu", "cep", "phone"}
AY = r"(?i:oca|şub|mar|nis|may|haz|tem|ağu|eyl|eki|kas|ara|jan|feb|apr|ju[nl]|aug|sep|oct|nov|dec)"
TARIH = re.compile(
    rf"(\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d\d){{1,2}}|\d\d?[ -]{AY}\w*[ -]\d+"
    rf"|{AY}\w* \d\d?, \d+|\d{{4}}-[01]\d|[01]?\d/\d{{4}})([ T]\d.*)?|\d\d?:\d\d(:\d\d.*)?"
)
# Windows-1254'te ₺ yoktur; Excel onun yerine soru işareti yazar.
_BIRIM = r"(?i:[%₺$€£?]|tl|try|usd|eur|kg|km|cm|lt|kwh)"
BIRIM = re.compile(rf"(?:^|(?<=^-)){_BIRIM} ?| ?{_BIRIM}$")


@dataclass
class Sutun:
    """`neden` doluysa sütun dışarıda kalır; `kategoriler` doluysa `degerler` onların sırasıdır."""

    ad: str
    degerler: np.ndarray = field(default_factory=lambda: np.empty(0))
    kategoriler: list[str] = field(default_factory=list)
    neden: str = ""
    notu: str = ""
    ondalik: str = ""  # sütunun kendi yazılışından kesinleşen işaret
    ikircik: tuple[str, np.ndarray] | None = None  # iki türlü okunan ilk hücre; virgüllü okunuş

    def adlar(self) -> list[str]:
        return [f"{self.ad}={kategori}" for kategori in self.kategoriler] or [self.ad]

    def yaz(self, yer: np.ndarray) -> None:
        """Sütunu ya da göstergelerini, her satırı bir öznitelik olan `yer`'e yazar."""
        yer[:] = (
            self.degerler == np.arange(len(yer))[:, None] if self.kategoriler else self.degerler
        )
        yer[:, np.flatnonzero(np.isnan(self.degerler))] = np.nan


def _kategori(ad: str, hucreler: pd.Series, eksik: set[str], zorla: bool) -> Sutun:
    sinir = np.inf if zorla else min(EN_COK_KATEGORI, max(5, hucreler.count() / 2))
    cok = Sutun(ad, neden="kimlik ya da serbest metin")
    if hucreler.dtype != "category" and hucreler.head(2000).nunique() > 5 * sinir:
        return cok  # bütün sütuna bakmaya gerek yok
    grup, yazilis, birlesti = grupla(hucreler)
    eksik = eksik_sayilanlar(yazilis, eksik)
    dolu = np.array([*(a not in eksik for a in yazilis), False])
    if dolu.sum() > sinir:
        return cok
    sira = np.where(dolu, dolu.cumsum() - 1, np.nan)[grup]
    notu = "yalnız yazılışı farklı değerler birleştirildi" * birlesti
    return Sutun(ad, sira, [y for a, y in yazilis.items() if a not in eksik], notu=notu)


def _sayi(ad: str, hucreler: pd.Series, eksik: set[str], ondalik: str | None) -> Sutun:
    sira, ayri = ayri_degerler(hucreler)
    yazilar = {i: yazi(h) for i, h in enumerate(ayri) if isinstance(h, str)}
    okunus = np.full((len(ayri) + 1, 2), np.nan)  # noktalı ve virgüllü okunuş; sonda boş hücre
    okunus[:-1] = np.array([np.nan if isinstance(h, str) else h for h in ayri], float)[:, None]
    dolu = {i: metin for i, metin in yazilar.items() if anahtar(metin) not in eksik}
    birimler = {"".join(BIRIM.findall(metin)).strip() for metin in dolu.values()}
    birim = birimler.pop() if len(birimler) == 1 and len(yazilar) == len(ayri) else ""
    for i, metin in dolu.items():
        sayilar = okunuslar(BIRIM.sub("", metin) if birim else metin)
        okunus[i] = sayilar.get(".", np.inf), sayilar.get(",", np.inf)  # okunamayan: inf
    nokta, virgul = okunus[sira].T

    def yer(secim: np.ndarray) -> str:
        no = hucreler.index[secim.argmax()]
        return f'"{ad}" sütunu, {no}. satır: "{yazi(hucreler[no])}"'

    if (bozuk := np.isinf(nokta) & np.isinf(virgul)).any():
        raise ValueError(
            f"{yer(bozuk)} sayı değil. Değeri düzeltin; "
            f'eksik demekse eksik=["{yazi(hucreler[bozuk].iloc[0])}"], '
            f'sütun bir kategoriyse metin=["{ad}"], gereksizse haric=["{ad}"] verin.'
        )
    isaret = ondalik or ("," if np.isinf(nokta).sum() > np.isinf(virgul).sum() else ".")
    degerler, oteki = (nokta, virgul) if isaret == "." else (virgul, nokta)
    if np.isinf(degerler).any():
        raise ValueError(
            f'{yer(np.isinf(degerler))}, ondalık işareti "{isaret}" iken okunamıyor. Sütundaki '
            "sayıları aynı biçimde yazın ya da ondalik= değerini düzeltin."
        )
    noktali = np.isin(sira, [i for i, metin in dolu.items() if "." in metin and "," not in metin])
    if (
        isaret != (ondalik or ".")
        and noktali.any()
        and any(h % 1 for h in ayri if type(h) is float)
    ):
        raise ValueError(  # İngilizce Excel, Türkçe 1.200'ü 1,2 yapar; 1.250.000'i yazı bırakır
            f"{yer(noktali)} yazı olarak kalmış; Excel öteki hücrelerdeki binlik noktasını ondalık "
            'sanmış olabilir. Hücreleri düzeltin ya da doğruysa ondalik="," verin.'
        )
    sutun = Sutun(ad, degerler, notu=f'"{birim}" simgesi atıldı' * bool(birim))
    if np.isinf(oteki).any():
        sutun.ondalik = isaret
    elif ondalik is None and (farkli := (nokta != virgul) & ~np.isnan(nokta)).any():
        sutun.ikircik = (yer(farkli), virgul)
    return sutun


def _kimlik_ya_da_tarih(ad: str, degerler: np.ndarray) -> str:
    """Sayıyla yazılmış ama bir şey ölçmeyen sütunlar."""
    dolu = degerler[~np.isnan(degerler)]
    if (dolu[:1000] % 1).any():
        return ""
    if ad in ("adsız (1)", "Unnamed: 0"):  # pandas'ın ya da R'nin satır numaraları
        return "kimlik"
    sozcukler = re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", ad.strip(" .#()"))
    if (son := anahtar(sozcukler[-1])) in ("tarih", "tarihi", "date") and dolu.min() > 10_000:
        return "tarih"
    ardisik = len(dolu) - 1 <= np.ptp(dolu) < 2 * len(dolu)
    uzun = dolu.min() >= 1e8 and len(f"{dolu.min():.0f}") == len(f"{dolu.max():.0f}")
    if len(dolu) >= 20 and (ardisik or uzun) and pd.Index(dolu).is_unique:
        return "kimlik"
    adi_kimlik = son in KIMLIK and len(set(dolu[:5000])) > min(EN_COK_KATEGORI, len(dolu) / 2)
    return "kimlik" if adi_kimlik else ""


def cozumle(ad: str, hucreler: pd.Series, tur: str, eksik: set[str], ondalik: str | None) -> Sutun:
    """`tur`, kullanıcının seçimidir: "metin", "sayi" ya da (bize bırakıyorsa) ""."""
    if tur == "metin":
        sutun = _kategori(ad, hucreler, eksik, zorla=True)
    elif hucreler.dtype.kind in "iuf" and not np.isinf(hucreler).any():
        sutun = Sutun(ad, hucreler.to_numpy(float))
    else:
        bas = hucreler.head(10 * ORNEK)
        sira, ayri = ayri_degerler(bas if bas.nunique() > ORNEK else hucreler)
        adetler = np.bincount(sira + 1)[1:] if len(ayri) <= ORNEK else np.ones(len(ayri))
        ciftler = zip(ayri, adetler, strict=True)
        dolu = dict(islice((c for c in ciftler if anahtar(c[0]) not in EKSIK | eksik), ORNEK))

        def cogu(kosul: Callable[[str], object]) -> bool:
            return 2 * sum(adet for h, adet in dolu.items() if kosul(yazi(h))) > sum(dolu.values())

        if not tur and cogu(TARIH.fullmatch):
            return Sutun(ad, neden="tarih")
        if tur or cogu(lambda metin: okunuslar(BIRIM.sub("", metin))):
            sutun = _sayi(ad, hucreler, EKSIK | eksik | {"none"}, ondalik)
        else:
            sutun = _kategori(ad, hucreler, eksik, zorla=False)
    if not (sutun.neden or sutun.kategoriler) and eksik:  # eksik=[-999] gibi sayılar
        sayilar = [deger for e in eksik for deger in list(okunuslar(e).values())[:1]]
        sutun.degerler = np.where(np.isin(sutun.degerler, sayilar), np.nan, sutun.degerler)
    if not sutun.neden and np.isnan(sutun.degerler).all():
        sutun.neden = "boş"
    if not (sutun.neden or tur) and np.ptp(sutun.degerler) == 0:
        sutun.neden = "hep aynı değer"
    if not (sutun.neden or sutun.kategoriler or tur):
        sutun.neden = _kimlik_ya_da_tarih(ad, sutun.degerler)
    return sutun


def ikircikleri_gider(sutunlar: list[Sutun], ondaliklar: set[str]) -> None:
    """İki türlü okunan ("1.234") sütunu, dosyanın öteki sütunları ne diyorsa öyle okur."""
    for sutun in sutunlar:
        if sutun.ikircik and not sutun.neden:
            yer, virgullu = sutun.ikircik
            if len(ondaliklar) != 1:
                raise ValueError(
                    f"{yer} iki türlü okunabilir (binlik ya da ondalık). Dosyanın ondalık "
                    'işaretini söyleyin: ondalik="," ya da ondalik="."'
                )
            sutun.degerler = virgullu if "," in ondaliklar else sutun.degerler
            sutun.notu = "iki türlü okunabiliyordu; öteki sütunların ondalık işaretiyle okundu"
