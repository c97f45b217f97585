"""Turkish numbers and tables."""

import pandas as pd
import pytest

import dengesiz as dz
from dengesiz.gorsel import sayi


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((1260,), "1.260"),
        ((-0.75,), "−0,75"),
        ((1e-5,), "1e−05"),
        ((-2.5e-9,), "−2,5e−09"),
        ((-0.001, 2), "0,00"),
        ((0.001, 2, True), "0,00"),
        ((3, 1, True), "+3,0"),
    ],
)
def test_numbers(arguments, text):
    assert sayi(*arguments) == text


def test_a_tiny_value_in_a_table_is_not_zero():
    text = dz.Kume([[1e-5], [0.5]], [0, 1])._repr_mimebundle_()["text/plain"]
    assert [line.split()[-1] for line in text.splitlines()[1:3]] == ["1e−05", "0,5"]


def test_tables_are_turkish_and_stay_data_frames(train, test):
    result = dz.karsilastir(train, test)
    assert "1.092    0,7341" in repr(result.loc[["cogaltma_3"]])
    assert "<td>−0,1429</td><td>+18</td>" in "".join(dz.katkilar(result)._repr_html_().split())
    assert pd.DataFrame(result).loc["cogaltma_3", "egitim_satiri"] == 1092


def test_users_names_and_values_are_shown_as_they_are():
    X = pd.DataFrame({"taban": [10001, 2026], "yakalanan_farki": [1250.5, 3], "<b>": [True, False]})
    listed = dz.listele([0.9, 0.8], X.set_axis(["ayni", "b"]), 4).satirlar
    assert repr(listed.head(1)).split() == [
        *["risk", "taban", "yakalanan_farki", "<b>"],
        *["ayni", "0,9", "10001", "1250,5", "True"],
    ]
    shown = dz.Kume(X, [0, 1])._repr_mimebundle_()["text/html"]
    assert all(text in shown for text in ("<th>taban</th>", "<td>2026</td>", "&lt;b&gt;"))
