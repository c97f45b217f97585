"""Öğrencinin işlevini gözetim altında çalıştırmak: bitmezse durdurur, bozulursa yerini söyler."""

import dis
import io
import re
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from copy import deepcopy
from types import FrameType
from typing import Any

from ..destek.bicim import sayi
from ..destek.ileti import Hata

SURE = 1.0  # saniye; `calistir` başka bir süre de alabilir
EN_UZUN_LISTE = 20_000  # denetimlerin girdileri birkaç düzine öğedir
# Tek satırlık `while True: pass`. Python 3.11 onu satır satır değil, ancak komut komut izletir.
BOS_DONGU = bytes([dis.opmap["JUMP_BACKWARD"], 1])
BITMEDI = "{} saniyede bitmedi. Sona ermeyen bir döngü olabilir."


class _Durduruldu(BaseException):
    """Öğrencinin kodundaki bir `except Exception` bunu yakalayamaz; yalın `except:` yakalar."""


def _yazisi(deger: Any) -> str:
    if not getattr(deger, "shape", ()):
        return repr(deger)
    return f"<{sayi(len(deger))} satırlık {'tablo' if deger.ndim > 1 else 'dizi'}>"


def cagri(islev: Callable[..., Any], girdi: tuple[Any, ...]) -> str:
    yazi = ", ".join(map(_yazisi, girdi))
    return f"{getattr(islev, '__name__', 'islev')}({yazi if len(yazi) < 250 else yazi[:250] + '…'})"


def _try_icinde(cerceve: FrameType) -> bool:
    govdeler = dis.Bytecode(cerceve.f_code).exception_entries  # type: ignore[attr-defined]
    return any(govde.start <= cerceve.f_lasti < govde.end for govde in govdeler)


def _gozcu(ad_alani: dict[str, Any] | None, sure: float) -> Callable[..., Any]:
    """Öğrencinin yazdığı her satırdan önce çağrılır; kütüphanelerin içini izlemez."""
    son = time.monotonic() + sure

    def gozcu(cerceve: FrameType, *_: object) -> Callable[..., Any] | None:
        if cerceve.f_globals is not ad_alani:
            return None
        cerceve.f_trace_opcodes = BOS_DONGU in cerceve.f_code.co_code
        if any(type(d) is list and len(d) > EN_UZUN_LISTE for d in cerceve.f_locals.values()):
            raise _Durduruldu(
                "bir liste durmadan büyüyor. Üzerinde gezdiğiniz listeye ekleme yaparsanız döngü "
                "hiç bitmez; yeni bir listeye ekleyin."
            )
        if (asim := time.monotonic() - son) > 0:  # yakalanmamak için `try`'dan çıkmasını bekleriz
            yigin = (c for c, _ in traceback.walk_stack(cerceve) if c.f_globals is ad_alani)
            if asim > SURE or not any(map(_try_icinde, yigin)):
                raise _Durduruldu(BITMEDI.format(sayi(sure)))
        return gozcu

    return gozcu


def _hatanin_yeri(hata: BaseException, islev: Callable[..., Any]) -> str:
    """İşlevin kendi hücresindeki son satır; onun çağırdığı başka hücreler suçlanmaz."""
    hucre = islev.__code__.co_filename if hasattr(islev, "__code__") else None
    yerler = [y for y in traceback.walk_tb(hata.__traceback__) if y[0].f_code.co_filename == hucre]
    if not yerler:
        return ""
    yer = traceback.StackSummary.extract(yerler)[-1]
    adlar = yerler[-1][0].f_code.co_qualname.split(".")  # "<listcomp>" değil, onu saran işlev
    ad = next(filter(str.isidentifier, reversed(adlar)), yer.name)
    return f"\nHata, {ad} işlevinde, hücrenin {yer.lineno}. satırında: {yer.line}"


def calistir(
    islev: Callable[..., Any],
    girdi: tuple[Any, ...],
    sure: float | None = None,
    sessiz: bool = False,
) -> tuple[Any, bool]:
    """İşlevin sonucunu ve verilen bir listeyi değiştirip değiştirmediğini verir."""
    sure = sure or SURE
    asil = getattr(islev, "func", islev)  # functools.partial'ın sardığı işlev
    kopya = deepcopy(girdi)
    onceki = sys.gettrace()
    sys.settrace(_gozcu(getattr(asil, "__globals__", None), sure))
    try:
        with redirect_stdout(ekran := io.StringIO()):
            sonuc = islev(*kopya)
        if sys.gettrace() is None:  # gözcü durdurmuş, öğrencinin kodu bunu yakalamış
            raise _Durduruldu(BITMEDI.format(sayi(sure)))
        return sonuc, any(type(g) is list and g != k for g, k in zip(girdi, kopya, strict=True))
    except _Durduruldu as neden:
        raise Hata(f"{cagri(islev, girdi)} durduruldu: {neden}") from None
    except (Exception, SystemExit) as hata:
        if type(hata) is NameError:
            cozum = "yazımını denetleyin ya da onu tanımlayan hücreyi çalıştırın"
            raise Hata(f'"{hata.name}" tanımlı değil: {cozum}.') from hata
        # Çapraz doğrulama, asıl hatayı sayfalarca dökümün sonuna yazar.
        ozet = re.findall(r"(?m)\A.*|^[\w.]+Error: .*", f"{type(hata).__name__}: {hata}")[-1]
        neden_ve_yer = f"({ozet:.300}).{_hatanin_yeri(hata, asil)}"
        raise Hata(f"{cagri(islev, girdi)} hata verdi {neden_ve_yer}") from hata
    finally:
        sys.settrace(onceki)
        if not sessiz:  # öğrencinin print'leri görünür, ama ekranı doldurmaz
            gorunen = "".join(ekran.getvalue()[:1000].splitlines(keepends=True)[:10])
            print(gorunen, end="" if gorunen == ekran.getvalue() else "…\n")
