"""07 ile 08'in model kurduran alıştırmaları. Çözümleri de içerir: önce kendiniz deneyin.

Öğrencinin işlevi bankanın sütunlarıyla, ama uydurma etiketlerle çalıştırılır. Gerçek riski
bildiğimiz için her sağlam model geçer, her yanlış da kendi izini bırakır.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from ..destek.denetim import sayi_mi
from ..destek.ileti import Hata
from ..dosya.ornek import BANKA
from .gozetim import calistir
from .turler import ISLEV_DEGIL, TAMAMLAYIN, Geribildirim, Tahmin

BUGUN = pd.Timestamp("2009-05-01")
VERILMEYENLER = ["y", "musteri_no", "tarih", "duration", "day", "month", "contact", "campaign"]
TERS = "Risk, predict_proba'nın ilk değil, ikinci sütunudur: [:, 1]."
KARAR = "Risk yerine karar kullanmışsınız: predict karar verir, predict_proba risk."
ZAYIF = "Riskler etiketlere uymuyor. Modeli, işleve verilen X'in bütün sütunlarıyla eğitin."
HATA_IPUCLARI = {
    "contains NaN": "Sayılarda eksik değer var: impute.SimpleImputer ile doldurun.",
    "unknown categories": 'OneHotEncoder\'a handle_unknown="ignore" verin.',
    "not fitted": "Model eğitilmemiş; önce fit'i çağırın.",
}


class _Bos(Exception):
    """İşlev henüz bir şey döndürmüyor."""


@dataclass(frozen=True)
class ModelSorusu:
    dene: Callable[[Callable[..., Any]], None]  # ilk kusuru Hata ile bildirir
    aciklama: str

    def denetle(self, cevap: Any) -> Geribildirim:
        if not callable(cevap):
            return Geribildirim(False, ISLEV_DEGIL)

        def cagir(*girdi: Any) -> Any:
            sonuc, _ = calistir(cevap, girdi, sure=60)
            if sonuc is None or sonuc is ...:
                raise _Bos
            return sonuc

        try:
            self.dene(cagir)
        except _Bos:
            return Geribildirim(None, TAMAMLAYIN)
        except Hata as hata:
            ipuclari = (ipucu for iz, ipucu in HATA_IPUCLARI.items() if iz in str(hata))
            return Geribildirim(False, next(ipuclari, str(hata)))
        return Geribildirim(True, self.aciklama)


def _gerek(kosul: Any, ipucu: str) -> None:
    if not kosul:
        raise Hata(ipucu)


def _banka() -> pd.DataFrame:
    return pd.read_csv(BANKA / "banka_tarihli.csv", sep=";", parse_dates=["tarih"])


def _model(agirlik: str | None = None) -> Pipeline:
    hazirlik = make_column_transformer(
        (StandardScaler(), ["age", "balance"]),
        (OneHotEncoder(handle_unknown="ignore"), ["housing", "poutcome"]),
    )
    return make_pipeline(hazirlik, LogisticRegression(class_weight=agirlik))


def _musteriler() -> tuple[pd.DataFrame, pd.Series, pd.Series]:
    """Bankanın sütunları, uydurma etiketler ve bunların çekildiği gerçek risk."""
    X = _banka().drop(columns=VERILMEYENLER)
    risk = 1 / (1 + np.exp(9.5 - 0.14 * X["age"] - 3 * (X["housing"] == "no")))
    return X, risk > np.random.default_rng(0).random(len(X)), risk


def _pipeline_olc(cagir: Callable[..., Any]) -> None:
    X, y, risk = (tablo[:1505] for tablo in _musteriler())
    X = X.assign(balance=X["balance"].mask(X.index % 10 == 0))
    skor = cagir(X, y)
    # Herkesin mesleği ayrı, etiketi gelişigüzel: burada ancak ezberleyen başarılı görünür.
    ezber = cagir(X[:205].assign(job=X.index[:205].astype(str)), pd.Series(X.index[:205] % 2 == 0))
    sayi = "Tek bir sayı döndürün: Brier skorunu. Sonucunuz nan ise çıkan uyarıyı okuyun."
    _gerek(sayi_mi(skor) and sayi_mi(ezber) and np.isfinite(skor + ezber), sayi)
    _gerek(skor >= 0, "scikit-learn bu skoru eksi işaretle verir; işaretini çevirin.")
    _gerek(skor < 0.5, f"Skor çok büyük. Başka bir ölçü mü bu, yoksa yanlış sütun mu? {TERS}")
    _gerek(ezber != skor, "Sonuç hep aynı; işleve verilen X ile y'yi kullanın.")
    yanlislar = np.array([1505 * skor, 205 * ezber])  # kararların skoru, yanlışların payıdır
    _gerek(abs(yanlislar - yanlislar.round()).max() > 1e-6, KARAR)
    _gerek(ezber > 0.22, "Modeli, eğitildiği satırlarda ölçmüşsünüz; çapraz doğrulama kullanın.")
    _gerek(skor < 1.5 * ((risk - y) ** 2).mean(), ZAYIF)


def _riskleri_onar(cagir: Callable[..., Any]) -> None:
    X, y, gercek = _musteriler()
    model = cagir(_model("balanced"), X[:3000], y[:3000])
    _gerek(hasattr(model, "predict_proba"), "Riskleri değil, onarılmış modeli döndürün.")
    hata = calistir(model.predict_proba, (X[3000:],))[0][:, 1] - gercek[3000:]
    _gerek(hata.mean() < 0.04, "Riskler hâlâ şişkin: modeli CalibratedClassifierCV ile sarın.")
    _gerek(hata.abs().mean() < 0.08, ZAYIF)


def _yarinin_riskleri(cagir: Callable[..., Any]) -> None:
    X, y, gercek = _musteriler()
    gun = pd.Series(np.array([-200, -90, -20, -5, 0, 10])[X.index % 6])
    yarin, bekar = gun >= 0, X["marital"] == "single"
    # Son ayın sonuçları henüz "hayır"; yarın ise geçmişte izi olmayan bir kural geçerli.
    y = (y & (gun < -30)) | (bekar & yarin)
    sonuc = cagir(X, y, BUGUN + pd.to_timedelta(gun, "D"), BUGUN)
    tek = "Bugünün ve sonrasının her satırı için tek bir risk döndürün."
    _gerek(hasattr(sonuc, "__len__") and len(sonuc) == yarin.sum(), tek)
    risk = np.squeeze(np.asarray(sonuc))
    _gerek(risk.ndim == 1 and risk.dtype.kind in "bif" and np.isfinite(risk).all(), tek)
    _gerek(len(set(risk)) > 2, KARAR)
    hata, uyum = risk - gercek[yarin], np.corrcoef(risk, gercek[yarin])[0, 1]
    _gerek(uyum > -0.6, TERS)
    sizinti = hata[bekar].mean() - hata[~bekar].mean()
    _gerek(sizinti < 0.15, "Model, ölçtüğü satırları eğitimde görmüş; yalnız geçmişle eğitin.")
    _gerek(uyum > 0.6, f"{ZAYIF} Satırların sırasını da bozmayın.")
    _gerek(hata.mean() > -0.04, "Riskler düşük: sonucu belli olmayan satırları “hayır” saydınız.")
    _gerek(hata.mean() < 0.04, "Riskler şişkin; modeli dengelemeden eğitin.")


def _ellide_acanlar(*_: object) -> int:
    """Nisan 2009'da, geçmişle eğitilen modelin o çeyrekten seçtiği elli kişide hesap açanlar."""
    banka = _banka()
    gecmis = banka.query("tarih < '2009-04-01'")
    adaylar = banka.query("'2009-04-01' <= tarih < '2009-07-01'")
    risk = _model().fit(gecmis, gecmis["y"] == "yes").predict_proba(adaylar)[:, 1]
    return int((adaylar.assign(risk=risk).nlargest(50, "risk")["y"] == "yes").sum())


BANKA_SORULARI: dict[str, ModelSorusu | Tahmin] = {
    "pipeline_olc": ModelSorusu(_pipeline_olc, "Skorunuz, modelin görmediği satırlardan geliyor."),
    "riskleri_onar": ModelSorusu(_riskleri_onar, "Riskler, yeni müşterilerde de dürüst."),
    "yarinin_riskleri": ModelSorusu(_yarinin_riskleri, "Model yalnız o gün bilinenleri görmüş."),
    # Öğrencilerin sakladığı eski defterler bunu çağırır.
    "yarini_olc": Tahmin(_ellide_acanlar, "Rastgele seçimden pek farklı değil.", {}),
}
