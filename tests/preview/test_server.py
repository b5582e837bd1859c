import http.client
import json
import socket
from pathlib import Path
from urllib.parse import urlencode

import pytest

from kitgen.preview.server import Preview
from tests.support import game, snapshot, write


def get(server, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("GET" if body is None else "POST", path, body, named)
    response = connection.getresponse()
    return response.status, response.read()


def state(server):
    return json.loads(get(server, "/news")[1])


def post(server, path, body=b""):
    status, answer = get(server, path, body, X_Kitgen_Token=state(server)["token"], Accept="application/json")
    return status, json.loads(answer)


def test_it_serves_the_preview_to_this_computer_and_nothing_else():
    with Preview(game(), {}, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        [card] = state(server)["sections"]["Cards"]
        assert get(server, f"/image/{card['front']}-200.png")[1].startswith(b"\x89PNG")
        assert get(server, "/pdf/kit.pdf")[1].startswith(b"%PDF")
        assert get(server, "/", Host=f"rebound.example:{server.port}")[0] == 403
        files = ("/game.yaml", "/../game/cards.yaml", "/server.py", "/../page.js", "/nothing.js")
        for path in (*files, "/pdf/rulebook.pdf", f"/image/{'0' * 16}-200.png", "/printed"):
            assert get(server, path)[0] == 404
    with pytest.raises(ConnectionError):
        get(server, "/")


def test_a_busy_port_gives_way():
    with socket.create_server(("127.0.0.1", 0)) as busy, Preview(game(), {}, busy.getsockname()[1]) as server:
        assert server.port != busy.getsockname()[1]
        assert get(server, "/")[0] == 200


def test_a_game_that_starts_broken_shows_its_error_and_refuses_pdfs():
    with Preview(game("- name: ["), {}, 0) as server:
        assert state(server)["problems"][0]["code"] == "yaml"
        assert {get(server, path)[0] for path in ("/pdf/cards.pdf", "/print")} == {409}
        assert post(server, "/decks/try", b'{"draft": {"text": "1 Imp"}}')[0] == 409


def test_only_the_page_itself_can_record_a_print():
    with Preview(game(), {}, 0) as server:
        before = snapshot("game")
        get(server, "/pdf/cards.pdf")
        now = state(server)
        path, token = f"/printed?pdf={now['opened'][0]['name']}", now["token"]
        for headers in (
            {},
            {"X_Kitgen_Token": "0" * 32},
            {"X_Kitgen_Token": token, "Origin": "http://other.example"},
            {"X_Kitgen_Token": token, "Origin": "null"},
            {"X_Kitgen_Token": token, "Sec_Fetch_Site": "same-site"},
            {"X_Kitgen_Token": token, "Host": f"rebound.example:{server.port}"},
        ):
            assert get(server, path, b"", **headers)[0] == 403
        assert snapshot("game") == before
        assert post(server, path)[1].items() >= {("held", "1 card"), ("file", "printed.json")}
        assert snapshot("game").keys() - before.keys() == {"printed.json"}
        assert post(server, path)[0] == 409, "it is recorded once"


def test_a_damaged_record_is_named_and_never_written_over():
    write("game/printed.json", "{oops")
    with Preview(game(), {}, 0) as server:
        assert [(problem["level"], problem["code"]) for problem in state(server)["problems"]] == [
            ("warning", "bad-record")
        ]
        assert get(server, "/pdf/cards.pdf")[0] == 200
        status, answer = post(server, f"/printed?pdf={state(server)['opened'][0]['name']}")
        assert (status, answer["problems"][0]["code"]) == (409, "bad-record")
    assert Path("game/printed.json").read_text() == "{oops"


@pytest.mark.parametrize(
    "query",
    [{"decks": "secret.txt"}, {"decks": "-"}, {"paper": "a44"}, {"lang": "../x"}, {"only": "all"}, {"changed": "true"}],
    ids=str,
)
def test_the_print_panel_can_ask_only_for_what_it_offers(query):
    write("secret.txt", "1 Password")
    with Preview(game(), {}, 0) as server:
        status, answer = get(server, f"/print?{urlencode(query)}")
        assert status == 409
        assert b"hint:" in answer
        assert b"Password" not in answer
