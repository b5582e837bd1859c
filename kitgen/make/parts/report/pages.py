"""The report part: the statistics of the pool and of the games played, as charts in a document."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from kitgen import color
from kitgen.diagnostics import Problems
from kitgen.draw.frame import Frame, Page, Placed
from kitgen.draw.text.keywords import keyword_finder
from kitgen.game.model.cards import Card
from kitgen.game.stats.log.plays import is_empty, read_log
from kitgen.game.stats.pool import KEYWORDS, Count, PoolStats, Step, pool_stats
from kitgen.game.stats.rates import by_version, results
from kitgen.game.stats.trends import Outlier, Trend
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.deck_stats import curve_label
from kitgen.make.parts.documents import Documents
from kitgen.make.parts.naming import describer, field_label
from kitgen.make.parts.ready_made import ready_made
from kitgen.make.parts.report.painter import NARROW, WIDE, Bar, Chart, Figures, Named, Painter, more
from kitgen.make.parts.report.plays import MOST_VERSIONS, PlayCharts

# More than these would not be read, and `kitgen stats --json` has them all.
_MOST_BARS = 14
_MOST_NAMED = 6
_MOST_CHARTS = 16
_MOST_ROWS = 30
_MOST_POINTS = 3000
_SECTIONS = ("plays", "versions", "notes", "pool", "figures")


class Report:
    """Reads the log, and tells the plan's problems what is wrong with it."""

    def __init__(self, plan: Plan) -> None:
        self.game, self.words = plan.game, plan.game.words
        self.pool: PoolStats = pool_stats(plan.game, keyword_finder, plan.problems)
        found = Problems()
        plays = read_log(plan.game, found) or []
        plan.problems.extend(found)
        self.is_log_empty = is_empty(plays, found)
        self.played, self.versions = results(plays), by_version(plays)
        self._painter = Painter(plan.faces.typesetter, color.readable(plan.game.color), self._number)
        self._plays = PlayCharts(self.played, self.versions, self.words, self._painter)

    def charts(self) -> list[Chart]:
        return [*self._plays.charts(), *self._pool_charts(), *self._trend_charts()]

    def remarks(self) -> dict[str, str]:
        """For a section: how to read its charts, where that is unusual, and why any is missing."""
        pool, words = self.pool, self.words
        together = [words("report_together_help")] * bool(self.played.all_won + self.played.all_lost)
        lacking = "report_without_figures" if pool.curve else "report_without_cost"
        return {
            "plays": " ".join(together + self._plays.missing()),
            "pool": words(lacking) if pool.cards and not pool.trends else "",
        }

    def _number(self, value: float) -> str:
        return self.words.number(round(value, 1 if abs(value) >= 1 else 2) + 0)

    def _label(self, field: str) -> str:
        name = self.words("report_keywords") if field == KEYWORDS else field_label(self.game, field.rpartition(".")[2])
        return name[:1].upper() + name[1:]

    def _pool_charts(self) -> Iterator[Chart]:
        pool, words = self.pool, self.words
        curve = Figures("counts", [(self._number(one.cost), str(one.cards), str(one.copies)) for one in pool.curve])
        if pool.curve:
            field = curve_label(describer(self.game), pool.cost, sum(step.cards for step in pool.curve))
            title = words("curve_title", field=field, average=self._number(pool.mean_cost))
            yield Chart("pool", title, self._painter.columns(title, self._curve(lambda one: one.cards), NARROW), curve)
        if any(step.cards != step.copies for step in pool.curve):
            title = words("labelled", label=self._label(pool.cost), value=words("report_printed"))
            yield Chart("pool", title, self._painter.columns(title, self._curve(lambda one: one.copies), NARROW), curve)
        for field, counts in list(pool.counts.items())[:_MOST_CHARTS]:
            title, bars = self._label(field), list(map(partial(self._bar, field), counts[:_MOST_BARS]))
            frame = self._painter.bars(title, bars, NARROW, more(self.words, counts, _MOST_BARS))
            rows = [(self.game.edition.value(field, one.value), str(one.cards), str(one.copies)) for one in counts]
            yield Chart("pool", title, frame, Figures("counts", rows))

    def _bar(self, field: str, count: Count) -> Bar:
        copies = f"  (×{count.copies})" * (self.pool.cards != self.pool.copies)
        return Bar(self.game.edition.value(field, count.value), count.cards, f"{count.cards}{copies}")

    def _curve(self, size: Callable[[Step], int]) -> list[Bar]:
        """A long curve ends in one bar for all the rest."""
        steps = self.pool.curve
        groups = [*([step] for step in steps[: _MOST_BARS - 1]), steps[_MOST_BARS - 1 :]]
        totals = [(group, sum(map(size, group))) for group in groups if group]
        return [Bar(self._number(group[0].cost) + "+" * (len(group) > 1), n, str(n)) for group, n in totals]

    def _figure(self, fields: Sequence[str]) -> str:
        return " + ".join(map(self._label, fields))

    def _trend_charts(self) -> Iterator[Chart]:
        largest = sorted(self.pool.trends, key=lambda trend: -trend.points.total())[:_MOST_CHARTS]
        yield from (self._trend_chart(trend) for trend in self.pool.trends if trend in largest)

    def _trend_chart(self, trend: Trend) -> Chart:
        types = self.words.listing((self.game.edition.value("type", kind) for kind in trend.types), most=2)
        title = "  ·  ".join(filter(None, (self._figure(trend.fields), types)))
        named = [
            Named(one.cost, one.value, one.value > one.usual, self.game.edition.name(one.card), self._usual(one))
            for one in _both_ends(trend.outliers, _MOST_NAMED)
        ]
        points = dict(trend.points.most_common(_MOST_POINTS)) | {
            (one.x, one.y): trend.points[one.x, one.y] for one in named
        }
        along, rest = self._label(self.pool.cost), more(self.words, trend.outliers, _MOST_NAMED)
        frame = self._painter.scatter(title, points, trend.usual, named, along, NARROW, rest)
        far: dict[tuple[float, float], list[str]] = {}
        for one in trend.outliers:
            far.setdefault((one.cost, one.value), []).append(self.game.edition.name(one.card))
        rows = [
            (*map(self._number, (x, y, trend.usual(x))), str(cards), ", ".join(far.get((x, y), ())))
            for (x, y), cards in sorted(points.items())
        ]
        return Chart("figures", title, frame, Figures("points", rows))

    def _name(self, card: Card) -> str:
        """A table cannot break a very long word."""
        return re.sub(r"(\S{24})\S{2,}", r"\1…", self.game.edition.name(card))

    def _usual(self, outlier: Outlier) -> str:
        return self.words("report_usual", value=self._number(outlier.value), usual=self._number(outlier.usual))

    def _finding(self, card: Outlier, is_far: bool) -> str:
        return self.words("report_best" if not is_far else "report_strong" if card.score > 0 else "report_weak")

    def tables(self) -> dict[str, object]:
        """The variables of report.md, but for the charts."""
        pool, name, played = self.pool, self._name, self.played
        counts = {"games": played.games, "draws": played.draws, "won": played.all_won, "lost": played.all_lost}
        totals = self.words.joined(self.words(f"report_{key}", count=count) for key, count in counts.items() if count)
        far = _both_ends(pool.outliers, _MOST_ROWS // 2)
        best = [] if any(one.score > 0 for one in far) else pool.best
        outliers = [
            {"name": name(one.card), "figure": self._figure(one.fields), "cost": self._number(one.cost)}
            | {"value": self._usual(one), "finding": self._finding(one, one in far)}
            for one in best + far
        ]
        beaten = [
            {
                "name": name(one.card),
                "by": name(one.by),
                "how": self.words.joined(
                    f"{self._label(field)} {self.words.number(worse)} → {self.words.number(better)}"
                    for field, worse, better in one.differences
                ),
            }
            for one in pool.beaten[:_MOST_ROWS]
        ]
        return {
            "pool": {"cards": pool.cards, "copies": pool.copies, "cost": self._label(pool.cost)},
            "played": {
                "games": played.games,
                "totals": totals,
                "decided": played.decided,
                "too_few": played.is_too_few,
            },
            "remarks": self.remarks(),
            "is_log_empty": self.is_log_empty,
            "outliers": outliers,
            "beaten": beaten,
            "more": {
                "outliers": more(self.words, pool.outliers, _MOST_ROWS // 2),
                "beaten": more(self.words, pool.beaten, _MOST_ROWS),
                "versions": more(self.words, list(self.versions), MOST_VERSIONS),
                "figures": more(self.words, pool.trends, _MOST_CHARTS),
            },
        }


def _both_ends(outliers: Sequence[Outlier], most: int) -> list[Outlier]:
    """The strongest, with up to a third of the room kept for the weakest."""
    strong, weak = ([one for one in outliers if (one.score > 0) == side] for side in (True, False))
    strong = strong[: most - min(len(weak), most // 3)]
    return strong + weak[: most - len(strong)]


def report_pages(plan: Plan, documents: Documents) -> list[Page]:
    report = Report(plan)
    if not (report.pool.cards or report.played.games):
        return []
    rows: dict[str, list[list[Frame]]] = {section: [] for section in _SECTIONS}
    for section, _, frame, _ in report.charts():
        found = rows[section]
        if frame.width == NARROW and found and len(found[-1]) == 1:
            found[-1].append(frame)
        else:
            found.append([frame])
    charts = {section: [ready_made(_side_by_side(row)) for row in found] for section, found in rows.items()}
    return documents.built_in("report.md", plan.game.words("report"), charts=charts, **report.tables())


def _side_by_side(frames: Sequence[Frame]) -> Frame:
    items = [Placed(frame, index * (WIDE - NARROW)) for index, frame in enumerate(frames)]
    return Frame(WIDE, max(frame.height for frame in frames), items)
