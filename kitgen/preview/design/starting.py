"""Edits that make a new layout: for the cards, for one type, or for a new piece."""

import re
from itertools import count

from kitgen.commands.design import design_text, without_private_columns
from kitgen.diagnostics import Invalid, Problems, quoted
from kitgen.game.model.designs import DESIGNS
from kitgen.preview.design.controls import words
from kitgen.preview.design.draft import Draft
from kitgen.preview.design.subjects import Subject
from kitgen.preview.design.tree import users_of
from kitgen.read.source.values import field_name
from kitgen.read.yaml.edit import with_deleted
from kitgen.read.yaml.file import parse_yaml


def start_cards(draft: Draft, design: str) -> str:
    """With no design, an empty card. It takes the place of the layout `card`, and of the parts that only that uses."""
    if draft.game.options.design:
        raise Invalid("this preview was started with a design of its own", "start it again without one", "edit")
    if draft.file_of(("card",)):
        for name in ("card", *["back"] * bool(design and _has_a_designs_back(draft))):
            _remove(draft, name)
    if not design:
        draft.define(("card",), words()["empty_card"])
        return "card"
    text = design_text(without_private_columns(draft.game) if draft.game.layout_files else draft.game, design)
    for name in (name for name in parse_yaml(text, "", Problems()) if name in draft.own):
        if name.endswith("back"):
            text = with_deleted(text, (name,))
        else:
            text = re.sub(rf"(?m)^{name}(?=:)|(?<=\buse: ){name}(?![\w-])", draft.free_name(name), text)
    draft.append(text)
    return "card"


def _has_a_designs_back(draft: Draft) -> bool:
    """As against one that the designer has made or changed, which stays."""
    backs = (parse_yaml(design_text(draft.game, name), "", Problems()).get("back") for name in DESIGNS)
    return bool(draft.file_of(("back",))) and draft.get(("back",)) in backs


def _remove(draft: Draft, layout: str) -> None:
    parts = [name for name, users in users_of(draft).items() if users[layout]]
    draft.delete((layout,))
    for part in parts:
        if draft.file_of((part,)) and not users_of(draft)[part]:
            _remove(draft, part)


def own_layout(draft: Draft, subject: Subject, card_type: str) -> str:
    """It starts as a copy of the one that draws this type now."""
    name = field_name(card_type).replace("_", "-")
    if card_type not in subject.types or not draft.is_free(name):
        message = f"there cannot be a new layout called {quoted(name)}"
        raise Invalid(message, "rename the type, or the layout that has this name", "edit")
    draft.define((name,), draft.get((subject.layout,)), subject.layout)
    return name


def new_piece(draft: Draft, kind: str) -> str:
    start, taken = words()["pieces"][kind], draft.setting("pieces") or {}
    name = next(name for n in count(1) if (name := f"{kind}-{n}") not in taken and draft.is_free(name))
    draft.define((name,), start["layout"])
    draft.settle(("pieces", name), start["piece"])
    return name
