import io
import random
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

from kitgen import limits
from kitgen.diagnostics import KitgenError
from kitgen.draw.text.families import package_folder
from kitgen.preview.live import Live
from kitgen.preview.routes import Routes
from kitgen.preview.server import Preview
from kitgen.read.source.files import CARD_DATA
from tests.preview.design.tab import Tab, files_in, random_edit
from tests.preview.design.test_edits import CARDS, FLOW, FREE, layouts
from tests.preview.test_server import get, post
from tests.support import game, problems, write


def png(color="red"):
    Image.new("RGB", (600, 400), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(("seed", "encoding", "ends"), [(1, "cp1252", "\n"), (2, "utf-16", "\r\n")])
def test_undoing_random_edits_restores_each_file_byte_for_byte(seed, encoding, ends):
    game(CARDS)
    write("game/layouts.yaml", f"# Café\n{FLOW}".replace("\n", ends).encode(encoding))
    tab, chance, states = Tab(), random.Random(seed), [files_in("game")]
    tab.do("add", what="text", name="Żółw")
    for _ in range(20):
        if files_in("game") != states[-1]:
            states.append(files_in("game"))
        with suppress(KitgenError):
            random_edit(tab, chance)
    last = files_in("game")
    assert len(states) > 10
    for state in reversed(states[:-1] if last == states[-1] else states):
        tab.undo()
        assert files_in("game") == state
    assert not tab.view["can_undo"]
    while tab.view["can_redo"]:
        tab.redo()
    assert files_in("game") == last


@pytest.mark.parametrize("name", ["duelorya", "etraclor", "oculto", "seven-sides", "tetrad"])
def test_every_layout_of_a_bundled_game_opens_with_its_elements_in_place(name):
    tab = Tab(name)
    seen = set()
    listed = [subject["layout"] for subject in tab.view["subjects"]]
    assert tab.routes.live.snapshot.plan.faces.layouts.own <= set(listed)
    for subject in tab.view["subjects"]:
        if subject["group"] == "Parts" and subject["layout"] in seen:
            continue
        view = tab.show(subject["layout"])
        seen |= {view["layout"], *(used for node in tab.nodes.values() for used in node["uses"])}
        assert subject["layout"] in seen
        assert not view["root"]["children"] or any(child["spots"] for child in view["root"]["children"])


def test_a_bundled_game_is_copied_before_it_is_changed():
    before, tab = files_in(CARD_DATA / "etraclor"), Tab("etraclor")
    assert tab.view["bundled"]
    tab.set("0", "border", "pink")
    assert (tab.view["bundled"], tab.routes.live.state(0, 0)["copy"]) == (False, "my-etraclor")
    assert "border: pink" in Path("my-etraclor/layouts/cards.yaml").read_text("utf-8")
    assert files_in(CARD_DATA / "etraclor") == before


def test_undoing_the_start_of_a_lone_files_design_removes_its_layouts():
    write("deck.csv", "Name,Text\nImp,Quick.\n")
    tab = Tab("deck.csv")
    tab.do("start", design="")
    assert tab.view["layout"] == "card" and Path("deck.layouts.yaml").exists()
    assert tab.undo()["layout"] == "" and not Path("deck.layouts.yaml").exists()


def test_a_design_from_the_gallery_is_added_to_the_games_layouts_and_another_can_replace_it():
    tab = Tab(game(CARDS, layouts="figure: {text: mine}\n"))
    offers = {offer["name"]: offer["keys"] for offer in tab.ask("gallery")["designs"]}
    assert len({keys[0] for keys in offers.values()}) == len(offers) >= 10
    for name in ("fantasy", "classic"):
        tab.do("start", design=name)
        assert tab.id_of("Title") and not problems()
    assert layouts().startswith("figure: {text: mine}\n") and "Parchment" not in layouts()
    assert layouts().count("\nfigure") == 1


def test_a_change_from_an_editor_or_another_tab_is_never_overwritten():
    one = Tab(game(CARDS, layouts=FREE))
    other = Tab(routes=one.routes, name="other")
    one.set("0.0", "bold", "true")
    with pytest.raises(KitgenError, match="changed elsewhere"):
        other.do("delete", "0.0")
    assert not other.undo()["can_undo"] and "bold: true" in layouts()
    write("game/layouts.yaml", mine := layouts() + "# A note.\n")
    for late in (lambda: one.do("delete", "0.0"), one.undo):
        with pytest.raises(KitgenError, match="changed elsewhere"):
            late()
    one.show()
    one.set("0.0", "italic", "true")
    assert layouts() == mine.replace("bold: true", "bold: true, italic: true")


def test_a_dropped_picture_is_copied_in_and_overwrites_nothing():
    tab = Tab(game(CARDS, layouts=FREE))
    names = [tab.take("upload", png(color), name="../My {{ art }}.PNG")["uploaded"] for color in ("red", "blue", "red")]
    assert names == ["art/My-art.png", "art/My-art-2.png", "art/My-art.png"]
    assert Path("game/art/My-art.png").read_bytes() == png()
    assert [one["name"] for one in tab.ask("pictures")["pictures"]] == sorted(names[:2])


def test_a_dropped_font_is_listed_and_can_be_used():
    tab = Tab(game(CARDS, layouts=FREE))
    font = next(package_folder("fontpkg_cardo").rglob("*Regular.ttf")).read_bytes()
    assert tab.take("upload", font, name="body.ttf")["font"] == "body-2" and "body-2" in tab.view["fonts"]
    tab.set("0.0", "font", "body-2")
    assert not problems()


def test_only_the_page_may_write_and_only_pictures_and_fonts_up_to_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 2_000_000)
    with Preview(game(CARDS, layouts=FREE), {}, 0) as server:
        before = files_in("game")
        for path in ("edit", "undo", "redo", "upload?name=a.png"):
            assert get(server, f"/design/{path}", png())[0] == 403
            assert get(server, f"/design/{path}")[0] == 404
        for name, data, says in (
            ("game.yaml", b"title: x", "neither a picture nor a font"),
            ("a.png", b"no picture", "a.png"),
            ("a.ttf", b"no font", "a.ttf"),
            ("a.png", png().ljust(2_000_001), "larger than 2 MB"),
        ):
            status, answer = post(server, f"/design/upload?name={name}", data)
            assert status == 409 and says in answer["problems"][0]["message"]
        assert post(server, "/design/edit", b"[")[0] == 409
        assert files_in("game") == before


def test_layouts_outside_the_game_are_not_written_even_where_they_may_be_read():
    write("common/layouts.yaml", FREE)
    game(CARDS, "layouts: ../common/layouts.yaml")
    tab = Tab(routes=Routes(Live("game", {"allow_paths": ["common"]})))
    with pytest.raises(KitgenError, match="outside the game's folder"):
        tab.do("delete", "0.0")
    assert Path("common/layouts.yaml").read_text() == FREE


def test_a_new_design_brings_its_back_unless_the_designer_has_changed_the_last_one():
    game(CARDS)
    tab = Tab()
    tab.do("start", design="fantasy")
    tab.do("start", design="quiz")
    assert "fleur_de_lis" not in layouts() and "icon: help" in layouts()
    write("game/layouts.yaml", layouts().replace("icon: help", "icon: leaf"))
    Tab().do("start", design="fantasy")
    assert "fleur_de_lis" not in layouts() and "icon: leaf" in layouts()
