"""Real JupyterLab in Chromium, for the browser tests, the benchmark and the recording."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
ACTIVE = ".jp-NotebookPanel:not(.lm-mod-hidden)"
PANEL_CALL = re.compile(r"gorsel\.(\w*paneli?|pano)\(")


class Server:
    def __init__(self, folder, info, log):
        self.folder, self.url, self.token, self.log = folder, info["url"], info["token"], log

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(self.url + path, headers=headers, method=method)
        with urllib.request.urlopen(request, timeout=30) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self):
        for session in self.api("api/sessions"):
            self.api(f"api/sessions/{session['id']}", "DELETE")


def free_port():
    """Two workers that start at once would both find Jupyter's default port free."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serve(home, *options, port=None):
    """Start `dengesiz` with Jupyter's folders under `home`."""
    folder, log = home / "Çağrı Işık" / "Masaüstü", home / "log.txt"
    env = os.environ | {
        f"JUPYTER_{name}_DIR": str(home / name.lower()) for name in ("CONFIG", "DATA", "RUNTIME")
    }
    command = [
        sys.executable,
        "-m",
        "dengesiz",
        str(folder),
        f"--port={port or free_port()}",
        "--no-browser",
        "--expose-app-in-browser",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    with log.open("wb") as out:
        process = subprocess.Popen(
            [*command, *options], env=env | {"PYTHONUTF8": "1"}, cwd=home, stdout=out, stderr=out
        )
    try:
        for _ in range(600):
            assert process.poll() is None, log.read_text(encoding="utf-8")
            try:
                info = next((home / "runtime").glob("jpserver-*.json")).read_text(encoding="utf-8")
                server = Server(folder, json.loads(info), log)
                server.api("api/status")
                break
            except (StopIteration, OSError, ValueError):
                time.sleep(0.1)
        else:
            raise TimeoutError(log.read_text(encoding="utf-8"))
        yield server
    finally:
        process.terminate()
        process.wait(30)


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


class Tab:
    """One notebook on a 1366 x 768 screen."""

    def __init__(self, browser, server, name, height=768):
        self.page = browser.new_page(viewport={"width": 1366, "height": height})
        self.page.goto(f"{server.url}lab/tree/{name}?reset&token={server.token}")
        self.page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel
                     ?.status === 'idle'""",
            timeout=90_000,
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        self.panels = self.page.locator(f"{ACTIVE} .dz-panel")

    def command(self, name, **args):
        self.page.evaluate(
            "([n, a]) => jupyterapp.commands.execute(n, a).then(() => 0)", [name, args]
        )

    def notebook(self, script, argument=None):
        """Evaluate `script` with `nb`, the notebook widget, and `arg`."""
        return self.page.evaluate(
            f"arg => {{ const nb = jupyterapp.shell.currentWidget.content; return {script}; }}",
            argument,
        )

    def cells(self):
        return self.notebook("nb.model.toJSON().cells")

    def index(self, text):
        return next(
            i
            for i, c in enumerate(self.cells())
            if c["cell_type"] == "code" and text in c["source"]
        )

    def edit(self, old, new):
        i = self.index(old)
        source = self.cells()[i]["source"].replace(old, new)
        self.notebook("nb.widgets[arg[0]].model.sharedModel.setSource(arg[1])", [i, source])

    def show(self, index):
        """Scroll a cell into view, make it the active one and return it."""
        self.notebook("(nb.activeCellIndex = arg, nb.scrollToItem(arg, 'center'))", index)
        return self.page.locator(f'{ACTIVE} .jp-Cell[data-windowed-list-index="{index}"]')

    def run_all(self):
        self.command("notebook:run-all-cells")

    def run(self, text):
        """Run the first code cell that holds `text`, and return it."""
        cell = self.show(self.index(text))
        self.command("notebook:run-cell")
        return cell

    def panel_cells(self):
        cells = enumerate(self.cells())
        return [i for i, c in cells if c["cell_type"] == "code" and PANEL_CALL.search(c["source"])]

    def wait_for_saved_picture(self, index, text):
        """A panel redraws the picture that will be saved a moment after its last move."""
        self.page.wait_for_function(
            """([i, text]) => jupyterapp.shell.currentWidget.content.model.cells.get(i).toJSON()
                   .outputs.at(-1).data["text/plain"] === text""",
            arg=[index, text],
        )

    def printed(self):
        outputs = [output for cell in self.cells() for output in cell.get("outputs", [])]
        return "\n".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)

    def upload(self, cell, path):
        with self.page.expect_file_chooser() as chooser:
            cell.get_by_text("Dosya seç").click()
        chooser.value.set_files(path)

    def problems(self):
        """Errors and anything written to stderr, in any cell."""
        outputs = [output for cell in self.cells() for output in cell.get("outputs", [])]
        return [o for o in outputs if o["output_type"] == "error" or o.get("name") == "stderr"]

    def drag(self, slider, share, steps=25):
        """Drag a slider's handle to a share of its track."""
        handle, track = (slider.locator(s).bounding_box() for s in (".noUi-handle", ".noUi-base"))
        y = handle["y"] + handle["height"] / 2
        self.page.mouse.move(handle["x"] + handle["width"] / 2, y)
        self.page.mouse.down()
        self.page.mouse.move(track["x"] + track["width"] * share, y, steps=steps)
        self.page.mouse.up()


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


# The smallest visible text under an element, in pixels as drawn.
SMALLEST_TEXT = """root => Math.min(...[...root.querySelectorAll("*")]
    .filter(e => e.checkVisibility())
    .filter(e => [...e.childNodes].some(n => n.nodeType == 3 && n.data.trim()))
    .map(e => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1)))"""


def field(panel, name):
    return panel.locator(f'[data-ad="{name}"]')


def slider(panel, label):
    return panel.locator(".widget-slider").filter(has_text=re.compile(f"^{label}"))
