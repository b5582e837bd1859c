"""Gathers the options that problems ask for into arguments that can be pasted into any terminal."""

from collections.abc import Iterable
from dataclasses import replace

from kitgen.diagnostics import Problem
from kitgen.kit.options import Options
from kitgen.kit.source import Source
from kitgen.patterns import pattern
from kitgen.source.values import field_name

Option = tuple[str, str]
_ORDER = "--encoding --sheet --header-row --column --skip --markup --newline --overflow --backs".split()
# No one way to quote these suits both bash and the Command Prompt, and on Windows Click expands the last few.
_AWKWARD = pattern(r'[$`"%!\\\x00-\x1f*?~]')


def wanted_options(problems: Iterable[Problem]) -> list[Option]:
    """Each once, and those of one flag together."""
    options = dict.fromkeys(option for problem in problems for option in problem.options)
    return sorted(options, key=lambda option: _ORDER.index(option[0]))


def as_arguments(options: Iterable[Option]) -> list[str]:
    """Sheets and columns answer to their plain names too, which is how an awkward one is given."""
    arguments = []
    for flag, value in options:
        role, sign, name = value.partition("=") if flag == "--column" else ("", "", value)
        is_awkward = flag in ("--sheet", "--skip", "--column") and _AWKWARD.search(name)
        arguments += [flag, role + sign + (field_name(name) if is_awkward else name)]
    return arguments


def may_show_more(options: Iterable[Option]) -> bool:
    """Whether these change what is read, so that it may need yet others."""
    return any(flag not in ("--overflow", "--backs") for flag, _ in options)


def applied(wanted: Iterable[Option], source: Source, options: Options) -> tuple[Source, Options]:
    """What the command would be asked for with these options added."""
    reading = source.options
    for flag, value in wanted:
        match flag:
            case "--sheet":
                reading = replace(reading, sheet=(*(reading.sheet or ()), value))
            case "--header-row":
                reading = replace(reading, header_row=int(value))
            case "--skip":
                reading = replace(reading, skip=(*reading.skip, value))
            case "--markup":
                reading = replace(reading, markup=(*reading.markup, value))
            case "--column":
                reading = replace(reading, columns={**reading.columns, **dict([value.split("=", 1)])})
            case "--encoding":
                reading = replace(reading, encoding=value)
            case "--newline":
                reading = replace(reading, newline=value)
            case "--overflow":
                reading = replace(reading, overflow=value)
            case "--backs":
                options = options._replace(backs=value)
    return source._replace(options=reading), options
