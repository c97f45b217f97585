"""Dersin konusu olmayan işler: denetimler, scikit-learn bağlantısı, hızlı sayım, yazım."""
