"""Doubts that are only about printing: private columns, other tools' markup, and where the art is."""

import re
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
_BREAK = re.compile(r"(?<![A-Za-z:])\\n|\\n(?![a-z])")  # A typed line break that is no part of a Windows path.
_CUT_ROWS = 'prints the rows that read "{1}" too; to leave them out, add where: {{not: {{{0}: {1}}}}} to the answer'
_CODED = re.compile(r"^\w+: [a-z]+_[a-z_]+\b")  # A record for a program, such as `type: draw_cards`.
# Each with what it does, and what must stay as typed to see that alone.
_MARKUPS = {"codes": ("codes such as [fire] as icons", "newline"), "markdown": ("_words_ in italics", "codes")}


def notes(table: Table, draft: Draft) -> Doubts:
    """A first proposal shows that columns of remarks are printed, and keeps them. Only later ones are doubts."""
    unasked, art = set(table.loose) - table.named - {"layout", "back", "card_size"}, table.roles.get("art", "")
    shown = {name for name in unasked if name[-3:-2] != "_"}  # A translation, such as `text_de`, is held back.
    remarks = {name for name in shown if "text" in table.roles and _holds_remarks(table, name)}
    links = {art} - table.named if table.values.get(art) and all(map(WEB_ADDRESS.match, table.values[art])) else set()
    coded = {n for n, cells in table.values.items() if sum(map(bool, map(_CODED.search, cells))) * 2 > len(cells)}
    private = {name for name in unasked if _is_private(table, name)} | links | coded - table.named
    private |= remarks if table.reading.entry in draft.saved else set()
    if private and draft.is_built_in(table):
        needed = {name for name in private - links if draft.uses_columns or name in draft.declared}
        answer = {key: table.headers(names) for key, names in (("hide", needed), ("skip", private - needed)) if names}
        message = f"{said(table.headers(private))} may not be meant for the players"
        yield doubt(table, message, answer, _cut_rows(table, private))
    elif len(rest := shown.difference(draft.declared)) > _MOST_COLUMNS and draft.is_built_in(table):
        message = f"kitgen does not know what {len(rest)} columns are, and some may not be meant for the players"
        yield doubt(table, message, {"keep": table.headers(rest)}, "prints every column that is listed")
    elif remarks and len(table.reading.entry) > 1 and draft.is_built_in(table):
        yield doubt(table, "", {"keep": table.headers(remarks)})


def _holds_remarks(table: Table, name: str) -> bool:
    cells = table.values[name]
    return sum(" " in cell for cell in cells) * 2 >= len(cells) and not table.is_full(name, 0.7)


def _cut_rows(table: Table, private: set[str]) -> str:
    cut = [(name, cell) for name in sorted(private) for cell in table.values[name] if fold(cell) in words("cuts")]
    return _CUT_ROWS.format(quoted(table.labels[cut[0][0]]), cut[0][1]) if cut else ""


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
        asked = (f"{quoted(as_text(card[key]), 50)} may have codes from another program", card.place(key))
        if "newline" not in settled and _BREAK.search(text):
            settled.add("newline")
            yield Doubt(*asked, {"newline": "\\n"}, "prints \\n as a line break")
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


def colors(draft: Draft) -> Doubts:
    """This is part of any proposal, and no doubt: it has no message. Cards that are on paper keep their colours."""
    plain = [table for table in draft.found.tables if "color" not in (*table.roles, *table.reading.columns)]
    columns = {t: name for t in plain for name in t.loose[::-1] if name in words("factions") and t.holds_words(name)}
    values = [*dict.fromkeys(cell for table, name in columns.items() for cell in table.values[name] if cell[1:])]
    is_saved = "colors" in draft.readings.shared
    is_free = not draft.is_on_paper and 1 < len(values) <= _MOST_COLORS
    if (is_saved or is_free) and all(map(draft.is_built_in, columns)):
        yield from (offer(table, "", "color", name) for table, name in columns.items())
        yield from () if is_saved else [Doubt("", draft.readings.place, {"colors": draft.choose_colors(values)})]
