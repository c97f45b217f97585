"""ders.html: bütün ders, Python ve ağ istemeyen, kaydırıcıları çalışan tek bir sayfa."""
