"""The question picker under the full rules, where seekers judge a question by its line."""

import re

from playwright.sync_api import expect

from fogline.games.hideseek.rulesets import FULL
from tests.support.hideseek_rooms import agreed, cool_down, hide_at, lockstep
from tests.support.hideseek_screen import FULL_ROUND, assert_accessible, open_match
from tests.support.shell import button


def use_up(players, category):
    hider, seeker, _ = players
    for _ in range(FULL.allowances[category]):
        offers = seeker.call("list_questions", category=category)["questions"]
        offer = next(offer for offer in offers if offer["available"])
        agreed(players, type="ask_question", question_id=offer["question_id"])
        hider.call("release_answer")
        hider.call("keep_cards", card_ids=[])
        cool_down(players)


def test_a_question_shows_its_line_but_no_split_and_a_used_up_kind_is_closed(server, open_page):
    players = lockstep(server, FULL_ROUND)
    hide_at(players, "Lille Europe")
    page = open_match(open_page, players[1])
    kinds = page.get_by_role("list", name="Kinds of question")
    questions = page.get_by_role("list", name="Questions")
    limited, allowance = min(FULL.allowances.items(), key=lambda each: each[1])
    expect(kinds.get_by_role("button", name=re.compile(f"^{limited}", re.I))).to_contain_text(
        f"{allowance} left"
    )
    assert_accessible(page)

    kinds.get_by_role("button", name="Relative").click()
    price = FULL.prices["relative"]
    question = questions.get_by_role("listitem").filter(has_text="north or south of us")
    rail_map = page.locator("[data-preview-shapes]")
    expect(rail_map).to_have_attribute("data-preview-shapes", "0")
    button(question, "Are you north or south of us?").click()
    expect(rail_map).not_to_have_attribute("data-preview-shapes", "0")
    expect(question).to_have_text(
        f"Are you north or south of us?Hider draws {price.draw}, keeps {price.keep}Ask"
    )

    use_up(players, limited)
    button(page, f"{limited.title()}, used up").click()
    expect(questions.get_by_role("listitem").first).to_contain_text("0 left")
    expect(questions.get_by_role("button", name="Ask: ", disabled=False)).to_have_count(0)
