"""Turkish text comes through whole; bytes that do not decode stop and name the cure."""

import re
import subprocess
import sys

import pytest
from tables import text

import dengesiz as dz
from dengesiz.dosya.ornek import BANKA

pytestmark = pytest.mark.filterwarnings("error")


def late(name):
    """Half a megabyte of ASCII, far past what chardet reads unless told, and then the name."""
    body = (f"{i % 97}.5,{name if i >= 49_990 else 'Ali'},{i % 7 // 6}\n" for i in range(50_000))
    return "a,ad,y\n" + "".join(body)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1254", "utf-16", "utf-16-le"])
def test_a_first_turkish_letter_near_the_end(read, encoding):
    assert read(late("Çağrı").encode(encoding), "y").X["ad=Çağrı"].sum() == 10


def test_a_given_encoding_is_used(read):
    assert read(late("Gülşen").encode("cp857"), "y", kodlama="cp857").X["ad=Gülşen"].sum() == 10


@pytest.mark.parametrize("name", ["José", "Ärztin", "SÃO PAULO", "KÂĞITHANE", "Ali’nin €'su"])
def test_foreign_words_in_a_windows_file(read, name):
    assert read(text().replace("İzmit", name).encode("cp1254")).X[f"İlçe={name}"].sum() == 13


def test_bytes_that_the_given_encoding_cannot_read(read):
    with pytest.raises(ValueError, match=r'1\. satır utf-8 kodlamasına uymuyor.*kodlama="cp1254"'):
        read(text().encode("cp1254"), kodlama="utf-8")


def test_the_lesson_runs_without_chardet():
    code = "import sys; sys.modules['chardet'] = None; from dengesiz import listele, oku"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_only_an_unusual_encoding_is_mentioned(read, capsys):
    dz.oku(BANKA / "banka_gecmis.csv", "y", haric="duration")
    for encoding in ("utf-8", "utf-8-sig", "cp1254"):
        read(text().encode(encoding))
    assert re.findall(r"Kodlama: (.*)\.", capsys.readouterr().err) == ["cp1254"]
