"""Bir kümenin nereden geldiği ve ne işe ayrıldığı. Sızıntı bunlarla anlaşılır."""

import uuid
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np
import pandas as pd


class Rol(StrEnum):
    BUTUN = "bölünmemiş küme"
    EGITIM = "eğitim kümesi"
    DOGRULAMA = "doğrulama kümesi"
    SINAMA = "sınama kümesi"


@dataclass(frozen=True)
class Koken:
    """Aynı `aboneler` çağrısı ya da aynı dosya aynı tablodur; her `Kume(X, y)` yeni bir tablo."""

    ad: str = ""  # kullanıcıya gösterilir: "bank.csv"
    kimlik: str = field(default_factory=lambda: uuid.uuid4().hex)
    sinir: float | None = None  # yalnız üretilmiş abonelerde: şüpheli sayılmak için aşılacak puan

    def yerleri(self, X: pd.DataFrame) -> np.ndarray:
        """Satırların tablodaki yerleri: abone ya da satır numarası; adsız tabloda sıra."""
        return X.index.to_numpy() if self.ad else np.arange(len(X))
