import hashlib
from collections import Counter

from rules.chance import Chance


def test_a_draw_is_a_hash_of_the_counter_and_the_seed():
    digests = [hashlib.shake_256(f"{counter}:seed".encode()).digest(8) for counter in range(20)]
    chance = Chance("seed")
    assert [chance.die() for _ in digests] == [1 + int.from_bytes(d, "big") % 6 for d in digests]


def test_a_stream_goes_on_from_its_counter():
    chance = Chance("seed")
    chance.shuffled(range(9))
    assert Chance("seed", chance.counter).shuffled(range(9)) == chance.shuffled(range(9))


def test_every_order_of_a_shuffle_is_equally_likely():
    chance = Chance("fair")
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
