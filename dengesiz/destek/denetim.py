"""Korumalar: yanlış değeri ve doğrusunun ne olduğunu söyleyen hatalar."""

import math
from numbers import Real
from typing import TYPE_CHECKING, Any

from .bicim import sayi
from .ileti import Hata
from .koken import Rol

if TYPE_CHECKING:
    from ..kume import Kume

EN_COK_HUCRE = 50_000_000  # çoğaltılmış kümede satır × sütun; yaklaşık 400 MB
EN_COK_ADAY = 2_000_000


def sayi_mi(deger: Any) -> bool:
    return isinstance(deger, Real) and not isinstance(deger, bool)


def tam_sayi(ad: str, deger: Any, en_az: float = -math.inf) -> int:
    """2 ve 2.0 geçer; 2.5, "2" ve True geçmez."""
    if not (sayi_mi(deger) and deger >= en_az and abs(deger) != math.inf and deger % 1 == 0):
        kosul = "bir" if en_az == -math.inf else f"{en_az} ya da daha büyük bir"
        raise Hata(f"{ad}={deger!r} olamaz: {kosul} tam sayı verin.")
    return int(deger)


def olagan_sayi(ad: str, deger: Any) -> float:
    """Sıfır, eksi, NaN ve aşırı değerler geçmez."""
    if not (sayi_mi(deger) and 1e-6 <= deger <= 1e6):
        raise Hata(
            f"{ad}={deger!r} olamaz: sıfırdan büyük, milyonda bir ile bir milyon arasında "
            "bir sayı verin (örneğin 3.5)."
        )
    return float(deger)


def pay(ad: str, deger: Any) -> float:
    """0 ile 1'in arasındaki sayılar geçer."""
    if not (sayi_mi(deger) and 1e-6 <= deger <= 1 - 1e-6):
        raise Hata(f"{ad}={deger!r} olamaz: 0 ile 1 arasında bir sayı verin (%5 için 0.05).")
    return float(deger)


def evet_hayir(ad: str, deger: Any) -> None:
    if deger not in (True, False):
        raise Hata(f"{ad}={deger!r} olamaz: tırnaksız True ya da False verin.")


def isin_kosullari(kacirma_bedeli: float, kapasite: int | None) -> tuple[float, int | None]:
    bedel = olagan_sayi("kacirma_bedeli", kacirma_bedeli)
    return bedel, None if kapasite is None else tam_sayi("kapasite", kapasite, 0)


def uretilebilir(tohum: Any, aday: Any, supheli_payi: Any) -> tuple[int, int]:
    if supheli_payi is not None:
        pay("supheli_payi", supheli_payi)
    if tam_sayi("aday", aday, 2) > EN_COK_ADAY:
        raise Hata(f"aday={aday} belleği tüketir: en çok iki milyon aday isteyin.")
    return tam_sayi("tohum", tohum), int(aday)


def kume_mi(kume: object) -> bool:
    return isinstance(getattr(kume, "rol", None), Rol)


def kume_olmali(kume: "Kume") -> None:
    """Elimizdekinin boş olmayan bir küme olduğunu denetler."""
    if kume is None:
        raise Hata("Veri yok (None): önce veriyi okuyan hücreyi hatasız çalıştırın.")
    if not kume_mi(kume):
        raise Hata(
            f"Bir Kume bekleniyordu, {type(kume).__name__} geldi. dz.bol'un verdiği üç kümeden "
            "birini ya da dz.Kume(X, y) verin."
        )
    if not len(kume):
        raise Hata("Küme boş (0 satır): iki sınıftan da satırı olan bir küme verin.")


def bolunebilir(kume: "Kume", katmanli: bool, sirali: bool) -> None:
    kume_olmali(kume)
    if kume.rol in (Rol.DOGRULAMA, Rol.SINAMA):
        raise Hata(f"Bu bir {kume.rol}; yeniden bölünmez. Tablonun tamamını verin.")
    if len(kume) < 3:
        raise Hata(f"{len(kume)} satır üç kümeye bölünemez: daha çok satırı olan bir küme verin.")
    evet_hayir("katmanli", katmanli)
    evet_hayir("sirali", sirali)
    if katmanli and sirali:
        raise Hata(
            "katmanli=True ile sirali=True birlikte olmaz: payları eşitlemek satırların sırasını "
            "bozar. Satırlar zaman sırasındaysa yalnız sirali=True verin."
        )


def egitime_uygun(kume: "Kume") -> None:
    """Kümenin ölçmeye ayrılmadığını ve iki sınıfı da içerdiğini denetler."""
    kume_olmali(kume)
    if kume.rol in (Rol.DOGRULAMA, Rol.SINAMA):
        raise Hata(
            f"Bu bir {kume.rol}; sınıf oranları olduğu gibi kalmalı. Çoğaltmayı, "
            "seyreltmeyi ve ağırlığı yalnız eğitim kümesine uygulayın."
        )
    if not (kume.azinlik and kume.cogunluk):
        raise Hata(
            f"Kümede tek sınıf var (bütün etiketler {kume.y.iloc[0]}): iki sınıftan da satırı "
            "olan bir küme verin."
        )


def en_buyuk_kat(kume: "Kume") -> int:
    """Belleğe sığan en büyük çoğaltma."""
    return max(1, (EN_COK_HUCRE // (kume.X.shape[1] + 4) - kume.cogunluk) // kume.azinlik)


def cogaltilabilir(kume: "Kume", kat: float) -> None:
    egitime_uygun(kume)
    if tam_sayi("kat", kat, 1) > (sigan := en_buyuk_kat(kume)):
        raise Hata(
            f"kat={kat} belleği tüketir: bu kümede en çok {sayi(sigan)} olabilir. "
            "Satır eklemeyen dz.agirlikla'yı deneyin."
        )
