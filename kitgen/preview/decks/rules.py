"""Shows a format's rules to the form, tries the form's rows on the game's decks, and makes game.yaml's new text."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace

from kitgen.diagnostics import Invalid, KitgenError, Problem, Problems, has_errors, listing, quoted
from kitgen.game.decklists.files import read_deck
from kitgen.game.decklists.reader import DeckReader
from kitgen.game.loading.edition import choose_edition
from kitgen.game.model.filters import PoolValues
from kitgen.game.model.format_reader import read_formats
from kitgen.game.model.formats import find_format, open_format
from kitgen.game.model.game import Game
from kitgen.game.model.numbers import own_language
from kitgen.game.rules.describe import Describer, sentence
from kitgen.game.rules.judge import judge_decks
from kitgen.preview.decks.form import Form
from kitgen.preview.decks.pool import Data
from kitgen.preview.decks.questions import answer
from kitgen.preview.decks.rows import Row, limits_of
from kitgen.preview.decks.settings import Settings, values_in
from kitgen.preview.decks.verdict import told
from kitgen.preview.snapshot.messages import message
from kitgen.read.source.files import read_bytes, shown
from kitgen.read.source.values import Map, as_list

_FIRST_FORMAT = "standard"
_MOST_DECKS = 50


def _form(settings: Settings, name: str) -> Form:
    formats = Form(settings.values, "").formats
    return Form(settings.values, name if name in formats else next(iter(formats), _FIRST_FORMAT))


def _stamp(form: Form) -> str:
    """It changes only with what the form shows or writes, so other saves of game.yaml do not disturb it."""
    return hashlib.sha256(json.dumps([form.name, [*form.entries.items()]], default=str).encode()).hexdigest()[:16]


def shown_rules(game: Game, name: str) -> Data:
    """A row has its rule in kitgen's `words` where there is more to it. `others` are the rules that have no row."""
    form = _form(Settings.read(game), name)
    format = game.formats.get(form.name)
    rows, others = [], []
    for (part, key), entry in form.entries.items():
        rule = format and getattr(format, part).get(key)
        about: Data = {"from": entry.owner if entry.owner != form.name else ""}
        if entry.row:
            sections = {*as_list(entry.typed.get("in")), entry.row.section} - {""}
            is_partial = "in" in entry.typed and format and sections != set(format.sections)
            has_more = entry.row.field is None or "own_limit" in entry.typed or is_partial
            about["words"] = sentence(replace(rule, says=""), format) if rule and has_more else ""
            about["shared"] = any(form.value_behind(limit, entry) for limit in limits_of(entry.typed))
            rows.append(entry.row._asdict() | about)
        elif rule:
            others.append({"words": sentence(rule, format), "advice": rule.level == "warning"} | about)
    others += [{"words": Describer().say("rule_same_size")}] if format and format.same_size else []
    heirs = [other for other in form.formats if form.name in Form(form.settings, other).lineage[1:]]
    about = {"format": form.name, "formats": list(form.formats), "parents": form.lineage[1:], "heirs": heirs}
    main = format.main if format else "main"
    return about | {"stamp": _stamp(form), "rows": rows, "others": others, "main": main}


def tried_rules(game: Game, name: str, rows: list[Row]) -> Data:
    """All the rules in words, and the verdict that each of the game's lists would get."""
    settings = Settings.read(game)
    form = _form(settings, name)
    edit = form.edit(rows)
    if edit.outdated:
        edit = form.edit(_without_sentences(rows, edit.outdated))
    after, problems = _with_rules(game, settings, settings.changed(edit.changes))
    if has_errors(problems):
        return {"sentences": [], "decks": [], "problems": [message(_for_the_form(problem)) for problem in problems]}
    reader, decks = DeckReader(game.pool, after.formats), []
    for deck in [deck for deck in (*game.decks, *game.other_decks) if deck.path][:_MOST_DECKS]:
        given = after.formats.get(deck.format.name) if deck.is_format_given else None
        decks += (
            [replace(read_deck(read_bytes(deck.path), deck.file, reader, given), name=deck.name)] if deck.path else []
        )
    return {
        "sentences": Describer().sentences(after.formats.get(form.name) or open_format(game.settings.at)),
        "decks": [
            {
                "name": one.name,
                "legal": one.legal,
                "why": [told(f) for f in one.findings if f.problem.level == "error"][:2],
            }
            for one in judge_decks(after, decks)
        ],
        "problems": [message(_for_the_form(problem)) for problem in problems],
    }


def with_rows(
    game: Game, settings: Settings, name: str, stamp: str, rows: list[Row], answers: Mapping[str, str]
) -> str:
    form = _form(settings, name)
    if stamp != _stamp(form):
        hint = "nothing was saved; press Discard changes to see them as they are now"
        raise Invalid("these rules were changed in another place after you opened them", hint, "changed")
    edit = form.edit(rows)
    if edit.outdated:
        sentences = listing(quoted(row.says, 200) for row in edit.outdated)
        text = f"Players read your own words for a rule that you have changed: {sentences}"
        choices = {"drop": "Let kitgen word it", "keep": "They are still right"}
        if answer(answers, "says", "Are your words still right?", text, choices) == "drop":
            edit = form.edit(_without_sentences(rows, edit.outdated))
    text = settings.changed(edit.changes)
    known = {problem.message for problem in _with_rules(game, settings, settings.file.text)[1]}
    if new := [p for p in _with_rules(game, settings, text)[1] if p.level == "error" and p.message not in known]:
        raise KitgenError(*map(_for_the_form, new))
    return text


def with_new_format(game: Game, settings: Settings, name: str, parent: str) -> str:
    """It starts from the rules of another. It comes last, so the game's lists keep the format that they have."""
    form = _form(settings, parent)
    if not name or find_format(game.formats, name) or name == form.name:
        raise Invalid(f"a new format cannot be called {quoted(name)}", "give it a name that no other format has")
    if not form.formats:
        raise Invalid("the game has no rules yet to start from", "set and save some first")
    return settings.changed({("formats", name): {"extends": form.name}})


def _for_the_form(problem: Problem) -> Problem:
    """The form has no `expect`, which some hints advise."""
    return replace(problem, hint="change that rule, or your cards") if "expect" in problem.hint else problem


def _without_sentences(rows: list[Row], outdated: list[Row]) -> list[Row]:
    names = {(row.kind, row.name) for row in outdated}
    return [row._replace(says="") if (row.kind, row.name) in names else row for row in rows]


def _with_rules(game: Game, settings: Settings, text: str) -> tuple[Game, Problems]:
    """The game as it would be with this game.yaml, as far as its formats go."""
    typed, problems = values_in(text, shown(settings.file.path)), Problems()
    choose_edition(typed, game.edition.lang)
    formats, values = (
        one if isinstance(one := typed.get(key), Map) else Map(typed.at) for key in ("formats", "values")
    )
    read = read_formats(formats, PoolValues(game.pool, own_language(typed)), values, problems)
    return replace(game, formats=read or {"open": open_format(typed.at)}, values=values), problems
