"""The report's charts of the games played: win rates, scores, playing times and notes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kitgen.game.stats.rates import Rate, Results
from kitgen.game.stats.scores import Spread
from kitgen.make.parts.report.painter import WIDE, Chart, Figures, Painter, Span, more
from kitgen.words import Words

# More than these would not be read, and `kitgen stats --json` has them all.
MOST_VERSIONS = 8
_MOST_SPANS = 24
_MOST_NOTES = 40


@dataclass(frozen=True)
class PlayCharts:
    played: Results
    versions: Mapping[str, Results]
    words: Words
    painter: Painter

    def charts(self) -> Iterator[Chart]:
        for key, spans in self._rate_spans(self.played).items():
            if spans:
                yield self._rates("plays", self.words(key), spans)
        yield from self._ranges("report_scores", self._score_spans())
        yield from self._ranges("report_time", self._time_spans()[::-1][:_MOST_SPANS][::-1])
        yield from self._by_version()
        yield from self._notes()

    def missing(self) -> list[str]:
        """Why each chart that is not there is not."""
        played, has_people = self.played, bool(self.played.roles or self.played.people)
        is_together = played.all_won + played.all_lost == played.decided
        lacks = {
            "winner": not played.decided,
            "order": not (played.seats or is_together),
            "roles": played.decided and not (played.decks or played.roles),
            "players": played.decided and (has_people or is_together) and not self._player_spans(played),
            "scores": not played.scores and (has_people or is_together),
            "time": not played.minutes,
            "versions": len(self.versions) < 2,
        }
        return [
            self.words(f"report_without_{name}") for name, is_lacking in lacks.items() if is_lacking and played.games
        ]

    def _percent(self, share: float) -> str:
        return self.words.percent(f"{100 * share:.0f}")

    def _version_name(self, version: str) -> str:
        return self.words("version", version=version or "?")

    def _span(self, label: str, rate: Rate) -> Span:
        low, high = rate.interval
        return Span(
            label, self.words("report_wins", wins=rate.wins, count=rate.games), low, rate.share, high, rate.even,
            f"{self._percent(rate.share)}  ({100 * low:.0f}–{self._percent(high)})",
            self.words(f"report_{rate.finding}"), rate.finding in ("high", "low"),
        )  # fmt: skip

    def _rate_spans(self, played: Results) -> dict[str, list[Span]]:
        words = self.words
        return {
            "report_by_deck": [self._span(name, rate) for name, rate in played.decks.items()],
            "report_by_role": [self._span(name, rate) for name, rate in played.roles.items()],
            "report_by_pairing": [
                self._span(words("report_against", deck=pair.deck, other=pair.against), pair.rate)
                for pair in played.pairings
            ],
            "report_by_seat": [self._span(words("report_seat", number=n), rate) for n, rate in played.seats.items()],
            "report_by_players": self._player_spans(played),
            "report_by_person": [self._span(name, rate) for name, rate in played.people.items()],
        }

    def _player_spans(self, played: Results) -> list[Span]:
        """Games that are won together, by their number of players; and for other games, each seat's wins."""
        spans = []
        for count, games in played.players.items():
            name = self.words("report_players", count=count)
            spans += [self._span(name, games.won)] if games.won else []
            for seat, rate in games.seats.items() if len(played.players) > 1 else ():
                spans.append(self._span(self.words.joined((name, self.words("report_seat", number=seat))), rate))
        return spans

    def _rates(self, section: str, title: str, spans: list[Span]) -> Chart:
        """Of too many, those that show something stay, wherever they stand."""
        kept = sorted(range(len(spans)), key=lambda index: not spans[index].is_news)[:_MOST_SPANS]
        shown, foot = [spans[index] for index in sorted(kept)], more(self.words, spans, _MOST_SPANS)
        rows = [
            (one.label, one.before, *map(self._percent, (one.value, one.low, one.high, one.goal or 0)), one.finding)
            for one in spans
        ]
        frame = self.painter.spans(title, shown, WIDE, (0, 1), self._percent, foot)
        return Chart(section, title, frame, Figures("rates", rows))

    def _range(self, label: str, count: str, low: float, median: float, high: float) -> Span:
        number = self.painter.number
        between = " … " if low < 0 else "–"
        return Span(label, count, low, median, high, None, f"{number(median)}  ({number(low)}{between}{number(high)})")

    def _ranges(self, key: str, spans: list[Span]) -> Iterator[Chart]:
        if shown := spans[:_MOST_SPANS]:
            title, low, high = self.words(key), min(span.low for span in shown), max(span.high for span in shown)
            scale, foot = (min(low, 0) * 1.05, max(high, 1) * 1.05), more(self.words, spans, _MOST_SPANS)
            number = self.painter.number
            rows = [(one.label, one.before, *map(number, (one.value, one.low, one.high))) for one in spans]
            frame = self.painter.spans(title, shown, WIDE, scale, number, foot)
            yield Chart("plays", title, frame, Figures("ranges", rows))

    def _time_spans(self) -> list[Span]:
        groups = {self._version_name(version): played for version, played in self.versions.items()}
        return [
            self._range(name, self.words("report_games", count=len(times)), times[0], played.median_minutes, times[-1])
            for name, played in (groups or {self.words("report_all"): self.played}).items()
            if (times := played.minutes)
        ]

    def _score_spans(self) -> list[Span]:
        if not (scores := self.played.scores):
            return []
        words, versions = self.words, list(self.versions.items())[-MOST_VERSIONS:]
        rows: list[tuple[str, Spread | None]] = [
            (words("report_all"), scores.every),
            (words("report_winning"), scores.winning),
            (words("report_lead"), scores.leads),
            *((self._version_name(name), one.scores and one.scores.every) for name, one in versions if versions[1:]),
            *((words("report_players", count=n), one) for n, one in scores.players.items() if len(scores.players) > 1),
            *scores.roles.items(),
        ]
        return [self._range(name, f"×{one.size}", one.low, one.median, one.high) for name, one in rows if one]

    def _by_version(self) -> Iterator[Chart]:
        for version, played in list(self.versions.items())[-MOST_VERSIONS:] if len(self.versions) > 1 else ():
            decks, roles, pairings, seats, players, _ = self._rate_spans(played).values()
            # With two decks, their one pairing would only repeat the first of them.
            if spans := decks + roles + (seats or players) + pairings * (len(decks) > 2):
                games = self.words("report_games", count=played.games)
                yield self._rates("versions", f"{self._version_name(version)}  ·  {games}", spans)

    def _notes(self) -> Iterator[Chart]:
        """The newest version first."""
        noted = [(version, one.notes) for version, one in (self.versions or {"": self.played}).items() if one.notes]
        for version, notes in noted[::-1][:MOST_VERSIONS]:
            title = self._version_name(version) if self.versions else self.words("report_all")
            *start, last = self.painter.notes(title, notes[-_MOST_NOTES:], WIDE, more(self.words, notes, _MOST_NOTES))
            yield from (Chart("notes", title, frame, Figures("notes", [])) for frame in start)
            yield Chart("notes", title, last, Figures("notes", [(note,) for note in notes]))
