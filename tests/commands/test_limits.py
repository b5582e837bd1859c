"""Each limit refuses a file that is past it, and names the file."""

import struct
import zipfile
import zlib

import openpyxl
import pytest

import kitgen
from kitgen import limits
from tests.support import game, numbered, problems, write

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
ENTITY = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]>'


def refused(source, file, said, **options):
    found = [problem for problem in problems(source, **options) if problem.level == "error"]
    assert found[0].code in ("limit", "cycle")
    assert found[0].place.file.endswith(file)
    assert said in found[0].message


@pytest.mark.parametrize(
    ("limit", "cards", "file", "said"),
    [
        ("CARDS", numbered(6), "cards.yaml", "5 cards"),
        ("VALUES", numbered(6), "cards.yaml", "5 values"),
        ("COLUMNS", [dict.fromkeys(["name", *"abcde"], "x")], "cards.yaml", "5 columns"),
        ("COPIES", numbered(2, copies=3), "game.yaml", "5 copies"),
        ("PAGES", numbered(1, copies=50), "game.yaml", "5 pages"),
    ],
)
def test_counts(monkeypatch, limit, cards, file, said):
    monkeypatch.setattr(limits, limit, 5)
    refused(game(cards), file, said)


def test_file_sizes():
    with write("big.csv", "").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    refused("big.csv", "big.csv", "50,000,000 bytes")
    refused(game(rules="x" * (limits.TEMPLATE_BYTES + 1)), "rules.md", "500,000 bytes")
    assert "1,000,000 bytes" in kitgen.validate("game", write("a.txt", "Imp\n" * 300_000)).decks[0].problems[0].message


def test_image_bytes(monkeypatch):
    monkeypatch.setattr(limits, "IMAGE_BYTES", 5)
    write("game/a.png", "123456")
    refused(game([{"name": "Imp", "art": "a.png"}]), "cards.yaml", "5 bytes")


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("- {name: Imp, copies: 999999999}", "10,000 copies"),
        ("[" * 5000, "40 levels"),
        (LAUGHS, "aliases"),
        ("- &a {name: Imp, me: *a}", "reference"),
        ("- {name: Imp, card_size: 9999x9999}", "2,000 mm"),
    ],
    ids=["copies", "nesting", "aliases", "loop", "size"],
)
def test_card_files(cards, said):
    [problem, *_] = problems(game(cards))
    assert (problem.place.file.endswith("cards.yaml"), said in problem.message) == (True, True)


def test_a_text_of_absurd_length():
    [problem] = problems(game([{"name": "Imp", "text": "a " * 20_000}]))
    assert (problem.code, problem.card) == ("limit", "Imp")


def test_decks_pieces_and_draws(monkeypatch):
    write("game/a.txt", "2000 Imp")
    refused(
        game(settings="decks: [a.txt]", rules='{{ draw_odds("a", 1500, name="Imp") }}'),
        "rules.md",
        "1,000 cards in a draw",
        only="rulebook",
    )
    refused(
        game(settings="pieces: {token: {kind: token, for: {n: 1 to 3000}}}"),
        "game.yaml",
        "2,000 different",
        only="tokens",
    )
    monkeypatch.setattr(limits, "DECKS", 1)
    refused(game(settings="decks: [a.txt, a.txt]"), "game.yaml", "1 decks")


def test_spreadsheet_bombs():
    with zipfile.ZipFile("zip.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(limits.UNPACKED_BYTES + 1))
    refused("zip.xlsx", "zip.xlsx", "unpacked")
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "name"
    book.save("far.xlsx")
    refused("far.xlsx", "far.xlsx", "cells")
    row = '<table><table-row number-rows-repeated="999999999"><table-cell><p>x</p></table-cell></table-row></table>'
    for content, said in (
        (row, "cells"),
        (ENTITY + "<a/>", "entities"),
        ("<a>" + "<b/>" * 1_000_000 + "</a>", "XML elements"),
    ):
        with zipfile.ZipFile("a.ods", "w") as archive:
            archive.writestr("content.xml", content)
        refused("a.ods", "a.ods", said)


def test_entities_in_a_deck_list():
    assert "entities" in kitgen.validate(game(), write("a.cod", ENTITY + "<a>&b;</a>")).decks[0].problems[0].message


def test_image_bombs():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 10_000, 10_000, 8, 2, 0, 0, 0))
    write("game/a.png", b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b""))
    refused(game([{"name": "Imp", "art": "a.png"}]), "cards.yaml", "80,000,000 pixels")
    write("game/a.svg", '<svg><g id="a"><use href="#a"/></g></svg>')
    refused(game([{"name": "Imp", "art": "a.svg"}]), "cards.yaml", "20,000 elements")


RUNAWAYS = [
    "{{ 9 ** (9 ** 9) }}",
    "{{ (((9 ** 60) ** 60) ** 60) ** 60 }}",
    "{{ 'a' * 10 ** 9 }}",
    "{{ range(10 ** 12) | length }}",
    "{% for a in range(999) %}{% for b in range(999) %}{% for c in range(999) %}{% endfor %}{% endfor %}{% endfor %}",
    "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60,
    "{% set a = 'xx' %}" + "{% set a %}{{ a }}{{ a }}{% endset %}" * 60 + "{{ a }}",
    "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
    "{{ ('a' * 9999) | replace('a', 'b' * 9999) }}",
    "{{ range(9999) | join('x' * 9999) }}",
    "{{ " + "(" * 900 + "1" + ")" * 900 + " }}",
]


@pytest.mark.parametrize("template", RUNAWAYS, ids=range(len(RUNAWAYS)))
def test_template_work_and_output(template):
    refused(game(layouts={"card": {"text": template}}), "layouts.yaml", "limit")
    refused(game(folder="other", rules=template), "rules.md", "limit")


@pytest.mark.parametrize(
    ("files", "file", "said"),
    [
        ({"layouts": "card: {use: a}\na: {column: [{use: card}]}"}, "layouts.yaml", "uses itself"),
        ({"layouts": "styles: {a: {style: a}}\ncard: {style: a}"}, "layouts.yaml", "uses itself"),
        ({"layouts": "card: {card: Imp}"}, "layouts.yaml", "shows itself"),
        ({"settings": "formats: {a: {extends: b}, b: {extends: a}}"}, "game.yaml", "extends itself"),
        ({"rules": '{% include "more.md" %}', "more": '{% include "rules.md" %}'}, "more.md", "includes itself"),
        ({"rules": "{% macro a() %}{{ a() }}{% endmacro %}{{ a() }}"}, "rules.md", "nesting"),
        ({"rules": "{% for n in range(30000) %}x\n{% endfor %}"}, "rules.md", "20,000 lines"),
        ({"layouts": "card: {stack: [{for: {a: 1 to 999, b: 1 to 999}}]}"}, "layouts.yaml", "20,000 elements"),
        (
            {
                "layouts": "a0: {}\n"
                + "".join(f"a{n + 1}: {{row: [{{use: a{n}}}, {{use: a{n}}}]}}\n" for n in range(30))
            },
            "layouts.yaml",
            "20,000 elements",
        ),
    ],
)
def test_what_refers_to_itself_or_multiplies(files, file, said):
    refused(game(**files), file, said)


def test_formats_figures_and_floods_of_errors():
    refused(game(settings="formats:\n" + "".join(f"  f{n}: {{}}\n" for n in range(201))), "game.yaml", "200 formats")
    refused(game(rules="{% for n in range(501) %}{{ page_break() }}\n\n{% endfor %}"), "rules.md", "500 figures")
    found = problems(game("- name: a\n" + "  x: 1\n" * 5000))
    assert (len(found), found[-1].code) == (1001, "limit")
    [deck] = kitgen.validate(game(), write("a.txt", "1 Nobody\n" * 400)).decks
    assert (len(deck.problems), deck.problems[-1].code) == (201, "limit")


def test_a_long_shared_text_counts_each_time_that_a_cell_uses_it(monkeypatch):
    book = openpyxl.Workbook()
    for _ in range(100):
        book.active.append(["x" * 30_000])
    book.save("echo.xlsx")
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1_000_000)
    refused("echo.xlsx", "echo.xlsx", "unpacked")
