"""Bir sütunun eğitimdeki hâli saklanır; yeni satırlarda bambaşkaysa liste kurulmaz."""

import numpy as np
from scipy.special import bdtrc

from ..destek.bicim import sayi, sirala
from ..destek.koken import SutunTarifi
from .kimlik import EN_COK_KATEGORI
from .sutun import Sutun

KAT = 20  # ortancanın bu kadar katından büyük ya da o kadar kat küçük sayı, ölçeğin dışındadır
RASTLANTI = 1e-5


def _buyuklukler(degerler: np.ndarray) -> np.ndarray:
    """0 ve -1 çoğu kez "yok" demektir; ölçek hakkında bir şey söylemez."""
    return abs(degerler[(abs(degerler) > 0) & (degerler != -1)])


def _yabancilar(sutun: Sutun, ortanca: float) -> np.ndarray:
    """Dolu hücrelerin hangileri, göstergesi olmayan bir değer ya da ölçeğin dışında bir sayı?"""
    if sutun.kategoriler:
        return sutun.degerler[~np.isnan(sutun.degerler)] < 0
    sayilar = _buyuklukler(sutun.degerler) if ortanca else np.empty(0)
    return (sayilar < ortanca / KAT) | (sayilar > ortanca * KAT)


def _pay(adet: int, toplam: int) -> float:
    """Az satırda hiç görülmemiş bir şey de olanaksız sayılmaz."""
    return float((adet + 1) / (toplam + 2))


def sutunun_tarifi(sutun: Sutun) -> SutunTarifi:
    degerler = sutun.degerler
    ortanca = 0.0
    tekler = 0  # tek satırda geçen değerler kadar, hiç görülmemiş değer de beklenir
    if sutun.kategoriler:
        tekler = int(np.sum(np.bincount(degerler[degerler >= 0].astype(int)) == 1))
    elif len(sayilar := _buyuklukler(degerler)):
        ortanca = float(np.median(sayilar))
    yabanci = _yabancilar(sutun, ortanca)
    return SutunTarifi(
        kategoriler=sutun.kategoriler,
        birim=sutun.yazilis.birim if sutun.yazilis else "",
        ondalik=sutun.yazilis.ondalik if sutun.yazilis else "",
        bos=_pay(np.isnan(degerler).sum(), len(degerler)),
        yabanci=_pay(yabanci.sum() + tekler, len(yabanci)),
        ortanca=ortanca,
        en_buyuk=float(np.nanmax(abs(degerler))),
        hepsi_gosterge=not yabanci.any(),
    )


def olcege_uyar(sutun: Sutun, kesirler: np.ndarray, eski: SutunTarifi) -> bool:
    """Sayıların çoğu eğitimdeki ölçekte mi? "1.289" kesir sayıldıysa 1289, ölçeği aşmalıdır."""
    if "ortanca" not in eski:  # ölçeği bilmeyen eski bir model kesire güvenmez
        return not len(kesirler)
    if (1000 * abs(kesirler) <= eski.get("en_buyuk", 0)).any():
        return False
    yabanci = _yabancilar(Sutun(sutun.ad, kesirler) if len(kesirler) else sutun, eski["ortanca"])
    return bool(2 * yabanci.sum() < len(yabanci))


def _cogalmis(secim: np.ndarray, pay: float | None, artis: float) -> bool:
    """Seçilenlerin payı, eğitimdekinden hem epeyce hem de rastlantı olamayacak kadar büyük mü?"""
    if pay is None:  # eski modeller payları bilmez
        return len(secim) >= 20 and bool(secim.all())
    epeyce = secim.sum() > len(secim) * (pay + artis * (1 - pay))
    return bool(epeyce and bdtrc(secim.sum() - 1, len(secim), pay) < RASTLANTI)


def gostergeler_tutuyor(sifirlar: np.ndarray, eski: SutunTarifi) -> bool:
    """Bütün göstergeleri 0 olan satır, yalnız seyrek değerleri göstergesiz kalmış sütunda olur."""
    if eski.get("hepsi_gosterge", len(eski["kategoriler"]) < EN_COK_KATEGORI):
        return not sifirlar.any()
    return not _cogalmis(sifirlar, eski.get("yabanci"), 1 / 4)


def fark(sutun: Sutun, eski: SutunTarifi) -> str:
    """Yeni satırlardaki sütun eğitimdekine benzemiyorsa nedeni; benziyorsa boş yazı."""
    bos = np.isnan(sutun.degerler)
    if _cogalmis(bos, eski.get("bos"), 1 / 4):
        return (
            f'"{sutun.ad}" sütunu {sayi(len(bos))} satırın {sayi(bos.sum())} tanesinde boş; '
            "eğitimde böyle değildi. Değerleri doldurun; karar anında bilinmiyorlarsa sütunu "
            "dz.oku'da haric= ile çıkarıp modeli yeniden eğitin."
        )
    ortanca = eski.get("ortanca", 0)
    yabanci = _yabancilar(sutun, ortanca)
    if not _cogalmis(yabanci, eski.get("yabanci"), 1 / 10 if ortanca else 1 / 4):
        return ""
    if sutun.kategoriler:
        return (
            f'"{sutun.ad}" {sutun.uyari} Değerleri eğitimdeki gibi yazın: '
            f"{sirala(sutun.kategoriler, 8)}."
        )
    ornek = _buyuklukler(sutun.degerler)[yabanci][0]
    return (
        f'"{sutun.ad}" sütunu başka bir ölçekte: eğitimde ortanca {sayi(ortanca)}, burada '
        f"{sayi(yabanci.sum())} satırda {sayi(ornek)} gibi değerler var. Birimi, yüzde ve binlik "
        "işaretlerini denetleyip değerleri eğitimdeki ölçekle yazın."
    )
