"""Reads an edit that the page asks for, and makes it in a draft."""

import math
from typing import Any, NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.draw.frame import Rect
from kitgen.preview.design import adding, placing, starting, styling
from kitgen.preview.design.board import Board
from kitgen.preview.design.draft import Draft
from kitgen.preview.design.editor import Editor
from kitgen.preview.design.layers import read_id
from kitgen.preview.design.tree import Id, tree_of


class Outcome(NamedTuple):
    """What the page shows afterwards. None leaves the selection as it is."""

    layout: str
    selected: list[Id] | None = None


def act(board: Board, draft: Draft, asked: dict[str, Any]) -> Outcome:
    do, layout = asked["do"], board.subject.layout
    if do == "start":
        return Outcome(starting.start_cards(draft, asked["design"]), [])
    if do == "piece":
        return Outcome(starting.new_piece(draft, asked["kind"]), [])
    if not layout:
        raise Invalid("these cards have no layout of their own yet", "start from a design", "edit")
    if do == "type":
        return Outcome(starting.own_layout(draft, board.subject, asked["type"]), [])
    selected = _edit(Editor(draft, layout, board.shelf, board.sketch), do, asked)
    tree_of(draft, layout)  # It refuses a part that has been put into itself.
    return Outcome(layout, selected)


def _edit(editor: Editor, do: str, asked: dict[str, Any]) -> list[Id] | None:
    ids = [read_id(id) for id in asked.get("ids", ())]
    match do:
        case "place":
            moves = {editor.own(id).address: (id, by) for id, by in zip(ids, asked["by"], strict=True)}
            for id, by in moves.values():
                placing.place(editor, id, Rect(*_lengths(by, 4)))
        case "reorder":
            return [placing.reorder(editor, ids[0], read_id(asked["into"]), int(asked["before"]))]
        case "free":
            return [placing.set_free(editor, ids[0])]
        case "add":
            at = _lengths(asked["at"], 2) if asked.get("at") else None
            return [adding.add(editor, asked["what"], asked.get("name", ""), (at[0], at[1]) if at else None)]
        case "duplicate":
            return adding.duplicate(editor, ids)
        case "delete":
            adding.remove(editor, ids)
            return []
        case "set":
            key, choice, everywhere = asked["key"], asked["choice"], bool(asked.get("everywhere"))
            return [styling.set_key(editor, id, key, choice, everywhere) for id in ids]
        case "color":
            styling.set_color(editor, asked["table"], asked["value"], asked["color"])
        case "unshare":
            editor.own(ids[0], alone=True)
        case _:
            raise ValueError(do)
    return None


def _lengths(given: list[float], count: int) -> list[float]:
    lengths = [float(length) for length in given]
    if len(lengths) != count or not all(math.isfinite(one) and abs(one) <= limits.PIECE_MM for one in lengths):
        raise ValueError(given)
    return lengths
