"""The line that follows Python's own error. tests/browser shows it in JupyterLab."""

import linecache
from types import SimpleNamespace

import pytest

import dengesiz as dz
from dengesiz.uygulama.cekirdek import _care_soyle


@pytest.mark.parametrize(
    ("slip", "cure"),
    [
        ("tahmin = %81", "Yüzde"),
        ("tahmin = 81%  # tahmininiz", "Yüzde"),
        ("f(a, pay=%15)", "Yüzde"),
        ("ESIK = 0,05", "noktayla"),
        ("f(a, pay=0,15)", "noktayla"),
        ("OGRENCI_NO = 020190345  # 0,05 değil", "tırnak içinde"),
        ("benim_tohumum = 0607", "0607 değil, 607"),
        ("kat = ...4", "noktaları"),
        ("kat = 4...", "noktaları"),
        ("kat = ... 4", "noktaları"),
        ("kat = ..4", "noktaları"),
        ("oran = 2.8 ...", "noktaları"),
        ("pay = (252 - 47) / 252...", "noktaları"),
        ('MODEL = ..."sığ ağaç"', "noktaları"),
        ('MODEL = "sığ ağaç"...  # tablodaki adlardan biri', "noktaları"),
        ("def f(y): return ... sum(y)", "noktaları"),
        ("def f(y) return ...", "iki noktayı"),
        ('GEREKCE = "ucuz... ama" riskli', "yazılar tırnak ister"),
        ("DOSYA = ../veri.csv", "yazılar tırnak ister"),
        ("MODEL = “sığ ağaç”", "klavyeden"),
        ("bedel = 4 × 22", "klavyeden"),
        ('GEREKCE = "eşik = %17\nçünkü"', "Tırnak kapanmıyor"),
        (r'DOSYA = "C:\Users\a.csv"', "Windows"),
        ("  x = 1", "boşluklar"),
        ("MODEL = sığ ağaç", "yazılar tırnak ister"),
        ("if x % 2 == 1", "iki noktayı"),
    ],
)
def test_each_kind_gets_its_cure(capsys, slip, cure):
    with pytest.raises(SyntaxError) as error:
        compile(f"pass\n{slip}", "<hücre>", "exec")
    _care_soyle(SimpleNamespace(error_before_exec=error.value, error_in_exec=None))
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith("Hücrenin 2. satırı")
    assert cure in line


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize(
    ("slip", "cure"),
    [
        ("x = 0,8 / 0,4", "hesabın içinde"),
        ("x = 1 / (1 + 0,25)", "hesabın içinde"),
        ("x = (0,8) + 1", "hesabın içinde"),
        ("x = (0,8) * 0.5", "hesabın içinde"),
        ("x = ...(252 - 47) / 252", "noktaları"),
        ("x = ... - 3", "noktaları"),
        ("x = 1 / 0  # 0,5", None),
        ("x = [1, 2][0,1]", None),
        ("x = len(4,5)", None),
        ("x = unanswered + 1", None),
    ],
)
def test_a_slip_that_shows_only_when_the_cell_runs(capsys, monkeypatch, slip, cure):
    monkeypatch.setitem(linecache.cache, "<hücre>", (len(slip), None, [slip], "<hücre>"))
    with pytest.raises((TypeError, ZeroDivisionError)) as error:
        exec(compile(slip, "<hücre>", "exec"), {"unanswered": ...})
    _care_soyle(SimpleNamespace(error_before_exec=None, error_in_exec=error.value))
    lines = capsys.readouterr().out.splitlines()
    assert [cure in line for line in lines] == ([True] if cure else [])


@pytest.mark.parametrize(
    ("cell", "line"),
    [
        (
            "Taban_doğruluğu = 0.2",
            '"Taban_doğruluğu" yazmışsınız, ama "taban_dogrulugu" bekleniyor',
        ),
        ("def TabanDogrulugu(): pass", '"TabanDogrulugu" yazmışsınız'),
        ("taban = 0.2", '"taban_dogrulugu" henüz tanımlı değil'),
    ],
)
def test_a_name_spelled_another_way_is_shown_beside_the_expected_one(capsys, cell, line):
    with pytest.raises(NameError) as error:
        exec(f"{cell}\nprint(taban_dogrulugu)", {})
    info = SimpleNamespace(raw_cell=cell)
    _care_soyle(SimpleNamespace(error_before_exec=None, error_in_exec=error.value, info=info))
    assert capsys.readouterr().out.startswith(line)


def test_the_cure_for_a_seed_with_a_leading_zero_is_a_seed(capsys, train):
    with pytest.raises(SyntaxError) as error:
        compile("benim_tohumum = 0607", "<hücre>", "exec")
    _care_soyle(SimpleNamespace(error_before_exec=error.value, error_in_exec=None))
    advised = eval(capsys.readouterr().out.split()[-1].rstrip("."))
    assert dz.seyrelt(train, advised).X.equals(dz.seyrelt(train, 607).X)
