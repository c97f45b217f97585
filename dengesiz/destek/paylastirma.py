"""Bölmenin özel durumları: katmanlar, bir kişinin birden çok satırı ve zaman sırası."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from .ileti import Hata, uyar

if TYPE_CHECKING:
    from ..kume import Kume


def _kisiler(grup: np.ndarray, sira: np.ndarray) -> np.ndarray:
    """Sıradaki her satır için, sahibinin kaçıncı kişi olduğu.

    Kişinin yerini tablodaki ilk satırı belirler; çok satırı olanlar böylece öne yığılmaz.
    """
    _, ilk_satir, sahip = np.unique(grup, return_index=True, return_inverse=True)
    siradaki_yer = np.argsort(sira)[ilk_satir]
    return pd.factorize(siradaki_yer[sahip[sira]], sort=True)[0]


def siradaki_yerler(kume: "Kume", sira: np.ndarray, katmanli: bool) -> tuple[np.ndarray, ...]:
    """Sıradaki her satır, kaç satırın kaçıncısı? Olağan bölmede n satırın 1, 2, ... n'incisi.

    Bir kişinin bütün satırları aynı yeri alır. Katmanlı bölmede, azınlık satırı olan kişiler ve
    olmayanlar kendi aralarında sayılır.
    """
    kisi = np.arange(len(kume)) if kume.grup is None else _kisiler(kume.grup, sira)
    adet = np.bincount(kisi)
    azinlik = np.zeros(len(adet), dtype=bool)
    if katmanli:
        azinlik[kisi[kume.y.to_numpy()[sira] == 1]] = True
    yer = np.empty_like(adet)
    toplam = np.empty_like(adet)
    for katman in (azinlik, ~azinlik):
        yer[katman] = adet[katman].cumsum() - adet[katman] // 2
        toplam[katman] = adet[katman].sum()
    return yer[kisi], toplam[kisi]


def bolmeyi_denetle(kume: "Kume", parcalar: list[np.ndarray], sirali: bool) -> None:
    if not all(map(len, parcalar)):
        raise Hata(
            "Kümelerden biri boş kaldı: satırlar ya da gruplar üçe bölünemeyecek kadar az. Daha "
            "çok satır verin ya da grup olarak daha çok değeri olan bir sütun seçin."
        )
    if sirali and np.count_nonzero(np.diff(kume.y)) == 1:
        raise Hata(
            "Satırlar zamana göre değil, etikete göre dizili: sıralı bölmede bazı kümelere tek "
            "sınıf düşer. Satırları tarihe göre dizin ya da karıştırarak bölün."
        )
    if sirali and (np.diff(np.concatenate(parcalar)) < 0).any():
        uyar(
            "Bir grubun satırları bir arada tutulduğu için kümeler zamanda iç içe geçti: model, "
            "ölçüleceği satırların bazılarından daha yeni satırlarla eğitilecek."
        )
