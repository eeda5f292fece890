"""The finished PNG, with ISA-L and on a machine that has none."""

import io
import random
import runpy
import sys
import zlib

import pytest
from PIL import Image, ImageChops, ImageStat

from render import kit
from render.kit import Canvas, deflate, png, theme


@pytest.fixture(autouse=True, params=["installed", "missing"])
def isal(request, monkeypatch):
    if request.param == "missing":
        monkeypatch.setitem(sys.modules, "isal.isal_zlib", None)
        monkeypatch.setattr(png, "quick_zlib", runpy.run_path(deflate.__file__)["quick_zlib"])
        assert png.quick_zlib is zlib


def opened(file):
    return Image.open(io.BytesIO(file))


def medallion(height, ground=theme.INK):
    canvas = Canvas(121, height, ground)
    kit.medallion(canvas, "skull", (60, height - 10), 60)
    return canvas.image


@pytest.mark.parametrize("height", [1, 77, 128, 129, 256, 300])
@pytest.mark.parametrize("ground", [theme.INK, None])
def test_a_picture_keeps_every_pixel(height, ground):
    image = medallion(height, ground)
    file, stride = png.encode(image), 1 + image.width * len(image.mode)
    assert opened(file).tobytes() == image.tobytes()
    # Pillow forgives a wrong sum and spare bytes, and other readers may not.
    opened(file).verify()
    assert len(zlib.decompress(file[file.index(b"IDAT") + 4 : -16])) == stride * height


def test_a_picture_is_the_same_whatever_was_encoded_before():
    first, other = png.encode(medallion(200)), png.encode(medallion(200, theme.GOLD))
    assert png.encode(medallion(200)) == first != other


def test_a_picture_that_is_a_little_too_large_is_compressed_harder(monkeypatch):
    image = kit.page(400, 400).image
    quick = png.encode(image)
    monkeypatch.setattr(png, "LARGEST_PNG", len(quick) - 1)
    thorough = png.encode(image)
    assert len(thorough) < len(quick)
    assert opened(thorough).tobytes() == image.tobytes()


def test_a_busy_picture_gives_up_colours_to_stay_small():
    file = png.encode(Image.frombytes("RGB", (500, 500), random.Random(1).randbytes(500 * 500 * 3)))
    assert len(file) <= png.LARGEST_PNG
    assert opened(file).size == (500, 500)


def test_a_large_picture_keeps_its_flat_colours_exactly_and_its_edges_closely():
    canvas = kit.page()
    near = [(30 + 5 * step, 22, 20) for step in range(8)]
    for number, colour in enumerate(near):
        canvas.circle((100 + 120 * number, 400), 50, colour)
        kit.medallion(canvas, "skull", (100 + 120 * number, 600), 100)
    canvas.circle((500, 900), 6, (0, 255, 255))
    file = opened(png.encode(canvas.image))
    shown = file.convert("RGB")
    assert file.mode == "P"
    assert [shown.getpixel((100 + 120 * number, 400)) for number in range(8)] == near
    assert shown.getpixel((500, 900)) == (0, 255, 255)
    assert max(ImageStat.Stat(ImageChops.difference(shown, canvas.image)).rms) < 1
