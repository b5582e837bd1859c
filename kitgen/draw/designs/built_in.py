"""All that kitgen works out for one game's cards where no layout says it. Each part is made when it is first wanted."""

from collections.abc import Collection, Sequence
from functools import cached_property

from kitgen.diagnostics import Problems, listing, quoted
from kitgen.draw.designs.catalogue import design_layouts
from kitgen.draw.designs.paints import Paints, is_a_sign
from kitgen.draw.designs.slots import Slots
from kitgen.draw.designs.stock import Stock
from kitgen.draw.designs.survey import Survey
from kitgen.draw.text.icons import Icons
from kitgen.game.model.cards import Card
from kitgen.game.model.columns import Columns, Use
from kitgen.game.model.game import Game
from kitgen.game.model.sizes import Size
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.translated import original
from kitgen.read.source.values import Map, as_text
from kitgen.read.template.expression import Read


class BuiltIn:
    """`size` is that of the game's cards, and `printed_types` the `paints.order` of those on paper."""

    def __init__(self, game: Game, icons: Icons, size: Size, printed_types: Sequence[str] = ()) -> None:
        self.game, self.icons, self._size, self._printed_types = game, icons, size, printed_types
        self._is_reported = False

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.game)

    @cached_property
    def paints(self) -> Paints:
        return Paints(self.columns, self.icons, self._printed_types)

    @cached_property
    def stock(self) -> Stock:
        return Stock(self.columns, self.icons, self._printed_types)

    def layouts(self, design: str, has_words_on_back: bool = True) -> str:
        return design_layouts(design, Slots(Survey(self.columns, self.paints)), self._size, has_words_on_back)

    def unknown_icon(self, card: Card, is_designed: bool, reads: Collection[Read]) -> str:
        """The card's icon, if there is none of that name, and a built-in design or `stock` would show it."""
        name = str(as_text(original(card.fields.visible.get("icon"))))
        if not name or self.icons.find(name) or IMAGE_NAME.fullmatch(name) or is_a_sign(name):
            return ""
        if is_designed:
            return name if self.columns.plays("icon") and not self.paints.icon(name) else ""
        return name if {("stock", "icon"), ("stock", "details")}.intersection(reads) else ""

    def report(self, fields: Map, problems: Problems) -> None:
        """Says once which columns a built-in design prints in another way than their cells look."""
        if self._is_reported:
            return
        self._is_reported, columns = True, self.columns
        place = fields.at._replace(line=0, column=0, cell="")

        def named(names: list[str]) -> str:
            return listing((quoted(self.game.pool.labels.get(name, name)) for name in names), most=30)

        if ticks := columns.having(Use.TICK):
            problems.note("tick-column", f"a tick under {named(ticks)} is printed as a tag", place)
        if hidden := [name for name in columns.having(Use.MACHINERY) if name != self.paints.color_column]:
            message = f"the built-in card does not print the file names, addresses or codes under {named(hidden)}"
            problems.note("unprinted-column", message, place, "for a column of pictures, pass --column art=HEADER")
        for role in self.paints.absent:
            example = quoted(next(iter(columns.values[role])))
            message = f"none of the pictures under {named([role])} is here, such as {example}, so the cards have none"
            hint = "put the files in the game's folder, and give their paths from there"
            problems.warn("missing-art", message, place, hint)
