"""Answers the Data view. A choice is saved at once; but while kitgen has questions, all wait for "Use this"."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from kitgen.diagnostics import Invalid, KitgenError, Problems
from kitgen.game.loading.locate import settings_path
from kitgen.game.reading.proposal import NEW_FILE, Proposal, proposal_for
from kitgen.make.kit.options import paper_as_typed, read_options
from kitgen.make.kit.source import Source, read_source
from kitgen.make.publish.output import is_bundled
from kitgen.preview.data.answers import Answers
from kitgen.preview.data.easel import Easel
from kitgen.preview.data.form import Form
from kitgen.preview.data.grid import rows_of
from kitgen.preview.data.view import Data, Where, open_tab, view
from kitgen.preview.design import uploads
from kitgen.preview.history import History
from kitgen.preview.live import Live
from kitgen.preview.saving import leave_bundled
from kitgen.progress import doing
from kitgen.read.proposal.draft import Doubt
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.tables.readings import OpenFiles


class Wording(NamedTuple):
    """What game.yaml is to say, with the proposal for these `doubts` in it. It `is_own` once it is changed."""

    file: EditedFile
    text: str
    doubts: tuple[Doubt, ...] = ()
    is_own: bool = False

    @property
    def stamp(self) -> str:
        return hashlib.blake2s(self.text.encode(errors="replace"), digest_size=8).hexdigest()

    def with_proposal(self, proposal: Proposal | None) -> "Wording":
        if proposal is None:
            return self
        if proposal.for_now:
            raise Invalid("this preview was started with tabs of its own", "start it again without them", "edit")
        return self._replace(text=proposal.put_into(self.text), doubts=(*self.doubts, *proposal.doubts))


class Desk:
    def __init__(self, live: Live) -> None:
        self.live, self.easel = live, Easel(live)
        self._history, self._lock = History(), threading.Lock()
        # The designer's unsaved answers, and the reading of the game that they were last checked against.
        self._waiting: Wording | None = None
        self._checked = 0
        self._files: OpenFiles = {}
        self._stamps: dict[Path, object] = {}

    def view(self, where: Where) -> Data:
        with self._working():
            return self._view(where)

    def choose(self, where: Where, control: str, value: str, is_last: bool = True) -> Data:
        """Of several in a row, only the last is worth a new view."""
        with self._working():
            leave_bundled(self.live)
            now, form = self._wording(looks_for_doubts=False), Form()
            answers = self._answers(now)
            view(form, answers, now.doubts, where, "")
            form.put(control, value)
            if now.doubts:
                self._waiting, self._checked = now._replace(text=answers.text, is_own=True), 0
            else:
                self._history.save([(now.file, answers.text)], None)
            return self._view(where) if is_last else {}

    def accept(self, where: Where, stamp: str) -> Data:
        """Saves what the page shows, and nothing later."""
        with self._working():
            if (now := self._wording()).stamp != stamp:
                raise Invalid("your files have changed meanwhile", "look at the questions again", "changed")
            self._history.save([(now.file, now.text)], None)
            return self._view(where)

    def undo(self, where: Where) -> Data:
        """Unsaved answers go back to the proposal."""
        with self._working():
            if not self._wording().is_own:
                self._history.step(back=True)
                self.live.catch_up()
            self._waiting = None
            return self._view(where)

    def upload(self, name: str, data: bytes) -> Data:
        with self._working():
            leave_bundled(self.live)
            with self.live.turns.first():
                return {"uploaded": uploads.store(self.live.snapshot.watched.folder, name, data)}

    def open_file(self, where: Where) -> Data:
        """In the user's own spreadsheet program."""
        with self._working():
            leave_bundled(self.live)
            tab = open_tab(self._answers(self._wording()), where.tab)
        if tab and tab.file and tab.is_spreadsheet:
            click.launch(str(tab.file.path.absolute()))
        return {}

    def card(self, where: Where, index: int) -> Data:
        with self._working():
            now = self._wording()
            answers, plan = self._answers(now), self.live.snapshot.plan
            tab = open_tab(answers, where.tab)
            # One card is drawn long before the whole game has been read with the last choice.
            is_read = now.doubts or not (plan and now.file.exists) or plan.game.settings == answers.settings
            rows = list(rows_of(tab)) if tab and tab.is_read else []
        row = next((row for row in (*rows[index : index + 1], *rows) if not row.why), None)
        if not (tab and row):
            return {}
        return self.easel.show(row, bool(tab.piece), self._source(now) if now.is_own or not is_read else None) | {
            "index": rows.index(row)
        }

    @contextmanager
    def _working(self) -> Iterator[None]:
        with self._lock, doing("Reading your cards"):
            try:
                yield
            except Invalid as invalid:
                raise KitgenError(invalid.at(None)) from None

    def _source(self, wording: Wording | None = None) -> Source:
        source = read_source(self.live.snapshot.watched.source, self.live.options)
        return source._replace(options=replace(source.options, unsaved=wording.text)) if wording else source

    def _wording(self, looks_for_doubts: bool = True) -> Wording:
        """Unsaved answers are dropped if game.yaml is changed elsewhere, and may meet new doubts."""
        generation, snapshot = self.live.generation, self.live.snapshot
        file = EditedFile.read(settings_path(snapshot.watched.source))
        if self._waiting and self._waiting.file == file:
            if looks_for_doubts and self._checked != generation:
                self._waiting, self._checked = self._waiting.with_proposal(self._proposal(self._waiting)), generation
            return self._waiting
        self._waiting, proposal = None, snapshot.proposal
        saved = Wording(file, file.text if file.exists else NEW_FILE)
        return saved.with_proposal(proposal if proposal and proposal.file == file else None)

    def _proposal(self, wording: Wording) -> Proposal | None:
        try:
            return proposal_for(self._source(wording).read(Problems()).doubts)
        except KitgenError as error:
            return proposal_for(error.problems)

    def _answers(self, wording: Wording) -> Answers:
        """A workbook is opened again only once it has been saved."""
        watched = self.live.snapshot.watched
        for key in [key for key in self._files if self._stamps.get(key[0]) != _stamp(key[0])]:
            del self._files[key]
        before = {path: _stamp(path) for path in self._stamps}
        answers = Answers(watched.source, watched.folder, wording.text, self._source().options.keys, self._files)
        self._stamps = {path: before.get(path) or _stamp(path) for path, _ in self._files}
        return answers

    def _view(self, where: Where) -> Data:
        now, paper = self._wording(), paper_as_typed(read_options(self.live.options).paper)
        return view(Form(), self._answers(now), now.doubts, where, paper) | {
            "stamp": now.stamp,
            "file": now.file.path.name,
            "is_waiting": bool(now.doubts),
            "is_bundled": is_bundled(now.file.path),
            "can_undo": now.is_own or (bool(self._history.done) and not now.doubts),
        }


def _stamp(path: Path) -> object:
    """A folder of cards is never taken for unchanged."""
    with suppress(OSError):
        if path.is_file():
            return (status := path.stat()).st_size, status.st_mtime_ns, status.st_ctime_ns
    return object()
