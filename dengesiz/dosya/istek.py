"""Dosyada nasıl bir tablo aranıyor (`Istek`) ve ilk satırların hangisi onun başlığı?"""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..destek.denetim import evet_hayir
from ..destek.ileti import Hata
from ..destek.kisi import OLCUM_DE_OLUR, kisi_adi_mi
from .hucre import BASTAKI_SIFIR, EKSIK, anahtar, bul, okunuslar, yazi

EN_COK_ONERI = 20  # bir eksik=[…] önerisine bundan çok değer eklenmez


@dataclass
class Baslik:
    bulunan: int  # aranan sütunların kaçı bu başlıkta var?
    dolu: int  # kaç dolu hücresi var?
    yer: int  # ilk satırların kaçıncısı? Başlıksız dosyada ilk veri satırının yeri
    adlar: list[str]
    ornek: list[Any]  # altındaki ilk satırlar

    def sutun(self, j: int) -> Counter[str]:
        """Örnekte, j. sütunun değerleri kaçar kez geçiyor?"""
        anahtarlar = (anahtar(satir[j]) for satir in self.ornek if j < len(satir))
        return Counter(a for a in anahtarlar if a not in EKSIK)

    def etiketleri_var(self, hedef: str) -> bool:
        """Hedefin altında gerçekten yinelenen etiketler var mı? Açıklama sayfasında yoktur."""
        adlar = list(map(anahtar, self.adlar))
        adetler = self.sutun(adlar.index(anahtar(hedef))) if anahtar(hedef) in adlar else Counter()
        return sum(adet for _, adet in adetler.most_common(2)) > max(4, adetler.total() / 2)

    def veriye_benziyor(self, hedef: str) -> bool:
        """Hücrelerin çoğu sayı ya da altta yinelenen bir değerse ve biri de bir etiketse."""
        adlar = [anahtar(ad) for ad in self.adlar]
        if adlar[:2] in (["0", "1"], ["1", "2"]) and len(set(adlar)) == len(adlar):
            numaralar = [int(ad) for ad in adlar if ad.isdecimal()]
            if numaralar == list(range(numaralar[0], numaralar[0] + len(numaralar))):
                return False  # pandas, adsız sütunları böyle kaydeder
        if self.bulunan and not okunuslar(anahtar(hedef)):
            if self.sutun(adlar.index(anahtar(hedef)))[anahtar(hedef)] == 0:
                return False
            if any(list(map(anahtar, satir)) == adlar for satir in self.ornek):
                return False  # art arda eklenmiş dosyalarda başlık yinelenir
        sutunlar = [(ad, self.sutun(j)) for j, ad in enumerate(adlar) if ad not in EKSIK]
        veri = sum(bool(okunuslar(ad)) or ad in altindakiler for ad, altindakiler in sutunlar)
        etiket = any(ad in altindakiler and len(altindakiler) <= 3 for ad, altindakiler in sutunlar)
        return etiket and veri > len(sutunlar) / 2

    def notlar(self, ust: int, istek: "Istek") -> list[str]:
        """`ust`, verilerden önceki satırların sayısıdır."""
        if not self.yer:
            return []
        if istek.baslik:
            return [f"Başlık {ust}. satırda; üstündekiler atlandı."]
        return [f"Veriler {ust + 1}. satırda başlıyor; üstündekiler atlandı."]


def _liste(deger: Any) -> list[Any]:
    if deger is None:
        return []
    return list(deger) if np.iterable(deger) and not isinstance(deger, str) else [deger]


@dataclass
class Istek:
    """Alanların anlamı `oku`'da yazılıdır. Yöntemler, dosyada nasıl bir tablo arandığını söyler."""

    hedef: str
    pozitif: Any = None
    haric: Any = ()
    metin: Any = ()
    sayi: Any = ()
    eksik: Any = ()
    ondalik: str | None = None
    ayirici: str | None = None
    kodlama: str | None = None
    sayfa: str | None = None
    baslik: bool = True
    grup: str | None = None
    guvenilen: Any = ()

    def __post_init__(self) -> None:
        if self.ondalik not in (None, ".", ","):
            raise Hata(f'ondalik={self.ondalik!r} olamaz: "," ya da "." verin.')
        if self.ayirici in ("\\t", "sekme"):
            self.ayirici = "\t"
        ayirici = self.ayirici
        if ayirici is not None and (len(str(ayirici).encode()) != 1 or str(ayirici) in '"\r\n'):
            raise Hata(f'ayirici={ayirici!r} olamaz: ";" gibi tek karakter ya da "sekme" verin.')
        if not anahtar(self.hedef):
            raise Hata(f"hedef={self.hedef!r} olamaz: etiket sütununun adını yazın.")
        if self.grup is not None and anahtar(self.grup) == anahtar(self.hedef):
            raise Hata(f"grup={self.grup!r} olamaz: etiketi değil, kişiyi gösteren sütunu yazın.")
        evet_hayir("baslik", self.baslik)
        for ayar in ("haric", "metin", "sayi", "eksik", "guvenilen"):
            setattr(self, ayar, _liste(getattr(self, ayar)))
        self.eksikler = set(map(anahtar, self.eksik))
        self.aranan = {anahtar(self.hedef)}  # başlıkta bulunması gereken sütunlar
        self.en_az_sutun = 2
        self.ayiricilar = self.ayirici or ",;\t|"
        self.egitimin_kodlamasi: str | None = None

    def basliksiz_adlar(self, en: int) -> list[str]:
        return [str(j) for j in range(1, en + 1)]

    def basligi_denetle(self, baslik: Baslik) -> None:
        if self.baslik and baslik.veriye_benziyor(self.hedef):
            raise Hata(
                "İlk satır başlığa değil, veriye benziyor. Dosyanın başlığı yoksa baslik=False "
                "verin; sütunlar 1'den başlayarak numaralanır (sonuncusu için "
                f'hedef="{len(baslik.adlar)}").'
            )
        bul("sütun", self.hedef, baslik.adlar)

    def sayfayi_yegler(self, ad: str, etiketli: bool) -> bool:
        """Aranan sütunlar birkaç sayfada varsa bu sayfa, sorulmadan seçilebilir mi?"""
        return etiketli

    def yazi_kalir(self, ad: str, ornek: list[str]) -> bool:
        """Sütun, sayıya benzese de yazı olarak mı okunacak?"""
        if kisi_adi_mi(ad, OLCUM_DE_OLUR) and any(map(BASTAKI_SIFIR.match, ornek)):
            return True
        return bool(ad) and anahtar(ad) in map(anahtar, [self.hedef, self.grup, *self.metin])

    def tur(self, ad: str) -> str:
        """Sütun için verilen ayar; türüne okuyucu karar verecekse boş yazı."""
        for ayar in ("grup", "haric", "sayi", "metin"):
            if anahtar(ad) in map(anahtar, _liste(getattr(self, ayar))):
                return ayar
        return ""

    def guvenilir(self, ad: str) -> bool:
        return anahtar(ad) in map(anahtar, self.guvenilen)

    def oneri(self, ayar: str, eklenecekler: list[str]) -> str:
        """Önceden verilenleri de içeren, yapıştırılmaya hazır bir ayar: eksik=["?", "Belki"]."""
        hepsi = dict.fromkeys([*map(yazi, getattr(self, ayar)), *eklenecekler])
        return f"{ayar}={json.dumps(list(hepsi), ensure_ascii=False)}"


def _dolular(satir: Any) -> list[Any]:
    return [hucre for hucre in satir if hucre is not None and str(hucre).strip()]


def basligi_bul(satirlar: list[Any], istek: Istek) -> Baslik:
    """Başlık, aranan sütunları içeren en dolu satırdır."""
    if not istek.baslik:
        doluluk = [len(_dolular(satir)) for satir in satirlar]
        yer = next((i for i, dolu in enumerate(doluluk) if dolu > 1), 0)
        en = max(Counter(len(s) for s in satirlar[yer:] if s).most_common(1), default=(0, 0))[0]
        adlar = istek.basliksiz_adlar(en)
        bulunan = len(istek.aranan.intersection(adlar))
        return Baslik(bulunan, max(doluluk, default=0), yer, adlar, satirlar[yer:])
    bulunan = en_dolu = yer = 0
    for i, satir in enumerate(satirlar):
        if bulunan == len(istek.aranan) and len(satir) <= en_dolu:
            continue
        dolu = _dolular(satir)
        adet = len(istek.aranan & set(map(anahtar, dolu))) if len(dolu) >= istek.en_az_sutun else 0
        if (adet, len(dolu)) > (bulunan, en_dolu):
            bulunan = adet
            en_dolu = len(dolu)
            yer = i
    while not bulunan and yer and len(_dolular(satirlar[yer - 1])) > en_dolu / 2:
        yer -= 1  # adsız sütunu olan başlık, altındaki satırlar kadar dolu değildir
    adlar = [yazi(hucre) for hucre in satirlar[yer]] if satirlar else []
    return Baslik(bulunan, en_dolu, yer, adlar, satirlar[yer + 1 :])


def adlandir(baslik: list[str], aranan: set[str], notlar: list[str]) -> list[str]:
    """Adsız sütuna ad verir, yinelenen adı numaralar. Aranan bir ad yinelenemez."""
    adlar: dict[str, str] = {}
    for j, ad in enumerate(baslik, 1):
        tek_olmali = anahtar(ad) in aranan and anahtar(f"{ad} ({j})") not in aranan
        if tek_olmali and anahtar(ad) in adlar:
            raise Hata(f'"{ad}" adında iki sütun var. {j}. sütunun adını değiştirin.')
        if ad and anahtar(ad) in adlar:
            notlar.append(f'"{ad}" adı yineleniyor; {j}. sütunun adı "{ad} ({j})" oldu.')
        while not ad or anahtar(ad) in adlar:
            ad = f"{ad or 'adsız'} ({j})"
        adlar[anahtar(ad)] = ad
    return list(adlar.values())
