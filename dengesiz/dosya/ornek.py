"""Paketle birlikte gelen gerçek örnek veri. Kaynağı ve lisansı banka_hakkinda.txt'de yazar."""

from pathlib import Path

from ..destek.ileti import Hata
from ..destek.yazici import yeni_dosya

BANKA = Path(__file__).with_name("banka")


def ornek_dosyalar(klasor: str | Path = ".") -> None:
    """Bankanın dosyalarını klasöre kopyalar; orada zaten olanlara dokunmaz."""
    try:
        for kaynak in sorted(BANKA.glob("banka_*")):
            yeni_dosya(Path(klasor).expanduser() / kaynak.name, kaynak.read_bytes())
    except OSError as hata:
        raise Hata(
            f'Örnek dosyalar "{klasor}" klasörüne yazılamadı ({hata.strerror}). Yazabildiğiniz bir '
            "klasörde çalışın."
        ) from None
