"""What 01 asserts beyond its own split."""

import numpy as np
import pytest
from claims.trials import fresh, nearly_always, splits, trial, usually

import dengesiz as dz
from dengesiz.gorsel.panel_dengesizlik import PAYLAR

pytestmark = pytest.mark.slow


def test_accuracy_makes_a_model_that_catches_nobody_look_good():
    for train, _, people in splits():
        result = dz.olc(dz.taban(train), people)
        assert result.yakalanan == 0
        assert result.dogruluk > 0.74


def test_the_raw_tree_is_only_a_little_more_accurate_than_the_baseline():
    lead = trial().accuracy - trial().baseline_accuracy
    assert usually(lead > 0)
    assert 0 < lead.mean() < 0.04


def test_asking_about_volatility_gains_far_more_than_asking_about_the_household():
    def gain(train, feature, threshold):
        share = train.y.groupby(train.X[feature] < threshold).transform("mean")
        return 2 * train.y.mean() * (1 - train.y.mean()) - (2 * share * (1 - share)).mean()

    for train, _, _ in splits():
        assert gain(train, "oynaklik", 11.69) > 10 * gain(train, "hane", 4)


def test_the_raw_tree_flags_too_few_and_misses_most_suspects():
    assert all(trial().flagged < trial().suspects)
    assert all(trial().caught < trial().suspects / 2)


def test_the_bar_of_one_half_is_the_cause_and_no_fault_of_tuning():
    """The true risk, cut at one half, misses most suspects too; no other cut errs less."""
    risk, suspect = dz.gercek_risk(fresh()), fresh().y == 1
    assert (risk[suspect] > 0.5).mean() < 0.5
    errors = {bar: ((risk > bar) != suspect).sum() for bar in (0.2, 0.3, 0.4, 0.5, 0.6, 0.7)}
    assert min(errors, key=errors.get) == 0.5


def test_it_would_catch_most_if_the_features_parted_the_classes():
    def clear(people):
        return dz.Kume(people.X, dz.gercek_risk(people) > 0.4)

    people = clear(fresh())
    assert people.azinlik < len(people) / 4
    for train, _, _ in splits():
        assert dz.olc(dz.egit(clear(train)), people).yakalanan > people.azinlik / 2


def test_no_depth_on_the_slider_catches_half():
    for depth in range(1, 15):
        assert all(trial(model=depth).caught < trial().suspects / 2)


def test_a_deep_tree_memorises_and_errs_more_on_people_it_has_not_seen():
    for train, _, _ in splits():
        deep, usual = (dz.egit(train, dz.AgirlikliAgac(depth)) for depth in (14, 6))
        assert deep.score(train.X, train.y) > usual.score(train.X, train.y)
    assert nearly_always(trial(model=14).accuracy < trial().accuracy)


def test_as_suspects_get_rarer_accuracy_rises_and_the_share_caught_falls():
    """On average it falls all the way: the panel's rises at the rare end are luck."""
    trials = [trial(share=share) for share in PAYLAR]
    assert all(np.diff([t.baseline_accuracy.mean() for t in trials]) > 0)
    assert all(np.diff([t.accuracy.mean() for t in trials]) > 0)
    assert all(np.diff([(t.caught / t.suspects).mean() for t in trials]) < 0)
