"""A game as the preview shows it: the build's own frames, with what is known of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypedDict

from kitgen.commands.preflight import Pages, kit_pages, preflight
from kitgen.commands.results import CheckResult
from kitgen.diagnostics import KitgenError, Place, Problem, Problems, counted
from kitgen.draw.frame import Frame
from kitgen.draw.pictures.png import as_png
from kitgen.game.model.catalogue import english
from kitgen.game.model.decks import Deck
from kitgen.game.model.game import Game
from kitgen.game.model.pieces import PieceSpec
from kitgen.game.rules.verdict import Verdict
from kitgen.make.impose.bleed import with_bleed
from kitgen.make.kit.judgement import Judgement, judge
from kitgen.make.kit.options import USUAL_PARTS, read_options
from kitgen.make.kit.plan import Plan, undrawn_plan
from kitgen.make.kit.source import Proposal, proposal_for, read_source
from kitgen.make.parts.parts import Parts
from kitgen.make.render.raster import rasterise
from kitgen.preview.snapshot.changes import OnPaper, all_on_paper, cards_on_paper
from kitgen.preview.snapshot.choices import Offer, offer
from kitgen.preview.snapshot.edited import with_edited_cards
from kitgen.preview.snapshot.files import Watched, in_use
from kitgen.preview.snapshot.messages import Message, messages
from kitgen.preview.snapshot.tiles import Shown, Tile, card_sections, other_sections
from kitgen.read.source.files import shown

# How far a close-up shows past the trim.
BLEED = 3
# On the page, every column is expected on the card unless it has been left out under Data.
_UNSHOWN = ("unused-column", "unprinted-column")


class DeckStatus(TypedDict):
    """A deck is not `checked` while the game itself has errors."""

    name: str
    legal: bool
    checked: bool
    summary: str


@dataclass(frozen=True)
class Snapshot:
    """A `stale` one is of a game that could not be laid out: its result is new, and the rest is from before."""

    watched: Watched
    result: CheckResult = field(default_factory=lambda: CheckResult(()))
    stale: bool = True
    plan: Plan | None = None
    sections: Mapping[str, list[Shown]] = field(default_factory=dict)
    paper: OnPaper = field(default_factory=OnPaper)
    offer: Offer | None = None
    pieces: tuple[PieceSpec, ...] = ()

    @property
    def title(self) -> str:
        return self.plan.game.title if self.plan else "kitgen"

    @property
    def proposal(self) -> Proposal | None:
        return proposal_for(self.result.problems)

    @property
    def outside(self) -> list[str]:
        """The folders that hold its art, and that it may not read unless the user says so."""
        asked = (problem.options for problem in self.result.problems if problem.options[:1] == ("--allow-path",))
        return sorted({str(Path(folder).resolve()) for _, folder in asked})

    @property
    def formats(self) -> list[str]:
        return list(self.plan.game.formats) if self.plan else []

    @property
    def judgement(self) -> Judgement:
        return self.plan.judgement if self.plan else Judgement()

    @property
    def tiles(self) -> dict[str, list[Tile]]:
        return {title: [one.tile for one in section] for title, section in self.sections.items()}

    @property
    def frames(self) -> dict[str, Frame]:
        """Each image's drawing, by its key."""
        return {
            key: frame for section in self.sections.values() for one in section for key, frame in one.frames.items()
        }

    @property
    def messages(self) -> list[Message]:
        notes = (replace(one, level="warning") if one.code in _UNSHOWN else one for one in self.result.notes)
        problems = (*self.result.problems, *notes)
        return messages(problems, self.sections, self.judgement, self.watched.folder)

    @property
    def decks(self) -> list[DeckStatus]:
        verdicts = {} if self.stale else self.judgement.verdicts
        return [
            DeckStatus(name=deck.name, legal=verdicts[deck].legal, checked=True, summary=_summary(deck, verdicts[deck]))
            if deck in verdicts
            else DeckStatus(name=deck.name, legal=False, checked=False, summary="Fix the game's errors first.")
            for deck in self.judgement.verdicts or self.judgement.decks
        ]

    @property
    def record(self) -> dict[str, object] | None:
        """By the titles of the sections: the copies to take out, and those that were never recorded."""
        title, paper = english(), self.paper
        pulled = {title(part): copies for part, copies in paper.pulled.items()}
        if paper.record is None:
            return None
        return {"pulled": pulled, "unrecorded": list(map(title, paper.unrecorded)), "guests": paper.guests}

    @property
    def pdfs(self) -> list[str]:
        return self.offer["parts"] if self.offer and self.result.ok else []


def image(frame: Frame, width: int, bleed: bool) -> bytes:
    """A PNG about `width` pixels wide."""
    drawn = with_bleed(frame, BLEED) if bleed else frame
    dpi = min(width / drawn.width, 4000 / drawn.height) * 25.4
    return as_png(next(rasterise([(drawn, dpi)])), dpi)


def take_snapshot(options: Mapping[str, object], last: Snapshot, early: Callable[[list[Shown]], None]) -> Snapshot:
    """The game as it is now. What an error has stopped keeps its look from `last`.

    `early` is given the cards once the edited ones are drawn, and again once all are, before the other parts.
    """
    path = last.watched.source
    source, chosen = read_source(path, options), read_options(options)
    if not path.exists():
        return _without(path, last)
    sections: dict[str, list[Shown]] = {}
    paper = OnPaper()

    def ahead(game: Game, plan_it: Callable[[], Plan]) -> None:
        if last.plan:
            early(with_edited_cards(last.sections.get("Cards", []), last.plan.game, game, plan_it))

    def lay_out(parts: Parts) -> Pages:
        nonlocal sections, paper
        paper = cards_on_paper(parts)
        cards = card_sections(parts, paper.changes)
        early(cards.get("Cards", []))
        wanted = chosen.progress("Making pages", [part for part in USUAL_PARTS if part != "kit"])
        pages = {part: found for part in wanted if (found := parts.pages(part))}
        paper = all_on_paper(paper, parts, list(pages))
        sections = cards | other_sections(parts, paper.changes)
        return pages or kit_pages(parts)  # Which says that there is nothing to print.

    try:
        flight = preflight(source, chosen, lay_out, ahead)
        if proposal_for(asked := flight.result.problems):  # The page shows the proposed cards, and prints none.
            flight = preflight(read_source(path, {**options, "yes": True}), chosen, lay_out, ahead)
            doubts = tuple(problem for problem in asked if problem.code == "doubt")
            notes = tuple(note for note in flight.result.notes if note.code != "proposal")
            flight = replace(flight, result=CheckResult((*doubts, *flight.result.problems), notes))
    except KitgenError as error:
        return replace(last, result=CheckResult(error.problems), stale=True)
    if not (flight.parts and sections):
        return replace(last, result=flight.result, stale=True)
    plan, cards_before = flight.parts.plan, last.plan.game.cards if last.plan else ()
    # A game may have no card file, so nothing else would say that it has lost one.
    if cards_before and not plan.game.cards and not (file := Path(cards_before[0].place.file)).exists():
        return _without(file, last)
    if not flight.result.ok:
        sections = {title: section or _as_old(last.sections.get(title, [])) for title, section in sections.items()}
    pieces = tuple(piece.spec for piece in flight.parts.pieces_so_far)
    return Snapshot(in_use(plan), flight.result, False, plan, sections, paper, offer(plan, flight.pages), pieces)


def undrawn_snapshot(options: Mapping[str, object], last: Snapshot) -> Snapshot | None:
    """The game as it is now, read and judged but with no card or document drawn. None if it cannot be read yet."""
    problems, chosen = Problems(), read_options(options)
    with problems.gathering():
        game = read_source(last.watched.source, options).read(problems)
        if not game.doubts:
            plan = undrawn_plan(game, chosen, judge(game, chosen, problems), (), problems)
            return Snapshot(last.watched, stale=False, plan=plan, pieces=tuple(one.spec for one in Parts(plan).pieces))
    return None


def _as_old(section: list[Shown]) -> list[Shown]:
    return [one._replace(tile=one.tile | Tile(old=True, change=None)) for one in section]


def _without(path: Path, last: Snapshot) -> Snapshot:
    hint = "put it back; or, if it is meant to be so, open the game again from Start"
    gone = Problem("error", "missing-file", "this file has been renamed, moved or deleted", Place(shown(path)), hint)
    return replace(last, result=CheckResult((gone,)), stale=True)


def _summary(deck: Deck, verdict: Verdict) -> str:
    return str(verdict) if deck.is_judged else f"A pile of {counted(deck.counts().total(), 'card')}."
