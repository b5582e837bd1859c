"""Writes small games, runs kitgen on them, and reads the PDFs back."""

import json
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw
from click.testing import CliRunner

import kitgen
from kitgen.cli import main

ROOT = Path(__file__).resolve().parent.parent
MM = 72 / 25.4


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, ensure_ascii=False, indent=1)
    path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return path


def game(cards=({"name": "Imp"},), settings="", layouts=None, folder="game", **documents):
    write(f"{folder}/game.yaml", "title: Test\n" + dedent(settings).lstrip("\n"))
    write(f"{folder}/cards.yaml", cards)
    if layouts:
        write(f"{folder}/layouts.yaml", layouts)
    for name, text in documents.items():
        write(f"{folder}/{name}.md", text)
    return folder


def numbered(count, **fields):
    return [{"name": f"Card {n}", **fields} for n in range(1, count + 1)]


def run(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)


def spawn(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "kitgen", *map(str, arguments)], capture_output=True, **options)


def problems(source="game", **options):
    return kitgen.check(source, **options).problems


def the_problem(source="game", **options):
    [problem] = problems(source, **options)
    return problem


def where(problem):
    return Path(problem.place.file).name, problem.place.line


class Letter(NamedTuple):
    """A character on a page, in mm from the top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float

    def inside(self, box, margin=0):
        x, y, width, height = box
        across = x + margin <= self.left and self.right <= x + width - margin
        return across and y + margin <= self.top and self.bottom <= y + height - margin


class Pdf:
    def __init__(self, path):
        self.path = Path(path)
        self.document = pypdfium2.PdfDocument(self.path.read_bytes())
        self._letters = {}

    def __len__(self):
        return len(self.document)

    @property
    def pieces(self):
        files = json.loads(self.path.with_name("manifest.json").read_text())["files"]
        return next(file["pieces"] for file in files if file["path"] == self.path.name)

    @property
    def fronts(self):
        return [piece for piece in self.pieces if piece["side"] == "front"]

    def size(self, page):
        return tuple(round(length / MM, 1) for length in self.document[page - 1].get_size())

    def text(self, page=None):
        pages = [self.document[page - 1]] if page else self.document
        return " ".join(" ".join(one.get_textpage().get_text_range() for one in pages).replace("\ufffe", "-").split())

    def letters(self, page):
        if page not in self._letters:
            sheet = self.document[page - 1]
            text, height = sheet.get_textpage(), sheet.get_height()
            found = self._letters[page] = []
            for index in range(text.count_chars()):
                character = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).replace("\x02", "-")
                if not character.isspace():
                    left, bottom, right, top = text.get_charbox(index)
                    edges = (left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)
                    found.append(Letter(character, *edges, pypdfium2.raw.FPDFText_GetFontSize(text, index)))
        return self._letters[page]

    def on(self, piece):
        """The characters wholly inside a piece's trim box."""
        return [letter for letter in self.letters(piece["page"]) if letter.inside(piece["box"])]

    def reads(self, piece):
        return "".join(letter.text for letter in self.on(piece))

    def picture(self, page, box=None, dpi=100):
        image = self.document[page - 1].render(scale=dpi / 72).to_pil().convert("RGB")
        if box:
            x, y, width, height = (length * dpi / 25.4 for length in box)
            image = image.crop((round(x), round(y), round(x + width), round(y + height)))
        return image

    def color_at(self, page, x, y):
        return self.picture(page).getpixel((round(x * 100 / 25.4), round(y * 100 / 25.4)))


def built(source="game", part="cards", **options):
    """Builds one part, which must raise no problem unless it is forced, and opens it."""
    result = kitgen.build(source, only=part, **options)
    assert options.get("force") or not result.problems
    return Pdf(result.folder / f"{part}.pdf")


def squeezed(text):
    return "".join(text.split())


def near(one, other, tolerance=12):
    return all(abs(a - b) <= tolerance for a, b in zip(one, other, strict=True))


def snapshot(folder):
    """The files that a user sees in a folder."""
    files = (path for path in Path(folder).rglob("*") if path.is_file() and ".kitgen" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def examples(page):
    """Each code block of a manual page, with the file that its first line names, or else its language."""
    for language, text in re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"), re.M | re.S):
        named = re.match(r"\{?# ([\w/-]+\.\w+)", text)
        yield named[1] if named else language, text
