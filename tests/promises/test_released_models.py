"""Models that each release pickled load in today's package and predict the same."""

import io
import os
import pickle
import subprocess
import sys
import zipfile
from functools import partial
from pathlib import Path

import pandas as pd
import pytest
from conftest import ROOT

import dengesiz as dz

pytestmark = pytest.mark.released
WEIGHTED = {"weighted tree", "pipeline", "search", "calibrated"}


def stored_by(release, script, folder):
    archive = subprocess.check_output(["git", "archive", "--format=zip", release], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    command = [sys.executable, Path(__file__).with_name(script), "stored"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT / "tests")])}
    subprocess.run(command, cwd=folder, env=environment, check=True)
    return pickle.loads((folder / "stored").read_bytes())


def saved_again(stored):
    return pickle.loads(pickle.dumps(pickle.loads(stored)))


@pytest.mark.filterwarnings("ignore:.*bir tarih sütunu")
@pytest.mark.parametrize(
    ("release", "count"),
    [("d0006fe", 8), ("23f99ed", 12), ("d5a5e73", 12), ("5155732", 12), ("86c860b", 12)],
)
def test_pickled_models(release, count, tmp_path):
    stored = stored_by(release, "pickle_models.py", tmp_path)
    assert len(stored) == count
    for name, then in stored.items():
        model, test = saved_again(then["pickle"]), dz.Kume(*then["rows"])
        assert model.predict_proba(test.X).tolist() == then["risks"], name
        assert vars(dz.olc(model, test)) == then["counts"], name
        if name in WEIGHTED and release != "d0006fe":  # whose models have no record
            with pytest.raises(ValueError, match="şişkindir"):
                dz.listele(model, test, 4)
        else:
            above = sum(risk > 0.21 for _, risk in then["risks"])
            assert len(dz.listele(model, test, 1 / 0.21 - 1).satirlar) == above, name
        assert pd.DataFrame(getattr(model, "adaylar_", {})).to_dict() == then["scores"], name
        if then["rules"]:
            assert model.kurallar() == then["rules"], name


@pytest.mark.parametrize("release", ["d5a5e73", "5155732", "86c860b"])
def test_pickled_models_read_a_new_file_as_they_did(release, tmp_path):
    stored = stored_by(release, "pickle_file_models.py", tmp_path)
    assert len(stored) == 36
    for name, then in stored.items():
        call = partial(dz.listele, saved_again(then["pickle"]), then["path"], 1e6)
        if release != "d5a5e73" and name[0] == "grup, which the new file lacks":
            with pytest.raises(ValueError, match=r'guvenilen=\["Abone No"\]'):
                call()
            call = partial(call, guvenilen=["Abone No"])  # the changelog's step
        visits = call()
        assert len(then["risks"]) >= 4, name
        assert visits.satirlar.risk.to_dict() == dict(then["risks"]), name
        assert list(visits.satirlar) == then["columns"], name
        assert (visits.olcum and vars(visits.olcum)) == then["counts"], name
