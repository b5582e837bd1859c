"""The other commands, designs and kinds of file. Each function writes work of a size, and yields named commands."""

import json
import random
from pathlib import Path

import openpyxl
import yaml
from openpyxl.drawing.image import Image

from tests.benchmark.workload import WORDS, art_name, edit_a_card, make_card, write_art, write_decks
from tests.draw.office import samples as office
from tests.support import ROOT


def commands(size):
    """Cards. There is a deck list for every ten, and a logged game for each."""
    lists = write_decks(Path("game"), size // 10, size)
    plays = (f"{number % 5},Red {number % 7},Blue {number % 11},{1 + number % 2},30\n" for number in range(size))
    Path("game/plays.csv").write_text("Version,Deck 1,Deck 2,Winner,Minutes\n" + "".join(plays))
    yield "check", ("check", "game")
    yield "build --ink-saver", ("build", "game", "--ink-saver")
    yield "build --backs duplex", ("build", "game", "--backs", "duplex")
    yield "build", ("build", "game")
    yield "printed", ("printed", "game")
    edit_a_card(Path("game/cards.yaml"))
    yield "build --changed", ("build", "game", "--changed")
    yield "validate", ("validate", "game", *lists)
    yield "odds", ("odds", "game", lists[0])
    yield "stats", ("stats", "game")
    yield "build --only report", ("build", "game", "--only", "report")
    yield "deal", ("deal", "game", "--count", str(size // 10), "--seed", "1")
    yield "new", ("new", "mine", "--cards", "game/cards.yaml")
    yield "design", ("design", "game", "fantasy")


def exports(size):
    """Cards."""
    write_decks(Path("game"), 0, size)
    for target in ("tts", "press", "cockatrice", "png --grid 10x7"):
        yield f"export --to {target}", ("export", "game", "--to", *target.split())


def designs(size):
    """Cards."""
    write_decks(Path("game"), 0, size)
    for name in yaml.safe_load((ROOT / "templates/designs/index.yaml").read_text("utf-8")):
        yield f"The design {name}", ("build", "game", "--only", "cards", "--design", name)


def rulebooks(size):
    """Chapters, of about two pages."""
    rng, docx, odt = random.Random(4), [], []

    def words(count):
        return " ".join(rng.choices(WORDS, k=count)) + "."

    for _ in range(size):
        title, texts, steps = words(3), [words(80) for _ in range(10)], [words(12) for _ in range(8)]
        docx += office.h(title), *map(office.p, texts), *map(office.li, steps), office.p(office.picture())
        docx.append(office.table(*([words(1), step] for step in steps)))
        odt += f'<text:h text:outline-level="1">{title}</text:h>', *map(office.tp, texts), office.steps(*steps)
        odt.append(office.tp(office.frame()) + _open_table([words(1), step] for step in steps))
    yield "A DOCX rulebook", ("build", office.docx(*docx), "--only", "rulebook")
    yield "An ODT rulebook", ("build", office.odt(*odt), "--only", "rulebook")
    yield "A booklet", ("build", "rules.docx", "--only", "booklet")


def workbooks(size):
    """Cards, each with a picture of its own."""
    rng, book, columns = random.Random(5), openpyxl.Workbook(), ["name", "cost", "type", "text"]
    rows = [[card[column] for column in columns] for card in (make_card(rng, number) for number in range(size))]
    files = [f"art/{art_name(number)}" for number in range(size)]
    write_art(Path("art"), size)
    for row in (columns, *rows):
        book.active.append(row)
    for number, file in enumerate(files, 2):
        picture = Image(file)
        picture.width = picture.height = 12
        book.active.add_image(picture, f"E{number}")
    book.save("one.xlsx")
    yield "An XLSX with pictures", ("build", "one.xlsx", "--only", "cards")
    small = '<draw:frame svg:width="3mm" svg:height="3mm"><draw:image xlink:href={}/></draw:frame>'
    frames = [small.format(json.dumps(file)) for file in files]
    table = _open_table([[*columns, "art"], *([*row, frame] for row, frame in zip(rows, frames, strict=True))])
    content = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    parts = {"content.xml": f"<office:document-content>{content}</office:document-content>"}
    Path("two.ods").write_bytes(office.packed(parts | {file: Path(file).read_bytes() for file in files}))
    yield "An ODS with pictures", ("build", "two.ods", "--only", "cards")


def _open_table(rows):
    def cell(value):
        return f"<table:table-cell>{value if str(value)[0] == '<' else office.tp(value)}</table:table-cell>"

    inside = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return f'<table:table table:name="Cards">{inside}</table:table>'


SIZES = {commands: 400, exports: 30, designs: 100, rulebooks: 20, workbooks: 10}
