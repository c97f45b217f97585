"""Ödevdeki görev: dosyalar, teslim ve anahtar. Çözümü de içerir: önce kendiniz deneyin."""

import math
from pathlib import Path
from typing import Any

import pandas as pd

from ..deney.risk import hazir_modeller
from ..destek.bicim import sayi, sirala
from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from ..destek.tablo import Tablo, VeriTablosu
from ..destek.yazici import bos_ada_yaz
from .defter import eksik_ad
from .gorev_verisi import uret
from .odev import engel, numarayi_oku

KAPASITE = 100
BUYUK_FARK = (
    "Tahmininizle sonuç arasındaki fark, şansla açıklanamayacak kadar büyük.\n"
    "Sütunların tablosuna ve nasıl ölçtüğünüze yeniden bakın.\n"
    "Listeyi de tahmini de değiştirmeyin; bulduğunuz nedeni savunmanıza yazın."
)


class Gorev:
    """Öğrenci numarasından üretilen aboneler. Son ayın etiketleri teslime dek saklı kalır."""

    def __init__(self, ogrenci_no: str) -> None:
        if ileti := eksik_ad("Gorev"):
            raise Hata(ileti)
        self._no = numarayi_oku(ogrenci_no)
        aboneler, self._sizan, self._sutunlar = uret(self._no)
        son_ay = aboneler["tarih"] == aboneler["tarih"].max()
        self._gecmis, self._yeni = aboneler[~son_ay], aboneler[son_ay]

    def _tablolar(self) -> dict[str, pd.DataFrame]:
        yeni = self._yeni.drop(columns=["puan", "supheli"])
        return {"gecmis": self._gecmis.drop(columns="puan"), "yeni": yeni}

    def dosyalari_yaz(self) -> list[str]:
        """Geçmişi ve yeni ayı yazıp adlarını verir. O adda başka bir dosya varsa ona dokunmaz."""
        adlar = []
        for ad, tablo in self._tablolar().items():
            csv = tablo.to_csv(index=False, lineterminator="\n").encode()
            try:
                adlar.append(bos_ada_yaz(Path(f"odev_{self._no}_{ad}.csv"), csv).name)
            except OSError:
                raise Hata("Bu klasöre yazılamıyor: defteri başka bir klasöre taşıyın.") from None
            print(f"{adlar[-1]}: {sayi(len(tablo))} abone")
        return adlar

    def sutunlar(self) -> Tablo:
        """Her sütunun anlamı ve ne zaman doldurulduğu."""
        basliklar = ["anlamı", "ne zaman doldurulur?"]
        return VeriTablosu(list(self._sutunlar.values()), list(self._sutunlar), basliklar)

    def teslim(self, liste: Any, tahmin: Any) -> Tablo | None:
        """Liste de tahmin de yazıldıysa yeni ayın sonucunu açar."""
        if neden := engel("teslim", self._no, LISTE=liste, TAHMIN=tahmin):
            print(f"Sonuç kapalı. {neden}")
            return None
        numaralar = self._numaralar(liste)
        if not sayi_mi(tahmin) or not (tahmin == 0 or 1 <= tahmin <= len(numaralar)):
            raise Hata(
                f"TAHMIN, pay ya da yüzde değil, kişi sayısıdır: listenizdeki {len(numaralar)} "
                "aboneden kaçı şüpheli çıkar? Tırnaksız, tek bir sayı yazın."
            )
        print(f"Öğrenci no: {self._no}. Listenizde {len(numaralar)} abone var.")
        sonuc = self._sonuc(numaralar)
        if abs(tahmin - sonuc["listeniz"]) > _sans_payi(tahmin, sonuc["listeniz"], len(numaralar)):
            print(BUYUK_FARK)
        return Tablo({"yakalanan şüpheli": {"tahmininiz": round(tahmin)} | sonuc})

    def _sonuc(self, numaralar: list[int]) -> dict[str, int]:
        supheli = self._yeni.set_index("abone_no")["supheli"]
        return {
            "listeniz": supheli[numaralar].sum(),
            "rastgele seçim": round(len(numaralar) * supheli.mean()),
            "ideal liste": self._yeni.nlargest(len(numaralar), "puan")["supheli"].sum(),
        }

    def _numaralar(self, liste: Any) -> list[int]:
        if isinstance(liste, pd.DataFrame) and "abone_no" in liste:
            liste = liste["abone_no"]
        verilenler = pd.Series(list(liste) if pd.api.types.is_list_like(liste) else [liste])
        numaralar = pd.to_numeric(verilenler.astype(str), errors="coerce")
        if len(yabancilar := verilenler[~numaralar.isin(self._yeni["abone_no"])]):
            raise Hata(
                f"Yeni dosyanızda şu aboneler yok: {sirala(yabancilar, 3)}. LISTE'ye satırların "
                "sırasını (index) ya da riskleri değil, o dosyanın abone_no değerlerini yazın."
            )
        if len(yinelenenler := verilenler[numaralar.duplicated()].unique()):
            raise Hata(f"Listede yinelenenler var: {sirala(yinelenenler, 3)}. Birer kez yazın.")
        if not 1 <= len(numaralar) <= KAPASITE:
            raise Hata(f"Listede {len(numaralar)} abone var; en az 1, en çok {KAPASITE} olmalı.")
        return list(numaralar.astype(int))


def _sans_payi(tahmin: float, yakalanan: int, uzunluk: int) -> float:
    """İki ayın sayıları arasındaki farkın 2,5 standart hatası: tahmin de bir aydan gelebilir."""
    pay = (tahmin + yakalanan) / (2 * uzunluk)
    return 2.5 * math.sqrt(2 * uzunluk * pay * (1 - pay))


def gorevin_anahtari(gorev: Gorev) -> dict[str, object]:
    """Lojistik regresyonun, sızdıran sütunu almadan ve alarak yakaladıkları; iki de rakip."""
    anahtar: dict[str, object] = {"sızdıran sütun": gorev._sizan}
    for ad, atilan in (("sızıntısız", [gorev._sizan]), ("sızıntılı", [])):
        gecmis, yeni = (
            pd.get_dummies(tablo.drop(columns=["tarih", *atilan]).set_index("abone_no"))
            for tablo in gorev._tablolar().values()
        )
        model = hazir_modeller()["lojistik regresyon"].fit(gecmis[yeni.columns], gecmis["supheli"])
        riskler = pd.Series(model.predict_proba(yeni)[:, 1], yeni.index)
        sonuc = gorev._sonuc(list(riskler.nlargest(KAPASITE).index))
        anahtar[f"{ad} çözüm: yakalanan"] = sonuc.pop("listeniz")
    return anahtar | {f"{ad}: yakalanan": adet for ad, adet in sonuc.items()}
