"""Defterleri çalışma klasörüne kopyalar ve JupyterLab'i açar."""

import os
import secrets
from pathlib import Path

from ..destek.ileti import Hata
from .defterler import eskiyenler, kopyala

KLASOR_ADI = "dengesiz-defterleri"
ILK_DEFTER = "01_taban_cizgisi.ipynb"
BURASI = Path(__file__).resolve().parent
YUKLEME_MB = 50


def ac(klasor_adi: str | None, secenekler: list[str]) -> None:
    if klasor_adi is None:
        klasor_adi = "." if Path.cwd().name == KLASOR_ADI else KLASOR_ADI
    klasor = Path(klasor_adi).expanduser().resolve()
    try:
        kopyalanan = kopyala(klasor)
    except OSError as hata:
        raise Hata(
            f"Defterler {klasor} içine yazılamadı ({hata.strerror}). Yazabildiğiniz bir klasör "
            "verin: dengesiz ac KLASOR"
        ) from None
    print(f"Defterleriniz şu klasörde: {klasor}")
    print(f"{len(kopyalanan)} defter kopyalandı; önceden orada olan dosyalara dokunulmadı.")
    if eskiler := eskiyenler(klasor):
        print(
            f"Şu defterlerin daha yeni bir sürümü var: {', '.join(eskiler)}. Yenisini almak için "
            "kendi dosyanızın adını değiştirip bu komutu yeniden çalıştırın."
        )
    print("JupyterLab açılıyor. Bu pencere açık kalsın; kapatmak için Ctrl+C.", flush=True)

    from jupyterlab.labapp import LabApp

    os.environ["PYTHONSTARTUP"] = str(BURASI / "cekirdek.py")  # her çekirdek bunları devralır
    os.environ["DENGESIZ_YUKLEME_MB"] = str(YUKLEME_MB)
    ayarlar = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.root_dir": klasor,
        "LabApp.default_url": f"/lab/tree/{ILK_DEFTER}",
        "LabApp.app_settings_dir": BURASI / "lab",  # ders sırasında haber sorma
        "LabApp.custom_css": True,
        "LabApp.extension_manager": "readonly",
        "FileContentsManager.pre_save_hook": f"{__package__}.kayit.araclari_temizle",
    }
    verilen = {secenek.split("=")[0].split(".")[-1].lstrip("-") for secenek in secenekler}
    bizim = [f"--{ad}={deger}" for ad, deger in ayarlar.items() if ad.split(".")[1] not in verilen]
    sunucu = LabApp.initialize_server(argv=bizim + secenekler)
    sunucu.web_app.settings["websocket_max_message_size"] = 2 * YUKLEME_MB * 10**6
    if not verilen & {"custom-css", "custom_css"}:
        sunucu.web_app.settings["static_custom_path"].insert(0, str(BURASI / "lab"))
    kimlik = sunucu.identity_provider
    if not kimlik.token and "token" not in verilen:  # eski bir ayar dosyası kapatmış olabilir
        kimlik.token = secrets.token_hex(24)
        kimlik.token_generated = True
    sunucu.start()
