"""Tells which items of a changed list are which of the old one."""

import json
from difflib import SequenceMatcher
from itertools import product
from typing import Any


def origins(old: list[Any], new: list[Any]) -> dict[int, int]:
    """The old index for each new one that has any: an equal item, or else the most alike in the same stretch."""
    before, after = ([json.dumps(item, sort_keys=True) for item in items] for items in (old, new))
    stretches = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    found = {c + n: a + n for tag, a, b, c, _ in stretches if tag == "equal" for n in range(b - a)}
    free = set(range(len(old))) - set(found.values())

    def take(pairs: list[tuple[int, int]]) -> None:
        for one, other in sorted(pairs, key=lambda pair: -_shared(old[pair[0]], new[pair[1]])):
            if one in free and other not in found:
                found[other] = one
                free.remove(one)

    changed = list(product(sorted(free), (index for index in range(len(new)) if index not in found)))
    take([(one, other) for one, other in changed if before[one] == after[other]])
    take([(one, other) for one, other in changed if _shared(old[one], new[other]) > 0.5])
    take([pair for tag, a, b, c, d in stretches if tag == "replace" for pair in product(range(a, b), range(c, d))])
    return found


def staying(found: dict[int, int]) -> set[int]:
    """The old indexes that are in the right order already, so that the others move round them."""
    wanted = [found[index] for index in sorted(found)]
    blocks = SequenceMatcher(None, sorted(wanted), wanted, autojunk=False).get_matching_blocks()
    return {origin for block in blocks for origin in wanted[block.b : block.b + block.size]}


def _shared(one: Any, other: Any) -> float:
    if not (isinstance(one, dict) and isinstance(other, dict) and one):
        return 0
    return sum(other.get(key) == item for key, item in one.items()) / max(len(one), len(other))
