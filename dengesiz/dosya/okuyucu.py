"""`oku`: okumanın adımlarını sıraya koyar."""

import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..destek import bicim
from ..destek.bicim import sirala
from ..destek.girdi import GRUPSUZ
from ..destek.ilerleme import bekleme, ilerleme
from ..destek.ileti import Hata, defterde
from ..destek.kisi import YINELENENLER, kisiler_yineleniyor
from ..destek.koken import Koken
from ..kume import Kume
from .baslik import adlandir
from .bildirim import sutun_notlari
from .duz_metin import metin_izgarasi, metin_satirlari
from .etiket import iki_sinif
from .hucre import bul, yazi
from .istek import Istek
from .izgara import TABLO_DEGIL, Izgara, boyutu_sinirla, sinirla
from .kimlik import kod_gibi
from .kitap import kitap_izgarasi, kitap_satirlari
from .satir import etiketleri_oku
from .sutun import Sutun, cozumle, ikircikleri_gider, kategori
from .tarih import TARIHE_DONMUS, hepsi_donmus_olabilir

FORMULLER = (
    "sütunu boş. İçinde değeri kaydedilmemiş formüller olabilir; öyleyse dosyayı Excel'de açıp "
    "yeniden kaydedin."
)


def baytlar(yol: str | Path) -> bytes:
    try:
        dosya = Path(yol).expanduser()
        sinirla("bayt", dosya.stat().st_size)
        veri = dosya.read_bytes()
    except TypeError:
        raise Hata(f'{type(yol).__name__} değil, dosyanın yolunu verin: "veri.csv"') from None
    except OSError as hata:
        neden = "bulunamadı" if isinstance(hata, FileNotFoundError) else "açılamadı"
        raise Hata(
            f'"{yol}" {neden}. Adını denetleyin, Excel\'de açıksa kapatın; dosyayı çalışma '
            "klasörüne koyun ya da tam yolunu yazın."
            + (' Windows yolları r"C:\\...\\veri.csv" biçiminde yazılır.' if defterde() else "")
        ) from None
    if veri.startswith((b"%PDF", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\x1f\x8b")):
        raise Hata(TABLO_DEGIL)
    return veri


def ham_satirlar(yol: str | Path) -> dict[int, list[str]]:
    """Dosyanın dolu satırları, numaralarıyla. Başlık aranmaz; her hücre yazı olarak kalır."""
    veri = baytlar(yol)
    satirlar = kitap_satirlari(veri) if veri.startswith(b"PK\x03\x04") else metin_satirlari(veri)
    yazilar = {no: list(map(yazi, satir)) for no, satir in satirlar.items()}
    return {no: satir for no, satir in yazilar.items() if any(satir)}


def _kusku(sutun: Sutun, hucreler: pd.Series, kitaptan: bool, istek: Istek) -> str:
    """Sütun hakkında, kullanıcının denetlemesi gereken şey; yoksa boş yazı."""
    if kitaptan and sutun.neden == "boş":
        return FORMULLER
    if kitaptan and sutun.neden == "tarih" and hepsi_donmus_olabilir(sutun.ad, hucreler):
        return f"sütunu tarih değilse {TARIHE_DONMUS}"
    kimlik = sutun.neden == "kimlik" or ("kimlik" in sutun.neden and kod_gibi(hucreler))
    if istek.grup is None and kisiler_yineleniyor(sutun.ad, hucreler, kimlik):
        return YINELENENLER.format(sutun.ad)
    return ""


def _sutunlar(
    izgara: Izgara, hucreler: pd.DataFrame, adlar: list[str], istek: Istek
) -> list[Sutun]:
    secimler = {"metin": istek.metin, "sayi": istek.sayi, "haric": istek.haric}
    turler = {bul("sütun", ad, adlar): tur for tur, liste in secimler.items() for ad in liste}
    if istek.grup is not None:
        turler[bul("sütun", istek.grup, adlar)] = "grup"
    hedef_no, sutunlar = bul("sütun", istek.hedef, adlar), []
    for j in ilerleme([j for j in range(len(adlar)) if j != hedef_no], "Sütunlar"):
        ad, tur = adlar[j], turler.get(j, "")
        if tur in ("haric", "grup"):
            sutun = Sutun(ad, neden="siz istediniz" if tur == "haric" else "grup")
        else:
            sutun = cozumle(ad, hucreler[j], tur, istek)
        if not izgara.adlar[j]:
            if sutun.neden == "boş":
                continue
            sutun.notu = "başlığı olmayan bu sütun da öznitelik sayıldı"
        sutun.uyari = sutun.uyari or _kusku(sutun, hucreler[j], bool(izgara.sayfa), istek)
        sutunlar.append(sutun)
    return sutunlar


def _oznitelikler(sutunlar: list[Sutun], satirlar: pd.Index) -> pd.DataFrame:
    kalan = [sutun for sutun in sutunlar if not sutun.neden]
    if not (adlar := [ad for sutun in kalan for ad in sutun.adlar()]):
        raise Hata(
            f"Hiç öznitelik kalmadı (dışarıda: {sirala(s.ad for s in sutunlar)}). Kullanılacak "
            "sütunları sayi= ya da metin= ile belirtin."
        )
    genis = max(kalan, key=lambda sutun: len(sutun.kategoriler))
    care = f'En çok göstergeyi ({len(genis.kategoriler)}) "{genis.ad}" açıyor: haric=["{genis.ad}"]'
    boyutu_sinirla(len(satirlar), len(adlar), "Göstergelerle birlikte tablo", f"{care} verin.")
    X = np.empty((len(adlar), len(satirlar)))
    sinirlar = np.cumsum([len(sutun.adlar()) for sutun in kalan])
    for sutun, yer in zip(kalan, np.split(X, sinirlar[:-1]), strict=True):
        sutun.yaz(yer)
    return pd.DataFrame(X.T, satirlar.rename("satır"), adlar, copy=False)


def dosyayi_oku(yol: str | Path, istek: Istek) -> tuple[Kume, str]:
    """Kümeyi ve dosyaya ne yapıldığını anlatan bildirimi verir."""
    veri = baytlar(yol)
    notlar: list[str] = []
    with bekleme("Dosya okunuyor"):
        izgarala = kitap_izgarasi if veri.startswith(b"PK\x03\x04") else metin_izgarasi
        izgara = izgarala(veri, istek, notlar)

    adlar = adlandir(izgara.adlar, istek.hedef, notlar)
    hedef_no = bul("sütun", istek.hedef, adlar)
    sira, etiketler = etiketleri_oku(izgara, hedef_no, istek.eksik, notlar)
    hucreler = izgara.hucreler if (sira >= 0).all() else izgara.hucreler[sira >= 0]
    etiket = pd.Series(sira[sira >= 0], hucreler.index)
    sifir, bir = iki_sinif(adlar[hedef_no], etiket, etiketler, istek.pozitif)
    y, aranan, oteki = etiket.to_numpy() == bir, f'"{etiketler[bir]}"', f'"{etiketler[sifir]}"'

    sutunlar = _sutunlar(izgara, hucreler, adlar, istek)
    ondaliklar = (izgara.ondaliklar | {s.yazilis.ondalik for s in sutunlar if s.yazilis}) - {""}
    ikircikleri_gider(sutunlar, ondaliklar)
    if ondaliklar:
        notlar.append(f"Ondalık işareti: {sirala(sorted(ondaliklar))}.")
    X = _oznitelikler(sutunlar, hucreler.index)
    grup: Any = GRUPSUZ
    if istek.grup is not None:
        kisiler = hucreler[bul("sütun", istek.grup, adlar)]
        grup = kategori(istek.grup, kisiler, istek.eksik, zorla=True).degerler

    koken = Koken(Path(yol).name, hashlib.sha256(veri).hexdigest() + izgara.sayfa)
    kume = Kume(X, y, (f"{oteki} sınıfı", f"{aranan} sınıfı"), grup=grup)
    kume.kokenini_yaz(koken, X.index)
    satir, azinlik, cogunluk = map(bicim.sayi, (len(kume), kume.azinlik, kume.cogunluk))
    ozet = (
        f"{koken.ad}: {satir} satır, {X.shape[1]} öznitelik. "
        f"Aranan sınıf {aranan} ({azinlik}), öteki {oteki} ({cogunluk})."
    )
    return kume, "\n- ".join([ozet, *notlar, *sutun_notlari(sutunlar, y)])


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
    baslik: bool = True,
    grup: str | None = None,
) -> Kume:
    """Tabloyu okur ve ne yaptığını kısaca bildirir. `X`'in dizini, dosyadaki satır numarasıdır.

    hedef: iki etiketli sütun. pozitif: aranan etiket (verilmezse seyrek olan).
    haric: dışarıda kalacak sütunlar. metin, sayi: kategori ya da sayı sayılacak sütunlar.
    eksik: eksik sayılacak başka değerler. ondalik: "," ya da ".".
    ayirici, kodlama, sayfa: kendiliğinden bulunamazsa ya da yanlış bulunursa verin.
    baslik: başlık satırı yoksa False; sütunların adı "1", "2", ... olur.
    grup: kişiyi gösteren sütun; `bol`, bir kişinin satırlarını aynı kümede tutar.
    """
    ayarlar = (pozitif, haric, metin, sayi, eksik, ondalik, ayirici, kodlama, sayfa, baslik, grup)
    kume, bildirim = dosyayi_oku(yol, Istek(hedef, *ayarlar))
    print(bildirim, file=sys.stdout if defterde() else sys.stderr)
    return kume
