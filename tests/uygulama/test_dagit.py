"""What `dengesiz dagit` writes, and from what. The lesson's page is tested in tests/browser."""

import base64
import gzip
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from functools import partial

import nbformat
import pytest
from bs4 import BeautifulSoup
from conftest import NOTEBOOKS, ROOT
from hand_outs import handed_out, tagged
from jupyter_server.services.contents.filemanager import FileContentsManager
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import dengesiz as dz
from dengesiz.uygulama.colab import kurulum_kodu
from dengesiz.uygulama.defterler import eskiyenler, kopyala
from dengesiz.uygulama.sayfa import kurucu


@pytest.fixture
def hand_out(command, tmp_path):
    def hand_out(*options):
        (tmp_path / "ders.html").write_text("mine", encoding="utf-8")
        done = command("dagit", tmp_path, *options)
        assert ("olduğu gibi bırakıldı" in done.out, done.err) == (True, "")
        assert (tmp_path / "ders.html").read_text(encoding="utf-8") == "mine"
        assert (tmp_path / "banka_gecmis.csv").is_file()
        return [nbformat.read(tmp_path / name, as_version=4) for name in NOTEBOOKS]

    return hand_out


@pytest.mark.parametrize("options", [[], ["--cozumsuz"]])
def test_solutions_go_and_hints_stay(hand_out, options):
    text = "".join(cell.source for notebook in hand_out(*options) for cell in notebook.cells)
    assert text.count("<summary>İpucu") > 20
    assert text.count("<details>") == text.count("</details>")
    assert [word in text for word in ("Çözüm<", "Örnek cevap<", "```")] == [not options] * 3


WHEEL = "dengesiz-0.5.0-py3-none-any.whl"


@pytest.mark.parametrize(
    ("address", "prefix"),
    [
        ("https://github.com/a/ders", "git+"),
        ("https://github.com/a/tree/", "git+"),
        ("https://gitlab.com/a/ders@v2#subdirectory=ders", "git+"),
        ("https://example.org/a/b/ders.git", "git+"),
        ("git+https://example.org/it's@v2", ""),
        ("git+file:///a/ders", ""),
        (f"https://example.org/{WHEEL}", ""),
        (f"https://github.com/a/b/releases/download/v1/{WHEEL}", ""),
        (f"https://github.com/a/b/raw/main/dist/{WHEEL}#sha256=0", ""),
        (f"dengesiz @ https://example.org/{WHEEL}?dl=1", ""),
        ("dengesiz @ https://example.org/ders.zip", ""),
    ],
)
def test_an_address_that_is_certain_or_explicit_reaches_pip(address, prefix):
    assert f"[{prefix + address!r}, " in kurulum_kodu(f" {address}\n")


def test_the_colab_cell_installs_by_address_alone(hand_out, monkeypatch):
    calls = []

    def run(arguments, **_):
        if "pip" in arguments:
            calls.append(arguments[3:])
        return subprocess.CompletedProcess(arguments, 0)

    monkeypatch.setattr(subprocess, "run", run)
    for notebook in hand_out("--colab", "https://example.org/a.git"):
        nbformat.validate(notebook)
        exec(notebook.cells[0].source, {})
    packages = ["git+https://example.org/a.git", "python-calamine>=0.11,<0.12", "chardet>=7.8"]
    assert calls == [["install", "-q", "--no-deps", *packages]] * len(NOTEBOOKS)


PAGES = [
    "https://drive.google.com/file/d/1a/view?usp=sharing",
    "https://drive.google.com/drive/folders/1a",
    "git+https://drive.google.com/drive/folders/1a",
    "https://example.org/mod/resource/view.php?id=5",
    f"https://example.org/pluginfile.php/5/mod_resource/content/1/{WHEEL}",
    f"https://example.org/s/1a/{WHEEL}?dl=0",
    "https://example.org/a/ders",
    "https://example.org/ders.zip",
    "https://github.com/a",
    "https://github.com/a/ders#readme",
    "https://github.com/a/ders?tab=readme-ov-file",
    "https://github.com/a/ders/tree/main",
    "https://github.com/a/ders/releases/tag/v1",
    f"https://github.com/a/ders/blob/main/{WHEEL}",
    "git+https://example.org/a/ders/-/tree/v2",
]
RENAMED = [
    "dengesiz.whl",
    "ders-0.5.0-py3-none-any.whl",
    "dengesiz-son-py3-none-any.whl",
    "dengesiz-0.5.0-py3-none-any (1).whl",
    "dengesiz-0.5.0-py3-none-any%20(1).whl",
]


@pytest.mark.parametrize(
    ("address", "cure"),
    [(page, "git+https://SUNUCU/DEPO") for page in PAGES]
    + [(f"https://example.org/{name}", "üretildiği adla") for name in RENAMED],
)
def test_any_other_address_is_refused_with_its_cure(command, tmp_path, address, cure):
    done = command("dagit", tmp_path / "k", "--colab", address)
    assert (done.status, cure in done.err) == (2, True)
    assert not (tmp_path / "k").exists()


def test_the_student_sees_why_pip_failed(tmp_path, capsys, monkeypatch):
    pytest.importorskip("pip")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(RuntimeError, match="kurulamadı"):
        exec(kurulum_kodu((tmp_path / WHEEL).as_uri()), {})
    assert WHEEL in capsys.readouterr().out


def test_the_colab_cell_puts_the_bank_sample_beside_the_notebook(tmp_path, monkeypatch):
    run, installed = subprocess.run, subprocess.CompletedProcess([], 0)
    monkeypatch.setattr(subprocess, "run", lambda a, **k: installed if "pip" in a else run(a, **k))
    monkeypatch.chdir(tmp_path)
    exec(kurulum_kodu("https://example.org/a.git"), {})
    assert {"banka_tarihli.csv", "banka_yeni.csv"} <= {path.name for path in tmp_path.iterdir()}


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("writer", ["ac", "dagit"])
def test_an_instructors_fix_survives_a_students_first_save(hand_out, tmp_path, writer):
    """As nbgitpuller does it: commit the student's file, then merge, preferring the student."""

    def git(*arguments):
        who = ["-c", "user.name=a", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *who, *arguments], cwd=tmp_path, check=True, capture_output=True)

    hand_out() if writer == "dagit" else kopyala(tmp_path)
    path = tmp_path / NOTEBOOKS[0]
    git("init", "-b", "student")
    git("add", path.name)
    git("commit", "-m", "hand out")
    git("checkout", "-b", "instructor")
    fixed = path.read_bytes().replace(b"Tahmin edin", b"Kestirin").replace(b"dz.bol(", b"dz.BOL(")
    path.write_bytes(fixed)
    git("commit", "-am", "fix")
    git("checkout", "student")
    jupyter = FileContentsManager(root_dir=str(tmp_path), notary=NotebookNotary(db_file=":memory:"))
    jupyter.notary.secret = b"test"
    model = jupyter.get(path.name)
    for cell in model["content"].cells:
        if cell.cell_type == "code":
            cell.source = cell.source.replace("= ...", "= 4115")
            cell.update(execution_count=1, outputs=[new_output("stream", text="ran")])
    jupyter.save(model, path.name)
    git("commit", "-am", "save")
    git("merge", "-Xours", "--no-edit", "instructor")
    text = "".join(cell.source for cell in nbformat.read(path, as_version=4).cells)
    assert [w in text for w in ("Kestirin", "dz.BOL(", "= 4115")] == [True] * 3
    assert [w in text for w in ("Tahmin edin", "dz.bol(")] == [False] * 2


def edition(folder, name, *cells):
    folder.mkdir(exist_ok=True)
    notebook = new_notebook(cells=[new_markdown_cell("# Benim dersim"), *cells])
    notebook.metadata.kernelspec = {"name": "hocanin-ortami", "display_name": "?"}
    nbformat.write(notebook, folder / name)
    return folder


def test_an_instructors_own_edition(command, tmp_path):
    source = edition(
        tmp_path / "benim",
        "03_seyreltme.ipynb",
        new_code_cell("raise SystemExit", id="kurulum"),  # left by an earlier --colab
        new_code_cell("print(int(open('sayi.txt').read()) * 3)"),
        new_code_cell("open('sayi.txt', 'w').write(open('banka_yeni.csv').read())"),
        new_markdown_cell("Kaç? <details><summary>Çözüm</summary>gizli</details>"),
    )
    (source / "sayi.txt").write_text("4115", encoding="utf-8")
    edition(source, "cevaplar.ipynb")
    edition(source, "odev.ipynb", new_code_cell("1 / 0"))
    done = command("dagit", out := tmp_path / "k", "--kaynak", source, "--cozumsuz")
    assert done.status == 0
    assert [path.read_text() for path in source.iterdir() if path.suffix != ".ipynb"] == ["4115"]
    assert "sonuçlar hesaplanmaz" in done.out
    assert "alınmayanlar: cevaplar.ipynb." in done.out
    assert sorted(p.name for p in out.glob("*.ipynb")) == ["03_seyreltme.ipynb", "odev.ipynb"]
    page, copy = ((out / n).read_text("utf-8") for n in ("ders.html", "03_seyreltme.ipynb"))
    assert [word in page for word in ("Benim dersim", "12345", "gizli")] == [True, True, False]
    assert [word in copy for word in ("Benim dersim", "12345", "gizli")] == [True, False, False]


def test_the_page_holds_the_course_in_order_and_the_rest_is_only_copied(
    command, tmp_path, monkeypatch
):
    monkeypatch.setattr(kurucu, "sayfayi_kur", lambda notebooks, _: " ".join(notebooks))
    assert command("dagit", tmp_path).status == 0
    on_page = (tmp_path / "ders.html").read_text("utf-8").split()
    assert on_page == [*(name for name in NOTEBOOKS if name[0] == "0"), "ek_saha.ipynb"]
    recipe = nbformat.read(tmp_path / "tarif.ipynb", as_version=4)
    assert sum("parameters" in cell.metadata.get("tags", []) for cell in recipe.cells) == 1
    assert (tmp_path / "banka_tarihli.csv").is_file()


def test_the_guides_slider_is_live_on_the_page(command, tmp_path):
    example = guides_example("kaydir")
    assert len(list(filter(None, example.splitlines()))) <= 11
    source = edition(tmp_path / "benim", "05_karar.ipynb", new_code_cell(example))
    done = command("dagit", tmp_path / "k", "--kaynak", source)
    assert (done.status, "Uyarı" in done.err) == (0, False)
    page = BeautifulSoup((tmp_path / "k" / "ders.html").read_text("utf-8"), "html.parser")
    opening, on_paper = (image["alt"] for image in page.select("img"))
    assert (opening, on_paper[-4:]) == ("Kaçırma bedeli 4 iken eşik %20.", "%50.")
    packed = json.loads(gzip.decompress(base64.b64decode(page.main.script.string)))
    frames = ["<".join(packed["ogeler"][i] for i in frame) for frame in packed["kareler"]]
    assert [int(re.search(r"eşik %(\d+)", frame)[1]) for frame in frames] == [
        50,
        33,
        25,
        20,
        14,
        10,
    ]
    pictures = {uri for frame in frames for uri in re.findall(r'"data:image.*?"', frame)}
    assert len(pictures) == 2 * len(frames)  # one of each is a phone's


def guides_example(word):
    guide = (ROOT / "docs" / "kendi_surumunuz.md").read_text(encoding="utf-8")
    (example,) = (code for code in re.findall(r"```\w+\n(.*?)```", guide, re.S) if word in code)
    return example


def test_the_guides_exercise_judges_an_answer_that_it_does_not_hold(
    command, tmp_path, model, validation, capsys
):
    exercise, fold = guides_example("= ..."), guides_example("<details>")
    given = [new_code_cell(exercise), new_markdown_cell(fold)]
    assert [c.source for c in handed_out(command, tmp_path, given, "--cozumsuz")] == [exercise]
    right = []
    for answer in [..., *range(1, 21)]:
        names = {"dz": dz, "model": model, "dogrulama": validation}
        exec(exercise.replace("= ...", f"= {answer}"), names)
        right += [str(answer)] * ("Doğru!" in capsys.readouterr().out)
    assert right == re.findall(r"`cevap = (\d+)`", fold) != []
    assert right[0] not in re.findall(r"\d+", exercise)


def test_warnings_and_the_temporary_folder_stay_off_the_page(command, tmp_path):
    cell = new_code_cell(
        "import os, warnings\nwarnings.warn('dikkat'.upper())\nprint(os.path.abspath('a.csv'))"
    )
    source = edition(
        tmp_path / "benim", "05_karar.ipynb", tagged(new_code_cell("5"), "cozum"), cell
    )
    done = command("dagit", tmp_path / "k", "--kaynak", source, "--cozumsuz")
    assert '"sira"' not in (tmp_path / "k" / "05_karar.ipynb").read_text("utf-8")
    assert re.search(r"(?s)Uyarı: 05_karar.* 3\. hücre.*UserWarning: DIKKAT", done.err)
    page = BeautifulSoup((tmp_path / "k" / "ders.html").read_text("utf-8"), "html.parser")
    assert [output.text.strip() for output in page.select(".cikti")] == [f".{os.sep}a.csv"]


def test_an_edited_hand_out_is_not_called_old_and_loses_its_widgets(command, hand_out, tmp_path):
    notebook = hand_out()[NOTEBOOKS.index("odev.ipynb")]
    notebook.cells.pop()
    notebook.metadata.widgets = {"saved by another server": "with the answers"}
    (source := tmp_path / "benim").mkdir()
    nbformat.write(notebook, source / "odev.ipynb")
    assert "Sayfa kurulmadı" in command("dagit", tmp_path / "k", "--kaynak", source).out
    assert eskiyenler(tmp_path / "k") == []
    assert "with the answers" not in (tmp_path / "k" / "odev.ipynb").read_text("utf-8")


def test_a_failing_cell_is_named_and_nothing_is_handed_out(command, tmp_path):
    cell = new_code_cell("dict(kapasite=80)\n1 / 0")
    source = edition(tmp_path / "benim", "05_karar.ipynb", cell)
    done = command("dagit", tmp_path / "k", "--kaynak", source)
    assert done.status == 2
    assert '05_karar.ipynb: "dict(kapasite=80)" diye başlayan 2. hücre' in done.err
    assert "ZeroDivisionError" in done.err
    assert list((tmp_path / "k").iterdir()) == []


@pytest.mark.parametrize(
    ("name", "message"), [("a.ipynb", "ders defteri yok"), ("odev.ipynb", "okunamadı")]
)
def test_a_source_without_a_usable_notebook(command, tmp_path, name, message):
    (tmp_path / name).write_text('{"cells', encoding="utf-8")
    assert message in command("dagit", tmp_path / "k", "--kaynak", tmp_path).err


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_an_interrupted_build_ends_in_one_line(tmp_path):
    started = tmp_path / "basladi"
    cell = new_code_cell(f"import time\nopen({str(started)!r}, 'w').close()\ntime.sleep(100)")
    source = edition(tmp_path / "benim", "05_karar.ipynb", cell)
    command = [sys.executable, "-X", "utf8", "-m", "dengesiz", "dagit", "k", "--kaynak", source]
    # A test run in the background would hand down an ignored SIGINT; a terminal does not.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, encoding="utf-8", preexec_fn=heed_ctrl_c
    ) as build:
        while build.poll() is None and not started.exists():
            time.sleep(0.1)
        build.send_signal(signal.SIGINT)
        lines = build.communicate(timeout=30)[1].splitlines()
    assert build.returncode == 130
    assert [line.split()[0] for line in lines if line] == ["Sayfa", "Durduruldu."]
    assert list((tmp_path / "k").iterdir()) == []
