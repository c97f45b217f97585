"""Öğrenciye giden alıştırma boş olmalıdır: hücresinde yalnız üç noktalar ile denetimleri durur."""

import ast
import re

from .cozumler import kat_basliklari
from .defterler import ALISTIRMA, COZUM, OLDUGU_GIBI, Defter, Hucre, etiketler

# Etiketi unutulan alıştırma da denetimsiz geçmesin.
ALISTIRMA_IZI = re.compile(r"\bkontrol\(|\bodev\.sina\(|(=|\breturn|\bis|\bis not) *\.\.\.")
YORUMDAKI_KOD = re.compile(r"^\s*#\s*(return\b|\w+\s*=[^=])", re.MULTILINE)


def _bos(oge: ast.AST | None) -> bool:
    match oge:
        case ast.Constant(deger):
            return deger in (..., "", None)
        case ast.Tuple(ogeler) | ast.List(ogeler) | ast.Dict(_, ogeler):
            return all(map(_bos, ogeler))
        case ast.Assign() | ast.Return() | ast.Expr():
            return _bos(oge.value)
        case ast.FunctionDef(body=govde):
            return all(map(_bos, govde[1:] if ast.get_docstring(oge) else govde))
    return False


def _adlar(oge: ast.AST) -> set[str]:
    if isinstance(oge, ast.FunctionDef):
        return {oge.name}
    return {parca.id for parca in ast.walk(oge) if isinstance(parca, ast.Name)}


def _cevapsiz(kod: str) -> bool:
    """Her komut ya bir boşluktur, ya bir import, ya da boşlukları okuyan bir denetim."""
    try:
        komutlar = ast.parse(kod).body
    except SyntaxError:
        return False
    bosluklar: set[str] = set()
    for komut in komutlar:
        atanan = ast.unparse(komut.value) if isinstance(komut, ast.Assign) else ""
        denetim = isinstance(komut, ast.Expr | ast.If | ast.Assert) or "kontrol(" in atanan
        if _bos(komut):
            bosluklar |= _adlar(komut)
        elif denetim and _adlar(komut) & bosluklar:
            bosluklar.update(*map(_adlar, getattr(komut, "targets", [])))
        elif not isinstance(komut, ast.Import | ast.ImportFrom):
            return False
    return not YORUMDAKI_KOD.search(kod)


def etiketsizleri_etiketle(defter: Defter) -> None:
    hucreler = defter["cells"]
    for hucre, sonraki in zip(hucreler, [*hucreler[1:], {"source": ""}], strict=False):
        alti = sonraki["source"].lstrip()
        cozumlu = alti.startswith("<details") and "Çözüm" in kat_basliklari(alti)
        izli = cozumlu or ALISTIRMA_IZI.search(hucre["source"])
        if hucre["cell_type"] == "code" and izli and not etiketler(hucre) & {COZUM, OLDUGU_GIBI}:
            hucre["metadata"]["tags"] = sorted(etiketler(hucre) | {ALISTIRMA})


def cevaplananlar(hucreler: dict[str, Hucre]) -> list[str]:
    return [
        f"{ad} boş bir alıştırma değil. Her cevabın yerine üç nokta (...) yazın; "
        "denemelerinizi silin, hazır verdiğiniz kodu üstteki bir hücreye alın."
        for ad, hucre in hucreler.items()
        if hucre["cell_type"] == "code"
        and etiketler(hucre) & {ALISTIRMA, COZUM, OLDUGU_GIBI} == {ALISTIRMA}
        and not _cevapsiz(hucre["source"])
    ]
