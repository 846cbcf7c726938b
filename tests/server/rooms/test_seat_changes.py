"""Who sits down, under what name, and what the others are told."""

import pytest

from tests.support.server import Player, Server, ok, refusal
from tests.support.shell import full_width, win

RACE = {"style": "sprint", "enable_ai": False, "race_goal": 1}


def join(room, token=None, key=None, /, **body):
    headers = {"Idempotency-Key": key} if key else None
    return room.server.post(f"/api/rooms/{room.code}/join", token, headers, **body)


def take_over(room, seat, name):
    room.host("seat", seat=seat, player="open")
    return room.join(name)


def changes_in(entries):
    events = [data for data in entries if data.get("kind") == "seat_changed"]
    return [(event["data"]["previous_name"], event["data"]["name"]) for event in events]


def test_a_change_of_player_is_announced_and_stays_in_the_result_and_the_replay(tmp_path):
    with Server(tmp_path) as server:
        room, ada, _ = server.match(settings={"goal": 1})
        expected = [("Player 2", None), (None, "Cy")]
        with ada.socket() as player, room.socket() as spectator:
            for socket in (player, spectator):
                socket.next("view")
            cy = take_over(room, 1, "Cy")
            for socket in (player, spectator):
                socket.until(lambda socket=socket: changes_in(socket.events) == expected)
        server.kill()
        server.start()
        assert changes_in(entry["data"] for entry in ada.log()) == expected
        win(ada, cy)
        described = room.describe()
        told = described["outcome"]["seat_changes"]
        assert [(change["previous_name"], change["name"]) for change in told] == expected
        replay = ok(server.get(f"/api/replays/{described['replay']}"))
        assert changes_in(entry[5] for entry in replay["entries"]) == expected
        assert replay["seats"][1]["name"] == "Cy"
        assert "seat_changes" not in (room.host("again")["outcome"] or {})


def test_an_agent_is_woken_by_a_change_of_player(server):
    room, ada, bo = server.match()
    ada.view()
    ok(room.post("leave", bo.token))
    assert changes_in(ada.call("wait")["events"]) == [("Player 2", "Bot 2")]


def test_a_bot_plays_under_its_own_name_once_its_player_has_left(server):
    room, ada, bo = server.match("race", settings=RACE)
    ok(room.post("leave", bo.token))
    assert [racer["name"] for racer in ada.view()["racers"]] == ["Player 1", "Bot 2"]


def test_nobody_who_has_held_one_seat_of_a_match_gets_another(server):
    room = server.room(seats=["open"] * 3)
    host = room.join("Host", as_host=True)
    bo, _ = room.join("Bo", ready=True), room.join("Cy", ready=True)
    room.host("start")
    room.host("seat", seat=2, player="open")
    ok(room.post("leave", bo.token))
    for token in (room.host_token, host.token, bo.token):
        assert refusal(join(room, token, name="Spy")) == (409, "already_seated")
    room.host("seat", seat=1, player="open")
    assert ok(join(room, bo.token, name="Bo", seat=1))["seat"] == 1


def test_an_invitation_keeps_a_seat_and_works_once(server):
    room, *_ = server.match()
    withdrawn = room.host("seat", seat=1, player="open", invite=True)["invite"]
    invite = room.host("seat", seat=1, player="open", invite=True)["invite"]
    assert invite not in str(room.describe())
    assert refusal(join(room, name="Eve")) == (409, "room_full")
    assert refusal(join(room, name="Eve", seat=1)) == (409, "seat_reserved")
    assert refusal(join(room, name="Eve", invite=withdrawn)) == (403, "bad_invite")
    assert ok(join(room, name="Cy", invite=invite))["seat"] == 1
    room.host("seat", seat=1, player="open")
    assert refusal(join(room, name="Eve", invite=invite)) == (403, "bad_invite")


def test_a_new_player_inherits_no_idempotency_keys_even_after_a_crash(tmp_path):
    with Server(tmp_path) as server:
        room, _, bo = server.match(settings={"goal": 9})
        bo.call("guess", "1", seat=0, number=1)
        cy = take_over(room, 1, "Cy")
        server.kill()
        server.start()
        for _ in range(2):
            cy.call("guess", "1", seat=0, number=2)
        assert cy.view()["guesses"] == 2


def test_a_repeated_join_gives_the_same_seat_and_token(server):
    room = server.room(seats=["open"] * 3)
    first = ok(join(room, None, "key", name="Ann"))
    assert ok(join(room, None, "key", name="Ann")) == first
    assert ok(join(room, None, "key", name="Bo"))["seat"] == 1
    assert Player(room, **first).view()["seat"] == 0
    assert [seat["name"] for seat in room.describe()["seats"]] == ["Ann", "Bo", None]


def test_duplicate_names_are_numbered(server):
    room = server.room(seats=["open", "bot", *["open"] * 4], settings={"crowd": True})
    for name in ("Ann", "ann", "\uff21nn\u200b", "Bot 2", "Bot 6"):
        room.join(name)
    room.host("seat", seat=0, player="open")
    room.join("Bot 3")
    names = [seat["name"] for seat in room.describe()["seats"]]
    assert names == ["Bot 3", "Bot 2", "ann (2)", "\uff21nn\u200b (3)", "Bot 2 (2)", "Bot 6"]
    assert room.host("seat", seat=2, player="bot")["seats"][2]["name"] == "Bot 3 (2)"


@pytest.mark.parametrize("mark", ["\u180f", "\ufe0f", "\U000e0100", "\u00ad", "\u3164"])
def test_an_invisible_character_does_not_make_a_name_distinct(server, mark):
    room = server.room(seats=["open", "open"])
    room.join("Ann"), room.join(f"Ann{mark}")
    assert room.describe()["seats"][1]["name"].endswith(" (2)")


def test_a_race_bot_is_renamed_if_a_person_has_its_name(server):
    room = server.room("race", seats=["bot", "open", "bot"], settings=RACE)
    person = room.join("tock", ready=True)
    room.host("start")
    assert [racer["name"] for racer in person.view()["racers"]] == ["Tock 2", "tock", "Tock 3"]


def test_the_seat_changes_in_a_match_are_limited(server):
    room, *_ = server.match()
    for _ in range(100):
        for player in ("bot", "open"):
            room.host("seat", seat=1, player=player)
    refused = room.post("seat", room.host_token, seat=1, player="bot")
    assert refusal(refused) == (409, "too_many_seat_changes")


@pytest.mark.parametrize(
    "text", ["\u200b", "\u3164", "\u2800", "\u202e", "a\u202eb", "a\0", "\x1b[2J", "\u0301"]
)
def test_unreadable_text_is_refused_as_a_name_and_as_chat(server, text):
    room, ada, _ = server.match()
    room.host("seat", seat=1, player="open")
    assert refusal(join(room, name=text))[0] == 422
    assert refusal(ada.attempt("say", text=text)) == (422, "invalid_arguments")


@pytest.mark.parametrize("text", ["👩\u200d🚀", "می\u200cخواهم", "李", "שרה\u200f", "?"])
def test_emoji_and_any_script_are_accepted_in_names_and_chat(server, text):
    room, ada, _ = server.match()
    take_over(room, 1, text)
    ada.call("say", text=text)
    assert room.describe()["seats"][1]["name"] == text


def test_a_code_may_be_typed_in_full_width_letters(server):
    room = server.room()
    wide = full_width(room.code.lower())
    assert ok(server.get(f"/api/rooms/{wide}")) == room.describe()


@pytest.mark.parametrize("lobby", [False, True])
def test_a_rematch_does_not_use_the_seed_that_a_replay_has_published(server, lobby):
    room, ada, bo = server.match(seed=7, settings={"goal": 1})
    win(ada, bo)
    room.host("again", lobby=lobby)
    if lobby:
        for player in (ada, bo):
            ok(room.post("ready", player.token))
        room.host("start")
    assert not room.describe()["seed_chosen"]
    win(ada, bo)
    assert ok(server.get(f"/api/replays/{room.describe()['replay']}"))["seed"] not in (7, "7")
