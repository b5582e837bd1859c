"""Times cards that each have a picture against Typst, in wall time: `python -m tests.benchmark.art`."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmark.timing import KITGEN, TYPST, Run, measure
from tests.benchmark.workload import write_art, write_cards

MOST_MEMORY = 250


def build(folder, *options, cold=True):
    cache = Path("cache").absolute()
    if cold:
        shutil.rmtree(cache, ignore_errors=True)
    command = [*KITGEN, "build", folder / "game", "--paper", "a4", "-o", folder / "out", *options]
    return measure(command, KITGEN_CACHE_DIR=str(cache))


def game_of(count, art):
    folder = Path(f"art-{count}")
    folder.mkdir()
    write_cards(folder / "game", count, art=True)
    (folder / "game" / "game.yaml").write_text("title: Benchmark\n")
    shutil.copytree(art, folder / "game" / "art", copy_function=os.link)
    shutil.copy(Path(__file__).with_name("cards.typ"), folder / "game")
    return folder


def one_round(folder):
    cards = folder / "game" / "cards.yaml"
    cold = build(folder, "--only", "cards")
    cards.write_text(cards.read_text("utf-8").replace('text: "', 'text: "A ', 1), "utf-8")
    edited = build(folder, "--only", "cards", cold=False)
    return cold, edited, build(folder), measure([*TYPST, folder / "game" / "cards.typ", folder / "typst.pdf"])


def with_art():
    """Prints the figures, and returns the targets that are missed."""
    write_art(Path("art"), 500)
    folders = [game_of(count, "art") for count in (200, 50, 500)]
    rounds = zip(*(one_round(folders[0]) for _ in range(3)), strict=True)
    cold, edited, kit, typst = (Run(*map(median, zip(*runs, strict=True))) for runs in rounds)
    few, many = (build(folder, "--only", "cards") for folder in folders[1:])
    rows = [
        ("200 cards with art, empty cache", cold, "Typst", typst, 0.55),
        ("The same, after one card's edit", edited, "Typst", typst, 0.1),
        ("The whole kit, empty cache", kit, "The cards alone", cold, 1.2),
        ("500 cards with art, empty cache", many, "kitgen's 50", few, 11),
    ]
    print("| Work | Wall time | Memory | Against | Its time | Ratio | Target |\n|---|--:|--:|---|--:|--:|--:|")
    for work, ours, peer, theirs, target in rows:
        figures = f"{ours.wall:.2f} s | {ours.memory:,.0f} MB | {peer} | {theirs.wall:.2f} s"
        print(f"| {work} | {figures} | {ours.wall / theirs.wall:.2f} | {target} |")
    small, large = ((folder / "out" / "game" / "cards.pdf").stat().st_size for folder in folders[1:])
    too_much = max(cold.memory, edited.memory) > MOST_MEMORY or many.memory / few.memory > large / small
    missed = [work for work, ours, _, theirs, target in rows if ours.wall / theirs.wall > target]
    return missed + ["memory with art"] * too_much


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        sys.exit(", ".join(f"missed: {work}" for work in with_art()) or None)
