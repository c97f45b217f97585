"""tarif.ipynb, and the course's central claim, on tables that we did not make."""

import time
from functools import partial

import pandas as pd
import public_tables
import recipe
import recipe_trials
from measure import in_a_new_process, report
from sklearn.compose import make_column_transformer
from sklearn.model_selection import GroupKFold, TimeSeriesSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from threadpoolctl import threadpool_limits

SHARED = recipe.ROOT.parent / "shared"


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
    sums = runs.drop(columns=["error", "width", "stop"]).groupby("table").sum()
    print(sums.assign(ratio=sums.caught / sums.boosting).round(2).to_string())
    report("caught: recipe / fixed boosting", runs.caught.sum(), runs.boosting.sum(), unit="")
    note = f"the range held in {runs.held.sum()} of {len(runs)} runs; "
    note += f"median width {runs.width.median():.0f} points"
    report("forecast / caught", runs.forecast.sum(), runs.caught.sum(), note, "")
    for table, stops in runs.dropna(subset="stop").groupby("table").stop:
        print(f"{table} stopped in {len(stops)} runs, each cured by GUVENILEN:", *set(stops))


def recipe_in_time(scratch):
    tables = {"bank": recipe_trials.bank_by_quarter(scratch)}
    if SHARED.is_dir():
        tables["resort"] = recipe_trials.resort_by_month(scratch, SHARED)
        tables["property fund"] = recipe_trials.fund_by_year(scratch, SHARED)
    every = pd.concat(tables)
    print(every.drop(columns="stop").round(1).to_string())
    for period, stop in every.stop.dropna().items():
        print(*period, stop)
    for name, table in (tables | {"all": every.droplevel(0)}).items():
        for turn, runs in table.groupby(level=0):
            note = (
                f"random pick {runs.random.sum():.0f}; the range held in {runs.held.sum()} of "
                f"{len(runs)}; median width {runs.width.median():.0f} points; mean error "
                f"{runs.error.mean():.1f}, and {runs['rate alone'].mean():.1f} by the rate alone"
            )
            title = f"{name}, {turn} round: forecast / caught"
            report(title, runs.forecast.sum(), runs.caught.sum(), note, "")
    for who, hits in recipe_trials.encoding_gains(scratch, range(10)).iterrows():
        report(f"{who}: TargetEncoder / indicators", hits.encoded, hits.indicators, unit="")


def with_the_recipe(folder, dates):
    settings = {"TARIH": dates, "HARIC": [*recipe.LATE, "tarih"]}
    done = recipe.run(folder, GECMIS="past.csv", YENI="new.csv", **settings)
    assert done.stop is None, done.stop
    return done.secilen


def with_bare_libraries(folder, dates, chosen):
    """The same eleven fits, with no check, reason, forecast or picture."""
    past, new = (pd.read_csv(folder / name, sep=";") for name in ("past.csv", "new.csv"))
    past = past.sort_values("tarih")
    X, y = past.drop(columns=["musteri_no", "tarih", "y", *recipe.LATE]), past.y == "yes"
    columns = make_column_transformer(
        (StandardScaler(), list(X.select_dtypes("number"))),
        remainder=OneHotEncoder(sparse_output=False, handle_unknown="ignore"),
    )
    models = {
        "lojistik regresyon": make_pipeline(columns, public_tables.logistic()),
        "gradyan artırma": make_pipeline(columns, public_tables.boosting(early_stopping=False)),
    }
    folds = TimeSeriesSplit(5, test_size=len(X) // 10) if dates else GroupKFold(5)
    for model in models.values():
        for train, test in folds.split(X, groups=None if dates else past.musteri_no):
            model.fit(X.iloc[train], y.iloc[train]).predict_proba(X.iloc[test])
    new["risk"] = models[chosen].fit(X, y).predict_proba(new[X.columns])[:, 1]
    new.nlargest(100, "risk").to_excel(folder / "bare.xlsx")


def processor_time(call):
    """Milliseconds on one thread, and the result: the runs are too long to take turns."""
    start = time.process_time()
    with threadpool_limits(1):
        result = call()
    return 1000 * (time.process_time() - start), result


def alone(*call):
    """Processor time, the growth of a new process's resident peak, and the result."""
    (ms, result), before, after = in_a_new_process(partial(processor_time, partial(*call)))
    return ms, after - before, result


def recipe_speed(scratch):
    """The bank's rows, drawn again and renumbered; the last fifth is new, and has no dates."""
    for times in (10, 100):
        rows = recipe.dated_bank().sample(frac=times, replace=True, random_state=0)
        rows["musteri_no"] = range(len(rows))
        past, new = rows.iloc[: 3617 * times], rows.iloc[3617 * times :]
        past.to_csv(scratch / "past.csv", sep=";", index=False)
        new.drop(columns=["tarih", "y"]).to_csv(scratch / "new.csv", sep=";", index=False)
        for dates in (None, "tarih"):
            *ours, chosen = alone(with_the_recipe, scratch, dates)
            bare = alone(with_bare_libraries, scratch, dates, chosen)
            title = f"{len(rows)} rows, TARIH = {dates}: recipe / bare"
            report(title, ours[0], bare[0])
            report(title, ours[1], bare[1], "growth of the peak", "MB")
