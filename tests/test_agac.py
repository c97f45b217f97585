"""The NumPy tree against a slow one that follows the rules in exact fractions."""

import math
import pickle
from fractions import Fraction

import numpy as np
import pytest
import sklearn
from imblearn.over_sampling import RandomOverSampler
from imblearn.pipeline import make_pipeline
from sklearn.base import clone
from sklearn.model_selection import cross_val_score
from sklearn.utils.estimator_checks import check_estimator

import dengesiz as dz
from dengesiz.destek.sayim import Satirlar

SEEDS = range(60)


def exact_tree(rows, depth, min_rows):
    """Rows are (features, label, weight). A leaf is its vote, a node (j, t, left, right)."""

    def weight(part):
        return sum(w for _, _, w in part)

    def share(part):
        return sum(w * y for _, y, w in part) / weight(part)

    def impurity(part):
        return 2 * share(part) * (1 - share(part))

    splits = []
    for j in range(len(rows[0][0]) if depth else 0):
        values = sorted({x[j] for x, _, _ in rows})
        m = len(values)
        for t in values[1:] if m < 10 else [values[i * m // 10] for i in range(1, 10)]:
            sides = [r for r in rows if r[0][j] < t], [r for r in rows if r[0][j] >= t]
            if min(map(len, sides)) >= min_rows:
                after = sum(weight(side) * impurity(side) for side in sides) / weight(rows)
                splits.append((after - impurity(rows), min(map(weight, sides)), j, t, sides))
    if not splits or -min(splits)[0] <= Fraction(1, 10**9):
        return int(share(rows) > Fraction(1, 2))
    *_, j, t, sides = min(splits)
    return (j, t, *(exact_tree(side, depth - 1, min_rows) for side in sides))


def shape(node):
    return (
        (node.soru.oznitelik, node.soru.esik, *map(shape, node.dallar)) if node.dallar else node.oy
    )


def fit(X, y, w=None, depth=5, min_rows=2):
    return shape(dz.AgirlikliAgac(depth, min_rows).fit(X, y, w).kok_)


def sample(seed):
    """Few distinct values, a twin and a mirrored column: ties everywhere. Weights in tenths."""
    rng = np.random.default_rng(seed)
    n = rng.integers(4, 60)
    X = np.column_stack([rng.integers(0, k, n) for k in (2, 4, 11, 40)]).astype(float)
    X = np.column_stack([X, X[:, 1], -X[:, 2]])
    X[rng.random(X.shape) < 0.1 * (seed % 2)] = np.nan
    y = (rng.random(n) < 0.35).astype(int)
    tenths = rng.integers(1, 40, n) if seed % 3 == 0 else np.where(y, rng.integers(10, 50), 10)
    return X, y, tenths, rng


@pytest.mark.parametrize("seed", SEEDS)
def test_same_tree_as_exact_fractions(seed):
    X, y, tenths, rng = sample(seed)
    depth, min_rows = rng.integers(0, 7), rng.integers(1, 4)
    features = np.nan_to_num(X, nan=math.inf).tolist()
    rows = [(x, int(c), Fraction(int(w), 10)) for x, c, w in zip(features, y, tenths, strict=True)]
    assert fit(X, y, tenths / 10, depth, min_rows) == exact_tree(rows, depth, min_rows)


def test_ties_between_splits_of_unequal_size():
    """With 3 suspects in 9 rows, splitting off 1 of 1 gains as much as 2 of 3."""
    rng = np.random.default_rng(0)
    for _ in range(300):
        X, y = rng.integers(0, 6, (9, 3)), rng.permutation([1] * 3 + [0] * 6)
        rows = [(x, int(c), Fraction(1)) for x, c in zip(X.tolist(), y, strict=True)]
        assert fit(X, y, depth=2, min_rows=1) == exact_tree(rows, 2, 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_row_order_and_weight_scale_change_nothing(seed):
    X, y, w, rng = sample(seed)
    order, tree = rng.permutation(len(y)), fit(X, y, w)
    assert fit(X[order], y[order], w[order]) == tree
    assert [fit(X, y, w * scale) for scale in (1e-200, 0.37, 1e200)] == [tree] * 3


@pytest.mark.parametrize("seed", SEEDS)
def test_k_copies_equal_weight_k(seed):
    X, y, _, rng = sample(seed)
    k = np.where(y, rng.integers(2, 11), 1)
    assert fit(X.repeat(k, 0), y.repeat(k), min_rows=1) == fit(X, y, k, min_rows=1)


def test_k_copies_equal_weight_k_on_the_lesson(train):
    tree = dz.AgirlikliAgac(en_az_satir=1)
    for k in range(2, 11):
        copied, weighted = (dz.egit(f(train, k), tree).kok_ for f in (dz.cogalt, dz.agirlikla))
        assert shape(copied) == shape(weighted)


def test_small_branches_of_a_table_with_many_distinct_values(monkeypatch):
    """Such branches number their values anew; their subtrees must be those grown alone."""
    rng = np.random.default_rng(0)
    X = rng.random((4000, 6))
    y = (rng.random(4000) < X[:, 0] * X[:, 1]).astype(int)
    numbered, number = [], Satirlar.numarala
    monkeypatch.setattr(
        Satirlar, "numarala", staticmethod(lambda X, *a: numbered.append(len(X)) or number(X, *a))
    )
    tree, depth = fit(X, y, depth=8), 8
    assert numbered[0] == 4000
    assert 150 < max(numbered[1:]) < 600, "a small branch must stop counting absent values"
    while len(y) > 150:
        j, t, *branches = tree
        side = int((X[:, j] < t).mean() > 0.5)
        keep = (X[:, j] >= t) == side
        X, y, tree, depth = X[keep], y[keep], branches[side], depth - 1
    rows = [(x, int(c), Fraction(1)) for x, c in zip(X.tolist(), y, strict=True)]
    assert isinstance(tree, tuple)
    assert tree == exact_tree(rows, depth, 2)


def test_missing_is_larger_than_any_value():
    tree = dz.AgirlikliAgac().fit([[1], [2], [np.nan], [np.nan]], [0, 0, 1, 1])
    assert list(tree.predict([[1e300], [np.nan]])) == [0, 1]
    assert tree.kurallar().startswith("x0 dolu ?")
    tree = dz.AgirlikliAgac().fit([[1], [2], [3], [4]], ["a", "a", "b", "b"])
    assert list(tree.predict([[0], [np.nan]])) == ["a", "b"]


def test_one_class_gives_one_leaf():
    tree = dz.AgirlikliAgac().fit([[1], [2]], [1, 1])
    assert tree.predict_proba([[5]]).tolist() == [[0, 1]]


def test_works_as_a_scikit_learn_estimator(train, test):
    tree = clone(dz.AgirlikliAgac(derinlik=3))
    assert tree.get_params() == {"derinlik": 3, "en_az_satir": 2}
    pipeline = make_pipeline(RandomOverSampler(random_state=0), tree)
    plain, sampled = (
        cross_val_score(m, train.X, train.y, scoring="recall") for m in (tree, pipeline)
    )
    assert sampled.mean() > plain.mean() + 0.1
    restored = pickle.loads(pickle.dumps(dz.egit(train)))
    assert dz.olc(restored, test).yakalanan == 21


@pytest.mark.parametrize("seed", range(20))
def test_a_row_of_weight_zero_is_absent(seed):
    X, y, w, rng = sample(seed)
    kept = np.append(True, rng.random(len(y) - 1) < 0.6)
    assert fit(X, y, w * kept) == fit(X[kept], y[kept], w[kept])


IN_TURKISH = "refused with a ValueError, but the check looks for scikit-learn's English words"
EXPECTED_FAILURES = {
    "check_all_zero_sample_weights_error": IN_TURKISH,
    "check_classifier_not_supporting_multiclass": IN_TURKISH,
    "check_classifiers_regression_target": IN_TURKISH,
    "check_complex_data": IN_TURKISH,
    "check_estimators_empty_data_messages": IN_TURKISH,
    "check_fit2d_predict1d": IN_TURKISH,
    "check_n_features_in_after_fitting": IN_TURKISH,
    "check_requires_y_none": IN_TURKISH,
    "check_dtype_object": "a dict in X is a ValueError like all bad input; it wants a TypeError",
    "check_supervised_y_2d": "a column y is read as it is meant, without an English warning",
    "check_sample_weight_equivalence_on_dense_data": (
        "en_az_satir counts rows, so copies and weights differ: notebook 04 teaches this"
    ),
    "check_sample_weight_equivalence_on_sparse_data": (
        "sparse input is refused; only old versions run this check whatever the tags say"
    ),
}


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize("min_rows", [2, 1])
def test_scikit_learns_own_checks(min_rows):
    results = check_estimator(dz.AgirlikliAgac(en_az_satir=min_rows), on_fail=None)
    expected = set(EXPECTED_FAILURES) & {result["check_name"] for result in results}
    # In 1.6 (Colab) this check makes its two copies binary by their own first rows: labels differ.
    if min_rows == 1 and not sklearn.__version__.startswith("1.6."):
        expected.remove("check_sample_weight_equivalence_on_dense_data")
    assert {r["check_name"] for r in results if r["status"] == "failed"} == expected
