"""Deneyler: yordamlar, karşılaştırma, yayılımlar, ayar araması ve riske göre karar."""
