"""Ödevdeki görev: dosyalar, teslim ve anahtar. Çözümü de içerir: önce kendiniz deneyin."""

from collections import Counter
from numbers import Integral
from pathlib import Path
from typing import Any

import pandas as pd
from pandas.api.types import is_list_like

from ..deney.risk import hazir_modeller
from ..destek.bicim import sayi, sirala
from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from ..destek.tablo import Tablo, VeriTablosu
from ..destek.yazici import bos_ada_yaz
from .defter import yazimi_denetle
from .gorev_verisi import uret
from .odev import eksikler, numarayi_oku

KAPASITE = 100
NUMARALAR = "LISTE, yeni dosyanın abone_no sütunundaki değerlerden oluşmalı."


class Gorev:
    """Öğrenci numarasından üretilen aboneler. Son ayın etiketleri teslime dek saklı kalır."""

    def __init__(self, ogrenci_no: str) -> None:
        yazimi_denetle("Gorev", ogrenci_no)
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
        yazimi_denetle("teslim", liste, tahmin)
        if eksik := eksikler(self._no, LISTE=liste, TAHMIN=tahmin):
            print(f"Sonuç kapalı. Önce şunları yazın: {eksik}.")
            return None
        numaralar = self._numaralar(liste)
        _tahmini_denetle(tahmin, len(numaralar))
        print(f"Öğrenci no: {self._no}. Listenizde {len(numaralar)} abone var.")
        return Tablo({"yakalanan şüpheli": {"tahmininiz": round(tahmin)} | self._sonuc(numaralar)})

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
        if not is_list_like(liste) or isinstance(liste, pd.DataFrame):
            raise Hata(f"Tek sütunluk bir liste verin. {NUMARALAR}")
        verilenler = pd.Series(list(liste), dtype=object)
        if any(map(is_list_like, verilenler)):
            raise Hata(f"Tek sütunluk bir liste verin; bunda iç içe listeler var. {NUMARALAR}")
        numaralar = pd.to_numeric(verilenler, errors="coerce").astype(float)
        if numaralar.empty:
            raise Hata(f"Liste boş. {NUMARALAR}")
        if numaralar.between(0, 1).all():
            raise Hata(f"Bunlar riske ya da 0/1 kararlarına benziyor. {NUMARALAR}")
        if numaralar.between(0, len(self._gecmis) + len(self._yeni)).all():
            raise Hata(f"Bunlar satırların sırasına (index) benziyor. {NUMARALAR}")
        if numaralar.isin(self._gecmis["abone_no"]).any():
            raise Hata(f"Listede geçmiş ayların aboneleri var. {NUMARALAR}")
        if len(yabancilar := verilenler[~numaralar.isin(self._yeni["abone_no"])]):
            kimler = sirala(yabancilar, 3)
            raise Hata(f"{self._no} numarasının yeni dosyasında yok: {kimler}. {NUMARALAR}")
        if yinelenenler := [int(no) for no, adet in Counter(numaralar).items() if adet > 1]:
            raise Hata(f"Listede yinelenenler var: {sirala(yinelenenler, 3)}. Birer kez yazın.")
        if len(numaralar) > KAPASITE:
            raise Hata(
                f"Listede {sayi(len(numaralar))} abone var, ama ekip en çok {KAPASITE} aboneye "
                "gidebilir. Riski en yüksek olanları bırakın."
            )
        return list(numaralar.astype(int))


def _tahmini_denetle(tahmin: Any, uzunluk: int) -> None:
    if not sayi_mi(tahmin):
        raise Hata("TAHMIN, tırnaksız tek bir sayı olmalı; ondalıklar noktayla yazılır: 12.5")
    if not isinstance(tahmin, Integral) and 0 < tahmin <= 1 < uzunluk:
        raise Hata("TAHMIN bir paya benziyor. Kişi sayısı yazın: payı listenin uzunluğuyla çarpın.")
    if not 0 <= tahmin <= uzunluk:
        raise Hata(
            f"TAHMIN, 0 ile {uzunluk} arasında olmalı: listenizdeki abonelerden kaçı şüpheli çıkar?"
        )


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
