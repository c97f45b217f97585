"""Bir panelin resmi: başlık, yan yana parçalar ve altta bir cümle.

Tarayıcıda yazılar satır atlayabilir; dar bir ekranda parçalar küçülmez, alt alta dizilir.
"""

from dataclasses import dataclass, field
from html import escape
from textwrap import wrap

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .sekil import Resim
from .tuval import BOY, Tuval, Yazi

EN = 920
KAYITLI = "Bu, kaydedilmiş bir resimdir. Kaydırıcılar için: Run → Run All Cells."


def kayit_sayfasi(ust: float, cumle: str, notlar: str) -> tuple[Figure, Axes]:
    """Altında cümlesi ve notları yazan bir şekil; üstteki `ust` piksel, çizim için boş kalır."""
    alt = [(satir, True) for satir in wrap(cumle, 105)]
    alt += [(satir, False) for satir in (*wrap(notlar, 115), KAYITLI)]
    boy = ust + 10 + 22 * len(alt)
    sekil = Figure(figsize=(EN / 100, boy / 100), facecolor="white")
    sekil.set_layout_engine("none")  # defter, bütün şekillere bir düzen seçmiş olabilir
    eksen = sekil.add_axes((0, 0, 1, 1), xlim=(0, EN), ylim=(boy, 0))
    eksen.set_axis_off()
    for i, (satir, kalin) in enumerate(alt, 1):
        Yazi(2, ust + 22 * i, satir, kalin=kalin).ciz(eksen)
    return sekil, eksen


@dataclass
class Sahne:
    baslik: str
    kume: str  # hangi satırlar gösteriliyor?
    parcalar: list[Tuval]
    sayilar: str  # resmi göremeyenler için, dört sayının özeti
    cumle: str
    notlar: dict[str, str] = field(default_factory=dict)
    ek: str = ""  # resmi göremeyenler için, üçüncü parçanın özeti

    @property
    def aciklama(self) -> str:
        bas = f"{self.baslik} ({self.kume})." if self.kume else f"{self.baslik}."
        parcalar = (bas, self.sayilar, self.cumle, self.ek, self.notlar.get("not"))
        return " ".join(filter(None, parcalar))

    def html(self) -> str:
        notlar = "".join(f'<span data-ad="{a}">{escape(n)}</span>' for a, n in self.notlar.items())
        return (
            f'<div class="dz-resim mathjax_ignore" role="img" aria-label="{escape(self.aciklama)}">'
            f'<div class="dz-sahne"><div class="dz-satir">'
            f'<b data-ad="baslik">{escape(self.baslik)}</b>'
            f'<span data-ad="kume">{escape(self.kume)}</span></div>'
            f'<div class="dz-parcalar">{"".join(parca.svg() for parca in self.parcalar)}</div>'
            f'<div data-ad="cumle">{escape(self.cumle)}</div>'
            f'<div class="dz-satir">{notlar}</div></div></div>'
        )

    def resim(self) -> Resim:
        """Kaydedilen defterde panelin yerini tutan resim."""
        sekil, eksen = kayit_sayfasi(40 + BOY, self.cumle, " · ".join(self.notlar.values()))
        Yazi(2, 26, self.baslik, 22, kalin=True).ciz(eksen)
        Yazi(EN - 4, 26, self.kume, hiza="right").ciz(eksen)
        sol = 0
        for parca in self.parcalar:
            for oge in parca.ogeler:
                oge.ciz(eksen, sol, 40)
            sol += parca.en + 8
        return Resim(sekil, f"{self.aciklama} {KAYITLI}")


def hata_sahnesi(hata: Exception) -> Sahne:
    return Sahne("Bu ayar hesaplanamadı", "", [], "", f"{hata} Başka bir ayar deneyebilirsiniz.")
