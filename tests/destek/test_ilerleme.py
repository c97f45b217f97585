"""A progress bar ends with its work. What it shows is tested in tests/browser."""

import threading

import pytest

import dengesiz as dz


class Interrupted(dz.AgirlikliAgac):
    def fit(self, X, y):
        raise KeyboardInterrupt


@pytest.mark.parametrize(
    "call",
    [
        lambda a, b: dz.karsilastir(a, b, Interrupted()),
        lambda a, b: dz.sec(a, b, kacirma_bedeli=4, model=Interrupted()),
        lambda a, b: dz.bolme_yayilimi(a, model=Interrupted()),
        lambda a, b: dz.risk_modeli(a, b, {"a": Interrupted()}),
    ],
)
def test_an_interrupt_stops_the_bar_though_the_traceback_is_kept(train, validation, call):
    with pytest.raises(KeyboardInterrupt) as kept:
        call(train, validation)
    assert kept.tb is not None
    assert [thread for thread in threading.enumerate() if "(_yenile)" in thread.name] == []
