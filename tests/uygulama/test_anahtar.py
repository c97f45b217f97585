"""The instructor's key, and the appendix's cells that the guide gives."""

import io

import pandas as pd
import pytest
from conftest import cells, run_sources
from hand_outs import appendix, handed_out
from nbformat.v4 import new_code_cell

from dengesiz.destek.bicim import sayi

MODEL = "lojistik regresyon"
RIVALS = ["sızıntısız çözüm", "sızıntılı çözüm", "rastgele seçim", "ideal liste"]
COLUMNS = ["öğrenci no", "ad", "sızdıran sütun", *(f"{name}: yakalanan" for name in RIVALS)]


@pytest.fixture(autouse=True)
def class_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sinif.csv").write_text("No;Adı ve Soyadı\n00123;Ali Ak\n123;Ece Er", "utf-8")


def test_a_class_list_as_turkish_excel_saves_it(command, tmp_path):
    lines = [
        "Numara;Öğrenci",
        "007;Çağrı Işık",
        "=1+1234",
        "2,02311E+10",
        "",
        "b1201;=1+1;10000000000",
        "007",
        "-2345",
    ]
    (tmp_path / "liste.csv").write_text("\r\n".join(lines), encoding="cp1254", newline="")
    done = command("odev", "liste.csv")
    assert [line.split()[1] for line in done.err.splitlines()] == ["3.", "4.", "7.", "8."]
    written = (tmp_path / "odev_anahtari.csv").read_bytes()
    assert written.startswith(f"\ufeff{';'.join(COLUMNS)}\r\n".encode())
    assert b"10000000000" not in written
    key = pd.read_csv(io.BytesIO(written), sep=";", dtype=str)
    assert list(key["öğrenci no"]) == ["'007", "'B1201"]
    assert list(key["ad"]) == ["Çağrı Işık", "'=1+1"]
    assert command("odev", "liste.csv").status == 2
    assert (tmp_path / "odev_anahtari.csv").read_bytes() == written


def test_a_class_list_in_another_encoding_is_read_as_the_question_advises(command, tmp_path):
    (tmp_path / "dos.csv").write_text("Öğrenci No;Ad\n007;Çağrı Işık Öztürk", encoding="cp857")
    assert '"Öğrenci" ise --kodlama "cp857"' in command("odev", "dos.csv").err
    assert command("odev", "dos.csv", "--kodlama", "cp857").status == 0
    assert list(pd.read_csv("odev_anahtari.csv", sep=";")["ad"]) == ["Çağrı Işık Öztürk"]


@pytest.mark.parametrize("option", ["--bedel", "--kapasite-payi"])
def test_the_appendixs_conditions_are_not_ignored_without_its_file(command, tmp_path, option):
    done = command("odev", "sinif.csv", option, 0.5)
    assert (done.status, "DOSYA --hedef" in done.err) == (2, True)
    assert not (tmp_path / "odev_anahtari.csv").exists()


def test_the_guides_cells_can_be_handed_out(command, tmp_path):
    assert len(handed_out(command, tmp_path, map(new_code_cell, appendix()), "--cozumsuz")) == 3


@pytest.mark.parametrize(
    ("options", "cost", "share"), [([], 5, 0.15), (["--bedel", 4, "--kapasite-payi", 0.3], 4, 0.3)]
)
def test_the_key_holds_what_the_guides_cells_show(command, table, options, cost, share):
    table.X.assign(y=table.y).to_csv("veri.csv")
    command("odev", "sinif.csv", "veri.csv", "--hedef", "y", *options, "--haric", "hane")
    key = pd.read_csv("odev_anahtari.csv", sep=";", decimal=",")
    assert list(key)[:8] == [*COLUMNS, "kapasite"]
    assert list(key["ad"]) == ["Ali Ak", "Ece Er"]
    assert key[f"{MODEL}: risk hatası"].is_unique
    for _, row in key.iterrows():
        sources = [c.source for c in cells("odev.ipynb") if c.cell_type == "code"] + appendix()
        for old, new in {
            '"0000"': repr(row["öğrenci no"][1:]),
            'DOSYA = ""': 'DOSYA = "veri.csv"',
            '# haric=["sütun adı"]': 'haric=["hane"]',
            "=5, kapasite_payi=0.15": f"={cost}, kapasite_payi={share}",
            "MODEL = ...": f"MODEL = {MODEL!r}",
            "ESIK = ...": f"ESIK = 1 / (1 + {cost})",
            'GEREKCE = ""': 'GEREKCE = "Risk hatası en düşük."',
        }.items():
            sources = [source.replace(old, new) for source in sources]
        run = run_sources(sources)
        (_, validation), (_, seen) = run.values[-2:]
        assert f"kapasite {row['kapasite']}." in run.printed
        decision = f"eşik {sayi(row['doğru eşik'])}, kapasite {row['sınamada kapasite']}."
        assert decision in run.printed
        assert seen.loc["sizin kararınız"].equals(seen.loc[MODEL])
        assert row["risk hatası en düşük model"] == validation.risk_hatasi.idxmin()
        for model, figures in validation.iterrows():
            assert row[f"{model}: risk hatası"] == round(figures.risk_hatasi, 4)
            assert row[f"{model}: doğrulamada bedel"] == figures.bedel
            *tested, cut = row.filter(like=f"{model}: sınamada")
            assert f" · {model}: {cut}" in run.printed
            counts = seen.loc[model, ["bedel", "yakalanan", "kacirilan", "yanlis_isaret"]]
            assert tested == list(counts)
