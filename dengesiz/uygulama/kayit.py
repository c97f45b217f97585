"""Kaydedilen defter, yeniden açıldığında ölü bir kaydırıcı değil resmini göstersin."""

from typing import Any

from ..destek.gorunum import GORUNUM


def araclari_temizle(model: dict[str, Any], **_: Any) -> None:
    """Jupyter'in `pre_save_hook`'u: yalnız çalışan çekirdekte anlamı olan kayıtları siler."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    defter = model["content"]
    defter.get("metadata", {}).pop("widgets", None)
    for hucre in defter.get("cells", []):
        for cikti in hucre.get("outputs", []):
            cikti.get("data", {}).pop(GORUNUM, None)
        if "outputs" in hucre:
            hucre["outputs"] = [cikti for cikti in hucre["outputs"] if cikti.get("data") != {}]
