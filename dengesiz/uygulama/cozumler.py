"""Öğrenciye gitmemesi gerekenler: katlanmış çözümler ve denerken cevaplanmış alıştırmalar."""

import re
from functools import cache
from urllib.parse import unquote

from bs4 import BeautifulSoup

from .defterler import Defter, hucrenin_adi, kaynaklar, ogrenci_kopyasi
from .komut import uyar, yalin

# Bir katın başlığı, `yalin` yazılışıyla. İlk uyan kazanır.
TURLER = {
    "cozum": "cozum|ornek(cevap|yanit)",
    "ipucu": "^ipuc",
    "cevap": "^cevap$",
    "ek": "^aciklama$",
}
KAT_SINIRI = re.compile(r"(?=<details\b)|(?<=</details>)", re.IGNORECASE)
DERSIN_DENETIMI = re.compile(r"\bkontrol\(|\bodev\.sina\(")
KENDI_DENETIMI = re.compile(r"\bis (not )?\.\.\.")
BOS_CEVAP = re.compile(r"^[^#]*(=|return) *\.\.\.", re.MULTILINE)


def kat_turu(baslik: str) -> str | None:
    """Kalın yazı, noktalama ve büyük harf fark etmez. Tanınmayan başlık için None."""
    return next((tur for tur, kalip in TURLER.items() if re.search(kalip, yalin(baslik))), None)


def _cozumsuz(ad: str, yazi: str) -> str:
    """Yazı Markdown'dır: bütünü HTML diye okunsa `a<b` bir etiket sanılır, yazı da bozulurdu."""
    kalanlar = []
    derinlik = 0  # bir çözümün kaç kat içindeyiz?
    for parca in KAT_SINIRI.split(yazi):
        if parca.lower().startswith("<details"):
            ozet = BeautifulSoup(parca, "html.parser").summary
            baslik = ozet.get_text().strip() if ozet else ""
            if derinlik or kat_turu(baslik) == "cozum":
                derinlik += 1
            elif kat_turu(baslik) is None:
                uyar(f'{ad}: "{baslik}" başlıklı bölüm kaldı. Çözümse başlığını "Çözüm" yapın.')
        if not derinlik:
            kalanlar.append(parca)
        elif parca.lower().endswith("</details>"):
            derinlik -= 1
    return "".join(kalanlar).rstrip()


def cozumleri_cikar(ad: str, defter: Defter) -> None:
    for hucre in defter["cells"]:
        if hucre["cell_type"] == "markdown":
            hucre["source"] = _cozumsuz(ad, hucre["source"])
            for resim in list(hucre.get("attachments", {})):  # çözüme yapıştırılmış olabilir
                if resim not in unquote(hucre["source"]):
                    del hucre["attachments"][resim]
    defter["cells"] = [h for h in defter["cells"] if h["source"] or h["cell_type"] != "markdown"]


def _kalip(kod: str) -> str:
    """Kodun, adlardan ve açıklamalardan arınmış biçimi: bunlar sürümden sürüme değişir."""
    kod = re.sub(r"#.*|^(from|import) .*", "", kod, flags=re.MULTILINE)
    return "".join(re.sub(r"[^\W\d]\w*", "a", kod).split())


@cache
def _bos_kaliplar() -> set[str]:
    hucreler = [hucre for yol in kaynaklar() for hucre in ogrenci_kopyasi(yol)["cells"]]
    return {_kalip(hucre["source"]) for hucre in hucreler if hucre["cell_type"] == "code"}


def _cevaplanmis(kod: str) -> bool:
    if DERSIN_DENETIMI.search(kod):
        return _kalip(kod) not in _bos_kaliplar()
    return bool(KENDI_DENETIMI.search(kod)) and not BOS_CEVAP.search(kod)


def cevaplananlari_bildir(ad: str, defter: Defter) -> None:
    for sira, hucre in enumerate(defter["cells"], 1):
        if hucre["cell_type"] == "code" and _cevaplanmis(hucre["source"]):
            uyar(
                f"{hucrenin_adi(ad, sira, hucre['source'])} cevaplanmış görünüyor ve öyle "
                "dağıtılıyor. Cevabın yerine üç nokta (...) yazıp boş bir klasöre yeniden dağıtın."
            )
