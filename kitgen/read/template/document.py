"""Expands a Markdown document's Jinja2, keeping data apart from Markdown and each line's place."""

import re
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from markupsafe import Markup

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, closest, quoted, suggest
from kitgen.read.source.files import TEMPLATES, Folder, is_file, read_text, shown
from kitgen.read.source.values import Map, as_list, as_text, number
from kitgen.read.template import foreign
from kitgen.read.template.budget import WorkBudget, charge
from kitgen.read.template.data import look_up, printed
from kitgen.read.template.expression import Scope, budgeted
from kitgen.read.template.sandbox import Guard, Sandbox
from kitgen.read.yaml.front_matter import split_front_matter
from kitgen.words import Words

PARTIALS = TEMPLATES / "documents"
_LINE_TAG = re.compile("\ufdd2([^\ufdd2\n]*)\ufdd2")
_RESERVED = re.compile("[\ufdd0-\ufdd2]")
# The argument through which `where` learns its line.
_PLACE = "_kitgen_place"


@dataclass(frozen=True)
class Expanded:
    """Markdown in which U+FDD0, a number and U+FDD1 stand for one of `inserts`.

    An insert is a text or a figure. Markdown never sees it, so a `|` or `#` in a card stays text.
    `embedded` has the pictures that were inside the file, and `settings` its front matter.
    """

    markdown: str
    inserts: list[Any]
    places: list[Place]
    embedded: list[str]
    settings: Map


class Insert:
    """The base of whatever a document function gives the typesetter in place of text."""

    def __init__(self, content: object) -> None:
        self.content = content


@jinja2.pass_context
def _finalize(context: jinja2.runtime.Context, value: object) -> str:
    assert isinstance(context.environment, _Environment)
    inserts = context.environment.inserts
    if isinstance(value, Insert):
        inserts.append(value.content)
    else:
        charge(value)
        words = context.environment.words
        text = words.number(value) if words and type(value) is float else printed(value)
        if isinstance(value, Markup) or re.fullmatch(r"[0-9]*", text):
            return Markup(text)
        inserts.append(_LINE_TAG.sub("", text))
    return Markup(f"\ufdd0{len(inserts) - 1}\ufdd1")


class _Environment(Sandbox):
    """Holds one document's inserts, and the parts that it may include, which are loaded beforehand."""

    def __init__(self, words: Words | None = None) -> None:
        # Autoescaping marks what macros return, which is Markdown and not data.
        super().__init__(
            finalize=_finalize, autoescape=True, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
        )
        self.inserts: list[Any] = []
        self.parts: dict[str, jinja2.Template] = {}
        self.words = words
        if words:
            percent = self.filters["percent"]
            self.filters["percent"] = jinja2.pass_context(
                lambda *arguments, **options: words.percent(percent(*arguments, **options).removesuffix("%"))
            )

    def get_template(self, name: Any, parent: Any = None, globals: Any = None) -> jinja2.Template:
        return self.parts[name]


@lru_cache(maxsize=64)
def _compile(source: str, file: str) -> tuple[Any, tuple[tuple[str, int], ...]]:
    """A document's code, and the files that it includes with their lines."""
    environment = _Environment()
    try:
        tree = environment.parse(_RESERVED.sub("", source), filename=file)
    except jinja2.TemplateSyntaxError as error:
        is_unclosed = re.match(
            r"Unexpected end of template|Encountered unknown tag 'end(if|for|macro)'", error.message or ""
        )
        raise (is_unclosed and _unclosed(environment, source)) or error from None
    included = []
    for node in tree.find_all((nodes.Include, nodes.FromImport)):
        assert isinstance(node, nodes.Include | nodes.FromImport)
        name = getattr(node.template, "value", None)
        if not isinstance(name, str):
            raise jinja2.TemplateSyntaxError("give the file's name in quotes", node.lineno)
        node.with_context = True
        included.append((name, node.lineno))
    for call in tree.find_all(nodes.Filter):
        if call.name == "where":
            call.kwargs.append(nodes.Keyword(_PLACE, nodes.Const(f"{call.lineno}:{file}")))  # type: ignore[arg-type]
    for data in tree.find_all(nodes.TemplateData):
        *lines, last = data.data.replace(foreign.SHIELD, "").split("\n")
        marked = [f"{line}\ufdd2{data.lineno + i}:{file}\ufdd2\n" for i, line in enumerate(lines)]
        data.data = "".join(marked) + last
    guarded = Guard().visit(tree).set_environment(environment)
    return environment.compile(guarded, filename=file), tuple(included)


def _unclosed(environment: _Environment, source: str) -> jinja2.TemplateSyntaxError | None:
    """Jinja2 names the line where it gave up, which is far from the statement that lacks its end."""
    opened: list[tuple[str, int]] = []
    tokens = (token for token in environment.lex(source) if token[1] != "whitespace")
    for (line, kind, _), (_, _, name) in pairwise(tokens):
        if kind == "block_begin" and name in ("if", "for", "macro"):
            opened.append((name, line))
        elif kind == "block_begin" and name in ("endif", "endfor", "endmacro"):
            if name[3:] not in dict(opened):  # It is this end that lacks its start.
                return None
            if opened[-1][0] != name[3:]:
                break
            opened.pop()
    if not opened:
        return None
    name, line = opened[-1]
    return jinja2.TemplateSyntaxError(f"this {{% {name} %}} has no {{% end{name} %}} after it", line)


def _watched(where: Callable[..., list[object]], cards: object, problems: Problems) -> Callable[..., list[object]]:
    """`where`, which reports a word that neither the items nor any card has. One that is nearly theirs is a typo."""

    @jinja2.pass_context
    def call(context: jinja2.runtime.Context, items: object, **wanted: object) -> list[object]:
        line, _, file = str(wanted.pop(_PLACE, "")).partition(":")
        found = where(context, items, **wanted)
        for key, values in wanted.items() if file and items else ():
            words = [value for value in as_list(values) if isinstance(value, str) and value and number(value) is None]
            if not words or (found and len(as_list(values)) == 1):
                continue
            everything = [item for item in (*as_list(items), *as_list(cards)) if isinstance(item, dict) and key in item]
            for word in (word for word in words if not where(context, everything, **{key: word})):
                held = {str(as_text(value)) for item in everything for value in as_list(look_up(item, key) or [])}
                message = f"nothing has {quoted(word)} as its {key}, so where finds nothing for it"
                place, hint = Place(file, int(line)), suggest(word, sorted(held))
                # "Tier 3" is no slip for "Tier 2".
                if (near := closest(word, held, 0.75)) and re.findall(r"\d+", near) == re.findall(r"\d+", word):
                    problems.error("misspelt-value", message, place, hint)
                else:
                    problems.warn("no-match", message, place, hint)
        return found

    return call


def expand(
    path: Path, folder: Folder, scope: Scope, words: Words, problems: Problems, has_game: bool = True, tags: str = ""
) -> Expanded:
    """Numbers that the document works out are written as `words` says.

    A file that is not Markdown gives its `tags`, which stand for its text.
    """
    environment = _Environment(words)
    environment.filters["where"] = _watched(environment.filters["where"], scope.get("cards"), problems)
    embedded: list[str] = []
    front_matter: list[Map] = []
    inserts, templates = environment.inserts, environment.parts
    files: set[str] = set()
    current = Place(shown(path))

    def load(file: Path, trail: tuple[Path, ...]) -> jinja2.Template:
        nonlocal current
        current = Place(shown(file))
        files.add(current.file)
        text = tags if tags and not trail else read_text(file, problems)
        text = foreign.without_embedded(text.replace(foreign.SHIELD, ""), embedded)
        limits.enforce(len(text.encode()), limits.TEMPLATE_BYTES, "bytes for such a file")
        settings, text = split_front_matter(text, current.file)
        front_matter.append(settings)
        text = foreign.for_a_game(text) if has_game else foreign.for_no_game(text, settings)
        code, included = _compile(text if trail else f"{text}\n", current.file)  # A line's end carries its place.
        for name, line in included:
            current = Place(shown(file), line)
            built_in = PARTIALS / Path(name).name
            own = not file.is_relative_to(PARTIALS) and (is_file(folder.locate(name)) or not is_file(built_in))
            part = folder.file(name) if own else built_in
            if part.resolve() in (*trail, file.resolve()):
                raise Invalid(f"{quoted(name)} includes itself", "remove one of the includes", "cycle")
            limits.enforce(len(trail), limits.NESTING, "levels of nesting")
            if name not in templates:
                templates[name] = load(part, (*trail, file.resolve()))
        return environment.template_class.from_code(environment, code, {})

    try:
        with budgeted(WorkBudget()):
            text = load(path, ()).render(scope)
            size = len(_LINE_TAG.sub("", text)) + sum(len(item) for item in inserts if isinstance(item, str))
            current = Place(shown(path))
            figures = sum(not isinstance(item, str) for item in inserts)
            limits.enforce(figures, limits.FIGURES, "figures and page breaks in a document")
            limits.enforce(size, limits.TEMPLATE_OUTPUT, "characters of template output")
    except Invalid as invalid:
        raise KitgenError(invalid.at(_place_of(invalid, files, current))) from None
    return Expanded(_LINE_TAG.sub("", text), inserts, _line_places(text, current), embedded, front_matter[0])


def _line_places(text: str, start: Place) -> list[Place]:
    places = [start]
    for line in text.split("\n"):
        number, _, file = "".join(_LINE_TAG.findall(line)[-1:]).partition(":")
        places.append(Place(file, int(number)) if number.isdecimal() else places[-1])
    return places[1:]


def _place_of(invalid: Invalid, files: set[str], fallback: Place) -> Place:
    """Jinja2 rewrites tracebacks to point into the template, so the innermost such frame is the place."""
    error = invalid.__cause__ or invalid
    if isinstance(error, jinja2.TemplateSyntaxError):
        return Place(fallback.file, error.lineno)
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return next((Place(file, line) for file, line in reversed(frames) if file in files), fallback)
