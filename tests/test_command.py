"""`dengesiz` and `dengesiz tablo`."""

import io
import os
import subprocess
import sys
import urllib.error
import urllib.request

import pandas as pd
import pytest
from conftest import NOTEBOOKS
from lab import serve

import dengesiz as dz
from dengesiz.uygulama.ac import kopyala
from dengesiz.uygulama.kayit import GORUNUM, araclari_temizle


def run(*arguments, encoding="utf-8"):
    return subprocess.run(
        [sys.executable, "-m", "dengesiz", *map(str, arguments)],
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
        encoding=encoding,
        timeout=120,
    )


@pytest.mark.parametrize(
    ("encoding", "row"), [("cp1254", "çoğaltma ×2"), ("cp1252", "çogaltma ×2")]
)
def test_the_table_on_a_windows_console(encoding, row):
    done = run("tablo", encoding=encoding)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{row} 924 0,7619 33 28 32 65" in " ".join(done.stdout.split())


def test_a_students_table_as_csv(tmp_path, table):
    path = tmp_path / "Çağrı Işık.csv"
    table.X.assign(Sınıf=table.y.map({0: "yok", 1: "var"})).to_csv(path, sep=";", decimal=",")
    options = "--hedef SINIF --tohum 20231104017 --haric hane --csv --bedel 5 --kapasite 90"
    done = run("tablo", path, *options.split())
    train, validation, test = dz.bol(dz.Kume(table.X.drop(columns="hane"), table.y), 20231104017)
    printed = pd.read_csv(io.StringIO(done.stdout), index_col=0)
    pd.testing.assert_frame_equal(printed, pd.DataFrame(dz.karsilastir(train, test)))
    assert repr(dz.sec(train, validation, kacirma_bedeli=5, kapasite=90)) in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tablo yok.csv --hedef y", "bulunamadı"),
        ("tablo yok.csv", "--hedef SUTUN"),
        ("tablo --hedef y", "bir dosya ister"),
        ("tablo --tohum 1.5", "--tohum bir tam sayı olmalı"),
        ("tablo --renk", "Tanınmayan seçenek: --renk"),
        ("tablo --kapasite 5", "--bedel"),
    ],
)
def test_bad_input(arguments, message):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Hata: ")
    assert message in done.stderr


def test_a_file_in_place_of_the_folder(tmp_path):
    (tmp_path / "ödev").write_text("benim", encoding="utf-8")
    done = run("ac", tmp_path / "ödev")
    assert done.returncode == 2
    assert "yazılamadı" in done.stderr
    assert (tmp_path / "ödev").read_text(encoding="utf-8") == "benim"


def test_copying_never_overwrites(tmp_path):
    (tmp_path / NOTEBOOKS[0]).write_bytes(b"mine")
    assert kopyala(tmp_path) == NOTEBOOKS[1:]
    assert kopyala(tmp_path) == []
    assert (tmp_path / NOTEBOOKS[0]).read_bytes() == b"mine"


def test_the_server_is_on_loopback_with_a_token_whatever_old_settings_say(tmp_path):
    (tmp_path / "config").mkdir()
    old = '{"IdentityProvider": {"token": ""}, "ServerApp": {"ip": "127.0.0.2"}}'
    (tmp_path / "config" / "jupyter_server_config.json").write_text(old, encoding="utf-8")
    with serve(tmp_path) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert sorted(item["name"] for item in server.api("api/contents")["content"]) == NOTEBOOKS
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(server.url + "api/contents")
        log = server.log.read_text(encoding="utf-8")
        assert str(server.folder) in log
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
