"""tarif.ipynb, and the course's central claim, on tables that we did not make."""

import time
from functools import partial

import public_tables
import recipe
from measure import in_a_new_process, report
from threadpoolctl import threadpool_limits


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
    sums = runs.drop(columns="error").groupby("table").sum()
    print(sums.assign(ratio=sums.caught / sums.boosting).round(2).to_string())
    note = f"geometric mean {public_tables.against_boosting(runs):.3f}x"
    report("caught: recipe / fixed boosting", runs.caught.sum(), runs.boosting.sum(), note, "")
    near = (runs.forecast - runs.caught).abs() < 2 * runs.error
    note = f"within two s.e. in {near.sum()} of {len(runs)} runs"
    report("forecast / caught", runs.forecast.sum(), runs.caught.sum(), note, "")


def recipe_in_time(scratch):
    bank = recipe.dated_bank()
    for dates in (False, True):
        done = recipe.call_a_tenth(scratch, bank, bank, dates)
        title = f"all quarters, TARIH {'set' if dates else 'None'}: forecast / its lot"
        report(title, done["forecast"], done["forecast lot"], unit="")
    quarters = recipe.quarter_by_quarter(scratch)
    print(quarters.round(1).to_string())
    total = quarters.sum()
    report("each quarter: forecast / its lot", total["forecast"], total["forecast lot"], unit="")
    report("each quarter: caught / lot", total["caught"], total["lot"], unit="")


def milliseconds(folder):
    """Processor time on one thread: the runs are too long to take turns on a shared machine."""
    start = time.process_time()
    with threadpool_limits(1):
        done = recipe.run(folder)
    assert done.stop is None, done.stop
    return 1000 * (time.process_time() - start)


def recipe_speed(scratch):
    """The bank's rows, drawn again and renumbered."""
    bank, results = recipe.dated_bank().drop(columns="tarih"), {}
    for times in (1, 10, 100):
        rows = bank.sample(frac=times, replace=True, random_state=0, ignore_index=True)
        rows["musteri_no"] = rows.index
        rows.iloc[: 3617 * times].to_csv(scratch / "banka_gecmis.csv", sep=";", index=False)
        rows.iloc[3617 * times :].to_csv(scratch / "banka_yeni.csv", sep=";", index=False)
        took, before, peak = in_a_new_process(partial(milliseconds, scratch))
        results[times] = took, peak - before
    for times in (10, 100):
        title = f"recipe: {times} times the bank / a tenth of that"
        report(title, results[times][0], results[times // 10][0])
        report(title, results[times][1], results[times // 10][1], "growth of the peak", "MB")
