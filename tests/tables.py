"""One small table, and the ways to save it."""

import csv
import io
import re
import zipfile

import openpyxl

HEADER = ["Müşteri No", "İlçe", "Borç", "Yaş", "Şikâyetçi"]
DISTRICTS = ["Şişli", "Iğdır", "İzmit"]
DEBTS = [round(850.25 + 37.5 * (i * 7 % 40), 2) for i in range(40)]
LABELS = [int(i % 5 == 0) for i in range(40)]


def rows(number=lambda x: x, labels=("Hayır", "Evet")):
    body = [
        [500 + i, DISTRICTS[i % 3], number(DEBTS[i]), 20 + i % 9, labels[LABELS[i]]]
        for i in range(40)
    ]
    return [list(HEADER), *body]


def text(table=None, delimiter=",", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n", **options).writerows(table or rows())
    return out.getvalue()


def book(**sheets):
    workbook = openpyxl.Workbook()
    for title, table in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in table:
            sheet.append(row)
    workbook.save(out := io.BytesIO())
    return out.getvalue()


def rewritten(content, pattern, new):
    source = zipfile.ZipFile(io.BytesIO(content))
    with zipfile.ZipFile(out := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(pattern, new, source.read(name)))
    return out.getvalue()


def changed(line, column, value, table=None):
    table = table or rows()
    table[line - 1][column] = value
    return table


def with_column(name, values):
    return [[*row, value] for row, value in zip(rows(), [name, *values], strict=True)]


def turkish(x):
    return f"{x:,.2f}".translate(str.maketrans(",.", ".,"))
