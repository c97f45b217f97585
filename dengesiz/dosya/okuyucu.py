"""`oku`: okumanın adımlarını sıraya koyar."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd

from ..destek import bicim
from ..destek.bicim import sirala
from ..destek.girdi import GRUPSUZ
from ..destek.ilerleme import bekleme, ilerleme
from ..destek.ileti import Hata, defterde
from ..destek.kisi import ADI, kisi_adi_mi, kisiler_yineleniyor
from ..destek.koken import Koken, Tarif
from ..kume import Kume
from .bildirim import bildir, sutun_notlari
from .duz_metin import metin_izgarasi, metin_satirlari
from .hucre import anahtar, bul, bulunamadi, sutunun_eksikleri, yazi
from .istek import Istek, adlandir
from .izgara import TABLO_DEGIL, Izgara, sinirla
from .kimlik import Neden, kisi_olabilir
from .kisiler import kisi_numaralari
from .kitap import kitap_izgarasi, kitap_sayfalari
from .kusku import kuskulari_denetle
from .olagan import sutunun_tarifi
from .satir import etiketleri_oku, iki_sinif
from .sayilar import hatalari_birlestir
from .sutun import Sutun, cozumle, dosyanin_isareti, ikircikleri_gider, oznitelik_tablosu
from .tarih import TARIHE_DONMUS, hepsi_donmus_olabilir

ZIP = b"PK\x03\x04"  # xlsx, bir zip arşividir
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


def ham_sayfalar(yol: str | Path) -> dict[str, dict[int, list[str]]]:
    """Her dolu sayfanın (CSV'de adı "") dolu satırları, numaralarıyla. Başlık aranmaz."""
    veri = baytlar(yol)
    sayfalar = kitap_sayfalari(veri) if veri.startswith(ZIP) else {"": metin_satirlari(veri)}
    return {
        ad: {no: list(map(yazi, satir)) for no, satir in satirlar.items() if any(map(yazi, satir))}
        for ad, satirlar in sayfalar.items()
    }


def izgarayi_oku(yol: str | Path, istek: Istek, notlar: list[str]) -> tuple[Izgara, Koken]:
    veri = baytlar(yol)
    with bekleme("Dosya okunuyor"):
        izgarala = kitap_izgarasi if veri.startswith(ZIP) else metin_izgarasi
        izgara = izgarala(veri, istek, notlar)
    izgara.hucreler.index.name = "satır"
    return izgara, Koken(Path(yol).name, hashlib.sha256(veri).hexdigest() + izgara.sayfa)


def _sayfa_uyarisi(sutun: Sutun, hucreler: pd.Series) -> str:
    if sutun.neden is Neden.TARIH and hepsi_donmus_olabilir(sutun.ad, hucreler):
        return f"sütunu tarih değilse {TARIHE_DONMUS}"
    return FORMULLER if sutun.neden is Neden.BOS else sutun.uyari


def _turler(adlar: list[str], istek: Istek) -> dict[int, str]:
    """Kullanıcının, hangi sütun için hangi ayarı verdiği."""
    grup = [] if istek.grup is None else [istek.grup]
    secimler = {"metin": istek.metin, "sayi": istek.sayi, "haric": istek.haric, "grup": grup}
    bilinenler = set(map(anahtar, adlar))
    verilenler = chain(*secimler.values(), istek.guvenilen)
    if yoklar := [ad for ad in verilenler if anahtar(ad) not in bilinenler]:
        raise bulunamadi("sütun", yoklar, adlar)
    return {bul("sütun", ad, adlar): tur for tur, liste in secimler.items() for ad in liste}


def _sutunlar(
    izgara: Izgara, hucreler: pd.DataFrame, adlar: list[str], istek: Istek
) -> list[Sutun]:
    turler = _turler(adlar, istek)
    hedef_no = bul("sütun", istek.hedef, adlar)
    sutunlar = []
    hatalar = []
    for j in ilerleme([j for j in range(len(adlar)) if j != hedef_no], "Sütunlar"):
        try:
            sutun = cozumle(adlar[j], hucreler[j], turler.get(j, ""), istek)
        except Hata as hata:
            hatalar.append(hata)
            continue
        if not izgara.adlar[j]:
            if sutun.neden is Neden.BOS:
                continue
            sutun.notu = "başlığı olmayan bu sütun da öznitelik sayıldı"
        if izgara.sayfa:
            sutun.uyari = _sayfa_uyarisi(sutun, hucreler[j])
        sutunlar.append(sutun)
    if hatalar:
        raise hatalari_birlestir(hatalar, istek)
    return sutunlar


def _oznitelikler(sutunlar: list[Sutun], satirlar: pd.Index, istek: Istek) -> pd.DataFrame:
    kalan = [sutun for sutun in sutunlar if not sutun.neden]
    if not kalan:
        raise Hata(
            f"Hiç öznitelik kalmadı (dışarıda: {sirala(s.ad for s in sutunlar)}). Kullanılacak "
            "sütunları sayi= ya da metin= ile belirtin."
        )
    genis = max(kalan, key=lambda sutun: len(sutun.kategoriler))
    care = f'En çok göstergeyi ({len(genis.kategoriler)}) "{genis.ad}" açıyor: '
    care += f"{istek.oneri('haric', [genis.ad])} verin."
    return oznitelik_tablosu(kalan, satirlar, care)


def dosyayi_oku(yol: str | Path, istek: Istek) -> tuple[Kume, str]:
    """Kümeyi ve dosyaya ne yapıldığını anlatan bildirimi verir."""
    notlar: list[str] = []
    izgara, koken = izgarayi_oku(yol, istek, notlar)
    if izgara.ayirici:
        notlar.append(
            f"Ayırıcı: {'sekme' if izgara.ayirici == chr(9) else sirala(izgara.ayirici)}."
        )

    adlar = adlandir(izgara.adlar, istek.aranan, notlar)
    hedef_no = bul("sütun", istek.hedef, adlar)
    etiketsiz = sutunun_eksikleri(adlar[hedef_no], istek.eksikler)
    sira, etiketler = etiketleri_oku(izgara, hedef_no, etiketsiz, notlar)
    hucreler = izgara.hucreler if (sira >= 0).all() else izgara.hucreler[sira >= 0]
    etiket = pd.Series(sira[sira >= 0], hucreler.index)
    sifir, bir = iki_sinif(adlar[hedef_no], etiket, etiketler, istek)
    y = etiket.to_numpy() == bir

    sutunlar = _sutunlar(izgara, hucreler, adlar, istek)
    ondaliklar = (izgara.ondaliklar | {s.yazilis.ondalik for s in sutunlar if s.yazilis}) - {""}
    ikircikleri_gider(sutunlar, lambda _, i: dosyanin_isareti(i, ondaliklar, izgara.ayirici))
    if isaretler := sorted({*ondaliklar, *(istek.ondalik or "")}):
        notlar.append(f"Ondalık işareti: {sirala(isaretler)}.")
    X = _oznitelikler(sutunlar, hucreler.index, istek)
    tablo = hucreler.iloc[:, : len(adlar)].set_axis(adlar, axis=1)
    kodlar = [
        s.ad for s in sutunlar if kisi_olabilir(s.ad, tablo[s.ad], s.neden, bool(s.kategoriler))
    ]
    kimlikler = [s.ad for s in sutunlar if s.ad in kodlar or kisi_adi_mi(s.ad)]
    kuskulari_denetle(sutunlar, tablo[kimlikler], y, istek)
    grup: Any = GRUPSUZ
    if istek.grup is not None:
        kisiler = hucreler[bul("sütun", istek.grup, adlar)]
        grup = kisi_numaralari(istek.grup, kisiler, istek.eksikler).to_numpy()

    tarif = Tarif(
        adlar=adlar,
        sutunlar={
            s.ad: sutunun_tarifi(s, "".join(izgara.ondaliklar)) for s in sutunlar if not s.neden
        },
        hedef=adlar[hedef_no],
        etiketler=[etiketler[sifir], etiketler[bir]],
        anahtarlar=[anahtar(etiketler[sifir]), anahtar(etiketler[bir])],
        eksik=sorted(istek.eksikler),
        ondaliklar=list(istek.ondalik or ""),
        baslik=istek.baslik,
        ikinci_baslik=izgara.ikinci_baslik,
        ayirici=istek.ayirici,
        kodlama=istek.kodlama,
        sayfa=istek.sayfa,
        grup=istek.grup,
        kimlikler=[
            ad for ad in kodlar if not (kisi_adi_mi(ad, ADI) or kisiler_yineleniyor(tablo[ad]))
        ],
        guvenilen=list(map(yazi, istek.guvenilen)),
    )
    kume = Kume(X, y, (f'"{etiketler[sifir]}" sınıfı', f'"{etiketler[bir]}" sınıfı'), grup=grup)
    kume.kokenini_yaz(replace(koken, tarif=tarif), X.index)
    ozet = (
        f"{koken.ad}: {bicim.sayi(len(kume))} satır, {X.shape[1]} öznitelik. "
        f'Pozitif sınıf "{etiketler[bir]}" ({bicim.sayi(kume.azinlik)}), '
        f'öteki "{etiketler[sifir]}" ({bicim.sayi(kume.cogunluk)}).'
    )
    return kume, "\n- ".join([ozet, *notlar, *sutun_notlari(sutunlar)])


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
    guvenilen: Iterable[str] = (),
) -> Kume:
    """Tabloyu okur ve ne yaptığını kısaca bildirir. `X`'in dizini, dosyadaki satır numarasıdır.

    hedef: iki etiketli sütun. pozitif: bulmak istediğiniz etiket (verilmezse seyrek olan).
    haric: dışarıda kalacak sütunlar. metin, sayi: kategori ya da sayı sayılacak sütunlar.
    eksik: eksik sayılacak başka değerler; "Hane=0" yalnız o sütun içindir.
    ondalik: "1.234" gibi iki türlü okunan sayılardaki ondalık işareti, "," ya da ".".
    ayirici, kodlama, sayfa: kendiliğinden bulunamazsa ya da yanlış bulunursa verin.
    baslik: başlık satırı yoksa False; sütunların adı "1", "2", ... olur.
    grup: kişiyi gösteren sütun; `bol`, bir kişinin satırlarını aynı kümede tutar.
    guvenilen: kuşku duyulsa da (yinelenen kişi, cevabı ele verme) doğru olan sütunlar.
    """
    ayarlar = (pozitif, haric, metin, sayi, eksik, ondalik, ayirici, kodlama, sayfa, baslik, grup)
    kume, bildirim = dosyayi_oku(yol, Istek(hedef, *ayarlar, guvenilen))
    bildir(bildirim)
    return kume
