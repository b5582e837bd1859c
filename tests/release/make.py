"""Makes the fixtures of a release. Run `python tests/release/make.py` with that release installed, and only once."""

import json
import os
import shutil
import tempfile
from pathlib import Path

import interface

import kitgen
from kitgen.commands.sheets.copies import note_download
from kitgen.preview.data.desk import Desk
from kitgen.preview.data.view import Where
from kitgen.preview.live import Live
from kitgen.preview.recent import remember
from kitgen.preview.saving import save_settings

ROOT = Path(__file__).resolve().parents[2]

SPREADSHEET = """Name,Qty,Type,Cost,Attack,Text
Captain Reed,1,Hero,,,Your Sailors cost 1 less.
Deckhand,4,Sailor,1,1,
Gunner,3,Sailor,3,4,"**Volley.** When you play this, deal 1 damage."
Squall,2,Weather,2,,Return a Sailor to its owner's hand.
"""
LINK = "https://docs.google.com/spreadsheets/d/1AbC_def-GHIjklMNOpqrSTUvwxYZ"
INPUTS = {
    "cards.csv": SPREADSHEET,
    "too-many.txt": "Raid Captain\n9 Scout\n5 Firebal\n",
    "marsh.decks/embers.txt": "Name: Embers\n\n2 Ember Fox\n2 Fireball\n",
    "marsh.plays.csv": "Date,Player 1,Role 1,Score 1,Player 2,Role 2,Score 2,Winner\n2027-01-02,A,Fire,9,B,Water,7,A\n",
    "linked/game.yaml": f"title: Linked\ncards: [{{file: cards.xlsx, url: '{LINK}'}}]\n",
    "faulty/game.yaml": "title: Faulty\n",
    "faulty/cards.yaml": "- {name: Imp, text: 'Gain {lief}.'}\n- {name: Orc, layout: crad}\n",
}
# What the page saves for a workbook: its proposal with some choices, a rule, and a deck.
CHOICES = {"paper": "letter", "icon/[fire]": "campfire", "marsh.xlsx/Spells/use": "pile"}
RULES = {("formats",): {"standard": {"sections": {"main": {"exactly": 4}}}}}
STEPS = [
    "new game",
    "build game --backs duplex -o spare",
    "printed game -o spare",
    "build cards.csv --only cards",
    "printed cards.csv",
    "design marsh.xlsx fantasy",
    "build marsh.xlsx --backs duplex -o spare",
    "printed marsh.xlsx -o spare",
    "export cards.csv --to png --dpi 30 -o exported",
    "calibrate --paper letter --flip short --offset 0.5,-1 -o spare",
]


def answer_on_the_page():
    shutil.copy(ROOT / "docs/marsh.xlsx", ".")
    shutil.copy(ROOT / "tests/draw/office/marsh/rules.docx", "marsh.rules.docx")
    desk = Desk(Live("marsh.xlsx", {}))
    for control, value in CHOICES.items():
        view = desk.choose(Where("marsh.xlsx/Spells"), control, value)
    desk.accept(Where(), view["stamp"])
    save_settings(desk.live, RULES)


def note_a_download_and_a_recent_game():
    copy = Path(shutil.copy(ROOT / "templates/starter-cards.xlsx", "linked/cards.xlsx"))
    note_download(copy, LINK, copy.read_bytes())
    remember(Path("game"), "Game")
    recent = Path("settings/recent.json")  # No path of this computer may stay in it.
    recent.write_text(recent.read_text().replace(json.dumps(str(Path("game").absolute())), '"game"'))


def make(release):
    files = release / "files"
    for name, text in INPUTS.items():
        (files / name).parent.mkdir(parents=True, exist_ok=True)
        (files / name).write_text(text, "utf-8")
    os.chdir(files)
    os.environ["KITGEN_CONFIG_DIR"] = "settings"
    answer_on_the_page()
    for step in STEPS:
        interface.command(step).check_returncode()
    note_a_download_and_a_recent_game()
    for folder in ("spare", "game/.schema", "settings/undo"):
        shutil.rmtree(folder)
    os.environ["KITGEN_CONFIG_DIR"] = "no-settings"
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(shutil.copytree(files, Path(scratch, "files")))
        seen = {"flags": interface.flags(), "python": interface.python_names()}
        seen |= {line: interface.answer(line) for line in interface.JSON_COMMANDS}
        os.chdir(release)
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in seen.items())
    Path("interface.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    make(Path(__file__).resolve().with_name(kitgen.__version__))
