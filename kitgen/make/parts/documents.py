"""The parts that are read: rulebook, booklet, reference, deck lists, and kitgen's own leaflets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, listing
from kitgen.draw.document.booklet import fold_booklet
from kitgen.draw.document.document import Document
from kitgen.draw.document.pages import set_book, set_leaflet
from kitgen.draw.document.slices import Switch, Theme
from kitgen.draw.frame import Frame, Page, Picture
from kitgen.draw.markdown.reader import read_markdown
from kitgen.draw.markdown.source import Source
from kitgen.draw.office.pictures import OwnPictures
from kitgen.game.loading.lone_rulebook import LONE_SETTINGS
from kitgen.game.model.decks import Deck
from kitgen.game.model.sizes import Size
from kitgen.game.rules.judge import judge_decks
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.deck_stats import deck_record
from kitgen.make.parts.document_pictures import DocumentPictures
from kitgen.make.parts.editions import edition_document
from kitgen.make.parts.figures import Figures
from kitgen.make.parts.game_functions import GameFunctions
from kitgen.make.parts.piece_faces import Piece
from kitgen.read.office.kinds import is_office
from kitgen.read.source import keys
from kitgen.read.source.files import shown
from kitgen.read.source.values import Map, fold
from kitgen.read.template.document import PARTIALS, Expanded, Insert, expand
from kitgen.read.template.expression import Scope

_QUOTING = (PARTIALS / "changes.md", PARTIALS / "report.md")


@dataclass
class Documents:
    plan: Plan
    pieces: Sequence[Piece]
    _records: dict[Deck, dict[str, Any]] = field(default_factory=dict, init=False)

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.plan, self.pieces)

    @cached_property
    def functions(self) -> dict[str, Callable[..., Any]]:
        game, figures = GameFunctions(self.plan.game, self.plan.decks), self.figures
        return {
            "card": game.card,
            "deck_rules": game.deck_rules,
            "draw_odds": game.draw_odds,
            "dice_odds": game.dice_odds,
            "assumed": game.assumed,
            "show_cards": figures.show_cards,
            "show_pieces": figures.show_pieces,
            "annotate": figures.annotate,
            "diagram": figures.diagram,
            "page_break": lambda: Insert(Switch(0)),
            "columns": lambda count: Insert(Switch(keys.numeric(1, 4, whole=True).read(count))),
        }

    @cached_property
    def scope(self) -> dict[str, Any]:
        """It is of the whole game, whichever decks are printed, since one rulebook serves them all."""
        plan, game = self.plan, self.plan.game
        decks, dealt = list(map(self._record, game.decks)), {card for deck in game.decks for card in deck.counts()}
        loose = sum(card.copies for card in game.cards if card not in dealt)
        components = [{"kind": "deck", "name": deck["name"], "copies": deck["size"]} for deck in decks]
        components += [{"kind": "cards", "name": plan.game.words("cards"), "copies": loose}] * bool(loose)
        components += [{"kind": p.spec.kind, "name": p.copy.name, "copies": p.copies} for p in self.pieces if p.copies]
        listed = sorted(plan.faces.typesetter.keywords.listed, key=lambda keyword: fold(keyword.name))
        keywords = [{"name": keyword.name, "means": keyword.means} for keyword in listed]
        return (
            plan.faces.scope
            | plan.versioned
            | self.functions
            | {"decks": decks, "components": components, "bring": list(plan.game.bring), "keywords": keywords}
        )

    def _record(self, deck: Deck) -> dict[str, Any]:
        if deck not in self._records:
            game, judgement = self.plan.game, self.plan.judgement
            verdict = judgement.verdicts.get(deck)
            if judgement.was_judged and not verdict:
                [verdict] = judge_decks(game, [deck])
            self._records[deck] = deck_record(game, deck, verdict)
        return self._records[deck]

    def _parsed(self, path: Path, variables: Scope, is_book: bool = False) -> Document:
        plan, game = self.plan, self.plan.game
        is_alone = is_book and game.is_lone_rulebook
        scope, own = {**self.scope, **variables}, OwnPictures(plan.faces.pictures.from_bytes)
        pictures, settings = DocumentPictures(plan.faces.pictures), Map(Place(shown(path)))

        def filled(tags: str, problems: Problems) -> Expanded:
            expanded = expand(path, game.folder, scope, game.words, problems, not is_alone, tags)
            pictures.embedded = expanded.embedded
            return expanded

        def find(name: str) -> Picture:
            return own.find(name) if name in own else pictures.find(name)

        try:
            if is_office(path):
                from kitgen.draw.office.reader import read_office_document  # Slow to import, and few games need it.

                tree = read_office_document(path, filled, own, is_alone, plan.problems)
            else:
                text = filled("", plan.problems)
                tree = read_markdown(Source(text.markdown, text.inserts, text.places, plan.problems, is_alone))
                settings = text.settings
            document = Document(tree, plan.problems, plan.faces.typesetter, game.words, find, is_book, path in _QUOTING)
        except Invalid as invalid:
            raise KitgenError(invalid.at(Place(shown(path)))) from None
        used = {*LONE_SETTINGS} if is_alone else set() if document.title else {"title"}
        if "title" in used and isinstance(settings.get("title"), str):
            document.title = document.title or settings["title"]
        if unused := [key for key in settings if key.lower() not in used]:
            message = f"these settings at the top of the file are not printed: {listing(unused)}"
            plan.problems.note("front-matter", message, settings.key_place(unused[0]))
        return document

    def _own(self, name: str, is_book: bool = False) -> Document | None:
        game = self.plan.game
        if game.is_lone_rulebook:
            name = game.source.name if is_book else ""
        else:
            name = edition_document(game, name, self.plan.problems)
        if name:
            with self.plan.problems.catching(Place(shown(game.folder.path / name))):
                return self._parsed(game.source if game.is_lone_rulebook else game.folder.file(name), {}, is_book)
        return None

    @cached_property
    def _rules(self) -> Document | None:
        return self._own("rules", is_book=True)

    @property
    def game_title(self) -> str:
        """A rulebook without a game may give it in its first heading."""
        game = self.plan.game
        is_untitled = game.is_lone_rulebook and "title" not in game.settings
        own = self._rules.title if is_untitled and self._rules else ""
        return own if own and not self._names_no_game(own) else game.title

    def _names_no_game(self, title: str) -> bool:
        return fold(title) in ("rules", fold(self.plan.game.words("rulebook")))

    def _book(self, size: Size) -> list[Page]:
        document, game, faces = self._rules, self.plan.game, self.plan.faces
        if document is None or (game.is_lone_rulebook and not (document.blocks or document.title)):
            return []
        title = self.game_title
        label = document.title if document.title and document.title != title else game.words("rulebook")
        label = "" if game.is_lone_rulebook and (fold(label) in fold(title) or self._names_no_game(title)) else label

        def cover(width: float, height: float) -> Frame:
            own = {"title": title, "subtitle": game.subtitle or document.subtitle}
            variables = {"document": label, "game": self.scope["game"] | own}
            return faces.draw("cover", (width, height), variables, title, side="the cover of ").frame

        theme = (
            Theme(game.color, 10.5, 22)
            if size.width > 180
            else Theme(game.color, 9, 11)
            if size.width > 120
            else Theme(game.color, 7.5, 8)
        )
        return set_book(document, size, theme, title, cover)

    def rulebook(self) -> list[Page]:
        return self._book(self.plan.options.paper.upright())

    def booklet(self) -> list[Page]:
        paper = self.plan.options.paper.upright()
        pages = self._book(Size(paper.height / 2, paper.width))
        return fold_booklet(pages, self._rules) if pages and self._rules else []

    def _leaflet(self, document: Document | None, title: str, size: float = 9.5) -> list[Page]:
        game, paper = self.plan.game, self.plan.options.paper.upright()
        theme = Theme(game.color, size, 13) if paper.width > 180 else Theme(game.color, 7.5, 8)
        return set_leaflet(document, paper, theme, game.title, title) if document else []

    @cached_property
    def _reference(self) -> Document | None:
        return self._own("reference")

    def read(self, part: str) -> Document | None:
        return self._reference if part == "reference" else self._rules

    def reference(self) -> list[Page]:
        return self._leaflet(self._reference, self.plan.game.words("reference"))

    @cached_property
    def deck_lists(self) -> dict[str, tuple[Document, list[Page]]]:
        """By the deck's name."""
        read = {deck.name: self.deck_list(deck, len(self.plan.game.formats) > 1) for deck in self.plan.decks}
        return {name: (one, self._leaflet(one, self.plan.game.words("decklist"), 11)) for name, one in read.items()}

    def deck_list(self, deck: Deck, names_format: bool) -> Document:
        return self._parsed(PARTIALS / "decklist.md", {"deck": self._record(deck), "names_format": names_format})

    def decklists(self) -> list[Page]:
        return [page for _, pages in self.deck_lists.values() for page in pages]

    def built_in(self, name: str, title: str, **variables: object) -> list[Page]:
        return self._leaflet(self._parsed(PARTIALS / name, variables), title, 11)
