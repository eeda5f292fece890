"""`/learn`, taken as a newcomer would: by pressing what the screen says."""

import re

import pytest

from render.voice import LOCALES, Voice
from rules import GAMES
from tests.bot import limits

MOST_TAPS = 25
TAPS = {"popes": 13, "pathogen": 16, "plagueinc": 16, "pandemonium": 22}
"""As docs/playing.md gives them."""
WINS = {
    "pathogen": "You win!",
    "popes": "You win!",
    "plagueinc": "Your first kill!",
    "pandemonium": "Eradicated, for 18 points",
}


def told_to_press(screen, voice):
    """What the pointer names, or else the only way on."""
    if pointer := re.search(r"👉.*?\*\*(.+?)\*\*", screen.text):
        label = re.sub(r"\\(.)", r"\1", pointer[1]).replace("\u200b", "")
        return next(tap for tap in screen.taps if tap.label == label)
    return screen.find(voice("button-onward")) or screen.find(voice("button-show-me"))


async def follow(player, screen, until=lambda screen: screen.find("practise:")):
    """Returns the last screen, and the taps: a list's entry takes two."""
    voice, taps = Voice(player.locale), 0
    while not until(screen):
        tap = told_to_press(screen, voice)
        lit = [b["label"] for b in limits.of_type(screen.rows, limits.BUTTON) if b["style"] == 1]
        assert tap.label in lit or not lit
        taps += 2 if tap.list_id else 1
        assert taps <= MOST_TAPS
        screen = await player.tap(screen, tap)
    return screen, taps


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("game", WINS)
async def test_a_lesson_is_won_by_its_own_prompts(world, game, locale):
    agnes = world.person()
    agnes.locale = {"en": "en-US"}.get(locale, locale)
    screen, taps = await follow(agnes, await agnes.slash("learn", game=game))
    assert taps == TAPS[game]
    assert Voice(locale)(f"{game}-lesson-won") in screen
    assert locale != "en" or WINS[game] in screen
    assert (world.messages(), agnes.dms, world.sql("SELECT id FROM tables")) == ([], [], [])


@pytest.mark.parametrize("game", WINS)
async def test_a_lesson_can_be_taken_as_text_only_in_a_dm(world, game):
    agnes = world.person()
    await agnes.slash_in_dm("settings", text_only=True)

    def is_over(screen):
        assert not screen.files
        assert Voice()("text-board") in screen
        return screen.find("practise:")

    screen, _ = await follow(agnes, await agnes.slash_in_dm("learn", game=game), is_over)
    assert not screen.find("friends:")


async def test_a_wrong_move_is_explained_and_loses_nothing(world):
    agnes = world.person()
    screen = await agnes.tap(await agnes.slash("learn", game="popes"), "Roll")
    wrong = await agnes.tap(screen, "Build Sewer")
    assert "only City Walls also help in a War" in wrong
    assert wrong.labels == screen.labels
    assert "Buy Indulgence" in await agnes.tap(wrong, "Build City Walls")


async def test_the_wrong_menu_points_back(world):
    agnes = world.person()
    screen = await agnes.tap(await agnes.slash("learn", game="popes"), "Roll")
    assert "Press **Back**" in await agnes.tap(screen, "Discard")


async def test_a_puzzle_names_its_move_only_after_a_wrong_try(world):
    agnes = world.person()
    screen = await agnes.slash("learn", game="plagueinc")
    screen, _ = await follow(agnes, screen, lambda screen: screen.find("Show me"))
    assert "👉" not in screen
    wrong = await agnes.tap(screen, "Infect Japan")
    assert "would outnumber yours" in wrong
    assert "Press **Infect Peru**" in wrong


async def test_a_lesson_is_resumed_after_a_restart_and_in_another_place(world):
    agnes = world.person()
    screen = await agnes.slash("learn", game="pathogen")
    screen, _ = await follow(agnes, screen, lambda screen: "5 of 12" in screen)
    await world.restart()
    resumed = await agnes.slash_in_dm("learn", game="pathogen")
    assert resumed.text == screen.text
    assert "6 of 12" in await agnes.tap(screen, "z3")
    assert "1 of 12" in await agnes.tap(resumed, "Start over")


async def test_a_place_that_a_later_lesson_lacks_resumes_as_near_as_it_can(world):
    agnes = world.person()
    await agnes.tap(await agnes.slash("learn", game="pathogen"), "Next")
    world.sql("UPDATE lessons SET trail = '0070'")
    assert "3 of 12" in await agnes.slash("learn", game="pathogen")


async def test_a_lesson_leaves_running_games_alone_and_ends_in_a_real_one(world):
    agnes, _ = await world.start("popes")
    await agnes.slash_in_dm("new", game="popes", level="easy")
    before = world.stored()
    screen, _ = await follow(agnes, await agnes.slash("learn", game="popes"))
    assert world.stored() == before
    assert "private game" in await agnes.tap(screen, "Play a real game")
    assert (world.table["id"], world.table["guild_id"], len(world.seats)) == (3, 0, 3)


async def test_help_leads_to_every_lesson(world):
    agnes = world.person()
    lessons = await agnes.tap(await agnes.slash("help"), "learn:")
    assert [tap.control.arg for tap in lessons.taps] == list(GAMES)
    assert "1 of" in await agnes.tap(lessons, "Pathogen")


async def test_a_lobby_offers_the_lesson_to_those_who_have_never_played(world):
    agnes, bertram, cecily = (world.person() for _ in range(3))
    await agnes.slash_in_dm("new", game="popes", level="easy")
    await agnes.slash_in_dm("play", action="roll")
    await follow(bertram, await bertram.slash("learn", game="popes"))
    assert not (await agnes.slash("new", game="popes")).find("learn:")
    assert not (await bertram.slash("join")).find("learn:")
    assert "1 of" in await cecily.tap(await cecily.slash("join"), "learn:popes")
    assert (await agnes.slash("new", world.new_channel(), game="pathogen")).find("learn:pathogen")


@pytest.mark.parametrize("is_new", [True, False])
async def test_an_invitation_and_a_lobbys_rules_offer_the_lesson_only_to_a_newcomer(world, is_new):
    agnes, bertram = world.person(), world.person()
    if not is_new:
        await bertram.slash_in_dm("new", game="popes", level="easy")
        await bertram.slash_in_dm("play", action="roll")
    await agnes.slash("new", game="popes", invite=bertram.member)
    lobby, invitation = (
        next(each for each in world.messages() if each.find(op)) for op in ("rules:", "decline:")
    )
    for screen in (invitation, await bertram.tap(lobby, "Rules")):
        assert bool(screen.find("learn:")) == is_new
        if is_new:
            assert "1 of" in await bertram.tap(screen, "learn:popes")


async def test_a_game_without_a_lesson_says_so_and_is_not_offered(world, monkeypatch):
    monkeypatch.setattr(GAMES["popes"], "lesson", lambda: ())
    agnes = world.person()
    reply = await agnes.slash("learn", game="popes")
    assert "has no lesson" in reply
    assert reply.find("rules:popes")
    assert not (await agnes.slash("learn")).find("learn:popes")
    assert not (await agnes.slash("new", game="popes", invite=world.person().member)).find("learn:")
    assert not any(message.find("learn:") for message in world.messages())
    assert not (await agnes.slash("rules")).find("learn:")


async def test_privacy_names_lessons_and_deletes_them(world):
    agnes = world.person()
    await agnes.tap(await agnes.slash("learn", game="pathogen"), "Next")
    assert world.sql("SELECT * FROM lessons")
    notice = await agnes.slash("privacy")
    assert "lesson" in notice
    await agnes.tap(await agnes.tap(notice, "forget-ask:"), "forget:")
    assert world.sql("SELECT * FROM lessons") == []
