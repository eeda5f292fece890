"""What a league's players cannot do to each other, and who can see it."""

import pytest

from tests.bot.community.picking import hidden_channel, make_home, pick
from tests.bot.leagues.club import Club
from tests.bot.world import DAY, HOUR


@pytest.fixture
def club(world):
    return Club(world)


async def test_a_rival_cannot_cut_a_leagues_turn_limit_short_by_a_removal(club, world):
    await club.start(2, turn_limit="week")
    thread, seats = club.look_at(*club.games)
    (awaited,) = world.awaited
    reply = await seats[1 - awaited].slash("table remove", thread, player=seats[awaited].name)
    assert "cannot remove each other" in reply
    await world.wait(DAY + HOUR)
    assert [seat["status"] for seat in world.sql("SELECT * FROM seats")] == ["playing"] * 2


@pytest.mark.parametrize("moderates", [False, True])
async def test_nobody_turns_their_league_game_into_a_draw_alone(club, world, moderates):
    await club.start(2, turn_limit="week")
    thread, (loser, _) = club.look_at(*club.games)
    if moderates:
        world.env.backend.add_member_role(world.guild.id, loser.id, world.admins.id)
    reply = await loser.slash("table end", thread)
    if moderates:
        await loser.tap(reply, "end:")
    assert len(world.sql("SELECT * FROM votes")) == 1
    await world.wait(2 * DAY + HOUR)
    assert (len(club.games), world.sql("SELECT * FROM votes")) == (1, [])


async def test_a_league_game_is_ended_only_if_all_its_players_agree(club, world):
    await club.start(4, "popes", rounds=1, table_size=4)
    thread, (*behind, leader) = club.look_at(*club.games)
    for player in behind:
        await player.slash("table end", thread)
    assert club.games
    await leader.slash("table end", thread)
    assert set((await club.points()).values()) == {0.5}


async def test_a_league_in_a_hidden_channel_stays_out_of_the_home_and_its_moderators_list(world):
    admin, home, _ = await make_home(world)
    agnes, bertram = world.person(), world.person()
    secret = hidden_channel(world, agnes, bertram)
    await agnes.slash("league", secret, game="pathogen")
    (sign_up,) = world.messages(secret)
    for player, tap in ((agnes, "join"), (bertram, "join"), (agnes, "start")):
        await player.tap(sign_up, f"league-{tap}:")
    assert (len(secret.threads), home.threads) == (1, [])
    assert [len((await each.slash("league")).taps) for each in (agnes, admin)] == [1, 0]


async def test_nobody_signs_up_for_games_that_they_could_not_see(club, world):
    admin = world.person(admin=True)
    home = hidden_channel(world, admin, club.organiser)
    await pick(admin, await admin.slash("server setup"), "home", home)
    await club.open(0)
    assert "cannot see" in await club.sign_up("Agnes")
    assert world.sql("SELECT * FROM entrants") == []
