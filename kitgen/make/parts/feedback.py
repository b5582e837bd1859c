"""The feedback part: a form for each player, and a log of the games to fill in."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen import color
from kitgen.draw.frame import Frame, Item, Page, Placed, Rect, Shape, rule
from kitgen.game.model.game import Game
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.documents import Documents
from kitgen.make.parts.ready_made import ready_made

# Everything is drawn this wide, and scaled where the paper is narrower.
_WIDTH = 184
_LINE = 7.5
_PENCIL = "#a9aeb6"
_SCALES = ("fun", "rules", "length", "choices")
_CARD_ROWS = 4
# What a page has beside the log's rows, in mm.
_AROUND_THE_LOG = 70


class _Column(NamedTuple):
    """`share` is its width beside the others'. Each row of one that `ticks` has a box."""

    title: str
    share: float
    ticks: bool = False


def feedback_pages(plan: Plan, documents: Documents) -> list[Page]:
    game, words = plan.game, plan.game.words
    questions = [words("form_best"), words("form_unclear"), *game.questions, words("form_change")]

    for question in game.questions:  # The built-in document would be blamed for what they lack.
        for fault in plan.faces.typesetter.compose(question).faults:
            plan.problems.add(fault.at(game.settings.place("questions"), "a question"), fault.same or None)

    def form(spare: int) -> list[Page]:
        """The questions and the table of cards share out `spare` more lines."""
        each, rest = divmod(spare, len(questions) + 1)
        asked = [ready_made(_lines(1 + each + (index < rest))) for index in range(len(questions))]
        return documents.built_in(
            "feedback.md", words("feedback"), about=ready_made(_about(plan)), scales=ready_made(_scales(plan)),
            questions=[{"text": text, "lines": lines} for text, lines in zip(questions, asked, strict=True)],
            table=ready_made(_table(plan, _card_columns(plan), _CARD_ROWS + each, _LINE)) if game.cards else "",
            has_marks=game.footer,
        )  # fmt: skip

    pages, low, high = form(0), 0, 16
    while high - low > 1:  # As many lines as fit without a further page.
        roomier = form(middle := (low + high) // 2)
        pages, low, high = (roomier, middle, high) if len(roomier) <= len(pages) else (pages, low, middle)
    return [page for _ in range(game.players) for page in _own_sheets(pages, plan)] + _log(plan, documents)


def _own_sheets(pages: list[Page], plan: Plan) -> list[Page]:
    """Two players cannot write on the two sides of one sheet."""
    is_short = plan.options.backs == "duplex" and len(pages) % 2
    return [*pages, Page(Frame(pages[0].frame.width, pages[0].frame.height))] if is_short else pages


def _log(plan: Plan, documents: Documents) -> list[Page]:
    words, paper, seats = plan.game.words, plan.options.paper.upright(), range(1, plan.game.players + 1)
    by_deck = _logs_decks(plan.game)
    columns = [
        _Column(words("log_date"), 2),
        _Column(words("log_version"), 2),
        *(_Column(words("log_deck" if by_deck else "report_seat", number=seat), 3) for seat in seats),
        _Column(words("log_winner"), 2),
        _Column(words("log_minutes"), 2),
        _Column(words("log_notes"), max(7 - len(seats), 2)),
    ]
    rows = int((paper.height * max(210 / paper.width, 1) - _AROUND_THE_LOG) // 10)
    table = _table(plan, columns, min(max(rows, 3), 40), 10, {1: plan.version})
    return documents.built_in("plays.md", words("log"), table=ready_made(table), by_deck=by_deck)


def _logs_decks(game: Game) -> bool:
    """With fewer than two decks the players share one pile, unless the game has its own words for this log."""
    is_reworded = not {"log_deck", "log_how"}.isdisjoint(game.settings.get("words") or ())
    return is_reworded or len([deck for deck in game.decks if deck.is_judged] or game.other_decks) > 1


def _lines(count: int) -> Frame:
    ys = (n * _LINE - 3 for n in range(1, count + 1))
    return Frame(_WIDTH, count * _LINE - 3, [rule(0, y, _WIDTH, y, _PENCIL) for y in ys])


def _about(plan: Plan) -> Frame:
    """Who played what, and when."""
    words, label = plan.game.words, plan.faces.typesetter.label
    items: list[Item] = []
    x = 0.0
    for key, width in (("form_name", 52), ("log_date", 34), ("form_deck", 52), ("form_games", 46)):
        items += [rule(x, 6.5, x + width - 4 * (x + width < _WIDTH), 6.5, _PENCIL)]
        items += label(words(key), x, 7, width - 4, 7.5, color.GREY)
        x += width
    return Frame(_WIDTH, 10, items)


def _scales(plan: Plan) -> Frame:
    words, label = plan.game.words, plan.faces.typesetter.label
    items: list[Item] = []
    for row, name in enumerate(_SCALES):
        y = row * 7
        items += label(words(f"form_{name}"), 0, y + 0.6, 82, 10, bold=True)
        items += label(words(f"form_{name}_low"), 82, y + 1, 30, 8, color.GREY, "right")
        items += label(words(f"form_{name}_high"), 155, y + 1, 29, 8, color.GREY)
        for step in range(5):
            disc = Rect(115 + step * 8, y, 5.2, 5.2)
            items.append(Shape(disc, stroke=color.readable(plan.game.color), kind="ellipse"))
            items += label(str(step + 1), disc.x, y + 1.1, disc.width, 7.5, color.GREY, "center")
    return Frame(_WIDTH, len(_SCALES) * 7 - 1.8, items)


def _card_columns(plan: Plan) -> list[_Column]:
    words = plan.game.words
    return [
        _Column(words("column_card"), 4.2),
        *[_Column(words("column_mark"), 1.7)] * plan.game.footer,
        *(_Column(words(f"form_card_{name}"), 2.1, True) for name in ("strong", "weak", "unclear")),
        _Column(words("column_why"), 6.2),
    ]


def _table(
    plan: Plan, columns: Sequence[_Column], rows: int, pitch: float, filled: dict[int, str] | None = None
) -> Frame:
    """`filled` has what some columns hold in every row."""
    label, paint, head = plan.faces.typesetter.label, plan.game.color, 6
    unit, height = _WIDTH / sum(column.share for column in columns), head + rows * pitch
    header: list[Item] = [Shape(Rect(0, 0, _WIDTH, head), paint)]
    cells: list[Item] = [rule(0, pitch, _WIDTH, pitch, _PENCIL), rule(_WIDTH, 0, _WIDTH, pitch, _PENCIL)]
    x = 0.0
    for index, (title, share, ticks) in enumerate(columns):
        width, size = share * unit, 8.5 if len(columns) < 10 else 6.5
        header += label(title, x + 1, 1.2, width - 2, size, color.contrast(paint), "center" if ticks else "left", True)
        cells.append(rule(x, 0, x, pitch, _PENCIL))
        if ticks:
            cells.append(Shape(Rect(x + width / 2, pitch / 2, 0, 0).grown(1.6), stroke=color.GREY, weight=0.2))
        elif filled and index in filled:
            cells += label(filled[index], x + 1, pitch / 2 - 1.7, width - 2, size, color.GREY)
        x += width
    row = Frame(_WIDTH, pitch, cells)
    return Frame(_WIDTH, height, [*header, *(Placed(row, 0, head + n * pitch) for n in range(rows))])
