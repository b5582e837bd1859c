"""Writes a simple formula of Word's on one line."""

from kitgen.read.office.model import Item, Look, Run, Unprintable
from kitgen.read.office.values import run
from kitgen.read.source.xml_file import Node

_PLAIN = ("omathpara", "omath", "e", "num", "den", "ssup", "ssub", "sup", "sub", "ins", "func", "fname")


def formula(node: Node, look: Look) -> list[Item]:
    items = _parts(node, look)
    return items if all(isinstance(item, Run) for item in items) else [Unprintable("formula")]


def _parts(node: Node, look: Look) -> list[Item]:
    if node.tag == "r":
        is_hidden = any(own.all("vanish") for own in node.all("rpr"))
        return [] if is_hidden else [run(part.text, look) for part in node.all("t")]
    if node.tag == "f" and not node.child("fpr").all("type"):
        return [*_bracketed(node.child("num"), look), Run("/", look), *_bracketed(node.child("den"), look)]
    if node.tag == "d" and len(node.all("e")) == 1:
        ends = (node.child("dpr", tag).get("val", usual) for tag, usual in (("begchr", "("), ("endchr", ")")))
        return [run(next(ends), look), *_parts(node.child("e"), look), run(next(ends), look)]
    if node.tag in _PLAIN:
        look = look._replace(superscript=look.superscript or node.tag == "sup")
        look = look._replace(subscript=look.subscript or node.tag == "sub")
        return [item for child in node.children for item in _parts(child, look)]
    return [] if node.tag.endswith(("pr", "start", "end")) or node.tag == "del" else [Unprintable("formula")]


def _bracketed(node: Node, look: Look) -> list[Item]:
    items = _parts(node, look)
    is_one = "".join(item.text for item in items if isinstance(item, Run)).isalnum()
    return items if is_one else [Run("(", look), *items, Run(")", look)]
