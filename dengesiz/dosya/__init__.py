"""Bir CSV, TSV ya da xlsx dosyasından `Kume`'ye."""

import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from .. import bicim
from ..bicim import defterde, sirala
from ..kume import Kume
from .duz_metin import metin_izgarasi
from .etiket import etiketleri_oku, iki_sinif, yaniti_ele_verir
from .hucre import anahtar, bul, yazi
from .izgara import TABLO_DEGIL, sinirla
from .kitap import kitap_izgarasi
from .sutun import Sutun, cozumle, ikircikleri_gider

__all__ = ["oku"]


def _baytlar(yol: str | Path) -> bytes:
    try:
        dosya = Path(yol).expanduser()
        sinirla("bayt", dosya.stat().st_size)
        veri = dosya.read_bytes()
    except TypeError:
        raise ValueError(f'{type(yol).__name__} değil, dosyanın yolunu verin: "veri.csv"') from None
    except OSError as hata:
        neden = "bulunamadı" if isinstance(hata, FileNotFoundError) else "açılamadı"
        raise ValueError(
            f'"{yol}" {neden}. Adını denetleyin, Excel\'de açıksa kapatın; dosyayı çalışma '
            'klasörüne koyun ya da tam yolunu r"C:\\...\\veri.csv" biçiminde yazın.'
        ) from None
    if veri.startswith((b"%PDF", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\x1f\x8b")):
        raise ValueError(TABLO_DEGIL)
    return veri


def _liste(deger: Any) -> list[Any]:
    if deger is None:
        return []
    return list(deger) if np.iterable(deger) and not isinstance(deger, str) else [deger]


def _adlandir(baslik: list[str], hedef: str, notlar: list[str]) -> list[str]:
    """Adsız sütuna ad verir, yinelenen adı numaralar."""
    adlar: dict[str, str] = {}
    for j, ad in enumerate(map(yazi, baslik), 1):
        if anahtar(ad) == anahtar(hedef) and anahtar(ad) in adlar:
            raise ValueError(f'"{ad}" adında iki sütun var. {j}. sütunun adını değiştirin.')
        if ad and anahtar(ad) in adlar:
            notlar.append(f'"{ad}" adı yineleniyor; {j}. sütunun adı "{ad} ({j})" oldu.')
        while not ad or anahtar(ad) in adlar:
            ad = f"{ad or 'adsız'} ({j})"
        adlar[anahtar(ad)] = ad
    return list(adlar.values())


def _oznitelikler(sutunlar: list[Sutun], satirlar: pd.Index) -> pd.DataFrame:
    kalan = [sutun for sutun in sutunlar if not sutun.neden]
    if not (adlar := [ad for sutun in kalan for ad in sutun.adlar()]):
        raise ValueError(
            f"Hiç öznitelik kalmadı (dışarıda: {sirala(s.ad for s in sutunlar)}). Kullanılacak "
            "sütunları sayi= ya da metin= ile belirtin."
        )
    sinirla("sütun", len(adlar), "Göstergelerle birlikte tablo")
    sinirla("hücre", len(adlar) * len(satirlar), "Göstergelerle birlikte tablo")
    X = np.empty((len(adlar), len(satirlar)))
    sinirlar = np.cumsum([len(sutun.adlar()) for sutun in kalan])
    for sutun, yer in zip(kalan, np.split(X, sinirlar[:-1]), strict=True):
        sutun.yaz(yer)
    return pd.DataFrame(X.T, satirlar.rename("satır"), adlar, copy=False)


def _yapilanlar(sutunlar: list[Sutun], y: np.ndarray) -> list[str]:
    kalan = [s for s in sutunlar if not s.neden]
    eksik = {s.ad: adet for s in kalan if (adet := np.count_nonzero(np.isnan(s.degerler)))}
    gruplar: dict[str, dict[str, Any]] = {
        "Dışarıda bırakılan sütunlar": {s.ad: s.neden for s in sutunlar if s.neden},
        "0/1 göstergelerine çevrilenler": {
            s.ad: len(s.kategoriler) for s in kalan if s.kategoriler
        },
        f"{sum(eksik.values())} eksik değer olduğu gibi bırakıldı": eksik,
    }
    notlar = [
        f"{baslik}: " + ", ".join(f'"{ad}" ({ek})' for ad, ek in grup.items()) + "."
        for baslik, grup in gruplar.items()
        if grup
    ]
    if sayilar := [s.ad for s in kalan if not s.kategoriler]:
        notlar.insert(0, f"Sayı olarak okunanlar: {sirala(sayilar, 40)}.")
    notlar += [f'"{s.ad}": {s.notu}.' for s in kalan if s.notu]
    seyrek = y == (y.mean() <= 0.5)
    if sizanlar := [
        s.ad for s in kalan if yaniti_ele_verir(s.degerler, bool(s.kategoriler), seyrek)
    ]:
        notlar.append(
            f"Uyarı: {sirala(sizanlar)} etiketi tek başına ele veriyor. Bu bilgi tahmin anında "
            "elinizde olmayacaksa haric= ile çıkarın."
        )
    return notlar


def oku(
    yol: str | Path,
    hedef: str,
    *,
    pozitif: Any = None,
    haric: Iterable[str] = (),
    metin: Iterable[str] = (),
    sayi: Iterable[str] = (),
    eksik: Iterable[Any] = (),
    ondalik: str | None = None,
    ayirici: str | None = None,
    kodlama: str | None = None,
    sayfa: str | None = None,
) -> Kume:
    """Tabloyu okur ve ne yaptığını kısaca bildirir. `X`'in dizini, dosyadaki satır numarasıdır.

    hedef: iki etiketli sütun. pozitif: aranan etiket (verilmezse seyrek olan).
    haric: dışarıda kalacak sütunlar. metin, sayi: kategori ya da sayı sayılacak sütunlar.
    eksik: eksik sayılacak başka değerler. ondalik: "," ya da ".".
    ayirici, kodlama, sayfa: kendiliğinden bulunamazsa ya da yanlış bulunursa verin.
    """
    if ondalik not in (None, ".", ","):
        raise ValueError(f'ondalik={ondalik!r} olamaz: "," ya da "." verin.')
    ayirici = "\t" if ayirici in ("\\t", "sekme") else ayirici
    if ayirici is not None and (len(str(ayirici).encode()) != 1 or ayirici in '"\r\n'):
        raise ValueError(
            f'ayirici={ayirici!r} olamaz: ";" gibi tek bir karakter ya da "sekme" verin.'
        )
    if not anahtar(hedef):
        raise ValueError(f"hedef={hedef!r} olamaz: etiket sütununun adını yazın.")
    secimler = {"metin": _liste(metin), "sayi": _liste(sayi), "haric": _liste(haric)}
    eksikler, veri = set(map(anahtar, _liste(eksik))), _baytlar(yol)
    notlar: list[str] = []
    if veri.startswith(b"PK\x03\x04"):
        izgara = kitap_izgarasi(veri, hedef, sayfa, notlar)
    else:
        yazilar = set(map(anahtar, [hedef, *secimler["metin"]]))
        izgara = metin_izgarasi(veri, hedef, yazilar, ayirici, kodlama, ondalik, notlar)
    kimlik = hashlib.sha256(veri).hexdigest() + izgara.sayfa

    adlar = _adlandir(izgara.adlar, hedef, notlar)
    turler = {bul("sütun", ad, adlar): tur for tur, liste in secimler.items() for ad in liste}
    hedef_no = bul("sütun", hedef, adlar)
    sira, etiketler = etiketleri_oku(izgara, hedef_no, eksikler, notlar)
    hucreler = izgara.hucreler if (sira >= 0).all() else izgara.hucreler[sira >= 0]
    etiket = pd.Series(sira[sira >= 0], hucreler.index)
    sifir, bir = iki_sinif(adlar[hedef_no], etiket, etiketler, pozitif)
    y, sutunlar = etiket.to_numpy() == bir, []
    siniflar = (f'"{etiketler[sifir]}" sınıfı', f'"{etiketler[bir]}" sınıfı')
    for j, ad in enumerate(adlar):
        if turler.get(j) == "haric" and j != hedef_no:
            sutunlar.append(Sutun(ad, neden="siz istediniz"))
        elif j != hedef_no:
            sutun = cozumle(ad, hucreler[j], turler.get(j, ""), eksikler, ondalik)
            if not yazi(izgara.adlar[j]):
                if sutun.neden == "boş":
                    continue
                sutun.notu = "başlığı olmayan bu sütun da öznitelik sayıldı"
            sutunlar.append(sutun)
    ondaliklar = izgara.ondaliklar | {s.ondalik for s in sutunlar if s.ondalik}
    ikircikleri_gider(sutunlar, ondaliklar)
    notlar += [f"Ondalık işareti: {sirala(sorted(ondaliklar))}."] * bool(ondaliklar)

    kume = Kume(_oznitelikler(sutunlar, hucreler.index), y, adlar=siniflar)
    kume._tablo, kume._yer = kimlik, hucreler.index.to_numpy()  # yeniden okunan dosya aynı tablodur
    notlar += _yapilanlar(sutunlar, y)
    satir, azinlik, cogunluk = map(bicim.sayi, (len(kume), kume.azinlik, kume.cogunluk))
    ozet = (
        f"{Path(yol).name}: {satir} satır, {kume._X.shape[1]} öznitelik. "
        f'Aranan sınıf "{etiketler[bir]}" ({azinlik}), öteki "{etiketler[sifir]}" ({cogunluk}).'
    )
    print(ozet, *notlar, sep="\n- ", file=sys.stdout if defterde() else sys.stderr)
    return kume
