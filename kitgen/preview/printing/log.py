"""The form that logs a game: what it offers for the game's log, the saving of an entry, and taking that back."""

import threading
from collections.abc import Iterable
from pathlib import Path

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, failure, has_errors, misuse, quoted
from kitgen.game.model.game import Game
from kitgen.game.stats.log.adding import with_entry
from kitgen.game.stats.log.book import Book, read_book
from kitgen.game.stats.log.file import USUAL_NAME, find_log, is_card_file
from kitgen.game.stats.log.plays import read_log
from kitgen.game.stats.play import Play
from kitgen.make.kit.version import game_version
from kitgen.preview.live import Live, State
from kitgen.preview.printing.log_entry import read_entry
from kitgen.preview.saving import inside, leave_bundled
from kitgen.preview.snapshot.messages import message
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import shown

_RECENT = 5
_MOST_NAMES = 100
_ALL_RESULTS = ["seats", "draw", "all", "none"]


class Logger:
    """`_saved` has the file before and after each entry, so that it can be put back byte for byte."""

    def __init__(self, live: Live) -> None:
        self.live = live
        self._saved: list[tuple[EditedFile, EditedFile]] = []
        self._saving = threading.Lock()

    def describe(self) -> State:
        """A log that cannot gain a row has a `refusal` and no `form`."""
        game, problems = self._game(), Problems()
        try:
            file, book = _opened(game)
        except KitgenError as error:
            plays = read_log(game, problems) or []
            return {"refusal": list(map(message, error.problems)), "games": len(plays), "recent": _recent(plays)}
        return {
            "file": file.path.name,
            "exists": bool(book.table),
            "form": _form(book),
            "games": len(book.plays),
            "recent": _recent(book.plays),
            "problems": [message(problem) for problem in book.reader.problems if problem.level == "error"],
            "can_undo": bool(self._saved) and self._saved[-1][1] == file,
        }

    def add(self, body: bytes) -> State:
        entry = read_entry(body)
        with self._saving:
            leave_bundled(self.live)
            file, book = _opened(self._game())
            text, columns = with_entry(book, entry)
            if not file.can_hold(text):
                sign = next((sign for sign in dict.fromkeys(text) if not file.can_hold(book.text + sign)), "")
                reason = f"this file is saved in an encoding that cannot hold {quoted(sign) if sign else 'this text'}"
                hint = 'write it another way, or save the log from your spreadsheet as "CSV UTF-8"'
                raise failure("encoding", reason, Place(book.file), hint)
            self._saved.append((file, file.save(text, for_spreadsheets=True)))
        return {"file": file.path.name, "columns": columns if book.table else []}

    def undo(self) -> State:
        with self._saving:
            if not self._saved:
                raise misuse("there is no entry to take back")
            before, after = self._saved[-1]
            after.restore(before)
            self._saved.pop()
        return {"undone": before.path.name}

    def _game(self) -> Game:
        snapshot = self.live.snapshot
        if not snapshot.plan:
            raise KitgenError(*snapshot.result.problems)
        return snapshot.plan.game


def _opened(game: Game) -> tuple[EditedFile, Book]:
    try:
        path = inside(game.folder, _path(game))
    except Invalid as invalid:
        raise KitgenError(invalid.at(game.settings.place("plays"))) from None
    if path.suffix.lower() not in (".csv", ".tsv"):
        reason = "this log is a workbook, and kitgen never writes to one"
        hint = "add the game in your spreadsheet, and Charts follows; or keep the log as a CSV file, to log games here"
        is_workbook = path.suffix.lower() in (".xlsx", ".ods")
        raise failure("plays", reason if is_workbook else "this log is not a CSV file", Place(shown(path)), hint)
    file = EditedFile.read(path, game.reading.encoding)
    return file, read_book(game, shown(path), file.text)


def _path(game: Game) -> Path:
    found = find_log(game, problems := Problems())
    if has_errors(problems):
        raise KitgenError(*problems)
    path = found or game.folder.locate(game.plays or game.folder.own(USUAL_NAME))
    if is_card_file(path, game):
        raise Invalid(f"{quoted(path.name)} holds the cards", "keep the games played in a file of their own", "plays")
    return path


def _names(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, names)))[:_MOST_NAMES]


def _form(book: Book) -> State:
    game, columns = book.game, book.columns
    own = [deck for deck in (*game.decks, *game.other_decks) if deck.is_judged]
    seats = [seat for play in reversed(book.plays[-1000:]) for seat in play.seats]
    last = book.plays[-1].seats if book.plays else ()
    results = ["seats"] if book.names_loser else ["all", "none"] if book.fixed_seats == 1 else _ALL_RESULTS
    return {
        "kinds": book.kinds if book.table else ["people", *["decks"] * (len(own) > 1)],
        "room": book.room,
        "names_decks": columns.names_decks,
        "players": book.fixed_seats or (book.plays and book.plays[-1].players) or len(last) or game.players,
        "most": 0 if book.fixed_seats else limits.PLAYERS,
        "last": [seat._replace(score=None)._asdict() for seat in last],
        "results": results if columns.winner or not book.table else [],
        "needs_first": columns.has_order and not columns.first,
        "lacks": [
            name for name in ("date", "version", "minutes", "notes") if book.table and not getattr(columns, name)
        ],
        "others": book.others,
        "version": game_version(game),
        "decks": _names([*(deck.name for deck in own), *(seat.deck for seat in seats)]),
        "people": _names(seat.person for seat in seats),
        "roles": _names(seat.role for seat in seats),
        "longest_note": limits.NOTE_CHARACTERS,
    }


def _recent(plays: list[Play]) -> list[State]:
    """The latest first."""
    return [
        play._asdict()
        | {"seats": [seat._asdict() for seat in play.seats]}
        | {"winners": None if play.winners is None else sorted(play.winners)}
        for play in reversed(plays[-_RECENT:])
    ]
