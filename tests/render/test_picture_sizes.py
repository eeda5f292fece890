import io

import pytest
from PIL import Image

from render import Picture, gallery
from render.kit import png


@pytest.mark.parametrize(("module", "width"), [("render.popes.presenter", 540), ("plug_in", 1080)])
def test_only_a_built_in_games_hand_is_sent_at_half_size(module, width):
    class Presenter:
        __module__ = module

        def hand(self):
            return Picture(png.encode(Image.new("RGB", (1080, 400))), "")

    assert Image.open(io.BytesIO(gallery.paint_here(Presenter(), "hand").png)).width == width
