"""Bütün ayarları deneyip doğrulamada en ucuz çıkanı seçmek."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..destek import uyari
from ..destek.bicim import sayi, sirala
from ..destek.denetim import isin_kosullari, olagan_sayi
from ..destek.ileti import Hata, uyar
from ..destek.koken import Rol
from ..destek.model import isaretle
from ..destek.tablo import Tablo
from ..kume import Kume
from ..olcu import Olcum, say
from .karsilastirma import bedelli_tablo
from .yayilim import bolmeler
from .yordam import Deneme, Sonuc, Yordam, araliklar, olcmeye_hazirla

Aralik = Mapping[str, Sequence[float]]
YALINLAR = ("kimse", "herkes", "ham")


def _aday_yordamlar(egitim: Kume, model: Any, aralik: Aralik | None) -> list[Yordam]:
    """Denenecek yordamlar: önce yalın olanlar, sonra her yöntemin ayarları, hafiften serte."""
    ayarlar = {yanit: degerler[1:] for yanit, degerler in araliklar(egitim).items()}
    if model is not None and not hasattr(model, "predict_proba"):
        ayarlar["esik"] = []
    if not isinstance(aralik or {}, Mapping):
        raise Hata(f'aralik={aralik!r} olamaz: {{"agirlik": [5, 20]}} gibi bir sözlük verin.')
    for yanit, degerler in (aralik or {}).items():
        if yanit not in ayarlar:
            raise Hata(f'aralik içinde "{yanit}" olamaz: {sirala(ayarlar)} kullanın.')
        temiz = {olagan_sayi(yanit, deger) for deger in np.ravel(degerler).tolist()}
        if yanit == "esik" and max(temiz, default=0) >= 1:
            raise Hata(f"aralik içinde esik={max(temiz)} olamaz: 1'den küçük bir pay verin.")
        ayarlar[yanit] = sorted(temiz, reverse=yanit in ("seyreltme", "esik"))
    return [*map(Yordam, YALINLAR), *(Yordam(y, d) for y in ayarlar for d in ayarlar[y])]


class Karar:
    """`sec`'in sonucu: `kazanan`, `model`, `olcum`, `bedel`, `uyarilar` ve bütün `adaylar`.

    Kapasiteye sığanların en ucuzu kazanır; eşitlikte daha az işaretleyen, sonra daha yalın olan.
    """

    def __init__(self, adaylar: list[Sonuc], kacirma_bedeli: float, kapasite: int | None) -> None:
        self.kacirma_bedeli = kacirma_bedeli
        self.kapasite = kapasite
        self._adaylar = adaylar
        self._sira = sorted(
            adaylar,
            key=lambda a: (
                not self.sigar(a.olcum),
                a.olcum.bedel(kacirma_bedeli),
                a.olcum.isaretli,
            ),
        )
        ilk = self._sira[0]
        self.kazanan = ilk.yordam.ad
        self.model = ilk.model
        self.olcum = ilk.olcum
        self.bedel = ilk.olcum.bedel(kacirma_bedeli)

    def sigar(self, olcum: Olcum) -> bool:
        return self.kapasite is None or olcum.isaretli <= self.kapasite

    def en_iyiler(self) -> list[Sonuc]:
        """Her yöntemin en iyi adayı, sırayla; ilki kazanandır."""
        ilkler: dict[str, Sonuc] = {}
        for aday in self._sira:
            ilkler.setdefault(aday.yordam.yanit, aday)
        return list(ilkler.values())

    def yakinlik(self) -> str:
        """Kazananın, öteki yöntemlerin en iyisinden ne kadar önde olduğunu söyleyen cümle."""
        rakipler = [a for a in self.en_iyiler()[1:] if self.sigar(a.olcum)]
        if not rakipler:
            return ""
        fark = round(rakipler[0].olcum.bedel(self.kacirma_bedeli) - self.bedel, 9)
        durum = f"{sayi(fark)} birim geride" if fark else "aynı bedelde"
        return f"Başka türden en yakın rakip ({rakipler[0].yordam.ad}) {durum}."

    def _tablo(self, olcumler: dict[str, Olcum]) -> Tablo:
        tablo = bedelli_tablo(olcumler, self.kacirma_bedeli).rename_axis("aday")
        return tablo.assign(sigar=[self.sigar(olcum) for olcum in olcumler.values()])

    @property
    def adaylar(self) -> Tablo:
        return self._tablo({aday.yordam.ad: aday.olcum for aday in self._sira})

    @property
    def uyarilar(self) -> list[str]:
        notlar = uyari.az_azinlik_notlari(self.olcum.yakalanan + self.olcum.kacirilan)
        aile = [a for a in self._adaylar if a.yordam.yanit == self._sira[0].yordam.yanit]
        uc = aile[len(aile) * 9 // 10 :] if len(aile) > 1 else []  # en sert onda bir
        if not any(aday.olcum.isaretli and self.sigar(aday.olcum) for aday in self._sira):
            notlar.append(
                "İşaretleme yapan hiçbir aday sığmıyor. Satırları riske göre sıralayan bir liste "
                "ise her kapasiteye sığar."
            )
        elif any(aday.olcum == self.olcum for aday in uc):
            notlar.append("Bu sonuç denenen aralığın ucunda; daha iyisi aralığın dışında olabilir.")
        return notlar

    def sina(self, sinama: Kume) -> Tablo:
        """Kazananı, ham modelin ve iki yalın rakibin yanında, seçime katılmamış kümede ölçer."""
        isaretli = isaretle(self.model, sinama)
        sinama = uyari.olculecek(self.model, sinama)
        olcumler = {self.kazanan: say(sinama, isaretli)}
        if sinama.rol is Rol.DOGRULAMA:
            uyar("Doğrulama kümesinde sınıyorsunuz; sonuç iyimser çıkar. Sınama kümesini verin.")
        for aday in self._sira:
            if aday.yordam.yanit in YALINLAR:
                olcumler[aday.yordam.ad] = say(sinama, isaretle(aday.model, sinama))
        if not self.sigar(olcum := olcumler[self.kazanan]):
            uyar(
                f"Seçilen model bu kümede {olcum.isaretli} satır işaretliyor; kapasite "
                f"({self.kapasite}) aşıldı. Seçimi değiştirmeyin, aşımı raporunuza yazın."
            )
        return self._tablo(olcumler)

    def __repr__(self) -> str:
        ozet = f"Kazanan: {self.kazanan} (bedel {sayi(self.bedel)}). {self.yakinlik()}".strip()
        return "\n".join([ozet, repr(self.olcum), *self.uyarilar])


def adaylari_dene(egitim: Kume, kume: Kume, model: Any, aralik: Aralik | None) -> list[Sonuc]:
    uyari.secimi_bildir(kume)
    if egitim.azinlik < kume.azinlik:  # ölçülen kümedeki azlığı kararın kendisi söyler
        uyari.az_azinligi_bildir(egitim.azinlik)
    yordamlar = _aday_yordamlar(egitim, model, aralik)
    sonuclar = Deneme(egitim, model).hepsi(yordamlar, egitim, [kume], "Adaylar")
    return [sonuc for (sonuc,) in sonuclar.values()]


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

    `kapasite`, verilen kümede en çok kaç satırın işaretlenebileceğidir. `aralik`, bir yöntemin
    denenecek ayarlarını değiştirir: `aralik={"agirlik": [5, 10, 20], "esik": []}`.
    """
    kosullar = isin_kosullari(kacirma_bedeli, kapasite)
    dogrulama = olcmeye_hazirla(egitim, dogrulama)
    return Karar(adaylari_dene(egitim, dogrulama, model, aralik), *kosullar)


def iyimserlik(kume: Kume, *, kacirma_bedeli: float, tekrar: int = 20, model: Any = None) -> Tablo:
    """Her bölmede iki kez seçer: sınamada ve doğrulamada. İki seçimin sınamadaki bedelini verir.

    Çabuk bitsin diye seyreltmenin ve ağırlığın yalnız her beşinci ayarını dener.
    """
    bedel, _ = isin_kosullari(kacirma_bedeli, None)
    deneme = Deneme(kume, model)
    bedeller = {}
    azinliklar = []
    for tohum, egitim, dogrulama, sinama in bolmeler(kume, tekrar):
        kaba = {yanit: araliklar(egitim)[yanit][5::5] for yanit in ("seyreltme", "agirlik")}
        ciftler = deneme.hepsi(_aday_yordamlar(egitim, model, kaba), egitim, [dogrulama, sinama])
        durust, kopyaci = (Karar([c[i] for c in ciftler.values()], bedel, None) for i in (0, 1))
        _, sinamada = ciftler[durust.en_iyiler()[0].yordam]
        bedeller[tohum] = [kopyaci.bedel, sinamada.olcum.bedel(bedel)]
        azinliklar.append(dogrulama.azinlik)
    uyari.az_azinligi_bildir(round(np.mean(azinliklar)))
    sutunlar = ["sinamada_secilen", "dogrulamada_secilen"]
    return Tablo(bedeller.values(), index=list(bedeller), columns=sutunlar).rename_axis("bolme")
