"""Öğrencilere verilen defterler: çıktısız kopyalar ve sürümleri."""

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..destek.ileti import Hata
from ..destek.yazici import yeni_dosya
from ..dosya import ornek_dosyalar

PAKET = Path(__file__).resolve().parents[1]
SAYI_DENETIMI = re.compile(r"<!--=.*?-->")  # testler içindir; bazıları cevabı da söyler
ALISTIRMA, COZUM, OLDUGU_GIBI = "alistirma", "cozum", "oldugu-gibi"  # hücre etiketleri
Defter = dict[str, Any]
Hucre = dict[str, Any]


def kaynaklar() -> list[Path]:
    """Kurulu pakette defterler paketin içinde, kaynak ağacında ise yanındadır."""
    klasor = PAKET / "defterler" if (PAKET / "defterler").is_dir() else PAKET.parent / "notebooks"
    return sorted(klasor.glob("*.ipynb"))


def _surum(defter: Defter) -> str:
    yazilar = [SAYI_DENETIMI.sub("", "".join(hucre["source"])) for hucre in defter["cells"]]
    return hashlib.sha256(json.dumps(yazilar).encode()).hexdigest()[:12]


def etiketler(hucre: Hucre) -> set[str]:
    return set(hucre["metadata"].get("tags", []))


def hucrenin_adi(ad: str, hucre: Hucre) -> str:
    ilk_satir = hucre["source"].strip().partition("\n")[0]
    return f'{ad}: "{ilk_satir[:60]}" diye başlayan {hucre["metadata"]["sira"]}. hücre'


def ogrenci_kopyasi(kaynak: Path) -> Defter:
    """Çıktılar silinir, çünkü her "Tahmin edin"in cevabını verirler."""
    try:
        defter = json.loads(kaynak.read_bytes())
        defter["metadata"].setdefault("dengesiz", {"surum": _surum(defter)})
    except (OSError, ValueError, LookupError, TypeError):
        raise Hata(f"{kaynak} okunamadı. JupyterLab'de açıp yeniden kaydedin.") from None
    defter["metadata"].pop("widgets", None)
    for sira, hucre in enumerate(defter["cells"], 1):
        hucre["metadata"]["sira"] = sira  # iletiler için; aradan hücre çıkarılsa da değişmez
        hucre["source"] = SAYI_DENETIMI.sub("", "".join(hucre["source"]))
        if hucre["cell_type"] == "code":
            hucre.update(outputs=[], execution_count=None)
    return defter


def kopyala(klasor: Path, defterler: dict[str, Defter] | None = None) -> list[str]:
    """Eksik defterleri (verilmezse paketinkileri) ve örnek veriyi yazar; yeni defterleri verir."""
    import nbformat  # yavaş yüklenir; öteki komutlar beklemesin

    klasor.mkdir(parents=True, exist_ok=True)
    defterler = defterler or {kaynak.name: ogrenci_kopyasi(kaynak) for kaynak in kaynaklar()}
    kopyalanan = []
    for ad, defter in defterler.items():
        for hucre in defter["cells"]:
            hucre["metadata"].pop("sira", None)
        # Jupyter'in kendi yazımı: ilk kayıt her satırı değiştirse git düzeltmeleri birleştiremez.
        yazi = nbformat.writes(nbformat.from_dict(defter)) + "\n"
        if yeni_dosya(klasor / ad, yazi.encode()):
            kopyalanan.append(ad)
    ornek_dosyalar(klasor)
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
