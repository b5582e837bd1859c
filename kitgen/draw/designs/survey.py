"""What a set of cards is like as a whole. A design takes its form from that."""

from collections.abc import Collection, Iterable
from functools import cached_property

from kitgen.draw.designs.paints import Paints
from kitgen.draw.text.direction import has_right_to_left
from kitgen.game.model.columns import MACHINERY, Columns, Use, letters
from kitgen.read.source.values import as_text

_SAMPLED_CARDS = 100


class Survey:
    """The `sample` may choose a form, but only all the `cards` can tell that a cell need not be printed.

    `texts` are the columns that are read as they stand, and `passages` those that are read with their header.
    """

    def __init__(self, columns: Columns, paints: Paints) -> None:
        self.columns, self.paints = columns, paints
        self.cards = [card.fields.visible for card in columns.game.cards if not card.is_blank]
        some = self.cards[:: len(self.cards) // _SAMPLED_CARDS + 1]
        self.sample = [card.without([name for name in card if card[name] == ""]) for card in some]

    def has(self, role: str) -> bool:
        return self.columns.plays(role) and bool(self.columns.values.get(role))

    @cached_property
    def most_figures(self) -> int:
        """On any one card."""
        names = set(self.loose(Use.FIGURE))
        return max((len(names & card.keys()) for card in self.cards), default=0)

    def loose(self, use: Use) -> list[str]:
        """Without those that say the card's kind or give its colour."""
        return [name for name in self.columns.having(use) if name not in (self.paints.sorter, self.paints.color_column)]

    def roles_of(self, name: str) -> list[str]:
        """Those that it has in some tables, as an Effect may be the text of spells and a second one of units."""
        cards = self.cards if name in self.columns.game.pool.half_twins else ()
        spots = ((card.spots[name], card.spots) for card in cards if name in card.spots)
        return sorted({other for own, all_ in spots for other, spot in all_.items() if spot == own and other != name})

    @cached_property
    def texts(self) -> list[str]:
        main = [self.columns.question] if self.columns.question else ["text"] * self.has("text")
        loose = (*self.loose(Use.PASSAGE), *self.loose(Use.FACT))
        unlabelled = loose if self.columns.is_lettered and len(loose) == 1 else ()  # A column's letter tells nothing.
        return [*main, *self.columns.having(Use.LINE), *unlabelled]

    @cached_property
    def passages(self) -> list[str]:
        asked = self.columns.question
        has_own_text = asked and self.has("text") and any(c.get("text") != c.get(asked) for c in self.cards)
        mixed = (n for n in self.columns.having(Use.MACHINERY) if not all(map(MACHINERY.fullmatch, self._cells(n))))
        found = (*["text"] * bool(has_own_text), *self.loose(Use.PASSAGE), *mixed)
        return [name for name in found if name not in self.texts]

    def _cells(self, name: str) -> Collection[str]:
        return {as_text(card.get(name)) for card in self.cards} - {""}

    @cached_property
    def are_names(self) -> bool:
        """Whether nearly all cards have a name, and at most one figure or fact."""
        said, counted = (*self.texts, *self.passages, "art"), (*self.loose(Use.FIGURE), *self.loose(Use.FACT))
        bare = (card.keys().isdisjoint(said) and sum(name in card for name in counted) < 2 for card in self.sample)
        return self._share(bare) >= 0.9

    @cached_property
    def is_table(self) -> bool:
        """Whether most cards are figures and little else. A few are badges under the icon, where there is one."""
        counted, said = (*self.loose(Use.FIGURE), *self.loose(Use.FACT)), (*self.texts, *self.passages, "art")
        least = 4 if self.paints.has_icons else 1
        many = self._share(sum(name in card for name in counted) >= least for card in self.sample)
        wordy = self._share(not card.keys().isdisjoint(said) for card in self.sample)
        return not self.are_names and many > 0.5 > wordy

    @cached_property
    def length(self) -> int:
        """How many letters all but the fullest cards have to read, where each further entry counts as half a line."""
        names = (*self.texts, *self.passages, *self.loose(Use.FACT), *self.columns.having(Use.OPTION), "flavor")
        names += ("name",) * self.are_names
        texts = ([as_text(card[name]) for name in names if name in card] for card in self.sample)
        lengths = sorted(sum(letters(text) + 20 * (text.count("\n") + 1) for text in own) - 20 for own in texts)
        return lengths[len(lengths) * 4 // 5] if lengths else 0

    @cached_property
    def has_many_arts(self) -> bool:
        return "art" not in self.paints.absent and self._share("art" in card for card in self.sample) > 0.25

    @cached_property
    def has_short_costs(self) -> bool:
        return all(len(cost) <= 3 for cost in self.columns.values["cost"]) and not self.paints.costs

    @cached_property
    def has_short_figures(self) -> bool:
        return all(len(text) <= 2 for name in self.loose(Use.FIGURE) for text in self.columns.values[name])

    @cached_property
    def has_brief_facts(self) -> bool:
        """Whether half a card is wide enough for most."""
        names = (*self.loose(Use.FACT), *self.loose(Use.FIGURE))
        widths = [letters(self.columns.labels[n] + text) for n in names for text in self.columns.values[n]]
        is_brief = sum(width > 20 for width in widths) * 10 <= len(widths)
        return is_brief and all(len(self.columns.labels[name]) < 17 for name in names)

    @cached_property
    def is_leftward(self) -> bool:
        """Whether its headers, or its questions' options, run from right to left."""
        asked = (*self.columns.having(Use.OPTION), *self.columns.having(Use.QUESTION))
        options = (text for name in asked for text in self.columns.values[name])
        return any(map(has_right_to_left, (*self.columns.labels.values(), *options)))

    @cached_property
    def has_both_ways(self) -> bool:
        return self.is_leftward or any(has_right_to_left(as_text(card)) for card in self.sample)

    def _share(self, marks: Iterable[object]) -> float:
        return sum(map(bool, marks)) / max(len(self.sample), 1)
