"""A chat line keeps its speaker's name when the seat gets a new player."""

from fogline.core import Match, Player
from fogline.games import hideseek, statecraft

PLAYERS = [Player("Ann"), Player("Ben"), Player("Cy")]


def take_turns_at_seat_0(match, tool):
    """Ann speaks, then a bot in her place, and then she again."""
    for name in ("Ann", "Bot for Ann", "Ann"):
        match.game.rename(match.state, 0, name)
        match.call(0, tool, {"text": f"I am {name}."})


def test_hide_and_seek_keeps_speakers_names_even_on_taunts_that_are_held_back():
    match = Match(hideseek.GAME, PLAYERS, 1, hideseek.GAME.quick_settings[0])
    take_turns_at_seat_0(match, "send_message")
    while not match.view(1)["messages"]:
        match.advance(match.next_due())

    def names():
        return [line.get("name") for line in match.view(1)["messages_scene"]]

    assert names() == [None, "Bot for Ann", None]
    match.replace_player(0, "Di", "open")
    assert names() == ["Ann", "Bot for Ann", "Ann"]


def test_statecraft_keeps_speakers_names():
    match = Match(statecraft.GAME, PLAYERS, 1, statecraft.GAME.quick_settings[0])
    take_turns_at_seat_0(match, "say")

    def names():
        view = match.view(1)
        assert view["desk_scene"]["chat"] == view["public_chat_scene"]
        return [line.get("player") for line in view["public_chat_scene"]]

    assert names() == [None, "Bot for Ann", None]
    match.replace_player(0, "Di", "open")
    assert names() == ["Ann", "Bot for Ann", "Ann"]
