"""No total is listed or learnt from, and no person is taken for one."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn.dummy import DummyClassifier
from tables import book, text, turkish

import dengesiz as dz
from dengesiz.dosya.ozet import KARARLAR

pytestmark = pytest.mark.filterwarnings("error")
HEADER = ["Abone No", "Unvan", "Yaş", "Tutar", "Tarife"]
PEOPLE = [
    [f"00{5000 + i}", f"Firma {i}", 20 + i * 7 % 50, 900.25 + i * 37 % 61 * 40, "abc"[i % 3]]
    for i in range(30)
]


def total(people=PEOPLE, first=None, name=None, tariff=None):
    return [first, name, sum(p[2] for p in people), sum(p[3] for p in people), tariff]


def in_parts(size, **words):
    parts = [PEOPLE[i : i + size] for i in range(0, 30, size)]
    return [row for part in parts for row in [*part, total(part, **words)]]


def mean(people=PEOPLE, first=None, name=None, tariff=None):
    return [first, name, *(round(x / len(people), 2) for x in total(people)[2:4]), tariff]


def headed(sizes, people=PEOPLE, summary=total, **words):
    """As in a pivot table: each group's figures stand above its people."""
    ends = np.cumsum(sizes)
    parts = [people[end - size : end] for size, end in zip(sizes, ends, strict=True)]
    return [row for part in parts for row in [summary(part, **words), *part]]


def last(*cells):
    return [*PEOPLE[:-1], list(cells)]


def in_turkish(table):
    return text([[f"{turkish(c)} TL" if type(c) is float else c for c in r] for r in table], ";")


SAVES = {
    "csv": text,
    "Turkish csv": in_turkish,
    "xlsx": lambda table: book(V=table),
    "frame": lambda table: pd.DataFrame(table[1:], range(2, len(table) + 1), table[0]),
}
SIGNATURE = ["Hazırlayan:", None, None, None, "Müdürlük"]
THIRTY = {
    "a mean on top": [mean(first="Ortalama"), *PEOPLE],
    "short bare subtotals": in_parts(3),
    "unsaved subtotals": [*PEOPLE[:9], ["Toplam", *[None] * 4], *PEOPLE[9:]],
    "wrong subtotals": [*PEOPLE[:9], ["Ara Toplam", None, 9, 9.5, None], *PEOPLE[9:]],
    "a bare sum": [*PEOPLE, total()],
    "a bare sum on top": [total(), *PEOPLE],
    "one column's sum": [*PEOPLE, [None, None, None, round(total()[3]), None]],
    "a signed total": [*PEOPLE, total(first="TOPLAM"), [None] * 5, SIGNATURE],
    "a name signed under a total": [*PEOPLE, total(first="Toplam"), [None, "Ali Can", *[None] * 3]],
    "a signature alone": [*PEOPLE, SIGNATURE],
    "a total and a mean": [*PEOPLE, total(name="Toplam"), mean(name="Ortalama")],
    "a mean in the numbers' column": [*PEOPLE, mean(first="Genel Ortalama")],
    "a largest value": [*PEOPLE, ["Max", None, 69, 3300.25, None]],
    "a footnote in the numbers' column": [*PEOPLE, ["Mart kayıtları", *[None] * 4]],
    "a caption in the names' column": [*PEOPLE, [None, "Kaynak: şube", *[None] * 3]],
    "a footnote after a gap": [*PEOPLE, [None] * 5, [None, "Mart kayıtları", *[None] * 3]],
    "subtotals": in_parts(10, first="Ara Toplam"),
    "subtotals of one row": in_parts(1, name="Şube Toplamı"),
    "subtotals beside their tariff": in_parts(5, first="Toplam", tariff="a"),
    "bare subtotals beside their tariff": in_parts(10, tariff="a"),
    "bare subtotals and their sum": [*in_parts(10), total()],
    "a firm called Total": last("005029", "Total Gıda", 29, 1639.75, "a"),
    "the same, with gaps": last("005029", "Total", None, 1639.75, None),
    "a person called Max": last("005029", "Max", 29, 1639.75, "a"),
    "a person with few cells": last("005029", None, None, None, "a"),
    "a person without a name": last(None, None, 29, 1639.75, None),
    "a person with a tariff alone": last(None, None, None, None, "a"),
    "a person of whom no number is known": last("?", "Firma", "?", "?", "a"),
    "a very large customer": last("005029", "Firma", 29, 9e6, "a"),
}
DOUBTFUL = {
    "a wrong total among the names": ([*PEOPLE, [None, "Toplam", 9, 9.5, None]], "32"),
    "subtotals that look like people": (
        in_parts(10, first="0012", name="A", tariff="a"),
        "12, 23, 34",
    ),
    "a sum with a count": ([*PEOPLE, total(first=30)], "32"),
    "a sum under another word": ([*PEOPLE, total(first="-", name="Yekûn", tariff="-")], "32"),
    "a sum beside a mean": ([*PEOPLE, [None, None, 44, total()[3], None]], "32"),
    "bare means under a sum": ([*PEOPLE, total(), [None, None, 44, 2100.5, None]], "33"),
    "a nameless Total": (last(None, "Total Gıda", 29, 1639.75, None), "31"),
    "a long signature": ([*PEOPLE, total(), ["Hazırlayan:", "Ali Can", None, None, "Müdür"]], "33"),
    "a footnote or a person": ([*PEOPLE, [None, "Ali Can", *[None] * 3]], "32"),
    "a section's heading": ([*PEOPLE[:9], ["Kadıköy Şubesi", *[None] * 4], *PEOPLE[9:]], "11"),
    "figures after a gap": ([*PEOPLE, [None] * 5, [None, None, 69, 3300.25, None]], "33"),
    "a wrong mean inside": (
        [*PEOPLE[:9], mean(PEOPLE[20:], name="Şube Ortalaması"), *PEOPLE[9:]],
        "11",
    ),
    "a bare mean": ([*PEOPLE, mean()], "32"),
    "a bare mean on top": ([mean(), *PEOPLE], "2"),
    "a bare mean inside": ([*PEOPLE[:9], mean(PEOPLE[:9]), *PEOPLE[9:]], "11"),
    "a bare sum above and below": ([total(), *PEOPLE, total()], "2"),
    "a pivot": (headed([12, 1, 17], first="mesken"), "2, 15, 17"),
    "a pivot of means": (headed([12, 1, 17], summary=mean, first="mesken"), "2, 15, 17"),
    "a pivot of bare means": (headed([12, 8, 10], summary=mean, tariff="a"), "2, 15"),
    "a pivot in outline form": (headed([4] * 6 + [6], tariff="a"), "2, 7, 12"),
    "groups that look like people": (headed([12, 18], first="0012", name="A", tariff="a"), "2, 15"),
    "groups within groups": (
        [
            *(total(PEOPLE[:12], "01", "A", "a"), *headed([5, 7], first="02", name="B")),
            *(
                total(PEOPLE[12:], "01", "A", "a"),
                *headed([9, 9], PEOPLE[12:], first="02", name="B"),
            ),
        ],
        "3, 9",
    ),
    "a signature or a person": ([*PEOPLE, [None, "Ali Can", None, None, "Müdür"]], "32"),
}


def labelled(table, labels=("Hayır", "Evet")):
    marks = [labels[PEOPLE.index(row) % 4 == 0] if row in PEOPLE else None for row in table]
    return [[*HEADER, "Kaçak"], *([*row, mark] for row, mark in zip(table, marks, strict=True))]


@pytest.fixture
def listed(read, tmp_path):
    model = dz.egit(read(text(labelled(PEOPLE)), "Kaçak"), DummyClassifier())

    def listed(content):
        if not isinstance(content, pd.DataFrame):
            path = tmp_path / "yeni"
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            content = path
        return dz.listele(model, content, 1e6)

    return listed


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("form", THIRTY)
def test_the_thirty_people_are_listed(listed, capsys, form, save):
    table = THIRTY[form]
    capsys.readouterr()
    found = listed(SAVES[save]([HEADER, *table])).satirlar
    people = [no for no, row in enumerate(table, 2) if row in PEOPLE or len(table) == 30]
    assert sorted(found.index) == people
    assert ("toplam satırı atlandı" in capsys.readouterr().err) == (len(table) > 30)


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("form", DOUBTFUL)
def test_what_cannot_be_told_is_named(listed, form, save):
    table, lines = DOUBTFUL[form]
    with pytest.raises(ValueError, match=rf"anlaşılamadı \(satır {lines}\b"):
        listed(SAVES[save]([HEADER, *table]))


@pytest.mark.parametrize("form", [form for form in DOUBTFUL if "groups" in form or "pivot" in form])
def test_oku_learns_from_no_group_row(read, form):
    table = labelled(DOUBTFUL[form][0])
    assert len(read(text(table), "Kaçak")) == 30
    with pytest.raises(ValueError, match="anlaşılamadı"):
        read(text([[*row[:5], row[5] or "Evet"] for row in table]), "Kaçak")


def test_no_rule_hides_behind_an_earlier_one():
    rules = [needed for needed, _ in KARARLAR]
    assert not [rule for i, rule in enumerate(rules) if any(other <= rule for other in rules[:i])]


@pytest.mark.parametrize("form", ["a signed total", "a person with a tariff alone"])
def test_a_frame_of_nullable_types_with_its_own_index(listed, form):
    frame = SAVES["frame"]([HEADER, *THIRTY[form]]).convert_dtypes().rename(index="s{}".format)
    assert len(listed(frame).satirlar) == 30


def test_a_person_in_doubt_is_listed_once_the_gaps_are_filled(listed):
    assert len(listed(text([HEADER, *last("?", "Total Gıda", 29, 1639.75, "?")])).satirlar) == 30


@pytest.mark.parametrize("form", [form for form in THIRTY if len(THIRTY[form]) > 30])
def test_both_routes_take_the_same_rows_of_a_labelled_file(read, listed, capsys, form):
    content = text(labelled(THIRTY[form]))
    visits = listed(content)
    assert visits.olcum == dz.Olcum(8, 0, 22, 0)
    assert list(read(content, "Kaçak").X.index) == sorted(visits.satirlar.index)
    assert "Etiketi olmayan" not in capsys.readouterr().err


def test_a_subtotal_whose_labels_add_up_to_a_label_is_not_learnt(read):
    table = labelled(in_parts(4, first="Ara Toplam"), (0, 1))
    rows = read(text([[*row[:5], 1 if row[5] is None else row[5]] for row in table]), "Kaçak")
    assert (len(rows), rows.azinlik) == (30, 8)


def test_oku_keeps_a_last_firm_called_total(read):
    table = [row[1:] for row in labelled(PEOPLE)]
    table[-1][0] = "Total Gıda"
    assert len(read(text(table), "Kaçak")) == 30


def test_small_counts_that_happen_to_add_up_are_people(read):
    table = [[None if i == 2 else "ab"[i % 2], 1 + i % 3, int(i % 4 == 3)] for i in range(40)]
    assert len(read(text([["tür", "hane", "y"], *table]), "y")) == 40


@pytest.mark.parametrize("seed", range(10))
def test_gaps_and_heavy_tails_make_no_totals(read, seed):
    random = np.random.default_rng(seed)
    table = pd.DataFrame({f"x{j}": random.lognormal(3, 2, 300).round() for j in range(4)})
    table = table.assign(hane=random.integers(1, 4, 300), tür=random.choice(["a", "b"], 300))
    table = table.mask(random.random(table.shape) < 0.1).assign(y=random.integers(0, 2, 300))
    assert len(read(table.to_csv(index=False), "y")) == 300


def test_short_tables_of_small_counts_make_no_groups(read):
    random = np.random.default_rng(0)
    model = dz.egit(
        read(text([["a", "b", "y"], *([i % 7, i % 3, i % 2] for i in range(40))]), "y", pozitif=1),
        DummyClassifier(),
    )
    for size in [6, 8, 12, 20] * 25:
        table = pd.DataFrame(random.negative_binomial(1, 0.1, (size, 6)), columns=list("cdefgh"))
        table = table.assign(a=np.arange(size) % 7, b=np.arange(size) % 3)
        assert len(dz.listele(model, table, 1e6).satirlar) == size


@pytest.mark.parametrize("word", ["Toplam", "Total Loss"])
@pytest.mark.parametrize("others", [[], ["no"], ["tür"], ["no", "tür"]])
def test_a_category_that_says_total_is_no_total(read, tmp_path, word, others):
    random = np.random.default_rng(0)
    table = pd.DataFrame({"hasar": random.choice([word, "Kısmi"], 300), "no": range(300)})
    table["tür"] = random.choice(["a", "b", None], 300, p=[0.45, 0.45, 0.1])
    table = table[["hasar", *others]].assign(tutar=random.choice([500, 1000, 2000], 300))
    rows = read(table.assign(y=random.integers(0, 2, 300)).to_csv(index=False), "y")
    assert len(rows) == 300
    assert len(dz.listele(dz.egit(rows, DummyClassifier()), table, 1e6).satirlar) == 300


def test_subtotals_as_full_as_the_people_are_still_totals(listed):
    table = in_parts(3, first="Ara Toplam", name="-", tariff="a")
    assert len(listed(text([HEADER, *table])).satirlar) == 30


NAMES = [row[1:4] for row in [HEADER, *PEOPLE]]


@pytest.fixture
def by_name(read, tmp_path):
    """Lists a table in which only a name tells people apart."""
    past = [[*row[1:4], row[5]] for row in labelled(PEOPLE)]
    model = dz.egit(read(text(past), "Kaçak"), DummyClassifier())

    def by_name(table):
        (path := tmp_path / "yeni").write_text(text(table), encoding="utf-8")
        return dz.listele(model, path, 1e6).satirlar

    return by_name


@pytest.mark.parametrize("name", ["Max", "Min", "Total", "Total Gıda"])
def test_a_last_name_that_sounds_like_a_summary_is_listed(by_name, name):
    assert name in set(by_name([*NAMES, [name, 29, 1639.75]]).Unvan)


def test_among_names_a_mean_is_skipped_only_if_it_is_one(by_name):
    assert len(by_name([*NAMES, mean(name="Ortalama")[1:4]])) == 30
    with pytest.raises(ValueError, match=r"anlaşılamadı \(satır 32"):
        by_name([*NAMES, ["Ortalama", 29, 1639.75]])


def test_a_pivot_of_means_whose_numbers_have_no_telling_heading(by_name):
    table = [[row[0], *row[2:4]] for row in headed([12, 18], summary=mean, first="mesken")]
    with pytest.raises(ValueError, match=r"anlaşılamadı \(satır 2\b"):
        by_name([["Satır Etiketleri", "Yaş", "Tutar"], *table])


def test_a_large_pivot_is_noticed(by_name):
    people = [[None, f"Firma {i}", 20 + i % 50, 900.25 + i % 61] for i in range(12_000)]
    with pytest.raises(ValueError, match=r"anlaşılamadı \(satır 2, 5003\)"):
        by_name([NAMES[0], *(row[1:4] for row in headed([5000, 7000], people, name="Şube"))])


def test_a_first_person_without_numbers_is_no_second_header(read, tmp_path):
    past = labelled(PEOPLE)
    past.insert(1, ["numara", "ad", "yıl", "lira", "tür", "sonuç"])
    model = dz.egit(read(text(past), "Kaçak"), DummyClassifier())
    new = [row[1:] for row in [HEADER, [None, "Ali Can", None, "?", "a"], *PEOPLE]]
    (path := tmp_path / "yeni").write_text(text(new), encoding="utf-8")
    assert len(dz.listele(model, path, 1e6).satirlar) == 31


def test_shared_doubts(shared):
    past = dz.oku(shared / "inputs/recipe/past.csv", "Kaçak", haric="Tarife")
    model = dz.egit(past, DummyClassifier())
    doubt = shared / "inputs/doubt"
    assert len(dz.listele(model, doubt / "average_last.csv", 1e6).satirlar) == 60
    with pytest.raises(ValueError, match=r"^3 satırın .* anlaşılamadı \(satır 2, "):
        dz.listele(model, doubt / "pivot.xlsx", 1e6)
    with pytest.raises(ValueError, match="36 satır gizli"):
        dz.listele(model, doubt / "filtered.xlsx", 1e6)


LISTS = {  # the new file: its past, and that one's options
    "bare_sum.csv": ("recipe/past.csv", {}),
    "signed_total.csv": ("recipe/past.csv", {}),
    "subtotals.csv": ("recipe/past.csv", {}),
    "named_total.csv": ("recipe/past.csv", {}),
    "formatted_zeros.xlsx": ("recipe/past.csv", {}),
    "serial_new.csv": ("lists/serial_past.csv", {}),
    "bom_new.csv": ("lists/cp1254_past.csv", {"kodlama": "cp1254"}),
    "whole_new.csv": ("lists/whole_past.csv", {"haric": ["Oran"]}),
    "two_sheets.xlsx": ("lists/two_sheets.xlsx", {}),
}


@pytest.mark.parametrize("name", LISTS)
def test_shared_lists(shared, name):
    past, options = LISTS[name]
    model = dz.egit(dz.oku(shared / "inputs" / past, "Kaçak", **options), DummyClassifier())
    path = shared / "inputs/lists" / name
    sheet = "Yeni" if "sheets" in name else None
    found = dz.listele(model, path, 1e6, sayfa=sheet).satirlar.sort_values("Abone No")
    right = pd.read_csv(shared / "inputs/recipe/new.csv", sep=";", dtype={"Abone No": str})[:30]
    for column in ("Abone No", "Yaş", "Tarife"):
        assert list(found[column]) == list(right[column])
    assert list(found.Tutar) == pytest.approx(list(right.Tutar), abs=0.5)
    if "serial" in name:
        serials = re.findall(r"\d{18}", path.read_text(encoding="utf-8"))
        assert list(found["Sayaç Seri"].dropna()) == serials
