"""Every call that a release's docs show still takes the same arguments, with the same defaults."""

import inspect

import pytest

import dengesiz as dz
from dengesiz import abone, alistirma, gorsel, rastgele
from dengesiz.deney import liste
from dengesiz.uygulama import kayit

MODULES = {
    module.__name__.split(".")[-1]: module for module in (abone, alistirma, gorsel, rastgele)
}
MODULES |= {"dz": dz, "kayit": kayit, "liste": liste}
DOCUMENTED = {
    "dz.AgirlikliAgac": "derinlik=6, en_az_satir=2",
    "dz.Olcum": "yakalanan, kacirilan, yanlis_isaret, dogru_birakilan",
    "dz.agirlikla": "kume, agirlik",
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
        "yol, hedef, *, pozitif=None, haric=(), metin=(), sayi=(), eksik=(), ondalik=None, "
        "ayirici=None, kodlama=None, sayfa=None, baslik=True, grup=None, guvenilen=()"
    ),
    "dz.Kume": "X, y, adlar=('çoğunluk', 'azınlık'), *, grup=None",
    "dz.aboneler": "tohum=20260218, aday=1400, *, supheli_payi=None",
    "dz.bol": "kume, tohum=20350218, *, katmanli=False, sirali=False",
    "dz.gercek_risk": "kume",
    "dz.listele": (
        "model, kume, kacirma_bedeli, kapasite=None, *, "
        "sayfa=None, grup=None, ondalik=None, ayirici=None, kodlama=None, guvenilen=()"
    ),
    "dz.risk_modeli": "egitim, dogrulama, modeller=None",
    "dz.AgirlikliAgac.fit": "self, X, y, sample_weight=None",
    "dz.AgirlikliAgac.kurallar": "self, derinlik=None",
    "dz.Olcum.bedel": "self, kacirma_bedeli",
    "gorsel.bedelleri_ciz": "bedeller",
    "gorsel.dengesizlik_paneli": "",
    "gorsel.risk_paneli": "model, kume, *, kacirma_bedeli=4, kapasite=None",
    "gorsel.riskleri_ciz": "modeller, kume",
    "gorsel.ziyaretleri_ciz": "modeller, kume, *, ziyaret, her=None",
    "alistirma.Odev": "veri, ogrenci_no, *, kacirma_bedeli=5, kapasite_payi=0.15",
    "alistirma.Odev.model": "self, ad",
    "alistirma.Odev.dogrulama_tablosu": "self",
    "alistirma.Odev.sina": "self, model, esik, gerekce",
    "alistirma.Odev.sans": "self, tekrar=10",
    "abone.sapma": "sayilar",
    "abone.sayac_okumalari": "sayilar, olagan",
    "rastgele.akis": "tohum",
    "rastgele.cek": "sayilar, paylar",
    "dz.ornek_dosyalar": "klasor='.'",
    "liste.Liste.kaydet": "self, yol",
    "gorsel.kaydir": "islev, /, **duraklar",
}


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_documented_call_still_works(name):
    released = inspect.signature(eval(f"lambda {DOCUMENTED[name]}: None")).parameters
    today = inspect.signature(eval(name, MODULES)).parameters
    for place, (key, then) in enumerate(released.items()):
        assert (today[key].kind, today[key].default) == (then.kind, then.default)
        assert then.kind in (then.KEYWORD_ONLY, then.VAR_KEYWORD) or list(today)[place] == key
    added = today.keys() - released.keys()
    assert all(today[key].default is not inspect.Parameter.empty for key in added)
