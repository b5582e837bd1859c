"""Games made from the manual's examples, for its tests and its pictures."""

import shutil

from tests.support import ROOT, examples, run, write


def first(page, name):
    return next(text for found, text in examples(page) if found == name)


def with_its_table(page, settings=""):
    """A game of the page's first table, with the gallery's drawings as its art."""
    folder = page.removesuffix(".md")
    write(f"{folder}/game.yaml", f"title: Test\n{settings}")
    write(f"{folder}/cards.csv", first(page, "csv"))
    shutil.copytree(ROOT / "docs/gallery", f"{folder}/art")
    return folder


def tide():
    """The terminal tutorial's game, in its first week."""
    for name, text in examples("terminal.md"):
        if "." in name:
            write(f"tide/{name}", text)
    write("tide/cards.csv", first("terminal.md", "csv"))
    return "tide"


def starter(folder, page=None, file=None):
    """The starter game, perhaps with a page's first example of one file in place of its own."""
    run("new", folder)
    if file:
        write(f"{folder}/{file}", first(page, file))
    return folder
