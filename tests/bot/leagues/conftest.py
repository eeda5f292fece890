import pytest

from tests.bot.leagues.club import Club


@pytest.fixture
def club(world):
    return Club(world)
