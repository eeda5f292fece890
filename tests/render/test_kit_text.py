"""Text fits its box, and any name comes out readable."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from render import kit
from render.kit import Box, Canvas, fonts, theme
from render.kit.fonts import Cut, face_for, lettering
from render.voice import Voice


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("山田たろう", "山田たろう"),
        ("ｶﾞﾝﾀﾞﾑ", "ガンダム"),
        ("김민수", "김민수"),
        ("Łukasz Żółć", "Łukasz Żółć"),
        ("Nguyễn", "Nguyễn"),
        ("Ελένη", "Ελένη"),
        ("𝐁𝐨𝐥𝐝 𝓝𝓪𝓶𝓮", "Bold Name"),
        ("Z\u0334\u0321\u0322a\u0301\u0327\u031bl\u0336go", "Zalgo"),
        ("**@everyone**", "**@everyone**"),
        (":)", ":)"),
        ("two\nlines\u202e", "two lines"),
        ("🐀 Rat 🐀", "Rat"),
        ("👑", "👑"),
        ("🐀_🐀", "Blue"),
        ("محمد", "Blue"),
        ("محمد 2024", "Blue"),
        ("राहुल", "Blue"),
        ("\u3164\u200b\u2800\ufe0f", "Blue"),
        ("\uf54c", "Blue"),
        ("", "Blue"),
    ],
)
def test_a_name_is_readable_or_becomes_the_seats_label(typed, drawn):
    assert kit.drawable_name(Voice(names=["Ann", typed]), 1) == drawn


@given(st.text(max_size=32))
@example("W" * 32)
@example("\ufdfa" * 32)
@example("⸻" * 32)
@example("Ẳ町🔥Çj" * 6)
def test_no_name_leaves_its_box_or_draws_nothing(typed):
    canvas, box = Canvas(500, 200), Box(100, 70, 300, 60)
    canvas.text(kit.drawable_name(Voice(names=[typed]), 0), box, theme.HEADING)
    left, top, right, bottom = canvas.image.getbbox()
    overhang = 6
    assert box.x - overhang <= left < right <= box.right + overhang
    assert box.y - overhang <= top < bottom <= box.bottom + overhang


def test_each_script_is_drawn_in_a_font_that_has_it():
    # A missing character would be the same box as any other missing one.
    drawn = {
        lettering(c, Cut("display", 40, 700)).image.tobytes() for c in "łşλξЖЯ山田たろ김수🔥👑"
    }
    assert len(drawn) == 14


def test_a_character_that_no_font_has_draws_no_box():
    assert lettering("م🐀", Cut("sans", 40, 700)).image.getbbox() is None


def test_a_word_does_not_change_face_in_the_middle():
    assert [face_for(name, "display") for name in ("Łukasz", "Ωμέγα")] == ["display", "sans"]


def test_text_shrinks_before_it_is_cut_short():
    text, style = "Knights Hospitaller", theme.HEADING
    full = kit.measure(text, style)
    roomy, tight, tiny = (kit.fit(text, style, full * share, 60) for share in (1, 0.85, 0.3))
    assert (roomy.lines, roomy.cut.size) == ((text,), style.size)
    assert tight.lines == (text,)
    assert style.least <= tight.cut.size < style.size
    assert not tiny.whole
    assert tiny.lines[0].endswith("…")
    assert tiny.width <= full * 0.3


def test_a_name_that_is_cut_short_keeps_its_number():
    width = kit.measure("Computer 2", theme.HEADING) * 0.3
    fitted = kit.fit("Computer 2", theme.HEADING, width, 60)
    assert (fitted.lines[0][0], fitted.lines[0][-2:], fitted.width <= width) == ("C", "…2", True)


def test_wrapping_leaves_no_number_alone_on_a_line():
    text = "One town gains 10"
    width = kit.measure(text, theme.BODY) - 5
    assert kit.fit(text, theme.BODY, width, 200, 3).lines == ("One town", "gains 10")


@pytest.mark.parametrize("width", range(150, 400, 31))
def test_japanese_wraps_without_spaces_and_keeps_its_punctuation_attached(width):
    text = "戦争または十字軍を、サイコロを振る前に「取り消し」ます。人口は10減ります。"
    fitted = kit.fit(text, theme.BODY, width, 600, 20)
    assert "".join(fitted.lines) == text
    assert fitted.cut.size == theme.BODY.size
    assert fitted.width <= width
    assert [line for line in fitted.lines if line[0] in "、。」" or line[-1] == "「"] == []


@pytest.mark.parametrize("width", range(200, 420, 31))
def test_japanese_wraps_between_phrases(width):
    phrases = ["移動パネルに", "駒を", "置いて、", "異端審問を", "避けます。"]
    lines = kit.fit("".join(phrases), theme.BODY, width, 600, 20).lines
    assert len(lines) > 1
    assert all(line.startswith(tuple(phrases)) for line in lines)


def test_a_japanese_phrase_is_broken_before_any_text_is_lost():
    text, style = "移動パネルに異端審問を避けます", theme.PHONE_SMALL
    fitted = kit.fit(text, style, kit.measure(text[:8], style) + 1, 200, 2)
    assert fitted.lines == (text[:8], text[8:])


def test_wrapped_text_takes_no_more_lines_than_its_box_is_high():
    canvas, box = Canvas(400, 300), Box(50, 100, 300, 80)
    canvas.text("A long story. " * 20, box, theme.BODY, lines=9)
    _, top, _, bottom = canvas.image.getbbox()
    assert box.y <= top < bottom <= box.bottom
    assert bottom - top > 2 * theme.BODY.least


@pytest.mark.parametrize("face", ["sans", "display"])
def test_a_text_is_as_long_as_its_characters_together(face):
    text, cut = "AVATAR To Wave, fi 町の名前", fonts.Cut(face, 31, 700)
    whole = sum(font.getlength(run) for run, font, _ in fonts._runs(text, cut))
    assert fonts.length(text, cut) == whole
