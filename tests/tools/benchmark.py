"""Speed, memory and cost as ratios, side by side: `python tests/tools/benchmark.py [PART ...]`.

Linux only. All parts take about half an hour; `large` alone takes five.
"""

import platform
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from bench_advice import fresh, in_time, large, public
from bench_browser import browser
from bench_compute import reader, trees, workbooks
from bench_files import far_cells, new_rows
from bench_recipe import recipe_in_time, recipe_on_tables, recipe_speed, responses

PACKAGE = trees, reader, workbooks, far_cells, new_rows, fresh, public, large, browser
COURSE = in_time, responses, recipe_on_tables, recipe_in_time, recipe_speed
PARTS = {part.__name__: part for part in PACKAGE + COURSE}

if __name__ == "__main__":
    print(platform.platform(), "Python", platform.python_version())
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[name](Path(scratch))
