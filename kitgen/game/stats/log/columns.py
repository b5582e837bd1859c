"""Finds a game's log of plays, and the sheet, header row and columns in it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problems, quoted
from kitgen.game.model.game import Game
from kitgen.read.source.encoding import decode
from kitgen.read.source.files import is_file, read_bytes, shown, similar_file
from kitgen.read.source.values import field_name
from kitgen.read.tables.csv_file import parse_csv
from kitgen.read.tables.grid import Grid, Row
from kitgen.words import Words

USUAL_NAME = "plays.csv"
_SUFFIXES = (".csv", ".xlsx", ".ods", ".tsv")
_ROWS_ABOVE_THE_HEADER = 30

# Each is spelt as `field_name` leaves it. Earlier words win where a table has several.
_DECK = "deck paquet mazo mazzo talia baralho faction hero commander character class".split()
_PLAYER = "player p seat spieler person joueur jugador giocatore gracz jogador".split()
# As on the printed log. They count only before a number, since `1st place` is a result and no seat.
_SEAT = "platz place puesto posto miejsce lugar".split()
_HEADERS = {
    "winner": """winner winners winning_deck winner_deck winning_player winner_seat won_by who_won victor
        sieger gewinner sieg gagnant vainqueur ganador vincitore zwyciezca vencedor result outcome ergebnis resultat
        resultado risultato wynik w_l win_loss won win""".split(),
    "first": """first went_first goes_first who_went_first first_player starting_player start_player starter started
        who_started first_seat on_the_play play_draw startspieler""".split(),
    "loser": "loser losing_deck loser_deck verlierer perdant perdedor perdente przegrany".split(),
    "own": [*_DECK, "my_deck", "your_deck", "player_deck", "deck_played"],
    "rival": "opponent_deck opponents_deck opp_deck enemy_deck opponent opp against vs versus gegner".split(),
    "version": "version ver game_version rules_version build fassung versione wersja versao".split(),
    "minutes": """minutes min mins minuten minutos minuti minuty duration duration_min duration_minutes time_min
        time_minutes length_min length_minutes playing_time play_time playtime game_length length dauer duree duracion
        durata duracao""".split(),
}
# A column with such a name holds either how long a game took, or when it began.
_TIME = "time zeit temps tiempo tempo czas".split()
_TIME_OF_DAY = re.compile(r"(?<![\d:])(?:0?[5-9]|[12]\d)[:h]\d\d|\d ?[ap]\.?m\b|\d[-./]\d+[-./]\d", re.I)
_WORD_OR_NUMBER = re.compile(r"[0-9](?:st|nd|rd|th)|[0-9]{1,3}|[^\W\d_]+")
_ON_THE_FORM = ("winner", "version", "minutes")
_ORDINALS = {
    word: seat
    for seat, words in enumerate(("a first 1st one", "b second 2nd two", "c third 3rd three", "d fourth 4th four"), 1)
    for word in words.split()
}


class LogTable(NamedTuple):
    """Columns are counted from 0. `decks` and `players` have the column of each seat, counted from 1.

    Where the log `has_order` the seats are in turn order, unless the column `first` says who began.
    """

    grid: Grid
    header: list[str]
    rows: list[Row]
    decks: dict[int, int]
    players: dict[int, int]
    winner: int
    version: int | None
    minutes: int | None
    first: int | None
    has_order: bool


def find_log(game: Game, problems: Problems) -> Path | None:
    name, place = game.plays or USUAL_NAME, game.settings.place("plays")
    names = _usual_names(game) if name == USUAL_NAME else [name]
    if game.plays in names:
        names = [game.plays]
    found = [path for path in map(game.folder.locate, names) if is_file(path)]
    logs = [path for path in found if not _is_card_file(path, game)]
    if logs[1:]:
        hint = f'keep one of them, or choose with "plays: {logs[1].name}" in game.yaml'
        problems.error("plays", f"both {logs[0].name} and {logs[1].name} are here", Place(shown(logs[1])), hint)
    elif game.plays and found and not logs:
        problems.warn("plays", f"{quoted(name)} holds the cards", place, "keep the games played in a file of their own")
    elif name != USUAL_NAME and not found:
        problems.warn("plays", f"there is no file {quoted(name)}", place, similar_file(game.folder.locate(name)))
    return logs[0] if logs else None


def _usual_names(game: Game) -> list[str]:
    """In any letter case, so that a game reads alike on every system."""
    present = sorted(path.name for path in game.folder.path.glob("[pP][lL][aA][yY][sS].*"))
    return [name for suffix in _SUFFIXES for name in present if name.lower() == f"plays{suffix}"]


def _is_card_file(path: Path, game: Game) -> bool:
    with suppress(OSError):
        return any(map(path.samefile, game.card_files))
    return False


def log_tables(path: Path, game: Game, problems: Problems) -> list[LogTable]:
    """One for each sheet that has the columns of a log. A file with nothing in it has none."""
    grids = [grid for grid in _grids(path, game, problems) if any(any(cells) for _, cells in grid.rows)]
    tables = [table for grid in grids if (table := _table(grid, game.words))]
    if grids and not tables:
        hint = "give it a row of headers such as: Version, Deck 1, Deck 2, Winner, Minutes"
        raise Invalid("this log has no columns called Deck 1 and Winner", hint, "plays")
    for grid in grids:
        if all(table.grid is not grid for table in tables):
            problems.note("plays", "left out this sheet, which has no columns called Deck 1 and Winner", grid.whole)
    limits.enforce(sum(len(table.rows) for table in tables), limits.PLAYS, "games in a log")
    return tables


def _grids(path: Path, game: Game, problems: Problems) -> Iterator[Grid]:
    data, file = read_bytes(path), shown(path)
    if data.startswith((b"PK\3\4", b"\xd0\xcf")) or path.suffix.lower() in (".xlsx", ".ods"):
        from kitgen.read.tables.workbook import open_workbook  # Slow to import.

        for sheet in open_workbook(data, file):
            if sheet.hidden:
                problems.note("plays", f"left out the hidden sheet {quoted(sheet.name)}", Place(file))
            else:
                yield sheet.read()
        return
    yield parse_csv(decode(data, file, problems, game.reading.encoding), file)


def _table(grid: Grid, words: Words) -> LogTable | None:
    known = _HEADERS | {role: [field_name(words(f"log_{role}")), *_HEADERS[role]] for role in _ON_THE_FORM}
    for index, (_, cells) in enumerate(grid.rows[:_ROWS_ABOVE_THE_HEADER]):
        headers = [field_name(cell[:100]) for cell in cells[: limits.COLUMNS]]
        named = {role: _column(headers, names) for role, names in known.items()}
        numbered = [header if header[-1:].isdecimal() else "" for header in headers]
        players = _seats(headers, _PLAYER, ()) or _seats(numbered, _seat_words(words), ())
        own = _deck_words(words)
        decks = next(filter(None, (_seats(headers, kind, _PLAYER) for kind in (own, *([w] for w in _DECK)))), {})
        has_order = bool(decks or players)
        if not has_order:  # These do not say who began. One deck alone is a solo game.
            sides = [named[role] for role in (("own", "rival") if named["loser"] is None else ("winner", "loser"))]
            decks = {} if sides[0] is None else {seat: at for seat, at in enumerate(sides, 1) if at is not None}
        if (winner := named["winner"]) is not None and (decks or players):
            limits.enforce(max(decks or players), limits.PLAYERS, "players")
            rows = grid.rows[index + 1 :]
            minutes = _time_taken(headers, rows) if named["minutes"] is None else named["minutes"]
            optional = named["version"], minutes, named["first"]
            return LogTable(grid, cells, rows, decks, players, winner, *optional, has_order)
    return None


def _deck_words(words: Words) -> list[str]:
    """As on the printed log."""
    return field_name(words("log_deck", number="")).split("_")


def _seat_words(words: Words) -> list[str]:
    return [*_SEAT, *field_name(words("report_seat", number="")).split("_")]


def _time_taken(headers: Sequence[str], rows: Sequence[Row]) -> int | None:
    """The column `Time`, unless it holds a date or a time of day."""
    if (column := _column(headers, _TIME)) is None:
        return None
    cells = (cell[:100] for _, row in rows for cell in row[column : column + 1])
    return None if any(map(_TIME_OF_DAY.search, cells)) else column


def _column(headers: Sequence[str], names: Sequence[str]) -> int | None:
    """A header may go on after its name, as in `Winner (1 or 2)`. `Winner score` is no winner, though."""
    exact = (headers.index(name) for name in names if name in headers)
    remark = r"_(?:in_)?(?:min|mins|minutes|name|number|no|1_.*|deck_.*|blank_.*|or_.*)"
    longer = (i for name in names for i, header in enumerate(headers) if re.fullmatch(re.escape(name) + remark, header))
    return next(exact, next(longer, None))


def _seats(headers: Sequence[str], nouns: Sequence[str], fillers: Sequence[str]) -> dict[int, int]:
    """The columns such as `Deck 1`, `deck1`, `Deck A`, `P1 Deck` and `First deck`."""
    found: dict[int, int] = {}
    for column, header in enumerate(headers):
        parts = _WORD_OR_NUMBER.findall(header)
        seats = [seat for part in parts if (seat := int(part) if part.isdecimal() else _ORDINALS.get(part))]
        rest = {part for part in parts if not part.isdecimal() and part not in _ORDINALS}
        if len(set(seats)) == 1 and rest & {*nouns} and rest <= {*nouns, *fillers, "name", "no", "s", "goes", "starts"}:
            found.setdefault(seats[0], column)
    return found if 1 in found else {}


def seat_named(text: str, words: Words) -> int | None:
    """The seat that a cell such as `2`, `P2`, `Deck B` or `second` names, counted from 1."""
    if re.match(r"[-−][0-9]", text):
        return None
    nouns = {*_DECK, *_PLAYER, *_seat_words(words), *_deck_words(words), "wins", "won", "win"}
    parts = _WORD_OR_NUMBER.findall(field_name(re.sub(r"[.,]0+$", "", text)))
    rest = [part for part in parts if part not in nouns]
    if len(rest) != 1:
        return None
    return int(rest[0]) if rest[0].isdecimal() else _ORDINALS.get(rest[0])
