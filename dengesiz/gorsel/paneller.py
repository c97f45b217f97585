"""Dersin panelleri: hangi kaydırıcı hangi yordamı seçer?"""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from ..bicim import sayi, sirala
from ..karar import Aralik, Karar, adaylari_dene, isin_gercekleri
from ..kume import Kume
from ..onbellek import Onbellek
from ..yanit import SEYRELTME_TOHUMU
from ..yordam import Yordam, araliklar, dene
from .kaydirici import Panel, kaydirici
from .sahne import odunlesim, sahne, siralama
from .tuval import Tuval

# Her ayar hangi yanıtındır? İlk ayar, yanıtın değeridir.
AYARLAR = {
    "agirlik": ["agirlik"],
    "cogaltma": ["kat"],
    "seyreltme": ["oran", "tohum"],
    "esik": ["esik"],
    "ham": ["derinlik"],
}
ALAN = {"tohum": "tohum", "derinlik": "derinlik"}  # öteki ayarlar Yordam.deger'e gider


def _tohum_yaz(tohum: int) -> str:
    return "ders" if tohum == SEYRELTME_TOHUMU else str(tohum)


def _kaydiricilar(egitim: Kume, adlar: list[str]) -> dict[str, Any]:
    aralik, ondalik = araliklar(egitim), partial(sayi, basamak=1)
    tarifler: dict[str, tuple[Any, ...]] = {
        "agirlik": ("ağırlık", aralik["agirlik"], 2.0, ondalik),
        "kat": ("kat", aralik["cogaltma"], 2),
        "oran": ("oran", aralik["seyreltme"][::-1], 1.0, ondalik),
        "tohum": ("tohum", [SEYRELTME_TOHUMU, *range(1, 41)], SEYRELTME_TOHUMU, _tohum_yaz),
        "esik": ("karar eşiği", aralik["esik"][::-1], 0.35, partial(sayi, basamak=2)),
        "derinlik": ("derinlik", range(1, 15), 6),
    }
    return {ad: kaydirici(*tarifler[ad]) for ad in adlar}


def _gore(model: Any) -> str:
    return "ham ağaca göre" if model is None else "ham modele göre"


class YanitPaneli(Panel):
    """Bir yanıtın ayarını ham modelle ya da sabitlenen bir sonuçla karşılaştırır."""

    def __init__(
        self, onbellek: Onbellek, yanit: str, ayarlar: dict[str, Any], satirlar: list[list[Any]]
    ) -> None:
        self._onbellek, self._yanit, self._son_ayar = onbellek, yanit, ""
        self._sabit: Yordam | None = None
        self._eski_yol: dict[int, list[Any]] = {}
        super().__init__(ayarlar, satirlar)

    def _deger(self, ad: str, yoksa: Any) -> Any:
        return self.ayarlar[ad].value if ad in self.ayarlar else yoksa

    def _yordam(self) -> Yordam:
        yanit = self._deger("yanit", self._yanit)
        alanlar = {ALAN.get(ad, "deger"): self.ayarlar[ad].value for ad in AYARLAR[yanit]}
        return Yordam(yanit, **alanlar | {"derinlik": self._deger("derinlik", 6)})

    def _yol(self) -> tuple[str, list[Yordam]]:
        """Yanıtın en son oynatılan ayarı ve o ayarın bütün değerleri için yordamlar."""
        simdi = self._yordam()
        ad = self._son_ayar if self._son_ayar in AYARLAR[simdi.yanit] else AYARLAR[simdi.yanit][0]
        alan = ALAN.get(ad, "deger")
        return ad, [simdi._replace(**{alan: deger}) for _, deger in self.ayarlar[ad].options]

    def _bekleyenler(self) -> list[Callable[[], Any]]:
        return [partial(self._onbellek.al, y) for y in self._yol()[1] if y not in self._onbellek]

    def _degisti(self, ad: str) -> None:
        if ad not in ("derinlik", "kume"):
            self._son_ayar = ad
        super()._degisti(ad)

    def _ciz(self) -> Tuval:
        no, yordam = self._deger("kume", 0), self._yordam()
        kume, al = self._onbellek.kumeler[no], partial(self._onbellek.al, no=no)
        simdi = al(yordam)
        ham = al(Yordam("ham", derinlik=6 if yordam.yanit == "ham" else yordam.derinlik))
        olcut, gore, imler = ham, _gore(self._onbellek.model), {"ham": ham.olcum}
        if yordam.yanit == "ham":
            gore = "derinlik 6'ya göre"
        if self._sabit:
            olcut, gore = al(self._sabit), "sabitlenene göre"
            imler["sabitlenen"] = olcut.olcum
        t = sahne(kume, simdi, olcut, al(Yordam("taban")).olcum, self._baslik(yordam), gore)

        ad, yol = self._yol()
        if tamam := all(y in self._onbellek for y in yol):  # yenisi hazır olana dek eskisi durur
            self._eski_yol[no] = [[al(y).olcum for y in yol], ad != "tohum"]
        olcumler, bagli = self._eski_yol.get(no, [[], True])
        odunlesim(t, kume, olcumler, bagli, simdi.olcum, imler)
        etiket = self.ayarlar[ad].description
        yol_notu = (
            f"grafikteki iz: bütün {etiket} değerleri" if tamam else "grafikteki iz hesaplanıyor…"
        )
        t.yaz(916, 414, yol_notu, hiza="right", ad="yol")
        if self._sabit:
            t.yaz(2, 414, f"Sabitlenen: {self._baslik(self._sabit)}", ad="sabit")
        return t

    def _baslik(self, yordam: Yordam) -> str:
        return (
            yordam.ad.capitalize()
            + f" · tohum: {_tohum_yaz(yordam.tohum)}" * (yordam.yanit == "seyreltme")
            + f" · derinlik {yordam.derinlik}" * ("derinlik" in self.ayarlar)
        )


class Pano(YanitPaneli):
    """Üç yanıt, derinlik ve iki küme tek ekranda."""

    def __init__(self, onbellek: Onbellek) -> None:
        adlar = ["agirlik", "kat", "oran", "tohum"] + ["derinlik"] * (onbellek.model is None)
        a = _kaydiricilar(onbellek.egitim, adlar)
        yanitlar = [("Ağırlık", "agirlik"), ("Çoğaltma", "cogaltma"), ("Seyreltme", "seyreltme")]
        a["yanit"] = w.ToggleButtons(options=yanitlar, layout={"flex": "1 0 auto"})
        kumeler = [("Doğrulama", 0), ("Sınama", 1)]
        a["kume"] = w.ToggleButtons(options=kumeler, value=1, layout={"flex": "1 0 auto"})
        self._ilk, self._susturuldu = {ad: ayar.value for ad, ayar in a.items()}, False
        dugmeler = []
        for ad, is_ in (
            ("Sabitle", self.sabitle),
            ("Bırak", self.birak),
            ("Sıfırla", self.sifirla),
        ):
            dugmeler.append(w.Button(description=ad))
            dugmeler[-1].on_click(lambda _, is_=is_: is_())
        satirlar = [[a[ad] for ad in adlar[:2]], [a[ad] for ad in adlar[2:]]]
        super().__init__(onbellek, "agirlik", a, [[a["yanit"], a["kume"], *dugmeler], *satirlar])

    def _degisti(self, ad: str) -> None:
        if self._susturuldu:
            return
        for _, yanit in self.ayarlar["yanit"].options:
            if ad in AYARLAR[yanit]:  # bir yanıtın kaydırıcısını oynatmak o yanıtı seçer
                self._ata({"yanit": yanit})
        super()._degisti(ad)

    def _ata(self, degerler: dict[str, Any]) -> None:
        """Ayarları, ara resimler çizmeden değiştirir."""
        with self._kilit:
            self._susturuldu = True
            for ad, deger in degerler.items():
                self.ayarlar[ad].value = deger
            self._susturuldu = False

    def sabitle(self) -> None:
        """Sonraki sonuçları ham model yerine şimdiki sonuçla karşılaştırır."""
        self._sabit = self._yordam()
        self._degisti("kume")

    def birak(self) -> None:
        """Yeniden ham modelle karşılaştırır."""
        self._sabit = None
        self._degisti("kume")

    def sifirla(self) -> None:
        """Bütün ayarları dersin değerlerine döndürür."""
        self._ata(self._ilk)
        self._son_ayar = ""
        self.birak()


class KararPaneli(Panel):
    """Adaylar bir kez eğitilir; kaydırıcılar yalnız aralarındaki seçimi değiştirir."""

    def __init__(
        self,
        egitim: Kume,
        kume: Kume,
        bedel: float,
        kapasite: int | None,
        model: Any,
        aralik: Aralik | None,
    ) -> None:
        self._adaylar = adaylari_dene(egitim, kume, model, aralik)
        self._kume, self._gore = kume, _gore(model)
        self._ham = next(aday for aday in self._adaylar if aday.yordam.yanit == "ham")
        self._taban = dene(Yordam("taban"), egitim, [kume], None)[0].olcum
        en_cok, n = max(30, 3 * egitim.cogunluk / egitim.azinlik), len(kume)
        olagan = (*range(1, 21), *range(25, 100, 5), *range(100, 3001, 50))
        bedeller = sorted({bedel, *(b for b in olagan if b <= en_cok)})
        kapasite = n if kapasite is None else min(kapasite, n)
        sinirlar = sorted({*range(0, n, 5 * max(1, n // 500)), kapasite, n})
        a = {
            "kacirma_bedeli": kaydirici("kaçırma bedeli", bedeller, bedel),
            "kapasite": kaydirici("kapasite", sinirlar, kapasite, self._kapasite_yaz),
        }
        super().__init__(a, [list(a.values())])

    def _kapasite_yaz(self, kapasite: int) -> str:
        return "sınırsız" if kapasite == len(self._kume) else sayi(kapasite)

    @property
    def karar(self) -> Karar:
        """Kaydırıcıların şu anki değerleri için `dz.sec`'in vereceği karar."""
        bedel, kapasite = (ayar.value for ayar in self.ayarlar.values())
        return Karar(self._adaylar, bedel, None if kapasite == len(self._kume) else kapasite)

    def _ciz(self) -> Tuval:
        karar = self.karar
        t = sahne(
            self._kume,
            karar._sira[0],
            self._ham,
            self._taban,
            f"Kazanan: {karar.kazanan}",
            self._gore,
        )
        siralama(t, karar)
        return t


def panel(egitim: Kume, kume: Kume, yanit: str, *, model: Any = None) -> YanitPaneli:
    """Bir yanıtın kaydırıcılarını açar. `egitim` ile eğitir, `kume`'de ölçer.

    `yanit`: "cogaltma", "seyreltme", "agirlik", "esik" ya da (derinlik kaydırıcısı için) "ham".
    """
    if yanit not in list(AYARLAR):
        raise ValueError(f"yanit={yanit!r} olamaz: {sirala(AYARLAR)} adlarından birini verin.")
    if yanit == "ham" and model is not None:
        raise ValueError("Derinlik kaydırıcısı yalnız dersin ağacı içindir: model vermeyin.")
    onbellek = Onbellek(egitim, [kume], model)
    ayarlar = _kaydiricilar(egitim, AYARLAR[yanit])
    return YanitPaneli(onbellek, yanit, ayarlar, [list(ayarlar.values())])


def pano(egitim: Kume, dogrulama: Kume, sinama: Kume, *, model: Any = None) -> Pano:
    """Eğitmenin tek ekranını açar."""
    return Pano(Onbellek(egitim, [dogrulama, sinama], model))


def karar_paneli(
    egitim: Kume,
    dogrulama: Kume,
    *,
    kacirma_bedeli: float = 4,
    kapasite: int | None = None,
    model: Any = None,
    aralik: Aralik | None = None,
) -> KararPaneli:
    """`dz.sec`'in kaydırıcılı hâli. Seçimi panelin `karar` özelliğinden okuyun."""
    return KararPaneli(egitim, dogrulama, *isin_gercekleri(kacirma_bedeli, kapasite), model, aralik)
