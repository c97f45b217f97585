"""Defterlerdeki alıştırmalar. Çözümleri de içerir: önce kendiniz deneyin."""

from collections.abc import Callable
from random import Random
from typing import Any

from ..yanit import cogalt, seyrelt
from .banka_sorusu import BANKA_SORULARI
from .model_sorusu import ModelSorusu
from .turler import Islev, Tahmin, sirasiz

Liste = list[int]
Puan = Callable[[float, float], float]
KARARLAR = [
    ([1, 1, 0, 0, 0], [1, 0, 1, 1, 0]),
    ([1, 1, 1, 0, 0, 0, 0], [1, 1, 1, 1, 0, 0, 0]),
    ([0, 1, 1, 0], [0, 0, 0, 0]),
]


def _etiketler(kura: Random, adet: int = 0) -> Liste:
    pay = kura.random()
    return [int(kura.random() < pay) for _ in range(adet or kura.randint(1, 14))]


def _kararlar(kura: Random) -> tuple[Liste, Liste]:
    gercek = _etiketler(kura)
    return gercek, _etiketler(kura, len(gercek))


def _riskler(kura: Random) -> list[float]:
    """Hiçbiri, bir eşiğin tam üstüne düşmez."""
    return [kura.randrange(3, 1000, 10) / 1000 for _ in range(kura.randint(1, 9))]


def _asan(riskler: list[float], esik: float) -> int:
    return sum(risk > esik for risk in riskler)


def _say(gercek: Liste, tahmin: Liste, *ciftler: tuple[int, int]) -> int:
    return sum(cift in ciftler for cift in zip(gercek, tahmin, strict=True))


def _kopyala(satirlar: list[Any], azinlik: int, cogunluk: int) -> list[Any]:
    return [satir for satir in satirlar for _ in range(azinlik if satir[1] else cogunluk)]


def _gini(p: float) -> float:
    return 2 * p * (1 - p)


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


SORULAR: dict[str, Tahmin | Islev | ModelSorusu] = {
    # 01_taban_cizgisi
    "taban_dogrulugu": Tahmin(
        lambda _, d: d.cogunluk / len(d),
        "Taban çizgisi bu doğruluğa, tek bir şüpheli bile yakalamadan ulaşıyor.",
        {
            "Bu, şüphelilerin payı. Taban çizgisi kimlerde haklı çıkar?": lambda _, d: (
                d.azinlik / len(d)
            ),
        },
        pay=0.015,
    ),
    "taban_sinifi": Islev(
        lambda y: int(2 * sum(y) > len(y)),
        [([0, 0, 1],), ([1, 0, 1, 1, 0],), ([1, 0, 0, 0],), ([0, 1, 1],)],
        lambda kura: (_etiketler(kura, kura.randrange(1, 16, 2)),),  # tek sayı: eşitlik çıkmaz
        {
            "Hep 0 diyorsunuz. Listede 1'ler daha çoksa taban çizgisi 1 der.": lambda y: 0,
            "Seyrek sınıfı seçtiniz; en sık görüleni seçin.": lambda y: int(2 * sum(y) < len(y)),
        },
    ),
    "yakalanan_say": Islev(
        lambda g, t: _say(g, t, (1, 1)),
        KARARLAR,
        _kararlar,
        {
            "İşaretlileri saydınız; aralarında olağan aboneler de var.": lambda g, t: sum(t),
            "Bütün şüphelileri saydınız; yalnız işaretlenenleri sayın.": lambda g, t: sum(g),
            "Doğru bırakılanları da saydınız; etiket de tahmin de 1 olmalı.": lambda g, t: _say(
                g, t, (1, 1), (0, 0)
            ),
        },
    ),
    # 02_cogaltma
    "cogaltma_satiri": Tahmin(
        lambda e, _: len(cogalt(e, 5)),
        "Satırlar arttı, ama tanıdığımız abone sayısı aynı.",
        {
            "Herkesi çoğalttınız; yalnız şüpheliler çoğalır.": lambda e, _: 5 * len(e),
            "Bir kopya fazla: asıl satır da beş kata dâhil.": lambda e, _: len(e) + 5 * e.azinlik,
            "Bunlar yalnız şüpheliler; olağan aboneleri de ekleyin.": lambda e, _: 5 * e.azinlik,
            "Yanlış sınıfı çoğalttınız.": lambda e, _: 5 * e.cogunluk + e.azinlik,
        },
    ),
    "kopyala": Islev(
        lambda s, kat: _kopyala(s, kat, 1),
        [([[101, 0], [102, 1], [103, 0]], 3), ([[7, 1], [8, 1], [9, 0]], 2), ([[5, 0], [6, 1]], 1)],
        lambda kura: ([[101 + i, e] for i, e in enumerate(_etiketler(kura))], kura.randint(1, 5)),
        {
            "Yanlış sınıfı kopyaladınız: etiketi 1 olanlar çoğalmalı.": lambda s, k: _kopyala(
                s, 1, k
            ),
            "Herkesi kopyaladınız; sınıfların oranı değişmedi.": lambda s, k: _kopyala(s, k, k),
            "Bir kopya fazla: asıl satır da kat sayısına dâhildir.": lambda s, k: _kopyala(
                s, k + 1, 1
            ),
            "Olağan aboneleri attınız; birer kez kalmalılar.": lambda s, k: _kopyala(s, k, 0),
        },
        sirasiz,
    ),
    # 03_seyreltme
    "seyreltme_satiri": Tahmin(
        lambda e, _: len(seyrelt(e, cogunluk_orani=2)),
        "Şüphelilerin hepsi ve her biri için iki olağan abone kalır.",
        {
            "Bunlar yalnız olağan aboneler; şüphelileri de ekleyin.": lambda e, _: 2 * e.azinlik,
            "Oran çoğunluğu ikiye bölmez; şüpheli başına iki olağan abone tutar.": lambda e, _: (
                e.azinlik + e.cogunluk / 2
            ),
        },
    ),
    "atilan_say": Islev(
        lambda y, oran: max(0, y.count(0) - oran * sum(y)),
        [([1, 0, 0, 0, 0, 0], 1), ([1, 1, 0, 0, 0, 0, 0, 0, 0], 2), ([1, 1, 0, 0, 0], 3)],
        lambda kura: (kura.sample([1] * 5 + [0] * 15, kura.randint(5, 20)), kura.randint(1, 4)),
        {
            "Sonuç eksi olamaz: seyreltme hiçbir zaman satır eklemez.": lambda y, o: (
                y.count(0) - o * sum(y)
            ),
            "Tutulanları saydınız; atılanları sayın.": lambda y, o: min(y.count(0), o * sum(y)),
            "Oranı kullanmadınız.": lambda y, o: y.count(0) - sum(y),
        },
    ),
    # 04_sinif_agirligi
    "oyu_ceviren_agirlik": Tahmin(
        lambda *_: next(w for w in range(1, 99) if 2 * w / (2 * w + 8) > 0.5),
        "Ağırlık 4 iken şüphelilerin payı tam yarıdır; 5 olunca yarıyı aşar.",
        {"Bu ağırlıkta pay tam yarı olur; yarıyı aşması gerekir.": lambda *_: 8 / 2},
    ),
    "gini": Islev(
        lambda y, w: _gini(w * sum(y) / (w * sum(y) + y.count(0))),
        [([1, 0, 0, 0], 1), ([1, 0, 0, 0], 3), ([1, 1, 0, 0, 0], 2.5), ([0, 0], 2)],
        lambda kura: (_etiketler(kura), kura.randint(2, 20) / 2),
        {
            "Ağırlığı kullanmadınız: her şüpheli agirlik kadar sayılır.": lambda y, w: _gini(
                sum(y) / len(y)
            ),
            "Kesrin paydası da ağırlıklı toplam olmalı.": lambda y, w: _gini(w * sum(y) / len(y)),
            "Yanlış sınıfı ağırlıklandırdınız.": lambda y, w: _gini(
                sum(y) / (sum(y) + w * y.count(0))
            ),
            "Bu p'nin kendisi; safsızlık 2p(1 − p).": lambda y, w: (
                w * sum(y) / (w * sum(y) + y.count(0))
            ),
        },
    ),
    # 05_karar
    "ziyaret_esigi": Tahmin(
        lambda *_: 1 / (1 + 4),
        "Kaçırma bedeli 4 iken bu riskte gitmek de gitmemek de 0,8 birim tutar. "
        "Risk daha yüksekse gitmek daha ucuzdur.",
        {
            "Az kaldı: gitmenin bedeli 1 değil, 1 − risk; şüpheli çıkan ziyaret boşa gitmez.": (
                lambda *_: 1 / 4
            ),
            "0,5 yalnız iki hatanın bedeli eşitken doğru eşiktir.": lambda *_: 1 / 2,
            "Bu, ziyaretin boşa gitme olasılığı; riskin kendisini yazın.": lambda *_: 4 / 5,
        },
        pay=0.005,
    ),
    "ziyaret_say": Islev(
        lambda r, b, k: min(k, _asan(r, 1 / (1 + b))),
        [([0.7, 0.1, 0.22, 0.3], 4, 10), ([0.7, 0.1, 0.22, 0.3], 4, 2), ([0.4, 0.6], 1, 5)],
        lambda kura: (_riskler(kura), kura.randint(1, 10), kura.randint(0, 9)),
        {
            "Kapasiteyi unuttunuz.": lambda r, b, k: _asan(r, 1 / (1 + b)),
            "Eşiğin paydasına 1 eklemeyi unuttunuz.": lambda r, b, k: min(k, _asan(r, 1 / b)),
            "Eşik 0,5 değil; kaçırma bedeline bağlı.": lambda r, b, k: min(k, _asan(r, 0.5)),
            "Yer kalsa da riski eşiği aşmayana gidilmez.": lambda r, b, k: min(k, len(r)),
        },
    ),
    "bedel": Islev(
        lambda g, t, b: b * _say(g, t, (1, 0)) + _say(g, t, (0, 1)),
        [(*karar, bedel) for karar, bedel in zip(KARARLAR, (4, 10, 3), strict=True)],
        lambda kura: (*_kararlar(kura), kura.randint(1, 12)),
        {
            "Kaçırma bedelini yanlış işaretlerle değil, kaçırılanlarla çarpın.": lambda g, t, b: (
                _say(g, t, (1, 0)) + b * _say(g, t, (0, 1))
            ),
            "Bütün işaretlileri yanlış işaret saydınız.": lambda g, t, b: (
                b * _say(g, t, (1, 0)) + sum(t)
            ),
            "Yanlış işaretleri eklemeyi unuttunuz.": lambda g, t, b: b * _say(g, t, (1, 0)),
        },
    ),
    # 07_is_hayatinda
    "seyrek_kesinlik": Tahmin(
        lambda *_: 0.8 * 100 / (0.8 * 100 + 0.1 * 9900),
        "Bu nokta ROC eğrisinde iyi görünür; ama on üç işaretliden yalnız biri dolandırıcı.",
        {
            "Bu duyarlılık. Kesinlik, işaretlilerin ne kadarının doğru çıktığıdır.": lambda *_: 0.8,
            "Bu, sınıflar eşitken çıkardı; oranları kişiye çevirin.": lambda *_: 0.8 / 0.9,
            "Paydaya yakalananları da ekleyin.": lambda *_: 80 / 990,
        },
        pay=0.005,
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
    # 07_is_hayatinda ve 08_yarin
    **BANKA_SORULARI,
    # ek_saha
    "olagan_yuku": Islev(
        lambda g, t: _say(g, t, (0, 1)) / g.count(0),
        KARARLAR[:2],
        lambda kura: tuple([*liste, 0, 1] for liste in _kararlar(kura)),  # iki sınıf da bulunsun
        {
            "Paydada yalnız olağan aboneler olmalı.": lambda g, t: _say(g, t, (0, 1)) / len(g),
            "Bu, boşa giden ziyaretlerin payı.": lambda g, t: _say(g, t, (0, 1)) / sum(t),
            "Bu, gidilen şüphelilerin payı.": lambda g, t: _say(g, t, (1, 1)) / sum(g),
        },
    ),
    "duzeltilmis_risk": Tahmin(
        lambda *_: (80 / 4) / (80 / 4 + 20),
        "80 şüpheli 20'ye iner; 20 olağan abone yerinde kalır.",
        {
            "Riski dörde böldünüz; oysa şüpheliler azalınca toplam da azalır.": lambda *_: 0.8 / 4,
            "Bu, şüphelilerin olağanlara oranı; toplamdaki paylarını yazın.": lambda *_: 20 / 20,
        },
        pay=0.005,
    ),
}
