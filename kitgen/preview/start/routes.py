"""What Start's addresses answer. All that tells of this computer's files is a POST, which needs the run's secret."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from kitgen.commands.new import new_game, new_with_a_workbook
from kitgen.diagnostics import misuse, quoted
from kitgen.make.publish.output import is_bundled
from kitgen.preview import recent
from kitgen.preview.exchange import Answer, Request, Table, as_json
from kitgen.preview.saving import safe_stem
from kitgen.preview.start import folders, samples
from kitgen.preview.visits import Visits

_LONGEST_TITLE = 100


class _Asked(dict[str, str]):
    """A request's body. Unlike an address, JSON can hold any file's name."""

    def __init__(self, request: Request) -> None:
        with suppress(ValueError, RecursionError):
            if isinstance(given := json.loads(request.body or b"{}"), dict):
                self.update((name, value) for name, value in given.items() if isinstance(value, str))
                return
        raise misuse("this request cannot be read", "load the page again")

    def __missing__(self, name: str) -> str:
        return ""


def start_routes(visits: Visits) -> Table:
    def route(work: Callable[[Visits, _Asked], object]) -> Callable[[Request], Answer]:
        return lambda request: as_json(work(visits, _Asked(request)) or {})

    actions = {"view": _view, "list": _list, "open": _open, "plan": _plan, "new": _new, "forget": _forget}
    actions |= {"allow": _allow}
    return {
        ("GET", r"/start/([a-z-]+)\.png"): lambda _, name: Answer(samples.picture(name, visits.turns), "image/png"),
        ("POST", r"/start/quit"): route(lambda visits, _: visits.close()),
        **{("POST", f"/start/{name}"): route(work) for name, work in actions.items()},
    }


def _view(visits: Visits, asked: _Asked) -> object:
    live = visits.now.live
    source = live and os.path.abspath(live.snapshot.watched.source)  # noqa: PTH100 (resolve follows links)
    here = folders.listing(visits.home, "", False)["items"]
    assert isinstance(here, list)
    games = recent.recent_games()
    return {
        "recent": [_described(path, title) | {"is_open": path == source} for path, title in games.items()],
        "here": [
            _described(item["path"], item["name"]) | {"kind": item["kind"]}
            for item in here
            if item["kind"] in ("game", "spreadsheet")
            and games.keys().isdisjoint((item["path"], str(Path(item["path"], "game.yaml"))))
        ][:6],
        "home": _briefly(visits.home),
        "places": [place._asdict() for place in folders.places(visits.home)],
        "samples": samples.samples(),
    }


def _described(path: str, title: str) -> dict[str, object]:
    is_folder = Path(path).name == "game.yaml"
    where = _briefly(Path(path).parent if is_folder else Path(path))
    return {"path": path, "title": title, "where": where, "kind": "game" if is_folder else "spreadsheet"}


def _briefly(path: Path) -> str:
    """As a file manager shows it."""
    home = Path.home()
    return " › ".join(("Home", *path.relative_to(home).parts)) if path.is_relative_to(home) else str(path)


def _list(visits: Visits, asked: _Asked) -> object:
    path = folders.typed_path(asked["path"], visits.home)
    if os.path.isfile(path):  # noqa: PTH113 (never raises)
        return folders.listing(path.parent, path.name, bool(asked["only_folders"]))
    return folders.listing(path, asked["search"].strip(), bool(asked["only_folders"]))


def _open(visits: Visits, asked: _Asked) -> None:
    visits.open(folders.game_at(folders.typed_path(asked["path"], visits.home)))


def _allow(visits: Visits, asked: _Asked) -> None:
    """Until another game is opened. It is never saved, since a stranger's game could then allow itself anything."""
    live = visits.now.live
    if not live or asked["path"] not in live.snapshot.outside:
        raise misuse("the game does not ask for this folder", "load the page again")
    watched = live.snapshot.watched
    visits.open(watched.source, options=live.options | {"allow_paths": [*watched.folder.allowed, asked["path"]]})


def _forget(visits: Visits, asked: _Asked) -> None:
    recent.forget(asked["path"])


def _new_folder(visits: Visits, asked: _Asked) -> tuple[Path, str]:
    """One that does not exist yet, and the game's title."""
    title = " ".join("".join(c if c.isprintable() else " " for c in asked["title"]).split())[:_LONGEST_TITLE]
    place = folders.typed_path(asked["place"], visits.home)
    if not folders.is_folder(place) or is_bundled(place):
        raise misuse(f"a game cannot be made in {quoted(place, 200)}", "choose another folder")
    stem = safe_stem(title.lower(), "game")
    names = (place / (stem + f"-{number}" * (number > 1)) for number in count(1))
    return next(name for name in names if not os.path.lexists(name)), title


def _plan(visits: Visits, asked: _Asked) -> object:
    return {"where": _briefly(_new_folder(visits, asked)[0])}


def _new(visits: Visits, asked: _Asked) -> None:
    folder, title = _new_folder(visits, asked)
    if not title:
        raise misuse("the game has no name yet", "give it any name; you can change it later")
    if "link" in asked:
        from kitgen.commands.sheets.new import fetch_for, new_unread

        new_unread(folder, fetch_for(folder, asked["link"]), title)
    elif asked["sample"] == samples.STARTER:
        new_with_a_workbook(folder, title)
    elif original := samples.folder_of_sample(asked["sample"]):
        new_game(folder, str(original), None, {}, title=title)
    else:
        raise misuse(f"there is no game called {quoted(asked['sample'])}", "load the page again")
    visits.open(folder / "game.yaml", made=_briefly(folder))
