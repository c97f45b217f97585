"""`dz.sec`'in paneli."""

from typing import Any

from ..deney.arama import Aralik, Karar, adaylari_dene
from ..deney.yordam import Yordam, dene
from ..destek.bicim import sayi
from ..destek.denetim import isin_kosullari
from ..kume import Kume
from .bilesenler import Cubuk, bedel_cubuklari, ham_olana_gore, kiyas_sahnesi
from .duzenek import durdurulabilir
from .kosullar import Kosullar, KosulPaneli
from .sahne import Sahne


class KararPaneli(KosulPaneli):
    """Adaylar bir kez eğitilir; kaydırıcılar yalnız aralarındaki seçimi değiştirir."""

    def __init__(
        self, egitim: Kume, kume: Kume, kosullar: Kosullar, model: Any, aralik: Aralik | None
    ) -> None:
        self.kume = kume
        self._adaylar = adaylari_dene(egitim, kume, model, aralik)
        self._gore = ham_olana_gore(model)
        self._ham = next(aday for aday in self._adaylar if aday.yordam.yanit == "ham")
        self._taban = dene(Yordam("taban"), egitim, [kume], None)[0].olcum
        esit_adimlar = range(0, len(kume), 5 * max(1, len(kume) // 500))
        oran = egitim.cogunluk / egitim.azinlik
        super().__init__(len(kume), kume.azinlik, kosullar, oran, esit_adimlar)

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


@durdurulabilir()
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
    return KararPaneli(egitim, dogrulama, isin_kosullari(kacirma_bedeli, kapasite), model, aralik)
