"""What kitgen makes anew: the title page, contents, running heads and ground. And each paragraph's place."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import TypeGuard

from kitgen.diagnostics import Place
from kitgen.draw.office.headings import CHAPTER, TITLE, has_words
from kitgen.draw.office.tabs import between_tabs
from kitgen.read.office.model import (
    Box,
    Break,
    Item,
    PageNumber,
    Paragraph,
    Part,
    Picture,
    Run,
    Text,
    changed,
    paragraphs,
)
from kitgen.read.office.values import WORDS
from kitgen.read.source.values import fold

_TYPED_ENTRY = re.compile(r"((?:[0-9.]+\t)?[^\t]{1,100}?)(?:\t|[.…]{2})[\s.…]*(?:p\w*\.? ?)?([0-9]{1,3})", re.I)
_TYPED_RULE = re.compile(r"[_=—–-]{60,}\s*")
_FIRST_WORDS = 30
_GROUND = 100
# In characters: too few for a page of their own.
_BARE = 100


def with_typed_contents(blocks: Sequence[Part]) -> list[Part]:
    """Three or more lines above every chapter but "Contents", each a later heading and a page, both in order."""
    lines = [(index, one) for index, one in enumerate(blocks) if isinstance(one, Paragraph) and has_words(one)]
    done = list(blocks)
    for is_entry, run in groupby(lines, lambda line: bool(_TYPED_ENTRY.fullmatch(line[1].text.strip()))):
        own = dict(run)
        if not is_entry:
            if any(one.level >= CHAPTER and not _is_contents_label(one) for one in own.values()):
                break
            continue
        entries = [found for one in own.values() if (found := _TYPED_ENTRY.fullmatch(one.text.strip()))]
        end, pages = max(own), [int(entry[2]) for entry in entries]
        headings = (_unnumbered(one.text) for index, one in lines if one.level and index > end)
        if len(own) > 2 and pages == sorted(pages) and all(_unnumbered(entry[1]) in headings for entry in entries):
            for index, one in own.items():
                done[index] = one._replace(role="contents")
        break
    return done


def without_contents(blocks: Sequence[Part]) -> tuple[list[Part], list[Paragraph]]:
    """And their first line, if there were any."""
    worded = [(index, block) for index, block in enumerate(blocks) if has_words(block)]
    gone = {index: one for index, one in worded if isinstance(one, Paragraph) and one.role == "contents"}
    labels = {index for (index, one), (below, _) in pairwise(worded) if below in gone and _is_contents_label(one)}
    kept = [_without_words(block) if index in gone or index in labels else block for index, block in enumerate(blocks)]
    return kept, list(gone.values())[:1]


def _unnumbered(heading: str) -> str:
    return "".join(filter(str.isalnum, fold(heading).lstrip("0123456789.) \t")))


def _key(text: str) -> str:
    return "".join(filter(str.isalpha, fold(text))) or text


def _is_contents_label(block: Part) -> bool:
    return isinstance(block, Paragraph) and bool(
        re.fullmatch(WORDS["contents"], block.text.lower().strip().rstrip(": "))
    )


def _without_words(block: Part) -> Part:
    assert isinstance(block, Paragraph)
    return Paragraph(tuple(item for item in block.items if not isinstance(item, Run | PageNumber)))


def without_title_page(blocks: Sequence[Part]) -> list[Part]:
    """A title with no sentence under it needs no page of its own, now that there is a cover."""
    done = list(blocks)
    if not any(isinstance(block, Paragraph) and block.level == TITLE for block in blocks):
        return done
    for index, block in enumerate(blocks):
        if not isinstance(block, Paragraph) or block.level == CHAPTER or (block.level > CHAPTER and not block.align):
            break
        if block.level != TITLE and block.align != "center" and block.text.rstrip().endswith((".", "。")):
            break
        done[index] = _without_page_breaks(block)._replace(level=int(block.level == TITLE))
    return done


def without_bare_page(blocks: Sequence[Part]) -> list[Part]:
    """A few words above the first heading get no page of their own, even if kitgen finds no title among them."""
    start = next((i for i, one in enumerate(blocks) if isinstance(one, Paragraph) and one.level >= CHAPTER), 0)
    above = list(paragraphs(blocks[:start]))
    has_more = any(not isinstance(item, Run | Break | Box) for one in above for item in one.items)
    if has_more or sum(len(one.text.strip()) for one in above) > _BARE:
        return list(blocks)
    return [*changed(blocks[:start], _without_page_breaks), *blocks[start:]]


def _without_page_breaks(paragraph: Paragraph) -> Paragraph:
    return paragraph._replace(items=tuple(item for item in paragraph.items if item != Break("page")))


def with_typed_rules(blocks: Sequence[Part]) -> Iterator[Part]:
    """A row of dashes or underscores that fills a line, at the start of a paragraph."""
    for block in blocks:
        if isinstance(block, Paragraph) and (found := _TYPED_RULE.match(block.text)):
            yield Paragraph((Break("rule"),))
            block = block.after(found.end())
        yield block


def without_grounds(text: Text) -> tuple[Text, bool]:
    """And whether there were any. A large picture behind the text is the page's ground if it is on several pages."""

    def behind(blocks: Sequence[Part]) -> Counter[bytes]:
        return Counter(item.data for one in paragraphs(blocks) for item in one.items if _may_be_a_ground(item))

    grounds = {data for data, count in behind(text.blocks).items() if count > 1} | set(behind(text.margins))

    def bare(paragraph: Paragraph) -> Paragraph:
        kept = (item for item in paragraph.items if not (_may_be_a_ground(item) and item.data in grounds))
        return paragraph._replace(items=tuple(kept))

    return Text(changed(text.blocks, bare), changed(text.margins, bare)) if grounds else text, bool(grounds)


def _may_be_a_ground(item: Item) -> TypeGuard[Picture]:
    return isinstance(item, Picture) and bool(item.floating and item.floating.is_behind) and item.height > _GROUND


def once(margins: Sequence[Part], *titles: str) -> Iterator[Paragraph]:
    """What the headers and footers say besides the title and the page's number, such as a copyright."""
    seen: set[object] = {*map(_key, titles), ""}
    for paragraph in paragraphs(margins):
        # The paragraphs of a text box come by themselves, and a drawing here is an ornament.
        items = tuple(item for item in paragraph.items if isinstance(item, Run | PageNumber | Picture))
        for one in between_tabs(Paragraph(items, role="caption", align="center")):
            is_numbered = any(isinstance(item, PageNumber) for item in one.items)
            if (key := _key(one.text.strip()) or one.items) not in seen and not (
                is_numbered and len(one.text.split()) < 5
            ):
                seen.add(key)
                yield one


def with_places(blocks: Sequence[Part], file: str) -> tuple[Part, ...]:
    """The chapter and the paragraph's first words. One without words is placed after those before it."""
    chapter = before = ""

    def placed(paragraph: Paragraph) -> Paragraph:
        nonlocal chapter, before
        words = " ".join(paragraph.text.split())
        if len(words) > _FIRST_WORDS:
            words = f"{words[:_FIRST_WORDS].rsplit(' ', 1)[0]}…"
        if words and is_top and paragraph.level == CHAPTER:
            chapter, before = words, ""
        else:
            before = f'"{words}"' if words else before
        spot = before if words or not before else f"after {before}"
        return paragraph._replace(place=Place(file, cell=": ".join(filter(None, (chapter, spot))) or "at the start"))

    done: list[Part] = []
    for block in blocks:
        is_top = isinstance(block, Paragraph)
        done += changed([block], placed)
    return tuple(done)
