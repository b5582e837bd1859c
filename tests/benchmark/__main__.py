"""Times kitgen against Typst, as whole processes run in turn: `python -m tests.benchmark`. Needs Linux or macOS."""

import compileall
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

import kitgen
from tests.benchmark.art import with_art
from tests.benchmark.design import dropping
from tests.benchmark.timing import KITGEN, TYPST, measure
from tests.benchmark.workload import write_cards, write_decks


def in_turn(rounds, *commands):
    runs = [[measure(command)[:2] for command in commands] for _ in range(rounds)]
    return [[median(figure) for figure in zip(*one, strict=True)] for one in zip(*runs, strict=True)]


def setting(count):
    folder = Path(f"cards-{count}")
    write_cards(folder, count)
    shutil.copy(Path(__file__).with_name("cards.typ"), folder)
    ours = [*KITGEN, "build", folder / "cards.yaml", "--only", "cards", "--paper", "a4", "-o", folder]
    return ours, [*TYPST, folder / "cards.typ", folder / "typst.pdf"]


def main():
    compileall.compile_dir(Path(kitgen.__file__).parent, quiet=1)  # As installing it does.
    judging = [*KITGEN, "validate", "decks", *write_decks(Path("decks"), 1000)]
    small, typst_small, games, decks = in_turn(7, *setting(1000), [*KITGEN, "build", "--all"], judging)
    large, typst_large = in_turn(3, *setting(10_000))
    [huge] = in_turn(1, setting(100_000)[0])
    rows = [
        ("1,000 cards", small, "Typst", typst_small, 0.5),
        ("10,000 cards", large, "Typst", typst_large, 0.22),
        ("100,000 cards", huge, "kitgen's 10,000", large, 12),
        ("`build --all`", games, "Typst's 1,000 cards", typst_small, 4),
        ("Validating 1,000 decks", decks, "Typst's 1,000 cards", typst_small, 1),
    ]
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | CPU time | Memory | Against | Its time | Ratio | Target |\n|---|--:|--:|---|--:|--:|--:|")
    for work, (seconds, memory), peer, (theirs, _), target in rows:
        figures = f"{seconds:.2f} s | {memory:,.0f} MB | {peer} | {theirs:.2f} s | {seconds / theirs:.2f}"
        print(f"| {work} | {figures} | {target} |")
    missed = [work for work, ours, _, theirs, target in rows if ours[0] / theirs[0] > target]
    missed += ["memory"] * (large[1] > 250 or huge[1] > 12 * large[1])
    print()
    missed += with_art()
    missed += dropping()
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nAll targets are met.")
    return bool(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        sys.exit(main())
