"""Denetlenen cevap ekrandaki olmalıdır. Adı yanlış yazılan bir cevap, eskisini yerinde bırakır."""

import ast
from collections.abc import Iterator, Sequence

from IPython import get_ipython

from ..destek.ileti import defterde

BEKLENEN_AD = (
    'Bu hücrede "{}" bekleniyor. Cevabınızı harfi harfine bu adla yazıp hücreyi yeniden çalıştırın.'
)
KENDI_ADLARI_OLANLAR = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)


def calisan_hucreler() -> list[str]:
    """Defterde şimdiye dek çalıştırılan kodlar; yazım hatasından hiç başlamayanlar da içinde."""
    return get_ipython().history_manager.input_hist_parsed if defterde() else [""]


def _dugumler(kodlar: Sequence[ast.AST]) -> Iterator[ast.AST]:
    for kod in kodlar:
        yield kod
        if not isinstance(kod, KENDI_ADLARI_OLANLAR):
            yield from _dugumler(list(ast.iter_child_nodes(kod)))


def _tanimlar(deyimler: list[ast.stmt]) -> Iterator[str]:
    for dugum in _dugumler(deyimler):
        match dugum:
            case ast.Name(ad, ast.Store()) | ast.FunctionDef(ad) | ast.ClassDef(ad):
                yield ad


def _verilenler(deyim: ast.stmt, islev: str) -> Iterator[str]:
    for dugum in _dugumler([deyim]):
        if isinstance(dugum, ast.Call) and ast.unparse(dugum.func).split(".")[-1] == islev:
            degerler = dugum.args + [anahtar.value for anahtar in dugum.keywords]
            yield from (deger.id for deger in degerler if isinstance(deger, ast.Name))


def eksik_ad(islev: str) -> str:
    """Çalışan hücre bir ad tanımlıyorsa `islev`'e verdiklerini de tanımlamalıdır; yoksa ileti."""
    try:
        deyimler = ast.parse(calisan_hucreler()[-1]).body
    except SyntaxError:  # geçmişe yazılmadan çalıştırılan kod, önceki hücreyi görür
        return ""
    for yer, deyim in enumerate(deyimler):
        once, sonra = set(_tanimlar(deyimler[:yer])), set(_tanimlar(deyimler[yer + 1 :]))
        for ad in _verilenler(deyim, islev):
            if (once or ad in sonra) and ad not in _tanimlar(deyimler[: yer + 1]):
                return BEKLENEN_AD.format(ad)
    return ""


def baska_adla(ad: str, cevap: object) -> bool:
    """Sonraki hücreler `ad`'ı çağırınca bu cevaptan başka bir şey mi bulacak?"""
    return defterde() and get_ipython().user_ns.get(ad) is not cevap
