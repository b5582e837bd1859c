"""The built-in designs. Each is a template in `templates/designs` that yields plain layouts for one game's columns."""

import re
from functools import cache

import jinja2

from kitgen import cache as kept
from kitgen.draw.designs.slots import Slots
from kitgen.game.model.designs import DESIGN_FOLDER
from kitgen.game.model.sizes import Size
from kitgen.read.template.expression import is_template
from kitgen.read.yaml.spelling import as_lines, in_quotes, on_one_line

_STANDARD = Size(63, 88)
_WIDTH = 120
_KEY_AND_VALUE = re.compile(r"""(?:"(?:\\.|[^"\\])*"|(?<= )'(?:''|[^'])*'|[^,]|,(?! \w+:))+(?:, )?""")
_ALONE_ON_ITS_LINE = re.compile(r"(?m)^( *)<< (.*) >>$")


def design_layouts(name: str, slots: Slots, size: Size, has_words_on_back: bool) -> str:
    """The text of a layout file, for cards of this size."""
    room = size.width * size.height / (_STANDARD.width * _STANDARD.height)
    scale = min(room**0.5, 1.2 * size.height / _STANDARD.height, 1.02 * size.width / _STANDARD.width, 1.5)
    scale = 1 if 0.97 < scale < 1.03 else scale
    text = (
        _templates()
        .get_template(f"{name}.yaml.j2")
        .render(
            slots=slots,
            survey=slots.survey,
            tables=slots.paints.tables(slots.cell) | slots.variables,
            size=size,
            scale=scale,
            has_words_on_back=has_words_on_back,
            mm=lambda length: f"{round(length * scale, 1):g}",
            pt=lambda points: f"{max(round(points * (scale + 1)) / 2, 6):g}",
            fullness=slots.survey.length * ((scale + 1) / 2) ** 2 / room,
        )
    )
    lines = (_wrapped(line) for line in text.split("\n") if line.strip("\0 "))
    return re.sub(r"\n(?=[^\s])", "\n\n", "\n".join(lines)).replace(".\n\n", ".\n") + "\n"


def _wrapped(line: str) -> str:
    """An element in brackets goes on below where it is too long, between two of its keys."""
    if len(line) <= _WIDTH or not line.lstrip().startswith("- {"):
        return line
    rows, indent = [""], " " * (line.index("{") + 1)
    for part in _KEY_AND_VALUE.findall(line):
        rows += [indent] * (len(rows[-1] + part) > _WIDTH and bool(rows[-1].strip()))
        rows[-1] += part
    return "\n".join(map(str.rstrip, rows))


class _Compiled(jinja2.BytecodeCache):
    """Compiling a design takes longer than drawing a small game with it. Jinja2 checks that it is still the same."""

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        bucket.bytecode_from_string(kept.load(bucket.key[:32]) or b"")

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        kept.store(bucket.key[:32], bucket.bytecode_to_string())


@cache
def _templates() -> jinja2.Environment:
    """Their signs differ from the `{{ }}` that they write. A line that is only `<< … >>` indents all that it gives."""

    def source(name: str) -> str:
        text = (DESIGN_FOLDER / name).read_text("utf-8")
        return _ALONE_ON_ITS_LINE.sub(lambda line: f"<< ({line[2]}) | lines({len(line[1])}) >>", text)

    templates = jinja2.Environment(
        "<%", "%>", "<<", ">>", "<#", "#>", line_statement_prefix="%", keep_trailing_newline=True,
        loader=jinja2.FunctionLoader(source), undefined=jinja2.StrictUndefined, bytecode_cache=_Compiled(),
    )  # fmt: skip
    templates.filters |= {
        "lines": lambda text, depth: "\n".join(" " * depth + line for line in text.splitlines() if line) or "\0",
        "filled": lambda expression: in_quotes(f"{{{{ {expression} }}}}"),
        "block": lambda entries: as_lines(entries, 0),
        "escaped": _escaped,
        "literal": _literal,
        "spelt": lambda words: repr(words).replace("}}", "}\\x7d"),
        "yaml": lambda value: on_one_line(value, in_brackets=True),
        "quoted": in_quotes,
    }
    return templates


def _escaped(words: str) -> str:
    """A header as card text, in which it stays as it is typed."""
    return re.sub(r"[*{]", r"\\\g<0>", words)


def _literal(words: str) -> str:
    """The same as a layout's value, in which it is no template either."""
    words = _escaped(words)
    return f"{{{{ {words!r} }}}}" if is_template(words) or "{#" in words else words
