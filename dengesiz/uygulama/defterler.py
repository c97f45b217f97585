"""Öğrencilere verilen defterler: çıktısız kopyalar ve sürümleri."""

import hashlib
import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

PAKET = Path(__file__).resolve().parents[1]
SAYI_DENETIMI = re.compile(r"<!--=.*?-->")  # testler içindir; bazıları cevabı da söyler
Defter = dict[str, Any]


def kaynaklar() -> list[Path]:
    """Kurulu pakette defterler paketin içinde, kaynak ağacında ise yanındadır."""
    klasor = PAKET / "defterler" if (PAKET / "defterler").is_dir() else PAKET.parent / "notebooks"
    return sorted(klasor.glob("*.ipynb"))


def _surum(defter: Defter) -> str:
    yazilar = [SAYI_DENETIMI.sub("", "".join(hucre["source"])) for hucre in defter["cells"]]
    return hashlib.sha256(json.dumps(yazilar).encode()).hexdigest()[:12]


def ogrenci_kopyasi(kaynak: Path) -> Defter:
    """Çıktılar silinir, çünkü her "Tahmin edin"in cevabını verirler."""
    defter = json.loads(kaynak.read_bytes())
    defter["metadata"]["dengesiz"] = {"surum": _surum(defter)}
    for hucre in defter["cells"]:
        hucre["source"] = SAYI_DENETIMI.sub("", "".join(hucre["source"]))
        if hucre["cell_type"] == "code":
            hucre["outputs"], hucre["execution_count"] = [], None
    return defter


def yeni_dosya(yol: Path, icerik: str, kodlama: str = "utf-8") -> bool:
    """Dosya yoksa yazar. Varsa dokunmaz ve False verir."""
    veri = icerik.encode(kodlama)
    with suppress(FileExistsError), yol.open("xb") as dosya:
        dosya.write(veri)
        return True
    return False


def kopyala(klasor: Path, uyarla: Callable[[Defter], None] | None = None) -> list[str]:
    """Eksik defterleri kopyalar ve adlarını verir."""
    klasor.mkdir(parents=True, exist_ok=True)
    kopyalanan = []
    for kaynak in kaynaklar():
        defter = ogrenci_kopyasi(kaynak)
        if uyarla:
            uyarla(defter)
        if yeni_dosya(klasor / kaynak.name, json.dumps(defter, ensure_ascii=False, indent=1)):
            kopyalanan.append(kaynak.name)
    return kopyalanan


def eskiyenler(klasor: Path) -> list[str]:
    """Başka bir sürümden kopyalanmış defterler. Öğrencinin yazdıkları sürümü değiştirmez."""
    eskiler = []
    for kaynak in kaynaklar():
        with suppress(OSError, ValueError, LookupError, TypeError):  # dosya bir defter değil
            kopya = json.loads((klasor / kaynak.name).read_bytes())
            surum = kopya["metadata"].get("dengesiz", {}).get("surum") or _surum(kopya)
            if surum != _surum(json.loads(kaynak.read_bytes())):
                eskiler.append(kaynak.name)
    return eskiler
