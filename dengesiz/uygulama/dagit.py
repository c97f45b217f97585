"""`dengesiz dagit`: eğitmenin ders sayfasına koyacağı dosyalar."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from ..destek.ileti import Hata
from ..destek.yazici import yeni_dosya
from ..dosya import ornek_dosyalar
from .alistirmalar import cevaplananlar, etiketsizleri_etiketle
from .colab import kurulum_kodu
from .cozumler import cozumleri_cikar
from .defterler import OLDUGU_GIBI, Defter, hucrenin_adi, kaynaklar, kopyala, ogrenci_kopyasi
from .komut import Ayristirici

SAYFA = "ders.html"
SAYFADAKILER = re.compile(r"\d\d_.*|ek_saha")  # adlarının sırası, dersin sırasıdır


def _secilenler(kaynak: str | None) -> list[Path]:
    """Yalnız dersin adlarını taşıyanlar: o klasörde cevaplar ya da teslimler de durabilir."""
    if kaynak is None:
        print("Kaynak: paketin defterleri. Kendi düzenledikleriniz için: --kaynak KLASOR")
        return kaynaklar()
    adlar = [defter.name for defter in kaynaklar()]
    oradakiler = sorted(Path(kaynak).expanduser().resolve().glob("*.ipynb"))
    if not (secilenler := [yol for yol in oradakiler if yol.name in adlar]):
        raise Hata(
            f'"{kaynak}" içinde ders defteri yok: {adlar[0]} gibi defterlerin klasörünü verin.'
        )
    print(f"Kaynak: {kaynak}. Çıktılar yeniden hesaplanır, yazılarda geçen sonuçlar hesaplanmaz.")
    if otekiler := [yol.name for yol in oradakiler if yol not in secilenler]:
        print(f"Dersin defterlerinden olmadıkları için alınmayanlar: {', '.join(otekiler)}.")
    return secilenler


def _dagitilacaklar(yollar: list[Path], cozumsuz: bool) -> tuple[dict[str, Defter], list[str]]:
    """Öğrencinin defterleri ve içlerinde, paketin defterlerinde olmayan hücrelerin adları."""
    bizim = {h["source"] for kaynak in kaynaklar() for h in ogrenci_kopyasi(kaynak)["cells"]} | {""}
    defterler = {yol.name: ogrenci_kopyasi(yol) for yol in yollar}
    sorunlar, bakilacaklar = [], []
    for ad, defter in defterler.items():
        etiketsizleri_etiketle(defter)
        hucreler = {hucrenin_adi(ad, h): h for h in defter["cells"] if h.get("id") != "kurulum"}
        eklenenler = [yer for yer, hucre in hucreler.items() if hucre["source"] not in bizim]
        sorunlar += cozumleri_cikar(hucreler, eklenenler) if cozumsuz else []
        sorunlar += cevaplananlar(hucreler)
        bakilacaklar += [yer for yer in eklenenler if yer in hucreler]
        defter["cells"] = list(hucreler.values())
    if sorunlar:
        cikis = f"Öğrenciler bir hücreyi böyle görmeliyse ona {OLDUGU_GIBI} etiketini verin."
        raise Hata(
            "\n".join(["Cevaplar öğrencilere gidebilirdi; hiçbir şey yazılmadı.", *sorunlar, cikis])
        )
    return defterler, bakilacaklar


def _sayfa(ders: dict[str, Defter], kaynak: Path) -> str:
    """Defterler klasörün bir kopyasında çalışır, çünkü dosya da yazarlar."""
    from .sayfa.kurucu import sayfayi_kur  # nbconvert yalnız bu komutta gerekir

    with TemporaryDirectory(ignore_cleanup_errors=True) as gecici:
        try:
            shutil.copytree(kaynak, gecici, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
        except OSError as hata:
            raise Hata(f"{kaynak} kopyalanamadı; orada yalnız ders dursun. ({hata})") from None
        Path(gecici).chmod(0o700)  # kaynak salt okunur olabilir
        ornek_dosyalar(gecici)
        sayfa = sayfayi_kur(ders, Path(gecici))
        return sayfa.replace(str(Path(gecici).resolve()), ".")  # bir hücre yolunu yazmış olabilir


def dagit(argumanlar: list[str]) -> None:
    from nbformat.v4 import new_code_cell

    a = Ayristirici("dengesiz dagit", "Dersin sayfasını ve öğrencilerin defterlerini yazar.")
    a.ekle("klasor", metavar="KLASOR", help="dosyaların yazılacağı klasör")
    a.ekle("--kaynak", metavar="KLASOR", help="paketin değil, bu klasördeki defterleri dağıt")
    a.ekle("--cozumsuz", action="store_true", help="çözümleri çıkar, ipuçlarını bırak")
    a.ekle("--colab", metavar="ADRES", help="paketi bu depodan ya da .whl'den kuran bir hücre ekle")
    s = a.parse_args(argumanlar)
    klasor = Path(s.klasor).expanduser()
    kurulum = None if s.colab is None else kurulum_kodu(s.colab)
    yollar = _secilenler(s.kaynak)
    defterler, bakilacaklar = _dagitilacaklar(yollar, s.cozumsuz)
    ders = {yol.name: defterler[yol.name] for yol in yollar if SAYFADAKILER.fullmatch(yol.stem)}
    kalanlar = [ad for ad in (SAYFA, *defterler) if (klasor / ad).exists()]
    try:
        klasor.mkdir(parents=True, exist_ok=True)
        if ders and SAYFA not in kalanlar:  # önce sayfa: bir hücre bozuksa hiçbir şey dağıtılmaz
            yeni_dosya(klasor / SAYFA, _sayfa(ders, yollar[0].parent).encode())
        if kurulum:
            for defter in defterler.values():
                defter["cells"].insert(0, new_code_cell(kurulum, id="kurulum"))
        yazilanlar = kopyala(klasor, defterler)
    except OSError as hata:
        raise Hata(
            f"{klasor} içine yazılamadı ({hata.strerror}). Başka bir klasör verin."
        ) from None
    print(f"{klasor} içine {len(yazilanlar)} defter yazıldı; bankanın örnek verisi yanlarında.")
    print(f"Sayfa: {klasor / SAYFA}" if ders else "Sayfa kurulmadı: kaynakta ona giren defter yok.")
    if kalanlar:
        print(
            f"Şunlar zaten vardı ve olduğu gibi bırakıldı (seçenekleriniz onlara uygulanmadı): "
            f"{', '.join(kalanlar)}. Yenileri için boş bir klasör verin."
        )
    if bakilacaklar:
        print("Eklediğiniz ya da değiştirdiğiniz şu hücrelerde cevap kalmadığına siz bakın:")
        print(*bakilacaklar, sep="\n")
