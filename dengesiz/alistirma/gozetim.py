"""Öğrencinin işlevini gözetim altında çalıştırmak: bitmezse durdurur, bozulursa yerini söyler."""

import sys
import time
import traceback
from collections.abc import Callable
from copy import deepcopy
from types import FrameType
from typing import Any

from ..destek.ileti import Hata

SURE, EN_UZUN_LISTE = 1.0, 20_000  # saniye, öğe; denetimlerin girdileri birkaç düzine öğedir


class _Durduruldu(BaseException):
    """Öğrencinin kodundaki bir `except Exception` bunu yakalayamaz."""


def cagri(islev: Any, girdi: tuple[Any, ...]) -> str:
    yazi = ", ".join(map(repr, girdi))
    return f"{getattr(islev, '__name__', 'islev')}({yazi if len(yazi) < 250 else yazi[:250] + '…'})"


def _gozcu(ad_alani: Any) -> Callable[..., Any]:
    """Öğrencinin yazdığı her satırdan önce çağrılır; kütüphanelerin içini izlemez."""
    son = time.monotonic() + SURE

    def gozcu(cerceve: FrameType, *_: Any) -> Any:
        if cerceve.f_globals is not ad_alani:
            return None
        if any(type(d) is list and len(d) > EN_UZUN_LISTE for d in cerceve.f_locals.values()):
            raise _Durduruldu(
                "bir liste durmadan büyüyor. Üzerinde gezdiğiniz listeye ekleme yaparsanız döngü "
                "hiç bitmez; yeni bir listeye ekleyin."
            )
        if time.monotonic() > son:
            raise _Durduruldu("bir saniyede bitmedi. Sona ermeyen bir döngü olabilir.")
        return gozcu

    return gozcu


def _hatanin_yeri(hata: BaseException, ad_alani: Any) -> str:
    cerceveler = [c for c in traceback.walk_tb(hata.__traceback__) if c[0].f_globals is ad_alani]
    if not cerceveler:
        return ""
    yer = traceback.StackSummary.extract(cerceveler)[-1]
    adlar = cerceveler[-1][0].f_code.co_qualname.split(".")  # "<listcomp>" değil, onu saran işlev
    ad = next(filter(str.isidentifier, reversed(adlar)), yer.name)
    return f"\nHata, {ad} işlevinde, hücrenin {yer.lineno}. satırında: {yer.line}"


def calistir(islev: Callable[..., Any], girdi: tuple[Any, ...]) -> tuple[Any, bool]:
    """İşlevin sonucunu ve girdisini değiştirip değiştirmediğini verir."""
    ad_alani = getattr(getattr(islev, "func", islev), "__globals__", None)
    kopya, onceki = deepcopy(girdi), sys.gettrace()
    sys.settrace(_gozcu(ad_alani))
    try:
        return islev(*kopya), kopya != girdi
    except _Durduruldu as neden:
        raise Hata(f"{cagri(islev, girdi)} durduruldu: {neden}") from None
    except (Exception, SystemExit) as hata:
        neden_ve_yer = f"({type(hata).__name__}: {hata}).{_hatanin_yeri(hata, ad_alani)}"
        raise Hata(f"{cagri(islev, girdi)} hata verdi {neden_ve_yer}") from None
    finally:
        sys.settrace(onceki)
