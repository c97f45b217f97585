"""08_yarin'ın alıştırması. Çözümü de içerir: önce kendiniz deneyin."""

from functools import cache

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ..dosya.ornek import BANKA
from .sayili import Tahmin

BUGUN = "2009-04-01"
GECMIS, YARIN = f"tarih < '{BUGUN}'", f"'{BUGUN}' <= tarih < '2009-07-01'"


@cache
def _acanlar(egitilen: str, aranan: str) -> int:
    """Bir dönemle eğitilen modelin, öteki dönemden seçtiği elli kişiden kaçı hesap açar?"""
    banka = pd.read_csv(BANKA / "banka_tarihli.csv", sep=";")
    X = pd.get_dummies(banka[["age", "balance", "housing", "poutcome"]])
    y = banka["y"] == "yes"
    egitim, liste = banka.query(egitilen).index, banka.query(aranan).index
    model = make_pipeline(StandardScaler(), LogisticRegression()).fit(X.loc[egitim], y[egitim])
    risk = pd.Series(model.predict_proba(X.loc[liste])[:, 1], liste)
    return int(y[risk.nlargest(50).index].sum())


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
