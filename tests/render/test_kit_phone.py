"""The compact frame, and the type that is read at 300 px."""

import pytest
from PIL import ImageChops

from render import kit
from render.kit import Box, Canvas, theme
from render.voice import Voice


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_compact_header_tells_every_status_apart_and_stays_above_the_body(language):
    def headed(**status):
        canvas, voice = kit.phone_page(600), Voice(language, ["W" * 32] * 6)
        area = kit.phone_header(canvas, voice, "Title " * 20, "skull", **status)
        assert ImageChops.difference(canvas.image, kit.phone_page(600).image).getbbox()[3] <= area.y
        return canvas.image.tobytes()

    statuses = [{}, {"note": "Round 2"}, {"turn": 0}, {"turn": 1}]
    statuses += [{"winners": range(count)} for count in (0, 1, 2, 6)]
    assert len({headed(**status) for status in statuses}) == len(statuses)
    assert headed(turn=1, winners=()) == headed(winners=())


@pytest.mark.parametrize("winners", [(), (1,), (1, 2)])
def test_a_result_is_gilded_only_if_somebody_won(winners):
    canvas = Canvas(420, 76, theme.INK)
    kit.result_ribbon(canvas, Voice(), Box(0, 0, 420, 76), winners)
    colours = {colour for _, colour in canvas.image.getcolors(2**16)}
    assert (theme.GOLD in colours) == bool(winners)


def test_no_phone_style_shrinks_below_forty():
    styles = [style for name, style in vars(theme).items() if name.startswith("PHONE_")]
    assert min(kit.fit("A long story. " * 9, style, 200, 90).cut.size for style in styles) == 40
