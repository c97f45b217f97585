"""Bad values get a Turkish ValueError that a notebook shows without a traceback."""

import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import LinearRegression, LogisticRegression

import dengesiz as dz
from dengesiz import gorsel

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: dz.egit(s, dz.AgirlikliAgac(-1)), "derinlik=-1"),
        (lambda s: dz.egit(s, dz.AgirlikliAgac(2.5)), "derinlik=2.5"),
        (lambda s: dz.egit(s, dz.AgirlikliAgac(en_az_satir=0)), "en_az_satir=0"),
        (lambda s: dz.Kume([[1], [2], [3]], [0, 1, 2]), "3 ayrı etiket"),
        (lambda s: dz.AgirlikliAgac().fit([[1], [2], [3]], list("abc")), '"a", "b", "c"'),
        (lambda s: dz.Kume([[1], [2]], ["e", "h"]), "sınıfa 1"),
        (lambda s: dz.Kume([[1], [2]], [1, np.nan]), "eksik"),
        (lambda s: dz.Kume(s.X, s.y[:5]), "756 satır"),
        (lambda s: dz.Kume(s.X, s.y.sort_index()), "farklı sırada"),
        (lambda s: dz.egit(s).predict(s.X.drop(columns="hane")), 'eksik: "hane"'),
        (lambda s: dz.egit(s).predict(s.X.iloc[:, ::-1]), "aynı sırayla"),
        (lambda s: dz.egit(s).predict(np.ones((2, 3))), "3 sütun"),
        (lambda s: dz.egit(dz.Kume(s.X.assign(il="Van"), s.y)), '"il"'),
        (lambda s: dz.egit(dz.Kume(s.X.assign(a=np.inf), s.y)), "sonsuz"),
        (lambda s: dz.AgirlikliAgac().fit(s.X, s.y, -s.y), "içinde -1 var"),
        (lambda s: dz.olc(dz.AgirlikliAgac(), s), "eğitilmedi"),
        (lambda s: dz.olc(s, s), "Model yerine Kume"),
        (lambda s: dz.egit(s.X), "DataFrame geldi"),
        (lambda s: dz.egit(s, LogisticRegression), "parantez"),
        (lambda s: dz.egit(s, LinearRegression()), "sınıflandırıcı"),
        (lambda s: dz.bol(s, 1.5), "tohum=1.5"),
        (lambda s: dz.bol(dz.bol(s)[2]), "yeniden bölünmez"),
        (lambda s: dz.seyrelt(s, cogunluk_orani=0.001), "oranı büyütün"),
        (lambda s: dz.Kume(s.X, s.y, "ab"), "iki ad"),
        (lambda s: dz.egit(dz.Kume(s.X.assign(il="Van"), s.y), LogisticRegression()), '"il"'),
        (lambda s: dz.tablola([s]), "adlarıyla"),
        (lambda s: dz.katkilar(s.X), "dz.karsilastir"),
        (lambda s: dz.yayilim_ozeti(s.X, "dogruluk"), "dz.bolme_yayilimi"),
        (lambda s: dz.aboneler(aday=1), "aday=1"),
        (lambda s: dz.aboneler(supheli_payi=5), "supheli_payi=5"),
        (lambda s: dz.aboneler(supheli_payi=0), "supheli_payi=0"),
        (lambda s: dz.AgirlikliAgac().fit(s.X, s.y, 0 * s.y), "Bütün ağırlıklar"),
        (lambda s: dz.AgirlikliAgac().fit(csr_array(s.X), s.y), "toarray"),
        (lambda s: dz.AgirlikliAgac().fit([[1j], [2j]], [0, 1]), "Sayı olmayan"),
        (lambda s: dz.AgirlikliAgac().fit([[1], [2, 3]], [0, 1]), "aynı uzunlukta"),
        (lambda s: dz.AgirlikliAgac().fit([[1], [2]], [0, np.inf]), "sonsuz"),
        (lambda s: dz.Kume(s.X[["hane", "hane"]], s.y), 'yineleniyor: "hane"'),
        (lambda s: dz.Kume(s.X, s.y, grup="kim"), "'kim' adında bir sütun yok"),
        (lambda s: dz.Kume(s.X, s.y, grup=[1, 2]), "her satıra bir grup"),
        (lambda s: dz.Kume(s.X, s.y, grup=s.y.sort_index()), "grup farklı sırada"),
        (lambda s: dz.bol(dz.Kume(s.X, s.y, grup="sifir_okuma")), "boş kaldı"),
        (lambda s: dz.bol(s, katmanli=True, sirali=True), "birlikte olmaz"),
        (lambda s: dz.bol(s, katmanli="hayır"), "True ya da False"),
        (lambda s: dz.bol(None), "Veri yok"),
        (lambda s: gorsel.atilanlari_ciz(s.X, s.X), "DataFrame geldi"),
        (lambda s: gorsel.sayi("a"), "bir sayı değil"),
        (lambda s: gorsel.sayi(1, "a"), "basamak='a'"),
    ],
)
def test_bad_values(train, call, message):
    with pytest.raises(ValueError, match=message) as error:
        call(train)
    assert error.value._render_traceback_() == [f"Hata: {error.value}"]
