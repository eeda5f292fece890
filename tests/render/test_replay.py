import io

from PIL import Image

from render import kit
from render.kit.theme import INK, WHITE
from render.replay import animation


def test_a_board_that_grows_during_a_game_is_not_stretched_in_its_replay():
    boards = [kit.Canvas(100, height, WHITE).picture("board") for height in (100, 200)]
    first = Image.open(io.BytesIO(animation(boards))).convert("RGB")
    assert (first.size, first.getpixel((25, 25)), first.getpixel((25, 75))) == (
        (50, 100),
        WHITE,
        INK,
    )
