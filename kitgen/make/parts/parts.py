"""Each part of a kit as pages, made when it is first wanted."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from kitgen import limits
from kitgen.draw.frame import Frame, Page
from kitgen.game.model.decks import Deck
from kitgen.game.model.sizes import paper_name
from kitgen.make.impose.sheets import blank_like
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.cards import card_pages
from kitgen.make.parts.piece_faces import Piece, draw_pieces
from kitgen.make.parts.pieces import sheet_pages, token_pages
from kitgen.make.parts.version_label import with_version
from kitgen.make.render.pdf import write_pdf
from kitgen.progress import doing

if TYPE_CHECKING:
    from kitgen.make.parts.documents import Documents

# The parts of kit.pdf, in order. The catalogue of words has each one's title under the same name.
IN_KIT = ("cards", "sheets", "tokens", "box", "rulebook", "reference", "decklists", "feedback")
_CUT_OUT = ("cards", "sheets", "tokens", "box")


class Parts:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._pages: dict[str, list[Page]] = {}

    @cached_property
    def pieces(self) -> list[Piece]:
        return draw_pieces(self.plan)

    @property
    def pieces_so_far(self) -> list[Piece]:
        """None are drawn unless a part has needed them."""
        return self.pieces if "pieces" in vars(self) else []

    @cached_property
    def documents(self) -> "Documents":
        # The Markdown parser takes long to import, and cards alone do not need it.
        from kitgen.make.parts.documents import Documents

        return Documents(self.plan, self.pieces)

    def pages(self, part: str) -> list[Page]:
        """None at all where the game has nothing for the part, or where an error stopped it."""
        plan = self.plan
        makers: dict[str, Callable[[], list[Page]]] = {
            "cards": lambda: card_pages(plan, plan.batches),
            "sheets": lambda: sheet_pages(plan, self.pieces),
            "tokens": lambda: token_pages(plan, self.pieces),
            "box": self._box,
            "rulebook": lambda: self.documents.rulebook(),
            "booklet": lambda: self.documents.booklet(),
            "reference": lambda: self.documents.reference(),
            "decklists": lambda: self.documents.decklists(),
            "feedback": self._feedback,
            "report": self._report,
            "kit": self._kit,
        }
        if part not in self._pages:
            self._pages[part] = []
            with plan.problems.catching(plan.game.settings.at), doing(f"Laying out {part}.pdf"):
                pages = makers[part]()
                self._pages[part] = pages if part in ("cards", "kit") else with_version(pages, plan)
        return self._pages[part]

    def _box(self) -> list[Page]:
        from kitgen.make.parts.box import box_pages

        return box_pages(self.plan)

    def _feedback(self) -> list[Page]:
        game = self.plan.game
        if game.is_lone_file or not (self.plan.counts or self.pieces or "rules" in game.documents):
            return []
        from kitgen.make.parts.feedback import feedback_pages  # It needs the documents, which are slow to import.

        return feedback_pages(self.plan, self.documents)

    def _report(self) -> list[Page]:
        from kitgen.make.parts.report.pages import report_pages

        return report_pages(self.plan, self.documents)

    def _kit(self) -> list[Page]:
        plan, options, words = self.plan, self.plan.options, self.plan.game.words
        parts = {part: self._whole_sheets(pages) for part in IN_KIT if (pages := self.pages(part))}
        if not parts or self.plan.game.is_lone_rulebook:
            return []
        paper = paper_name(options.paper)
        paper = (
            words(key)
            if (key := f"paper_{paper.lower()}") in words.entries
            else paper.replace(".", words("decimal_sign"))
        )
        printing = {name: getattr(options, name) for name in ("backs", "flip", "slips", "sleeves")} | {"paper": paper}
        with_backs = [part for part, pages in parts.items() if any(s.side == "back" for p in pages for s in p.spots)]
        printing["folded"] = [] if options.backs == "duplex" else with_backs
        printing["lacks_backs"] = any(
            not plan.printed_back(one) and plan.faces.designs.has_back(one.card, one.deck) for one in plan.batches
        )
        printing["two_sided"] = with_backs
        components = self._inventory()
        opening: list[Page] = []
        length = 2 if options.backs == "duplex" else 1
        while len(opening) != length:  # It lists page numbers, which depend on its own length.
            length, rows = max(len(opening), length), []
            first = length + 1
            for part, pages in parts.items():
                rows.append({"part": part, "title": words(part), "first": first, "last": first + len(pages) - 1})
                first += len(pages)
            first_pages = self.documents.built_in(
                "kit.md", words("playtest_kit"), parts=rows, printing=printing, components=components
            )
            opening = self._whole_sheets(with_version(first_pages, self.plan))
            opening += [blank_like(opening[-1])] * (length - len(opening))
        kit = _bookmarked(opening, words("read_first"))
        for part, pages in parts.items():
            kit += _bookmarked(pages, words(part))
        limits.enforce(len(kit), limits.PAGES, "pages")
        return kit

    def _inventory(self) -> list[dict[str, object]]:
        """What this kit holds, which may be less than the game, and a deck that the game does not print."""
        plan, words, held = self.plan, self.plan.game.words, Counter[Deck | None]()
        for _, deck, copies in plan.counts:
            held[deck] += copies
        rows = [("deck", deck.name, n) if deck else ("cards", words("cards"), n) for deck, n in held.items()]
        rows += [(piece.spec.kind, piece.copy.name, piece.copies) for piece in self.pieces]
        rows += [("cards", words("blank_cards"), plan.options.blanks)]
        return [{"kind": kind, "name": name, "copies": copies} for kind, name, copies in rows if copies]

    def _whole_sheets(self, pages: list[Page]) -> list[Page]:
        """In a duplex plan each part must start on a new sheet."""
        return [*pages, blank_like(pages[-1])] if self.plan.options.backs == "duplex" and len(pages) % 2 else pages

    @cached_property
    def _saver(self) -> Callable[[Frame], Frame]:
        from kitgen.make.render.ink.saver import InkSaver

        return InkSaver()

    def inked(self, frame: Frame) -> Frame:
        return self._saver(frame) if self.plan.options.ink_saver else frame

    def pdf(self, part: str, pages: list[Page]) -> bytes:
        game, options = self.plan.game, self.plan.options
        two_sided = options.backs == "duplex" and part in (*_CUT_OUT, "kit")
        duplex = "short" if part == "booklet" else options.flip if two_sided else ""
        tracked = (
            page._replace(frame=self.inked(page.frame)) for page in options.progress(f"Writing {part}.pdf", pages)
        )
        name = game.words(part).lower() if game.words.is_english else game.words(part)
        title = self.documents.game_title if game.is_lone_rulebook else game.title
        return write_pdf(tracked, game.words("pdf_title", game=title, part=name), game.language, duplex)


def _bookmarked(pages: list[Page], title: str) -> list[Page]:
    nested = [
        page._replace(bookmarks=tuple((text, level + 1, y) for text, level, y in page.bookmarks)) for page in pages
    ]
    return [nested[0]._replace(bookmarks=((title, 0, 0), *nested[0].bookmarks)), *nested[1:]]
