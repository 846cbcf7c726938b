from scripts.soak import soak


def test_kills_under_load_in_all_three_games_lose_and_double_nothing():
    found = soak(kills=3, crowd=80, seed=1)
    assert found.faults == []
    assert found.actions >= 80
