"""Doubts about which sheets of a workbook, or keys of a YAML or JSON file, hold cards."""

from kitgen.read.proposal.current import current_sheets
from kitgen.read.proposal.draft import Doubt, Doubts, Draft, said
from kitgen.read.tables.listed import holds_cards, usual_keys
from kitgen.read.tables.readings import Readings


def split(readings: Readings) -> None:
    """Gives each sheet an entry of its own, to hold its own answers."""
    for file, entries in readings.by_file().items():
        for entry in (entry for entry in entries if file.sheets and file.parts and readings.of(entry).sheet[1:]):
            index = readings.entries.index(entry)
            readings.entries[index : index + 1] = [entry | {"sheet": (name,)} for name in readings.of(entry).sheet]


def choose(draft: Draft) -> Doubts:
    """A reading that names its sheets is asked about new ones only if it also says which to skip."""
    readings = draft.readings
    for file, entries in readings.by_file().items():
        saved = {name: entry for entry in entries for name in file.named(readings.of(entry).sheet)}
        unset = next((entry for entry in entries if entry not in saved.values()), None)
        if not (file.parts and (unset or ("skip_sheets" in readings.shared and "sheet" not in draft.options))):
            continue
        known = file.named(readings.known_sheets(entries))
        new = [sheet.name for sheet in file.unnamed(known)]
        read = (new[:1] if file.sheets else usual_keys(file.parts)) if unset else []
        new = new or [key for key in file.parts if key in read or (key not in known and holds_cards(file.parts[key]))]
        if new != read and (read or saved):
            wanted = current_sheets(file, new, saved)
            added = [name for name in new if name in wanted and name not in saved]
            if entry := unset if file.sheets else entries[0]:
                entry["sheet"] = (*(() if file.sheets else saved), *added)
            else:
                readings.entries += ({"file": entries[0]["file"], "sheet": (name,)} for name in added)
            split(readings)
            left = tuple(name for name in new if name not in wanted)
            yield Doubt(f"there may be cards in {said(new)}", file.place, {"skip_sheets": left})
