"""07_is_hayatinda'nın alıştırmaları. Çözümleri de içerir: önce kendiniz deneyin."""

from collections.abc import Callable
from random import Random

from .islevli import Islev, sirasiz
from .sayili import Tahmin

Puan = Callable[[float, float], float]


def _musteriler(kura: Random) -> tuple[list[float], list[int], int]:
    """Riskler de kazançlar da birbirinden ayrı çıkar; doğru liste tektir."""
    adet = kura.randint(1, 7)
    riskler = [binde / 1000 for binde in kura.sample(range(3, 900, 10), adet)]
    return riskler, kura.sample([1, 2, 4, 6, 10, 16, 22], adet), kura.randint(1, 5)


def _kazanc(risk: float, bedel: float) -> float:
    return risk * bedel - (1 - risk)


def _secen(sira: Puan, deger: Puan = _kazanc) -> Callable[..., list[int]]:
    """`deger`'i artı çıkanlardan, `sira`'sı en büyük olanları seçen bir cevap."""

    def sec(riskler: list[float], bedeller: list[int], kapasite: int) -> list[int]:
        degenler = [i for i, risk in enumerate(riskler) if deger(risk, bedeller[i]) > 0]
        return sorted(degenler, key=lambda i: -sira(riskler[i], bedeller[i]))[:kapasite]

    return sec


SORULAR: dict[str, Tahmin | Islev] = {
    "f1": Islev(
        lambda y, k, b: 2 * y / (2 * y + k + b),
        [(30, 10, 70), (5, 15, 0), (8, 0, 0)],
        lambda kura: (kura.randint(1, 60), kura.randint(0, 60), kura.randint(0, 200)),
        {
            "Bu, iki oranın ortalaması; F1, küçük olana daha yakındır.": lambda y, k, b: (
                (y / (y + k) + y / (y + b)) / 2
            ),
            "2 ile çarpmayı unuttunuz.": lambda y, k, b: y / (2 * y + k + b),
            "Bu yalnız kesinlik; duyarlılığı da katın.": lambda y, k, b: y / (y + b),
        },
    ),
    "seyrek_kesinlik": Tahmin(
        lambda *_: 0.8 * 100 / (0.8 * 100 + 0.1 * 9900),
        "ROC eğrisinde iyi duran bu noktada, işaretlenen on üç kişiden yalnız biri dolandırıcı.",
        {
            "Bu duyarlılık. Kesinlik, işaretlilerin ne kadarının doğru çıktığıdır.": lambda *_: 0.8,
            "Sınıflar eşit olsaydı öyleydi; oranları kişiye çevirin.": lambda *_: 0.8 / 0.9,
            "Paydaya yakalananları da ekleyin.": lambda *_: 80 / 990,
        },
        pay=0.0055,
    ),
    "kisisel_bedel": Islev(
        _secen(_kazanc),
        [
            ([0.5, 0.2, 0.1], [2, 20, 4], 1),
            ([0.5, 0.2, 0.1], [2, 20, 4], 3),
            ([0.6, 0.1], [2, 16], 1),
        ],
        _musteriler,
        {
            "Riske göre sıraladınız; bedeller farklıysa kazanca göre sıralayın.": _secen(
                lambda risk, _: risk
            ),
            "Kazançtan, aramanın boşa gitme bedelini (1 − risk) çıkarın.": _secen(
                lambda risk, bedel: risk * bedel
            ),
            "Yer kalsa da kazancı eksi olan aranmaz.": _secen(_kazanc, lambda *_: 1),
            "Kapasiteyi unuttunuz.": lambda r, b, _: _secen(_kazanc)(r, b, len(r)),
        },
        sirasiz,
    ),
}
