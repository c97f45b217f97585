"""xlsx'ten ızgaraya: hedef sütunun bulunduğu sayfayı python-calamine ile okur."""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice, takewhile
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd

from ..destek.bicim import sirala
from ..destek.ileti import Hata
from .baslik import Baslik, basligi_bul, basligi_denetle
from .hucre import bul
from .istek import Istek
from .izgara import BAS, BOS, SINIRLAR, TABLO_DEGIL, Izgara, boyutu_sinirla, sinirla

UZAK_HUCRE = "Tablonun çok uzağında dolu bir hücre kalmışsa silin; kalmamışsa tabloyu küçültün."


def _ac(veri: bytes) -> Any:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        parcalar = ZipFile(BytesIO(veri)).infolist()
        sinirla("bayt", sum(parca.file_size for parca in parcalar), "Çalışma kitabı açılınca")
        if not any(parca.filename.endswith("workbook.xml") for parca in parcalar):
            raise Hata(TABLO_DEGIL)
        return CalamineWorkbook.from_filelike(BytesIO(veri))
    except (BadZipFile, CalamineError):
        raise Hata(TABLO_DEGIL) from None


def _sayfalar(kitap: Any, adlar: list[str]) -> tuple[dict[str, Any], list[str]]:
    """Dolu sayfalar ve açılamayanların hataları; aranan tablo başka bir sayfada olabilir."""
    from python_calamine import CalamineError

    sayfalar, hatalar = {}, []
    for ad in adlar:
        try:
            if (sayfa := kitap.get_sheet_by_name(ad)).height:
                sayfalar[ad] = sayfa
        except CalamineError as hata:
            buyuk = f'"{ad}" sayfası çok büyük. {UZAK_HUCRE}'
            hatalar.append(buyuk if "limit" in str(hata) else TABLO_DEGIL)
    return sayfalar, hatalar


def _satirlar(sayfa: Any) -> Iterator[list[Any]]:
    """Sayfanın satırları, A sütunundan başlayarak. Boş hücre "" olur."""
    soldaki_boslar = [""] * sayfa.start[1]
    return (soldaki_boslar + satir for satir in sayfa.iter_rows())


def _ilk_satirlar(sayfa: Any) -> list[list[Any]]:
    """Sağdaki boş sütunlar atılır. Sınırdan geniş bir sayfanın yalnız başına bakılır."""
    satirlar = [satir[: SINIRLAR["sütun"]] for satir in islice(_satirlar(sayfa), BAS)]
    dolular = (j for satir in satirlar for j, hucre in enumerate(satir, 1) if hucre != "")
    en = max(dolular, default=0)
    return [satir[:en] for satir in satirlar]


def _sayfayi_sec(kitap: Any, istek: Istek) -> tuple[Any, Baslik]:
    adlar = kitap.sheet_names
    if istek.sayfa is not None:
        adlar = [adlar[bul("sayfa", istek.sayfa, adlar)]]
    sayfalar, hatalar = _sayfalar(kitap, adlar)
    basliklar = {ad: basligi_bul(_ilk_satirlar(sayfa), istek) for ad, sayfa in sayfalar.items()}
    olanlar = [ad for ad, baslik in basliklar.items() if baslik.hedefli]
    etiketliler = [ad for ad in olanlar if basliklar[ad].etiketleri_var(istek.hedef)]
    if (hatalar and not etiketliler) or not sayfalar:
        raise Hata(hatalar[0] if hatalar else BOS)
    if len(olanlar := etiketliler or olanlar) > 1:
        raise Hata(
            f'"{istek.hedef}" birkaç sayfada var ({sirala(olanlar)}). '
            f'Birini seçin: sayfa="{olanlar[0]}"'
        )
    ad = olanlar[0] if olanlar else max(basliklar, key=lambda ad: basliklar[ad].dolu)
    return sayfalar[ad], basliklar[ad]


def _birlesikleri_doldur(sayfa: Any, satirlar: dict[int, list[Any]]) -> int:
    """Alt alta birleştirilmiş hücrenin değerini kapladığı satırlara yazar; sayılarını verir."""
    adet = 0
    for (ilk, j), (son, _) in sayfa.merged_cell_ranges or []:
        if son > ilk and j < len(satirlar.get(ilk, [])):
            adet += 1
            for i in takewhile(satirlar.__contains__, range(ilk + 1, son + 1)):
                satirlar[i][j] = satirlar[ilk][j]
    return adet


def _sutun(hucreler: np.ndarray) -> pd.Series:
    """Sayılar sayı olarak, öteki hücreler (tarihler, DOĞRU ve YANLIŞ da) yazı olarak gelir."""
    hucreler[hucreler == ""] = None
    sayi_turleri, turler = {float, int, type(None)}, set(map(type, hucreler))
    if turler <= sayi_turleri:
        return pd.Series(hucreler.astype(float))
    return pd.Series([h if type(h) in sayi_turleri else str(h) for h in hucreler], dtype=object)


def kitap_satirlari(veri: bytes) -> dict[int, list[Any]]:
    """İlk dolu sayfanın satırları, numaralarıyla."""
    kitap = _ac(veri)
    sayfalar, _ = _sayfalar(kitap, kitap.sheet_names)
    return next((dict(enumerate(_satirlar(sayfa), 1)) for sayfa in sayfalar.values()), {})


def kitap_izgarasi(veri: bytes, istek: Istek, notlar: list[str]) -> Izgara:
    kitap = _ac(veri)
    sayfa, baslik = _sayfayi_sec(kitap, istek)
    ne, en = f'"{sayfa.name}" sayfası', sayfa.end[1] + 1
    sinirla("sütun", en, ne, UZAK_HUCRE)
    basligi_denetle(baslik, istek)
    ust, satirlar = baslik.yer + 1 if istek.baslik else baslik.yer, {}
    en_cok = min(SINIRLAR["satır"], SINIRLAR["hücre"] // en)
    for i, satir in islice(enumerate(_satirlar(sayfa)), ust, None):
        if any(satir) or satir.count("") < en:
            satirlar[i] = satir
            if len(satirlar) > en_cok:
                boyutu_sinirla(sayfa.end[0] + 1 - ust, en, ne)
    if adet := _birlesikleri_doldur(sayfa, satirlar):
        notlar.append(f"{adet} birleşik hücrenin değeri, kapladığı satırlara yazıldı.")
    if len(kitap.sheet_names) > 1:
        notlar.append(f'Sayfa: "{sayfa.name}".')
    notlar += baslik.notlar(ust, istek)
    hucreler = np.array(list(satirlar.values()), dtype=object).reshape(-1, en)
    tablo = pd.DataFrame({j: _sutun(hucreler[:, j]) for j in range(en)})
    tablo.index = np.array(list(satirlar), dtype=int) + 1
    adlar = baslik.adlar + [""] * (en - len(baslik.adlar))
    return Izgara(adlar, tablo, np.full(len(tablo), en), sayfa=sayfa.name)
