"""The work that is timed. Each function starts in an empty folder, and yields its rows of the table."""

import os
import shutil
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from tests.benchmark.saving import saving
from tests.benchmark.tenfold import SIZES
from tests.benchmark.timing import Run, kitgen, medians, typst
from tests.benchmark.workload import edit_a_card, write_cards, write_decks, write_rulebook

GAME = Path("game")
CARDS = GAME / "cards.yaml"


class Row(NamedTuple):
    """`measure` is CPU or wall, and `reach` the most that our time may be of theirs."""

    work: str
    measure: str
    ours: Run
    peer: str
    theirs: Run
    reach: float
    most_memory: float = 250


def build(source=CARDS, part="cards"):
    return kitgen("build", source, "--only", part, "--paper", "a4")


def typst_cards():
    return typst("game/cards.typ", "typst.pdf")


def fresh_then_edited(ours, theirs):
    """With no cache and no earlier output; again after one card's edit; and Typst."""
    for folder in (os.environ["KITGEN_CACHE_DIR"], "output"):
        shutil.rmtree(folder, ignore_errors=True)
    fresh = ours()
    edit_a_card(CARDS)
    return fresh, ours(), theirs()


def png():
    def theirs():
        return typst("game/cards.typ", "{p}.png", format="png", ppi=300.0, sys_inputs={"single": ""})

    write_cards(GAME, 300)
    fresh, edited, peer = medians(5, lambda: fresh_then_edited(lambda: kitgen("export", CARDS, "--to", "png"), theirs))
    yield Row("300 cards as PNG", "wall", fresh, "Typst", peer, 0.5)
    yield Row("The same after one edit", "wall", edited, "Typst", peer, 0.2)


def rulebook():
    write_rulebook(GAME, 40)
    ours, peer = medians(7, lambda: (build(GAME / "rules.md", "rulebook"), typst("game/rules.typ", "typst.pdf")))
    yield Row("A rulebook of 70 pages", "CPU", ours, "Typst", peer, 1.5)


def cards(count, rounds, reach):
    write_cards(GAME, count)
    ours, peer = medians(rounds, lambda: (build(), typst_cards()))
    yield Row(f"{count:,} cards", "CPU", ours, "Typst", peer, reach)


def art():
    write_cards(GAME, 200, art=True)
    fresh, edited, peer = medians(3, lambda: fresh_then_edited(build, typst_cards))
    yield Row("200 cards with art", "wall", fresh, "Typst", peer, 0.5)
    yield Row("The same after one edit", "wall", edited, "Typst", peer, 0.1)


def save():
    write_cards(GAME, 1000)
    [built] = medians(7, lambda: [build()])
    yield Row("From a saved edit to the card on the page, at 1,000 cards", "wall", saving(CARDS), "A build", built, 0.4)


def growth():
    write_cards(Path("large"), 10_000)
    write_cards(Path("huge"), 100_000)
    large, huge = build("large/cards.yaml"), build("huge/cards.yaml")
    yield Row("100,000 cards", "CPU", huge, "kitgen's 10,000", large, 12, 12 * large.memory)
    write_cards(Path("few"), 50, art=True)
    write_cards(Path("many"), 500, art=True)
    few, many = build("few/cards.yaml"), build("many/cards.yaml")
    yield Row("500 cards with art", "wall", many, "kitgen's 50", few, 11, 11 * few.memory)


def games():
    lists = write_decks(GAME, 1000)
    built, judged, peer = medians(
        7, lambda: (kitgen("build", "--all"), kitgen("validate", GAME, *lists), typst_cards())
    )
    yield Row("`build --all`", "CPU", built, "Typst's 1,000 cards", peer, 4)
    yield Row("Validating 1,000 decks", "CPU", judged, "Typst's 1,000 cards", peer, 1)


def tenfold():
    """Once each, with an empty cache."""

    def runs(work, size):
        (folder := Path(f"{work.__name__}-{size}")).mkdir()
        with chdir(folder):
            for name, arguments in work(size):
                shutil.rmtree(os.environ["KITGEN_CACHE_DIR"], ignore_errors=True)
                yield name, kitgen(*arguments)

    for work, size in SIZES.items():
        small = dict(runs(work, size))
        for name, large in runs(work, 10 * size):
            yield Row(
                f"{name}, at {10 * size:,}", "CPU", large, f"At {size:,}", small[name], 10, 10 * small[name].memory
            )


USUAL = {
    "png": png,
    "rulebook": rulebook,
    "1000": lambda: cards(1000, 7, 0.45),
    "10000": lambda: cards(10_000, 3, 0.2),
    "art": art,
    "save": save,
}
FURTHER = {"growth": growth, "games": games, "tenfold": tenfold}
