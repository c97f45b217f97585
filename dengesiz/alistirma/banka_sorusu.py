"""08_yarin'ın alıştırması. Çözümü de içerir: önce kendiniz deneyin."""

from functools import cache

import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from ..dosya.ornek import BANKA
from .turler import Tahmin

BUGUN = "2009-04-01"
GECMIS, YARIN = f"tarih < '{BUGUN}'", f"'{BUGUN}' <= tarih < '2009-07-01'"


@cache
def _acanlar(egitilen: str, aranan: str) -> int:
    """Bir dönemle eğitilen modelin, öteki dönemden seçtiği elli kişiden kaçı hesap açar?"""
    banka = pd.read_csv(BANKA / "banka_tarihli.csv", sep=";")
    hazirlik = make_column_transformer(
        (StandardScaler(), ["age", "balance"]),
        (OneHotEncoder(handle_unknown="ignore"), ["housing", "poutcome"]),
    )
    egitim, adaylar = banka.query(egitilen), banka.query(aranan)
    model = make_pipeline(hazirlik, LogisticRegression()).fit(egitim, egitim["y"] == "yes")
    liste = adaylar.assign(risk=model.predict_proba(adaylar)[:, 1]).nlargest(50, "risk")
    return int((liste["y"] == "yes").sum())


YARINI_OLC = Tahmin(
    lambda *_: _acanlar(GECMIS, YARIN),
    "Kuradan pek farklı değil: bu dört sütun o gün yetmiyordu. Geleceği de gören bir model, "
    "bunun iki katından fazlasını bulmuş görünürdü.",
    {
        "Model, ölçtüğünüz çeyreği eğitimde görmüş olabilir; yalnız öncesiyle eğitin.": lambda *_: (
            _acanlar("tarih < '2009-07-01'", YARIN)
        ),
        "Ölçtüğünüz çeyrekle eğitmiş olabilirsiniz.": lambda *_: _acanlar(YARIN, YARIN),
        "Geçmişte ölçmüş olabilirsiniz; başlayan çeyrekte ölçün.": lambda *_: _acanlar(
            GECMIS, GECMIS
        ),
        "Sonraki çeyrekleri de katmış olabilirsiniz; onların müşterileri henüz yok.": lambda *_: (
            _acanlar(GECMIS, f"not {GECMIS}")
        ),
    },
)
