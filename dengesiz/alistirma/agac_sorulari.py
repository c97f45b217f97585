"""ek_agac defterinin adımları. Çözümleri de içerir: önce kendiniz deneyin.

Bir satır, öznitelikleri ile "etiket" ve "agirlik" anahtarları olan bir sözlüktür. Her adımın
çözümü, o adımda sık yapılan yanlışları da üretebilsin diye birkaç ek ayar alır.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from ..agac import ESIT
from ..destek.ileti import Hata
from .turler import Geribildirim, Islev

Satirlar = list[dict[str, float]]
Soru = tuple[str, float]
Agac = float | dict[str, Any]  # bir yaprağın payı ya da bir soru ile iki dalı
ADLAR = ["hane", "donem"]


@dataclass(frozen=True)
class Adim(Islev):
    """Bir adım, çağırdığı önceki bir adım yüzünden de takılabilir; o zaman onu gösterir."""

    ara_adim: bool = True
    ad: str = ""  # sonraki adımlar işlevi bu adla çağırır
    onceki: int = 0  # ilk adımların kaçını çağırıyor?
    none_ipucu: str = ""  # None'ı bir değermiş gibi kullananlara

    def denetle(self, cevap: Any) -> Geribildirim:
        try:
            sonuc = super().denetle(cevap)
        except Hata as hata:
            ipucu = self.none_ipucu if "NoneType" in str(hata.__cause__) else ""
            sonuc = Geribildirim(False, ipucu or str(hata))
        defter = getattr(cevap, "__globals__", {})
        for no, adim in enumerate(list(SORULAR.values())[: self.onceki], 1):
            if sonuc.dogru is False and adim.ad in defter and not adim.denetle(defter[adim.ad]):
                ileti = f"Önce {no}. adımı ({adim.ad}) tamamlayıp çalıştırın; sonra buraya dönün."
                return Geribildirim(False, ileti)
        return sonuc


def _satirlar(kura: Random) -> Satirlar:
    agirlik = kura.choice([1, 2, 3.5])
    etiketler = [int(kura.random() < 0.4) for _ in range(kura.randint(4, 16))]
    return [
        {"hane": kura.randint(1, 6), "donem": kura.randint(1, 3), "etiket": e}
        | {"agirlik": agirlik if e else 1}
        for e in etiketler
    ]


def _toplam(satirlar: Satirlar) -> float:
    return sum(satir["agirlik"] for satir in satirlar)


def _pay(satirlar: Satirlar, tart: Callable[[Satirlar], float] = _toplam) -> float:
    return tart([satir for satir in satirlar if satir["etiket"]]) / tart(satirlar)


def _safsizlik(satirlar: Satirlar) -> float:
    return 2 * _pay(satirlar) * (1 - _pay(satirlar))


def _ayir(satirlar: Satirlar, soru: Soru, kayma: float = 0) -> tuple[Satirlar, Satirlar]:
    ad, esik = soru
    esik += kayma
    return [s for s in satirlar if s[ad] < esik], [s for s in satirlar if s[ad] >= esik]


def _yanlari_sirala(yanlar: Any) -> Any:
    """Bir yanın içindeki satırların sırası önemli değildir."""
    try:
        return [sorted(yan, key=repr) for yan in yanlar]
    except TypeError:
        return yanlar


def _sonra(sol: Satirlar, sag: Satirlar, tart: Callable[[Satirlar], float] = _toplam) -> float:
    return (tart(sol) * _safsizlik(sol) + tart(sag) * _safsizlik(sag)) / (tart(sol) + tart(sag))


def _kazanc(sol: Satirlar, sag: Satirlar, tart: Callable[[Satirlar], float] = _toplam) -> float:
    return _safsizlik(sol + sag) - _sonra(sol, sag, tart)


def _en_iyi_soru(satirlar: Satirlar, adlar: list[str]) -> Soru | None:
    adaylar = []
    for ad in adlar:
        for esik in sorted({satir[ad] for satir in satirlar})[1:]:  # burada hep ondan az değer var
            sol, sag = _ayir(satirlar, (ad, esik))
            if min(len(sol), len(sag)) >= 2 and (kazanc := _kazanc(sol, sag)) > 1e-9:
                adaylar.append((-round(kazanc, 12), min(_toplam(sol), _toplam(sag)), (ad, esik)))
    return min(adaylar, key=lambda aday: aday[:2])[2] if adaylar else None


def _buyut(
    satirlar: Satirlar,
    adlar: list[str],
    derinlik: int,
    inis: int = 1,
    hayir: str = "hayir",
    yaprak: Callable[[Satirlar], float] = _pay,
) -> Agac:
    soru = _en_iyi_soru(satirlar, adlar) if derinlik > 0 else None
    if soru is None:
        return yaprak(satirlar)
    yanlar = _ayir(satirlar, soru)
    sol, sag = (_buyut(yan, adlar, derinlik - inis, inis, hayir, yaprak) for yan in yanlar)
    return {"soru": soru, "evet": sol, hayir: sag}


def _oy(agac: Agac, satir: dict[str, float], cita: float = 0.5 + ESIT, kayma: float = 0) -> int:
    while isinstance(agac, dict):
        ad, esik = agac["soru"]
        agac = agac["evet"] if satir[ad] < esik + kayma else agac["hayir"]
    return int(agac > cita)


def _satir(hane: int, etiket: int, agirlik: float = 1) -> dict[str, float]:
    return {"hane": hane, "etiket": etiket, "agirlik": agirlik}


UC_SATIR = [_satir(2, 1, 3), _satir(3, 0), _satir(5, 0)]
TEK_SORU = {"soru": ("hane", 3), "evet": 0.8, "hayir": 0.5}
SORULAR = {
    "agac_payi": Adim(
        _pay,
        [(UC_SATIR,)],
        lambda kura: (_satirlar(kura),),
        {
            "Satırları saydınız; ağırlıklarını toplayın.": partial(_pay, tart=len),
            "Satır sayısına değil, toplam ağırlığa bölün.": lambda s: _pay(s) * _toplam(s) / len(s),
        },
        ad="pay",
    ),
    "agac_ayir": Adim(
        _ayir,
        [(UC_SATIR, ("hane", 3))],
        lambda kura: (_satirlar(kura), (kura.choice(ADLAR), kura.randint(2, 3))),
        {
            "Değeri eşiğe eşit olan satır “hayır” der.": partial(_ayir, kayma=0.5),
            "Yanlar ters: önce eşiğin altındakiler.": lambda s, soru: _ayir(s, soru)[::-1],
        },
        _yanlari_sirala,
        ad="ayir",
    ),
    "agac_kazanci": Adim(
        _kazanc,
        [(UC_SATIR[:2], UC_SATIR[2:])],
        lambda kura: (_satirlar(kura), _satirlar(kura)),
        {
            "Yanları satır sayılarıyla değil, ağırlıklarıyla çarpın.": partial(_kazanc, tart=len),
            "İki yan eşit sayılmaz; ağırlıkları kadar sayılır.": partial(_kazanc, tart=bool),
            "Bu, sorudan sonraki safsızlık; onu baştakinden çıkarın.": _sonra,
        },
        ad="kazanc",
        onceki=1,
    ),
    "agac_buyut": Adim(
        _buyut,
        [(UC_SATIR, ["hane"], 0)],
        lambda kura: (_satirlar(kura), ADLAR, kura.randint(0, 2)),
        {
            "Dallara inerken derinliği bir azaltın.": partial(_buyut, inis=0),
            'Anahtarı noktalı i ile yazın: "hayir".': partial(_buyut, hayir="hayır"),
            "Yaprakta oyu değil, payı döndürün.": partial(_buyut, yaprak=lambda s: _pay(s) > 0.5),
            "Ağaç bir düzey fazla büyüyor; derinlik 0 ise durun.": lambda s, adlar, derinlik: (
                _buyut(s, adlar, derinlik + 1)
            ),
        },
        ad="buyut",
        onceki=3,
        none_ipucu="Soru kalmayınca en_iyi_soru None verir; o zaman ayırmadan yaprak döndürün.",
    ),
    "agac_oyu": Adim(
        _oy,
        [(TEK_SORU, {"hane": 2}), (TEK_SORU, {"hane": 3})],
        lambda kura: (_buyut(_satirlar(kura), ADLAR, 3), _satirlar(kura)[0]),
        {
            "Payın tam yarı olması yetmez; yarıyı aşmalı.": partial(_oy, cita=0.5 - ESIT),
            "Değeri eşiğe eşit olan satır “hayir” dalına gider.": partial(_oy, kayma=0.5),
        },
        ad="oy",
    ),
}
