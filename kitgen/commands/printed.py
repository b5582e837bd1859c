"""Records that the last build is now on paper."""

import json
from pathlib import Path

from kitgen.diagnostics import misuse, quoted
from kitgen.model.locate import find_game
from kitgen.publish.output import Output, source_id
from kitgen.publish.safe_write import write_whole
from kitgen.reprint.record import LAST_BUILD, RECORD_VERSION, _read, record_path
from kitgen.source.files import is_file


def record_printed(game: str, directory: Path) -> tuple[Path, int]:
    """Records the last build, whatever the game says by now. Returns the record, and how many copies it now holds."""
    source = find_game(game)
    path, output = record_path(source), Output(directory, source)
    if not is_file(output.path(LAST_BUILD)):
        inner = Output(source.parent / directory, source).folder
        hint = f'it was built inside the game: pass -o "{inner.parent}"' if is_file(inner / LAST_BUILD) else ""
        raise misuse(
            f"there is no build of the cards in {quoted(output.folder, 200)}",
            hint or "build the game first, or name its folder with -o",
        )
    with output.held():
        build, cards = _read(output.path(LAST_BUILD))
        if build.get("source") != source_id(source):
            raise misuse(
                f"the build in {quoted(output.folder, 200)} is of another game or file", "build this one first"
            )
        earlier = _read(path)[1] if is_file(path) else []
        backs = {(card.deck, card.revision): card.back for card in earlier}
        cards = [card._replace(back=card.back or backs.get((card.deck, card.revision), "")) for card in cards]
        if isinstance(decks := build.get("decks"), list):
            cards += [card for card in earlier if card.deck not in decks]
        # A card to a line, in a fixed order, so that the record reads well in version control.
        lines = sorted(json.dumps(card._asdict(), ensure_ascii=False) for card in cards)
        text = f'{{"version": {RECORD_VERSION}, "cards": [\n' + ",\n".join(lines) + "\n]}\n"
        write_whole(path, text.encode(errors="replace"))
    return path, sum(card.copies for card in cards)
