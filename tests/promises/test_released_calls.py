"""Every call of the last release keeps its name, and its parameters their order and defaults."""

import inspect

import pytest

import dengesiz as dz
from dengesiz import alistirma, gorsel
from dengesiz.uygulama import kayit

RELEASED = {
    "dz.AgirlikliAgac": "derinlik=6, en_az_satir=2",
    "dz.Kume": "X, y, adlar=('çoğunluk', 'azınlık')",
    "dz.Olcum": "yakalanan, kacirilan, yanlis_isaret, dogru_birakilan",
    "dz.aboneler": "tohum=20260218, aday=1400",
    "dz.agirlikla": "kume, agirlik",
    "dz.bol": "kume, tohum=20350218",
    "dz.bolme_yayilimi": "kume, *, tekrar=100, model=None",
    "dz.cogalt": "kume, kat",
    "dz.egit": "kume, model=None",
    "dz.iyimserlik": "kume, *, kacirma_bedeli, tekrar=20, model=None",
    "dz.karsilastir": "egitim, sinama, model=None",
    "dz.katkilar": "tablo",
    "dz.olc": "model, kume",
    "dz.sec": "egitim, dogrulama, *, kacirma_bedeli, kapasite=None, model=None, aralik=None",
    "dz.seyrelt": "kume, tohum=20282218, cogunluk_orani=1.0",
    "dz.taban": "kume",
    "dz.tablola": "olcumler",
    "dz.tohum_yayilimi": "egitim, kume, *, tohum=None, tekrar=100, model=None",
    "dz.yayilim_ozeti": "yayilim, olcu, *, fark=True",
    "gorsel.agaci_ciz": "agac, derinlik=2",
    "gorsel.atilanlari_ciz": "once, sonra",
    "gorsel.karar_paneli": (
        "egitim, dogrulama, *, kacirma_bedeli=4, kapasite=None, model=None, aralik=None"
    ),
    "gorsel.katkilari_ciz": "tablo",
    "gorsel.panel": "egitim, kume, yanit, *, model=None",
    "gorsel.pano": "egitim, dogrulama, sinama, *, model=None",
    "gorsel.rakamlari_ciz": "satirlar",
    "gorsel.sayi": "deger, basamak=None, isaretli=False",
    "gorsel.siniflari_ciz": "kumeler",
    "gorsel.tohumlari_ciz": "yayilim",
    "gorsel.yapraklari_ciz": "agac",
    "gorsel.yayilimi_ciz": "yayilim, *, fark=True",
    "gorsel.yukleyici": "",
    "alistirma.kontrol": "ad, yanit",
    "kayit.araclari_temizle": "model, **_",
    "dz.oku": (
        "yol, hedef, *, pozitif=None, haric=(), metin=(), sayi=(), "
        "eksik=(), ondalik=None, ayirici=None, kodlama=None, sayfa=None"
    ),
}


def parameters(call):
    signature = inspect.signature(call)
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    return str(inspect.Signature(bare))[1:-1]


@pytest.mark.parametrize("name", RELEASED)
def test_parameters_are_only_added_at_the_end(name):
    call = eval(name, {"dz": dz, "gorsel": gorsel, "alistirma": alistirma, "kayit": kayit})
    released, added = (
        parameters(call)[: len(RELEASED[name])],
        parameters(call)[len(RELEASED[name]) :],
    )
    assert released == RELEASED[name]
    assert all(part in ("", "*") or "=" in part for part in added.split(", "))
