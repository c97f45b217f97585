"""Öğrencinin çalıştırdığı hücreler. Adı başka türlü yazılan bir cevap, eskisini yerinde bırakır."""

import ast
import sys
import warnings
from collections.abc import Iterator
from typing import Any

from ..destek.ileti import Hata, defterde

TURKCE_HARFLER = str.maketrans("ÇĞİÖŞÜçğıöşü", "cgiosucgiosu", "_")


def calisan_hucreler() -> list[str]:
    """Defterde şimdiye dek çalıştırılan kodlar; yazım hatasından hiç başlamayanlar da içinde."""
    return _kabuk().history_manager.input_hist_parsed if defterde() else []


def _kabuk() -> Any:
    return sys.modules["IPython"].get_ipython()


def _yalin(ad: str) -> str:
    return ad.translate(TURKCE_HARFLER).lower()


def _deyimler(hucre: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(hucre).body
    except SyntaxError:
        return []


def _adlar(deyimler: list[ast.stmt], kullanim: type) -> set[str]:
    dugumler = (dugum for deyim in deyimler for dugum in ast.walk(deyim))
    return {d.id for d in dugumler if isinstance(d, ast.Name) and isinstance(d.ctx, kullanim)}


def _atananlar(deyim: ast.stmt) -> set[str]:
    return {deyim.name} if isinstance(deyim, ast.FunctionDef) else _adlar([deyim], ast.Store)


def _bos_birakilmis(deyim: ast.stmt) -> bool:
    return ast.unparse(deyim).endswith("...")


def _baska_yazim(ad: str) -> str | None:
    """`ad`'ın son cevabından sonra, onun başka bir yazımına verilmiş değerin adı."""
    deyimler: list[ast.stmt] = []
    for hucre in reversed(calisan_hucreler()):  # `ad`'ın son yazıldığı hücreye dek
        deyimler = _deyimler(hucre) + deyimler
        if any(ad in _atananlar(deyim) for deyim in deyimler):
            break
    hucrenin_basi = len(deyimler) - len(_deyimler(calisan_hucreler()[-1]))
    yazilanlar = [set() if _bos_birakilmis(deyim) else _atananlar(deyim) for deyim in deyimler]
    son_cevap = max((yer for yer, adlar in enumerate(yazilanlar) if ad in adlar), default=-1)
    for yer in range(son_cevap + 1, len(deyimler)):
        for oteki in yazilanlar[yer]:
            benzer = _yalin(oteki) == _yalin(ad) and oteki in _kabuk().user_ns
            cevabin_yerinde = son_cevap < hucrenin_basi <= yer
            kullanilmis = oteki in _adlar(deyimler[yer:], ast.Load)  # başka bir iş için olabilir
            if benzer and (cevabin_yerinde or not kullanilmis):
                return oteki
    return None


def _verilen_adlar(islev: str) -> Iterator[str]:
    for deyim in _deyimler(calisan_hucreler()[-1]):
        for dugum in ast.walk(deyim):
            if isinstance(dugum, ast.Call) and ast.unparse(dugum.func).endswith(islev):
                degerler = [*dugum.args, *(ayar.value for ayar in dugum.keywords)]
                yield from (deger.id for deger in degerler if isinstance(deger, ast.Name))


def yazimi_denetle(islev: str, *cevaplar: Any) -> None:
    """Çalışan hücrenin `islev`'e verdiği cevaplardan birinin adı başka türlü yazılmışsa durur."""
    for ad in _verilen_adlar(islev) if defterde() else []:
        bu_cagrida = any(_kabuk().user_ns.get(ad) is cevap for cevap in cevaplar)
        if bu_cagrida and (oteki := _baska_yazim(ad)):
            raise Hata(
                f'"{oteki}" yazmışsınız, ama "{ad}" bekleniyor. Adı harfi harfine böyle yazıp '
                "hücreyi yeniden çalıştırın."
            )
