"""Her makinede aynı sayıları veren küçük bir rastgele sayı üreteci."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

MOD = 2**32


def akis(tohum: int) -> Iterator[float]:
    """0 ile 1 arasında sayılar üretir. Aynı tohum hep aynı sayıları verir."""
    durum = tohum % MOD
    durum = (durum ^ durum >> 16) * 2246822507 % MOD
    durum = (durum ^ durum >> 13) * 3266489909 % MOD
    durum ^= durum >> 16
    while True:
        durum = (durum * 1664525 + 1013904223) % MOD
        yield durum / MOD


def cek(sayilar: Iterator[float], paylar: Sequence[float]) -> int:
    """Paylarla orantılı bir kura çeker; çıkan seçeneğin sırasını verir."""
    sayi = next(sayilar)
    return next(
        (i for i, toplam in enumerate(accumulate(paylar)) if toplam > sayi), len(paylar) - 1
    )


def karistir(satirlar: Iterable[int], tohum: int) -> list[int]:
    """Satırları Fisher-Yates yöntemiyle karıştırıp yeni bir liste verir."""
    sira = list(satirlar)
    sayilar = akis(tohum)
    for i in range(len(sira) - 1, 0, -1):
        j = int(next(sayilar) * (i + 1))
        sira[i], sira[j] = sira[j], sira[i]
    return sira
