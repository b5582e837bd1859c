"""The user's saved printer settings, and the test page that finds them."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from kitgen.diagnostics import Place, UsageError, failure
from kitgen.make.kit.options import Saved, read_options
from kitgen.read.source.files import is_file, read_bytes
from kitgen.read.source.safe_write import write_whole, writing

SETTINGS_VERSION = 1
SETTINGS = ("paper", "flip", "offset")


def user_folder() -> Path:
    return Path(os.environ.get("KITGEN_CONFIG_DIR") or click.get_app_dir("kitgen"))


def _path() -> Path:
    return user_folder() / "printer.json"


def _saved() -> dict[str, str]:
    if not is_file(_path()):
        return {}
    try:
        data = json.loads(read_bytes(_path()))
        if data["version"] > SETTINGS_VERSION:
            raise failure(
                "newer-format", "a newer kitgen saved these settings", Place(str(_path())), "install a newer kitgen"
            )
        saved = {name: data[name] for name in SETTINGS if name in data}
        read_options(saved)
    except (ValueError, LookupError, TypeError, UsageError):
        hint = "start afresh with: kitgen calibrate --reset"
        raise failure("bad-settings", "the saved printer settings are damaged", Place(str(_path())), hint) from None
    return saved


def with_defaults(options: Mapping[str, object]) -> dict[str, Any]:
    saved = {name: Saved(value) if isinstance(value, str) else value for name, value in _saved().items()}
    return {**options, **{name: value for name, value in saved.items() if options.get(name) is None}}


def save(settings: Mapping[str, object], reset: bool) -> Path:
    given = {name: value for name, value in settings.items() if value is not None}
    read_options(given)
    with writing(_path()):
        _path().parent.mkdir(parents=True, exist_ok=True)
    write_whole(
        _path(), json.dumps({"version": SETTINGS_VERSION} | ({} if reset else _saved()) | given, indent=2).encode()
    )
    return _path()


def calibration_pdf(settings: Mapping[str, object]) -> bytes:
    from kitgen.make.impose.calibration import calibration_pages
    from kitgen.make.render.pdf import write_pdf

    options = read_options(settings)
    return write_pdf(calibration_pages(options.paper), "kitgen printer test", duplex=options.flip)


def write_test_page(directory: Path) -> Path:
    pdf = calibration_pdf(_saved())
    with writing(directory):
        directory.mkdir(parents=True, exist_ok=True)
    write_whole(directory / "calibration.pdf", pdf)
    return directory / "calibration.pdf"
