"""tarif.ipynb, run as it would be used, and what then happened to the people that it listed."""

import numpy as np
import pandas as pd
from recipe import code_cells, dated_bank, run_curing, run_on


def outcome(done, right):
    caught, (low, high), calls = right.iloc[done.liste.index].sum(), done.aralik, len(done.liste)
    return {
        "calls": calls,
        "forecast": done.beklenen,
        "low": low,
        "high": high,
        "caught": caught,
        "random": right.mean() * calls,
        "held": low <= caught <= high,
        "error": 100 * abs(done.beklenen - caught) / calls,
        "width": 100 * (high - low) / calls,
        "tests": len(done.sinamalar),
        # The rival: the tests' hit rate, whoever is on the list.
        "rate alone": 100
        * abs((done.sinamalar["isabet"] / done.sinamalar["liste"]).mean() - caught / calls),
    }


def period_by_period(folder, table, period, first, settled=None, **settings):
    """Before each period from `first` on, the recipe lists a tenth of it from the earlier ones.

    A second round then lists as many of the rest. An outcome whose `settled` period has not
    passed is blank. The rows are indexed by round and period.
    """
    label, rows = settings["ETIKET"], {}
    for today in sorted(set(period[period >= first])):
        past, new = table[period < today], table[period == today]
        if settled is not None:
            past = past.assign(**{label: past[label].where(settled < today)})
        cut = {"KACIRMA_BEDELI": 1e6, "KAPASITE": round(len(new) / 10)}
        for turn in ("first", "second"):
            done, stop = run_curing(folder, past, new.drop(columns=label), **settings, **cut)
            rows[turn, str(today)] = outcome(done, new[label] == settings["ARANAN"]) | {
                "stop": stop
            }
            new = new.drop(new.index[done.liste.index])
    return pd.DataFrame.from_dict(rows, orient="index").sort_index()


def bank_by_quarter(folder):
    bank = dated_bank()
    quarter = pd.to_datetime(bank.tarih).dt.to_period("Q")
    return period_by_period(folder, bank, quarter, "2008Q3", ETIKET="y", ARANAN="yes")


def resort_by_month(folder, shared):
    resort = pd.read_csv(shared / "data" / "resort.csv")
    month, settled = (pd.to_datetime(resort[n]).dt.to_period("M") for n in ("arrival", "settled"))
    settings = {"ETIKET": "is_canceled", "ARANAN": 1, "KIMLIK": None, "TARIH": "arrival"}
    return period_by_period(
        folder, resort, month, "2015-08", settled, **settings, HARIC=["settled"]
    )


def fund_by_year(folder, shared):
    """From 2008: the past must hold two dates."""
    fund = pd.read_csv(shared / "data" / "property_fund.csv")
    settings = {"ETIKET": "several_claims", "ARANAN": 1, "KIMLIK": "PolicyNum", "TARIH": "Year"}
    return period_by_period(folder, fund, fund.Year, 2008, **settings, HARIC=[])


def persons(rng, count, first, districts):
    """Each has a name, a district, a visible trait and a hidden one."""
    numbers, district = first + np.arange(count), rng.integers(0, len(districts), count)
    trait = rng.normal(size=count).round(2)
    table = {"no": numbers, "name": [f"name {n}" for n in numbers], "trait": trait}
    odds = trait + districts[district] + rng.normal(-2, 1.5, count)
    return pd.DataFrame(table).assign(district=[f"district {d}" for d in district], odds=odds)


def month_of(rng, people, month):
    chance = 1 / (1 + np.exp(-people.odds))
    return people.assign(day=f"2024-{month:02}-01", y=rng.random(len(people)) < chance)


def encoding_gains(folder, seeds):
    """Hits in a tenth of month seven, with `TargetEncoder` and with indicators alone."""
    without = code_cells()
    for cell in without:
        cell["source"] = "".join(cell["source"]).replace("if 30 < X[ad]", "if np.inf < X[ad]")
    settings = {"KIMLIK": "no", "TARIH": "day", "ARANAN": 1, "KACIRMA_BEDELI": 1e6}
    settings |= {"HARIC": ["odds"], "GUVENILEN": ["name"]}
    rows = []
    for seed in seeds:
        rng = np.random.default_rng(seed)
        districts = rng.normal(0, 0.8, 80)
        known = persons(rng, 500, 0, districts)
        past = pd.concat(month_of(rng, known, month) for month in range(1, 7))
        for who, people in (
            ("returning", known),
            ("strangers", persons(rng, 1500, 500, districts)),
        ):
            new, row = month_of(rng, people, 7), {"who": who}
            for way, cells in (("encoded", None), ("indicators", without)):
                files = folder, past, new.drop(columns="y")
                done = run_on(*files, cells=cells, KAPASITE=len(new) // 10, **settings)
                row[way] = new.y.iloc[done.liste.index].sum()
            rows.append(row)
    return pd.DataFrame(rows).groupby("who").mean()
