"""tarif.ipynb, and the course's central claim, on tables that we did not make."""

import subprocess
import time
from functools import partial

import pandas as pd
import public_tables
import recipe
from measure import in_a_new_process, report
from threadpoolctl import threadpool_limits

SHARED = recipe.ROOT.parent / "shared"
RELEASED = "5155732"


def responses(_):
    table = public_tables.responses(range(3))
    print(table.round(1).to_string())
    for model in ("boosting", "logistic"):
        raw = table[model, "raw"]
        for way in public_tables.RESPONSES:
            gain = (table[model, way] - raw).round(6)
            note = (
                f"change {gain.mean():+.1f}, s.e. {gain.sem():.1f}, absolute "
                f"{gain.abs().mean():.1f}; ahead {sum(gain > 0)}, behind {sum(gain < 0)}"
            )
            report(f"{model}: {way} / raw", table[model, way].mean(), raw.mean(), note, "%")
    gap = (table["boosting", "raw"] - table["logistic", "raw"]).abs()
    print(f"The raw models differ by {gap.mean():.1f} on average; median {gap.median():.1f}")


def recipe_on_tables(scratch):
    runs = public_tables.recipe_runs(range(5), scratch)
    sums = runs.drop(columns=["error", "stop"]).groupby("table").sum()
    print(sums.assign(ratio=sums.caught / sums.boosting).round(2).to_string())
    report("caught: recipe / fixed boosting", runs.caught.sum(), runs.boosting.sum(), unit="")
    note = f"the range held in {runs.held.sum()} of {len(runs)} runs"
    report("forecast / caught", runs.forecast.sum(), runs.caught.sum(), note, "")
    for table, stops in runs.dropna(subset="stop").groupby("table").stop:
        print(f"{table} stopped in {len(stops)} runs, each cured by GUVENILEN:", *set(stops))


def recipe_in_time(scratch):
    tables = {"bank": recipe.bank_by_quarter(scratch)}
    if SHARED.is_dir():
        tables["resort"] = recipe.resort_by_month(scratch, SHARED)
        tables["property fund"] = recipe.fund_by_year(scratch, SHARED)
    tables["all"] = pd.concat(tables)
    print(tables["all"].drop(columns="stop").round(1).to_string())
    for period, stop in tables["all"].stop.dropna().items():
        print(*period, stop)
    for name, runs in tables.items():
        note = (
            f"random pick {runs.random.sum():.0f}; the range held in {runs.held.sum()} of "
            f"{len(runs)}; median width {runs.width.median():.0f} points"
        )
        report(f"{name}: forecast / caught", runs.forecast.sum(), runs.caught.sum(), note, "")


def milliseconds(folder, notebook, settings):
    """Processor time on one thread: the runs are too long to take turns on a shared machine."""
    cells = recipe.code_cells(notebook)
    imports = next(cell for cell in cells if "import pandas" in "".join(cell["source"]))
    recipe.run(folder, [imports])
    start = time.process_time()
    with threadpool_limits(1):
        done = recipe.run(folder, cells, GECMIS="past.csv", YENI="new.csv", **settings)
    assert done.stop is None, done.stop
    return 1000 * (time.process_time() - start)


def recipe_speed(scratch):
    """The bank's rows, drawn again and renumbered, beside the released recipe."""
    released = scratch / "released.ipynb"
    show = ["git", "show", f"{RELEASED}:notebooks/tarif.ipynb"]
    released.write_bytes(subprocess.check_output(show, cwd=recipe.ROOT))
    for times in (10, 100):
        rows = recipe.dated_bank().sample(frac=times, replace=True, random_state=0)
        rows["musteri_no"] = range(len(rows))
        rows.iloc[: 3617 * times].to_csv(scratch / "past.csv", sep=";", index=False)
        rows.iloc[3617 * times :].to_csv(scratch / "new.csv", sep=";", index=False)
        for dates in (None, "tarih"):
            settings = {"TARIH": dates, "HARIC": [*recipe.LATE, "tarih"]}
            ours, theirs = (
                in_a_new_process(partial(milliseconds, scratch, notebook, settings))
                for notebook in (recipe.NOTEBOOK, released)
            )
            title = f"{len(rows)} rows, TARIH = {dates}: recipe / {RELEASED}'s"
            report(title, ours[0], theirs[0])
            report(title, ours[2] - ours[1], theirs[2] - theirs[1], "growth of the peak", "MB")
