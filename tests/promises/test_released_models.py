"""Models that each release pickled load in today's package and predict the same."""

import io
import os
import pickle
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from conftest import ROOT

import dengesiz as dz

pytestmark = pytest.mark.released


@pytest.mark.filterwarnings("ignore:Bu model çoğaltılmış")
@pytest.mark.parametrize(("release", "count"), [("d0006fe", 7), ("23f99ed", 11)])
def test_pickled_models(release, count, test, tmp_path):
    archive = subprocess.check_output(["git", "archive", "--format=zip", release], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(tmp_path)
    script = Path(__file__).with_name("pickle_models.py")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, script, "stored"], cwd=tmp_path, env=environment, check=True)
    stored = pickle.loads((tmp_path / "stored").read_bytes())
    assert len(stored) == count
    for name, then in stored.items():
        model = pickle.loads(pickle.dumps(pickle.loads(then["pickle"])))
        assert model.predict_proba(test.X).tolist() == then["risks"], name
        assert vars(dz.olc(model, test)) == then["counts"], name
        above = sum(risk > 0.21 for _, risk in then["risks"])
        assert len(dz.listele(model, test, 1 / 0.21 - 1).satirlar) == above, name
        assert pd.DataFrame(getattr(model, "adaylar_", {})).to_dict() == then["scores"], name
        if then["rules"]:
            assert model.kurallar() == then["rules"], name
