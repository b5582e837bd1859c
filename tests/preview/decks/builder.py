"""The Decks view without a browser: it asks the routes what the page would."""

import json
from pathlib import Path

from kitgen.preview.decks.routes import deck_routes
from kitgen.preview.exchange import Request
from kitgen.preview.live import Live
from tests.support import game

CARDS = [
    {"name": "Pyra", "type": "Hero", "class": "Fire"},
    {"name": "Nixie", "type": "Hero", "class": "Water"},
    {"name": "Imp", "type": "Unit", "class": "Fire", "cost": 1, "copies": 3},
    {"name": "Eel", "type": "Unit", "class": "Water", "cost": 2},
    {"name": "Mule", "type": "Unit", "class": "Neutral", "cost": 2},
    {"name": "Zap", "type": "Spell", "class": "Fire", "cost": 3, "copies": 0},
]
LEADER = """
formats:
  standard:
    sections:
      hero: {exactly: 1, only: {type: Hero}}
      main: {exactly: 3, only: {type: [Unit, Spell]}}
      sideboard: {max: 2, only: {type: [Unit, Spell]}}
    rules:
      class: {in: [main, sideboard], only: [{class: Neutral}, {class: {shares: hero}}]}
"""


def read(name):
    return Path(name).read_bytes().decode()


class Builder:
    def __init__(self, source=None, settings="", cards=CARDS, **options):
        self.live = Live(str(source or game(cards, settings)), options)
        self.routes, self.draft = deck_routes(self.live), {}

    def ask(self, method, path, **asked):
        self.live.read_ahead()
        return json.loads(self.routes[method, path](Request(method, path, {}, json.dumps(asked).encode())).body)

    def open(self, key):
        self.draft = self.ask("GET", "/decks/list", key=key)
        return self

    def click(self, *clicks):
        """Each is a card's key, or a key, a number of copies and perhaps a section."""
        given = ((click, 1) if isinstance(click, str) else click for click in clicks)
        clicks = [dict(zip(("card", "by", "section"), click, strict=False)) for click in given]
        verdict = self.ask("POST", "/decks/try", draft=self.draft, clicks=clicks)
        self.draft = self.draft | {"text": verdict["text"]}
        return verdict

    def save(self, answers=None, copy=False, **changes):
        self.draft = self.draft | changes
        answer = self.ask("POST", "/decks/save", draft=self.draft, copy=copy, answers=answers or {})
        self.draft = self.draft if "question" in answer else answer
        return answer["question"]["name"] if "question" in answer else answer["file"]

    def rules(self, format=""):
        return self.ask("GET", "/decks/rules", format=format)

    def set_rules(self, format="", add=(), answers=None, **changed):
        """Changes rows by their names, where None takes one out. Gives the name of the question, if there is one."""
        form = self.rules(format)
        rows = [row | changed.get(row["name"], {}) for row in form["rows"] if changed.get(row["name"], {}) is not None]
        answer = self.ask("POST", "/decks/rules", **form | {"rows": [*rows, *add]}, answers=answers or {})
        return answer.get("question", {}).get("name")

    def faults(self, text, format=""):
        verdict = self.ask("POST", "/decks/try", draft={"text": text, "format": format})
        assert verdict["checked"]
        return [problem["plain"] for problem in verdict["problems"] if problem["level"] == "error"]
