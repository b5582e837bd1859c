"""Answers the Design view. It draws only the cards in view, so that an edit is quick in a game of any size."""

import json
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from kitgen.commands.catalogue import find_icons
from kitgen.diagnostics import Invalid, KitgenError, Problems, failure, misuse
from kitgen.draw.frame import Frame, Rect
from kitgen.draw.layout.choosing import Undrawable
from kitgen.draw.layout.content import draw_icon
from kitgen.draw.layout.library import Layouts
from kitgen.draw.pictures.art import Pictures
from kitgen.draw.text.families import BUILT_IN_FAMILIES
from kitgen.draw.text.icons import Icon, Icons
from kitgen.make.publish.output import is_bundled
from kitgen.preview.design import uploads
from kitgen.preview.design.actions import act
from kitgen.preview.design.board import Board, Data
from kitgen.preview.design.controls import words
from kitgen.preview.design.draft import Draft
from kitgen.preview.design.gallery import gallery_of
from kitgen.preview.design.layers import written
from kitgen.preview.design.sketch import fresh_faces
from kitgen.preview.design.subjects import Shelf
from kitgen.preview.history import Change, History
from kitgen.preview.live import Live
from kitgen.preview.saving import leave_bundled
from kitgen.preview.snapshot.game import image

_MOST_FRAMES = 600
_MOST_ICONS = 64


class Where(NamedTuple):
    """What a tab is looking at. `room` is the most pixels for its picture."""

    tab: str = ""
    layout: str | None = None
    sample: int | None = None
    room: tuple[int, int] = (600, 800)


class Studio:
    def __init__(self, live: Live) -> None:
        self.live = live
        self._histories: dict[str, History] = defaultdict(History)
        self._frames: OrderedDict[str, Frame] = OrderedDict()
        self._shelf: Shelf | None = None
        self._last: Board | None = None
        self._built_in = Layouts([], Problems(), lambda design: "")
        self._editing = threading.Lock()

    def view(self, where: Where) -> Data:
        with self._editing, self._working():
            return self._view(where)

    def strip(self, where: Where) -> Data:
        with self._working():
            board, result = self._board(where), self.live.latest.result
            if not board.subject.layout:
                return {"layout": "", "samples": [], "problems": []}
            # The whole game's problems name lines, which hold only for the layouts that it was read with.
            read = board.shelf.plan.faces.layouts
            is_current = all(read.definition(name) == board.faces.layouts.definition(name) for name in read.own)
            data, frames = board.strip(list(result.problems) if is_current and not self.live.is_behind else [])
            self._keep(frames)
            return data

    def edit(self, where: Where, body: bytes) -> Data:
        with self._editing:
            is_copied = leave_bundled(self.live)
            with self._working(), _read_with_care():
                asked = json.loads(body)
                board, draft = self._board(where), self._draft()
                if draft.stamp != board.draft.stamp or not (is_copied or draft.stamp == asked["stamp"]):
                    hint = "nothing was overwritten; look at it, and try again"
                    raise Invalid("the design has just been changed elsewhere", hint, "changed")
                outcome = act(board, draft, asked)
                changes = self._histories[where.tab].save(draft.changes, outcome.layout)
                self.live.turns.expect_more()
                is_new = outcome.layout != board.subject.layout or asked["do"] in ("unshare", "start")
            self._follow(changes, is_new, board.subject.group == "Cards")
            with self._working():
                sample = board.sample if outcome.layout == board.subject.layout else None
                selected = None if outcome.selected is None else [written(id) for id in outcome.selected]
                return self._view(where._replace(layout=outcome.layout, sample=sample)) | {"selected": selected}

    def step(self, where: Where, back: bool) -> Data:
        with self._editing:
            with self._working():
                before = self._draft().own
                changes, layout = self._histories[where.tab].step(back)
                self.live.turns.expect_more()
                is_new = self._draft().own != before
            self._follow(changes, is_new)
            with self._working():
                return self._view(
                    where if layout in (None, where.layout) else where._replace(layout=layout, sample=None)
                )

    def upload(self, where: Where, name: str, data: bytes) -> Data:
        """A font is also listed in game.yaml."""
        with self._editing:
            leave_bundled(self.live)
            with self._working():
                draft = self._draft()
                file = uploads.store(draft.game.folder, name, data)
                font, changes = "", []
                if uploads.FONT_NAME.fullmatch(file):
                    fonts, font = draft.setting("fonts") or {}, Path(file).stem
                    while font in BUILT_IN_FAMILIES or fonts.get(font, file) != file:
                        font += "-2"
                    draft.settle(("fonts", font), file)
                    changes = self._histories[where.tab].save(draft.changes, None)
            self._follow(changes, True)
            with self._working():
                return self._view(where) | {"uploaded": file, "font": font}

    def gallery(self, where: Where) -> Data:
        with self._working():
            offers, frames = gallery_of(self._board(where))
            self._keep(frames)
            return {"designs": offers}

    def icons(self, search: str) -> Data:
        """The game's own first. A built-in one is a character of the icon font, and any other has a picture."""
        with self._working():
            icons = plan.faces.typesetter.icons if (plan := self.live.latest.plan) else Icons()
            own = [name for name in icons.own if "/" not in name and search.lower().strip() in name.lower()]
            names = find_icons([search])[0] if search.strip() else words()["first_icons"].split()
            found = {name: icon for name in (*own, *names[:_MOST_ICONS]) if (icon := icons.find(name))}
            return {"icons": [{"name": name, **self._shown(icon)} for name, icon in found.items()]}

    def pictures(self) -> Data:
        with self._working():
            plan, found = self._current().plan, []
            for name in uploads.pictures_in(plan.game):
                with Problems().catching():
                    picture = Pictures(plan.game.folder, Problems(), plan.game.fonts).find(name)
                    found += [{"name": name, **self._shown(Icon(picture=picture))}] if picture else []
            return {"pictures": found}

    def image(self, key: str, width: int) -> bytes | None:
        with self._working():
            return image(self._frames[key], width, False) if key in self._frames else None

    def _shown(self, icon: Icon) -> Data:
        if not icon.picture:
            return {"sign": icon.character}
        self._keep([frame := Frame(20, 20, draw_icon(icon, Rect(0, 0, 20, 20), "#000000"))])
        return {"key": frame.digest}

    def _keep(self, frames: list[Frame]) -> None:
        for frame in frames:
            self._frames[frame.digest] = frame
            self._frames.move_to_end(frame.digest)
        while len(self._frames) > _MOST_FRAMES:
            self._frames.popitem(last=False)

    @contextmanager
    def _working(self) -> Iterator[None]:
        with self.live.turns.first():
            try:
                yield
            except Invalid as invalid:
                raise KitgenError(invalid.at(None)) from None
            except Undrawable as error:
                raise KitgenError(error.problem) from None

    def _current(self) -> Shelf:
        snapshot = self.live.latest
        if snapshot.plan is None or snapshot.proposal:
            raise failure("edit", "the game cannot be read yet", None, "look at the Data view, which says why")
        if self._shelf is None or self._shelf.plan is not snapshot.plan:
            self._shelf = Shelf(snapshot.plan, snapshot.pieces)
        return self._shelf

    def _draft(self) -> Draft:
        return Draft(self._current().game, self._built_in)

    def _board(self, where: Where) -> Board:
        shelf, draft = self._current(), self._draft()
        last = self._last
        if last is None or (last.shelf, last.draft.stamp) != (shelf, draft.stamp):
            self._last = Board(shelf, draft, fresh_faces(shelf.plan), where.layout, where.sample)
        elif last.part or (last.subject.layout, last.sample) != (where.layout, where.sample):
            self._last = Board(shelf, draft, last.faces, where.layout, where.sample)
        assert self._last
        return self._last

    def _view(self, where: Where) -> Data:
        board, history = self._board(where), self._histories[where.tab]
        about = {"can_undo": bool(history.done), "can_redo": bool(history.undone)}
        return board.view(where.room) | about | {"bundled": is_bundled(board.shelf.game.source)}

    def _follow(self, changes: list[Change], is_new: bool, is_card: bool = False) -> None:
        """After most edits the whole game can wait. It cannot where it has other settings, files or layouts now."""
        layout_files = self._current().game.layout_files
        if is_new or any(one.path not in layout_files or not one.exists for change in changes for one in change):
            # What a cover or diagram is given is known only once the documents are set.
            self.live.read_ahead() if is_card else self.live.catch_up()


@contextmanager
def _read_with_care() -> Iterator[None]:
    """A page from another version of kitgen may ask for something else."""
    try:
        yield
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, StopIteration, RecursionError) as error:
        raise misuse("kitgen did not understand this edit", "load the page again") from error
