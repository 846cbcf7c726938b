"""Random streams, each hashed from the match's seed, a subject and a count of draws."""

import random
from hashlib import blake2b
from typing import Any

_BLOCK_BITS = 256


class Stream(random.Random):
    """A `random.Random` whose whole state is one counter, kept in `draws[subject]`.

    A draw reveals nothing about the seed, other draws or other subjects.
    """

    def __new__(cls, *_: object) -> "Stream":
        return super().__new__(cls)

    def __init__(self, seed: str, subject: str, draws: dict[str, int]) -> None:
        self._key = blake2b(f"{seed}\0{subject}".encode(), digest_size=32).digest()
        self._subject = subject
        self._draws = draws

    def getrandbits(self, k: int, /) -> int:
        bits = have = 0
        while have < k:
            count = self._draws.get(self._subject, 0)
            self._draws[self._subject] = count + 1
            block = blake2b(self._key + count.to_bytes(8), digest_size=_BLOCK_BITS // 8).digest()
            bits = bits << _BLOCK_BITS | int.from_bytes(block)
            have += _BLOCK_BITS
        return bits >> have - k

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        # The inherited method caches a second value, which a snapshot would lose.
        return self.normalvariate(mu, sigma)

    def seed(self, *_: Any, **__: Any) -> None:
        raise TypeError("a match's stream cannot be seeded again")


def private_random(seed: str, subject: str) -> random.Random:
    """Return an ordinary, fast generator for use outside the state, such as by a bot."""
    return random.Random(Stream(seed, subject, {}).getrandbits(128))
