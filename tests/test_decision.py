"""The spreads and the choice."""

import pytest
from sklearn.linear_model import RidgeClassifier

import dengesiz as dz

pytestmark = pytest.mark.filterwarnings("error")
FEW = {"agirlik": [2], "cogaltma": [], "seyreltme": [], "esik": []}


def test_seed_spread(train, test):
    spread = dz.tohum_yayilimi(train, test, tohum=77, tekrar=3)
    assert list(spread.index) == ["taban", "ham", "ders", "siz", 1, 2, 3]
    for row, seed in (("ders", 20282218), ("siz", 77), (2, 2)):
        expected = dz.olc(dz.egit(dz.seyrelt(train, seed)), test)
        assert spread.loc[row, "dogruluk"] == expected.dogruluk


def test_split_spread_pairs_each_split_with_its_own_raw_tree(table):
    spread = dz.bolme_yayilimi(table, tekrar=3)
    caught = [dz.karsilastir(*dz.bol(table, seed)[::2]).yakalanan for seed in (1, 2, 3)]
    gains = sorted(c["seyreltme"] - c["ham"] for c in caught)
    row = dz.yayilim_ozeti(spread, "yakalanan").loc["seyreltme"]
    assert (row.ortanca, row.artti) == (gains[1], sum(gain > 0 for gain in gains))
    assert row.yuzde_5 == pytest.approx(gains[0] + 0.1 * (gains[1] - gains[0]))


def test_splits_without_a_minority_are_counted_out():
    with pytest.warns(UserWarning, match="bölmeler sayılmadı"):
        spread = dz.bolme_yayilimi(dz.Kume([[i] for i in range(20)], [1] + [0] * 19), tekrar=10)
    assert 0 < len(spread) < 70


@pytest.mark.parametrize(("cost", "capacity"), [(1, None), (2.5, 50), (4, 77), (4, 76), (30, None)])
def test_the_winner_is_the_cheapest_that_fits(train, validation, cost, capacity):
    choice = dz.sec(train, validation, kacirma_bedeli=cost, kapasite=capacity)
    fits = choice.adaylar[choice.adaylar.isaretli <= (capacity or 252)]
    assert choice.bedel == (cost * fits.kacirilan + fits.yanlis_isaret).min()
    assert dz.olc(choice.model, validation) == choice.olcum
    assert choice.olcum.isaretli <= (capacity or 252)
    expected = {"ham", "kimseyi", "herkesi", "çoğaltma", "seyreltme", "ağırlık", "karar"}
    assert {name.split()[0] for name in choice.adaylar.index} == expected


def test_edge_and_capacity_notes(train, validation):
    def notes(**options):
        return " ".join(dz.sec(train, validation, **options).uyarilar)

    assert "ucunda" in notes(kacirma_bedeli=10)
    assert "sığmıyor; kapasite en az 27" in notes(kacirma_bedeli=4, kapasite=26)
    assert notes(kacirma_bedeli=4, kapasite=80) == ""
    assert "ucunda" in notes(kacirma_bedeli=5, aralik=FEW | {"agirlik": [1.5, 3.1, 3.9]})


def test_the_test_set_is_read_afterwards_and_overshoot_is_told(train, validation, test):
    choice = dz.sec(train, validation, kacirma_bedeli=5, kapasite=133)
    with pytest.warns(UserWarning, match=r"135 satır işaretliyor; kapasite \(133\) aşıldı"):
        result = choice.sina(test)
    assert result.bedel["herkesi işaretlemek"] == 191
    assert not result.sigar[choice.kazanan]
    with pytest.warns(UserWarning, match="Doğrulama kümesinde sınıyorsunuz"):
        choice.sina(validation)
    with pytest.warns(UserWarning, match="Sınama kümesinde seçiyorsunuz"):
        dz.sec(train, test, kacirma_bedeli=4, aralik=FEW)


def test_choosing_on_the_test_set_never_looks_worse(table):
    gap = dz.iyimserlik(table, kacirma_bedeli=4, tekrar=3).diff(axis=1).dogrulamada_secilen
    assert gap.min() >= 0
    assert gap.max() > 0


def test_a_model_without_probabilities_has_no_threshold_candidates(train, validation):
    ranges = {"agirlik": [3], "seyreltme": []}
    choice = dz.sec(train, validation, kacirma_bedeli=4, model=RidgeClassifier(), aralik=ranges)
    assert isinstance(choice.model, RidgeClassifier)
    assert not choice.adaylar.index.str.contains("eşiği").any()


@pytest.mark.parametrize(
    "options",
    [
        {"kacirma_bedeli": 0},
        {"kapasite": -1},
        {"kapasite": 0.5},
        {"aralik": {"x": [1]}},
        {"aralik": [2]},
        {"aralik": {"esik": 30}},
    ],
)
def test_bad_facts(train, validation, options):
    with pytest.raises(ValueError, match=f"{next(iter(options))}.*olamaz"):
        dz.sec(train, validation, **{"kacirma_bedeli": 4} | options)
