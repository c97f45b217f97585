"""Birkaç panelde ortak olan sahne parçaları: noktalar, dört sayı ve farkın cümlesi."""

import math
from collections.abc import Sequence

import numpy as np

from ..abone import ADLAR
from ..deney.liste import azinligin_adi
from ..deney.yordam import Sonuc
from ..destek.bicim import sayi
from ..destek.tablo import BASLIKLAR
from ..kume import Kume
from ..olcu import Olcum
from .sahne import Sahne
from .sekil import GRI
from .tuval import BIRAKILAN, KACIRILAN, YAKALANAN, YANLIS, YAZI_RENGI, Tuval

NOKTA_ENI, NOKTA_BOYU = 330, 250
EN_KUCUK_ADIM = 8
SAYI_ENI, GRAFIK_ENI = 232, 326
FARKLI = ("s", YAZI_RENGI)


def _adim(adetler: Sequence[int], boy: float) -> float:
    """Blokların noktalarını verilen boya sığdıran en geniş aralık."""
    sutun = 14
    while sum(math.ceil(adet / sutun) for adet in adetler) * NOKTA_ENI / sutun > boy:
        sutun += 1
    return NOKTA_ENI / sutun


def dizil(adet: int, sutun: int, adim: float, sol: float, ust: float) -> np.ndarray:
    """Bir yazı gibi, soldan sağa ve satır satır dizilen noktaların yerleri."""
    satir, yer = np.divmod(np.arange(adet), sutun)
    return np.column_stack([sol + (yer + 0.5) * adim, ust + (satir + 0.5) * adim])


def noktalar(kume: Kume, isaretli: np.ndarray, onceki: np.ndarray, gore: str) -> Tuval:
    """Her satır hep aynı yerde duran bir noktadır. Noktalara sığmayan sınıf bir çubuk olur."""
    t = Tuval(NOKTA_ENI + 10)
    y = 18.0
    adetler = (kume.cogunluk, kume.azinlik)
    adimlar = [_adim(adetler, NOKTA_BOYU)] * 2
    if adimlar[0] < EN_KUCUK_ADIM:
        adimlar = [_adim([adet], NOKTA_BOYU - 90) for adet in adetler]
        adimlar[int(kume.azinlik >= kume.cogunluk)] = 0
    for etiket, evet, hayir in ((1, YAKALANAN, KACIRILAN), (0, YANLIS, BIRAKILAN)):
        isaret, eski = (dizi[kume.y.to_numpy() == etiket] for dizi in (isaretli, onceki))
        ad = kume.adlar[etiket]
        t.yaz(2, y, f"{ad if len(ad) < 26 else ad[:24] + '…'}: {sayi(len(isaret))}", kalin=True)
        if (adim := adimlar[etiket]) >= EN_KUCUK_ADIM:
            yerler = dizil(len(isaret), round(NOKTA_ENI / adim), adim, 2, y + 6)
            t.im(yerler[isaret].tolist(), evet, adim * 0.7)
            t.im(yerler[~isaret].tolist(), hayir, adim * 0.7)
            t.im(yerler[isaret != eski].tolist(), FARKLI, adim * 0.92)
            y += math.ceil(len(isaret) / round(NOKTA_ENI / adim)) * adim + 26
        else:
            son, kiyas = (2 + NOKTA_ENI * dizi.mean() for dizi in (isaret, eski))
            t.cizgi([(2, y + 28), (son, y + 28)], evet[1], 32)
            t.cizgi([(son, y + 28), (2 + NOKTA_ENI, y + 28)], hayir[1], 12)
            t.cizgi([(kiyas, y + 7), (kiyas, y + 49)], YAZI_RENGI, 2)
            yazi = f"işaretli: {sayi(isaret.sum())} (çizgi: kıyaslanan, {sayi(eski.sum())})"
            t.yaz(2, y + 68, yazi)
            y += 98
    t.anahtar(0, 324, BIRAKILAN, "doğru bırakılan")
    if gore:
        t.anahtar(137, 324, FARKLI, f"{gore} farklı")
    return t


def sayilar(olcum: Olcum, taban: Olcum, olcut: Olcum | None = None, gore: str = "") -> Tuval:
    """Dört sayı; yanlarında taban çizgisininkiler ve verilmişse `olcut`'ten farkları."""
    t = Tuval(SAYI_ENI)
    sag = SAYI_ENI - 10
    turler = {"yakalanan": YAKALANAN, "kacirilan": KACIRILAN, "yanlis_isaret": YANLIS}
    if olcut:
        t.yaz(sag, 18, f"+ / −: {gore}", hiza="right")
    for i, olcu in enumerate([*turler, "dogruluk"]):
        y = 48 + 70 * i
        deger = getattr(olcum, olcu)
        t.cizgi([(0, y - 20), (sag, y - 20)], GRI, 0.5)
        if tur := turler.get(olcu):
            t.anahtar(0, y, tur, BASLIKLAR.get(olcu, olcu), kalin=True)
        else:
            t.yaz(0, y, BASLIKLAR[olcu], kalin=True)
        basamak, renk = (0, tur[1]) if tur else (4, YAZI_RENGI)
        tabanda = sayi(getattr(taban, olcu), basamak)
        t.yaz(sag, y, f"(taban {tabanda})", hiza="right", ad=f"{olcu}_taban")
        t.yaz(0, y + 38, sayi(deger, basamak), boy=38, renk=renk, kalin=True, ad=olcu)
        if olcut:
            fark = deger - getattr(olcut, olcu)
            yazi = sayi(fark, basamak, True) if fark else "aynı"
            t.yaz(sag, y + 36, yazi, boy=22, hiza="right", ad=f"{olcu}_farki")
    return t


def fark_cumlesi(kume: Kume, simdi: Sonuc, olcut: Sonuc, gore: str) -> str:
    """İki sonucun farkını söyler; hangi sayı hangi yöne giderse gitsin doğru kalır."""
    kim = azinligin_adi(kume)
    yanlis = "adres" if kume.adlar == ADLAR else "işaret"
    yakalanan = simdi.olcum.yakalanan - olcut.olcum.yakalanan
    isaret = simdi.olcum.yanlis_isaret - olcut.olcum.yanlis_isaret
    if not yakalanan and not isaret:
        if degisen := int((simdi.isaret != olcut.isaret).sum()):
            return f"{gore.capitalize()} sayılar aynı, ama {sayi(degisen)} karar değişti."
        return f"{gore.capitalize()} hiçbir karar değişmedi."

    def yon(fark: int, artis: str, azalis: str, ayni: str) -> str:
        return (artis if fark > 0 else azalis if fark else ayni).format(sayi(abs(fark)), kim)

    return (
        f"{gore.capitalize()} "
        + yon(yakalanan, "{} {} daha yakalandı", "{} {} daha kaçırıldı", "yakalanan değişmedi")
        + f", yanlış {yanlis} sayısı {yon(isaret, '{} arttı', '{} azaldı', 'aynı kaldı')}"
        + f"; doğruluk {yon(yakalanan - isaret, 'yükseldi', 'düştü', 'değişmedi')}."
    )


def ham_olana_gore(model: object) -> str:
    return "ham ağaca göre" if model is None else "ham modele göre"


def kiyas_sahnesi(
    baslik: str, kume: Kume, simdi: Sonuc, olcut: Sonuc, taban: Olcum, gore: str
) -> Sahne:
    """Bir sonucu `olcut` ile karşılaştıran sahne. Üçüncü parçayı panel ekler."""
    egitim = f"eğitim: {sayi(simdi.egitim_satiri)} satır" if simdi.egitim_satiri else "eğitim yok"
    return Sahne(
        baslik,
        f"{kume.rol}: {sayi(len(kume))} satır · {egitim}",
        [
            noktalar(kume, simdi.isaret, olcut.isaret, gore),
            sayilar(simdi.olcum, taban, olcut.olcum, gore),
        ],
        f"{simdi.olcum}.",
        fark_cumlesi(kume, simdi, olcut, gore),
    )
