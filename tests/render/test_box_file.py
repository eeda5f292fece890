import re

import pytest

from bot.decoding import decoded
from render import box_file, box_words
from render.voice import LOCALES, Voice
from rules import GAMES
from rules.box import BadBox
from tests.setups import changed_box

BOXED = [key for key, game in GAMES.items() if game.box_type]


def ours(key):
    return GAMES[key].house_box(GAMES[key].rules_version)


def exported(key="popes", locale="en"):
    return box_file.write(GAMES[key], ours(key), Voice(locale))


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", BOXED)
def test_a_box_comes_back_from_its_file_unchanged(key, locale):
    for box in filter(None, (ours(key), changed_box(key))):
        text = box_file.write(GAMES[key], box, Voice(locale))
        assert box_file.read(text) == (GAMES[key], box)
        assert len(text.encode("utf-16")) < box_file.LARGEST_FILE / 2


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace('["', "[“").replace('"]', "”]").encode(),
        lambda text: text.replace(" = 6", "\u3000＝\u00a0６").encode(),
        lambda text: text.replace('game = "popes"', "GAME = ‘Popes’\t").rstrip().encode(),
    ],
)
@pytest.mark.parametrize("locale", LOCALES)
def test_a_file_is_read_as_editors_save_it(saved, locale):
    assert box_file.read(decoded(saved(exported(locale=locale))))[1] == ours("popes")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "harvest = { count = 6",
            "harvest = { count = 600",
            "`cards.harvest.count` can be at most",
        ),
        ("harvest = { count = 6", "harvest = { count = -1", "must be at least 0"),
        ("harvest = { count = 6", 'harvest = { count = "six"', "must be a whole number"),
        ("harvest = { count", "harvest = { cuont", "A box has no `cards.harvest.cuont`"),
        ("harvest = { count = 6,", "harvest = { count = 6", "I cannot read line"),
        ("harvest = { count = 6,", "harvest = { count = six,", "numbers are plain digits"),
        ("destroys = false", "destroys = False", "have no capitals"),
        ("trade = {", "harvest = {", "harvest"),
        ("trade = {", "# trade = {", "`cards.trade` is missing"),
        ("ship = { count = 1", "ship = { count = 2", "exactly one"),
        ('game = "popes"', 'game = "chess"', "must name its game"),
        ("# ", "{\\rtf1 ", "rich text"),
        ("[cards]", "[c\ufffdrds]", "UTF-8"),
        ("[cards]", "deep = " + "[" * 5000, "cannot read line|not a box's file"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_file_is_told_its_line_or_key_and_the_cause(old, new, said):
    with pytest.raises(BadBox) as refused:
        box_file.read(exported().replace(old, new, 1))
    assert any(part in box_words.fault(refused.value, Voice()) for part in said.split("|"))
    assert box_words.fault(refused.value, Voice("ja")) != box_words.fault(refused.value, Voice())


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize(
    ("game", "old", "new", "key"),
    [
        ("plagueinc", "\nperu =", '\n"Perú" =', "countries.Perú"),
        ("plagueinc", "\nperu =", '\n"**@everyone**" =', "countries.**@\u200beveryone**"),
        ("plagueinc", "\nrash =", "\nperu =", "traits.peru"),
        ("plagueinc", "\nolympics =", "\nolympix =", "events.olympix"),
        ("popes", "ship = { count = 1", "ship = { count = 2", "cards.ship.count"),
        ("pathogen", '{ front = "', '{ front = "X', "boards.board-1.front"),
        ("pandemonium", 'focus = "', 'focus = "zz', ".focus"),
    ],
)
def test_a_fault_that_a_game_finds_names_its_key_once(game, old, new, key, locale):
    with pytest.raises(BadBox) as refused:
        box_file.read(exported(game).replace(old, new, 1))
    assert box_words.fault(refused.value, Voice(locale)).count(f"{key}`") == 1


@pytest.mark.parametrize("key", BOXED)
def test_every_games_keys_are_read_in_any_case(key):
    shouted = re.sub(r"(?<=[{,] )[a-z_]+(?= =)", lambda name: name[0].upper(), exported(key))
    assert shouted != exported(key)
    assert box_file.read(shouted)[1] == ours(key)


@pytest.mark.parametrize("key", BOXED)
def test_a_table_given_twice_in_different_spellings_is_refused(key):
    table = re.findall(r"^\[(\w+)\]", exported(key), re.MULTILINE)[0]
    with pytest.raises(BadBox) as refused:
        box_file.read(f"{exported(key)}[{table.upper()}]\n")
    assert "given twice" in box_words.fault(refused.value, Voice())


def test_a_fault_of_syntax_names_its_own_line():
    lines = exported().splitlines()
    number = next(n for n, line in enumerate(lines, start=1) if line.startswith("flood"))
    with pytest.raises(BadBox) as refused:
        box_file.read(exported().replace("flood = {", "flood {"))
    assert refused.value.facts["line"] == number


def test_only_what_differs_from_our_box_is_listed():
    game, box = box_file.read(exported().replace("flood = { count = 3", "flood = { count = 5"))
    assert box_words.differences(game, box, Voice()) == ["`cards › flood › count`: 3 → 5"]
    assert box_words.differences(game, ours("popes"), Voice()) == []
