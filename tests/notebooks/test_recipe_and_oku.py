"""One table of faulty files through both readers: tarif.ipynb's, and `oku` with `listele`.

Each row says what both must do: stop, or list these people with these values.
"""

import io

import numpy as np
import pandas as pd
import pytest
import recipe
from recipe_people import NEW, PAST, SETTINGS, cell, people, turkish, with_row
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import dengesiz as dz
from dengesiz.destek.ileti import Hata
from dengesiz.dosya.hucre import EKSIK

STOP = None
LOGISTIC = make_pipeline(SimpleImputer(), StandardScaler(), LogisticRegression())
LABELLED = people(100, 2)


def csv(table, encoding="utf-8", title=""):
    return (title + table.to_csv(sep=";", index=False)).encode(encoding)


def xlsx(table, edit):
    with pd.ExcelWriter(saved := io.BytesIO(), engine="openpyxl") as book:
        table.to_excel(book, sheet_name="Veri", index=False)
        edit(book.sheets["Veri"])
    return saved.getvalue()


def hide(first, last):
    return lambda sheet: sheet.row_dimensions.group(first, last, hidden=True)


def error_ids(sheet):
    for line in (5, 9, 12):
        sheet.cell(line, 1, "#N/A")


def zeros_in_the_format(sheet):
    for (number,) in sheet["A2:A101"]:
        number.value, number.number_format = int(number.value), "0000000"


def ascii_only(table, **columns):
    """So that `columns` hold the only letters beyond ASCII."""
    table = table.replace({"tarım": "tarim", "Hayır": "Hayir"}).assign(**columns)
    return table.rename(columns={"Yaş": "Yas", "Kaçak": "Kacak"})


SPACED = NEW.assign(Tutar=(NEW.Tutar + 1000.001).round(3))
MARKS = NEW.assign(Tutar=[*sorted(EKSIK), *NEW.Tutar[len(EKSIK) :]])
FILES = {
    "clean": (csv(PAST), csv(NEW), NEW),
    "Excel's CSV": (
        csv(PAST.assign(Tutar=turkish(PAST.Tutar)), "cp1254", "Denetim;;;;\n"),
        csv(NEW.assign(Tutar=turkish(NEW.Tutar)), "cp1254", "Denetim;;;\n"),
        NEW,
    ),
    "UTF-16": (csv(PAST, "utf-16"), csv(NEW, "utf-8-sig"), NEW),
    "DOS": (csv(PAST, "cp857"), csv(NEW), STOP),
    "Mac": (csv(PAST, "mac-turkish"), csv(NEW), STOP),
    "a space between thousands": (
        csv(PAST),
        csv(
            NEW.assign(
                Tutar=[f"{n:_.3f}".replace("_", " ").replace(".", ",") for n in SPACED.Tutar]
            )
        ),
        SPACED,
    ),
    "every mark for a missing value": (
        csv(PAST),
        csv(MARKS),
        NEW.assign(Tutar=NEW.Tutar.mask(NEW.index < len(EKSIK))),
    ),
    "half are settled": (
        csv(PAST),
        csv(LABELLED.assign(Kaçak=LABELLED["Kaçak"].where(NEW.index % 2 == 0))),
        NEW[1::2],
    ),
    "all are settled": (csv(PAST), csv(LABELLED), NEW),
    "hidden rows": (csv(PAST), xlsx(NEW, hide(5, 40)), STOP),
    "hidden rows in the past": (xlsx(PAST, hide(5, 40)), csv(NEW), STOP),
    "cells merged downwards": (
        csv(PAST),
        xlsx(NEW, lambda sheet: sheet.merge_cells("C2:C4")),
        NEW.assign(Tutar=NEW.Tutar.mask(NEW.index < 3, NEW.Tutar[0])),
    ),
    "hidden empty rows": (csv(PAST), xlsx(NEW, hide(200, 210)), NEW),
    "error values for identifiers": (csv(PAST), xlsx(NEW, error_ids), "never one person"),
    "zeros in the format": (csv(PAST), xlsx(NEW, zeros_in_the_format), NEW),
    "a third outcome": (csv(cell(PAST, "Kaçak", "Belki")), csv(NEW), STOP),
    "a typo in a number": (csv(cell(PAST, "Tutar", "12O4.5")), csv(NEW), STOP),
    "two decimal marks": (csv(PAST), csv(cell(NEW, "Tutar", "12,5")), STOP),
    "a missing column": (csv(PAST), csv(NEW.drop(columns="Tutar")), STOP),
    "an empty column": (csv(PAST), csv(NEW.assign(Tutar="#YOK")), STOP),
    "other words": (csv(PAST), csv(NEW.assign(Tarife=NEW.Tarife.str[:2])), STOP),
    "another scale": (csv(PAST), csv(NEW.assign(Tutar=NEW.Tutar * 100)), STOP),
    "a giveaway": (csv(PAST.assign(Ceza=PAST["Kaçak"])), csv(NEW.assign(Ceza="Hayır")), STOP),
    "a shifted row": (csv(PAST), csv(NEW) + b"0020999;35;12;5;mesken\n", STOP),
    "a total": (csv(PAST), csv(with_row("Toplam", *NEW[["Yaş", "Tutar"]].sum(), "")), "no total"),
}


def saved(folder, *contents):
    for name, content in zip(("past", "new"), contents, strict=True):
        path = folder / f"{name}.{'xlsx' if content.startswith(b'PK') else 'csv'}"
        path.write_bytes(content)
        yield path


def by_the_recipe(past, new, label="Kaçak"):
    settings = SETTINGS | {"ETIKET": label, "KACIRMA_BEDELI": 1e6, "KAPASITE": None}
    return recipe.run(past.parent, GECMIS=past, YENI=new, **settings).liste


def by_the_package(past, new, label="Kaçak"):
    try:
        model = dz.egit(dz.oku(past, hedef=label, grup="Abone No"), LOGISTIC)
        return dz.listele(model, new, kacirma_bedeli=1e6).satirlar
    except Hata:
        return STOP


@pytest.mark.parametrize("reader", [by_the_recipe, by_the_package])
@pytest.mark.parametrize("name", FILES)
def test_both_readers(tmp_path, reader, name):
    *contents, right = FILES[name]
    listed = reader(*saved(tmp_path, *contents))
    if right is STOP:
        assert listed is STOP
    elif isinstance(right, str):  # Either reader may stop.
        assert listed is STOP or len(listed) == 100
    else:
        listed = listed.sort_values("Abone No")
        assert list(listed["Abone No"]) == list(right["Abone No"])
        amounts = listed.Tutar.to_numpy(float, na_value=np.nan)
        assert amounts == pytest.approx(right.Tutar.to_numpy(), nan_ok=True)


@pytest.mark.parametrize("reader", [by_the_recipe, by_the_package])
@pytest.mark.parametrize("word", ["€", "İzmir", "Kötü"])
def test_a_windows_file_with_few_letters_is_never_garbled(tmp_path, reader, word):
    tables = [ascii_only(t, Not=[word, "TL"] * (len(t) // 2)) for t in (PAST, NEW)]
    listed = reader(*saved(tmp_path, *(csv(table, "cp1254") for table in tables)), "Kacak")
    assert listed is STOP or set(listed.Not) == {word, "TL"}


def test_both_know_the_same_marks_for_a_missing_value(tmp_path):
    assert recipe.run(tmp_path, recipe.code_cells()[:-1]).BOSLAR == EKSIK
