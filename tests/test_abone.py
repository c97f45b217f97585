"""The generator's true risk and its rarer shares."""

import numpy as np
import pytest

import dengesiz as dz


def test_the_true_risks_of_three_subscribers(table):
    risk = dz.gercek_risk(table)
    assert list(risk[[10001, 10002, 10829]].round(3)) == [0.234, 0.151, 0.679]
    assert round(risk.mean(), 3) == 0.244


def test_true_risk_against_simulated_hidden_terms(table):
    u = np.random.default_rng(0).random((4, 400_000))
    hidden = np.sort(0.9 * u[0] + 1.30 * (u[1:].sum(axis=0) - 1.5))
    X = table.X
    seen = 0.052 * (X.ort_tuketim - 20) + 0.85 * X.sifir_okuma + 0.026 * X.oynaklik
    seen += 0.24 * (X.hane >= 5) - 0.2 * (X.memnuniyet >= 4)
    seen += 0.3 * X.b_dogu + 0.05 * X.b_merkez - 0.1 * X.b_guney - 0.05 * X.b_bati
    simulated = 1 - hidden.searchsorted(1.35 - seen) / len(hidden)
    np.testing.assert_allclose(dz.gercek_risk(table), simulated, atol=0.003)


def test_true_risk_against_the_labels_of_fresh_people(fresh):
    risk = dz.gercek_risk(fresh)
    tenths = risk.rank(method="first") * 10 // (len(risk) + 1)
    np.testing.assert_allclose(
        fresh.y.groupby(tenths).mean(), risk.groupby(tenths).mean(), atol=0.03
    )


@pytest.mark.parametrize(("share", "bar"), [(0.1, 1.90), (0.05, 2.24), (0.01, 2.88)])
def test_a_rarer_share_relabels_the_same_people(table, share, bar):
    rare = dz.aboneler(supheli_payi=share)
    assert rare.X.equals(table.X)
    assert (rare.y <= table.y).all()
    assert round(rare.koken.sinir, 2) == bar
    assert dz.gercek_risk(rare).mean() == pytest.approx(share, abs=1e-6)
    assert rare.y.mean() == pytest.approx(share, rel=0.35)


def test_true_risk_follows_the_rows_and_refuses_strangers(table, train):
    copied = dz.cogalt(train, 2)
    assert dz.gercek_risk(copied).equals(dz.gercek_risk(table).loc[copied.X.index])
    with pytest.raises(ValueError, match=r"dz.aboneler üretmedi"):
        dz.gercek_risk(dz.Kume(table.X, table.y))
