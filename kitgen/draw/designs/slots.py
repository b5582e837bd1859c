"""Decides which of a game's columns goes into which place of a design. Each place holds what a layout writes for it."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from kitgen.draw.designs.looks import icon_words
from kitgen.draw.designs.paints import Paints, is_a_sign
from kitgen.draw.text.direction import has_right_to_left
from kitgen.game.model.columns import (
    FIGURE,
    MACHINERY,
    Columns,
    Use,
    column_words,
    is_tick,
    letters,
    option_marker,
    stat_icons,
)
from kitgen.read.source.values import Map, as_text, field_name

_SAMPLED_CARDS = 100
_LONGEST_COST, _LONGEST_FIGURE, _LONGEST_SMALL_PRINT = 12, 6, 30
_MOST_BADGES = 8
_CODE = re.compile(r"[A-Za-z]{0,6}[-_ .]?\d+\w?")


class Slot(NamedTuple):
    """`value` and `test` are a layout's expressions: what is printed, and whether this card has it."""

    value: str
    test: str
    label: str = ""
    icon: str = ""
    needs_label: bool = True


class Slots:
    """All that a design's template sees of a game. Nothing here is measured: the layout does that for each card."""

    def __init__(self, columns: Columns, paints: Paints) -> None:
        self.columns, self.paints, self._pool = columns, paints, columns.game.pool
        cards = [card.fields for card in columns.game.cards if not card.is_blank]
        self._sample = [fields.visible for fields in cards[:: len(cards) // _SAMPLED_CARDS + 1]]
        self._veiled = {name for hidden in {fields.hidden for fields in cards} for name in hidden}
        self._nested = {
            name for fields in cards for name, value in fields.items() if type(value) is not str and _is_nested(value)
        }
        self.variables: dict[str, str] = {}
        self.art = self._role("art") if "art" not in paints.absent else None
        self.flavor, self.cost = self._role("flavor"), self._role("cost")
        self.texts = [self._slot(name) for name in self._texts]
        self.passages = [self._slot(name) for name in self._passages]
        self.facts = [self._slot(name) for name in self._loose(Use.FACT)]
        self.figures = self._figures()
        self.options = [slot for name in columns.having(Use.OPTION) for slot in self._options(name)]
        self.answers = [self._slot(name) for name in columns.having(Use.ANSWER)]
        self.tags = [self._tag(name) for name in columns.having(Use.TICK)]
        self.small_print = self._small_print()
        self.title = self._title()
        self.kind = self._kind()
        self._place_the_cost()
        self._test_for_words()

    def cell(self, name: str) -> str:
        """How a layout reads it. `visible` lacks what is hidden, and has a colour's name as it is typed."""
        if name == "color" and (own := field_name(self._pool.labels[name])) in self._pool.twins:
            name = own if all(own in card for card in self._sample if name in card) else name
        record = "visible" if name in self._veiled or (name == "color" and self.columns.game.colors) else "card"
        return f"{record}.{name}" if name.isidentifier() else f"{record}[{name!r}]"

    @cached_property
    def is_table(self) -> bool:
        """Whether most cards are figures and little else. A few are badges under the icon, where there is one."""
        counted, said = (*self._loose(Use.FIGURE), *self._loose(Use.FACT)), (*self._texts, *self._passages, "art")
        least = 4 if self.paints.has_icons else 1
        many = self._share(sum(name in card for name in counted) >= least for card in self._sample)
        wordy = self._share(not card.keys().isdisjoint(said) for card in self._sample)
        return not self._are_names and many > 0.5 > wordy

    @cached_property
    def length(self) -> int:
        """How many letters all but the fullest cards have to read, where each further entry counts as half a line."""
        names = (*self._texts, *self._passages, *self._loose(Use.FACT), *self.columns.having(Use.OPTION), "flavor")
        names += ("name",) * self._are_names
        texts = ([as_text(card[name]) for name in names if name in card] for card in self._sample)
        lengths = sorted(sum(letters(text) + 20 * (text.count("\n") + 1) for text in own) - 20 for own in texts)
        return lengths[len(lengths) * 4 // 5] if lengths else 0

    @cached_property
    def has_many_arts(self) -> bool:
        return bool(self.art) and self._share("art" in card for card in self._sample) > 0.25

    @cached_property
    def has_short_costs(self) -> bool:
        return all(len(cost) <= 3 for cost in self.columns.values["cost"]) and not self.paints.costs

    @cached_property
    def has_short_figures(self) -> bool:
        return all(len(text) <= 2 for name in self._loose(Use.FIGURE) for text in self.columns.values[name])

    @cached_property
    def has_brief_facts(self) -> bool:
        """Whether half a card is wide enough for most."""
        names = (*self._loose(Use.FACT), *self._loose(Use.FIGURE))
        widths = [letters(self.columns.labels[n] + text) for n in names for text in self.columns.values[n]]
        return sum(width > 20 for width in widths) * 10 <= len(widths) and all(len(f.label) < 17 for f in self.facts)

    @cached_property
    def is_leftward(self) -> bool:
        """Whether its headers, or its questions' options, run from right to left."""
        asked = (*self.columns.having(Use.OPTION), *self.columns.having(Use.QUESTION))
        options = (text for name in asked for text in self.columns.values[name])
        return any(map(has_right_to_left, (*self.columns.labels.values(), *options)))

    @cached_property
    def has_both_ways(self) -> bool:
        return self.is_leftward or any(has_right_to_left(as_text(card)) for card in self._sample)

    @cached_property
    def index(self) -> Slot | None:
        """What the corner of a playing card shows."""
        ranks = (self._slot(name) for name in column_words("index") if self.columns.values.get(name))
        return next(ranks, self.cost if self.cost and self.has_short_costs else next(iter(self.figures), None))

    def _share(self, marks: Iterable[object]) -> float:
        return sum(map(bool, marks)) / max(len(self._sample), 1)

    def _slot(self, name: str) -> Slot:
        cell = self.cell(name)
        return Slot(cell + " | lines" * (name in self._nested), f"{cell} is defined", self.columns.labels[name])

    def _role(self, name: str) -> Slot | None:
        return self._slot(name) if self.columns.plays(name) and self.columns.values.get(name) else None

    def _loose(self, use: Use) -> list[str]:
        """Without those that say the card's kind or give its colour, and those that are a role's in every table."""
        placed = (self.paints.sorter, self.paints.color_column)
        return [name for name in self.columns.having(use) if name not in placed and not self._is_twin(name)]

    def _is_twin(self, name: str) -> bool:
        own = (card for card in self._sample if name in card)
        return name in self._pool.half_twins and all(_stands_twice(name, card) for card in own)

    @cached_property
    def _texts(self) -> list[str]:
        main = [self.columns.question] if self.columns.question else ["text"] * bool(self._role("text"))
        loose = (*self._loose(Use.PASSAGE), *self._loose(Use.FACT))
        unlabelled = loose if self.columns.is_lettered and len(loose) == 1 else ()  # A column's letter tells nothing.
        return [*main, *self.columns.having(Use.LINE), *unlabelled]

    @cached_property
    def _passages(self) -> list[str]:
        asked = self.columns.question
        has_own_text = asked and self._role("text") and any(c.get("text") != c.get(asked) for c in self._sample)
        mixed = (n for n in self.columns.having(Use.MACHINERY) if not all(map(MACHINERY.fullmatch, self._cells(n))))
        found = (*["text"] * bool(has_own_text), *self._loose(Use.PASSAGE), *mixed)
        return [name for name in found if name not in self._texts]

    def _cells(self, name: str) -> Collection[str]:
        """All of them, where a sample will not do."""
        return {as_text(card.fields[name]) for card in self.columns.game.cards if name in card.fields} - {"", "-", "~"}

    @cached_property
    def _are_names(self) -> bool:
        """Whether nearly all cards have a name, and at most one figure or fact."""
        said, counted = (*self._texts, *self._passages, "art"), (*self._loose(Use.FIGURE), *self._loose(Use.FACT))
        bare = (card.keys().isdisjoint(said) and sum(name in card for name in counted) < 2 for card in self._sample)
        return self._share(bare) >= 0.9

    def _title(self) -> Slot | None:
        """None where the name is all that there is to read, or only repeats something else."""
        name = self._slot("name") if "name" in self.columns.labels else Slot("card.name", "card.name is defined")
        self.facts = [slot for slot in self.facts if slot not in self.texts]
        is_brief = all(letters(text) <= 50 for other in self._texts for text in self.columns.values[other])
        if self.columns.is_lettered and len(self.texts) == 1 and is_brief and not (self.figures or self.art):
            self.texts = [name, Slot("'–'", self.texts[0].test), *self.texts]  # Such as two opposites.
            return None
        if self._are_names:
            self.texts.insert(0, name)
            return None
        others = (*self._texts, *self._passages, *self.columns.having(Use.ANSWER), "art", "id")
        echoes = [other for other in others if any(self._echoes(card, other) for card in self._sample)]
        if self._sample and all(any(self._echoes(card, other) for other in echoes) for card in self._sample):
            return None
        test = " and ".join(f"card.name != {self.cell(other)}" for other in echoes)
        return name._replace(value=f"card.name if {test}") if echoes else name

    def _echoes(self, card: Map, other: str) -> bool:
        is_same = card.get("name") == card.get(other)
        return is_same and (other != "id" or bool(self._texts and _CODE.fullmatch(as_text(card.get("id")))))

    def _kind(self) -> Slot | None:
        """Its type, and whatever else gives it its colour: colour is never the only signal."""
        columns, paints = self.columns, self.paints
        parts = [self.cell("type")] * bool(self._role("type"))
        if any(map(is_a_sign, columns.values.get("icon", ()))) and columns.plays("icon"):
            parts.insert(0, f"{self.cell('icon')} if {self.cell('icon')} | string | length < 3")
        for name in dict.fromkeys(filter(None, (paints.sorter, paints.color_word))):
            if name == "color" and any("_" in word for word in columns.values[name]):  # Another program's names.
                self.small_print.append(self._slot(name))
            elif name != "name" and any(card.get(name) != card.get("type") for card in self._sample):
                is_plain = columns.is_lettered or name in column_words("sorting")
                label = f"{columns.labels[name] + ': '!r} ~ {self.cell(name)} if " * (not is_plain)
                parts.append(label + self.cell(name))
        if len(parts) > 1 or " " in "".join(parts):
            self.variables["kind"] = f"{{{{ [{', '.join(parts)}] | select | join(' · ') }}}}"
            return Slot("kind", "kind")
        return Slot(parts[0], f"{parts[0]} is defined") if parts else None

    def _figures(self) -> list[Slot]:
        """Badges. What is too many or too long for them goes among the facts."""
        names = self._loose(Use.FIGURE)
        icons = {name: _icon_for(name) for name in names}
        most = max((sum(name in card for name in names) for card in self._sample), default=0)
        badges = []
        for name in names:
            icon = icons[name]
            slot = self._slot(name)._replace(
                icon=icon, needs_label=name not in stat_icons() or [*icons.values()].count(icon) > 1
            )
            if self.is_table or most > _MOST_BADGES or not self.columns.fits_a_badge(name):
                self.facts.append(slot)
            elif all(map(FIGURE.fullmatch, self.columns.values[name])):
                badges.append(slot)
            else:
                short, long = _by_length(slot, _LONGEST_FIGURE)
                badges.append(short)
                self.facts.append(long)
        order = {self._slot(name).value: index for index, name in enumerate(self.columns.labels)}
        self.facts.sort(key=lambda slot: order[slot.value])
        return badges

    def _place_the_cost(self) -> None:
        """One that is too long for a corner goes among the facts."""
        wordy = self.columns.values.get("cost", {}).keys() - self.paints.costs.keys()
        if self.cost and any(len(cost) > _LONGEST_COST and "{" not in cost for cost in wordy):
            self.cost, fact = _by_length(self.cost, _LONGEST_COST)
            self.facts.insert(0, fact)
        if self.cost and self.paints.costs:
            self.cost = self.cost._replace(value=f"costs[{self.cost.value}] | default({self.cost.value})")

    def _test_for_words(self) -> None:
        """Where some cards have none, their picture takes the room."""
        said = {*self._texts, *self._passages, *self._loose(Use.FACT), *self.columns.having(Use.TICK), "flavor"}
        said.update(self.columns.having(Use.OPTION), self.columns.having(Use.ANSWER))
        if any(said.isdisjoint(card) for card in self._sample):
            slots = (*self.texts, *self.options, *self.passages, *self.facts, *self.tags, *self.answers, self.flavor)
            self.variables["has_words"] = f"{{{{ {' or '.join([*(s.test for s in slots if s), 'crowded'])} }}}}"

    def _options(self, name: str) -> Iterable[Slot]:
        """A list has an option for each of its items."""
        lists = (value for card in self._pool.cards if isinstance(value := card.fields.get(name), list))
        cell, most = self.cell(name), max(map(len, lists), default=0)
        if not most:
            return [self._slot(name)._replace(label=option_marker(name) or "•")]
        return (Slot(f"{cell}[{n}]", f"{cell}[{n}] is defined", chr(65 + n)) for n in range(most))

    def _tag(self, name: str) -> Slot:
        noes = sorted({text.lower() for text in self.columns.values[name] if not is_tick(text)} - {"false"})
        cell = self.cell(name)
        return self._slot(name)._replace(test=f"{cell} and {cell} | lower not in {noes}" if noes else cell)

    def _small_print(self) -> list[Slot]:
        """As much as a footer holds. The rest goes among the facts."""
        is_named_so = all(card.get("id") == card.get("name") for card in self._sample) and not self._texts
        names, found, room = ["id"] * bool(self._role("id") and not is_named_so), list[Slot](), _LONGEST_SMALL_PRINT
        for name in (*names, *self.columns.having(Use.SMALL_PRINT)):
            slot, needed = self._slot(name), max(map(len, self.columns.values[name]))
            if needed >= room and name != "id":
                self.facts.append(slot)
                continue
            room -= needed
            labelled = f"{slot.label + ' '!r} ~ {slot.value} if {slot.test}"
            found.append(slot._replace(value=labelled) if name == "version" else slot)
        return found


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _stands_twice(name: str, card: Map) -> bool:
    return any(spot == card.spots.get(name) and other != name for other, spot in card.spots.items())


def _icon_for(name: str) -> str:
    known = icon_words() | stat_icons()
    return next(filter(None, map(known.get, (name, *reversed(name.split("_"))))), "")


def _by_length(slot: Slot, most: int) -> tuple[Slot, Slot]:
    """For the cards on which it is short, and for the others."""
    length = f"{slot.value} | string | length"
    return slot._replace(test=f"0 < {length} <= {most}"), slot._replace(test=f"{length} > {most}")
