from collections import Counter

import pytest

from fogline.games.hideseek.cards.deck import new_deck
from tests.support.hideseek import ANN, HIDER, Stage, ask, go, pause
from tests.support.timetables import at


def draw(stage):
    return stage.view(HIDER)["hiding"]["draw"]


def drawn_ids(stage):
    return [card["card_id"] for card in draw(stage)["cards"]]


def first_leg(stage):
    leg = stage.view()["seekers"]["trip"]["legs"][0]
    return leg["train_class"], leg["depart"]


@pytest.mark.parametrize(
    ("question_id", "drawn", "kept"),
    [
        ("matching_country", 3, 1),
        ("relative_coast", 3, 1),
        ("radar_50km", 2, 1),
        ("precision_lines", 1, 1),
        ("photo_water", 1, 1),
        ("tentacles_hub", 4, 2),
    ],
)
def test_an_answer_earns_its_categorys_draw(question_id, drawn, kept):
    stage = Stage(map="classic", start_station="paris").hide("lyon-part-dieu")
    stage.learn(question_id)
    ids = drawn_ids(stage)
    assert (len(ids), draw(stage)["keep"]) == (drawn, kept)
    if drawn > kept:
        assert stage.refused(HIDER, "keep_cards", card_ids=ids) == "too_many_cards"
    assert stage.call(HIDER, "keep_cards", card_ids=ids[:kept])["hand"] == ids[:kept]
    assert (stage.view()["hider_cards"], draw(stage)) == (kept, None)


def test_the_hand_holds_six_unless_it_is_made_larger(seeking):
    held = seeking.deal(*["bonus_15"] * 5, "larger_hand_1")
    seeking.learn("tentacles_station")
    two = drawn_ids(seeking)[:2]
    assert seeking.refused(HIDER, "keep_cards", card_ids=two, discard_ids=held[:1]) == "hand_full"
    seeking.call(HIDER, "play_card", card_id=held[-1])
    assert len(seeking.call(HIDER, "keep_cards", card_ids=two)["hand"]) == 7


def test_a_choice_left_open_is_made_for_the_hider_and_never_holds_up_the_seekers():
    stage = Stage(question_gap=0).hide("f")
    stage.learn("radar_50km")
    stage.learn("matching_line")
    assert len(stage.hand()) == 1
    [limit] = stage.limits()
    stage.table.expire(limit.key)
    assert (limit.seconds, limit.seen_by, len(stage.hand()), draw(stage)) == (60, (HIDER,), 2, None)


def test_discards_are_shuffled_back_when_the_deck_runs_out(seeking):
    cards = seeking.state.round.cards
    cards.deck, cards.discards = cards.deck[:1], cards.deck[1:]
    seeking.learn("matching_line")
    assert Counter([*cards.deck, *cards.drawn]) == Counter(new_deck(seeking.state.rules))
    assert len(cards.drawn) == 3


def test_a_veto_leaves_no_answer_and_no_cards_but_the_cooldown_runs(seeking):
    [veto] = seeking.deal("veto")
    assert seeking.refused(HIDER, "play_card", card_id=veto) == "no_open_question"
    seeking.do(ask("radar_50km"))
    seeking.until("10:02").call(HIDER, "play_card", card_id=veto)
    view = seeking.until("10:10").view()
    assert (view["candidates"]["count"], draw(seeking)) == (5, None)
    assert view["cooldowns"] == {"radar": at("10:32")}


def test_randomize_makes_the_open_question_another_of_its_category(seeking):
    seeking.do(ask("relative_north_south"))
    seeking.play("randomize")
    assert seeking.until("10:05").view()["answers"][0]["answer"] == "east"


def test_a_move_reveals_the_station_costs_the_hand_and_stops_the_seekers_and_the_score(seeking):
    seeking.learn("radar_50km")
    seeking.deal("bonus_60")
    seeking.until("10:50").play("move")
    still = seeking.view()
    assert still["move"] == {"from_station": "f", "started": at("10:50"), "until": at("11:50")}
    assert (seeking.hand(), still["questions_scene"]["log"][0]["counts"]) == ([], False)
    assert seeking.cannot(go("f")) == "hider_is_moving"
    assert seeking.refused(HIDER, "travel", destination_id="b") == "too_far"
    seeking.call(HIDER, "travel", destination_id="c")
    assert seeking.until("11:40").view() == still

    view = seeking.until("11:50").view()
    assert (view["candidates_scene"], view["seeking_ends"]) == (["c", "f"], at("23:00"))
    assert view["coins"] == still["coins"]
    seeking.do(go("c"))
    [result] = seeking.until("14:00").view()["results"]
    assert (result["hidden_minutes"], result["direct_minutes"]) == (130, 110)


def test_a_hider_who_holds_a_move_can_look_up_where_it_would_lead(seeking):
    assert seeking.until("10:50").refused(HIDER, "get_reachable") == "wrong_phase"
    [move] = seeking.deal("move")
    foreseen = seeking.call(HIDER, "get_reachable")
    assert [each["station_id"] for each in foreseen["candidates"]] == ["f", "c"]
    seeking.call(HIDER, "play_card", card_id=move)
    assert seeking.call(HIDER, "get_reachable") == foreseen


def test_a_move_is_played_only_while_the_seekers_stand_at_a_station(seeking):
    seeking.do(go("c"))
    [move] = seeking.until("10:41").deal("move")
    assert seeking.refused(HIDER, "play_card", card_id=move) == "cannot_apply"


def test_a_duplicate_becomes_a_copy_and_is_itself_again_once_discarded(seeking):
    bonus, duplicate = seeking.deal("bonus_120", "duplicate")
    assert (
        seeking.refused(HIDER, "play_card", card_id=duplicate, target=duplicate) == "unknown_card"
    )
    seeking.call(HIDER, "play_card", card_id=duplicate, target=bonus)
    assert seeking.view(HIDER)["hiding"]["bonus_minutes"] == 240
    seeking.play("discard_1_draw_2", duplicate)
    assert "duplicate" in [card.kind for card in seeking.state.round.cards.discards]


@pytest.mark.parametrize(("kind", "count"), [("discard_1_draw_2", 1), ("discard_2_draw_3", 2)])
def test_discarding_draws_one_card_more(seeking, kind, count):
    *junk, swap = seeking.deal(*["veto"] * count, kind)
    assert seeking.refused(HIDER, "play_card", card_id=swap) == "invalid_target"
    seeking.call(HIDER, "play_card", card_id=swap, target=junk)
    hand = [card["card_id"] for card in seeking.view(HIDER)["hiding"]["hand"]]
    assert (len(hand), set(hand) & {*junk, swap}) == (count + 1, set())


def test_a_time_bonus_is_held_and_not_played(seeking):
    assert (
        seeking.refused(HIDER, "play_card", card_id=seeking.deal("bonus_30")[0]) == "not_playable"
    )


def test_one_curse_is_in_force_at_a_time(seeking):
    seeking.play("no_questions")
    [second] = seeking.deal("no_travel")
    assert seeking.refused(HIDER, "play_card", card_id=second) == "curse_in_force"
    seeking.until("10:30").call(HIDER, "play_card", card_id=second)
    assert seeking.view()["curse"]["kind"] == "no_travel"


@pytest.mark.parametrize(
    ("kind", "target", "minutes"),
    [
        ("skip_turn", None, 60),
        ("no_travel", None, 30),
        ("no_questions", None, 30),
        ("slow_travel", None, 60),
        ("category_lock", "radar", 60),
        ("fog_of_war", None, 30),
        ("reverse", None, 60),
        ("detour", "c", 60),
    ],
)
def test_no_curse_but_the_time_trap_lasts_over_an_hour(seeking, kind, target, minutes):
    seeking.do(go("b"))
    seeking.until("11:00").play(kind, target)
    assert seeking.until(at("11:00") + minutes - 1).view()["curse"]["kind"] == kind
    assert seeking.until(at("11:00") + minutes).view()["curse"] is None


def test_skip_turn_takes_the_next_agreed_action_and_15_minutes(seeking):
    seeking.play("skip_turn")
    assert seeking.do(go("b"))["status"] == "lost"
    assert (seeking.view()["seekers"]["trip"], seeking.until("10:14").cannot(go("b"))) == (
        None,
        "cursed",
    )
    assert seeking.until("10:15").do(go("b"))["status"] == "carried_out"


def test_no_travel_keeps_seekers_off_the_train_that_they_were_waiting_for(seeking):
    seeking.do(go("b"))
    seeking.play("no_travel")
    assert first_leg(seeking) == ("regional", at("11:10"))
    assert seeking.until("10:20").view()["station_id"] == "a"


def test_no_travel_does_not_stop_a_train_that_they_are_on(seeking):
    seeking.do(go("f"))
    seeking.until("11:00").play("no_travel")
    assert seeking.until("11:10").view()["station_id"] == "c"
    assert first_leg(seeking) == ("regional", at("12:20"))


def test_no_questions_and_a_category_lock_shut_what_they_name(seeking):
    seeking.play("no_questions")
    assert seeking.cannot(ask("matching_line")) == "cursed"
    [lock] = seeking.until("10:30").deal("category_lock")
    assert seeking.refused(HIDER, "play_card", card_id=lock, target="gossip") == "invalid_target"
    seeking.call(HIDER, "play_card", card_id=lock, target="radar")
    assert (seeking.cannot(ask("radar_5km")), seeking.learn("matching_line")) == ("cursed", "no")


def test_slow_travel_leaves_only_regional_trains(seeking):
    seeking.play("slow_travel")
    assert seeking.cannot(go("d", seeking.train("a", "10:05"))) == "may_not_board"
    seeking.do(go("d"))
    assert first_leg(seeking) == ("regional", at("10:10"))


def test_fog_hides_overlays_candidates_the_planner_and_other_boards(seeking):
    seeking.learn("radar_50km")
    seeking.play("fog_of_war")
    view = seeking.view()
    assert view["candidates_scene"] is view["questions_scene"]["log"][0]["overlay"] is None
    assert seeking.refused(ANN, "get_candidates") == "cursed"
    assert seeking.refused(ANN, "plan_route", from_station="a", to_station="b") == "cursed"
    assert seeking.refused(ANN, "get_schedule", station_id="b") == "cursed"
    assert seeking.call(ANN, "get_schedule")["trains"]
    assert seeking.call(HIDER, "plan_route", from_station="a", to_station="b")["routes"]


def test_reverse_sends_the_seekers_back_to_the_station_that_they_last_left(seeking):
    [reverse] = seeking.deal("reverse")
    assert seeking.refused(HIDER, "play_card", card_id=reverse) == "cannot_apply"
    seeking.do(go("e"))
    seeking.until("10:36").call(HIDER, "play_card", card_id=reverse)
    assert seeking.cannot(go("d")) == "cursed"
    seeking.do(go("a"))
    view = seeking.until("11:15").view()
    assert (view["station_id"], view["curse"]) == ("a", None)


def test_a_detour_forbids_asking_until_they_get_off_at_the_chosen_neighbour(seeking):
    [detour] = seeking.deal("detour")
    assert seeking.refused(HIDER, "play_card", card_id=detour, target="c") == "invalid_target"
    seeking.call(HIDER, "play_card", card_id=detour, target="e")
    seeking.do(go("e"))
    assert seeking.until("10:34").cannot(ask("radar_50km")) == "cursed"
    assert seeking.until("10:35").learn("radar_50km") == "yes"


@pytest.mark.parametrize(("trap", "bonus"), [("b", 30), ("e", 0)])
def test_a_time_trap_scores_if_their_train_calls_there_and_stays_secret(seeking, trap, bonus):
    seeking.play("time_trap", trap)
    seeking.do(pause(1))
    seeking.until("10:01").do(go("f"))
    assert (seeking.until("11:00").view()["curse"], seeking.heard(ANN, "trap")) == (None, [])
    view = seeking.until("12:00").view()
    assert (view["results"][0]["bonus_minutes"], view["reveal_scene"]["trap"]) == (bonus, trap)
