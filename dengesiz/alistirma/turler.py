"""Üç tür alıştırma ve her birinin nasıl denetlendiği."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from ..abone import aboneler
from ..kume import Kume, bol
from ..olcu import olc
from ..yordam import Yordam


@dataclass(frozen=True)
class Geribildirim:
    dogru: bool | None  # None: yanıtlanmadı
    ileti: str

    def __bool__(self) -> bool:
        return bool(self.dogru)

    def __repr__(self) -> str:
        bas = {True: "Doğru!", False: "Henüz değil.", None: "Yanıt bekleniyor."}[self.dogru]
        return f"{bas} {self.ileti}"


def ders() -> tuple[Kume, Kume]:
    """Dersin eğitim ve doğrulama kümeleri; defterdeki değişkenlerden bağımsızdır."""
    return bol(aboneler())[:2]


def sayi_olmali(yanit: Any) -> None:
    if not isinstance(yanit, Real):
        raise ValueError("Tırnaksız tek bir sayı yazın. Python'da ondalıklar noktayla yazılır: 2.5")


@dataclass(frozen=True)
class Tahmin:
    """Yanıtı bir sayıdır. Doğrusu da sık yapılan yanlışlar da dersin kümelerinden hesaplanır."""

    hesap: Callable[[Kume, Kume], float]
    aciklama: str
    yanilgilar: dict[str, Callable[[Kume, Kume], float]]
    pay: float = 0  # doğrusuna bu kadar yakın yanıt da kabul edilir
    kademe: Callable[[float], float] = float  # doğrusunun kaydırıcıdaki karşılığı

    def denetle(self, yanit: Any) -> Geribildirim:
        sayi_olmali(yanit)
        kumeler = ders()
        dogrusu = self.hesap(*kumeler)
        if abs(yanit - dogrusu) <= self.pay or dogrusu <= yanit <= self.kademe(dogrusu):
            return Geribildirim(True, self.aciklama)
        if dogrusu < 1 < yanit:
            return Geribildirim(False, "Yüzde değil, 0 ile 1 arasında bir sayı yazın.")
        if dogrusu % 1 == 0 and yanit % 1:
            return Geribildirim(False, "Yanıt bir tam sayı olmalı.")
        for ipucu, yanilgi in self.yanilgilar.items():
            if abs(yanit - yanilgi(*kumeler)) <= self.pay:
                return Geribildirim(False, ipucu)
        return Geribildirim(False, f"Doğrusu daha {'büyük' if dogrusu > yanit else 'küçük'}.")


def _cagri(islev: Any, girdi: tuple[Any, ...]) -> str:
    return f"{getattr(islev, '__name__', 'islev')}({', '.join(map(repr, girdi))})"


def _ayni(a: Any, b: Any) -> bool:
    try:
        if isinstance(b, list):
            a, b = sorted(np.asarray(a).tolist()), sorted(b)  # satırların sırası önemli değil
        return np.shape(a) == np.shape(b) and bool(np.allclose(a, b, atol=1e-4))
    except (TypeError, ValueError):
        return False


@dataclass(frozen=True)
class Islev:
    """Yanıtı bir işlevdir; birkaç girdide, çözümle ve sık yapılan yanlışlarla karşılaştırılır."""

    cozum: Callable[..., Any]
    girdiler: list[tuple[Any, ...]]
    yanilgilar: dict[str, Callable[..., Any]]

    def denetle(self, yanit: Any) -> Geribildirim:
        if not callable(yanit):
            return Geribildirim(False, "İşlevin sonucunu değil, parantezsiz adını verin.")
        sonuclar = []
        for girdi in self.girdiler:
            try:
                sonuclar.append((girdi, yanit(*deepcopy(girdi))))
            except Exception as hata:
                neden = f"{type(hata).__name__}: {hata}"
                return Geribildirim(False, f"{_cagri(yanit, girdi)} hata verdi ({neden}).")
        if all(sonuc is ... or sonuc is None for _, sonuc in sonuclar):
            return Geribildirim(None, "İşlevi tamamlayın; sonucu return ile döndürmeyi unutmayın.")
        yanlislar = [(g, sonuc) for g, sonuc in sonuclar if not _ayni(sonuc, self.cozum(*g))]
        if not yanlislar:
            return Geribildirim(True, f"İşleviniz {len(sonuclar)} ayrı girdide doğru sonuç verdi.")
        for ipucu, yanilgi in self.yanilgilar.items():
            if all(_ayni(sonuc, yanilgi(*girdi)) for girdi, sonuc in sonuclar):
                return Geribildirim(False, ipucu)
        girdi, sonuc = yanlislar[0]
        return Geribildirim(
            False, f"{_cagri(yanit, girdi)}. Beklenen: {self.cozum(*girdi)}. Sizinki: {sonuc!r}."
        )


@dataclass(frozen=True)
class Hedef:
    """Yanıtı bir ayardır; ağaç o ayarla eğitilir ve doğrulama kümesinde ölçülür."""

    yordam: Callable[[Any], Yordam]
    en_az_yakalanan: int
    en_cok_yanlis: int

    def denetle(self, yanit: Any) -> Geribildirim:
        sayi_olmali(yanit)
        egitim, dogrulama = ders()
        olcum = olc(self.yordam(yanit).uygula(egitim)[0], dogrulama)
        durum = (
            f"Doğrulama kümesinde yakalanan {olcum.yakalanan}, yanlış işaret {olcum.yanlis_isaret}."
        )
        if olcum.yakalanan < self.en_az_yakalanan:
            return Geribildirim(False, f"{durum} Yakalanan en az {self.en_az_yakalanan} olmalı.")
        if olcum.yanlis_isaret > self.en_cok_yanlis:
            return Geribildirim(False, f"{durum} Yanlış işaret en çok {self.en_cok_yanlis} olmalı.")
        return Geribildirim(True, durum)
