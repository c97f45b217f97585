"""İşin iki gerçeğine göre yordam seçmek: kaçırmanın bedeli ve ekibin kapasitesi."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from .bicim import Tablo, sayi, sirala, uyar
from .denetim import olagan_sayi, tam_sayi
from .deney import bolmeler, karsilastirilabilir, tablola
from .ilerleme import ilerleme
from .kume import DOGRULAMA, SINAMA, Kume
from .olcu import Olcum, isaretle, olc, say
from .yordam import Sonuc, Yordam, araliklar, dene

Aralik = Mapping[str, Sequence[float]]
YALINLAR = ("kimse", "herkes", "ham")


def _aday_yordamlar(egitim: Kume, model: Any, aralik: Aralik | None) -> list[Yordam]:
    """Denenecek yordamlar: önce yalın olanlar, sonra her yanıtın ayarları, hafiften serte."""
    ayarlar = {yanit: degerler[1:] for yanit, degerler in araliklar(egitim).items()}
    if model is not None and not hasattr(model, "predict_proba"):
        ayarlar["esik"] = []
    if not isinstance(aralik or {}, Mapping):
        raise ValueError(f'aralik={aralik!r} olamaz: {{"agirlik": [5, 20]}} gibi bir sözlük verin.')
    for yanit, degerler in (aralik or {}).items():
        if yanit not in ayarlar:
            raise ValueError(f'aralik içinde "{yanit}" olamaz: {sirala(ayarlar)} kullanın.')
        temiz = {olagan_sayi(yanit, deger) for deger in np.ravel(degerler).tolist()}
        if yanit == "esik" and max(temiz, default=0) >= 1:
            raise ValueError(f"aralik içinde esik={max(temiz)} olamaz: 1'den küçük bir pay verin.")
        ayarlar[yanit] = sorted(temiz, reverse=yanit in ("seyreltme", "esik"))
    return [*map(Yordam, YALINLAR), *(Yordam(y, d) for y in ayarlar for d in ayarlar[y])]


class Karar:
    """`sec`'in sonucu: `kazanan`, `model`, `olcum`, `bedel`, `uyarilar` ve bütün `adaylar`.

    Kapasiteye sığanların en ucuzu kazanır; eşitlikte daha az işaretleyen, sonra daha yalın olan.
    """

    def __init__(self, adaylar: list[Sonuc], kacirma_bedeli: float, kapasite: int | None) -> None:
        self.kacirma_bedeli, self.kapasite, self._adaylar = kacirma_bedeli, kapasite, adaylar
        self._sira = sorted(
            adaylar,
            key=lambda a: (not self._sigar(a.olcum), self._bedel(a.olcum), a.olcum.isaretli),
        )
        ilk = self._sira[0]
        self.kazanan, self.model, self.olcum = ilk.yordam.ad, ilk.model, ilk.olcum
        self.bedel = self._bedel(ilk.olcum)

    def _bedel(self, olcum: Olcum) -> float:
        return round(self.kacirma_bedeli * olcum.kacirilan + olcum.yanlis_isaret, 9)

    def _sigar(self, olcum: Olcum) -> bool:
        return self.kapasite is None or olcum.isaretli <= self.kapasite

    def _en_iyiler(self) -> list[Sonuc]:
        """Her yanıtın en iyi adayı, sırayla."""
        ilkler: dict[str, Sonuc] = {}
        for aday in self._sira:
            ilkler.setdefault(aday.yordam.yanit, aday)
        return list(ilkler.values())

    def _tablo(self, olcumler: dict[str, Olcum]) -> Tablo:
        tablo = tablola(olcumler).rename_axis("aday")
        tablo.insert(0, "bedel", [self._bedel(olcum) for olcum in olcumler.values()])
        return tablo.assign(sigar=[self._sigar(olcum) for olcum in olcumler.values()])

    def _yakinlik(self) -> str:
        rakipler = [a for a in self._en_iyiler()[1:] if self._sigar(a.olcum)]
        if not rakipler:
            return ""
        fark = self._bedel(rakipler[0].olcum) - self.bedel
        durum = f"{sayi(fark)} birim geride" if fark else "aynı bedelde"
        return f"En yakın rakip ({rakipler[0].yordam.ad}) {durum}."

    @property
    def adaylar(self) -> Tablo:
        return self._tablo({aday.yordam.ad: aday.olcum for aday in self._sira})

    @property
    def uyarilar(self) -> list[str]:
        siganlar = [aday for aday in self._sira if self._sigar(aday.olcum)]
        if not any(aday.olcum.isaretli for aday in siganlar):
            gereken = min(aday.olcum.isaretli for aday in self._sira if aday.olcum.isaretli)
            return [
                f"İşaretleme yapan hiçbir aday sığmıyor; kapasite en az {sayi(gereken)} olmalı."
            ]
        aile = [a for a in self._adaylar if a.yordam.yanit == siganlar[0].yordam.yanit]
        uc = aile[len(aile) * 9 // 10 :] if len(aile) > 1 else []  # en sert onda bir
        if any(aday.olcum == self.olcum for aday in uc):
            return ["Bu sonuç denenen aralığın ucunda; daha iyisi aralığın dışında olabilir."]
        return []

    def sina(self, sinama: Kume) -> Tablo:
        """Kazananı, ham modelin ve iki yalın rakibin yanında, seçime katılmamış kümede ölçer."""
        olcumler = {self.kazanan: olc(self.model, sinama)}
        if sinama._ad == DOGRULAMA:
            uyar("Doğrulama kümesinde sınıyorsunuz; sonuç iyimser çıkar. Sınama kümesini verin.")
        for aday in self._sira:
            if aday.yordam.yanit in YALINLAR:
                olcumler[aday.yordam.ad] = say(sinama, isaretle(aday.model, sinama))
        if not self._sigar(olcum := olcumler[self.kazanan]):
            uyar(
                f"Seçilen yordam bu kümede {olcum.isaretli} satır işaretliyor; kapasite "
                f"({self.kapasite}) aşıldı. Seçimi değiştirmeyin, aşımı raporunuza yazın."
            )
        return self._tablo(olcumler)

    def __repr__(self) -> str:
        ozet = f"Kazanan: {self.kazanan} (bedel {sayi(self.bedel)}). {self._yakinlik()}".strip()
        return "\n".join([ozet, repr(self.olcum), *self.uyarilar])


def adaylari_dene(egitim: Kume, kume: Kume, model: Any, aralik: Aralik | None) -> list[Sonuc]:
    karsilastirilabilir(egitim, kume)
    if kume._ad == SINAMA:
        uyar("Sınama kümesinde seçiyorsunuz; sonuç iyimser çıkar. Doğrulama kümesini verin.")
    yordamlar = ilerleme(_aday_yordamlar(egitim, model, aralik), "Adaylar")
    return [dene(yordam, egitim, [kume], model)[0] for yordam in yordamlar]


def isin_gercekleri(kacirma_bedeli: float, kapasite: int | None) -> tuple[float, int | None]:
    bedel = olagan_sayi("kacirma_bedeli", kacirma_bedeli)
    return bedel, None if kapasite is None else tam_sayi("kapasite", kapasite, 0)


def sec(
    egitim: Kume,
    dogrulama: Kume,
    *,
    kacirma_bedeli: float,
    kapasite: int | None = None,
    model: Any = None,
    aralik: Aralik | None = None,
) -> Karar:
    """Bedeli (kacirma_bedeli × kaçırılan + yanlış işaret) en düşük adayı seçer.

    `kapasite`, verilen kümede en çok kaç satırın işaretlenebileceğidir. `aralik`, bir yanıtın
    denenecek ayarlarını değiştirir: `aralik={"agirlik": [5, 10, 20], "esik": []}`.
    """
    gercekler = isin_gercekleri(kacirma_bedeli, kapasite)
    return Karar(adaylari_dene(egitim, dogrulama, model, aralik), *gercekler)


def iyimserlik(kume: Kume, *, kacirma_bedeli: float, tekrar: int = 20, model: Any = None) -> Tablo:
    """Her bölmede iki kez seçer: sınamada ve doğrulamada. İki seçimin sınamadaki bedelini verir.

    Çabuk bitsin diye seyreltmenin ve ağırlığın yalnız her beşinci ayarını dener.
    """
    gercekler, bedeller = isin_gercekleri(kacirma_bedeli, None), {}
    for tohum, egitim, dogrulama, sinama in bolmeler(kume, tekrar):
        kaba = {yanit: araliklar(egitim)[yanit][5::5] for yanit in ("seyreltme", "agirlik")}
        yordamlar = _aday_yordamlar(egitim, model, kaba)
        ciftler = [dene(yordam, egitim, [dogrulama, sinama], model) for yordam in yordamlar]
        durust, kopyaci = (Karar([cift[i] for cift in ciftler], *gercekler) for i in (0, 1))
        sinamada = next(ikinci for ilk, ikinci in ciftler if ilk.model is durust.model)
        bedeller[tohum] = [kopyaci.bedel, durust._bedel(sinamada.olcum)]
    sutunlar = ["sinamada_secilen", "dogrulamada_secilen"]
    return Tablo(bedeller.values(), index=list(bedeller), columns=sutunlar).rename_axis("bolme")
