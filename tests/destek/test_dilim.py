"""The binning that keeps gradient boosting's figures the same on every scikit-learn."""

import numpy as np

from dengesiz.destek.dilim import Dilimleyici


def test_order_and_gaps_are_kept_and_the_booster_has_nothing_left_to_bin():
    many = np.sort(np.random.default_rng(0).normal(size=5100))
    X = np.column_stack([many, np.full(5100, np.nan), np.resize([7, 1, np.nan], 5100)])
    bins = Dilimleyici().fit(X)
    first, third = bins.transform(X).T
    assert (np.diff(first) >= 0).all()
    assert len(set(first)) == 255
    assert set(np.bincount(first.astype(int))) <= {19, 20, 21}
    np.testing.assert_array_equal(third[:3], [1, 0, np.nan])
    assert bins.transform(np.array([[-99, 5, 3.9], [99, 5, 4.1]])).tolist() == [[0, 0], [254, 1]]
