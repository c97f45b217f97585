"""What the notebooks' own figures show at every stop, held against counts made here."""

import facts
import numpy as np
import pandas as pd
import pytest
from claims import bank_in_time as bank
from claims.trials import caught_in, fresh, gaps
from conftest import NOTEBOOKS, cells
from frames import recorded
from matplotlib.text import Text

import dengesiz as dz

pytestmark = pytest.mark.slow
WITH_SLIDERS = [n for n in NOTEBOOKS if any("gorsel.kaydir(" in c.source for c in cells(n))]
DEARER = ("KACIRMA_BEDELI = 4", "KACIRMA_BEDELI = 10")
UNLIMITED = ("KAPASITE = 80", "KAPASITE = None")
RUNS = [(name,) for name in WITH_SLIDERS] + [
    ("07_is_hayatinda.ipynb", ("KACIRMA_BEDELI = 5", "KACIRMA_BEDELI = 20")),
    ("ek_saha.ipynb", DEARER, UNLIMITED),
    ("ek_sans.ipynb", DEARER, UNLIMITED),
]


def lines(axes):
    return {line.get_label(): line.get_xydata() for line in axes.lines}


def dot(axes):
    (point,) = [line.get_xydata()[0] for line in axes.lines if len(line.get_xydata()) == 1]
    return list(point)


def names(axes):
    return axes.get_xlabel(), axes.get_ylabel()


def ticks(axis):
    return [label.get_text() for label in axis.get_ticklabels()]


def bars(axes):
    """{the name under a bar: its length}; the number written on it must be that length."""
    flat = axes.containers[0].orientation == "horizontal"
    lengths = [bar.get_width() if flat else bar.get_height() for bar in axes.patches]
    assert [text.get_text().strip(" %") for text in axes.texts] == [f"{n:.0f}" for n in lengths]
    return dict(zip(ticks(axes.yaxis if flat else axes.xaxis), lengths, strict=True))


@pytest.mark.parametrize("run", RUNS, ids=str)
def test_axes_stay_still_hold_all_that_is_drawn_and_can_be_read(run):
    for frames in recorded(*run).sliders.values():
        assert len({sentence for _, sentence in frames.values()}) == len(frames)
        limits = {tuple(axes.axis() for axes in figure.axes) for figure, _ in frames.values()}
        assert len(limits) == 1
        for figure, _ in frames.values():
            pixels = 920 / 72 / figure.get_figwidth()  # to a point, on a 1366 x 768 laptop
            texts = [text for text in figure.findobj(Text) if text.get_text()]
            assert min(text.get_size() for text in texts) * pixels >= 16
            for axes in figure.axes:
                assert all(axes.viewLim.min - 1e-9 <= axes.dataLim.min)
                assert all(axes.dataLim.max <= axes.viewLim.max + 1e-9)


@pytest.mark.parametrize("slider", ["yöntem", "ağırlık"])
def test_05_shows_caught_against_visits_beside_observed_against_said(slider, train, model):
    run = recorded("05_karar.ipynb")
    y, scale = fresh().y.to_numpy(), len(fresh()) / 252
    for stop, (figure, sentence) in run.sliders[slider].items():
        if slider == "yöntem":
            fits = run.names["agaclar"]["ham"], run.names["agaclar"][stop]
        else:
            fits = model, dz.egit(dz.agirlikla(train, stop), model)
        order, honesty = figure.axes
        assert names(order) == ("ziyaret (252 abonede)", "yakalanan şüpheli")
        assert names(honesty) == ("tahmini risk (%)", "şüpheli çıkan (%)")
        for place, fit in zip((-2, -1), fits, strict=True):
            risk = facts.risks(fit)
            for visits in (20, 80, 200):
                drawn = np.interp(visits, *order.lines[place].get_xydata().T)
                assert drawn == pytest.approx(
                    caught_in(risk, y, round(visits * scale)) / scale, abs=0.02
                )
            said, observed = honesty.lines[place].get_xydata().T
            assert said - observed == pytest.approx(100 * gaps(risk, y))
        caught, expected = f"{facts.caught_at(fit, 80):.0f}", f"{100 * risk.mean():.0f}"
        assert order.get_title() == f"Sıralama\n80 ziyarette {caught}"
        assert honesty.get_title() == f"Dürüstlük\nortalama risk %{expected}"
        assert f"ziyarette {caught} şüpheli" in sentence
        assert f"Ortalama tahmini risk: %{expected}; şüpheli çıkan: %25." in sentence


def assert_curves(pr, roc):
    """Each dot lies on the curve under it."""
    assert names(pr) == ("duyarlılık", "kesinlik")
    assert names(roc) == ("yanlış pozitif oranı", "duyarlılık")
    for axes in (pr, roc):
        assert np.abs(axes.lines[0].get_xydata() - dot(axes)).sum(axis=1).min() < 0.01


def test_07_moves_the_matrix_the_dots_and_the_cost_together():
    run = recorded("07_is_hayatinda.ipynb")
    y, risk = run.names["y"], run.names["risk"]
    for threshold, (figure, sentence) in run.sliders["eşik"].items():
        matrix, pr, roc, cost = figure.axes
        called = risk > threshold
        caught, missed, false = (y & called).sum(), (y & ~called).sum(), (~y & called).sum()
        assert names(matrix) == ("aranır mı?", "hesap açar mı?")
        assert ticks(matrix.xaxis) == ticks(matrix.yaxis) == ["evet", "hayır"]
        assert matrix.yaxis_inverted()  # as in 01's table, the caught are at the top left
        counts = {text.get_position(): int(text.get_text()) for text in matrix.texts}
        assert counts == {(0, 0): caught, (1, 0): missed, (0, 1): false, (1, 1): 3214 - false}
        assert_curves(pr, roc)
        assert dot(pr) == pytest.approx([caught / 403, caught / called.sum()])
        assert dot(roc) == pytest.approx([false / 3214, caught / 403])
        assert (cost.get_title(), cost.get_xlabel()) == ("Bedel", "eşik (%)")
        assert dot(cost) == pytest.approx([100 * threshold, 5 * missed + false])
        assert dot(cost) in cost.lines[0].get_xydata().tolist()
        assert f"yakalanan {caught}, kaçırılan {missed}, yanlış işaret {false};" in sentence


def test_07_keeps_roc_still_while_precision_falls_with_the_share():
    run = recorded("07_is_hayatinda.ipynb")
    y, called = run.names["y"], run.names["risk"] > 1 / 6
    recall, false_rate = called[y].mean(), called[~y].mean()
    for percent, (figure, _) in run.sliders["yüzde"].items():
        pr, roc = figure.axes
        assert_curves(pr, roc)
        assert dot(roc) == pytest.approx([false_rate, recall], abs=0.01)
        precision = percent * recall / (percent * recall + (100 - percent) * false_rate)
        assert dot(pr) == pytest.approx([recall, precision], rel=0.08)
        assert pr.lines[1].get_ydata()[0] == pytest.approx(percent / 100, rel=0.01)


def test_08_shows_the_two_changes_apart_and_where_the_one_list_comes_from():
    run = recorded("08_yarin.ipynb")
    quarter = bank.QUARTER[bank.IN_USE].dt.strftime("%Y Ç%q")
    for seed, (figure, sentence) in run.sliders["tohum"].items():
        table, opened, listed = figure.axes
        risks = bank.shuffled("logistic", seed), bank.forward("logistic")
        counts = {
            (column, row): way(risk)
            for row, risk in enumerate(risks)
            for column, way in enumerate((bank.pooled, bank.by_quarter))
        }
        assert {text.get_position(): int(text.get_text()) for text in table.texts} == counts
        assert ticks(table.xaxis) == ["tek liste", "kota"]
        assert ticks(table.yaxis) == ["rastgele\nbölme", "zamana\ngöre\nbölme"]
        assert f"bölmeyle {counts[0, 1]}, yalnız kotayla {counts[1, 0]}, " in sentence
        assert (opened.get_title(), listed.get_title()) == ("Hesap açanlar", "Tek listeye girenler")
        assert bars(opened) == pytest.approx(dict(100 * bank.Y.groupby(quarter).mean()))
        on_list = risks[0].rank(ascending=False) <= bank.CALLS
        assert bars(listed) == pytest.approx(dict(100 * on_list.groupby(quarter).mean()))


def test_08_draws_no_quarter_after_today():
    run = recorded("08_yarin.ipynb")
    risk, rule = bank.forward("logistic"), run.names["basit_kural"]
    for known, (today, (figure, _)) in enumerate(run.sliders["bugün"].items(), 1):
        results, honesty = figure.axes
        assert names(results) == ("çeyrek", "birikimli toplam")
        assert names(honesty) == ("çeyrek", "hesap açanlar (%)")
        quarter = pd.Period(today.replace(" Ç", "Q"))
        so_far, now = bank.IN_USE & (quarter >= bank.QUARTER), quarter == bank.QUARTER
        expected = {
            "vaat": 128 * so_far.sum() / len(risk),
            "model": bank.by_quarter(risk[so_far]),
            "basit kural": bank.by_quarter(rule[so_far]),
            "rastgele seçim": bank.Y[so_far].sum() / 10,
            "tahmin": 100 * risk[now].mean(),
            "gerçekleşen": 100 * bank.Y[now].mean(),
        }
        drawn = lines(results) | lines(honesty)
        for (label, points), (name, last) in zip(drawn.items(), expected.items(), strict=True):
            assert label.replace("%", "") == f"{name} {points[-1, 1]:.0f}"
            assert (len(points), points[-1, 1]) == pytest.approx((known, last))


def test_08_names_the_two_ways_of_folding_rightly():
    run = recorded("08_yarin.ipynb")
    drawn = bars(run.sliders["kişi_başına_satır"][4][0].axes[0])
    shuffled, grouped = (run.names["bulunan"](4, grouped) for grouped in (False, True))
    assert drawn == {"rastgele bölme": shuffled, "kişiye göre bölme": grouped, "rastgele seçim": 13}
    assert shuffled > grouped + 10


def test_ek_saha_shows_what_evenness_costs_and_whom(model):
    run = recorded("ek_saha.ipynb")
    region, y = run.names["bolge"], fresh().y == 1
    lesson = dz.listele(model, fresh(), 4, round(80 * len(fresh()) / 252))
    for evenness, (figure, _) in run.sliders["eşitlik"].items():
        burden, missed, cost = figure.axes
        visited = run.names["listeler"][evenness]
        assert visited.sum() == pytest.approx(len(lesson.satirlar), abs=5)
        assert (burden.get_title(), missed.get_title()) == ("Yük", "Kaçırılan")
        assert bars(burden) == pytest.approx(dict(100 * visited[~y].groupby(region).mean()))
        assert bars(missed) == pytest.approx(dict(100 * (~visited)[y].groupby(region).mean()))
        assert names(cost) == ("eşitlik", "bedel")
        total = 252 * (4 * (y & ~visited) + (~y & visited)).mean()
        assert dot(cost) == pytest.approx([evenness, total])
    assert set(y.index[run.names["listeler"][0]]) == set(lesson.satirlar.index)
    assert np.ptp(run.names["listeler"][100].groupby(region).mean()) < 0.001


def test_ek_saha_shows_when_the_old_list_turns_harmful(model):
    for percent, (figure, _) in recorded("ek_saha.ipynb").sliders["şüpheli_yüzdesi"].items():
        people = fresh() if percent == 25 else fresh(percent / 100)
        scale = len(people) / 252
        listed = dz.listele(model, people, 4, round(80 * scale))
        cost, visits = figure.axes
        assert (cost.get_title(), visits.get_title()) == ("Bedel", "Yüz ziyarette şüpheli")
        costs = {"liste": listed.bedel / scale, "kimseye gitmemek": 4 * people.azinlik / scale}
        assert bars(cost) == pytest.approx(costs)
        found = 100 * listed.olcum.yakalanan / listed.olcum.isaretli
        expected = 100 * listed.satirlar.risk.mean()
        assert bars(visits) == pytest.approx({"beklenen": expected, "çıkan": found})


def test_ek_saha_plots_the_cost_of_random_visits_in_both_worlds():
    run = recorded("ek_saha.ipynb")
    figure, _ = run.sliders["rastgele_ziyaret"][30]
    assert names(figure.axes[0]) == ("ay", "aylık bedel")
    ways = {"yalnız liste": {}, "rastgele ziyaretle": {"rastgele": 30}, "son üç ay": {"bellek": 3}}
    for axes in figure.axes:
        changes = axes.get_title().startswith("Batı değişirse")
        for label, options in ways.items():
            months = run.names["ortalama"]("gidilenler", changes, **options)
            assert lines(axes)[label] == pytest.approx(months.bedel.reset_index().to_numpy())


def test_ek_sans_draws_thick_just_the_intervals_that_miss():
    run = recorded("ek_sans.ipynb")
    mean, widths = run.names["ortalama"], []
    for figure, sentence in run.sliders["güven"].values():
        (axes,) = figure.axes
        ends = pd.DataFrame([segment[:, 1] for segment in axes.collections[0].get_segments()])
        misses = (ends[0] > mean) | (ends[1] < mean)
        assert list(axes.collections[0].get_linewidths() > np.float64(2)) == list(misses)
        assert sentence.endswith(f"tutan {61 - misses.sum()}, ıskalayan {misses.sum()}.")
        costs, dashed = axes.lines
        assert costs.get_ydata().mean() == pytest.approx(dashed.get_ydata()[0])
        assert pd.Series(costs.get_ydata()).between(ends[0], ends[1]).mean() > 0.95
        widths.append((ends[1] - ends[0]).mean())
    assert widths == sorted(widths)
