"""The line that follows Python's own SyntaxError. tests/browser shows it in JupyterLab."""

from types import SimpleNamespace

import pytest

from dengesiz.uygulama.cekirdek import _care_soyle


@pytest.mark.parametrize(
    ("slip", "cure"),
    [
        ("tahmin = %81", "Yüzde"),
        ("tahmin = 81%  # tahmininiz", "Yüzde"),
        ("f(a, pay=%15)", "Yüzde"),
        ("ESIK = 0,05", "noktayla"),
        ("f(a, pay=0,15)", "noktayla"),
        ("NO = 020190345  # 0,05 değil", "Sıfırla başlayan"),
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
