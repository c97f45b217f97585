"""`dengesiz` ile açılan her çekirdeğin başında çalışır (PYTHONSTARTUP): sık hatalara çare söyler.

İlk hücre atlandıysa paket henüz yüklenmemiştir; bu yüzden dosya paketten hiçbir şey almaz.
"""

import re as _re
import sys as _sys
from typing import Any as _Any

# Python'un iletisi ile hatalı satırda aranır; ilk uyan söylenir.
_CARELER = {
    "indent|tabs": "Satır başındaki boşluklar kaymış; her iç blok dört boşluk içeriden başlar.",
    "unicodeescape": 'Windows yolunun önüne r koyun: r"C:\\Users\\veri.csv".',
    "unterminated": 'Tırnak kapanmıyor. Birkaç satırlık yazıyı üç tırnak (""") arasına alın.',
    "invalid (non-printable )?character": 'Bu işareti silip klavyeden yazın: " ya da - * / gibi.',
    r"(?s)leading zeros.*\d,0\d": "Ondalıklar noktayla yazılır: 0,05 değil, 0.05.",
    "leading zeros": 'Sıfırla başlayan bir numara tırnak içinde yazılır: "0123456".',
    r"[=(,] *% *\d|\d *% *([,)]|$)": "Yüzde işareti yerine ondalık sayı yazın: %25 için 0.25.",
    r"(?s)positional argument follows.*= *\d+,\d": "Ondalıklar noktayla yazılır: 2,5 değil, 2.5.",
    "": "Tırnakları, parantezleri, virgülleri ve iki noktayı denetleyin; yazılar tırnak ister.",
}


class _Durduruldu(KeyboardInterrupt):
    def _render_traceback_(self) -> list[str]:
        return ["Hücre durduruldu. Sonucunu görmek için yeniden çalıştırın."]


def _dokumsuz_dur(kabuk: _Any, _tur: type, _hata: BaseException, iz: _Any, **_: object) -> None:
    kabuk.showtraceback((_Durduruldu, _Durduruldu(), iz))


def _care_soyle(sonuc: _Any) -> None:
    hata = sonuc and (sonuc.error_before_exec or sonuc.error_in_exec)
    if type(hata) is NameError:
        print(
            f'"{hata.name}" henüz tanımlı değil. Yazımı doğruysa önce yukarıdaki hücreleri '
            "çalıştırın: bu hücreyi seçip Run → Run All Above Selected Cell."
        )
    elif isinstance(hata, SyntaxError) and hata is sonuc.error_before_exec:
        belirti = f"{hata.msg}\n{(hata.text or '').partition('#')[0].strip()}"
        care = next(care for kalip, care in _CARELER.items() if _re.search(kalip, belirti))
        print(f"Hücrenin {hata.lineno}. satırı okunamadı. {care}")


if __name__ == "__main__" and "ipykernel" in _sys.modules:
    _kabuk = _sys.modules["IPython"].get_ipython()
    _kabuk.events.register("post_run_cell", _care_soyle)
    _kabuk.set_custom_exc((KeyboardInterrupt,), _dokumsuz_dur)
