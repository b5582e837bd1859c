"""Random weeks of edits, prints and recordings, against a model of what lies on the table."""

import random
import re
from collections import Counter
from functools import reduce
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitgen
from kitgen.make.reprint.record import Record, Swap, Thing
from kitgen.make.reprint.record_file import as_bytes
from tests.support import Pdf, game, run, write

LAYOUTS = """
card: {pad: 5, column: [{text: "{{ card.name }}"}, {text: "{{ card.text }}"}]}
coin: {text: "{{ value }}", align: center, valign: center, font_size: 8}
track: {pad: 9, column: [{text: "L{{ values.life }}"}, {text: "{{ game.version }}"}]}
"""
PARTS = ("cards", "sheets", "tokens", "rulebook", "booklet", "decklists", "box")


class Design:
    """Each value is one of a few, so that an edit is often taken back."""

    def __init__(self, rng):
        self.rng, self.numbers = rng, count(4)
        self.texts = {f"C{n}": "T0" for n in range(4)}
        self.decks = {"Red": Counter(C0=2, C1=1, C2=1), "Blue": Counter(C0=1, C3=2)}
        self.tokens = {"Gold": ["G0", 3], "Wood": ["W0", 2]}
        self.life = self.rule = self.version = 1

    def edit(self):
        rng = self.rng
        name, deck, token = (rng.choice(sorted(some)) for some in (self.texts, self.decks, self.tokens))
        match rng.choice(["text", "text", "count", "count", "rename", "token", "tokens", "life", "rule", "version"]):
            case "text":
                self.texts[name] = f"T{rng.randrange(3)}"
            case "count":
                self.decks[deck][name] = rng.randrange(len(+self.decks[deck]) < 2, 4)
            case "rename":
                self.texts[new := f"C{next(self.numbers)}"] = self.texts.pop(name)
                for cards in self.decks.values():
                    cards[new] = cards.pop(name, 0)
            case "token":
                self.tokens[token][0] = f"{token[0]}{rng.randrange(3)}"
            case "tokens":
                self.tokens[token][1] = rng.randrange(1, 5)
            case number:
                setattr(self, number, rng.randrange(1, 4))

    def save(self):
        pieces = [f"{key}: {{kind: token, layout: coin, copies: {n}, with: {{value: {value}}}}}"
                  for key, (value, n) in self.tokens.items()]  # fmt: skip
        settings = f"version: {self.version}\nvalues: {{life: {self.life}}}\ndecks: [red.txt, blue.txt]\n"
        settings += f"pieces: {{track: {{size: half-page}}, {', '.join(pieces)}}}"
        cards = [{"name": name, "text": text, "copies": 0} for name, text in self.texts.items()]
        game(cards, settings, LAYOUTS, rules=f"## Play\n\nDraw {self.rule} in version {{{{ game.version }}}}.")
        for deck, counts in self.decks.items():
            write(f"game/{deck.lower()}.txt", "\n".join(f"{n} {name}" for name, n in sorted((+counts).items())))

    def things(self):
        """The copies of each (part, deck, name, what it says)."""
        found = Counter({("tokens", "", name, value): n for name, (value, n) in self.tokens.items()})
        found.update([("sheets", "", "Track", f"L{self.life}")])
        found.update((part, "", part.title(), self.rule) for part in ("rulebook", "booklet"))
        for deck, counts in self.decks.items():
            found.update({("cards", deck, name, self.texts[name]): n for name, n in (+counts).items()})
            found.update([("decklists", deck, "Deck list", frozenset((+counts).items()))])
            found.update([("box", deck, "Box", counts.total())])
        return found


def some_of_it(rng, design):
    """The options of a print, and which things it covers."""
    part, deck, token = rng.choice(PARTS), rng.choice(("Red", "Blue")), rng.choice(("Gold", "Wood"))
    name = rng.choice(sorted(+design.decks[deck]))
    return rng.choice([
        ({"only": part}, lambda thing: thing[0] == part),
        ({"only": token}, lambda thing: thing[2] == token),
        ({"only": "cards", "decks": deck}, lambda thing: thing[:2] == ("cards", deck)),
        ({"where": {"name": name}}, lambda thing: thing[2] == name),
        ({"only": PARTS}, lambda thing: True),
    ])  # fmt: skip


def after_printing(table, recorded, wanted, covers, is_update):
    """An update is made from the record, and leaves alone whatever is right there."""
    slots = {thing[:3] for thing in ((wanted - recorded) + (recorded - wanted) if is_update else table + wanted)}
    touched = {thing for thing in table + wanted if thing[:3] in slots and covers(thing)}
    new = wanted - recorded if is_update else wanted
    kept = table & recorded & wanted if is_update else Counter()
    return +Counter({thing: new[thing] + kept[thing] if thing in touched else table[thing] for thing in table + wanted})


def read_update(result, wanted):
    """What its PDFs hold, and how many of each thing changes.pdf says to take out."""
    pdfs, added, pulled = {file.path.stem: Pdf(file.path) for file in result.files}, Counter(), Counter()
    for part in pdfs.keys() & {"cards", "tokens", "sheets"}:
        for piece in pdfs[part].fronts:
            added[part, piece["deck"] or "", piece["name"], re.search(r"[TGWL]\d", pdfs[part].reads(piece))[0]] += 1
    for thing in (thing for thing in wanted if thing[0] in pdfs and thing[0] not in ("cards", "tokens", "sheets")):
        added[thing] += (thing[1] or f"Draw {thing[3]}") in pdfs[thing[0]].text()
    rows = r"(Red|Blue) Done|(?:Pull|Replace) (\d+) (C\d+|Gold|Wood|Track|Rulebook|Booklet|Deck list|Box)(?:: (\w+))?"
    deck = ""
    for heading, copies, name, own in re.findall(rows, pdfs["changes"].text() if pdfs else ""):
        deck = heading or deck
        pulled[deck if name.startswith("C") else own, name] += int(copies or 0)
    return +added, +pulled


@pytest.mark.parametrize("seed", range(5))
def test_after_each_update_the_table_equals_the_game_and_nothing_was_printed_twice(seed):
    rng = random.Random(seed)
    design = Design(rng)
    design.save()
    kitgen.build("game")
    run("printed", "game")
    table = design.things()
    for week in range(3):
        recorded, folders = table, []
        for day in range(rng.randrange(1, 5)):
            for _ in range(rng.randrange(1, 4)):
                design.edit()
            design.save()
            (options, covers), is_update = some_of_it(rng, design), rng.random() < 0.7
            paper = rng.choice(("a4", "letter", None))
            kitgen.build("game", folder := f"out-{week}-{day}", changed=is_update, paper=paper, **options)
            if rng.random() < 0.8:  # The others are only looked at.
                table = after_printing(table, recorded, design.things(), covers, is_update)
                folders += [folder] * rng.choice((1, 1, 2))
            elif "recorded already" not in run("printed", "game", "-o", folder).output:
                assert run("printed", "game", "--undo").exit_code == 0
        rng.shuffle(folders)
        assert all(run("printed", "game", "-o", folder).exit_code == 0 for folder in folders)

        wanted = design.things()
        added, pulled = read_update(kitgen.build("game", changed=True), wanted)
        assert added == wanted - table
        assert pulled == Counter(thing[1:3] for thing in (table - wanted).elements())
        run("printed", "game")
        table = wanted
    assert "Nothing has changed" in run("build", "game", "--changed").stdout


_COUNTS = st.dictionaries(st.sampled_from("xy"), st.integers(1, 3))
_SLOTS = st.dictionaries(st.tuples(st.sampled_from("ab"), st.sampled_from("pq")), st.tuples(_COUNTS, _COUNTS))


@given(st.lists(st.tuples(_SLOTS, st.sampled_from([(), (), ("a",), (None,)])), min_size=2, max_size=6), st.randoms())
def test_the_order_of_recordings_cannot_matter(prints, rng):
    def record(made, slots, whole):
        things, swaps = [], [Swap("cards", deck, None, {}) for deck in whole]
        for (deck, name), (added, kept) in slots.items():
            things += [Thing("cards", deck, name, "", content, n, {}) for content, n in added.items()]
            swaps.append(Swap("cards", deck, name, {f"{content} ": n for content, n in kept.items()}))
        return Record(tuple(things), tuple(swaps)).at(made)

    records = [record(made, *one) for made, one in enumerate(prints, 2)]
    in_order = as_bytes(reduce(Record.with_print, records, Record()))
    records += rng.sample(records, 2)
    rng.shuffle(records)
    assert as_bytes(reduce(Record.with_print, records, Record())) == in_order
