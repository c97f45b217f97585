"""Record the README's animation from the real board: `python tests/tools/record.py`."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from lab import Tab, chromium, serve, slider

TARGET = Path(__file__).resolve().parents[2] / "docs" / "pano.gif"
POSITIONS = [0, 1, 3, 6, 10, 14, 20, 25, 30, 34, 42, 50, 60, 70, 80, 90]  # of the weight's 90 steps

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, serve(Path(home)) as server, chromium() as browser:
        tab = Tab(browser, server, "pano.ipynb")
        tab.run_all()
        panel, frames = tab.panels.first, []
        for position in [10, *POSITIONS]:
            tab.drag(slider(panel, "ağırlık"), position / 90, steps=3)
            tab.page.wait_for_timeout(400)
            frames.append(Image.open(io.BytesIO(panel.screenshot())).convert("RGB").quantize(96))
    durations = [1800, 900] + [400] * (len(frames) - 3) + [1500]
    frames[0].save(TARGET, save_all=True, append_images=frames[1:], duration=durations, loop=0)
