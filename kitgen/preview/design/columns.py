"""A game's columns as the Design view offers them, and the cards that are hardest to lay out."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.game.model.cards import BUILT_IN, Card, Pool
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.values import as_text, number

MOST_VALUES = 24
_ROLES = {"name": "name", "text": "passage", "flavor": "flavor", "art": "image", "cost": "cost", "icon": "icon"}
_LONGEST_WORD = 28
_FIGURE = re.compile(r"[+\-−]?[\dXx*?.,/+]{1,5}")


class Column(NamedTuple):
    """`field` is what prints it, and `color_field` what colours by it. `values` are listed only where they are few.

    `kind` names its entry under `new` in design-view.yaml. `most` is its highest number.
    """

    field: str
    label: str
    kind: str
    color_field: str
    values: list[str]
    most: float
    has_blanks: bool


def columns_of(pool: Pool) -> list[Column]:
    """A column with a role is offered once. It is read by its role, which holds on every tab of a workbook."""
    seen = {name: Counter[str]() for name in pool.labels}
    for card in pool.cards:
        for name, value in card.fields.items():
            if name in seen and value != "":
                seen[name][value if type(value) is str else as_text(value)] += 1
    twins = {name: [twin for twin in pool.twins if seen[twin].keys() <= seen[name].keys()] for name in seen}
    columns = []
    for name, label in pool.labels.items():
        if name in pool.twins or name in pool.hidden or name in BUILT_IN[2:] or not seen[name]:
            continue
        same = [twin for twin in seen if twin in twins[name] and name in (*_ROLES, "color") and seen[twin]]
        field = next((twin for twin in same if seen[twin] == seen[name]), name) if name == "color" else name
        label = " / ".join(dict.fromkeys(pool.labels[twin] for twin in same)) if name == "text" and same else label
        values = list(seen[name])
        columns.append(
            Column(
                field,
                label.replace("_", " ").capitalize() if label == name else label,
                _ROLES.get(name) or _kind(values),
                name,
                [str(value) for value in values] if len(values) <= MOST_VALUES else [],
                max(number(value) or 0 for value in values),
                seen[name].total() < len(pool.cards),
            )
        )
    return sorted(columns, key=lambda column: column.field != "name")


def _kind(values: Sequence[str]) -> str:
    if all(map(_FIGURE.fullmatch, values)):
        return "figure"
    if all(map(IMAGE_NAME.fullmatch, values)):
        return "image"
    return "word" if max(map(len, values)) <= _LONGEST_WORD else "passage"


def hardest(cards: Sequence[Card], columns: Sequence[Column]) -> dict[int, list[str]]:
    """Their positions among `cards`, each with what makes it hard."""

    def measured(*kinds: str, by_length: bool = True) -> list[int]:
        fields = [column.field for column in columns if column.kind in kinds]
        lengths = ([len(as_text(card.fields.get(field))) for field in fields] for card in cards)
        return [sum(one if by_length else map(bool, one)) for one in lengths]

    names, texts = [len(card.name) for card in cards], measured("passage", "flavor")
    figures = measured("figure", by_length=False)
    fewest = "Fewest figures" if min(figures, default=0) else "No figures"
    found: dict[int, list[str]] = {}
    for why, sizes, pick in (
        ("Longest name", names, max),
        ("Longest text", texts, max),
        ("Most figures", figures, max),
        (fewest, figures, min),
        ("Least text" if min(texts, default=0) else "No text", texts, min),
    ):
        if len(set(sizes)) > 1:
            found.setdefault(sizes.index(pick(sizes)), []).append(why)
    return found or {0: []}
