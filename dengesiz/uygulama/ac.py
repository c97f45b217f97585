"""Defterleri çalışma klasörüne kopyalar ve JupyterLab'i açar."""

import secrets
from pathlib import Path

KLASOR_ADI = "dengesiz-defterleri"
ILK_DEFTER = "01_taban_cizgisi.ipynb"
BURASI = Path(__file__).resolve().parent


def kaynak_klasor() -> Path:
    """Kurulu pakette defterler paketin içinde, kaynak ağacında ise yanındadır."""
    kurulu = BURASI.parent / "defterler"
    return kurulu if kurulu.is_dir() else BURASI.parents[1] / "notebooks"


def kopyala(klasor: Path) -> list[str]:
    """Eksik defterleri kopyalar ve adlarını verir. Var olan hiçbir dosyaya dokunmaz."""
    klasor.mkdir(parents=True, exist_ok=True)
    kopyalanan = []
    for defter in sorted(kaynak_klasor().glob("*.ipynb")):
        try:
            with (klasor / defter.name).open("xb") as dosya:
                dosya.write(defter.read_bytes())
        except FileExistsError:
            continue
        kopyalanan.append(defter.name)
    return kopyalanan


def ac(klasor_adi: str | None, secenekler: list[str]) -> None:
    if klasor_adi is None:
        klasor_adi = "." if Path.cwd().name == KLASOR_ADI else KLASOR_ADI
    klasor = Path(klasor_adi).expanduser().resolve()
    try:
        kopyalanan = kopyala(klasor)
    except OSError as hata:
        raise ValueError(
            f"Defterler {klasor} içine yazılamadı ({hata.strerror}). Yazabildiğiniz bir klasör "
            "verin: dengesiz ac KLASOR"
        ) from None
    print(f"Defterleriniz şu klasörde: {klasor}")
    print(f"{len(kopyalanan)} defter kopyalandı; önceden orada olan dosyalara dokunulmadı.")
    print("JupyterLab açılıyor. Bu pencere açık kalsın; kapatmak için Ctrl+C.", flush=True)

    from jupyterlab.labapp import LabApp

    ayarlar = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.root_dir": klasor,
        "LabApp.default_url": f"/lab/tree/{ILK_DEFTER}",
        "LabApp.app_settings_dir": BURASI,  # overrides.json: ders sırasında haber sorma
        "LabApp.extension_manager": "readonly",
        "FileContentsManager.pre_save_hook": f"{__package__}.kayit.araclari_temizle",
    }
    verilen = {secenek.split("=")[0].split(".")[-1].lstrip("-") for secenek in secenekler}
    bizim = [f"--{ad}={deger}" for ad, deger in ayarlar.items() if ad.split(".")[1] not in verilen]
    sunucu = LabApp.initialize_server(argv=bizim + secenekler)
    kimlik = sunucu.identity_provider
    if not kimlik.token and "token" not in verilen:  # eski bir ayar dosyası kapatmış olabilir
        kimlik.token, kimlik.token_generated = secrets.token_hex(24), True
    sunucu.start()
