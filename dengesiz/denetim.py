"""Değer denetimleri: yanlış değeri ve doğrusunun ne olduğunu söyleyen hatalar."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from .bicim import sirala


def _sayi_mi(deger: Any) -> bool:
    return isinstance(deger, Real) and not isinstance(deger, bool)


def tam_sayi(ad: str, deger: Any, en_az: float = -math.inf) -> int:
    """2 ve 2.0 geçer; 2.5, "2" ve True geçmez."""
    if not (_sayi_mi(deger) and deger >= en_az and abs(deger) != math.inf and deger % 1 == 0):
        kosul = "bir" if en_az == -math.inf else f"{en_az} ya da daha büyük bir"
        raise ValueError(f"{ad}={deger!r} olamaz: {kosul} tam sayı verin.")
    return int(deger)


def olagan_sayi(ad: str, deger: Any) -> float:
    """Sıfır, eksi, NaN ve aşırı değerler geçmez."""
    if not (_sayi_mi(deger) and 1e-6 <= deger <= 1e6):
        raise ValueError(
            f"{ad}={deger!r} olamaz: sıfırdan büyük, milyonda bir ile bir milyon arasında "
            "bir sayı verin (örneğin 3.5)."
        )
    return float(deger)


def matris(X: Any) -> np.ndarray:
    """Öznitelikleri sayı dizisine çevirir. Eksik değerler NaN olarak kalır."""
    try:
        sayilar = X.to_numpy(float) if hasattr(X, "columns") else np.asarray(X, dtype=float)
    except (TypeError, ValueError):
        metinler = X.select_dtypes(exclude=["number", "bool"]) if hasattr(X, "columns") else ["X"]
        if not list(metinler):  # pandas'ın kendi eksik değeri (NA) var
            return matris(X.astype(float))
        raise ValueError(
            f"Sayı olmayan değerler var: {sirala(metinler)}. Metin sütunlarını dz.oku ya da "
            "pandas.get_dummies ile 0/1 sütunlarına çevirin."
        ) from None
    if sayilar.ndim != 2 or sayilar.shape[1] == 0:
        raise ValueError(
            f"X'in biçimi {sayilar.shape}: satırları ve sütunları olan bir tablo verin."
        )
    if np.isinf(sayilar).any():
        raise ValueError("X'te sonsuz (inf) değer var: düzeltin ya da eksik (NaN) bırakın.")
    return sayilar


def etiketler(y: Any, satir: int) -> tuple[np.ndarray, np.ndarray]:
    """En çok iki sınıf olduğunu denetler; sınıfları ve 0/1 etiketleri verir."""
    y = np.asarray(y)
    if y.shape != (satir,):
        raise ValueError(
            f"X {satir} satır, y'nin biçimi ise {y.shape}: her satıra bir etiket verin."
        )
    if pd.isna(y).any():
        raise ValueError("y'de eksik (NaN) etiket var: etiketi olmayan satırları çıkarın.")
    if ((y == 0) | (y == 1)).all():
        return np.array([0, 1], dtype=y.dtype), (y == 1).astype(np.intp)
    siniflar = np.array(sorted(set(y.tolist()), key=lambda e: (isinstance(e, str), e)), y.dtype)
    if len(siniflar) > 2:
        raise ValueError(
            f"y'de {len(siniflar)} ayrı etiket var ({sirala(siniflar)}); bu ders iki sınıfla "
            "çalışır. Aradığınız sınıfa 1, ötekilere 0 verin."
        )
    return siniflar, (y != siniflar[0]).astype(np.intp)


def satir_agirliklari(agirlik: Any, satir: int) -> np.ndarray:
    """Her satıra sıfırdan büyük bir ağırlık düştüğünü denetler; en büyüğünü 1'e indirir."""
    agirlik = np.ones(satir) if agirlik is None else np.asarray(agirlik)
    if agirlik.shape != (satir,) or agirlik.dtype.kind not in "iuf":
        raise ValueError(f"sample_weight, her satır için bir tane olmak üzere {satir} sayı olmalı.")
    if len(bozuk := agirlik[~(np.isfinite(agirlik) & (agirlik > 0))]):
        raise ValueError(
            f"sample_weight içinde {bozuk[0]} var: her ağırlık sıfırdan büyük, sonlu bir sayı "
            "olmalı. Saymak istemediğiniz satırı tablodan çıkarın."
        )
    return agirlik.astype(float) / agirlik.max()


def ayni_sutunlar(beklenen: Sequence[Any], gelen: Sequence[Any]) -> None:
    """Tahminde, eğitimdeki sütunların aynı sırayla geldiğini denetler."""
    if list(beklenen) != list(gelen):
        eksik = sirala(s for s in beklenen if s not in gelen) or "yok"
        fazla = sirala(s for s in gelen if s not in beklenen) or "yok"
        raise ValueError(
            f"Sütunlar eğitimdekilerle aynı değil (eksik: {eksik}; fazla: {fazla}). "
            f"Eğitimdeki sütunları aynı sırayla verin: {sirala(beklenen)}."
        )
