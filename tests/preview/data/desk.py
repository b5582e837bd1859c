"""The Data view without a browser: the same requests, straight to its routes."""

import json

from kitgen.preview.exchange import Request
from kitgen.preview.live import Live
from kitgen.preview.routes import Routes


def controls_in(data):
    if isinstance(data, dict) and "kind" in data:
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from controls_in(item)


class Page:
    def __init__(self, game, **options):
        self.live = Live(str(game), options)
        self.routes, self.tab = Routes(self.live), ""
        self.look()

    def ask(self, method, path, body=b"", **query):
        query = {name: [str(value)] for name, value in ({"tab": self.tab} | query).items()}
        return json.loads(self.routes.answer(Request(method, f"/data/{path}", query, body)).body)

    def look(self, tab=None, **query):
        self.live.catch_up()
        if tab:
            self.tab = next(one["id"] for one in self.view["tabs"] if one["name"] == tab)
        self.view = self.ask("GET", "view", **query)
        self.tab = self.view["tab"]["id"] if self.view["tab"] else ""
        return self

    def control(self, label, kind=None):
        found = (one for one in controls_in(self.view) if label in (one["label"], one["id"]))
        return next(one for one in found if kind in (None, one["kind"]))

    def choose(self, label, value, kind=None):
        """A choice is given by the words that the page shows."""
        control = self.control(label, kind)
        value = next((key for key, said in control.get("options", ()) if said == value), value)
        self.ask("POST", "choose", control=control["id"], value=json.dumps(value) if isinstance(value, bool) else value)
        return self.look()

    def accept(self):
        self.ask("POST", "accept", stamp=self.view["stamp"])
        return self.look()

    @property
    def questions(self):
        return [one["question"] for one in self.view["questions"]]
