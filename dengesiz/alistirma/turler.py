"""Alıştırma türleri ve geri bildirimleri. Cevap bir sayı ya da bir işlev olabilir."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from numbers import Integral
from random import Random
from typing import Any

import numpy as np

from ..abone import aboneler
from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from ..kume import Kume, bol
from .gozetim import cagri, calistir

HESAPTA_VIRGUL = "Ondalıklar, bir hesabın içinde de noktayla yazılır: 0,8 / 4 değil, 0.8 / 4."
Girdi = tuple[Any, ...]
RASTGELE_GIRDI = 60
TAMAMLAYIN = "Cevap bekleniyor. İşlevi tamamlayın; sonucu return ile döndürmeyi unutmayın."
YUVARLAMA = "Sonucu yuvarlamışsınız; onu başka bir hesapta kullanacaksanız yuvarlamayın."


@dataclass(frozen=True)
class Geribildirim:
    dogru: bool | None  # None: değerlendirilmedi
    ileti: str

    def __bool__(self) -> bool:
        return bool(self.dogru)

    def __repr__(self) -> str:
        bas = {True: "Doğru!", False: "Henüz değil.", None: ""}[self.dogru]
        return f"{bas} {self.ileti}".strip()


@cache
def ders() -> tuple[Kume, Kume]:
    """Dersin eğitim ve doğrulama kümeleri; defterdeki değişkenlerden bağımsızdır."""
    return bol(aboneler())[:2]


def sayiyi_oku(cevap: Any) -> tuple[float, str]:
    """Cevabın değeri ve, Python'un yazdığından başka türlü yazıldıysa, bunu söyleyen cümle."""
    if sayi_mi(cevap) and abs(cevap) < 1e30:
        return cevap, ""
    if isinstance(cevap, tuple) and len(cevap) > 1 and all(map(sayi_mi, cevap)):
        if len(cevap) > 2 or not all(0 <= p < 1e15 and isinstance(p, Integral) for p in cevap):
            raise Hata(f"Virgül, cevabınızı {len(cevap)} ayrı sayıya böldü. {HESAPTA_VIRGUL}")
        yazi = f"{cevap[0]}.{cevap[1]}"  # 2,8 de 0,8 * 4 de Python'da iki tam sayıdır
        return float(yazi), f" Virgüllü cevabınız {yazi} diye okundu. {HESAPTA_VIRGUL}"
    if isinstance(cevap, str) and "/" in cevap:
        raise Hata("Kesri tırnaksız yazın: 1 / 3 gibi.")
    if isinstance(cevap, str):
        with suppress(ValueError):
            deger = float(cevap.replace("%", "").replace(",", "."))
            deger = round(deger / 100, 12) if "%" in cevap else deger
            if math.isfinite(deger):
                return deger, f" Python'da bu sayı tırnaksız ve noktayla yazılır: {deger:.10g}"
    elif hasattr(cevap, "__len__") and np.asarray(cevap, dtype=object).size == 1:
        tek = np.asarray(cevap, dtype=object).item()
        if sayi_mi(tek) and math.isfinite(tek):
            return tek, f" Tek öğeli bir dizi verdiniz; sayının kendisi yeter: {tek:.10g}"
    raise Hata("Tek bir sayı yazın. Python'da ondalıklar noktayla yazılır: 2.5")


@dataclass(frozen=True)
class Tahmin:
    """Doğrusu da sık yapılan yanlışlar da dersin kümelerinden hesaplanır."""

    hesap: Callable[[Kume, Kume], float]
    aciklama: str
    yanilgilar: dict[str, Callable[[Kume, Kume], float]]
    pay: float = 0  # doğrusuna bu kadar yakın cevap da kabul edilir

    def denetle(self, cevap: Any) -> Geribildirim:
        deger, yazim = sayiyi_oku(cevap)
        dogrusu = self.hesap(*ders())
        if dogrusu >= 1000 and 1 < deger < 1000 and deger % 1 and round(deger * 1000, 6) % 1 == 0:
            deger = round(deger * 1000)
            yazim = f" Python'da nokta, ondalık işaretidir; binlikler ayrılmaz: {deger}"
        dogru, ileti = self._hukum(deger, dogrusu)
        return Geribildirim(dogru, ileti + yazim)

    def _hukum(self, deger: float, dogrusu: float) -> tuple[bool, str]:
        if abs(deger - dogrusu) <= self.pay:
            return True, self.aciklama
        if dogrusu < 1 < deger:
            return False, "Yüzde ya da kişi sayısı değil, 0 ile 1 arasında bir sayı yazın."
        if dogrusu % 1 == 0 and deger % 1:
            return False, "Cevap bir tam sayı olmalı."
        for ipucu, yanilgi in self.yanilgilar.items():
            if abs(deger - yanilgi(*ders())) <= self.pay:
                return False, ipucu
        return False, f"Doğrusu daha {'büyük' if dogrusu > deger else 'küçük'}."


def ayni(gelen: Any, beklenen: Any, pay: float = 1e-9) -> bool:
    """İç içe yapıları öğe öğe, sayıları `pay` kadar hatayla karşılaştırır."""
    if hasattr(gelen, "tolist"):
        gelen = gelen.tolist()
    if isinstance(beklenen, int | float) and isinstance(gelen, list) and len(gelen) == 1:
        gelen = gelen[0]  # tek öğeli bir dizi
    if isinstance(beklenen, dict):
        uygun = isinstance(gelen, dict) and gelen.keys() == beklenen.keys()
        return uygun and all(ayni(gelen[ad], beklenen[ad], pay) for ad in beklenen)
    if isinstance(beklenen, list | tuple):
        uygun = isinstance(gelen, list | tuple) and len(gelen) == len(beklenen)
        return uygun and all(ayni(g, b, pay) for g, b in zip(gelen, beklenen, strict=True))
    if beklenen is None or isinstance(beklenen, str):
        return isinstance(gelen, type(beklenen)) and gelen == beklenen
    return isinstance(gelen, int | float) and abs(gelen - beklenen) <= pay


def sirasiz(sonuc: Any) -> Any:
    """Satırlarının sırası önemli olmayan bir listeyi sıraya koyar."""
    try:
        return sorted(np.asarray(sonuc).tolist())
    except (TypeError, ValueError):
        return sonuc


def _bicim_kusuru(sonuclar: tuple[Any, ...], dogrular: list[Any]) -> str:
    """Doğru sonuç yazı olarak, yüzde olarak ya da kabaca yuvarlanıp döndüyse bunu söyler."""
    try:
        sayilar = [sayiyi_oku(sonuc)[0] for sonuc in sonuclar]
    except Hata:
        return ""
    yuzde = ayni([sayi / 100 for sayi in sayilar], dogrular, 0.01)
    basamak = next((b for b in (1, 2) if all(round(sayi, b) == sayi for sayi in sayilar)), 3)
    yakin = ayni(sayilar, dogrular, 0.51 / 10**basamak)
    if (yuzde or yakin) and isinstance(sonuclar[0], str):
        return "sonucu yazı olarak döndürdünüz; sayının kendisini döndürün."
    if yuzde:
        return "sonucu yüzde olarak döndürdünüz; 100 ile çarpmayın."
    return "sonucu yuvarlamışsınız; yuvarlamadan döndürün." if yakin else ""


@dataclass(frozen=True)
class Islev:
    """Örneklerde ve rastgele girdilerde, çözümle ve sık yapılan yanlışlarla karşılaştırılır."""

    cozum: Callable[..., Any]
    ornekler: list[Girdi]
    uret: Callable[[Random], Girdi]
    yanilgilar: dict[str, Callable[..., Any]]
    duzenle: Callable[[Any], Any] = lambda sonuc: sonuc
    ara_adim: bool = False  # sonraki adımlar bu işlevi çağıracaksa küçük kusurlar da büyür

    def denetle(self, cevap: Any) -> Geribildirim:
        kura = Random(0)
        girdiler = self.ornekler + [self.uret(kura) for _ in range(RASTGELE_GIRDI)]
        cagrilar = [calistir(cevap, girdi, sessiz=sira > 0) for sira, girdi in enumerate(girdiler)]
        sonuclar, degisenler = zip(*cagrilar, strict=True)
        if self.ara_adim and any(degisenler):
            ileti = "Verilen listeyi değiştirmeyin; sonraki adımlar onu yeniden kullanıyor."
            return Geribildirim(False, ileti)
        sonucsuzlar = [g for g, s in zip(girdiler, sonuclar, strict=True) if s is ... or s is None]
        if len(sonucsuzlar) == len(girdiler):
            return Geribildirim(None, TAMAMLAYIN)
        if sonucsuzlar:
            ileti = "bir sonuç döndürmedi. İşlevin her dalı, sonucu return ile döndürmeli."
            return Geribildirim(False, f"{cagri(cevap, sonucsuzlar[0])} {ileti}")

        def uymayanlar(islev: Callable[..., Any], pay: float) -> list[tuple[Girdi, Any]]:
            return [
                (girdi, sonuc)
                for girdi, sonuc in zip(girdiler, sonuclar, strict=True)
                if not ayni(self.duzenle(sonuc), self.duzenle(islev(*girdi)), pay)
            ]

        basari = f"İşleviniz {len(girdiler)} girdide doğru sonuç verdi."
        if not uymayanlar(self.cozum, 1e-9):
            return Geribildirim(True, basari)
        if not (yanlislar := uymayanlar(self.cozum, 5.1e-4)):
            if self.ara_adim:
                return Geribildirim(False, "Hesap doğru, ama yuvarlamayın; ağaç değişir.")
            return Geribildirim(True, f"{basari} {YUVARLAMA}")
        for ipucu, yanilgi in self.yanilgilar.items():
            if not uymayanlar(yanilgi, 5.1e-4):
                return Geribildirim(False, ipucu)
        if kusur := _bicim_kusuru(sonuclar, [self.cozum(*girdi) for girdi in girdiler]):
            return Geribildirim(False, f"Hesap doğru, ama {kusur}")
        girdi, sonuc = min(yanlislar, key=lambda yanlis: len(repr(yanlis[0])))
        beklenen = f"Beklenen: {self.cozum(*girdi)}. Sizinki: {sonuc!r:.300}."
        return Geribildirim(False, f"{cagri(cevap, girdi)}. {beklenen}")
