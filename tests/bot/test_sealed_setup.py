"""A game whose first decision is made by everybody at once."""

import pytest

from tests.bot.driving import Tapper, Typist, play_out


@pytest.mark.parametrize("driver", [Tapper, Typist])
async def test_two_people_and_a_computer_choose_unseen_and_play_on(world, driver):
    host, guest = world.person(), world.person()
    await host.slash(
        "new", game="plagueinc", options="virus redraw", computers=1, invite=guest.member
    )
    await guest.slash("join")
    await host.slash("start")
    people = [seat for seat, person in enumerate(world.seats) if person]
    assert list(world.game.waiting(world.state)) == list(world.awaited) == people

    await world.seats[people[1]].play("redraw 1 2 virus")
    assert list(world.awaited) == people[:1]
    assert not any("is a Virus" in post or "throws away" in post for post in world.messages())

    await play_out(world, driver(world), restart_at=0, stop_at=12)
    assert any("is a Virus" in post for post in world.messages())
    assert world.state.world.diseases[people[1]].strain == "virus"
    assert world.table["turn"] > 2
