"""Writes a built-in design as plain layouts, for a designer to take over."""

from dataclasses import replace
from pathlib import Path

from kitgen.commands.load import load_source
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, failure, has_errors, misuse, quoted, suggest
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.game.model.designs import DESIGNS, BuiltInDesign
from kitgen.game.model.game import Game
from kitgen.make.kit.source import Source, proposal_for
from kitgen.make.reprint.record_file import any_record
from kitgen.make.reprint.upgrade import printed_types
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import CARD_DATA, shown
from kitgen.read.source.values import Map, as_text, field_name
from kitgen.read.tables.reading import merged
from kitgen.read.yaml.edit import with_deleted
from kitgen.read.yaml.file import parse_yaml


def designs() -> list[BuiltInDesign]:
    return list(DESIGNS.values())


def design_text(game: Game, name: str = "") -> str:
    """The layouts that draw this game's cards as that design does; with no name, as its own design does."""
    return _text(_faces(game), name or game.design)


def without_private_columns(game: Game) -> Game:
    """Without those that kitgen would ask about, if the game had no layouts to say what is printed."""
    options = replace(game.options, design=game.design)
    source = Source(game.source, options, game.folder.allowed, game.edition.lang)
    proposal = proposal_for(source.read(Problems()).doubts)
    answers = [doubt.answer for doubt in proposal.doubts] if proposal else []
    if not (private := tuple(header for one in answers for key in ("skip", "hide") for header in one.get(key, ()))):
        return game
    options = replace(options, keys=merged(options.keys, {"skip": private}))
    return replace(source._replace(options=options).read(Problems()), doubts=())


def take_over(source: Source, name: str = "") -> Path:
    """With `yes`, the proposal is saved too: the layouts are made for the columns as it reads them."""
    asking = source._replace(options=replace(source.options, yes=False))
    try:
        return write_design(load_source(asking), name)
    except KitgenError as error:
        if not (source.options.yes and (proposal := proposal_for(error.problems))):
            raise
    proposal.save()
    return write_design(load_source(asking), name)


def write_design(game: Game, name: str = "") -> Path:
    """Adds them to the game's layout file, or starts one. It replaces no layout."""
    if game.folder.path.resolve().is_relative_to(CARD_DATA):
        raise misuse("a bundled game cannot be changed", f"copy it first: kitgen new DIR --from {game.name}")
    faces = _faces(game)
    _refuse_own_cards(faces)
    text, own = _text(faces, name or game.design), faces.layouts.own
    for layout in own.intersection(parse_yaml(text, "", Problems())):
        if not layout.endswith("back"):
            message = f"the design needs the name {quoted(layout)}, which a layout of yours has"
            raise failure("duplicate-key", message, faces.layouts.place(layout), "rename yours")
        text = with_deleted(text, (layout,))
    if not game.layout_files and "layouts" in game.settings:
        raise failure("bad-value", "layouts: names no file", game.settings.place("layouts"), "remove this line")
    file = EditedFile.read(next(iter(game.layout_files), game.folder.path / game.folder.own("layouts.yaml")))
    ending = "\r\n" if "\r\n" in file.text else "\n"
    whole = file.text + ending * (2 - file.text.endswith("\n")) * bool(file.text) + text.replace("\n", ending)
    _check_appended(whole, file.path)
    file.save(whole)
    return file.path


def _faces(game: Game) -> FaceBuilder:
    if game.doubts:
        raise KitgenError(*game.doubts)
    problems = Problems()
    faces = FaceBuilder(game, problems, game.card_size, printed_types(any_record(game.source, game.edition.lang)))
    if has_errors(problems):
        raise KitgenError(*problems)
    return faces


def _text(faces: FaceBuilder, name: str) -> str:
    if name not in DESIGNS:
        raise misuse(f"there is no design {quoted(name)}", suggest(name, DESIGNS))
    return faces.built_in.layouts(name, any(map(faces.designs.back_text, faces.game.cards)))


def _refuse_own_cards(faces: FaceBuilder) -> None:
    pool = faces.game.pool
    wanted = {"card", *(field_name(as_text(v)) for key in ("type", "layout") for v in pool.values_of(key).values())}
    for layout in sorted(name for name in faces.layouts.own if field_name(name) in wanted):
        hint = "to start again, remove it; to try a design without writing it, pass --design NAME to build"
        raise failure("own-layout", f"{quoted(layout)} draws cards already", faces.layouts.place(layout), hint)


def _check_appended(text: str, path: Path) -> None:
    """A file that is written in brackets, or indented as a whole, cannot take more at its end."""
    try:
        layouts = parse_yaml(text, shown(path), Problems())
    except (Invalid, KitgenError):
        layouts = None
    if not (isinstance(layouts, Map) and "card" in layouts):
        hint = "start each of its layouts at the start of a line"
        raise failure("bad-value", "kitgen cannot add layouts to this file", Place(shown(path), 1), hint)
