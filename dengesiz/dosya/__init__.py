"""Bir CSV, TSV ya da xlsx dosyasından `Kume`'ye. Akış tek yönlüdür:

baytlar → ızgara (kodlama, duz_metin, kitap, xlsx, istek) → satırlar ve etiketler (satir, ozet) →
sütunlar (sutun, sayilar, kimlik, tarih) → kusku, kisiler → bildirim. Sırayı `okuyucu` bilir.
Listelenecek satırlar aynı ızgaradan geçer; eğitimdeki gibi okunur (yeni) ve denetlenir (olagan).
"""

from .okuyucu import oku
from .ornek import ornek_dosyalar

__all__ = ["oku", "ornek_dosyalar"]
