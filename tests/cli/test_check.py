"""`scrollwork check` reports every problem of every level."""

import base64
import resource
import zlib

import pytest


def write_map(path, body, width=2, height=1):
    path.write_text(f'<map orientation="orthogonal" width="{width}" height="{height}" '
                    f'tilewidth="8" tileheight="8">\n{body}</map>')
    return path


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def test_warnings_do_not_fail_a_level(scrollwork, tmp_path):
    level = write_map(tmp_path / "a.tmx", '<imagelayer><image source="sky.png"/></imagelayer>')
    result = scrollwork("check", level, check=True)
    assert result.stdout == f"{level}: ok, 1 warning\n"
    assert result.stderr.startswith(f'{level}:2: warning: image "sky.png"')


def test_each_problem_of_each_level_is_reported(scrollwork, tmp_path):
    broken = write_map(tmp_path / "broken.tmx",
                       '<layer name="a"><data encoding="csv">0</data></layer>\n'
                       '<layer name="b"><data encoding="csv">0,7</data></layer>')
    sound = write_map(tmp_path / "sound.tmx", "")
    absent = tmp_path / "absent.tmx"
    result = scrollwork("check", broken, absent, sound)
    assert result.returncode == 1
    assert result.stdout.splitlines() == [
        f"{broken}: 2 errors", f"{absent}: 1 error", f"{sound}: ok"]
    first, second, third = result.stderr.splitlines()
    assert first == f'{broken}:2: layer "a" has 1 tiles, but 2 x 1 needs 2'
    assert second.startswith(f'{broken}:3: layer "b" at 1,0 has tile 7')
    assert third.startswith(f"{absent}: cannot read the file")


def test_an_unused_missing_tileset_fails_the_check_but_loads(scrollwork, tmp_path):
    level = write_map(tmp_path / "a.tmx", '<tileset firstgid="1" source="lost.tsx"/>')
    result = scrollwork("check", level)
    assert result.returncode == 1
    assert result.stderr.startswith(f'{level}:2: tileset "lost.tsx"')
    assert scrollwork("inspect", level).returncode == 0


def test_a_problem_in_a_linked_file_names_the_level(scrollwork, tmp_path):
    (tmp_path / "set.tsx").write_text('<tileset margin="wide"/>')
    level = write_map(tmp_path / "a.tmx", '<tileset firstgid="1" source="set.tsx"/>')
    message = scrollwork("check", level, check=True).stderr
    assert message.startswith(f"{tmp_path / 'set.tsx'}:1: warning: margin")
    assert message.endswith(f"[in {level}]\n")


@pytest.mark.parametrize("side, status", [(16384, 0), (100, 1)])
def test_the_largest_layer_fits_in_2_gb_and_is_a_bomb_in_a_small_map(
        scrollwork, tmp_path, side, status):
    # A gigabyte of painted cells, from one compressed block written many times.
    rows, repeats, checksum = b"\1\0\0\0" * (1 << 20), 256, 1
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(rows) + packer.flush(zlib.Z_FULL_FLUSH)
    for _ in range(repeats):
        checksum = zlib.adler32(rows, checksum)
    packed = b"\x78\x9c" + block * repeats + packer.flush() + checksum.to_bytes(4, "big")
    level = write_map(tmp_path / "huge.tmx",
                      '<layer visible="0"><data encoding="base64" compression="zlib">'
                      f"{base64.b64encode(packed).decode()}</data></layer>", side, side)
    result = scrollwork("check", level, preexec_fn=cap_memory)
    assert result.returncode == status, result.stderr
    assert ("too many tiles" in result.stderr) == (status == 1)


def test_a_door_that_leads_nowhere_is_reported(scrollwork, tmp_path):
    (tmp_path / "a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><g id="collision">'
        '<rect id="player" width="5" height="5"/>\n'
        '<rect data-name="door level=lost.svg" width="5" height="5"/>\n'
        '<rect data-name="door spot=attic" width="5" height="5"/>\n'
        '<rect data-name="door level=a.svg spot=player" width="5" height="5"/></g></svg>')
    lines = scrollwork("check", tmp_path / "a.svg", check=True).stderr.splitlines()
    assert len(lines) == 2
    assert "a.svg:2: warning: this door leads nowhere" in lines[0] and "lost.svg" in lines[0]
    assert "a.svg:3: " in lines[1] and "attic" in lines[1]


@pytest.mark.parametrize("top, is_buried", [(10, False), (50, False), (150, True), (285, False)])
def test_a_player_deep_in_the_ground_is_reported(scrollwork, tmp_path, top, is_buried):
    (tmp_path / "a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><g id="collision">'
        '<rect y="60" width="400" height="240"/>\n'
        f'<rect id="player" x="195" y="{top}" width="10" height="20"/></g></svg>')
    message = scrollwork("check", tmp_path / "a.svg", check=True).stderr
    assert message == is_buried * (f"{tmp_path}/a.svg:2: warning: the player at 200,170 starts "
                                   "deep inside solid ground; move it into the open\n")


@pytest.mark.parametrize("figure, spawns", [
    ('<g id="Player"><circle r="4"/><rect width="8" height="9"/></g>', False),
    ('<g id="player"><rect data-name="player" width="8" height="9"/></g>', True),
    ('<defs><g id="player"><circle r="4"/></g></defs><use data-name="player" href="#player"/>',
     True)])
def test_a_group_that_is_named_as_if_it_spawned_is_reported(scrollwork, tmp_path, figure, spawns):
    (tmp_path / "a.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">\n{figure}</svg>')
    message = scrollwork("check", tmp_path / "a.svg", check=True).stderr
    assert message == "" if spawns else "a.svg:2: " in message and "spawns no Player" in message
