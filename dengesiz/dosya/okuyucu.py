"""`oku`: okumanın adımlarını sıraya koyar."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from ..destek import bicim
from ..destek.bicim import sirala
from ..destek.girdi import GRUPSUZ
from ..destek.ilerleme import bekleme
from ..destek.ileti import Hata, defterde
from ..destek.kisi import ADI, NUMARASI, kisi_adi_mi, kisiler_yineleniyor
from ..destek.koken import Koken, Tarif
from ..kume import Kume
from .bildirim import bildir, sutun_notlari
from .duz_metin import metin_izgarasi, metin_satirlari
from .hucre import anahtar, bul, sutunun_eksikleri, yazi
from .istek import Istek, adlandir
from .izgara import TABLO_DEGIL, Izgara, sinirla
from .kimlik import Neden
from .kisiler import gruplar, kisi_olabilir, kopyalari_denetle
from .kitap import kitap_izgarasi, kitap_sayfalari
from .kusku import sizintiyi_denetle
from .olagan import sutunun_tarifi
from .satir import etiketleri_oku, iki_sinif
from .sayilar import ondalik_isaretleri
from .sutun import Sutun, cozumle, hepsini_oku, oznitelik_tablosu
from .tarih import TARIH_DEGILSE, tarih_adi_mi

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


def ham_sayfalar(yol: str | Path, kodlama: str | None = None) -> dict[str, dict[int, list[str]]]:
    """Her dolu sayfanın (CSV'de adı "") dolu satırları, numaralarıyla. Başlık aranmaz."""
    veri = baytlar(yol)
    kitap = veri.startswith(ZIP)
    sayfalar = kitap_sayfalari(veri) if kitap else {"": metin_satirlari(veri, kodlama)}
    return {
        ad: {no: list(map(yazi, satir)) for no, satir in satirlar.items() if any(map(yazi, satir))}
        for ad, satirlar in sayfalar.items()
    }


def izgarayi_oku(yol: str | Path, istek: Istek, notlar: list[str]) -> Izgara:
    veri = baytlar(yol)
    with bekleme("Dosya okunuyor"):
        izgarala = kitap_izgarasi if veri.startswith(ZIP) else metin_izgarasi
        izgara = izgarala(veri, istek, notlar)
    izgara.hucreler.index.name = "satır"
    izgara.koken = Koken(Path(yol).name, hashlib.sha256(veri).hexdigest() + izgara.sayfa)
    return izgara


def _satirlar(
    izgara: Izgara, istek: Istek, notlar: list[str]
) -> tuple[pd.DataFrame, pd.Series, list[str]]:
    """Etiketli satırlar, onların 0/1 sınıfları ve iki sınıfın etiketi."""
    adlar = adlandir(izgara.adlar, istek.aranan, notlar)
    j = bul("sütun", istek.hedef, adlar)
    sira, etiketler = etiketleri_oku(izgara, j, sutunun_eksikleri(adlar[j], istek.eksikler), notlar)
    tablo = izgara.hucreler.iloc[:, : len(adlar)].set_axis(adlar, axis=1)
    tablo = tablo if (sira >= 0).all() else tablo[sira >= 0]
    etiket = pd.Series(sira[sira >= 0], tablo.index, name=adlar[j])
    sifir, bir = iki_sinif(adlar[j], etiket, etiketler, istek)
    return tablo, etiket == bir, [etiketler[sifir], etiketler[bir]]


def _sutunlar(izgara: Izgara, tablo: pd.DataFrame, istek: Istek, ipucu: set[str]) -> list[Sutun]:
    """Etiket dışındaki sütunlar. Hem adsız hem boş olanlardan söz edilmez."""
    for ad in (*istek.metin, *istek.sayi, *istek.haric, *istek.guvenilen, istek.grup):
        if ad is not None:
            bul("sütun", ad, list(tablo))
    basliklar = dict(zip(tablo, izgara.adlar, strict=True))
    adlar = [ad for ad in tablo if anahtar(ad) != anahtar(istek.hedef)]
    sutunlar = hepsini_oku(lambda ad: cozumle(ad, tablo[ad], istek, ipucu), adlar, istek)
    for sutun in sutunlar if izgara.sayfa else []:
        if sutun.neden is Neden.BOS:
            sutun.uyari = FORMULLER
        elif sutun.neden is Neden.TARIH and not tarih_adi_mi(sutun.ad):
            sutun.uyari = TARIH_DEGILSE
    return [sutun for sutun in sutunlar if basliklar[sutun.ad] or sutun.neden is not Neden.BOS]


def dosyayi_oku(yol: str | Path, istek: Istek) -> tuple[Kume, str]:
    """Kümeyi ve dosyaya ne yapıldığını anlatan bildirimi verir."""
    notlar: list[str] = []
    izgara = izgarayi_oku(yol, istek, notlar)
    if izgara.ayirici:
        ayirici = "sekme" if izgara.ayirici == "\t" else f'"{izgara.ayirici}"'
        notlar.append(f"Ayırıcı: {ayirici}.")
    tablo, y, etiketler = _satirlar(izgara, istek, notlar)

    if isaretler := izgara.ondaliklar | ondalik_isaretleri(tablo) | set(istek.ondalik or ""):
        notlar.append(f"Ondalık işareti: {sirala(sorted(isaretler))}.")
    # Türkçe bir dosyada da enlem noktayla yazılır: nokta, yalnız virgülle ayrılmış dosyada kanıttır
    ipucu = isaretler if isaretler == {","} or izgara.ayirici == "," else set()
    sutunlar = _sutunlar(izgara, tablo, istek, ipucu)
    X = oznitelik_tablosu(sutunlar, tablo.index)

    kodlar = [s.ad for s in sutunlar if kisi_olabilir(s, tablo[s.ad])]
    if not any(tablo[ad].is_unique for ad in kodlar):
        kopyalari_denetle(tablo, istek)
    grup = gruplar(tablo, kodlar, istek, yeni=False)
    otekiler = [ad for ad in kodlar if not kisi_adi_mi(ad, f"{ADI}|{NUMARASI}")]
    sizintiyi_denetle(sutunlar, y.to_numpy(), istek)

    tarif = Tarif(
        adlar=list(tablo),
        sutunlar={s.ad: sutunun_tarifi(s) for s in sutunlar if not s.neden},
        hedef=y.name,
        etiketler=etiketler,
        anahtarlar=list(map(anahtar, etiketler)),
        eksik=sorted(istek.eksikler),
        ondaliklar=sorted(istek.ondalik or izgara.ondaliklar or isaretler),
        baslik=istek.baslik,
        ikinci_baslik=izgara.ikinci_baslik,
        ayirici=istek.ayirici,
        kodlama="cp1254" if izgara.kodlama == "cp1254" else istek.kodlama,
        sayfa=istek.sayfa,
        grup=istek.grup,
        kimlikler=[ad for ad in otekiler if not kisiler_yineleniyor(tablo[ad])],
    )
    sifir, bir = (f'"{etiket}"' for etiket in etiketler)
    kume = Kume(X, y, (f"{sifir} sınıfı", f"{bir} sınıfı"), grup=GRUPSUZ if grup is None else grup)
    kume.kokenini_yaz(replace(izgara.koken, tarif=tarif), X.index)
    ozet = (
        f"{kume.koken.ad}: {bicim.sayi(len(kume))} satır, {X.shape[1]} öznitelik. Pozitif sınıf "
        f"{bir} ({bicim.sayi(kume.azinlik)}), öteki {sifir} ({bicim.sayi(kume.cogunluk)})."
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
