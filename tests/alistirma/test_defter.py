"""The answer graded is the one on screen, in a real kernel, whatever ran before."""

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
STEP = """def {0}(satirlar, soru):
    ad, esik = soru
    return [s for s in satirlar if s[ad] < esik], [s for s in satirlar if s[ad] >= esik]
adim2 = alistirma.kontrol("agac_ayir", {0})
adim2"""
COMMA = "Ondalıklar noktayla"


def expects(name="taban_dogrulugu"):
    return f'Bu hücrede "{name}" bekleniyor.'


RENAMED = ["Taban_dogrulugu = 0.2", "taban_doğruluk = 0.3", "cevap = 0.3", "x, y = 1, 2"]
RENAMED += ["tahmin: float = 0.3", "def f(): taban_dogrulugu = 0.3", "%pwd\noran = 0.2"]
RENAMED += ["x = [taban_dogrulugu for taban_dogrulugu in (1, 2)]", "if True: dogruluk = 0.3"]
# Each story is cells in the order run, and what its last cell must say.
STORIES = {
    **{cell: ([RIGHT + CHECK, cell + CHECK], expects()) for cell in RENAMED},
    "by keyword": (
        [RIGHT, 'x = 1\nprint(alistirma.kontrol("taban_dogrulugu", yanit=taban_dogrulugu))'],
        expects(),
    ),
    "under the check": ([RIGHT, f"print({CHECK})\n{WRONG}"], expects()),
    "function": (
        [FUNCTION.format("sinif", SOLVED), FUNCTION.format("siniff", 0)],
        expects("sinif"),
    ),
    "beside the blank": ([f"{BLANK}\nTaban_dogrulugu = 0.81{CHECK}"], "Üç noktanın yerine"),
    "corrected": ([BLANK, "Taban_dogrulugu = 0.2" + CHECK, RIGHT + CHECK], "Doğru!"),
    "the check alone": ([WRONG, "Taban_dogrulugu = 0.81", CHECK], "Denetlenen cevap: 0.2"),
    "the check alone, kept": ([RIGHT, f"import math\nsonuc = {CHECK[1:]}\nsonuc"], "Doğru!"),
    "renamed in both places": (
        [WRONG, 'dogruluk = 0.81\nalistirma.kontrol("taban_dogrulugu", dogruluk)'],
        "Doğru!",
    ),
    "a step on the way": (["yuzde = 81\ntaban_dogrulugu = yuzde / 100" + CHECK], "Doğru!"),
    "in a loop": (
        ['n = 1\nfor d in [0.81]: print(alistirma.kontrol("taban_dogrulugu", d))'],
        "Doğru!",
    ),
    "a tree's step": ([STEP.format("ayir")], "Doğru!"),
    "a tree's step, renamed": ([STEP.format("ayir"), STEP.format("ayır")], expects("ayir")),
    "a comma in a condition": ([FUNCTION.format("sinif", "int(sum(y) / len(y) > 0,5)")], COMMA),
    "a comma that raises nothing": ([FUNCTION.format("sinif", "sum(y) / len(y) > 0,5")], COMMA),
    "sina": ([TEST.format("ESIK"), TEST.format("EŞİK")], expects("ESIK")),
    "sina, corrected": ([TEST.format("Esik"), TEST.format("ESIK")], "Kararınız: sığ ağaç"),
    "the forecast": (
        [HAND_IN.format("LISTE", "TAHMIN"), HAND_IN.format("LISTE", "TAHMINIM")],
        expects("TAHMIN"),
    ),
    "the list": ([HAND_IN.format("listem", "TAHMIN")], expects("LISTE")),
    "beside the student's own names": (
        ["liste = 2\n" + HAND_IN.format("LISTE", "TAHMIN")],
        "Listenizde 9 abone",
    ),
    "number": (['ÖĞRENCİ_NO = "456"\nalistirma.Gorev(OGRENCI_NO)'], expects("OGRENCI_NO")),
    "number in the cell above": (
        ['NO = "456"', "gorev = alistirma.Gorev(NO)\nadlar = gorev.dosyalari_yaz()"],
        "odev_456_yeni.csv",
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
    if "bekleniyor" in expected:
        verdicts = ("Doğru!", "Henüz değil", "Kararınız", "Listenizde")
        assert not [verdict for verdict in verdicts if verdict in said[story]]
