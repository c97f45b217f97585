"""Each folded solution passes its check; blank and wrong answers do not."""

import re
from itertools import pairwise

import pytest
from conftest import NOTEBOOKS, cells

from dengesiz.alistirma import kontrol
from dengesiz.alistirma.sorular import SORULAR

CALL = re.compile(r'alistirma\.kontrol\("(\w+)", (\w+)\)')
EXERCISES = {
    call[1]: (name, call[2], following.source)
    for name in NOTEBOOKS
    for cell, following in pairwise(cells(name))
    if cell.cell_type == "code" and (call := CALL.search(cell.source))
}
WRONG = [
    ("taban_dogrulugu", 0.19, "şüphelilerin payı"),
    ("taban_dogrulugu", 81, "Yüzde değil"),
    ("taban_dogrulugu", (0, 81), "noktayla"),
    ("taban_sinifi", lambda y: 0, "Hep 0"),
    ("taban_sinifi", 0, "parantezsiz"),
    ("yakalanan_say", lambda g, t: sum(t), "İşaretlileri saydınız"),
    ("yakalanan_say", lambda g, t: 1, "Beklenen: 3"),
    ("yakalanan_say", lambda g, t: g[99], "IndexError"),
    ("derinlik_hedefi", 6, "en çok 10"),
    ("derinlik_hedefi", -1, "derinlik=-1"),
    ("cogaltma_satiri", 756 + 5 * 168, "Bir kopya fazla"),
    ("kopyala", lambda rows, k: rows + [r for r in rows if not r[1]] * (k - 1), "Yanlış sınıfı"),
    ("kopyala", lambda rows, k: "çok", "Beklenen"),
    ("kat_hedefi", 3, "en az 33"),
    ("kat_hedefi", 2.5, "tam sayı"),
    ("seyreltme_satiri", 336, "şüphelileri de ekleyin"),
    ("atilan_say", lambda y, r: y.count(0) - r * y.count(1), "eksi olamaz"),
    ("oran_hedefi", 1, "en çok 25"),
    ("oyu_ceviren_agirlik", 4, "tam yarı"),
    ("gini", lambda y, w: 2 * y.count(1) * y.count(0) / len(y) ** 2, "Ağırlığı kullanmadınız"),
    ("agirlik_hedefi", 2, "en az 27"),
    ("herkesin_bedeli", 470, "kimseyi işaretlememenin"),
    ("bedel", lambda g, t, c: c * sum(a > b for a, b in zip(g, t, strict=True)), "unuttunuz"),
    ("oyu_ceviren_agirlik", 4.1, "tam sayı"),
    ("kapasite_hedefi", 67, "daha büyük"),
    ("kapasite_hedefi", 80, "daha küçük"),
]


def test_every_check_is_in_a_notebook_and_has_a_wrong_answer():
    assert set(EXERCISES) == set(SORULAR) == {name for name, _, _ in WRONG}
    notebooks = [notebook for notebook, _, _ in EXERCISES.values()]
    assert all(notebooks.count(name) >= 3 for name in NOTEBOOKS[:5])


@pytest.mark.parametrize("name", EXERCISES)
def test_the_folded_solution_passes(name):
    _, variable, folded = EXERCISES[name]
    assert "<summary>İpucu</summary>" in folded
    names = {}
    exec(re.search(r"<summary>Çözüm</summary>\s*```python\n(.*?)```", folded, re.S)[1], names)
    assert kontrol(name, names[variable]).dogru is True


@pytest.mark.parametrize(("name", "answer", "hint"), WRONG)
def test_a_wrong_answer_gets_its_hint(name, answer, hint):
    feedback = kontrol(name, answer)
    assert feedback.dogru is False
    assert hint in repr(feedback)


def test_unanswered():
    assert {kontrol(name, ...).dogru for name in SORULAR} == {None}
    assert kontrol("gini", lambda y, w: None).dogru is None
