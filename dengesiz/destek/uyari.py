"""Hesabı durdurmayan, ama sonucu yanıltıcı kılan durumların uyarıları."""

from typing import TYPE_CHECKING, Any

import numpy as np
from sklearn.frozen import FrozenEstimator

from .bicim import sayi
from .denetim import kume_mi
from .ileti import uyar
from .iz import izler, kumenin_izi, riski_siskin, tarifi
from .koken import Rol
from .model import DOSYAYI_VERIN
from .parcalar import gruplari_ister, karistirarak_boluyor, kendi_dengeliyor, parcalar

if TYPE_CHECKING:
    from ..kume import Kume

AZ_AZINLIK = 10  # bundan az azınlık satırına dayanan bir seçim, büyük ölçüde şanstır
KOPYALAR_SIZAR = (
    "Modelin içindeki çapraz doğrulama satırları karıştırıyor; çoğaltılan bir satırın kopyaları "
    "hem eğitime hem ölçüme düşer (veri sızıntısı). Çoğaltmayı, çapraz doğrulanan "
    "Pipeline'ın içinde RandomOverSampler ile yapın ya da ağırlık kullanın."
)


def _ters_sinifi_bildir(egitim: Any, kume: "Kume") -> None:
    eski = egitim.koken.tarif if kume_mi(egitim) else tarifi(egitim)
    yeni = kume.koken.tarif
    if eski and yeni and eski["anahtarlar"] == yeni["anahtarlar"][::-1]:
        uyar(
            f'Aranan sınıf eğitimde "{eski["etiketler"][1]}", bu kümede ise '
            f'"{yeni["etiketler"][1]}"; sayılar ters çıkar. {DOSYAYI_VERIN}'
        )


def olcumu_bildir(egitim: Any, kume: "Kume") -> None:
    """Kümede ölçmek yanıltacaksa uyarır. `egitim`, eğitim kümesi ya da eğitilmiş modeldir."""
    _ters_sinifi_bildir(egitim, kume)
    gorulen = np.zeros(len(kume), dtype=bool)
    for iz in [kumenin_izi(egitim)] if kume_mi(egitim) else izler(egitim):
        if iz["tablo"] == kume.koken.kimlik:
            gorulen |= np.isin(kume.yerler, iz["yerler"])
    if ortak := int(gorulen.sum()):
        uyar(
            f"Ölçülen {sayi(len(kume))} satırın {sayi(ortak)} tanesi eğitimde de kullanıldı; sonuç "
            "olduğundan iyi görünebilir. Önce bölün, sonra modelin görmediği bir kümede ölçün."
        )


def _gruplari_bildir(kume: "Kume", model: Any) -> None:
    capraz = any(hasattr(parca, "cv") for parca in parcalar(model))
    if capraz and kume.grup is not None and not gruplari_ister(model):
        uyar(
            "Modelin içindeki çapraz doğrulama grupları bilmiyor; bir kişinin satırları orada hem "
            "eğitime hem ölçüme düşer. Grupları, GridSearchCV(..., cv=GroupKFold()) gözetir."
        )


def egitimi_bildir(kume: "Kume", model: Any) -> None:
    """Bir yanıt, modelin kendi ayarlarıyla çakışıyorsa uyarır."""
    if kume.dengelendi and kendi_dengeliyor(model):
        uyar(
            "Model sınıfları zaten dengeliyor (class_weight ya da örnekleyici); kümeye uygulanan "
            "yanıt bununla üst üste biner ya da etkisiz kalır. İkisinden yalnız birini kullanın."
        )
    if karistirarak_boluyor(model) and len(np.unique(kume.yerler)) < len(kume):
        uyar(KOPYALAR_SIZAR)
    _gruplari_bildir(kume, model)


def deneyi_bildir(kume: "Kume", model: Any, cogaltma_var: bool) -> None:
    """Yanıtları bu modelle karşılaştırmak yanıltacaksa uyarır."""
    if kendi_dengeliyor(model):
        uyar(
            '"ham" model zaten ağırlıklı ya da dengelenmiş (class_weight ya da örnekleyici); '
            "yanıtlar bununla üst üste biner ya da etkisiz kalır. Karşılaştırmak için o ayarı "
            "kaldırın."
        )
    if cogaltma_var and karistirarak_boluyor(model):
        uyar(KOPYALAR_SIZAR)
    if isinstance(model, FrozenEstimator):
        uyar("FrozenEstimator yeniden eğitilmez; yanıtlar etkisiz kalır. İçindeki modeli verin.")
    _gruplari_bildir(kume, model)


def siskin_riski_bildir(model: Any) -> None:
    if riski_siskin(model):
        uyar(
            "Bu model çoğaltılmış, seyreltilmiş ya da ağırlıklı satırlarla eğitildi; riskleri "
            "şişkindir, liste gereğinden uzun çıkar. Modeli çoğaltma, seyreltme ve ağırlık "
            "(class_weight) olmadan eğitin."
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
