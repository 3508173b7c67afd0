import json
from io import BytesIO

from PIL import Image

from qamoki_cli.standalone.pages import pages


def test_each_icon_is_a_drawing_of_the_size_that_the_manifest_gives():
    files = pages()
    icons = json.loads(files["manifest.json"])["icons"]
    drawn = [Image.open(BytesIO(files[icon["src"]])) for icon in icons]
    assert [f"{image.width}x{image.height}" for image in drawn] == ["192x192", "512x512"]
    assert [icon["sizes"] for icon in icons] == ["192x192", "512x512"]
    assert all(image.getcolors(maxcolors=1) is None for image in drawn)
