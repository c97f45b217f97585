"""Öğrencinin çalıştırdığı hücreler. Adı başka türlü yazılan bir cevap, eskisini yerinde bırakır."""

import ast
from collections.abc import Sequence

from IPython import get_ipython

from ..destek.ileti import Hata, defterde
from ..destek.kisi import NOKTASIZ


def calisan_hucreler() -> list[str]:
    """Defterde şimdiye dek çalıştırılan kodlar; yazım hatasından hiç başlamayanlar da içinde."""
    return get_ipython().history_manager.input_hist_parsed if defterde() else []


def _yalin(ad: str) -> str:
    return ad.translate(NOKTASIZ).lower().replace("_", "")


def _deyimler(hucre: str) -> list[ast.stmt]:
    try:
        return ast.parse(hucre).body
    except SyntaxError:
        return []


def _adlar(kodlar: Sequence[ast.AST], kullanim: type) -> set[str]:
    dugumler = (dugum for kod in kodlar for dugum in ast.walk(kod))
    return {d.id for d in dugumler if isinstance(d, ast.Name) and isinstance(d.ctx, kullanim)}


def _atananlar(deyim: ast.stmt) -> set[str]:
    return {deyim.name} if isinstance(deyim, ast.FunctionDef) else _adlar([deyim], ast.Store)


def _baska_yazim(ad: str) -> str | None:
    """`ad`'ın son cevabından sonra, onun başka bir yazımına verilmiş değerin adı."""
    deyimler: list[ast.stmt] = []
    for hucre in reversed(calisan_hucreler()):  # `ad`'ın son yazıldığı hücreye dek
        deyimler = _deyimler(hucre) + deyimler
        if any(ad in _atananlar(deyim) for deyim in deyimler):
            break
    hucrenin_basi = len(deyimler) - len(_deyimler(calisan_hucreler()[-1]))
    yazilanlar = [set() if ast.unparse(d).endswith("...") else _atananlar(d) for d in deyimler]
    son_cevap = max((yer for yer, adlar in enumerate(yazilanlar) if ad in adlar), default=-1)
    for yer in range(son_cevap + 1, len(deyimler)):
        for oteki in yazilanlar[yer]:
            benzer = _yalin(oteki) == _yalin(ad) and oteki in get_ipython().user_ns
            cevabin_yerinde = son_cevap < hucrenin_basi <= yer
            kullanilmis = oteki in _adlar(deyimler[yer:], ast.Load)  # başka bir iş için olabilir
            if benzer and (cevabin_yerinde or not kullanilmis):
                return oteki
    return None


def yazimi_denetle(islev: str) -> None:
    """Çalışan hücrenin `islev`'e verdiği adlardan biri başka türlü yazılmışsa durur."""
    hucre = ast.Module(_deyimler(calisan_hucreler()[-1]) if defterde() else [], [])
    for dugum in ast.walk(hucre):
        if isinstance(dugum, ast.Call) and ast.unparse(dugum.func).endswith(islev):
            for ad in sorted(_adlar([*dugum.args, *dugum.keywords], ast.Load)):
                if oteki := _baska_yazim(ad):
                    cozum = "Adı harfi harfine böyle yazıp hücreyi yeniden çalıştırın."
                    raise Hata(f'"{oteki}" yazmışsınız, ama "{ad}" bekleniyor. {cozum}')
