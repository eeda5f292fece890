"""What a lobby does by itself, and who may sit at it."""

import pytest

from bot.tables import invitations
from tests.bot.community.picking import lobby_in, pick
from tests.bot.world import DAY, HOUR

MINUTE = 60


async def full_lobby(world):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="pathogen")
    await bertram.slash("join")
    return agnes, bertram


async def test_a_full_lobby_calls_its_host_and_starts_ten_minutes_after_its_last_change(world):
    agnes, bertram = await full_lobby(world)
    assert (world.last.pings, "full" in world.last) == ({agnes.id}, True)
    await world.wait(9 * MINUTE)
    await bertram.tap(lobby_in(world), "side:doctors")
    await world.restart(down_for=HOUR)
    await world.wait(9 * MINUTE)
    assert world.table["status"] == "lobby"
    await world.wait(2 * MINUTE)
    assert (world.seats, world.post.pings) == ([agnes, bertram], {agnes.id})
    assert not any("full" in message for message in world.messages())


async def test_only_the_host_holds_the_start(world):
    agnes, bertram = await full_lobby(world)
    assert "Only the host" in await bertram.tap(world.last, "hold:on")
    held = await agnes.tap(world.last, "hold:on")
    await world.wait(DAY)
    assert (world.table["status"], "waits for the host" in lobby_in(world)) == ("lobby", True)
    await agnes.tap(held, "hold:off")
    await world.wait(11 * MINUTE)
    assert world.table["status"] == "playing"


async def test_a_lobby_that_is_no_longer_full_does_not_start(world):
    _, bertram = await full_lobby(world)
    await bertram.slash("leave")
    await world.wait(HOUR)
    assert (world.table["status"], len(world.messages())) == ("lobby", 1)


async def test_the_host_says_how_many_make_the_table_full(world):
    agnes = world.person()
    await agnes.slash("new", game="popes")
    await agnes.tap(await agnes.tap(world.last, "More"), "size:2")
    await world.person().slash("join")
    assert "full" in await world.person().slash("join")
    await world.wait(11 * MINUTE)
    assert world.table["status"] == "playing"


async def test_an_expiring_lobby_tells_its_people_who_can_keep_it_open(world):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="popes")
    await bertram.slash("join")
    await world.wait(3 * DAY - HOUR)
    assert (world.last.pings, "closes" in world.last) == ({agnes.id, bertram.id}, True)
    await bertram.tap(world.last, "Keep it open")
    await world.wait(2 * DAY)
    assert (world.table["status"], len(world.messages())) == ("lobby", 1)
    await world.wait(DAY + HOUR)
    assert (world.last.pings, "is closed" in world.last) == ({agnes.id, bertram.id}, True)


async def test_an_invitation_reserves_its_seat_for_a_day(world):
    agnes, bertram, cecily = (world.person() for _ in range(3))
    await agnes.slash("new", game="pathogen", invite=bertram.member)
    assert "reserved" in await cecily.slash("join")
    assert ((await cecily.slash("tables")).find("join:"), world.seats) == (None, [agnes])
    assert (await bertram.slash("tables")).find("join:")
    await world.wait(DAY + MINUTE)
    assert "reserved" not in lobby_in(world)
    await cecily.slash("join")
    assert world.seats == [agnes, cecily]


async def test_invitations_can_be_turned_down_one_by_one_or_all(world):
    agnes, bertram, cecily = (world.person() for _ in range(3))
    await agnes.slash("new", game="pathogen", invite=bertram.member)
    assert "no open invitation" in await cecily.tap(world.last, "No thanks")
    declined = await bertram.tap(world.last, "No thanks")
    assert (world.last.labels, "reserved" in lobby_in(world)) == ([], False)
    refusing = await bertram.tap(declined, "Refuse all")

    elsewhere = world.new_channel()
    reply = await cecily.slash("new", elsewhere, game="pathogen", invite=bertram.member)
    assert ("takes no invitations" in reply, len(world.messages(elsewhere))) == (True, 1)
    await bertram.tap(refusing, "Allow")
    await pick(cecily, reply, "invite", bertram.member)
    assert world.messages(elsewhere)[-1].pings == {bertram.id}


async def test_rounds_of_invitations_ping_once_an_hour_and_never_somebody_away(world):
    agnes, bertram, cecily = (world.person() for _ in range(3))
    await cecily.slash("away", days=3)
    for minutes in (0, 1, 30, 30):
        await world.wait(minutes * MINUTE)
        await agnes.slash("new", game="popes", invite=bertram.member, invite2=cecily.member)
        await agnes.slash("leave")
    assert [message.pings for message in world.messages() if message.pings] == [{bertram.id}] * 2


async def test_one_person_pings_only_so_many_in_an_hour(world, monkeypatch):
    monkeypatch.setattr(invitations, "MOST_PINGS", 2)
    agnes, *guests = (world.person() for _ in range(4))
    opened = await agnes.slash("new", game="popes")
    reply = await pick(agnes, opened, "invite", *(guest.member for guest in guests))
    assert (len(world.last.pings), "sent no ping" in reply) == (2, True)


@pytest.mark.parametrize("how", ["command", "list"])
async def test_a_host_removes_somebody_who_comes_back_only_by_invitation(world, how):
    agnes, bertram = await full_lobby(world)
    assert "Only the host" in await bertram.slash("table remove", player="Agnes")
    more = await agnes.tap(lobby_in(world), "More")
    if how == "command":
        await agnes.slash("table remove", player="Bertram")
    else:
        await agnes.tap(more, "Bertram")
    assert ("removed you" in await bertram.slash("join"), world.seats) == (True, [agnes])
    await pick(agnes, await agnes.tap(lobby_in(world), "More"), "invite", bertram.member)
    await bertram.slash("join")
    assert world.seats == [agnes, bertram]


async def test_an_organiser_opens_a_table_for_others_who_each_accept(world):
    agnes, bertram, cecily = (world.person() for _ in range(3))
    ways = await agnes.tap(await agnes.slash("new"), "new:popes")
    await pick(agnes, ways, "organise", bertram.member, cecily.member)
    invitation = world.last
    assert (invitation.pings, world.seats) == ({bertram.id, cecily.id}, [])
    assert "reserved" in await world.person().slash("join")
    for guest in (bertram, cecily):
        await guest.tap(invitation, "Join")
    assert world.last.pings == {agnes.id}
    await world.wait(11 * MINUTE)
    assert (world.table["status"], set(world.seats)) == ("playing", {bertram, cecily})
    assert world.table["host_id"] != agnes.id


async def test_computers_alone_do_not_start(world):
    agnes = world.person()
    await agnes.slash("new", game="pathogen")
    more = await agnes.tap(await agnes.tap(world.last, "More"), "step-out:")
    for level in ("easy", "hard"):
        more = await agnes.tap(more, f"computer:{level}")
    await world.wait(HOUR)
    assert "one person" in await agnes.slash("start")


@pytest.mark.parametrize("leaver", [0, 1])
async def test_deleting_ones_data_covers_organising_invitations_and_watches(world, leaver):
    people = agnes, bertram, cecily = [world.person() for _ in range(3)]
    person = people[leaver]
    await person.tap(await person.tap(await person.slash("tables"), "calls:"), "watch:popes on")
    ways = await agnes.tap(await agnes.slash("new"), "new:popes")
    await pick(agnes, ways, "organise", bertram.member, cecily.member)
    await cecily.slash("join")
    await person.tap(await person.tap(await person.slash("privacy"), "forget-ask:"), "forget:")
    names = [
        row["name"] for row in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    ]
    stored = [tuple(row) for name in names for row in world.sql(f"SELECT * FROM {name}")]
    assert str(person.id) not in str(stored) + lobby_in(world).markup
    assert world.seats == [cecily]


async def test_leaving_and_joining_again_does_not_call_the_host_again(world):
    agnes, bertram = await full_lobby(world)
    for _ in range(3):
        await bertram.slash("leave")
        await bertram.slash("join")
    assert [message.pings for message in world.sent() if message.pings] == [{agnes.id}]
    await world.wait(11 * MINUTE)
    assert world.table["status"] == "playing"
