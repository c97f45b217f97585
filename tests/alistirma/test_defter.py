"""An answer under another spelling, in a real kernel, after the right name already has a value."""

import nbformat
import pytest

CHECK = '\nalistirma.kontrol("taban_dogrulugu", taban_dogrulugu)'
RIGHT, WRONG, BLANK = (f"taban_dogrulugu = {value}" for value in (0.81, 0.2, "..."))
FUNCTION = 'def {}(y):\n    return {}\nalistirma.kontrol("taban_sinifi", sinif)'
SOLVED = "int(2 * sum(y) > len(y))"
TEST = 'MODEL = "sığ ağaç"\n{} = 0.5\nGEREKCE = "neden"\nodev.sina(MODEL, ESIK, GEREKCE)'
HAND_IN = "{} = yeni.abone_no[:9]\n{} = 3\ngorev.teslim(LISTE, TAHMIN)"
START = """import pandas as pd
import dengesiz as dz
from dengesiz import alistirma
OGRENCI_NO = "123"
odev = alistirma.Odev(dz.aboneler(), OGRENCI_NO)
gorev = alistirma.Gorev(OGRENCI_NO)
yeni = pd.read_csv(gorev.dosyalari_yaz()[1])"""


def both(typed, expected="taban_dogrulugu"):
    return f'"{typed}" yazmışsınız, ama "{expected}" bekleniyor.'


# Each story is cells in the order run, and what its last cell must say.
STORIES = {
    "case": ([RIGHT + CHECK, "Taban_dogrulugu = 0.2" + CHECK], both("Taban_dogrulugu")),
    "letters": ([BLANK + CHECK, "taban_doğruluğu = 0.81" + CHECK], both("taban_doğruluğu")),
    "no underscore": ([RIGHT, "tabanDogrulugu = 0.2" + CHECK], both("tabanDogrulugu")),
    "printed too": (
        [RIGHT, "TABAN_DOGRULUGU = 0.2\nprint(TABAN_DOGRULUGU)" + CHECK],
        both("TABAN_DOGRULUGU"),
    ),
    "under the blank": ([f"{BLANK}\nTaban_dogrulugu = 0.81{CHECK}"], both("Taban_dogrulugu")),
    "above the blank": ([f"Taban_dogrulugu = 0.81\n{BLANK}{CHECK}"], both("Taban_dogrulugu")),
    "under the answer": ([f"{RIGHT}\nTaban_dogrulugu = 0.2{CHECK}"], both("Taban_dogrulugu")),
    "a cell of its own": ([RIGHT, "Taban_dogrulugu = 0.2", CHECK], both("Taban_dogrulugu")),
    "after a magic and a slip": (
        [RIGHT, "a = = 1", "%pwd\nTaban_dogrulugu = 0.2" + CHECK],
        both("Taban_dogrulugu"),
    ),
    "function": (
        [FUNCTION.format("sinif", SOLVED), FUNCTION.format("sınıf", 0)],
        both("sınıf", "sinif"),
    ),
    "capital dotted I": (
        [FUNCTION.format("sinif", "..."), FUNCTION.format("SİNİF", SOLVED)],
        both("SİNİF", "sinif"),
    ),
    "corrected": ([BLANK, "Taban_dogrulugu = 0.2" + CHECK, RIGHT + CHECK], "Doğru!"),
    "corrected above": ([BLANK, "Taban_dogrulugu = 0.81", WRONG, CHECK], "Henüz değil."),
    "blank again": (["Taban_dogrulugu = 0.2" + CHECK, BLANK + CHECK], "Üç noktanın yerine"),
    "renamed in both places": (
        [WRONG, 'Taban_dogrulugu = 0.81\nalistirma.kontrol("taban_dogrulugu", Taban_dogrulugu)'],
        "Doğru!",
    ),
    "an earlier step": (
        ["Taban_dogrulugu = 81\ntaban_dogrulugu = Taban_dogrulugu / 100" + CHECK],
        "Doğru!",
    ),
    "in use for another thing": (
        [RIGHT, "TABAN_DOGRULUGU = 81\nprint(TABAN_DOGRULUGU)", CHECK],
        "Doğru!",
    ),
    "a longer name": ([RIGHT, "taban_dogrulugu2 = 0.2" + CHECK], "Doğru!"),
    "a local": ([FUNCTION.format("sinif", f"(Sinif := {SOLVED})")], "Doğru!"),
    "sina": ([TEST.format("ESIK"), TEST.format("Esik")], both("Esik", "ESIK")),
    "sina, Turkish": ([TEST.format("ESIK"), TEST.format("EŞİK")], both("EŞİK", "ESIK")),
    "sina, corrected": ([TEST.format("Esik"), TEST.format("ESIK")], "Kararınız: sığ ağaç"),
    "teslim": (
        [HAND_IN.format("LISTE", "TAHMIN"), HAND_IN.format("LISTE", "TAHMİN")],
        both("TAHMİN", "TAHMIN"),
    ),
    "teslim, beside the student's own names": (
        ["liste = tahmin = 1", "liste = 2\n" + HAND_IN.format("LISTE", "TAHMIN")],
        "Listenizde 9 abone",
    ),
    "teslim, given the student's own names": (
        ["liste = yeni.abone_no[:8]", "LISTE = ...\ngorev.teslim(liste, 3)"],
        "Listenizde 8 abone",
    ),
    "number": (
        ['ÖĞRENCİ_NO = "456"\nalistirma.Gorev(OGRENCI_NO)'],
        both("ÖĞRENCİ_NO", "OGRENCI_NO"),
    ),
}


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    nbclient = pytest.importorskip("nbclient")
    stories = {name: list(map(nbformat.v4.new_code_cell, s)) for name, (s, _) in STORIES.items()}
    cells = [nbformat.v4.new_code_cell(START), *(c for story in stories.values() for c in story)]
    (notebook := nbformat.v4.new_notebook()).cells = cells
    resources = {"metadata": {"path": tmp_path_factory.mktemp("kernel")}}
    nbclient.NotebookClient(notebook, allow_errors=True, resources=resources).execute()
    return {name: " ".join(map(text, story[-1].outputs)) for name, story in stories.items()}


def text(output):
    return output.get("text") or output.get("evalue") or output.data["text/plain"]


@pytest.mark.parametrize("story", STORIES)
def test_what_the_last_cell_says(said, story):
    expected = STORIES[story][1]
    assert expected in said[story]
    if "yazmışsınız" in expected:
        verdicts = ("Doğru!", "Henüz değil", "Kararınız", "Listenizde")
        assert not [verdict for verdict in verdicts if verdict in said[story]]
