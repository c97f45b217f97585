"""Bir sınıf listesinden öğrenci numaralarını ve adlarını okumak."""

import re
from collections.abc import Sequence

import pandas as pd

from ..alistirma.odev import NUMARA
from ..destek.bicim import sirala
from ..destek.ileti import Hata
from ..dosya.hucre import bul
from ..dosya.okuyucu import ham_sayfalar
from .komut import uyar, yalin

BOZULMUS = r"[\d.,]+E\+\d+"  # Excel, uzun bir numarayı 2,02E+10 diye kaydeder
EXCEL = "Excel numarayı 2,02E+10 gibi kısaltmış; listeyi yeniden indirip Excel'de açmadan verin"
BASLIK_SAYILDI = 'başlık sayıldı; bir öğrenciyse listenin başına "Öğrenci No" yazın'
# Başlıklar, `yalin` yazılışlarıyla:
NUMARA_BASLIGI = r"(ogr|ogrenci|okul|student)(kimlik)?(no|nosu|numara(si)?|id|number)|numara(si)?"
AD_BASLIGI = r"(ogr(enci(nin)?)?|student|ve|and|tam|soy|adi?|isim|ismi|first|last|full|sur|name)+"
BASKA_BASLIK = r"tc.*|.*(kimlik|telefon|tarih|kullanici|tanimlayici).*|(cep|tel|gsm|sira)?(no)?"


def _uyanlar(basliklar: list[str], kalip: str) -> list[int]:
    return [j for j, ad in enumerate(basliklar) if yalin(ad) and re.fullmatch(kalip, yalin(ad))]


def _numaralar(sutun: pd.Series) -> pd.Series:
    """Sütunun numaraya benzeyen hücreleri; '007 ve ="007" de 007'dir."""
    yazilar = sutun.map(lambda hucre: hucre.removeprefix('="').strip("\"'").upper())
    return yazilar[[bool(NUMARA.fullmatch(yazi)) for yazi in yazilar]]


def _adaylar(tablo: pd.DataFrame) -> list[int]:
    """Numara olabilecek sütunlar. 1, 2, … diye giden ya da herkeste aynı olan sütun olamaz."""
    adaylar = []
    for j, sutun in tablo.items():
        numaralar = _numaralar(sutun)
        benzeyenler = len(numaralar) + sutun.str.fullmatch(BOZULMUS).sum()
        cogunda_var = benzeyenler and 2 * benzeyenler >= sum(sutun != "")
        hep_ayni = len(numaralar) > 1 and numaralar.nunique() == 1
        if cogunda_var and not hep_ayni and not {"1", "2"} <= set(sutun):
            adaylar.append(j)
    return adaylar


def _tablo(satirlar: dict[int, list[str]], sutun: str | None) -> tuple[list[str], pd.DataFrame]:
    """Başlıklar (yoksa boş yazılar) ve altlarındaki, içinde rakam geçen satırlar."""
    tablo = pd.DataFrame([dict(enumerate(s)) for s in satirlar.values()], list(satirlar)).fillna("")
    bilinen = "|".join([NUMARA_BASLIGI, AD_BASLIGI, BASKA_BASLIK, yalin(sutun or "")])
    rakamli = tablo.map(lambda hucre: bool(re.search(r"\d", hucre))).any(axis=1)
    puanlar = {
        no: len(_uyanlar(satir, bilinen))
        for no, satir in satirlar.items()
        if not any(hucre.isdigit() or NUMARA.fullmatch(hucre) for hucre in satir)
    }
    genisler = tablo.index[(tablo != "").sum(axis=1) > 1]
    if any(puanlar.values()):
        baslik_no = max(puanlar, key=puanlar.__getitem__)
    elif len(genisler) and not rakamli[genisler[0]]:  # tanımadığımız başlıklar
        baslik_no = genisler[0]
    else:
        return [""] * tablo.shape[1], tablo[rakamli]
    return list(tablo.loc[baslik_no]), tablo[rakamli & (tablo.index > baslik_no)]


def _numara_sutunu(basliklar: list[str], tablo: pd.DataFrame, sutun: str | None) -> int:
    if sutun is not None:
        yerler = [str(j + 1) for j in tablo]
        if sutun in yerler or not any(basliklar):
            return bul("sütun", sutun, yerler)
        return bul("sütun", sutun, basliklar)
    adaylar = _adaylar(tablo)
    basligi_uyanlar = _uyanlar(basliklar, NUMARA_BASLIGI)
    if len(basligi_uyanlar) == 1 and basligi_uyanlar[0] in adaylar:
        return basligi_uyanlar[0]
    if len(adaylar) == 1 and not basligi_uyanlar:  # başka bir başlık, başka bir numara olabilir
        j = adaylar[0]
        herkeste_baska = 2 * tablo[j].nunique() > len(tablo) or tablo.shape[1] == 1
        if herkeste_baska and yalin(basliklar[j]) in ("", "no"):
            return j
    ornekler = [
        f"  --sutun {j + 1}: {basliklar[j]} ({tablo[j].iloc[-1]})" for j in adaylar or tablo
    ]
    soru = "Öğrenci numarası hangi sütunda? Hiçbirinde değilse numaralı bir liste verin."
    raise Hata("\n".join([soru, *ornekler]))


def _adlar(basliklar: list[str], tablo: pd.DataFrame) -> pd.DataFrame:
    """Başlığı ad ya da soyad olanlar; başlıksız bir listede, sözcüklerden oluşan tek sütun."""
    yazililar = [j for j in tablo if any(tablo[j]) and not tablo[j].str.contains(r"[\d@]").any()]
    adlar = [j for j in _uyanlar(basliklar, AD_BASLIGI) if j in tablo]
    if not any(basliklar) and len(yazililar) == 1:
        adlar = yazililar
    if yazililar and not adlar:
        print('Adlar boş kalacak. İstiyorsanız o sütunun başlığını "Ad Soyad" yapın.')
    return tablo[adlar]


def _sozcuklere_ayir(satir: list[str]) -> list[str]:
    """["1 020001 Ali Veli"] için ["1", "020001", "Ali Veli"]."""
    return [parca.strip() for parca in re.split(r"(\S*\d\S*)", " ".join(satir)) if parca.strip()]


def _numara_gecer(satirlar: dict[int, list[str]]) -> bool:
    sozcukler = re.findall(r"[\w-]+", " ".join(map(" ".join, satirlar.values())))
    return any(map(NUMARA.fullmatch, sozcukler))


def _sayfayi_oku(satirlar: dict[int, list[str]], sutun: str | None) -> dict[str, str]:
    """Aldığı sütunu söyler; numarasız ya da yinelenen satırı bildirir ve atlar."""
    basliklar, tablo = _tablo(satirlar, sutun)
    if tablo.empty:
        raise Hata("Listede öğrenci numarası yok: her satıra bir numara yazın.")
    if not _adaylar(tablo) and sum(map(bool, basliklar)) < 2:  # alanlar boşlukla ayrılmış
        basliklar, tablo = _tablo({no: _sozcuklere_ayir(s) for no, s in satirlar.items()}, sutun)
    j = _numara_sutunu(basliklar, tablo, sutun)
    alinan = f'"{basliklar[j]}" sütunu' if basliklar[j] else f"{j + 1}. sütun"
    numaralar = _numaralar(tablo[j])
    bozulanlar = tablo.index[tablo[j].str.fullmatch(BOZULMUS)]
    if numaralar.empty:
        neden = EXCEL if len(bozulanlar) else "--sutun ile başka bir sütun seçin"
        raise Hata(f"Listede {alinan} hiç öğrenci numarası içermiyor. {neden}.")
    nedenler = dict.fromkeys(bozulanlar, EXCEL) | dict.fromkeys(numaralar.index, BASLIK_SAYILDI)
    if not any(basliklar) and numaralar.str.isdigit().mean() > 0.5:  # "BİL401" bir ders kodudur
        numaralar = numaralar.loc[numaralar.str.isdigit().idxmax() :]
    nedenler |= dict.fromkeys(numaralar.index, "bu numara yukarıda da var")
    ilkler = numaralar.drop_duplicates()
    for no, satir in satirlar.items():
        if no not in ilkler.index and satir != basliklar[: len(satir)]:
            neden = nedenler.get(no, "öğrenci numarasına benzemiyor")
            uyar(f"{no}. satır atlandı ({sirala(satir, 3)}): {neden}.")
    print(f"Numaralar: {alinan}, {len(ilkler)} öğrenci (ilki {ilkler.iloc[0]}).", flush=True)
    adlar = _adlar(basliklar, tablo.loc[ilkler.index].drop(columns=j))
    return {numara: " ".join(adlar.loc[no]).strip() for no, numara in ilkler.items()}


def ogrencileri_oku(
    yol: str, sutun: str | None = None, subeler: Sequence[str] = (), kodlama: str | None = None
) -> dict[str, str]:
    """{numara: ad}. Birkaç sayfada numara olabilecek bir şey varsa hangilerini alacağını sorar."""
    sayfalar = ham_sayfalar(yol, kodlama)
    adlar = list(sayfalar)
    sayililar = [ad for ad in adlar if _numara_gecer(sayfalar[ad])]
    if len(sayililar) > 1 and not subeler:
        hepsi = " ".join(f'--sube "{ad}"' for ad in sayililar)
        raise Hata(f"Öğrenciler hangi sayfalarda? Hepsindeyse şunu ekleyin: {hepsi}")
    if not subeler:
        return _sayfayi_oku(sayfalar[sayililar[0]] if sayililar else {}, sutun)
    ogrenciler: dict[str, str] = {}
    for sube in subeler:
        print(f'Sayfa: "{sube}".', flush=True)
        ogrenciler |= _sayfayi_oku(sayfalar[adlar[bul("sayfa", sube, adlar)]], sutun)
    return ogrenciler
