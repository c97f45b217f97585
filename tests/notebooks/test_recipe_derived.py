"""tarif.ipynb's `turet`: what it is given, and what is taken back."""

import re

import numpy as np
import pandas as pd
import pytest
import recipe
from recipe_people import (
    DAYS,
    NEW,
    PAST,
    both,
    cell,
    clean,
    dated,
    monthly,
    run,
    same_list,
    sheet,
)

MONTHS, NEXT = monthly()
NEXT = NEXT.drop(columns="Kaçak")
UNITS = both(Tutar=(PAST.Tutar.map("{} TL".format), NEW.Tutar.map("{} TL".format)))
LAG = 'tablo["önceki"] = tablo.groupby(KIMLIK)["Yük"].shift()'


def derive(*lines, **changes):
    return run(cells=recipe.deriving(*lines), **changes)


def by_month(*lines, past=MONTHS, new=NEXT, **settings):
    """The past is out of order; `Yük` is the month's number, with the person's after the point."""
    past, new = (t.assign(Yük=t["Gün"].dt.month + t.Alan / 100) for t in (past, new))
    past = past.sample(frac=1, random_state=0)
    return derive(*lines, past=past, new=new, TARIH="Gün", GUVENILEN=["Yük"], **settings)


def test_it_gets_one_table_in_date_order_with_real_types_and_no_outcome():
    given = by_month('globals().setdefault("given", tablo)').given
    assert list(given) == ["Abone No", "Yaş", "Tarife", "Alan", "Gün", "Yük"]
    assert (len(given), given["Gün"].is_monotonic_increasing) == (1100, True)
    assert [given[name].dtype.kind for name in given] == list("OiOiMf")


def test_text_comes_in_the_files_commonest_spelling():
    new = NEW.assign(Tarife=NEW.Tarife.str.upper())
    done = derive('tablo["tarım"] = tablo["Tarife"] == "tarım"', new=new)
    assert list(done.X["tarım"][300:]) == list(NEW.Tarife == "tarım")


def test_no_table_with_outcomes_is_left_in_the_kernel():
    tables = {
        n for n, v in run().kernel.items() if isinstance(v, pd.DataFrame | pd.Series | np.ndarray)
    }
    assert tables == {"liste"}


@pytest.mark.parametrize("late", [{"Ceza": ""}, {}], ids=["blank", "absent"])
def test_a_late_copy_of_the_outcome_is_not_given(late):
    files = {"past": PAST.assign(Ceza=PAST["Kaçak"]), "new": NEW.assign(**late), "HARIC": ["Ceza"]}
    stop = derive('tablo["oran"] = tablo["Ceza"] == "Evet"', **files).stop
    assert "KeyError('Ceza')" in stop


def test_a_column_that_is_left_out_can_be_derived_from():
    done = derive('tablo["yaşlı"] = tablo["Yaş"] > 60', HARIC=["Yaş"])
    assert list(done.X) == ["Tutar", "Tarife", "yaşlı"]


def test_sorting_changes_nothing():
    same_list(derive('tablo = tablo.sort_values("Tutar")'), clean())


def test_numbers_add_up_and_are_saved():
    done = derive('tablo["toplam"] = tablo["Yaş"] + sayiya(tablo["Tutar"])')
    header, *rows = sheet(done.folder)
    assert [cell.value for cell in header] == ["risk", "neden", *NEW, "toplam"]
    expected = (NEW["Yaş"] + NEW.Tutar)[done.liste.index]
    assert [row[-1].value for row in rows] == pytest.approx(list(expected))


def test_a_rewritten_column_is_saved_beside_the_files_own():
    listed = derive('tablo["Tutar"] = np.log(tablo["Tutar"])').liste
    assert list(listed.Tutar) == list(NEW.Tutar[listed.index])
    assert list(listed["Tutar (türetilen)"]) == pytest.approx(list(np.log(listed.Tutar)))


@pytest.mark.parametrize("sort", ["", "tablo = tablo.sort_values([KIMLIK, TARIH])"])
def test_a_lag_runs_on_into_the_new_file(sort):
    done = by_month(sort, LAG, new=NEXT.assign(**{"Abone No": NEXT["Abone No"].str.lstrip("0")}))
    assert list(done.X["önceki"][1000:]) == pytest.approx(list(10 + NEXT.Alan / 100))


def test_rows_whose_outcome_is_pending_are_still_a_persons_earlier_rows():
    done = by_month(LAG, SON_TARIH="2024-08-31")
    assert len(done.eskiler) == 800
    assert list(done.X["önceki"][1000:]) == pytest.approx(list(10 + NEXT.Alan / 100))


def test_a_row_in_both_files_counts_once():
    count = 'tablo["sıra"] = tablo.groupby(KIMLIK).cumcount()'
    both_files = pd.concat([MONTHS, NEXT], ignore_index=True)
    done = by_month(count, past=both_files, new=both_files, SON_TARIH="2024-10-31")
    assert set(done.X["sıra"][done.yeniler.index]) == {10}


def test_the_four_ready_lines_run():
    source = next(cell["source"] for cell in recipe.deriving() if "def turet(" in cell["source"][0])
    lines = [line.strip()[2:] for line in source if line.strip().startswith("# ")]
    past, new = (
        table.assign(
            Gün=table["Gün"] + pd.to_timedelta(table.Alan % 24, "h"),
            başvuru=table["Gün"].dt.strftime("%d.%m.%Y"),
            randevu=table["Gün"] + pd.to_timedelta(table.Alan % 9, "D"),
            **{"ilçe kodu": table.Alan % 7},
        )
        for table in (MONTHS, NEXT)
    )
    derived = derive(*lines, past=past, new=new, TARIH="Gün").X[1000:]
    assert list(derived["saat"]) == list(NEXT.Alan % 24)
    assert list(derived["bekleme günü"]) == list(NEXT.Alan % 9)
    assert set(derived["önceki kayıt sayısı"]) == {10}
    assert list(derived["ilçe kodu (türetilen)"]) == list((NEXT.Alan % 7).astype(str))


@pytest.mark.parametrize("dates", [None, "Gün"])
@pytest.mark.parametrize("form", ["%d/%m/%Y", "%H:%M"])
def test_a_second_date_is_cured_by_either_of_the_two_offers(dates, form):
    moments = DAYS - pd.to_timedelta(DAYS.index * 7919, "min")
    files = both(Başvuru=(moments.dt.strftime(form), moments[:100].dt.strftime(form)))
    if dates:
        files = {
            "past": files["past"].assign(Gün=DAYS),
            "new": files["new"].assign(Gün="2024-01-01"),
        }
    stop = run(**files, TARIH=dates).stop
    assert stop.startswith("Başvuru: bu bir tarih")
    assert "Başvuru" not in run(**files, TARIH=dates, HARIC=["Başvuru"]).X
    line = re.search(r"tablo\[.*", stop)[0]
    assert list(derive(line, **files, TARIH=dates).X)[3:] == ["Başvuru (sayı)"]
    assert derive('tablo["çift"] = tablo["Yaş"] % 2', **files, TARIH=dates).stop == stop


def test_a_unit_can_be_removed():
    done = derive('tablo["Tutar"] = tablo["Tutar"].str.removesuffix(" TL")', **UNITS)
    assert list(done.liste.risk) == pytest.approx(list(clean().liste.risk))


def test_a_column_can_be_dropped():
    assert list(derive('del tablo["Yaş"]').X) == ["Tutar", "Tarife"]


SLIPS = {
    'tablo = tablo[tablo["Yaş"] > 30]': "1100 satır aldı|silmeyin",
    "tablo = pd.concat([tablo, tablo.head(1)])": "1100 satır aldı, 1101 satır verdi",
    'tablo = tablo.sort_values("Yaş").reset_index(drop=True)': "reset_index",
    'tablo = tablo.merge(pd.DataFrame({"Tarife": ["mesken"], "n": 2}), how="left")': "join",
    'tablo["x"] = tablo.sort_values("Yaş").reset_index()["Yaş"]': "x: türetilen|reset_index",
    'tablo["x"] = tablo["Yaş"] == "35"': "x: türetilen sütun geçmişte sabit|tırnaksız",
    "return None": "return tablo",
    'tablo["x"] = tablo.groupby("Tarife")[ETIKET].transform("mean")': "7. satır|(Kaçak) turet'e",
    'tablo["x"] = gecmis[ETIKET]': "NameError|(Kaçak) turet'e verilmez",
    'tablo["x"] = kayit["y"]': "NameError",
    'tablo["x"] = tablo["Yaş"].str[0]': "'Yaş': 'sayı'",
    'tablo["x"] = tablo.groupby(KIMLIK)["Yük"].shift(-1)': "x (past.csv|ileriye bakıyor",
    'tablo["x"] = tablo.groupby(KIMLIK)["Yük"].transform("mean")': "x (past.csv|ileriye bakıyor",
    'tablo["x"] = pd.qcut(tablo["Yük"], 3, labels=list("abc"))': "x (past.csv|ileriye bakıyor",
    'tablo["Yük"] = tablo["Yük"] / tablo["Yük"].max()': "Yük (past.csv|ileriye bakıyor",
    'tablo["x"] = tablo["Yaş"].where(tablo["Yük"] < 11)': "x: yeni dosyada boş",
    'tablo["x"] = tablo[TARIH] + pd.Timedelta(days=1)': "x: bu bir tarih",
}


@pytest.mark.parametrize("line", SLIPS)
def test_a_slip_stops_and_nothing_is_saved(line):
    done = by_month(line)
    assert [word for word in SLIPS[line].split("|") if word not in done.stop] == []
    assert list(done.folder.glob("*.xlsx")) == []


def test_sound_lines_of_every_type_pass():
    done = by_month(
        "kisi = tablo.groupby(KIMLIK)",
        'tablo["ortalama"] = kisi["Yük"].expanding().mean().droplevel(0)',
        'tablo["ara"] = kisi[TARIH].diff()',
        'tablo["o gün"] = tablo.groupby(TARIH)["Yük"].rank()',
        'tablo["dilim"] = pd.cut(tablo["Yaş"], [0, 40, 60])',
        'tablo["oran"] = 1 / (tablo["Alan"] - 5)',
        'tablo["genç"] = np.where(tablo["Yaş"] < 30, 1, None)',
        'tablo = tablo.join(pd.Series({"mesken": 2}, name="fiyat"), on="Tarife")',
    )
    assert done.stop is None
    assert set(done.X.ara[1000:]) == {31}
    assert list(done.X.select_dtypes(exclude="number")) == ["Tarife", "dilim"]
    assert set(done.X.dilim) == {"", "(0, 40]", "(40, 60]"}


def test_a_derived_giveaway_stops_until_it_is_left_out():
    past = PAST.assign(Kaçak=np.where(PAST.Tutar / PAST["Yaş"] > 60, "Evet", "Hayır"))
    line = 'tablo["oran"] = tablo["Tutar"] / tablo["Yaş"]'
    assert recipe.named(derive(line, past=past).stop) == ["oran"]
    assert "oran" not in derive(line, past=past, HARIC=["oran"]).X


def test_a_unit_can_be_removed_under_a_new_name():
    done = derive('tablo["t"] = tablo["Tutar"].str.removesuffix(" TL")', **UNITS, HARIC=["Tutar"])
    assert list(done.X.t) == [*PAST.Tutar, *NEW.Tutar]


def test_amounts_among_empty_texts_are_numbers_and_repeated_digits_are_codes():
    done = derive(
        'tablo["t"] = np.where(tablo["Yaş"] > 40, tablo["Tutar"], "")',
        'tablo["onluk"] = (tablo["Yaş"] // 10).astype(str)',
    )
    assert list(done.X.t[300:].dropna()) == list(NEW.Tutar[NEW["Yaş"] > 40])
    assert set(done.X.onluk) == set("1234567")


@pytest.mark.parametrize("left_out", [[], ["Tutar"]])
@pytest.mark.parametrize("formula", ['tablo["Tutar"] + tablo["Tutar"]', 'tablo["Tutar"] * 2'])
def test_one_bad_cell_never_makes_a_sum_of_texts(formula, left_out):
    past, new = PAST.assign(Tutar=PAST.Tutar.astype(int)), NEW.assign(Tutar=NEW.Tutar.astype(int))
    past = cell(past, "Tutar", "kapalı")
    assert "satır 9" in derive(f'tablo["x"] = {formula}', past=past, new=new, HARIC=left_out).stop


def test_an_unreadable_column_is_not_lost_by_being_mentioned():
    stop = derive('tablo["x"] = tablo["Tutar"] > "2"', **UNITS).stop
    assert recipe.named(stop) == ["Tutar"]


def test_a_flag_from_a_date_that_is_filled_in_later_stops():
    files = both(İhtar=(DAYS.where(PAST.Tutar > 2000), ""))
    stop = derive('tablo["ihtarlı"] = tablo["İhtar"].notna()', **files).stop
    assert recipe.named(stop) == ["İhtar", "ihtarlı"]


def test_a_flag_from_a_date_that_the_new_file_lacks_stops():
    stop = derive('tablo["x"] = tablo[TARIH].dt.day_of_week >= 5', **dated()).stop
    assert stop.startswith("x: yeni dosyada '0' değerinin payı %100")
