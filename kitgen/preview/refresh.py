"""The Refresh button, which pulls the game's Google Sheets."""

from kitgen.commands.pull import pull
from kitgen.preview.exchange import Answer, Request, as_json
from kitgen.preview.live import Live


def refresh(live: Live, request: Request) -> Answer:
    pulled = pull(live.snapshot.watched.source, set_aside=bool(request.text("set_aside")))
    live.catch_up()
    return as_json(
        {"changed": any(one.changed for one in pulled), "kept": [one.kept.name for one in pulled if one.kept]}
    )
