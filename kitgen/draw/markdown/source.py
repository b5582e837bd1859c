"""A document's Markdown, with the data that its template put in and the place of each line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from urllib.parse import unquote

from kitgen.diagnostics import Place, Problem, Problems, quoted
from kitgen.draw.document.slices import Figure, Switch
from kitgen.draw.text import markup

_INSERT = re.compile("\ufdd0([0-9]{1,9})\ufdd1")
Insert = str | Figure | Switch


@dataclass(frozen=True)
class Source:
    """In `markdown`, U+FDD0, a number and U+FDD1 stand for one of `inserts`. One that `is_alone` has no game."""

    markdown: str
    inserts: Sequence[Insert]
    places: Sequence[Place]
    problems: Problems
    is_alone: bool = False

    def place(self, line: int) -> Place:
        return self.places[min(line, len(self.places) - 1)]

    def split(self, text: str) -> Iterator[tuple[bool, Insert]]:
        """Its parts, each with whether it is the document's own text."""
        for index, part in enumerate(_INSERT.split(text)):
            if index % 2 == 0:
                yield True, part
            elif int(part) < len(self.inserts):
                yield False, self.inserts[int(part)]

    def filled(self, text: str) -> str:
        """As plain text, for a name or a caption."""
        return "".join(
            part if is_own else "".join(span.text for span in markup.parse(part))
            for is_own, part in self.split(text)
            if isinstance(part, str)
        )

    def address(self, typed: str) -> str:
        """Where a link leads. One to a heading in this very file is just its `#heading`."""
        address = self.filled(typed).strip()
        file, sign, heading = address.partition("#")
        is_own = unquote(file).removeprefix("./") == PurePath(self.places[0].file).name
        return sign + heading if sign and is_own else address

    def refuse(self, code: str, message: str, place: Place, hint: str) -> None:
        """For what would print wrongly. Its caller sets it in red, for a forced print."""
        self.problems.error(code, message, place, hint)

    def note_unknown_tag(self, tag: str, place: Place) -> None:
        message = f"{quoted(self.filled(tag))} is no HTML that kitgen knows, so it prints as typed"
        self.problems.note("html", message, place, "if that is not meant, remove it")

    def note_comment(self, text: str, place: Place) -> None:
        """`%%` is a comment only in Obsidian, so its writer may have meant the signs themselves."""
        message = (
            f"{quoted(' '.join(self.filled(text).split()))} is between %% signs, so it is a comment and is not printed"
        )
        self.problems.note("comment", message, place, "to print it, write \\%% for each %%")

    def note_wiki_link(self, target: str, shown: str, place: Place) -> None:
        """Once, since a game's rules may have either many such links or many such signs of their own."""
        typed = quoted(self.filled(f"[[{target}|{shown}]]" if shown else f"[[{target}]]"))
        message = f"{typed} is a link, so its brackets {'and the part before the | ' * bool(shown)}are not printed"
        hint = "to print it as typed, write \\[[ for [["
        self.problems.add(Problem("note", "wiki-link", message, place, hint), same=("|" * bool(shown),))
