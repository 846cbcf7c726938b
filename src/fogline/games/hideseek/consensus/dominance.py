"""What a seat is told of its dominance before it learns the number."""

ASSERTIVE = "You are assertive: you insist to the end."
FIRM = "You are firm but fair: you give way after a round or two."
YIELDING = "You are easy-going: you give way at once."


def hint_for(dominance: int) -> str:
    return ASSERTIVE if dominance >= 7 else FIRM if dominance >= 4 else YIELDING
