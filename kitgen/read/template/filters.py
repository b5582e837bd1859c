"""The filters that templates may use, each on the budget."""

import decimal
from collections.abc import Callable
from typing import Any

import jinja2
from jinja2.runtime import Context
from markupsafe import soft_str

from kitgen import color, limits
from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.languages import known_language, recased
from kitgen.read.source.compare import HeldValues
from kitgen.read.source.translated import Translated, original
from kitgen.read.source.values import as_list, as_text
from kitgen.read.template.budget import charge, checked
from kitgen.read.template.data import Blank, look_up, printed, typed


def _budgeted(function: Callable[..., Any]) -> Callable[..., Any]:
    wants = getattr(getattr(function, "jinja_pass_arg", None), "name", "")

    @jinja2.pass_context  # This also keeps Jinja2 from running the filter while it compiles.
    def call(context: Context, *arguments: object, **options: object) -> Any:
        charge((*arguments, *options.values()))
        first: dict[str, list[Any]] = {
            "context": [context],
            "eval_context": [context.eval_ctx],
            "environment": [context.environment],
        }
        return checked(function(*first.get(wants, ()), *arguments, **options))

    return call


def _join(items: object, separator: object = "", attribute: object = None) -> str:
    parts = [printed(look_up(item, attribute) if attribute else item) for item in _items(items)]
    limits.enforce(len(parts) * len(printed(separator)), limits.TEMPLATE_OUTPUT, "characters of template output")
    return printed(separator).join(parts)


def _replace(text: object, old: object, new: object) -> str:
    text, old, new = printed(text), printed(old), printed(new)
    limits.enforce(text.count(old) * len(new), limits.TEMPLATE_OUTPUT, "characters of template output")
    return text.replace(old, new)


def _split(text: object, sign: str | None = None) -> list[object]:
    """In an edition each part keeps its own original, so that it still finds its picture or its row in a table."""
    parts = [part.strip() for part in printed(text).split(sign)]
    if isinstance(text, Translated) and len(originals := text.original.split(sign)) == len(parts):
        parts = [part and Translated(part, first.strip()) for part, first in zip(parts, originals, strict=True)]
    return [typed(part) for part in parts]


def _lines(value: object) -> str:
    """A list of sentences, or of records, has a line for each. Single words have commas between them."""
    if not isinstance(value, list | dict):
        return printed(value)
    if isinstance(value, dict):
        return "\n".join(_record_parts(value))
    items = [" · ".join(_record_parts(item)) if isinstance(item, dict) else printed(item) for item in value]
    are_words = all(isinstance(item, str) and item.count(" ") < 3 and not item.endswith((*".!?",)) for item in value)
    return (", " if are_words else "\n").join(filter(None, items))


def _record_parts(entries: dict[str, object]) -> list[str]:
    forms = {"name": "**{1}**", "title": "**{1}**", "text": "{1}", "description": "{1}", "effect": "{1}"}
    texts = ((key, printed(value)) for key, value in entries.items())
    return [forms.get(key, "{}: {}").format(key.replace("_", " "), text) for key, text in texts if text]


def _items(value: object) -> list[Any]:
    return list(value) if isinstance(value, jinja2.Undefined) else as_list(value)


def _where(items: object, **wanted: object) -> list[Any]:
    """Compares as deck rules do."""
    found = everything = _items(items)
    for key, values in wanted.items():
        held = HeldValues((text for item in everything for text in _texts(look_up(item, key))), key)
        accepted = set()
        for value in (as_text(original(value)) for value in _items(values)):
            if not (same := held.same_as(value)) and (near := held.lookalikes(value)):
                raise Invalid(f"nothing has {quoted(value)} as its {key}", f"did you mean {quoted(near[0])}?")
            accepted.update(same)
        found = [item for item in found if not accepted.isdisjoint(_texts(look_up(item, key)))]
    return found


def _texts(value: object) -> list[str]:
    """In an edition, a value answers to its original and to its translation."""
    return [str(as_text(text)) for item in _items(value) for text in (original(item), item)]


def _sum(items: object, attribute: object = None) -> float:
    values = [look_up(item, attribute) if attribute else item for item in _items(items)]
    return sum(value + 0 for value in values if not isinstance(value, Blank))


def _percent(share: float, digits: int = 1) -> str:
    """What is not certain never rounds to 100% or 0%."""
    digits = max(0, min(int(digits), 9))
    step, value = 10**-digits, 100 * share
    if 100 - step < value < 100:
        return f">{100 - step:.{digits}f}%"
    return f"<{step:.{digits}f}%" if 0 < value < step else f"{value:.{digits}f}%"


def _round(value: float, digits: int = 0, method: str = "common") -> float:
    """Halves go away from zero, as at school and in spreadsheets. Jinja2 would take them to the even number."""
    ways = {"common": decimal.ROUND_HALF_UP, "ceil": decimal.ROUND_CEILING, "floor": decimal.ROUND_FLOOR}
    if method not in ways:
        raise Invalid(f"round has no method {quoted(method)}", suggest(str(method), ways), "template")
    step = decimal.Decimal(1).scaleb(-max(-9, min(int(digits), 9)))
    rounded = decimal.Decimal(f"{value + 0:.15g}").quantize(step, ways[method], decimal.Context(prec=400))
    return int(rounded) if isinstance(value, int) else float(rounded) + 0.0


def _case_filter(name: str) -> Callable[..., str]:
    """It heeds a language only when asked, since its result may also be a file's name or a key."""
    change: Any = jinja2.filters.FILTERS[name]

    def apply(text: Any, language: object = "en") -> str:
        if not (tag := known_language(printed(language))):
            raise Invalid(f"{name} knows no language {quoted(language)}", f'write {name}("tr")', "template")
        return recased(soft_str(text), change, tag)

    return apply


_JINJA_FILTERS = """abs count default d dictsort first float groupby int last length list map max min reject rejectattr
    reverse select selectattr sort trim unique""".split()
_OWN_FILTERS: dict[str, Callable[..., Any]] = {
    **{name: _case_filter(name) for name in ("upper", "lower", "capitalize", "title")},
    "join": _join,
    "lines": _lines,
    "replace": _replace,
    "where": _where,
    "sum": _sum,
    "round": _round,
    "string": printed,
    "original": lambda value: [original(item) for item in value] if isinstance(value, list) else original(value),
    "items": lambda entries: [(key, typed(value)) for key, value in dict(entries).items()],
    "split": _split,
    "batch": lambda items, size: [items[i : i + size] for i in range(0, len(items), size)],
    "percent": _percent,
    "tint": lambda base, share=0.85: color.mix(color.parse(base), color.WHITE, share),
    "shade": lambda base, share=0.3: color.mix(color.parse(base), "#000000", share),
    "contrast": lambda base: color.contrast(color.parse(base)),
    "readable": lambda base: color.readable(color.parse(base)),
}
FILTERS = sorted([*_JINJA_FILTERS, *_OWN_FILTERS])


def budgeted_filters() -> dict[str, Callable[..., Any]]:
    from_jinja: dict[str, Any] = {name: jinja2.filters.FILTERS[name] for name in _JINJA_FILTERS}
    return {name: _budgeted(function) for name, function in (from_jinja | _OWN_FILTERS).items()}
