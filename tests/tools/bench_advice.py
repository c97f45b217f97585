"""The advice of notebook 05 against its rivals, on rows that no model saw."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from claims import bank_in_time as bank
from claims.trials import LATE, SEEDS
from measure import in_a_new_process, report, timed
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import make_scorer
from sklearn.model_selection import TunedThresholdClassifierCV

import dengesiz as dz
from dengesiz.deney.arama import Karar, adaylari_dene

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
PUBLIC = [
    ("bank.csv", "y", LATE, 5),
    ("ai4i2020.csv", "Machine failure", ["TWF", "HDF", "PWF", "OSF", "RNF"], 20),
]


def fresh(_):
    people, table = dz.aboneler(tohum=777_000_000, aday=17_000), dz.aboneler()
    scale, truth, rows = len(people) / 252, dz.gercek_risk(people), []

    def caught(model):
        return dz.listele(model, people, 10, round(20 * scale)).olcum.yakalanan

    for seed in range(1, 41):
        train, validation, _ = dz.bol(table, seed)
        model, candidates = (
            dz.risk_modeli(train, validation),
            adaylari_dene(train, validation, None, None),
        )
        row = {"caught": caught(model)}
        for cost in (4, 10):
            row[f"list {cost}"] = dz.listele(model, people, cost).bedel
            row[f"sec {cost}"] = dz.olc(Karar(candidates, cost, None).model, people).bedel(cost)
        rows.append(row)
    mean = pd.DataFrame(rows).mean() / scale
    for cost in (4, 10):
        ceiling = dz.listele(truth, people, cost).bedel / scale
        report(f"risk list / ceiling, c = {cost}", mean[f"list {cost}"], ceiling, unit="cost")
        report(f"sec / ceiling, c = {cost}", mean[f"sec {cost}"], ceiling, unit="cost")
    report(
        "caught in 20 visits: risk list / ceiling", mean["caught"], caught(truth) / scale, unit=""
    )


def by_risk(train, validation, test, cost):
    return dz.listele(dz.risk_modeli(train, validation), test, cost).bedel


def by_search(train, validation, test, cost):
    return dz.olc(dz.sec(train, validation, kacirma_bedeli=cost).model, test).bedel(cost)


def by_tuned_threshold(train, _, test, cost):
    saving = make_scorer(lambda y, flags: -(cost * (y > flags).sum() + (y < flags).sum()))
    boosting = HistGradientBoostingClassifier(max_depth=4, learning_rate=0.05, random_state=0)
    tuned = dz.egit(train, TunedThresholdClassifierCV(boosting, scoring=saving))
    return dz.olc(tuned, test).bedel(cost)


def by_tuned_threshold_on_more_rows(train, validation, test, cost):
    """It cross-validates, so it can train on the validation rows as well."""
    both = dz.Kume(pd.concat([train.X, validation.X]), pd.concat([train.y, validation.y]))
    return by_tuned_threshold(both, None, test, cost)


def public(_):
    if not DATA.is_dir():
        print("public: skipped, ../shared/data is not present")
        return
    for name, target, left_out, cost in PUBLIC:
        rows = dz.oku(DATA / name, target, haric=left_out)
        ways = by_risk, by_search, by_tuned_threshold, by_tuned_threshold_on_more_rows
        runs = [
            [timed(partial(w, *dz.bol(rows, seed), cost)) for w in ways] for seed in range(1, 21)
        ]
        times, costs = np.transpose(runs)
        for i, rival in enumerate(("sec", "tuned", "tuned on more rows"), 1):
            error = np.std(costs[0] - costs[i], ddof=1) / np.sqrt(len(runs))
            title = f"{name}: risk list / {rival}"
            report(title, costs[0].mean(), costs[i].mean(), f"paired s.e. {error:.1f}", "cost")
            report(title, times[0].mean(), times[i].mean())


def on_rare_floats(way, rows):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(rows, 30)), rng.permutation(rows) < 0.0017 * rows
    X[y, :6] += 1.4
    return timed(partial(way, *dz.bol(dz.Kume(X, y)), 100))


def large(_):
    for rows in (28_481, 284_807):
        runs = [in_a_new_process(partial(on_rare_floats, w, rows)) for w in (by_risk, by_search)]
        title = f"risk list / sec, {rows} x 30"
        report(title, *(milliseconds for (milliseconds, _), _, _ in runs))
        report(title, *(cost for (_, cost), _, _ in runs), unit="cost")
        report(title, *(peak for _, _, peak in runs), "whole process", "MB")


def in_time(_):
    """The bank's list as it is promised and as it is used, one change at a time, and its rivals."""

    def over_seeds(title, counts, peer=bank.AT_RANDOM):
        report(title, np.mean(counts), peer, f"{min(counts)} to {max(counts)} over seeds", "")

    nobody = 5 * bank.Y[bank.IN_USE].sum()
    for model in bank.MODELS:
        risk = bank.forward(model)
        for way in (bank.pooled, bank.by_quarter):
            counts = [way(bank.shuffled(model, seed)) for seed in SEEDS]
            over_seeds(f"{model}: shuffled, {way.__name__} / random pick", counts)
            title = f"{model}: past only, {way.__name__} / random pick"
            report(title, way(risk), bank.AT_RANDOM, unit="")
        draws = bank.redrawn(risk)
        low, high = draws.came.quantile([0.025, 0.975])
        print(f"{model}: 95%: {low:.0f} to {high:.0f}; risks sum to {risk.sum():.0f}")
        for rival in ("at_random", "rule"):
            print(f"{model}: ahead of {rival} in {(draws.came > draws[rival]).mean():.1%}")
        called = risk > 1 / 6
        note = f"{called.sum()} calls, {bank.Y[bank.IN_USE][called].sum()} caught"
        report(f"{model}: threshold 1/6 / nobody", bank.cost(called), nobody, note, "cost")
    over_seeds("simple rule / random pick", [bank.by_quarter(bank.simple_rule(s)) for s in SEEDS])
    report("all who said yes / nobody", bank.cost(bank.SAID_YES), nobody, unit="cost")
    for columns in (bank.FOUR, bank.HONEST):
        over_seeds(
            f"2009Q2, 50 calls, {len(columns)} columns: shuffled / past only",
            [bank.in_fifty(bank.shuffled("logistic", seed, columns)) for seed in SEEDS],
            bank.in_fifty(bank.forward("logistic", columns)),
        )
