"""Kullanıcının verdiği X, y, ağırlık ve grupları, paketin çalıştığı dizilere çevirmek."""

import re
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import issparse

from .bicim import sirala
from .ileti import Hata, uyar
from .kisi import kisiler_yinelenmemeli

GRUPSUZ = object()  # okuyucu, yinelenen kişilere bakmıştır; küme yeniden bakmaz
KISILI = "kişileri yinelenen küme"  # böyle bir kümenin X'i, attrs'ında bunu taşır
BINLIKLI = re.compile(r"\s*-?[1-9]\d{0,2}(\.\d{3})?\s*|0")  # "1.200", 1200 de 1,2 de olabilir


def _sutunu_cevir(sutun: pd.Series) -> np.ndarray:
    """Sayı olmayan bir sütunun sayı olarak okunuşu. Eksik tarih de eksik kalır."""
    if sutun.dtype == "category":
        sutun = pd.Series(sutun.to_numpy())
    if sutun.dtype.kind in "mM":
        return np.where(sutun.isna(), np.nan, sutun.astype("int64"))
    return sutun.to_numpy(object, na_value=np.nan).astype(float)


def _tablo(X: Any) -> Any:
    if issparse(X):
        raise Hata("X seyrek (sparse) bir matris: X.toarray() ile sıradan bir diziye çevirin.")
    try:
        tablo: Any = X if isinstance(X, pd.DataFrame) else np.asarray(X)
    except ValueError:
        raise Hata("X'in satırları aynı uzunlukta değil: eksik hücrelere NaN yazın.") from None
    if tablo.ndim != 2:
        raise Hata(f"X'in biçimi {tablo.shape}: satırları ve sütunları olan bir tablo verin.")
    return tablo


def matris(X: Any) -> np.ndarray:
    """Öznitelikleri sayı dizisine çevirir; eksikler NaN kalır. Kaydedilmiş modeller bunu arar."""
    if (tablo := _tablo(X)).shape[1] == 0:
        raise Hata(f"X'in biçimi {tablo.shape}: en az bir sütunu olan bir tablo verin.")
    turler = set(tablo.dtypes) if isinstance(tablo, pd.DataFrame) else {tablo.dtype}
    if all(isinstance(tur, np.dtype) and tur.kind in "biuf" for tur in turler):
        sayilar = tablo.to_numpy(float) if hasattr(tablo, "columns") else tablo.astype(float)
    else:
        sayilar = _sutun_sutun(pd.DataFrame(tablo))
    if np.isinf(sayilar).any():
        raise Hata("X'te sonsuz (inf) değer var: düzeltin ya da eksik (NaN) bırakın.")
    return sayilar


def _sutun_sutun(X: pd.DataFrame) -> np.ndarray:
    sutunlar = []
    metinler = []
    for ad, sutun in X.items():
        try:
            sutunlar.append(_sutunu_cevir(sutun))
        except (TypeError, ValueError):
            metinler.append(ad)
    if metinler:
        raise Hata(
            f"Sayı olmayan değerler var: {sirala(metinler)}. Metin sütunlarını dz.oku ya da "
            "pandas.get_dummies ile 0/1 sütunlarına çevirin."
        )
    return np.column_stack(sutunlar)


def tarihleri_cevir(X: pd.DataFrame) -> pd.DataFrame:
    """scikit-learn, eksik bir tarihi en eski tarih sayardı."""
    if (tarihler := X.select_dtypes(["datetime", "datetimetz", "timedelta"])).empty:
        return X
    X = X.copy()
    X[tarihler.columns] = matris(tarihler)
    return X


def cevrilenleri_bildir(X: pd.DataFrame) -> None:
    for ad, sutun in X.select_dtypes(exclude=["number", "bool"]).items():
        if sutun.dtype.kind == "M":
            uyar(
                f'"{ad}" bir tarih sütunu; modele, 1970\'ten beri geçen süreyi gösteren çok büyük '
                "sayılar olarak çevrilir. Eksik tarihler eksik kalır. İstediğiniz bu değilse "
                "sütunu çıkarın ya da ondan ay, yaş gibi bir öznitelik türetin."
            )
            continue
        yazilar = [hucre for hucre in sutun.head(1000) if isinstance(hucre, str)]
        noktalilar = [yazi for yazi in yazilar if "." in yazi]
        if noktalilar and all(map(BINLIKLI.fullmatch, yazilar)):
            raise Hata(
                f'"{ad}" sütunu yazı ve "{noktalilar[0]}" iki türlü okunabilir. Nokta binlik '
                f'ayırıcıysa X["{ad}"].str.replace(".", "").astype(float), ondalık işaretiyse '
                f'X["{ad}"].astype(float) ile sütunu sayıya çevirin.'
            )


def etiketler(y: Any, satir: int) -> tuple[np.ndarray, np.ndarray]:
    """En çok iki sınıf olduğunu denetler; sınıfları ve 0/1 etiketleri verir."""
    y = np.asarray(y)
    if y.shape == (satir, 1):
        y = y[:, 0]
    if y.shape != (satir,):
        raise Hata(f"X {satir} satır, y'nin biçimi ise {y.shape}: her satıra bir etiket verin.")
    if pd.isna(y).any() or y.dtype.kind == "c" or (y.dtype.kind == "f" and np.isinf(y).any()):
        raise Hata("y'de eksik (NaN), sonsuz ya da karmaşık etiket var: o satırları çıkarın.")
    if ((y == 0) | (y == 1)).all():
        return np.array([0, 1], dtype=y.dtype), (y == 1).astype(np.intp)
    siniflar = np.array(sorted(set(y.tolist()), key=lambda e: (isinstance(e, str), e)), y.dtype)
    if len(siniflar) > 2:
        raise Hata(
            f"y'de {len(siniflar)} ayrı etiket var ({sirala(siniflar)}); bu ders iki sınıfla "
            "çalışır. Aradığınız sınıfa 1, ötekilere 0 verin."
        )
    return siniflar, (y != siniflar[0]).astype(np.intp)


def satir_agirliklari(agirlik: Any, satir: int) -> np.ndarray:
    """Her satıra eksi olmayan bir ağırlık düştüğünü denetler; en büyüğünü 1'e indirir."""
    agirlik = np.ones(satir) if agirlik is None else np.asarray(agirlik)
    if agirlik.shape != (satir,) or agirlik.dtype.kind not in "iuf":
        raise Hata(f"sample_weight, her satır için bir tane olmak üzere {satir} sayı olmalı.")
    if len(bozuk := agirlik[~(np.isfinite(agirlik) & (agirlik >= 0))]):
        raise Hata(f"sample_weight içinde {bozuk[0]} var: eksi olmayan, sonlu ağırlıklar verin.")
    if not agirlik.any():
        raise Hata("Bütün ağırlıklar (sample_weight) sıfır: en az bir satıra ağırlık verin.")
    return agirlik.astype(float) / agirlik.max()


def sutunlari_hatirla(model: Any, X: Any) -> None:
    """Sütunların adları varsa onları scikit-learn'ün aradığı yere yazar."""
    vars(model).pop("feature_names_in_", None)
    if hasattr(X, "columns"):
        model.feature_names_in_ = np.asarray(X.columns, dtype=object)


def ayni_sutunlar(model: Any, X: Any, care: str = "") -> None:
    """Tahminde, eğitimdeki sütunların aynı sırayla geldiğini denetler."""
    if not (hasattr(model, "feature_names_in_") and hasattr(X, "columns")):
        return
    beklenen, gelen = list(model.feature_names_in_), list(X.columns)
    if beklenen != gelen:
        eksik = sirala(s for s in beklenen if s not in gelen) or "yok"
        fazla = sirala(s for s in gelen if s not in beklenen) or "yok"
        care = care or f"Eğitimdeki sütunları aynı sırayla verin: {sirala(beklenen)}."
        raise Hata(f"Sütunlar eğitimdekilerle aynı değil (eksik: {eksik}; fazla: {fazla}). {care}")


def sinif_adlari(adlar: Any) -> tuple[str, str]:
    if np.shape(adlar) != (2,):
        raise Hata(f'adlar={adlar!r} olamaz: ("sağlam", "arızalı") gibi iki ad verin.')
    return str(adlar[0]), str(adlar[1])


def _ayni_sirada(ad: str, degerler: Any, X: Any) -> None:
    dizinli = isinstance(X, pd.DataFrame) and isinstance(degerler, pd.Series | pd.DataFrame)
    if dizinli and not degerler.index.equals(X.index) and set(degerler.index) == set(X.index):
        raise Hata(f"X ile {ad} farklı sırada: {ad} yerine {ad}.loc[X.index] verin.")


def _gruplar(grup: Any, X: pd.DataFrame) -> np.ndarray:
    """Her satırın grup numarası. Grup bir sütunsa X'ten çıkarılır; grubu boş satır yalnızdır."""
    if np.isscalar(grup):
        if grup not in X.columns:
            raise Hata(f"grup={grup!r} adında bir sütun yok. Birini yazın: {sirala(X.columns)}.")
        grup = X.pop(grup)
    if np.shape(grup) != (len(X),):
        raise Hata(f"X {len(X)} satır, grubun biçimi {np.shape(grup)}: her satıra bir grup verin.")
    numaralar, _ = pd.factorize(pd.Series(grup))
    return np.where(numaralar < 0, len(X) + np.arange(len(X)), numaralar)


def kume_satirlari(X: Any, y: Any, grup: Any) -> tuple[pd.DataFrame, np.ndarray, np.ndarray | None]:
    """Bir `Kume`'nin öznitelikleri, 0/1 etiketleri ve grupları; verilenlerin kopyalarıdır."""
    _tablo(X)
    tablo = pd.DataFrame(X).copy()
    if len(yinelenen := tablo.columns[tablo.columns.duplicated()].unique()):
        raise Hata(f"Sütun adları yineleniyor: {sirala(yinelenen)}. Her sütuna ayrı bir ad verin.")
    siniflar, etiket = etiketler(y, len(tablo))
    if list(siniflar) != [0, 1]:
        raise Hata(f"Etiketler {sirala(siniflar)}: aradığınız sınıfa 1, ötekine 0 verin.")
    _ayni_sirada("y", y, X)
    _ayni_sirada("grup", grup, X)
    gruplar = None if grup is None or grup is GRUPSUZ else _gruplar(grup, tablo)
    if gruplar is not None and len(np.unique(gruplar)) < len(gruplar):
        tablo.attrs[KISILI] = True
    cevrilenleri_bildir(tablo)
    if grup is None:
        kisiler_yinelenmemeli(tablo)
    return tablo, etiket, gruplar
