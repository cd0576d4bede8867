"""The parts of the Windows target that need no cross compiler. tests/ports has the rest."""

import io

import pytest
from PIL import Image

from packer.report import Failure
from packer.windows.names import check_names
from packer.windows.resources import icon_file, version_numbers


@pytest.mark.parametrize("names, cause", [
    (["data/what?.png"], r"data/what\?.png: Windows allows no '\?'"),
    (["data/a:b/c.png"], "allows no ':'"),
    (["data/sounds./a.ogg"], "no dot or space at the end"),
    (["data/Aux.tar.gz"], 'keeps the name "Aux" for a device'),
    (["data/caf\udce9.png"], "not UTF-8"),
    (["data/Hero.png", "data/hero.PNG"], "the same file as data/Hero.png"),
])
def test_a_name_that_windows_cannot_hold_is_refused(names, cause):
    check_names(["data/console.png", "data/auxiliary/.né $5.png"])
    with pytest.raises(Failure, match=cause):
        check_names(names)


@pytest.mark.parametrize("release, numbers", [
    ("1.2", [1, 2, 0, 0]), ("2.1-rc3", [2, 1, 0, 0]), ("v3.4.5.6.7", [3, 4, 5, 6]),
    ("beta", [0, 0, 0, 0]), ("20250131", [65535, 0, 0, 0])])
def test_any_release_gives_four_numbers(release, numbers):
    assert version_numbers(release) == numbers


def test_another_program_reads_each_size_of_the_icon():
    colors = {256: (255, 0, 0, 255), 32: (0, 0, 255, 128)}
    pictures = []
    for side, color in colors.items():
        Image.new("RGBA", (side, side), color).save(png := io.BytesIO(), "PNG")
        pictures.append(png.getvalue())
    icon = Image.open(io.BytesIO(icon_file(pictures))).ico
    assert {side: icon.getimage((side, side)).getpixel((0, 0))
            for side, _ in icon.sizes()} == colors
