"""Adds a game to a CSV log's text, and reads the result back to be sure of it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kitgen.diagnostics import KitgenError, Place, failure
from kitgen.game.stats.log.book import Book, read_book
from kitgen.game.stats.log.columns import PER_SEAT
from kitgen.game.stats.log.entry import Entry, rows_for
from kitgen.game.stats.log.names import plain
from kitgen.game.stats.log.words import headers
from kitgen.game.stats.play import Play, Seat

_WORDS = {"people": "log_player", "decks": "log_deck", "roles": "log_role", "scores": "log_score"}


def with_entry(book: Book, entry: Entry) -> tuple[str, list[str]]:
    """The new text, and the headers that it has gained. Raises KitgenError where it would not read back as meant."""
    wider, labels = book, list(_missing_headers(book, entry))
    if labels:
        header, widest = _widths(book)
        wider = read_book(book.game, book.file, book.csv.with_headers(labels, widest - header))
    assert wider.table
    fields = [wider.table.columns.get(index) for index in range(_widths(wider)[0])]
    text = wider.csv.with_rows(
        [[row.get(name, "") if name else "" for name in fields] for row in rows_for(wider, entry)]
    )
    after = read_book(book.game, book.file, text)
    if list(map(_facts, after.plays[: len(book.plays)])) != list(map(_facts, book.plays)):
        hint = "leave out what the log has no column for, or add the game in your spreadsheet"
        raise failure("plays", "this game would change how the earlier ones are read", Place(book.file), hint)
    last = max((row.at.line for row in wider.table.records), default=0)
    if errors := [p for p in after.reader.problems if p.level == "error" and p.place and p.place.line > last]:
        raise KitgenError(*errors)
    if len(after.plays) != len(book.plays) + 1 or not _tells(after.plays[-1], entry, after):
        hint = "give each player a name or a deck, or add the game in your spreadsheet"
        raise failure("plays", "the log's columns cannot hold this game as it is", Place(book.file), hint)
    return text, labels


def _widths(book: Book) -> tuple[int, int]:
    """The cells of the header, and of the longest row."""
    if not (book.table and book.table.grid):
        return 0, 0
    rows = dict(book.table.grid.rows)
    return len(rows[book.table.header]), max(map(len, rows.values()))


def _missing_headers(book: Book, entry: Entry) -> Iterator[str]:
    """A new log has the columns of the printed one, whether or not this game fills them."""
    columns, words, is_new = book.columns, book.game.words, not book.table
    used = {kind for seat in entry.seats for kind, value in zip(PER_SEAT, seat, strict=True) if value not in ("", None)}
    yield from [words("log_date")] * bool(not columns.date and (is_new or entry.day))
    yield from [words("log_version")] * bool(not columns.version and (is_new or entry.version))
    if columns.has_order:
        if Seat() in entry.seats and not (columns.players or columns.decks or "decks" in used):
            yield words("log_players")
        yield from _seat_headers(book, max(len(entry.seats), book.game.players * is_new), used)
    elif columns.game:
        yield from (words(_WORDS[kind], number="").strip() for kind in _WORDS if kind in used - {*book.kinds})
    if entry.first is not None and not (columns.has_order or columns.first):
        yield headers()["first"][0].capitalize()
    yield from [words("log_winner")] * is_new
    yield from [words("log_minutes")] * bool(not columns.minutes and (is_new or entry.minutes))
    yield from [words("log_notes")] * bool(not columns.notes and (is_new or entry.note))


def _seat_headers(book: Book, seats: int, used: set[str]) -> Iterator[str]:
    kinds = {*used, *book.kinds} or {"people"}
    for seat in range(1, seats + 1):
        for kind, key in _WORDS.items():
            fields = getattr(book.columns, kind)
            if kind in kinds and seat not in fields and (kind in used or seat > book.columns.width):
                like = book.table.labels[fields[1]] if book.table and fields else ""
                # Columns called Player alone are read as decks.
                usual = book.game.words("report_seat" if kinds == {"people"} else key, number=seat)
                yield like.replace("1", str(seat)) if "1" in like and "1st" not in like else usual


def _facts(play: Play) -> tuple[object, ...]:
    return play.seats, play.winners, play.version, play.minutes, play.score, play.note


def _tells(play: Play, entry: Entry, book: Book) -> bool:
    def known(seat: Seat) -> tuple[object, ...]:
        return plain(book.reader.names.known_deck(seat.deck)), plain(seat.person), plain(seat.role), seat.score

    def outcomes(seats: Sequence[Seat], winners: Sequence[int] | frozenset[int]) -> Counter[object]:
        named = ((index, seat) for index, seat in enumerate(seats) if seat != Seat() or not play.is_together)
        return Counter((known(seat), index in winners and play.winners is not None) for index, seat in named)

    won = range(len(entry.seats)) if entry.result == "all" else entry.winners
    if play.winners is None and book.columns.winner and not book.names_loser:
        return False
    first = None if entry.first is None or entry.result in ("all", "none") else entry.seats[entry.first]
    if first is not None and not (play.has_order and known(play.seats[0]) == known(first)):
        return False
    is_alike = outcomes(play.seats, play.winners or ()) == outcomes(entry.seats, won)
    return is_alike and (play.minutes, play.note) == (entry.minutes, entry.note)
