"""A custom set for Cockatrice, its pictures, and its decks."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from kitgen.diagnostics import listing, quoted
from kitgen.draw.frame import Frame, Rect, place_in
from kitgen.game.model.cards import Card
from kitgen.game.model.sizes import CARD_SIZES
from kitgen.game.stats.fields import read_cost
from kitgen.make.export.description import description, printed_field
from kitgen.make.export.faces import DEVICES, Exported, FileNames, by_deck, upright
from kitgen.make.export.files import ExportFile, Png
from kitgen.make.export.job import Job
from kitgen.make.impose.outlines import cut_out

_NOT_XML = re.compile("[\0-\b\v-\x1f\ud800-\udfff\ufffe\uffff]")
# Cockatrice finds a card's picture by its name without these signs, and with a space for a slash.
_NOT_IN_A_FILE_NAME = re.compile(r' // |[*<>:"\\?]')
_LONGEST_NAME = 200  # In bytes, which is how file systems count.


class _Entry(NamedTuple):
    """One card of the set. `turns_into` names its other face."""

    name: str
    picture: Frame
    text: str = ""
    properties: tuple[tuple[str, str], ...] = ()
    turns_into: str = ""
    is_token: bool = False


class _Names:
    """Cockatrice knows a card by its name alone, so each gets one that leads to a picture of its own."""

    def __init__(self, wanted: Iterable[str]) -> None:
        # It takes the picture "Mr. X" for a card "Mr" too.
        self._taken = {_stem(name).casefold().partition(".")[0] for name in wanted if "." in name}
        self._count = Counter[str]()

    def claim(self, text: str) -> str:
        text = unicodedata.normalize("NFC", " ".join(_NOT_XML.sub(" ", text).replace("|", "/").split()))
        name = text = text.encode()[:_LONGEST_NAME].decode(errors="ignore").strip()
        if re.match(r"[.\s]|$", _stem(text)) or DEVICES.fullmatch(_stem(text).casefold().partition(".")[0].strip()):
            name = text = f"({text})"
        while _stem(name).casefold() in self._taken:
            self._count[text] += 1
            name = f"{text} ({self._count[text] + 1})"
        self._taken.add(_stem(name).casefold())
        return name


def _stem(name: str) -> str:
    return _NOT_IN_A_FILE_NAME.sub("", name).replace("/", " ")


def check_cockatrice(job: Job) -> None:
    if left := [quoted(piece.name) for piece in job.pieces if piece.kind != "token"]:
        message = f"Cockatrice has only cards and tokens, so this leaves out {listing(left)}"
        job.parts.plan.problems.note("left-out", message, None, "--to tts has the whole game")


def cockatrice_advice(_: Job) -> str:
    return (
        "Copy the .xml file to Cockatrice's folder customsets, the pictures to pics/CUSTOM, and the .cod files to\n"
        "decks. Then start Cockatrice again. Each player needs the set and the pictures."
    )


def cockatrice_files(job: Job) -> Iterator[ExportFile]:
    plan, files = job.parts.plan, FileNames()
    names = _Names([*(card.name for card in job.cards), *(piece.name for piece in job.pieces)])
    cards = {card.batch.card: card for card in job.cards}
    called = {key: names.claim(card.name) for key, card in cards.items()}
    entries = [entry for card in cards.values() for entry in _faces(job, card, called, names)] + [*_tokens(job, names)]
    yield ExportFile(f"{FileNames().claim(plan.game.title)}.xml", _set(plan.game.title, entries))
    for title, deck in by_deck(job.cards, plan):
        yield ExportFile(f"{files.claim(title)}.cod", _deck(title, f"{plan.game.title} {plan.version}", deck, called))
    for entry in entries:
        yield ExportFile(f"CUSTOM/{_stem(entry.name)}.png", Png([upright(entry.picture)], job.request.dpi))


def _faces(job: Job, card: Exported, called: dict[Card, str], names: _Names) -> Iterator[_Entry]:
    """A back that is a second face is a card too. Cockatrice has one back for all the rest."""
    plan, batch = job.parts.plan, card.batch
    kind, cost = (printed_field(plan, batch, field) for field in ("type", "cost"))
    value = read_cost(cost) if cost else None
    properties = (
        ("type", kind), ("maintype", re.split(r"\s[-–—]\s", kind)[0]), ("manacost", cost),
        ("cmc", "" if value is None else f"{value:g}"),
    )  # fmt: skip
    front = _Entry(called[batch.card], card.front, description(plan, batch), properties)
    if card.back and plan.faces.designs.is_two_faced(batch.card, batch.deck):
        other = plan.faces.designs.own_back_card(batch.card)
        if other and other in called:
            front = front._replace(turns_into=called[other])
        else:
            name = names.claim(plan.game.edition.name(other) if other else f"{card.name} (back)")
            front = front._replace(turns_into=name)
            yield _Entry(name, card.back, turns_into=front.name)
    yield front


def _tokens(job: Job, names: _Names) -> Iterator[_Entry]:
    for piece in (piece for piece in job.pieces if piece.kind == "token"):
        sides = [(piece.name, piece.front), *([(f"{piece.name} (back)", piece.back)] if piece.back else [])]
        called = [names.claim(name) for name, _ in sides]
        for (_, side), name, other in zip(sides, called, called[::-1], strict=True):
            picture = _on_a_card(cut_out(side, piece.shape))
            yield _Entry(name, picture, turns_into=other if other != name else "", is_token=True)


def _on_a_card(token: Frame) -> Frame:
    """Cockatrice stretches every picture to a card's shape."""
    card = Rect(0, 0, *CARD_SIZES["standard"])
    scale = 0.9 * min(card.width / token.width, card.height / token.height)
    large = Frame(token.width * scale, token.height * scale, [place_in(token, token.box)._replace(scale=scale)])
    return Frame(card.width, card.height, [place_in(large, card)])


def _add(parent: Element, children: Iterable[tuple[str, str]]) -> None:
    for tag, text in children:
        if text:
            SubElement(parent, tag).text = _NOT_XML.sub(" ", text)


def _written(root: Element) -> bytes:
    indent(root)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").encode() + b"\n"


def _set(title: str, entries: Sequence[_Entry]) -> bytes:
    root, code = Element("cockatrice_carddatabase", version="4"), FileNames().claim(title).upper()
    _add(SubElement(SubElement(root, "sets"), "set"), (("name", code), ("longname", title), ("settype", "Custom")))
    cards = SubElement(root, "cards")
    for entry in entries:
        _add(card := SubElement(cards, "card"), (("name", entry.name), ("text", entry.text)))
        _add(SubElement(card, "prop"), entry.properties)
        _add(card, (("set", code),))
        if entry.turns_into:
            SubElement(card, "related", attach="transform").text = entry.turns_into
        is_wide = entry.picture.width > entry.picture.height
        _add(card, (("token", "1" * entry.is_token), ("tablerow", "2"), ("landscapeOrientation", "1" * is_wide)))
    return _written(root)


def _deck(title: str, comment: str, cards: Sequence[Exported], called: dict[Card, str]) -> bytes:
    """What is not in the main section goes to the sideboard, where it is not shuffled in."""
    root, deck = Element("cockatrice_deck", version="1"), cards[0].batch.deck
    _add(root, (("deckname", title), ("comments", comment)))
    aside = deck.counts() - deck.counts(deck.format.main) if deck else Counter[Card]()
    zones = {
        "main": [(card, card.copies - aside[card.batch.card]) for card in cards],
        "side": [(card, aside[card.batch.card]) for card in cards],
    }
    for name, counts in zones.items():
        if held := [(called[card.batch.card], count) for card, count in counts if count]:
            SubElement(root, "zone", name=name).extend(Element("card", number=str(n), name=card) for card, n in held)
    return _written(root)
