"""Playing the hider's cards that need a choice, such as a target, in a browser."""

from playwright.sync_api import expect

from fogline.games.hideseek.rulesets import FULL
from tests.support.hideseek_rooms import agreed, collect, cool_down, hide_at, lockstep, pass_time
from tests.support.hideseek_screen import (
    FULL_ROUND,
    NO_DISRUPTIONS,
    SMALL_DESKTOP,
    SMALL_PHONE,
    assert_accessible,
    find_station,
    next_step,
    open_card,
    open_match,
)
from tests.support.shell import button


def match_with_cards(server, *kinds):
    """A match whose hider is at Lille with these cards, and whose seekers are in Paris."""
    players = lockstep(server, NO_DISRUPTIONS | {"seeking_minutes": 1440})
    hide_at(players, "Lille Europe")
    collect(players, set(kinds))
    return players


def kinds_held(hider):
    return {card["kind"] for card in hider.view()["hiding"]["hand"]}


def choose(within, *names):
    for name in names:
        within.get_by_role("button", name=name).first.click()


def play(page, card, *targets):
    dialog = open_card(page, card)
    if targets:
        expect(button(dialog, "Play")).to_be_disabled()
    choose(dialog, *targets)
    button(dialog, "Play").click()
    expect(dialog).to_have_count(0)


def test_on_a_phone_the_hider_discards_from_a_full_hand_swaps_and_plays_a_detour(server, open_page):
    kinds = {"move", "discard_2_draw_3", "category_lock", "detour", "time_trap", "duplicate"}
    hider, *_ = players = match_with_cards(server, *kinds)
    page = open_match(open_page, hider, SMALL_PHONE)
    agreed(players, type="ask_question", question_id="tentacles_hub")
    hider.call("release_answer")
    kept, *_ = hider.view()["hiding"]["draw"]["cards"]
    drawn = page.get_by_role("group", name="Drawn cards").get_by_role("button")
    drawn.nth(0).click()
    drawn.nth(1).click()
    agreed(players, type="ask_question", question_id="radar_50km")
    expect(next_step(page)).to_contain_text("the seekers ask again: Are you within 50 km")
    button(page, "Next: make room in your hand").click()
    expect(next_step(page)).to_contain_text("You can hold 6 cards: discard 2")
    held = page.get_by_role("group", name="Cards to discard").get_by_role("button")
    held.filter(has=page.get_by_text("New", exact=True)).last.click()
    held.filter(has_text="Time Trap").last.click()
    assert_accessible(page)
    button(page, "Discard these").click()
    expect(button(page, "Answer now")).to_be_visible()
    assert kinds_held(hider) == kinds - {"time_trap"} | {kept["kind"]}
    hider.call("release_answer")
    hider.call("keep_cards", card_ids=[])

    play(page, "Swap 2 for 3", "Category Lock", "Duplicate")
    expect(page.get_by_role("group", name="Hand").get_by_text("New", exact=True)).to_have_count(3)
    play(page, "Detour", "Geneva 542 km from you")
    expect(page.get_by_role("region", name="Curse")).to_contain_text("get off at Geneva")


def test_the_hider_locks_a_category_sets_a_trap_and_moves(server, open_page):
    hider, seeker, _ = players = match_with_cards(
        server, "category_lock", "time_trap", "move", "bonus_60"
    )
    page = open_match(open_page, hider, SMALL_DESKTOP)
    play(page, "Category Lock", "Radar")
    expect(page.get_by_role("region", name="Curse")).to_contain_text("No radar questions")
    dialog = open_card(page, "Time Trap")
    expect(dialog).to_contain_text("One curse at a time")
    pass_time(players, lambda view: view["curse"] is None)
    dialog.get_by_role("combobox").fill("brussels")
    page.keyboard.press("Enter")
    assert_accessible(page)
    button(dialog, "Play").click()
    expect(next_step(page)).to_contain_text("Your Time Trap is set at Brussels Midi")

    dialog = open_card(page, "Move")
    expect(dialog).to_contain_text("Brussels Midi")
    lost = dialog.get_by_role("list", name="Cards that you would lose").get_by_role("listitem")
    expect(lost).to_have_text(["+60 min"])
    button(dialog, "Play").click()
    expect(button(page, "Stay here")).to_be_visible()
    seeker_page = open_match(open_page, seeker, SMALL_PHONE)
    expect(next_step(seeker_page)).to_contain_text("They were at Lille Europe")
    assert_accessible(seeker_page)

    button(find_station(page, "Brussels Midi"), "Travel there").click()
    expect(next_step(page)).to_contain_text("On your way")
    pass_time(players, lambda view: view["hiding"]["trip"] is None)
    button(page, "Hide here").click()
    expect(button(page, "Hide here")).to_have_count(0)
    pass_time(players, lambda view: view["move"] is None)
    expect(next_step(page)).to_contain_text("Hidden at Brussels Midi")
    expect(seeker_page.get_by_role("heading", name="Find Player 1")).to_be_visible()


def test_larger_hand_raises_the_limit_and_a_new_curse_shows_its_full_duration(server, open_page):
    hider, *_ = players = match_with_cards(server, "larger_hand_1", "category_lock")
    page = open_match(open_page, hider, SMALL_DESKTOP)
    play(page, "Larger hand +1")
    expect(page.get_by_text("1 of 7 cards")).to_be_visible()

    between_minutes = int(hider.view()["now"]) + 1.25
    pass_time(players, lambda view: view["now"] == between_minutes, between_minutes)
    play(page, "Category Lock", "Radar")
    expect(page.get_by_role("region", name="Curse").get_by_text("1 h", exact=True)).to_be_visible()


def test_a_strong_curse_is_paid_for_with_the_cards_that_the_hider_chooses(server, open_page):
    curse = next(kind for kind in ("no_travel", "slow_travel") if FULL.cards[kind].cost)
    cost = FULL.cards[curse].cost
    free = [kind for kind, rule in FULL.cards.items() if not rule.cost]
    commonest = sorted(free, key=lambda kind: -FULL.cards[kind].copies)[: cost + 1]
    hider, *_ = players = lockstep(server, FULL_ROUND | {"seeking_minutes": 1440})
    hide_at(players, "Lille Europe")
    hider.call("choose_spot", spot_id="park")
    collect(players, {curse, *commonest})
    names = {card["kind"]: card["name"] for card in hider.view()["hiding"]["hand"]}
    kept, *paid = commonest

    page = open_match(open_page, hider, SMALL_PHONE)
    play(page, names[curse], *(names[kind] for kind in paid))
    expect(page.get_by_role("region", name="Curse")).to_contain_text(names[curse])
    assert kinds_held(hider) == {kept}


def test_the_announced_draw_matches_the_real_one_even_for_a_repeated_question(server, open_page):
    hider, *_ = players = lockstep(server, FULL_ROUND)
    hide_at(players, "Lille Europe")
    hider.call("choose_spot", spot_id="park")
    page = open_match(open_page, hider, SMALL_PHONE)
    for _ in range(2):
        agreed(players, type="ask_question", question_id="radar_50km")
        expect(button(page, "Answer now")).to_be_visible()
        promise = next_step(page).inner_text()
        button(page, "Answer now").click()
        expect(page.get_by_role("group", name="Drawn cards")).to_be_visible()
        draw = hider.view()["hiding"]["draw"]
        drawn = len(draw["cards"]) - ("busy spot" in promise)
        assert f"you draw {drawn} card" in promise
        assert f"and keep {draw['keep']}" in promise
        hider.call("keep_cards", card_ids=[])
        cool_down(players)
