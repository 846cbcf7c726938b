"""The communications log and the replay player."""

import json

from playwright.sync_api import expect

from tests.support.server import Server, eventually, ok
from tests.support.shell import button, close_dialog, in_view, open_seat, win


def saved_by(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def test_the_log_is_live_filters_exports_and_draws_few_of_thousands_of_entries(server, open_page):
    _, ada, ben = server.match()
    with ada.socket() as socket:
        for _ in range(2500):
            socket.call("peek")
    page = open_seat(open_page, ada)
    button(page, "Communications log").click()
    log = page.get_by_role("complementary", name="Communications log")
    rows = log.get_by_role("listitem")

    ben.call("peek")
    ben.call("say", text="<i>Anybody</i> there?")
    expect(rows.last).to_contain_text("<i>Anybody</i> there?")
    expect(rows.last).to_be_in_viewport()
    assert rows.count() < 50
    exported = json.loads(saved_by(page, "Export as JSON").read_text(encoding="utf-8"))
    assert exported == ada.log()
    assert len(exported) > 5000

    log.get_by_role("region", name="Entries").press("Home")
    expect(rows.first).to_contain_text("shared view")
    button(log, "Newest").click()
    expect(rows.last).to_contain_text("Anybody")

    log.get_by_label("Filter by seat").select_option(label="Player 2")
    expect(rows).to_have_count(1)
    rows.get_by_role("button").click()
    expect(page.get_by_role("dialog")).to_contain_text('"type": "message"')
    close_dialog(page)
    log.get_by_label("Filter by type").select_option("tool_call")
    expect(log).to_contain_text("Nothing of this kind yet.")
    button(log, "Fold away").click()
    expect(log).to_be_hidden()


def finished_match(server):
    room, ada, ben = server.match(settings={"goal": 1})
    ada.call("say", text="Watch this")
    numbers = [str(player.view()["number"]) for player in (ada, ben)]
    win(ada, ben)
    return eventually(lambda: room.describe()["replay"]), ada, numbers


def test_a_replay_is_saved_and_plays_on_another_server_from_every_viewpoint(
    server, tmp_path, open_page
):
    _, ada, numbers = finished_match(server)
    page = open_seat(open_page, ada)
    page.get_by_role("link", name="Watch the replay").click()
    file = saved_by(page, "Save as a file")

    with Server(tmp_path) as other:
        page.goto(other.url)
        page.get_by_role("link", name="Open a replay").click()
        page.get_by_label("Replay file").set_input_files(file)
        expect(in_view(page, "Numbers")).to_have_text("".join(numbers))
        page.get_by_label("Viewpoint").select_option(label="As Player 2")
        expect(in_view(page, "Number")).to_have_text(numbers[1])
        expect(in_view(page, "Numbers")).to_have_count(0)

        story = page.get_by_role("complementary", name="Talk and events")
        button(page, "Play").click()
        expect(in_view(page, "Points")).to_have_text("10")
        expect(story).to_contain_text("Your vault was cracked.")
        page.get_by_label("Viewpoint").select_option(label="Everything shown")
        expect(story).to_contain_text("To Player 2")
        page.get_by_label("Viewpoint").select_option(label="As a spectator")
        expect(story).not_to_contain_text("cracked")
        expect(story).to_contain_text("Watch this")

        page.get_by_role("slider").press("Home")
        expect(in_view(page, "Points")).to_have_text("00")
        button(page, "Results").click()
        expect(page.get_by_role("dialog")).to_contain_text("Player 1 wins")


def test_a_bad_replay_says_why_and_one_of_an_unknown_game_still_plays(server, open_page):
    replay_id, _, _ = finished_match(server)
    replay = ok(server.get(f"/api/replays/{replay_id}"))
    page = open_page(f"{server.url}/replay/nothing", expected=["404"])
    expect(page.get_by_role("alert")).to_contain_text("no such replay")
    page.goto(f"{server.url}/replay")

    def choose(text):
        file = {"name": "match.json", "mimeType": "application/json", "buffer": text.encode()}
        page.get_by_label("Replay file").set_input_files(file)

    choose(json.dumps(replay)[:-40])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    choose(json.dumps(replay | {"version": 99}))
    expect(page.get_by_role("alert")).to_contain_text("newer Fogline")
    choose(json.dumps(replay | {"game": "elsewhere"}))
    expect(in_view(page, "Names")).to_contain_text("Player 1")
