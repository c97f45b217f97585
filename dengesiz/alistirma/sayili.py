"""Cevabı bir sayı olan alıştırmalar: tahminler ve tutturulacak hedefler."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from numbers import Integral
from typing import Any

import numpy as np

from ..abone import aboneler
from ..deney.yordam import Yordam
from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from ..kume import Kume, bol
from ..olcu import olc
from .geribildirim import Geribildirim

SANS = (
    "Hedefin tam bu ayarda tutması büyük ölçüde şanstır, çünkü ayarı aynı abonelerde deneye "
    "deneye buldunuz."
)
HESAPTA_VIRGUL = "Ondalıklar, bir hesabın içinde de noktayla yazılır: 0,8 / 4 değil, 0.8 / 4."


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
    kademe: Callable[[float], float] = float  # doğrusunun kaydırıcıdaki karşılığı

    def denetle(self, cevap: Any) -> Geribildirim:
        deger, yazim = sayiyi_oku(cevap)
        dogrusu = self.hesap(*ders())
        if dogrusu >= 1000 and 1 < deger < 1000 and deger % 1 and round(deger * 1000, 6) % 1 == 0:
            deger = round(deger * 1000)
            yazim = f" Python'da nokta, ondalık işaretidir; binlikler ayrılmaz: {deger}"
        dogru, ileti = self._hukum(deger, dogrusu)
        return Geribildirim(dogru, ileti + yazim)

    def _hukum(self, deger: float, dogrusu: float) -> tuple[bool, str]:
        if abs(deger - dogrusu) <= self.pay or dogrusu <= deger <= self.kademe(dogrusu):
            return True, self.aciklama
        if dogrusu < 1 < deger:
            return False, "Yüzde ya da kişi sayısı değil, 0 ile 1 arasında bir sayı yazın."
        if dogrusu % 1 == 0 and deger % 1:
            return False, "Cevap bir tam sayı olmalı."
        for ipucu, yanilgi in self.yanilgilar.items():
            if abs(deger - yanilgi(*ders())) <= self.pay:
                return False, ipucu
        return False, f"Doğrusu daha {'büyük' if dogrusu > deger else 'küçük'}."


@dataclass(frozen=True)
class Hedef:
    """Cevabı bir ayardır; ağaç o ayarla eğitilir ve doğrulama kümesinde ölçülür."""

    yordam: Callable[[Any], Yordam]
    en_az_yakalanan: int
    en_cok_yanlis: int

    def denetle(self, cevap: Any) -> Geribildirim:
        deger, yazim = sayiyi_oku(cevap)
        egitim, dogrulama = ders()
        olcum = olc(self.yordam(deger).uygula(egitim)[0], dogrulama)
        if olcum.yakalanan < self.en_az_yakalanan:
            eksik = f"Hedef, en az {self.en_az_yakalanan} şüpheli yakalamak."
        elif olcum.yanlis_isaret > self.en_cok_yanlis:
            eksik = f"Hedef, en çok {self.en_cok_yanlis} yanlış işaret."
        else:
            eksik = None
        durum = f"yakalanan {olcum.yakalanan}, yanlış işaret {olcum.yanlis_isaret}"
        return Geribildirim(eksik is None, f"Doğrulama kümesinde {durum}. {eksik or SANS}{yazim}")
