"""`dengesiz` and `dengesiz tablo`."""

import io
import json
import os
import subprocess
import sys
import urllib.error
import urllib.request

import nbformat
import pandas as pd
import pytest
from conftest import NOTEBOOKS
from lab import serve
from tables import LABELS, changed, rows, text, with_column

import dengesiz as dz
from dengesiz.uygulama.defterler import eskiyenler, kopyala
from dengesiz.uygulama.kayit import GORUNUM, araclari_temizle
from dengesiz.uygulama.komut import seceneklerle


def test_a_stream_that_cannot_hold_turkish_gets_utf_8():
    done = subprocess.run(
        [sys.executable, "-m", "dengesiz", "tablo"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "çoğaltma ×2 924 0,7619 33 28 32 65" in " ".join(done.stdout.split())


def test_the_version_alone_and_in_the_help(command):
    assert command("--version").out == f"dengesiz {dz.__version__}\n"
    assert command("--help").out.startswith(f"dengesiz {dz.__version__}: ")


def test_a_students_table_as_csv(command, tmp_path, table):
    path = tmp_path / "Çağrı Işık.csv"
    table.X.assign(Sınıf=table.y.map({0: "yok", 1: "var"})).to_csv(path, sep=";", decimal=",")
    options = "--hedef SINIF --tohum 20231104017 --haric hane --csv --bedel 5 --kapasite 90"
    done = command("tablo", path, *options.split())
    train, validation, test = dz.bol(dz.Kume(table.X.drop(columns="hane"), table.y), 20231104017)
    printed = pd.read_csv(io.StringIO(done.out), index_col=0)
    pd.testing.assert_frame_equal(printed, pd.DataFrame(dz.karsilastir(train, test)))
    assert repr(dz.sec(train, validation, kacirma_bedeli=5, kapasite=90)) in done.err
    assert repr(dz.listele(dz.risk_modeli(train, validation), test, 5, 90)) in done.err
    assert "kişileri sayar" not in done.err


def test_with_groups_the_command_says_that_only_the_list_counts_people(command, tmp_path, table):
    table.X.assign(y=table.y, kişi=table.X.index // 2).to_csv(path := tmp_path / "veri.csv")
    done = command("tablo", path, "--hedef", "y", "--grup", "kişi", "--bedel", 4)
    assert "kişi var; listede" in done.out
    assert "Tablolar satırları, liste ise kişileri sayar" in done.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tablo yok.csv --hedef y", "bulunamadı"),
        ("tablo yok.csv", "--hedef SUTUN"),
        ("tablo --hedef y", "bir dosya ister"),
        ("tablo --tohum 1.5", "--tohum bir tam sayı olmalı"),
        ("tablo --renk", "Tanınmayan seçenek: --renk"),
        ("tablo --kapasite 5", "--bedel"),
        ("tablo --bedel 0", "--bedel 0.0 olamaz"),
        ("tablo --katmanli --sirali", "--katmanli ile --sirali birlikte olmaz"),
        ("tablo --hedef y --haric duration yok.csv", "seçeneklerden önce yazın"),
        ("dagit", "KLASOR eksik"),
        ("dagit k --colab dengesiz", "tam adresini verin"),
        ("odev", "NUMARALAR eksik"),
    ],
)
def test_bad_input(command, arguments, message):
    done = command(*arguments.split())
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith("Hata: ")
    assert message in done.err


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        (changed(5, 2, "yok"), '--metin "Borç", bu değerler eksik demekse --eksik "Borç=yok",'),
        (rows()[1:], "--basliksiz verin"),
        (
            with_column("Ek", LABELS),
            '--haric "Ek" verin. Karar anında da biliniyorsa --guvenilen "Ek" verin',
        ),
        (with_column("abone_no", list(range(20)) * 2), '--grup "abone_no" verin'),
    ],
)
def test_messages_give_the_commands_own_flags(command, tmp_path, table, advice):
    (tmp_path / "a.csv").write_text(text(table), encoding="utf-8")
    assert advice in command("tablo", tmp_path / "a.csv", "--hedef", "Şikâyetçi").err


@pytest.mark.parametrize(
    ("python", "flags"),
    [
        ('eksik=["a", "b, c"] ya da metin=["Yaş"].', '--eksik "a" "b, c" ya da --metin "Yaş".'),
        ("sayi= ya da baslik=False verin", "--sayi ya da --basliksiz verin"),
        ("kapasite_payi=2 olamaz", "--kapasite-payi 2 olamaz"),
        ('"ek sayi=3" için haric=["ek sayi=3"]', '"ek sayi=3" için --haric "ek sayi=3"'),
    ],
)
def test_arguments_become_flags_and_the_users_text_stays(python, flags):
    assert seceneklerle(python) == flags


@pytest.mark.parametrize("split", [{"katmanli": True}, {"sirali": True}])
def test_a_list_and_the_split_flags(command, tmp_path, table, split):
    table.X.assign(y=table.y).to_csv(path := tmp_path / "a.csv", header=False)
    options = f"--basliksiz --hedef 13 --grup 1 --csv --{next(iter(split))} --haric 4"
    printed = pd.read_csv(io.StringIO(command("tablo", path, *options.split()).out), index_col=0)
    train, _, test = dz.bol(dz.Kume(table.X.drop(columns="hane"), table.y), **split)
    pd.testing.assert_frame_equal(printed, pd.DataFrame(dz.karsilastir(train, test)))


def test_a_folder_named_like_a_command_opens_only_with_ac(command, tmp_path, monkeypatch):
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("dengesiz.uygulama.giris.ac", lambda *arguments: opened.append(arguments))
    (tmp_path / "odev").mkdir()
    assert "NUMARALAR eksik" in command("odev").err
    command("ac", "odev", "--no-browser")
    assert opened == [("odev", ["--no-browser"])]


def test_a_file_in_place_of_the_folder(command, tmp_path):
    (tmp_path / "ödev").write_text("benim", encoding="utf-8")
    done = command("ac", tmp_path / "ödev")
    assert done.status == 2
    assert "yazılamadı" in done.err
    assert (tmp_path / "ödev").read_text(encoding="utf-8") == "benim"


def test_copying_never_overwrites(tmp_path):
    (tmp_path / NOTEBOOKS[0]).write_bytes(b"mine")
    assert kopyala(tmp_path) == NOTEBOOKS[1:]
    assert kopyala(tmp_path) == []
    assert (tmp_path / NOTEBOOKS[0]).read_bytes() == b"mine"


def test_copying_gives_no_answer_away(tmp_path):
    for name in kopyala(tmp_path):
        notebook = nbformat.read(tmp_path / name, as_version=4)
        nbformat.validate(notebook)
        assert not any(cell.get("outputs") or "<!--" in cell.source for cell in notebook.cells)


def test_older_copies_are_named_and_edited_ones_are_not(tmp_path):
    kopyala(tmp_path)
    edited, older, unstamped = (json.loads((tmp_path / n).read_bytes()) for n in NOTEBOOKS[:3])
    edited["cells"].pop()
    older["metadata"]["dengesiz"]["surum"] = "eski"
    unstamped["cells"].pop()
    del unstamped["metadata"]["dengesiz"]
    for name, content in zip(NOTEBOOKS, (edited, older, unstamped, "not a notebook"), strict=False):
        (tmp_path / name).write_text(json.dumps(content), encoding="utf-8")
    assert eskiyenler(tmp_path) == NOTEBOOKS[1:3]


def test_the_server_is_on_loopback_with_a_token_whatever_old_settings_say(tmp_path):
    (tmp_path / "config").mkdir()
    old = '{"IdentityProvider": {"token": ""}, "ServerApp": {"ip": "127.0.0.2"}}'
    (tmp_path / "config" / "jupyter_server_config.json").write_text(old, encoding="utf-8")
    (folder := tmp_path / "Çağrı Işık" / "Masaüstü").mkdir(parents=True)
    nbformat.write(nbformat.v4.new_notebook(), folder / "05_karar.ipynb")
    with serve(tmp_path) as server:
        assert server.url.startswith("http://127.0.0.1:")
        names = {item["name"] for item in server.api("api/contents")["content"]}
        assert names >= {*NOTEBOOKS, "banka_gecmis.csv", "banka_hakkinda.txt"}
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(server.url + "api/contents")
        log = server.log.read_text(encoding="utf-8")
        assert str(server.folder) in log
        assert "daha yeni bir sürümü var: 05_karar.ipynb. Yenisini almak için" in log
        assert f"lab/tree/{NOTEBOOKS[0]}?token={server.token}" in log


def test_saving_removes_only_what_needs_a_kernel():
    picture, stream = {"data": {"image/png": "x"}}, {"text": "kalsın"}
    live = [{"data": {GORUNUM: {}}}, {"data": {GORUNUM: {}, "image/png": "x"}}, stream]
    notebook = {"metadata": {"widgets": {}, "a": 1}, "cells": [{"outputs": live}, {"source": "s"}]}
    araclari_temizle({"type": "notebook", "content": notebook})
    assert notebook == {
        "metadata": {"a": 1},
        "cells": [{"outputs": [picture, stream]}, {"source": "s"}],
    }
