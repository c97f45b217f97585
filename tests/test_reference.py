"""The course's table, to the last digit."""

import hashlib
from itertools import islice

import numpy as np
import pandas as pd
import pytest

import dengesiz as dz
from dengesiz.rastgele import akis, karistir

TABLE_SHA = "6223e21ccd21bfe02bb973527475be56c9ea8fc89e19e1c7eaa65369981de38a"
PREDICTIONS_SHA = "f59998b38c53dfb68734c1921b157ed5653a1acdd7f35e654c432d234bc6db5a"


def checksum(frame):
    hundredths = np.rint(frame.reset_index().to_numpy(float) * 100).astype("<i8")
    return hashlib.sha256(np.ascontiguousarray(hundredths).tobytes()).hexdigest()


@pytest.fixture(scope="module")
def trees(train):
    sets = [train, dz.cogalt(train, 2), dz.cogalt(train, 3), dz.seyrelt(train)]
    return [dz.egit(s) for s in [*sets, dz.agirlikla(train, 2), dz.agirlikla(train, 3.5)]]


@pytest.fixture(scope="module")
def computed(table, trees):
    order = pd.Index(np.concatenate([part.X.index for part in dz.bol(table)]))
    subscribers = table.X.assign(
        supheli=table.y, shuffled_position=order.get_indexer(table.X.index)
    )
    return subscribers, pd.DataFrame(
        np.transpose([t.predict(table.X) for t in trees]), table.X.index
    )


def test_stream_and_shuffle():
    first = [0.9695386900566518, 0.6241345212329179, 0.7500231955200434]
    assert list(islice(akis(20260218), 3)) == first
    assert karistir(range(10), 20260218) == [8, 2, 3, 0, 7, 1, 4, 6, 5, 9]


def test_checksums(computed):
    assert [checksum(frame) for frame in computed] == [TABLE_SHA, PREDICTIONS_SHA]


def test_the_checksums_are_those_of_the_reference_files(shared, computed):
    names = ("subscribers.csv", "predictions.csv")
    files = [pd.read_csv(shared / "reference" / name, index_col="no") for name in names]
    assert [checksum(frame) for frame in files] == [TABLE_SHA, PREDICTIONS_SHA]
    pd.testing.assert_frame_equal(computed[0], files[0], check_exact=True, check_dtype=False)


def test_the_seven_rows(train, test, trees):
    result = dz.karsilastir(train, test)
    assert isinstance(result, pd.DataFrame)
    columns = "egitim_satiri dogruluk yakalanan kacirilan yanlis_isaret isaretli"
    assert " ".join(result.columns) == columns
    assert dict(zip(result.index, result.round(4).to_numpy().tolist(), strict=True)) == {
        "taban": [0, 0.7579, 0, 61, 0, 0],
        "ham": [756, 0.7778, 21, 40, 16, 37],
        "cogaltma_2": [924, 0.7619, 33, 28, 32, 65],
        "cogaltma_3": [1092, 0.7341, 34, 27, 40, 74],
        "seyreltme": [336, 0.7143, 36, 25, 47, 83],
        "agirlik_2": [756, 0.7619, 33, 28, 32, 65],
        "agirlik_dengeli": [756, 0.6349, 39, 22, 70, 109],
    }
    assert [tree.yaprak_sayisi() for tree in trees] == [46, 47, 48, 41, 44, 45]
    assert list(dz.katkilar(result).yakalanan_farki) == [12, 13, 15, 12, 18]


def test_undersampled_order(train):
    assert list(dz.seyrelt(train).X.index[:3]) == [11320, 10787, 11044]


def test_a_larger_table_keeps_its_class_share():
    assert 0.19 < dz.aboneler(aday=14_000).y.mean() < 0.25
