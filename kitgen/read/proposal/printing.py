"""Doubts that are only about printing: private columns, other tools' markup, and where the art is."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kitgen.diagnostics import Place, quoted
from kitgen.read.proposal.draft import Doubt, Doubts, Draft, doubt, offer, said
from kitgen.read.source.values import as_text, fold
from kitgen.read.tables.cells import UNCALCULATED, is_error
from kitgen.read.tables.columns import words, words_in
from kitgen.read.tables.other_markup import WEB_ADDRESS, converted, cut_texts, marked_cells
from kitgen.read.tables.table import Table

_MOST_COLUMNS = 8
_MOST_COLORS = 12
_OWN_KEYS = {"layout", "back", "card_size"}
# A typed line break that is no part of a Windows path; and a bar between two phrases, and not as in Fire|Water.
_BREAKS = {"\\n": re.compile(r"(?<![A-Za-z:])\\n|\\n(?![a-z])"), "|": re.compile(r" [a-zà-ÿ]+[.!?]?\|[A-ZÀ-Þ]\w* ")}
_CODED = re.compile(r"(?m)^\w+: [a-z]+_[a-z_]+$")  # A record for a program, such as `type: draw_cards`.
# Each with what it does, and what must stay as typed to see that alone.
_MARKUPS = {"codes": ("codes such as [fire] as icons", "newline"), "markdown": ("_words_ in italics", "codes")}


def notes(table: Table, draft: Draft) -> Doubts:
    new, art = _unasked(table), table.roles.get("art", "")
    coded = {n for n, cells in table.values.items() if sum(map(bool, map(_CODED.search, cells))) * 2 > len(cells)}
    private = {n for n in set(table.loose) - table.named - _OWN_KEYS if _is_private(table, n)}
    private |= coded.difference(table.named, draft.declared)
    private |= _remarks(table) if table.reading.entry in draft.saved else set()
    private |= (
        {art} - table.named if table.values.get(art) and all(map(WEB_ADDRESS.match, table.values[art])) else set()
    )
    new = new.difference(private, draft.declared)
    if not (private or len(new) > _MOST_COLUMNS) or not draft.is_built_in(table):
        return
    message = f"{said(table.headers(private))} may not be meant for the players"
    if private & words("may_be_text") and "text" not in table.roles and not any(map(table.holds_prose, new)):
        yield offer(table, message, "text", min(private & words("may_be_text")))
    elif private:
        needed = {name for name in private - {art} if draft.uses_columns or name in draft.declared}
        answer = {key: table.headers(names) for key, names in (("hide", needed), ("skip", private - needed)) if names}
        yield doubt(table, message, answer, next(_cut_rows(table, private), ""))
    else:
        message = f"{len(new)} columns have no role, and some may not be meant for the players"
        yield doubt(table, message, {"keep": table.headers(new)}, "prints every column that is listed")


def seen_remarks(draft: Draft) -> Doubts:
    """This is no doubt. The proposal shows that these are printed, and keeps them so that only later ones are new."""
    tables = (table for table in draft.found.tables if _remarks(table) and draft.is_built_in(table))
    return (doubt(table, "", {"keep": table.headers(_remarks(table))}) for table in tables)


def _unasked(table: Table) -> set[str]:
    """A translation, such as `text_de`, is held back anyway."""
    return {name for name in table.loose if name[-3:-2] != "_"} - table.named - _OWN_KEYS


def _remarks(table: Table) -> set[str]:
    """The columns of sentences that many cards lack, beside their text."""
    few = (name for name in _unasked(table) if "text" in table.roles and not table.is_full(name, 0.7))
    return {name for name in few if sum(" " in cell for cell in table.values[name]) * 2 >= len(table.values[name])}


def _cut_rows(table: Table, private: set[str]) -> Iterator[str]:
    for name in sorted(private):
        for word in (cell for cell in table.values[name] if fold(cell) in words("cuts")):
            where = f"where: {{not: {{{quoted(table.labels[name])}: {word}}}}}"
            yield f"prints the rows that read {quoted(word)} too; to leave them out, add {where} to the saved entry"


def _is_private(table: Table, name: str) -> bool:
    parts = words_in(table.labels[name])
    by_word = table.holds_words(name) and ({parts[0], parts[-1]} & words("notes") or parts[-1] in words("progress"))
    is_broken = sum(is_error(cell) and cell != UNCALCULATED for cell in table.values[name]) > 3
    by_name = words("private") & {"_".join(parts), f"{parts[0]}_", f"_{parts[-1]}" * (len(parts) > 1)}
    return bool(by_word or is_broken or by_name) or table.labels[name][0] in "@_"


def markup(table: Table, draft: Draft) -> Doubts:
    reading, unprinted = table.reading, {*table.hidden, *map(table.roles.get, ("id", "art", "icon")), "layout"}
    settled = {*reading.markup, *reading.as_typed, *["newline"] * bool(reading.newline)}
    for card, key in (cell for cell in marked_cells(table.cards, None) if cell[1] not in unprinted):
        text = converted(as_text(card[key]), reading, draft.is_icon)
        asked = (f"{quoted(as_text(card[key]), 50)} may hold another tool's markup", card.place(key))
        for sign in (sign for sign, typed in _BREAKS.items() if "newline" not in settled and typed.search(text)):
            settled.add("newline")
            yield Doubt(*asked, {"newline": sign}, f"prints {sign} as a line break")
        for name, (does, other) in _MARKUPS.items():
            alone = replace(reading, markup=(name,), as_typed=(*reading.as_typed, "newline", other))
            if name not in settled and converted(text, alone, draft.is_icon) != text:
                settled.add(name)
                yield Doubt(*asked, {"markup": (name,)}, f"prints {does}")
    for card, key, typed in () if "comments" in settled else cut_texts(table, draft.found.cuts):
        lost = typed.split()[0] if typed.startswith("&") else typed.removeprefix(card[key]).strip()
        message = f"YAML drops {quoted(lost)}, which it takes for a {'label' if lost[0] == '&' else 'comment'}"
        yield Doubt(message, card.place(key), {"as_typed": ("comments",)}, "keeps # and & in texts")


def art_folder(draft: Draft) -> Doubts:
    folder, missing = draft.readings.folder, dict[str, Place]()
    for table in () if "art_folder" in draft.readings.shared else draft.found.tables:
        files = {as_text(card.get(table.roles["art"])): card.at for card in table.cards} if "art" in table.roles else {}
        files = {f: at for f, at in files.items() if f and f not in draft.found.art.pictures and not folder.picture(f)}
        missing |= files if files and draft.is_built_in(table) else {}
    hits = [([f for f in missing if folder.picture(f, inner)], inner) for inner in (folder.inner() if missing else ())]
    found, best = max(hits, key=lambda hit: len(hit[0]), default=([], ""))
    if found:
        message = f"{quoted(found[0])} is not where the card says, but there is one in {quoted(best)}"
        yield Doubt(message, missing[found[0]], {"art_folder": best}, f"looks for art in {quoted(best)}")


def color_column(table: Table, draft: Draft) -> Doubts:
    known = set(map(fold, draft.readings.shared.get("colors", ())))
    for name in () if "color" in (*table.roles, *table.reading.columns) or not known else table.loose:
        if sum(fold(cell) in known for cell in table.values[name]) * 2 >= len(table.values[name]):
            yield offer(table, f"{quoted(table.labels[name])} holds values that have colours", "color", name)


def colors(draft: Draft) -> Doubts:
    """This is part of any proposal, and no doubt: it has no message. Cards that are on paper keep their colours."""
    plain = [table for table in draft.found.tables if "color" not in (*table.roles, *table.reading.columns)]
    columns = {t: name for t in plain for name in t.loose[::-1] if name in words("factions") and t.holds_words(name)}
    values = [*dict.fromkeys(cell for table, name in columns.items() for cell in table.values[name] if cell[1:])]
    is_free = not draft.is_on_paper and "colors" not in draft.readings.shared
    if is_free and 1 < len(values) <= _MOST_COLORS and all(map(draft.is_built_in, columns)):
        yield from (offer(table, "", "color", name) for table, name in columns.items())
        yield Doubt("", draft.readings.place, {"colors": draft.choose_colors(values)})
