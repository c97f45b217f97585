"""Bir CSV, TSV ya da xlsx dosyasından `Kume`'ye. Akış tek yönlüdür:

baytlar → ızgara (kodlama, duz_metin, kitap, xlsx, yan, istek) → satırlar ve etiketler (satir, ozet,
kanit, toplam) → sütunlar (sutun, sayilar, kimlik, tarih) → denetim (kusku, kisiler) → bildirim.
Adımları `okuyucu` sıraya koyar.
Listelenecek satırlar aynı ızgaradan geçer; eğitimdeki gibi okunur (yeni) ve denetlenir (olagan).
"""

from .okuyucu import oku
from .ornek import ornek_dosyalar

__all__ = ["oku", "ornek_dosyalar"]
