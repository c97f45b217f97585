"""Speed and memory as ratios, measured side by side: `python tests/tools/benchmark.py`."""

import contextlib
import io
import platform
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path
from statistics import median

import nbformat
import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier

import dengesiz as dz

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from lab import Tab, chromium, serve, slider

SETUP = """
import ipywidgets as w
import matplotlib.pyplot as plt
from sklearn.tree import DecisionTreeClassifier
import dengesiz as dz
from dengesiz import gorsel
egitim, dogrulama, sinama = dz.bol(dz.aboneler())
X, y, test_X, test_y = (a.to_numpy() for a in (egitim.X, egitim.y, sinama.X, sinama.y))
def weight(): return w.FloatSlider(2, min=1, max=10, step=0.1)
"""
FLOOR = """
s, label = weight(), w.Label("2.0")
s.observe(lambda change: setattr(label, "value", str(change.new)), "value")
w.VBox([s, label])
"""
INTERACT = """
@w.interact(value=weight())
def draw(value):
    tree = DecisionTreeClassifier(max_depth=6, min_samples_leaf=2)
    flags = tree.fit(X, y, sample_weight=1 + (value - 1) * y).predict(test_X)
    counts = [(flags & test_y).sum(), (test_y > flags).sum(), (flags > test_y).sum()]
    _, (left, right) = plt.subplots(1, 2, figsize=(9, 4))
    left.bar(["caught", "missed", "false"], counts)
    left.set_title(f"weight {value:.1f}")
    right.plot([counts[2]], [counts[0]], "o")
    right.set(xlim=(0, 191), ylim=(0, 61))
    plt.show()
"""
PANEL = 'gorsel.panel(egitim, sinama, "agirlik")'
BOARD = "gorsel.pano(egitim, dogrulama, sinama)"

# From the key press (or from now) until `selector` shows something new, decoded and painted.
WATCH = """(cell, [selector, fromKey, wanted]) => {
    const read = () => (e => e && (e.src ?? e.textContent))(cell.querySelector(selector));
    const first = cell.querySelector(selector), before = read();
    let start = performance.now();
    if (fromKey) addEventListener("keydown", e => start = e.timeStamp, {once: true, capture: true});
    window.timing = new Promise(done => {
        const observer = new MutationObserver(async () => {
            const now = read(), element = cell.querySelector(selector);
            if (!now) return;
            if (wanted ? element === first || !now.includes(wanted) : now === before) return;
            observer.disconnect();
            await element.decode?.();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        });
        observer.observe(cell, {subtree: true, childList: true, attributes: true});
    });
}"""
TITLE, PATH = '[data-ad="baslik"]', '[data-ad="yol"]'


def report(name, ours, peer, target):
    print(f"{name:<48}{ours:8.1f} ms {peer:8.1f} ms {ours / peer:6.2f}x   {target}", flush=True)


def side_by_side(calls, rounds):
    """Median milliseconds of each call, taken in turns."""
    times = [[] for _ in calls]
    for _ in range(rounds):
        for call, taken in zip(calls, times, strict=True):
            start = time.perf_counter()
            call()
            taken.append(1000 * (time.perf_counter() - start))
    return map(median, times)


def peak(call):
    tracemalloc.start()
    call()
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def trees():
    for candidates, rounds, target in ((1400, 201, 2), (14_000, 41, 1), (140_000, 11, 0.6)):
        train = dz.agirlikla(dz.bol(dz.aboneler(aday=candidates))[0], 3.5)
        arrays = train.X.to_numpy(float), train.y.to_numpy(), train.agirlik.to_numpy()
        models = dz.AgirlikliAgac(), DecisionTreeClassifier(max_depth=6, min_samples_leaf=2)
        fits = [partial(model.fit, *arrays) for model in models]
        note = f"target {target}; peak {peak(fits[0]) / len(train):.0f} B/row"
        report(f"tree fit / scikit-learn, {len(train)} rows", *side_by_side(fits, rounds), note)


def reader(folder):
    table = dz.aboneler(aday=112_000)
    numbers = table.X.assign(y=table.y.map({0: "Hayır", 1: "Evet"}))
    regions = numbers.filter(like="b_")
    mixed = numbers.drop(columns=list(regions)).assign(
        bolge=regions.idxmax(axis=1), ad=np.char.add("Abone, ", numbers.index.to_numpy(str))
    )
    for kind, frame in (("numbers", numbers), ("quoted text", mixed)):
        for rows in (10_000, 100_000):
            frame.head(rows).to_csv(path := folder / "table.csv")
            calls = [partial(dz.oku, path, hedef="y"), partial(pd.read_csv, path)]
            with contextlib.redirect_stderr(io.StringIO()):
                times = list(side_by_side(calls, 21))
                note = f"target 5; peak {peak(calls[0]) / rows:.0f} B/row"
            report(f"oku / read_csv, {kind}, {rows} rows", *times, note)


def browser(folder):
    with serve(folder) as server, chromium() as engine:
        cells = map(nbformat.v4.new_code_cell, (SETUP, FLOOR, INTERACT, PANEL, BOARD))
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(
            nbformat.v4.new_notebook(cells=list(cells), metadata=kernel), server.folder / "b.ipynb"
        )
        tab = Tab(engine, server, "b.ipynb")
        tab.run_all()

        def timed(cell, selector, act, from_key=True, wanted=None):
            tab.page.wait_for_timeout(150)
            cell.evaluate(WATCH, [selector, from_key, wanted])
            act()
            return tab.page.evaluate("window.timing")

        moves = {1: ".widget-vbox > .widget-label", 2: ".jp-RenderedImage img", 3: TITLE}
        times = {index: [] for index in moves}
        for _ in range(4):  # 60 steps to the right, so that no value is shown twice
            for index, selector in moves.items():
                cell = tab.show(index)
                cell.locator(".noUi-handle").focus()
                press = partial(tab.page.keyboard.press, "ArrowRight")
                times[index] += [timed(cell, selector, press) for _ in range(15)]
        floor, interact, ours = (median(times[index]) for index in moves)
        report("key press: panel / interact", ours, interact, "target 0.25")
        report("key press: panel / floor", ours, floor, "aim 2")

        run = partial(tab.command, "notebook:run-cell")
        for name, selector, wanted in (("dots", TITLE, "2,0"), ("path", PATH, "bütün")):
            first = [timed(tab.show(3), selector, run, False, wanted) for _ in range(5)]
            report(f"first picture, {name} / interact", median(first), interact, "target 3")

        cell, depths = tab.show(4), {"dots": [], "path": []}
        slider(cell, "derinlik").locator(".noUi-handle").focus()
        for name in ["dots", "path"] * 4:  # depths 7 to 14
            watched = (TITLE, None) if name == "dots" else (PATH, "bütün")
            depths[name].append(timed(cell, watched[0], press, True, watched[1]))
            cell.locator(PATH, has_text="bütün").wait_for()
        for name, taken in depths.items():
            report(f"depth change, {name} / interact", median(taken), interact, "target 3")


if __name__ == "__main__":
    print(platform.platform(), "Python", platform.python_version())
    with tempfile.TemporaryDirectory() as scratch:
        trees()
        reader(Path(scratch))
        browser(Path(scratch))
