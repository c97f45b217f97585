"""Dersin yedi modelini aynı kümede karşılaştırmak."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from ..destek.ileti import Hata
from ..destek.tablo import Tablo
from ..kume import Kume
from ..olcu import Olcum
from .yordam import Deneme, Sonuc, Yordam, olcmeye_hazirla

OLCULER = ("dogruluk", "yakalanan", "kacirilan", "yanlis_isaret", "isaretli")


def tablola(olcumler: Mapping[Any, Olcum]) -> Tablo:
    """Adlandırılmış ölçümleri alt alta dizer: `tablola({"ham": dz.olc(agac, sinama)})`."""
    if not (isinstance(olcumler, Mapping) and all(type(o) is Olcum for o in olcumler.values())):
        raise Hata('Ölçümleri adlarıyla verin: dz.tablola({"ham": dz.olc(agac, sinama)})')
    satirlar = [[getattr(olcum, olcu) for olcu in OLCULER] for olcum in olcumler.values()]
    return Tablo(satirlar, index=list(olcumler), columns=OLCULER)


def bedelli_tablo(olcumler: Mapping[Any, Olcum], kacirma_bedeli: float) -> Tablo:
    tablo = tablola(olcumler)
    tablo.insert(0, "bedel", [olcum.bedel(kacirma_bedeli) for olcum in olcumler.values()])
    return tablo


def yordam_tablosu(yordamlar: Mapping[Any, Yordam], sonuclar: dict[Yordam, list[Sonuc]]) -> Tablo:
    """Hesaplanabilen yordamların sonuçları, verilen adlarla."""
    olanlar = {ad: sonuclar[yordam][0] for ad, yordam in yordamlar.items() if yordam in sonuclar}
    tablo = tablola({ad: sonuc.olcum for ad, sonuc in olanlar.items()})
    tablo.insert(0, "egitim_satiri", [sonuc.egitim_satiri for sonuc in olanlar.values()])
    return tablo


def tablosu_olmali(tablo: Any, islev: str, dizin: str, *satirlar: str) -> None:
    """Elimizdekinin, o işlevin verdiği tablo olduğunu denetler."""
    uygun = isinstance(tablo, pd.DataFrame) and tablo.index.names[0] == dizin
    if not (uygun and set(OLCULER) <= set(tablo.columns) and set(satirlar) <= set(tablo.index)):
        raise Hata(f"Bu tablo olmaz: dz.{islev} işlevinin sonucunu olduğu gibi verin.")


def yedi_yordam(egitim: Kume) -> dict[str, Yordam]:
    return {
        "taban": Yordam("taban"),
        "ham": Yordam("ham"),
        "cogaltma_2": Yordam("cogaltma", 2),
        "cogaltma_3": Yordam("cogaltma", 3),
        "seyreltme": Yordam("seyreltme"),
        "agirlik_2": Yordam("agirlik", 2),
        "agirlik_dengeli": Yordam("agirlik", egitim.cogunluk / egitim.azinlik),
    }


def karsilastir(egitim: Kume, sinama: Kume, model: Any = None) -> Tablo:
    """Dersin yedi modelini aynı kümede ölçer.

    Satırlar: taban, ham, cogaltma_2, cogaltma_3, seyreltme, agirlik_2, agirlik_dengeli.
    Sütunlar: egitim_satiri, dogruluk, yakalanan, kacirilan, yanlis_isaret, isaretli.
    """
    sinama = olcmeye_hazirla(egitim, sinama)
    yordamlar = yedi_yordam(egitim)
    sonuclar = Deneme(egitim, model).hepsi(yordamlar.values(), egitim, [sinama], "Modeller")
    return yordam_tablosu(yordamlar, sonuclar).rename_axis("yordam")


def katkilar(tablo: pd.DataFrame) -> Tablo:
    """`karsilastir` tablosundaki her dengeleme yönteminin ham modelden farkı."""
    tablosu_olmali(tablo, "karsilastir", "yordam", "ham")
    olculer = tablo[list(OLCULER[:4])].drop("taban", errors="ignore")
    farklar = (olculer - olculer.loc["ham"]).drop("ham").astype(olculer.dtypes)
    return Tablo(farklar.add_suffix("_farki"))
