"""A card's printed words as plain text, by which an online table can search for it."""

from functools import partial

from kitgen.draw.frame import Frame, Run
from kitgen.draw.frame.words import texts_in, words_of
from kitgen.draw.layout.elements import CARD_VARIABLES, Element
from kitgen.draw.text.icons import Icons
from kitgen.draw.text.markup import NAME
from kitgen.make.kit.plan import Batch, Plan
from kitgen.read.source.values import Map, as_text, fold


def description(plan: Plan, batch: Batch) -> str:
    """It is read off the finished front, so it cannot hold a column that is not printed, or give away the back."""
    edition, icons, lines = plan.game.edition, plan.faces.typesetter.icons, list[str]()
    layout, fields = plan.faces.designs.front(batch.card).layout, edition.card(batch.card).fields.visible
    for holder, text in texts_in(batch.face.frame):
        words = words_of(text, partial(_icon_name, holder, icons))
        field = _field_of(holder, layout, fields) if words else ""
        # On the card, its place says what a number is. Here its field's name must.
        if field in ("cost", "type") or (field and not any(map(str.isalpha, words))):
            label = plan.game.pool.labels.get(field, field)
            words = f"{label[:1].upper()}{label[1:]}: {words}"
        if words not in ("", edition.name(batch.card)) and not (field and words in lines):
            lines.append(words)
    return "\n".join(lines)


def printed_field(plan: Plan, batch: Batch, field: str) -> str:
    """The field's value, if the front prints it: by itself, or as whole words that are no mere number."""
    layout, fields = plan.faces.designs.front(batch.card).layout, plan.game.edition.card(batch.card).fields.visible
    value = as_text(fields.get(field))
    for holder, _ in texts_in(batch.face.frame) if value else ():
        is_among = any(map(str.isalpha, value)) and f" {fold(value)} " in f" {fold(holder.text)} "
        if is_among or _field_of(holder, layout, fields) == field:
            return str(value)
    return ""


def _field_of(holder: Frame, layout: Element, fields: Map) -> str:
    """The one field that an element shows, if it shows no more than that."""
    paths = layout.sources(holder.origin) if isinstance(holder.origin, Element) else ()
    read = {field for variable, *path in paths if variable in (*CARD_VARIABLES, "stock") for field in path}
    bare = NAME.sub("", holder.text).strip() or holder.text  # A figure has its icon beside it.
    shown = [field for field in read if field in fields and fold(as_text(fields.get(field))) == fold(bare)]
    return shown[0] if len(shown) == 1 else ""


def _icon_name(holder: Frame, icons: Icons, run: Run) -> str:
    """As the text calls it."""
    for name in NAME.findall(holder.text):
        icon = icons.find(name)
        if icon and (icon.picture is run.pen.picture if icon.picture else icon.character == run.text):
            return str(name).replace("_", " ")
    return ""
