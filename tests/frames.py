"""Run a notebook with `gorsel.kaydir` replaced by a recorder, which keeps each stop's figure."""

from functools import cache
from unittest.mock import patch

import matplotlib.pyplot as plt
from conftest import run_notebook

from dengesiz import gorsel


class Frames(dict):
    """{stop: (figure, sentence)} of one slider."""

    def __repr__(self):
        return "\n".join(sentence for _, sentence in self.values())


@cache
def recorded(name, *edits):
    """As `run_notebook`, with `.sliders`: {the slider's name: its Frames}, and `.restyled`."""
    sliders = {}

    def record(function, **stops):
        ((keyword, values),) = stops.items()
        sliders[keyword] = Frames()
        for value in values:
            sliders[keyword][value] = function(**{keyword: value})
            plt.close("all")
        return sliders[keyword]

    with patch.object(gorsel, "kaydir", record), plt.rc_context():
        before = dict(plt.rcParams)
        run = run_notebook(name, *edits)
        run.restyled = {key for key in before if plt.rcParams[key] != before[key]}
    run.sliders = sliders
    return run
