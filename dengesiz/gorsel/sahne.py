"""Panel resminin düzeni: solda noktalar, ortada dört sayı, sağda grafik, altta bir cümle."""

import math
from collections.abc import Sequence
from textwrap import shorten, wrap

import numpy as np

from ..abone import ADLAR
from ..bicim import BASLIKLAR, sayi
from ..karar import Karar
from ..kume import Kume
from ..olcu import Olcum
from ..yordam import Sonuc
from .tuval import BIRAKILAN, EN, GRI, KACIRILAN, MAVI, YAKALANAN, YANLIS, YAZI, Nokta, Tuval

NOKTA_ENI, NOKTA_BOYU, EN_KUCUK_ADIM = 330, 250, 8
SAYI_SOLU, SAYI_SAGI = 356, 576
SOL, SAG, UST, ALT = 630, 904, 92, 322  # grafiğin kenarları
FARKLI = ("s", YAZI)


def cumle(kume: Kume, simdi: Sonuc, olcut: Sonuc, gore: str) -> str:
    """İki sonucun farkını söyler; hangi sayı hangi yöne giderse gitsin doğru kalır."""
    kim, yanlis = ("şüpheli", "adres") if kume._adlar == ADLAR else ("azınlık satırı", "işaret")
    yakalanan = simdi.olcum.yakalanan - olcut.olcum.yakalanan
    isaret = simdi.olcum.yanlis_isaret - olcut.olcum.yanlis_isaret
    if not yakalanan and not isaret:
        degisen = int((simdi.isaret != olcut.isaret).sum())
        son = f"sayılar aynı, ama {sayi(degisen)} karar" if degisen else "hiçbir karar"
        return f"{gore.capitalize()} {son} {'değişti' if degisen else 'değişmedi'}."

    def yon(fark: int, artis: str, azalis: str, ayni: str) -> str:
        return (artis if fark > 0 else azalis if fark else ayni).format(sayi(abs(fark)), kim)

    return (
        f"{gore.capitalize()} "
        + yon(yakalanan, "{} {} daha yakalandı", "{} {} daha kaçırıldı", "yakalanan değişmedi")
        + f", yanlış {yanlis} sayısı {yon(isaret, '{} arttı', '{} azaldı', 'aynı kaldı')}"
        + f"; doğruluk {yon(yakalanan - isaret, 'yükseldi', 'düştü', 'değişmedi')}."
    )


def _adim(adetler: Sequence[int], boy: float) -> float:
    """Blokların noktalarını verilen boya sığdıran en geniş aralık."""
    sutun = 14
    while sum(math.ceil(adet / sutun) for adet in adetler) * NOKTA_ENI / sutun > boy:
        sutun += 1
    return NOKTA_ENI / sutun


def _noktalar(t: Tuval, kume: Kume, simdi: Sonuc, olcut: Sonuc, gore: str) -> None:
    """Her satır hep aynı yerde duran bir noktadır. Noktalara sığmayan sınıf bir çubuk olur."""
    adetler = (kume.azinlik, kume.cogunluk)
    adimlar = [_adim(adetler, NOKTA_BOYU)] * 2
    if adimlar[0] < EN_KUCUK_ADIM:
        adimlar = [_adim([adet], NOKTA_BOYU - 90) for adet in adetler]
        adimlar[np.argmax(adetler)] = 0
    y = 60.0
    for etiket, adim, evet, hayir in zip(
        (1, 0), adimlar, (YAKALANAN, YANLIS), (KACIRILAN, BIRAKILAN), strict=True
    ):
        isaret, onceki = simdi.isaret[kume._y == etiket], olcut.isaret[kume._y == etiket]
        ad = kume._adlar[etiket]
        t.yaz(2, y, f"{ad if len(ad) < 26 else ad[:24] + '…'}: {sayi(len(isaret))}", kalin=True)
        if adim >= EN_KUCUK_ADIM:
            sira, sutun = np.divmod(np.arange(len(isaret)), round(NOKTA_ENI / adim))
            yerler = np.column_stack([2 + (sutun + 0.5) * adim, y + 6 + (sira + 0.5) * adim])
            t.im(yerler[isaret].tolist(), evet, adim * 0.7)
            t.im(yerler[~isaret].tolist(), hayir, adim * 0.7)
            t.im(yerler[isaret != onceki].tolist(), FARKLI, adim * 0.92)
            y += math.ceil(len(isaret) / round(NOKTA_ENI / adim)) * adim + 26
        else:
            son, eski = (2 + NOKTA_ENI * dizi.mean() for dizi in (isaret, onceki))
            t.cizgi([(2, y + 28), (son, y + 28)], evet[1], 32)
            t.cizgi([(son, y + 28), (2 + NOKTA_ENI, y + 28)], hayir[1], 12)
            t.cizgi([(eski, y + 7), (eski, y + 49)], YAZI, 2)
            t.yaz(
                2,
                y + 68,
                f"işaretli: {sayi(isaret.sum())} (çizgi: kıyaslanan, {sayi(onceki.sum())})",
            )
            y += 98
    t.im([(8, 361)], BIRAKILAN)
    t.yaz(18, 366, "doğru bırakılan")
    t.im([(148, 361)], FARKLI, 13)
    t.yaz(160, 366, f"{gore} farklı")


def _sayilar(t: Tuval, olcum: Olcum, olcut: Olcum, taban: Olcum, gore: str) -> None:
    turler = {"yakalanan": YAKALANAN, "kacirilan": KACIRILAN, "yanlis_isaret": YANLIS}
    t.yaz(SAYI_SAGI, 60, f"+ / −: {gore}", hiza="right")
    for i, olcu in enumerate([*turler, "dogruluk"]):
        y, basamak, tur = 90 + 70 * i, 4 * (olcu == "dogruluk"), turler.get(olcu)
        deger, onceki, tabanda = (getattr(o, olcu) for o in (olcum, olcut, taban))
        t.cizgi([(SAYI_SOLU, y - 20), (SAYI_SAGI, y - 20)], GRI, 0.5)
        if tur:
            t.im([(SAYI_SOLU + 7, y - 6)], tur, 13)
        t.yaz(SAYI_SOLU + 19 * bool(tur), y, BASLIKLAR.get(olcu, olcu), kalin=True)
        t.yaz(SAYI_SAGI, y, f"(taban {sayi(tabanda, basamak)})", hiza="right", ad=f"{olcu}_taban")
        t.yaz(SAYI_SOLU, y + 38, sayi(deger, basamak), 38, tur[1] if tur else YAZI, True, ad=olcu)
        fark = sayi(deger - onceki, basamak, True) if deger != onceki else "aynı"
        t.yaz(SAYI_SAGI, y + 36, fark, 22, hiza="right", ad=f"{olcu}_farki")


def sahne(kume: Kume, simdi: Sonuc, olcut: Sonuc, taban: Olcum, baslik: str, gore: str) -> Tuval:
    """Bütün panellerde ortak olan kısım. `olcut`, farkların neye göre alındığıdır."""
    egitim = f"eğitim: {sayi(simdi.egitim_satiri)} satır" if simdi.egitim_satiri else "eğitim yok"
    kumeler = f"{kume._ad}: {sayi(len(kume))} satır · {egitim}"
    yorum = cumle(kume, simdi, olcut, gore)
    t = Tuval(f"{baslik} ({kumeler}). {simdi.olcum}. {yorum}")
    t.yaz(2, 26, baslik, 22, kalin=True, ad="baslik")
    t.yaz(EN - 4, 26, kumeler, hiza="right", ad="kume")
    _noktalar(t, kume, simdi, olcut, gore)
    _sayilar(t, simdi.olcum, olcut.olcum, taban, gore)
    t.yaz(2, 392, yorum, 18, kalin=True, ad="cumle")
    return t


def odunlesim(
    t: Tuval, kume: Kume, yol: list[Olcum], bagli: bool, simdi: Olcum, imler: dict[str, Olcum]
) -> None:
    """Yakalanan ile yanlış işaretin grafiği. Eksenler kümenin boyuna göre sabittir."""

    def yer(o: Olcum) -> Nokta:
        x = SOL + (SAG - SOL) * o.yanlis_isaret / max(kume.cogunluk, 1)
        return x, ALT - (ALT - UST) * o.yakalanan / max(kume.azinlik, 1)

    t.cizgi([(SOL, UST), (SOL, ALT), (SAG, ALT)])
    t.cizgi([(SOL, ALT), (SAG, UST)], GRI, 0.5)
    t.yaz(SOL - 26, 60, "↑ yakalanan")
    t.yaz(SOL - 2, UST - 6, sayi(kume.azinlik), hiza="center")
    t.yaz(SOL - 12, ALT + 5, "0", hiza="right")
    t.yaz(SOL - 12, ALT + 24, "kimseyi işaretlememek")
    t.yaz(SAG + 10, ALT + 24, sayi(kume.cogunluk), hiza="right")
    t.yaz(SAG + 10, ALT + 44, "yanlış işaret →", hiza="right")
    t.yaz(SAG + 10, UST - 12, "herkesi işaretlemek", hiza="right")
    t.im([(SOL, ALT), (SAG, UST)], ("o", YAZI), 9)
    noktalar = [yer(olcum) for olcum in yol]
    if bagli:
        t.cizgi(noktalar, GRI, 1.5)
    t.im(dict.fromkeys(noktalar), ("o", GRI), 6)
    t.im([yer(simdi)], YAKALANAN, 18)
    t.im([(SAG - 90, ALT - 19 - 22 * len(imler))], YAKALANAN, 14)
    t.yaz(SAG - 76, ALT - 14 - 22 * len(imler), "şimdi", renk=MAVI, kalin=True)
    for i, ((ad, olcum), tur) in enumerate(zip(imler.items(), "Ds", strict=False)):
        t.im([yer(olcum), (SAG - 90, ALT - 19 - 22 * i)], (tur, YAZI), 14)
        t.yaz(SAG - 76, ALT - 14 - 22 * i, ad)


def siralama(t: Tuval, karar: Karar) -> None:
    """Her yanıtın en iyi adayının bedeli; kapasiteye sığmayanlar en altta."""
    adaylar, sol = karar._en_iyiler(), SOL - 22
    en_cok = max(karar._bedel(aday.olcum) for aday in adaylar) or 1
    sinir = "sınırsız" if karar.kapasite is None else sayi(karar.kapasite)
    ayar = f"bedel = {sayi(karar.kacirma_bedeli)} × kaçırılan + yanlış işaret"
    t.yaz(EN - 4, 60, ayar, hiza="right", ad="bedel")
    t.yaz(
        EN - 4,
        366,
        f"işaretli {sayi(karar.olcum.isaretli)} · kapasite {sinir}",
        hiza="right",
        ad="kapasite",
    )
    for i, aday in enumerate(adaylar):
        y, bedel, sigar = 88 + 39 * i, karar._bedel(aday.olcum), karar._sigar(aday.olcum)
        t.yaz(sol, y, aday.yordam.ad + " (sığmıyor)" * (not sigar), kalin=not i, ad=f"aday_{i}")
        t.yaz(EN - 4, y, sayi(bedel), 18, kalin=not i, hiza="right", ad=f"bedel_{i}")
        cubuk = [(sol, y + 11), (sol + (EN - 4 - sol) * bedel / en_cok, y + 11)]
        t.cizgi(cubuk, GRI if i else MAVI, 10 if sigar else 2)
    t.yaz(2, 414, not_ := " ".join([*karar.uyarilar, karar._yakinlik()]).strip(), ad="not")
    t.aciklama += f" Kapasite {sinir}; {ayar} = {sayi(karar.bedel)}. {not_}"


def hata_sahnesi(hata: Exception) -> Tuval:
    t = Tuval(f"Bu ayar hesaplanamadı: {hata}")
    t.yaz(2, 26, "Bu ayar hesaplanamadı", 22, KACIRILAN[1], True, ad="hata")
    for i, satir in enumerate(wrap(shorten(f"{hata} Başka bir ayar deneyebilirsiniz.", 1000), 90)):
        t.yaz(2, 66 + 28 * i, satir, 18)
    return t
