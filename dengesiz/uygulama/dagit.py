"""`dengesiz dagit`: eğitmenin ders sayfasına koyacağı dosyalar."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from ..destek.ileti import Hata
from .defterler import Defter, kaynaklar, kopyala, ogrenci_kopyasi, yeni_dosya
from .komut import Ayristirici

SAYFA = "ders.html"
COZUM = re.compile(r"\n*<details><summary>(Çözüm|Örnek cevap)</summary>.*?</details>", re.DOTALL)
KURULUM = """\
# Colab'de önce bu hücreyi çalıştırın. Ders paketini kurar; Colab'in kendi paketlerine dokunmaz.
import subprocess
import sys

paketler = [{!r}, "python-calamine>=0.11"]
subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", *paketler], check=True)
print("Ders paketi kuruldu.")"""


def _pip_adresi(adres: str) -> str:
    """Paket adıyla kurulmaz: PyPI'de o adla başkasının paketi olabilir."""
    parcalar = urlsplit(adres.removeprefix("git+"))
    if parcalar.scheme not in ("https", "http", "file") or not parcalar.path.strip("/"):
        raise Hata(
            f'--colab "{adres}" olamaz: deponuzun ya da bir .whl dosyasının, https:// ile '
            "başlayan tam adresini verin."
        )
    arsiv = parcalar.path.endswith((".whl", ".zip", ".tar.gz"))
    return adres if arsiv or adres.startswith("git+") else f"git+{adres}"


def _cozumleri_cikar(defter: Defter) -> None:
    for hucre in defter["cells"]:
        if hucre["cell_type"] == "markdown":
            hucre["source"] = COZUM.sub("", hucre["source"])


def _kurulumu_ekle(defter: Defter, adres: str) -> None:
    from nbformat.v4 import new_code_cell

    defter["cells"].insert(0, new_code_cell(KURULUM.format(adres), id="kurulum"))


def _sayfayi_yaz(yol: Path, cozumsuz: bool) -> bool:
    from .sayfa.kurucu import sayfayi_kur  # nbconvert yalnız burada gerekir

    defterler = {k.name: ogrenci_kopyasi(k) for k in kaynaklar() if "01" < k.name < "06"}
    if cozumsuz:
        for defter in defterler.values():
            _cozumleri_cikar(defter)
    return yeni_dosya(yol, sayfayi_kur(defterler))


def dagit(argumanlar: list[str]) -> None:
    a = Ayristirici("dengesiz dagit", "Dersin sayfasını ve öğrencilerin defterlerini yazar.")
    a.ekle("klasor", metavar="KLASOR", help="dosyaların yazılacağı klasör")
    a.ekle("--cozumsuz", action="store_true", help="çözümleri çıkar, ipuçlarını bırak")
    a.ekle("--colab", metavar="ADRES", help="paketi bu depodan ya da .whl'den kuran bir hücre ekle")
    s = a.parse_args(argumanlar)
    klasor = Path(s.klasor).expanduser()
    adres = None if s.colab is None else _pip_adresi(s.colab)

    def uyarla(defter: Defter) -> None:
        if s.cozumsuz:
            _cozumleri_cikar(defter)
        if adres:
            _kurulumu_ekle(defter, adres)

    try:
        yazilanlar = kopyala(klasor, uyarla)
        if not (klasor / SAYFA).exists() and _sayfayi_yaz(klasor / SAYFA, s.cozumsuz):
            yazilanlar.append(SAYFA)
    except OSError as hata:
        raise Hata(
            f"{klasor} içine yazılamadı ({hata.strerror}). Başka bir klasör verin."
        ) from None
    print(f"{klasor} içine {len(yazilanlar)} dosya yazıldı.")
    if kalanlar := [ad for ad in (SAYFA, *(k.name for k in kaynaklar())) if ad not in yazilanlar]:
        print(
            f"Şunlar zaten vardı ve olduğu gibi bırakıldı (seçenekleriniz onlara uygulanmadı): "
            f"{', '.join(kalanlar)}. Yenileri için boş bir klasör verin."
        )
