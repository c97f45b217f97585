"""What ek_agac, ek_sans and ek_saha assert beyond the split on screen: one test a claim."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from claims.trials import (
    GROUP,
    LOGISTIC,
    SEEDS,
    bootstrap,
    ceiling,
    fresh,
    list_result,
    nearly_always,
    splits,
    subscribers,
    trial,
    usually,
)
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import dengesiz as dz

pytestmark = pytest.mark.slow
REGIONS = ["b_dogu", "b_merkez", "b_kuzey", "b_guney", "b_bati"]


def logistic():
    return make_pipeline(StandardScaler(), LogisticRegression())


def groups(seed, size=GROUP):
    """The fresh people's places, shuffled into groups that share nobody."""
    people = len(fresh())
    return np.random.default_rng(seed).choice(people, (people // size, size), replace=False)


def labels(share=None):
    return fresh(share).y.to_numpy() == 1


def risks(share=None):
    """05's model on the fresh people; a row a split."""
    return trial(model=LOGISTIC, share=share).risk


def cost(visited, y):
    return GROUP * (4 * (y & ~visited) + (~y & visited)).mean(axis=-1)


def listed(risk):
    """Who is on 05's list: above one fifth, and among the riskiest 80 of each 252."""
    return (risk > 1 / 5) & (risk > np.quantile(risk, 1 - 80 / GROUP, axis=-1, keepdims=True))


def refitted(features):
    """Risks of a logistic regression on `features(X, candidates)`; a row a split."""
    models = (logistic().fit(features(train.X, 1400), train.y) for train, *_ in splits())
    return np.array([model.predict_proba(features(fresh().X, 17_000))[:, 1] for model in models])


# ek_agac


@pytest.mark.parametrize("model", [6, LOGISTIC])
def test_no_model_on_the_eleven_features_passes_the_ceiling(model):
    assert all(trial(model=model).cost(4) > ceiling().cost(4))


def test_a_model_that_sees_the_number_passes_the_ceiling_and_still_errs():
    risk = refitted(lambda X, candidates: X.assign(place=(X.index - 10001) / candidates))
    assert nearly_always(cost(risk > 1 / 5, labels()) < ceiling().cost(4))
    assert all(((risk > 0.5) == labels()).mean(axis=1) < 0.85)


def same_risks(train, times, least_rows):
    tree = dz.AgirlikliAgac(en_az_satir=least_rows)
    copied = dz.egit(dz.cogalt(train, times), tree).predict_proba(fresh().X)
    return np.allclose(copied, dz.egit(dz.agirlikla(train, times), tree).predict_proba(fresh().X))


def test_copies_and_weights_grow_different_trees():
    assert nearly_always([not same_risks(train, 2, least_rows=2) for train, *_ in splits()])


def test_without_the_row_limit_copies_and_weights_grow_the_same_tree():
    for seed, (train, *_) in enumerate(splits()):
        assert same_risks(train, 2 + seed % 9, least_rows=1)


# ek_sans


def group_costs(risk, y, seed):
    return np.array([list_result(risk[group], y[group])[1] for group in groups(seed)])


def test_a_cost_measured_on_252_people_moves_by_tens():
    for seed, risk in enumerate(risks()):
        assert 15 < group_costs(risk, labels(), seed).std() < 25


def coverage(share):
    """The share of groups whose own interval holds the mean of all groups."""
    y, hits = labels(share), []
    for seed, risk in enumerate(risks(share)[:6]):
        mean = group_costs(risk, y, seed).mean()
        for group in groups(seed):
            low, high = bootstrap(risk[group], y[group], draws=300).cost
            hits.append(low <= mean <= high)
    return np.mean(hits)


def test_about_nineteen_intervals_in_twenty_hold_the_truth():
    assert coverage(None) == pytest.approx(0.95, abs=0.025)


def test_with_a_few_suspects_the_interval_misses_more_often():
    assert coverage(0.01) < 0.925


def test_the_raw_trees_lead_over_the_baseline_is_small_but_real():
    lead = trial().accuracy - trial().baseline_accuracy
    assert nearly_always(lead > 0)
    assert 0.01 < lead.mean() < 0.03


def test_the_responses_catch_more_whatever_the_split():
    for response in [(dz.cogalt, 2), (dz.cogalt, 3), (dz.seyrelt,), (dz.agirlikla, 3.5)]:
        assert all(trial(*response).caught > trial().caught)


def resplit(table):
    """The accuracies of the raw tree and of the baseline; a row a split."""
    sets = (dz.bol(table, seed) for seed in SEEDS)
    rows = [[dz.olc(fit(a), b).dogruluk for fit in (dz.egit, dz.taban)] for a, _, b in sets]
    return pd.DataFrame(rows, columns=["tree", "baseline"])


def test_resplitting_cannot_average_away_a_tables_own_luck():
    X, y = fresh().X, fresh().y
    tables = [resplit(dz.Kume(X.iloc[rows], y.iloc[rows])) for rows in groups(0, size=1260)]
    leads = [table.tree - table.baseline for table in tables]
    assert np.std([lead.mean() for lead in leads]) > 1.5 * np.mean([lead.sem() for lead in leads])


def test_our_table_drew_few_suspects_and_that_flatters_the_baseline_more_than_the_tree():
    ours = resplit(subscribers()).mean()
    assert subscribers().y.mean() < dz.gercek_risk(subscribers()).mean() - 0.02
    assert ours.baseline - trial().baseline_accuracy.mean() > 0.025
    assert ours.tree - trial().accuracy.mean() < 0.02


# ek_saha: who bears the list


def burden(visited, region):
    return visited[..., ~labels() & (fresh().X[region] == 1).to_numpy()].mean(axis=-1)


def gap(visited):
    return burden(visited, "b_dogu") - burden(visited, "b_bati")


def without(*columns):
    return listed(refitted(lambda X, _: X.drop(columns=list(columns))))


def test_the_list_visits_most_of_the_easts_ordinary_people_and_few_of_the_wests():
    assert all(burden(listed(risks()), "b_dogu") > 0.6)
    assert all(burden(listed(risks()), "b_bati") < 0.06)


def test_a_better_model_does_not_close_the_gap():
    assert gap(listed(ceiling().risk)) > 0.6


def test_dropping_the_region_costs_little_and_leaves_over_half_of_the_gap():
    before, after = listed(risks()), without(*REGIONS)
    assert all(gap(after) > gap(before) / 2)
    assert all(gap(after) < gap(before))
    assert 0 < np.mean(cost(after, labels()) - cost(before, labels())) < 4


def test_it_is_the_readings_that_stand_in_for_the_region():
    assert all(abs(gap(without(*REGIONS, "ort_tuketim", "oynaklik"))) < 0.1)


def test_equal_shares_narrow_the_gap_turn_it_westwards_and_cost_much_more():
    region = fresh().X[REGIONS].idxmax(axis=1).to_numpy()
    places = pd.DataFrame(risks().T).groupby(region).rank(ascending=False, pct=True)
    equal = places.to_numpy().T <= 80 / GROUP
    assert all((gap(equal) > -0.2) & (gap(equal) < 0))
    assert all(cost(equal, labels()) > 1.2 * cost(listed(risks()), labels()))


def test_the_first_step_towards_evenness_costs_under_half_of_the_last():
    region = fresh().X[REGIONS].idxmax(axis=1).to_numpy()
    for risk in risks():
        place = pd.Series(risk).groupby(region).rank(ascending=False, pct=True)
        own = pd.Series(listed(risk)).groupby(region).transform("mean")
        shares = [own + (own.mean() - own) * step / 5 for step in range(6)]
        steps = np.diff([cost((place <= share).to_numpy(), labels()) for share in shares])
        assert 2 * steps[0] < steps[-1]


# ek_saha: the world changes


def test_between_ten_and_five_percent_the_list_comes_to_cost_more_than_visiting_nobody():
    for share, harmful in ((0.10, False), (0.05, True)):
        y = labels(share)
        assert all((cost(listed(risks()), y) > 4 * GROUP * y.mean()) == harmful)


def test_one_month_of_80_visits_raises_the_alarm():
    for seed, risk in enumerate(risks()):
        visits = [group[listed(risk[group])] for group in groups(seed)]
        assert nearly_always([labels(0.05)[rows].sum() < risk[rows].sum() / 2 for rows in visits])
        assert all(labels()[rows].sum() > risk[rows].sum() / 2 for rows in visits)


def mended_cost(y, first_people=1000):
    """Scale the odds by what the first people's visits found; measure on the others."""
    costs = []
    for seed, risk in enumerate(risks()):
        first, others = np.split(np.random.default_rng(seed).permutation(len(y)), [first_people])
        visits = first[listed(risk[first])]
        expected, found = risk[visits].mean(), y[visits].mean()
        odds = risk / (1 - risk) * (found / (1 - found)) / (expected / (1 - expected))
        costs.append(cost(listed((odds / (1 + odds))[others]), y[others]))
    return np.array(costs)


def test_scaling_the_odds_by_what_the_visits_found_makes_the_list_pay_again():
    y = labels(0.05)
    assert all(mended_cost(y) < 0.85 * 4 * GROUP * y.mean())


def test_scaling_the_odds_is_not_enough_when_the_order_changes():
    true_risk = np.where(fresh().X.b_bati == 1, 0.6, ceiling().risk[0])
    y = np.random.default_rng(0).random(len(true_risk)) < true_risk
    assert all(mended_cost(y) > 1.25 * cost(listed(true_risk), y))


# ek_saha: only visits give labels


def play(train, seed, world, learn, extra, memory, capacity):
    """Twelve months of 1,000 people. Written apart from the notebook's loop, as a second view."""
    X, risk, draws = fresh().X.to_numpy(float), ceiling().risk[0], np.random.default_rng(seed)
    west = (fresh().X.b_bati == 1).to_numpy()
    changes = {"steady": west & False, "west": west, "unvisited": west & (risk < 0.03)}[world]
    records = [(train.X.to_numpy(float), train.y.to_numpy())]
    for month, people in enumerate(groups(seed, size=1000)[:12]):
        truth = np.where(changes[people] & (month >= 3), 0.6, risk[people])
        y = draws.random(1000) < truth
        known = [np.concatenate(part) for part in zip(*records[-memory:], strict=True)]
        said = logistic().fit(*known).predict_proba(X[people])[:, 1]
        on_list = (said > 1 / 5) & ((-said).argsort().argsort() < capacity - extra)
        at_random = ~on_list & ((~on_list).cumsum() <= extra)
        visited = on_list | at_random
        if learn:
            kept = visited | (learn == "everyone")
            records.append((X[people][kept], (y & visited)[kept]))
        total = np.where(visited, 1 - truth, 4 * truth).sum()
        yield total, visited.sum(), y[on_list].mean(), y[at_random].sum()


@cache
def year(world, learn="visited", extra=0, memory=12, capacity=1000):
    """Monthly means over the last quarter; a row a split."""
    years = [
        list(play(train, seed, world, learn, extra, memory, capacity))
        for seed, (train, *_) in enumerate(splits()[:10])
    ]
    columns = ["cost", "visits", "list_hit_rate", "found_at_random"]
    return pd.DataFrame(np.mean(np.array(years)[:, -3:], axis=1), columns=columns)


def test_counting_the_unvisited_as_ordinary_starves_the_list_and_is_worse_than_no_update():
    assert all(year("steady", "everyone").visits < 0.75 * year("steady", None).visits)
    assert all(year("steady", "everyone").cost > year("steady", None).cost)


def test_random_visits_cost_when_nothing_changes_and_pay_when_the_west_does():
    assert all(year("steady", extra=30).cost > year("steady").cost)
    assert nearly_always(year("west", extra=30).cost < year("west").cost)


def test_when_the_west_changes_forgetting_does_better_still():
    assert nearly_always(year("west", memory=3).cost < year("west", extra=30).cost)


def test_a_change_where_the_list_never_goes_shows_only_in_the_random_visits():
    changed, steady = year("unvisited", extra=30), year("steady", extra=30)
    assert usually(changed.found_at_random > steady.found_at_random)
    assert abs(changed.list_hit_rate - steady.list_hit_rate).mean() < 0.02
    assert all(year("unvisited", memory=3).cost > 1.1 * year("steady").cost)


def test_a_tight_capacity_raises_the_price_of_random_visits_and_they_may_not_pay():
    free = year("steady", extra=30).cost - year("steady").cost
    tight = year("steady", extra=30, capacity=317).cost - year("steady", capacity=317).cost
    gain = year("west", capacity=317).cost - year("west", extra=30, capacity=317).cost
    assert nearly_always(tight > free)
    assert gain.mean() < tight.mean() / 2
