"""Decides which of a game's columns goes into which place of a design. Each place holds what a layout writes for it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from kitgen.draw.designs.looks import icon_words
from kitgen.draw.designs.paints import is_a_sign
from kitgen.draw.designs.survey import Survey
from kitgen.game.model.columns import FIGURE, Use, column_words, is_tick, letters, option_marker, stat_icons
from kitgen.read.source.values import Map, as_text, field_name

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

    def __init__(self, survey: Survey) -> None:
        self.survey, columns, paints = survey, survey.columns, survey.paints
        self.columns, self.paints, self._pool = columns, paints, columns.game.pool
        cells = (cell for card in survey.cards for cell in card.items())
        self._nested = {name for name, value in cells if type(value) is not str and isinstance(value, list | dict)}
        self.variables: dict[str, str] = {}
        self.art = self._role("art") if "art" not in paints.absent else None
        self.flavor, self.cost = self._role("flavor"), self._role("cost")
        self.texts = [self._slot(name) for name in self.survey.texts]
        self.passages = [self._slot(name) for name in self.survey.passages]
        self.facts = [self._slot(name) for name in self.survey.loose(Use.FACT)]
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
        """How a layout reads it. A faction reads better by its own name than as the colour."""
        if name == "color" and (own := field_name(self._pool.labels[name])) in self._pool.twins:
            name = own if all(own in card for card in self.survey.cards if name in card) else name
        return f"card.{name}" if name.isidentifier() else f"card[{name!r}]"

    def take_index(self) -> Slot | None:
        """What the corner of a playing card shows, which then has no other place. Only a plain figure needs a label."""
        if name := next(filter(self.columns.values.get, column_words("index")), ""):
            index = self._slot(name)._replace(needs_label=False)
        elif self.cost and self.survey.has_short_costs:
            index, self.cost = self.cost._replace(needs_label=False), None
        elif self.figures:
            index = self.figures[0]._replace(needs_label=True)
        else:
            return None
        self.figures = [slot for slot in self.figures if slot[:2] != index[:2]]
        self.facts = [slot for slot in self.facts if slot[:2] != index[:2]]
        return index

    def _slot(self, name: str) -> Slot:
        cell = self.cell(name)
        tests = (f"{cell} is defined", *(f"{cell} != card.{role}" for role in self.survey.roles_of(name)))
        return Slot(cell + " | lines" * (name in self._nested), " and ".join(tests), self.columns.labels[name])

    def _role(self, name: str) -> Slot | None:
        return self._slot(name) if self.survey.has(name) else None

    def _title(self) -> Slot | None:
        """None where the name is all that there is to read, or only repeats something else."""
        name = self._slot("name") if "name" in self.columns.labels else Slot("card.name", "card.name is defined")
        self.facts = [slot for slot in self.facts if slot not in self.texts]
        is_brief = all(letters(text) <= 50 for other in self.survey.texts for text in self.columns.values[other])
        if self.columns.is_lettered and len(self.texts) == 1 and is_brief and not (self.figures or self.art):
            self.texts = [name, Slot("'–'", self.texts[0].test), *self.texts]  # Such as two opposites.
            return None
        if self.survey.are_names:
            self.texts.insert(0, name)
            return None
        others = (*self.survey.texts, *self.survey.passages, *self.columns.having(Use.ANSWER), "art", "id")
        cards = self.survey.cards
        echoes = [other for other in others if any(self._echoes(card, other) for card in cards if other in card)]
        if cards and all(any(self._echoes(card, other) for other in echoes) for card in cards):
            return None
        test = " and ".join(f"card.name != {self.cell(other)}" for other in echoes)
        return name._replace(value=f"card.name if {test}") if echoes else name

    def _echoes(self, card: Map, other: str) -> bool:
        is_same = card.get("name") == card.get(other)
        return is_same and (other != "id" or bool(self.survey.texts and _CODE.fullmatch(as_text(card.get("id")))))

    def _kind(self) -> Slot | None:
        """Its type, and whatever else gives it its colour: colour is never the only signal."""
        columns, paints = self.columns, self.paints
        parts = [self.cell("type")] * bool(self._role("type"))
        if any(map(is_a_sign, columns.values.get("icon", ()))) and columns.plays("icon"):
            parts.insert(0, f"{self.cell('icon')} if {self.cell('icon')} | string | length < 3")
        for name in dict.fromkeys(filter(None, (paints.sorter, paints.color_word))):
            if name == "color" and any("_" in word for word in columns.values[name]):  # Another program's names.
                self.small_print.append(self._slot(name))
            elif name != "name" and any(card.get(name) != card.get("type") for card in self.survey.cards):
                is_plain = columns.is_lettered or name in column_words("sorting")
                label = f"{columns.labels[name] + ': '!r} ~ {self.cell(name)} if " * (not is_plain)
                parts.append(label + self.cell(name))
        if len(parts) > 1 or " " in "".join(parts):
            self.variables["kind"] = f"{{{{ [{', '.join(parts)}] | select | join(' · ') }}}}"
            return Slot("kind", "kind")
        return Slot(parts[0], f"{parts[0]} is defined") if parts else None

    def _figures(self) -> list[Slot]:
        """Badges. What is too many or too long for them goes among the facts."""
        names = self.survey.loose(Use.FIGURE)
        icons = {name: _icon_for(name) for name in names}
        # Only the commonest figures are told by their icon alone, and a row reads best with all labels or none.
        needs_labels = len({*icons.values()}) < len(icons) or not icons.keys() <= stat_icons().keys()
        badges = []
        for name in names:
            slot = self._slot(name)._replace(icon=icons[name], needs_label=needs_labels)
            if self.survey.is_table or self.survey.most_figures > _MOST_BADGES or not self.columns.fits_a_badge(name):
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
        survey, others = self.survey, map(self.columns.having, (Use.TICK, Use.OPTION, Use.ANSWER))
        said = {"flavor", *survey.texts, *survey.passages, *survey.loose(Use.FACT)}.union(*others)
        if any(said.isdisjoint(card) for card in self.survey.sample):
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
        is_named_so = all(card.get("id") == card.get("name") for card in self.survey.cards) and not self.survey.texts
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


def _icon_for(name: str) -> str:
    known = icon_words() | stat_icons()
    return next(filter(None, map(known.get, (name, *reversed(name.split("_"))))), "")


def _by_length(slot: Slot, most: int) -> tuple[Slot, Slot]:
    """For the cards on which it is short, and for the others."""
    length = f"{slot.value} | string | length"
    return slot._replace(test=f"0 < {length} <= {most}"), slot._replace(test=f"{length} > {most}")
