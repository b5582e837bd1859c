"""Doubts about rows that may be no cards."""

import re
from itertools import pairwise

from kitgen.diagnostics import quoted
from kitgen.read.proposal.draft import Doubts, Draft, doubt
from kitgen.read.source.values import Map, as_text
from kitgen.read.tables.columns import ROW_WORDS, is_no, words, words_in
from kitgen.read.tables.report import which_rows
from kitgen.read.tables.table import Table


def odd_rows(table: Table, draft: Draft) -> Doubts:
    for kind, rows in table.odd.items():
        if rows and kind != "divider" and kind not in table.reading.rows:
            choice = _lone(table, rows, draft) if kind == "lone" else _other(table, kind, rows)
            which = f"{which_rows([row.at for row in rows])} ({ROW_WORDS[kind]})"
            first = quoted(next(iter(rows[0].values())), 30) + ", …" * bool(rows[1:])
            does = {"print": f"prints {which}: {first}", "heading": f"takes {which} for the type of the cards below"}
            message = f"{which} may be no card: {first}"
            yield doubt(table, message, {"rows": {kind: choice}}, does.get(choice, ""), rows[0].at)


def switched_off(table: Table, draft: Draft) -> Doubts:
    where = table.reading.where
    for name in (name for name in table.loose if name not in table.named):
        header, noes = table.labels[name], list(map(is_no, table.values[name]))
        is_cut = name in words("cuts") and table.holds_words(name) and not all(noes)
        is_switch = name in words("switches") or (name in words("uses") and table.holds_words(name) and any(noes))
        if is_cut or (is_switch and "not" not in where):
            off = [card.at for card in table.cards if is_no(as_text(card.get(name))) != is_cut]
            does = f"leaves out the rows that are {'not ' * is_switch}ticked under {quoted(header)}"
            message = f"{quoted(header)} may say which rows to print" + (f", and not {which_rows(off)}" if off else "")
            ticked = {header: "no"} if is_cut else {"not": {header: "no"}}
            yield doubt(table, message, {"where": where | ticked}, does)
            return


def _other(table: Table, kind: str, rows: list[Map]) -> str:
    # `#Imp` is a card that is put aside, where `#1 Fan` is a name.
    is_put_aside = kind == "hash" and all(re.match(r"//|#+ ?[^\Wa-z_\d]", next(iter(row.values()))) for row in rows)
    shown = {table.roles.get("text"), table.roles.get("art")}
    is_remark = kind == "nameless" and all(len(row) < 3 and shown.isdisjoint(row) for row in rows)
    return "skip" if is_put_aside or is_remark or kind in ("comment", "total", "unfinished", "struck") else "print"


def _lone(table: Table, lone: list[Map], draft: Draft) -> str:
    """A card may have nothing but its name, so it takes a pattern to make such rows headings."""
    name, copies, full = table.roles.get("name", ""), table.roles.get("copies"), table.cards
    texts, rows = [as_text(*row.values()) for row in lone], sorted([*lone, *full], key=lambda row: row.at)
    leading = [row for row, below in pairwise(rows) if len(row) == 1 < len(below)]
    in_capitals = all(map(str.isupper, texts)) and not all(as_text(row.get(name)).isupper() for row in full)
    by_words = all(text.endswith((*":]>=*", "s")) or words_in(text)[-1] in words("cards") for text in texts)
    by_counts = len(lone) > 1 and all(copies in row for row in full) and not draft.has_decks
    is_set_apart = in_capitals or by_words or by_counts or not table.header or not any(name in row for row in lone)
    if len(rows[0]) == 1 and len(leading) >= 0.75 * len(lone) and max(map(len, texts)) < 40 and is_set_apart:
        return "heading"
    is_after_a_total = full and lone[0].at > full[-1].at and table.left_out.get("total")
    is_remark = any(name not in row for row in lone) or all(text.count(" ") > 5 for text in texts)
    return "skip" if is_after_a_total or is_remark else "print"
