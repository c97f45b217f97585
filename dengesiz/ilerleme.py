"""Uzun süren işler için ilerleme çubuğu."""

import time
from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from .bicim import defterde

T = TypeVar("T")
GORUNUM = "application/vnd.jupyter.widget-view+json"
BICIM = "{desc}: {bar} {n_fmt}/{total_fmt}"
GECIKME = 0.7  # saniye; daha kısa işlerde çubuk hiç görünmez


def gorunum(arac: Any) -> dict[str, Any]:
    """Bir widget'ın yalnız canlı görünümü; defter kaydedilince ondan geriye bir şey kalmaz."""
    return {GORUNUM: arac._repr_mimebundle_()[GORUNUM]}


def ilerleme(isler: Collection[T], ad: str) -> Iterator[T]:
    """İşleri sırayla verir. Çubuk, iş bitince defterde iz bırakmadan silinir."""
    if not defterde():
        from tqdm import tqdm

        yield from tqdm(isler, ad, leave=False, disable=None, delay=GECIKME, bar_format=BICIM)
        return

    from IPython.display import display
    from tqdm.notebook import tqdm as defter_tqdm

    baslangic, yer = time.monotonic(), None
    cubuk = defter_tqdm(isler, ad, leave=False, display=False, bar_format=BICIM)
    try:
        for is_ in cubuk:
            if yer is None and time.monotonic() - baslangic > GECIKME:
                yer = display(gorunum(cubuk.container), raw=True, display_id=True)
            yield is_
    finally:
        if yer is not None:
            yer.update({}, raw=True)
