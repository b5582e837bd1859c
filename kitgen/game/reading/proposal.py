"""A proposal as the designer sees it, and how it is saved."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.diagnostics import Problem, counted, listing, quoted
from kitgen.game.reading.keys import ROW_KINDS
from kitgen.read.proposal.draft import Doubt
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import shown
from kitgen.read.source.values import as_text, number
from kitgen.read.tables.readings import Found
from kitgen.read.tables.report import skipped_rows
from kitgen.read.tables.table import Table

NEW_FILE = "# How kitgen reads the cards. Any other key of a game.yaml may stand here too.\nkitgen: 1\n"
# By the key that answers a doubt. `{}` is the role, kind of row or markup that it is about.
_OTHERWISE = {
    "": "or change the name in the game's YAML file",
    "skip_sheets": "or answer yes, and then change cards: and skip_sheets: in the saved file; or pass --sheet NAME",
    "sideways": "if each row is a card, pass --header-row N",
    "header_row": "or pass --header-row N, with 0 for none",
    "columns": "or pass --column {}=HEADER, with nothing after the = for none",
    "skip": "to print a column, answer yes, and then move it from skip: to keep: in the saved file",
    "hide": "to print a column, answer yes, and then move it from hide: to keep: in the saved file",
    "keep": "leave a column out with --skip HEADER",
    "rows": "or answer yes, and then set {} to {} under rows: in the saved file",
    "where": "to print them, answer yes, and then list the column under keep: in place of where: in the saved file",
    "newline": "to print it as it is, write as_typed: [newline] in the game's YAML file",
    "markup": "to print it as it is, write as_typed: [{}] in the game's YAML file",
    "as_typed": "or put the text in quotes; if it is a comment, give it a line of its own",
    "art_folder": 'or write art_folder: "." in the game\'s YAML file',
    "colors": "",
}
_FOR_ROWS = {"sentence": "if a text holds a comma, put the whole text in quotes", "above": _OTHERWISE["header_row"]}


class Proposed(NamedTuple):
    """One table. `copies` is None for a sheet that is left out, and `holds` says what it counts."""

    title: str
    copies: int | None
    names: str = ""
    columns: str = ""
    left_out: str = ""
    holds: str = "card"


@dataclass(frozen=True)
class Proposal:
    """`changes` has the keys of `file` that it sets; None takes one out.

    One that is only `for_now` would drop saved sheets, because the command names others.
    """

    file: EditedFile
    changes: Mapping[str, object]
    tables: tuple[Proposed, ...]
    doubts: tuple[Doubt, ...]
    for_now: bool = False

    @property
    def also(self) -> tuple[str, ...]:
        """What it does that the tables do not show."""
        return tuple(dict.fromkeys(doubt.does for doubt in self.doubts if doubt.does))

    @property
    def copies(self) -> int:
        return sum(table.copies or 0 for table in self.tables if table.holds == "card")

    @property
    def in_all(self) -> str:
        tokens = sum(table.copies or 0 for table in self.tables) - self.copies
        return counted(self.copies, "card") + f" and {counted(tokens, 'token')}" * bool(tokens)

    def put_into(self, text: str) -> str:
        from kitgen.read.yaml.edit import with_changes

        return with_changes(text, {(key,): value for key, value in self.changes.items()}, file=shown(self.file.path))

    def save(self) -> None:
        self.file.save(self.put_into(self.file.text if self.file.exists else NEW_FILE))

    def __str__(self) -> str:
        parts = [
            f"{quoted(table.title)} gives {counted(table.copies, table.holds)}"
            + f", without {table.left_out}" * bool(table.left_out)
            if table.copies is not None
            else f"{quoted(table.title)} is left out"
            for table in self.tables[:20]
        ]
        return "; ".join((*parts, *(f"it {does}" for does in self.also[:20])))


@dataclass(frozen=True)
class Question(Problem):
    """A doubt as an error, with the one proposal that settles all of its game's."""

    proposal: Proposal | None = field(default=None, compare=False, repr=False)


def proposal_for(problems: Iterable[Problem]) -> Proposal | None:
    return next((problem.proposal for problem in problems if isinstance(problem, Question)), None)


def questions(proposal: Proposal) -> tuple[Question, ...]:
    asked = (
        Question("error", "doubt", d.message, d.place, _hint(d), options=("--yes",), proposal=proposal)
        for d in proposal.doubts
    )
    return tuple(dict.fromkeys(question for question in asked if question.message))


def _hint(doubt: Doubt) -> str:
    """What the proposal does, and how a designer says something else."""
    key, value = next(iter(doubt.answer.items()), ("", {}))
    first = next(iter(value), "") if isinstance(value, dict | tuple) else ""
    choices = listing(ROW_KINDS.get(first, ()), "or")
    otherwise = _FOR_ROWS.get(first if key == "rows" else "") or _OTHERWISE[key].format(first, choices)
    skipped = listing(map(quoted, value), most=12) if key == "skip_sheets" else "it"
    return f"the proposal {doubt.does or (f'leaves {skipped} out' if skipped else 'leaves no sheet out')}; {otherwise}"


def proposed_tables(found: Found, pieces: Sequence[Found]) -> tuple[Proposed, ...]:
    tables: list[Proposed] = []
    for file, own in found.by_file.items():
        start = f"{file.path.name}: " * (len(found.by_file) > 1)
        tables += (_proposed(one, start + one.title if one.title else file.path.name) for one in own if one.records)
        rows = [table for piece in pieces for table in piece.by_file.get(file, ())]
        read = {one.grid.sheet for one in (*own, *rows) if one.grid} | set(
            file.named(n for one in own for n in one.reading.sheet)
        )
        left = (
            [s.name for s in file.unnamed(read)]
            if file.sheets
            else [key for key in file.parts if read and key not in read]
        )
        tables += (Proposed(start + name, None) for name in left if name)
    for file, own in (pair for piece in pieces for pair in piece.by_file.items()):
        tables += (_proposed(one, one.title or file.path.name)._replace(holds="token") for one in own if one.records)
    return tuple(tables)


def copies_in(table: Table) -> int:
    count = table.roles.get("copies", "copies")
    counts = (number(card.get(count) or table.reading.defaults.get("copies")) for card in table.cards)
    return sum(1 if one is None else max(int(one), 0) for one in counts)


def _proposed(table: Table, title: str) -> Proposed:
    count, name = table.roles.get("copies", "copies"), table.roles.get("name", "")
    unprinted = table.skipped | table.hidden - set(table.roles.values())
    printed = [field for field in table.labels if field not in unprinted and table.values[field]]
    columns = [table.labels[field] + " (the count)" * (field == count) for field in printed]
    lost = ["column " * (field in table.unheaded) + table.labels[field] for field in table.labels if field in unprinted]
    left_out = "; ".join(filter(None, (listing(lost, most=12), *(said for said, _ in skipped_rows(table)))))
    names = [quoted(text, 24) for card in table.cards[:2] if (text := as_text(card.get(name)))]
    return Proposed(
        title, copies_in(table), ", ".join(names + ["…"] * (len(table.cards) > 2)), listing(columns, most=40), left_out
    )
