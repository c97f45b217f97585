"""Colab'e verilen defterlerin başındaki kurulum hücresi."""

import re

from ..destek.ileti import Hata

KURULUM = """\
# Colab'de önce bu hücreyi çalıştırın. Ders paketini kurar; Colab'in kendi paketlerine dokunmaz.
import subprocess
import sys

paketler = [{!r}, "python-calamine>=0.11,<0.12", "chardet>=7.8"]
komut = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", *paketler]
sonuc = subprocess.run(komut, capture_output=True, text=True)
if sonuc.returncode != 0:
    print(sonuc.stdout, sonuc.stderr)
    raise RuntimeError("Ders paketi kurulamadı. Nedeni yukarıda; eğitmeninize gösterin.")
subprocess.run([sys.executable, "-c", "import dengesiz; dengesiz.ornek_dosyalar()"], check=True)
print("Ders paketi kuruldu; bankanın örnek dosyaları bu defterin yanında.")"""
# Kesin olanlar: bilinen bir sunucudaki sahip/depo, .git ile biten adres, doğrudan inen .whl.
DEPO = re.compile(
    r"(https://(github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)(/[\w.-]+){2}/?"
    r"|https?://[\w.:/~-]+\.git)(@[\w./-]+)?(#subdirectory=\S+)?"
)
WHL = re.compile(r"/dengesiz-\d+(\.\d+)*((a|b|rc|\.post|\.dev)\d+)?-py3-none-any\.whl(?![^?#])")
SAYFA = re.compile(
    r"\?|\.php|\.google\.com/|//([^/]+/){3,}(tree|blob|commits?)/|/releases(?!/down)"
)
ADRES = re.compile(r"(?P<tur>git\+|dengesiz @ )?(?P<yer>(https?|file)://.+)")


def kurulum_kodu(adres: str) -> str:
    """Paket adıyla kurulmaz: PyPI'de o adla başkasının paketi olabilir."""
    verilen = ADRES.fullmatch(adres.strip())
    tur, yer = verilen.group("tur", "yer") if verilen else (None, "")
    if ".whl" in yer and not WHL.search(yer):
        raise Hata(
            f'pip, "{yer}" dosyasını bu adla kurmaz. Dosyayı, üretildiği adla yükleyin: '
            "dengesiz-0.6.0-py3-none-any.whl gibi."
        )
    if tur == "dengesiz @ " or ((tur or WHL.search(yer)) and not SAYFA.search(yer)):
        return KURULUM.format(adres.strip())
    if DEPO.fullmatch(yer):
        return KURULUM.format(f"git+{yer}")
    raise Hata(
        f'--colab "{adres}" olamaz: pip, bir sayfadan (Drive, Moodle, bir deponun dal ya da dosya '
        "sayfası) kuramaz. Herkese açık bir deponun ya da dosyanın tam adresini verin:\n"
        "  GitHub ya da GitLab deposu: https://github.com/SAHIP/DEPO (bir dal için sonuna @DAL)\n"
        "  başka bir git deposu: git+https://SUNUCU/DEPO\n"
        '  giriş yapmadan, doğrudan inen bir dosya: "dengesiz @ https://SUNUCU/DOSYA"'
    )
