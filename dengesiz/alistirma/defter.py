"""Öğrencinin çalıştırdığı hücreler. Adı başka türlü yazılan bir cevap, eskisini yerinde bırakır."""

import ast
import sys
import warnings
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
    for hucre in reversed(calisan_hucreler()):
        deyimler = _deyimler(hucre) + deyimler
        if any(ad in _atananlar(deyim) for deyim in deyimler):
            break
    bu_hucrede = len(_deyimler(calisan_hucreler()[-1]))
    cevaplar = [i for i, d in enumerate(deyimler) if ad in _atananlar(d) and not _bos_birakilmis(d)]
    cevabin_yeri = max(cevaplar, default=-1)
    for yer in range(cevabin_yeri + 1, len(deyimler)):
        for oteki in _atananlar(deyimler[yer]) - {ad}:
            kullanilmis = oteki in _adlar(deyimler[yer:], ast.Load)  # başka bir iş için olabilir
            cevabin_yerine = cevabin_yeri < len(deyimler) - bu_hucrede <= yer
            benzer = _yalin(oteki) == _yalin(ad) and oteki in _kabuk().user_ns
            if benzer and (cevabin_yerine or not kullanilmis):
                return oteki
    return None


def yazimi_denetle(islev: str, *cevaplar: Any) -> None:
    """Çalışan hücrenin `islev`'e verdiği adlardan biri başka türlü yazılmışsa durur."""
    for deyim in _deyimler(calisan_hucreler()[-1]) if defterde() else []:
        for cagri in ast.walk(deyim):
            if isinstance(cagri, ast.Call) and ast.unparse(cagri.func).endswith(islev):
                for ad in sorted(_adlar([ast.Expr(cagri)], ast.Load)):
                    verilmis = any(_kabuk().user_ns.get(ad, ad) is cevap for cevap in cevaplar)
                    if verilmis and (oteki := _baska_yazim(ad)):
                        raise Hata(
                            f'"{oteki}" yazmışsınız, ama "{ad}" bekleniyor. Adı harfi harfine '
                            "böyle yazıp hücreyi yeniden çalıştırın."
                        )
