"""What the print panel offers for a game, and the options that its choices stand for."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypedDict

from kitgen.diagnostics import misuse, quoted
from kitgen.game.loading.translations import with_language
from kitgen.game.loading.translator import Level
from kitgen.game.model.game import Game
from kitgen.game.model.sizes import CARD_SIZES, PAPERS
from kitgen.make.kit.options import PARTS, USUAL_PARTS, Options, paper_as_typed
from kitgen.make.kit.plan import Plan
from kitgen.make.reprint.prints import recorded_choices
from kitgen.make.reprint.record_file import any_record, recorded_editions

_SWITCHES = ("ink_saver", "slips", "changed", "force")
_SINGLE = ("paper", "backs", "flip", "lang", "blanks", "offset", "sleeves")
# Left blank, these are as kitgen or the game has them.
_OPTIONAL = ("bleed", "gap", "margin", "stack", "card_size")
_MOST_VALUES = 40


class Choices(TypedDict):
    """Named as the options of `kitgen build` are."""

    only: list[str]
    decks: list[str]
    paper: str
    backs: str
    flip: str
    lang: str
    blanks: int
    ink_saver: bool
    slips: bool
    changed: bool
    force: bool
    bleed: str
    gap: str
    margin: str
    stack: str
    card_size: str
    sleeves: str
    offset: str


class Field(TypedDict):
    """One that cards can be picked by. `values` are some of those that it has."""

    label: str
    values: list[str]


class Offer(TypedDict):
    """`decks` has each list's name by its file. `start` is what the preview was started with.

    `recorded` has the choices of each edition's last print, which come before those.
    """

    parts: list[str]
    decks: dict[str, str]
    pieces: dict[str, str]
    fields: dict[str, Field]
    papers: list[str]
    card_sizes: list[str]
    languages: list[str]
    start: Choices
    recorded: dict[str, dict[str, str]]


def offer(plan: Plan, parts: Collection[str]) -> Offer:
    """`parts` are those that the game has pages for, without the kit."""
    game, options = plan.game, plan.options
    # The kit, and the parts that are made only when asked for, are not laid out for every save.
    extra = [part for part in PARTS if part not in USUAL_PARTS and game.cards]
    offered = [*["kit"] * (not game.is_lone_rulebook), *parts, *extra]
    start = Choices(
        only=offered[:1],
        decks=[deck.key for deck in plan.decks] if options.decks else [],
        paper=paper_as_typed(options.paper),
        backs=options.backs,
        flip=options.flip,
        lang=game.edition.lang,
        blanks=0,
        ink_saver=options.ink_saver,
        slips=options.slips,
        changed=False,
        force=False,
        bleed=_length(options, "bleed"),
        gap=_length(options, "gap"),
        margin=_length(options, "margin"),
        stack=_length(options, "stack"),
        card_size=options.card_size,
        sleeves=options.sleeves,
        offset=",".join(f"{length:g}" for length in options.offset),
    )
    editions = recorded_editions(game.source)
    recorded = {lang: recorded_choices(any_record(game.source, lang), game, options) for lang in editions}
    return Offer(
        parts=offered,
        decks={deck.key: deck.name for deck in (*plan.decks, *game.decks, *game.other_decks)},
        papers=list(
            dict.fromkeys([*PAPERS, start["paper"], *(one["paper"] for one in recorded.values() if "paper" in one)])
        ),
        card_sizes=list(dict.fromkeys(filter(None, [*CARD_SIZES, options.card_size]))),
        pieces={entry.key: entry.name for entry in game.pieces if entry.key.lower() not in PARTS},
        fields={name: Field(label=label, values=_values(game, name)) for name, label in game.pool.labels.items()},
        languages=sorted({game.edition.lang, *_languages(game)} - {""}),
        start=start,
        recorded=recorded,
    )


def _length(options: Options, name: str) -> str:
    return f"{getattr(options, name):g}" if name in options.typed else ""


def _values(game: Game, name: str) -> list[str]:
    values = {value for card in game.cards[:1000] if isinstance(value := card.fields.get(name), str)}
    return sorted(value for value in values if 0 < len(value) < 40) if len(values) <= _MOST_VALUES else []


def _languages(game: Game) -> Iterable[str]:
    labels, records = game.pool.labels, [card.fields for card in game.cards]
    yield from (one.tag for one in Level.of(labels, records, "").all())
    # Where every column has its language, none is a translation until one is asked for.
    if tags := [found[1] for label in labels.values() if (found := with_language(label))]:
        for one in Level.of(labels, records, tags[0]).found:
            yield from (tags[0], one.tag)
    yield from (tag for names in game.documents.values() for tag in names)


def read_choices(query: Mapping[str, Sequence[str]], offered: Offer) -> dict[str, object]:
    """The options that a request of the page asks for. It can name no file but the lists that it was offered."""
    decks = query.get("decks", ())
    for file in decks:
        if file not in offered["decks"]:
            raise misuse(f"the game has no deck list {quoted(file, 200)}", "choose the decks again")
    chosen: dict[str, object] = {name: query[name][-1] for name in _SINGLE if name in query}
    chosen |= {name: query[name][-1] == "true" for name in _SWITCHES if name in query}
    chosen |= {name: query[name][-1] or None for name in _OPTIONAL if name in query}
    only = () if chosen.get("changed") else tuple(query.get("only", ["kit"]))
    return chosen | {"decks": tuple(decks), "only": only, "where": tuple(query.get("where", ()))}
