"""What a panel shows, read from the picture that it sends to the browser."""

import gc
import sys
import threading
import time
from xml.etree import ElementTree

import numpy as np
import pytest
from conftest import shown
from facts import rarer
from marks import DISC, GREY, dots, lines, marks
from sklearn.neighbors import KNeighborsClassifier

import dengesiz as dz
from dengesiz import gorsel
from dengesiz.deney.yordam import Sonuc
from dengesiz.destek import denetim
from dengesiz.gorsel import bilesenler, onbellek

COUNTS = ("yakalanan", "kacirilan", "yanlis_isaret")


def settle(panel):
    while panel._tamamlaniyor:
        time.sleep(0.01)
    with panel._kilit:
        return shown(panel)


def counts(panel):
    return [int(shown(panel)[name].replace(".", "")) for name in COUNTS]


def sweep(panel):
    """Move each control through all its values; each must be named in its picture."""
    for control in panel.ayarlar.values():
        start, pictures = control.value, set()
        for _, value in control.options:
            control.value = value
            yield
            pictures.add(tuple(map(shown(panel).get, ("baslik", "kume", "bedel", "kapasite"))))
        assert len(pictures) == len(control.options)
        control.value = start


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
    assert [len(kind) for kind in dots(panel)] == [group.sum() for group in groups]
    assert counts(panel) == [group.sum() for group in groups[:3]]
    text, gain = shown(panel), (flags & y).sum() - (raw & y).sum()
    assert text["dogruluk"] == f"{(flags == y).mean():.4f}".replace(".", ",")
    assert text["yakalanan_farki"] == (f"{gain:+}".replace("-", "−") if gain else "aynı")
    change = (flags == y).mean() - (raw == y).mean()
    assert text["dogruluk_farki"] == (gorsel.sayi(change, 4, True) if change else "aynı")
    assert text["kacirilan_taban"] == f"(taban {y.sum()})"
    assert text["kume"].startswith(measured.rol)


@pytest.mark.parametrize("response", ["agirlik", "cogaltma", "seyreltme", "esik", "ham"])
def test_every_value_of_a_response_panel(train, test, response):
    panel = gorsel.panel(train, test, response)
    for _ in sweep(panel):
        check_response_panel(panel, train, test)
    settle(panel)


@pytest.mark.slow
def test_every_value_of_the_board(train, validation, test):
    board = gorsel.pano(train, validation, test)
    board.bekleyenler = list  # its 1,300 background fits are not what this test is about
    for _ in sweep(board):
        check_response_panel(board, train, (validation, test)[board.ayarlar["kume"].value])


@pytest.mark.slow
def test_every_value_of_the_search_panel(train, validation):
    panel = gorsel.karar_paneli(train, validation)
    candidates = dz.sec(train, validation, kacirma_bedeli=1).adaylar
    for _ in sweep(panel):
        cost, capacity = (control.value for control in panel.ayarlar.values())
        fits = candidates[candidates.isaretli <= capacity]
        costs, text = cost * fits.kacirilan + fits.yanlis_isaret, shown(panel)
        winner = text["baslik"].removeprefix("Kazanan: ")
        assert text["bedel_0"] == gorsel.sayi(costs.min()) == gorsel.sayi(costs[winner])
        assert counts(panel) == list(fits.loc[winner, list(COUNTS)])
        for i in range(7):
            name, marked, _ = text[f"aday_{i}"].partition(" (sığmıyor)")
            assert bool(marked) == (candidates.isaretli[name] > capacity)
        assert ("sığmıyor" in text["not"]) == (fits.isaretli.max() == 0)


def test_every_value_of_the_risk_panel_and_no_refit(model, validation, monkeypatch):
    risk = model.predict_proba(validation.X)[:, 1]
    panel = gorsel.risk_paneli(model, validation, kapasite=80)
    monkeypatch.setattr(type(model), "predict_proba", None)
    places = set().union(*dots(panel))
    for _ in sweep(panel):
        terms = validation, panel.kacirma_bedeli, panel.kapasite
        visits, ceiling = dz.listele(risk, *terms), dz.listele(dz.gercek_risk(validation), *terms)
        assert counts(panel) == [getattr(visits.olcum, name) for name in COUNTS]
        assert [len(kind) for kind in dots(panel)[:3]] == counts(panel)
        costs = visits.bedel, ceiling.bedel, 47 * panel.kacirma_bedeli, 205
        assert [shown(panel)[f"bedel_{i}"] for i in range(4)] == list(map(gorsel.sayi, costs))
        assert ("kapasite kesiyor" in shown(panel)["cumle"]) == (
            len(visits.satirlar) < visits.degen
        )
        caught, _, false, *_ = dots(panel)
        in_reading_order = sorted(places, key=lambda place: place[::-1])
        assert caught | false == set(in_reading_order[: len(visits.satirlar)])


def test_the_risk_panel_counts_people_as_the_list_does():
    random = np.random.default_rng(0)
    rows = dz.Kume(random.random((300, 1)), random.random(300) < 0.2, grup=np.arange(300) // 3)
    _, rows, _ = dz.bol(rows)
    risk = rows.X[0].round(1)  # with ties
    suspects = rows.y.groupby(rows.grup).max().sum()
    assert suspects < rows.azinlik
    panel = gorsel.risk_paneli(risk, rows, kapasite=5)
    assert shown(panel)["kume"] == "doğrulama kümesi: 20 kişi"
    assert f"yalnız {suspects} kişiye" in shown(panel)["not"]
    for _ in sweep(panel):
        visits = dz.listele(risk, rows, panel.kacirma_bedeli, panel.kapasite)
        assert counts(panel) == [getattr(visits.olcum, name) for name in COUNTS]
        assert [len(kind) for kind in dots(panel)[:3]] == counts(panel)
        costs = visits.bedel, suspects * panel.kacirma_bedeli, 20 - suspects
        assert [shown(panel)[f"bedel_{i}"] for i in range(3)] == list(map(gorsel.sayi, costs))
        assert f"aşan {visits.degen} kişi" in shown(panel)["cumle"]
        assert "satır" not in repr(panel) + repr(visits)
        assert ("riski eşit" in shown(panel)["not"]) == ("riski eşit" in repr(visits))


@pytest.mark.parametrize(("capacity", "label"), [(0, "0"), (37, "37"), (None, "sınırsız")])
def test_a_panel_starts_from_the_conditions_given(model, validation, capacity, label):
    panel = gorsel.risk_paneli(model, validation, kacirma_bedeli=2.5, kapasite=capacity)
    assert shown(panel)["baslik"] == f"Kaçırma bedeli 2,5 · kapasite {label}"
    assert (panel.kacirma_bedeli, panel.kapasite) == (2.5, capacity)


def test_capacity_stops_suit_rare_suspects_and_the_cut_stays_in_view():
    risk = np.linspace(1, 0, 57_000) ** 40
    rows = dz.Kume(risk[:, None], np.arange(57_000) < 114)
    panel = gorsel.risk_paneli(risk, rows, kacirma_bedeli=100)
    stops = [value for _, value in panel.ayarlar["kapasite"].options]
    assert sum(stop <= 114 for stop in stops) >= 10
    assert len(stops) < 80
    assert "ideal liste" not in shown(panel).values()
    _, _, flagged, left, _ = dots(panel)
    assert counts(panel)[2] > 6000
    assert flagged and left


def test_the_risks_beside_the_rows_are_those_of_the_ranks_in_view():
    risk = np.linspace(1, 0, 1001)
    panel = gorsel.risk_paneli(risk, dz.Kume(risk[:, None], risk > 0.9), kacirma_bedeli=3)
    texts = ElementTree.fromstring(panel._resim.value).find(".//svg").iter("text")
    first, *_, ranks, _, _ = (text.text for text in texts)
    assert ranks.startswith("481–1.001. sıralar")
    assert first == "0,52"


def test_every_value_of_the_imbalance_panel():
    panel, baselines = gorsel.dengesizlik_paneli(), []
    for _ in sweep(panel):
        expected, (caught, missed, _) = rarer(panel.ayarlar["supheli_payi"].value), counts(panel)
        assert caught / (caught + missed) == expected.caught
        assert shown(panel)["dogruluk_taban"] == f"(taban {gorsel.sayi(expected.baseline, 4)})"
        baselines.append(expected.baseline)
    assert baselines == sorted(baselines)


def test_dropped_panels_keep_no_thread(train, test):
    before = set(threading.enumerate())
    for _ in range(3):
        panel = gorsel.panel(train, test, "cogaltma")
        panel.ayarlar["kat"].value = 5
        settle(panel)
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
    assert set(threading.enumerate()) <= before


def test_dots_stay_in_place_and_the_path_follows(train, test):
    panel = gorsel.panel(train, test, "agirlik")
    places = set().union(*dots(panel))
    assert "hesaplanıyor" in shown(panel)["yol"]
    panel.ayarlar["agirlik"].value = 10.0
    assert settle(panel)["yol"].endswith("bütün ağırlık değerleri")
    assert set().union(*dots(panel)) == places
    assert len(lines(panel, 2, GREY)[-1]) == 91


def test_seeds_have_no_order_so_no_line_joins_them(train, test):
    panel = gorsel.panel(train, test, "seyreltme")
    panel.ayarlar["tohum"].value = 1
    assert settle(panel)["yol"].endswith("bütün tohum değerleri")
    assert len(lines(panel, 2, GREY)) == 2  # the axes and the diagonal
    assert len(marks(panel, 2, DISC, GREY)) > 30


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
    assert bilesenler.fark_cumlesi(rows, *results, "hama göre") == f"Hama göre {ending}"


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
    assert settle(board) | {"yol": ""} == start | {"yol": ""}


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
        patch.setattr(denetim, "EN_COK_HUCRE", 25_000)
        panel.ayarlar["kat"].value = moved_to
        assert settle(panel)["baslik"] == "Bu ayar hesaplanamadı"
        assert "belleği tüketir" in panel._resim.value
    panel.ayarlar["kat"].value = 2
    assert settle(panel)["yakalanan"] == "33"


def test_bad_panel_arguments(train, test):
    with pytest.raises(ValueError, match="yanit='smote'"):
        gorsel.panel(train, test, "smote")
    with pytest.raises(ValueError, match="sample_weight"):
        gorsel.panel(train, test, "agirlik", model=KNeighborsClassifier())


@pytest.mark.slow
def test_a_thousand_moves_stay_within_the_cache():
    rows = dz.Kume(np.arange(100)[:, None] % 3, np.arange(100) % 5 == 0)
    panel = gorsel.panel(*dz.bol(rows)[::2], "seyreltme")
    panel.bekleyenler = list  # no paths: every move below is then a new fit
    seeds, ratios = (panel.ayarlar[name] for name in ("tohum", "oran"))
    moves = [(r, s) for _, r in ratios.options for _, s in seeds.options][:1000]
    assert len(moves) == 1000
    blocks = []
    for half in (moves[:500], moves[500:]):
        for ratios.value, seeds.value in half:
            assert len(panel._onbellek._sonuclar) <= onbellek.SINIR
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    assert blocks[1] - blocks[0] < 3 * 500  # a result that is kept takes about eight blocks


def test_a_large_rare_set_gets_a_bar_and_a_wide_weight_range():
    x = np.random.default_rng(0).random(30_000)
    train, _, test = dz.bol(dz.Kume(x[:, None], x > 0.98))
    panel = gorsel.panel(train, test, "agirlik")
    weights = [value for _, value in panel.ayarlar["agirlik"].options]
    assert weights[0] == 1
    assert weights[-1] > 2.5 * train.cogunluk / train.azinlik
    assert [len(kind) for kind in dots(panel)[:4]] == [*counts(panel)[:2], 0, 0]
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
        panel.sahne.resim(),
        gorsel.riskleri_ciz({name: dz.egit(train)}, test),
        gorsel.ziyaretleri_ciz({name: dz.egit(train)}, test, ziyaret=20),
        gorsel.siniflari_ciz({name: train}),
        gorsel.agaci_ciz(dz.egit(train)),
        gorsel.atilanlari_ciz(train, dz.seyrelt(train)),
    ):
        assert picture._repr_mimebundle_()[0]["image/png"].startswith(b"\x89PNG")
        texts = picture.sekil.findobj(lambda artist: hasattr(artist, "get_parse_math"))
        assert any(name in text.get_text() for text in texts)
