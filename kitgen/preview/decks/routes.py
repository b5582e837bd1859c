"""What the Decks view's addresses answer. All that writes is a POST, which needs the run's secret."""

import json
import threading
from collections.abc import Callable
from itertools import islice
from typing import Any

from kitgen import limits
from kitgen.commands.deal import dealt_lists, new_seed
from kitgen.diagnostics import Invalid, KitgenError, failure, misuse
from kitgen.game.decklists.writer import one_line
from kitgen.game.model.formats import find_format
from kitgen.preview.decks import keeping, rules
from kitgen.preview.decks.building import Click, Draft, tried
from kitgen.preview.decks.keeping import Writes
from kitgen.preview.decks.pool import CardPool, Data
from kitgen.preview.decks.questions import Question
from kitgen.preview.decks.rows import Row
from kitgen.preview.decks.settings import Settings
from kitgen.preview.decks.shelf import opened, shelf
from kitgen.preview.exchange import Answer, Request, as_json
from kitgen.preview.live import Live
from kitgen.preview.saving import leave_bundled, save_files
from kitgen.preview.snapshot.game import image

_WIDEST_IMAGE = 1500
_MOST_DEALT = 12
Asked = dict[str, Any]


class Builder:
    def __init__(self, live: Live) -> None:
        self.live = live
        self._pool: CardPool | None = None
        self._saving = threading.Lock()

    @property
    def pool(self) -> CardPool:
        snapshot = self.live.latest
        if snapshot.plan is None:
            raise failure("edit", "the game cannot be read yet", None, "fix its errors first")
        if self._pool is None or self._pool.snapshot is not snapshot:
            self._pool = CardPool(snapshot, snapshot.plan)
        return self._pool

    def picture(self, request: Request, number: str, width: str) -> Answer:
        """The first part of its address only tells the page when to ask again."""
        pool = self.pool
        if int(number) >= len(pool.cards):
            return Answer(None)
        with self.live.turns.first():
            return Answer(image(pool.frame(int(number)), min(int(width), _WIDEST_IMAGE), False), "image/png")

    def try_list(self, asked: Asked) -> Data:
        clicks = [_record(Click, click) for click in asked.get("clicks", ())]
        return tried(self.pool, _record(Draft, asked["draft"]), clicks, int(asked.get("draw") or 0) or None)

    def keep(self, how: Callable[..., tuple[str, Writes]], asked: Asked, *more: object) -> Data:
        """Gives the list as it is afterwards, if there still is one."""
        draft, answers = _record(Draft, asked["draft"]), asked.get("answers", {})
        key = self._write(lambda pool: how(pool, draft, *more, answers))
        return opened(self.pool, key) if key else {}

    def save_rules(self, asked: Asked) -> Data:
        def plan(pool: CardPool) -> tuple[str, Writes]:
            settings, format = Settings.read(pool.game), asked["format"]
            if "new" in asked:
                name = one_line(asked["new"])
                return name, [(settings.file, rules.with_new_format(pool.game, settings, name, format))]
            text = rules.with_rows(pool.game, settings, format, asked["stamp"], _rows(asked), asked.get("answers", {}))
            return format, [(settings.file, text)]

        name = self._write(plan)
        return rules.shown_rules(self.pool.game, name)

    def deal(self, asked: Asked) -> Data:
        pool, seed = self.pool, str(asked.get("seed") or new_seed())
        if pool.snapshot.stale or not pool.snapshot.judgement.was_judged:
            raise misuse("the game has errors, so no deck can be dealt", "fix those first")
        format = find_format(pool.game.formats, asked.get("format", "")) or next(iter(pool.game.formats.values()))
        texts = islice(dealt_lists(pool.game, format, seed), min(int(asked.get("count", 1)), _MOST_DEALT))
        shown = ("name", "text", "sections", "cards", "odds")
        return {"decks": [{key: one[key] for key in shown} for one in (tried(pool, Draft(t), [], None) for t in texts)]}

    def _write(self, plan: Callable[[CardPool], tuple[str, Writes]]) -> str:
        """Gives the name of what was saved. A bundled game is copied only once there is something to write."""
        with self._saving:
            self.live.read_ahead()
            if self.pool.snapshot.proposal:
                raise misuse(
                    "kitgen has not been told yet how to read your cards", "answer its questions under Data first"
                )
            name, writes = plan(self.pool)
            if _needed(writes) and leave_bundled(self.live):
                name, writes = plan(self.pool)
            save_files(_needed(writes))
            self.live.read_ahead()
            return name


def _needed(writes: Writes) -> Writes:
    return [(file, text) for file, text in writes if text != file.text]


def _record(kind: Any, given: Asked) -> Any:
    """Only the fields that it has, each of the type of its default."""
    fields = {name: given[name] for name in kind._fields if name in given}
    for name, value in fields.items():
        wanted = type(kind._field_defaults.get(name, ""))
        if not (isinstance(value, wanted) or (name == "field" and value is None)):
            raise TypeError(name)
    return kind(**fields)


def _rows(asked: Asked) -> list[Row]:
    return [_record(Row, row | {"values": tuple(map(str, row.get("values", ())))}) for row in asked["rows"]]


def _answering(work: Callable[[Asked], object]) -> Callable[[Request], Answer]:
    def route(request: Request) -> Answer:
        try:
            limits.enforce(len(request.body), limits.DECK_LIST_BYTES, "bytes for a deck list")
            query = {name: request.text(name) for name in request.query}
            return as_json(work(json.loads(request.body) if request.body else query))
        except Question as question:
            return as_json({"question": question.data})
        except Invalid as invalid:
            raise KitgenError(invalid.at(None)) from None
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise misuse("the page asked for something that kitgen does not understand", "reload it") from error

    return route


def deck_routes(live: Live) -> dict[tuple[str, str], Callable[..., Answer]]:
    builder = Builder(live)
    works: dict[tuple[str, str], Callable[[Asked], object]] = {
        ("GET", "/decks/cards"): lambda _: builder.pool.described(live.generation),
        ("GET", "/decks/shelf"): lambda _: {"decks": shelf(builder.pool)},
        ("GET", "/decks/list"): lambda asked: opened(builder.pool, asked["key"]),
        ("GET", "/decks/rules"): lambda asked: rules.shown_rules(builder.pool.game, asked.get("format", "")),
        ("POST", "/decks/try"): builder.try_list,
        ("POST", "/decks/save"): lambda asked: builder.keep(keeping.saved, asked, bool(asked.get("copy"))),
        ("POST", "/decks/delete"): lambda asked: builder.keep(keeping.deleted, asked),
        ("POST", "/decks/aside"): lambda asked: builder.keep(keeping.set_aside, asked),
        ("POST", "/decks/rules/try"): lambda asked: rules.tried_rules(builder.pool.game, asked["format"], _rows(asked)),
        ("POST", "/decks/rules"): builder.save_rules,
        ("POST", "/decks/deal"): builder.deal,
    }
    picture = ("GET", r"/decks/card/\w{1,16}/(\d{1,9})-([1-9]\d{1,3})\.png")
    return {picture: builder.picture, **{address: _answering(work) for address, work in works.items()}}
