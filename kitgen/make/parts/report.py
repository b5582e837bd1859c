"""The report part: the statistics of the pool and of the games played, as charts in a document."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kitgen import color
from kitgen.diagnostics import Problems
from kitgen.draw.frame import Frame, Page, Placed
from kitgen.draw.text.keywords import keyword_finder
from kitgen.game.model.cards import Card
from kitgen.game.stats.log.plays import is_empty, read_log
from kitgen.game.stats.pool import KEYWORDS, Count, PoolStats, Step, pool_stats
from kitgen.game.stats.rates import Rate, Results, by_version, results
from kitgen.game.stats.trends import Outlier, Trend
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.charts import Bar, Named, Painter, Span
from kitgen.make.parts.documents import Documents
from kitgen.make.parts.naming import field_label
from kitgen.make.parts.ready_made import ready_made

WIDE, NARROW = 184, 89
# More than these would not be read, and `kitgen stats --json` has them all.
_MOST_BARS = 14
_MOST_SPANS = 24
_MOST_NAMED = 6
_MOST_CHARTS = 16
_MOST_VERSIONS = 8
_MOST_ROWS = 30
_MOST_POINTS = 3000


class Chart(NamedTuple):
    """`section` is plays, versions, pool or figures. The frame holds the title too, and is `WIDE` or `NARROW` mm."""

    section: str
    title: str
    frame: Frame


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

    def charts(self) -> list[Chart]:
        return [*self._rate_charts(), *self._version_charts(), *self._pool_charts(), *self._trend_charts()]

    def _number(self, value: float) -> str:
        return self.words.number(round(value, 1 if abs(value) >= 1 else 2) + 0)

    def _percent(self, share: float) -> str:
        return self.words.percent(f"{100 * share:.0f}")

    def _label(self, field: str) -> str:
        name = self.words("report_keywords") if field == KEYWORDS else field_label(self.game, field.rpartition(".")[2])
        return name[:1].upper() + name[1:]

    def _more(self, items: Sequence[object], most: int) -> str:
        return "+ " + self.words("list_more", count=len(items) - most) if len(items) > most else ""

    def _span(self, label: str, rate: Rate) -> Span:
        low, high = rate.interval
        return Span(
            label, self.words("report_wins", wins=rate.wins, count=rate.games), low, rate.share, high, rate.even,
            f"{self._percent(rate.share)}  ({100 * low:.0f}–{self._percent(high)})",
            self.words(f"report_{rate.finding}"), rate.finding in ("high", "low"),
        )  # fmt: skip

    def _spans(self, played: Results) -> dict[str, list[Span]]:
        words = self.words
        return {
            "report_by_deck": [self._span(name, rate) for name, rate in played.decks.items()],
            "report_by_pairing": [
                self._span(words("report_against", deck=pair.deck, other=pair.against), pair.rate)
                for pair in played.pairings
            ],
            "report_by_seat": [self._span(words("report_seat", number=n), rate) for n, rate in played.seats.items()],
        }

    def _rates(self, section: str, title: str, spans: list[Span]) -> Chart:
        frame = self._painter.spans(title, spans[:_MOST_SPANS], WIDE, 1, self._percent, self._more(spans, _MOST_SPANS))
        return Chart(section, title, frame)

    def _version_name(self, version: str) -> str:
        return self.words("version", version=version or "?")

    def _rate_charts(self) -> Iterator[Chart]:
        yield from (
            self._rates("plays", self.words(k), spans) for k, spans in self._spans(self.played).items() if spans
        )
        groups = {self._version_name(version): played for version, played in self.versions.items()}
        spans = [
            Span(
                name, self.words("report_games", count=len(played.minutes)), played.minutes[0], played.median_minutes,
                played.minutes[-1], None,
                f"{self._number(played.median_minutes)}  "
                f"({self._number(played.minutes[0])}–{self._number(played.minutes[-1])})",
            )
            for name, played in (groups or {self.words("report_all"): self.played}).items()
            if played.minutes
        ]  # fmt: skip
        if spans:
            title, top = self.words("report_time"), max(span.high for span in spans) * 1.05
            more = self._more(spans, _MOST_SPANS)
            yield Chart("plays", title, self._painter.spans(title, spans[-_MOST_SPANS:], WIDE, top, self._number, more))

    def _version_charts(self) -> Iterator[Chart]:
        for version, played in list(self.versions.items())[-_MOST_VERSIONS:] if len(self.versions) > 1 else ():
            decks, pairings, seats = self._spans(played).values()
            # With two decks, their one pairing would only repeat the first of them.
            if spans := decks + seats + pairings * (len(decks) > 2):
                games = self.words("report_games", count=played.games)
                yield self._rates("versions", f"{self._version_name(version)}  ·  {games}", spans)

    def _pool_charts(self) -> Iterator[Chart]:
        pool, words = self.pool, self.words
        if pool.curve:
            title = words("curve_title", field=self._label(pool.cost), average=self._number(pool.mean_cost))
            yield Chart("pool", title, self._painter.columns(title, self._curve(lambda step: step.cards), NARROW))
        if any(step.cards != step.copies for step in pool.curve):
            title = words("labelled", label=self._label(pool.cost), value=words("report_printed"))
            yield Chart("pool", title, self._painter.columns(title, self._curve(lambda step: step.copies), NARROW))
        for field, counts in list(pool.counts.items())[:_MOST_CHARTS]:
            title, bars = self._label(field), list(map(partial(self._bar, field), counts[:_MOST_BARS]))
            yield Chart("pool", title, self._painter.bars(title, bars, NARROW, self._more(counts, _MOST_BARS)))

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
        along, more = self._label(self.pool.cost), self._more(trend.outliers, _MOST_NAMED)
        frame = self._painter.scatter(title, points, trend.usual, named, along, NARROW, more)
        return Chart("figures", title, frame)

    def _name(self, card: Card) -> str:
        """A table cannot break a very long word."""
        return re.sub(r"(\S{24})\S{2,}", r"\1…", self.game.edition.name(card))

    def _usual(self, outlier: Outlier) -> str:
        return self.words("report_usual", value=self._number(outlier.value), usual=self._number(outlier.usual))

    def tables(self) -> dict[str, object]:
        """The variables of report.md, but for the charts."""
        pool, name = self.pool, self._name
        outliers = [
            {"name": name(one.card), "figure": self._figure(one.fields), "cost": self._number(one.cost)}
            | {"value": self._usual(one), "finding": self.words("report_strong" if one.score > 0 else "report_weak")}
            for one in _both_ends(pool.outliers, _MOST_ROWS // 2)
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
            "played": {"games": self.played.games, "draws": self.played.draws, "too_few": self.played.is_too_few},
            "is_log_empty": self.is_log_empty,
            "outliers": outliers,
            "beaten": beaten,
            "more": {
                "outliers": self._more(pool.outliers, _MOST_ROWS // 2),
                "beaten": self._more(pool.beaten, _MOST_ROWS),
                "versions": self._more(list(self.versions), _MOST_VERSIONS),
                "figures": self._more(pool.trends, _MOST_CHARTS),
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
    rows: dict[str, list[list[Frame]]] = {section: [] for section in ("plays", "versions", "pool", "figures")}
    for section, _, frame in report.charts():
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
