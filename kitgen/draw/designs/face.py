"""Chooses the built-in card's form from its set, and gives its layout the variable `stock_face`."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import ceil
from operator import attrgetter

from kitgen.draw.designs import sizes as stock_sizes
from kitgen.draw.designs.content import Content, Entry
from kitgen.draw.designs.sizes import NO_ICON, Sizes
from kitgen.draw.text.direction import has_right_to_left, isolated, runs_from_the_right
from kitgen.game.model.sizes import Size

Part = dict[str, object]
_EMBLEMS = (34, 24, 17)
_MOST_BADGES = 8
_MOST_ROWS = 10


class StockFaces:
    """`sample` gives a fair part of the set."""

    def __init__(self, sample: Callable[[], Iterator[Content]], language: str) -> None:
        self._sample, self._language = sample, language
        cards = list(sample())

        def share(test: Callable[[Content], object]) -> float:
            return sum(bool(test(card)) for card in cards) / max(len(cards), 1)

        self._is_names = share(_is_bare) >= 0.9
        # A few figures are badges under the icon. Without one, they would stand under nothing.
        self._is_figures = not self._is_names and (
            share(lambda card: len(card.figures + card.facts) >= (1 if card.look.icon == NO_ICON else 4))
            > 0.5
            > share(lambda card: card.text or card.passages or card.art)
        )
        self._has_passages = share(lambda card: len(card.passages) + bool(card.text) > 1) > 0.25
        self._is_inline = share(lambda card: len(card.passages) > 3) > 0.25
        self._has_art = share(lambda card: card.art) > 0.25
        self._usual = lru_cache(64)(self._usual_sizes)

    def face(self, card: Content, size: Size, tight: bool) -> Part:
        """A `tight` face gives up its looks for room. A flag stands beside each text, since `if` skips "False"."""
        badges = self._settle(card, size)
        usual = self._usual(size, not card.title)
        sizes = None if tight else stock_sizes.fitting(card, size, len(badges), usual, self._is_inline)
        if tight := sizes is None:
            _tighten(card)
        sizes = sizes or Sizes(8, stock_sizes.LEAST_ART * bool(card.art))
        is_centred = usual.text >= 12 and sizes.text >= 10 and not (self._has_passages or card.options)
        has_icon, kind = card.look.icon != NO_ICON, " · ".join(card.kinds)
        emblem = 0
        if (
            has_icon
            and (is_centred or self._has_art)
            and card.title
            and not tight
            and not (sizes.art or self._is_figures)
        ):
            emblem = next((mm for mm in _EMBLEMS[bool(card.text or card.passages) :] if sizes.spare > mm + 5), 0)
        has_details = card.has_details
        is_text_alone = bool(card.text) and not (emblem or has_details or card.art or card.answers)
        band = stock_sizes.band_height(card, size)
        has_corner = has_icon and not (card.cost or card.pips or (tight and card.title))
        return {
            "color": card.look.color,
            "icon": card.look.icon,
            "band": band,
            "corner": _corner(card.cost, card.pips, card.look.icon * has_corner, band),
            "title": card.title or kind,
            "title_size": 13 if card.title else 10,
            "kind": _kind(kind, card.look.icon * (not has_corner)) if kind and card.title else (),
            "art": card.art,
            "art_height": sizes.art,
            "emblem": emblem,
            "is_text_alone": is_text_alone,
            "has_body": not is_text_alone,
            "gap": 0.4 if tight else 1.8,
            "text": card.text,
            "text_size": sizes.text * bool(card.text),
            "is_large": not (card.title or tight),
            "align": "center" if is_centred else "",
            "details": self._details(card, size, sizes._replace(spare=0) if emblem else sizes, tight, is_centred)
            if has_details
            else (),
            "stats": () if tight else badges,
            "answers": tuple(map(_entry, map(_for_one_line, card.answers))),
            "small_print": " · ".join(card.small_print),
        }

    def _details(self, card: Content, size: Size, sizes: Sizes, tight: bool, is_centred: bool) -> Part:
        points, fact_size = stock_sizes.detail_size(card, sizes.text), stock_sizes.fact_size(card, sizes.text)
        columns = stock_sizes.fact_columns(card)
        fact_size = min(fact_size, stock_sizes.widest_fact_size(tuple(card.facts), columns, size.width))
        is_inline = tight or self._is_inline or len(card.passages) > stock_sizes.MOST_LABELLED_PASSAGES
        asked = (card.text or card.title, *(entry.value for entry in card.options))
        return {
            "options_align": "right" * any(runs_from_the_right(text, self._language) for text in asked),
            "facts_align": "right" * _has_leftward_labels(card.facts),
            "size": points,
            "gap": 0.5 if is_inline else 1.8,
            "justify": "center" if is_centred else "start",
            "options": _entries(tuple(card.options)),
            "passages": tuple(map(_entry, map(_for_one_line, card.passages) if is_inline else card.passages)),
            "is_inline": is_inline,
            "is_labelled": not is_inline,
            "facts": _entries(tuple(card.facts)),
            "fact_size": fact_size,
            "label_size": max(fact_size - columns, 6.5),
            "fact_pad": 0.6 + min(sizes.spare // 10, 4) * 0.3 * (not (card.text or card.passages)),
            "fact_columns": columns,
            "tags": stock_sizes.tag_rows(tuple(card.tags), size.width - 7),
            "flavor": card.flavor,
            "flavor_size": min(points, 9) * bool(card.flavor),
        }

    def _settle(self, card: Content, size: Size) -> tuple[Part, ...]:
        """Moves the card's parts to where its set's form has them."""
        if self._is_names and _is_bare(card):
            card.title, card.text = "", card.title
        badges = _badges(() if self._is_figures else tuple(card.figures), size.width)
        if card.figures and not badges:
            card.facts, card.figures = sorted(card.facts + card.figures, key=attrgetter("column")), []
        if len(card.facts) == 1 and not (card.passages or (card.text and card.title)):
            card.passages, card.facts = card.facts, []
        if len(card.facts) > _MOST_ROWS:  # They need two columns, so those that are too wide for one move out.
            card.passages += [entry for entry in card.facts if not stock_sizes.is_brief(entry)]
            card.facts = list(filter(stock_sizes.is_brief, card.facts))
        return badges

    def _usual_sizes(self, size: Size, is_large: bool) -> Sizes:
        """What suits most cards, of those with a title or of those without."""
        found = []
        for card in self._sample():
            rows = len(self._settle(card, size))
            if (not card.title) == is_large:
                sizes = stock_sizes.fitting(card, size, rows, Sizes(99, size.height), self._is_inline)
                found.append(sizes or Sizes(0, 0))
        texts, arts = sorted(s.text for s in found) or [13], sorted(s.art for s in found if s.art) or [size.height]
        art = max(arts[round(len(arts) * 0.2)], round(size.height * stock_sizes.LEAST_USUAL_ART))
        return Sizes(max(texts[len(texts) // 5], 9), art)


def _is_bare(card: Content) -> bool:
    return not (card.text or card.art or card.passages) and len(card.facts + card.figures) < 2


def _has_leftward_labels(entries: Iterable[Entry]) -> bool:
    return any(has_right_to_left(entry.label) for entry in entries)


def _for_one_line(entry: Entry) -> Entry:
    """A label that runs the other way would take the number that its value starts with."""
    is_mixed = entry.label and has_right_to_left(entry.label) != has_right_to_left(entry.value)
    return entry._replace(value=isolated(entry.value)) if is_mixed else entry


def _tighten(card: Content) -> None:
    """Everything that has a box of its own becomes running text."""
    pairs = [f"**{entry.label}:** {entry.value}" for entry in map(_for_one_line, (*card.facts, *card.figures))]
    if any(map(has_right_to_left, pairs)):  # Each value must stay beside its label.
        pairs = list(map(isolated, pairs))
    rest = " · ".join([*(pair.replace(" ", "\xa0") if len(pair) <= 20 else pair for pair in pairs), *card.tags])
    card.passages = [*card.options, *card.passages, *([Entry("", rest)] if rest else [])]
    card.options, card.facts, card.figures, card.tags = [], [], [], []


# Equal parts are one object, which is what lets the layout reuse their drawing.
_entry = lru_cache(4096)(Entry._asdict)


@lru_cache(4096)
def _entries(entries: tuple[Entry, ...]) -> tuple[Part, ...]:
    return tuple(map(_entry, entries))


@lru_cache(1024)
def _kind(text: str, icon: str) -> Part:
    return {"text": text, "icon": icon}


@lru_cache(1024)
def _corner(cost: str, pips: tuple[str, ...], icon: str, band: float) -> Part | tuple[()]:
    is_low = band < 10
    corner: Part = {"cost": cost, "has_cost": bool(cost), "pips": pips, "icon": icon, "pad": 0.7 if is_low else 1.4}
    if pips:
        columns = len(pips) if len(pips) < 3 or is_low else ceil(len(pips) / 2)
        side = 4.3 if len(pips) > 2 or is_low else 9 if len(pips) == 1 else 6.4
        return corner | {"columns": columns, "side": side, "width": columns * (side + 0.4) - 0.4, "size": side * 1.7}
    points = 8 if is_low else 14 if len(cost) < 3 else 9 if len(cost) < 7 else 7
    return corner | {"width": band - 4.5 if cost or is_low else 7.5, "size": points} if cost or icon else ()


@lru_cache(4096)
def _badges(figures: tuple[Entry, ...], width: float) -> tuple[Part, ...]:
    """Their rows; none where there are too many, or a label is too long."""
    is_short = len(figures) > 4 and all(len(entry.label) <= 7 and len(entry.value) <= 3 for entry in figures)
    most = max(int((width - 5) // (11.5 if is_short else 14)), 1)
    words = [word for entry in figures for word in entry.label.split()]
    is_wordy = any(len(entry.label) > 24 for entry in figures) or max(map(len, words), default=0) > 12
    if is_wordy or not 0 < len(figures) <= min(_MOST_BADGES, 2 * most):
        return ()
    across = ceil(len(figures) / ceil(len(figures) / most))
    justify, share = "spread" if across > 1 else "end", min(100 // across - 2, 29 if width > 50 else 48)
    step = -1 if _has_leftward_labels(figures) else 1
    rows = (figures[start : start + across][::step] for start in range(0, len(figures), across))
    return tuple({"figures": tuple(map(_badge, row)), "justify": justify, "width": f"{share}%"} for row in rows)


@lru_cache(4096)
def _badge(figure: Entry) -> Part:
    return {"label": figure.label, "badge": f"{{{figure.icon}}} {figure.value}" if figure.icon else figure.value}
