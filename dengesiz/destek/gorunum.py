"""Bir widget'ın defterdeki canlı görünümü."""

from typing import Any

GORUNUM = "application/vnd.jupyter.widget-view+json"


def gorunum(arac: Any) -> dict[str, Any]:
    """Yalnız canlı görünüm; defter kaydedilince ondan geriye bir şey kalmaz."""
    return {GORUNUM: {"version_major": 2, "version_minor": 0, "model_id": arac.model_id}}
