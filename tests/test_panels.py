"""What a panel shows, read from the SVG that it sends to the browser."""

import gc
import tracemalloc
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from conftest import NOTEBOOKS, run_notebook, shown
from sklearn.neighbors import KNeighborsClassifier

import dengesiz as dz
from dengesiz import gorsel, onbellek
from dengesiz.gorsel import sahne, tuval
from dengesiz.gorsel.kaydirici import Panel
from dengesiz.gorsel.yukleme import kaydet
from dengesiz.yordam import Sonuc

COUNTS = ("yakalanan", "kacirilan", "yanlis_isaret")


def settle(panel):
    panel._isci.submit(lambda: None).result(60)
    return shown(panel)


def counts(panel):
    return [int(shown(panel)[name].replace(".", "")) for name in COUNTS]


def dots(panel):
    """The places of the marks in the dot area, by kind."""
    marks = {}
    for points, *kind, _ in panel._tuval.izler:
        marks.setdefault(tuple(kind), set()).update(
            (x, y) for x, y in points if x < 340 and y < 350
        )
    kinds = (tuval.YAKALANAN, tuval.KACIRILAN, tuval.YANLIS, tuval.BIRAKILAN, sahne.FARKLI)
    return [marks.get(kind, set()) for kind in kinds]


def expected_flags(values, train, measured):
    """Straight from the public calls, without the panel's machinery."""
    response = values.get("yanit") or {"kat": "cogaltma", "oran": "seyreltme"}.get(
        next(iter(values))
    )
    if response == "cogaltma":
        train = dz.cogalt(train, values["kat"])
    elif response == "seyreltme":
        train = dz.seyrelt(train, values["tohum"], values["oran"])
    elif "agirlik" in values:
        train = dz.agirlikla(train, values["agirlik"])
    tree = dz.egit(train, dz.AgirlikliAgac(values.get("derinlik", 6)))
    return tree.predict_proba(measured.X)[:, 1] > values.get("esik", 0.5) + 1e-12


def check_response_panel(panel, train, measured):
    values = {name: control.value for name, control in panel.ayarlar.items()}
    flags, y = expected_flags(values, train, measured), measured.y.to_numpy() == 1
    raw = expected_flags(
        {"derinlik": values["derinlik"] if "yanit" in values else 6}, train, measured
    )
    groups = [flags & y, ~flags & y, flags & ~y, ~flags & ~y, flags != raw]
    assert [len(marks) for marks in dots(panel)] == [group.sum() for group in groups]
    assert counts(panel) == [group.sum() for group in groups[:3]]
    text, gain = shown(panel), (flags & y).sum() - (raw & y).sum()
    assert text["dogruluk"] == f"{(flags == y).mean():.4f}".replace(".", ",")
    assert text["yakalanan_farki"] == (f"{gain:+}".replace("-", "−") if gain else "aynı")
    assert text["kacirilan_taban"] == f"(taban {y.sum()})"
    assert text["kume"].startswith(measured._ad)


def check_decision_panel(panel, candidates):
    cost, capacity = (control.value for control in panel.ayarlar.values())
    fits = candidates[candidates.isaretli <= capacity]
    costs, text = cost * fits.kacirilan + fits.yanlis_isaret, shown(panel)
    winner = text["baslik"].removeprefix("Kazanan: ")
    assert text["bedel_0"] == gorsel.sayi(costs.min()) == gorsel.sayi(costs[winner])
    assert counts(panel) == list(fits.loc[winner, list(COUNTS)])
    assert ("sığmıyor" in text["not"]) == (fits.isaretli.max() == 0)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_slider_of_every_notebook_across_its_range(name, train, validation, test):
    run = run_notebook(name)
    names = {"egitim": train, "dogrulama": validation, "sinama": test} | run.names
    panels = [(source, value) for source, value in run.values if isinstance(value, Panel)]
    assert panels
    for source, panel in panels:
        prefix = "o_" * ("o_egitim" in source)
        sets = [
            names[prefix + n]
            for n in ("egitim", "dogrulama" if "dogrulama" in source else "sinama")
        ]
        candidates = "karar_paneli" in source and dz.sec(*sets, kacirma_bedeli=1).adaylar
        for control in panel.ayarlar.values():
            start, pictures = control.value, set()
            for _, value in control.options:
                control.value = value
                if "karar_paneli" in source:
                    check_decision_panel(panel, candidates)
                else:
                    on_validation = "kume" in panel.ayarlar and panel.ayarlar["kume"].value == 0
                    check_response_panel(panel, sets[0], validation if on_validation else sets[1])
                pictures.add(
                    tuple(shown(panel).get(k) for k in ("baslik", "kume", "bedel", "kapasite"))
                )
            assert len(pictures) == len(control.options), "each value must be named in its picture"
            control.value = start


def test_dots_stay_in_place_and_the_path_follows(train, test):
    panel = gorsel.panel(train, test, "agirlik")
    places = set().union(*dots(panel))
    assert "hesaplanıyor" in shown(panel)["yol"]
    panel.ayarlar["agirlik"].value = 10.0
    assert settle(panel)["yol"].endswith("bütün ağırlık değerleri")
    assert set().union(*dots(panel)) == places
    assert max(len(points) for points, kind, *_ in panel._tuval.izler if kind == "-") == 91


@pytest.mark.parametrize(
    ("before", "after", "ending"),
    [
        (
            "1000",
            "1110",
            "1 azınlık satırı daha yakalandı, yanlış işaret sayısı 1 arttı; doğruluk değişmedi.",
        ),
        (
            "1011",
            "1100",
            "1 azınlık satırı daha yakalandı, yanlış işaret sayısı 2 azaldı; doğruluk yükseldi.",
        ),
        (
            "1100",
            "0010",
            "2 azınlık satırı daha kaçırıldı, yanlış işaret sayısı 1 arttı; doğruluk düştü.",
        ),
        ("1010", "1000", "yakalanan değişmedi, yanlış işaret sayısı 1 azaldı; doğruluk yükseldi."),
        (
            "1000",
            "0000",
            "1 azınlık satırı daha kaçırıldı, yanlış işaret sayısı aynı kaldı; doğruluk düştü.",
        ),
        ("1000", "0100", "sayılar aynı, ama 2 karar değişti."),
        ("1000", "1000", "hiçbir karar değişmedi."),
    ],
)
def test_the_sentence_is_true_in_every_direction(before, after, ending):
    rows = dz.Kume([[0]] * 4, [1, 1, 0, 0])
    flags = [np.array(list(text)) == "1" for text in (after, before)]
    results = [Sonuc(None, None, 0, f, dz.olcu.say(rows, f)) for f in flags]
    assert sahne.cumle(rows, *results, "hama göre") == f"Hama göre {ending}"


def test_pin_and_reset(train, validation, test):
    board = gorsel.pano(train, validation, test)
    start = shown(board)
    board.sabitle()
    board.ayarlar["kat"].value = 3
    assert shown(board)["yakalanan_farki"] == "+1"
    assert shown(board)["cumle"].startswith("Sabitlenene göre 1 şüpheli daha yakalandı")
    board.ayarlar["kume"].value = 0
    assert shown(board)["yakalanan_farki"] == "+3"  # the pin is read on the same set
    board.ayarlar["derinlik"].value = 3
    board.sifirla()
    assert settle(board) | {"yol": "", None: ""} == start | {"yol": "", None: ""}


def test_two_panels_keep_their_own_data_and_model(train, validation, test):
    model = dz.AgirlikliAgac()
    first, second = (
        gorsel.panel(train, test, "cogaltma", model=model),
        gorsel.panel(train, validation, "cogaltma"),
    )
    model.set_params(derinlik=1)
    first.ayarlar["kat"].value = 3
    assert (counts(first), counts(second)) == ([34, 27, 40], [27, 20, 41])


@pytest.mark.parametrize("moved_to", [9, 3])
def test_an_error_is_shown_in_the_panel_which_then_recovers(train, test, monkeypatch, moved_to):
    """At 9 the move itself fails; at 3 only the path behind it does."""
    panel = gorsel.panel(train, test, "cogaltma")
    with monkeypatch.context() as patch:
        patch.setattr(dz.yanit, "EN_COK_HUCRE", 25_000)
        panel.ayarlar["kat"].value = moved_to
        assert "hata" in settle(panel)
        assert "belleği tüketir" in panel._resim.value
    panel.ayarlar["kat"].value = 2
    assert settle(panel)["yakalanan"] == "33"


def test_bad_panel_arguments(train, test):
    with pytest.raises(ValueError, match="yanit='smote'"):
        gorsel.panel(train, test, "smote")
    with pytest.raises(ValueError, match="sample_weight"):
        gorsel.panel(train, test, "agirlik", model=KNeighborsClassifier())


@pytest.mark.parametrize(
    "chart", ["siniflari", "agaci", "yapraklari", "katkilari", "tohumlari", "yayilimi", "rakamlari"]
)
def test_a_chart_says_what_it_wants(chart, train):
    with pytest.raises(ValueError, match="verin"):
        getattr(gorsel, f"{chart}_ciz")(train)


def test_a_thousand_moves_stay_within_the_cache():
    rows = dz.Kume(np.arange(100)[:, None] % 3, np.arange(100) % 5 == 0)
    panel = gorsel.panel(*dz.bol(rows)[::2], "seyreltme")
    panel._bekleyenler = list  # no paths: every move below is then a new fit
    seeds, ratios = (panel.ayarlar[name] for name in ("tohum", "oran"))
    moves = [(r, s) for _, r in ratios.options for _, s in seeds.options][:1000]
    assert len(moves) == 1000
    tracemalloc.start()
    sizes = []
    for half in (moves[:500], moves[500:]):
        for ratios.value, seeds.value in half:
            assert len(panel._onbellek._sonuclar) <= onbellek.SINIR
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[1] < 1.3 * sizes[0]


def test_a_large_rare_set_gets_a_bar_and_a_wide_weight_range():
    x = np.random.default_rng(0).random(30_000)
    train, _, test = dz.bol(dz.Kume(x[:, None], x > 0.98))
    panel = gorsel.panel(train, test, "agirlik")
    weights = [value for _, value in panel.ayarlar["agirlik"].options]
    assert weights[0] == 1
    assert weights[-1] > 2.5 * train.cogunluk / train.azinlik
    assert [len(marks) for marks in dots(panel)[:4]] == [*counts(panel)[:2], 0, 0]
    assert "çizgi: kıyaslanan" in panel._resim.value


def test_names_from_a_file_stay_text(table):
    name = "<b>$x^{$"  # not valid as a formula: matplotlib would raise
    rows = dz.Kume(table.X.rename(columns={"oynaklik": name}), table.y, adlar=(name, name))
    train, _, test = dz.bol(rows)
    html = ElementTree.fromstring(rows._repr_mimebundle_()["text/html"])
    assert name in [cell.text for cell in html.iter("th")]
    assert "mathjax_ignore" in html.get("class")
    panel = gorsel.panel(train, test, "agirlik")
    assert f"{name}: 61" in ElementTree.fromstring(panel._resim.value).itertext()
    for picture in (
        panel._tuval.resim(),
        gorsel.siniflari_ciz({name: train}),
        gorsel.agaci_ciz(dz.egit(train)),
        gorsel.atilanlari_ciz(train, dz.seyrelt(train)),
    ):
        assert picture._repr_mimebundle_()[0]["image/png"].startswith(b"\x89PNG")
        texts = picture.sekil.findobj(lambda artist: hasattr(artist, "get_parse_math"))
        assert any(name in text.get_text() for text in texts)


def test_tables_are_turkish_and_stay_data_frames(train, test):
    result = dz.karsilastir(train, test)
    assert "1.092    0,7341" in repr(result.loc[["cogaltma_3"]])
    assert "<td>−0,1429</td><td>+18</td>" in dz.katkilar(result)._repr_html_()
    assert pd.DataFrame(result).loc["cogaltma_3", "egitim_satiri"] == 1092


def test_an_upload_never_overwrites(tmp_path):
    uploads = [("a.csv", b"1"), ("../a.csv", b"2"), ("C:\\x\\a.csv", b"1")]
    assert [kaydet(*upload, tmp_path).name for upload in uploads] == ["a.csv", "a_2.csv", "a.csv"]
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {"a.csv": b"1", "a_2.csv": b"2"}
