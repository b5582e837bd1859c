"""A tab of the Design view without a browser: it sends the page's requests, and keeps the last answer."""

import json
from pathlib import Path

from kitgen.preview.exchange import Request
from kitgen.preview.live import Live
from kitgen.preview.routes import Routes


class Tab:
    def __init__(self, game="game", routes=None, name="one"):
        self.routes = routes or Routes(Live(str(game), {}))
        self.where = {"tab": name, "width": 60, "height": 80}
        self.view = {}
        self.show()

    def ask(self, path, body=None, **query):
        query = {name: [str(value)] for name, value in (self.where | query).items() if value is not None}
        request = Request("GET" if body is None else "POST", f"/design/{path}", query, body or b"")
        return json.loads(self.routes.answer(request).body)

    def take(self, path, body=None, **query):
        self.view = self.ask(path, body, **query)
        self.where |= {"layout": self.view["layout"], "sample": self.view["sample"]}
        return self.view

    def show(self, layout=None, sample=None):
        return self.take("view", **({"layout": layout, "sample": sample} if layout is not None else {}))

    def do(self, action, *ids, **more):
        """Returns what is selected afterwards."""
        asked = {"do": action, "ids": ids, "stamp": self.view["stamp"], **more}
        return self.take("edit", json.dumps(asked).encode())["selected"]

    def set(self, id, key, value=None, **choice):
        choice = {"is": choice.pop("kind", "fixed"), "value": value, **choice}
        return self.do("set", id, key=key, choice=choice)

    def undo(self):
        return self.take("undo", b"")

    def redo(self):
        return self.take("redo", b"")

    @property
    def nodes(self):
        found = [self.view["root"]]
        for node in found:
            found += node["children"]
        return {node["id"]: node for node in found}

    def id_of(self, label):
        return next(id for id, node in self.nodes.items() if node["label"] == label)

    def box(self, id):
        spot = self.nodes[id]["spots"][0]
        return tuple(round(spot[side], 1) for side in ("x", "y", "width", "height"))


def files_in(folder="."):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def random_edit(tab, random):
    """Any of the page's edits, on any element. It may be refused."""
    nodes = tab.nodes
    id, other = random.choice(list(nodes)), random.choice(list(nodes))
    column = random.choice(tab.view["columns"] or [{"field": "name", "color_field": "name"}])
    edits = [
        lambda: tab.do("place", id, by=[[random.randint(-20, 20) / 10 for _ in range(4)]]),
        lambda: tab.do("reorder", id, into=other, before=random.randint(0, len(nodes[other]["children"]))),
        lambda: tab.do("reorder", id, into=id.rpartition(".")[0], before=0),
        lambda: tab.do("free", id),
        lambda: tab.do("duplicate", id, other),
        lambda: tab.do("delete", id),
        lambda: tab.do("unshare", id),
        lambda: tab.do("add", what="text", name=random.choice(["a: b", "{{ 1 }}", "é'\"#", "x\ny"]), at=[20, 30]),
        lambda: tab.do("add", what="shape", name="star"),
        lambda: tab.do("add", what="column", name=column["field"]),
        lambda: tab.set(id, *random.choice([("fill", "red"), ("font_size", "7"), ("rotate", "15"), ("pad", "1 2")])),
        lambda: tab.do("set", id, key=random.choice([*nodes[id]["keys"], "x"]), choice=None, everywhere=True),
        lambda: tab.set(id, "if", kind="filled", field=column["field"]),
        lambda: tab.set(id, "for", "2", kind="times"),
        lambda: tab.set(id, "border", kind="color_by", field=column["color_field"]),
    ]
    random.choice(edits)()
