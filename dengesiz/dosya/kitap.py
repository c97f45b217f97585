"""xlsx'ten ızgaraya: aranan sütunların bulunduğu sayfayı seçer ve satırlarını toplar."""

from functools import partial
from itertools import islice, takewhile
from typing import Any

import numpy as np
import pandas as pd

from ..destek.ileti import Hata
from .hucre import bul
from .istek import Baslik, Istek, basligi_bul
from .izgara import BAS, BOS, SINIRLAR, Izgara, boyutu_sinirla, satir_numaralari, sinirla
from .xlsx import UZAK_HUCRE, Kitap, Sayfa, gizli_satirlar, gorunen, sifirli_hucreler
from .yan import tek_tablo

GIZLILER = (
    '"{}" sayfasında {} satır gizli (satır {}); onları isteyip istemediğiniz belli değil. '
    "Excel'de filtreyi temizleyip gizli satırları gösterin, istemediklerinizi silin ve kaydedin."
)


def _dolu(satir: list[Any]) -> bool:
    return any(satir) or satir.count("") < len(satir)


def _kirp(satir: list[Any]) -> list[Any]:
    while satir and satir[-1] == "":
        satir.pop()
    return satir


def _ilk_satirlar(sayfa: Sayfa) -> list[list[Any]]:
    """Sağdaki boş sütunlar atılır. Sınırdan geniş bir sayfanın yalnız başına bakılır."""
    satirlar = [_kirp(satir[: SINIRLAR["sütun"]]) for satir in islice(sayfa.satirlar(), BAS)]
    en = max(map(len, satirlar), default=0)
    return [satir + [""] * (en - len(satir)) for satir in satirlar]


def _sayfayi_sec(kitap: Kitap, istek: Istek) -> tuple[Sayfa, Baslik]:
    """Sayfalara birer birer bakılır; yalnız o ana dek en uygun çıkan bellekte kalır."""
    adlar = kitap.adlar
    if istek.sayfa is not None:
        adlar = [adlar[bul("sayfa", istek.sayfa, adlar)]]
    hatalar = []
    etiketli = {}
    puanlar: dict[str, tuple[int, bool, int]] = {}
    for ad in adlar:
        try:
            sayfa = kitap.sayfa(ad)
            baslik = basligi_bul(_ilk_satirlar(sayfa), istek)
        except Hata as hata:  # aranan tablo başka bir sayfada olabilir
            hatalar.append(hata)
            continue
        if baslik.dolu:
            etiketli[ad] = baslik.etiketleri_var(istek.hedef)
            puanlar[ad] = (baslik.bulunan, istek.sayfayi_yegler(ad, etiketli[ad]), baslik.dolu)
            if ad == max(puanlar, key=puanlar.__getitem__):
                secilen = sayfa, baslik
        del sayfa
    bulunan, yeglenen, _ = max(puanlar.values(), default=(0, False, 0))
    if hatalar and not (yeglenen or bulunan == len(istek.aranan)):
        raise hatalar[0]
    if not puanlar:
        raise Hata(BOS)
    esitler = [ad for ad, puan in puanlar.items() if puan[:2] == (bulunan, yeglenen)]
    if bulunan and len(esitler) > 1:
        secenekler = (
            f'sayfa="{ad}" ({"etiketli" if etiketli[ad] else "etiketsiz"})'
            for ad in sorted(esitler, key=etiketli.__getitem__)
        )
        raise Hata(f"Aranan sütunlar birkaç sayfada var. Birini seçin: {', '.join(secenekler)}.")
    return secilen


def _satirlari_topla(sayfa: Sayfa, ust: int, en: int, notlar: list[str]) -> dict[int, list[Any]]:
    """Tablonun dolu satırları; hepsi en genişinin eninde."""
    ne = f'"{sayfa.ad}" sayfası'
    satirlar = {}
    uzaklar = []
    en_genis = en
    for i, satir in islice(enumerate(sayfa.satirlar()), ust, None):
        if not satir or not _dolu(satir):
            continue
        if len(satir) > en:
            if not _dolu(satir[:en]):
                uzaklar.append(i + 1)
                continue
            en_genis = max(en_genis, len(_kirp(satir)))
            sinirla("sütun", en_genis, ne, UZAK_HUCRE)
        satirlar[i] = satir
        if len(satirlar) > min(SINIRLAR["satır"], SINIRLAR["hücre"] // en_genis):
            boyutu_sinirla(len(satirlar), en_genis, ne)
    if uzaklar:
        notlar.append(f"Tablonun dışında kalan {len(uzaklar)} satır atlandı (ilki {uzaklar[0]}).")
    for satir in satirlar.values():
        satir += [""] * (en_genis - len(satir))
    return satirlar


def _birlesikleri_doldur(sayfa: Sayfa, satirlar: dict[int, list[Any]]) -> int:
    """Alt alta birleştirilmiş hücrenin değerini kapladığı satırlara yazar; sayılarını verir."""
    adet = 0
    for ilk, son, j in sayfa.birlesikler:
        if son > ilk and j < len(satirlar.get(ilk, [])):
            adet += 1
            for i in takewhile(satirlar.__contains__, range(ilk + 1, son + 1)):
                satirlar[i][j] = satirlar[ilk][j]
    return adet


def _sutun(hucreler: np.ndarray) -> pd.Series:
    """Sayılar sayı olarak, öteki hücreler (tarihler, DOĞRU ve YANLIŞ da) yazı olarak gelir."""
    hucreler[hucreler == ""] = None
    sayi_turleri = {float, int, type(None)}
    if set(map(type, hucreler)) <= sayi_turleri:
        return pd.Series(hucreler.astype(float))
    return pd.Series([h if type(h) in sayi_turleri else str(h) for h in hucreler], dtype=object)


def kitap_sayfalari(veri: bytes) -> dict[str, dict[int, list[Any]]]:
    """Dolu sayfaların satırları, numaralarıyla ve ekranda görünen sıfırlarıyla."""
    kitap = Kitap(veri)
    sayfalar = {}
    for sayfa in map(kitap.sayfa, kitap.adlar):
        if en := max(map(len, _ilk_satirlar(sayfa)), default=0):
            satirlar = {i + 1: satir for i, satir in _satirlari_topla(sayfa, 0, en, []).items()}
            for j, kaliplar in sifirli_hucreler(veri, sayfa.ad).items():
                for no, kalip in kaliplar.items():
                    if j < len(satirlar.get(no, [])):
                        satirlar[no][j] = gorunen(satirlar[no][j], kalip)
            sayfalar[sayfa.ad] = satirlar
    return sayfalar


def kitap_izgarasi(veri: bytes, istek: Istek, notlar: list[str]) -> Izgara:
    kitap = Kitap(veri)
    sayfa, baslik = _sayfayi_sec(kitap, istek)
    istek.basligi_denetle(baslik)
    ust = baslik.yer + 1 if istek.baslik else baslik.yer
    if len(kitap.adlar) > 1:
        notlar.append(f'Sayfa: "{sayfa.ad}".')
    notlar += baslik.notlar(ust, istek)
    satirlar = _satirlari_topla(sayfa, ust, len(baslik.adlar), notlar)
    if gizliler := sorted(no for no in gizli_satirlar(veri, sayfa.ad) if no - 1 in satirlar):
        raise Hata(GIZLILER.format(sayfa.ad, len(gizliler), satir_numaralari(gizliler)))
    if adet := _birlesikleri_doldur(sayfa, satirlar):
        notlar.append(f"{adet} birleşik hücrenin değeri, kapladığı satırlara yazıldı.")
    en = len(next(iter(satirlar.values()), baslik.adlar))
    hucreler = np.array(list(satirlar.values()), dtype=object).reshape(-1, en)
    tablo = pd.DataFrame({j: _sutun(hucreler[:, j]) for j in range(en)})
    tablo.index = np.array(list(satirlar), dtype=int) + 1
    adlar = baslik.adlar + [""] * (en - len(baslik.adlar))
    sifirlar = partial(sifirli_hucreler, veri, sayfa.ad)
    izgara = Izgara(adlar, tablo, np.full(len(tablo), en), sayfa=sayfa.ad, sifirlar=sifirlar)
    return tek_tablo(izgara, istek, notlar)
