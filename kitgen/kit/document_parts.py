"""The parts that are read: rulebook, booklet, reference, deck lists, and kitgen's own leaflets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from kitgen.diagnostics import Invalid, KitgenError, Place
from kitgen.frame import Frame, Page
from kitgen.kit.facts import Facts, deck_record
from kitgen.kit.figures import Figures
from kitgen.kit.job import Job
from kitgen.kit.piece_parts import Piece
from kitgen.model.sizes import Size
from kitgen.render.booklet import fold_booklet
from kitgen.render.document import set_book, set_leaflet
from kitgen.render.markdown import Manuscript
from kitgen.render.slices import Switch, Theme
from kitgen.source import keys
from kitgen.source.document import PARTIALS, Insert, expand
from kitgen.source.files import shown
from kitgen.source.meter import Meter


@dataclass
class Documents:
    job: Job
    pieces: Sequence[Piece]

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.job, self.pieces)

    @cached_property
    def functions(self) -> dict[str, Callable[..., Any]]:
        facts, figures = Facts(self.job.game, self.job.decks), self.figures
        return {
            "card": facts.card,
            "deck_rules": facts.deck_rules,
            "draw_odds": facts.draw_odds,
            "dice_odds": facts.dice_odds,
            "show_cards": figures.show_cards,
            "show_pieces": figures.show_pieces,
            "annotate": figures.annotate,
            "diagram": figures.diagram,
            "page_break": lambda: Insert(Switch(0)),
            "columns": lambda count: Insert(Switch(keys.numeric(1, 4, whole=True).read(count))),
        }

    @cached_property
    def scope(self) -> dict[str, Any]:
        job = self.job
        decks = [deck_record(job.game, deck, job.verdicts.get(deck)) for deck in job.decks]
        loose = sum(copies for _, deck, copies in job.counts if deck is None)
        components = [{"kind": "deck", "name": deck["name"], "copies": deck["size"]} for deck in decks]
        components += [{"kind": "cards", "name": "Cards", "copies": loose}] * bool(loose)
        components += [{"kind": p.spec.kind, "name": p.copy.name, "copies": p.copies} for p in self.pieces if p.copies]
        return (
            job.drafter.scope
            | self.functions
            | {"decks": decks, "components": components, "bring": list(job.game.bring)}
        )

    def _manuscript(self, path: Path, **variables: Any) -> Manuscript:
        job, meter = self.job, Meter()
        expanded = expand(path, job.game.folder, self.scope | variables, meter, job.problems)
        try:
            return Manuscript(
                expanded.markdown,
                expanded.inserts,
                expanded.places,
                job.drafter.typecase,
                self.figures.image,
                job.problems,
            )
        except Invalid as invalid:
            raise KitgenError(invalid.at(Place(shown(path)))) from None

    def _own(self, name: str) -> Manuscript | None:
        game = self.job.game
        if not game.is_lone_file and game.folder.has(name):
            with self.job.problems.catching(Place(shown(game.folder.path / name))):
                return self._manuscript(game.folder.file(name))
        return None

    @cached_property
    def _rules(self) -> Manuscript | None:
        return self._own("rules.md")

    def _book(self, size: Size) -> list[Page]:
        script, game, drafter = self._rules, self.job.game, self.job.drafter
        if script is None:
            return []
        label = script.title if script.title and script.title != game.title else "Rulebook"

        def cover(width: float, height: float) -> Frame:
            return drafter.draw("cover", (width, height), {"document": label}, game.title, side="the cover of ").frame

        theme = (
            Theme(game.color, 10.5, 22)
            if size.width > 180
            else Theme(game.color, 9, 11)
            if size.width > 120
            else Theme(game.color, 7.5, 8)
        )
        return set_book(script, size, theme, game.title, cover)

    def rulebook(self) -> list[Page]:
        return self._book(self.job.options.paper.upright())

    def booklet(self) -> list[Page]:
        paper = self.job.options.paper.upright()
        pages = self._book(Size(paper.height / 2, paper.width))
        return fold_booklet(pages, self.job.drafter.typecase) if pages else []

    def _leaflet(self, script: Manuscript | None, title: str, size: float = 9.5) -> list[Page]:
        game, paper = self.job.game, self.job.options.paper.upright()
        theme = Theme(game.color, size, 13) if paper.width > 180 else Theme(game.color, 7.5, 8)
        return set_leaflet(script, paper, theme, game.title, title) if script else []

    def reference(self) -> list[Page]:
        return self._leaflet(self._own("reference.md"), "Quick reference")

    def decklists(self) -> list[Page]:
        return [page for deck in self.scope["decks"] for page in self.stock("decklist.md", "Deck list", deck=deck)]

    def stock(self, name: str, title: str, **variables: Any) -> list[Page]:
        return self._leaflet(self._manuscript(PARTIALS / name, **variables), title, 11)
