"""Each folded solution passes its check; blank and wrong answers do not."""

import re
import sys
from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from conftest import NOTEBOOKS, cells, run_sources, solution

from dengesiz.alistirma import SORULAR, kontrol

CALL = re.compile(r'alistirma\.kontrol\("(\w+)", (\w+)\)')
DROPPED = [
    f"{name}_hedefi" for name in ("derinlik", "kat", "oran", "agirlik", "ziyaret", "kapasite")
]
DROPPED += ["f1", "herkesin_bedeli", "yarini_olc"]
FITTING = {"pipeline_olc", "riskleri_onar", "yarinin_riskleri"}  # see test_model_sorulari.py
EXERCISES = {
    call[1]: (name, call[2], following.source)
    for name in NOTEBOOKS
    for cell, following in pairwise(cells(name))
    if cell.cell_type == "code" and (call := CALL.search(cell.source))
    if call[1] not in FITTING
}


def worth(risks, costs):
    return [i for i, risk in enumerate(risks) if risk > 1 / (1 + costs[i])]


def riskiest(places, scores):
    return sorted(places, key=lambda i: -scores[i])


WRONG = [
    ("taban_dogrulugu", 0.19, "şüphelilerin payı"),
    ("taban_dogrulugu", 81, "0 ile 1 arasında"),
    ("taban_dogrulugu", "çok", "noktayla"),
    ("taban_sinifi", lambda y: 1 if y.count(1) > 1 else 0, "Beklenen"),
    ("taban_sinifi", lambda y: sys.exit(), "SystemExit"),
    ("taban_sinifi", lambda y: y[-1], "Beklenen"),
    ("yakalanan_say", lambda g, t: min(sum(g), sum(t)), "Beklenen"),
    ("cogaltma_satiri", 5 * 756, "Herkesi çoğalttınız"),
    ("cogaltma_satiri", 1.596, "Bir kopya fazla"),
    ("kopyala", lambda rows, k: rows + [r for r in rows if r[1]] * k, "Bir kopya fazla"),
    ("seyreltme_satiri", 462, "ikiye bölmez"),
    ("seyreltme_satiri", 756, "daha küçük"),
    ("atilan_say", lambda y, r: abs(y.count(0) - r * y.count(1)), "Beklenen"),
    ("atilan_say", lambda y, r: max(0, len(y) - r * sum(y)), "Beklenen"),
    ("ziyaret_esigi", (2, 8, 1), "3 ayrı sayıya"),
    ("oyu_ceviren_agirlik", 8, "daha küçük"),
    ("gini", lambda y, w: w * sum(y) / (w * sum(y) + y.count(0)), "p'nin kendisi"),
    ("gini", lambda y, w: 0.5, "Beklenen"),
    ("ziyaret_esigi", float("nan"), "Tek bir sayı"),
    ("bedel", lambda g, t, c: c * abs(sum(g) - sum(t)), "Beklenen"),
    ("bedel", lambda g, t, c: c * sum(np.not_equal(g, t)), "Beklenen"),
    ("ziyaret_esigi", 0.25, "Az kaldı"),
    ("ziyaret_esigi", "1/5", "Kesri tırnaksız"),
    ("ziyaret_esigi", 0.5, "bedeli eşitken"),
    ("ziyaret_esigi", 20, "0 ile 1 arasında"),
    ("ziyaret_say", lambda r, c, k: sum(x > 1 / (1 + c) for x in r), "Kapasiteyi unuttunuz"),
    ("ziyaret_say", lambda r, c, k: min(k, sum(x > 1 / c for x in r)), "1 eklemeyi"),
    ("ziyaret_say", lambda r, c, k: sum(x > 1 / (1 + c) for x in r[:k]), "Beklenen"),
    ("taban_sinifi", lambda y: 0, "Hep 0"),
    ("taban_sinifi", 0, "parantezsiz"),
    ("yakalanan_say", lambda g, t: sum(t), "İşaretlileri saydınız"),
    ("yakalanan_say", lambda g, t: 1, "Beklenen: 0"),
    ("yakalanan_say", lambda g, t: g[99], "IndexError"),
    ("cogaltma_satiri", 756 + 5 * 168, "Bir kopya fazla"),
    ("kopyala", lambda rows, k: rows + [r for r in rows if not r[1]] * (k - 1), "Yanlış sınıfı"),
    ("kopyala", lambda rows, k: "çok", "Beklenen"),
    ("seyreltme_satiri", 336, "şüphelileri de ekleyin"),
    ("atilan_say", lambda y, r: y.count(0) - r * y.count(1), "eksi olamaz"),
    ("oyu_ceviren_agirlik", 4, "tam yarı"),
    ("gini", lambda y, w: 2 * y.count(1) * y.count(0) / len(y) ** 2, "Ağırlığı kullanmadınız"),
    ("bedel", lambda g, t, c: c * sum(a > b for a, b in zip(g, t, strict=True)), "unuttunuz"),
    ("oyu_ceviren_agirlik", 4.1, "tam sayı"),
    ("seyrek_kesinlik", 0.8, "duyarlılık"),
    ("seyrek_kesinlik", 0.89, "kişiye çevirin"),
    ("seyrek_kesinlik", 80 / 990, "Paydaya"),
    ("kisisel_bedel", lambda r, c, k: riskiest(worth(r, c), r)[:k], "Riske göre"),
    ("kisisel_bedel", lambda r, c, k: worth(r, c), "Kapasiteyi unuttunuz"),
    ("kisisel_bedel", lambda r, c, k: riskiest(worth(r, c), np.multiply(r, c))[:k], "boşa gitme"),
    ("olagan_yuku", lambda g, t: sum(np.greater(t, g)) / len(g), "yalnız olağan"),
    ("olagan_yuku", lambda g, t: sum(np.greater(t, g)) / sum(t), "boşa giden ziyaretlerin"),
    ("olagan_yuku", lambda g, t: np.dot(g, t) / sum(g), "gidilen şüphelilerin"),
    ("olagan_yuku", lambda g, t: sum(t) / len(t), "Beklenen"),
    ("duzeltilmis_risk", 0.2, "toplam da azalır"),
    ("duzeltilmis_risk", 1, "olağanlara oranı"),
    ("duzeltilmis_risk", 0.94, "daha küçük"),
]


# The tree's steps are broken by editing the folded solution.
BROKEN_STEPS = [
    ("agac_payi", "agirlik(supheliler) / agirlik(satirlar)", "len(supheliler) / len(satirlar)"),
    ("agac_payi", "/ agirlik(satirlar)", "/ len(satirlar)"),
    ("agac_payi", "== 1", "== 0"),
    ("agac_ayir", "] < esik", "] <= esik"),
    ("agac_ayir", ">= esik", "> esik"),
    ("agac_ayir", "return sol, sag", "return sag, sol"),
    ("agac_kazanci", "agirlik(", "len("),
    ("agac_kazanci", "safsizlik(sol + sag) - ", ""),
    ("agac_kazanci", " / agirlik(sol + sag)", ""),
    ("agac_buyut", "derinlik - 1", "derinlik"),
    ("agac_buyut", "derinlik == 0", "derinlik < 0"),
    ("agac_buyut", " or soru is None", ""),
    ("agac_oyu", "> 0.5", ">= 0.5"),
    ("agac_oyu", "< esik", "<= esik"),
    ("agac_oyu", "while", "if"),
]


@cache
def solved_tree_notebook():
    """ek_agac's variables and prints, with each folded solution typed in."""
    sources = []
    for cell, following in pairwise(cells("ek_agac.ipynb")):
        if cell.cell_type == "code" and CALL.search(cell.source):
            stub = re.search(r"def .*\n    return \.\.\.", cell.source)[0]
            sources.append(cell.source.replace(stub, solution(following.source)))
        elif cell.cell_type == "code":
            sources.append(cell.source)
    return run_sources(sources)


def answer(name, old="", new=""):
    notebook, variable, folded = EXERCISES[name]
    names = dict(solved_tree_notebook().names) if notebook == "ek_agac.ipynb" else {}
    assert old in solution(folded)
    exec(solution(folded).replace(old, new), names)
    return names[variable]


def test_every_check_is_in_a_notebook_and_has_three_wrong_answers():
    wrong = Counter(name for name, _, _ in WRONG + BROKEN_STEPS)
    assert EXERCISES.keys() == SORULAR.keys() - FITTING
    assert all(wrong[name] >= 3 for name in EXERCISES)
    notebooks = [notebook for notebook, _, _ in EXERCISES.values()]
    assert all(notebooks.count(name) >= 2 for name in NOTEBOOKS[:5])


@pytest.mark.parametrize("name", EXERCISES)
def test_the_folded_solution_passes(name):
    assert "<summary>İpucu</summary>" in EXERCISES[name][2]
    feedback = kontrol(name, answer(name))
    assert feedback.dogru is True
    assert "yuvarla" not in feedback.ileti


@pytest.mark.parametrize("name", [*DROPPED, "", "Gini", None, ["gini"]], ids=str)
@pytest.mark.parametrize("given", [..., 2, max])
def test_an_unknown_exercise_gets_a_line_and_no_verdict(name, given):
    feedback = kontrol(name, given)
    assert feedback.dogru is None
    assert re.fullmatch(r"Bu sürümde .* alıştırma yok\. Yeni defteri .*", repr(feedback))


def test_the_students_tree_is_ours():
    printed = solved_tree_notebook().printed
    assert "ham: 1260 / 1260 abonede aynı oy\nağırlık 3,5: 1260 / 1260 abonede aynı oy\n" in printed


@pytest.mark.parametrize(("name", "old", "new"), BROKEN_STEPS)
def test_a_broken_step_fails(name, old, new):
    assert kontrol(name, answer(name, old, new)).dogru is False


@pytest.mark.parametrize(
    ("name", "old", "new", "hint"),
    [
        ("agac_payi", "/ agirlik(satirlar)", "/ agirlik(satirlar) // 1e-4 / 1e4", "yuvarlamayın"),
        ("agac_ayir", "return", "satirlar.clear()\n    return", "listeyi değiştirmeyin"),
        ("agac_ayir", "satir[ad] <", "satir[esik] <", "ayir işlevinde"),
        ("agac_buyut", '"hayir"', '"hayır"', "noktalı i"),
        ("agac_buyut", "return pay(satirlar)", "return int(pay(satirlar) > 0.5)", "oyu değil"),
    ],
)
def test_a_step_that_would_spoil_the_next_ones_is_stopped_where_it_is(name, old, new, hint):
    feedback = kontrol(name, answer(name, old, new))
    assert (feedback.dogru, hint in feedback.ileti) == (False, True)


def tree_notebook(*edits):
    """The solved notebook's functions in a namespace of their own, after each (old, new) edit."""
    source = "\n".join(code for code, _ in solved_tree_notebook().values if code.startswith("def "))
    functions = re.findall(r"^def .*?(?=^\S)", source + "\nend", re.S | re.M)
    names = {}
    for old, new in edits:
        assert any(old in function for function in functions), old
        functions = [function.replace(old, new) for function in functions]
    for number, function in enumerate(functions):
        exec(compile(function, f"cell {number}", "exec"), names)
    return names


@pytest.mark.parametrize(
    ("old", "new", "step"),
    [
        ("return agirlik(supheliler) / agirlik(satirlar)", "return ...", "1. adımı (pay)"),
        ("agirlik(supheliler) /", "len(supheliler) /", "1. adımı (pay)"),
        ("return sol, sag", "return ...", "2. adımı (ayir)"),
        ("return sol, sag", "return sag, sol", "2. adımı (ayir)"),
        ("return safsizlik(sol + sag) - sonra", "return sonra", "3. adımı (kazanc)"),
    ],
)
def test_a_right_step_that_fails_names_the_earlier_step_at_fault(old, new, step):
    names = tree_notebook((old, new))
    feedback = kontrol("agac_buyut", names["buyut"])
    assert feedback.dogru is False
    advice = f"Önce {step} tamamlayıp çalıştırın; sonra buraya dönün."
    assert feedback.ileti == f"{advice}\nDenetlenen cevap: buyut işlevi"
    assert (advice in kontrol("agac_kazanci", names["kazanc"]).ileti) == ("pay" in step)


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        (" or soru is None", "", "en_iyi_soru None verir"),
        ("    if derinlik == 0", "    ad, esik = soru\n    if derinlik == 0", "None verir"),
        ("sag = ayir(satirlar, soru)", "sag = ayir(soru, satirlar)", "Hata, buyut işlevinde"),
        ("return pay(satirlar)", "return pay([])", "Hata, buyut işlevinde"),
        ("def en_iyi_soru", "def never_run", '"en_iyi_soru" tanımlı değil'),
    ],
)
def test_a_function_that_has_passed_is_not_blamed(old, new, hint):
    feedback = kontrol("agac_buyut", tree_notebook((old, new))["buyut"])
    assert (feedback.dogru, hint in feedback.ileti) == (False, True)


def test_other_right_functions():
    assert kontrol("agac_ayir", answer("agac_ayir", "in satirlar", "in satirlar[::-1]"))
    assert kontrol("taban_sinifi", lambda y: pd.Series(y).mode())


@pytest.mark.parametrize(("name", "answer", "hint"), WRONG)
def test_a_wrong_answer_gets_its_hint(name, answer, hint):
    feedback = kontrol(name, answer)
    assert feedback.dogru is False
    assert hint in repr(feedback)


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("taban_sinifi", lambda y: 1 if 2 * sum(y) > len(y) else None),
        ("taban_sinifi", lambda y: 0 if 2 * sum(y) < len(y) else ...),
        ("kopyala", lambda rows, k: rows if k == 1 else rows.sort()),
        ("agac_buyut", lambda rows, names, depth: None if depth else 0.5),
    ],
)
def test_a_branch_without_a_result_is_told_about_return(name, function):
    feedback = kontrol(name, function)
    assert feedback.dogru is False
    assert re.match(r"<lambda>\(.+\) bir sonuç döndürmedi.* her dalı.* return", feedback.ileti)


def test_unanswered():
    assert {kontrol(name, ...).dogru for name in SORULAR} == {None}
    assert kontrol("gini", lambda y, w: None).dogru is None


@pytest.mark.parametrize(
    ("name", "typed", "advice"),
    [
        ("ziyaret_esigi", (0, 2), "0.2 diye okundu"),
        ("taban_dogrulugu", (0, 81), "0.81 diye okundu"),
        ("taban_dogrulugu", "0,81", "tırnaksız"),
        ("taban_dogrulugu", "%81", "yazılır: 0.81"),
        ("taban_dogrulugu", 0.813, "yakalamadan"),
        ("taban_dogrulugu", np.array([0.81]), "Tek öğeli"),
        ("oyu_ceviren_agirlik", pd.Series([5], ["kat"]), "Tek öğeli"),
        ("cogaltma_satiri", 1.428, "binlikler ayrılmaz: 1428"),
        ("cogaltma_satiri", "1.428", "binlikler ayrılmaz: 1428"),
    ],
)
def test_a_right_answer_typed_another_way(name, typed, advice):
    feedback = kontrol(name, typed)
    assert feedback.dogru is True
    assert advice in feedback.ileti


def test_a_rounded_result():
    feedback = kontrol("gini", answer("gini", "2 * p * (1 - p)", "round(2 * p * (1 - p), 3)"))
    assert (feedback.dogru, "yuvarlamışsınız" in feedback.ileti) == (True, True)
    assert not kontrol("gini", answer("gini", "2 * p * (1 - p)", "round(2 * p * (1 - p), 1)"))


@pytest.mark.parametrize(
    ("name", "typed", "echo"),
    [
        ("oyu_ceviren_agirlik", 3, "3"),
        ("oyu_ceviren_agirlik", np.int64(5), "5"),
        ("taban_dogrulugu", np.float64(0.81), "0.81"),
        ("taban_dogrulugu", "çok", "çok"),
        ("ziyaret_esigi", (0, 8 / 4), "(0, 2.0)"),
        ("gini", 0.375, "0.375"),
        ("taban_sinifi", max, "max işlevi"),
        ("kopyala", "x" * 10_000, "x" * 60),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_verdict_says_what_it_graded(name, typed, echo):
    assert repr(kontrol(name, typed)).endswith(f"\nDenetlenen cevap: {echo}")


@pytest.mark.parametrize("typed", ["0,8/4", "1-0,8", "0,1*2.0", "0,8*4", "0,4-0,2", "0,1-3"])
def test_a_decimal_comma_inside_a_calculation(typed):
    feedback = kontrol("ziyaret_esigi", eval(typed))
    assert feedback.dogru is False
    assert "bir hesabın içinde de noktayla" in feedback.ileti


SHAPES = {
    "100 * x": "yüzde olarak",
    "round(100 * x, 1)": "yüzde olarak",
    "int(100 * x)": "yüzde olarak",
    "str(x)": "yazı olarak",
    "f'{x:.2f}'.replace('.', ',')": "yazı olarak",
    "f'%{100 * x:.0f}'": "yazı olarak",
    "f'{100 * x:.1f}'": "yazı olarak",
    "round(x, 2)": "yuvarlamışsınız",
    "round(x, 1)": "yuvarlamışsınız",
}


@pytest.mark.parametrize("name", ["gini", "olagan_yuku", "agac_payi"])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_right_result_in_another_shape_is_called_that_and_a_wrong_one_is_not(name, shape):
    right, reshape = SORULAR[name].cozum, eval(f"lambda x: {shape}")
    feedback = kontrol(name, lambda *given: reshape(right(*given)))
    assert feedback.dogru is False
    assert feedback.ileti.startswith("Hesap doğru") and SHAPES[shape] in feedback.ileti
    assert "Beklenen" in kontrol(name, lambda *given: reshape(0.9 * right(*given))).ileti


def test_a_count_as_text_is_called_that_and_a_constant_is_no_rounding():
    assert "yazı olarak" in kontrol("taban_sinifi", lambda y: str(int(np.mean(y) > 0.5))).ileti
    assert "Beklenen" in kontrol("gini", lambda y, w: 0).ileti
    assert "Beklenen" in kontrol("kopyala", lambda rows, k: 1).ileti


def appends(rows, k):
    for row in rows:
        if row[1]:
            rows.append(row)


def doubles(rows, k):
    mine = list(rows)
    while mine:
        mine += mine


def spins(rows, k):
    while rows:
        try:
            k += 0
        except Exception:
            k = 0


def typed(body):
    """A function that ruff would not let stand in this file."""
    names = {}
    exec(f"def typed(rows, k):\n {body}", names)
    return names["typed"]


RUNAWAYS = {
    "appends": (appends, "gezdiğiniz"),
    "doubles": (doubles, "büyüyor"),
    "spins": (spins, "bitmedi"),
    "one line": (typed("while True: pass"), "bitmedi"),
    "bare except inside": (typed("while True:\n  try: k += 1\n  except: pass"), "bitmedi"),
    "bare except around": (typed("try:\n  while True: k += 1\n except: return []"), "bitmedi"),
    "bare except around a call": (
        typed("f = lambda: sum(n for n in range(99))\n while k:\n  try: f()\n  except: pass"),
        "bitmedi",
    ),
}


@pytest.mark.parametrize(("function", "why"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_function_is_stopped(function, why, monkeypatch):
    monkeypatch.setattr("dengesiz.alistirma.gozetim.SURE", 0.3 if why == "bitmedi" else 5)
    tracer = sys.gettrace()
    assert why in kontrol("kopyala", function).ileti
    assert sys.gettrace() is tracer


@pytest.mark.parametrize("end", ["\n", " "])
def test_a_loop_that_prints_leaves_the_hint_in_view(end, capsys, monkeypatch):
    monkeypatch.setattr("dengesiz.alistirma.gozetim.SURE", 0.3)
    assert "bitmedi" in kontrol("kopyala", typed(f"while k: print(k, end={end!r})")).ileti
    printed = capsys.readouterr().out
    assert printed.startswith("3") and printed.endswith("…\n")
    assert printed.count("\n") <= 11 and len(printed) < 1100


def test_prints_show_for_the_first_input_even_when_it_fails(capsys):
    kontrol("kopyala", typed("print('kat', k); return []"))
    kontrol("kopyala", typed("print('kat', k); return rows[9]"))
    assert capsys.readouterr().out == "kat 3\nkat 3\n"


def test_an_error_names_its_line():
    def raises(y):
        total = sum(y)
        return y[99] + total

    line = raises.__code__.co_firstlineno + 2
    assert f"{line}. satırında: return y[99] + total" in kontrol("taban_sinifi", raises).ileti
