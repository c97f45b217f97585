"""What stops tarif.ipynb, and what must not."""

import numpy as np
import pandas as pd
import pytest
import recipe
from recipe_people import (
    DAYS,
    NEW,
    PAST,
    SETTINGS,
    THOUSANDS,
    both,
    cell,
    dated,
    run,
    same_list,
    with_row,
)

YES = PAST["Kaçak"] == "Evet"
SUMS = NEW["Yaş"].sum(), NEW.Tutar.sum().round(2)
ANONYMOUS = {"KIMLIK": None, "HARIC": ["Abone No"]}
KNOWN = PAST.head(2).drop(columns="Kaçak")
RECENT = DAYS.rank() > 210
FAULTS = {
    "no file": ({"YENI": "yok.csv"}, "yok.csv bulunamadı"),
    "a folder": ({"YENI": "."}, "okunamadı"),
    "one file for both": ({"YENI": "past.csv"}, "GECMIS ile YENI"),
    "wrong separator": ({"OKUMA": {"sep": ","}}, "OKUMA|Abone No;Yaş"),
    "dayfirst in quotes": ({"OKUMA": {"dayfirst": "False"}}, "dayfirst|tırnaksız"),
    "unknown reading": ({"OKUMA": {"ayirici": ";"}}, "OKUMA|sep"),
    "misspelt columns": ({"KIMLIK": "Abone", "ETIKET": "Kacak"}, "'Kacak', 'Abone'|Tutar"),
    "a misspelt late column": ({"HARIC": ["Tutra"]}, "'Tutra'|Tutar"),
    "every column left out": ({"HARIC": ["Yaş", "Tutar", "Tarife"]}, "HARIC"),
    "settings of the wrong form": (
        {"KACIRMA_BEDELI": (2, 5), "HARIC": "Yaş", "GUVENILEN": "Yaş", "KAPASITE": 1.000},
        "KACIRMA_BEDELI|HARIC|GUVENILEN|KAPASITE",
    ),
    "no cost, no capacity": ({"KACIRMA_BEDELI": 0, "KAPASITE": -5}, "KACIRMA_BEDELI|KAPASITE"),
    "last date without dates": ({"SON_TARIH": "2023-06-30"}, "SON_TARIH için TARIH"),
    "last date unreadable": (dated() | {"SON_TARIH": "haziran"}, "SON_TARIH|31.12.2024"),
    "last date unquoted": (dated() | {"SON_TARIH": 2023 - 6 - 30}, "SON_TARIH"),
    "label matches nothing": ({"ARANAN": "yes"}, "ARANAN|'Evet': 53"),
    "one of a list matches nothing": ({"ARANAN": ["Evet", "Evt"]}, "'Evt'|'Evet': 53"),
    "every outcome is wanted": ({"ARANAN": ["Evet", "Hayır"]}, "başka bir sonuç"),
    "third label": ({"past": cell(PAST, "Kaçak", "Belki")}, "Kaçak|'Belki': 1"),
    "blank for no": ({"past": PAST.assign(Kaçak=np.where(YES, "Evet", ""))}, "başka bir sonuç"),
    "no labels": ({"past": PAST.assign(Kaçak="")}, "Kaçak|Bulunan: {}"),
    "too few people": ({"past": pd.concat([PAST.head(25)] * 9)}, "Kaçak|en az 10"),
    "one heading twice": ({"new": NEW.assign(YAŞ=1)}, "yineleniyor|Yaş"),
    "no identifier": ({"new": NEW.drop(columns="Abone No")}, "new.csv|['Abone No']"),
    "blank identifier": ({"new": cell(NEW, "Abone No", "")}, "Abone No|new.csv, satır 9"),
    "mangled identifier": ({"new": cell(NEW, "Abone No", "2,02E+10")}, "Abone No|2,02E+10"),
    "no new rows": ({"new": NEW.head(0)}, "new.csv boş"),
    "three columns at once": (
        {"new": cell(NEW, "Yaş", "4O").drop(columns="Tutar").assign(Tarife="")},
        "Yaş (new.csv, satır 9: '4O'): sayı|Tutar: yeni dosyada yok|Tarife: yeni dosyada boş",
    ),
    "a typo in a trusted column": (
        {"past": cell(PAST, "Tutar", "12O4"), "GUVENILEN": ["Tutar"]},
        "Tutar|12O4",
    ),
    "a vanished value": (
        both(Fatura=(["kâğıt", "e-posta"] * 150, "e-posta")),
        "Fatura: yeni dosyada 'e-posta' değerinin payı %100, geçmişte %50",
    ),
    "another word": (
        both(Fatura=(["kâğıt", "e-posta"] * 150, ["kâğıt", "mail", "mail", "mail"] * 25)),
        "Fatura: yeni dosyada 'mail' gibi alışılmadık değerlerin payı %75, geçmişte %0",
    ),
    "another scale": (
        both(Borç=([1, 10, 10, 10, 100, 100, 1000, 5, 5, 5] * 30, [100, 500] * 50)),
        "Borç: yeni dosyada ortanca 300, geçmişte 10",
    ),
    "units": (both(Tutar=(PAST.Tutar.map("{} TL".format), "5 TL")), "Tutar|birimi silin"),
    "two decimal marks": ({"new": cell(NEW, "Tutar", "12,5")}, "Tutar|satır 9: '12,5'"),
    "thousands or decimals": ({"new": THOUSANDS}, "Tutar|binlik|OKUMA"),
    "thousands beside a latitude": ({"new": THOUSANDS.assign(Enlem=41.0082)}, "Tutar|binlik"),
    "a date as a feature": (both(Gün=(DAYS, DAYS)), "Gün: bu bir tarih|TARIH|HARIC|turet"),
    "a total": ({"new": with_row("Toplam", *SUMS, "")}, "toplam satırı|satır 102"),
    "an average": ({"new": with_row("GENEL ORTALAMA", 50, 2000, "")}, "toplam satırı|satır 102"),
    "a total in another column": ({"new": with_row("100", "", "", "TOPLAM")}, "Tarife|satır 102"),
    "a footnote": ({"new": with_row("Rapor: 31.12.2024", "", "", "")}, "satır 102|dipnot"),
    "a full subtotal": ({"new": cell(NEW, "Abone No", "ARA TOPLAMI")}, "toplam satırı|satır 9"),
    "a sum twice": (
        {"new": pd.concat([with_row("A", *SUMS, ""), with_row("B", *SUMS, "").tail(1)])},
        "Tutar|satır 102|Toplam satırını silin",
    ),
    "a sum of five people": (
        {"new": with_row("5", NEW["Yaş"].tail(5).sum(), "", "").tail(6)},
        "Yaş|satır 7|Toplam satırını silin",
    ),
    "a labelled sum in the past": (
        {"past": cell(PAST, "Tutar", PAST.Tutar.drop(7).sum().round(2))},
        "Tutar|past.csv, satır 9|Toplam satırını silin",
    ),
    "a date filled in afterwards": (
        both(Kesim=(DAYS.where(YES), "")),
        "Kesim|geç doluyorsa HARIC",
    ),
    "a dash for an identifier": ({"new": cell(NEW, "Abone No", "-")}, "Abone No|satır 9"),
    "NULL for an identifier": ({"new": cell(NEW, "Abone No", "NULL")}, "Abone No|satır 9"),
    "007 beside 7": ({"new": cell(NEW, "Abone No", "20001")}, "satır 9: '20001'|aynı kişi mi"),
    "known days in another form": (
        dated() | {"new": dated("%d.%m.%Y")["past"].head(50)},
        "50 satırı geçmişte de var",
    ),
    "no decimal mark": ({"new": THOUSANDS, "OKUMA": {"decimal": ";"}}, "Tutar|binlik|OKUMA"),
    "no thousands mark": ({"new": THOUSANDS, "OKUMA": {"thousands": None}}, "Tutar|binlik|OKUMA"),
    "more settings of the wrong form": (
        {"GECMIS": ["a"], "KIMLIK": ["a"], "KAPASITE": True, "KACIRMA_BEDELI": np.inf},
        "GECMIS|KIMLIK|KAPASITE|KACIRMA_BEDELI",
    ),
    "a bare sum": ({"new": with_row("", *SUMS, "")} | ANONYMOUS, "Tutar|satır 102|toplam"),
    "known people": ({"new": pd.concat([NEW, KNOWN])}, "2 satırı geçmişte de var|TARIH"),
    "known rows without their dates": (
        dated() | {"new": pd.concat([NEW, KNOWN])},
        "2 satırı geçmişte de var|tarih sütununu ekleyin",
    ),
    "a fifth are known rows": (
        dated() | {"new": pd.concat([NEW, PAST.head(25)])[list(NEW)]} | ANONYMOUS,
        "25 satırı geçmişte de var",
    ),
    "a past that comes after": (
        dated() | {"new": cell(NEW.assign(Gün="2023-11-01"), "Gün", "2023-03-01")},
        "Gün (new.csv, satır 9|27.10.2023|SON_TARIH",
    ),
    "known rows": ({"new": PAST.head(50)} | ANONYMOUS, "50 satırı geçmişte de var"),
    "known days": (dated() | {"new": dated()["past"].head(50)}, "50 satırı geçmişte de var"),
    "doubtful slashes": (dated("01/%m/%Y"), "Gün|dayfirst"),
    "a two-digit year first": (dated("%y-%m-%d"), "Gün|dayfirst|dört haneli"),
    "both orders": (
        {"past": cell(dated("%m/%d/%Y")["past"], "Gün", "31/01/2023"), "TARIH": "Gün"},
        "Gün|dayfirst",
    ),
    "dates that Excel half converted": (
        {"past": cell(dated("%m/%d/%Y")["past"], "Gün", "2023-01-02"), "TARIH": "Gün"},
        "Gün|iki tarih biçimi",
    ),
    "no marks": (dated("%d%m%Y"), "Gün|tarih okunamadı"),
    "one date": (dated("2024-01-01"), "TARIH = None"),
    "a blank date": ({"past": cell(dated()["past"], "Gün", ""), "TARIH": "Gün"}, "Gün|satır 9"),
    "no early suspects": (dated(Kaçak=PAST["Kaçak"].where(RECENT, "Hayır")), "tek sınıf"),
}
SORTED = PAST.sort_values("Kaçak").assign(Sıra=range(300))
NOTES = ["arandı", *[""] * 99]
SUSPECTS = {
    "Tutanak": both(Tutanak=(np.where(YES ^ (PAST.index < 3), "var", "yok"), ["var", "yok"] * 50)),
    "Ceza": both(Ceza=(PAST.Tutar.where(YES), NEW.Tutar)),
    "İtiraz": both(İtiraz=(np.where(YES & (YES.cumsum() <= 12), "var", "yok"), "yok")),
    "Sıra": {"past": SORTED, "new": NEW.assign(Sıra=range(100))},
    "No": {
        "past": PAST.assign(Yıl=PAST.index // 150)
        .sort_values(["Yıl", "Kaçak"])
        .assign(No=range(300))
        .drop(columns="Yıl"),
        "new": NEW.assign(No=range(100)),
    },
    "Not": both(Not=(PAST["Abone No"].radd("ekip ").where(YES & (PAST.index % 3 > 0)), NOTES)),
    "Süre": both(Süre=(range(300), [0] * 95 + [50, 100, 150, 200, 250])),
    "Tutar": {"new": NEW.assign(Tutar=NEW.Tutar / 100)},
    "Borç": both(Borç=(np.exp(PAST.Tutar / 300).round(), 10 * np.exp(NEW.Tutar / 300).round())),
    "Yaş": {"new": NEW.assign(Yaş=NEW["Yaş"].where(NEW.index < 9))},
    "Hane": both(Hane=([1, 2, 3] * 100, 2)),
    "Tarife": {"new": NEW.assign(Tarife=NEW.Tarife.str[:2])},
    "Oda": both(Oda=(["3+", *[1, 2] * 149, "3+"], [1, 2] * 50)),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_and_nothing_is_saved(fault):
    changes, words = FAULTS[fault]
    done = run(**changes)
    assert [word for word in words.split("|") if word not in done.stop] == []
    assert (done.liste, list(done.folder.glob("*.xlsx"))) == (None, [])


@pytest.mark.parametrize("column", SUSPECTS)
def test_a_suspect_column_stops_the_run_until_it_is_vouched_for(column):
    stop = run(**SUSPECTS[column]).stop
    assert recipe.named(stop) == [column]
    assert "HARIC" in stop
    assert column in run(**SUSPECTS[column], GUVENILEN=[column.upper()]).X


@pytest.mark.parametrize(
    "changes",
    [
        {"new": with_row("Total Gıda", 50, 2000, "")},
        both(Marka=(["Total", "Opet", "Shell"] * 100, ["Opet", "Total"] * 50)),
        both(Düzey=(["iyi", "ortalama", "kötü"] * 100, ["iyi", "ORTALAMA"] * 50)),
        {"new": cell(NEW.assign(Not="yok"), "Not", "toplam borcunu ödedi")},
        {"past": PAST.assign(Çocuk=[0, 1, 2] * 100), "new": NEW.head(3).assign(Çocuk=[1, 1, 2])},
        {"OKUMA": dict.fromkeys(["sep", "decimal", "thousands", "encoding", "sheet_name"])},
        both(Sıra=(range(300), range(100))),
        both(Nadir=(PAST.index < 3, False)),
        both(Oda=(["1", "2", "3+"] * 100, ["1", "3+"] * 50)),
        {"new": NEW.assign(Tutar=NEW.Tutar * 1.5)},
        {"new": pd.concat([NEW, KNOWN]), "GUVENILEN": ["Abone No"]},
        dated() | {"new": NEW.assign(Gün="2023-10-27")},
        dated() | {"new": NEW.assign(Gün="2023-03-01"), "GUVENILEN": ["Gün"]},
        both(Vardiya=(["08:00", "16:00"] * 150, ["08:00", "16:00"] * 50)),
    ],
)
def test_a_sound_file_does_not_stop(changes):
    assert run(**changes).stop is None


@pytest.mark.parametrize("line", ["0020007;35;mesken", "0020007;35;12;5;mesken", '0020007;"35'])
def test_a_shifted_row_stops(tmp_path, line):
    PAST.to_csv(tmp_path / "past.csv", sep=";", index=False)
    text = NEW.head(7).to_csv(sep=";", index=False) + line
    (tmp_path / "new.csv").write_text(text, encoding="utf-8", newline="")
    stop = recipe.run(tmp_path, GECMIS="past.csv", YENI="new.csv", **SETTINGS).stop
    assert stop.startswith("new.csv okunamadı" if '"' in line else "new.csv, satır 9")


@pytest.mark.parametrize("unfinished", ["Hayır", ""])
def test_unfinished_outcomes_stop_until_the_last_date_is_set(unfinished):
    changes = dated(Kaçak=PAST["Kaçak"].mask(RECENT, unfinished))
    assert 'SON_TARIH = "2023-07-29"' in run(**changes).stop
    done = run(**changes, SON_TARIH="29.07.2023")
    same_list(done, run(dated()["past"][~RECENT], TARIH="Gün"))
    assert "dışarıda kalan: 90." in done.printed
    assert run(**changes, GUVENILEN=["Kaçak"]).stop is None


@pytest.mark.parametrize(
    ("text", "size"),
    [("a;" * 1999 + "a\n", "2000 sütun"), (("1;" * 99 + "1\n") * 100_001, "100001 satır")],
    ids=["columns", "cells"],
)
def test_a_csv_past_the_limit_is_refused_before_its_rows_are_read(tmp_path, text, size):
    (tmp_path / "past.csv").write_text(text + '"never closed', encoding="utf-8")
    stop = recipe.run(tmp_path, GECMIS="past.csv", YENI="new.csv", **SETTINGS).stop
    assert stop.startswith("past.csv: çok büyük")
    assert size in stop


@pytest.mark.parametrize("stray", ["XFD1048576", "CQ1048576", "XFD2"])
def test_a_stray_cell_is_refused(tmp_path, stray):
    with pd.ExcelWriter(tmp_path / "past.xlsx") as book:
        PAST.to_excel(book, sheet_name="Veri", index=False)
        book.sheets["Veri"][stray] = "x"
    stop = recipe.run(tmp_path, GECMIS="past.xlsx", YENI="new.csv", **SETTINGS).stop
    assert stop.startswith("past.xlsx: çok büyük")
    assert "uzaktaki hücreleri silin" in stop
