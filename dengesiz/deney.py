"""Yordamları karşılaştırmak ve sonucun şansla ne kadar oynadığını ölçmek."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import pandas as pd

from .bicim import Tablo, sirala, uyar
from .denetim import tam_sayi
from .ilerleme import ilerleme
from .kume import Kume, bol, kume_olmali
from .olcu import OLCULER, Olcum, sizintiyi_bildir
from .yanit import SEYRELTME_TOHUMU, egitime_uygun
from .yordam import Yordam, dene


def tablola(olcumler: Mapping[Any, Olcum]) -> Tablo:
    """Adlandırılmış ölçümleri alt alta dizer: `tablola({"ham": dz.olc(agac, sinama)})`."""
    if not (isinstance(olcumler, Mapping) and all(type(o) is Olcum for o in olcumler.values())):
        raise ValueError('Ölçümleri adlarıyla verin: dz.tablola({"ham": dz.olc(agac, sinama)})')
    satirlar = [[getattr(olcum, olcu) for olcu in OLCULER] for olcum in olcumler.values()]
    return Tablo(satirlar, index=list(olcumler), columns=OLCULER)


def tablosu_olmali(tablo: Any, islev: str, dizin: str, *satirlar: str) -> None:
    """Elimizdekinin, o işlevin verdiği tablo olduğunu denetler."""
    uygun = isinstance(tablo, pd.DataFrame) and tablo.index.names[0] == dizin
    if not (uygun and set(OLCULER) <= set(tablo.columns) and set(satirlar) <= set(tablo.index)):
        raise ValueError(f"Bu tablo olmaz: dz.{islev} işlevinin sonucunu olduğu gibi verin.")


def karsilastirilabilir(egitim: Kume, kume: Kume) -> None:
    """Bir kümede eğitip ötekinde ölçmeden önce yapılan denetimler."""
    egitime_uygun(egitim)
    kume_olmali(kume)
    sizintiyi_bildir(egitim._tablo, egitim._yer, kume)
    if not kume.azinlik:
        uyar("Ölçülen kümede hiç azınlık satırı yok; yakalanan hep 0 çıkar. Başka tohumla bölün.")


def _yedi_yordam(egitim: Kume) -> list[tuple[str, Yordam]]:
    return [
        ("taban", Yordam("taban")),
        ("ham", Yordam("ham")),
        ("cogaltma_2", Yordam("cogaltma", 2)),
        ("cogaltma_3", Yordam("cogaltma", 3)),
        ("seyreltme", Yordam("seyreltme")),
        ("agirlik_2", Yordam("agirlik", 2)),
        ("agirlik_dengeli", Yordam("agirlik", egitim.cogunluk / egitim.azinlik)),
    ]


def _olc(yordamlar: Iterable[tuple[Any, Yordam]], egitim: Kume, kume: Kume, model: Any) -> Tablo:
    sonuclar = {ad: dene(yordam, egitim, [kume], model)[0] for ad, yordam in yordamlar}
    tablo = tablola({ad: sonuc.olcum for ad, sonuc in sonuclar.items()})
    tablo.insert(0, "egitim_satiri", [sonuc.egitim_satiri for sonuc in sonuclar.values()])
    return tablo


def karsilastir(egitim: Kume, sinama: Kume, model: Any = None) -> Tablo:
    """Dersin yedi yordamını aynı kümede ölçer.

    Satırlar: taban, ham, cogaltma_2, cogaltma_3, seyreltme, agirlik_2, agirlik_dengeli.
    Sütunlar: egitim_satiri, dogruluk, yakalanan, kacirilan, yanlis_isaret, isaretli.
    """
    karsilastirilabilir(egitim, sinama)
    tablo = _olc(ilerleme(_yedi_yordam(egitim), "Yordamlar"), egitim, sinama, model)
    return tablo.rename_axis("yordam")


def katkilar(tablo: pd.DataFrame) -> Tablo:
    """`karsilastir` tablosundaki her yanıtın ham modelden farkı."""
    tablosu_olmali(tablo, "karsilastir", "yordam", "ham")
    olculer = tablo[list(OLCULER[:4])].drop("taban", errors="ignore")
    farklar = (olculer - olculer.loc["ham"]).drop("ham").astype(olculer.dtypes)
    return Tablo(farklar.add_suffix("_farki"))


def tohum_yayilimi(
    egitim: Kume, kume: Kume, *, tohum: int | None = None, tekrar: int = 100, model: Any = None
) -> Tablo:
    """Seyreltmeyi 1, 2, ... tohumlarıyla yineler.

    İlk satırlar karşılaştırma içindir: "taban", "ham", "ders" ve `tohum` verildiyse "siz".
    """
    karsilastirilabilir(egitim, kume)
    tohumlar: dict[Any, int] = {"ders": SEYRELTME_TOHUMU}
    tohumlar |= {} if tohum is None else {"siz": tam_sayi("tohum", tohum)}
    tohumlar |= {t: t for t in range(1, tam_sayi("tekrar", tekrar, 1) + 1)}
    yordamlar = _yedi_yordam(egitim)[:2]
    yordamlar += [(ad, Yordam("seyreltme", tohum=t)) for ad, t in tohumlar.items()]
    return _olc(ilerleme(yordamlar, "Tohumlar"), egitim, kume, model).rename_axis("tohum")


def bolmeler(kume: Kume, tekrar: int) -> Iterator[tuple[int, Kume, Kume, Kume]]:
    """Tabloyu 1, 2, ... tohumlarıyla böler. Eğitim kümesi tek sınıflı çıkan bölmeyi atlar."""
    egitime_uygun(kume)
    atlanan = 0
    for tohum in ilerleme(range(1, tam_sayi("tekrar", tekrar, 1) + 1), "Bölmeler"):
        egitim, dogrulama, sinama = bol(kume, tohum)
        if tohum == 1:
            sizintiyi_bildir(egitim._tablo, egitim._yer, sinama)
        if egitim.azinlik and egitim.cogunluk:
            yield tohum, egitim, dogrulama, sinama
        else:
            atlanan += 1
    if atlanan == tekrar:
        raise ValueError("Hiçbir bölmenin eğitim kümesine iki sınıf düşmedi: daha çok satır verin.")
    if atlanan:
        uyar(f"{atlanan} bölmede eğitim kümesine tek sınıf düştü; bu bölmeler sayılmadı.")


def bolme_yayilimi(kume: Kume, *, tekrar: int = 100, model: Any = None) -> Tablo:
    """`karsilastir`'ı birçok veri bölmesinde yineler; her (bölme, yordam) için bir satır verir."""
    tablolar = {
        tohum: _olc(_yedi_yordam(egitim), egitim, sinama, model)
        for tohum, egitim, _, sinama in bolmeler(kume, tekrar)
    }
    return Tablo(pd.concat(tablolar, names=["bolme", "yordam"]))


def yayilim_ozeti(yayilim: pd.DataFrame, olcu: str, *, fark: bool = True) -> Tablo:
    """Bir ölçünün, aynı bölmedeki ham modelden farkı: ortadaki %90'ı ve kaç bölmede arttığı.

    `fark=False` ölçünün kendisini özetler.
    """
    tablosu_olmali(yayilim, "bolme_yayilimi", "bolme")
    if olcu not in OLCULER:
        raise ValueError(f"olcu={olcu!r} olamaz: {sirala(OLCULER)} adlarından birini verin.")
    degerler = yayilim[olcu].unstack("yordam", sort=False)
    if fark:
        degerler = degerler.sub(degerler["ham"], axis=0).drop(columns="ham")
    ozet = degerler.quantile([0.05, 0.5, 0.95]).T
    ozet.columns = ["yuzde_5", "ortanca", "yuzde_95"]
    if fark:
        ozet["artti"], ozet["azaldi"] = (degerler > 0).sum(), (degerler < 0).sum()
        ozet["ayni"] = (degerler == 0).sum()
    return Tablo(ozet)
