"""Var olan hiçbir dosyanın üstüne yazmadan, yarım dosya da bırakmadan yazmak."""

from pathlib import Path


def yeni_dosya(yol: Path, icerik: bytes) -> bool:
    """Dosya yoksa yazar. Varsa dokunmaz ve False verir."""
    try:
        dosya = yol.open("xb")
    except FileExistsError:
        return False
    try:
        with dosya:
            dosya.write(icerik)
    except BaseException:  # disk doldu ya da iş yarıda kesildi
        yol.unlink()
        raise
    return True


def bos_ada_yaz(istenen: Path, icerik: bytes, aynisi_yeter: bool = True) -> Path:
    """O adda başka bir dosya varsa ada bir sayı ekler. İçeriğin durduğu yolu verir."""
    yol = istenen
    no = 1
    while yol.is_dir() or not yeni_dosya(yol, icerik):
        if aynisi_yeter and yol.is_file() and yol.read_bytes() == icerik:
            break
        no += 1
        yol = istenen.with_stem(f"{istenen.stem}_{no}")
    return yol
