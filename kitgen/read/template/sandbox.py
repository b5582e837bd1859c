"""A Jinja2 environment that sees plain data only and counts its own work.

Jinja2's sandbox stops code from running, but bounds neither time nor memory. So the syntax is
allow-listed, and whatever can loop or grow is routed through the work budget.
"""

from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from kitgen import limits
from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.read.template.budget import BUDGET, charge, checked
from kitgen.read.template.data import Unknown, look_up, printed
from kitgen.read.template.filters import FILTERS, budgeted_filters

_TESTS = "defined undefined none number string mapping odd even in eq equalto ne lt le gt ge == != < <= > >=".split()

_ALLOWED = (
    nodes.Template, nodes.Output, nodes.TemplateData, nodes.For, nodes.If, nodes.Assign, nodes.AssignBlock,
    nodes.With, nodes.Macro, nodes.CallBlock, nodes.Include, nodes.FromImport, nodes.Name, nodes.NSRef,
    nodes.Literal, nodes.Pair, nodes.Keyword, nodes.CondExpr, nodes.Filter, nodes.Test, nodes.Call, nodes.Getitem,
    nodes.Getattr, nodes.Slice, nodes.Concat, nodes.Compare, nodes.Operand, nodes.BinExpr, nodes.UnaryExpr,
)  # fmt: skip


class Guard(NodeTransformer):
    """Refuses syntax that is not allowed, and wraps what can loop or grow in a budgeted filter."""

    def generic_visit(self, node: nodes.Node, *args: object, **kwargs: object) -> nodes.Node:
        if not isinstance(node, _ALLOWED) or getattr(node, "recursive", False):
            raise jinja2.TemplateSyntaxError(f"{type(node).__name__.lower()} is not available here", node.lineno)
        if isinstance(node, nodes.Filter) and node.name not in FILTERS:
            raise jinja2.TemplateSyntaxError(
                f'there is no filter "{node.name}"; {suggest(node.name, FILTERS)}', node.lineno
            )
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("_loop", node.iter, nodes.Const(1 + _size(node) // 5))
        elif isinstance(node, nodes.Macro | nodes.Template):
            size = _size(node)
            if isinstance(node, nodes.Macro) or size > 50:
                node.body.insert(0, nodes.ExprStmt(_through("_loop", nodes.Const("."), nodes.Const(5 + size // 5))))
        elif isinstance(node, nodes.Concat):
            return _through("_concat", nodes.List(node.nodes, lineno=node.lineno))
        elif isinstance(node, nodes.List | nodes.Dict | nodes.Tuple) and getattr(node, "ctx", "load") == "load":
            return _through("_checked", node)
        elif isinstance(node, nodes.Operand):
            node.expr = _through("_checked", node.expr)
        return node


def _size(node: nodes.Node) -> int:
    """How much it holds: one for each node inside it, and more for long text."""
    return sum(1 + len(getattr(child, "data", "")) // 50 for child in node.find_all(nodes.Node))


def _through(name: str, node: Any, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


def _span(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    BUDGET.get().spend(len(numbers))
    return list(numbers)


def _concat(parts: list[Any]) -> str:
    charge(parts)
    return "".join(map(printed, parts))


def _loop(items: Any, cost: int) -> Any:
    BUDGET.get().spend(len(items) * cost)
    return items


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, **options: object) -> None:
        super().__init__(undefined=Unknown, optimized=False, **options)
        self.filters = budgeted_filters()
        for name, function in (("_loop", _loop), ("_concat", _concat), ("_checked", checked)):
            self.filters[name] = jinja2.pass_context(lambda _, *given, run=function: run(*given))
        self.tests = {name: self.tests[name] for name in _TESTS}
        self.globals = {}

    def getattr(self, obj: object, attribute: str) -> Any:
        return look_up(obj, attribute)

    def getitem(self, obj: object, argument: object) -> Any:
        return look_up(obj, argument)

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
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
        BUDGET.get().spend(5 if isinstance(function, Macro) else 20)
        return checked(context.call(function, *arguments, **options))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sized = [side for side in (left, right) if isinstance(side, str | list | tuple)]
        if operator == "%" and sized:
            raise Invalid("% works on numbers only", "join text with ~", "template")
        if operator == "**" and abs(right) > 64:
            raise limits.exceeded("as an exponent", 64)
        if operator == "*" and len(sized) == 1:
            times = right if sized[0] is left else left
            limits.enforce(charge(sized[0]) * times, limits.TEMPLATE_OUTPUT, "characters of template output")
        return checked(super().call_binop(context, operator, left, right))
