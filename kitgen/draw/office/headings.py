"""Finds the title and the headings, whether they have a style or are only large or bold."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from kitgen.read.office.model import Break, Paragraph, Part, Run, paragraphs
from kitgen.read.office.tags import TAG

# As in Markdown, where `#` is the title and `##` a chapter.
TITLE, CHAPTER = 1, 2
_EMPTY_LINE, _LINE_END = re.compile(r"\A\n+|\n(?: ?\n)+"), re.compile("\n")
_WORDS = r"[^\W\d_][\w'’-]*(?: [\w'’&“”-]{1,20}){0,3} ?:?"
_LABEL = re.compile(rf"(?:[/#=>* ]*|[0-9]{{1,2}}\.[0-9.]* ){_WORDS}|[IVX]+\. {_WORDS}\.?")
_NUMBER = re.compile(r"\s*([0-9]{1,3}(?:\.[0-9]{1,3}){0,8})[.)]?\s")
_ALIKE, _LARGER = 1.08, 1.12
# In characters: the longest heading that is only bold, that is larger, and that has a heading's style.
_BOLD, _LARGE, _STYLED = 60, 100, 200


class _Rank(NamedTuple):
    size: float = 0
    is_bold: bool = False
    is_underlined: bool = False
    is_in_capitals: bool = False


def has_words(block: Part) -> bool:
    return not isinstance(block, Paragraph) or bool(block.text.strip())


def with_headings(blocks: Sequence[Part]) -> list[Part]:
    """Only headings have a `level` afterwards: TITLE, or from CHAPTER on."""
    body, blocks = _usual(blocks), _without_borrowed_styles(blocks)
    done = _with_whole_title([part for block in blocks for part in _parted(block, body)], body)
    worded = [index for index, block in enumerate(done) if has_words(block)]
    lines = {index: block for index in worded if isinstance(block := done[index], Paragraph)}
    styled = {i: 0 if one.role == "title" else one.level for i, one in lines.items() if _has_style(one)}
    ranks = {i: _rank(one) for i, one in lines.items() if i in styled or _stands_out(one, body)}
    title = _title(worded, lines, styled, ranks)
    for index in (title, *_without_text(worded, done, ranks.keys() - {title, *styled}, body)):
        styled.pop(index, None)
        ranks.pop(index, None)
    ranks = ranks or {index: body for index in _labels(done) if index != title}
    levels = {title: TITLE} | _levels(styled, ranks)
    return [one._replace(level=levels.get(i, 0)) if isinstance(one, Paragraph) else one for i, one in enumerate(done)]


def with_chapters(blocks: Sequence[Part]) -> list[Part]:
    """A heading that comes before any higher one is a chapter, and one numbered 8.1 ranks below the one numbered 8."""
    done, top = list(blocks), 99
    numbered: dict[str, int] = {}
    for index, block in enumerate(blocks):
        if isinstance(block, Paragraph) and block.level >= CHAPTER:
            top = min(top, block.level)
            level = block.level - top + CHAPTER
            if found := _NUMBER.match(block.text):
                number = found[1].removesuffix(".0")
                level = numbered[number] = max(level, numbered.get(number.rpartition(".")[0], 0) + 1)
            done[index] = block._replace(level=level)
    return done


def _without_borrowed_styles(blocks: Sequence[Part]) -> list[Part]:
    """A Title or Subtitle that comes again and again was chosen for its look, and is judged by that."""
    roles = Counter(one.role for one in blocks if isinstance(one, Paragraph) and has_words(one))
    borrowed = [role for role in ("title", "subtitle") if roles[role] > 2]
    return [one._replace(role="") if isinstance(one, Paragraph) and one.role in borrowed else one for one in blocks]


def _runs(paragraph: Paragraph) -> list[Run]:
    return [item for item in paragraph.items if isinstance(item, Run) and any(map(str.isalnum, item.text))]


def _rank(paragraph: Paragraph) -> _Rank:
    """A link in it, such as one back to the contents, has a look of its own."""
    runs = [run for run in _runs(paragraph) if not run.look.link] or _runs(paragraph)
    size = round(min((run.look.size for run in runs), default=0) * 2) / 2
    is_underlined = all(run.look.underline and not run.look.link for run in runs)
    text = "".join(run.text for run in runs)
    return _Rank(size, all(run.look.bold for run in runs), is_underlined, text.isupper() and len(text) > 4)


def _usual(blocks: Sequence[Part]) -> _Rank:
    """The look of most of the running text, which tables with their smaller type are no part of."""
    text = [one for one in blocks if isinstance(one, Paragraph) and not _has_style(one)]
    long = [one for one in text if len(one.text) > _LARGE]
    letters = Counter[_Rank]()
    for paragraph in long if len(long) > 2 else (one for one in paragraphs(blocks) if not _has_style(one)):
        for run in _runs(paragraph):
            letters[_rank(Paragraph((run,)))] += len(run.text)
    return max(letters, key=lambda rank: (letters[rank], -rank.size), default=_Rank(10))


def _has_style(paragraph: Paragraph) -> bool:
    is_styled = paragraph.role == "title" or (paragraph.level > 0 and not paragraph.role)
    return is_styled and len(paragraph.text) <= _STYLED


def _stands_out(paragraph: Paragraph, body: _Rank) -> bool:
    text, rank = TAG.sub("x", paragraph.text).strip(), _rank(paragraph)
    is_bullet = paragraph.listed and not paragraph.listed.levels[paragraph.listed.depth].counts
    is_sentence = text.endswith((",", ";")) or (text.endswith((".", "!", "。")) and len(text.split()) > 3)
    if paragraph.role or is_bullet or is_sentence or not any(map(str.isalpha, text)):
        return False
    if rank.size >= body.size * _LARGER:
        return len(text) <= _LARGE and (rank.is_bold or not text.endswith(":") or len(text.split()) < 4)
    is_strong = rank.is_bold > body.is_bold or rank.is_underlined > body.is_underlined
    is_line = len(text) <= _BOLD and not paragraph.listed and not {"\t", "\n"} & set(text)
    is_name = text[-1] not in ".!" or (text[-1] == "." and text[:-1].isalpha() and text.istitle())
    return is_strong and is_line and is_name and rank.size >= body.size


def _labels(blocks: Sequence[Part]) -> list[int]:
    """Where nothing stands out: three or more lines of a few words, each after an empty line and above a text."""
    lines = [(index, block) for index, block in enumerate(blocks) if has_words(block)]
    found = [
        index
        for (before, _), (index, line), (_, below) in zip([(-2, None), *lines], lines, lines[1:], strict=False)
        if before < index - 1 and _is_label(line) and (not _is_label(below) or _is_numbered(line) > _is_numbered(below))
    ]
    return found if len(found) > 2 else []


def _is_numbered(block: Part) -> bool:
    return isinstance(block, Paragraph) and block.text.strip()[:1].isdigit()


def _is_label(block: Part) -> bool:
    return isinstance(block, Paragraph) and not block.listed and bool(_LABEL.fullmatch(block.text.strip()))


def _parted(block: Part, body: _Rank) -> list[Part]:
    """Two line breaks part paragraphs. A heading may have only one between it and its text."""
    if not isinstance(block, Paragraph) or block.listed or "\n" not in block.text.strip():
        return [block]
    parts: list[Part] = []
    for piece in block.split(_EMPTY_LINE):
        first, *rest = piece.split(_LINE_END, 1)
        is_heading = rest and _rank(first)[:3] > _rank(rest[0])[:3] and (_has_style(first) or _stands_out(first, body))
        parts += [first, rest[0]._replace(level=0, role="")] if is_heading else [piece]
        parts.append(Paragraph(()))
    return parts[:-1]


def _with_whole_title(blocks: list[Part], body: _Rank) -> list[Part]:
    """A centred title may go on in the very next line."""
    start = next((index for index, block in enumerate(blocks) if has_words(block)), 0)
    lines = [one for one in blocks[start : start + 2] if isinstance(one, Paragraph) and one.align == "center"]
    if len(lines) < 2 or not _rank(lines[0])[:2] == _rank(lines[1])[:2] > (body.size * 1.5,) or lines[1].level:
        return blocks
    whole = lines[0]._replace(items=(*lines[0].items, Run(" ", _runs(lines[0])[0].look), *lines[1].items))
    return [*blocks[:start], whole, *blocks[start + 2 :]] if len(whole.text) <= _LARGE else blocks


def _title(worded: Sequence[int], lines: dict[int, Paragraph], styled: dict[int, int], ranks: dict[int, _Rank]) -> int:
    """The first line that stands out, if no other heading is like it, or one follows at once. -1 for none."""
    centred = takewhile(lambda index: index in lines and lines[index].align == "center", worded[:6])
    first = max(centred, key=lambda index: ranks.get(index, _Rank()).size, default=worded[0] if worded else -1)
    first = next((index for index in worded[:4] if styled.get(index) == 0), first)
    if first not in ranks:
        return -1
    others = [index for index in ranks if index != first]
    if first in styled:
        alike = [index for index in others if styled.get(index, 99) <= styled[first]]
        alike += [index for index in others if index not in styled and styled[first] and ranks[index] >= ranks[first]]
    else:
        alike = [index for index in others if ranks[index] >= ranks[first]]
    is_bare = alike[:1] == list(worded[worded.index(first) + 1 :][:1])
    is_centred = lines[first].align == "center" and all(lines[index].align != "center" for index in alike)
    return first if not alike or is_bare or is_centred else -1


def _without_text(worded: Sequence[int], blocks: Sequence[Part], loose: Container[int], body: _Rank) -> Iterator[int]:
    """The `loose` lines that stand out but head nothing: a bold list, a title page, or part of a text in large type."""
    looks = {index: _rank(one)[:3] if isinstance(one := blocks[index], Paragraph) else () for index in worded}
    for look, run in groupby(worded, looks.__getitem__):
        alike = [index for index in run if not (isinstance(one := blocks[index], Paragraph) and _has_style(one))]
        lines = [index for index in alike if index in loose]
        yield from lines if len(lines) > 2 or (lines != alike and look[:1] > body[:1]) else ()
    for index, following in zip(worded, (*worded[1:], len(blocks)), strict=False):
        between = (item for one in paragraphs(blocks[index + 1 : following]) for item in one.items)
        first = next((item for item in between if not isinstance(item, Run)), None)
        is_outranked = following not in looks or looks[following] > looks[index]
        if index in loose and (first == Break("page") or (first is None and is_outranked)):
            yield index


def _levels(styled: dict[int, int], ranks: dict[int, _Rank]) -> dict[int, int]:
    """A line without a style joins the highest style that is no larger. The others come below, the largest first."""
    sizes: dict[int, list[float]] = {}
    for index, level in styled.items():
        sizes.setdefault(level, []).append(ranks[index].size)
    usual = {level: sorted(found)[len(found) // 2] for level, found in sorted(sizes.items())}
    levels = {index: list(usual).index(level) for index, level in styled.items()}
    loose = {}
    for index, rank in ranks.items():
        fitting = [depth for depth, size in enumerate(usual.values()) if size <= rank.size]
        if index not in styled and fitting:
            levels[index] = fitting[0]
        elif index not in styled:
            loose[index] = rank
    # Sizes that are hard to tell apart were meant to be the same.
    alike: dict[float, float] = {}
    for size in sorted({rank.size for rank in loose.values()}):
        alike[size] = next((less for less in alike.values() if less * _ALIKE >= size), size)
    # One heading in capitals among others is likely to be an abbreviation.
    shouts = sum(rank.is_in_capitals for rank in loose.values()) > 2
    loose = {
        i: one._replace(size=alike[one.size], is_in_capitals=shouts and one.is_in_capitals) for i, one in loose.items()
    }
    counts = Counter(loose.values())
    order = sorted(counts, reverse=True)
    # One heading alone makes no table of contents, so the next size down makes chapters too.
    shift = int(not usual and bool(order) and counts[order[0]] == 1)
    levels |= {index: len(usual) + max(order.index(rank) - shift, 0) for index, rank in loose.items()}
    return {index: CHAPTER + level for index, level in levels.items()}
