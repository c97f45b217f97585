"""Dengeleme yöntemlerinin panelleri ve eğitmenin panosu."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from ..deney.yordam import Yordam, araliklar
from ..destek.bicim import sayi, sirala
from ..destek.ileti import Hata
from ..destek.uyari import deneyi_bildir
from ..kume import Kume
from ..olcu import Olcum
from ..yanit import SEYRELTME_TOHUMU
from .bilesenler import GRAFIK_ENI, ham_olana_gore, kiyas_sahnesi
from .duzenek import Panel, kaydirici
from .onbellek import Onbellek
from .sahne import Sahne
from .sekil import GRI, MAVI
from .tuval import YAKALANAN, YAZI_RENGI, Nokta, Tuval

# Her ayar hangi yöntemindir? İlk ayar, yöntemin değeridir.
AYARLAR = {
    "agirlik": ["agirlik"],
    "cogaltma": ["kat"],
    "seyreltme": ["oran", "tohum"],
    "esik": ["esik"],
    "ham": ["derinlik"],
}
ALAN = {"tohum": "tohum", "derinlik": "derinlik"}  # öteki ayarlar Yordam.deger'e gider
SOL, SAG, UST, ALT = 36, 310, 50, 280  # grafiğin kenarları


def _tohum_yaz(tohum: int) -> str:
    return "ders" if tohum == SEYRELTME_TOHUMU else str(tohum)


def _kaydiricilar(egitim: Kume, adlar: list[str]) -> dict[str, w.ValueWidget]:
    aralik = araliklar(egitim)
    ondalik = partial(sayi, basamak=1)
    tarifler: dict[str, tuple[Any, ...]] = {
        "agirlik": ("ağırlık", aralik["agirlik"], 2.0, ondalik),
        "kat": ("kat", aralik["cogaltma"], aralik["cogaltma"][:2][-1]),
        "oran": ("oran", aralik["seyreltme"][::-1], 1.0, ondalik),
        "tohum": ("tohum", [SEYRELTME_TOHUMU, *range(1, 41)], SEYRELTME_TOHUMU, _tohum_yaz),
        "esik": ("karar eşiği", aralik["esik"][::-1], 0.35, partial(sayi, basamak=2)),
        "derinlik": ("derinlik", range(1, 15), 6),
    }
    return {ad: kaydirici(*tarifler[ad]) for ad in adlar}


def _odunlesim(
    kume: Kume, yol: list[Olcum], bagli: bool, simdi: Olcum, imler: dict[str, Olcum]
) -> Tuval:
    """Yakalanan ile yanlış işaretin grafiği. Eksenler kümenin boyuna göre sabittir."""
    t = Tuval(GRAFIK_ENI)

    def yer(o: Olcum) -> Nokta:
        x = SOL + (SAG - SOL) * o.yanlis_isaret / max(kume.cogunluk, 1)
        return x, ALT - (ALT - UST) * o.yakalanan / max(kume.azinlik, 1)

    t.cizgi([(SOL, UST), (SOL, ALT), (SAG, ALT)])
    t.cizgi([(SOL, ALT), (SAG, UST)], GRI, 0.5)
    t.yaz(SOL - 26, 18, "↑ yakalanan")
    t.yaz(SOL - 2, UST - 6, sayi(kume.azinlik), hiza="center")
    t.yaz(SOL - 12, ALT + 5, "0", hiza="right")
    t.yaz(SOL - 12, ALT + 24, "kimseyi işaretlememek")
    t.yaz(SAG + 10, ALT + 24, sayi(kume.cogunluk), hiza="right")
    t.yaz(SAG + 10, ALT + 44, "yanlış işaret →", hiza="right")
    t.yaz(SAG + 10, UST - 12, "herkesi işaretlemek", hiza="right")
    t.im([(SOL, ALT), (SAG, UST)], ("o", YAZI_RENGI), 9)
    noktalar = [yer(olcum) for olcum in yol]
    if bagli:
        t.cizgi(noktalar, GRI, 1.5)
    t.im(dict.fromkeys(noktalar), ("o", GRI), 6)
    t.im([yer(simdi)], YAKALANAN, 18)
    t.anahtar(SAG - 96, ALT - 14 - 22 * len(imler), YAKALANAN, "şimdi", renk=MAVI, kalin=True)
    for i, ((ad, olcum), tur) in enumerate(zip(imler.items(), "Ds", strict=False)):
        t.im([yer(olcum)], (tur, YAZI_RENGI), 14)
        t.anahtar(SAG - 96, ALT - 14 - 22 * i, (tur, YAZI_RENGI), ad)
    return t


class YanitPaneli(Panel):
    """Bir dengeleme yöntemini ham modelle ya da sabitlenen bir sonuçla karşılaştırır."""

    def __init__(self, onbellek: Onbellek, yanit: str, ayarlar: dict[str, w.ValueWidget]) -> None:
        deneyi_bildir(onbellek.egitim, onbellek.model)
        self._onbellek = onbellek
        self._yanit = yanit
        self._son_ayar = ""
        self._sabit: Yordam | None = None
        self._eski_yol: dict[int, tuple[list[Olcum], bool]] = {}
        super().__init__(ayarlar)

    def _deger(self, ad: str, yoksa: Any) -> Any:
        return self.ayarlar[ad].value if ad in self.ayarlar else yoksa

    def _yordam(self) -> Yordam:
        yanit = self._deger("yanit", self._yanit)
        alanlar = {ALAN.get(ad, "deger"): self.ayarlar[ad].value for ad in AYARLAR[yanit]}
        return Yordam(yanit, **alanlar | {"derinlik": self._deger("derinlik", 6)})

    def _yol(self) -> tuple[str, list[Yordam]]:
        """En son oynatılan ayar ve o ayarın her değeri için bir `Yordam`."""
        simdi = self._yordam()
        ad = self._son_ayar if self._son_ayar in AYARLAR[simdi.yanit] else AYARLAR[simdi.yanit][0]
        alan = ALAN.get(ad, "deger")
        return ad, [simdi._replace(**{alan: deger}) for _, deger in self.ayarlar[ad].options]

    def bekleyenler(self) -> list[Callable[[], Any]]:
        return [partial(self._onbellek.al, y) for y in self._yol()[1] if y not in self._onbellek]

    def degisti(self, ad: str) -> None:
        if ad not in ("derinlik", "kume"):
            self._son_ayar = ad
        super().degisti(ad)

    def ciz(self) -> Sahne:
        no = self._deger("kume", 0)
        kume = self._onbellek.kumeler[no]
        al = partial(self._onbellek.al, no=no)
        yordam = self._yordam()
        simdi = al(yordam)
        taban = al(Yordam("taban")).olcum
        olcut = al(Yordam("ham", derinlik=6 if yordam.yanit == "ham" else yordam.derinlik))
        imler = {"ham": olcut.olcum}
        gore = ham_olana_gore(self._onbellek.model)
        if yordam.yanit == "ham":
            gore = "derinlik 6'ya göre"
        if self._sabit:
            olcut = al(self._sabit)
            gore = "sabitlenene göre"
            imler["sabitlenen"] = olcut.olcum
        sahne = kiyas_sahnesi(self._baslik(yordam), kume, simdi, olcut, taban, gore)
        if self._sabit:
            sahne.notlar["sabit"] = f"Sabitlenen: {self._baslik(self._sabit)}"

        ad, yol = self._yol()
        sahne.notlar["yol"] = "grafikteki iz hesaplanıyor…"
        if all(y in self._onbellek for y in yol):  # yenisi hazır olana dek eskisi durur
            self._eski_yol[no] = [al(y).olcum for y in yol], ad != "tohum"
            sahne.notlar["yol"] = f"grafikteki iz: bütün {self.ayarlar[ad].description} değerleri"
        olcumler, bagli = self._eski_yol.get(no, ([], True))
        sahne.parcalar.append(_odunlesim(kume, olcumler, bagli, simdi.olcum, imler))
        return sahne

    def _baslik(self, yordam: Yordam) -> str:
        baslik = yordam.ad.capitalize()
        if yordam.yanit == "seyreltme":
            baslik += f" · tohum: {_tohum_yaz(yordam.tohum)}"
        if "derinlik" in self.ayarlar:
            baslik += f" · derinlik {yordam.derinlik}"
        return baslik


class Pano(YanitPaneli):
    """Üç dengeleme yöntemi, derinlik ve iki küme tek ekranda."""

    def __init__(self, onbellek: Onbellek) -> None:
        adlar = ["agirlik", "kat", "oran", "tohum"]
        if onbellek.model is None:
            adlar.append("derinlik")
        a = _kaydiricilar(onbellek.egitim, adlar)
        yanitlar = [("Ağırlık", "agirlik"), ("Çoğaltma", "cogaltma"), ("Seyreltme", "seyreltme")]
        a["yanit"] = w.ToggleButtons(options=yanitlar)
        a["kume"] = w.ToggleButtons(options=[("Doğrulama", 0), ("Sınama", 1)], value=1)
        self._ilk = {ad: ayar.value for ad, ayar in a.items()}
        super().__init__(onbellek, "agirlik", a)

    def satirlar(self) -> list[list[w.Widget]]:
        *kaydiricilar, yanit, kume = self.ayarlar.values()
        ust = [yanit, kume]
        for ad, is_ in ("Sabitle", self.sabitle), ("Bırak", self.birak), ("Sıfırla", self.sifirla):
            ust.append(w.Button(description=ad))
            ust[-1].on_click(lambda _, is_=is_: is_())
        return [ust, kaydiricilar[:2], kaydiricilar[2:]]

    def degisti(self, ad: str) -> None:
        for _, yanit in self.ayarlar["yanit"].options:
            if ad in AYARLAR[yanit]:  # bir yöntemin kaydırıcısını oynatmak o yöntemi seçer
                self.ata({"yanit": yanit})
        super().degisti(ad)

    def sabitle(self) -> None:
        """Sonraki sonuçları ham model yerine şimdiki sonuçla karşılaştırır."""
        self._sabit = self._yordam()
        self.degisti("kume")

    def birak(self) -> None:
        """Yeniden ham modelle karşılaştırır."""
        self._sabit = None
        self.degisti("kume")

    def sifirla(self) -> None:
        """Bütün ayarları dersin değerlerine döndürür."""
        self.ata(self._ilk)
        self._son_ayar = ""
        self.birak()


def panel(egitim: Kume, kume: Kume, yanit: str, *, model: Any = None) -> YanitPaneli:
    """Bir dengeleme yönteminin kaydırıcılarını açar. `egitim` ile eğitir, `kume`'de ölçer.

    `yanit`: "cogaltma", "seyreltme", "agirlik", "esik" ya da (derinlik kaydırıcısı için) "ham".
    """
    if yanit not in list(AYARLAR):
        raise Hata(f"yanit={yanit!r} olamaz: {sirala(AYARLAR)} adlarından birini verin.")
    if yanit == "ham" and model is not None:
        raise Hata("Derinlik kaydırıcısı yalnız dersin ağacı içindir: model vermeyin.")
    onbellek = Onbellek(egitim, [kume], model)
    return YanitPaneli(onbellek, yanit, _kaydiricilar(egitim, AYARLAR[yanit]))


def pano(egitim: Kume, dogrulama: Kume, sinama: Kume, *, model: Any = None) -> Pano:
    """Eğitmenin tek ekranını açar."""
    return Pano(Onbellek(egitim, [dogrulama, sinama], model))
