"""İşin iki koşuluyla, kaçırma bedeli ve kapasiteyle oynanan paneller: `dz.listele` ve `dz.sec`."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..abone import gercek_risk
from ..deney.arama import Aralik, Karar, adaylari_dene
from ..deney.liste import azinligin_adi
from ..deney.siralama import Siralama
from ..deney.yordam import Yordam, dene, olcmeye_hazirla
from ..destek import denetim, uyari
from ..destek.bicim import sayi
from ..kume import Kume
from ..olcu import Olcum
from .bilesenler import GRAFIK_ENI, NOKTA_ENI, dizil, ham_olana_gore, kiyas_sahnesi, sayilar
from .duzenek import Panel, kaydirici
from .sahne import Sahne
from .sekil import GRI, MAVI
from .tuval import BIRAKILAN, KACIRILAN, YAKALANAN, YANLIS, YAZI_RENGI, Tuval

Kosullar = tuple[float, int | None]
BEDELLER = (*range(1, 21), *range(25, 100, 5), *range(100, 3001, 50))
SOL, UST = 44, 30
EN_COK_SUTUN = 24


def kapasite_duraklari(adet: int, azinlik: int) -> set[int]:
    """Azınlık sayısının birkaç katına dek sık, sonra giderek seyrek duraklar."""
    hedef = max(1, azinlik / 10)
    onluk = 10 ** math.floor(math.log10(hedef))
    adim = min((kat * onluk for kat in (1, 2, 5, 10)), key=lambda aday: abs(aday - hedef))
    uzaklar = np.geomspace(50 * adim, max(adet, 50 * adim), 15)
    duraklar = {*range(0, 50 * adim, adim), *(int(float(f"{durak:.2g}")) for durak in uzaklar)}
    return {durak for durak in duraklar if durak < adet}


@dataclass
class Cubuk:
    ad: str
    bedel: float
    sigar: bool = True


def bedel_cubuklari(cubuklar: list[Cubuk], kacirma_bedeli: float, alt_yazi: str) -> Tuval:
    """Seçeneklerin bedelleri; ilki seçilendir. Kapasiteye sığmayanın çubuğu incedir."""
    t = Tuval(GRAFIK_ENI)
    sag = GRAFIK_ENI - 4
    en_cok = max(cubuk.bedel for cubuk in cubuklar) or 1
    aralik = min(70, 273 / len(cubuklar))
    t.yaz(2, 18, f"bedel = {sayi(kacirma_bedeli)} × kaçırılan + yanlış işaret", ad="bedel")
    for i, cubuk in enumerate(cubuklar):
        y = 48 + aralik * i
        t.yaz(2, y, cubuk.ad + ("" if cubuk.sigar else " (sığmıyor)"), kalin=not i, ad=f"aday_{i}")
        t.yaz(sag, y, sayi(cubuk.bedel), boy=20, kalin=not i, hiza="right", ad=f"bedel_{i}")
        kalinlik = aralik / 4
        uclar = [(x, y + 6 + kalinlik / 2) for x in (2, 2 + (sag - 2) * cubuk.bedel / en_cok)]
        t.cizgi(uclar, GRI if i else MAVI, kalinlik if cubuk.sigar else 2)
    t.yaz(2, 324, alt_yazi, ad="kapasite")
    return t


class KosulPaneli(Panel):
    """`azinlik`'ı azınlıktan olan `adet` satırın ya da kişinin paneli."""

    def __init__(self, adet: int, azinlik: int, kosullar: Kosullar) -> None:
        bedel, kapasite = kosullar
        self._adet = adet
        oran = (adet - azinlik) / max(1, azinlik)  # bedelin aralığı bununla büyür
        bedeller = sorted({bedel, *(b for b in BEDELLER if b <= max(30, 3 * oran))})
        kapasite = adet if kapasite is None else min(kapasite, adet)
        duraklar = sorted({*kapasite_duraklari(adet, azinlik), kapasite, adet})

        def yaz(durak: int) -> str:
            return "sınırsız" if durak == adet else sayi(durak)

        bedel_ayari = kaydirici("kaçırma bedeli", bedeller, bedel)
        kapasite_ayari = kaydirici("kapasite", duraklar, kapasite, yaz)
        super().__init__({"kacirma_bedeli": bedel_ayari, "kapasite": kapasite_ayari})

    @property
    def kacirma_bedeli(self) -> float:
        return self.ayarlar["kacirma_bedeli"].value

    @property
    def kapasite(self) -> int | None:
        kapasite = self.ayarlar["kapasite"].value
        return None if kapasite == self._adet else kapasite


def _sira(risk: np.ndarray, supheli: np.ndarray, kesim: int) -> Tuval:
    """Satırlar bir yazı gibi dizilir. Hepsi sığmıyorsa kesimin çevresi gösterilir."""
    t = Tuval(NOKTA_ENI + 10)
    sutun = min(EN_COK_SUTUN, max(10, math.ceil(math.sqrt(1.2 * len(risk)))))
    adim = (NOKTA_ENI - SOL) / sutun
    sigan = int(270 / adim) * sutun
    bas = 0 if len(risk) <= sigan or kesim < 0.9 * sigan else (kesim - sigan // 2) // sutun * sutun
    sira = np.arange(bas, min(bas + sigan, len(risk)))
    noktalar = dizil(len(sira), sutun, adim, SOL, UST)
    for secim, tur in (
        (supheli[sira] & (sira < kesim), YAKALANAN),
        (supheli[sira] & (sira >= kesim), KACIRILAN),
        (~supheli[sira] & (sira < kesim), YANLIS),
        (~supheli[sira] & (sira >= kesim), BIRAKILAN),
    ):
        t.im(noktalar[secim].tolist(), tur, adim * 0.7)
    for i in range(0, len(sira), sutun * math.ceil(24 / adim)):
        t.yaz(2, noktalar[i, 1] + 5, sayi(risk[sira[i]], 2))
    satir, yer = np.divmod(kesim - bas, sutun)
    x, y = SOL + yer * adim, UST + satir * adim
    basamak = [(SOL, y + adim), (x, y + adim)] if yer else []
    t.cizgi([*basamak, (x, y), (NOKTA_ENI, y)], YAZI_RENGI, 3)
    t.yaz(2, 18, "risk", kalin=True)
    gorunen = f"{sayi(bas + 1)}–{sayi(sira[-1] + 1)}. sıralar"
    t.yaz(SOL, 18, f"{gorunen if len(sira) < len(risk) else 'herkes'}, büyükten küçüğe →")
    t.anahtar(0, 324, BIRAKILAN, "doğru bırakılan")
    t.cizgi([(146, 319), (168, 319)], YAZI_RENGI, 3)
    t.yaz(174, 324, "listenin sonu")
    return t


class RiskPaneli(KosulPaneli):
    """Riskler bir kez hesaplanır; kaydırıcılar yalnız kesimi oynatır."""

    def __init__(self, model: Any, kume: Kume, kosullar: Kosullar) -> None:
        self.kume = kume
        self._sira = Siralama.kumeden(model, kume)
        self._ideal = None
        if kume.koken.sinir is not None:
            self._ideal = Siralama.kumeden(gercek_risk(kume), kume)
        super().__init__(len(self._sira.risk), int(self._sira.supheli.sum()), kosullar)

    def _olc(self, sira: Siralama) -> Olcum:
        return sira.olc(sira.boy(self.kacirma_bedeli, self.kapasite))

    def _cumle(self, gidilen: int) -> str:
        degen = self._sira.degen(self.kacirma_bedeli)
        esik = sayi(1 / (1 + self.kacirma_bedeli))
        asanlar = f"riski {esik} eşiğini aşan {sayi(degen)} {self._sira.birim}"
        if gidilen < degen:
            return f"Listeyi kapasite kesiyor: {asanlar} var, listede {sayi(gidilen)}."
        return f"Listeyi eşik kesiyor: {asanlar} var."

    def ciz(self) -> Sahne:
        sira = self._sira
        bedel = self.kacirma_bedeli
        olcum = self._olc(sira)
        kimse, herkes = sira.olc(0), sira.olc(len(sira.risk))
        cubuklar = [Cubuk("bu liste", olcum.bedel(bedel))]
        if self._ideal:
            cubuklar.append(Cubuk("ideal liste", self._olc(self._ideal).bedel(bedel)))
        cubuklar.append(Cubuk("kimseyi işaretlememek", kimse.bedel(bedel)))
        cubuklar.append(Cubuk("herkesi işaretlemek", herkes.bedel(bedel), self.kapasite is None))
        azinlik = herkes.yakalanan
        kim = azinligin_adi(self.kume, sira.birim)
        dayanak = f"Sonucun dayandığı {kim} sayısı: {sayi(azinlik)}."
        notlar = uyari.az_azinlik_notlari(azinlik, sira.birim) or [dayanak]
        return Sahne(
            f"Kaçırma bedeli {sayi(bedel)} · kapasite {self.ayarlar['kapasite'].label}",
            f"{self.kume.rol}: {sayi(len(sira.risk))} {sira.birim}",
            [
                _sira(sira.risk, sira.supheli, olcum.isaretli),
                sayilar(olcum, kimse if azinlik <= herkes.yanlis_isaret else herkes),
                bedel_cubuklari(cubuklar, bedel, f"listede {sayi(olcum.isaretli)} {sira.birim}"),
            ],
            f"{olcum}.",
            self._cumle(olcum.isaretli),
            {"not": " ".join([*notlar, sira.esitlik(olcum.isaretli)]).strip()},
            f"Bedel: {', '.join(f'{cubuk.ad} {sayi(cubuk.bedel)}' for cubuk in cubuklar)}.",
        )


def risk_paneli(
    model: Any, kume: Kume, *, kacirma_bedeli: float = 4, kapasite: int | None = None
) -> RiskPaneli:
    """`dz.listele`'nin kaydırıcılı hâli. Kaydırıcılar verdiğiniz koşullardan başlar."""
    kosullar = denetim.isin_kosullari(kacirma_bedeli, kapasite)
    denetim.kume_olmali(kume)
    uyari.siskin_riski_reddet(model)
    return RiskPaneli(model, uyari.olculecek(model, kume), kosullar)


class KararPaneli(KosulPaneli):
    """Adaylar bir kez eğitilir; kaydırıcılar yalnız aralarındaki seçimi değiştirir."""

    def __init__(
        self, egitim: Kume, kume: Kume, kosullar: Kosullar, model: Any, aralik: Aralik | None
    ) -> None:
        self.kume = kume = olcmeye_hazirla(egitim, kume)
        self._adaylar = adaylari_dene(egitim, kume, model, aralik)
        self._gore = ham_olana_gore(model)
        self._ham = next(aday for aday in self._adaylar if aday.yordam.yanit == "ham")
        self._taban = dene(Yordam("taban"), egitim, [kume], None)[0].olcum
        super().__init__(len(kume), kume.azinlik, kosullar)

    @property
    def karar(self) -> Karar:
        """Kaydırıcıların şu anki değerleri için `dz.sec`'in vereceği karar."""
        return Karar(self._adaylar, self.kacirma_bedeli, self.kapasite)

    def ciz(self) -> Sahne:
        karar = self.karar
        bedel = self.kacirma_bedeli
        kapasite = self.ayarlar["kapasite"].label
        adaylar = karar.en_iyiler()
        baslik = f"Kazanan: {karar.kazanan}"
        sahne = kiyas_sahnesi(baslik, self.kume, adaylar[0], self._ham, self._taban, self._gore)
        cubuklar = [Cubuk(a.yordam.ad, a.olcum.bedel(bedel), karar.sigar(a.olcum)) for a in adaylar]
        alt = f"işaretli {sayi(karar.olcum.isaretli)} · kapasite {kapasite}"
        sahne.parcalar.append(bedel_cubuklari(cubuklar, bedel, alt))
        hesap = f"bedel = {sayi(bedel)} × kaçırılan + yanlış işaret = {sayi(karar.bedel)}"
        sahne.ek = f"Kapasite {kapasite}; {hesap}."
        sahne.notlar["not"] = " ".join([*karar.uyarilar, karar.yakinlik()]).strip()
        return sahne


def karar_paneli(
    egitim: Kume,
    dogrulama: Kume,
    *,
    kacirma_bedeli: float = 4,
    kapasite: int | None = None,
    model: Any = None,
    aralik: Aralik | None = None,
) -> KararPaneli:
    """`dz.sec`'in kaydırıcılı hâli. Kaydırıcılar verdiğiniz koşullardan başlar."""
    kosullar = denetim.isin_kosullari(kacirma_bedeli, kapasite)
    return KararPaneli(egitim, dogrulama, kosullar, model, aralik)
