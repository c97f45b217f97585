"""Bir sütunun eğitimdeki hâli saklanır; yeni satırlarda bambaşkaysa liste kurulmaz."""

import numpy as np
from scipy.special import bdtrc

from ..destek.bicim import sayi, sirala
from ..destek.koken import Olagan, SutunTarifi
from .izgara import BAS
from .sayilar import Sayilar
from .sutun import Sutun

KAT = 20  # ortancanın bu kadar katından büyük ya da o kadar kat küçük sayı, ölçeğin dışındadır
RASTLANTI = 1e-5


def _buyuklukler(degerler: np.ndarray) -> np.ndarray:
    """0 ve -1 çoğu kez "yok" demektir; ölçek hakkında bir şey söylemez."""
    return abs(degerler[(abs(degerler) > 0) & (degerler != -1)])


def _yabancilar(sutun: Sutun, olcek: list[float]) -> np.ndarray:
    """Dolu hücrelerin hangileri, göstergesi olmayan bir değer ya da ölçeğin dışında bir sayı?"""
    if sutun.kategoriler:
        return sutun.degerler[~np.isnan(sutun.degerler)] < 0
    sayilar = _buyuklukler(sutun.degerler)
    return (sayilar < olcek[1] / KAT) | (sayilar > olcek[1] * KAT) if olcek else np.empty(0, bool)


def _pay(adet: int, toplam: int) -> float:
    """Az satırda hiç görülmemiş bir şey de olanaksız sayılmaz."""
    return float((adet + 1) / (toplam + 2))


def sutunun_tarifi(sutun: Sutun, hazir_ondalik: str) -> SutunTarifi:
    """`hazir_ondalik`, pandas'ın sayı olarak okuduğu sütunlardaki işarettir."""
    degerler = sutun.degerler
    olcek = []
    tekler = 0  # tek satırda geçen değerler kadar, hiç görülmemiş değer de beklenir
    if sutun.kategoriler:
        tekler = int(np.sum(np.bincount(degerler[degerler >= 0].astype(int)) == 1))
    elif len(sayilar := _buyuklukler(degerler)):
        olcek = np.quantile(sayilar, [0, 0.5, 1]).tolist()
    yabanci = _yabancilar(sutun, olcek)
    kesirli = not sutun.kategoriler and (degerler[:BAS] % 1 > 0).any()
    yazilis = sutun.yazilis or Sayilar(degerler, ondalik=hazir_ondalik if kesirli else "")
    olagan = Olagan(
        bos=_pay(np.isnan(degerler).sum(), len(degerler)),
        yabanci=_pay(yabanci.sum() + tekler, len(yabanci)),
        olcek=olcek,
    )
    return SutunTarifi(
        kategoriler=sutun.kategoriler, birim=yazilis.birim, ondalik=yazilis.ondalik, olagan=olagan
    )


def _cogalmis(secim: np.ndarray, pay: float | None, artis: float) -> bool:
    """Seçilenlerin payı, eğitimdekinden hem epeyce hem de rastlantı olamayacak kadar büyük mü?"""
    if pay is None:  # eski modeller payları bilmez
        return len(secim) >= 20 and bool(secim.all())
    epeyce = secim.sum() > len(secim) * (pay + artis * (1 - pay))
    return bool(epeyce and bdtrc(secim.sum() - 1, len(secim), pay) < RASTLANTI)


def fark(sutun: Sutun, eski: SutunTarifi) -> str:
    """Yeni satırlardaki sütun eğitimdekine benzemiyorsa nedeni; benziyorsa boş yazı."""
    olagan = eski.get("olagan")
    bos = np.isnan(sutun.degerler)
    if _cogalmis(bos, olagan["bos"] if olagan else None, 1 / 4):
        return (
            f'"{sutun.ad}" sütunu {sayi(len(bos))} satırın {sayi(bos.sum())} tanesinde boş; '
            "eğitimde böyle değildi. Değerleri doldurun; karar anında bilinmiyorlarsa sütunu "
            "dz.oku'da haric= ile çıkarıp modeli yeniden eğitin."
        )
    olcek = olagan["olcek"] if olagan else []
    yabanci = _yabancilar(sutun, olcek)
    if not _cogalmis(yabanci, olagan["yabanci"] if olagan else None, 1 / 10 if olcek else 1 / 4):
        return ""
    if sutun.kategoriler:
        return (
            f'"{sutun.ad}" {sutun.uyari} Değerleri eğitimdeki gibi yazın: '
            f"{sirala(sutun.kategoriler, 8)}."
        )
    ornek = _buyuklukler(sutun.degerler)[yabanci][0]
    return (
        f'"{sutun.ad}" sütunu başka bir ölçekte: eğitimde ortanca {sayi(olcek[1])}, burada '
        f"{sayi(yabanci.sum())} satırda {sayi(ornek)} gibi değerler var. Birimi, yüzde ve binlik "
        "işaretlerini denetleyip değerleri eğitimdeki ölçekle yazın."
    )
