"""ders.html: ilk beş defter, Python ve ağ istemeyen, kaydırıcıları çalışan tek bir sayfa."""
