"""Finds the words with which an expression compares a field."""

from collections.abc import Iterator

from jinja2 import Environment, nodes


def compared_words(source: str) -> Iterator[tuple[str, str, str]]:
    """(variable, field, word) for `card.type == 'Unit'` and `card.name in ['Imp']`. The source has been compiled."""
    if "'" not in source and '"' not in source:
        return
    for test in Environment().parse(source).find_all(nodes.Compare):
        left, right, sign = test.expr, test.ops[0].expr, test.ops[0].op
        if sign in ("in", "notin") and isinstance(right, nodes.List | nodes.Tuple):
            pairs = [(left, item) for item in right.items]
        else:
            pairs = [(left, right), (right, left)] if sign in ("eq", "ne") else []
        for field, word in pairs:
            match field, word:
                case nodes.Getattr(node=nodes.Name(name=variable), attr=name), nodes.Const(value=str(text)):
                    yield variable, name, text
