"""Footnotes: their marks, and their place at the end of the chapter that refers to them."""

from collections.abc import Sequence

from kitgen.diagnostics import Place
from kitgen.draw.document.slices import Switch
from kitgen.draw.document.tree import Block
from kitgen.draw.text.markup import Span

_ANCHOR = "#kitgen footnote "


def note_mark(number: int, style: Span) -> Span:
    return style._replace(text=str(number), superscript=True, link=f"{_ANCHOR}{number}")


def listed_notes(notes: Sequence[list[Block]], place: Place) -> list[Block]:
    """For a reader to put after its blocks."""
    items = [Block("item", place, note, style=str(n), anchors=[f"{_ANCHOR}{n}"]) for n, note in enumerate(notes, 1)]
    return [Block("list", place, items, style="1", is_tight=True)] if items else []


def with_notes_in_chapters(blocks: Sequence[Block], top_level: int) -> list[Block]:
    """A note that no chapter refers to comes last."""
    chapters, waiting = [list[Block]()], dict[str, list[Block]]()
    for block in blocks:
        if block.kind == "list" and any(name.startswith(_ANCHOR) for one in block.children for name in one.anchors):
            for note in block.children:
                waiting.setdefault(note.anchors[0], []).append(note)
        elif block.kind == "heading" and block.number == top_level:
            chapters.append([block])
        else:
            chapters[-1].append(block)
    for chapter in chapters if waiting else ():
        links = (i.link for block in chapter for one in block.walk() for i in one.inlines if isinstance(i, Span))
        notes = [
            note for link in (list(waiting) if chapter is chapters[-1] else links) for note in waiting.pop(link, ())
        ]
        end = len(chapter)
        while end and chapter[end - 1].inlines and all(isinstance(item, Switch) for item in chapter[end - 1].inlines):
            end -= 1  # They stay on this side of a page break.
        chapter[end:end] = [Block("notes", notes[0].place, notes)] if notes else []
    return [block for chapter in chapters for block in chapter]
