"""What a build is asked for, checked once."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, misuse, quoted
from kitgen.game.model import sizes
from kitgen.game.model.sizes import PAPER, PAPERS, Size, card_size
from kitgen.languages import known_language
from kitgen.make.impose.grid import MARGIN
from kitgen.progress import counting
from kitgen.read.source import keys
from kitgen.read.source.values import as_list, as_text

USUAL_PARTS = ("cards", "sheets", "tokens", "rulebook", "booklet", "reference", "decklists", "box", "feedback", "kit")
# The report is for the designer, and is made only when it is named.
PARTS = (*USUAL_PARTS, "report")
# Those that the print record knows of. Feedback forms are used up, and so are printed afresh.
TRACKED_PARTS = tuple(part for part in USUAL_PARTS if part not in ("feedback", "kit"))
BACKS = sizes.BACKS
FLIPS = ("long", "short")
SLEEVES = ("none", "thin", "thick")
EXPORTS = ("png", "tts", "press", "cockatrice")
USUAL_DPI, DPI_RANGE = 300, (30, 1200)
# Each shop's bleed in mm: an eighth of an inch, and 36 pixels at 300 dpi.
PRESETS = {"gamecrafter": 3.175, "makeplayingcards": 3.048}

FilePath = str | os.PathLike[str]
Paths = FilePath | Sequence[FilePath]
Names = str | Sequence[str]
# A number or a pair of them, or the same as it is typed on the command line.
Length = float | str
Pair = Sequence[float] | str
# Fields with their values, as in `{"type": "Unit", "cost": [1, 2]}` or `["type=Unit", "cost=1..2"]`.
Wanted = Mapping[str, object] | str | Sequence[str | tuple[str, object]]
Where = tuple[tuple[str, str], ...]
# Given a label and the items to work through, yields them, perhaps behind a progress bar.
Progress = Callable[[str, Sequence[Any]], Iterable[Any]]


class Saved(str):
    """A value from the printer's saved settings, which gives way to the print record as a typed one does not."""


class Options(NamedTuple):
    """`only` has parts, and the keys or names of pieces. `typed` names the options that the user has given."""

    only: tuple[str, ...] = ()
    decks: tuple[FilePath, ...] = ()
    where: Where = ()
    blanks: int = 0
    paper: Size = PAPERS["a4"]
    backs: str = ""  # Blank leaves it to the game. A plan's options always say.
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)
    card_size: str = ""
    bleed: float = 0
    gap: float = 0
    margin: float = MARGIN
    slips: bool = False
    sleeves: str = "none"
    stack: float | None = None
    ink_saver: bool = False
    changed: bool = False
    force: bool = False
    strict: bool = False
    progress: Progress = counting
    # The pictures that have failed so far. A caller that keeps this spares later builds from trying them again.
    unusable: dict[tuple[str, str], Invalid] | None = None
    typed: frozenset[str] = frozenset()


def paper_as_typed(paper: Size) -> str:
    named = (name for name, size in PAPERS.items() if size == paper)
    return next(named, "x".join(f"{side:.10g}" for side in paper))


def _only(value: object) -> tuple[str, ...]:
    """What is no part must be a piece, which only the game can tell."""
    return tuple(name.lower() if name.lower() in PARTS else name for name in map(keys.TEXT.read, as_list(value)))


def _offset(value: object) -> tuple[float, float]:
    parts = re.split(r"\s*,\s*", value.strip()) if isinstance(value, str) else as_list(value)
    if len(parts) != 2:
        raise Invalid("it takes two numbers", "write mm to the right and down, as in 0.5,-1")
    read = keys.numeric(-20, 20).read
    return read(parts[0]), read(parts[1])


def _card_size(value: object) -> str:
    card_size(value)
    return value if isinstance(value, str) else "x".join(map(str, as_list(value)))


def _where(value: object) -> Where:
    is_pair = isinstance(value, tuple) and len(value) == 2 and isinstance(value[0], str) and "=" not in value[0]
    found = []
    for item in list(value.items()) if isinstance(value, Mapping) else [value] if is_pair else as_list(value):
        pair = item.split("=", 1) if isinstance(item, str) else as_list(item)
        if len(pair) != 2:
            raise Invalid(f"{quoted(item)} names no field and value", "write it as type=Unit")
        found += [(as_text(pair[0]).strip(), as_text(one).strip()) for one in as_list(pair[1]) or [""]]
    return tuple(found)


_READERS: dict[str, Callable[[object], object]] = {
    "only": _only,
    "decks": lambda value: tuple(as_list(value)),
    "where": _where,
    "blanks": keys.numeric(0, limits.BLANKS, whole=True).read,
    "paper": lambda value: PAPER.read(list(value) if isinstance(value, tuple) else value),
    "backs": keys.choice(*BACKS).read,
    "flip": keys.choice(*FLIPS).read,
    "offset": _offset,
    "card_size": _card_size,
    "bleed": keys.numeric(0, 20).read,
    "gap": keys.numeric(0, 50).read,
    "margin": keys.numeric(0, 25).read,
    "sleeves": keys.choice(*SLEEVES).read,
    "stack": keys.numeric(1, 200).read,
}


def read_language(value: object) -> str:
    """The tag of the edition that `--lang` asks for. It becomes part of file names, so nothing else may pass."""
    if value is None or value == "":
        return ""
    tag = known_language(str(value))
    if tag is None:
        raise misuse(f"--lang: {quoted(value)} is not a language's code", "use two letters such as de, or pt-BR")
    return tag


def read_options(given: Mapping[str, object]) -> Options:
    """Those of a command's arguments that are options, as a person types them. None stands for the default."""
    read: dict[str, Any] = {}
    for name in Options._fields:
        try:
            if (value := given.get(name)) is not None:
                read[name] = _READERS[name](value) if name in _READERS else value
        except Invalid as invalid:
            raise misuse(f"--{name.replace('_', '-')}: {invalid.message}", invalid.hint) from None
    options = Options(**read, typed=frozenset(name for name in read if not isinstance(given[name], Saved)))
    if options.changed and (
        untracked := [part for part in options.only if part in PARTS and part not in TRACKED_PARTS]
    ):
        raise misuse(f"an update has no {untracked[0]}.pdf", "leave out --only, or build that part without --changed")
    if options.where and not {"kit", "box"}.isdisjoint(options.only):
        raise misuse(
            "--where picks some cards, and a kit or a box is for all", "leave out --only, or leave out --where"
        )
    return options._replace(only=options.only or ("cards",)) if options.where else options
