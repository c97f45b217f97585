"""Sonucu yanıltacak durumlar. Kullanıcının kendi istediğiyse uyarılır; değilse hesap durur."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from sklearn.frozen import FrozenEstimator

from .bicim import sayi, sirala
from .denetim import kume_mi, sayi_mi
from .ileti import Hata, uyar
from .iz import izler, kumenin_izi, riski_siskin
from .koken import Rol, Tarif
from .parcalar import grupsuz_bolenler, karistirarak_boluyor, kendi_dengeliyor

if TYPE_CHECKING:
    from ..kume import Kume

AZ_AZINLIK = 10  # bundan az azınlık satırına dayanan bir seçim, büyük ölçüde şanstır
GRUPLARI_BILMIYOR = (
    "Modelin içindeki çapraz doğrulama grupları bilmiyor; bir kişinin satırları orada hem eğitime "
    "hem ölçüme düşer."
)


class KopyalarSizar(Hata):
    """Çoğaltılmış satırlar bu modele verilemez. Deneyler çoğaltmayı atlar."""


def _egitimdeki_siniflarla(kume: "Kume", eski: Tarif | None) -> "Kume":
    """`oku`, her dosyada seyrek olan etikete 1 der; model ise eğitimdeki 1'i arar."""
    yeni = kume.koken.tarif
    if not (eski and yeni) or eski["anahtarlar"] == yeni["anahtarlar"]:
        return kume
    if eski["anahtarlar"] == yeni["anahtarlar"][::-1]:
        ters = kume.tersi()
        ters.koken = replace(kume.koken, tarif=eski)
        return ters
    raise Hata(
        f"Etiketler eğitimde {sirala(eski['etiketler'])}, bu kümede ise "
        f"{sirala(yeni['etiketler'])}; hangisinin hangisine karşılık geldiği belli değil. İki "
        "dosyada aynı etiketleri yazın ya da, bu sırayla eşleşiyorlarsa, "
        "dz.Kume(kume.X, kume.y, grup=kume.grup) verin."
    )


def olculecek(egitim: Any, kume: "Kume") -> "Kume":
    """Kümeyi eğitimdeki sınıflarla verir; eğitimde de kullanılmış satırları varsa uyarır.

    `egitim`, eğitim kümesi ya da eğitilmiş modeldir.
    """
    gorulen = np.zeros(len(kume), dtype=bool)
    for iz in [kumenin_izi(egitim)] if kume_mi(egitim) else izler(egitim):
        kume = _egitimdeki_siniflarla(kume, iz.get("tarif"))
        if iz["tablo"] == kume.koken.kimlik:
            gorulen |= np.isin(kume.yerler, iz["yerler"])
    if ortak := int(gorulen.sum()):
        uyar(
            f"Ölçülen {sayi(len(kume))} satırın {sayi(ortak)} tanesi eğitimde de kullanıldı; sonuç "
            "olduğundan iyi görünebilir. Önce bölün, sonra modelin görmediği bir kümede ölçün."
        )
    return kume


def sizintiyi_reddet(kume: "Kume", model: Any) -> None:
    """Modelin içindeki çapraz doğrulama, aynı satırı ya da kişiyi iki yana birden koymamalı."""
    if karistirarak_boluyor(model) and len(np.unique(kume.yerler)) < len(kume):
        raise KopyalarSizar(
            "Modelin içindeki çapraz doğrulama satırları karıştırıyor; çoğaltılan bir satırın "
            "kopyaları hem eğitime hem ölçüme düşer (veri sızıntısı). Çoğaltmayı, çapraz "
            "doğrulanan Pipeline'ın içinde RandomOverSampler ile yapın ya da ağırlık kullanın."
        )
    if _kisiler_yineleniyor(kume) and any(map(_hazir_ayar, grupsuz_bolenler(model))):
        raise Hata(
            f"{GRUPLARI_BILMIYOR} Bir aramaya cv=GroupKFold() verin; başka bir modele bölmeleri "
            "hazır verin: cv=list(GroupKFold().split(kume.X, groups=kume.grup))."
        )


def _kisiler_yineleniyor(kume: "Kume") -> bool:
    return kume.grup is not None and len(np.unique(kume.grup)) < len(kume)


def _hazir_ayar(cv: Any) -> bool:
    return cv is None or sayi_mi(cv)


def egitimi_bildir(kume: "Kume", model: Any, deney: bool = False) -> None:
    """Kullanıcının modele verdiği ayarlar kümeyle ya da denenecek yöntemlerle çakışıyor mu?"""
    if (deney or kume.dengelendi) and kendi_dengeliyor(model):
        uyar(
            "Model sınıfları zaten dengeliyor (class_weight ya da örnekleyici), yani ham değil; "
            "bir dengeleme yöntemi bununla üst üste biner ya da etkisiz kalır. İkisinden yalnız "
            "birini kullanın."
        )
    if _kisiler_yineleniyor(kume) and not all(map(_hazir_ayar, grupsuz_bolenler(model))):
        uyar(f"{GRUPLARI_BILMIYOR} Grupları, GridSearchCV(..., cv=GroupKFold()) gözetir.")


def deneyi_bildir(kume: "Kume", model: Any) -> None:
    if isinstance(model, FrozenEstimator):
        raise Hata(
            "FrozenEstimator yeniden eğitilmez; bütün dengeleme yöntemleri aynı sonucu verirdi. "
            "İçindeki modeli verin."
        )
    egitimi_bildir(kume, model, deney=True)


def siskin_riski_reddet(model: Any) -> None:
    if riski_siskin(model):
        raise Hata(
            "Bu model çoğaltılmış, seyreltilmiş ya da ağırlıklı satırlarla eğitildi; riskleri "
            "şişkindir ve liste gereğinden uzun çıkar. Modeli çoğaltma, seyreltme ve ağırlık "
            "(class_weight) olmadan eğitin. Yine de bu riskleri istiyorsanız model yerine onları "
            "verin: model.predict_proba(kume.X)[:, 1]"
        )


def secimi_bildir(kume: "Kume") -> None:
    if kume.rol is Rol.SINAMA:
        uyar("Sınama kümesinde seçiyorsunuz; sonuç iyimser çıkar. Doğrulama kümesini verin.")


def az_azinlik_notlari(azinlik: int, birim: str = "satır") -> list[str]:
    """Bu kadar azınlık satırına dayanan bir seçim için söylenecekler; yeterliyse boş."""
    if azinlik >= AZ_AZINLIK:
        return []
    neye = "azınlık satırına" if birim == "satır" else "kişiye"
    return [f"Seçim yalnız {azinlik} {neye} dayanıyor; büyük ölçüde şans olabilir."]


def az_azinligi_bildir(azinlik: int) -> None:
    for ileti in az_azinlik_notlari(azinlik):
        uyar(ileti)
