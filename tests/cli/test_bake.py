"""`scrollwork bake`, and the commands that meet a level with a very large image."""

import json
import os
import signal
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image


def pixels_of(x, y, width, height):
    rows, columns = np.mgrid[y:y + height, x:x + width]
    return np.dstack([columns, rows, (columns >> 8) + (rows >> 8) * 7]).astype(np.uint8)


def write_painting(file, width, height):
    """Writes `pixels_of` as a PNG, in little memory: each row as its step from the one above."""
    def chunk(kind, content):
        checksum = struct.pack(">I", zlib.crc32(kind + content))
        return struct.pack(">I", len(content)) + kind + content + checksum

    packer = zlib.compressobj(1)
    data = [packer.compress(b"\0" + pixels_of(0, 0, width, 1).tobytes())]
    data += [packer.compress(b"\2" + bytes([0, 1, 0 if y % 256 else 7]) * width)
             for y in range(1, height)]
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    file.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
                     + chunk(b"IDAT", b"".join(data) + packer.flush()) + chunk(b"IEND", b""))


def write_level(folder, source, layer='name="painting"', more=""):
    level = folder / "level.tmx"
    level.write_text('<map orientation="orthogonal" width="300" height="50" tilewidth="16" '
                     f'tileheight="16">\n<imagelayer {layer}>\n<image source="{source}"/>'
                     f"</imagelayer>{more}</map>")
    return level


def peak_mb(scrollwork, *arguments):
    """A child's peak starts from its parent's, so a small parent stands in between."""
    parent = ("import resource, subprocess, sys\n"
              "subprocess.run(sys.argv[1:], check=True, capture_output=True)\n"
              "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)")
    return float(subprocess.check_output([sys.executable, "-c", parent, scrollwork,
                                          *map(str, arguments)]))


def rendered(file):
    return np.asarray(Image.open(file).convert("RGB"))


@pytest.fixture(scope="module")
def tall(tmp_path_factory):
    """8,192 x 8,192, which would take 256 MB whole."""
    file = tmp_path_factory.mktemp("tall") / "tall.png"
    write_painting(file, 8192, 8192)
    return file


def test_a_large_image_is_rendered_exactly_and_never_held_whole(scrollwork, tall, tmp_path):
    level = write_level(tmp_path, tall)
    out = tmp_path / "out.png"
    assert peak_mb(scrollwork, "render", level, "-o", out, "--view", "6800,7000,1300,1100") < 230
    assert np.array_equal(rendered(out), pixels_of(6800, 7000, 1300, 1100))
    assert peak_mb(scrollwork, "check", level) < 230
    assert peak_mb(scrollwork, "play", level, "--headless", "--frames", 3) < 230


def test_a_bake_that_is_killed_leaves_nothing(scrollwork, tall, tmp_path):
    with subprocess.Popen([scrollwork, "bake", tall, "-o", tmp_path / "a.swb"],
                          stderr=subprocess.PIPE, text=True) as process:
        assert "0%" in process.stderr.readline()
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert not list(tmp_path.iterdir())


def test_a_level_can_name_a_baked_file(scrollwork, tmp_path):
    write_painting(tmp_path / "a.png", 2500, 300)
    result = scrollwork("bake", tmp_path / "a.png", "-o", tmp_path / "a.swb", check=True)
    assert "2500 x 300 pixels, 5 levels, 31 tiles" in result.stdout
    assert result.stderr.endswith("100%\n")
    level = write_level(tmp_path, "a.swb")
    render = ("render", level, "-o", tmp_path / "out.png", "--view", "0,0,2500,300")
    assert scrollwork(*render, check=True).stderr == ""
    assert np.array_equal(rendered(tmp_path / "out.png"), pixels_of(0, 0, 2500, 300))

    os.truncate(tmp_path / "a.swb", (tmp_path / "a.swb").stat().st_size - 300)
    assert scrollwork(*render, check=True).stderr.count("is damaged or cut off") == 1
    result = scrollwork("check", level)
    assert result.returncode == 1
    assert 'level.tmx:3: image "a.swb": the tile at' in result.stderr


def test_a_jpeg_is_baked_as_it_decodes_or_lossily_if_asked(scrollwork, tmp_path):
    noise = np.random.RandomState(1).randint(0, 256, (40, 300, 3)).astype(np.uint8)
    Image.fromarray(noise).resize((2400, 320), Image.Resampling.BICUBIC).save(tmp_path / "a.jpg")
    source = rendered(tmp_path / "a.jpg").astype(int)
    level = write_level(tmp_path, "a.swb")
    errors, sizes = [], []
    for flags in ([], ["--quality", 90]):
        scrollwork("bake", tmp_path / "a.jpg", "-o", tmp_path / "a.swb", *flags, check=True)
        scrollwork("render", level, "-o", tmp_path / "o.png", "--view", "0,0,2400,320", check=True)
        errors.append(abs(rendered(tmp_path / "o.png") - source).mean())
        sizes.append((tmp_path / "a.swb").stat().st_size)
    assert errors[0] == 0 < errors[1] < 3
    assert sizes[1] < sizes[0] * 2 / 3


def test_the_first_use_is_baked_into_the_cache_with_progress(scrollwork, tmp_path):
    write_painting(tmp_path / "a.png", 4800, 800)
    level = write_level(tmp_path, "a.png")
    play = ("play", level, "--headless", "--frames", 2, "--screenshot", tmp_path / "out.png")
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    assert "Baking a.png: 100%" in scrollwork(*play, env=env, check=True).stderr
    assert np.array_equal(rendered(tmp_path / "out.png"), pixels_of(0, 40, 1280, 720))
    assert len(list((tmp_path / "cache/scrollwork/baked").glob("*.swb"))) == 1
    assert scrollwork(*play, env=env, check=True).stderr == ""


def test_only_a_streamed_layer_may_be_over_the_limit_of_an_image(scrollwork, tmp_path):
    write_painting(tmp_path / "a.png", 70000, 2)
    assert scrollwork("check", write_level(tmp_path, "a.png"), check=True).stderr == ""
    result = scrollwork("check", write_level(tmp_path, "a.png", 'name="collision"'))
    assert result.returncode == 1
    assert "its layer has a role, so it is held whole" in result.stderr


def test_no_way_of_streaming_changes_the_hash(scrollwork, tmp_path):
    write_painting(tmp_path / "a.png", 4800, 8)
    write_level(tmp_path, "a.png", more=(
        '<objectgroup name="collision"><object x="0" y="700" width="4800" height="50"/>'
        '</objectgroup><objectgroup><object class="player" x="600" y="600" width="20" '
        'height="30"/></objectgroup>'))
    (tmp_path / "input.txt").write_text("0 right 1\n")

    def hash_with(settings, flag):
        (tmp_path / "game.toml").write_text(f'levels = "level.tmx"\n[streaming]\n{settings}')
        scrollwork("play", tmp_path, flag, "--frames", 10, "--input", tmp_path / "input.txt",
                   "--stats", tmp_path / "stats.json", check=True)
        return json.loads((tmp_path / "stats.json").read_text())["hash"]

    assert {hash_with(f'while_loading = "{word}"\ncache_mb = 4', "--headless")
            for word in ("pause", "hold", "fog")} == {hash_with("", "--no-draw")}


@pytest.mark.parametrize("line, words", [
    ('while_loading = "wait"', '"coarse", "pause", "hold" or "fog"'),
    ("cache_mb = 1", "from 4 to 1024"),
    ('fog = "grey"', "a colour"),
])
def test_a_wrong_setting_is_named(scrollwork, tmp_path, line, words):
    (tmp_path / "game.toml").write_text(f"[streaming]\n{line}")
    result = scrollwork("play", tmp_path, "--no-draw")
    assert result.returncode == 1
    assert "game.toml:2: " in result.stderr and words in result.stderr


def test_wrong_usage_and_bad_input_are_told_apart(scrollwork, tmp_path):
    assert scrollwork("bake", "a.png").returncode == 2
    assert scrollwork("bake", "a.png", "-o", "a.swb", "--quality", 0).returncode == 2
    result = scrollwork("bake", tmp_path / "lost.png", "-o", tmp_path / "a.swb")
    assert result.returncode == 1
    assert "lost.png: cannot read the file" in result.stderr
