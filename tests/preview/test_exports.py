"""The Print view's exports and its rarer choices give the files that the commands write."""

import io
import json
import time
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from kitgen.commands.export import TARGETS
from kitgen.preview.printing.export_offer import export_offer
from kitgen.preview.server import Preview
from tests.preview.steps import button
from tests.preview.test_panels import opened
from tests.preview.test_server import get, post
from tests.support import game, run, write

CARDS = [{"name": "Imp", "type": "Unit"}, {"name": "Zap", "type": "Spell"}]


def exported(server, query):
    status, news = post(server, f"/export?{query}")
    while status == 200 and "step" in news:
        time.sleep(0.05)
        news = json.loads(get(server, "/export")[1])
    return news


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.*")}


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_each_target_and_choice_has_its_words():
    offer = export_offer()
    assert [target["to"] for target in offer] == list(TARGETS)
    assert all(target["about"] and all(choice["help"] for choice in target["choices"]) for target in offer)


def test_images_are_downloaded_as_the_command_writes_them(browse):
    run("export", game(CARDS), *"--to png --preset gamecrafter --dpi 50 --no-marks".split())
    write("json.py", "raise SystemExit('a file of the current folder was run')")
    page = browse(bleed="3", slips=True)
    button(page, "Print").click()
    button(page, "Export").click()
    page.get_by_label("Sheets of cards").fill("many")
    button(page, "Make the files").click()
    expect(page.locator("#exported")).to_contain_text("give columns and rows of 1 to 20, as in 10x7")
    page.get_by_label("Print shop", exact=True).select_option(label="The Game Crafter")
    page.get_by_label("Resolution").fill("50")
    page.get_by_label("Revision marks").uncheck()
    button(page, "Make the files").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download game-png.zip").click()
    assert unzipped(download.value.path().read_bytes()) == files_in("output/game/png")
    assert not Path("game/output").exists()
    page.get_by_label("Resolution").fill("60")
    expect(page.locator("#exported")).to_be_empty()


def test_a_save_for_tabletop_simulator_stays_in_the_games_folder(monkeypatch):
    monkeypatch.setattr("click.launch", (shown := []).append)
    with Preview(game(CARDS), {}, 0) as server:
        news, folder = exported(server, "to=tts&dpi=40"), Path("game/output/game/tts").resolve()
        post(server, "/export/show")
        assert [news["folder"]] == shown == [str(folder)]
        made = unzipped(get(server, "/export/download")[1])
        assert not server.live.poll()
    assert made == files_in(folder)
    run("export", "game", "--to", "tts", "--dpi", "40", "-o", "game/output")
    assert made == files_in(folder)


def test_an_export_is_refused_as_the_command_is_and_can_be_stopped():
    with Preview(game(CARDS), {}, 0) as server:
        assert exported(server, "to=png&dpi=5")["problems"][0]["message"].startswith("Resolution: ")
        assert "download" not in (news := exported(server, "to=press&where=type%3DUnits")) and news["problems"]
        assert "step" in post(server, "/export?to=press")[1]
        assert post(server, "/export/stop")[1] == json.loads(get(server, "/export")[1]) == {}
        assert get(server, "/export/download")[0] == 409


def test_the_folded_choices_and_the_printers_settings(browse):
    game(CARDS)
    page = browse()
    usual = page.get_by_role("link", name="cards.pdf").evaluate("link => link.href")
    on_a4 = page.request.get(usual).body()
    button(page, "Print").click()
    page.get_by_text("More choices", exact=True).click()
    page.get_by_text("Line up the two sides").click()
    for label, value in {"Paper": "letter", "Backs": "duplex", "Edge": "short", "Only cards by": "type"}.items():
        page.get_by_label(label, exact=True).select_option(value)
    typed = {"That is": "Unit", "Bleed (mm)": "2", "Margin (mm)": "4", "X (mm)": "0.5", "Y (mm)": "-1"}
    for label, value in typed.items():
        page.get_by_label(label).fill(value)
    button(page, "Remember for this printer").click()
    expect(page.get_by_text("Saved with the paper")).to_be_visible()
    cards = opened(page, "cards")
    test_page = page.request.get(page.get_by_role("link", name="Open the test page").evaluate("link => link.href"))
    assert page.request.get(usual).body() != on_a4

    assert "paper letter, flip short, offset 0.5,-1" in run("calibrate").output
    run("build", "game", *"--backs duplex --where type=Unit --bleed 2 --margin 4".split())
    assert cards == Path("output/game/cards.pdf").read_bytes()
    assert test_page.body() == Path("output/calibration.pdf").read_bytes()
