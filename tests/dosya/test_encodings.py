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


def offered(error):
    """{the word as shown: its encoding}"""
    return dict(re.findall(r'"([^"]+)" ise kodlama="(.*?)"', str(error.value)))


@pytest.mark.parametrize("encoding", ["cp857", "mac-turkish"])
def test_a_dos_or_mac_file_is_a_question_whose_answer_reads_it(read, encoding):
    with pytest.raises(ValueError, match="kodlaması belli değil") as error:
        read(text().encode(encoding))
    assert offered(error)["Müşteri"] == encoding
    assert read(text().encode(encoding), kodlama=encoding).X.equals(read(text()).X)


def few_letters(words, label=True):
    body = (f"{7000 + i};{words[i % len(words)]};{i * 37 % 900};{i % 7 // 6}" for i in range(60))
    lines = ["No;Durum;Tutar;y", *body]
    return "\n".join(line if label else line[:-2] for line in lines).encode("cp1254")


@pytest.mark.parametrize("word", ["İzmir", "Kötü", "€", "Çorum", "Muş", "Ödendi", "Ağrı", "Üye"])
def test_a_windows_file_with_few_letters_is_never_garbled(read, word):
    content = few_letters([word, "Bursa"])
    try:
        rows = read(content, "y")
    except ValueError as error:
        assert f'"{word}" ise kodlama="cp1254"' in str(error)
        rows = read(content, "y", kodlama="cp1254")
    assert rows.X[f"Durum={word}"].sum() == 30


def test_new_rows_take_the_encoding_that_was_found_in_training(read, tmp_path):
    words = ["İzmir", "Bursa"]
    (new := tmp_path / "yeni").write_bytes(few_letters(words, label=False))
    past = few_letters([*words, "Çalışmıyor", "Sağlıklı"])
    model = dz.egit(read(past, "y"), dz.AgirlikliAgac(0))
    assert set(dz.listele(model, new, 1e6).satirlar.Durum) == set(words)
    with pytest.raises(ValueError, match='"İzmir" ise kodlama="cp1254"'):
        dz.listele(dz.egit(read(past.decode("cp1254"), "y")), new, 1e6)


@pytest.mark.parametrize("name", ["BMI", "BM", "ID3", "MZ", "RIFF"])
def test_a_first_name_that_begins_like_a_binary_file(read, name):
    assert list(read(few_letters(["a"]).replace(b"No;", f"{name};".encode()), "y").X) == ["Tutar"]


def test_a_file_that_chardet_takes_for_no_text_is_a_question(read):
    content = "GIF89a" + text()
    with pytest.raises(ValueError, match='kodlama="utf-8"'):
        read(content)
    assert len(read(content, kodlama="utf-8")) == 40


def test_shared_windows_files(shared):
    folder = shared / "inputs/doubt"
    for name, word in {"only_dotted_i": "İzmir", "euro": "€"}.items():
        with pytest.raises(ValueError, match=f'"{word}" ise kodlama="cp1254"'):
            dz.oku(folder / f"{name}.csv", "y")
    assert list(dz.oku(folder / "bmi_first.csv", "y").X) == ["BMI", "Age"]
    model = dz.egit(dz.oku(folder / "grades_past.csv", "y"), dz.AgirlikliAgac(0))
    listed = dz.listele(model, folder / "grades_new.csv", 1e6).satirlar
    assert (len(listed), set(listed.Durum)) == (60, {"Kötü", "Orta", "İyi"})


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
