"""Made-up subscribers for the tests of tarif.ipynb, and short ways to run it on them."""

import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
import recipe

SETTINGS = {
    "ETIKET": "Kaçak",
    "ARANAN": "Evet",
    "KIMLIK": "Abone No",
    "TARIH": None,
    "HARIC": [],
    "KAPASITE": 20,
}
NO_BETTER = "rastgele seçimden belirgin biçimde iyi çıkmadı"
NO_GAIN = "bedelini karşılamıyor"


def people(count, seed):
    rng = np.random.default_rng(seed)
    amount = rng.uniform(500, 3500, count).round(2)
    fraud = amount + rng.normal(0, 500, count) > 3000
    return pd.DataFrame(
        {
            "Abone No": [f"00{seed}{number:04}" for number in range(count)],
            "Yaş": rng.integers(18, 80, count),
            "Tutar": amount,
            "Tarife": rng.choice(["mesken", "ticari", "tarım"], count),
            "Kaçak": np.where(fraud, "Evet", "Hayır"),
        }
    )


PAST, NEW = people(300, 1), people(100, 2).drop(columns="Kaçak")
DAYS = pd.Series(pd.date_range("2023-01-01", periods=300, freq="D")).sample(frac=1, random_state=0)
DAYS = DAYS.reset_index(drop=True)
THOUSANDS = NEW.assign(Tutar=[f"{amount:,.0f}".replace(",", ".") for amount in NEW.Tutar])


def cell(table, column, value):
    """The table with one cell changed, on line 9 of its file."""
    changed = table.astype({column: object})
    changed.loc[7, column] = value
    return changed


def with_row(*values):
    return pd.concat([NEW.astype(object), pd.DataFrame([values], columns=NEW.columns)])


def dated(form="%Y-%m-%d", **columns):
    return {"past": PAST.assign(Gün=DAYS.dt.strftime(form), **columns), "TARIH": "Gün"}


def both(**columns):
    """A column in both files: (the past's values, the new file's)."""
    past, new = ({name: pair[side] for name, pair in columns.items()} for side in (0, 1))
    return {"past": PAST.assign(**past), "new": NEW.assign(**new)}


def monthly():
    """100 people, of whom a fifth are habitual, for ten months; and their next month."""
    rng = np.random.default_rng(0)
    persons = people(100, 4).drop(columns=["Tutar", "Kaçak"]).assign(Alan=rng.permutation(100))
    chance = np.where(rng.random(100) < 0.2, 0.7, 0.02)
    months = [
        persons.assign(Gün=day, Kaçak=np.where(rng.random(100) < chance, "Evet", "Hayır"))
        for day in pd.date_range("2024-01-01", periods=11, freq="MS")
    ]
    return pd.concat(months[:-1], ignore_index=True), months[-1]


def turkish(amounts):
    return [f"{amount:_.2f}".replace(".", ",").replace("_", ".") for amount in amounts]


@cache
def scratch():
    return tempfile.TemporaryDirectory()


def run(past=PAST, new=NEW, **settings):
    """In a new folder, which the result names."""
    folder = Path(tempfile.mkdtemp(dir=scratch().name))
    return recipe.run_on(folder, past, new, **SETTINGS | settings)


@cache
def clean():
    return run()


def same_list(done, other):
    assert done.stop is None
    assert done.liste["Abone No"].tolist() == other.liste["Abone No"].tolist()
    assert done.liste.Tutar.tolist() == other.liste.Tutar.tolist()
    assert list(done.liste.risk) == pytest.approx(list(other.liste.risk))


def sheet(folder, name="Liste", number=1):
    return list(openpyxl.load_workbook(folder / f"liste_{number}.xlsx")[name].iter_rows())
