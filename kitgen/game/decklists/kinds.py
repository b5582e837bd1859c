"""Says what kind each line of a list is: a card, a header, a title, a total, or one that is skipped."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, quoted
from kitgen.game.decklists.card_finder import CardFinder
from kitgen.game.decklists.card_line import CardLine, unknown
from kitgen.game.decklists.headers import Header, Headers, singulars, split_header
from kitgen.game.decklists.parts import COMMENT, LONGEST, count_first, guess, marked_count, without_bullet
from kitgen.game.decklists.records import read_record
from kitgen.game.decklists.words import words
from kitgen.game.model.listed_deck import DeckFile, Item
from kitgen.read.source.values import fold, number

_TITLE_LINES = 3
_COMMENT_SIGNS = ("#", "//", ";", "!")
_MARKED_HEADER = re.compile(r".*:|\[+[^\[\]]*\]+|[=*_-]{2,}\D*[=*_-]{2,}")


class Line(NamedTuple):
    """A card has a `header` where it names its own, as `SB: 2 Imp` does. A zone ends the header before it."""

    kind: Literal["blank", "comment", "skipped", "card", "header", "zone", "title", "total", "unknown"]
    number: int
    text: str = ""
    card: CardLine | None = None
    header: Header | None = None
    total: int = 0


def sort_lines(source: DeckFile, cards: CardFinder, headers: Headers) -> list[Line]:
    has_counts = any(item.kind == "card" and not item.has_blank_count for item in source.items)
    lines, strange = [], 0
    for item in source.items:
        line = (
            _typed(item, cards, headers) if item.kind in ("text", "entry") else _saved(item, cards, headers, has_counts)
        )
        lines.append(line)
        strange += line.kind == "unknown" or bool(line.card and line.card.error and not line.card.excuse)
        if strange > limits.STRANGE_LINES:
            hint = "is it a deck list, and for this game?"
            raise KitgenError(
                limits.exceeded("lines that are no cards", limits.STRANGE_LINES, hint).at(Place(source.file))
            )
    if strange:
        for index in reversed(range(len(lines))):
            if lines[index].kind == "unknown" and source.items[index].kind == "text":
                lines[index] = _as_header(lines, index, cards, headers) or lines[index]
        _find_titles(lines, source, cards, headers)
    return _with_brackets_settled(lines)


def _saved(item: Item, cards: CardFinder, headers: Headers, has_counts: bool) -> Line:
    if item.kind == "card":
        return Line("card", item.line, item.text, read_record(item, cards, has_counts))
    if item.kind == "total":
        total = None if item.has_blank_count else number(item.copies)
        return Line("skipped" if total is None else "total", item.line, total=int(total or 0))
    header = headers.meaning(item.text) or Header("zone" if item.text else "group", item.text)
    return Line("zone" if item.kind == "zone" else "header", item.line, header=header)


def _typed(item: Item, cards: CardFinder, headers: Headers) -> Line:
    """What the line is by itself, whatever stands around it."""
    text, at = item.text, item.line
    if not text:
        return Line("blank", at)
    found = cards.read(text)
    if found and not found.error:
        return Line("card", at, text, found)
    bare = COMMENT.split(text[:LONGEST], 1)[0]
    word, tally = split_header(bare)
    header = headers.meaning(word) if item.kind == "text" and count_first(without_bullet(bare))[0] is None else None
    is_comment = item.kind == "text" and text.startswith(_COMMENT_SIGNS)
    if header and (is_comment or header.kind != "group" or not tally):
        return Line("header", at, text, header=header)
    if is_comment:
        return Line("comment", at, text)
    if found and found.error and found.error.code != "unknown-card":
        return Line("card", at, text, found)
    key, colon, rest = (part.strip() for part in text[:LONGEST].partition(":"))
    if colon and not rest and cards.pool.find(key):
        error = Invalid(f"{quoted(text)} names a card, and its count is missing", "add the count, or remove the colon")
        return Line("card", at, text, CardLine(cards.pool.find(key), 1, error=error))
    if rest and not header and (own := headers.meaning(key)):
        if cards.read(rest) or (own.kind != "group" and fold(key) != "deck"):
            return Line("card", at, rest, cards.read(rest) or unknown(cards.pool, rest), own)
        if fold(key) == "deck" and count_first(rest)[0] is None and not cards.pool.names.is_near(rest):
            return Line("title", at, rest)
    if colon and fold(key) in words("about") and not cards.pool.find(key):
        return Line("skipped", at)
    return (None if found and "://" in bare else _footer(bare, at)) or Line("unknown", at, text)


def _footer(text: str, at: int) -> Line | None:
    plain = re.sub(r"\([^()]*\)", "", text)
    numbers = re.findall(r"\d+", plain) or re.findall(r"\d+", text)
    phrase = fold(re.sub(r"[\W\d_]+", " ", plain))
    if phrase in words("totals") and len(numbers) == 1:
        return Line("total", at, total=int(numbers[0]))
    is_credit = "://" in text or any(f"{phrase} ".startswith(f"{start} ") for start in words("footers"))
    if phrase in words("figures") or not re.search(r"[^\W_]", text) or (is_credit and count_first(text)[0] is None):
        return Line("skipped", at)
    return None


def _under(lines: Sequence[Line], index: int) -> list[CardLine]:
    """The cards straight under this line. A line that starts with a count is one, even if it is misspelt."""
    found: list[CardLine] = []
    for line in lines[index + 1 : index + LONGEST]:
        copies = count_first(without_bullet(line.text))[0] if line.kind == "unknown" else None
        if card := line.card or (copies is not None and CardLine(None, copies)):
            found.append(card)
        elif line.kind == "unknown" or (found and line.kind != "comment"):
            break
    return found


def _as_header(lines: Sequence[Line], index: int, cards: CardFinder, headers: Headers) -> Line | None:
    line = lines[index]
    text = COMMENT.split(line.text[:LONGEST], 1)[0]
    word, tally = split_header(text)
    if count_first(without_bullet(text.strip("*_")))[0] is not None or marked_count().search(word):
        return None
    under = _under(lines, index)
    if not under and tally != 0:
        return None
    is_apart = index == 0 or lines[index - 1].kind in ("blank", "comment", "skipped", "header")
    if _MARKED_HEADER.fullmatch(text):
        fits = not cards.pool.find(word)
    elif tally is not None:
        agrees = tally in (0, len(under), sum(card.copies for card in under))
        is_in_front = all(card.count_at == "front" for card in under[:1])
        if headers.meaning(word):  # `Scouts (2)` may be a card, if Scout is a type and a name.
            fits = agrees or (is_in_front and not any(map(cards.pool.find, singulars(fold(word)))))
        else:
            is_sure = agrees and is_apart and len(under) > 1
            fits = is_in_front and (is_sure or ((agrees or is_apart) and not cards.pool.names.is_near(word)))
    else:
        is_above = lines[index + 1].kind != "blank" and (under[0].count_at in ("front", "back") or text.isupper())
        copies, name, _ = guess(text)
        fits = is_apart and is_above and copies is None and not (cards.read(text) or cards.pool.names.is_near(name))
    header = headers.meaning(word) or Header("zone" if headers.is_misspelt(word) else "group", word)
    return line._replace(kind="header", header=header) if fits else None


def _find_titles(lines: list[Line], source: DeckFile, cards: CardFinder, headers: Headers) -> None:
    """The first lines, if they stand before a blank line or a header. A first header of plain words is a title too."""
    top: list[int] = []
    places = Counter(line.card.count_at for line in lines if line.card)
    for index, line in enumerate(lines):
        is_leader = line.card and not line.card.count_at and places[""] == 1 < places["front"]
        if line.kind == "unknown" and source.items[index].kind == "text" and len(top) < _TITLE_LINES:
            top.append(index)
        elif line.header and line.header == ("group", line.text) and not top and not headers.meaning(line.text):
            lines[index] = Line("title", line.number, line.text)
            return
        elif line.kind == "header" or (top and line.kind == "blank") or is_leader:
            break
        elif line.kind in ("card", "unknown"):
            return
    for index in top if places else ():
        text = lines[index].text[:LONGEST].strip("-=*_ ")
        copies, name, _ = guess(text)
        is_counted = count_first(text)[0] is not None or (copies is not None and "front" not in places)
        if not (is_counted or text.isdecimal() or marked_count().search(text) or cards.pool.names.is_near(name)):
            lines[index] = Line("title", lines[index].number, text)


def _with_brackets_settled(lines: list[Line]) -> list[Line]:
    """Brackets that most cards have hold sets or collector numbers, though one may read like a card or a count."""
    cards = [line.card for line in lines if line.card]
    if not any(card.parts for card in cards):
        return lines
    usual = Counter(sign for card in cards for sign in {part.sign for part in card.parts})
    counts_last = any(card.count_at == "back" for card in cards)
    for index, line in enumerate(lines):
        if line.card and line.card.excuse and usual[line.card.excuse] > max(2, len(cards) / 2):
            lines[index] = line._replace(card=line.card._replace(error=None))
        elif line.card and line.card.count_at == "collector" and counts_last:
            message = f"the line {quoted(line.text)} is unclear: its number may be a count or a collector number"
            error = Invalid(message, "write each count before its name", "unclear-line")
            lines[index] = line._replace(card=line.card._replace(error=error))
    return lines
