"""`dengesiz` ile açılan her çekirdeğin başında çalışır (PYTHONSTARTUP).

İlk hücre atlandıysa paket henüz yüklenmemiştir; bu yüzden dosya paketten hiçbir şey almaz.
"""

import sys


def _ne_calistirmali(sonuc: object) -> None:
    hata = getattr(sonuc, "error_in_exec", None)
    if type(hata) is NameError:
        print(
            f'"{hata.name}" henüz tanımlı değil. Yazımı doğruysa önce yukarıdaki hücreleri '
            "çalıştırın: bu hücreyi seçip Run → Run All Above Selected Cell."
        )


if __name__ == "__main__" and "ipykernel" in sys.modules:
    sys.modules["IPython"].get_ipython().events.register("post_run_cell", _ne_calistirmali)
