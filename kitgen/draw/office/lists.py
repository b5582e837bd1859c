"""Counts a list's paragraphs as the word processor does, and nests them."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.draw.document.tree import Block, list_mark
from kitgen.read.office.model import Level, Listed, Paragraph, Run

_BOXES = {"☐❏❑□": "{checkbox_blank_outline}", "☑☒": "{checkbox_marked_outline}"}
_TYPED = re.compile(
    r"([ \t]*)(?:[•●▪◦·]|([-–](?=\s++\D|[A-Z][a-z ])|\*(?=\s)|(?:[0-9]{1,2}|[a-z])[.)](?=\s)))\s*(?=\S)"
)
# In mm: indents that differ by less are alike, and how far a typed tab or space goes.
_ALIKE, _TAB, _SPACE = 2, 12, 1.1


@dataclass
class Numbers:
    _counts: dict[str, dict[int, int]] = field(default_factory=dict)

    def mark(self, listed: Listed) -> str:
        """Empty for a list that shows none."""
        counts, (_, depth, levels, own) = self._counts.setdefault(listed.key, {}), listed
        counts[depth] = own if own is not None else counts.get(depth, levels[depth].start - 1) + 1
        for other, level in enumerate(levels):
            if other > depth:
                counts.pop(other, None)
            elif level.counts:
                counts.setdefault(other, level.start)
        pattern = levels[depth].pattern[:100]
        if not levels[depth].counts:
            return next((icon for boxes, icon in _BOXES.items() if pattern and pattern in boxes), "•")

        def number(found: re.Match[str]) -> str:
            index = int(found[1]) - 1
            return _written(levels[index], counts[index]) if index in counts else ""

        return re.sub("%(10|[1-9])", number, pattern).strip()


def _written(level: Level, number: int) -> str:
    if level.counts in ("a", "A") and 26 < number < 260:  # After z come aa, bb and cc.
        return list_mark(level.counts, (number - 1) % 26 + 1)[0] * ((number - 1) // 26 + 1)
    return f"{number:02}" if level.counts == "01" else list_mark(level.counts or "1", number)[:-1]


def typed_mark(paragraph: Paragraph) -> tuple[str, Paragraph]:
    """A mark that was typed, as in `- Draw` or `2) Play`, and the paragraph without it. `- 1` may be a minus."""
    found = _TYPED.match(paragraph.text) if paragraph.items and isinstance(paragraph.items[0], Run) else None
    if not found:
        return "", paragraph
    indent = paragraph.indent + sum(_TAB if sign == "\t" else _SPACE for sign in found[1])
    # A dash or a star stays what it is, since it may point to a remark.
    return (found[2] or "•").replace("-", "–"), paragraph.after(found.end())._replace(indent=indent)


class _OpenList(NamedTuple):
    block: Block
    indent: float
    listed: Listed | None


@dataclass
class Nest:
    """Gathers `blocks`. What is indented further than an item lies inside it."""

    blocks: list[Block] = field(default_factory=list)
    _open: list[_OpenList] = field(default_factory=list)

    def add(self, blocks: list[Block], indent: float = 0) -> None:
        while blocks and self._open and indent < max(self._open[-1].indent - _ALIKE, _ALIKE):
            self._open.pop()
        for block in blocks if not self._open and indent > _ALIKE else ():
            block.indent = min(round(indent / _TAB), 3) * (block.kind == "text" and not block.align)
        self._end.extend(blocks)

    def add_item(self, mark: str, blocks: list[Block], paragraph: Paragraph) -> None:
        while self._open and _deeper(paragraph, self._open[-1]) < 0:
            self._open.pop()
        style = "1" if any(map(str.isalnum, mark)) and "{" not in mark else ""
        is_beside = bool(self._open) and _deeper(paragraph, self._open[-1]) == 0
        if not (is_beside and self._open[-1].block.style == style):
            del self._open[len(self._open) - is_beside :]
            del self._open[7:]  # Any deeper, and no room would be left for the words.
            self._end.append(listing := Block("list", paragraph.place, style=style, is_tight=True))
            self._open.append(_OpenList(listing, paragraph.indent, paragraph.listed))
        self._open[-1].block.children.append(Block("item", paragraph.place, blocks, style=mark))

    @property
    def ends_in_text(self) -> bool:
        return bool(self.blocks) and self.blocks[-1].kind == "text"

    @property
    def _end(self) -> list[Block]:
        return self._open[-1].block.children[-1].children if self._open else self.blocks


def _deeper(paragraph: Paragraph, than: _OpenList) -> float:
    """Inside one list its depths count. People also nest lists that know nothing of each other, by eye."""
    own, other = paragraph.listed, than.listed
    if own and other and (own.key == other.key or abs(paragraph.indent - than.indent) < _ALIKE):
        return own.depth - other.depth if own.key == other.key or not than.indent else 0
    return int((paragraph.indent - than.indent) / _ALIKE)
