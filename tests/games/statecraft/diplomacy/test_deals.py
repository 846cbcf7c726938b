from random import Random

import pytest

from fogline.core import Refusal
from fogline.games.statecraft.diplomacy.proposals import PAST_DEALS_KEPT, holding
from fogline.games.statecraft.diplomacy.records import GOODS
from fogline.games.statecraft.tool_checks import SENDS_A_DAY
from tests.support.statecraft import CAPITAL_A, CAPITAL_B, CAPITAL_C, A, B, C, Stage


def held(stage, seat):
    return {good: holding(stage.world.nations[seat], good) for good in GOODS}


def propose(stage, seat=A, nation=B, **terms):
    return stage.call(seat, "propose_deal", nation=nation, **terms)["deal_id"]


def statuses(stage, seat):
    return [past["status"] for past in stage.relations(seat)["past_deals"]]


@pytest.mark.parametrize("good", GOODS)
def test_goods_are_set_aside_when_offered_and_change_hands_when_accepted(good):
    stage = Stage()
    price = "steel" if good == "money" else "money"
    mine, theirs = held(stage, A), held(stage, B)
    deal = propose(stage, give={good: 7}, ask={price: 3})
    assert (held(stage, A), held(stage, B)) == (mine | {good: mine[good] - 7}, theirs)
    stage.call(B, "answer_deal", deal_id=deal, accept=True)
    assert held(stage, A) == mine | {good: mine[good] - 7, price: mine[price] + 3}
    assert held(stage, B) == theirs | {good: theirs[good] + 7, price: theirs[price] - 3}
    assert stage.view(A)["deals"] == []
    assert statuses(stage, A) == statuses(stage, B) == ["accepted"]


def test_a_deal_is_put_into_words_for_its_reader():
    stage = Stage()
    pact = {"nation": C, "by_day": 9}
    give, ask = {"money": 1200, "map": True}, {"hightech": 4, "keep_out": True, "join_war": pact}
    deal = propose(stage, give=give, ask=ask, treaty="alliance")
    words = (
        "an alliance, 1,200 million and a map in return for 4 high-tech, a promise to keep out "
        "and a promise to make war on Calmora by day 9"
    )
    [line] = stage.news(B, "deal")
    assert (line["text"], line["deal_id"]) == (f"Aldoria offers you {words}.", deal)
    assert f"Aldoria offers {words}. Answer deal {deal}" in stage.view(B)["to_do"][0]
    assert not any("deal" in task for task in stage.view(A)["to_do"])


def test_a_term_that_both_sides_give_is_described_once():
    stage = Stage()
    both = {"map": True, "keep_out": True, "no_spying": True}
    propose(stage, give=both, ask=both | {"money": 50})
    assert stage.told(B, "deal") == [
        "Aldoria offers you an exchange of maps and mutual promises to keep out and not to spy "
        "in return for 50 million."
    ]


def test_a_map_shows_the_givers_land_and_none_of_its_units():
    stage = Stage()
    stage.put(A, "infantry", CAPITAL_A + 1)
    assert str(CAPITAL_A) not in stage.view(B)["scene"]["tiles"]
    stage.deal(B, A, give={"money": 50}, ask={"map": True})
    mine, theirs = stage.view(A)["scene"], stage.view(B)["scene"]
    assert mine["tiles"].items() <= theirs["tiles"].items()
    assert theirs["towns"][str(CAPITAL_A)]["capital"]
    assert theirs["foreign"] == {}
    assert str(CAPITAL_B) not in mine["tiles"]


def test_a_stale_map_never_overwrites_what_its_reader_knows():
    stage = Stage()
    stage.meet(A, CAPITAL_B - 1)
    stage.call(C, "sabotage", unit_ids=stage.put(C, "spy", CAPITAL_B - 1))
    stage.deal(A, B, give={"map": True})
    assert stage.view(B)["scene"]["tiles"][str(CAPITAL_B - 1)]["sabotaged"]


@pytest.mark.parametrize("treaty", ["peace", "alliance"])
def test_a_treaty_in_a_deal_is_public_and_its_price_is_not(treaty):
    stage = Stage()
    if treaty == "peace":
        stage.call(A, "declare_war", nation=B)
    stage.deal(A, B, give={"money": 777}, ask={"keep_out": True}, treaty=treaty)
    assert stage.view(C)["nations"][A]["relations"][B] == treaty
    assert stage.relations(A)["binding_until"] == [None, 15 * 24, None]
    assert "777" not in str(stage.view(C))


def test_a_counter_offer_replaces_the_deal_and_returns_its_goods():
    stage = Stage()
    before = held(stage, A)
    first = propose(stage, give={"money": 100}, ask={"map": True})
    second = propose(stage, B, A, give={"map": True}, ask={"money": 300}, text="Not enough.")
    assert held(stage, A) == before
    [deal] = stage.view(A)["deals"]
    assert (deal["id"], deal["round"], deal["said"]) == (second, 1, "Not enough.")
    assert stage.told(A, "deal") == ["Brevik counters with a map in return for 300 million."]
    assert stage.refused(B, "answer_deal", deal_id=first, accept=True).code == "no_such_deal"
    stage.call(A, "answer_deal", deal_id=second, accept=True)
    assert statuses(stage, A) == ["countered", "accepted"]
    assert held(stage, A)["money"] == before["money"] - 300


def test_a_new_offer_can_use_the_goods_of_the_one_that_it_replaces():
    stage = Stage()
    propose(stage, give={"money": 50_000})
    assert stage.refused(A, "propose_deal", nation=C, give={"money": 1}).code == "cannot_afford"
    propose(stage, give={"money": 49_000})
    assert (held(stage, A)["money"], statuses(stage, A)) == (1000, ["withdrawn"])


ENDINGS = {
    "declined": lambda stage, deal: stage.call(B, "answer_deal", deal_id=deal, accept=False),
    "withdrawn": lambda stage, deal: stage.call(A, "answer_deal", deal_id=deal, accept=False),
    "lapsed in time": lambda stage, deal: stage.wait(days=8),
    "lapsed in their war": lambda stage, deal: stage.call(B, "declare_war", nation=A),
    "lapsed in our war": lambda stage, deal: stage.call(A, "declare_war", nation=B),
    "lapsed in a treaty": lambda stage, deal: stage.ally(A, B),
    "lapsed in defeat": lambda stage, deal: stage.conquer(B, by=C),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_deal_that_is_not_accepted_is_refunded(ending):
    stage, plain = Stage(), Stage()
    ENDINGS[ending](stage, propose(stage, give={"money": 900, "steel": 5}, ask={"map": True}))
    plain.wait(stage.world.hour)
    assert held(stage, A) == pytest.approx(held(plain, A))
    assert (stage.view(A)["deals"], statuses(stage, A)) == ([], [ending.split()[0]])


def test_goods_above_the_storage_limit_are_kept_but_do_not_grow():
    stage = Stage()
    for seat in (A, B):
        stage.world.nations[seat].stocks["steel"] = 150.0
    stage.deal(A, B, give={"steel": 100})
    stage.wait(days=2)
    assert stage.view(B)["resources"]["steel"]["stock"] == 250


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({}, "empty_deal"),
        ({"give": {"money": 0, "map": False}}, "empty_deal"),
        ({"nation": A, "give": {"money": 1}}, "own_nation"),
        ({"nation": 5, "give": {"money": 1}}, "no_such_nation"),
        ({"give": {"money": 50_001}}, "cannot_afford"),
        ({"give": {"money": -1}}, "invalid_arguments"),
        ({"ask": {"money": 1_000_001}}, "invalid_arguments"),
        ({"give": {"gold": 1}}, "invalid_arguments"),
        ({"give": {"report_id": 1}}, "no_such_report"),
        ({"ask": {"report_on": 4}}, "no_such_nation"),
        ({"treaty": "peace"}, "wrong_relation"),
        ({"nation": C, "treaty": "alliance"}, "wrong_relation"),
        ({"nation": C, "ask": {"keep_out": True}}, "at_war"),
        ({"ask": {"no_spying": True}}, "already_promised"),
        ({"give": {"join_war": {"nation": B, "by_day": 5}}}, "bad_enemy"),
        ({"give": {"join_war": {"nation": C, "by_day": 5}}}, "already_at_war"),
        ({"ask": {"join_war": {"nation": C, "by_day": 0}}}, "bad_day"),
        ({"ask": {"join_war": {"nation": C, "by_day": 151}}}, "bad_day"),
    ],
)
def test_a_bad_proposal_is_refused_and_leaves_the_open_one_alone(terms, code):
    stage = Stage()
    stage.call(A, "declare_war", nation=C)
    stage.deal(B, A, give={"no_spying": True})
    propose(stage, give={"money": 10})
    assert stage.refused(A, "propose_deal", **{"nation": B, **terms}).code == code


def test_an_answer_that_cannot_be_met_is_refused_and_the_deal_stays_open():
    stage = Stage()
    for ask, code in [
        ({"money": 900_000}, "cannot_afford"),
        ({"report_on": C}, "no_such_report"),
        ({"join_war": {"nation": C, "by_day": 1}}, "bad_day"),
    ]:
        deal = propose(stage, give={"money": 10}, ask=ask)
        stage.wait(24 if code == "bad_day" else 0)
        assert stage.refused(B, "answer_deal", deal_id=deal, accept=True).code == code
    assert stage.refused(A, "answer_deal", deal_id=deal, accept=True).code == "own_deal"
    others, unknown = (stage.refused(C, "answer_deal", deal_id=n, accept=False) for n in (deal, 7))
    assert others.to_json() == unknown.to_json()


def test_daily_offers_and_the_record_of_past_deals_are_limited():
    stage = Stage()
    for _ in range(SENDS_A_DAY):
        propose(stage, give={"money": 1})
    for tool, arguments in (
        ("propose_deal", {"give": {"money": 1}}),
        ("accuse", {"charge": "forgery"}),
    ):
        assert stage.refused(A, tool, nation=B, **arguments).code == "too_many_dispatches"
    assert len(statuses(stage, B)) == PAST_DEALS_KEPT
    stage.wait(24)
    propose(stage, give={"money": 1})


def test_a_spy_intercepts_deals_with_the_words_that_went_with_them():
    stage = Stage()
    deal = propose(stage, give={"money": 100}, text="For your silence.")
    stage.call(B, "answer_deal", deal_id=deal, accept=False, text="Too little.")
    stage.deal(A, B, give={"money": 500}, ask={"join_war": {"nation": C, "by_day": 6}})
    terms = "500 million in return for a promise to make war on Calmora by day 6."
    messages = stage.spy(C, "spy_comms", CAPITAL_B)["messages"]
    assert [(each["sender"], each["to"], each["said"]) for each in messages] == [
        (A, B, "We offer 100 million. For your silence."),
        (B, A, "The deal is off. Too little."),
        (A, B, f"We offer {terms}"),
        (B, A, f"We accept {terms}"),
    ]


def test_only_money_for_nothing_is_a_gift():
    stage = Stage()
    stage.deal(A, B, give={"money": 100}, ask={"steel": 1})
    assert "gift" not in stage.conduct(B, A)
    stage.deal(A, B, give={"money": 100})
    assert stage.conduct(B, A) == {"deal": 2, "gift": 1}
    assert stage.view(B)["digest"]["conduct"] == ["Aldoria: gift 1"]


def random_call(stage, rng):
    seat, other, third = rng.sample([A, B, C], 3)
    deals = [deal["id"] for deal in stage.view(seat)["deals"]]

    def terms(**more):
        goods = {"money": rng.randint(1, 30_000), "energy": rng.randint(1, 9000)}
        goods |= {"steel": rng.randint(1, 30), "hightech": rng.randint(1, 15)}
        pact = {"nation": third, "by_day": 5}
        every = goods | {"map": True, "keep_out": True, "no_spying": True, "join_war": pact} | more
        return dict(rng.sample(list(every.items()), rng.randrange(4)))

    offer = {"nation": other, "give": terms(report_id=1), "ask": terms(report_on=third)}
    offer["treaty"] = rng.choice([None, None, None, "peace", "alliance"])
    calls = [
        *[("propose_deal", offer)] * 5,
        *[("answer_deal", {"deal_id": rng.choice(deals or [0]), "accept": rng.random() < 0.8})] * 5,
        (rng.choice(["declare_war", "leave_alliance"]), {"nation": other}),
    ]
    return seat, *rng.choice(calls)


def reply_to(stage, seat, tool, arguments):
    before = stage.match.snapshot()
    try:
        return stage.call(seat, tool, **arguments)
    except Refusal as refusal:
        code = refusal.code
    assert stage.match.snapshot() == before
    return code


def all_goods(stage):
    """The total of each good, both held by the nations and in escrow."""
    offered = [proposal.deal["give"] for proposal in stage.world.proposals]
    holdings = [held(stage, seat) for seat in (A, B, C)]
    assert min(min(each.values()) for each in holdings) >= 0
    return {good: sum(each.get(good, 0) for each in holdings + offered) for good in GOODS}


@pytest.mark.parametrize("seed", range(6))
def test_random_deals_conserve_goods_and_go_the_same_way_across_restarts(seed):
    rng, stage, restarted = Random(seed), Stage(), Stage()
    for each in (stage, restarted):
        for seat, capital in ((A, CAPITAL_B), (B, CAPITAL_C), (C, CAPITAL_A)):
            each.spy(seat, "spy_city", capital)
    total = all_goods(stage)
    for step in range(150):
        call = random_call(stage, rng)
        assert reply_to(stage, *call) == reply_to(restarted, *call)
        assert all_goods(stage) == pytest.approx(total)
        if step % 15 == 0:
            restarted.restart()
    assert [stage.view(seat) for seat in (A, B, C)] == [restarted.view(seat) for seat in (A, B, C)]
    assert sum(tally["deal"] for tally in stage.finish()) >= 6
