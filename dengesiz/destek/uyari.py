"""Hesabı durdurmayan, ama sonucu yanıltıcı kılan durumların uyarıları."""

from typing import Any

import numpy as np

from .bicim import sayi
from .denetim import kume_mi
from .ileti import uyar
from .koken import Rol
from .parcalar import karistirarak_boluyor, kendi_dengeliyor

AZ_AZINLIK = 10  # bundan az azınlık satırına dayanan bir seçim, büyük ölçüde şanstır
KOPYALAR_SIZAR = (
    "Modelin içindeki çapraz doğrulama satırları karıştırıyor; çoğaltılan bir satırın kopyaları "
    "hem eğitime hem ölçüme düşer (veri sızıntısı). Çoğaltmayı, çapraz doğrulanan "
    "Pipeline'ın içinde RandomOverSampler ile yapın ya da ağırlık kullanın."
)


def sizintiyi_bildir(egitim: Any, kume: Any) -> None:
    """Kümenin eğitimde de kullanılmış satırları varsa uyarır. `egitim`, küme ya da modeldir."""
    iz = egitim if kume_mi(egitim) else getattr(egitim, "egitim_izi_", None)
    if iz is None or iz.koken.kimlik != kume.koken.kimlik:
        return
    if ortak := int(np.isin(kume.yerler, iz.yerler).sum()):
        uyar(
            f"Ölçülen {sayi(len(kume))} satırın {sayi(ortak)} tanesi eğitimde de kullanıldı; sonuç "
            "olduğundan iyi görünebilir. Önce bölün, sonra modelin görmediği bir kümede ölçün."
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


def deneyi_bildir(model: Any, cogaltma_var: bool) -> None:
    """Yanıtları bu modelle karşılaştırmak yanıltacaksa uyarır."""
    if kendi_dengeliyor(model):
        uyar(
            '"ham" model zaten ağırlıklı ya da dengelenmiş (class_weight ya da örnekleyici); '
            "yanıtlar bununla üst üste biner ya da etkisiz kalır. Karşılaştırmak için o ayarı "
            "kaldırın."
        )
    if cogaltma_var and karistirarak_boluyor(model):
        uyar(KOPYALAR_SIZAR)


def siskin_riski_bildir(model: Any) -> None:
    iz = getattr(model, "egitim_izi_", None)
    if (iz and iz.dengelendi) or kendi_dengeliyor(model):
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
