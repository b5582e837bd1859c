"""The Game, and the keys of the file that describes one."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Place, Problem
from kitgen.game.model.cards import Card, Pool
from kitgen.game.model.catalogue import WORDS, english
from kitgen.game.model.decks import Deck
from kitgen.game.model.designs import DESIGNS
from kitgen.game.model.edition import Edition
from kitgen.game.model.fields import FIELD_KEYS, KIND
from kitgen.game.model.filter_reader import EXPECT, FILTER
from kitgen.game.model.format_reader import FORMAT_KEYS, RULE_KEYS
from kitgen.game.model.formats import Format, Rule
from kitgen.game.model.odds import ODDS_KEYS, OpeningHand
from kitgen.game.model.pieces import PIECE_KEYS, PieceEntry
from kitgen.game.model.sizes import BACKS, CARD_SIZE, PAPER, Size
from kitgen.game.reading.cards import ReadOptions
from kitgen.game.reading.keys import ENTRY_KEYS, OVERFLOWS, TOP_KEYS
from kitgen.read.source import keys
from kitgen.read.source.files import Folder
from kitgen.read.source.keys import Key, Kind
from kitgen.read.source.values import Map, as_list
from kitgen.read.tables.reading import Reading
from kitgen.words import Words

FORMAT_VERSION = 1

DECK_KEYS = {
    "file": Key(keys.TEXT, "The deck list."),
    "where": Key(FILTER, "In place of a list: every card that matches, as often as its count says."),
    "expect": EXPECT,
    "format": Key(keys.TEXT, "The format that judges it. A deck with where and no format is not judged."),
    "name": Key(keys.TEXT, "The name printed on its cards and box."),
    "color": Key(keys.COLOR, "The colour of its box, and of its backs."),
    "icon": Key(keys.TEXT, "The icon on its box, and on its backs."),
    "back": Key(keys.TEXT, "A layout or image for its backs."),
}
FONT_KEYS = {
    "regular": Key(keys.TEXT, "The font file: TTF, OTF, TTC, WOFF or WOFF2."),
    "bold": Key(keys.TEXT, "The font file for bold."),
    "italic": Key(keys.TEXT, "The font file for italic."),
    "bold_italic": Key(keys.TEXT, "The font file for both."),
}
ICON_KEYS = {
    "icon": Key(keys.TEXT, "A built-in icon's name, or an image file."),
    "color": Key(keys.COLOR, "A built-in icon's colour in text."),
}
KEYWORD_KEYS = {
    "means": Key(keys.TEXT, "What it means, for its reminder and the glossary."),
    "color": Key(keys.COLOR, "Its colour in text."),
    "icon": Key(keys.TEXT, "An icon that stands before it."),
    "remind": Key(keys.FLAG, "Follow it with its meaning, on cards and sheets."),
}


def _short_or(table: keys.Keys) -> keys.Schema:
    return {"anyOf": [{"type": "string"}, keys.object_schema(table)]}


def _players(value: object) -> int:
    """Of a range such as `2-4`, the most."""
    most = re.sub(r"^\d+ *(?:[-–]|to|\.\.) *", "", keys.TEXT.read(value))
    return keys.numeric(1, limits.PLAYERS, whole=True).read(most)


def _questions(value: object) -> tuple[str, ...]:
    limits.enforce(len(as_list(value)), limits.QUESTIONS, "questions", "ask fewer")
    return tuple(filter(str.strip, keys.TEXTS.read(value)))


GAME_KEYS = {
    "kitgen": Key(keys.numeric(1, whole=True), "The format version of this game's files."),
    "title": Key(keys.TEXT, "The game's name."),
    "subtitle": Key(keys.TEXT, "A line under the title on covers and boxes."),
    "version": Key(keys.TEXT, "The version printed on every part but the cards."),
    "credit": Key(keys.TEXT, "Who made it; printed on covers and boxes."),
    "language": Key(keys.TEXT, "The language of its text and of kitgen's own printed words, such as en or fr."),
    "words": Key(WORDS, "Replaces any of kitgen's own printed words."),
    "color": Key(keys.COLOR, "The colour of backs, boxes and documents."),
    "icon": Key(keys.TEXT, "The icon on backs, boxes and covers."),
    "card_size": Key(CARD_SIZE, "The size of its cards."),
    "paper": Key(PAPER, "The paper that it is printed on, unless --paper says otherwise."),
    "cards": Key(
        keys.nested(keys.one_or_many(_short_or(ENTRY_KEYS))),
        "The card file, or several, or a folder with a file for each card; each may say how it is read.",
    ),
    "design": Key(keys.choice(*DESIGNS), "The built-in design of the cards that have no layout."),
    "layouts": Key(keys.TEXTS, "The layout file, or several."),
    "back": Key(keys.TEXT, "A layout or image for the cards' backs."),
    "backs": Key(keys.choice(*BACKS), "How the backs are printed, unless --backs says otherwise."),
    "footer": Key(keys.FLAG, "Whether each card shows its deck and revision mark."),
    "fields": Key(
        keys.named({"anyOf": [KIND.schema, {"type": ["array", "null"]}, keys.object_schema(FIELD_KEYS)]}),
        "The fields that cards may have.",
    ),
    "types": Key(keys.named({"type": "object"}), "For each card type, the fields that its cards get by default."),
    "values": Key(keys.named({}), "Numbers, words and tables shared by cards, sheets and rules."),
    "formats": Key(keys.named(keys.object_schema(FORMAT_KEYS)), "Deck rules by format; the first is the default."),
    "pool": Key(keys.named(keys.object_schema(RULE_KEYS)), "Rules for the card pool itself."),
    "decks": Key(keys.nested(keys.one_or_many(_short_or(DECK_KEYS))), "The decks to print."),
    "odds": Key(keys.nested(keys.object_schema(ODDS_KEYS)), "What the odds and curves are about."),
    "pieces": Key(keys.named(keys.object_schema(PIECE_KEYS)), "Sheets, mats, tokens, standees, dice and dials."),
    "bring": Key(keys.TEXTS, "What players bring themselves, such as dice."),
    "players": Key(Kind(_players, keys.SCALAR), "How many play, for the feedback forms and the log."),
    "questions": Key(Kind(_questions, keys.TEXTS.schema), "Your own questions for the feedback form."),
    "plays": Key(keys.TEXT, "The spreadsheet with a row for each game played."),
    "fonts": Key(keys.named(_short_or(FONT_KEYS)), "The game's own fonts, by name."),
    "keywords": Key(
        keys.named({"anyOf": [{"type": ["string", "null"]}, keys.object_schema(KEYWORD_KEYS)]}),
        "Words that stand out in rules text, each with its meaning.",
    ),
    "icons": Key(keys.named(_short_or(ICON_KEYS)), "The game's own icons, by name."),
    **TOP_KEYS,
    "overflow": Key(
        keys.choice(*OVERFLOWS), "Whether text that does not fit is an error, or goes on to a further card."
    ),
}


@dataclass(frozen=True)
class Asset:
    """A font family, an icon or a keyword as `game.yaml` gives it, with the place to blame if it cannot be loaded."""

    settings: dict[str, Any]
    place: Place


@dataclass(frozen=True, eq=False)
class Game:
    """`decks` are printed; `other_decks` are only judged. `problems` holds what reading it brought up.

    `followed` has the keys by which its cards were read, with the `options`. `doubts` stop only its printing.
    `pictures` are those inside its workbooks, and `colors` has the values of the colour column, folded.
    """

    name: str
    source: Path
    folder: Folder
    settings: Map
    title: str
    subtitle: str
    credit: str
    language: str
    color: str
    icon: str
    card_size: Size
    back: str
    footer: bool
    layout_files: tuple[Path, ...]
    values: Map
    pool: Pool
    formats: dict[str, Format]
    pool_rules: tuple[Rule, ...]
    decks: tuple[Deck, ...]
    other_decks: tuple[Deck, ...]
    odds: dict[str, Any]
    pieces: tuple[PieceEntry, ...]
    bring: tuple[str, ...]
    fonts: dict[str, Asset]
    icons: dict[str, Asset]
    keywords: dict[str, Asset]
    problems: tuple[Problem, ...] = ()
    words: Words = field(default_factory=english)
    edition: Edition = field(default_factory=Edition)
    reading: Reading = field(default_factory=Reading)
    version: str = ""
    players: int = 2
    questions: tuple[str, ...] = ()
    plays: str = ""
    opening_hand: OpeningHand = field(default_factory=OpeningHand)
    is_lone_rulebook: bool = False
    documents: dict[str, dict[str, str]] = field(default_factory=dict)
    backs: str = "auto"
    paper: Size | None = None
    options: ReadOptions = field(default_factory=ReadOptions)
    followed: dict[str, Any] = field(default_factory=dict)
    overflow: str | None = None
    design: str = "classic"
    doubts: tuple[Problem, ...] = ()
    card_files: tuple[Path, ...] = ()
    pictures: dict[str, bytes] = field(default_factory=dict, repr=False)
    colors: dict[str, str] = field(default_factory=dict)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.pool.cards

    @cached_property
    def in_print(self) -> "Game":
        """With the edition's cards in place of the originals. It is for drawing, and not for judging."""
        return replace(self, pool=self.edition.pool or self.pool, edition=Edition(self.edition.lang))

    def find_card(self, name: str) -> Card:
        """By its id, its original name, or its name in this edition."""
        return self.pool.find(name) or self.pool.require(self.edition.original_name(name) or name)

    @property
    def is_lone_file(self) -> bool:
        return self.source.name != "game.yaml"

    @property
    def names_layouts(self) -> bool:
        """In a lone file without layouts, a column called Layout is one like any other."""
        return not self.is_lone_file or bool(self.layout_files)
