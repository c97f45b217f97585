"""`dz.sec`'in paneli."""

from typing import Any

from ..deney.arama import Aralik, Karar, adaylari_dene
from ..deney.yordam import Yordam, dene
from ..destek.bicim import sayi
from ..destek.denetim import isin_kosullari
from ..kume import Kume
from .kosullar import KosulPaneli
from .parcalar import Cubuk, bedel_cubuklari, ham_olana_gore, kiyas_sahnesi
from .sahne import Sahne


class KararPaneli(KosulPaneli):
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
        self._adaylar, self._gore = (
            adaylari_dene(egitim, kume, model, aralik),
            ham_olana_gore(model),
        )
        self._ham = next(aday for aday in self._adaylar if aday.yordam.yanit == "ham")
        self._taban = dene(Yordam("taban"), egitim, [kume], None)[0].olcum
        esit_adimlar = range(0, len(kume), 5 * max(1, len(kume) // 500))
        super().__init__(kume, bedel, kapasite, egitim.cogunluk / egitim.azinlik, esit_adimlar)

    @property
    def karar(self) -> Karar:
        """Kaydırıcıların şu anki değerleri için `dz.sec`'in vereceği karar."""
        return Karar(self._adaylar, self.kacirma_bedeli, self.kapasite)

    def ciz(self) -> Sahne:
        karar, bedel = self.karar, self.kacirma_bedeli
        adaylar, baslik = karar.en_iyiler(), f"Kazanan: {karar.kazanan}"
        sahne = kiyas_sahnesi(baslik, self.kume, adaylar[0], self._ham, self._taban, self._gore)
        cubuklar = [Cubuk(a.yordam.ad, a.olcum.bedel(bedel), karar.sigar(a.olcum)) for a in adaylar]
        alt = f"işaretli {sayi(karar.olcum.isaretli)} · kapasite {self.kapasite_yazisi}"
        sahne.parcalar.append(bedel_cubuklari(cubuklar, bedel, alt))
        sahne.ek = (
            f"Kapasite {self.kapasite_yazisi}; bedel = {sayi(bedel)} × kaçırılan + yanlış işaret "
            f"= {sayi(karar.bedel)}."
        )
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
    """`dz.sec`'in kaydırıcılı hâli. Seçimi panelin `karar` özelliğinden okuyun."""
    return KararPaneli(egitim, dogrulama, *isin_kosullari(kacirma_bedeli, kapasite), model, aralik)
