"""A Jinja2 environment that sees plain data only and meters its own work.

Jinja2's sandbox stops code from running, but bounds neither time nor memory. So the syntax is
allow-listed, and whatever can loop or grow is routed through the meter.
"""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from kitgen import color, limits
from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.source.values import as_list, as_text, field_name, fold, number


class Meter:
    """The work that one game's templates may still do."""

    def __init__(self) -> None:
        self.left = limits.TEMPLATE_STEPS

    def grant(self, steps: int) -> None:
        """Each card and deck earns a little more, so that a large game is not taken for a runaway."""
        if self.left >= 0:
            self.left = min(self.left + steps, limits.TEMPLATE_STEPS)

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise limits.exceeded("steps of template work", limits.TEMPLATE_STEPS, "use fewer or shorter loops")


METER: ContextVar[Meter] = ContextVar("meter")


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


@lru_cache(maxsize=4096)
def _typed_number(text: str) -> Any:
    value = number(text)
    if value is None:
        return text
    result = _Whole(value) if isinstance(value, int) else _Decimal(value)
    result.text = text
    return result


def typed(value: Any) -> Any:
    if type(value) is str:
        return _typed_number(value) if len(value) < 20 else value
    return [typed(item) for item in value] if isinstance(value, list) else value


class Blank(jinja2.Undefined):
    """A field that other cards have and this one lacks. It prints as nothing, and cannot be computed with."""

    __slots__ = ()

    def _refuse(self, *_: Any) -> NoReturn:
        hint = "fill it in, leave the element out with if:, or add | default(0)"
        raise Invalid(f"{quoted(self._undefined_name)} is blank, and is needed here", hint, "blank-field")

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
            hint = f"for a card's field write card.{name}; for one of the game's values, values.{name}"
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


def weigh(value: Any) -> int:
    """About how many characters `value` prints as. Walking it is paid for, so shared nesting cannot run away."""
    meter, total, todo = METER.get(), 0, [value]
    while todo:
        item = todo.pop()
        if isinstance(item, str):
            total += len(item)
        elif isinstance(item, list | tuple | dict) and not hasattr(item, "at"):
            meter.spend(len(item))
            todo += item.values() if isinstance(item, dict) else item
            total += len(item)
        elif isinstance(item, int) and item.bit_length() > 200:
            raise limits.exceeded("digits in a number", 60)
        else:
            total += 1
    meter.spend(1 + total // 50)
    limits.enforce(total, limits.TEMPLATE_OUTPUT, "characters of template output")
    return total


def _checked(value: Any) -> Any:
    if isinstance(value, Iterator):
        value = list(value)
    weigh(value)
    return value


def _metered(function: Callable[..., Any]) -> Callable[..., Any]:
    wants = getattr(getattr(function, "jinja_pass_arg", None), "name", "")

    @jinja2.pass_context  # This also keeps Jinja2 from running the filter while it compiles.
    def call(context: Context, *arguments: Any, **options: Any) -> Any:
        weigh((*arguments, *options.values()))
        first = {"context": [context], "eval_context": [context.eval_ctx], "environment": [context.environment]}
        return _checked(function(*first.get(wants, ()), *arguments, **options))

    return call


def _join(items: Any, separator: Any = "", attribute: Any = None) -> str:
    parts = [printed(look_up(item, attribute) if attribute else item) for item in _items(items)]
    limits.enforce(len(parts) * len(printed(separator)), limits.TEMPLATE_OUTPUT, "characters of template output")
    return printed(separator).join(parts)


def _replace(text: Any, old: Any, new: Any) -> str:
    text, old, new = printed(text), printed(old), printed(new)
    limits.enforce(text.count(old) * len(new), limits.TEMPLATE_OUTPUT, "characters of template output")
    return text.replace(old, new)


def _items(value: Any) -> list[Any]:
    return list(value) if isinstance(value, jinja2.Undefined) else as_list(value)


def _where(items: Any, **wanted: Any) -> list[Any]:
    def folded(value: Any) -> set[str]:
        return {fold(as_text(item)) for item in _items(value)}

    return [i for i in _items(items) if all(folded(look_up(i, key)) & folded(v) for key, v in wanted.items())]


def _sum(items: Any, attribute: Any = None) -> float:
    values = [look_up(item, attribute) if attribute else item for item in _items(items)]
    return sum(value + 0 for value in values if not isinstance(value, Blank))


def _span(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    METER.get().spend(len(numbers))
    return list(numbers)


def _round(value: float, digits: int = 0, method: str = "common") -> float:
    return jinja2.filters.do_round(value + 0, max(-9, min(int(digits), 9)), method)  # type: ignore[arg-type]


def _concat(parts: list[Any]) -> str:
    weigh(parts)
    return "".join(map(printed, parts))


def printed(value: Any) -> str:
    """A template's result as text."""
    if isinstance(value, jinja2.Undefined):
        return str(value)
    if callable(value) or isinstance(value, Namespace):
        raise Invalid("this names a function, and not a value", "add ( ) to call it", "template")
    return as_text(value)


_STOCK_FILTERS = """abs capitalize count default d dictsort first float groupby int last length list lower map max min
    reject rejectattr reverse select selectattr sort title trim unique upper""".split()  # noqa: SIM905
_OWN_FILTERS: dict[str, Callable[..., Any]] = {
    "join": _join,
    "replace": _replace,
    "where": _where,
    "sum": _sum,
    "round": _round,
    "string": printed,
    "items": lambda entries: [(key, typed(value)) for key, value in dict(entries).items()],
    "split": lambda text, sign=None: [typed(part.strip()) for part in printed(text).split(sign)],
    "batch": lambda items, size: [items[i : i + size] for i in range(0, len(items), size)],
    "percent": lambda share, digits=1: f"{100 * share:.{max(0, min(int(digits), 9))}f}%",
    "tint": lambda base, share=0.85: color.mix(color.parse(base), color.WHITE, share),
    "shade": lambda base, share=0.3: color.mix(color.parse(base), "#000000", share),
    "contrast": lambda base: color.contrast(color.parse(base)),
    "readable": lambda base: color.readable(color.parse(base)),
}
FILTERS = sorted([*_STOCK_FILTERS, *_OWN_FILTERS])
_TESTS = "defined undefined none number string mapping odd even in eq equalto ne lt le gt ge == != < <= > >=".split()  # noqa: SIM905

_ALLOWED = (
    nodes.Template, nodes.Output, nodes.TemplateData, nodes.For, nodes.If, nodes.Assign, nodes.AssignBlock,
    nodes.With, nodes.Macro, nodes.CallBlock, nodes.Include, nodes.FromImport, nodes.Name, nodes.NSRef,
    nodes.Literal, nodes.Pair, nodes.Keyword, nodes.CondExpr, nodes.Filter, nodes.Test, nodes.Call, nodes.Getitem,
    nodes.Getattr, nodes.Slice, nodes.Concat, nodes.Compare, nodes.Operand, nodes.BinExpr, nodes.UnaryExpr,
)  # fmt: skip


class Guard(NodeTransformer):
    """Refuses syntax that is not allowed, and wraps what can loop or grow in a metered filter."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if not isinstance(node, _ALLOWED) or getattr(node, "recursive", False):
            raise jinja2.TemplateSyntaxError(f"{type(node).__name__.lower()} is not available here", node.lineno)
        if isinstance(node, nodes.Filter) and node.name not in FILTERS:
            raise jinja2.TemplateSyntaxError(
                f'there is no filter "{node.name}"; {suggest(node.name, FILTERS)}', node.lineno
            )
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            body = sum(1 + len(getattr(child, "data", "")) // 50 for child in node.find_all(nodes.Node))
            node.iter = _through("_loop", node.iter, nodes.Const(1 + body // 5))
        elif isinstance(node, nodes.Macro | nodes.Template):
            size = sum(1 + len(getattr(child, "data", "")) // 50 for child in node.find_all(nodes.Node))
            if isinstance(node, nodes.Macro) or size > 50:
                node.body.insert(0, nodes.ExprStmt(_through("_loop", nodes.Const("."), nodes.Const(5 + size // 5))))
        elif isinstance(node, nodes.Concat):
            return _through("_concat", nodes.List(node.nodes, lineno=node.lineno))
        elif isinstance(node, nodes.List | nodes.Dict | nodes.Tuple) and getattr(node, "ctx", "load") == "load":
            return _through("_checked", node)
        elif isinstance(node, nodes.Operand):
            node.expr = _through("_checked", node.expr)
        return node


def _through(name: str, node: Any, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


def _loop(items: Any, cost: int) -> Any:
    METER.get().spend(len(items) * cost)
    return items


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, **options: Any) -> None:
        super().__init__(undefined=Unknown, optimized=False, **options)
        filters = {name: self.filters[name] for name in _STOCK_FILTERS} | _OWN_FILTERS
        self.filters = {name: _metered(function) for name, function in filters.items()}  # type: ignore[arg-type]
        for name, function in (("_loop", _loop), ("_concat", _concat), ("_checked", _checked)):
            self.filters[name] = jinja2.pass_context(lambda _, *given, run=function: run(*given))
        self.tests = {name: self.tests[name] for name in _TESTS}
        self.globals = {}

    def getattr(self, obj: Any, attribute: str) -> Any:
        return look_up(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return look_up(obj, argument)

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:  # type: ignore[override]
        if isinstance(function, jinja2.Undefined):
            # Looked up last, so that a field called `range` is never hidden by the function.
            name = function._undefined_name if function._undefined_obj is jinja2.utils.missing else ""
            functions: dict[Any, Any] = {"range": _span, "namespace": Namespace}
            if name not in functions:
                hint = suggest(str(name), [key for key, value in context.get_all().items() if callable(value)])
                raise Invalid(
                    f"there is no function {quoted(function._undefined_name)}",
                    hint if name else "use a filter, as in | items",
                    "template",
                )
            function = functions[name]
        METER.get().spend(5 if isinstance(function, Macro) else 20)
        return _checked(context.call(function, *arguments, **options))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sized = [side for side in (left, right) if isinstance(side, str | list | tuple)]
        if operator == "%" and sized:
            raise Invalid("% works on numbers only", "join text with ~", "template")
        if operator == "**" and abs(right) > 64:
            raise limits.exceeded("as an exponent", 64)
        if operator == "*" and len(sized) == 1:
            times = right if sized[0] is left else left
            limits.enforce(weigh(sized[0]) * times, limits.TEMPLATE_OUTPUT, "characters of template output")
        return _checked(super().call_binop(context, operator, left, right))
