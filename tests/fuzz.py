"""Mutates good files and feeds them to each reader. `python -m tests.fuzz SECONDS` runs it for long."""

import html
import json
import os
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
import zipfile
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import kitgen
from kitgen.commands.printed import record_printed
from kitgen.diagnostics import Invalid, Place
from kitgen.draw.layout.props import ELEMENT_KEYS
from kitgen.game.model.format_reader import SECTION_KEYS
from kitgen.game.model.game import GAME_KEYS
from kitgen.game.reading.keys import ENTRY_KEYS
from kitgen.read.tables.workbook import open_workbook
from tests.draw.markdown.samples import GITHUB, GOOGLE_DOCS, OBSIDIAN, png
from tests.draw.office.samples import FULL_DOCX, FULL_ODT
from tests.draw.pictures.test_svg import FEATURES, ICONS, ILLUSTRATOR, showing, svg
from tests.draw.text.made_fonts import KINDS, mutated_font
from tests.game.decklists.test_deck_lists import FORMATS, POOL, SAVED
from tests.read.tables.test_tables import FORMS, as_csv, as_ods, as_xlsx
from tests.read.tables.test_workbooks import PICTURED, zipped
from tests.support import ROOT, game, snapshot, write

STARTER = snapshot(ROOT / "templates" / "starter")
EDITIONS = {
    "game.yaml": b"""title: Tide
title (de): Flut
language: pl
words: {rulebook: Zasady}
words (de): {page_of: "{number}/{total}", list_or: "{first}/{second}", card_count: {one: Karte, other: "{count} K"}}
values: {motto: Go, motto (de): Los, colors: {Unit: red}}
types: {Unit: {type (de): Einheit}}
fields: {type: text, text: {label: Does, label (de): Tut}, tags: list, moves: {fields: {does: text}}}
formats: {duel: {sections: {main: {}}, rules: {few: {where: {type: Unit, tags: [Fire, Air]}, max: 0, level: warning}}}}
decks: [{file: a.txt, name (de): Rot}]
""",
    "cards.yaml": b"""- {name: Imp, name (de): Wicht, type: Unit, text: Draw., text_de: Ziehe., text_fr: Pioche.}
- {name: Elf, name (de): Elfe, type: Unit, tags: [Fire], tags_de: [Feuer], moves: [{does: Bite, does_de: Biss}]}
""",
    "layouts.yaml": b"""back:
  {fill: "{{ values.colors[card.type] }}", text: "{{ values.motto }}", text (de): "{{ card.type }}"}
""",
    "a.txt": b"2 Imp\n1 Elf",
    "rules.de.md": b'{{ deck_rules() | join }} {{ card("Wicht").text }} {{ cards | where(type="Unit") | length }}',
}
WORDS = [
    *"\n\t\r ,;:|#*&!{}[]<>\"'\\/-%~\0é\u0301\ufeff\ufdd0\U0001f3b2ا²٣",
    *"** {{ }} {% %} 0 -1 1e9 0.0001 99999999999 1999 50% auto fill null true [] {} [[a]] {fire} 中，".split(),
    *("", "{a: b}", "x" * 300, "{{ card }}", "{{ values }}", "{{ cards }}", "{{ 1/0 }}"),
    *('"{{ [] | max }}"', '"{{ card.cost }}"', '"{{ cards }}"', '"{{ values }}"', '"{{ 10 ** 40 }}"', '"{{ none }}"'),
]
READING = """cards:
  - {file: cards.xlsx, sheet: Cards, columns: {text: Text}, skip: [Tags], rows: {total: skip}, keep: [Cost]}
  - {file: cards.xlsx, sheet: [Spells], defaults: {type: Spell, copies: 2}, where: {not: {cost: 10}}, hide: Tags}
skip_sheets: [Ideas]
colors: {Fire: red}
art_folder: .
as_typed: [codes]
"""
KEYS = [*ELEMENT_KEYS, *ENTRY_KEYS, *GAME_KEYS, *SECTION_KEYS, "shares", "within", "file", "copies", "layout", "id"]


def mutated(text, rng):
    parts = re.findall(r"\w+|.", text, re.S) or [""]
    for _ in range(rng.choice((1, 1, 2, 5))):
        at, choice = rng.randrange(len(parts)), rng.random()
        keys = [i for i, part in enumerate(parts[:-1]) if parts[i + 1] == ":"]
        if choice < 0.3 and keys:
            parts[rng.choice(keys)] = rng.choice(KEYS)
        elif choice < 0.6 and keys:
            start = rng.choice(keys) + 2
            end = next((i for i in range(start, len(parts)) if parts[i] in ",}\n"), len(parts))
            parts[start:end] = [" ", rng.choice(WORDS + parts)]
        else:
            parts[at : at + rng.choice((0, 1, 3))] = [rng.choice(WORDS + parts[:40])]
    return "".join(parts)


def forced(source, only, lang=None, **options):
    """Forced, so that faulty pieces reach the PDF writer too."""
    try:
        return kitgen.build(source, only=only, force=True, lang=lang, **options)
    except kitgen.KitgenError as error:
        return kitgen.CheckResult(error.problems)


def deck_lists(rng):
    name = rng.choice(list(SAVED))
    return kitgen.validate(game(POOL, FORMATS, folder="pool"), write(name, mutated(SAVED[name], rng).encode()))


def markup(rng):
    text = mutated("**Ward** *2* {fire} a-b 中文，{life}.\n***x*** 2*3*4 {R}{2/W} \\{a}", rng)
    return forced(write("one.json", [{"name": mutated("Imp", rng), "text": text, "cost": text[:9]}]), only="cards")


def tables(rng):
    path = Path(rng.choice((as_csv, as_csv, as_csv, as_xlsx, as_ods))(rng.choice(list(FORMS.values()))))
    if path.suffix == ".csv":
        path.write_bytes(
            mutated(path.read_text("utf-8"), rng).encode(rng.choice(("utf-8", "utf-16", "cp1252")), "replace")
        )
    else:
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name).decode() for name in archive.namelist()}
        chosen = rng.choice([name for name in parts if name.startswith(("xl/w", "xl/s", "xl/_", "content"))])
        with zipfile.ZipFile(path, "w") as archive:
            for name, text in parts.items():
                archive.writestr(name, mutated(text, rng) if name == chosen else text)
    return forced(path, only="cards", yes=rng.random() < 0.8)


def readings(rng):
    as_xlsx(FORMS["totals"], Spells=FORMS["german"], Ideas=[["Idea"], ["More"]])
    write("cards.game.yaml", mutated(READING, rng).encode())
    return forced("cards.xlsx", only="cards", yes=True)


def mutated_archive(parts, rng):
    parts = dict(parts)
    for name in rng.choices([name for name in parts if isinstance(parts[name], str)], k=rng.choice((1, 1, 3))):
        text = parts[name]
        if rng.random() < 0.8 and (values := list(re.finditer(r'(?<==")[^"]*|(?<=>)[^<]+', text))):
            value = rng.choice(values)
            changed = rng.choice(
                (mutated(value[0], rng), rng.choice(values)[0], "nan", "1e308", "-5", "1e-320", "9" * 5000)
            )
            parts[name] = text[: value.start()] + html.escape(changed.replace("\0", "")) + text[value.end() :]
        else:
            parts[name] = mutated(text, rng)
    data = bytearray(zipped(parts))
    for _ in range(rng.choice((0, 0, 0, 0, 2))):
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def word_files(rng):
    parts = dict(rng.choice((FULL_DOCX, FULL_ODT)))
    name = "content.xml" if "content.xml" in parts else "word/document.xml"
    for _ in range(rng.choice((0, 1, 4))):  # Whole elements, out of their places.
        elements = [*re.finditer(r"(?=(<([\w:]+)[^<>]*(?:/>|>(?:(?!<\2[ >]).)*?</\2>)))", parts[name])]
        at, moved = rng.choice(elements[1:]).start(), rng.choice(elements)[1]
        parts[name] = parts[name][:at] + moved + parts[name][at:]
    rules = write("typed/rules.docx", mutated_archive(parts, rng) if rng.random() < 0.7 else zipped(parts))
    write("typed/game.yaml", "title: Book")
    write("typed/cards.csv", "Name\nImp")
    return forced(rng.choice((rules, "typed")), only="booklet")


def workbooks(rng):
    """With pictures, merges and formats. Every sheet is read, whether or not it holds cards."""
    data = mutated_archive(rng.choice(PICTURED), rng)
    try:
        for sheet in open_workbook(data, "cards.xlsx", rng.choice(("en", "de", "ja", "pt-BR"))):
            sheet.read()
    except kitgen.KitgenError as error:
        return kitgen.CheckResult(error.problems)
    except Invalid as invalid:
        return kitgen.CheckResult((invalid.at(Place("cards.xlsx")),))
    return kitgen.CheckResult(())


def drawings(rng):
    text = '<text y="9" style="font:bold 9px serif;transform:rotate(9deg)">a <tspan dy="2">ب</tspan> ★</text>'
    sources = [ILLUSTRATOR, svg(text), *(icon[0] for icon in ICONS.values()), *(svg(f[0]) for f in FEATURES.values())]
    source = rng.choice(sources)
    if rng.random() < 0.8:  # Most changes to the XML itself would only break it.
        value = rng.choice(list(re.finditer(r'(?<==")[^"]*|(?<=>)[^<]+', source)))
        changed = html.escape(re.sub("[\0\ufdd0]", "", mutated(value[0], rng)))
        source = source[: value.start()] + changed + source[value.end() :]
    else:
        source = mutated(source, rng)
    return forced(showing(source.encode(), element="icon: a.svg, color: red"), only="cards")


def logs(rng):
    log = "Version,Deck 1,Deck 2,Player 1,Winner,Minutes\n"
    log += "0.7,Raiders,Wardens,Ann,1,45\n0.8,wardens,raiders,,P2 (Raiders),1:10\n"
    log = rng.choice((
        log,
        "Player 1,Role 1,Score 1,Player 2,Role 2,Score 2,Winner,Notes\nAnn,Spy,-3,Bo,Cook,9,all,*x\nBo,Spy,1,,,,Spy,\n",
        "Game,Player,Faction,Score,Won,Players\n1,Ann,Spy,3,1,2\n1,Bo,Cook,2,0,\n2,Ann,Spy,0,no,1\n",
    ))  # fmt: skip
    for name, data in STARTER.items():
        write(f"logged/{name}", data + b"\nplays: games.csv\n" * (name == "game.yaml"))
    write("logged/games.csv", mutated(log, rng).encode(rng.choice(("utf-8", "utf-16", "cp1252")), "replace"))
    return forced("logged", only="report")


def card_files(rng):
    """Designers' own shapes, with and without the options that they may need."""
    source = rng.choice(sorted(path for path in (ROOT / "tests/read/tables/sheets").iterdir() if path.is_file()))
    path = Path(f"mutant{source.suffix}")
    if zipfile.is_zipfile(source):
        with zipfile.ZipFile(source) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        chosen = rng.choice([name for name in parts if name.startswith(("xl/w", "xl/s", "content"))])
        with zipfile.ZipFile(path, "w") as archive:
            for name, data in parts.items():
                archive.writestr(name, mutated(data.decode(), rng) if name == chosen else data)
    else:
        write(path, mutated(source.read_text("utf-8"), rng).encode())
    options = {"markup": ["html", "bbcode", "markdown"], "overflow": "continue", "backs": "fold", "card_size": "mini"}
    return forced(path, "cards", **{key: value for key, value in options.items() if rng.random() < 0.4})


def fonts(rng):
    name = rng.choice(sorted(KINDS))
    write(f"lettered/{name}", mutated_font(KINDS[name](), rng))
    layout = "card: {pad: 5, font: own, text: 'AA BB **AB** *BA* é', outline: yellow}"
    return forced(game(settings=f"fonts: {{own: {name}}}", layouts=layout, folder="lettered"), only="cards")


def rulebooks(rng):
    write("book/coin.png", png(30, 30))
    parts = re.findall(r"<[^<>]*>|\{[^{}]*\}|\[+[^\[\]]*\]+|\n+|\w+|.", rng.choice((GITHUB, GOOGLE_DOCS, OBSIDIAN)))
    for _ in range(rng.choice((0, 3, 20))):  # Whole tags and links, out of their places.
        parts.insert(rng.randrange(len(parts)), rng.choice(parts))
    rules = write("book/rules.md", mutated("".join(parts), rng).encode())
    write("book/game.yaml", "title: Book")
    write("book/cards.csv", "Name\nImp")
    return forced(rng.choice((rules, "book")), only="booklet")  # Alone, hardly anything in it is an error.


def print_records(rng):
    """Of each version, as the record and as the notes of a build."""
    source, settings = Path("recorded"), "pieces: {coin: {kind: token, layout: token}}"
    path, notes = source / "printed.json", Path("output/recorded/.kitgen/last-build.json")
    for copies in () if Path("sound").exists() else (2, 3):
        game([{"name": "Gunner", "copies": copies}], settings, folder=source, rules=f"## Play\n\nDraw {copies}.")
        kitgen.build(source, only=("cards", "coin", "rulebook"), changed=copies > 2)
        record_printed(str(source), Path("output"))
        for file in (path, notes):
            write(f"sound/{file.name}", file.read_bytes())
    for file in (path, notes):
        shutil.copy(f"sound/{file.name}", file)
    chosen = rng.choice((path, path, notes))
    data = json.loads(
        rng.choice([chosen, chosen, *sorted(ROOT.glob("tests/release/*/files/cards.printed.json"))]).read_bytes()
    )
    data["source"] = json.loads(notes.read_bytes())["source"]
    for _ in range(rng.choice((1, 1, 3))):
        owner, key = data, rng.choice(list(data))
        while isinstance(owner[key], dict | list) and owner[key] and rng.random() < 0.85:
            owner = owner[key]
            key = rng.choice(list(owner) if isinstance(owner, dict) else range(len(owner)))
        odd = (None, True, -1, 0, 7, 10**30, 1.5, [], {}, [[]], {"a": {"b": None}}, "\ud800", "cards", "rulebook")
        owner[key] = deepcopy(rng.choice((rng.choice(odd), rng.choice(WORDS))))
    write(chosen, (mutated(json.dumps(data), rng) if rng.random() < 0.1 else json.dumps(data)).encode())
    with suppress(kitgen.KitgenError):
        record_printed(str(source), Path("output"))
    game([{"name": "Gunner", "text": "New."}], settings, folder=source, rules="## Play\n\nDraw.")
    return forced(source, ("cards", "coin", "rulebook"), changed=True)


def game_with(files, pattern, lang=None):
    def target(rng):
        chosen = rng.choice([name for name in sorted(files) if re.fullmatch(pattern, name)])
        shutil.rmtree("mutant", ignore_errors=True)
        for name, data in files.items():
            text = re.sub(r"(?m)(^|\s)# .*", "", data.decode()) if name.endswith("yaml") else data.decode()
            write(f"mutant/{name}", (mutated(text, rng) if name == chosen else text).encode())
        parts = ["cards", "rulebook", "decklists", *["sheets", "tokens"] * (b"pieces:" in files["game.yaml"])]
        return forced("mutant", parts + ["reference"] * ("reference.md" in files), lang)

    return target


TARGETS = {
    "deck lists": deck_lists,
    "markup": markup,
    "tables": tables,
    "readings": readings,
    "card files": card_files,
    "workbooks": workbooks,
    "logs": logs,
    "drawings": drawings,
    "fonts": fonts,
    "games": game_with(STARTER, "game.yaml|cards.yaml"),
    "layouts": game_with(STARTER, "layouts.yaml"),
    "documents": game_with(STARTER, "rules.md"),
    "rulebooks": rulebooks,
    "word files": word_files,
    "print records": print_records,
    "editions": game_with(EDITIONS, ".*yaml", "de"),
}
# Too slow for the tests, and richer in what it uses.
LONG_TARGETS = TARGETS | {"bundled": game_with(snapshot(ROOT / "card_data" / "etraclor"), ".*(yaml|md)")}


def main(seconds, names):
    os.chdir(tempfile.mkdtemp())
    os.environ["KITGEN_CACHE_DIR"] = str(Path("cache").absolute())
    os.environ["KITGEN_CONFIG_DIR"] = str(Path("settings").absolute())
    crashes = set()
    for name in names or LONG_TARGETS:
        start, first = time.monotonic(), random.randrange(10**9)
        seed = first
        while time.monotonic() - start < seconds:
            seed += 1
            try:
                LONG_TARGETS[name](random.Random(seed))
            except Exception as error:
                if (spot := traceback.extract_tb(error.__traceback__)[-1][:2]) not in crashes:
                    crashes.add(spot)
                    print(f"{name}, seed {seed}:", *traceback.format_exception(error, limit=-3), sep="\n")
        print(f"{name}: {seed - first} files")
    return bool(crashes)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]), sys.argv[2:]))
