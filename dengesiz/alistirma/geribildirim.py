"""Bir denetimin sonucu."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Geribildirim:
    dogru: bool | None  # None: cevaplanmadı
    ileti: str

    def __bool__(self) -> bool:
        return bool(self.dogru)

    def __repr__(self) -> str:
        bas = {True: "Doğru!", False: "Henüz değil.", None: "Cevap bekleniyor."}[self.dogru]
        return f"{bas} {self.ileti}".strip()
