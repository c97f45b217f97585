"""Bir kümenin nereden geldiği ve ne işe ayrıldığı. Sızıntı bunlarla anlaşılır."""

import uuid
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NotRequired, TypedDict


class Rol(StrEnum):
    BUTUN = "bölünmemiş küme"
    EGITIM = "eğitim kümesi"
    DOGRULAMA = "doğrulama kümesi"
    SINAMA = "sınama kümesi"


class SutunTarifi(TypedDict):
    kategoriler: list[str]  # sayı sütununda boş
    birim: str
    ondalik: str  # sütunda nokta ya da virgül geçtiyse


class Tarif(TypedDict):
    """Bir dosyanın nasıl okunduğu. Düz veridir; modelle birlikte kaydedilir."""

    adlar: list[str]  # dosyanın bütün sütunları
    sutunlar: dict[str, SutunTarifi]  # öznitelik olanlar
    hedef: str
    etiketler: list[str]  # 0 ve 1 sınıfları
    anahtarlar: list[str]  # aynı ikisi, yazılış farklarından arınmış
    eksik: list[str]
    ondaliklar: list[str]  # kullanıcının verdiği; eski modellerde dosyada görülenler de
    baslik: bool
    ikinci_baslik: bool
    ayirici: str | None  # bu ve sonraki ikisi, yalnız kullanıcı verdiyse
    kodlama: str | None
    sayfa: str | None
    grup: NotRequired[str | None]  # bu ve sonraki, eski modellerde yok
    kimlikler: NotRequired[list[str]]


@dataclass(frozen=True)
class Koken:
    """Aynı `aboneler` çağrısı ya da aynı dosya aynı tablodur; her `Kume(X, y)` yeni bir tablo."""

    ad: str = ""  # kullanıcıya gösterilir: "bank.csv"
    kimlik: str = field(default_factory=lambda: uuid.uuid4().hex)
    sinir: float | None = None  # yalnız üretilmiş abonelerde: şüpheli sayılmak için aşılacak puan
    tarif: Tarif | None = field(default=None, compare=False)  # yalnız dosyadan gelen satırlarda
