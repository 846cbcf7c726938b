import pytest

from tests.support.statecraft import CAPITAL_A, CAPITAL_B, FARM_B, PORT_A, A, B, C, Stage


def test_an_offer_is_news_for_its_receiver_alone_and_binds_once_accepted():
    stage = Stage()
    stage.call(A, "offer_treaty", nation=B, treaty="alliance")
    assert stage.news(B, "offer")[0]["nation"] == A
    assert stage.news(C, "offer") == stage.view(C)["offers"] == []
    assert stage.refused(C, "answer_offer", nation=A, accept=True).code == "no_such_offer"
    stage.call(B, "answer_offer", nation=A, accept=True)
    assert stage.view(C)["nations"][A]["relations"] == [None, "alliance", "peace"]


def test_an_offer_lapses():
    stage = Stage()
    stage.call(A, "offer_treaty", nation=B, treaty="alliance")
    stage.wait(days=8)
    assert stage.refused(B, "answer_offer", nation=A, accept=True).code == "no_such_offer"


def test_peace_stops_a_battle_and_breaking_it_is_held_against_you():
    stage = Stage()
    stage.call(A, "declare_war", nation=B)
    attacker, [defender] = stage.put(A, "infantry", 106), stage.put(B, "infantry", 107)
    stage.call(A, "move", unit_ids=attacker, tile=107)
    stage.wait(4)
    stage.call(A, "offer_treaty", nation=B, treaty="peace")
    stage.call(B, "offer_treaty", nation=A, treaty="peace")
    left = stage.unit(defender)["hp"]
    stage.wait(10)
    assert stage.unit(defender)["hp"] == left < 100
    stage.call(A, "declare_war", nation=B)
    assert stage.opinion(C, A)["Broke a treaty"] < 0


def test_a_private_line_is_marked_and_reaches_only_its_sender_and_recipient():
    stage = Stage()
    stage.call(A, "say", text="Hello <b>all</b>")
    stage.call(A, "say", text="Only you", to=B)
    public = {"at": 0, "sender": A, "to": None, "said": "Hello <b>all</b>", "number": 1}
    private = {"at": 0, "sender": A, "to": B, "said": "Only you", "number": 2}
    assert [stage.view(seat)["messages"] for seat in (A, B, C)] == [
        [public, private],
        [public, private],
        [public],
    ]
    assert not any("Only you" in event.text for event in stage.match.events)


def test_a_war_on_a_liked_nation_cuts_output_unless_the_people_were_prepared():
    def unrest(prepared):
        stage = Stage()
        if prepared:
            stage.call(A, "start_campaign", audience=A, subject=B, stance="smear", budget=600)
        stage.wait(days=15)
        stage.call(A, "declare_war", nation=B)
        stage.wait(days=1)
        return stage.city(CAPITAL_A)["unrest"]

    assert unrest(prepared=False) > unrest(prepared=True) + 5


def smeared(budget, towers=0):
    stage = Stage()
    stage.set_buildings(CAPITAL_A, broadcast_tower=towers)
    stage.call(A, "start_campaign", audience=B, subject=B, stance="smear", budget=budget)
    stage.wait(days=20)
    return stage


def test_propaganda_has_diminishing_returns_and_towers_strengthen_it():
    low, high, aided = (-smeared(*a).opinion(B, B)["Unexplained"] for a in [[200], [400], [200, 2]])
    assert low < high < 2 * low
    assert aided > low


def test_a_smear_stirs_unrest_and_fades_after_it_stops():
    stage = smeared(800)
    assert stage.city(CAPITAL_B)["unrest"] > 5
    stage.call(A, "stop_campaign", audience=B, subject=B)
    stage.wait(days=3)
    assert stage.opinion(B, B)["Unexplained"] < 0
    stage.wait(days=35)
    assert "Unexplained" not in stage.opinion(B, B)
    assert (stage.city(CAPITAL_B)["unrest"], stage.view(A)["campaigns"]) == (0, [])


def test_a_campaign_never_overdraws_the_treasury():
    stage = Stage()
    stage.world.nations[A].money = 0.0
    stage.call(A, "start_campaign", audience=A, subject=A, stance="praise", budget=2000)
    stage.wait(days=3)
    assert stage.view(A)["treasury"]["money"] == 0


def test_people_drift_to_the_richer_city():
    stage = Stage()
    stage.set_buildings(PORT_A, factory=3)
    stage.wait(days=1)
    assert stage.city(PORT_A)["migration"] == -stage.city(CAPITAL_A)["migration"] > 0


def test_a_policy_trades_growth_against_unrest_and_the_homelands_opinion():
    def under(policy):
        stage = Stage()
        stage.world.cities[CAPITAL_A].peoples = {A: 200.0, B: 200.0}
        stage.call(A, "set_policy", nation=B, policy=policy)
        stage.wait(days=10)
        city = stage.city(CAPITAL_A)
        return city["peoples"][str(B)], city["unrest"], sum(stage.opinion(B, A).values())

    for most, middle, least in zip(*map(under, ("welcome", "tolerate", "restrict")), strict=True):
        assert most > middle > least


def test_a_nation_can_tell_its_own_campaign_from_a_foreign_one():
    stage = Stage()
    stage.call(B, "start_campaign", audience=B, subject=B, stance="praise", budget=200)
    stage.wait(days=5)
    assert "Unexplained" not in stage.opinion(B, B)
    stage.call(A, "start_campaign", audience=B, subject=B, stance="smear", budget=200)
    stage.wait(days=5)
    assert stage.opinion(B, B)["Our campaign"] > 0 > stage.opinion(B, B)["Unexplained"]


def test_lines_of_one_hour_keep_their_order_and_each_reader_counts_only_its_own():
    stage = Stage()
    for text, speaker, to in [(1, A, B), (2, C, None), (3, B, A), (4, A, B), (5, A, None)]:
        stage.call(speaker, "say", text=str(text), to=to)
    stage.restart()

    def chat(seat):
        return [(line["number"], line["said"]) for line in stage.view(seat)["desk_scene"]["chat"]]

    assert chat(B) == [(number, str(number)) for number in range(1, 6)]
    assert chat(C) == [(1, "2"), (2, "5")]
    for _ in range(60):
        stage.call(A, "say", text="More", to=B)
    assert chat(B)[-1] == (65, "More")


@pytest.mark.parametrize("budget", [100, 2000])
def test_a_campaign_shows_the_shift_that_its_nation_can_pay_for(budget):
    stage = Stage()
    stage.world.nations[A].money = 0.0
    stage.call(A, "start_campaign", audience=B, subject=C, stance="smear", budget=budget)
    [shown] = stage.view(A)["campaigns"]
    assert (shown["funded"] < 100) == (budget > stage.view(A)["treasury"]["output"])
    stage.wait(days=35)
    [later] = stage.view(A)["campaigns"]
    assert later["shift"] == pytest.approx(later["heading_for"], abs=1)
    assert later["shift"] == pytest.approx(shown["heading_for"], abs=2)


def test_the_saboteur_gets_a_news_line():
    stage = Stage()
    stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", FARM_B), frame=C)
    [line] = stage.news(A, "report")
    assert line["tile"] == FARM_B
    assert line["text"] == (
        "Your spies sabotaged a tile next to Whitburg, in Brevik, and planted evidence against "
        "Calmora."
    )
