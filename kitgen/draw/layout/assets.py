"""Loads the fonts, icons and keywords that a game lists."""

from kitgen import limits
from kitgen.diagnostics import Invalid, Problems, quoted
from kitgen.draw.designs.looks import icon_words
from kitgen.draw.pictures.art import Pictures
from kitgen.draw.text import font_files
from kitgen.draw.text.families import BUILT_IN_FAMILIES, Family, own_family, read_designs
from kitgen.draw.text.icons import Icon, Icons
from kitgen.draw.text.keywords import Keyword, Keywords
from kitgen.draw.text.typesetter import Typesetter
from kitgen.game.model.game import Asset, Game
from kitgen.read.source.files import IMAGE_NAME, read_bytes


def load_typesetter(game: Game, pictures: Pictures, problems: Problems) -> Typesetter:
    """What fails to load is reported once here, and replaced, so that no card reports it again."""
    families, own = {}, {}
    for name, asset in game.fonts.items():
        families[name] = BUILT_IN_FAMILIES["body"]
        with problems.catching(asset.place):
            families[name] = _family(asset, game, problems)
    for name, asset in game.icons.items():
        own[name] = Icon("?")
        with problems.catching(asset.place):
            own[name] = _icon(
                asset.settings["icon"], asset.settings.get("color"), game, pictures, Icons({}, icon_words)
            )
    icons, keywords = Icons(own, icon_words), []
    for index, (name, asset) in enumerate(game.keywords.items()):
        with problems.catching(asset.place):
            limits.enforce(index + 1, limits.KEYWORDS, "keywords")
            keyword = Keyword(" ".join(name.split()), **asset.settings)
            if keyword.icon and keyword.icon not in own:  # Text reaches an icon by a name, which a file has not.
                own[f"keyword/{index}"] = _icon(keyword.icon, None, game, pictures, icons)
                keyword = keyword._replace(icon=f"keyword/{index}")
            keywords += [keyword] if keyword.name else []
    values = {name: value for name, value in game.values.items() if isinstance(value, str)}
    return Typesetter(
        families, icons, values, Keywords(keywords, (card.name for card in game.in_print.cards)), game.language
    )


def _icon(source: str, color: str | None, game: Game, pictures: Pictures, known: Icons) -> Icon:
    if IMAGE_NAME.fullmatch(source):
        game.folder.file(source)
        return Icon(color=color, picture=pictures.find(source))
    if icon := known.find(source):
        return Icon(icon.character, color)
    raise Invalid(f"there is no built-in icon {quoted(source)}", known.hint(source), "unknown-icon")


def _family(asset: Asset, game: Game, problems: Problems) -> Family:
    files = {}
    for style, name in asset.settings.items():
        data = read_bytes(game.folder.file(name))
        try:
            files[style] = read_designs(data)
        except Invalid as invalid:
            joint = ": " if invalid.code == "limit" else " "
            raise Invalid(f"the font {quoted(name)}{joint}{invalid.message}", invalid.hint, invalid.code) from None
        design = files[style][0]
        for doubt in font_files.doubts(design.face, design.read()):
            problems.add(doubt.at(asset.place, f"the font {quoted(name)}"))
    return own_family(files)
