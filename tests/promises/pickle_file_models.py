"""Run with a release's package on the path: trains on files, and lists a new file for each."""

import inspect
import pickle
import sys
from pathlib import Path

from tables import book, text, turkish

import dengesiz as dz
from dengesiz.deney.risk import hazir_modeller

assert Path(dz.__file__).is_relative_to(Path.cwd()), "this must be the release's package"
HEADER = ["Abone No", "Tarife", "Tutar", "Hane", "Kaçak"]
TARIFFS = ["mesken", "ticari", "tarım", "yok"]


def people(numbers, money):
    return [
        [f"00{10_001 + i * i}", TARIFFS[i % 4], money(1001 + 37 * (i * 7 % 60)), i % 7 - 1, label]
        for i in numbers
        for label in ["Evet" if i % 3 == 0 and i * 7 % 60 > 15 else "Hayır"]
    ]


def past(money=float, header=(HEADER,)):
    return [*header, *people(range(120), money)]


def new(money=float, header=(HEADER,)):
    return [row[:4] for row in [*header, *people(range(200, 212), money)]]


def thousands(x):
    return turkish(x)[:-3]


def twice(table):
    return table + table[1:]


TWO_HEADERS = (HEADER, ["numara", "türü", "lira", "kişi", "sonuç"])
FILES = {  # the past file, the options of `oku`, the new file
    "Turkish CSV": (text(past(turkish), ";").encode("cp1254"), {}, text(new(thousands), ";")),
    "English CSV": (text(past("{:,.2f}".format)), {}, text(new("{:,}".format))),
    "labelled": (text(past()), {}, text([HEADER, *people(range(200, 212), float)])),
    "xlsx": (book(Veri=past()), {}, book(Not=[["Açıklama"]], Mart=new())),
    "sayfa": (book(A=past(), B=past(int)), {"sayfa": "B"}, book(A=new()[:3], B=new())),
    "units": (text(past(lambda x: f"{turkish(x)} TL"), ";"), {}, text(new("₺{}".format))),
    "grup": (text(twice(past())), {"grup": "Abone No"}, text(new())),
    "grup, which the new file lacks": (
        text(twice(past())),
        {"grup": "Abone No"},
        text([row[1:] for row in new()]),
    ),
    "haric": (text(past()), {"haric": ["Hane"]}, text([row[:3] for row in new()])),
    "kodlama": (text(past()).encode("cp1026"), {"kodlama": "cp1026"}, text(new()).encode("cp1026")),
    "kodlama, DOS": (
        text(past()).encode("cp857"),
        {"kodlama": "cp857"},
        text(new()).encode("cp857"),
    ),
    "found encoding": (text(past()).encode("cp1254"), {}, text(new()).encode("cp1254")),
    "ayirici": (text(past(), " "), {"ayirici": " "}, text(new(), " ")),
    "ondalik": (text(past(thousands), ";"), {"ondalik": ","}, text(new(thousands), ";")),
    "eksik and metin": (text(past()), {"eksik": [-1, "yok"], "metin": "Hane"}, text(new())),
    "pozitif": (text(past()), {"pozitif": "Hayır"}, text(past()[:20])),
    "baslik": (text(past(header=())), {"baslik": False, "hedef": "5"}, text(new(header=()))),
    "two headers": (text(past(header=TWO_HEADERS)), {}, text(new(header=TWO_HEADERS))),
}


def saved(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name).resolve()


stored = {}
for name, (past_file, options, new_file) in FILES.items():
    rows = dz.oku(saved("past", past_file), **{"hedef": "Kaçak"} | options)
    path = saved(f"new {name}", new_file)
    for kind in ("sığ ağaç", "lojistik regresyon"):
        model = dz.egit(rows, hazir_modeller()[kind])
        asks = "lacks" in name and "guvenilen" in inspect.signature(dz.listele).parameters
        visits = dz.listele(model, path, 1e6, **{"guvenilen": ["Abone No"]} if asks else {})
        stored[name, kind] = {
            "pickle": pickle.dumps(model),
            "path": str(path),
            "risks": list(visits.satirlar.risk.items()),
            "columns": list(visits.satirlar),
            "counts": visits.olcum and vars(visits.olcum),
        }
Path(sys.argv[1]).write_bytes(pickle.dumps(stored))
