"""`--cozumsuz`: sınırları belli olan çözüm çıkarılır, belli olmayan ise komutu durdurur."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from bs4 import BeautifulSoup

from .defterler import COZUM, OLDUGU_GIBI, Defter, etiketler, hucrenin_adi
from .komut import yalin

# Bir katın başlığı, `yalin` yazılışıyla. İlk uyan kazanır.
TURLER = {
    "cozum": "cozum|ornek(cevap|yanit)",
    "ipucu": "^ipuc",
    "cevap": "^cevap$",
    "ek": "^aciklama$",
}
KAT_SINIRI = re.compile(r"(?=<details\b)|(?<=</details>)", re.IGNORECASE)
ETIKET = re.compile(r"<summary.*?</summary>|</?[a-z]\w*[^<>\n]*>", re.IGNORECASE | re.DOTALL)
COZUM_BASI = re.compile(r"(ornek|\d*alistirma)?\d*(cozum(u|ler|leri)?|cevap(lar)?|yanit)\d*")


def kat_turu(baslik: str) -> str | None:
    """Kalın yazı, noktalama ve büyük harf fark etmez. Tanınmayan başlık için None."""
    return next((tur for tur, kalip in TURLER.items() if re.search(kalip, yalin(baslik))), None)


def _kat_basliklari(yazi: str) -> list[str]:
    """Yazı Markdown'dır: bütünü HTML diye okunsa `a<b` bir etiket sanılır, yazı da bozulurdu."""
    katlar = [parca for parca in KAT_SINIRI.split(yazi) if parca.lower().startswith("<details")]
    ozetler = [BeautifulSoup(kat, "html.parser").summary for kat in katlar]
    return [ozet.get_text().strip() if ozet else "" for ozet in ozetler]


def cozumle_basliyor(yazi: str) -> bool:
    return yazi.lstrip().startswith("<details") and "Çözüm" in _kat_basliklari(yazi)


def _cozumsuz(yazi: str) -> tuple[str, bool]:
    """Çözüm katları dışında kalan yazı ve bu katların hepsinin kapanıp kapanmadığı."""
    kalanlar = []
    derinlik = 0  # bir çözümün kaç kat içindeyiz?
    for parca in KAT_SINIRI.split(yazi):
        if any(derinlik or kat_turu(baslik) == "cozum" for baslik in _kat_basliklari(parca)):
            derinlik += 1
        if not derinlik:
            kalanlar.append(parca)
        elif parca.lower().endswith("</details>"):
            derinlik -= 1
    return "".join(kalanlar).rstrip(), not derinlik


def _supheliler(yazi: str, kod: bool) -> Iterator[str]:
    """Başlığı tanınmayan katlar; "### Çözüm" ya da "**Cevap:** 5" gibi başlayan satırlar."""
    yield from (baslik for baslik in _kat_basliklari(yazi) if kat_turu(baslik) is None)
    for satir in ETIKET.sub("", yazi).splitlines():
        baslik = satir.lstrip().startswith("#")
        bas = yalin(re.split(r":|(?<!\d)\.", satir)[0])
        adinda = baslik and not kod and {*map(yalin, satir.split())} & {"cozum", "cozumu"}
        if adinda or ((baslik or not kod) and COZUM_BASI.fullmatch(bas)):
            yield satir.strip()[:60]


def cozumleri_cikar(ad: str, defter: Defter) -> list[str]:
    """Çıkaramadıklarını, çareleriyle birlikte verir."""
    sorunlar, kalanlar = [], []
    for sira, hucre in enumerate(defter["cells"], 1):
        kod, ilk_hali = hucre["cell_type"] == "code", hucre["source"]
        yazi, kapali = (ilk_hali, True) if kod else _cozumsuz(ilk_hali)
        if not kapali:
            sorunlar.append(
                f"{hucrenin_adi(ad, sira, ilk_hali)} bir çözüm açıyor, ama kapatmıyor. Çözümün "
                "tamamını bu hücreye alıp </details> ile bitirin."
            )
        if COZUM in etiketler(hucre) or not (yazi or kod):
            continue
        sorunlar += [
            f'{hucrenin_adi(ad, sira, ilk_hali)} içindeki "{supheli}" bir çözüm olabilir. Öyleyse '
            f'"Çözüm" başlığıyla katlayın ya da çözümün bütün hücrelerine {COZUM} etiketini verin.'
            for supheli in _supheliler(yazi, kod)
            if OLDUGU_GIBI not in etiketler(hucre)
        ]
        for resim in list(hucre.get("attachments", {})):  # çözüme yapıştırılmış olabilir
            if resim not in unquote(yazi):
                del hucre["attachments"][resim]
        kalanlar.append(hucre | {"source": yazi})
    defter["cells"] = kalanlar
    return sorunlar
