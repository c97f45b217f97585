"""A student's function may be given tables and arrays, and more time."""

import time

import numpy as np
import pandas as pd
import pytest

from dengesiz.alistirma.gozetim import calistir
from dengesiz.destek.ileti import Hata

TABLE = pd.DataFrame({"a": [1.0, np.nan, 3.0], "b": list("xyz")})
INPUTS = (TABLE, TABLE["a"], np.arange(3))


def test_tables_and_arrays_reach_the_function_as_copies():
    assert calistir(lambda table, *_: table.pop("b").size, INPUTS)[0] == 3
    assert list(TABLE) == ["a", "b"]


def test_an_error_names_a_table_without_printing_it():
    with pytest.raises(Hata, match=r"\(<3 satırlık tablo>, <3 satırlık dizi>, <3 .*KeyError"):
        calistir(lambda table, *_: table["c"], INPUTS)


def test_the_time_limit_is_the_callers(monkeypatch):
    def slow():
        time.sleep(0.05)
        return 1

    monkeypatch.setattr("dengesiz.alistirma.gozetim.SURE", 0.01)
    assert calistir(slow, (), sure=60) == (1, False)
    with pytest.raises(Hata, match="0,02 saniyede bitmedi"):
        calistir(slow, (), sure=0.02)
