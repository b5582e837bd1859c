"""Works out the pieces that one entry under `pieces:` makes with its `rows`, `for` and `with`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kitgen.diagnostics import Invalid, KitgenError, Place
from kitgen.draw.designs.paints import painted
from kitgen.draw.layout.box_builder import WORK_FOR_A_PIECE, LayoutError
from kitgen.draw.layout.elements import Step, compile_value, read_steps
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.game.model.cards import Card
from kitgen.game.model.pieces import PIECE_KEYS, ROW_KEYS, SMALL_KINDS, PieceEntry, PieceSpec
from kitgen.read.source.translated import original
from kitgen.read.source.values import Map, as_text
from kitgen.read.template.data import Blank, printed
from kitgen.read.template.expression import Scope


def repeats(entry: PieceEntry, faces: FaceBuilder) -> Iterator[tuple[PieceSpec, Scope]]:
    """Each piece, with the variables for its layout."""
    with faces.problems.catching(entry.place):
        steps = tuple(read_steps(entry.written, faces.problems))
        _check_arguments(entry, steps, faces)
        for row in entry.rows.cards if entry.rows else (None,):
            faces.boxes.budget.grant(WORK_FOR_A_PIECE)
            start = {**faces.scope, "card": _painted(row.fields, faces)} if row else faces.scope
            try:
                for scope in faces.boxes.scopes(steps, start):
                    with faces.problems.catching(row.place if row else entry.place):
                        yield _with_layout(entry.piece(_keys(entry, row, scope, faces), row), faces), scope
            except LayoutError as error:
                raise KitgenError(error.invalid.at(error.place)) from None


def _check_arguments(entry: PieceEntry, steps: tuple[Step, ...], faces: FaceBuilder) -> None:
    layouts, passed = faces.layouts, entry.written.get("with")
    if isinstance(passed, Map) and not (entry.templates or entry.rows or "back" in entry.fixed):
        name = _with_layout(entry.piece(entry.fixed, None), faces).layout or "plain-piece"
        layout = layouts.get(name)
        layouts.check_arguments(replace(layout, steps=steps + layout.steps), passed, layouts.definition(name))


def _painted(fields: Map, faces: FaceBuilder) -> Map:
    """As on a card, `card.color` is the colour that the game gives to that value."""
    row, value = fields.without(), as_text(original(fields.get("color")))
    row.update({"color": painted(faces.game, value)} if value else {})
    return row


def _keys(entry: PieceEntry, row: Card | None, scope: Scope, faces: FaceBuilder) -> dict[str, Any]:
    """A key that comes out blank is left out."""
    given = dict(entry.fixed)
    for key in entry.templates:
        place = entry.written.place(key)
        try:
            value = faces.boxes.evaluate(compile_value(entry.written[key]), scope)
        except Invalid as invalid:
            raise KitgenError(invalid.at(place)) from None
        value = list(map(printed, value)) if isinstance(value, list) else value
        if not isinstance(value, Blank) and value != "":
            given[key] = _read(key, printed(value) if key == "name" else value, row.place if row else place)
    if row:
        given = {"name": as_text(row.fields.get("name")) or row.name, "copies": row.copies} | given
        own = {"die": ("faces",), "dial": ("values",)}.get(str(given.get("kind")), ())
        for key in (key for key in (*ROW_KEYS, *own) if key not in given and key not in entry.written):
            if (cell := row.fields.get(key, "")) != "" and key not in row.fields.hidden:
                given[key] = _read(key, cell, row.fields.place(key), f"; or give the piece its own {key}: in the YAML")
    return given


def _read(key: str, value: object, place: Place, way_out: str = "") -> Any:
    try:
        return PIECE_KEYS[key].kind.read(value if key in ("name", "faces", "values") else original(value))
    except Invalid as invalid:
        hint = (invalid.hint + way_out).replace("?;", "?")
        raise KitgenError(Invalid(f"{key}: {invalid.message}", hint, invalid.code).at(place)) from None


def _with_layout(spec: PieceSpec, faces: FaceBuilder) -> PieceSpec:
    """A sheet or mat has nothing to show without one, unless it is a row."""
    has_built_in = spec.kind in SMALL_KINDS or spec.row
    # A key such as `token` has always named that part; but its defaults would show nothing of a row.
    is_named = spec.key in (faces.layouts.own if spec.row or spec.kind != "token" else faces.layouts)
    return spec if spec.layout or (has_built_in and not is_named) else replace(spec, layout=spec.key)
