"""`--cozumsuz`: adı çözüm olan her şey, sınırları belliyse çıkarılır; değilse komutu durdurur."""

import re
from html import unescape
from unicodedata import normalize
from urllib.parse import unquote

from bs4 import BeautifulSoup

from .defterler import COZUM, OLDUGU_GIBI, Hucre, etiketler
from .komut import yalin

KOKLER = re.compile("cozum|ceva[pb]|yanit|(?<!re)solution|answer")
SORU = re.compile(r"Tahmin edin:|Devam etmeden")  # bunların "Cevap" katı dersin parçasıdır
KAT_SINIRI = re.compile(r"(?=<details\b)|(?<=</details>)", re.IGNORECASE)
BLOK = re.compile(r"(?is)#+ *BEGIN SOLUTION\b.*?# *END SOLUTION\b")  # nbgrader'ın yazımı
CARE = f'Çözümse her hücresine {COZUM} etiketini verin ya da tek bir "Çözüm" katına alıp kapatın.'
# Bir şeye ad verilen yerler:
YORUM = r"#.*|(?s:<!--.*?-->|\"\"\".*?\"\"\"|'''.*?''')"
BASLIK = r"^ *#+ .*|<h\d(?s:.*?)</h\d>|^.+\n[=-]+ *$"
VURGU = r"\*+[^\s*][^*\n]*\*+|\b_+[^\s_].*?_\b|<(?:b|strong|i|em)\b(?s:.*?)</"
ONEK = r"(?:^|[.?!>])(?:[^\w\n]*\w+\b){1,3}[^\w\n.?!]*(?::|$)|^\w+\."  # "Doğru cevap: 5" gibi


def cozum_adi(yazi: str) -> bool:
    """Büyük harf, ekler, Türkçe harflerin yazılışı ve noktalama fark etmez."""
    return any(KOKLER.search(yalin(sozcuk)) for sozcuk in yazi.split())


def kat_turu(baslik: str) -> str | None:
    """Tanınmayan başlık için None."""
    if yalin(baslik) in ("cevap", "aciklama"):
        return yalin(baslik)
    if cozum_adi(baslik):
        return COZUM
    return "ipucu" if yalin(baslik).startswith("ipuc") else None


def kat_basliklari(yazi: str) -> list[str]:
    """Yazı Markdown'dır: bütünü HTML diye okunsa `a<b` bir etiket sanılır, yazı da bozulurdu."""
    katlar = [parca for parca in KAT_SINIRI.split(yazi) if parca.lower().startswith("<details")]
    ozetler = [BeautifulSoup(kat, "html.parser").summary for kat in katlar]
    return [ozet.get_text().strip() if ozet else "" for ozet in ozetler]


def _katsiz(yazi: str) -> str:
    """Çözüm katları dışında kalan yazı. Kapanmayan katın sınırı belli değildir; o kalır."""
    kalanlar = []
    derinlik = 0  # bir çözümün kaç kat içindeyiz?
    for parca in KAT_SINIRI.split(yazi):
        if any(derinlik or kat_turu(baslik) == COZUM for baslik in kat_basliklari(parca)):
            derinlik += 1
        if not derinlik:
            kalanlar.append(parca)
        elif parca.lower().endswith("</details>"):
            derinlik -= 1
    return yazi if derinlik else "".join(kalanlar).rstrip()


def _supheliler(hucre: Hucre, cevap_kalir: bool) -> list[str]:
    """Bir çözümün başı olabilecek, ama sonu belli olmayan yerler."""
    if hucre["cell_type"] == "code":
        return list(filter(cozum_adi, re.findall(YORUM, hucre["source"])))
    kalabilenler = ["ipucu", "aciklama", "cevap"] if cevap_kalir else ["ipucu", "aciklama"]
    katlar = [ad for ad in kat_basliklari(hucre["source"]) if kat_turu(ad) not in kalabilenler]
    yazi = normalize("NFC", unescape(hucre["source"]))
    # Katların başlıklarına az önce bakıldı; dersin yazısı da "**Cevap**'ı en son açın" der.
    yazi = re.sub(r"(?is)<summary.*?</summary>|\*\*Cevap\*\*'", "", yazi)
    yerler = [re.findall(kalip, yazi, re.I | re.M) for kalip in (YORUM, BASLIK, VURGU, ONEK)]
    return katlar + [yer for bulunanlar in yerler for yer in bulunanlar if cozum_adi(yer)]


def _duzey(yazi: str) -> int:
    """En büyük başlığın düzeyi; yoksa 0. "**Çözüm:**" gibi diyezsiz bir başlık 2 sayılır."""
    duzeyler = [len(diyezler) for diyezler in re.findall(r"(?m)^#+(?= )", yazi)]
    acik = re.search(rf"{BASLIK}|(?:[:*]|</b>|</strong>)\s*\Z", yazi, re.I | re.M)
    return min(duzeyler, default=2 if acik else 0)


def _sil(hucre: Hucre) -> None:
    yazi = BLOK.sub("...", hucre["source"])
    hucre["source"] = yazi if hucre["cell_type"] == "code" else _katsiz(yazi)
    for resim in list(hucre.get("attachments", {})):  # çözüme yapıştırılmış olabilir
        if resim not in unquote(hucre["source"]):
            del hucre["attachments"][resim]


def cozumleri_cikar(hucreler: dict[str, Hucre], eklenenler: list[str]) -> list[str]:
    """Çözümleri `hucreler`'den siler. Silemediklerini, çareleriyle birlikte verir."""
    sorunlar = []
    onceki_yazi = ""
    baslik = 0  # az önce silinen başlığın düzeyi: altındaki hücre de çözümün parçası olabilir
    for ad, hucre in list(hucreler.items()):
        yazi = "" if hucre["cell_type"] == "code" else hucre["source"]
        kapali = yazi.lower().count("<details") <= yazi.lower().count("</details")
        if kapali and any(map(cozum_adi, etiketler(hucre))):
            del hucreler[ad]
            baslik = min(filter(None, [baslik, _duzey(yazi)]), default=0)
            continue
        if OLDUGU_GIBI not in etiketler(hucre):
            _sil(hucre)
            yeni_bolum = baslik and re.match(f"#{{1,{baslik}}} ", yazi)
            if baslik and not yeni_bolum and ad in eklenenler and hucre["source"]:
                sorunlar.append(f"{ad}, çıkarılan bir başlığın altında duruyor. {CARE}")
            dersin = ad not in eklenenler or bool(SORU.search(onceki_yazi + yazi))
            for yer in _supheliler(hucre, cevap_kalir=dersin)[:1]:
                sorunlar.append(f'{ad} içindeki "{yer.strip()[:60]}" bir çözüm olabilir. {CARE}')
        if hucre["source"].strip():
            baslik = 0
        elif yazi:
            del hucreler[ad]
        onceki_yazi = yazi or onceki_yazi
    return sorunlar
