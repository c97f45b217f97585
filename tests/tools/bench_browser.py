"""Key presses and first pictures in Chromium: the panels, the page and their peers."""

import subprocess
import sys
from functools import partial
from statistics import median

import nbformat
from conftest import NOTEBOOKS, cells
from lab import Tab, chromium, serve, slider
from measure import report, timed

SETUP = """
import ipywidgets as w
import matplotlib.pyplot as plt
from sklearn.tree import DecisionTreeClassifier
import dengesiz as dz
from dengesiz import gorsel
egitim, dogrulama, sinama = dz.bol(dz.aboneler())
model = dz.risk_modeli(egitim, dogrulama)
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
RISK = "gorsel.risk_paneli(model, dogrulama, kapasite=0, kacirma_bedeli=30)"
# 07's widest figure, with stops enough for 48 moves. Its names and style stay out of `interact`.
FIGURE = """
with plt.rc_context():
    exec({!r}, names := dict())
    def frame(n): return names["esigi_ciz"](names["ESIKLER"][n % 9])[0], str(n)
    panel = gorsel.kaydir(frame, n=range(49))
panel
"""
BOARD = "gorsel.pano(egitim, dogrulama, sinama)"

# From the key press (or from now) until `selector` shows something new, decoded and painted.
WATCH = """(cell, [selector, fromKey, wanted]) => {
    const read = () => (e => e && (e.src ?? e.textContent))(cell.querySelector(selector));
    const first = cell.querySelector(selector), before = read();
    let start = performance.now();
    if (fromKey) addEventListener("keydown", e => start = e.timeStamp, {once: true, capture: true});
    window.timing = new Promise((done, fail) => {
        setTimeout(() => fail(new Error(`${selector} never changed`)), 60000);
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
LABEL = ".widget-vbox > .widget-label"
TITLE, PATH = '[data-ad="baslik"]', '[data-ad="yol"]'


def watched(cell, selector, act, from_key=True, wanted=None):
    cell.page.wait_for_timeout(150)
    cell.evaluate(WATCH, [selector, from_key, wanted])
    act()
    return cell.page.evaluate("window.timing")


def key_presses(tab, page):
    """48 steps to the right on each slider, in turns; gives `interact`'s median."""
    lab = {"floor": (1, LABEL), "interact": (2, "img"), "weight": (3, TITLE), "risk": (5, TITLE)}
    lab["kaydir"] = (6, ".dz-kare img")
    times = {name: [] for name in (*lab, "page")}
    for _ in range(4):
        for name, taken in times.items():
            if name == "page":
                cell, selector = page.locator(".panel:has([aria-label='ağırlık'])").first, TITLE
                handle = cell.locator("input")
            else:
                cell, selector = tab.show(lab[name][0]), lab[name][1]
                handle = cell.locator(".noUi-handle").last
            cell.page.bring_to_front()
            handle.focus()
            press = partial(cell.page.keyboard.press, "ArrowRight")
            taken += [watched(cell, selector, press) for _ in range(12)]
            cell.page.wait_for_timeout(1000)  # the saved picture is drawn now, in nobody's turn
    medians = {name: median(taken) for name, taken in times.items()}
    report("key press: weight panel / interact", medians["weight"], medians["interact"])
    for name in ("weight", "risk", "kaydir", "page"):
        report(f"key press: {name} / label-only slider", medians[name], medians["floor"])
    return medians["interact"]


def first_pictures(tab, interact):
    run = partial(tab.command, "notebook:run-cell")
    for name, selector, wanted in (("dots", TITLE, "2,0"), ("path", PATH, "bütün")):
        first = [watched(tab.show(3), selector, run, False, wanted) for _ in range(5)]
        report(f"first picture, {name} / interact", median(first), interact)
    cell, depths = tab.show(4), {"dots": [], "path": []}
    slider(cell, "derinlik").locator(".noUi-handle").focus()
    press = partial(tab.page.keyboard.press, "ArrowRight")
    for name in ["dots", "path"] * 4:  # depths 7 to 14
        selector, wanted = (TITLE, None) if name == "dots" else (PATH, "bütün")
        depths[name].append(watched(cell, selector, press, True, wanted))
        cell.locator(PATH, has_text="bütün").wait_for()
    for name, taken in depths.items():
        report(f"depth change, {name} / interact", median(taken), interact)


def course_sliders(engine, server, interact):
    """From running each `kaydir` cell of the course, a second time, until its picture is shown."""
    for name in NOTEBOOKS:
        places = [i for i, cell in enumerate(cells(name)) if "gorsel.kaydir(" in cell.source]
        if places:
            tab = Tab(engine, server, name)
            tab.run_all()
            run = partial(tab.command, "notebook:run-cell")
            for place in places:
                opened = watched(tab.show(place), '[data-ad="cumle"]', run, False, " ")
                report(f"{name}, cell {place}: opens / interact", opened, interact)
            tab.page.close()


def first_screen(engine, path):
    page = engine.new_page(viewport={"width": 390, "height": 800}, offline=True)
    page.goto(path.as_uri())
    paint = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
    milliseconds = page.wait_for_function(paint).json_value()
    page.close()
    return milliseconds


def browser(folder):
    build = partial(subprocess.run, [sys.executable, "-m", "dengesiz", "dagit", folder], check=True)
    seconds, path = timed(build)[0] / 1000, folder / "ders.html"
    print(f"ders.html: {path.stat().st_size / 1e6:.2f} MB, built in {seconds:.0f} s")
    with serve(folder) as server, chromium() as engine:
        lesson = [c.source for c in cells("07_is_hayatinda.ipynb") if c.cell_type == "code"]
        last = next(i for i, source in enumerate(lesson) if "def esigi_ciz" in source)
        figure = FIGURE.format("\n".join(lesson[: last + 1]))
        code = map(nbformat.v4.new_code_cell, (SETUP, FLOOR, INTERACT, PANEL, BOARD, RISK, figure))
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = nbformat.v4.new_notebook(cells=list(code), metadata=kernel)
        nbformat.write(notebook, server.folder / "b.ipynb")
        lab_opens, tab = timed(partial(Tab, engine, server, "b.ipynb"))
        screens = [first_screen(engine, path) for _ in range(5)]
        report("first screen: page / JupyterLab ready", median(screens), lab_opens)
        tab.run_all()
        page = engine.new_page(viewport={"width": 1366, "height": 768}, offline=True)
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        interact = key_presses(tab, page)
        tab.page.bring_to_front()
        first_pictures(tab, interact)
        course_sliders(engine, server, interact)
