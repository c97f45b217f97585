"""Cevabı bir işlev olan alıştırmalar."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from ..destek.ileti import Hata
from .geribildirim import Geribildirim
from .gozetim import cagri, calistir
from .sayili import sayiyi_oku

Girdi = tuple[Any, ...]
RASTGELE_GIRDI = 60
YUVARLAMA = "Sonucu yuvarlamışsınız; onu başka bir hesapta kullanacaksanız yuvarlamayın."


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
        if not callable(cevap):
            return Geribildirim(False, "İşlevin sonucunu değil, parantezsiz adını verin.")
        kura = Random(0)
        girdiler = self.ornekler + [self.uret(kura) for _ in range(RASTGELE_GIRDI)]
        try:
            with redirect_stdout(ekran := io.StringIO()):
                cagrilar = [calistir(cevap, girdiler[0])]
        finally:  # öğrencinin print'leri yalnız ilk girdide görünür, ekranı da doldurmaz
            gorunen = "".join(ekran.getvalue()[:1000].splitlines(keepends=True)[:10])
            print(gorunen, end="" if gorunen == ekran.getvalue() else "…\n")
        with redirect_stdout(io.StringIO()):
            cagrilar += [calistir(cevap, girdi) for girdi in girdiler[1:]]
        sonuclar, degisenler = zip(*cagrilar, strict=True)
        if self.ara_adim and any(degisenler):
            ileti = "Verilen listeyi değiştirmeyin; sonraki adımlar onu yeniden kullanıyor."
            return Geribildirim(False, ileti)
        if all(sonuc is ... or sonuc is None for sonuc in sonuclar):
            return Geribildirim(None, "İşlevi tamamlayın; sonucu return ile döndürmeyi unutmayın.")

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
