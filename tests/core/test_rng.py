import statistics

from fogline.core.contract.rng import Stream


def test_drawing_from_one_stream_never_changes_another():
    busy, calm = {}, {}
    Stream("seed", "deck", busy).shuffle(list(range(50)))
    assert Stream("seed", "weather", busy).random() == Stream("seed", "weather", calm).random()


def test_a_stream_carries_on_from_its_saved_count():
    whole, draws = Stream("seed", "deck", {}), {}
    assert [whole.gauss() for _ in range(5)] == [
        Stream("seed", "deck", draws).gauss() for _ in range(5)
    ]


def test_draws_are_uniform_and_differ_by_seed():
    stream = Stream("seed", "dice", {})
    sample = [stream.random() for _ in range(5000)]
    assert abs(statistics.mean(sample) - 0.5) < 0.02
    assert abs(statistics.variance(sample) - 1 / 12) < 0.005
    assert Stream("other", "dice", {}).random() != sample[0]
    assert 2**280 < stream.getrandbits(300) < 2**300
