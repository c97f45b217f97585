"""`dengesiz` komutu: dersi açmak, tabloyu yazdırmak, dağıtılacakları ve ödev anahtarını üretmek."""
