"""The entries under `cards`: as game.yaml has them, with a command's options added, and as they are saved again."""

from pathlib import Path

from kitgen.diagnostics import KitgenError, Problems, failure, has_errors
from kitgen.game.reading.keys import ENTRY_KEYS
from kitgen.read.source import keys
from kitgen.read.source.files import Folder, caseless
from kitgen.read.source.values import Map, Seq, as_list
from kitgen.read.tables.card_file import LISTS, SUFFIXES
from kitgen.read.tables.reading import Entry, merged
from kitgen.read.tables.readings import Readings


def read_entries(owner: Map, key: str) -> list[Entry]:
    """Those under the game's `cards`, or a piece's `rows`."""
    listed, entries, problems = owner.get(key), list[Entry](), Problems()
    for index, item in enumerate(as_list(listed)):
        place = listed.place(index) if isinstance(listed, Seq) else owner.place(key)
        entry = (
            {"file": item} if isinstance(item, str) else keys.read_keys(item, ENTRY_KEYS, "an entry", place, problems)
        )
        if not entry.get("file"):
            problems.error("missing-key", "this entry names no file", place, 'add "file: cards.xlsx"')
        elif entry not in entries:
            entries.append(entry)
    if has_errors(problems):
        raise KitgenError(*problems)
    return entries


def stored_entries(settings: Map, folder: Folder, lone: str) -> tuple[list[Entry], list[Entry]]:
    """Those to read; and those that a `lone` file leaves alone, since they are about another of the same name."""
    listed, entries = settings.get("cards"), read_entries(settings, "cards")
    if lone:
        first = entries[0]["file"] if entries else lone
        if caseless(lone) not in (caseless(e["file"]) for e in entries) and Path(first).suffix == Path(lone).suffix:
            # The answer was copied or renamed along with its file.
            entries = [entry | {"file": lone} if entry["file"] == first else entry for entry in entries]
        own = [entry for entry in entries if caseless(entry["file"]) == caseless(lone)]
        read = [entry for entry in entries if entry in own or (own and Path(entry["file"]).stem != Path(lone).stem)]
        return read or [{"file": lone}], [entry for entry in entries if entry not in read]
    usual = [f"cards{suffix}" for suffix in SUFFIXES if folder.has(f"cards{suffix}")]
    if not listed and len(usual) > 1:
        message, hint = f"both {usual[0]} and {usual[1]} are here", f'choose with "cards: {usual[0]}"'
        raise failure("ambiguous", message, settings.place("cards"), hint)
    return entries if listed or listed == [] else [{"file": name} for name in usual], []


def add_options(readings: Readings, options: Entry) -> bool:
    """They win over what is stored. Returns whether an entry is dropped, because they name other sheets."""
    readings.shared = merged(readings.shared, options)
    for entry in readings.entries:
        entry.update(merged(entry, {key: options[key] for key in options.keys() & entry.keys() - {"sheet"}}))
    before = list(readings.entries)
    for file, entries in readings.by_file().items() if "sheet" in options else ():
        wanted = file.named(options["sheet"])
        if (wanted or (file.sheets and file.parts)) and any("sheet" in entry for entry in entries):
            own = {name: entry for entry in entries for name in file.named(entry.get("sheet", ()))}
            names = [
                (name, own.get("".join(file.named([name])), {"file": entries[0]["file"]})) for name in options["sheet"]
            ]
            readings.entries = [entry for entry in readings.entries if entry not in entries]
            readings.entries += (entry | {"sheet": (name,)} for name, entry in names)
    return any(entry not in readings.entries for entry in before)


def as_saved(entries: list[Entry], typed: object = ()) -> list[object]:
    """As a person would write them. What means the same as in the entries that are `typed` keeps its spelling."""
    spelt = [(key, item) for entry in as_list(typed) if isinstance(entry, Map) for key, item in entry.items() if item]

    def plain(key: str, value: object) -> object:
        short = value[0] if key == "sheet" and isinstance(value, tuple) and len(value) == 1 else value
        return next((item for other, item in spelt if other == key and ENTRY_KEYS[key].kind.read(item) == value), short)

    saved = [{key: plain(key, value) for key, value in entry.items()} for entry in _with_links(entries, typed)]
    return [entry if len(entry) > 1 else entry["file"] for entry in saved]


def _with_links(entries: list[Entry], typed: object) -> list[Entry]:
    """A link is about the whole file. It stands in the file's first entry, also when the one that had it is gone."""
    before = [entry for entry in as_list(typed) if isinstance(entry, Map)]
    links = {entry.get("file"): entry["url"] for entry in (*entries, *before) if entry.get("url")}
    joined = _joined([entry | {"url": ()} for entry in entries])
    return [
        {"file": entry["file"], "url": links.pop(entry["file"])} | entry if entry["file"] in links else entry
        for entry in joined
    ]


def _joined(entries: list[Entry]) -> list[Entry]:
    """Without their empty keys. Sheets of a workbook that follow one another and are read alike share an entry."""
    joined: list[Entry] = []
    for entry in entries:
        entry = {key: entry[key] for key in ENTRY_KEYS if entry.get(key, ()) not in ((), {})}
        last, is_sheet = joined[-1] if joined else {}, "sheet" in entry and not entry["file"].lower().endswith(LISTS)
        if is_sheet and "sheet" in last and last | {"sheet": entry["sheet"]} == entry:
            last["sheet"] += entry["sheet"]
        else:
            joined.append(entry)
    return joined
