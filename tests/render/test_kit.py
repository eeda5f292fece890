"""The drawing kit: shapes, tokens, frames, cards and the cache."""

import io
import random
import re
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from render import kit
from render.kit import Box, Canvas, masks, theme
from render.kit.cache import Store
from render.kit.drawing_lock import DrawingLock
from render.picture import LONGEST_ALT
from render.voice import Voice

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def opened(picture):
    return Image.open(io.BytesIO(picture.png))


@pytest.mark.parametrize(
    "draw",
    [
        lambda c: c.circle((50, 50), 40, WHITE),
        lambda c: c.panel(Box(5, 5, 90, 70), None, WHITE, 4, radius=20),
        lambda c: c.polygon(kit.star((50, 50), 45, 20), WHITE),
        lambda c: c.path("M5 90Q50-50 95 90Z", WHITE),
        lambda c: c.line([(5, 5), (95, 60)], WHITE, 4, dash=9),
        lambda c: c.arrow([(5, 5), (95, 60)], WHITE),
        lambda c: c.icon("wheat-awn", (50, 50), 80, WHITE),
    ],
)
def test_a_shape_is_solid_with_a_smooth_edge(draw):
    canvas = Canvas(100, 100, BLACK)
    draw(canvas)
    greys = {grey for _, grey in canvas.image.convert("L").getcolors()}
    assert {0, 255} < greys
    assert len(greys) > 8


@pytest.mark.parametrize("size", [(200, 90), (31, 30), (30, 200), (3, 3)])
def test_a_panel_fills_exactly_its_box(size):
    canvas = Canvas(220, 220, BLACK)
    canvas.panel(Box(10, 12, *size), WHITE)
    assert canvas.image.getbbox() == (10, 12, 10 + size[0], 12 + size[1])


def test_a_sprite_has_no_dark_fringe_and_may_hang_over_the_edge():
    sprite, layer, canvas = Canvas(40, 40), Canvas(30, 30), Canvas(30, 30, WHITE)
    sprite.circle((20, 20), 18, WHITE)
    layer.place(sprite, (0, 0), kit.CENTRE)
    canvas.place(layer, (0, 0))
    assert layer.image.getpixel((0, 0)) == (*WHITE, 255)
    assert canvas.image.getcolors() == [(900, WHITE)]


def test_drawing_on_a_page_leaves_the_next_one_clean():
    clean = kit.page().image.tobytes()
    kit.page().panel(Box(0, 0, 1080, 1080), WHITE)
    assert kit.page().image.tobytes() == clean


def test_seat_tokens_differ_in_shape_alone_at_phone_size():
    def silhouette(seat):
        canvas = Canvas(48, 48, BLACK)
        kit.token(canvas, seat, (24, 24), 40, fill=WHITE)
        return canvas.image.convert("L").resize((18, 18), Image.Resampling.BOX)

    for one, other in combinations(map(silhouette, range(6)), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).sum[0] / 255 > 12


def test_seat_colours_differ_in_greyscale():
    greys = [Image.new("RGB", (1, 1), c).convert("L").getpixel((0, 0)) for c in theme.SEAT_COLOURS]
    assert min(abs(one - other) for one, other in combinations(greys, 2)) >= 15


def test_a_die_has_as_many_pips_as_its_face():
    def ink(face):
        canvas = Canvas(100, 100, WHITE)
        kit.die(canvas, face, (50, 50), 100)
        return -ImageStat.Stat(canvas.image.convert("L")).sum[0]

    assert [round((ink(face) - ink(0)) / (ink(1) - ink(0))) for face in range(7)] == [*range(7)]


def test_the_header_tells_turns_winners_and_draws_apart_and_stays_above_the_body():
    def headed(**status):
        canvas, voice = kit.page(), Voice(names=["W" * 32] * 6)
        area = kit.header(canvas, voice, "Title " * 20, "Phase " * 20, "skull", **status)
        assert ImageChops.difference(canvas.image, kit.page().image).getbbox()[3] <= area.y
        return canvas.image.tobytes()

    statuses = [{}, {"turn": 0}, {"turn": 1}, *({"winners": range(n)} for n in (0, 1, 2, 6))]
    assert len({headed(**status) for status in statuses}) == len(statuses)


@pytest.mark.parametrize("count", range(1, 10))
def test_spread_cards_are_centred_and_never_overlap(count):
    area = Box(20, 100, 1000, 900)
    boxes = kit.spread(count, area, 3)
    assert len(boxes) == count
    assert sum(box.centre[0] for box in boxes) / count == pytest.approx(area.centre[0])
    for a, b in combinations(boxes, 2):
        assert a.right <= b.x or a.bottom <= b.y


@pytest.mark.parametrize("alt", ["word " * 400, "🐀" * 600])
def test_long_alt_text_is_cut_to_discords_limit(alt):
    kept = Canvas(1, 1).picture(alt).alt
    assert kept.endswith("…")
    assert LONGEST_ALT - 4 < len(kept.encode("utf-16-le")) / 2 <= LONGEST_ALT


def test_a_full_store_keeps_what_was_slow_to_make_until_it_has_long_been_unused():
    made = []
    store = Store(150_000, clock=lambda: len(made) + 4 * made.count("slow"))

    def use(*keys):
        for key in keys:
            store.get(key, lambda key=key: made.append(key) or Canvas(100, 100))
        assert store.bytes <= store.most_bytes
        return made.count("slow")

    assert use("slow", *range(5), "slow") == 1
    assert use(*range(5, 30), "slow") == 2


def test_a_slow_drawing_comes_back_from_its_compressed_copy():
    made = []
    store = Store(300_000, clock=lambda: len(made))

    def draw(number):
        made.append(number)
        canvas = Canvas(200, 200)
        canvas.circle((100, 100), 40 + number, theme.GOLD)
        return canvas

    def pixels(number):
        return store.get(number, lambda: draw(number), packs=True).image.tobytes()

    first = list(map(pixels, range(5)))
    assert list(map(pixels, range(5))) == first
    assert made == list(range(5))


def test_a_shape_drawn_in_strips_has_no_seams(monkeypatch):
    def star():
        canvas = Canvas(300, 300, BLACK)
        canvas.polygon(kit.star((150, 150), 140, 60, 11), theme.GOLD, theme.WHITE, 5)
        return canvas.image

    whole = star()
    monkeypatch.setattr("render.kit.masks._MOST_PIXELS", 9000)
    assert ImageChops.difference(star(), whole).convert("L").getextrema()[1] <= 32


@pytest.mark.parametrize("ground", [theme.INK, None])
def test_a_rounded_sprite_is_placed_as_if_all_of_it_were_blended(ground):
    sprite, quick, plain = Canvas(90, 70, theme.GOLD), *(Canvas(99, 99, ground) for _ in range(2))
    sprite.round_off(17.5)
    quick.place(sprite, (20, -5))
    plain.place(sprite.copy(), (20, -5))
    assert quick.image.tobytes() == plain.image.tobytes()


@pytest.mark.parametrize("colour", [theme.GOLD, theme.faded(theme.GOLD, 0.4)])
def test_a_panel_painted_in_parts_is_its_whole_mask(colour):
    chance = random.Random(0)
    for _ in range(100):
        w, h = chance.randrange(40, 300), chance.randrange(40, 300)
        radius, ring = chance.choice([0, 3, 7.5, 16, 20]), chance.choice([0, 0, 1, 2.5, 8])
        canvas, whole = Canvas(w, h, BLACK), Image.new("RGB", (w, h))
        canvas.panel(canvas.box, None if ring else colour, colour, ring, radius)
        opacity = (*colour, 255)[3]
        mask = masks.rounded(w, h, radius, ring).point(lambda a, most=opacity: a * most // 255)
        whole.paste(colour[:3], mask=mask)
        assert canvas.image.tobytes() == whole.tobytes(), (w, h, radius, ring)


@pytest.mark.parametrize("ring", [0, 2.5])
def test_a_rim_and_its_plain_box_cover_the_whole_shape(ring):
    strips, (x, y, w, h) = masks.rim(300, 120, 16, ring)
    joined = Image.new("L", (300, 120), 99)
    joined.paste(0 if ring else 255, (x, y, x + w, y + h))
    for strip in strips:
        joined.paste(strip.image, (strip.left, strip.top))
    assert joined.tobytes() == masks.rounded(300, 120, 16, ring).tobytes()


@pytest.mark.parametrize("anchor", [(0, 0), kit.CENTRE, (0.5, 1)])
def test_a_trimmed_sprite_stands_where_it_stood(anchor):
    sprite, before, after = Canvas(61, 45), Canvas(99, 99, BLACK), Canvas(99, 99, BLACK)
    sprite.circle((44, 14), 9, theme.GOLD)
    before.place(sprite, (40.5, 50), anchor)
    sprite.trim()
    after.place(sprite, (40.5, 50), anchor)
    assert sprite.image.size == (18, 18)
    assert after.image.tobytes() == before.image.tobytes()


def test_a_compact_layer_keeps_its_flat_colours_and_its_copy_takes_any():
    layer = kit.page(400, 400)
    flat = [layer.image.getpixel(at) for at in ((200, 300), (1, 300), (78, 69))]
    layer.compact()
    canvas = layer.copy()
    assert [canvas.image.getpixel(at) for at in ((200, 300), (1, 300), (78, 69))] == flat
    canvas.circle((200, 300), 20, (1, 200, 3))
    assert canvas.image.getpixel((200, 300)) == (1, 200, 3)


def test_a_dimmed_card_looks_the_same_whether_or_not_its_ground_is_given():
    face, images = kit.Card("Rat", "It bites.", "skull", dimmed=True), []
    for ground in (None, theme.NIGHT):
        canvas = Canvas(320, 440, theme.NIGHT)
        kit.card(canvas, face, canvas.box.inset(10), ground)
        images.append(canvas.image)
    assert ImageChops.difference(*images).convert("L").getextrema()[1] <= 2


def test_threads_draw_what_one_thread_draws(monkeypatch):
    def draw(number):
        canvas = Canvas(400, 200, BLACK)
        kit.player(canvas, Voice(names=[f"町 Town {number % 8}"]), 0, Box(0, 0, 400, 60))
        kit.medallion(canvas, "skull", (100, 130), 60 + number % 8)
        return canvas.picture("A town").png

    alone = [draw(number) for number in range(8)]
    # A store this small is always evicting.
    monkeypatch.setattr("render.kit.cache._STORE", Store(60_000))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw, range(64))) == alone * 8


def test_the_example_in_the_docs_draws_a_picture():
    page = (Path(__file__).parents[2] / "docs" / "pictures.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert opened(names["picture"]).size == (1080, 1080)


def test_a_thread_gives_up_the_drawing_lock_only_while_it_has_released_it():
    lock = DrawingLock()

    def visit():
        with lock:
            return "drawn"

    with ThreadPoolExecutor(1) as pool:
        with lock:
            visitor = pool.submit(visit)
            assert not wait([visitor], timeout=0.05).done
            with lock.released():
                assert visitor.result(timeout=60) == "drawn"
        with lock.released():
            assert visit() == "drawn"
