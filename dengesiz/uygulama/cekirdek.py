"""`dengesiz` ile açılan her çekirdeğin başında çalışır (PYTHONSTARTUP): sık hatalara çare söyler.

İlk hücre atlandıysa paket henüz yüklenmemiştir; bu yüzden dosya paketten hiçbir şey almaz.
"""

import re as _re
import sys as _sys
import traceback as _traceback
from typing import Any as _Any

_NOKTALAR = "Cevabınızın yanında kalan noktaları (...) silin."
_VIRGUL = "Ondalıklar, bir koşulun ya da hesabın içinde de noktayla yazılır: 0,5 değil, 0.5."
_VIRGUL_HATASI = r"(operand.*tuple|concatenate tuple|sequence by|by zero).*\n.*\d,\d"  # 0,8 / 0,4
_KOSULDA_VIRGUL = r"[<>]=? *\d+,\d+(?![\d,])"  # X[risk > 0,5]
# Python'un iletisi ile hatalı satırda aranır; ilk uyan söylenir.
_CARELER = {
    "indent|tabs": "Satır başındaki boşluklar kaymış; her iç blok dört boşluk içeriden başlar.",
    "unicodeescape": 'Windows yolunun önüne r koyun: r"C:\\Users\\veri.csv".',
    "unterminated": 'Tırnak kapanmıyor. Birkaç satırlık yazıyı üç tırnak (""") arasına alın.',
    "invalid (non-printable )?character": 'Bu işareti silip klavyeden yazın: " ya da - * / gibi.',
    r'\.\. *[\w("\[]|[\w)"\]](?<!return) *\.\.': _NOKTALAR,
    r"(?s)leading zeros.*\d,0\d": "Ondalıklar noktayla yazılır: 0,05 değil, 0.05.",
    "(?s)leading zeros.*NO *=": 'Öğrenci numarası, sıfırlarıyla tırnak içinde yazılır: "0123456".',
    "leading zeros": "Sayının başındaki sıfırları silin: 0607 değil, 607.",
    r"[=(,] *% *\d|\d *% *([,)]|$)": "Yüzde işareti yerine ondalık sayı yazın: %25 için 0.25.",
    r"[-+*/<>=] *\d+,\d|\d,\d+ *[-+*/<>]": _VIRGUL,
    "": "Tırnakları, parantezleri, virgülleri ve iki noktayı denetleyin; yazılar tırnak ister.",
}


class _Durduruldu(KeyboardInterrupt):
    def _render_traceback_(self) -> list[str]:
        return ["Hücre durduruldu. Sonucunu görmek için yeniden çalıştırın."]


def _dokumsuz_dur(kabuk: _Any, _tur: type, _hata: BaseException, iz: _Any, **_: object) -> None:
    kabuk.showtraceback((_Durduruldu, _Durduruldu(), iz))


def _kod(satir: str | None) -> str:
    """Satırın, tırnak içindeki yazılar ve yorum dışında kalanı."""
    return _re.sub('"[^"]*"', '""', satir or "").partition("#")[0].strip()


def _tanimsiz_ad(ad: str, kod: str) -> str:
    if _re.search(rf"(\.kontrol|\.teslim|odev\.sina|\.Gorev)\((.*, *)?{ad} *[,)]", kod):
        cozum = "Cevabınızı harfi harfine bu adla yazıp hücreyi yeniden çalıştırın."
        return f'Bu hücrede "{ad}" bekleniyor. {cozum}'
    return (
        f'"{ad}" henüz tanımlı değil. Yazımı (büyük ve küçük harfler de) doğruysa önce '
        "yukarıdaki hücreleri çalıştırın: bu hücreyi seçip Run → Run All Above Selected Cell."
    )


def _care_soyle(sonuc: _Any) -> None:
    hata = sonuc and (sonuc.error_before_exec or sonuc.error_in_exec)
    if type(hata) is NameError:
        print(_tanimsiz_ad(str(hata.name), sonuc.info.raw_cell))
    elif isinstance(hata, SyntaxError) and hata is sonuc.error_before_exec:
        belirti = f"{hata.msg}\n{_kod(hata.text)}"
        care = next(care for kalip, care in _CARELER.items() if _re.search(kalip, belirti))
        print(f"Hücrenin {hata.lineno}. satırı okunamadı. {care}")
    elif isinstance(hata, Exception) and not hasattr(hata, "_render_traceback_"):
        belirti = f"{hata}\n{_kod(_traceback.extract_tb(hata.__traceback__)[-1].line)}"
        satirlar = "\n".join(map(_kod, sonuc.info.raw_cell.splitlines()))
        if _re.search(r"'ellipsis'.*\n.*\.\.\.", belirti):  # ...(1 + 4)
            print(_NOKTALAR)
        elif _re.search(_VIRGUL_HATASI, belirti) or _re.search(_KOSULDA_VIRGUL, satirlar):
            print(_VIRGUL)
        elif _re.search(r"NoneType|Got None\b|^None is not", str(hata)):
            print("Bir değer None (boş) çıktı. İşleviniz, sonucunu return ile döndürüyor mu?")


if __name__ == "__main__" and "ipykernel" in _sys.modules:
    _kabuk = _sys.modules["IPython"].get_ipython()
    _kabuk.events.register("post_run_cell", _care_soyle)
    _kabuk.set_custom_exc((KeyboardInterrupt,), _dokumsuz_dur)
