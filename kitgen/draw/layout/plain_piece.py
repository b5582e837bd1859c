"""What the built-in layout shows of a piece that has none of its own."""

import zlib
from collections.abc import Mapping
from functools import cache

from kitgen import color
from kitgen.diagnostics import Problem, Problems, listing, quoted
from kitgen.draw.designs.looks import icon_words, meaning, named_color
from kitgen.draw.designs.paints import painted
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.draw.text.icons import Icons
from kitgen.game.model.cards import Pool
from kitgen.game.model.pieces import ROW_KEYS, PieceSpec
from kitgen.game.model.sizes import Size
from kitgen.read.source.translated import original
from kitgen.read.source.values import Map, as_text, fold
from kitgen.read.template.expression import Scope
from kitgen.read.yaml.file import read_template

# Smaller pieces have room for a name and a sign, and no more.
_ROOMY = 30
_SHOWN = ("art", "icon", "value", "color")
_NOT_LISTED = {*ROW_KEYS, *_SHOWN, "id", "text", "faces", "values"}
_COLORS = ("red", "blue", "green", "purple", "orange", "teal", "brown", "magenta", "navy")


def plain_variables(
    spec: PieceSpec, rows: Pool | None, size: Size, scope: Scope, faces: FaceBuilder
) -> dict[str, object]:
    """What the piece's `with` or `for` gives wins over its row."""
    row, game = scope.get("card") if spec.row else None, faces.game
    fields = row.visible if isinstance(row, Map) else {}
    found = {name: scope.get(name, fields.get(name, "")) for name in _SHOWN}
    name = _folded(fields.get("name", spec.name))
    family = _folded(fields.get("type", "")) or name  # What belongs together looks alike, in every edition.
    usual = game.colors.get(family) or _usual_color(family)
    paint = painted(game, as_text(original(found["color"]))) if found["color"] else usual
    icon = found["icon"]
    if not (icon or found["art"]) and found["value"] == "":
        icon = _icon_for(name, faces.typesetter.icons) or "chess_pawn" * (spec.kind == "standee")
    lines = list(_details(fields, rows).values()) if min(size) >= _ROOMY else []
    label = scope.get("label", spec.name)
    return found | {"color": paint, "icon": icon, "label": label, "text": "\n".join(lines), "shape": spec.shape}


def _folded(value: object) -> str:
    return fold(as_text(original(value)))


def _usual_color(family: str) -> str:
    """It follows from the name alone, so that a new row recolours no other."""
    plain = _COLORS[zlib.crc32(family.encode(errors="replace")) % len(_COLORS)]
    return named_color(family) or color.NAMED[_meant(family, "colors") or plain]


@cache
def _words() -> Map:
    return read_template("piece-looks.yaml")


def _meant(name: str, group: str) -> str:
    """The icon or colour of the first word in it that has one."""
    found = (one for word in name.split() for one, words in _words()[group].items() if word in words.split())
    return next(found, "")


def _icon_for(name: str, icons: Icons) -> str:
    last = name.rpartition(" ")[2]
    likely = (
        _meant(name, "icons"),
        icon_words().get(last),
        meaning(name, "type_icons"),
        name.replace(" ", "_"),
        last,
    )
    return next((one for one in likely if one and len(one) > 2 and icons.find(one)), "")


def _details(fields: Mapping[str, object], rows: Pool | None) -> dict[str, str]:
    """Its text and its other columns, by their headers."""
    if not rows:
        return {}
    others = [name for name in rows.labels if name not in _NOT_LISTED and name not in rows.twins]
    texts = {name: text for name in ("text", *others) if (text := as_text(fields.get(name)))}
    if texts.get("text") == as_text(fields.get("name")):  # A row with no name is called by its text.
        del texts["text"]
    return {
        rows.labels[name]: text if name in ("text", "type", "flavor") else f"{rows.labels[name]} **{text}**"
        for name, text in texts.items()
    }


def note_left_out(spec: PieceSpec, rows: Pool | None, size: Size, problems: Problems) -> None:
    if spec.row and min(size) < _ROOMY and (lost := _details(spec.row.fields.visible, rows)):
        message = f"pieces under {_ROOMY} mm, such as {quoted(spec.name)}, do not show {listing(map(quoted, lost))}"
        hint = "to print these, give them a larger size, or a layout"
        if rows and rows.labels.get("text") in lost:  # As on a card, rules text may not be lost.
            hint = f"{hint}; to leave them out, list them under skip: in the table's entry"
            problems.error("unprinted-text", message, spec.row.fields.place("text"), hint, card=spec.name)
        else:
            problems.add(Problem("note", "piece-columns", message, spec.place, hint), same=(spec.place, *lost))
