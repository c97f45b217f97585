"""Bir kümenin, nereden geldiğini ve ne işe ayrıldığını hatırlaması. Sızıntı bunlarla anlaşılır."""

import uuid
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NotRequired, Self, TypedDict, cast

import numpy as np
import pandas as pd

from .bicim import sayi
from .tablo import VeriTablosu

if TYPE_CHECKING:
    from ..kume import Kume


class Rol(StrEnum):
    BUTUN = "bölünmemiş küme"
    EGITIM = "eğitim kümesi"
    DOGRULAMA = "doğrulama kümesi"
    SINAMA = "sınama kümesi"


class SutunTarifi(TypedDict):
    """Bir sütun eğitim dosyasında nasıldı? `NotRequired` alanlar eski modellerde yoktur."""

    kategoriler: list[str]  # sayı sütununda boş
    birim: str
    ondalik: str  # yazıyla gelen sayılarda nokta ya da virgül geçtiyse
    bos: NotRequired[float]  # boş hücrelerin payı
    yabanci: NotRequired[float]  # göstergesi olmayan ya da ölçek dışı değerlerin beklenen payı
    ortanca: NotRequired[float]  # sayıların olağan büyüklüğü; sayı yoksa 0
    en_buyuk: NotRequired[float]  # mutlak değerce
    hepsi_gosterge: NotRequired[bool]  # kategorilerde: her değerin bir göstergesi var mı?


class Tarif(TypedDict):
    """Bir dosyanın nasıl okunduğu. Düz veridir; modelle birlikte kaydedilir."""

    adlar: list[str]  # dosyanın bütün sütunları
    sutunlar: dict[str, SutunTarifi]  # öznitelik olanlar
    hedef: str
    etiketler: list[str]  # 0 ve 1 sınıfları
    anahtarlar: list[str]  # aynı ikisi, yazılış farklarından arınmış
    eksik: list[str]
    ondaliklar: list[str]  # kullanıcının verdiği ya da dosyada görülen ondalık işaretleri
    baslik: bool
    ikinci_baslik: bool
    kodlama: str | None  # kullanıcının verdiği ya da dosyada bulunan cp1254
    ayirici: str | None  # bu ve sonraki, yalnız kullanıcı verdiyse
    sayfa: str | None
    grup: NotRequired[str | None]  # bu ve sonraki, eski modellerde yok
    kimlikler: NotRequired[list[str]]  # yinelenmeyen kimlik sütunları


@dataclass(frozen=True)
class Koken:
    """Aynı `aboneler` çağrısı ya da aynı dosya aynı tablodur; her `Kume(X, y)` yeni bir tablo."""

    ad: str = ""  # kullanıcıya gösterilir: "bank.csv"
    kimlik: str = field(default_factory=lambda: uuid.uuid4().hex)
    sinir: float | None = None  # yalnız üretilmiş abonelerde: şüpheli sayılmak için aşılacak puan
    tarif: Tarif | None = field(default=None, compare=False)  # yalnız dosyadan gelen satırlarda


class KumeTabani:
    """`Kume`'nin dersle ilgisi olmayan yanı: kökeni ve defterde görünüşü."""

    def __init__(self, satir: int) -> None:
        self.koken = Koken()  # satırlar hangi tablodan geliyor?
        self.yerler = np.arange(satir)  # ve o tablonun neresinden?
        self.rol = Rol.BUTUN
        self.dengelendi = False  # bir dengeleme yöntemi sınıfların oranını değiştirdi mi?

    def kokenini_yaz(self, koken: Koken, numaralar: pd.Index) -> Self:
        """Satırlar, adı olan bir tablodan gelir ve abone ya da satır numaralarıyla tanınır."""
        self.koken = koken
        self.yerler = numaralar.to_numpy()
        return self

    def __repr__(self) -> str:
        kume = cast("Kume", self)
        return (
            f"{kume.rol.capitalize()}: {sayi(len(kume))} satır, {kume.X.shape[1]} öznitelik; "
            f"{kume.adlar[1]} (1): {sayi(kume.azinlik)}, {kume.adlar[0]} (0): {sayi(kume.cogunluk)}"
        )

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        kume = cast("Kume", self)
        X = kume.X
        sutunlar = [kume.y.head().rename("etiket")]
        if (kume.agirlik != 1).any():
            sutunlar.append(kume.agirlik.head().rename("ağırlık"))
        ilk = VeriTablosu(pd.concat([*sutunlar, X.iloc[:5, :12]], axis=1))
        alt = f"{self!r}. Tabloda ilk {len(ilk)} satır"
        alt += " ve ilk 12 öznitelik var." if X.shape[1] > 12 else " var."
        return {"text/plain": ilk.duz_yazi(alt), "text/html": ilk.html_yazi(alt)}
