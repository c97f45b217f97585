"""`dengesiz` komutunun parçaları: dersi açmak, defteri kaydetmek, tabloyu yazdırmak."""
