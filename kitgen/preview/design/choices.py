"""Turns a designer's choices, such as "only if Attack is filled", into a layout's values, and back."""

import json
import re
from contextlib import suppress
from typing import Any

from kitgen.diagnostics import Invalid, quoted
from kitgen.draw.layout.elements import compile_value
from kitgen.game.model.cards import Pool
from kitgen.read.source.values import as_text
from kitgen.read.template.expression import is_template

# `is` says which: fixed, column, color_by, filled, empty, equals, times, or typed for an expression written by hand.
Choice = dict[str, Any]

TONES = {"light": " | tint(0.85)", "dark": " | shade(0.3)", "contrast": " | contrast"}
_STRING = r'"(?:[^"\\]|\\.)*"'
_FIELD = rf"card(?:\.(?P<field>[^\W\d]\w*)|\[(?P<odd>{_STRING})\])"
_LITERAL = rf"\{{\{{ ({_STRING}) \}}\}}"
_FOR_BLANKS = " | default('grey')"
_TONE = rf"(?: \| default\((?:'grey'|game\.color)\))?(?P<tone>{'|'.join(map(re.escape, TONES.values()))})?"
_FORMS = {
    "color": {
        rf"\{{\{{ card\.(?P<field>color){_TONE} \}}\}}": "color_by",
        rf"\{{\{{ values\.(?P<table>\w+)\[{_FIELD}\]{_TONE} \}}\}}": "color_by",
    },
    "if": {
        rf"\{{\{{ {_FIELD}(?: is defined)? \}}\}}": "filled",
        rf"\{{\{{ {_FIELD} is not defined \}}\}}": "empty",
        rf"\{{\{{ not {_FIELD} \}}\}}": "empty",
        rf"\{{\{{ {_FIELD} == (?P<value>{_STRING}|'[^'\\]*') \}}\}}": "equals",
    },
    "for": {rf"1 to \{{\{{ {_FIELD} \}}\}}": "times", r"1 to (?P<value>\d+)": "times"},
}
_COLUMN = rf"(?P<before>.*?)\{{\{{ *{_FIELD} *\}}\}}(?P<after>.*)"


def _reading(field: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d]\w*", field) and field.isidentifier()
    return f"card.{field}" if is_plain else f"card[{json.dumps(field, ensure_ascii=False)}]"


def literal(text: str, is_printed: bool = False, is_part: bool = False) -> str:
    """What a layout needs to give exactly this text. In printed text, one brace still starts an icon."""
    text = re.sub(r"\{{2,}", lambda braces: r"\{" * len(braces[0]), text) if is_printed else text
    is_risky = is_template(text) or (is_part and ("{#" in text or text.endswith("{")))
    return f"{{{{ {json.dumps(text, ensure_ascii=False)} }}}}" if is_risky else text


def _plain(text: str, is_printed: bool) -> str | None:
    """Undoes `literal`. None for any other template."""
    if is_template(text):
        if not (found := re.fullmatch(_LITERAL, text)):
            return None
        try:
            text = json.loads(found[1])
        except ValueError:
            return None
    return re.sub(r"(?:\\\{){2,}", lambda braces: "{" * (len(braces[0]) // 2), text) if is_printed else text


def _field(found: re.Match[str]) -> str:
    parts = found.groupdict()
    return parts.get("field") or (parts.get("odd") or "")[1:-1]


def choice_of(value: object, control: str) -> Choice:
    """`control` is the inspector's kind of control, such as text, color or if."""
    if isinstance(value, dict):
        return {"is": "typed", "value": as_text(value)}
    if isinstance(value, list):
        is_plain = all(isinstance(item, str) and not is_template(item) for item in value)
        return {"is": "fixed" if is_plain else "typed", "value": value}
    text, is_printed = as_text(value), control == "text"
    for form, name in _FORMS.get(control, {}).items():
        if found := re.fullmatch(form, text):
            parts = found.groupdict()
            tone = next((tone for tone, written in TONES.items() if written == parts.get("tone")), "")
            given = parts.get("value") or ""
            with suppress(ValueError):
                given = json.loads(given) if given[:1] == '"' else given.strip("'")
            return {"is": name, "field": _field(found), "tone": tone, "table": parts.get("table"), "value": given}
    if control not in ("if", "for") and (fixed := _plain(text, is_printed)) is not None:
        return {"is": "fixed", "value": fixed}
    if found := re.fullmatch(_COLUMN, text, re.S):
        before, after = (_plain(found[part], is_printed) for part in ("before", "after"))
        if before is not None and after is not None and (is_printed or before + after == ""):
            return {"is": "column", "field": _field(found), "before": before, "after": after}
    return {"is": "typed", "value": text}


def value_of(choice: Choice, control: str, pool: Pool) -> Any:
    kind, value, is_printed = choice["is"], choice.get("value", ""), control == "text"
    if kind == "typed":
        compile_value(value)
        return value
    if kind == "fixed":
        return (
            [literal(as_text(item)) for item in value]
            if isinstance(value, list)
            else literal(as_text(value), is_printed)
        )
    if kind == "times" and not choice.get("field"):
        if not re.fullmatch(r"[1-9]\d{0,2}", as_text(value)):
            raise Invalid(f"{quoted(value)} is not a number of repeats", "write a whole number from 1 to 999")
        return f"1 to {value}"
    field = pool.field(choice["field"])
    cell = _reading(field)
    if kind == "column":
        before, after = (literal(as_text(choice.get(part)), is_printed, True) for part in ("before", "after"))
        return f"{before}{{{{ {cell} }}}}{after}"
    if kind == "color_by":
        table = choice.get("table") or color_table(field)
        source = cell if field == "color" and not choice.get("table") else f"values.{table}[{cell}]"
        blanks = _FOR_BLANKS * any(card.fields.get(field, "") == "" for card in pool.cards)
        return f"{{{{ {source}{blanks}{TONES.get(choice.get('tone', ''), '')} }}}}"
    wanted = json.dumps(as_text(value), ensure_ascii=False)
    return {
        "filled": f"{{{{ {cell} }}}}",
        "empty": f"{{{{ not {cell} }}}}",
        "equals": f"{{{{ {cell} == {wanted} }}}}",
        "times": f"1 to {{{{ {cell} }}}}",
    }[kind]


def color_table(field: str) -> str:
    """The name under `values` of the colours for a column."""
    return f"colors_by_{re.sub(r'[^0-9a-z_]', lambda sign: f'{ord(sign[0]):x}', field)}"


def _guard(repeat: str) -> str:
    """A range from 1 to 0 counts down, so a card with 0 needs an `if` to get none."""
    choice = choice_of(repeat, "for")
    return f"{_reading(choice['field'])} > 0" if choice["is"] == "times" and choice["field"] else ""


def with_guard(condition: str, repeat: str) -> str:
    if not (guard := _guard(repeat)):
        return condition
    inner = re.fullmatch(r"\{\{ *((?:(?!\}\}).)*?) *\}\}", condition, re.S)
    if condition and not inner:
        raise Invalid("this element's condition cannot be joined with a repeat", "write it inside one {{ }}")
    return f"{{{{ {guard} and ({inner[1]}) }}}}" if inner else f"{{{{ {guard} }}}}"


def without_guard(condition: str, repeat: str) -> str:
    guard = _guard(repeat)
    found = guard and re.fullmatch(rf"\{{\{{ {re.escape(guard)}(?: and \((.*)\))? \}}\}}", condition, re.S)
    return condition if not found else f"{{{{ {found[1]} }}}}" if found[1] else ""
