"""Colab'e verilen defterlerin başındaki kurulum hücresi."""

import re
from urllib.parse import urlsplit

from ..destek.ileti import Hata

KURULUM = """\
# Colab'de önce bu hücreyi çalıştırın. Ders paketini kurar; Colab'in kendi paketlerine dokunmaz.
import subprocess
import sys

paketler = [{!r}, "python-calamine>=0.11"]
komut = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", *paketler]
sonuc = subprocess.run(komut, capture_output=True, text=True)
if sonuc.returncode != 0:
    print(sonuc.stdout, sonuc.stderr)
    raise RuntimeError("Ders paketi kurulamadı. Nedeni yukarıda; eğitmeninize gösterin.")
subprocess.run([sys.executable, "-c", "import dengesiz; dengesiz.ornek_dosyalar()"], check=True)
print("Ders paketi kuruldu; bankanın örnek dosyaları bu defterin yanında.")"""
# Bir deponun tarayıcıdaki sayfaları: /sahip/depo/tree/dal/…
DEPO_SAYFASI = re.compile(r"(/[^/]+/.+?)(?:/-)?/(?:(?:tree|blob|commits?)/([^/]+)|releases\b).*")


def kurulum_kodu(adres: str) -> str:
    """Paket adıyla kurulmaz: PyPI'de o adla başkasının paketi olabilir."""
    verilen = urlsplit(adres.strip().removeprefix("git+"))
    if verilen.scheme not in ("https", "http", "file") or not verilen.path.strip("/"):
        raise Hata(
            f'--colab "{adres}" olamaz: deponuzun ya da bir .whl dosyasının, https:// ile '
            "başlayan tam adresini verin."
        )
    arsiv = verilen.path.endswith((".whl", ".zip", ".tar.gz"))
    sayfa = verilen.scheme != "file" and DEPO_SAYFASI.fullmatch(verilen.path)
    dogrusu = verilen
    if not arsiv:  # pip yalnız #subdirectory=… gibi ekleri tanır
        ek = verilen.fragment if "=" in verilen.fragment else ""
        dogrusu = verilen._replace(query="", fragment=ek)
    if sayfa and not arsiv:
        dogrusu = dogrusu._replace(path=f"{sayfa[1]}@{sayfa[2]}" if sayfa[2] else sayfa[1])
    elif sayfa and "raw=true" not in verilen.query:
        dogrusu = dogrusu._replace(path=verilen.path.replace("/blob/", "/raw/", 1))
    if dogrusu != verilen or adres != adres.strip():
        raise Hata(f'pip, "{adres}" adresinden kuramaz. Şöyle yazın: --colab {dogrusu.geturl()}')
    return KURULUM.format(adres if arsiv or adres.startswith("git+") else f"git+{adres}")
