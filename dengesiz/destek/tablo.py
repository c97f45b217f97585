"""Tabloların Türkçe gösterilmesi. Kaydedilmiş modeller `Tablo`'yu bu dosyada arar."""

from html import escape
from typing import Any

import pandas as pd

from .bicim import sayi

EN_COK_SATIR = 30
FARKLAR = {
    "dogruluk_farki": "doğruluk farkı",
    "yakalanan_farki": "yakalanan farkı",
    "kacirilan_farki": "kaçırılan farkı",
    "yanlis_isaret_farki": "yanlış işaret farkı",
}
BASLIKLAR = FARKLAR | {
    "yordam": "model",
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


def _sutunu_yaz(sutun: pd.Series, isaretli: bool = False) -> list[str]:
    """Bir sütunun sayıları aynı basamak sayısıyla yazılır; çok küçük olanlar üslü kalır."""
    if sutun.dtype.kind not in "iuf":
        return ["" if pd.isna(d) is True else str(d) for d in sutun]
    kucukler = {d for d in sutun.dropna() if d != 0 and round(d, 4) == 0}
    ondaliklar = (sayi(d).partition(",")[2] for d in sutun.dropna() if d not in kucukler)
    basamak = max(map(len, ondaliklar), default=0)
    return [
        "–" if pd.isna(d) else sayi(d, None if d in kucukler else basamak, isaretli) for d in sutun
    ]


class Tablo(pd.DataFrame):
    """Türkçe başlıklarla ve ondalık virgülle görünen, bunun dışında sıradan bir DataFrame."""

    @property
    def _constructor(self) -> type["Tablo"]:
        return type(self)

    def _adi_yaz(self, ad: Any) -> str:
        if isinstance(ad, tuple):
            return " / ".join(map(self._adi_yaz, ad))
        return str(BASLIKLAR.get(ad, ad))

    def _degerleri_yaz(self, sutun: pd.Series) -> list[str]:
        if sutun.dtype == bool:
            return ["evet" if deger else "hayır" for deger in sutun]
        if sutun.name == "egitim_satiri":  # taban çizgisi ağaç eğitmez
            sutun = sutun.where(sutun != 0)
        return _sutunu_yaz(sutun, isaretli=sutun.name in FARKLAR)

    def _yazilar(self) -> pd.DataFrame:
        bas = self.head(EN_COK_SATIR)
        kose = self._adi_yaz(bas.index.name or "")
        return pd.DataFrame(
            [self._degerleri_yaz(sutun) for _, sutun in bas.items()],
            index=pd.Index([self._adi_yaz(ad) for ad in bas.columns], name=kose),
            columns=[self._adi_yaz(ad) for ad in bas.index],
        ).T

    def _boyu(self) -> str:
        if len(self) > EN_COK_SATIR:
            return f"{sayi(len(self))} satırın ilk {EN_COK_SATIR} tanesi."
        return "" if len(self) else "Tabloda hiç satır yok."

    def duz_yazi(self, alt_yazi: str) -> str:
        yazilar = self._yazilar()
        enler = [len(ad) + 1 for ad in yazilar.columns]
        govde = "" if yazilar.empty else yazilar.to_string(col_space=enler)
        return f"{govde}\n{alt_yazi}".strip("\n")

    def html_yazi(self, alt_yazi: str) -> str:
        """Hiçbir ad, etiket ya da formül diye yorumlanmaz."""
        govde = self._yazilar().to_html(border=0)
        govde = govde.replace("<table", '<table style="font-size:16px"', 1)
        return f'<div class="tex2jax_ignore mathjax_ignore">{govde}<p>{escape(alt_yazi)}</p></div>'

    def __repr__(self) -> str:
        return self.duz_yazi(self._boyu())

    def _repr_html_(self) -> str:
        return self.html_yazi(self._boyu())


class VeriTablosu(Tablo):
    """Kullanıcının kendi satırları: adlar çevrilmez; 10001 ya da 2026 binliklerine ayrılmaz."""

    def _adi_yaz(self, ad: Any) -> str:
        return str(ad)

    def _degerleri_yaz(self, sutun: pd.Series) -> list[str]:
        if sutun.dtype.kind in "iu":
            return ["–" if pd.isna(deger) else str(deger) for deger in sutun]
        if sutun.dtype.kind == "f":
            return [yazi.replace(".", "") for yazi in _sutunu_yaz(sutun)]
        return _sutunu_yaz(sutun)
