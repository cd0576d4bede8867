"""The web packages, in headless Chromium with an emulated phone."""

import io
import json
import subprocess
import time

import pytest
from PIL import Image, ImageChops, ImageStat

from browser import Chromium, Phone, serving

STATS = "--stats", "/stats.json"
# On a screen of 640 x 360.
PLAY = {"updraft": (320, 200), "burrow": (320, 178), "frontier": (166, 209)}
UPDRAFT_OPTIONS = 320, 260
SLIDER = 320, 120, 420, 140
SLIDER_Y = 130
NOWHERE = 620, 200

# Passes all that the page plays through an analyser.
LISTENER = """
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        window.ear ??= new AnalyserNode(this.context, {fftSize: 8192});
        connect.call(this, ear);
        return connect.call(this, to);
    };
    window.loudness = () => {
        if (window.ear?.context.state !== 'running') return 0;
        const samples = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(samples);
        return Math.max(...samples);
    };"""


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    browser = Chromium(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def phone(chromium):
    tab = Phone(chromium)
    yield tab
    complaints = tab.complaints()
    tab.close()
    assert complaints == []


@pytest.fixture
def game():
    return "updraft"


@pytest.fixture
def site(packed, game):
    with serving(packed(game, "web") / f"{game}-web") as server:
        yield server


@pytest.fixture
def keep(command):
    """`keep(picture, name)` leaves it in the build folder, for a person to look at."""
    def save(picture, name):
        folder = command.parents[1] / "screenshots"
        folder.mkdir(exist_ok=True)
        picture.save(folder / f"web-{name}.png")
        return picture
    return save


def difference(a, b):
    """The mean, of 255."""
    return sum(ImageStat.Stat(ImageChops.difference(a, b)).mean) / 3


def tiles_of(site):
    return [name for name in site.requests if name.startswith("tiles/")]


def test_updraft_is_under_ten_megabytes(site):
    assert sum(file.stat().st_size for file in site.folder.rglob("*") if file.is_file()) < 10e6
    assert "emscripten" in (site.folder / "LICENCES.txt").read_text()


def replayed_on_linux(command, game, replay, tmp_path):
    (tmp_path / "run.replay").write_bytes(replay)
    subprocess.run([command.with_name(game), "--no-draw", "--replay", tmp_path / "run.replay",
                    "--stats", tmp_path / "stats.json"], check=True)
    return json.loads((tmp_path / "stats.json").read_text())


def fly(phone):
    phone.drag((200, 200), (240, 180), ticks=40)


def dig(phone):
    phone.drag((300, 130), (320, 170), (360, 210), (420, 230), (480, 230), ticks=8)


def march(phone):
    phone.tap((420, 130), then_ticks=90)


@pytest.mark.parametrize("game, act", [("updraft", fly), ("burrow", dig), ("frontier", march)])
def test_a_game_is_played_by_touch(phone, site, keep, command, tmp_path, game, act):
    phone.play(site.url, "--seed", 1, "--record", "/run.replay", *STATS)
    phone.wait_ticks(30)
    title = keep(phone.screenshot(), f"{game}-title")
    phone.tap(PLAY[game], then_ticks=90)
    act(phone)
    assert difference(keep(phone.screenshot(), game), title) > 15
    stats = phone.finish()
    assert phone.value("game.log") == []

    replay = phone.read_file("/run.replay")
    assert b"levels/" in replay, "it never left the menus"
    assert replayed_on_linux(command, game, replay, tmp_path)["hash"] == stats["hash"]


@pytest.mark.parametrize("game", PLAY)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_replay_from_linux_gives_the_same_hash(phone, site, recording, game, level):
    recorded = recording(game, level)
    phone.visit(site.url, "--no-draw", "--replay", "/demo.replay", *STATS,
                files={"/demo.replay": recorded.file.read_bytes()})
    stats = phone.stats()
    assert (stats["hash"], stats["outcome"]) == (recorded.stats["hash"], "won")


@pytest.mark.parametrize("angle, level, leaning", [
    (0, (40, 0), (10, 0)), (90, (0, -40), (0, -10)), (270, (0, 40), (0, 10))])
def test_tilt_turns_with_the_screen(phone, site, angle, level, leaning):
    """In each case the picture's top edge is lowered."""
    phone.hold(*((360, 640) if angle == 0 else (640, 360)), angle=angle)
    heights = []
    for lean in (level, leaning):
        phone.tilt(*level)
        phone.play(site.url, "--level", 1, "--seed", 1, *STATS)
        phone.wait_ticks(20)
        phone.tilt(*lean)
        phone.wait_ticks(40)
        heights.append(phone.finish()["player"]["y"])
    assert heights[1] < heights[0] - 100


@pytest.mark.parametrize("game, times", [("updraft", 1), ("burrow", 0)])
def test_a_game_with_tilt_asks_for_it_in_the_first_tap(phone, site, times):
    phone.before_each_page("""
        window.asked = [];
        DeviceOrientationEvent.requestPermission = async () => {
            asked.push(navigator.userActivation.isActive && event.type);
            return 'granted';
        };""")
    phone.play(site.url)
    assert phone.value("asked") == []
    for _ in range(2):
        phone.tap(NOWHERE, then_ticks=1)
    assert phone.value("asked") == ["touchend"] * times


def test_the_picture_follows_a_turn_at_the_density_of_the_display(phone, site, keep):
    phone.hold(270, 480, density=2)
    phone.play(site.url)
    phone.wait_ticks(40)
    assert phone.value("[canvas.width, canvas.height]") == [540, 960]
    assert "Turn your device" in phone.text()
    upright = keep(phone.screenshot(), "upright")
    assert upright.crop((0, 0, 540, 320)).getbbox() is None
    assert upright.crop((0, 330, 540, 630)).getbbox() == (0, 0, 540, 300)

    phone.hold(480, 270, density=2)
    phone.wait_ticks(10)
    assert phone.value("[canvas.width, canvas.height]") == [960, 540]
    assert "Turn your device" not in phone.text()
    turned = phone.screenshot()
    assert difference(turned.resize((540, 304)), upright.crop((0, 328, 540, 632))) < 15
    phone.tap([0.75 * side for side in PLAY["updraft"]], then_ticks=60)
    assert difference(phone.screenshot(), turned) > 15


def test_music_starts_at_the_first_tap_and_goes_on(phone, site):
    phone.before_each_page(LISTENER)
    phone.play(site.url)
    phone.wait_ticks(30)
    assert phone.value("loudness()") == 0
    phone.tap(NOWHERE)
    phone.until("loudness() > 0.01")
    later = phone.value("ear.context.currentTime") + 4  # More than is ever decoded ahead.
    phone.until(f"ear.context.currentTime > {later} && loudness() > 0.01")


def test_a_hidden_tab_is_still_and_silent_and_comes_back_paused(phone, site, keep):
    phone.before_each_page(LISTENER)
    phone.play(site.url, "--level", 1, *STATS)
    phone.tap(NOWHERE)
    phone.until("loudness() > 0.01")
    phone.hide()
    phone.until("ear.context.state === 'suspended'")
    frames = phone.value("game.frames")
    time.sleep(1)
    assert phone.value("game.frames") == frames

    phone.show()
    phone.until("loudness() > 0.01")
    phone.wait_ticks(30)
    paused = keep(phone.screenshot(), "paused")
    phone.wait_ticks(30)
    assert difference(phone.screenshot(), paused) < 1


def test_a_win_is_there_after_a_reload(phone, site):
    saves = "--saves", "/saves/scrollwork/updraft"

    def hash_at_the_title():
        phone.visit(site.url, "--no-draw", "--seed", 1, "--frames", 1, *saves, *STATS)
        return phone.stats()["hash"]

    fresh = hash_at_the_title()
    assert hash_at_the_title() == fresh
    phone.visit(site.url, "--no-draw", "--demo", *saves, *STATS)
    assert phone.stats()["outcome"] == "won"
    assert hash_at_the_title() != fresh


def test_a_volume_that_is_set_by_touch_outlasts_a_tab_that_is_left(phone, site, keep):
    def open_options():
        phone.play(site.url)
        phone.wait_ticks(30)
        phone.tap(UPDRAFT_OPTIONS)
        return phone.screenshot().crop(SLIDER)

    loud = open_options()
    phone.drag((SLIDER[2] - 10, SLIDER_Y), (SLIDER[0] + 20, SLIDER_Y))
    phone.wait_ticks(10)
    quiet = keep(phone.screenshot(), "options").crop(SLIDER)
    phone.hide()
    phone.show()
    after = open_options()
    assert difference(after, quiet) < difference(after, loud) / 4


def test_a_browser_that_stores_nothing_plays_and_says_so(phone, site):
    phone.before_each_page("IDBFactory.prototype.open = () => { throw new Error('denied'); }")
    phone.play(site.url)
    assert "nothing is saved (denied)" in phone.text()


def sharpness(picture):
    ground = picture.crop((40, 90, 600, 250))
    return difference(ground, ImageChops.offset(ground, 1, 1))


@pytest.mark.parametrize("game", ["frontier"])
def test_tiles_are_fetched_as_they_come_into_view(phone, site):
    phone.play(site.url)
    phone.wait_ticks(30)
    assert tiles_of(site) == []
    phone.tap(PLAY["frontier"], then_ticks=120)
    at_first = tiles_of(site)
    assert 0 < len(at_first) < len(list(site.folder.glob("tiles/*/*"))) / 4
    for _ in range(2):
        phone.drag((560, 150), (400, 150), (80, 150))
    phone.until(lambda: len(tiles_of(site)) > len(at_first))
    assert len(set(tiles_of(site))) == len(tiles_of(site))


@pytest.mark.parametrize("game", ["frontier"])
@pytest.mark.parametrize("answer", [None, b"<html>Log in to this network</html>"])
def test_the_game_goes_on_while_tiles_fail_and_they_are_asked_for_again(phone, site, keep, answer):
    site.spoil = lambda name, content: answer if name.startswith("tiles/") else content
    phone.play(site.url, "--level", 1)
    phone.until(lambda: len(tiles_of(site)) > len(set(tiles_of(site))))
    phone.wait_ticks(30)
    coarse = sharpness(keep(phone.screenshot(), "coarse"))
    site.spoil = lambda name, content: content
    phone.until(lambda: sharpness(phone.screenshot()) > 1.2 * coarse)
    assert phone.value("game.log") == []


@pytest.mark.parametrize("game", ["frontier"])
def test_an_offscreen_run_waits_for_its_tiles_and_draws_as_linux_does(phone, site, command,
                                                                      tmp_path):
    flags = "--headless", "--level", "1", "--frames", "2", "--screenshot"
    phone.visit(site.url, *flags, "/last.png", *STATS)
    phone.stats()
    subprocess.run([command.with_name("frontier"), *flags, tmp_path / "last.png"], check=True)
    there = Image.open(io.BytesIO(phone.read_file("/last.png"))).convert("RGB")
    assert difference(there, Image.open(tmp_path / "last.png").convert("RGB")) < 2
    assert phone.value("game.log") == []


def test_keys_and_a_gamepad_steer(phone, site):
    phone.before_each_page("""
        window.pad = {index: 0, connected: true, axes: [0, 0, 0, 0], buttons: []};
        navigator.getGamepads = () => [null, pad];""")
    heights = []
    for act in (lambda: None, lambda: phone.value("pad.axes[1] = -1"),
                lambda: phone.call("Input.dispatchKeyEvent", type="keyDown", code="ArrowUp")):
        phone.play(site.url, "--level", 1, "--seed", 1, *STATS)
        act()
        phone.wait_ticks(40)
        heights.append(phone.finish()["player"]["y"])
    assert max(heights[1:]) < heights[0] - 100


def trouble(phone, site, *flags, files=None):
    phone.visit(site.url, *flags, files=files)
    assert phone.leave_state("loading", "playing") == "failed"
    return phone.text()


def test_a_browser_without_webgl_2_is_told_so(phone, site, keep):
    phone.before_each_page("HTMLCanvasElement.prototype.getContext = () => null")
    assert "needs WebGL 2" in trouble(phone, site)
    keep(phone.screenshot(), "no-webgl")


@pytest.mark.parametrize("stem, spoil, cause", [
    ("script", lambda content: None, "the server answered 404"),
    ("program", lambda content: content[:1000], "1000 of its"),
    ("data", lambda content: content[:-9] + b"\1" * 9, "")])
def test_a_file_that_fails_to_load_is_named_and_can_be_tried_again(phone, site, stem, spoil, cause):
    site.spoil = lambda name, content: spoil(content) if name.startswith(stem) else content
    text = trouble(phone, site)
    assert "did not load" in text and f"{next(site.folder.glob(f'{stem}-*')).name}: {cause}" in text
    site.spoil = lambda name, content: content
    phone.value("window.game = undefined, again.click()")
    phone.until("window.game?.state === 'playing'")


def test_an_error_at_the_start_is_shown(phone, site):
    assert "game.toml:1:" in trouble(phone, site, files={"/data/game.toml": b"version = ["})


def test_an_error_in_a_frame_is_shown(phone, site):
    text = trouble(phone, site, "--no-draw", "--frames", 30, "--stats", "/no/such/folder.json")
    assert "/no/such/folder.json: cannot write the file" in text


def test_losing_the_graphics_is_shown(phone, site):
    phone.play(site.url)
    phone.value("canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
    assert phone.leave_state("playing") == "failed"
    assert "taken the graphics away" in phone.text()


def test_the_page_on_a_disk_says_how_to_serve_it(phone, site):
    phone.visit((site.folder / "index.html").as_uri())
    assert phone.leave_state("loading") == "failed"
    assert "python3 -m http.server" in phone.text()
