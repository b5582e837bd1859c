"""What a list does on most of its lines, which explains a line that is unclear on its own."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from kitgen.diagnostics import Invalid, quoted
from kitgen.model.deck_lines import CardLine, LineReader
from kitgen.source.decks.deck_file import Item
from kitgen.source.decks.line_count import LIKELY_COUNT


@dataclass
class Habits:
    lines: LineReader
    items: list[Item]

    def is_usual(self, habit: str, found: CardLine) -> bool:
        if not habit:
            return False
        return self._counts[habit] - (habit in found.habits) >= max(2, (len(self._found) - 1) / 2)

    def copies(self, found: CardLine, text: str) -> tuple[int, Invalid | None]:
        """Numbers after sets are all counts or all collector numbers, and most counts are small."""
        if (number := found.after_set) is None:
            return found.copies, None
        numbers = self._after_sets or [number]
        copies = number if 2 * sum(one <= LIKELY_COUNT for one in numbers) >= len(numbers) else 1
        if len(numbers) > 2 or not 1 < number < 100:
            return copies, None
        message = f"{number} is taken for a {'collector number' if copies == 1 else 'count'} in {quoted(text)}"
        return copies, Invalid(message, "write the count before the name", "unclear-line")

    @cached_property
    def _found(self) -> list[CardLine]:
        return [found for item in self.items if (found := self.lines.read(item.text))]

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(habit for found in self._found for habit in found.habits)

    @cached_property
    def _after_sets(self) -> list[int]:
        return [found.after_set for found in self._found if found.after_set is not None]
