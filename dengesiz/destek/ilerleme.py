"""Uzun süren işler için ilerleme çubuğu."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any, TypeVar

from .gorunum import gorunum
from .ileti import defterde

T = TypeVar("T")
SAYILI = "{desc}: {bar} {n_fmt}/{total_fmt} · geçen {elapsed} · kalan {remaining}"
SURELI = "{desc}: {bar} geçen {elapsed}"
GECIKME = 0.6  # saniye; daha kısa işlerde çubuk hiç görünmez


def _cubuk(ad: str, toplam: int | None) -> Any:
    bicim = SAYILI if toplam else SURELI
    ayarlar = {"desc": ad, "total": toplam, "leave": False, "bar_format": bicim, "smoothing": 0}
    if defterde():
        from tqdm.notebook import tqdm

        return tqdm(display=False, miniters=0, **ayarlar)
    from tqdm import tqdm

    return tqdm(disable=None, delay=GECIKME, miniters=0, **ayarlar)


def _yenile(cubuk: Any, bitti: Event, yerler: list[Any]) -> None:
    """Ayrı bir iş parçacığında çalışır; çubuk böylece ilk iş bitmeden de görünür."""
    while not bitti.wait(GECIKME):
        cubuk.update(0)
        if defterde() and not yerler:
            from IPython.display import display

            yerler.append(display(gorunum(cubuk.container), raw=True, display_id=True))


@contextmanager
def bekleme(ad: str, toplam: int | None = None) -> Iterator[Any]:
    """İçindeki iş uzarsa bir çubuk gösterir; iş bitince çubuk iz bırakmadan silinir."""
    cubuk = _cubuk(ad, toplam)
    bitti = Event()
    yerler: list[Any] = []
    yenileyici = Thread(target=_yenile, args=(cubuk, bitti, yerler), daemon=True)
    yenileyici.start()
    try:
        yield cubuk
    finally:
        bitti.set()
        yenileyici.join()
        cubuk.close()
        for yer in yerler:
            yer.update({}, raw=True)


def ilerleme(isler: Collection[T], ad: str) -> Iterator[T]:
    """İşleri sırayla verir. Kalan süre, biten işlerin ortalamasından kestirilir.

    Doğrudan bir `for` deyiminde kullanın: başka yerde tutulursa bir hatadan sonra çubuk kapanmaz.
    """
    with bekleme(ad, len(isler)) as cubuk:
        for is_ in isler:
            yield is_
            cubuk.update()
