"""Reads XML with line numbers, refusing entities."""

from dataclasses import dataclass, field
from xml.parsers import expat

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, failure


@dataclass(slots=True)
class Node:
    """An element. Its tag and attribute names are in lower case, without their prefixes."""

    tag: str
    attributes: dict[str, str]
    line: int
    content: list["Node | str"] = field(default_factory=list)

    @property
    def children(self) -> list["Node"]:
        return [item for item in self.content if isinstance(item, Node)]

    @property
    def text(self) -> str:
        return "".join(item for item in self.content if isinstance(item, str)).strip()

    def walk(self) -> list["Node"]:
        return [self, *(node for child in self.children for node in child.walk())]

    def child(self, *path: str) -> "Node":
        """The first with that tag, and so on down. Where there is none, it gives NOTHING."""
        node = self
        for tag in path:
            node = next((item for item in node.content if isinstance(item, Node) and item.tag == tag), NOTHING)
        return node

    def all(self, tag: str) -> list["Node"]:
        return [item for item in self.content if isinstance(item, Node) and item.tag == tag]

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)


NOTHING = Node("", {}, 0)


def parse_xml(data: bytes | str, file: str, most: int = limits.XML_ELEMENTS) -> Node:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    stack = [Node("", {}, 0)]
    count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        limits.enforce(count, most, "XML elements")
        limits.enforce(len(stack), limits.NESTING, "levels of nesting")
        names = {_local(name): value for name, value in attributes.items()}
        if len(names) < len(attributes):  # The same name under two prefixes must not hide a value.
            names |= {f"{name}:{_local(name)}": value for name, value in attributes.items()}
        stack.append(Node(_local(tag), names, parser.CurrentLineNumber))
        stack[-2].content.append(stack[-1])

    def refuse(*_: object) -> None:
        raise Invalid("this is past the limit: XML may declare no entities", "save it again as plain XML", "limit")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: stack.pop()
    parser.CharacterDataHandler = lambda text: stack[-1].content.append(text)
    parser.EntityDeclHandler = refuse
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        place = Place(file, getattr(error, "lineno", 0))
        raise failure("xml", f"this is not valid XML: {error}", place, "save or export it again") from None
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(file, parser.CurrentLineNumber))) from None
    return stack[0].children[0]


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()
