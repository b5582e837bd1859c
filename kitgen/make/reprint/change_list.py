"""An update in words: what to pull from and add to each deck, what has changed on each card, and what else to swap."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, TypedDict

from kitgen.draw.layout.faces import MARK_LENGTH
from kitgen.make.kit.options import TRACKED_PARTS
from kitgen.make.kit.plan import Plan
from kitgen.make.reprint.changes import Update
from kitgen.make.reprint.reasons import Reason, Reasons, changed_chapters
from kitgen.make.reprint.record import Thing
from kitgen.make.reprint.things import DOCUMENTS
from kitgen.words import Words

# More rows than this would not be read, and the cards are in cards.pdf all the same.
_MOST_ROWS = 1000
_MOST_CHAPTERS = 30

Action = Literal["pull", "add", "move", "replace"]
# The printed words for the kinds of reason that read otherwise for what is pulled and for what is added.
_WHY = {
    "count": ("why_fewer", "why_more"),
    "back": ("why_old_back", "why_new_back"),
    "renamed": ("why_renamed_to", "why_renamed_from"),
    "alone": ("why_gone", "why_new"),
}


class Step(TypedDict):
    action: Action
    copies: int
    name: str
    mark: str
    file: str
    why: str


def change_list(update: Update, plan: Plan, unrecorded: Sequence[str]) -> dict[str, object]:
    """The variables of changes.md. `unrecorded` parts could not be compared."""
    reasons, words, cards = Reasons(update, plan), plan.game.words, update.of(["cards"])
    rows: list[tuple[Thing, Action, Reason]] = [
        (old, "pull", reasons.to_pull(old)) for old in cards.pulled[:_MOST_ROWS]
    ]
    rows += [(one.thing, "add", reasons.to_add(one)) for one in cards.added[:_MOST_ROWS]]
    rows += [(thing._replace(deck=deck), "move", Reason("count")) for thing, deck in cards.moved[:_MOST_ROWS]]
    # A renamed card is pulled just above where it is added.
    rows.sort(key=lambda row: ((row[1] == "pull" and row[2].other) or row[0]).printed_name)
    decks: dict[str, list[Step]] = {deck.name: [] for deck in plan.decks}
    for thing, action, reason in rows:
        _join(decks.setdefault(thing.deck, []), _step(thing, action, reason, words))
    versions = {(one.thing.identity, one.sound): one for one in cards.added}.values()
    edits = list(islice((edit for one in versions for edit in reasons.edits(one)), _MOST_ROWS + 1))
    added, pulled = sum(one.thing.copies for one in cards.added), sum(old.copies for old in cards.pulled)
    return {
        "updates": [{"name": name, "steps": steps} for name, steps in decks.items() if steps],
        "edits": edits[:_MOST_ROWS],
        "others": list(_other_steps(update, reasons, words)),
        "unrecorded": words.listing(map(words, unrecorded)),
        "totals": {"added": added, "pulled": pulled},
        "shortened": max(len(cards.added), len(cards.pulled), len(cards.moved), len(edits)) > _MOST_ROWS,
    }


def _join(steps: list[Step], step: Step) -> None:
    """Copies from several prints are one row."""
    if steps and steps[-1] | {"copies": step["copies"]} == step:
        steps[-1]["copies"] += step["copies"]
    else:
        steps.append(step)


def _other_steps(update: Update, reasons: Reasons, words: Words) -> Iterator[Step]:
    """As many new ones as old ones are one row, since there is no mark to tell them by."""
    for part in (part for part in TRACKED_PARTS if part != "cards"):
        own, steps = update.of([part]), list[Step]()
        pulled = {old.slot: sum(o.copies for o in own.pulled if o.slot == old.slot) for old in own.pulled}
        for one in own.added:
            reason = reasons.to_add(one)
            replaces = reason.other and reason.kind != "count" and pulled.get(reason.other.slot) == one.thing.copies
            if replaces and reason.other:
                del pulled[reason.other.slot]
            steps.append(_step(one.thing, "replace" if replaces else "add", reason, words))
        pulls: list[Step] = []
        for old in sorted((old for old in own.pulled if old.slot in pulled), key=lambda old: old.slot):
            _join(pulls, _step(old, "pull", reasons.to_pull(old), words))
        yield from sorted([*pulls, *steps], key=lambda step: step["name"])


def _step(thing: Thing, action: Action, reason: Reason, words: Words) -> Step:
    kind, other = reason
    key = _WHY[kind][action != "pull"] if kind in _WHY else f"why_{kind}"
    why = words("why_spare" if action == "move" else key, name=other.printed_name if other else "")
    if other and kind == "changed" and thing.part in DOCUMENTS and action != "pull":
        why = words.joined(_told_chapters(other, thing, words), "list_semicolon") or why
    mark, file = thing.revision[:MARK_LENGTH], "" if action == "pull" else f"{thing.part}.pdf"
    return Step(action=action, copies=thing.copies, name=_name(thing, words), mark=mark, file=file, why=why)


def _told_chapters(old: Thing, new: Thing, words: Words) -> Iterator[str]:
    for key, titles in zip(("why_changed", "why_new", "why_gone"), changed_chapters(old, new), strict=True):
        if titles:
            named = (words("quoted", text=title) if title else words("chapter_opening") for title in titles)
            yield words("labelled", label=words(key), value=words.listing(named, most=_MOST_CHAPTERS))


def _name(thing: Thing, words: Words) -> str:
    if thing.part in ("cards", "sheets", "tokens"):
        return thing.printed_name
    title = words("decklist" if thing.part == "decklists" else thing.part)
    return words("labelled", label=title, value=thing.deck) if thing.deck else title
