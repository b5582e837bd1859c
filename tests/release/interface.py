"""What programs can see of the installed kitgen: its flags, Python names, JSON and exit statuses."""

import dataclasses
import inspect
import json
import subprocess
import sys
from pathlib import Path

import kitgen
from kitgen.cli import main

# Each runs in a copy of a release's `files` folder.
JSON_COMMANDS = [
    "check game --json",
    "check cards.csv --json",
    "check faulty --json",
    "validate game --json",
    "validate game too-many.txt --json",
    "build game --json -o fresh --only cards --only tokens --only sheets --backs duplex --paper letter",
    "build faulty --json -o fresh",
    "export game --to png --dpi 30 --json -o fresh",
    "export game --to press --json -o fresh",
    "odds game raiders --json",
    "odds game raiders --where type=Unit --at-least 2 --json",
    "list --json",
    "icons sword cross --json",
    "schema game",
    "schema layouts",
]


def command(line):
    return subprocess.run([sys.executable, "-m", "kitgen", *line.split()], capture_output=True, encoding="utf-8")


def answer(line):
    result = command(line)
    found = {"status": result.returncode, "json": json.loads(result.stdout.replace("\\\\", "/"))}
    if line.startswith("build game"):
        found["manifest"] = json.loads(Path("fresh/game/manifest.json").read_text())
    return found


def flags():
    def described(option):
        choices = list(getattr(option.type, "choices", ()))
        return {
            "flag": getattr(option, "is_flag", False),
            "repeats": option.multiple,
            "choices": dict.fromkeys(choices),
        }

    commands = {"": main, **main.commands}
    return {
        name: {flag: described(option) for option in one.params for flag in option.opts}
        for name, one in commands.items()
    }


def python_names():
    """Each public class with its fields in order, and each function with its named arguments."""

    def members(thing):
        if dataclasses.is_dataclass(thing):
            return [field.name for field in dataclasses.fields(thing)]
        if inspect.isfunction(thing):
            return [p.name for p in inspect.signature(thing).parameters.values() if p.kind is not p.VAR_KEYWORD]
        return list(getattr(thing, "_fields", ()))

    return {name: members(getattr(kitgen, name)) for name in kitgen.__all__}
