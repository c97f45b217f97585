"""Hesabı durdurmayan, ama sonucu yanıltıcı kılan durumların uyarıları."""

from typing import Any

import numpy as np
from sklearn.frozen import FrozenEstimator

from .bicim import sayi
from .denetim import kume_mi
from .ileti import uyar
from .koken import Rol
from .model import egitim_izi
from .parcalar import (
    gruplari_ister,
    karistirarak_boluyor,
    kendi_dengeliyor,
    parcalar,
    riski_sisirir,
)

AZ_AZINLIK = 10  # bundan az azınlık satırına dayanan bir seçim, büyük ölçüde şanstır
KOPYALAR_SIZAR = (
    "Modelin içindeki çapraz doğrulama satırları karıştırıyor; çoğaltılan bir satırın kopyaları "
    "hem eğitime hem ölçüme düşer (veri sızıntısı). Çoğaltmayı, çapraz doğrulanan "
    "Pipeline'ın içinde RandomOverSampler ile yapın ya da ağırlık kullanın."
)


def sizintiyi_bildir(egitim: Any, kume: Any) -> None:
    """Kümenin eğitimde de kullanılmış satırları varsa uyarır. `egitim`, küme ya da modeldir."""
    iz = egitim_izi(egitim)
    if kume_mi(egitim):
        iz = {"tablo": egitim.koken.kimlik, "yerler": egitim.yerler}
    if iz.get("tablo") != kume.koken.kimlik:
        return
    if ortak := int(np.isin(kume.yerler, iz["yerler"]).sum()):
        uyar(
            f"Ölçülen {sayi(len(kume))} satırın {sayi(ortak)} tanesi eğitimde de kullanıldı; sonuç "
            "olduğundan iyi görünebilir. Önce bölün, sonra modelin görmediği bir kümede ölçün."
        )


def _gruplari_bildir(kume: Any, model: Any) -> None:
    capraz = any(hasattr(parca, "cv") for parca in parcalar(model))
    if capraz and kume.grup is not None and not gruplari_ister(model):
        uyar(
            "Modelin içindeki çapraz doğrulama grupları bilmiyor; bir kişinin satırları orada hem "
            "eğitime hem ölçüme düşer. Grupları, GridSearchCV(..., cv=GroupKFold()) gözetir."
        )


def egitimi_bildir(kume: Any, model: Any) -> None:
    """Bir yanıt, modelin kendi ayarlarıyla çakışıyorsa uyarır."""
    if kume.dengelendi and kendi_dengeliyor(model):
        uyar(
            "Model sınıfları zaten dengeliyor (class_weight ya da örnekleyici); kümeye uygulanan "
            "yanıt bununla üst üste biner ya da etkisiz kalır. İkisinden yalnız birini kullanın."
        )
    if karistirarak_boluyor(model) and len(np.unique(kume.yerler)) < len(kume):
        uyar(KOPYALAR_SIZAR)
    _gruplari_bildir(kume, model)


def deneyi_bildir(kume: Any, model: Any, cogaltma_var: bool) -> None:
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
    if egitim_izi(model).get("siskin") or riski_sisirir(model):
        uyar(
            "Bu model çoğaltılmış, seyreltilmiş ya da ağırlıklı satırlarla eğitildi; riskleri "
            "şişkindir, liste gereğinden uzun çıkar. Modeli çoğaltma, seyreltme ve ağırlık "
            "(class_weight) olmadan eğitin."
        )


def secimi_bildir(kume: Any) -> None:
    if kume.rol is Rol.SINAMA:
        uyar("Sınama kümesinde seçiyorsunuz; sonuç iyimser çıkar. Doğrulama kümesini verin.")


def az_azinlik_notlari(azinlik: int) -> list[str]:
    """Bu kadar azınlık satırına dayanan bir seçim için söylenecekler; yeterliyse boş."""
    if azinlik >= AZ_AZINLIK:
        return []
    return [f"Seçim yalnız {azinlik} azınlık satırına dayanıyor; büyük ölçüde şans olabilir."]


def az_azinligi_bildir(azinlik: int) -> None:
    for ileti in az_azinlik_notlari(azinlik):
        uyar(ileti)
