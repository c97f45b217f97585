"""Tabloların ve kümelerin, Türkçe başlıklar ve ondalık virgülle gösterilmesi."""

from html import escape
from typing import Any

import pandas as pd

from .bicim import sayi

EN_COK_SATIR = 30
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
    "risk_hatasi": "risk hatası",
    "secildi": "seçildi",
}


def _sutunu_yaz(sutun: pd.Series) -> list[str]:
    if sutun.dtype == bool:
        return ["evet" if d else "hayır" for d in sutun]
    if not pd.api.types.is_numeric_dtype(sutun):
        return ["" if pd.isna(d) else str(d) for d in sutun]
    kucukler = {d for d in sutun.dropna() if "e" in sayi(d)}  # bunlar üslü yazılır
    ondaliklar = (sayi(d).partition(",")[2] for d in sutun.dropna() if d not in kucukler)
    basamak, fark = max(map(len, ondaliklar), default=0), str(sutun.name).endswith("farkı")
    return ["–" if pd.isna(d) else sayi(d, None if d in kucukler else basamak, fark) for d in sutun]


def _hucreler(tablo: pd.DataFrame) -> list[list[str]]:
    adlar = [" / ".join(map(str, ad)) if isinstance(ad, tuple) else str(ad) for ad in tablo.index]
    sutunlar = [[str(tablo.index.name or ""), *adlar]]
    sutunlar += [[str(ad), *_sutunu_yaz(sutun)] for ad, sutun in tablo.items()]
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
        tablo = self.head(EN_COK_SATIR).rename(index=BASLIKLAR, columns=BASLIKLAR)
        if "eğitim satırı" in tablo:  # taban çizgisi ağaç eğitmez
            tablo["eğitim satırı"] = tablo["eğitim satırı"].where(tablo["eğitim satırı"] != 0)
        tablo = tablo.rename_axis(index=lambda ad: BASLIKLAR.get(ad, ad))
        if len(self) > EN_COK_SATIR:
            return tablo, f"{sayi(len(self))} satırın ilk {EN_COK_SATIR} tanesi."
        return tablo, ""

    def __repr__(self) -> str:
        return duz_tablo(*self._gorunen())

    def _repr_html_(self) -> str:
        return html_tablo(*self._gorunen())


class KumeGorunumu:
    """Bir `Kume`'nin tek satırlık özeti ve defterde görünen ilk satırları."""

    def __repr__(self: Any) -> str:
        return (
            f"{self.rol.capitalize()}: {sayi(len(self))} satır, {self.X.shape[1]} öznitelik; "
            f"{self.adlar[1]} (1): {sayi(self.azinlik)}, {self.adlar[0]} (0): {sayi(self.cogunluk)}"
        )

    def _repr_mimebundle_(self: Any, **_: Any) -> dict[str, str]:
        X, sutunlar = self.X, [self.y.head().rename("etiket")]
        if (self.agirlik != 1).any():
            sutunlar.append(self.agirlik.head().rename("ağırlık"))
        ilk = pd.concat([*sutunlar, X.iloc[:5, :12]], axis=1)
        alt = f"{self!r}. Tabloda ilk {len(ilk)} satır"
        alt += " ve ilk 12 öznitelik var." if X.shape[1] > 12 else " var."
        return {"text/plain": duz_tablo(ilk, alt), "text/html": html_tablo(ilk, alt)}
