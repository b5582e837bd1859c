"""Each figure against cost: the line that most cards follow, and the cards that are far from it."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from kitgen.game.model.cards import Card
from kitgen.game.stats.fields import FEWEST_CARDS, Fields, is_price

# As a share of the figure's usual size.
_LEAST_SPREAD = 0.12
_MOST_TYPES = 40
_SAMPLE = 1000
_MOST_SET_ASIDE = 50
# Figures are added up only where their usual sizes are within this factor.
_ALIKE = 4
BEST_CARDS = 5

Point = tuple[float, float]


class Outlier(NamedTuple):
    """`score` is its distance from the line in standard deviations, and is positive where the card gives more."""

    card: Card
    fields: tuple[str, ...]
    cost: float
    value: float
    usual: float
    score: float


@dataclass(frozen=True)
class Trend:
    """The sum of `fields` against cost, for the cards of some `types`. `points` counts the cards at each spot.

    `best` are the few cards that give most for their cost, however near the line they are.
    """

    fields: tuple[str, ...]
    types: tuple[str, ...]
    points: Counter[Point]
    slope: float
    intercept: float
    outliers: tuple[Outlier, ...]
    best: tuple[Outlier, ...]

    def usual(self, cost: float) -> float:
        return self.intercept + self.slope * cost


class _Line(NamedTuple):
    """A least-squares line through `size` points."""

    size: int
    mean_x: float
    mean_y: float
    squares_x: float
    slope: float
    errors: float

    def at(self, x: float) -> float:
        return self.mean_y + self.slope * (x - self.mean_x)

    def leverage(self, x: float) -> float:
        return 1 / self.size + ((x - self.mean_x) ** 2 / self.squares_x if self.squares_x else 0)


def _fit(points: Counter[Point]) -> _Line:
    count = points.total()
    mean_x, mean_y = (sum(point[axis] * n for point, n in points.items()) / count for axis in (0, 1))
    squares = sum(n * (x - mean_x) ** 2 for (x, _), n in points.items()) * (len({x for x, _ in points}) > 1)
    slope = sum(n * (x - mean_x) * (y - mean_y) for (x, y), n in points.items()) / squares if squares else 0
    errors = sum(n * (y - mean_y - slope * (x - mean_x)) ** 2 for (x, y), n in points.items())
    return _Line(count, mean_x, mean_y, squares, slope, errors)


def _score(point: Point, line: _Line, least: float, is_in_line: bool) -> float:
    """Its studentised residual: how far it is from the line that the other cards give."""
    residual, leverage = point[1] - line.at(point[0]), line.leverage(point[0])
    share = 1 - leverage if is_in_line else 1 + leverage
    if share < 1e-9:
        return 0
    errors = line.errors - residual**2 / share if is_in_line else line.errors
    spread = math.sqrt(max(errors, 0) / max(line.size - 2 - is_in_line, 1))
    return residual / (max(spread, least) * math.sqrt(share))


def _far(cards: int) -> float:
    """How many standard deviations from the line make an outlier. A spread from few cards is itself unsure."""
    return 2.5 + 3 / (cards - 3)


def _least_spread(points: Sequence[Point]) -> float:
    """Cards that follow a formula exactly have no spread, and one point more is then still no news."""
    step = min([1, *(high - low for low, high in pairwise(sorted({y for _, y in points})))])
    return max(step / 2, _LEAST_SPREAD * statistics.median(abs(y) for _, y in points))


def _trend(fields: tuple[str, ...], types: tuple[str, ...], spots: Mapping[Card, Point]) -> Trend:
    """The farthest cards are set aside one by one, so that they neither bend the line nor hide one another."""
    points = Counter(spots.values())
    least = _least_spread(list(spots.values()))
    kept = points.copy()
    line = _fit(kept)
    for _ in range(min(max(len(spots) // 10, 1), _MOST_SET_ASIDE)):
        distance, farthest = max((abs(_score(point, line, least, True)), point) for point in kept)
        if distance < _far(len(spots)):
            break
        kept -= Counter([farthest])
        line = _fit(kept)
    sign = -1 if is_price(fields[0]) else 1
    scores = {point: sign * _score(point, line, least, kept[point] == points[point]) for point in points}
    cards = [Outlier(card, fields, *point, line.at(point[0]), scores[point]) for card, point in spots.items()]
    cards.sort(key=strongest_first)
    far = tuple(one for one in cards if abs(one.score) >= _far(len(spots)))
    best = tuple(one for one in cards[:BEST_CARDS] if one.score > 0.01)
    return Trend(fields, types, points, line.slope, line.at(0), far, best)


def strongest_first(outlier: Outlier) -> tuple[bool, float]:
    return outlier.score < 0, -abs(outlier.score)


def _follows(group: Sequence[Point], others: Sequence[Point]) -> bool:
    """Whether most of the group lie near the line of the others."""
    line = _fit(Counter(others))
    own, usual = (statistics.median_low(abs(y - line.at(x)) for x, y in points) for points in (group, others))
    return own <= 2 * max(usual, _least_spread([*group, *others]))


def _by_type(spots: Mapping[Card, Point], types: Mapping[Card, str]) -> list[list[Card]]:
    """Types share a line unless they differ: a hero's life is not a soldier's. A few that differ are not judged."""
    groups: dict[str, list[Card]] = {}
    for card in spots:
        groups.setdefault(types[card], []).append(card)
    ordered = sorted(groups.values(), key=len, reverse=True)
    if not ordered or len(ordered[0]) < FEWEST_CARDS:
        return [list(spots)] * (len(spots) >= FEWEST_CARDS)
    lines = [ordered[0]]
    for index, group in enumerate(ordered[1:]):
        points = [spots[card] for card in group]
        alike = (line for line in lines if _follows(points, [spots[card] for card in line[:_SAMPLE]]))
        if shared := lines[0] if len(group) == 1 or index >= _MOST_TYPES else next(alike, None):
            shared += group
        elif len(group) >= FEWEST_CARDS:
            lines.append(group)
    return lines


def _sums(fields: Fields) -> Iterator[tuple[tuple[str, ...], dict[Card, float]]]:
    """Each figure; and the sum of those that cards have together, since a card may be a little high in all."""
    yield from (((name,), values) for name, values in fields.figures.items())
    gains = {name: values for name, values in fields.figures.items() if not is_price(name)}
    together = Counter(tuple(name for name in gains if card in gains[name]) for card in fields.costs)
    for names, _ in together.most_common(3):
        cards = [card for card in fields.costs if all(card in gains[name] for name in names)]
        sizes = [statistics.fmean(abs(gains[name][card]) for card in cards) for name in names]
        if len(names) > 1 and max(sizes) <= _ALIKE * min(sizes):
            yield names, {card: sum(gains[name][card] for name in names) for card in cards}


def trends(fields: Fields, types: Mapping[Card, str]) -> list[Trend]:
    found = []
    for names, values in _sums(fields):
        spots = {card: (fields.costs[card], value) for card, value in values.items() if card in fields.costs}
        for cards in _by_type(spots, types):
            if len({values[card] for card in cards}) > 1:
                kinds = tuple(kind for kind, _ in Counter(types[card] for card in cards).most_common() if kind)
                found.append(_trend(names, kinds, {card: spots[card] for card in cards}))
    return found
