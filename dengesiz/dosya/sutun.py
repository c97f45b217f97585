"""Bir sütundan özniteliğe: sayı mı, kategori mi, yoksa dışarıda mı kalmalı?"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from itertools import compress, islice

import numpy as np
import pandas as pd

from ..destek.bicim import sirala
from ..destek.ilerleme import ilerleme
from ..destek.ileti import Hata
from . import kimlik, tarih
from .hucre import (
    EKSIK,
    anahtar,
    ayri_degerler,
    eksik_sayilanlar,
    grupla,
    okunuslar,
    sutunun_eksikleri,
    yazi,
)
from .istek import EN_COK_ONERI, Istek
from .izgara import boyutu_sinirla
from .kimlik import Neden
from .sayilar import SayiDegil, Sayilar, YaziliSutun, sayi_olabilir

ORNEK = 100  # sütunun türüne bu kadar ayrı değere bakılarak karar verilir
EN_COK_GOSTERGE = 200
GOSTERGE_HUCRESI = 5_000_000  # çok değerli bir sütun, tabloda en çok bu kadar yer tutar


@dataclass
class Sutun:
    """`neden` doluysa sütun dışarıda kalır; `kategoriler` doluysa `degerler` onların sırasıdır."""

    ad: str
    degerler: np.ndarray = field(default_factory=lambda: np.empty(0))
    kategoriler: list[str] = field(default_factory=list)
    neden: Neden | None = None
    notu: str = ""
    uyari: str = ""
    yazilis: Sayilar | None = None  # yazıdan çevrilen sayı sütunlarında

    def adlar(self) -> list[str]:
        return [f"{self.ad}={kategori}" for kategori in self.kategoriler] or [self.ad]

    def oznitelikler(self) -> np.ndarray:
        """Sütunun kendisi ya da göstergeleri; her satır bir özniteliktir."""
        if not self.kategoriler:
            return self.degerler[None]
        gostergeler = self.degerler == np.arange(len(self.kategoriler))[:, None]
        return np.where(np.isnan(self.degerler), np.float32(np.nan), gostergeler)


def kategori(ad: str, hucreler: pd.Series, eksik: set[str], zorla: bool = False) -> Sutun:
    adet = hucreler.count()
    sinir = np.inf if zorla else max(5, min(kimlik.EN_COK_KATEGORI, adet / 2), adet / kimlik.SIK)
    cok = Sutun(ad, neden=Neden.SERBEST_METIN)
    if hucreler.dtype != "category" and hucreler.head(max(2000, adet // 3)).nunique() > 5 * sinir:
        return cok  # bütün sütuna bakmaya gerek yok
    grup, yazilis, birlesti = grupla(hucreler)
    eksik = eksik_sayilanlar(yazilis, eksik)
    dolu = np.array([*(a not in eksik for a in yazilis), False])
    if dolu.sum() > sinir or (not zorla and kimlik.yazili_kimlik(ad, dolu.sum(), len(grup))):
        return cok
    notu = "yalnız yazılışı farklı değerler birleştirildi" if birlesti else ""
    kalan = dolu.copy()
    yer = min(EN_COK_GOSTERGE, GOSTERGE_HUCRESI // len(grup))
    if not zorla and dolu.sum() > max(yer, kimlik.EN_COK_KATEGORI):
        kalan[pd.Series(grup[dolu[grup]]).value_counts().index[yer:]] = False
        notu = f"{dolu.sum()} değerden en sık geçen {yer} tanesi gösterge oldu"
    sira = np.select([kalan, dolu], [kalan.cumsum() - 1, -1], np.nan)  # -1'in göstergesi yoktur
    return Sutun(ad, sira[grup], list(compress(yazilis.values(), kalan)), notu=notu)


def _ornek(hucreler: pd.Series, eksik: set[str]) -> list[tuple[str, float]]:
    """Sütunun ilk ayrı değerleri ve kaçar kez sayılacakları."""
    bas = hucreler.head(10 * ORNEK)
    sira, ayri = ayri_degerler(bas if bas.nunique() > ORNEK else hucreler)
    adetler = np.bincount(sira + 1)[1:] if len(ayri) <= ORNEK else np.ones(len(ayri))
    ciftler = zip(ayri, adetler, strict=True)
    return list(islice(((yazi(h), n) for h, n in ciftler if anahtar(h) not in eksik), ORNEK))


def _yazili(ad: str, hucreler: pd.Series, sayi_olsun: bool, istek: Istek, ipucu: set[str]) -> Sutun:
    """İçinde yazı olan sütun, değerlerinin çoğu neye benziyorsa odur."""
    eksik = sutunun_eksikleri(ad, istek.eksikler)
    ornek = _ornek(hucreler, EKSIK | eksik)
    yazilar = [metin for metin, _ in ornek]

    def cogu(kosul: Callable[[str], object]) -> bool:
        return 2 * sum(n for metin, n in ornek if kosul(metin)) > sum(n for _, n in ornek)

    if not sayi_olsun:
        if yazilar and all(map(tarih.AY_VE_YIL.fullmatch, yazilar)):  # gerçekten ay da olabilir
            return replace(kategori(ad, hucreler, eksik), uyari=tarih.TARIH_DEGILSE)
        if cogu(tarih.tarihe_benziyor) and not tarih.ondaliktan_donmus(ad, yazilar):
            return Sutun(ad, neden=Neden.TARIH)
        if not cogu(sayi_olabilir):
            return kategori(ad, hucreler, eksik)
        if kimlik.karisik_kod(yazilar, hucreler):
            return Sutun(ad, neden=Neden.KIMLIK)
    yazilis = YaziliSutun(ad, hucreler, eksik).oku(istek.ondalik, ipucu)
    if 0 < len(yazilis.kesirler) < np.sum(~np.isnan(yazilis.degerler)):  # "1.289" ile "850"
        raise Hata(yazilis.soru)
    return Sutun(ad, yazilis.degerler, notu=yazilis.notu, yazilis=yazilis)


def eksik_sayilari_sil(sutun: Sutun, eksik: Iterable[str]) -> None:
    """eksik=[-999] gibi sayılar."""
    sayilar = [deger for e in eksik for deger in list(okunuslar(e).values())[:1]]
    if sayilar and not sutun.kategoriler:
        sutun.degerler = np.where(np.isin(sutun.degerler, sayilar), np.nan, sutun.degerler)


def cozumle(ad: str, hucreler: pd.Series, istek: Istek, ipucu: set[str]) -> Sutun:
    """`ipucu`, dosyanın öteki sütunlarında görülen ondalık işaretleridir."""
    if (tur := istek.tur(ad)) in ("haric", "grup"):
        return Sutun(ad, neden=Neden.HARIC if tur == "haric" else Neden.GRUP)
    eksik = sutunun_eksikleri(ad, istek.eksikler)
    if tur == "metin":
        sutun = kategori(ad, hucreler, eksik, zorla=True)
    elif hucreler.dtype.kind in "iuf" and not np.isinf(hucreler).any():
        sutun = Sutun(ad, hucreler.to_numpy(float))
    else:
        sutun = _yazili(ad, hucreler, tur == "sayi", istek, ipucu)
    if sutun.neden:
        return sutun
    eksik_sayilari_sil(sutun, eksik)
    if np.isnan(sutun.degerler).all():
        sutun.neden = Neden.BOS
    elif not tur and np.ptp(sutun.degerler) == 0:
        sutun.neden = Neden.SABIT
    elif not (tur or sutun.kategoriler):
        sutun.neden = kimlik.sayili_kimlik_ya_da_tarih(ad, sutun.degerler, hucreler)
        if sutun.neden is Neden.KIMLIK and hucreler.count() >= kimlik.SIK * hucreler.nunique():
            return kategori(ad, hucreler, eksik)  # ilçe kodu gibi
    return sutun


def hepsini_oku(
    oku: Callable[[str], Sutun], adlar: Collection[str], istek: Istek | None
) -> list[Sutun]:
    """Bütün sütunların hatalarını tek iletide söyler. Yeni bir dosyaya `istek` verilmez."""
    sutunlar = []
    hatalar = []
    for ad in ilerleme(list(adlar), "Sütunlar"):
        try:
            sutunlar.append(oku(ad))
        except Hata as hata:
            hatalar.append(hata)
    iletiler = list(map(str, hatalar))
    if bozuklar := [hata for hata in hatalar if isinstance(hata, SayiDegil)]:
        iletiler.append(_careler(bozuklar, istek))
    if iletiler:
        raise Hata("\n".join(iletiler))
    return sutunlar


def _careler(bozuklar: list[SayiDegil], istek: Istek | None) -> str:
    if istek is None:
        return "Eğitimde burada sayılar vardı. Değeri düzeltin ya da hücreyi boş bırakın."
    adlar = [hata.ad for hata in bozuklar]
    yazilar = [f"{hata.ad}={metin}" for hata in bozuklar for metin in hata.yazilar]
    careler = [f"kategoriyse {istek.oneri('metin', adlar)}"]
    if len(yazilar) <= EN_COK_ONERI:
        careler.append(f"bu değerler eksik demekse {istek.oneri('eksik', yazilar)}")
    careler.append(f"sütun gereksizse {istek.oneri('haric', adlar)}")
    return f"Sütun bir {', '.join(careler)} verin. Yazım yanlışıysa dosyada düzeltin."


def oznitelik_tablosu(sutunlar: list[Sutun], satirlar: pd.Index) -> pd.DataFrame:
    if not (kalan := [sutun for sutun in sutunlar if not sutun.neden]):
        raise Hata(
            f"Hiç öznitelik kalmadı (dışarıda: {sirala(s.ad for s in sutunlar)}). Kullanılacak "
            "sütunları sayi= ya da metin= ile belirtin."
        )
    adlar = [ad for sutun in kalan for ad in sutun.adlar()]
    care = "Satırları azaltın ya da çok değerli yazı sütunlarını dz.oku'da haric= ile çıkarın."
    boyutu_sinirla(len(satirlar), len(adlar), "Göstergelerle birlikte tablo", care)
    X = np.concatenate([sutun.oznitelikler() for sutun in kalan], dtype=float)
    return pd.DataFrame(X.T, satirlar, adlar, copy=False)
