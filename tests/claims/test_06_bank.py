"""What 06 asserts beyond its own split."""

import numpy as np
import pytest
from claims.trials import CHOSEN, bank_splits, trial

pytestmark = pytest.mark.slow


def test_the_chosen_models_brier_score_is_only_about_a_tenth_below_a_constants():
    chosen = trial(model=CHOSEN, bank=True)
    constant = [((train.y.mean() - test.y) ** 2).mean() for train, _, test in bank_splits()]
    ratio = ((chosen.risk - chosen.y) ** 2).mean(axis=1) / constant
    assert all(ratio < 1)
    assert ratio.mean() == pytest.approx(0.090 / 0.099, abs=0.02)


def test_the_list_finds_near_three_times_what_a_random_pick_does():
    chosen = trial(model=CHOSEN, bank=True)
    calls = 28  # of each 252, as 100 are of 904
    lift = chosen.caught_at(calls) / (calls * chosen.y.mean(axis=1))
    assert all(lift > 2)
    assert 2.6 < np.mean(lift) < 3
