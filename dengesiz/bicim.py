"""Türkçe yazım: sayılar, tablolar ve bildirimler."""

import sys
import warnings
from collections.abc import Iterable
from html import escape
from typing import Any

import pandas as pd

BASLIKLAR = {
    "taban": "taban çizgisi",
    "cogaltma_2": "çoğaltma ×2",
    "cogaltma_3": "çoğaltma ×3",
    "agirlik_2": "ağırlık 2,0",
    "agirlik_dengeli": "dengeli ağırlık",
    "egitim_satiri": "eğitim satırı",
    "dogruluk": "doğruluk",
    "kacirilan": "kaçırılan",
    "yanlis_isaret": "yanlış işaret",
    "isaretli": "işaretli",
    "dogruluk_farki": "doğruluk farkı",
    "yakalanan_farki": "yakalanan farkı",
    "kacirilan_farki": "kaçırılan farkı",
    "yanlis_isaret_farki": "yanlış işaret farkı",
    "bolme": "bölme",
    "sigar": "sığar",
    "yuzde_5": "%5",
    "yuzde_95": "%95",
    "artti": "arttı",
    "ayni": "aynı",
    "azaldi": "azaldı",
    "sinamada_secilen": "sınamada seçilen",
    "dogrulamada_secilen": "doğrulamada seçilen",
}


def sayi(deger: float, basamak: int | None = None, isaretli: bool = False) -> str:
    """1260 için "1.260", 0.7579 için "0,7579". Basamak verilmezse gerektiği kadarı yazılır."""
    if basamak is None:
        basamak = len(f"{deger:.4f}".rstrip("0").split(".")[-1])
    isaret = "" if round(deger, basamak) == 0 else "−" if deger < 0 else "+" * isaretli
    return isaret + f"{abs(deger):,.{basamak}f}".translate(str.maketrans(",.", ".,"))


def sirala(adlar: Iterable[Any], en_cok: int = 20) -> str:
    """Adları tırnak içinde, virgülle sıralar; çok uzunsa keser."""
    yazilar = [f'"{ad}"' for ad in adlar]
    return ", ".join(yazilar[:en_cok]) + ", ..." * (len(yazilar) > en_cok)


def _sutun_yaz(sutun: pd.Series) -> list[str]:
    if sutun.dtype == bool:
        return ["evet" if d else "hayır" for d in sutun]
    if not pd.api.types.is_numeric_dtype(sutun):
        return ["" if pd.isna(d) else str(d) for d in sutun]
    basamak = max((len(sayi(d).partition(",")[2]) for d in sutun.dropna()), default=0)
    fark = str(sutun.name).endswith("farkı")
    return ["–" if pd.isna(d) else sayi(d, basamak, fark) for d in sutun]


def _hucreler(tablo: pd.DataFrame) -> list[list[str]]:
    adlar = [" / ".join(map(str, ad)) if isinstance(ad, tuple) else str(ad) for ad in tablo.index]
    sutunlar = [[str(tablo.index.name or ""), *adlar]]
    sutunlar += [[str(ad), *_sutun_yaz(sutun)] for ad, sutun in tablo.items()]
    return [list(satir) for satir in zip(*sutunlar, strict=True)]


def duz_tablo(tablo: pd.DataFrame, alt_yazi: str = "") -> str:
    """Tabloyu hizalı düz metin olarak yazar."""
    satirlar = _hucreler(tablo)
    enler = [max(map(len, sutun)) for sutun in zip(*satirlar, strict=True)]
    yazi = ["  ".join([s[0].ljust(enler[0]), *map(str.rjust, s[1:], enler[1:])]) for s in satirlar]
    return "\n".join([*yazi, alt_yazi]).rstrip()


def html_tablo(tablo: pd.DataFrame, alt_yazi: str = "") -> str:
    """Tabloyu HTML olarak yazar. Hiçbir ad, etiket ya da formül diye yorumlanmaz."""
    baslik, *satirlar = ([escape(hucre) for hucre in satir] for satir in _hucreler(tablo))
    govde = "".join(f"<tr><th>{s[0]}</th><td>{'</td><td>'.join(s[1:])}</td></tr>" for s in satirlar)
    return (
        '<div class="tex2jax_ignore mathjax_ignore"><table style="font-size:16px"><thead><tr>'
        f"<th>{'</th><th>'.join(baslik)}</th></tr></thead><tbody>{govde}</tbody></table>"
        f"<p>{escape(alt_yazi)}</p></div>"
    )


class Tablo(pd.DataFrame):
    """Türkçe başlıklarla ve ondalık virgülle görünen, bunun dışında sıradan bir DataFrame."""

    @property
    def _constructor(self) -> type["Tablo"]:
        return Tablo

    def _gorunen(self) -> tuple[pd.DataFrame, str]:
        tablo = self.head(30).rename(index=BASLIKLAR, columns=BASLIKLAR)
        if "eğitim satırı" in tablo:  # taban çizgisi ağaç eğitmez
            tablo["eğitim satırı"] = tablo["eğitim satırı"].where(tablo["eğitim satırı"] != 0)
        tablo = tablo.rename_axis(index=lambda ad: BASLIKLAR.get(ad, ad))
        return tablo, f"{sayi(len(self))} satırın ilk 30 tanesi." * (len(self) > 30)

    def __repr__(self) -> str:
        return duz_tablo(*self._gorunen())

    def _repr_html_(self) -> str:
        return html_tablo(*self._gorunen())


def defterde() -> bool:
    """Kod bir Jupyter defterinde mi çalışıyor?"""
    return "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel")


def uyar(ileti: str) -> None:
    """Defterde sıradan bir çıktı, başka yerde bir Python uyarısı verir."""
    if defterde():
        print("Uyarı:", ileti)
    else:
        warnings.warn(ileti, stacklevel=4)
