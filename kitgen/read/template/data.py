"""Data as templates see it: numbers that print as typed, blank fields, and unknown ones."""

from functools import lru_cache
from typing import Any, NoReturn

import jinja2
from jinja2.runtime import LoopContext
from jinja2.utils import Namespace

from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.read.source.translated import Translated
from kitgen.read.source.values import ShownNumber, as_text, field_name, number
from kitgen.styles import StyledText


class _AsTyped:
    """A number from the data: it computes, prints as typed, and counts as filled even at 0."""

    text: str

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return self.text == other if isinstance(other, str) else number(self) == number(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(number(self))


class _Whole(_AsTyped, int):
    pass


class _Decimal(_AsTyped, float):
    pass


class _False(str):
    """The word false, which prints as typed and tests as false."""

    def __bool__(self) -> bool:
        return False


@lru_cache(maxsize=4096)
def _typed_scalar(text: str) -> Any:
    if text.lower() == "false":
        return _False(text)
    value = number(text)
    return text if value is None else _typed_number(text, value)


def _typed_number(text: str, value: float) -> "_Whole | _Decimal":
    result = _Whole(value) if isinstance(value, int) else _Decimal(value)
    result.text = text
    return result


def typed(value: object) -> Any:
    if type(value) is str:
        return _typed_scalar(value) if len(value) < 20 else value
    if isinstance(value, StyledText) and number(value) is not None:  # A bold number must still compute.
        return _typed_scalar(str.__str__(value))
    if type(value) is ShownNumber:
        return _typed_number(str(value), value.value)
    return [typed(item) for item in value] if isinstance(value, list) else value


class Blank(jinja2.Undefined):
    """A field that other cards have and this one lacks. It prints as nothing, and cannot be computed with."""

    __slots__ = ()

    @property
    def field(self) -> str:
        return str(self._undefined_name)

    def _refuse(self, *_: object) -> NoReturn:
        hint = "fill it in, test it with if first, or add | default(0)"
        raise Invalid(f"{quoted(self.field)} is blank, and is needed here", hint, "blank-field")

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _refuse
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse


class Unknown(jinja2.StrictUndefined):
    """A name that nothing defines. Any use of it is an error."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        if self._undefined_hint:
            return self._undefined_hint
        name, owner = str(self._undefined_name), self._undefined_obj
        if isinstance(owner, dict):
            hint = suggest(name, sorted({*owner, *getattr(owner, "known", ())}, key=str))
            raise Invalid(f"there is no field {quoted(name)}", hint, "unknown-field")
        if owner is jinja2.utils.missing:
            hint = f'write "{name}" in quotes for text, card.{name} for a field, or values.{name} for a value'
            if name != name.lower() and name.lower() in ("values", "game", "card", "cards", "words"):
                hint = f"write {name.lower()} in small letters"
            raise Invalid(f"{quoted(name)} is not defined here", hint, "unknown-field")
        hint = "only records have fields; to change text or a list, use a filter such as | upper or | join"
        raise Invalid(f"{quoted(as_text(owner), 30)} has no {quoted(name)}", hint, "unknown-field")


_LOOP = frozenset(("index", "index0", "revindex", "first", "last", "length", "previtem", "nextitem"))


def look_up(owner: Any, key: Any) -> Any:
    """`owner.key` or `owner[key]`, reaching data and never an object's own attributes."""
    if isinstance(owner, dict):
        name = key if type(key) is str else as_text(key)
        value = owner.get(name)
        if value is None:
            value = owner.get(key) if isinstance(key, int) else owner.get(field_name(name))
        if isinstance(key, Translated):  # A table is written for the original, though it may have the translation too.
            value = next(
                (found for word in (key.original, field_name(key.original)) if (found := owner.get(word))), value
            )
        if value is not None and value != "":
            return typed(value)
        if value == "" or name in (known := getattr(owner, "known", ())) or field_name(name) in known:
            return Blank(name=name)
    elif isinstance(owner, jinja2.Undefined):
        return owner
    elif isinstance(owner, list | tuple | str) and isinstance(key, int):
        if -len(owner) <= key < len(owner):
            return typed(owner[key])
        return Blank(name=f"item {key}")
    elif isinstance(owner, LoopContext):
        return getattr(owner, key) if key in _LOOP else Unknown(obj="loop", name=key)
    elif isinstance(owner, Namespace) and isinstance(key, str) and not key.startswith("_"):
        return getattr(owner, key, Unknown(obj="namespace", name=key))
    return Unknown(obj=owner, name=key)


def printed(value: Any) -> str:
    """A template's result as text."""
    if isinstance(value, jinja2.Undefined):
        return str(value)
    if isinstance(value, StyledText):
        return value.coded
    if isinstance(value, list) and any(isinstance(item, StyledText) for item in value):
        return as_text([printed(item) for item in value])
    if isinstance(value, _False):
        return str.__str__(value)
    if callable(value) or isinstance(value, Namespace):
        raise Invalid("this names a function, and not a value", "add ( ) to call it", "template")
    return as_text(value)
