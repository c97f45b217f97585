"""The line that follows Python's own error. tests/browser shows it in JupyterLab."""

import linecache
from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.calibration import CalibrationDisplay

import dengesiz as dz
from dengesiz.uygulama.cekirdek import _care_soyle

NAMES = {"unanswered": ..., "no_return": lambda: None, "np": np, "dz": dz}
NAMES["CalibrationDisplay"] = CalibrationDisplay


@pytest.mark.parametrize(
    ("slip", "cure"),
    [
        ("tahmin = %81", "Yüzde"),
        ("tahmin = 81%  # tahmininiz", "Yüzde"),
        ("f(a, pay=%15)", "Yüzde"),
        ("ESIK = 0,05", "noktayla"),
        ("f(a, pay=0,15)", "noktayla"),
        ("if risk > 0,5: pass", "noktayla"),
        ("oy = 1 if pay >= 0,5 else 0", "noktayla"),
        ("while 0,5 < risk: pass", "noktayla"),
        ("n = sum(r > 0,5 for r in riskler)", "noktayla"),
        ("y = [1,0,0", "parantezleri"),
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
        ("x = int(0.7 > 0,5)", "noktayla"),
        ("x = np.ones(3)[np.ones(3) > 0,5]", "noktayla"),
        ("x = np.where(np.ones(3) > 0,1,0)[7]", None),
        ("no_return().predict_proba([[1]])", "return ile"),
        ("CalibrationDisplay.from_estimator(no_return(), [[1]], [1])", "return ile"),
        ("dz.cogalt(dz.aboneler(), None)", None),
    ],
)
def test_a_slip_that_shows_only_when_the_cell_runs(capsys, monkeypatch, slip, cure):
    monkeypatch.setitem(linecache.cache, "<hücre>", (len(slip), None, [slip], "<hücre>"))
    with pytest.raises(
        (TypeError, ValueError, AttributeError, IndexError, ArithmeticError)
    ) as error:
        exec(compile(slip, "<hücre>", "exec"), NAMES.copy())
    info = SimpleNamespace(raw_cell=slip)
    _care_soyle(SimpleNamespace(error_before_exec=None, error_in_exec=error.value, info=info))
    lines = capsys.readouterr().out.splitlines()
    assert [cure in line for line in lines] == ([True] if cure else [])


@pytest.mark.parametrize(
    ("cell", "line"),
    [
        ('def onarr(): pass\nders.kontrol("riskleri_onar", onar)', 'Bu hücrede "onar" bekleniyor'),
        ("TAHMIN = liste = 1\nders.teslim(LISTE, TAHMIN)", 'Bu hücrede "LISTE" bekleniyor'),
        ("x = 1\nders.teslim(yeni.abone_no, x)", '"yeni" henüz tanımlı değil'),
        ('x = egitim\nders.kontrol("gini", x)', '"egitim" henüz tanımlı değil'),
    ],
)
def test_a_missing_answer_is_told_from_a_cell_that_was_not_run(capsys, cell, line):
    with pytest.raises(NameError) as error:
        exec(cell, {"ders": SimpleNamespace(kontrol=print, teslim=print)})
    info = SimpleNamespace(raw_cell=cell)
    _care_soyle(SimpleNamespace(error_before_exec=None, error_in_exec=error.value, info=info))
    assert capsys.readouterr().out.startswith(line)


def test_the_cure_for_a_seed_with_a_leading_zero_is_a_seed(capsys, train):
    with pytest.raises(SyntaxError) as error:
        compile("benim_tohumum = 0607", "<hücre>", "exec")
    _care_soyle(SimpleNamespace(error_before_exec=error.value, error_in_exec=None))
    advised = eval(capsys.readouterr().out.split()[-1].rstrip("."))
    assert dz.seyrelt(train, advised).X.equals(dz.seyrelt(train, 607).X)
