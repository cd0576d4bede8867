"""Sound from the outside: checking files, recording, and devices that work, lack or vanish."""

import subprocess
import wave

import numpy as np
import pytest

from desktop import running, until


def write_tone(path, hertz=1000, rate=22_050):
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes((16_384 * np.sin(2 * np.pi * hertz * np.arange(rate) / rate))
                          .astype("<i2").tobytes())


def strongest(samples):
    """The frequency and height of the strongest tone in the last tenth of a second, at 48 kHz."""
    spectrum = np.abs(np.fft.rfft(samples[-4800:])) / 2400
    return 10 * int(spectrum.argmax()), round(float(spectrum.max()), 2)


def plays_the_tone(heard):
    samples = np.fromfile(heard, "<f4")[::2] if heard.exists() else []
    return len(samples) > 4800 and strongest(samples) == (1000, 0.5)


@pytest.fixture
def level(tmp_path):
    write_tone(tmp_path / "music" / "tune.wav")
    (tmp_path / "a.tmx").write_text(
        '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">\n'
        '<properties><property name="music" type="file" value="music/tune.wav"/></properties>'
        '</map>')
    return tmp_path / "a.tmx"


def test_a_levels_music_is_recorded_with_no_code_and_the_same_each_time(scrollwork, level):
    files = [level.with_name(name) for name in ("one.wav", "two.wav")]
    for file in files:
        result = scrollwork("play", level, "--no-draw", "--frames", 90, "--record-sound", file)
        assert (result.returncode, result.stderr) == (0, "")
    with wave.open(str(files[0])) as sound:
        assert sound.getparams()[:4] == (2, 2, 48_000, 90 * 800)
        left = np.frombuffer(sound.readframes(10 ** 6), "<i2")[::2] / 32768
    assert strongest(left) == (1000, 0.5)
    assert files[0].read_bytes() == files[1].read_bytes()


def test_a_recording_that_cannot_be_written_fails_the_run(scrollwork, level):
    file = level.parent / "lost" / "a.wav"
    result = scrollwork("play", level, "--no-draw", "--record-sound", file)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{file}: cannot write the sound")


@pytest.mark.parametrize("flag", ["--headless", "--no-draw"])
def test_an_unattended_run_opens_no_device(scrollwork, level, flag):
    heard = level.with_name("heard.raw")
    result = scrollwork("play", level, flag, "--frames", 2, check=True,
                        env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)})
    assert result.stderr == ""
    assert not heard.exists()


def test_check_names_the_line_of_music_that_is_cut_short(scrollwork, level):
    assert scrollwork("check", level, check=True).stdout == f"{level}: ok\n"
    tune = level.parent / "music" / "tune.wav"
    tune.write_bytes(tune.read_bytes()[:1044])
    for checked, start in ((level, f'{level}:2: the music "music/tune.wav"'), (tune, f"{tune}: ")):
        result = scrollwork("check", checked)
        assert (result.returncode, result.stdout) == (1, f"{checked}: 1 error\n")
        assert result.stderr.startswith(start)
        assert "with 1000 of its 44100 bytes" in result.stderr


def test_check_goes_through_a_games_sounds_and_levels(scrollwork, level):
    game = level.parent
    (game / "game.toml").write_text("levels = ['a.tmx']")
    write_tone(game / "sounds" / "good.wav")
    scrollwork("check", game, check=True)
    (game / "sounds" / "jump.mp3").write_bytes(b"ID3\4\0\0")
    (game / "music" / "boss.ogg").write_bytes(b"")
    result = scrollwork("check", game)
    assert (result.returncode, result.stdout) == (1, f"{game}/game.toml: 2 errors\n{level}: ok\n")
    assert "jump.mp3: this is MP3" in result.stderr
    assert "boss.ogg: the file is empty" in result.stderr


def test_a_device_is_given_the_music(scrollwork, desktop, level):
    heard = level.with_name("heard.raw")
    env = desktop.env | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}
    with running(scrollwork, "play", level, env=env, stderr=subprocess.DEVNULL) as process:
        until(lambda: plays_the_tone(heard), "the music")
    assert process.returncode == 0


def test_a_lost_device_is_replaced_and_the_music_goes_on(scrollwork, desktop, level):
    device, heard, log = (level.with_name(name) for name in ("device", "heard.raw", "log"))
    device.symlink_to("/dev/full")
    env = desktop.env | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(device)}
    with log.open("w") as errors, running(scrollwork, "play", level, env=env,
                                          stderr=errors) as game:
        # SDL names the file each time that it opens it.
        until(lambda: log.read_text().count(str(device)) >= 2, "a second try")
        level.with_name("other").symlink_to(heard)
        level.with_name("other").replace(device)
        until(lambda: plays_the_tone(heard), "the music")
        until(lambda: "The sound is back" in log.read_text(), "the notice")
    assert game.returncode == 0
    assert log.read_text().count("The sound device is gone") == 1


@pytest.mark.parametrize("device, notice", [
    ({"SDL_AUDIODRIVER": "none"}, "There is no sound device"),
    # SDL gives up a device that it cannot write to, as it does one that is unplugged.
    ({"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "/dev/full"}, "The sound device is gone")])
def test_with_no_device_the_game_goes_on_and_says_so_once(
        scrollwork, desktop, level, device, notice):
    result = scrollwork("play", level, "--frames", 40, env=desktop.env | device, check=True)
    ours = [line for line in result.stderr.splitlines() if "sound" in line and "/" not in line]
    assert len(ours) == 1 and ours[0].startswith(notice)
