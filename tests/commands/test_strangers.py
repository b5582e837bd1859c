"""A stranger's game runs no code, fetches nothing, and stays inside its own folders."""

import os
import socket
from pathlib import Path

import pytest
from PIL import Image

import kitgen
from tests.support import built, game, problems, run, snapshot, write

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")


@pytest.fixture(autouse=True)
def secrets(own_folder):
    write("secret/cards.yaml", "- name: SECRET")
    write("secret/a.md", "SECRET")
    Image.new("RGB", (900, 900)).save("secret/a.png")


def errors(**options):
    return {problem.code for problem in problems(**options) if problem.level == "error"}


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ values.__class__ }}",
        "{{ cards[0].at }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ self.__init__ }}",
        "{{ '' | attr('__class__') }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ cards.clear() }}",
        "{{ cards | map(attribute='__class__') | join }}",
        "{{ card.__func__ }}{{ card.__class__ }}",
        "{{ lipsum(9) }}",
        "{% extends 'a.md' %}",
        "{{ '%9999999999d' % 1 }}",
        "{{ 'a' | center(9) }}",
        "{% set game.title = 1 %}",
    ],
)
def test_a_template_reaches_data_only(template):
    game(layouts={"card": {"text": template}})
    assert errors(only="cards")
    game(layouts="card: {}", rules=template)
    assert errors(only="rulebook")


def test_yaml_tags_and_card_text_run_nothing():
    game('- name: !!python/object/apply:os.mkdir ["made"]')
    assert (errors(), Path("made").exists()) == ({"yaml"}, False)
    assert "{{ 6 * 7 }}" in built(game([{"name": "Imp", "text": "{{ 6 * 7 }}"}])).text()


@pytest.mark.parametrize("absolute", [False, True])
@pytest.mark.parametrize(
    "files",
    [
        {"settings": "cards: OUT/cards.yaml"},
        {"settings": "decks: [OUT/a.md]"},
        {"settings": "layouts: OUT/cards.yaml"},
        {"settings": "fonts: {a: OUT/a.md}"},
        {"settings": "icons: {a: OUT/a.png}"},
        {"cards": "- {name: A, art: OUT/a.png}"},
        {"cards": "- {name: A, back: OUT/a.png}", "layouts": "card: {}"},
        {"rules": "{% include 'OUT/a.md' %}"},
        {"rules": "![x](OUT/a.png)"},
    ],
)
def test_no_path_leads_out(files, absolute):
    out = Path("secret").absolute().as_posix() if absolute else "../secret"
    game(**{name: text.replace("OUT", out) for name, text in files.items()})
    assert errors() == {"outside-folder"}


def test_the_user_may_allow_a_folder():
    assert "SECRET" in built(game(settings="cards: ../secret/cards.yaml"), allow_paths="secret").text()


@needs_links
@pytest.mark.parametrize("name", ["cards.yaml", "game.yaml", "rules.md", "layouts.yaml", "decks/a.txt"])
def test_no_link_leads_out(name):
    game()
    link = write(f"game/{name}", "")
    link.unlink()
    link.symlink_to(Path("secret/cards.yaml").absolute())
    assert errors() == {"outside-folder"}
    run("new", "copy", "--from", "game")
    assert not any(b"SECRET" in data for data in snapshot("copy").values())


@needs_links
@pytest.mark.parametrize("name", ["output", "output/game", "output/game/.kitgen", "output/game/png", "printed.json"])
def test_no_link_makes_it_write_outside(name, monkeypatch):
    before, link = snapshot("secret"), Path(game(), name)
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(Path("secret/a.md" if name.endswith("json") else "secret").absolute())
    monkeypatch.chdir("game")
    results = [run(*command.split()) for command in ("build", "printed", "export --to png --dpi 30")]
    assert any("outside" in result.stderr or "leads out" in result.stderr for result in results)
    assert snapshot("../secret") == before
    assert not Path("../secret/lock").exists()


def test_a_planted_state_file_removes_and_moves_nothing_outside():
    before = snapshot("secret")
    write("output/game/.kitgen/stage/0", "planted")
    write("output/game/.kitgen/stage/journal", {"files": {"../../secret/a.md": None}})
    run("build", game())
    assert snapshot("secret") == before


@pytest.mark.parametrize(
    "inner",
    [
        '<image href="../secret/a.png" width="9" height="9"/>', '<use href="../secret/a.svg#a"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="../secret/a.png" href="#a"/>',
        "<style>@import url(../secret/a.md);</style>", '<text font-family="../secret/a">x</text>',
    ],
)  # fmt: skip
def test_an_svg_refers_to_nothing_outside_itself(inner):
    write("game/a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{inner}</svg>')
    game([{"name": "Imp", "art": "a.svg"}])
    assert errors() == {"outside-folder"}


def test_no_address_is_fetched():
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        write("game/a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="{url}"/></svg>')
        game([{"name": "A", "art": url}, {"name": "B", "art": "a.svg"}], f"fonts: {{a: '{url}'}}", rules=f"![x]({url})")
        assert len(problems()) == 4
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_names_steer_neither_files_nor_the_terminal():
    write("game/a.txt", "Name: ../../evil\n1 ../../card")
    game([{"name": "../../card"}], "decks: [a.txt]")
    kitgen.build("game")
    for to in ("png", "tts"):
        assert run("export", "game", "--to", to, "--dpi", 30).exit_code == 0
    assert {name.split("/")[0] for name in snapshot(".")} == {"game", "secret", "output"}
    assert all(name.startswith("game/") for name in snapshot("output"))
    assert "\x1b" not in run("check", game([{"name": "\x1b]0;hi\x07"}])).stderr
