"""Bir sütundan özniteliğe: sayı mı, kategori mi, yoksa dışarıda mı kalmalı?"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from .etiket import ayri_degerler, grupla
from .hucre import EKSIK, anahtar, okunuslar, yazi

EN_COK_KATEGORI = 100
KIMLIK = {"id", "no", "nr", "numara", "numarasi", "kimlik", "tc", "tckn", "telefon", "kod", "kodu"}
TARIH = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d{4}|\d\d)|\d\d?[ -][^\W\d]{3,9}[ -]\d{2,4}"
    r"|[^\W\d]{3,9} \d\d?, \d{4}|\d{4}-[01]\d|[01]?\d/\d{4})([ T]\d.*)?|\d\d?:\d\d(:\d\d.*)?"
)
BIRIM = re.compile(r"^(?:[%₺$€£]|TL) ?| ?(?:[%₺$€£]|TL)$")


@dataclass
class Sutun:
    """`neden` doluysa sütun dışarıda kalır; `kategoriler` doluysa `degerler` onların sırasıdır."""

    ad: str
    degerler: np.ndarray = field(default_factory=lambda: np.empty(0))
    kategoriler: list[str] = field(default_factory=list)
    neden: str = ""
    notu: str = ""
    ondalik: str = ""  # sütunun kendi yazılışından kesinleşen işaret
    ikircik: tuple[str, np.ndarray] | None = (
        None  # iki türlü okunuyorsa: hata iletisi ve virgüllü okunuş
    )

    def adlar(self) -> list[str]:
        return [f"{self.ad}={kategori}" for kategori in self.kategoriler] or [self.ad]

    def yaz(self, yer: np.ndarray) -> None:
        """Sütunu ya da göstergelerini, her satırı bir öznitelik olan `yer`'e yazar."""
        yer[:] = (
            self.degerler == np.arange(len(yer))[:, None] if self.kategoriler else self.degerler
        )
        yer[:, np.flatnonzero(np.isnan(self.degerler))] = np.nan


def _kategori(ad: str, hucreler: pd.Series, eksik: set[str], zorla: bool) -> Sutun:
    sinir = np.inf if zorla else min(EN_COK_KATEGORI, hucreler.count() / 2)
    cok = Sutun(ad, neden="kimlik ya da serbest metin")
    if hucreler.dtype != "category" and hucreler.head(2000).nunique() > 5 * sinir:
        return cok  # bütün sütuna bakmaya gerek yok
    grup, yazilis, birlesti = grupla(hucreler)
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
    dolu = {i: metin for i, metin in yazilar.items() if anahtar(metin) not in eksik | {"none"}}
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
    sozcukler = set(map(anahtar, re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", ad)))
    if sozcukler & {"tarih", "tarihi", "date"} and dolu.min() > 10_000:
        return "tarih"
    sirali = len(dolu) >= 20 and len(dolu) - 1 <= np.ptp(dolu) < 2 * len(dolu)
    sirali = sirali and pd.Index(dolu).is_unique
    adi_kimlik = sozcukler & KIMLIK and len(set(dolu[:5000])) > min(EN_COK_KATEGORI, len(dolu) / 2)
    return "kimlik" if sirali or adi_kimlik else ""


def cozumle(ad: str, hucreler: pd.Series, tur: str, eksik: set[str], ondalik: str | None) -> Sutun:
    """`tur`, kullanıcının seçimidir: "metin", "sayi" ya da (bize bırakıyorsa) ""."""
    if tur == "metin":
        sutun = _kategori(ad, hucreler, EKSIK | eksik, zorla=True)
    elif hucreler.dtype.kind in "iuf" and not np.isinf(hucreler).any():
        sutun = Sutun(ad, hucreler.to_numpy(float))
    else:
        adim = max(1, len(hucreler) // 200)
        ornek = Counter(hucreler.iloc[::adim].dropna().tolist() or hucreler.dropna().tolist())
        dolu = {h: adet for h, adet in ornek.items() if anahtar(h) not in EKSIK | eksik}

        def cogu(kosul: Callable[[str], object]) -> bool:
            return 2 * sum(adet for h, adet in dolu.items() if kosul(yazi(h))) > sum(dolu.values())

        if not tur and cogu(TARIH.fullmatch):
            return Sutun(ad, neden="tarih")
        if tur or cogu(lambda metin: okunuslar(BIRIM.sub("", metin))):
            sutun = _sayi(ad, hucreler, EKSIK | eksik, ondalik)
        else:
            sutun = _kategori(ad, hucreler, EKSIK | eksik, zorla=False)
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
