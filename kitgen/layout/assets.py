"""Loads the fonts and icons that a game lists."""

from kitgen.diagnostics import Invalid, Problems, quoted
from kitgen.layout.art import Pictures
from kitgen.model.game import Asset, Game
from kitgen.source.files import IMAGE_NAME, read_bytes
from kitgen.text.fonts import Font, built_in_font, load_font
from kitgen.text.typesetter import Icon, Typesetter


def load_typesetter(game: Game, pictures: Pictures, problems: Problems) -> Typesetter:
    """What fails to load is reported once here, and stood in for, so that no card reports it again."""
    families: dict[str, tuple[Font, ...]] = {}
    icons = {}
    for name, asset in game.fonts.items():
        families[name] = (built_in_font(),) * 4
        with problems.catching(asset.place):
            families[name] = _family(asset, game, problems)
    stock = Typesetter()
    for name, asset in game.icons.items():
        icons[name] = Icon("?")
        with problems.catching(asset.place):
            source = asset.settings["icon"]
            if IMAGE_NAME.fullmatch(source):
                game.folder.file(source)
                icons[name] = Icon(picture=pictures.find(source))
            elif icon := stock.icon(source):
                icons[name] = Icon(icon.character, asset.settings.get("color"))
            else:
                raise Invalid(f"there is no built-in icon {quoted(source)}", stock.icon_hint(source), "unknown-icon")
    return Typesetter(families, icons, {name: value for name, value in game.values.items() if isinstance(value, str)})


def _family(asset: Asset, game: Game, problems: Problems) -> tuple[Font, ...]:
    fonts = {}
    for style, name in asset.settings.items():
        path = game.folder.file(name)
        fonts[style] = load_font(path, read_bytes(path))
        if "fvar" in fonts[style].ttf.face.table:
            message = f"{quoted(name)} is a variable font, and only its default weight can be printed"
            problems.warn("font", message, asset.place, "use the font's static files")
    regular = fonts["regular"]
    bold, italic = fonts.get("bold", regular), fonts.get("italic", regular)
    return regular, bold, italic, fonts.get("bold_italic", fonts.get("bold", italic))
